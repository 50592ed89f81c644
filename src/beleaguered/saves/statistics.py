"""Every figure, worked out afresh from the history, so that nothing can count twice."""

from __future__ import annotations

from typing import TypedDict

from ..play.dates import day_number
from .endings import DAILY, PERFECT, WON, Ending, try_of
from .history import History

CHART_GAMES = 30


class Bests(TypedDict):
    wins: int
    score: int
    seconds: int
    moves: int


class ChartedGame(TypedDict):
    won: bool
    helped: bool
    score: int


class Statistics(TypedDict):
    """`unreadable` counts the results, of any game, that had to be left out."""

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
    unreadable: int


class DaysWon(TypedDict):
    """The dates whose deals were won. The `late` ones were begun afterwards, and make no streak."""

    onTheDay: list[str]
    late: list[str]
    streak: int


def days_won(history: History, game: str, today: str) -> DaysWon:
    wins = [win for win in history.wins if win["game"] == game]
    days = [win["day"] for win in wins if "day" in win and history.says(DAILY, win)]
    return {
        "onTheDay": days,
        "late": [win["past_day"] for win in wins if "past_day" in win],
        "streak": _daily_streak(set(map(day_number, days)), day_number(today)),
    }


def statistics(history: History, game: str, today: str, unreadable: int = 0) -> Statistics:
    games = [ending for ending in history.games if ending["game"] == game]
    wins = [win for win in history.wins if win["game"] == game]
    won = streak = best_streak = 0
    for ending in games:
        streak = streak + 1 if ending["outcome"] == WON else 0
        won, best_streak = won + bool(streak), max(best_streak, streak)
    alone = [win for win in wins if not win["helped"]]
    won_alone = len(set(map(try_of, alone)))
    days = days_won(history, game, today)
    return {
        "played": len(games),
        "won": won,
        "perfect": len({try_of(win) for win in alone if history.says(PERFECT, win)}),
        "streak": streak,
        "bestStreak": best_streak,
        "alone": _bests(alone, won_alone),
        "helped": _bests([win for win in wins if win["helped"]], won - won_alone),
        "dailyWon": today in days["onTheDay"],
        "dailyStreak": days["streak"],
        "latest": [
            {"won": ending["outcome"] == WON, "helped": ending["helped"], "score": ending["score"]}
            for ending in games[-CHART_GAMES:]
        ],
        "unreadable": unreadable,
    }


def _bests(wins: list[Ending], games: int) -> Bests | None:
    if not wins:
        return None
    return {
        "wins": games,
        "score": max([win["score"] for win in wins]),
        "seconds": min([win["seconds"] for win in wins]),
        "moves": min([win["moves"] for win in wins]),
    }


def _daily_streak(days: set[int], today: int) -> int:
    """Today's deal does not break the streak while there is still time to win it. A traveller may
    have won that of a day to come: time zones lie up to two dates apart."""
    last = day = max([near for near in range(today - 1, today + 3) if near in days] or [today])
    while day in days:
        day -= 1
    return last - day
