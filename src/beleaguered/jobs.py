"""What goes into the solver kernel and what comes out (`kernel/solver.h`), for both its hosts."""

from __future__ import annotations

import struct

from .errors import BoardError, CastleError
from .games import Game
from .rules import Position, wins

WINNABLE = "winnable"
UNWINNABLE = "unwinnable"
UNKNOWN = "unknown"

JOB_FORMAT = "<6I10s62s"
SHORT_BEAM = 400  # positions kept at each depth in the search for a short win

_OUTCOMES = {
    2: (WINNABLE, None),
    3: (UNWINNABLE, None),
    4: (UNKNOWN, "positions"),
    5: (UNKNOWN, "memory"),
}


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
        self.verdict = verdict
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


def require_solvable(game: Game) -> None:
    if not game.solvable:
        why = ": its stock is hidden from the player" if game.has_stock else ""
        raise CastleError(f"the solver does not decide {game.title}{why}")


def encode_job(position: Position, max_positions: int, max_megabytes: int, beam: int) -> bytes:
    game = position.game
    require_solvable(game)
    facts = [game.cells, game.build == "alternating"]
    facts += [len(pile) for pile in position.foundations]
    facts += [cell[0] if cell else 0 for cell in position.cells]
    board = b"\0".join([bytes(column) for column in position.columns])
    return struct.pack(JOB_FORMAT, 0, 0, 0, max_positions, max_megabytes, beam, bytes(facts), board)


def decode_answer(position: Position, status: int, positions: int, line: str) -> Solution:
    """The kernel's answer, with a win replayed through the rules before anyone sees it."""
    if status not in _OUTCOMES:
        raise BoardError("the position does not hold each card exactly once")
    verdict, limit = _OUTCOMES[status]
    moves = line.split() if verdict == WINNABLE else []
    if verdict == WINNABLE and not wins(position, moves):
        raise RuntimeError("the solver's line does not win this board:\n" + str(position))
    return Solution(verdict, moves, positions, limit)
