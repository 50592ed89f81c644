"""Every figure, worked out afresh from the history, so that nothing can count twice."""

from __future__ import annotations

from typing import TypedDict

from ..play.dates import day_number
from .endings import DAILY, PERFECT, WON, Ending, try_of
from .history import History

CHART_GAMES = 30


class Bests(TypedDict):
    """The best figures of so many `wins`, and two of their averages."""

    wins: int
    score: int
    seconds: int
    moves: int
    averageSeconds: int
    averageMoves: int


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
    """The dates whose deals were won. The `late` ones make no streak. A streak of `atStake` days
    ended the day before yesterday, and goes on if yesterday's deal is won today."""

    onTheDay: list[str]
    late: list[str]
    streak: int
    atStake: int


def days_won(history: History, game: str, today: str) -> DaysWon:
    wins = [win for win in history.wins if win["game"] == game]
    days = [win["day"] for win in wins if "day" in win and history.says(DAILY, win)]
    numbers, now = set(map(day_number, days)), day_number(today)
    return {
        "onTheDay": days,
        "late": [win["past_day"] for win in wins if "past_day" in win],
        "streak": _daily_streak(numbers, now),
        "atStake": 0 if now - 1 in numbers else _days_in_a_row(numbers, now - 2),
    }


def statistics(history: History, game: str, today: str, unreadable: int = 0) -> Statistics:
    games = [ending for ending in history.games if ending["game"] == game]
    wins = [win for win in history.wins if win["game"] == game]
    won = streak = best_streak = 0
    for ending in games:
        streak = streak + 1 if ending["outcome"] == WON else 0
        won, best_streak = won + bool(streak), max(best_streak, streak)
    alone = [win for win in wins if not win["helped"]]
    tries_alone = set(map(try_of, alone))
    days = days_won(history, game, today)
    return {
        "played": len(games),
        "won": won,
        "perfect": len({try_of(win) for win in alone if history.says(PERFECT, win)}),
        "streak": streak,
        "bestStreak": best_streak,
        "alone": _bests(alone, set()),
        "helped": _bests([win for win in wins if win["helped"]], tries_alone),
        "dailyWon": today in days["onTheDay"],
        "dailyStreak": days["streak"],
        "latest": [
            {"won": ending["outcome"] == WON, "helped": ending["helped"], "score": ending["score"]}
            for ending in games[-CHART_GAMES:]
        ],
        "unreadable": unreadable,
    }


def _bests(wins: list[Ending], counted_elsewhere: set[str]) -> Bests | None:
    """A try that was won on two devices counts once, with its better figures."""
    if not wins:
        return None
    seconds: dict[str, int] = {}
    moves: dict[str, int] = {}
    for win in wins:
        name = try_of(win)
        seconds[name] = min(win["seconds"], seconds.get(name, win["seconds"]))
        moves[name] = min(win["moves"], moves.get(name, win["moves"]))
    return {
        "wins": len(set(moves) - counted_elsewhere),
        "score": max([win["score"] for win in wins]),
        "seconds": min(seconds.values()),
        "moves": min(moves.values()),
        "averageSeconds": _average(list(seconds.values())),
        "averageMoves": _average(list(moves.values())),
    }


def _average(values: list[int]) -> int:
    return (2 * sum(values) + len(values)) // (2 * len(values))


def _daily_streak(days: set[int], today: int) -> int:
    """Today's deal does not break the streak while there is still time to win it. A traveller may
    have won that of a day to come: time zones lie up to two dates apart."""
    last = max([near for near in range(today - 1, today + 3) if near in days] or [today])
    return _days_in_a_row(days, last)


def _days_in_a_row(days: set[int], last: int) -> int:
    day = last
    while day in days:
        day -= 1
    return last - day
