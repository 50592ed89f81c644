"""The move that lost a game, set against one that wins."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

from ..cards import IDS
from ..jobs import WINNABLE
from ..play.moves import shape_of
from ..rules import Position
from .knowledge import Knowledge, Loss
from .plans import Milestone, Outline, Plan, next_plan
from .reasons import Hint

if TYPE_CHECKING:
    from .questions import Task


class Spared(TypedDict):
    """The `place` that the losing move took, which the win has a use for: it `takes` another card,
    or else it is a card that has to move."""

    place: Literal["card", "column", "cell"]
    takes: str | None


class Contrast(TypedDict):
    """The `better` move begins a win that reaches its aim. Where the coach knows what the losing
    move made impossible, that is the aim."""

    better: Hint
    spared: Spared | None


def better_plan(position: Position, mistake: str, knowledge: Knowledge) -> Task[Plan | None]:
    """A move much like the mistake teaches the most, so those are tried first."""
    loss = knowledge.loss(position.play(mistake))
    source, target, _ = position.resolve(mistake)
    plans, tried = [], set()
    for start, end, count, move in position.options():
        if count > 1 or move == mistake or not (start == source or end == target):
            continue
        after = position.after(start, end, 1)
        if shape_of(after) in tried or (yield from knowledge.verdict(after)) != WINNABLE:
            continue
        tried.add(shape_of(after))
        _, line = yield from knowledge.winning_line(after)
        plan = _plan_against(loss, position, [move] + line)
        if line and plan.steps[0][0] == start:  # or else the aim can do without the move
            plans.append(plan)
    if plans:
        return min(plans, key=lambda plan: plan.left)
    _, line = yield from knowledge.winning_line(position)
    return _plan_against(loss, position, line) if line else None


def _plan_against(loss: Loss | None, position: Position, line: list[str]) -> Plan:
    def is_lost(milestone: Milestone) -> bool:
        if loss and milestone["column"]:
            return loss["noEmptyColumn"] and all(position.columns)
        return bool(loss and loss["buried"] == IDS[milestone["card"]])

    outline = Outline(position, line)
    aims = list(filter(is_lost, outline.milestones))
    return outline.plan(min(aims, key=outline.moves_to)) if aims else next_plan(position, line)


def contrast(plan: Plan, mistake: str) -> Contrast:
    position, game = plan.position, plan.position.game
    _, target, _ = position.resolve(mistake)
    uses = [step for step in plan.steps[: plan.left] if target in step[:2]]
    spared: Spared | None = None
    if uses and uses[0] != plan.steps[0] and target < game.first_foundation:
        _, end, card = uses[0]
        is_card, is_cell = position.piles[target], target >= game.columns
        spared = {
            "place": "card" if is_card else "cell" if is_cell else "column",
            "takes": IDS[card] if end == target else None,
        }
    return {"better": plan.hint(), "spared": spared}
