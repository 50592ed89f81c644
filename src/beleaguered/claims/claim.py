"""What a file claims about a position, and the limits on reading one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import CastleError
from ..rules import Position
from ..verifier.opinions import MAX_MOVES

MAX_CLAIM_CHARACTERS = 4_000_000
SPARE_LINES = 100_000
LINES_A_MOVE = 40  # enough for a board after each


class Claim(NamedTuple):
    label: str
    position: Position
    verdict: str
    moves: list[str]
    implied_runs: bool = False
    mismatch: str | None = None  # set if the claim contradicts itself
    implied_home: bool = False
    unless_won: str | None = None  # what the file lacks, if its moves turn out not to win
    why: object = None
    at_least: int | None = None
    win: Mapping[str, object] | None = None  # the record, for a win with its score


def check_count(number: int, moves: list[str]) -> None:
    if len(moves) > MAX_MOVES:
        raise CastleError(f"line {number}: too many moves: the limit is {MAX_MOVES}")


def check_padding(number: int, found: int) -> None:
    """Refuses a file whose first `number` lines have held too few moves or records."""
    if number > SPARE_LINES + LINES_A_MOVE * found:
        raise CastleError(f"line {number}: past the limit of lines that hold nothing to verify")
