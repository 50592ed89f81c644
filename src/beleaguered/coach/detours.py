"""Where a won game took the long way round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..jobs import WINNABLE
from ..rules import Position
from .questions import Question

if TYPE_CHECKING:
    from .questions import Task

_QUESTIONS = 24
_BEAM = 100
_BUDGET = 50_000
_SHORTEST_STRETCH = 4


def find_detours(positions: list[Position], par: int | None) -> Task[list[tuple[int, int, int]]]:
    """Stretches of the line, each as its first position, its last, and the moves it wasted.

    A stretch wastes what it takes beyond how much nearer it brings the shortest win known. The
    most wasteful stretch is halved again and again, to show where in it the moves went.
    """
    end = len(positions) - 1
    to_win = {0: end if par is None else par, end: 0}
    # A return to an earlier position is waste for certain, and needs no solver to find.
    last_visit = {position.key(): i for i, position in enumerate(positions)}
    circles, at = [], 0
    while at < end:
        back = last_visit[positions[at].key()]
        if back > at:
            circles.append((at, back))
            for i in (at, back):
                to_win[i] = min(to_win.get(i, end), end - back)
        at = back + 1
    for _ in range(_QUESTIONS):
        wide = [
            (waste, first, last)
            for first, last, waste in _stretches(to_win, circles)
            if waste > 1 and last - first > _SHORTEST_STRETCH and (first, last) not in circles
        ]
        if not wide:
            break
        _, first, last = max(wide)
        middle = (first + last) // 2
        solution = yield Question(positions[middle], _BEAM, _BUDGET)
        to_win[middle] = len(solution.moves) if solution.verdict == WINNABLE else end - middle
    return [stretch for stretch in _stretches(to_win, circles) if stretch[2] > 1]


def _stretches(
    to_win: dict[int, int], circles: list[tuple[int, int]]
) -> list[tuple[int, int, int]]:
    marks = sorted(to_win)
    stretches, ahead = [], 0
    for i in range(len(marks) - 2, -1, -1):
        first, last = marks[i], marks[i + 1]
        here = ahead if (first, last) in circles else min(to_win[first], ahead + last - first)
        # The solver's wins are short, not shortest: never charge more moves than were made.
        stretches.append((first, last, min(last - first, last - first - (here - ahead))))
        ahead = here
    stretches.reverse()
    return stretches
