"""What a player is offered while no game is under way."""

from __future__ import annotations

from typing import TypedDict

from ....play.dates import day_before
from ....play.origin import Origin
from ....saves.history import History
from ....saves.learnt import LESSON_NAMES
from ....saves.statistics import days_won
from ....saves.store import Store
from .next_grade import Suggestion, is_newcomer, suggestion


class DailyView(TypedDict):
    """`today` and `yesterday` are the dates of the deals to offer, or empty. Yesterday's is offered
    only where its win would keep a streak of `atStake` days."""

    streak: int
    atStake: int
    today: str
    yesterday: str


class BetweenGames(TypedDict):
    """A `newcomer` is told the rules. `lesson` is the number of the one to offer, or 0. `wins` are
    those of every game, and so what there is to lose."""

    newcomer: bool
    lesson: int
    suggestion: Suggestion | None
    daily: DailyView | None
    wins: int


def between_games(store: Store, history: History, origin: Origin, today: str) -> BetweenGames:
    newcomer, is_declined = is_newcomer(history), store.daily_declined.get() == today
    return {
        "newcomer": newcomer,
        "lesson": _next_lesson(store, newcomer),
        "suggestion": suggestion(history, origin),
        "daily": _daily(history, origin, today, is_declined) if origin.game.coach else None,
        "wins": len(history.wins),
    }


def _next_lesson(store: Store, newcomer: bool) -> int:
    """For a newcomer, and for anyone who has done some lessons."""
    undone = [i + 1 for i, name in enumerate(LESSON_NAMES) if not store.lessons.has(name)]
    is_wanted = newcomer or len(undone) < len(LESSON_NAMES)
    return undone[0] if undone and is_wanted and not store.lessons_declined.get() else 0


def _daily(history: History, origin: Origin, today: str, is_declined: bool) -> DailyView:
    days, yesterday = days_won(history, origin.game.name, today), day_before(today)
    in_hand = origin.daily, origin.past_day

    def offer(day: str) -> str:
        return "" if is_declined or day in in_hand or day in days["onTheDay"] else day

    return {
        "streak": days["streak"],
        "atStake": days["atStake"],
        "today": offer(today),
        "yesterday": offer(yesterday) if days["atStake"] else "",
    }
