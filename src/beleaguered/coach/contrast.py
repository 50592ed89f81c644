"""A losing move, set against one that wins."""

from __future__ import annotations

from ..cards import IDS
from ..jobs import WINNABLE
from ..play.moves import shape_of
from ..rules import Position
from .faults import Fault, fault_of
from .knowledge import Knowledge, Loss
from .outline import Outline
from .plans import Plan, nearest_plan
from .questions import Task
from .steps import Milestone, steps_of

_WORTH_OF_LIKENESS = 2  # in moves to the aim


def contrast(
    position: Position, mistake: str, knowledge: Knowledge
) -> Task[tuple[Fault, Plan | None]]:
    """What is wrong with the move, and a win in its place. Where the coach knows what the move
    made impossible, that is the win's aim.

    A move much like the mistake teaches the most, unless another reaches the aim much sooner."""
    lost = position.play(mistake)
    yield from knowledge.verdict(lost)
    loss = knowledge.loss(lost)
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
    better = min(plans, key=lambda plan: plan.left) if plans else None
    return fault_of(position, better.steps if better else [], mistake, loss), better


def _plan_against(loss: Loss | None, position: Position, line: list[str]) -> Plan:
    def is_lost(milestone: Milestone) -> bool:
        if loss and milestone["column"]:
            return loss["noEmptyColumn"] and all(position.columns)
        return bool(loss and loss["buried"] == IDS[milestone["card"]])

    outline = Outline(position, steps_of(position, line))
    aims = list(filter(is_lost, outline.milestones))
    if not aims:
        return nearest_plan(position, line)
    aim = min(aims, key=lambda each: outline.moves_to(each["index"]))
    steps, fixed = outline.leading_to(aim["index"])
    return Plan(position, steps, fixed, aim, outline.moves_to(aim["index"]))


def _is_idle(plan: Plan) -> bool:
    """Whether the card of its first move only moves on, before that has served for anything."""
    source, target, card = plan.steps[0]
    later = [step for step in plan.steps[1:] if source in step[:2] or target in step[:2]]
    return bool(later) and later[0][2] == card
