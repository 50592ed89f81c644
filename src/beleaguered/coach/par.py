"""Par: the shortest win from an attempt's start."""

from __future__ import annotations

from typing import TypedDict

from ..play.attempt import Attempt
from .knowledge import Knowledge


class Par(TypedDict):
    """Unless it is `proved`, the shortest win has at most this many `moves`."""

    moves: int
    proved: bool


def par_of(won: Attempt, knowledge: Knowledge) -> Par | None:
    """None until the solver has answered. The player's own win may be the best that is known."""
    distance = knowledge.known_distance(won.origin.position)
    if distance is None:
        return None
    moves = min(distance[1], won.single_moves - (won.moves - won.cursor))
    return {"moves": moves, "proved": moves == distance[0]}
