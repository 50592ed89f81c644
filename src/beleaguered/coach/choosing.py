"""Choosing a deal: one that can be won, one of a grade, or the day's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, get_args

from ..cards import rank
from ..deals import deal
from ..engines import CARELESS, DECIDE, engine_for
from ..games import Game
from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE
from ..play.dates import day_number
from ..rules import Position
from .questions import Question

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .questions import Task

Grade = Literal["gentle", "easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
LAST_DAILY_DEAL = 32000

GENTLE_FROM = 60  # wins in the careless player's 100 games
# Of the rest, an easy deal has its low cards near the top, and most careless openings still leave
# a win. A hard one has them buried, and many such openings lose. Any other is medium.
SHALLOW, DEEP = 87, 110
OPENINGS = 8
EASY_FROM = 6
HARD_UP_TO = 4
_CANDIDATE_BUDGET = 20_000
# With a stock, a deal is easy from so many careless wins. Of the rest, a medium one is won by a
# short search, and so is nearly every kinder deal.
STOCK_EASY_FROM = 10
SHORT_SEARCH = 3000


def has_winnable_deals(game: Game) -> bool:
    """And so graded and daily ones."""
    return engine_for(game, DECIDE) is not None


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
        verdict = (yield Question(opening, budget=_CANDIDATE_BUDGET)).verdict
        if verdict == confirming:
            lacking -= 1
        elif verdict != UNKNOWN:
            spare -= 1
        if not lacking or spare < 0:
            return "medium" if lacking else likely
    return None


def _might_be(wanted: Grade, position: Position) -> Task[bool]:
    if position.game.has_stock:
        return (yield from _is_soon_won(position)) != (wanted == "hard")
    return _grade_at_a_glance(position) == wanted


def winnable_deal(game: Game, wanted: Grade | None, draw: Callable[[], int]) -> Task[int]:
    """Draws numbers until it has a deal that is proved winnable and of the `wanted` grade,
    which is not gentle."""
    while True:
        number = draw()
        position = deal(number, game)
        if wanted is None:
            if (yield Question(position, budget=_CANDIDATE_BUDGET)).verdict == WINNABLE:
                return number
        elif (yield from _might_be(wanted, position)):
            found = yield from grade(position, _CANDIDATE_BUDGET)
            if found == wanted:
                return number


def gentle_deals(game: Game) -> list[int]:
    """They are too rare to look for while a player waits, so `tools/gentle.py` has found them."""
    return list(map(int, _listed("gentle.txt", game).split()))


def _listed(name: str, game: Game) -> bytes:
    """What follows the game's name on its line of a file."""
    with open(__file__[: -len("choosing.py")] + name) as file:
        lines = [line for line in file.read().split("\n") if line.startswith(game.key + " ")]
    return lines[0][len(game.key) + 1 :].encode() if lines else b""


def _listed_daily(game: Game, date: str) -> int | None:
    """With a stock few deals can be proved lost, so `tools/daily.py` has listed some proved
    winnable, each as a character for its distance from the last. The days go round the list."""
    gaps = _listed("daily.txt", game)
    days = day_number(date) % (len(gaps) or 1) + 1
    return sum(gaps[:days]) - days * ord("0") if gaps else None


def _daily_sequence(date: str) -> Iterator[int]:
    state = day_number(date)
    while True:
        state = (6364136223846793005 * state + 1442695040888963407) % 2**64
        yield 1 + ((state ^ state >> 31) * 0x2545F4914F6CDD1D % 2**64 >> 32) % LAST_DAILY_DEAL


def daily_deal(game: Game, date: str) -> Task[int | None]:
    """The first winnable deal of the date's sequence. An unknown verdict gives None rather than
    the next deal, so the answer depends on the cards alone and never on the solver."""
    if game.has_stock:
        return _listed_daily(game, date)
    for number in _daily_sequence(date):
        verdict = (yield Question(deal(number, game))).verdict
        if verdict != UNWINNABLE:
            break
    return number if verdict == WINNABLE else None


def might_be_daily(number: int, date: str, game: Game | None = None) -> bool:
    """Needs no solver. At least half of all deals can be won, so 32 in a row hold one that can."""
    if game and game.has_stock:
        return number == _listed_daily(game, date)
    sequence = _daily_sequence(date)
    return number <= LAST_DAILY_DEAL and any(next(sequence) == number for _ in range(32))
