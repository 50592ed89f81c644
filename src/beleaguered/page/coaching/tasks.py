"""The coach's unfinished tasks, and which of their questions the one solver should work on."""

from __future__ import annotations

from ...coach.questions import Question, Task
from ...engines import SHORTEST
from ...jobs import Solution
from ..protocol import SolverQuestion

# Most urgent first. Each lane holds one task; a new one takes the place of the old.
LANES = range(12)
DEALER, WHY, MODE, ADVICE, WASTE, WORTHS, DAY, GRADE, MISTAKE, OLD_HABITS, PAR, RESULTS = LANES
MODE_LANES = (WHY, MODE, WASTE, WORTHS)  # these end with the mode that started them


class Tasks:
    def __init__(self) -> None:
        self._waiting: dict[int, tuple[int, Question, Task[None]]] = {}
        self._asked = 0

    def __contains__(self, lane: int) -> bool:
        return lane in self._waiting

    def start(self, lane: int, task: Task[None]) -> None:
        self._advance(lane, task, None)

    def cancel(self, lane: int) -> None:
        self._waiting.pop(lane, None)

    def _advance(self, lane: int, task: Task[None], solution: Solution | None) -> None:
        self.cancel(lane)
        try:
            question = task.send(solution) if solution else next(task)
        except StopIteration:
            return
        self._asked += 1
        self._waiting[lane] = self._asked, question, task

    def question(self) -> SolverQuestion | None:
        """The proof of a shortest win may take seconds, so it waits for every other question."""
        waiting = [self._waiting[lane] for lane in LANES if lane in self._waiting]
        if not waiting:
            return None
        number, question, _ = ([each for each in waiting if each[1].goal != SHORTEST] or waiting)[0]
        return {"id": number, "wasm": question.engine.wasm, "job": list(question.job())}

    def answer(self, number: int, outputs: tuple[int, int, str, int, int]) -> None:
        """An answer that nothing waits for is dropped, so it cannot be taken for a later one."""
        for lane, (asked, question, task) in list(self._waiting.items()):
            if asked == number:
                self._advance(lane, task, question.solution(*outputs))
