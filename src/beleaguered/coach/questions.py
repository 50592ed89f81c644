"""How the coach asks the solver.

The solver may be far away and slow, so the coach's work is a `Task`: a generator that yields each
`Question` and is sent the `Solution`. The page puts them to a Web Worker, and `run_task` to any
function.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..engines import ADVISE, SHORTEN, SHORTEST, engine_for
from ..games import Game
from ..jobs import SHORT_BEAM, Solution, decode_answer, encode_job
from ..rules import Position

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    Task: TypeAlias = "Generator[Question, Solution, T]"

# What one question may cost a phone.
PHONE_POSITIONS = 3_000_000
STOCK_POSITIONS = 100_000  # with a stock, a longer search seldom settles more
PHONE_MEGABYTES = 212  # with the kernel's fixed parts and MicroPython, under 256

THINKING: Final = "thinking"
LOST_FROM_START: Final = "lost-from-start"  # unwinnable, and by no move of the player's


def has_coach(game: Game) -> bool:
    """The coach tells what the solver finds, so the solver must see no more than the player."""
    return game.is_open and engine_for(game, SHORTEN) is not None


def has_hindsight(game: Game) -> bool:
    """With a stock, hints go by the cards in sight, and only a review looks at the others."""
    return engine_for(game, ADVISE) is not None


def has_solver_hints(game: Game) -> bool:
    return has_coach(game) or has_hindsight(game)


class Question:
    def __init__(
        self, position: Position, beam: int = 0, budget: int = 0, goal: str | None = None
    ) -> None:
        """`beam` asks for a short win, and says how hard to look for one.
        `goal` may be SHORTEST, CARELESS, ORDER or ADVISE."""
        self.position = position
        self.beam = beam
        self.budget = budget or (PHONE_POSITIONS if position.game.is_open else STOCK_POSITIONS)
        self.goal = goal

    def job(self) -> bytes:
        return encode_job(self.position, self.budget, PHONE_MEGABYTES, self.beam, self.goal)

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
