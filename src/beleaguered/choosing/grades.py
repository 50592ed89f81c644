"""How hard a deal is for a player: gentle, easy, medium or hard."""

from __future__ import annotations

from typing import Literal, get_args

from ..cards import rank
from ..coach.questions import Question, Task
from ..engines import CARELESS
from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE
from ..rules import Position

Grade = Literal["gentle", "easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

GENTLE_FROM = 60  # wins in the careless player's 100 games
# Of the rest, an easy deal has its low cards near the top, and most careless openings still leave
# a win. A hard one has them buried, and many such openings lose. Any other is medium.
SHALLOW, DEEP = 87, 110
OPENINGS = 8
EASY_FROM = 6
HARD_UP_TO = 4
CANDIDATE_BUDGET = 20_000
# With a stock, a deal is easy from so many careless wins. Of the rest, a medium one is won by a
# short search, and so is nearly every kinder deal.
STOCK_EASY_FROM = 10
SHORT_SEARCH = 3000


def digging(position: Position) -> int:
    """How deep the low cards lie, as a percentage of the usual. A lower card counts more."""
    cards = weights = depths = weighted_depths = 0
    for column in position.columns:
        for depth, card in enumerate(reversed(column)):
            weight = max(0, 8 - rank(card))
            cards, weights, depths = cards + 1, weights + weight, depths + depth
            weighted_depths += weight * depth
    return 100 * weighted_depths * cards // (weights * depths or 1)


def careless_opening(position: Position, number: int) -> Position:
    """The position after some moves picked at random, always the same ones for the same number."""
    chance, moved = 1000 * number + 1, 0
    for _ in range(8 if position.game.cells else 5):  # cells forgive more
        piles = position.piles
        options = [
            (source, target)
            for source, target, count, _ in position.options()
            if count == 1 and piles[source][-1] != moved
        ]
        if not options:
            break
        chance = chance * 75 % 65537  # small enough never to need a long integer
        source, target = options[chance % len(options)]
        moved = piles[source][-1]
        position = position.after(source, target, 1)
    return position


def _grade_at_a_glance(position: Position) -> Grade:
    depth = digging(position)
    return "easy" if depth <= SHALLOW else "hard" if depth >= DEEP else "medium"


def _is_soon_won(position: Position) -> Task[bool]:
    solution = yield Question(position, budget=SHORT_SEARCH)
    return solution.verdict == WINNABLE and solution.positions <= SHORT_SEARCH


def grade(position: Position, budget: int = 0) -> Task[Grade | None]:
    """None if the deal cannot be won, or if its grade hangs on a verdict that is unknown."""
    wins = (yield Question(position, budget=budget, goal=CARELESS)).careless_wins
    return None if wins is None else (yield from grade_given(wins, position))


def grade_given(careless_wins: int, position: Position) -> Task[Grade | None]:
    if careless_wins >= GENTLE_FROM:
        return "gentle"
    if position.game.has_stock:
        if careless_wins >= STOCK_EASY_FROM:
            return "easy"
        return "medium" if (yield from _is_soon_won(position)) else "hard"
    likely = _grade_at_a_glance(position)
    if likely == "medium":
        return likely
    confirming = WINNABLE if likely == "easy" else UNWINNABLE
    lacking = EASY_FROM if likely == "easy" else OPENINGS - HARD_UP_TO
    spare = OPENINGS - lacking
    for number in range(OPENINGS):
        opening = careless_opening(position, number)
        verdict = (yield Question(opening, budget=CANDIDATE_BUDGET)).verdict
        if verdict == confirming:
            lacking -= 1
        elif verdict != UNKNOWN:
            spare -= 1
        if not lacking or spare < 0:
            return "medium" if lacking else likely
    return None


def might_be(wanted: Grade, position: Position) -> Task[bool]:
    """A cheap first look."""
    if position.game.has_stock:
        return (yield from _is_soon_won(position)) != (wanted == "hard")
    return _grade_at_a_glance(position) == wanted
