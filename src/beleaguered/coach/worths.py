"""Every move at once: whether it keeps the win, and what it costs against the best."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from ..jobs import UNWINNABLE, WINNABLE, Verdict
from ..play.moves import MoveFacts, describe, shape_of, single_moves_in
from ..rules import Position
from .contrast import contrast
from .faults import Fault, fault_of
from .knowledge import Knowledge
from .plans import Plan
from .questions import THINKING, Task


class Worth(TypedDict):
    """`cost` is how much longer than the shortest win the best one with this move is. Unless it is
    `exact`, it only compares the best wins found."""

    move: MoveFacts
    verdict: Verdict | Literal["thinking"]
    cost: int | None
    exact: bool


class Worths(TypedDict):
    """`awaiting` is what has yet to come, and `asked` a losing move that the player has tapped."""

    moves: list[Worth]
    awaiting: Literal["verdicts", "costs"] | None
    asked: NotRequired[Fault]


def distinct_moves(position: Position) -> list[str]:
    """One empty column or cell stands for them all, and a mere change of places is no move."""
    moves, shapes = [], {shape_of(position)}
    for source, target, count, move in position.options():
        shape = shape_of(position.after(source, target, count))
        if shape not in shapes:
            shapes.add(shape)
            moves.append(move)
    return moves


def unweighed(position: Position) -> Worths:
    moves: list[Worth] = [
        {"move": describe(position, move), "verdict": THINKING, "cost": None, "exact": False}
        for move in distinct_moves(position)
    ]
    return {"moves": moves, "awaiting": "verdicts"}


def weigh(worths: Worths, position: Position, knowledge: Knowledge) -> Task[None]:
    """Fills in the verdicts, and then the costs."""
    is_lost = (yield from knowledge.verdict(position)) == UNWINNABLE
    for worth in worths["moves"]:
        after = position.play(worth["move"]["move"])
        worth["verdict"] = UNWINNABLE if is_lost else (yield from knowledge.verdict(after))
    winning = [worth for worth in worths["moves"] if worth["verdict"] == WINNABLE]
    worths["awaiting"] = "costs"
    here = (yield from knowledge.distance(position)) if winning else None
    lengths: list[tuple[Worth, int, int]] = []
    for worth in winning:
        move = worth["move"]["move"]
        there = yield from knowledge.distance(position.play(move))
        if here and there:
            moves = single_moves_in(position, move)
            lengths.append((worth, max(here[0], moves + there[0]), moves + there[1]))
            best = min([here[1]] + [most for _, _, most in lengths])
            for each, least, most in lengths:
                each["cost"], each["exact"] = most - best, best == here[0] and most == least
    worths["awaiting"] = None


def explain_loss(worths: Worths, position: Position, move: str, knowledge: Knowledge) -> Task[None]:
    """Says at once what the move makes impossible, and then what a win does instead."""
    if any(w["move"]["move"] == move and w["verdict"] == UNWINNABLE for w in worths["moves"]):
        worths["asked"] = fault_of(position, [], move, knowledge.loss(position.play(move)))
        worths["asked"], _ = yield from contrast(position, move, knowledge)


def places_that_lose(plan: Plan, knowledge: Knowledge) -> Task[list[Fault]]:
    """The other moves of the card that the plan moves next."""
    position, chosen, faults = plan.position, plan.next_move, []
    shapes = {shape_of(position), shape_of(position.play(chosen))}
    for source, target, count, move in position.options():
        if source != plan.steps[0][0] or count > 1:
            continue
        after = position.after(source, target, count)
        if (shape := shape_of(after)) not in shapes:
            shapes.add(shape)
            if (yield from knowledge.verdict(after)) == UNWINNABLE:
                loss = knowledge.loss(after)
                faults.append(fault_of(position, plan.steps[: plan.fixed], move, loss))
    return faults
