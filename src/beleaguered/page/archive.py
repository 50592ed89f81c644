"""The page's commands about a player's data: statistics, recent games, export and import."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..errors import CastleError
from ..saves import room
from ..saves.exporting import Export
from ..saves.importing import Import
from ..saves.records import in_order
from ..saves.shelf import UNTOUCHED
from ..saves.statistics import statistics
from .links import MAX_LINK_MOVES
from .session import Session
from .settling import settle_results
from .tasks import RESULTS, Tasks

if TYPE_CHECKING:
    from collections.abc import Callable


class Archive:
    def __init__(self, session: Session, tasks: Tasks, tell: Callable[..., None]) -> None:
        self._session = session
        self._shelf = session.shelf
        self._tasks = tasks
        self._tell = tell
        self._export: Export | None = None
        self._import: Import | None = None

    @property
    def attempt(self) -> Attempt:
        assert self._session.attempt
        return self._session.attempt

    def do_read_ahead(self, most: int, games: bool = True) -> bool:
        """Called until it answers True, so that no one call has thousands of records to read.
        Without `games` it reads only results."""
        return (self._shelf.read_ahead if games else self._shelf.results.catalogue.read_more)(most)

    def do_statistics(self, game: str) -> dict[str, Any]:
        results = self._shelf.results.catalogue.entries()
        if RESULTS not in self._tasks:
            self._tasks.start(RESULTS, settle_results(self._shelf.results, results))
        return statistics(results, game, self._session.today)

    def _other_games(self) -> list[dict[str, Any]]:
        """Those with a move in them, oldest first."""
        in_hand = self.attempt.id
        games = [g for g in self._shelf.games() if g["state"] != UNTOUCHED and g["id"] != in_hand]
        return in_order(games, "touched")

    def do_recent(self, most: int = 100) -> dict[str, Any]:
        games = self._other_games()
        unreadable = len(self._shelf.catalogue.unreadable)
        return {"games": games[-most:][::-1], "total": len(games), "unreadable": unreadable}

    def do_delete(self, name: str | None = None, oldest: int = 0) -> None:
        """Deletes one game, or the oldest ones. Never the game in hand."""
        doomed = [name] if name else [game["id"] for game in self._other_games()[:oldest]]
        self._shelf.delete([each for each in doomed if each != self.attempt.id])
        room.hold_reserve(self._shelf.storage)

    def do_link_moves(self) -> list[str] | None:
        attempt = self.attempt
        shareable = 0 < attempt.cursor <= MAX_LINK_MOVES and not attempt.is_won
        return attempt.line[: attempt.cursor] if shareable else None

    def do_export_begin(self) -> dict[str, Any]:
        if self.attempt.is_under_way:
            self._shelf.save_clock(self.attempt)
        self._export = Export(self._shelf)
        return self._export.outline()

    def do_export_more(self) -> dict[str, Any]:
        assert self._export
        return self._export.more()

    def do_import_begin(self, text: str) -> list[str] | None:
        """Unless it refuses, answers with the file's lists in the order that it wants them."""
        self._import = None
        try:
            self._import = Import(self._shelf.storage, text)
        except CastleError as error:
            self._tell("notice", code="import-" + error.code)
        return self._import.lists if self._import else None

    def do_import_check(self, into: str, text: str) -> bool:
        assert self._import
        try:
            self._import.check(into, text)
        except CastleError as error:
            self._import = None
            self._tell("notice", code="import-" + error.code)
        return self._import is not None

    def do_import_store(self, into: str, text: str) -> None:
        assert self._import
        self._import.store(into, text)

    def do_import_finish(self) -> None:
        done, self._import = self._import, None
        assert done
        done.finish()
        code = "import-no-room" if done.unstored else "imported"
        self._tell("notice", code=code, games=done.games, results=done.results, n=done.unstored)
