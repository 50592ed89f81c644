"""The moves round about the cursor, for the list beside the table."""

from __future__ import annotations

from typing import TypedDict

from ....play.attempt import Attempt
from ....play.moves import MoveFacts, describe

_PAGE = 100


class MoveList(TypedDict):
    """It begins at index `first` of the line, with `kept` of the moves that the page already has,
    and goes on with `more`."""

    first: int
    kept: int
    more: list[MoveFacts]


def move_list(attempt: Attempt, known_first: int, known: list[str]) -> MoveList:
    first = max(0, attempt.cursor // _PAGE - 1) * _PAGE
    line = attempt.line[first : first + 3 * _PAGE]
    kept, most = 0, min(len(known), len(line)) if first == known_first else 0
    while kept < most and known[kept] == line[kept]:
        kept += 1
    more = [describe(attempt.positions[first + i], line[i]) for i in range(kept, len(line))]
    return {"first": first, "kept": kept, "more": more}
