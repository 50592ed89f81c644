"""The one place where a user's file becomes text."""

from __future__ import annotations

import contextlib
import io
import os
import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, TextIO

from ..errors import CastleError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# A free guess among all encodings goes wrong on text that is no language. Latin-1 reads any bytes,
# and so stands for the other code pages, in which only a title can differ.
_ENCODINGS = ["utf_8", "cp1252", "latin_1", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_SAMPLE_BYTES = 1 << 16


def _likeness_to_cards(reading: CharsetMatch) -> tuple[float, int]:
    text = str(reading)
    share = len(re.findall("[ 0-9A-Z]", text)) / (len(text) + 1)
    return share, -_ENCODINGS.index(reading.encoding)


def _encoding(sample: bytes) -> str:
    from charset_normalizer import from_bytes  # only when there is a file, as it is slow to import

    while not sample[-1:].isascii():  # it may end within a character
        sample = sample[:-4]
    readings = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=99)
    return max(readings, key=_likeness_to_cards).encoding


def display_name(path: str | os.PathLike[str]) -> str:
    return "standard input" if path == "-" else os.fspath(path)


@contextlib.contextmanager
def open_text(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """Opens a file, or standard input for `-`, in whatever encoding and line ends it has."""
    with contextlib.ExitStack() as stack:
        try:
            raw = (
                sys.stdin.buffer
                if path == "-"
                else stack.enter_context(open(path, "rb", _SAMPLE_BYTES))
            )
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
