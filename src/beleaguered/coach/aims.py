"""Asking the solver for nearer aims than those of the win in hand."""

from __future__ import annotations

from ..engines import AIM
from ..jobs import SHORT_BEAM
from .plans import Plan, nearest_plan
from .questions import Question, Task

_NEAR = 2  # moves: an aim that is no further needs no search
_BUDGET = 100_000
# Taking the nearest aim at any price makes a win some 20 moves longer. So the win may grow by one
# move for each so many of the aim that is replaced.
_MOVES_A_DETOUR = 8


def one_aim_further(plan: Plan) -> Task[Plan]:
    """The plan, which must win, with the steps of one more aim fixed."""
    beyond = plan.beyond()
    if beyond.aim and beyond.left > _NEAR:
        most = len(beyond.steps) + beyond.left // _MOVES_A_DETOUR, beyond.left - 1
        found = yield Question(beyond.position, SHORT_BEAM, _BUDGET, AIM, most)
        if found.moves and (other := nearest_plan(beyond.position, found.moves)).left < beyond.left:
            beyond = other
    return plan.joined_to(beyond)
