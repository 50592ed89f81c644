"""The one place where a user's file becomes text."""

from __future__ import annotations

import contextlib
import io
import os
import re
import sys
from collections.abc import Iterator
from typing import TextIO

from ..errors import CastleError

# What editors save. A free guess among all encodings goes wrong on text that is no language.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_PARTS_OF_CHARACTERS = bytes(range(128, 256))  # at the end of a sample, they may be cut short


def _likeness_to_cards(reading: object) -> float:
    text = str(reading)
    return len(re.findall("[ 0-9A-Z]", text)) / (len(text) + 1)


def _encoding(sample: bytes) -> str:
    from charset_normalizer import from_bytes  # only when there is a file, as it is slow to import

    readings = from_bytes(
        sample.rstrip(_PARTS_OF_CHARACTERS), cp_isolation=_ENCODINGS, threshold=99
    )
    return max(readings, key=_likeness_to_cards).encoding if readings else "utf_8"


def display_name(path: str | os.PathLike[str]) -> str:
    return "standard input" if path == "-" else os.fspath(path)


@contextlib.contextmanager
def open_text(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """Opens a file, or standard input for `-`, in whatever encoding and line ends it has."""
    with contextlib.ExitStack() as stack:
        try:
            raw = sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
            assert isinstance(raw, io.BufferedReader)
            text = stack.enter_context(as_text(raw))
        except OSError as error:
            raise CastleError(f"cannot read {display_name(path)}: {error.strerror}") from None
        yield text


@contextlib.contextmanager
def as_text(raw: io.BufferedReader) -> Iterator[TextIO]:
    text = io.TextIOWrapper(raw, _encoding(raw.peek()), "replace")
    try:
        yield text
    finally:
        text.detach()  # standard input is not ours to close
