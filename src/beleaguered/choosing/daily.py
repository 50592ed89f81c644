"""The deal of each day, which is the same for everyone."""

from __future__ import annotations

from collections.abc import Iterator

from ..coach.questions import Question, Task
from ..deals import deal
from ..games import Game
from ..jobs import UNWINNABLE, WINNABLE
from ..play.dates import day_number
from ..shipped import listed_for

LAST_DAILY_DEAL = 32000


def _listed_daily(game: Game, date: str) -> int | None:
    """With a stock few deals can be proved lost, so `tools/daily.py` has listed some proved
    winnable, each as a character for its distance from the last. The days go round the list."""
    gaps = listed_for(game.key, "choosing/daily.txt")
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
    if listed := _listed_daily(game, date):
        return listed
    for number in _daily_sequence(date):
        verdict = (yield Question(deal(number, game))).verdict
        if verdict != UNWINNABLE:
            break
    return number if verdict == WINNABLE else None


def might_be_daily(number: int, date: str, game: Game) -> bool:
    """Needs no solver. At least half of all deals can be won, so 32 in a row hold one that can."""
    if listed := _listed_daily(game, date):
        return number == listed
    sequence = _daily_sequence(date)
    return number <= LAST_DAILY_DEAL and any(next(sequence) == number for _ in range(32))
