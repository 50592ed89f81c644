"""The one place where a user's file becomes text."""

from __future__ import annotations

import contextlib
import io
import json
import os
import sys
from collections.abc import Iterator
from typing import TextIO

from ..errors import CastleError


def display_name(path: str | os.PathLike[str]) -> str:
    return "standard input" if path == "-" else os.fspath(path)


@contextlib.contextmanager
def open_text(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """Opens a file, or standard input for `-`, in UTF-8 or UTF-16 and with any line ends."""
    try:
        raw = open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-")  # noqa: SIM115
    except OSError as error:
        raise CastleError(f"cannot read {display_name(path)}: {error.strerror}") from None
    with io.TextIOWrapper(raw, json.detect_encoding(raw.peek())) as text:
        try:
            yield text
        except UnicodeDecodeError:
            name = display_name(path)
            raise CastleError(f"{name} is not text in UTF-8 or UTF-16: save it as UTF-8") from None
