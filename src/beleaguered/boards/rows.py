"""Cards written in rows, as they lie on a screen: which column each belongs to."""

from __future__ import annotations

import re
from itertools import pairwise

from ..cards import NAMES, Card
from ..errors import BoardError
from .sheet import Row

_FIELD_BREAK = re.compile("[,;|\t]")
_WORD = re.compile("[^\\s<>\"'\u2018\u2019\x1a]+")
_NARROWEST_GAP = 4  # a card of two letters, and a space on either side


def is_placeholder(word: str) -> bool:
    """Whether the word stands for no card, as `--` does."""
    return not word.strip("-._*")


def spread(lines: list[Row], heading: str | None) -> list[list[Card]]:
    """Each line's cards by column, with 0 for a gap."""
    ruler = _ruler(heading or lines[0].text, lines)
    grid = []
    for line in lines:
        words, slots = _by_fields(line.text) or _by_spacing(line, ruler)
        cards = iter(line.cards)
        placed = {s: next(cards) for w, s in zip(words, slots) if not is_placeholder(w)}
        grid.append([placed.get(slot, 0) for slot in range(max(placed, default=-1) + 1)])
    return grid


def columns_of(lines: list[Row], grid: list[list[Card]], count: int) -> list[list[Card]]:
    columns: list[list[Card]] = [[] for _ in range(count)]
    for depth, (line, cards) in enumerate(zip(lines, grid)):
        if len(cards) > count:
            raise _no_row(line, f"it has {len(cards)} places, not {count}")
        for column, card in zip(columns, cards):
            if card and len(column) < depth:
                raise _no_row(line, f"{NAMES[card]} has no card above it")
            column += [card] if card else []
    return columns


def _no_row(line: Row, why: str) -> BoardError:
    return BoardError(f"{line.place} is no row: {why}. If --rows is wrong, give --columns")


def _by_fields(text: str) -> tuple[list[str], list[int]] | None:
    """From a spreadsheet or a table, where an empty field is a gap."""
    text = text.strip(" ").removeprefix("|")
    fields = [_WORD.findall(field) for field in _FIELD_BREAK.split(text)]
    if len(fields) < 2 or any(len(words) > 1 for words in fields):
        return None
    return [w[0] for w in fields if w], [slot for slot, words in enumerate(fields) if words]


def _words(text: str) -> list[re.Match[str]]:
    return list(_WORD.finditer(_FIELD_BREAK.sub(" ", text.expandtabs())))


def _middle(word: re.Match[str]) -> float:
    return (word.start() + word.end()) / 2


def _ruler(top: str, lines: list[Row]) -> list[float]:
    """Where each column stands on a line, from the top line and the distance between neighbours."""
    texts = [top, *(line.text for line in lines)]
    steps = [_middle(b) - _middle(a) for text in texts for a, b in pairwise(_words(text))]
    near = [step for step in steps if step < 1.5 * min(steps)]
    pitch = sum(near) / len(near) if near else 3
    ruler: list[float] = []
    for middle in map(_middle, _words(top)):
        while ruler and middle - ruler[-1] > 1.6 * pitch:  # an empty column
            ruler.append(ruler[-1] + pitch)
        ruler.append(middle)
    return ruler or [0]


def _by_spacing(line: Row, ruler: list[float]) -> tuple[list[str], list[int]]:
    words, slots = _words(line.text), list[int]()
    for i, word in enumerate(words):
        nearest = min(range(len(ruler)), key=lambda slot: abs(ruler[slot] - _middle(word)))
        if not i:
            slots.append(max(0, min(nearest, len(ruler) - len(words))))
        elif word.start() - words[i - 1].end() < _NARROWEST_GAP:
            slots.append(slots[-1] + 1)
        else:
            slots.append(max(nearest, slots[-1] + 1))
    return [word[0] for word in words], slots
