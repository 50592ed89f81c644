"""How the coach asks the solver.

The solver may be far away and slow, so the coach's work is a `Task`: a generator that yields each
`Question` and is sent the `Solution`. The page puts them to a Web Worker, and `run_task` to any
function.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Final, TypeAlias, TypeVar

from ..engines import DECIDE, SHORTEST, engine_for
from ..jobs import SHORT_BEAM, Solution, decode_answer, encode_job
from ..rules import Position

T = TypeVar("T")
Task: TypeAlias = Generator["Question", Solution, T]

PHONE_MEGABYTES = 212  # with the kernel's fixed parts and MicroPython, under 256

THINKING: Final = "thinking"
LOST_FROM_START: Final = "lost-from-start"  # unwinnable, and by no move of the player's


class Question:
    def __init__(
        self,
        position: Position,
        beam: int = 0,
        budget: int = 0,
        goal: int = DECIDE,
        most: tuple[int, int] = (0, 0),
    ) -> None:
        """`beam` and `most` are as in `encode_job`."""
        self.position = position
        self.beam = beam
        self.engine = engine_for(position.game, goal)
        self.budget = budget or self.engine.phone_positions
        self.goal = goal
        self.most = most

    def job(self) -> bytes:
        return encode_job(
            self.position, self.budget, PHONE_MEGABYTES, self.beam, self.goal, self.most
        )

    def solution(
        self, status: int, positions: int, line: str, at_least: int, careless_wins: int
    ) -> Solution:
        return decode_answer(
            self.position, status, positions, line, at_least, careless_wins, self.goal, why=True
        )


def short_win(position: Position) -> Question:
    return Question(position, SHORT_BEAM)


def shortest_win(position: Position, budget: int = 0) -> Question:
    return Question(position, SHORT_BEAM, budget, SHORTEST)


def run_task(task: Task[T], answer: Callable[[Question], Solution]) -> T:
    try:
        question = next(task)
        while True:
            question = task.send(answer(question))
    except StopIteration as end:
        conclusion: T = end.value
        return conclusion
