"""Checks on what a program passes to the library."""

from __future__ import annotations

import operator
import os
from typing import SupportsIndex

from ..errors import wrong_argument


def whole_number(name: str, value: object, most: int) -> int:
    """Takes any kind of integer, such as NumPy's."""
    if not isinstance(value, SupportsIndex) or not 1 <= operator.index(value) <= most:
        raise wrong_argument(name, f"an int from 1 to {most}", value)
    return operator.index(value)


def check_path(name: str, value: object) -> None:
    if not isinstance(value, str | bytes | os.PathLike):
        raise wrong_argument(name, "a file's path", value)


def check_callback(name: str, value: object) -> None:
    if value and not callable(value):
        raise wrong_argument(name, "a function", value)
