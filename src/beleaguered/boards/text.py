"""Text boards: lines of cards, after optional ones for foundations, cells, stock and waste."""

from __future__ import annotations

import re

from ..errors import BoardError, excerpt
from .rows import is_placeholder
from .written import (
    CARD_SPELLINGS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    Row,
    WrittenBoard,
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


def read_text(text: str) -> WrittenBoard:
    if not text.isascii():
        text = _DASHES.sub("-", _SELECTORS.sub("", text))
    board = WrittenBoard()
    labelled: dict[str, str] = {}
    for number, spaced in enumerate(text.splitlines(), 1):
        place, started = f"line {number}", any(board.columns)
        cards = [CARD_SPELLINGS.get(word, 0) for word in spaced.split()]
        if started and cards and all(cards):  # most lines are plain cards
            board.columns.append(Row(place, cards, spaced))
            continue
        line = _PUNCTUATION.sub(" ", spaced)
        head, colon, rest = line.partition(":")
        head = head.strip()
        label = _LABELS.get(head.upper()) if colon else None
        words = (rest if label or not head else line).split()
        if not words and not colon:
            board.columns.append(None)
            continue
        if label and not (head.upper() == "FREECELL" and not started and _is_title(words)):
            if label in labelled:
                raise BoardError(f"{place}: the {label} were already given on {labelled[label]}")
            labelled[label] = place
            _read_labelled(board, label, words, place)
        elif head and not started and _is_heading(words):
            board.headings.setdefault(len(words), spaced)
        elif head.startswith("#") or (head and not started and not _is_row(words)):
            board.titles.append(place)
        else:
            cards = [read_card(word, place) for word in words if not is_placeholder(word)]
            board.columns.append(Row(place, cards, spaced if head else spaced.replace(":", " ", 1)))
            board.marks_columns |= not head
            continue
        if not started:  # blank lines above a heading are no columns
            board.columns.clear()
    return _with_groups_apart(board)


def _with_groups_apart(board: WrittenBoard) -> WrittenBoard:
    """A whole deal on one line is a deck, unless it is parted into groups: those are its lines."""
    if len(board.lines) == 1 and len(board.lines[0].cards) >= 48:
        [line] = board.lines
        groups = [_PUNCTUATION.sub(" ", text).strip() for text in re.split("[;|]", line.text)]
        if len(groups) > 1 and any(" " in text for text in groups):
            board.columns = [
                Row(line.place, [read_card(word, line.place) for word in text.split()], text)
                for text in groups
                if text
            ]
    return board


def _is_heading(words: list[str]) -> bool:
    """Column numbers, or the dashes that Freecell Solver prints over its columns."""
    numbers = [word.strip("#().:") for word in words]
    counts = ([str(first + i)[-1] for i in range(len(words))] for first in (0, 1))
    return len(words) > 1 and (
        [n[-1:] for n in numbers] in counts
        or all("--" in word and not word.strip("-:") for word in words)
    )


def _is_row(words: list[str]) -> bool:
    """Whether a first line is cards. Dashes and stars may be its gaps, or may adorn a title."""
    plain = [word for word in words if not is_placeholder(word)]
    return not _is_title(plain) if plain else words == ["-"]


def _is_title(words: list[str]) -> bool:
    """Whether the words are mostly not cards. A lone short word is more likely a mistyped card."""
    cards = sum(word.upper() in CARD_SPELLINGS or is_placeholder(word) for word in words)
    return 2 * cards < len(words) and (len(words) > 1 or len(words[0]) > 3 or words[0].isdigit())


def _read_labelled(board: WrittenBoard, label: str, words: list[str], place: str) -> None:
    if label == "foundations":
        tops = [_read_foundation(word, place) for word in words]
        board.foundations = [foundation_up_to(top, place) for top in tops if top >= 4] or None
    elif label == "cells":
        board.cells = Row(place, [0 if w in ("-", "*") else read_card(w, place) for w in words])
    elif label == "stock":
        board.stock = Row(place, [read_card(word, place) for word in reversed(words)])
    else:
        board.waste = Row(place, [read_card(word, place) for word in words])


def _read_foundation(word: str, place: str) -> int:
    """The top card of an entry such as `H-5`, with rank 0 for an empty foundation."""
    plain = word.upper()
    for sign, top in ((plain[0], plain[1:].removeprefix("-")), (plain[-1], plain[:-1])):
        if sign in SUIT_SPELLINGS and (top == "0" or top in RANK_SPELLINGS):
            return 4 * RANK_SPELLINGS.get(top, 0) + SUIT_SPELLINGS[sign]
    raise BoardError(f'{place}: "{excerpt(word)}" is not a foundation, such as H-5')
