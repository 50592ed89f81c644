"""A solution as people post one: moves in standard notation, among a title and some words."""

from __future__ import annotations

import re

from ..errors import CastleError, excerpt
from ..rules import Position
from .claim import Claim, check_count

_MOVE = re.compile(r"[0-9a-dw](?:h2?|[0-9a-d](?:v[0-9a-f])?)|sw", re.IGNORECASE)
_MISTYPED = re.compile(r"\w?\d\w?\w?")
# A remark in brackets, or a counter.
_NO_MOVE = re.compile(r"\([^()]*\)|(?<![\w.])\d{1,5}[.):](?=\s)|^ {1,6}\d{1,5}\t|^[Mm]ove\b")
_CARD = re.compile("(10|[2-9ATJQK])[CDHS]")


class PostedMoves:
    def __init__(self) -> None:
        self._moves: list[str] = []
        self._fault: str | None = None  # it matters only if the file holds nothing better
        self._doubt: str | None = None  # about a line that was passed over, though it held moves

    def read(self, number: int, line: str) -> None:
        try:
            self._moves += [] if self._fault else self._moves_in(number, line)
            check_count(number, self._moves)
        except CastleError as error:
            self._fault = str(error)

    def _moves_in(self, number: int, line: str) -> list[str]:
        # A line's last move may end in a full stop, so a counter needs something after it.
        label, _, rest = _NO_MOVE.sub(" ", line.rstrip()).rpartition(":")
        words = re.findall(r'[^\s,;."|]+', rest)
        moves = [word for word in words if _MOVE.fullmatch(word)]
        others = [word for word in words if not _MOVE.fullmatch(word)]
        # Some cards, such as 2H, are spelt like moves, and so is the number in "Moves: 50".
        is_board = bool(others) and all(map(_CARD.fullmatch, words))
        is_count = rest.strip().isdigit() and label.strip()
        if is_board or is_count:
            return []
        if not others:
            return moves
        fault = f'line {number}: "{excerpt(others[0])}" is not a move'
        if self._moves and all(map(_MISTYPED.fullmatch, others)):
            raise CastleError(fault)
        if len(moves) > 1 or not all(map(str.isdigit, moves)):
            self._doubt = self._doubt or fault
        return []

    def claim(self, board: Position | None) -> Claim:
        if fault := self._fault or (None if self._moves else self._doubt):
            raise CastleError(fault)
        if not self._moves:
            raise CastleError(
                "nothing to verify: expected moves, or what `castle solve --json` or fc-solve wrote"
            )
        if board is None:
            raise CastleError("it holds moves but no board: give --board")
        return Claim(
            "the moves",
            board,
            "winnable",
            self._moves,
            True,
            implied_home=True,
            unless_won=self._doubt,
        )
