"""Cards written in rows, as they lie on a screen: which column each stands under."""

from __future__ import annotations

from typing import TypeAlias

from ..cards import NAMES, Card
from ..errors import BoardError
from .spacing import indent_of, placed_words, replaced, without_punctuation, without_tabs
from .written import Row

Grid: TypeAlias = "list[list[Card]]"  # each line's cards by column, with 0 for a gap
Slots: TypeAlias = "list[list[int]]"  # the column of each word of each line
Spans: TypeAlias = "list[tuple[int, int]]"  # where each word of a line starts and ends

_CARD_WIDTH = 3  # two letters and a space
_WIDEST_COLUMN = 8


def is_placeholder(word: str) -> bool:
    """Whether the word stands for no card, as `--` does."""
    return not word.strip("-._*")


def _has_room_for_a_card(lines: list[Row]) -> bool:
    """Whether some two cards stand further apart than others do, by a card's width."""
    rows = [placed_words(line.text.strip()) for line in lines]
    spaces = [b - a - len(word) for row in rows for (a, word), (b, _) in zip(row, row[1:])]
    return bool(spaces) and max(spaces) >= min(spaces) + _CARD_WIDTH


def _has_uneven_indents(lines: list[Row]) -> bool:
    indents = [indent_of(line.text) for line in lines if line.cards]
    return bool(indents) and max(indents) > min(indents) + 1


def has_gaps(lines: list[Row]) -> bool:
    has_placeholder = any(len(_words(line.text)) > len(line.cards) for line in lines)
    return has_placeholder or _has_room_for_a_card(lines)


def looks_like_rows(lines: list[Row], count: int) -> bool:
    """`count` is the number of columns, here and below."""
    return [len(line.cards) for line in lines].count(count) > 1 or _has_uneven_indents(lines)


def grids(lines: list[Row], heading: str | None, count: int, margin: int) -> list[Grid]:
    """Each way in which the cards line up. There is at least one, or else an error."""
    by_fields = _by_fields([line.text for line in lines], count)
    ways = [by_fields] if by_fields else _by_spacing(lines, heading, count, margin)
    return [list(map(_in_slots, lines, way)) for way in ways]


def _in_slots(line: Row, slots: list[int]) -> list[Card]:
    cards, words = iter(line.cards), _words(line.text)
    placed = {slot: next(cards) for (_, w), slot in zip(words, slots) if not is_placeholder(w)}
    return [placed.get(slot, 0) for slot in range(max(placed, default=-1) + 1)]


def columns_of(lines: list[Row], grid: Grid, count: int) -> list[list[Card]]:
    columns: list[list[Card]] = [[] for _ in range(count)]
    for depth, (line, cards) in enumerate(zip(lines, grid)):
        if len(cards) > count:
            raise _no_row(line, f"it has {len(cards)} places, not {count}")
        for column, card in zip(columns, cards):
            if card and len(column) < depth:
                raise _no_row(line, f"{NAMES[card]} has no card above it", NAMES[card])
            column += [card] if card else []
    return columns


def _no_row(line: Row, why: str, floating: str = "") -> BoardError:
    message = f"{line.place} is no row: {why}. If the lines are columns, give --columns"
    return BoardError(message, "floats" if floating else "no-row", place=line.place, card=floating)


def _by_fields(texts: list[str], count: int) -> Slots | None:
    """From a spreadsheet or a table, where an empty field is a gap."""
    texts = [text.strip(" ") for text in texts]
    texts = [text[text[:1] == "|" : len(text) - (text[-1:] == "|")] for text in texts]
    rows = [replaced(text, ";|\t", ",").split(",") for text in texts]
    sizes = [[len(without_punctuation(field).split()) for field in row] for row in rows]
    if max(map(len, sizes)) < 2 or max(map(max, sizes)) > 1:
        return None
    places = [[slot for slot, size in enumerate(row) if size] for row in sizes]
    first = min([slot for slots in places for slot in slots], default=0)
    margin = max(0, min(first, max(map(len, sizes)) - count))  # empty fields beside the table
    return [[slot - margin for slot in slots] for slots in places]


def _words(text: str) -> list[tuple[int, str]]:
    return placed_words(without_punctuation(without_tabs(text)))


def _spans(text: str) -> Spans:
    return [(start, start + len(word)) for start, word in _words(text)]


def _by_spacing(lines: list[Row], heading: str | None, count: int, margin: int) -> list[Slots]:
    """A line with a word for every column is a ruler for the others. A `10` may or may not have
    pushed the rest of its line along."""
    ways: list[Slots] = []
    astray = lines[0]
    for ten in ("T", "10") if any("10" in line.text for line in lines) else ("10",):
        top, *rows = [
            _spans(t.replace("10", ten)) for t in [heading or ""] + [x.text for x in lines]
        ]
        full = [row for row in [top] + rows if len(row) == count]
        for ruler in full[-1:] or _even_rulers(rows, count, margin):
            way: Slots = []
            while len(way) < len(rows) and (slots := _slots(rows[len(way)], ruler)) is not None:
                way.append(slots)
            if len(way) < len(rows):
                astray = lines[len(way)]
            elif way not in ways:
                ways.append(way)
    if not ways and (_has_room_for_a_card(lines) or _has_uneven_indents(lines)):
        raise _no_row(astray, 'it does not line up with the others; write a gap as "--"')
    return ways or [[list(range(len(_words(line.text)))) for line in lines]]


def _even_rulers(rows: list[Spans], count: int, margin: int) -> list[Spans]:
    """One for each width that a column may have. Room at the left, past the margin, is empty
    columns as far as the table has any to spare."""
    spans = [span for row in rows for span in row]
    (start, end), last = min(spans), max(spans)[0]
    rulers = []
    for width in range(_CARD_WIDTH, _WIDEST_COLUMN + 1):
        for first in sorted({start, max(start, end - 2)}):  # a 10 may stick out on either side
            spare = count - 1 - (last + 1 - first) // width
            left = first - width * max(0, min((first - margin) // width, spare))
            rulers.append([(at, at + 2) for at in range(left, left + count * width, width)])
    return rulers


def _slots(row: Spans, ruler: Spans) -> list[int] | None:
    """A word stands under another if either covers the other. None if the line does not line up."""
    if len(row) >= len(ruler):
        return list(range(len(row)))
    lost = max(0, ruler[0][0] - row[0][0]) if row and row[0][1] < ruler[0][1] else 0  # its indent
    slots = [
        slot
        for start, end in row
        for slot, (left, right) in enumerate(ruler)
        if (start + lost - left) * (end + lost - right) <= 0
    ]
    return slots if len(set(slots)) == len(slots) == len(row) else None
