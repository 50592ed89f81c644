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
        wide = [spot for spot in spots if 0.75 * unit < spot.width < 1.2 * unit]
        tall = [spot for spot in spots if spot.height > 0.95 * unit and spot.width < 1.2 * unit]
        whole = [spot for spot in tall if _is_whole(spot, unit)]
        leaning = sum([spot.is_card**4 for spot in tall]) - sum([spot.is_card**4 for spot in wide])
        if abs(leaning) < 0.5:  # no card covers another
            leaning = 4.5 - len(_lanes(whole, lambda spot: spot.x, unit))
        self.in_rows = leaning > 0
        places = [spot for spot in whole if spot.is_there > 0.75]
        spots = [s for s in (tall if self.in_rows else wide) if s.is_card > 0.3 or s in places]
        if not spots:
            raise no_table()
        self.columns = _rows(spots, unit) if self.in_rows else _columns(spots, unit)
        placed = [spot for column in self.columns for spot in column]
        self.outside = [spot for spot in spots if spot in whole and spot not in placed]
        self.spots = self.outside + placed


def no_table() -> BoardError:
    message = "no table of Beleaguered Castle, Streets and Alleys or FreeCell was found"
    return BoardError(message, "no-table")


def _weight(piles: list[Pile]) -> float:
    """How much speaks for their being columns."""
    return sum([spot.is_card + spot.is_there / 2 for pile in piles for spot in pile])


