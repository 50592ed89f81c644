"""What goes into the solver kernel and what comes out, for both its hosts."""

from __future__ import annotations

import struct
from typing import Final, Literal, cast

from .engines import DECIDE, SHORTEN, Engine, layout_of, require_engine
from .errors import BoardError
from .games import Game
from .rules import Position, wins

Verdict = Literal["winnable", "unwinnable", "unknown"]
WINNABLE: Final = "winnable"
UNWINNABLE: Final = "unwinnable"
UNKNOWN: Final = "unknown"

SHORT_BEAM = 400  # positions kept at each depth in the search for a short win

# `Job` in kernel/common/job.h, up to its line, in the terms of `struct`. And its `Status`.
OUTPUT_FIELDS = (("status", "I"), ("positions", "I"), ("line_length", "I"))
JOB_FIELDS = OUTPUT_FIELDS + (
    ("max_positions", "I"),
    ("max_megabytes", "I"),
    ("beam_width", "I"),
    ("board", "72s"),
)
STATUS = {
    "NEW_JOB": 0,
    "SEARCHING": 1,
    "WINNABLE": 2,
    "UNWINNABLE": 3,
    "OUT_OF_BUDGET": 4,
    "OUT_OF_MEMORY": 5,
    "BAD_BOARD": 6,
}

_OUTCOMES = {
    STATUS["WINNABLE"]: (WINNABLE, None),
    STATUS["UNWINNABLE"]: (UNWINNABLE, None),
    STATUS["OUT_OF_BUDGET"]: (UNKNOWN, "positions"),
    STATUS["OUT_OF_MEMORY"]: (UNKNOWN, "memory"),
}

JOB_LAYOUT = layout_of(JOB_FIELDS)


class Solution:
    """The solver's answer about one position.

    `verdict` is `"winnable"`, `"unwinnable"` (a proof) or `"unknown"`. `moves` wins the game if it
    is winnable, and is empty otherwise. `positions` counts those whose moves were tried. For an
    unknown verdict, `limit` names what ran out: `"positions"` or `"memory"`.
    """

    __slots__ = ("limit", "moves", "positions", "verdict")

    def __init__(
        self, verdict: str, moves: list[str], positions: int = 0, limit: str | None = None
    ) -> None:
        self.verdict = cast("Verdict", verdict)
        self.moves = moves
        self.positions = positions
        self.limit = limit

    def _facts(self) -> tuple[object, ...]:
        return self.verdict, tuple(self.moves), self.positions, self.limit

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash((self.verdict, self.positions))  # not the moves: a caller may use them up

    def __repr__(self) -> str:
        return f"<Solution {self.verdict}, {len(self.moves)} moves, {self.positions} positions>"


def engine_of_job(game: Game, beam: int) -> Engine:
    return require_engine(game, SHORTEN if beam else DECIDE)


def encode_job(position: Position, max_positions: int, max_megabytes: int, beam: int) -> bytes:
    board = engine_of_job(position.game, beam).board(position)
    return struct.pack(
        JOB_LAYOUT, STATUS["NEW_JOB"], 0, 0, max_positions, max_megabytes, beam, board
    )


def decode_answer(position: Position, status: int, positions: int, line: str) -> Solution:
    """The kernel's answer, with a win replayed through the rules before anyone sees it."""
    if status not in _OUTCOMES:
        raise BoardError("the position does not hold each card exactly once")
    verdict, limit = _OUTCOMES[status]
    moves = line.split() if verdict == WINNABLE else []
    if verdict == WINNABLE and not wins(position, moves):
        raise RuntimeError("the solver's line does not win this board:\n" + str(position))
    return Solution(verdict, moves, positions, limit)
