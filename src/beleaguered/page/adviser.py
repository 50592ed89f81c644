"""What the coach is saying about the open attempt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

from ..coach.knowledge import Knowledge
from ..coach.plain_sight import sensible_move
from ..coach.questions import LOST_FROM_START, THINKING, has_coach
from ..coach.reasons import LOOKAHEAD, Hint, explain
from ..coach.review import par
from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE, Verdict
from ..play.attempt import Attempt
from ..rules import wins
from ..saves.records import stored_number
from ..saves.saved_games import SavedGames
from .tasks import ADVICE, PAR, Tasks

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..coach.questions import Task


class Advice(TypedDict):
    """A `guess` is a hint that promises nothing."""

    say: (
        Verdict
        | Literal["lost-from-start", "in-order", "hint", "guess", "no-idea"]
        | Literal["thinking", "unavailable"]
    )
    hint: Hint | None


class Adviser:
    def __init__(self, attempt: Attempt, saves: SavedGames, tasks: Tasks) -> None:
        self.attempt = attempt
        self.advice: Advice | None = None
        self.par: int | None = None
        self.knowledge = Knowledge()
        self._saves = saves
        self._tasks = tasks
        self._plan_recalled = False
        tasks.cancel(PAR)

    def fall_silent(self) -> None:
        self.advice = None
        self._tasks.cancel(ADVICE)

    def position_changed(self, attempt: Attempt, keep_watch: bool) -> None:
        """Forgets all that was said or was being thought, since it is about another position."""
        self.attempt = attempt
        self.fall_silent()
        if attempt.is_won and has_coach(attempt.game):
            self._tasks.start(PAR, self._find_par())
        elif keep_watch and not attempt.given_up:
            self.status()

    def _find_par(self) -> Task[None]:
        self.par = yield from par(self.attempt.origin.position)

    def _consider(self, task: Task[None]) -> None:
        if has_coach(self.attempt.game) and not self.attempt.is_won:
            self.advice = {"say": THINKING, "hint": None}
            self._tasks.start(ADVICE, task)

    def say(
        self, what: Verdict | Literal["lost-from-start", "hint"], hint: Hint | None = None
    ) -> None:
        """Tells what the solver found, which counts as help."""
        self._saves.note_help(self.attempt)
        if what == UNWINNABLE and not self.attempt.cursor:
            what = LOST_FROM_START
        self.advice = {"say": what, "hint": hint}

    def say_unavailable(self) -> None:
        self.advice = {"say": "unavailable", "hint": None}

    def status(self) -> None:
        if self.attempt.can_finish:  # plain to see, so the solver is not asked and it is no help
            self.advice = {"say": "in-order", "hint": None}
        else:
            self._consider(self._status())

    def _status(self) -> Task[None]:
        self.say((yield from self.knowledge.verdict(self.attempt.position)))

    def hint(self) -> None:
        position = self.attempt.position
        if self.attempt.can_finish:
            _, home = self.attempt.lowest_card_home()
            self.advice = {"say": "hint", "hint": explain(position, [home])}
        elif has_coach(position.game):
            self._consider(self._hint())
        elif not position.is_won:
            move = sensible_move(position)
            self.advice = {
                "say": "guess" if move else "no-idea",
                "hint": explain(position, [move]) if move else None,
            }

    def _hint(self) -> Task[None]:
        attempt, knowledge = self.attempt, self.knowledge
        position = attempt.position
        self._recall_plan()
        is_new = not knowledge.has_plan(position)
        verdict, line = yield from knowledge.winning_line(position, LOOKAHEAD)
        if line and is_new:
            _, plan = yield from knowledge.winning_line(position)
            self._saves.storage.set("plan:" + attempt.id, " ".join([str(attempt.cursor)] + plan))
        self.say("hint" if line else verdict, explain(position, line) if line else None)

    def _recall_plan(self) -> None:
        """Hints keep to one line across reloads: a fresh search each time may go in circles."""
        if not self._plan_recalled:
            self._plan_recalled = True
            stored = self._saves.storage.get("plan:" + self.attempt.id) or ""
            start, _, plan = stored.partition(" ")
            cursor, positions, moves = stored_number(start), self.attempt.positions, plan.split()
            if 0 <= cursor < len(positions) and wins(positions[cursor], moves):
                self.knowledge.learn(positions[cursor], moves)

    def go_back(self, rewind: Callable[[int], None]) -> None:
        if self.attempt.can_finish:
            self.status()
        else:
            self._consider(self._go_back(rewind))

    def _go_back(self, rewind: Callable[[int], None]) -> Task[None]:
        attempt = self.attempt
        won, lost = yield from self.knowledge.turning_point(attempt.positions[: attempt.cursor + 1])
        if won < 0:
            self.say(LOST_FROM_START if lost == 0 else UNKNOWN)
        else:
            rewind(won)
            self.say(WINNABLE)
