"""A line as a plan: the next thing that it achieves, and the moves that lead there."""

from __future__ import annotations

from ..cards import IDS, suit
from ..notation import move_text
from ..rules import Position
from .outline import Outline
from .reasons import Aim, Hint, explain, is_unfinished
from .steps import Milestone, Step, first_aim, goes_home, move_of, positions_after, steps_of


class Plan:
    """The first `left` of its `steps` reach the aim, and `made` more have been made already.

    The first `fixed` keep their order, so a hint may speak of them. The rest may yet give way to
    a line with nearer aims."""

    def __init__(
        self,
        position: Position,
        steps: list[Step],
        fixed: int = 0,
        aim: Milestone | None = None,
        left: int = 0,
        made: int = 0,
    ) -> None:
        self.position = position
        self.steps = steps
        self.fixed = fixed
        self._aim = aim
        self.left = left
        self._made = made

    @property
    def line(self) -> list[str]:
        """Only for a plan that moves one card at a time."""
        game = self.position.game
        return [move_text(game, source, target) for source, target, _ in self.steps]

    @property
    def next_move(self) -> str:
        return move_of(self.position, self.steps[0])

    @property
    def aim(self) -> Aim | None:
        """None where cards simply go home."""
        if not (self._aim and self.left):
            return None
        column = self._aim["column"]
        return {
            "card": IDS.get(self._aim["card"]),
            "column": column,
            "bottom": IDS[self.steps[self.left - 1][2]] if column else None,
            "step": self._made + 1,
            "steps": self._made + self.left,
        }

    @property
    def homeward(self) -> list[Step]:
        """The moves home with which it begins."""
        count = 0
        while count < len(self.steps) and goes_home(self.position, self.steps[count]):
            count += 1
        return self.steps[:count]

    def hint(self) -> Hint:
        hint = explain(self.position, self.steps, self.left, self.fixed, self.aim)
        hint["homeward"] = [IDS[card] for _, _, card in self.homeward]
        return hint

    @property
    def must_look_further(self) -> bool:
        """Whether the hint has to speak of moves that are not yet fixed."""
        return self.fixed < len(self.steps) and (not self.left or is_unfinished(self.hint()))

    def beyond(self) -> Plan:
        """The plan for the nearest aim, once the fixed steps are made."""
        there = positions_after(self.position, self.steps[: self.fixed])[-1]
        return _nearest(there, self.steps[self.fixed :])

    def joined_to(self, beyond: Plan) -> Plan:
        steps, fixed = self.steps[: self.fixed] + beyond.steps, self.fixed + beyond.fixed
        return Plan(self.position, steps, fixed, self._aim, self.left, self._made).onward()

    def onward(self) -> Plan:
        """Itself, or once its aim is reached, the plan for the next that its fixed steps reach."""
        position, steps = self.position, self.steps
        if self.left or not self.fixed:
            return self
        if simple := len(self.homeward) or int(steps[0][0] == position.game.stock):
            return Plan(position, steps, max(simple, self.fixed), left=simple)
        aim = first_aim(position, steps[: self.fixed])
        if not (aim["card"] or aim["column"]) and self.fixed < len(steps):
            return self
        return Plan(position, steps, self.fixed, aim, aim["index"] + 1)

    def ready(self) -> Plan:
        """`onward`, with as many steps fixed as its hint needs."""
        plan = self.onward()
        while plan.must_look_further:
            plan = plan.joined_to(plan.beyond())
        return plan

    def after(self, move: str) -> Plan | None:
        """The rest of it, if the move is one of its own that need not wait. Any empty column or
        cell will do for another."""
        position, kinds = self.position, self.position.game.pile_kinds
        source, target, count = position.resolve(move)
        own = [i for i, step in enumerate(self.steps) if source in step[:2]]
        if not own or (kinds[source] == "stock" and own[0]):
            return None
        i, reached = own[0], position.after(source, target, count)
        used = [pile for step in self.steps[:i] for pile in step[:2]]
        if kinds[target] == "foundation":
            target = position.game.first_foundation + suit(position.piles[source][-1])
        start, end, card = self.steps[i]
        are_alike = kinds[end] == kinds[target] and not position.piles[end] + position.piles[target]
        is_its_own = start == source and card == position.piles[source][-count]
        if not is_its_own or end in used or not (end == target or are_alike):
            return None
        steps = self.steps[:i] + self.steps[i + 1 :]
        if end != target:
            swap = {end: target, target: end}
            steps = [(swap.get(a, a), swap.get(b, b), card) for a, b, card in steps]
        counts = i < self.left
        left = 0 if self._aim and i == self.left - 1 else self.left - counts
        return Plan(
            reached, steps, self.fixed - (i < self.fixed), self._aim, left, self._made + counts
        )


def _nearest(position: Position, steps: list[Step]) -> Plan:
    ordered, fixed = Outline(position, steps).nearest_first()
    return Plan(position, ordered, fixed).onward()


def nearest_plan(position: Position, line: list[str]) -> Plan:
    """With no more fixed than its first aim. `line` has only moves of single cards."""
    return _nearest(position, steps_of(position, line))


def next_plan(position: Position, line: list[str]) -> Plan:
    return nearest_plan(position, line).ready()