def _heaviest_eight(piles: list[Pile], step: int) -> list[Pile]:
    piles = piles + [[] for _ in range(COLUMNS - len(piles))]
    starts = range(0, len(piles) - COLUMNS + 1, step)
    return max([piles[i : i + COLUMNS] for i in starts], key=_weight)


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
        reach = min([spot.top for spot in lane])  # a spot above this lies on the one before
        for spot in sorted(lane, key=lambda spot: spot.top):
            if spot.top >= reach:
                piles.append([])
            piles[-1].append(spot)
            reach = spot.top + (spot.height - unit // 3 if _is_whole(spot, unit) else 3 * unit // 2)
    lines = _lanes([pile[0] for pile in piles], lambda spot: spot.top, unit)
    lined_up = [[pile for pile in piles if pile[0] in line] for line in lines]
    columns = max(reversed(lined_up), key=_weight)
    line = sorted([pile[0].top for pile in columns])[len(columns) // 2]
    # One whose first card was missed starts lower down.
    columns += [pile for pile in piles if _weight([pile]) > 2.7 and pile not in columns]
    others = [pile[0] for pile in piles if pile not in columns]

    def heads_others(spot: Spot) -> bool:
        """As the first of the cells or foundations does, when they stand at the side."""
        return len([s for s in others if abs(s.x - spot.x) < unit / 4 and s.top > spot.top]) > 1

    columns = [pile for pile in columns if len(pile) > 1 or not heads_others(pile[0])]
    for pile in columns:
        if pile[0].top - line > 0.15 * unit:
            pile.insert(0, unseen((pile[0].left, line, unit, pile[0].top - line)))
    columns = [_with_gaps_filled(pile, unit) for pile in sorted(columns, key=lambda p: p[0].x)]
    return _evenly_spaced(columns, [spot for spot in others if spot.top < line - unit], unit)


def _evenly_spaced(piles: list[Pile], above: list[Spot], unit: int) -> list[Pile]:
    """Adds the empty columns that the picture does not mark. The row `above` may show some."""
    xs = [pile[0].x for pile in piles]
    steps = [right - left for left, right in zip(xs, xs[1:])]
    pitch = min([step for step in steps if step > 0.9 * unit] or [1.1 * unit])
    columns = piles[:1]
    for pile, step in zip(piles[1:], steps):
        columns += [[] for _ in range(round(step / pitch) - 1)] + [pile]
    places = [spot.x for spot in above] + xs
    margin = round((xs[0] - min(places)) / pitch) if xs else 0
    return _heaviest_eight([[] for _ in range(min(margin, COLUMNS - len(columns)))] + columns, 1)


def _is_whole(spot: Spot, unit: int) -> bool:
    return spot.width > 0.75 * unit and spot.height > 0.95 * unit


def _piles_in_row(row: list[Spot], unit: int) -> list[Pile]:
    """From left to right. Between two whole cards, the widest gap parts their piles."""
    row = sorted(row, key=lambda spot: spot.x)
    wholes = [i for i, spot in enumerate(row) if _is_whole(spot, unit)]
    gaps = [0] + [right.left - left.left - left.width for left, right in zip(row, row[1:])]
    cuts = [max(range(a + 1, b + 1), key=lambda i: gaps[i]) for a, b in zip(wholes, wholes[1:])]
    cuts = sorted(set(cuts + [i for i, gap in enumerate(gaps) if gap > 0.9 * unit]))
    return [row[start:end] for start, end in zip([0] + cuts, cuts + [len(row)])]


def _middle(rows: list[list[Pile]], unit: int) -> float:
    """Where the foundations stand. It goes through single places, with one pile on each side."""

    def misfit(x: float) -> float:
        total = 0.0
        for row in rows:
            beside = [pile for pile in row if len(pile) > 1 or abs(pile[0].x - x) > unit / 2]
            left = [_weight([pile]) for pile in beside if pile[0].x < x]
            right = [_weight([pile]) for pile in beside if pile[-1].x > x]
            total += sum([5 * sum(side) - 4 * max(side) for side in (left, right) if side])
        return total

    gaps = [(a[-1].x + b[0].x) / 2 for row in rows for a, b in zip(row, row[1:])]
    return min([pile[0].x for row in rows for pile in row] + gaps, key=misfit)


def _rows(spots: list[Spot], unit: int) -> list[Pile]:
    """Four rows on each side of the foundations, numbered left, right and then down."""
    lanes = _lanes(spots, lambda spot: spot.top, unit)
    lanes = [lane for lane in lanes if any(s.is_there > 0.9 and _is_whole(s, unit) for s in lane)]
    if not lanes:
        raise no_table()
    middle = _middle([_piles_in_row(lane, unit) for lane in lanes], unit)
    piles = []
    for lane in lanes:
        beside = [s for s in lane if abs(s.x - middle) > unit / 2 or not _is_whole(s, unit)]
        for side in ([s for s in beside if s.x < middle], [s for s in beside if s.x >= middle]):
            piles.append(max(_piles_in_row(side, unit), key=lambda pile: _weight([pile])))
    piles = _heaviest_eight(piles, 2)
    for wing in (piles[0::2], piles[1::2]):  # its piles all run one way, towards their whole cards
        if sum([pile[0].width - pile[-1].width for pile in wing if pile]) > unit / 2:
            for pile in wing:
                pile.reverse()
    return [_with_gaps_filled(pile, unit) for pile in piles]


def _with_gaps_filled(pile: Pile, unit: int) -> Pile:
    """Where a card would fit between two, or the last is not whole, one may have been missed."""
    filled = pile[:1]
    for one, other in zip(pile, pile[1:]):
        first, second = sorted((one, other), key=lambda spot: spot.left + spot.top)
        right, bottom = first.left + first.width, first.top + first.height
        across, down = second.left - right, second.top - bottom
        if across > 0.04 * unit:
            filled.append(unseen((right, one.top, across, one.height), across / one.width))
        elif down > 0.04 * unit:
            filled.append(unseen((one.left, bottom, unit, down), down / one.height))
        filled.append(other)
    if pile and not _is_whole(pile[-1], unit):
        last = pile[-1]
        step = (last.left - pile[-2].left, last.top - pile[-2].top) if pile[1:] else (0, 0)
        filled.append(unseen((last.left + step[0], last.top + step[1], last.width, last.height)))
    return filled
