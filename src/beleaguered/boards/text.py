"""Text boards: a column a line, after optional lines for foundations, cells, stock and waste."""

from __future__ import annotations

import re

from ..errors import BoardError, excerpt
from .sheet import (
    CARD_SPELLINGS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    Row,
    Sheet,
    foundation_up_to,
    read_card,
)

_LABELS = {
    **dict.fromkeys(
        ("FOUNDATIONS", "FOUNDATION", "FOUNDS", "FOUND", "DECKS", "DECK"), "foundations"
    ),
    **dict.fromkeys(("FREECELLS", "FREECELL", "FC"), "cells"),
    **dict.fromkeys(("TALON", "STOCK"), "stock"),
    "WASTE": "waste",
}
# Separators and wrappers become spaces, and dashes plain ones. An emoji's selector goes.
_PUNCTUATION = re.compile("[,;|<>\"'\u2018\u2019\x1a]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_SELECTORS = re.compile("[\ufe0e\ufe0f]")


def read_text(text: str) -> Sheet:
    text = _PUNCTUATION.sub(" ", text)
    if not text.isascii():
        text = _DASHES.sub("-", _SELECTORS.sub("", text))
    sheet = Sheet()
    labelled: dict[str, str] = {}
    for number, line in enumerate(text.splitlines(), 1):
        place = f"line {number}"
        head, colon, rest = line.partition(":")
        head = head.strip()
        label = _LABELS.get(head.upper()) if colon else None
        words = (rest if label or not head else line).split()
        started = any(sheet.columns)
        if not words and not colon:
            sheet.columns.append(None)
            continue
        if label and not (head.upper() == "FREECELL" and not started and _is_title(words, "-*")):
            if label in labelled:
                raise BoardError(f"{place}: the {label} were already given on {labelled[label]}")
            labelled[label] = place
            _read_labelled(sheet, label, words, place)
        elif head.startswith("#") or (head and not started and _is_title(words)):
            sheet.titles.append(place)
        else:
            sheet.columns.append(Row(place, [read_card(word, place) for word in words]))
            continue
        if not started:  # blank lines above a heading are no columns
            sheet.columns.clear()
    return sheet


def _is_title(words: list[str], also: str = "") -> bool:
    """Whether the words are mostly not cards. A lone short word is more likely a mistyped card."""
    cards = sum(word.upper() in CARD_SPELLINGS or word in also for word in words)
    return 2 * cards < len(words) and (len(words) > 1 or len(words[0]) > 3 or words[0].isdigit())


def _read_labelled(sheet: Sheet, label: str, words: list[str], place: str) -> None:
    if label == "foundations":
        tops = [_read_foundation(word, place) for word in words]
        sheet.foundations = [foundation_up_to(top, place) for top in tops if top >= 4] or None
    elif label == "cells":
        sheet.cells = Row(place, [0 if w in ("-", "*") else read_card(w, place) for w in words])
    elif label == "stock":
        sheet.stock = Row(place, [read_card(word, place) for word in reversed(words)])
    else:
        sheet.waste = Row(place, [read_card(word, place) for word in words])


def _read_foundation(word: str, place: str) -> int:
    """The top card of an entry such as `H-5`, with rank 0 for an empty foundation."""
    plain = word.upper()
    for sign, top in ((plain[0], plain[1:].removeprefix("-")), (plain[-1], plain[:-1])):
        if sign in SUIT_SPELLINGS and (top == "0" or top in RANK_SPELLINGS):
            return 4 * RANK_SPELLINGS.get(top, 0) + SUIT_SPELLINGS[sign]
    raise BoardError(f'{place}: "{excerpt(word)}" is not a foundation, such as H-5')
