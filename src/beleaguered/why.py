"""Why a position cannot be won."""

from __future__ import annotations

from .cards import NAMES
from .rules import Position


class Why:
    """What no moves can ever do. None and False mean "not proved".

    `buried` names a card that can never be uncovered, and `blocker` one over it that never moves.
    """

    __slots__ = ("blocker", "buried", "no_empty_column")

    def __init__(
        self, buried: str | None = None, blocker: str | None = None, no_empty_column: bool = False
    ) -> None:
        self.buried = buried
        self.blocker = blocker
        self.no_empty_column = no_empty_column

    def as_dict(self) -> dict[str, str | bool | None]:
        return {
            "buried": self.buried,
            "blocker": self.blocker,
            "no_empty_column": self.no_empty_column,
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Why) and self.as_dict() == other.as_dict()

    def __hash__(self) -> int:
        return hash(self.buried)

    def __repr__(self) -> str:
        return f"Why({self.buried!r}, {self.blocker!r}, no_empty_column={self.no_empty_column})"


def why_lost(position: Position, staying: list[int]) -> Why:
    """`staying` is how many cards at the bottom of each column never move.

    The buried card that matters most is the lowest that a foundation needs now, or else the lowest.
    """
    buried = [
        (not position.foundations_for(card), card, column[count - 1])
        for column, count in zip(position.columns, staying)
        for card in column[: max(0, count - 1)]
    ]
    if not buried:
        return Why(no_empty_column=all(staying))
    _, card, blocker = min(buried)
    return Why(NAMES[card], NAMES[blocker], all(staying))
