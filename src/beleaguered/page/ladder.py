"""Where a player stands: new to the game, or due for a step up or down among the grades."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from ..coach.choosing import GRADES, Grade, has_winnable_deals
from ..jobs import UNWINNABLE
from ..play.origin import Origin
from ..saves.records import WON, in_order

_GAMES_AS_NEWCOMER = 3
_IN_A_ROW = 2  # wins or losses; one more win, if any had help


class Suggestion(TypedDict):
    step: Literal["up", "down"]
    grade: Grade


def is_newcomer(results: list[dict[str, Any]]) -> bool:
    return len(results) < _GAMES_AS_NEWCOMER and all(r["outcome"] != WON for r in results)


def suggestion(results: list[dict[str, Any]], origin: Origin) -> Suggestion | None:
    """After the latest games of the kind in hand. From ungraded deals, easy is a step down."""
    game, kind = origin.game, origin.kind
    if not has_winnable_deals(game):
        return None
    dealt = [r for r in results if "kind" in r and r["game"] == game.name]
    latest = in_order([r for r in dealt if r["outcome"] != UNWINNABLE], "at")[::-1]
    row: list[dict[str, Any]] = []
    for result in latest[: _IN_A_ROW + 1]:
        if result["kind"] != kind or (result["outcome"] == WON) != (latest[0]["outcome"] == WON):
            break
        row.append(result)
    if len(row) < _IN_A_ROW:
        return None
    rung = GRADES.index(kind) if kind in GRADES else None
    if row[0]["outcome"] != WON:
        return None if rung == 0 else {"step": "down", "grade": GRADES[(rung or 2) - 1]}
    is_earned = len(row) > _IN_A_ROW or not any(result["helped"] for result in row)
    if is_earned and rung is not None and rung + 1 < len(GRADES):
        return {"step": "up", "grade": GRADES[rung + 1]}
    return None
