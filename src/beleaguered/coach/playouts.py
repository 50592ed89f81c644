"""Lines to step through in a review."""

from __future__ import annotations

from ..rules import Position
from .plans import Plan
from .reasons import Hint
from .sensible_moves import sensible_move


class Playout:
    """`positions` are those before and after each move of the `line`. A win has a plan at each."""

    def __init__(self, line: list[str], positions: list[Position]) -> None:
        self.line = line
        self.positions = positions
        self.heights = [position.cards_home for position in positions]
        self.plans: list[Plan] = []

    @property
    def wins(self) -> bool:
        return self.positions[-1].is_won

    def hint_at(self, index: int) -> Hint | None:
        return self.plans[index].hint() if index < len(self.plans) else None


def win_by(plan: Plan) -> Playout:
    """The win as hints would give it, one aim after another."""
    line, positions, plans = [], [plan.position], []
    while plan.steps:
        plans.append(plan.ready())
        line.append(plans[-1].next_move)
        rest = plans[-1].after(line[-1])
        assert rest
        plan = rest
        positions.append(plan.position)
    playout = Playout(line, positions)
    playout.plans = plans
    return playout


def dead_end(position: Position, mistake: str) -> Playout:
    """A losing move, and then sensible ones for as long as there are any."""
    line, positions = [mistake], [position, position.play(mistake)]
    while move := sensible_move(positions[-1]):
        line.append(move)
        positions.append(positions[-1].play(move))
    return Playout(line, positions)
