"""Checks that a line of moves wins."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..errors import excerpt
from .table import BadMoveError, Table, builds_on

_MOVE = re.compile(r"([0-9a-dsw])(?:(h)2?|([0-9a-dsw])(?:v([0-9a-f]))?)")
_MOST_READINGS = 200


def fault_in_line(table: Table, moves: Sequence[str], *, implied_runs: bool) -> str | None:
    """Why the moves do not win, or None if they do.

    With `implied_runs`, a move between columns may stand for a run, as Freecell Solver writes it.
    Its count can be lost when the target is empty, so every reading is followed until it fails.
    """
    readings = [table]
    for number, move in enumerate(moves, 1):
        match = _MOVE.fullmatch(move.lower())
        if not match:
            return f'move {number}, "{excerpt(move)}", is not a move'
        source, target = match[1], match[2] or match[3]
        following, fault = {}, ""
        for reading in readings:
            if match[4]:
                counts = [int(match[4], 16)]
            else:
                counts = _counts(reading, source, target) if implied_runs else [1]
            for count in counts:
                try:
                    after = reading.moved(source, target, count)
                    following[after.state()] = after
                except BadMoveError as error:
                    fault = fault or str(error)
        if not following:
            return f"move {number} ({move}) is illegal: {fault}"
        readings = list(following.values())[:_MOST_READINGS]
    left = min(reading.cards_left() for reading in readings)
    return f"the moves leave {left} card{'s' * (left != 1)} off the foundations" if left else None


def _counts(table: Table, source: str, target: str) -> list[int]:
    if source not in table.columns or target not in table.columns:
        return [1]
    cards, onto = table.piles[source], table.piles[target]
    counts = range(1, min(len(cards), 13) + 1)
    return [n for n in counts if not onto or builds_on(table.game, cards[-n], onto[-1])][:13] or [1]
