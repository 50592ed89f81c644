"""Whether a player has run out of moves. This needs no solver, and tells only what can be seen."""

from __future__ import annotations

from typing import Final, Literal

from ..rules import Option, Position

Stuck = Literal["no-moves", "circle"]
NO_MOVES: Final = "no-moves"
CIRCLE: Final = "circle"

_LARGEST_CIRCLE = 200


def can_be_taken_back(position: Position, source: int, target: int, count: int) -> bool:
    """Whether an ordinary move, not undo, could return the cards."""
    game, pile = position.game, position.piles[source]
    if max(source, target) >= game.first_foundation:
        return False
    return source >= game.columns or game.takes(pile[:-count], pile[-count])


def _all_reversible(position: Position, options: list[Option]) -> bool:
    return all(
        can_be_taken_back(position, source, target, count) for source, target, count, _ in options
    )


class StuckWatch:
    """Remembers the last circle it found, since the player's next move will be in it too."""

    def __init__(self) -> None:
        self._circle: set[bytes] = set()

    def look(self, position: Position, first_options: list[Option]) -> Stuck | None:
        """`NO_MOVES`, `CIRCLE` if every move within reach can be taken back, or else None."""
        if position.is_won or not _all_reversible(position, first_options):
            return None
        seen, waiting = {position.key()}, [position]
        if position.key() in self._circle:
            return CIRCLE
        for here in waiting:
            options = first_options if here is position else here.options()
            if len(seen) > _LARGEST_CIRCLE or not _all_reversible(here, options):
                return None
            for source, target, count, _ in options:
                after = here.after(source, target, count)
                key = after.key()
                if key not in seen:
                    seen.add(key)
                    waiting.append(after)
        if len(seen) == 1:
            return NO_MOVES
        self._circle = seen
        return CIRCLE
