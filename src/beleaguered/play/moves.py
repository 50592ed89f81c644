"""A move as facts that the page puts into words."""

from __future__ import annotations

from typing import TypedDict

from ..cards import IDS
from ..games import PileKind
from ..rules import Position


class MoveFacts(TypedDict):
    """`card` is the first of those that move, or none for a turn of the stock. `lastEmpty` says
    that they fill the only empty column."""

    move: str
    card: str | None
    count: int
    source: str
    target: str
    targetKind: PileKind
    onto: str | None
    lastEmpty: bool


def describe(position: Position, move: str) -> MoveFacts:
    game = position.game
    source, target, count = position.resolve(move)
    onto = position.piles[target] if target < game.columns else ()
    return {
        "move": move,
        "card": None if source == game.stock else IDS[position.piles[source][-count]],
        "count": count,
        "source": game.pile_names[source],
        "target": game.pile_names[target],
        "targetKind": game.pile_kinds[target],
        "onto": IDS[onto[-1]] if onto else None,
        "lastEmpty": target < game.columns and not onto and position.columns.count(()) == 1,
    }
