"""Progress in lessons and puzzles. Each fact is written once, so two devices' facts add up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..play.origin import Origin, digest
from ..play.short_boards import short_board
from ..rules import Position

if TYPE_CHECKING:
    from .storage import Storage

LEARNT = "learnt:"


def note(storage: Storage, name: str, text: str) -> None:
    if storage.get(LEARNT + name) is None:
        storage.set(LEARNT + name, text)


def position_words(position: Position) -> list[str]:
    return [position.game.name] + [text or "." for text in short_board(position)]


def puzzle_id(kind: str, words: list[str]) -> str:
    """`words` are those of its position."""
    return digest(" ".join([kind] + words))


def note_mistake(storage: Storage, day: str, origin: Origin, position: Position, move: str) -> None:
    """A losing move of the player's own. It is no reason to ask them for room."""
    words = position_words(position)
    key = LEARNT + "mistake:" + puzzle_id("keep", words)
    if storage.get(key) is None:
        storage.offer(key, " ".join([day, origin.key, move] + words))
