"""Every move's worth, as an endgame table gives it for chess."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..engines import SHORTEST, engine_for
from ..inputs.arguments import check_callback
from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE, Solution, Verdict
from ..rules import Position
from .solving import DEFAULT_MAX_MEGABYTES, checked_position, solve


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
    max_positions: int | None = None,
    max_megabytes: int = DEFAULT_MAX_MEGABYTES,
    on_progress: Callable[[int], object] | None = None,
    on_move: Callable[[int, int], object] | None = None,
) -> Analysis:
    """Decides each move, and finds the shortest win after it. The limits hold for each move.

    `on_move` is called with the number of moves that are done, and the number of all.
    """
    check_callback("on_move", on_move)
    engine_for(checked_position(position).game, SHORTEST)
    reached = {
        move: _in_fixed_order(position.after(source, target, 1))
        for source, target, count, move in position.options()
        if count == 1
    }
    solutions: dict[Position, Solution] = {}
    options: list[Option] = []
    for move, after in reached.items():
        if on_move:
            on_move(len(options), len(reached))
        if after not in solutions:
            solutions[after] = solve(
                after,
                shortest=True,
                max_positions=max_positions,
                max_megabytes=max_megabytes,
                on_progress=on_progress,
            )
        solution = solutions[after]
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
