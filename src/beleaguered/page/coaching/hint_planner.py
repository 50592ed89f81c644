"""The plan that hints follow. It outlasts a reload, so that its aim and its promises do."""

from __future__ import annotations

from typing import Literal, get_args

from ...coach.aims import one_aim_further
from ...coach.knowledge import Knowledge
from ...coach.plans import Plan, next_plan
from ...coach.questions import Task
from ...coach.steps import Milestone, goes_home, steps_of
from ...coach.stock_hints import moves_in_sight
from ...errors import CastleError
from ...fast_rules import cards_left_after
from ...jobs import UNKNOWN, WINNABLE, Verdict
from ...play.attempt import Attempt
from ...saves.store import Store, stored_number

# A plan wins, or is a guess that reaches only to the next turn of the stock, or is the win that
# Hindsight found by looking at the stock.
PlanKind = Literal["hint", "guess", "hindsight"]
_KINDS: tuple[PlanKind, ...] = get_args(PlanKind)


class HintPlanner:
    def __init__(self, attempt: Attempt, store: Store, knowledge: Knowledge) -> None:
        self._plans = store.plans
        self._knowledge = knowledge
        self._cursor = attempt.cursor
        self.kind: PlanKind = "hint"
        self.plan = self._recall(attempt)  # from the attempt's position

    def keep_up(self, attempt: Attempt) -> None:
        """Goes along with the player's moves, as long as they are the plan's."""
        if self.plan:
            is_on_the_way = self._cursor <= attempt.cursor
            is_on_the_way = is_on_the_way and attempt.positions[self._cursor] == self.plan.position
            self.plan = _followed(self.plan, attempt, self._cursor) if is_on_the_way else None
            if not self.plan and self.kind == "guess":  # it might pass for one about other cards
                self._plans.remove(attempt.id)
        self._cursor = attempt.cursor

    def find_plan(self, attempt: Attempt) -> Task[Verdict]:
        """The verdict, if one is sought. `plan` is then ready for a hint, unless there is none."""
        position, game = attempt.position, attempt.game
        self.plan = self.plan or self._recall(attempt)
        plan, kind = self.plan, self.kind
        if not plan and not (game.has_stock and position.piles[game.stock]):
            verdict, line = yield from self._knowledge.winning_line(position)
            if line:
                plan, kind = Plan(position, steps_of(position, line)), "hint"
            elif verdict != UNKNOWN or game.coach == "exact":
                return verdict
        if not plan:
            line = yield from moves_in_sight(position)
            if not line:
                return UNKNOWN
            plan, kind = next_plan(position, line), "guess"
        plan = plan.onward() if game.coach == "exact" else plan.ready()
        while game.coach == "exact" and plan.must_look_further:
            plan = yield from one_aim_further(plan)
        if plan is not self.plan:
            self.adopt(attempt, plan, kind)
        return UNKNOWN if kind == "guess" else WINNABLE

    def adopt(self, attempt: Attempt, plan: Plan, kind: PlanKind) -> None:
        self.plan, self.kind, self._cursor = plan, kind, attempt.cursor
        aim = plan.aim
        counts = [plan.fixed] + ([plan.left, aim["step"] - 1, aim["column"]] if aim else [0, 0, 0])
        words = [str(attempt.cursor), kind] + list(map(str, counts)) + plan.line
        self._plans.set(attempt.id, " ".join(words))

    def _recall(self, attempt: Attempt) -> Plan | None:
        """Without a kind and its counts, what is stored is a win with nothing fixed."""
        start, _, text = (self._plans.get(attempt.id) or "").partition(" ")
        cursor, line, kind, counts = stored_number(start), text.split(), _KINDS[0], [0, 0, 0, 0]
        if len(line) > 5 and line[0] in _KINDS:
            kind, counts = _KINDS[_KINDS.index(line[0])], list(map(stored_number, line[1:5]))
            line = line[5:]
        if kind == "hindsight" and cursor > attempt.cursor:  # Redo leads back to it
            line = attempt.line[attempt.cursor : cursor] + line
            cursor, counts = attempt.cursor, [len(line), 0, 0, 0]
        fixed, left, made, column = counts
        is_sound = 0 <= left <= fixed <= len(line) and made >= 0 and "v" not in text
        if not (line and is_sound and 0 <= cursor <= attempt.cursor):
            return None
        position = attempt.positions[cursor]
        try:
            if cards_left_after(position, line) and kind != "guess":
                return None
        except CastleError:
            return None
        steps = steps_of(position, line)
        card = steps[left - 1][2] if goes_home(position, steps[left - 1]) and not column else 0
        aim: Milestone = {"index": left - 1, "card": card, "column": column}
        self.kind = kind
        return _followed(Plan(position, steps, fixed, aim, left, made), attempt, cursor)


def _followed(plan: Plan, attempt: Attempt, cursor: int) -> Plan | None:
    for move in attempt.line[cursor : attempt.cursor]:
        rest = plan.after(move)
        if not (rest and rest.steps):
            return None
        plan = rest
    return plan
