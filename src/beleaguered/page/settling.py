"""What only the solver can say of an ending: whether a loss counts and which move made it, and
whether a win is a day's or perfect."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach.choosing import daily_deal, has_winnable_deals
from ..coach.knowledge import Knowledge
from ..coach.questions import Question, has_coach, short_win, shortest_win
from ..deals import deal
from ..games import game_named
from ..jobs import UNWINNABLE
from ..play.attempt import Attempt
from ..rules import Position
from ..saves import endings
from ..saves.history import History
from ..saves.learnt import note_mistake
from ..saves.results import Results
from .session import Session

if TYPE_CHECKING:
    from ..coach.questions import Task


def settle_results(results: Results, history: History) -> Task[None]:
    """The latest first, and the long proofs last."""
    losses = [ending for ending in history.standing[::-1] if ending["outcome"] != endings.WON]
    for loss in filter(history.awaits_verdict, losses):
        start = deal(loss["deal"], loss["game"])
        is_excused = has_coach(start.game) and (yield Question(start)).verdict == UNWINNABLE
        results.note(loss["id"], endings.UNWINNABLE if is_excused else endings.COUNTS)
    for win in filter(history.awaits_day, history.wins[::-1]):
        number = yield from daily_deal(game_named(win["game"]), win["day"])
        results.note(win["id"], endings.DAILY if number == win["deal"] else endings.NOT_DAILY)
    for win in filter(history.awaits_par, history.wins[::-1]):
        is_par = yield from _is_par(deal(win["deal"], win["game"]), win["single_moves"])
        results.note(win["id"], endings.PERFECT if is_par else endings.NOT_PERFECT)


def _is_par(start: Position, moves: int) -> Task[bool]:
    """For most wins a shorter one is soon found, which spares the proof."""
    if not has_coach(start.game) or 0 < len((yield short_win(start)).moves) < moves:
        return False
    return (yield shortest_win(start)).at_least == moves


def keep_mistake(session: Session, attempt: Attempt, knowledge: Knowledge) -> Task[None]:
    positions, line = attempt.positions[: attempt.cursor + 1], attempt.line[:]
    day = attempt.day or session.today
    won, lost = yield from knowledge.turning_point(positions)
    if 0 < lost == won + 1 < len(positions):
        note_mistake(session.store, day, attempt.origin, positions[won], line[won])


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
