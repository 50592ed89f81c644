"""The coach's unfinished thoughts, and which of their questions the one solver should work on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..jobs import Solution, decode_answer

if TYPE_CHECKING:
    from ..coach import Question, Thought

# Most urgent first. Each lane holds one thought; a new one takes the place of the old.
DEALER, ADVICE, DAY, PAR, RESULTS = LANES = ("dealer", "advice", "day", "par", "results")


class Tasks:
    def __init__(self) -> None:
        self._waiting: dict[str, tuple[int, Question, Thought[None]]] = {}
        self._asked = 0

    def __contains__(self, lane: str) -> bool:
        return lane in self._waiting

    def start(self, lane: str, thought: Thought[None]) -> None:
        self._advance(lane, thought, None)

    def cancel(self, lane: str) -> None:
        self._waiting.pop(lane, None)

    def _advance(self, lane: str, thought: Thought[None], solution: Solution | None) -> None:
        self.cancel(lane)
        try:
            question = thought.send(solution) if solution else next(thought)
        except StopIteration:
            return
        self._asked += 1
        self._waiting[lane] = self._asked, question, thought

    def question(self) -> dict[str, Any] | None:
        for lane in LANES:
            if lane in self._waiting:
                number, question, _ = self._waiting[lane]
                return {"id": number, "job": list(question.job())}
        return None

    def answer(self, number: int, status: int, positions: int, line: str) -> None:
        """An answer that nothing waits for is dropped, so it cannot be taken for a later one."""
        for lane, (asked, question, thought) in list(self._waiting.items()):
            if asked == number:
                self._advance(
                    lane, thought, decode_answer(question.position, status, positions, line)
                )
