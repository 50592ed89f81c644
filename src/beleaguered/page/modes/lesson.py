"""A lesson, played on the table."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...coach.questions import Task
from ...errors import CastleError, excerpt
from ...learning.lessons import LESSONS, LessonUnderWay
from ...play.moves import MoveFacts
from ...saves.learnt import LESSON_NAMES, LessonName
from ..context import Context
from .practice import Practice, PracticeMode


class LessonView(TypedDict):
    """It is lesson `number` of `count`. At some stages an arrow shows the move to make."""

    name: Literal["lesson"]
    practice: Practice
    lesson: LessonName
    number: int
    count: int
    stage: int
    shown: MoveFacts | None
    next: LessonName | None


class LessonMode(PracticeMode):
    exercise: LessonUnderWay

    def __init__(self, context: Context, name: str | None = None, resume: bool = False) -> None:
        """Without a name, the first that is not done. A finished one starts afresh, unless the
        player is to `resume` it after a reload."""
        super().__init__(context)
        undone = [each for each in LESSON_NAMES if not self.store.lessons.has(each)]
        name = (undone + [LESSON_NAMES[0]])[0] if name is None else name
        if name not in LESSON_NAMES:
            raise CastleError("there is no such lesson", "bad-lesson", text=excerpt(name))
        if name not in undone and not resume:
            self.store.practice.remove("lesson")
        self._index = LESSON_NAMES.index(name)
        self._begin(LessonUnderWay(LESSONS[LESSON_NAMES[self._index]]), "lesson", name)

    def _judge(self) -> Task[None]:
        yield from super()._judge()
        if self.exercise.is_solved:
            self.store.lessons.add(self.name, str(self.context.session.wall_clock))

    def view(self) -> LessonView:
        later = LESSON_NAMES[self._index + 1 :]
        return {
            "name": "lesson",
            "practice": self._practice("lesson=" + self.name),
            "lesson": LESSON_NAMES[self._index],
            "number": self._index + 1,
            "count": len(LESSON_NAMES),
            "stage": self.exercise.stage_after(self.exercise.judged),
            "shown": self.exercise.shown_move(),
            "next": later[0] if later else None,
        }
