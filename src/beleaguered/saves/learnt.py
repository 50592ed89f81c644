"""Progress in lessons and puzzles. Each fact is written once, so two devices' facts add up."""

from __future__ import annotations

from typing import Literal, get_args

from ..play.origin import Origin, digest
from ..play.short_boards import short_board
from ..rules import Position
from .store import Store

LessonName = Literal["basics", "twos", "empty", "runs", "choice", "order"]
LESSON_NAMES: tuple[LessonName, ...] = get_args(LessonName)


def position_words(position: Position) -> list[str]:
    return [position.game.name] + [text or "." for text in short_board(position)]


def puzzle_id(kind: str, words: list[str]) -> str:
    """`words` are those of its position."""
    return digest(" ".join([kind] + words))


def note_mistake(store: Store, day: str, origin: Origin, position: Position, move: str) -> str:
    """A losing move of the player's own. It is no reason to ask them for room. Gives its name."""
    words = position_words(position)
    name = puzzle_id("keep", words)
    if not store.mistakes.has(name):
        store.mistakes.offer(name, " ".join([day, origin.key, move] + words))
    return name
