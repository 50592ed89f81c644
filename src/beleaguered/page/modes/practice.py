"""What the lesson and puzzle modes share. Neither touches the open attempt."""

from __future__ import annotations

from typing import TypedDict

from ...coach.questions import Task
from ...coach.reasons import Hint
from ...learning.exercise import Exercise, Slip
from ...learning.progress import Progress
from ...play.moves import describe
from ...rules import Position
from ..coaching.tasks import MODE
from ..context import Context
from .base import Mode


class Practice(TypedDict):
    """`link` is the query that opens it. While it `isWrong`, the `slip` has yet to be undone."""

    link: str
    moves: int
    solved: bool
    slip: Slip | None
    isWrong: bool
    hint: Hint | None


class PracticeMode(Mode):
    exercise: Exercise

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.store = context.store
        self.progress = Progress(self.store)

    def _begin(self, exercise: Exercise, slot: str, name: str) -> None:
        """Each `slot` keeps the right moves of the latest exercise that used it, for a reload."""
        self.exercise, self.name, self._slot = exercise, name, slot
        kept, _, moves = (self.store.practice.get(slot) or "").partition(" ")
        self.context.tasks.start(MODE, self._resume(moves.split() if kept == name else []))

    def _resume(self, moves: list[str]) -> Task[None]:
        for move in moves:
            if not (self.exercise.takes_moves and move in self.position.legal_moves()):
                break
            self.exercise.play(move)
        yield from self._judge()

    def _judge(self) -> Task[None]:
        exercise = self.exercise
        yield from exercise.judge()
        self.store.practice.set(
            self._slot, " ".join([self.name] + exercise.line[: exercise.judged])
        )

    @property
    def position(self) -> Position:
        return self.exercise.position

    @property
    def takes_moves(self) -> bool:
        return self.exercise.takes_moves

    def _practice(self, link: str) -> Practice:
        exercise = self.exercise
        return {
            "link": link,
            "moves": len(exercise.line),
            "solved": exercise.is_solved,
            "slip": exercise.slip,
            "isWrong": exercise.is_wrong,
            "hint": exercise.hint,
        }

    def do_move(self, move: str) -> None:
        if self.takes_moves:
            self.context.events.append({"type": "moved", "move": describe(self.position, move)})
            self.exercise.play(move)
            self.context.tasks.start(MODE, self._judge())

    def do_undo(self) -> None:
        if self.takes_moves or self.exercise.is_wrong:
            self.context.events.append({"type": "undone", "move": self.exercise.undo()})
            self.context.tasks.start(MODE, self._judge())

    def do_hint(self) -> None:
        if self.exercise.is_wrong:
            self.do_undo()
        if self.takes_moves:
            self.context.tasks.start(MODE, self._hint())

    def _hint(self) -> Task[None]:
        yield from self._judge()
        if self.takes_moves:
            self.exercise.hint = yield from self.exercise.next_hint()
            self.exercise.slip = None
