"""Sorts spots into piles by where they lie. `unit` is a card's width."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from ..errors import BoardError
from .spots import Spot, unseen

COLUMNS = 8

Pile: TypeAlias = list[Spot]  # the buried card first; an empty place is a pile of one spot too


class Piles:
    """The eight `columns`, and the places `outside` them, which are cells and foundations."""

    def __init__(self, spots: list[Spot], unit: int) -> None:
        spots = [spot for spot in spots if spot.is_card > 0.3 or _is_empty_place(spot, unit)]
        narrow = [spot for spot in spots if spot.width < 0.85 * unit]
        short = [spot for spot in spots if spot.height < 0.9 * unit]
        self.in_rows = len(narrow) > len(short)
        if not narrow and not short:  # no card covers another
            self.in_rows = len(_lanes(spots, lambda spot: spot.x, unit)) <= 4
        columns = _rows(spots, unit) if self.in_rows else _columns(spots, unit)
        placed = [spot for column in columns for spot in column]
        self.outside = [spot for spot in spots if spot not in placed and spot not in narrow + short]
        self.columns = [_with_gaps_filled(column, unit, self.in_rows) for column in columns]


def no_table() -> BoardError:
    message = "no table of Beleaguered Castle, Streets and Alleys or FreeCell was found"
    return BoardError(message, "no-table")


def _is_empty_place(spot: Spot, unit: int) -> bool:
    return spot.is_there > 0.6 and min(spot.width, spot.height) > 0.9 * unit


def _lanes(spots: list[Spot], side: Callable[[Spot], float], unit: int) -> list[list[Spot]]:
    """Groups of spots that are in line with each other."""
    lanes: list[list[Spot]] = []
    for spot in sorted(spots, key=side):
        if not lanes or side(spot) - side(lanes[-1][-1]) > 0.35 * unit:
            lanes.append([])
        lanes[-1].append(spot)
    return lanes


def _columns(spots: list[Spot], unit: int) -> list[Pile]:
    """Columns run down from one line. Cells and foundations are above, below or beside them."""
    piles: list[Pile] = []
    for lane in _lanes(spots, lambda spot: spot.x, unit):
        last = None
        for spot in sorted(lane, key=lambda spot: spot.top):
            if not last or last.height > 0.9 * unit or spot.top - last.top > 1.5 * unit:
                piles.append([])
            piles[-1].append(spot)
            last = spot
    lines = _lanes([pile[0] for pile in piles], lambda spot: spot.top, unit)
    lined_up = [[pile for pile in piles if pile[0] in line] for line in lines]
    columns = max(reversed(lined_up), key=lambda line: sum(map(len, line)))
    # One that has lost its first card starts lower down.
    columns += [pile for pile in piles if len(pile) > 1 and pile not in columns]
    others = [pile[0] for pile in piles if pile not in columns]

    def has_neighbours(spot: Spot) -> bool:
        return len([other for other in others if abs(other.x - spot.x) < unit / 2]) > 1

    columns = [pile for pile in columns if len(pile) > 1 or not has_neighbours(pile[0])]
    return _evenly_spaced(sorted(columns, key=lambda pile: pile[0].x), spots, unit)


def _evenly_spaced(piles: list[Pile], spots: list[Spot], unit: int) -> list[Pile]:
    """Adds the empty columns that the picture does not mark."""
    xs = [pile[0].x for pile in piles]
    steps = [right - left for left, right in zip(xs, xs[1:])]
    pitch = min([step for step in steps if step > 0.9 * unit] or [1.1 * unit])
    columns = piles[:1]
    for pile, step in zip(piles[1:], steps):
        columns += [[] for _ in range(round(step / pitch) - 1)] + [pile]
    while len(columns) > COLUMNS:
        ends = [i for i in (0, -1) if len(columns[i]) < 2]
        if not ends:
            raise no_table()
        columns.pop(ends[0] if len(ends) < 2 or steps[0] > steps[-1] else -1)
    margin = round((xs[0] - min([spot.x for spot in spots])) / pitch) if xs else 0
    columns = [[] for _ in range(min(margin, COLUMNS - len(columns)))] + columns
    return columns + [[] for _ in range(COLUMNS - len(columns))]


def _piles_in_row(row: list[Spot], unit: int) -> list[Pile]:
    """Each has one whole card. Between two of those, the widest gap parts the piles."""
    row = sorted(row, key=lambda spot: spot.x)
    wholes = [i for i, spot in enumerate(row) if spot.width > 0.85 * unit]
    gaps = [0] + [right.left - left.left - left.width for left, right in zip(row, row[1:])]
    cuts = [max(range(a + 1, b + 1), key=lambda i: gaps[i]) for a, b in zip(wholes, wholes[1:])]
    cuts = sorted(set(cuts + [i for i, gap in enumerate(gaps) if gap > 0.9 * unit]))
    piles = [row[start:end] for start, end in zip([0] + cuts, cuts + [len(row)])]
    return [pile if pile[0].width <= pile[-1].width else pile[::-1] for pile in piles]


def _rows(spots: list[Spot], unit: int) -> list[Pile]:
    """Four rows on each side of the foundations, numbered left, right and then down."""
    lanes = _lanes(spots, lambda spot: spot.top, unit)
    rows = [_piles_in_row(lane, unit) for lane in lanes]
    piles = [pile for row in rows for pile in row]

    def sides(row: list[Pile], middle: float) -> list[list[Pile]]:
        reach = [0.5 * unit * (len(pile) < 2) for pile in row]
        left = [pile for pile, r in zip(row, reach) if min(pile[0].x, pile[-1].x) < middle - r]
        right = [pile for pile, r in zip(row, reach) if max(pile[0].x, pile[-1].x) > middle + r]
        return [left, right]

    def fit(middle: float) -> tuple[int, int]:
        counts = [len(side) for row in rows for side in sides(row, middle)]
        return -sum([max(0, count - 1) for count in counts]), -sum(counts)

    gaps = [(a[-1].x + b[0].x) / 2 for row in rows for a, b in zip(row, row[1:])]
    middle = max([pile[0].x for pile in piles] + gaps, key=fit)
    columns = [max(side + [[]], key=len) for row in rows for side in sides(row, middle)]
    while len(columns) > COLUMNS:  # a line of cells or foundations
        end = 0 if sum(map(len, columns[:2])) < sum(map(len, columns[-2:])) else len(columns) - 2
        del columns[end : end + 2]
    return columns + [[] for _ in range(COLUMNS - len(columns))]


def _with_gaps_filled(pile: Pile, unit: int, in_rows: bool) -> Pile:
    """Where a card would fit between two, or the last is not whole, one may have been missed."""
    if not pile:
        return []
    filled = pile[:1]
    for one, other in zip(pile, pile[1:]):
        first, second = (other, one) if in_rows and other.x < one.x else (one, other)
        right, bottom = first.left + first.width, first.top + first.height
        gap = second.left - right if in_rows else second.top - bottom
        if gap > 0.1 * unit:
            across, down = (right, one.top, gap, one.height), (one.left, bottom, unit, gap)
            filled.append(unseen(across if in_rows else down))
        filled.append(other)
    last = pile[-1]
    if min(last.width, last.height) < 0.85 * unit:
        left, top = last.left + last.width * in_rows, last.top + last.height * (not in_rows)
        filled.append(unseen((left, top, unit, unit)))
    return filled
