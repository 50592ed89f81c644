"""Solvitaire's JSON boards, both as it reads them and as it writes them."""

from __future__ import annotations

import json

from ..cards import NAMES, rank
from ..errors import BoardError, excerpt
from ..jsontext import MAX_NESTING, too_deep
from .sheet import Row, Sheet, read_card


def read_solvitaire(text: str) -> Sheet:
    if too_deep(text):
        raise BoardError(f"the JSON nests deeper than the limit of {MAX_NESTING}")
    try:
        record, _ = json.JSONDecoder(strict=False).raw_decode(text, max(0, text.find("{")))
    except json.JSONDecodeError as error:
        raise BoardError(f"line {error.lineno}: not valid JSON ({error.msg})") from None
    except ValueError:
        raise BoardError("not a board: the JSON holds a number that is too long") from None
    fields = {key.lower(): value for key, value in record.items()} if type(record) is dict else {}
    piles = fields.get("tableau piles")
    if not isinstance(piles, list):
        raise BoardError('a JSON board needs a list called "tableau piles"')
    sheet = Sheet()
    sheet.columns = [_row(pile, f"tableau pile {i + 1}") for i, pile in enumerate(piles)]
    for cell in _items(fields.get("cells"), "cells"):
        cards = _row(cell if isinstance(cell, list) or not cell else [cell], "cells").cards
        if len(cards) > 1:
            raise BoardError("cells: a cell holds one card at most")
        sheet.cells = Row("cells", sheet.cells.cards + (cards or [0]))
    sheet.stock = _row(fields.get("stock"), "stock")
    sheet.waste = _row(fields.get("waste"), "waste")
    sheet.foundations = _foundations(_items(fields.get("foundations"), "foundations")) or None
    return sheet


def _items(value: object, place: str) -> list[object]:
    if value in (None, ""):
        return []
    if not isinstance(value, list):
        raise BoardError(f'{place}: "{excerpt(value)}" is not a list')
    return value


def _row(value: object, place: str) -> Row:
    return Row(place, [read_card(word, place) for word in _items(value, place)])


def _foundations(items: list[object]) -> list[Row]:
    words = [word for item in items if item for word in (item if type(item) is list else [item])]
    piles: list[Row] = []
    for card in sorted(_row(words, "foundations").cards):
        pile = next((pile for pile in piles if pile.cards[-1] == card - 4), None)
        if rank(card) == 1:
            piles.append(Row("foundations", [card]))
        elif pile:
            pile.cards.append(card)
        else:
            raise BoardError(f"foundations: {NAMES[card]} is there without {NAMES[card - 4]}")
    return piles
