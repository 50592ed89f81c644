"""The point of a move, as facts that the page puts into words."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..cards import IDS
from ..play.moves import MoveFacts, describe
from ..rules import Position

LOOKAHEAD = 6

Reason = Literal[
    "turn", "home", "empties", "frees-cell", "waste", "frees", "digs", "clears", "room", "uncovers"
]


class Hint(TypedDict):
    """A move, `why` to make it, and the card that the reason is `about`, if any."""

    move: MoveFacts
    why: Reason
    about: str | None


def explain(position: Position, line: list[str]) -> Hint:
    """The first move of a line."""
    why, about = _reason(position, line)
    return {"move": describe(position, line[0]), "why": why, "about": IDS[about] if about else None}


def _reason(position: Position, line: list[str]) -> tuple[Reason, int | None]:
    game = position.game
    source, target, count = position.resolve(line[0])
    if source == game.stock:
        return "turn", None
    if target >= game.first_foundation:
        return "home", None
    card, left = position.piles[source][-count], position.piles[source][:-count]
    if not left:
        return "empties" if source < game.columns else "frees-cell" if game.cells else "waste", None
    if source >= game.columns:
        return "waste", None
    if position.foundations_for(left[-1]):
        return "frees", left[-1]
    after = position.play(line[0])
    for move in line[1:LOOKAHEAD]:
        start, end, _ = after.resolve(move)
        moved, under = after.piles[start][-1], after.piles[end][-1:]
        after = after.play(move)
        if moved in left and end >= game.first_foundation:
            return "digs", moved
        if not after.piles[source]:
            return "clears", None
        if end < game.columns and under in ((card,), left[-1:]) and moved not in (card, left[-1]):
            return "room", moved
    return "uncovers", left[-1]
