"""Which deals the solver has answered about. Starting one again does not wash that away.

An answer about a position that was typed in or linked has no deal to go by. It is noted for the
position, and becomes help with any deal that passes through it.
"""

from __future__ import annotations

from ..play.attempt import Attempt
from ..play.moves import shape_of
from ..play.origin import digest
from ..play.stuck import StuckWatch
from ..rules import Position
from .store import Store


def note_help(store: Store, attempt: Attempt) -> None:
    store.helped.add(attempt.origin.key)
    if not attempt.origin.deal:
        note_answer(store, attempt.origin.position)
        note_answer(store, attempt.position)


def note_answer(store: Store, position: Position) -> None:
    if not position.is_in_order:  # that is plain to see, and every game ends so
        store.helped.add(_key(position))


def was_helped(store: Store, attempt: Attempt, thoroughly: bool = False) -> bool:
    """Looks at its first position and its present one, or `thoroughly` at all of them."""
    if store.helped.has(attempt.origin.key):
        return True
    positions = attempt.positions if thoroughly else [attempt.positions[0], attempt.position]
    if any(store.helped.has(_key(position)) for position in positions):
        return store.helped.add(attempt.origin.key)
    return False


def unaided_origin(store: Store, attempt: Attempt) -> str:
    """The key of its origin, for as long as a word from the solver would spoil an unaided win."""
    position = attempt.position
    is_over = attempt.is_won or attempt.given_up or StuckWatch().look(position, position.options())
    return "" if is_over or was_helped(store, attempt) else attempt.origin.key


def _key(position: Position) -> str:
    return f"{position.game.key}:{digest(shape_of(position).decode())}"
