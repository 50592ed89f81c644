"""Statistics, always worked out afresh from the results, so that nothing can count twice."""

from __future__ import annotations

from typing import Any, TypedDict

from ..jobs import UNWINNABLE
from ..play.dates import day_number
from .records import WON, in_order

CHART_GAMES = 30


class Bests(TypedDict):
    """`holder` is the id of the first result that had the best `score`."""

    wins: int
    holder: str
    score: int
    seconds: int
    moves: int


class ChartedGame(TypedDict):
    won: bool
    helped: bool
    score: int


class Statistics(TypedDict):
    played: int
    won: int
    perfect: int
    streak: int
    bestStreak: int
    alone: Bests | None
    helped: Bests | None
    dailyWon: bool
    dailyStreak: int
    latest: list[ChartedGame]


class DaysWon(TypedDict):
    """The dates whose deals were won. The `late` ones were begun afterwards, and make no streak."""

    onTheDay: list[str]
    late: list[str]
    streak: int


def days_won(results: list[dict[str, Any]], game: str, today: str) -> DaysWon:
    wins = [r for r in results if r["game"] == game and r["outcome"] == WON]
    days = [win["daily"] for win in wins if win["daily"]]
    return {
        "onTheDay": days,
        "late": [win["past_day"] for win in wins if "past_day" in win],
        "streak": _daily_streak(set(map(day_number, days)), day_number(today)),
    }


def statistics(results: list[dict[str, Any]], game: str, today: str) -> Statistics:
    counted = in_order(
        [r for r in results if r["game"] == game and r["outcome"] != UNWINNABLE], "at"
    )
    wins = [result for result in counted if result["outcome"] == WON]
    streak = best_streak = 0
    for result in counted:
        streak = streak + 1 if result["outcome"] == WON else 0
        best_streak = max(best_streak, streak)
    days = days_won(wins, game, today)
    return {
        "played": len(counted),
        "won": len(wins),
        "perfect": len([win for win in wins if "perfect" in win]),
        "streak": streak,
        "bestStreak": best_streak,
        "alone": _bests([result for result in wins if not result["helped"]]),
        "helped": _bests([result for result in wins if result["helped"]]),
        "dailyWon": today in days["onTheDay"],
        "dailyStreak": days["streak"],
        "latest": [
            {"won": result["outcome"] == WON, "helped": result["helped"], "score": result["score"]}
            for result in counted[-CHART_GAMES:]
        ],
    }


def _bests(wins: list[dict[str, Any]]) -> Bests | None:
    if not wins:
        return None
    scores = [win["score"] for win in wins]
    return {
        "wins": len(wins),
        "holder": wins[scores.index(max(scores))]["id"],
        "score": max(scores),
        "seconds": min([win["seconds"] for win in wins]),
        "moves": min([win["moves"] for win in wins]),
    }


def _daily_streak(days: set[int], today: int) -> int:
    """Today's deal does not break the streak while there is still time to win it."""
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day
