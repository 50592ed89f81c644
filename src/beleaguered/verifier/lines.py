"""Checks that a line of moves wins."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from ..errors import excerpt
from .table import BadMoveError, Table, builds_on

_MOVE = re.compile(r"([0-9a-dsw])(?:(h)2?|([0-9a-dsw])(?:v([0-9a-f]))?)")
_MOST_READINGS = 200


def fault_in_line(
    table: Table, moves: Sequence[str], *, implied_runs: bool, implied_home: bool = False
) -> str | None:
    """Why the moves do not win, or None if they do.

    With `implied_runs`, a move between columns may stand for a run, as Freecell Solver writes it.
    Its count can be lost when the target is empty, so every reading is followed until it fails.

    With `implied_home`, the line may also be read with safe cards going home by themselves, from
    the start or from the first move. Each reading is legal play, so a win in any one is a win.
    """
    starts: list[tuple[Table, Callable[[Table], Table]]] = [(table, lambda same: same)]
    if implied_home:
        starts += [(table, _safe_cards_home), (_safe_cards_home(table), _safe_cards_home)]
    faults = [_follow(start, moves, implied_runs, then) for start, then in starts]
    return max(faults)[1] or None


def _follow(
    table: Table, moves: Sequence[str], implied_runs: bool, then: Callable[[Table], Table]
) -> tuple[int, str]:
    """How far the line gets, and what stops it, if anything. `then` comes after each move."""
    readings = [table]
    for number, move in enumerate(moves, 1):
        match = _MOVE.fullmatch(move.lower())
        if not match:
            return number, f'move {number}, "{excerpt(move)}", is not a move'
        source, target = match[1], match[2] or match[3]
        following, fault = {}, ""
        for reading in readings:
            if match[4]:
                counts = [int(match[4], 16)]
            else:
                counts = _counts(reading, source, target) if implied_runs else [1]
            for count in counts:
                try:
                    after = then(reading.moved(source, target, count))
                    following[after.state()] = after
                except BadMoveError as error:
                    fault = fault or str(error)
        if not following:
            return number, f"move {number} ({move}) is illegal: {fault}"
        readings = list(following.values())[:_MOST_READINGS]
    left = min(reading.cards_left() for reading in readings)
    fault = f"the moves leave {left} card{'s' * (left != 1)} off the foundations" if left else ""
    return len(moves) + 1 + table.game.decks * 52 - left, fault


def _safe_cards_home(table: Table) -> Table:
    """Microsoft's rule: aces and twos go home, and any card that nothing left could be put on."""
    for source in table.columns + table.cells:
        for card in table.piles[source][-1:]:
            rank = card % 64 // 4
            needed = any(
                height < rank - 1 and builds_on(table.game, 4 * (rank - 1) + home % 4, card)
                for home, height in enumerate(table.homes)
            )
            if rank - 1 in table.homes[card % 4 :: 4] and (rank <= 2 or not needed):
                return _safe_cards_home(table.moved(source, "h"))
    return table


def _counts(table: Table, source: str, target: str) -> list[int]:
    if source not in table.columns or target not in table.columns:
        return [1]
    cards, onto = table.piles[source], table.piles[target]
    counts = range(1, min(len(cards), 13) + 1)
    return [n for n in counts if not onto or builds_on(table.game, cards[-n], onto[-1])][:13] or [1]
