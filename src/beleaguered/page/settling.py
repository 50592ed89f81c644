"""What only the solver can say of a result: whether a loss counts and which move made it, and
whether a win is a day's or perfect."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..coach.choosing import daily_deal, has_winnable_deals
from ..coach.knowledge import Knowledge
from ..coach.questions import Question, has_coach, short_win, shortest_win
from ..deals import deal
from ..games import game_named
from ..jobs import UNWINNABLE
from ..play.attempt import Attempt
from ..rules import Position
from ..saves.learnt import note_mistake
from ..saves.records import LEFT, LOST
from ..saves.results import Results
from .session import Session

if TYPE_CHECKING:
    from ..coach.questions import Task


def settle_results(ledger: Results, results: list[dict[str, Any]]) -> Task[None]:
    for result in [r for r in results if r["outcome"] == LEFT or "maybe_daily" in r]:
        game, name = game_named(result["game"]), result["id"]
        if has_winnable_deals(game) and "maybe_daily" in result:
            day = result["maybe_daily"]
            number = yield from daily_deal(game, day)
            ledger.amend(name, maybe_daily=None, daily=day if number == result["deal"] else "")
        if has_coach(game) and result["outcome"] == LEFT:
            verdict = (yield Question(deal(result["deal"], game))).verdict
            current = ledger.of(name)
            if current and current["outcome"] == LEFT:  # it may have been won meanwhile
                ledger.amend(name, outcome=UNWINNABLE if verdict == UNWINNABLE else LOST)
    for result in [r for r in results if "maybe_perfect" in r]:
        is_par = yield from _is_par(deal(result["deal"], result["game"]), result["maybe_perfect"])
        ledger.amend(result["id"], maybe_perfect=None, perfect=is_par or None)


def _is_par(start: Position, moves: int) -> Task[bool]:
    """For most wins a shorter one is soon found, which spares the proof."""
    if not has_coach(start.game) or 0 < len((yield short_win(start)).moves) < moves:
        return False
    return (yield shortest_win(start)).at_least == moves


def keep_mistake(session: Session, attempt: Attempt, knowledge: Knowledge) -> Task[None]:
    positions, line = attempt.positions[: attempt.cursor + 1], attempt.line[:]
    won, lost = yield from knowledge.turning_point(positions)
    if 0 < lost == won + 1 < len(positions):
        storage = session.saves.storage
        note_mistake(storage, session.today, attempt.origin, positions[won], line[won])


def settle_day(session: Session) -> Task[None]:
    """Finds out whether the open attempt is the deal of the day on which it was begun."""
    begun = session.attempt
    assert begun
    day = begun.origin.maybe_daily
    number = (yield from daily_deal(begun.game, day)) if has_winnable_deals(begun.game) else None
    attempt = session.attempt
    if attempt and attempt.id == begun.id:
        origin = attempt.origin
        origin.daily, origin.maybe_daily = day if number == origin.deal else "", ""
        session.save()
        session.saves.results.amend(attempt.id, maybe_daily=None, daily=origin.daily)
