"""Cards written in rows, as they lie on a screen: which column each belongs to."""

from __future__ import annotations

from typing import TypeAlias

from ..cards import NAMES, Card
from ..errors import BoardError
from .spacing import after_prefix, placed_words, replaced, without_punctuation, without_tabs
from .written import Row

Grid: TypeAlias = "list[list[Card]]"  # each line's cards by column, with 0 for a gap
Ruler: TypeAlias = "dict[float, int]"  # the column whose middle is at each place on a line

_WIDEST_MARGIN = 16
_CARD_WIDTH = 3  # two letters and a space


def is_placeholder(word: str) -> bool:
    """Whether the word stands for no card, as `--` does."""
    return not word.strip("-._*")


def has_room_for_a_card(lines: list[Row]) -> bool:
    """Whether some two cards stand further apart than others do, by a card's width."""
    rows = [placed_words(line.text.strip()) for line in lines]
    spaces = [b - a - len(word) for row in rows for (a, word), (b, _) in zip(row, row[1:])]
    return bool(spaces) and max(spaces) >= min(spaces) + _CARD_WIDTH


def spread(lines: list[Row], heading: str | None, count: int) -> Grid:
    """Where no card's column is in doubt. `count` is the number of columns."""
    texts = [line.text for line in lines]
    places = _by_fields(texts, count) or _by_spacing(lines, heading, count)
    grid = []
    for line, slots in zip(lines, places):
        cards = iter(line.cards)
        words = [word for _, word in _words(line.text)]
        placed = {slot: next(cards) for w, slot in zip(words, slots) if not is_placeholder(w)}
        grid.append([placed.get(slot, 0) for slot in range(max(placed, default=-1) + 1)])
    return grid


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
    message = f"{line.place} is no row: {why}. If --rows is wrong, give --columns"
    return BoardError(message, "floats" if floating else "no-row", place=line.place, card=floating)


def _by_fields(texts: list[str], count: int) -> list[list[int]] | None:
    """From a spreadsheet or a table, where an empty field is a gap."""
    rows = [replaced(after_prefix(text.strip(" "), "|"), ";|\t", ",").split(",") for text in texts]
    sizes = [[len(without_punctuation(field).split()) for field in row] for row in rows]
    if max(map(len, sizes)) < 2 or max(map(max, sizes)) > 1:
        return None
    places = [[slot for slot, size in enumerate(row) if size] for row in sizes]
    used = [slot for slots in places for slot in slots]
    margin = max(0, min(min(used), max(used) + 1 - count))  # empty fields beside the table
    return [[slot - margin for slot in slots] for slots in places]


def _words(text: str) -> list[tuple[int, str]]:
    return placed_words(without_punctuation(without_tabs(text)))


def _middles(text: str) -> list[float]:
    return [start + len(word) / 2 for start, word in _words(text)]


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _by_spacing(lines: list[Row], heading: str | None, count: int) -> list[list[int]]:
    """Cards must line up. Allowance is made for a first line that lost its indent in a paste, and
    for a `10` that pushes the rest of its line along."""
    texts = list(map(without_tabs, [heading or lines[0].text] + [x.text for x in lines]))
    top, *rows = texts
    indent = min(map(_indent, rows if heading else rows[1:]), default=0)
    slack = 1 if heading else 0.5
    for shifts in ([0], range(1, min(indent, _WIDEST_MARGIN) + 1)):
        for ten in ("10", "T"):
            readings, spelt = [], [row.replace("10", ten) for row in rows]
            for shift in shifts:
                ruler = _ruler(" " * shift + top.replace("10", ten), spelt)
                shifted = [" " * (0 if heading else shift) + spelt[0]] + spelt[1:]
                places = [_slots(row, ruler, slack) for row in shifted]
                readings += [places] if None not in places and places not in readings else []
            if len(readings) == 1:
                return [slots or [] for slots in readings[0]]
    if has_room_for_a_card(lines) or max(map(_indent, rows)) > _indent(top) + 1:
        ruler = _ruler(top, rows)
        short = [(line, row) for line, row in zip(lines, rows) if len(_words(row)) < count]
        astray = [line for line, row in short if _slots(row, ruler, slack) is None]
        if short:
            line = astray[0] if astray else short[0][0]
            raise _no_row(line, 'it does not line up with those above; write a gap as "--"')
    return [list(range(len(_words(line.text)))) for line in lines]


def _ruler(top: str, rows: list[str]) -> Ruler:
    """Where each column stands on a line, from the top line and the distance between neighbours."""
    steps = [b - a for line in map(_middles, [top] + rows) for a, b in zip(line, line[1:])]
    narrowest = min(steps, default=3)
    near = [step for step in steps if step < 1.5 * narrowest] or [narrowest]
    pitch = round(sum(near) / len(near))
    marks: list[float] = []
    for middle in _middles(top):
        while marks and middle - marks[-1] > 1.6 * pitch:  # an empty column
            marks.append(marks[-1] + pitch)
        marks.append(middle)
    return {at: slot for slot, at in enumerate(marks)}


def _slots(row: str, ruler: Ruler, slack: float) -> list[int] | None:
    middles = _middles(row)
    nudges = [nudge for nudge in (-1, -0.5, 0, 0.5, 1) if abs(nudge) <= slack]  # by half a letter
    slots = [ruler[at + nudge] for at in middles for nudge in nudges if at + nudge in ruler]
    return slots if len(set(slots)) == len(middles) == len(slots) else None
