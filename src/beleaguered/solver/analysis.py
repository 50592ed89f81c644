"""Every move's worth, as an endgame table gives it for chess."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..engines import SHORTEST, require_engine
from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE, Verdict
from ..rules import Position
from .solving import DEFAULT_MAX_MEGABYTES, DEFAULT_MAX_POSITIONS, checked_position, solve_many


class Option(NamedTuple):
    move: str
    verdict: Verdict
    to_win: int | None
    """The moves of the best win found that begins with this one, this one included."""
    shortest: bool
    """Whether no win that begins with this move is shorter."""
    limit: str | None
    """What ran out, if anything did: `"positions"` or `"memory"`."""


class Analysis(NamedTuple):
    verdict: Verdict
    options: list[Option]
    """Each legal move of a single card, in the order of `legal_moves`."""


def analyse(
    position: Position,
    *,
    max_positions: int = DEFAULT_MAX_POSITIONS,
    max_megabytes: int = DEFAULT_MAX_MEGABYTES,
    on_progress: Callable[[int], object] | None = None,
) -> Analysis:
    """Decides each move, and finds the shortest win after it. The limits hold for each move."""
    require_engine(checked_position(position).game, SHORTEST)
    reached = {
        move: _in_fixed_order(position.after(source, target, 1))
        for source, target, count, move in position.options()
        if count == 1
    }
    distinct = list(dict.fromkeys(reached.values()))
    solutions = solve_many(
        distinct,
        shortest=True,
        max_positions=max_positions,
        max_megabytes=max_megabytes,
        on_progress=on_progress,
    )
    options = []
    for move, after in reached.items():
        solution = solutions[distinct.index(after)]
        to_win = 1 + len(solution.moves) if solution.verdict == WINNABLE else None
        options.append(Option(move, solution.verdict, to_win, solution.shortest, solution.limit))
    verdicts = {option.verdict for option in options}
    if position.is_won or WINNABLE in verdicts:
        return Analysis(WINNABLE, options)
    return Analysis(UNKNOWN if UNKNOWN in verdicts else UNWINNABLE, options)


analyze = analyse


def _in_fixed_order(position: Position) -> Position:
    """So that moves which differ only in the empty column or cell that they use share a search."""
    piles = *sorted(position.columns), *sorted(position.cells), *position.foundations
    return Position(position.game, piles)
