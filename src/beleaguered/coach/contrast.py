"""The move that lost a game, set against one that wins."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..cards import IDS
from ..jobs import WINNABLE
from ..play.moves import shape_of
from ..rules import Position
from .knowledge import Knowledge, Loss
from .plans import Milestone, Outline, Plan
from .questions import Task
from .reasons import Hint

_WORTH_OF_LIKENESS = 2  # in moves to the aim


class Spared(TypedDict):
    """The `place` that the losing move took, which the win has a use for: it `takes` another card,
    or else it is a card that has to move. A card that went home too soon is `itself` that place."""

    place: Literal["card", "column", "cell", "itself"]
    takes: str | None


class Contrast(TypedDict):
    """The `better` move begins a win that reaches its aim. Where the coach knows what the losing
    move made impossible, that is the aim."""

    better: Hint
    spared: Spared | None


def better_plan(position: Position, mistake: str, knowledge: Knowledge) -> Task[Plan | None]:
    """A move much like the mistake teaches the most, unless another reaches the aim much sooner."""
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
        if line and plan.next_move == move and not _is_idle(plan):  # or the aim can do without it
            plans.append(plan)
    _, line = yield from knowledge.winning_line(position)
    if line:
        usual = _plan_against(loss, position, line)
        plans = [plan for plan in plans if plan.left <= usual.left + _WORTH_OF_LIKENESS] or [usual]
    return min(plans, key=lambda plan: plan.left) if plans else None


def _plan_against(loss: Loss | None, position: Position, line: list[str]) -> Plan:
    def is_lost(milestone: Milestone) -> bool:
        if loss and milestone["column"]:
            return loss["noEmptyColumn"] and all(position.columns)
        return bool(loss and loss["buried"] == IDS[milestone["card"]])

    outline = Outline(position, line)
    aims = list(filter(is_lost, outline.milestones))
    return outline.plan(min(aims, key=outline.moves_to)) if aims else outline.nearest_plan()


def _is_idle(plan: Plan) -> bool:
    """Whether the card of its first move only moves on, before that has served for anything."""
    source, target, card = plan.steps[0]
    later = [step for step in plan.steps[1:] if source in step[:2] or target in step[:2]]
    return bool(later) and later[0][2] == card


def spared_by(plan: Plan, mistake: str) -> Spared | None:
    position, game = plan.position, plan.position.game
    source, target, _ = position.resolve(mistake)
    went_home = target >= game.first_foundation
    place = source if went_home else target
    uses = [step for step in plan.steps[: plan.left] if place in step[:2]]
    if not uses or uses[0] == plan.steps[0]:  # the better move then says it all
        return None
    _, end, card = uses[0]
    takes = IDS[card] if end == place else None
    if went_home:
        return {"place": "itself", "takes": takes} if takes else None
    if position.piles[place]:
        return {"place": "card", "takes": takes}
    return {"place": "cell" if place >= game.columns else "column", "takes": takes}


def contrast(plan: Plan, mistake: str) -> Contrast:
    return {"better": plan.hint(), "spared": spared_by(plan, mistake)}
