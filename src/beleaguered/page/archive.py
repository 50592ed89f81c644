"""The page's commands about a player's data: figures, recent games, export and import."""

from __future__ import annotations

from typing import TypedDict

from ..errors import CastleError
from ..play.short_boards import board_query
from ..saves import room
from ..saves.endings import GIVEN_UP, WON
from ..saves.exporting import Export, ExportOutline, ExportStep
from ..saves.importing import Import
from ..saves.learnt import LESSON
from ..saves.saved_games import UNTOUCHED, Summary, oldest_first
from ..saves.statistics import DaysWon, Statistics, days_won, statistics
from .context import Context
from .links import MAX_LINK_MOVES
from .tasks import RESULTS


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


class Archive:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._saves = context.saves
        self._export: Export | None = None
        self._import: Import | None = None

    def do_read_ahead(self, most: int, games: bool = True) -> bool:
        """Called until it answers True, so that no one call has thousands of records to read.
        Without `games` it reads only results."""
        return (self._saves.read_ahead if games else self._saves.results.catalogue.read_more)(most)

    def do_statistics(self, game: str) -> Statistics:
        results = self._saves.results
        history, unreadable = results.history(), len(results.catalogue.unreadable)
        if RESULTS not in self._context.tasks:
            self._context.settle()
        return statistics(history, game, self._context.session.today, unreadable)

    def do_days_won(self, game: str) -> DaysWon:
        return days_won(self._saves.results.history(), game, self._context.session.today)

    def do_learning(self) -> Learning:
        from ..learning.lessons import LESSON_NAMES  # the page has only now fetched these
        from ..learning.progress import Progress
        from ..learning.puzzles import PUZZLE_KINDS

        context, done = self._context, Progress(self._saves.store)
        return {
            "lessons": [(name, done.has(LESSON + name)) for name in LESSON_NAMES],
            "puzzles": {kind: (done.level(kind), done.count_solved(kind)) for kind in PUZZLE_KINDS},
            "own": len(done.mistakes_due(context.session.today, context.unaided_origin)),
        }

    def _other_games(self) -> list[Summary]:
        """Those with a move in them, oldest first."""
        in_hand = self._context.attempt.id
        games = [g for g in self._saves.games() if g["state"] != UNTOUCHED and g["id"] != in_hand]
        return oldest_first(games)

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

    def do_link_moves(self) -> list[str] | None:
        attempt = self._context.attempt
        shareable = 0 < attempt.cursor <= MAX_LINK_MOVES and not attempt.is_won
        return attempt.line[: attempt.cursor] if shareable else None

    def do_board(self) -> tuple[str, str] | None:
        """The position in hand as a link's query, and as the text that solvers read."""
        position = self._context.attempt.position
        is_board = position.game.is_open and not position.is_won
        return (board_query(position), str(position)) if is_board else None

    def do_export_begin(self) -> ExportOutline:
        if self._context.attempt.is_under_way:
            self._saves.save_clock(self._context.attempt)
        self._export = Export(self._saves)
        return self._export.outline()

    def do_export_more(self) -> ExportStep:
        assert self._export
        return self._export.more()

    def do_import_begin(self, text: str) -> list[str] | None:
        """Unless it refuses, answers with the file's lists in the order that it wants them."""
        self._import = None
        try:
            self._import = Import(self._saves.store.storage, text)
        except CastleError as error:
            self._context.notice("import-" + error.code)
        return self._import.lists if self._import else None

    def do_import_check(self, into: str, text: str) -> bool:
        assert self._import
        try:
            self._import.check(into, text)
        except CastleError as error:
            self._import = None
            self._context.notice("import-" + error.code)
        return self._import is not None

    def do_import_store(self, into: str, text: str) -> None:
        assert self._import
        self._import.store(into, text)

    def do_import_finish(self) -> None:
        done, self._import = self._import, None
        assert done
        done.finish()
        if done.games or done.results:
            self._saves.store.stamp(done.latest)  # what is played from now on comes after it
            self._context.attempt.is_reopened = True  # the other device may have left it
        self._saves.results.may_have_changed = True
        code = "import-no-room" if done.unstored else "imported"
        self._context.notice(code, games=done.games, results=done.results, n=done.unstored)


def _finished(games: list[Summary]) -> list[Summary]:
    return [game for game in games if game["state"] in (WON, GIVEN_UP)]
