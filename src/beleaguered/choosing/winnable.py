"""Finding a deal that can be won."""

from __future__ import annotations

from collections.abc import Callable

from ..coach.questions import Question, Task
from ..deals import deal
from ..games import Game
from ..jobs import WINNABLE
from ..shipped import listed_for
from .grades import CANDIDATE_BUDGET, Grade, grade, might_be


def winnable_deal(game: Game, wanted: Grade | None, draw: Callable[[], int]) -> Task[int]:
    """Draws numbers until it has a deal that is proved winnable and of the `wanted` grade,
    which is not gentle."""
    while True:
        number = draw()
        position = deal(number, game)
        if wanted is None:
            if (yield Question(position, budget=CANDIDATE_BUDGET)).verdict == WINNABLE:
                return number
        elif (yield from might_be(wanted, position)):
            found = yield from grade(position, CANDIDATE_BUDGET)
            if found == wanted:
                return number


def gentle_deals(game: Game) -> list[int]:
    """They are too rare to look for while a player waits, so `tools/gentle.py` has found them."""
    return list(map(int, listed_for(game.key, "choosing/gentle.txt").split()))
