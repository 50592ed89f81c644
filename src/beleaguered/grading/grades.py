"""The page's grades, within a caller's own limits."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..choosing.grades import Grade, grade_given
from ..coach.questions import Question, run_task
from ..engines import CARELESS, DECIDE
from ..jobs import WINNABLE, Solution, Verdict
from ..rules import Position
from ..solver.solving import DEFAULT_MAX_MEGABYTES, ask


class Grading(NamedTuple):
    verdict: Verdict
    grade: Grade | None
    """None if the deal cannot be won, or if a search ran out."""
    careless_wins: int | None
    """How many of 100 games the careless player wins, where the deal can be won."""


def grade(
    position: Position,
    *,
    max_positions: int | None = None,
    max_megabytes: int = DEFAULT_MAX_MEGABYTES,
    on_progress: Callable[[int], object] | None = None,
) -> Grading:
    """Whether a deal can be won, and how hard that is. The limits hold for each search."""
    limits = max_positions, max_megabytes
    [solution] = ask([position], 0, CARELESS, limits, on_progress)
    wins = solution.careless_wins if solution.verdict == WINNABLE else None
    if wins is None:
        return Grading(solution.verdict, None, None)

    def answer(question: Question) -> Solution:
        """With these limits, and not a phone's. They can only settle what the page leaves open."""
        return ask([question.position], 0, DECIDE, limits, on_progress)[0]

    return Grading(WINNABLE, run_task(grade_given(wins, position), answer), wins)
