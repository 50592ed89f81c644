"""What a player has done: statistics, recent games, and progress in lessons and puzzles."""

from __future__ import annotations

from typing import TypedDict

from ...coach.faults import HABITS, Habit
from ...coach.knowledge import Knowledge
from ...coach.questions import Task
from ...saves import room
from ...saves.endings import GIVEN_UP, WON
from ...saves.help import unaided_origin
from ...saves.learnt import LESSON_NAMES, LessonName
from ...saves.saved_games import UNTOUCHED, Summary, oldest_first
from ...saves.statistics import DaysWon, Statistics, days_won, statistics
from ..coaching.tasks import OLD_HABITS, RESULTS
from ..context import Context

_LOSSES_FOR_A_HABIT = 5
_LESSONS: dict[Habit, LessonName] = {
    "fills": "empty",
    "buries": "choice",
    "hurries": "order",
    "stacks": "runs",
    "digs": "twos",
}


class Recent(TypedDict):
    """Of the `total`, so many are `finished`: won or given up."""

    games: list[Summary]
    total: int
    finished: int
    unreadable: int


class Learning(TypedDict):
    """Each lesson with whether it is done, and each kind of puzzle with the player's level and how
    many are solved. `own` counts the player's losing moves that wait as puzzles."""

    lessons: list[tuple[str, bool]]
    puzzles: dict[str, tuple[int, int]]
    own: int


class Commonest(TypedDict):
    """The habit that is behind the most of the player's losing moves: `count` of the `total`."""

    habit: Habit
    lesson: LessonName
    count: int
    total: int


class Records:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._saves = context.saves
        self._judged: set[str] = set()  # mistakes, even if there was no room for their habit

    def do_read_ahead(self, most: int, games: bool = True) -> bool:
        """Called until it answers True, so that no one call has thousands of records to read.
        Without `games` it reads only results."""
        return (self._saves.read_ahead if games else self._saves.results.catalogue.read_more)(most)

    def do_statistics(self, game: str) -> Statistics:
        results = self._saves.results
        history, unreadable = results.history(), len(results.catalogue.unreadable)
        if RESULTS not in self._context.tasks:
            self._context.background.check_results()
        return statistics(history, game, self._context.session.today, unreadable)

    def do_commonest_habit(self) -> Commonest | None:
        """None until enough losses have shown one."""
        context, habits = self._context, self._context.store.habits
        if OLD_HABITS not in context.tasks:
            context.tasks.start(OLD_HABITS, self._name_old_habits())
        counts = [len(habits.names(f"^{habit}$")) for habit in HABITS]
        if sum(counts) < _LOSSES_FOR_A_HABIT:
            return None
        habit = HABITS[counts.index(max(counts))]
        return {
            "habit": habit,
            "lesson": _LESSONS[habit],
            "count": max(counts),
            "total": habits.count(),
        }

    def _name_old_habits(self) -> Task[None]:
        """Of the losing moves that were kept or imported without one."""
        from ...learning.progress import Progress  # the page has only now fetched it

        store, background = self._context.store, self._context.background
        progress = Progress(store)
        for name in set(store.mistakes.names()) - set(store.habits.names()) - self._judged:
            if mistake := progress.mistake(name):
                yield from background.name_habit(name, mistake.position, mistake.move, Knowledge())
            self._judged.add(name)

    def do_days_won(self, game: str) -> DaysWon:
        return days_won(self._saves.results.history(), game, self._context.session.today)

    def do_learning(self) -> Learning:
        from ...learning.progress import Progress  # the page has only now fetched these
        from ...learning.puzzles import PUZZLE_KINDS

        context, store = self._context, self._context.store
        done, in_hand = Progress(store), unaided_origin(store, context.attempt)
        return {
            "lessons": [(name, store.lessons.has(name)) for name in LESSON_NAMES],
            "puzzles": {
                each: (done.level(each), store.solved(each).count()) for each in PUZZLE_KINDS
            },
            "own": len(done.mistakes_due(context.session.today, in_hand)),
        }

    def _other_games(self) -> list[Summary]:
        """Those with a move in them, oldest first."""
        in_hand = self._context.attempt.id
        games = [g for g in self._saves.games() if g["state"] != UNTOUCHED and g["id"] != in_hand]
        return oldest_first([g for g in games if self._context.session.offers(g["game"])])

    def do_recent(self, most: int = 100) -> Recent:
        games = self._other_games()
        return {
            "games": games[::-1][:most],
            "total": len(games),
            "finished": len(_finished(games)),
            "unreadable": len(self._saves.catalogue.unreadable),
        }

    def do_delete(self, name: str | None = None, oldest: int = 0, finished: bool = False) -> None:
        """Deletes one game, the oldest ones, or the finished ones. Never the game in hand."""
        if name:
            doomed = [name]
        else:
            games = self._other_games()
            doomed = [game["id"] for game in (_finished(games) if finished else games[:oldest])]
        self._saves.delete([each for each in doomed if each != self._context.attempt.id])
        room.hold_reserve(self._saves.store)


def _finished(games: list[Summary]) -> list[Summary]:
    return [game for game in games if game["state"] in (WON, GIVEN_UP)]
