"""Two kinds of puzzle: to put every column in `order` in so many moves, and to `keep` the win."""

from __future__ import annotations

from typing import Literal, get_args

from ..coach.plans import Plan, next_plan
from ..coach.questions import Question, Task
from ..coach.reasons import Hint
from ..coach.steps import steps_of
from ..coach.worths import distinct_moves
from ..engines import ORDER
from ..jobs import UNWINNABLE, WINNABLE, Solution
from ..rules import Position
from .exercise import Exercise, Slip

PuzzleKind = Literal["order", "keep"]
PUZZLE_KINDS: tuple[PuzzleKind, ...] = get_args(PuzzleKind)
LEVELS = {"order": 13, "keep": 6}
LEAST_CHOICES = 4

_ORDER_BUDGET = 100_000


def moves_at(level: int) -> int:
    """In a puzzle of order."""
    return level + 2


class Puzzle(Exercise):
    """`number` is the moves allowed for order, or else the moves that keep the win. It is 0 until
    the solver has said, unless the puzzle is from the bank."""

    kind: PuzzleKind
    number = 0

    def study(self) -> Task[None]:
        """Finds `number`, which stays 0 if the position makes no puzzle."""
        raise NotImplementedError


class OrderPuzzle(Puzzle):
    kind = "order"

    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._ways: dict[bytes, Solution] = {}

    def _way(self, position: Position) -> Task[Solution]:
        key = position.key()
        if key not in self._ways:
            self._ways[key] = yield Question(position, budget=_ORDER_BUDGET, goal=ORDER)
        return self._ways[key]

    def study(self) -> Task[None]:
        self.number = len((yield from self._way(self.positions[0])).moves)

    def is_over_after(self, moves: int) -> bool:
        return moves >= self.number

    def fault_of(self, index: int) -> Task[Slip | None]:
        """Where the search runs out with the question open, the move stands."""
        way, left = (yield from self._way(self.positions[index + 1])), self.number - index - 1
        if way.verdict == UNWINNABLE:
            return (yield from self.lost_by(index))
        if (way.at_least or 0) <= left:
            return None
        slip = self.slip_at(index, "too-slow")
        slip["moves"], slip["exact"], slip["left"] = way.at_least or 0, not way.limit, left
        plan = yield from self._plan(self.positions[index])
        return self.explained(slip, index, plan)

    def _plan(self, position: Position) -> Task[Plan | None]:
        line = (yield from self._way(position)).moves
        return Plan(position, steps_of(position, line), len(line), left=len(line)) if line else None

    def next_hint(self) -> Task[Hint | None]:
        plan = yield from self._plan(self.position)
        return plan.hint() if plan else None


class KeepPuzzle(Puzzle):
    kind = "keep"

    def study(self) -> Task[None]:
        """A move whose verdict is unknown may win, so it is counted."""
        start, count = self.positions[0], 0
        if (yield from self.knowledge.verdict(start)) == WINNABLE:
            for move in distinct_moves(start):
                count += (yield from self.knowledge.verdict(start.play(move))) != UNWINNABLE
        self.number = count

    def is_over_after(self, moves: int) -> bool:
        return moves > 0

    def fault_of(self, index: int) -> Task[Slip | None]:
        return self.lost_by(index)

    def next_hint(self) -> Task[Hint | None]:
        _, line = yield from self.knowledge.winning_line(self.position)
        return next_plan(self.position, line).hint() if line else None

    def point_of_answer(self) -> Task[Hint | None]:
        """What the player's move leads to, unless the nearest aim can do without it."""
        _, line = yield from self.knowledge.winning_line(self.position)
        if not line or "v" in self.line[0]:
            return None
        plan = next_plan(self.positions[0], self.line + line)
        return plan.hint() if plan.next_move == self.line[0] else None


def puzzle_from(kind: str, start: Position) -> Puzzle:
    return OrderPuzzle(start) if kind == "order" else KeepPuzzle(start)
