"""What the coach is saying about the open attempt."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from ...cards import IDS
from ...coach.knowledge import Knowledge, Loss
from ...coach.plans import Plan
from ...coach.questions import LOST_FROM_START, THINKING, Task
from ...coach.reasons import Aim, Hint, explain_alone
from ...coach.sensible_moves import sensible_move
from ...coach.steps import Step, steps_of
from ...coach.worths import Worths, places_that_lose, unweighed, weigh
from ...jobs import UNKNOWN, UNWINNABLE, WINNABLE, Verdict
from ...play.attempt import Attempt
from ...saves.help import note_help, was_helped
from ...saves.store import Store
from .hint_planner import HintPlanner, PlanKind
from .tasks import ADVICE, PAR, WHY, Tasks

_CARDS_HOME_FOR_PAR = 26  # from here a win is likely, and its par should be ready by then


class Advice(TypedDict):
    """With a hint, it says what kind of plan that is from. `makesHelped` marks the hint that was
    the first help with its deal."""

    say: (
        Verdict
        | PlanKind
        | Literal["lost-from-start", "in-order", "no-idea", "worths", "thinking", "unavailable"]
    )
    hint: Hint | None
    makesHelped: NotRequired[bool]
    loss: NotRequired[Loss]
    worths: NotRequired[Worths]


class Coach:
    def __init__(self, attempt: Attempt, store: Store, tasks: Tasks) -> None:
        self.attempt = attempt
        self.advice: Advice | None = None
        self.knowledge = Knowledge()
        self._planner = HintPlanner(attempt, store, self.knowledge)
        self._store = store
        self._tasks = tasks
        tasks.cancel(PAR)

    def fall_silent(self) -> None:
        self.advice = None
        self._tasks.cancel(ADVICE)
        self._tasks.cancel(WHY)

    @property
    def aim(self) -> Aim | None:
        """That of the last hint, for as long as the player follows its plan."""
        plan, attempt = self._planner.plan, self.attempt
        return plan.aim if plan and not (attempt.can_finish or attempt.given_up) else None

    def position_changed(self, attempt: Attempt) -> None:
        """Forgets what was said or being thought, unless it named more cards to send home."""
        said, self.attempt = self.advice, attempt
        self.fall_silent()
        self._planner.keep_up(attempt)
        is_far_on = attempt.position.cards_home >= _CARDS_HOME_FOR_PAR
        if is_far_on and PAR not in self._tasks and attempt.game.coach == "exact":
            self._tasks.start(PAR, self._find_par())
        if attempt.is_won or attempt.given_up:
            return
        plan = None if attempt.can_finish else self._planner.plan
        promised = said["hint"]["homeward"] if said and said["hint"] else []
        if plan and IDS.get(plan.steps[0][2]) in promised:
            self.hint()
        elif attempt.moves and attempt.game.coach == "exact" and self._store.watch.get() == "on":
            self.status()

    def _find_par(self) -> Task[None]:
        yield from self.knowledge.distance(self.attempt.origin.position, for_par=True)

    def _consider(self, task: Task[None]) -> None:
        if self.attempt.game.coach == "exact" and not self.attempt.is_won:
            self._think(task)

    def _think(self, task: Task[None]) -> None:
        self.advice = {"say": THINKING, "hint": None}
        self._tasks.start(ADVICE, task)

    def _tell(self, advice: Advice) -> None:
        """Tells what the solver found, which counts as help."""
        note_help(self._store, self.attempt)
        self.advice = advice

    def say(self, verdict: Verdict) -> None:
        self._tell({"say": verdict, "hint": None})

    def _give_verdict(self, verdict: Verdict) -> Task[None]:
        """A loss is never laid at the player's door if the deal could not be won."""
        position, start = self.attempt.position, self.attempt.positions[0]
        advice: Advice = {"say": verdict, "hint": None}
        if verdict == UNWINNABLE and position.game.coach == "exact":
            if (yield from self.knowledge.verdict(start)) == UNWINNABLE:
                advice["say"] = LOST_FROM_START
            if loss := self.knowledge.loss(position):
                advice["loss"] = loss
        self._tell(advice)

    def say_unavailable(self) -> None:
        self.advice = {"say": "unavailable", "hint": None}

    def status(self) -> None:
        if self.attempt.can_finish:  # plain to see, so the solver is not asked and it is no help
            self.advice = {"say": "in-order", "hint": None}
        else:
            self._consider(self._status())

    def _status(self) -> Task[None]:
        if self._planner.plan:  # which wins, in an open game
            self.say(WINNABLE)
        else:
            yield from self._give_verdict(
                (yield from self.knowledge.verdict(self.attempt.position))
            )

    def hint(self, plan: Plan | None = None) -> None:
        """By a `plan` from this position, if one is given."""
        position = self.attempt.position
        if plan:
            self._planner.adopt(self.attempt, plan, "hint")
        if self.attempt.can_finish:
            _, home = self.attempt.lowest_card_home()
            self.advice = {"say": "hint", "hint": explain_alone(position, home)}
        elif position.game.coach and not position.is_won:
            self._think(self._hint())
        elif not position.is_won:
            move = sensible_move(position)
            self.advice = {
                "say": "guess" if move else "no-idea",
                "hint": explain_alone(position, move) if move else None,
            }

    def follow(self, win: list[str]) -> None:
        """Hints are to follow the win that Hindsight has found, in the order that it was shown."""
        position = self.attempt.position
        plan = Plan(position, steps_of(position, win), fixed=len(win))
        self._planner.adopt(self.attempt, plan, "hindsight")

    def _hint(self) -> Task[None]:
        verdict = yield from self._planner.find_plan(self.attempt)
        plan, was_unaided = self._planner.plan, not was_helped(self._store, self.attempt)
        if plan:
            self._tell({"say": self._planner.kind, "hint": plan.hint()})
        elif verdict == UNKNOWN and self.attempt.game.coach == "hindsight":
            self.advice = {"say": "no-idea", "hint": None}
            return
        else:
            yield from self._give_verdict(verdict)
        if was_unaided and self.advice:
            self.advice["makesHelped"] = True
        hint = self.advice and self.advice["hint"]
        if plan and hint and not hint["homeward"] and self.attempt.game.coach == "exact":
            hint["avoid"] = yield from places_that_lose(plan, self.knowledge)

    @property
    def homeward(self) -> list[Step]:
        """The moves home that the hint on show names."""
        plan, hint = self._planner.plan, self.advice and self.advice["hint"]
        return plan.homeward if plan and hint and hint["homeward"] else []

    def weigh_moves(self) -> None:
        if self.attempt.can_finish:
            self.status()
        else:
            self._consider(self._weigh_moves())

    def _weigh_moves(self) -> Task[None]:
        position = self.attempt.position
        if (yield from self.knowledge.verdict(position)) == UNWINNABLE:
            yield from self._give_verdict(UNWINNABLE)
        else:
            worths = unweighed(position)
            self._tell({"say": "worths", "hint": None, "worths": worths})
            yield from weigh(worths, position, self.knowledge)

    def go_back(self, rewind: Callable[[int], None]) -> None:
        if self.attempt.can_finish:
            self.status()
        else:
            self._consider(self._go_back(rewind))

    def _go_back(self, rewind: Callable[[int], None]) -> Task[None]:
        attempt = self.attempt
        won, lost = yield from self.knowledge.turning_point(attempt.positions[: attempt.cursor + 1])
        if won < 0:
            yield from self._give_verdict(UNWINNABLE if lost == 0 else UNKNOWN)
        else:
            rewind(won)
            self.say(WINNABLE)
