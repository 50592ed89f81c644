"""A move and its point, as facts that the page puts into words."""

from __future__ import annotations

from typing import Any

from ..cards import IDS
from ..rules import Position

LOOKAHEAD = 6


def describe(position: Position, move: str) -> dict[str, Any]:
    game = position.game
    source, target, count = position.resolve(move)
    onto = position.piles[target] if target < game.columns else ()
    return {
        "move": move,
        "card": None if source == game.stock else IDS[position.piles[source][-count]],
        "count": count,
        "from": game.pile_names[source],
        "to": game.pile_names[target],
        "onto": IDS[onto[-1]] if onto else None,
        "lastEmpty": target < game.columns and not onto and position.columns.count(()) == 1,
    }


def explain(position: Position, line: list[str]) -> dict[str, Any]:
    """The first move of a line, with `why` and the card that the reason is `about`, if any."""
    hint = describe(position, line[0])
    why, about = _reason(position, line)
    hint.update(why=why, about=about and IDS[about])
    return hint


def _reason(position: Position, line: list[str]) -> tuple[str, int | None]:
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
