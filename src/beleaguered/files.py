"""The one place where a user's file becomes text."""

from __future__ import annotations

import codecs
import contextlib
import io
import os
import sys
from collections.abc import Iterator
from typing import TextIO

from .errors import CastleError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _stray_byte(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are most likely a Windows program's curly quotes or accents."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("beleaguered-cp1252", _stray_byte)


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start[:1] == b"\0" else "utf-8-sig"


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
    text = io.TextIOWrapper(raw, _encoding(raw.peek(4)), "beleaguered-cp1252")
    try:
        yield text
    finally:
        text.detach()  # standard input is not ours to close
