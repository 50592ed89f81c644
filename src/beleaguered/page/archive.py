"""The page's commands about a player's data: statistics, recent games, export and import."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..errors import CastleError
from ..saves.statistics import statistics
from ..saves.transfer import Import, export_data
from .links import MAX_LINK_MOVES
from .session import Session
from .tasks import RESULTS, Tasks

if TYPE_CHECKING:
    from collections.abc import Callable

RECENT_GAMES = 30


class Archive:
    def __init__(self, session: Session, tasks: Tasks, tell: Callable[..., None]) -> None:
        self._session = session
        self._shelf = session.shelf
        self._tasks = tasks
        self._tell = tell
        self._import: Import | None = None

    @property
    def attempt(self) -> Attempt:
        assert self._session.attempt
        return self._session.attempt

    def do_read_ahead(self) -> bool:
        """Called while the page is idle, until it answers True, so that statistics come at once."""
        return self._shelf.read_results(40)

    def do_statistics(self, game: str) -> dict[str, Any]:
        results = self._shelf.results()
        if RESULTS not in self._tasks:
            self._tasks.start(RESULTS, self._session.settle_losses(results))
        return statistics(results, game, self._session.today)

    def do_recent(self) -> dict[str, Any]:
        games: list[dict[str, Any]] = []
        for record in self._shelf.attempts():
            if record["moves"] and record["id"] != self.attempt.id:
                result = self._shelf.result(record["id"])
                entry = {
                    field: record[field] for field in ("id", "game", "deal", "moves", "touched")
                }
                entry["state"] = (
                    "won"
                    if result and result["outcome"] == "won"
                    else "given-up"
                    if record["given_up"]
                    else "open"
                )
                if len(games) < RECENT_GAMES or entry["state"] == "open":
                    games.append(entry)
        return {"games": games, "unreadable": len(self._shelf.read_all("attempt")[1])}

    def do_link_moves(self) -> list[str] | None:
        attempt = self.attempt
        shareable = 0 < attempt.cursor <= MAX_LINK_MOVES and not attempt.is_won
        return attempt.line[: attempt.cursor] if shareable else None

    def do_export(self) -> str:
        if self.attempt.is_under_way:
            self._session.save()  # for the clock
        return export_data(self._shelf)

    def do_import(self, text: str | None = None) -> str:
        """Begins with the file's text, and is called again without while it answers "more"."""
        pending, self._import = self._import, None
        try:
            pending = pending if text is None else Import(text)
            if pending and not pending.check_more():
                self._import = pending
                return "more"
        except CastleError as error:
            self._tell("notice", code="import-" + error.code)
            return "failed"
        if pending:
            games, results = pending.add_to(self._shelf)
            self._tell("notice", code="imported", games=games, results=results)
        return "done"
