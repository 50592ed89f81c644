"""The moves of a won game that made it longer than it had to be."""

from __future__ import annotations

from typing import TypedDict

from ..play.moves import single_moves_in
from ..rules import Position
from .knowledge import Knowledge
from .questions import Task

# So that a very long or hard game does not keep a phone busy for minutes.
_MOST_QUESTIONS = 300
_MOST_UNPROVED = 4


class Wasted(TypedDict):
    """The move from position `at` made the shortest win `cost` longer, or more unless `exact`."""

    at: int
    cost: int
    exact: bool


class Waste(TypedDict):
    """`length` counts the game's moves as single ones. `unsure` are stretches, each as its first
    position and its last, that may hold more waste than is named."""

    length: int
    moves: list[Wasted]
    unsure: list[tuple[int, int]]
    done: bool


def find_waste(
    waste: Waste, positions: list[Position], line: list[str], knowledge: Knowledge
) -> Task[None]:
    """A stretch wastes what it takes beyond how much nearer it brings the win. No move gains, so
    one that wastes nothing has no wasted move. Any other is halved, the cheap late half first."""
    spent = [0]
    for position, move in zip(positions, line):
        spent.append(spent[-1] + single_moves_in(position, move))
    waste["length"] = spent[-1]
    bounds = {len(line): (0, 0)}

    def measure(at: int) -> Task[bool]:
        least, most = (yield from knowledge.distance(positions[at])) or (0, spent[-1])
        bounds[at] = least, min(most, spent[-1] - spent[at])
        return bounds[at][0] == bounds[at][1]

    unproved = int(not (yield from measure(0)))
    stretches = [(0, len(line))]
    while stretches:
        first, last = stretches.pop()
        taken = spent[last] - spent[first]
        least = taken + bounds[last][0] - bounds[first][1]
        most = taken + bounds[last][1] - bounds[first][0]
        if not most:
            continue
        if last == first + 1 and least > 0:
            waste["moves"].insert(0, {"at": first, "cost": least, "exact": least == most})
        elif last == first + 1 or unproved > _MOST_UNPROVED or len(bounds) > _MOST_QUESTIONS:
            waste["unsure"].append((first, last))
        else:
            middle = (first + last) // 2
            unproved += not (yield from measure(middle))
            stretches += [(first, middle), (middle, last)]
    waste["done"] = True
