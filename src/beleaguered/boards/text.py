"""Text boards: lines of cards, after optional ones for foundations, cells, stock and waste."""

from __future__ import annotations

from ..errors import excerpt
from .rows import is_placeholder
from .spacing import after_prefix, indent_of, plain_lines, without_punctuation
from .written import (
    CARD_SPELLINGS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    Row,
    WrittenBoard,
    fault,
    foundation_up_to,
    read_card,
)

_LABELS = {
    spelling: label
    for label, spellings in (
        ("foundations", "FOUNDATIONS FOUNDATION FOUNDS FOUND DECKS DECK"),
        ("cells", "FREECELLS FREECELL FC CELLS"),
        ("stock", "TALON STOCK"),
        ("waste", "WASTE"),
        ("column", "COLUMN COL CASCADE STACK PILE CỘT CộT"),  # MicroPython has no capital ộ
    )
    for spelling in spellings.split()
}


def read_text(text: str) -> WrittenBoard:
    board = WrittenBoard()
    labelled: dict[str, str] = {}
    started = False
    for number, spaced in enumerate(plain_lines(text), 1):
        place = f"line {number}"
        cards = [CARD_SPELLINGS.get(word, 0) for word in spaced.split()]
        if started and cards and all(cards):  # most lines are plain cards
            board.columns.append(Row(place, cards, spaced))
            continue
        line = without_punctuation(spaced)
        head, colon, rest = line.partition(":")
        head = head.strip()
        label = _label(head) if colon else None
        words = (rest if label or not head else line).split()
        if label == "column":  # it says what a bare colon says
            label, head = None, ""
        if not words and not colon:
            board.columns.append(None)
            continue
        if label and not (head.upper() == "FREECELL" and not started and _is_title(words)):
            if label in labelled:
                what = f"the {label} were already given on {labelled[label]}"
                raise fault(place, what, "given-twice")
            labelled[label] = place
            _read_labelled(board, label, words, place)
            board.has_labels, board.margin = True, indent_of(spaced)
        elif head and _is_heading(words, started):
            board.headings.setdefault(len(words), spaced)
        elif head.startswith("#") or (head and not started and not _is_row(words)):
            board.titles.append(place)
        else:
            cards = [read_card(word, place) for word in words if not is_placeholder(word)]
            board.columns.append(Row(place, cards, spaced if head else spaced.partition(":")[2]))
            board.has_colons = board.has_colons or not head
            started = True
            continue
        if not started:  # blank lines above a heading are no columns
            board.columns.clear()
    return _with_groups_apart(board)


def _with_groups_apart(board: WrittenBoard) -> WrittenBoard:
    """A whole deal on one line is a deck, unless it is parted into groups: those are its lines."""
    if len(board.lines) == 1 and len(board.lines[0].cards) >= 48:
        [line] = board.lines
        groups = [
            without_punctuation(text).strip() for text in line.text.replace("|", ";").split(";")
        ]
        if len(groups) > 1 and any(" " in text for text in groups):
            board.columns = [
                Row(line.place, [read_card(word, line.place) for word in text.split()], text)
                for text in groups
                if text
            ]
    return board


def _label(head: str) -> str | None:
    """Only a column's may have a number, as in `Column 1`."""
    word = head.upper().replace(" ", "")
    is_column = _LABELS.get(word.rstrip("0123456789#")) == "column"
    return "column" if is_column else _LABELS.get(word)


def _is_heading(words: list[str], is_below: bool) -> bool:
    """Column numbers, or the dashes that Freecell Solver prints over its columns."""
    numbers = [word.strip("#().:") for word in words]
    counts = ([str(first + i)[-1] for i in range(len(words))] for first in (0, 1))
    return len(words) > 1 and (
        [n[-1:] for n in numbers if n.isdigit()] in counts
        or (not is_below and all("--" in word and not word.strip("-:") for word in words))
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
        board.foundations = [foundation_up_to(top, place) for top in tops if top >= 4]
        board.gives_foundations = True
    elif label == "cells":
        board.cells = Row(place, [0 if w in ("-", "*") else read_card(w, place) for w in words])
    elif label == "stock":
        board.stock = Row(place, [read_card(word, place) for word in reversed(words)])
    else:
        board.waste = Row(place, [read_card(word, place) for word in words])


def _read_foundation(word: str, place: str) -> int:
    """The top card of an entry such as `H-5`, with rank 0 for an empty foundation."""
    plain = word.upper()
    for sign, top in ((plain[0], after_prefix(plain[1:], "-")), (plain[-1], plain[:-1])):
        if sign in SUIT_SPELLINGS and (top == "0" or top in RANK_SPELLINGS):
            return 4 * RANK_SPELLINGS.get(top, 0) + SUIT_SPELLINGS[sign]
    what = f'"{excerpt(word)}" is not a foundation, such as H-5'
    raise fault(place, what, "not-foundation", text=excerpt(word))
