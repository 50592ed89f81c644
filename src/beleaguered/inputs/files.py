"""The one place where a user's file becomes text."""

from __future__ import annotations

import contextlib
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from typing import TextIO

from ..errors import CastleError

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def display_name(path: str | os.PathLike[str]) -> str:
    return "standard input" if path == "-" else os.fspath(path)


def open_bytes(path: str | os.PathLike[str]) -> io.BufferedReader:
    """Opens a file, or standard input for `-`."""
    try:
        return open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-")
    except OSError as error:
        raise CastleError(f"cannot read {display_name(path)}: {error.strerror}") from None


@contextlib.contextmanager
def open_text(path: str | os.PathLike[str], if_picture: str = "not text") -> Iterator[TextIO]:
    """The same, for text in UTF-8 or UTF-16 and with any line ends."""
    name = display_name(path)
    with open_bytes(path) as raw, io.TextIOWrapper(raw, json.detect_encoding(raw.peek())) as text:
        if _PICTURE.match(raw.peek()):
            raise CastleError(f"{name} is a picture, {if_picture}")
        try:
            yield text
        except UnicodeDecodeError:
            raise CastleError(f"{name} is not text in UTF-8 or UTF-16: save it as UTF-8") from None
