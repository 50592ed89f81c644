"""The score."""

from __future__ import annotations

PER_CARD = 10
WIN_BONUS = 1000
PER_MOVE = 2


def time_penalty(seconds: int) -> int:
    """Half a point a second. Rounding it up rounds the bonus down."""
    return (seconds + 1) // 2


def win_bonus(moves: int, seconds: int) -> int:
    return max(0, WIN_BONUS - PER_MOVE * moves - time_penalty(seconds))
