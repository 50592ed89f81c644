"""Choosing a deal: one that can be won, one of a grade, or the day's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dates import day_number
from ..deals import deal
from ..games import Game
from ..jobs import UNKNOWN, WINNABLE
from ..rules import Position
from . import Question

if TYPE_CHECKING:
    from collections.abc import Callable

    from . import Thought

LAST_DAILY_DEAL = 32000

# The grade is how many of a fixed set of careless openings still leave a win.
OPENINGS = 12
EASY_FROM = 10
HARD_UP_TO = 4
_CANDIDATE_BUDGET = 20_000


def careless_opening(position: Position, number: int) -> Position:
    """The position after some moves picked at random, always the same ones for the same number."""
    game, chance, moved = position.game, 1000 * number + 1, 0
    for _ in range(6 if game.cells else 12):  # cells fill up quickly
        options = [o for o in position.options() if o[2] == 1 and position.piles[o[0]][-1] != moved]
        if not options:
            break
        chance = chance * 75 % 65537  # small enough never to need a long integer
        source, target, _, _ = options[chance % len(options)]
        moved = position.piles[source][-1]
        position = position.after(source, target, 1)
    return position


def _grade_of(survivors: int) -> str:
    return "easy" if survivors >= EASY_FROM else "hard" if survivors <= HARD_UP_TO else "medium"


def grade(position: Position, wanted: str | None = None) -> Thought[str | None]:
    """The grade of a winnable deal. None if a verdict it hangs on is unknown, or as soon as it is
    clear that the grade is not the `wanted` one."""
    least, most = 0, OPENINGS
    for number in range(OPENINGS):
        opening = careless_opening(position, number)
        verdict = (yield Question(opening, budget=_CANDIDATE_BUDGET)).verdict
        if verdict == WINNABLE:
            least += 1
        elif verdict != UNKNOWN:
            most -= 1
        possible = {_grade_of(survivors) for survivors in range(least, most + 1)}
        if wanted and wanted not in possible:
            break
        if len(possible) == 1:
            return possible.pop()
    return None


def winnable_deal(game: Game, wanted: str | None, draw: Callable[[], int]) -> Thought[int]:
    """The first of the numbers drawn whose deal is proved winnable and has the `wanted` grade."""
    while True:
        number = draw()
        position = deal(number, game)
        if (yield Question(position, budget=_CANDIDATE_BUDGET)).verdict != WINNABLE:
            continue
        if wanted is None or (yield from grade(position, wanted)):
            return number


def daily_deal(game: Game, date: str) -> Thought[int | None]:
    """The first winnable deal of the date's sequence. An unknown verdict gives None rather than
    the next deal, so the answer depends on the cards alone and never on the solver."""
    state = day_number(date)
    while True:
        state = (6364136223846793005 * state + 1442695040888963407) % 2**64
        number = 1 + ((state ^ state >> 31) * 0x2545F4914F6CDD1D % 2**64 >> 32) % LAST_DAILY_DEAL
        verdict = (yield Question(deal(number, game))).verdict
        if verdict == WINNABLE:
            return number
        if verdict == UNKNOWN:
            return None
