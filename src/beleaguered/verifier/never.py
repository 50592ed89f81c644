"""Claims that something can never happen, as `solve --why` makes them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..errors import wrong_argument
from .search import State
from .table import Table, name

_CARDS = {name(card): card for card in range(4, 56)}


class Never:
    def __init__(self, table: Table, why: object) -> None:
        """`why` is a solution's, or the same as a dict."""
        fields = why.as_dict() if hasattr(why, "as_dict") else why
        if not isinstance(fields, Mapping):
            raise wrong_argument("why", 'such as {"buried": "2S", "blocker": "KH"}', why)
        buried, blocker = _card(fields, "buried"), _card(fields, "blocker")
        self.no_empty_column = fields.get("no_empty_column") or False
        if not isinstance(self.no_empty_column, bool):
            raise wrong_argument("no_empty_column", "true or false", self.no_empty_column)
        if blocker and not buried:
            raise wrong_argument("buried", "a card, since there is a blocker", None)

        self.fault: str | None = None  # what is plainly wrong with the claim, before any search
        self.staying = b""  # the bottom of a column, which no line may disturb
        self.claims = ["no column ever empties"] * self.no_empty_column
        if not buried:
            return
        columns = [bytes(table.piles[letter]) for letter in table.columns]
        column = next((column for column in columns if buried in column), bytes([buried]))
        over = column[column.index(buried) + 1 :]
        if not over or (blocker and blocker not in over):
            lies = f"{name(blocker)} does not lie" if blocker else "no card lies"
            self.fault = f"{lies} over {name(buried)}"
            return
        self.staying = column[: column.index(blocker or over[0]) + 1]
        self.claims.insert(0, f"{name(buried)} stays under {name(self.staying[-1])}")

    def broken_by(self, states: Iterable[State]) -> str | None:
        """What some state shows to be possible after all."""
        for columns, _, _ in states:
            if self.no_empty_column and b"" in columns:
                return "a column can be emptied"
            if not any(column.startswith(self.staying) for column in columns):
                return f"{name(self.staying[-1])} can be moved"
        return None


def _card(fields: Mapping[str, object], field: str) -> int | None:
    value = fields.get(field)
    if value is not None and not (isinstance(value, str) and value.upper() in _CARDS):
        raise wrong_argument(field, 'a card such as "2S", or nothing', value)
    return None if value is None else _CARDS[value.upper()]
