"""Where a player stands: new to the game, or due for a step up or down among the grades."""

from __future__ import annotations

from typing import Literal, TypedDict

from ....choosing.grades import GRADES, Grade
from ....play.origin import Origin
from ....saves.endings import WON, Ending
from ....saves.history import History

_GAMES_AS_NEWCOMER = 3
_IN_A_ROW = 2  # wins or losses; one more win, if any had help
_UNGRADED = GRADES.index("medium")


class Suggestion(TypedDict):
    step: Literal["up", "down"]
    grade: Grade


def is_newcomer(history: History) -> bool:
    return len(history.standing) < _GAMES_AS_NEWCOMER and not history.wins


def suggestion(history: History, origin: Origin) -> Suggestion | None:
    """From the lowest grade that was shown in the latest games of the kind in hand."""
    row = _latest_alike(history, origin) if origin.game.coach else []
    is_won = bool(row) and row[0]["outcome"] == WON
    needed = _IN_A_ROW + (is_won and any(game["helped"] for game in row[:_IN_A_ROW]))
    if len(row) < needed:
        return None
    shown = [game.get("grade", origin.kind) for game in row[:needed]]
    rungs = [GRADES.index(grade) for grade in shown if grade in GRADES]
    if not is_won:
        rung = min(rungs or [_UNGRADED])
        return {"step": "down", "grade": GRADES[rung - 1]} if rung else None
    if len(rungs) == needed and min(rungs) + 1 < len(GRADES):
        return {"step": "up", "grade": GRADES[min(rungs) + 1]}
    return None


def _latest_alike(history: History, origin: Origin) -> list[Ending]:
    """A few games, each of another deal, that were dealt as this one was and ended alike."""
    row: list[Ending] = []
    for game in reversed(history.games):
        if "kind" not in game or game["game"] != origin.game.name:
            continue
        differs = row and (game["outcome"] == WON) != (row[0]["outcome"] == WON)
        if differs or game["kind"] != origin.kind or len(row) > _IN_A_ROW:
            break
        if all(game["deal"] != other["deal"] for other in row):
            row.append(game)
    return row
