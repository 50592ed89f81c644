"""What earlier releases stored, given today's shape whenever it is read."""

from __future__ import annotations

from typing import Any

from ..deals import LAST_DEAL
from .checks import GAME_NAMES, LARGEST, Fields
from .store import stored_number

_ORIGIN_FIELDS = ("game", "kind", "deal", "cards", "shared", "daily", "maybe_daily")
_FIRST_RESULT = Fields(
    {"deal": LAST_DEAL, "at": LARGEST, "score": 10_000, "moves": LARGEST, "seconds": LARGEST},
    {"game": GAME_NAMES, "outcome": ("left", "lost", "unwinnable", "won")},
    {"version": int, "id": str, "daily": str, "helped": bool},
    {
        "maybe_daily": str,
        "past_day": str,
        "kind": str,
        "by_new": bool,
        "maybe_perfect": int,
        "perfect": bool,
    },
)
# The outcome "left" was a loss that the solver had yet to look at.
_KNOWN = {"won": "apart", "left": "apart", "lost": "apart counts", "unwinnable": "apart unwinnable"}


def upgrade_attempt(record: dict[str, Any]) -> None:
    """Version 1 had no `origin`: its fields stood among the attempt's own."""
    if record["version"] < 2:
        record["origin"] = {field: record.pop(field) for field in _ORIGIN_FIELDS if field in record}
        record["version"] = 2


def upgrade_result(record: dict[str, Any]) -> None:
    """Checks a result of version 1, and makes it an ending. It was amended in place, so what it
    says is `known`; and it was one game, so it stands `apart` from the others of that time."""
    _FIRST_RESULT.check(record)
    known, daily = _KNOWN[record["outcome"]], record.pop("daily")
    record["version"], record["id"] = 2, "%s.%x" % (record["id"], record["at"])  # noqa: UP031
    if record["outcome"] != "won":
        record["outcome"] = "left" if record.pop("by_new", False) else "given-up"
    if daily or "maybe_daily" in record:
        record["day"] = record.pop("maybe_daily", daily)
        known += " daily" * bool(daily)
    if "maybe_perfect" in record:
        record["single_moves"] = record.pop("maybe_perfect")
    record["known"] = known + " perfect" if record.pop("perfect", False) else known


def withdrawal_fact(name: str, text: str) -> str:
    """A mark in the place of a result, which withdrew that try's losses up to its time."""
    return f"{name}.{max(0, stored_number(text)):x}:withdrawn"
