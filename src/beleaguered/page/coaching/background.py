"""What the page asks the solver without the player's asking: a deal's grade and whether it is the
day's, whether a loss counts and which move made it, and whether a win was perfect."""

from __future__ import annotations

from ...choosing.daily import daily_deal
from ...choosing.grades import GRADES, Grade, grade
from ...coach.contrast import contrast
from ...coach.knowledge import Knowledge
from ...coach.questions import Question, Task, short_win, shortest_win
from ...deals import deal
from ...games import game_named
from ...jobs import UNWINNABLE
from ...play.attempt import Attempt
from ...play.origin import Origin
from ...rules import Position
from ...saves import endings
from ...saves.history import History
from ...saves.learnt import note_mistake
from ..session import Session
from .tasks import DAY, GRADE, MISTAKE, RESULTS, Tasks

_UNGRADED = ("winnable", "daily")  # dealt as winnable, so that a grade gives nothing away


class Background:
    def __init__(self, session: Session, tasks: Tasks) -> None:
        self._session, self._tasks = session, tasks
        self._graded: tuple[str, Grade | None] = "", None  # with its origin's key

    def check_deal(self, attempt: Attempt, is_new: bool) -> None:
        origin = attempt.origin
        if origin.maybe_daily and (is_new or DAY not in self._tasks):
            self._tasks.start(DAY, self._find_day(attempt))
        if origin.kind in _UNGRADED and self._graded[0] != origin.key:
            self._graded = origin.key, None
            self._tasks.start(GRADE, self._find_grade(origin))

    def _find_day(self, begun: Attempt) -> Task[None]:
        day = begun.origin.maybe_daily
        number = yield from daily_deal(begun.game, day)
        attempt = self._session.attempt
        if attempt and attempt.id == begun.id:
            origin = attempt.origin
            origin.daily, origin.maybe_daily = day if number == origin.deal else "", ""
            self._session.save()

    def _find_grade(self, origin: Origin) -> Task[None]:
        self._graded = origin.key, (yield from grade(origin.position))

    def grade_of(self, origin: Origin) -> Grade | None:
        """The one that the page shows."""
        if origin.kind in GRADES:
            return GRADES[GRADES.index(origin.kind)]
        return self._graded[1] if origin.kind in _UNGRADED else None

    def seek_mistake(self, attempt: Attempt, knowledge: Knowledge) -> None:
        """Keeps the move that lost the attempt, if one did, as a puzzle. The player is not told."""
        if attempt.game.coach == "exact" and attempt.can_undo:
            self._tasks.start(MISTAKE, self._find_mistake(attempt, knowledge))

    def _find_mistake(self, attempt: Attempt, knowledge: Knowledge) -> Task[None]:
        positions, line = attempt.positions[: attempt.cursor + 1], attempt.line[:]
        day = attempt.day or self._session.today
        won, lost = yield from knowledge.turning_point(positions)
        if 0 < lost == won + 1 < len(positions):
            name = note_mistake(self._session.store, day, attempt.origin, positions[won], line[won])
            yield from self.name_habit(name, positions[won], line[won], knowledge)

    def name_habit(
        self, name: str, position: Position, move: str, knowledge: Knowledge
    ) -> Task[None]:
        """Keeps the habit that the mistake of that name shows, unless that is known."""
        habits = self._session.store.habits
        if not habits.has(name):
            fault, _ = yield from contrast(position, move, knowledge)
            habits.offer(name, fault["habit"] or "none")

    def check_results(self) -> None:
        """Asks the solver what it has yet to say of the endings."""
        if history := self._session.saves.results.history_at_hand():
            self._tasks.start(RESULTS, self._find_facts(history))

    def _find_facts(self, history: History) -> Task[None]:
        """The latest first, and the long proofs last."""
        note = self._session.saves.results.note
        losses = [ending for ending in history.standing[::-1] if ending["outcome"] != endings.WON]
        for loss in filter(history.awaits_verdict, losses):
            start = deal(loss["deal"], loss["game"])
            is_lost = start.game.coach == "exact" and (yield Question(start)).verdict == UNWINNABLE
            note(loss["id"], endings.UNWINNABLE if is_lost else endings.COUNTS)
        for win in filter(history.awaits_day, history.wins[::-1]):
            game = game_named(win["game"])
            number = (yield from daily_deal(game, win["day"])) if game.coach else None
            note(win["id"], endings.DAILY if number == win["deal"] else endings.NOT_DAILY)
        for win in filter(history.awaits_par, history.wins[::-1]):
            is_par = yield from _is_par(deal(win["deal"], win["game"]), win["single_moves"])
            note(win["id"], endings.PERFECT if is_par else endings.NOT_PERFECT)


def _is_par(start: Position, moves: int) -> Task[bool]:
    """For most wins a shorter one is soon found, which spares the proof."""
    if start.game.coach != "exact" or 0 < len((yield short_win(start)).moves) < moves:
        return False
    return (yield shortest_win(start)).at_least == moves
