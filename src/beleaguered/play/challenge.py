"""A friend's result to beat. A link has it as `beat=90.301`: the moves, and then the seconds."""

from __future__ import annotations

from typing import TypedDict

_MOST_DIGITS = 7


class Challenge(TypedDict):
    moves: int
    seconds: int


def read_challenge(text: str) -> Challenge | None:
    parts = text.split(".")
    numbers = [
        int(p, 10) for p in parts if 0 < len(p) <= _MOST_DIGITS and not p.strip("0123456789")
    ]
    if len(parts) == len(numbers) == 2 and numbers[0]:
        return {"moves": numbers[0], "seconds": numbers[1]}
    return None
