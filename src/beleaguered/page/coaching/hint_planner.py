"""The plan that hints follow. It outlasts a reload, since fresh searches may go in circles."""

from __future__ import annotations

from ...coach.knowledge import Knowledge
from ...coach.plans import Plan, next_plan
from ...coach.questions import Task
from ...coach.stock_hints import moves_in_sight
from ...jobs import UNKNOWN, WINNABLE, Verdict
from ...play.attempt import Attempt
from ...rules import wins
from ...saves.store import Store, stored_number


class HintPlanner:
    def __init__(self, store: Store, knowledge: Knowledge) -> None:
        self._plans = store.plans
        self._knowledge = knowledge
        self.plan: Plan | None = None  # from the attempt's position
        self._cursor = 0

    def keep_up(self, attempt: Attempt) -> None:
        """Goes along with the player's moves, as long as they are the plan's."""
        if self.plan:
            is_on_the_way = self._cursor <= attempt.cursor
            is_on_the_way = is_on_the_way and attempt.positions[self._cursor] == self.plan.position
            self.plan = _followed(self.plan, attempt, self._cursor) if is_on_the_way else None
        self._cursor = attempt.cursor

    def find_plan(self, attempt: Attempt) -> Task[Verdict]:
        """The verdict. If it is a win, `plan` then has an aim to go on with."""
        self.plan = self.plan or self._recall(attempt)
        if self.plan and self.plan.left:
            return WINNABLE
        if self.plan:
            line = self.plan.line
        else:
            verdict, line = yield from self._knowledge.winning_line(attempt.position)
            if not line:
                return verdict
        self.adopt(attempt, next_plan(attempt.position, line), line)
        return WINNABLE

    def adopt(self, attempt: Attempt, plan: Plan, line: list[str]) -> None:
        """`line` is what the plan was made from."""
        self.plan, self._cursor = plan, attempt.cursor
        self._knowledge.learn(plan.position, plan.line)
        self._plans.set(attempt.id, " ".join([str(attempt.cursor)] + line))

    def _recall(self, attempt: Attempt) -> Plan | None:
        start, _, text = (self._plans.get(attempt.id) or "").partition(" ")
        cursor, line = stored_number(start), text.split()
        if not 0 <= cursor <= attempt.cursor or "v" in text or not line:
            return None
        if not wins(attempt.positions[cursor], line):
            return None
        plan = next_plan(attempt.positions[cursor], line)
        if not self._knowledge.has_plan(plan.position):
            self._knowledge.learn(plan.position, plan.line)
        return _followed(plan, attempt, cursor)


class StockHintPlanner(HintPlanner):
    """Until the last card is turned, a plan reaches only to the next turn, and promises nothing."""

    _is_guess = False

    def find_plan(self, attempt: Attempt) -> Task[Verdict]:
        position = attempt.position
        if self._is_guess and self.plan and self.plan.steps:
            self.plan = self.plan.onward()
            return UNKNOWN
        if self._is_guess:
            self.plan, self._is_guess = None, False
        if not position.piles[position.game.stock]:
            verdict = yield from super().find_plan(attempt)
            if verdict != UNKNOWN:
                return verdict
        line = yield from moves_in_sight(position)
        self.plan, self._is_guess = next_plan(position, line) if line else None, True
        return UNKNOWN


def _followed(plan: Plan, attempt: Attempt, cursor: int) -> Plan | None:
    for move in attempt.line[cursor : attempt.cursor]:
        rest = plan.after(move)
        if rest is None:
            return None
        plan = rest
    return plan
