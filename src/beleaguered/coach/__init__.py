"""The coach's decisions.

The solver may be far away and slow, so a decision is a generator: it yields each `Question` and is
sent the `Solution`. The page puts them to a Web Worker; `think` puts them to any function.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..jobs import SHORT_BEAM, Solution, encode_job
from ..rules import Position

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    Thought: TypeAlias = "Generator[Question, Solution, T]"

MAX_POSITIONS = 3_000_000
MAX_MEGABYTES = 250


class Question:
    def __init__(self, position: Position, beam: int = 0, budget: int = 0) -> None:
        """`beam` asks for a short win, and says how hard to look for one."""
        self.position = position
        self.beam = beam
        self.budget = budget or MAX_POSITIONS

    def job(self) -> bytes:
        return encode_job(self.position, self.budget, MAX_MEGABYTES, self.beam)


def short_win(position: Position) -> Question:
    return Question(position, SHORT_BEAM)


def think(thought: Thought[T], answer: Callable[[Question], Solution]) -> T:
    try:
        question = next(thought)
        while True:
            question = thought.send(answer(question))
    except StopIteration as end:
        conclusion: T = end.value
        return conclusion
