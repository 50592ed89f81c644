"""The page's commands that open a game: a link, a new deal, a replay, or one from before."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING, Any

from ..attempt import GRADES, Attempt
from ..coach.choosing import daily_deal, winnable_deal
from ..errors import CastleError
from ..games import DEFAULT_GAME, GAMES, Game, game_named
from ..saves import room
from . import view
from .links import page_deal, read_link
from .session import Session
from .settling import settle_results
from .tasks import DEALER, RESULTS, Tasks

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..coach import Thought

LAST_RANDOM_DEAL = 999_999  # short enough to read out to a friend


class Dealer:
    def __init__(
        self, session: Session, tasks: Tasks, tell: Callable[..., None], show: Callable[[str], None]
    ) -> None:
        self._session = session
        self._storage = session.shelf.storage
        self._tasks = tasks
        self._tell = tell
        self._show = show
        self._wanted = GAMES[0], "winnable", False  # what the solver is looking for

    @property
    def attempt(self) -> Attempt:
        assert self._session.attempt
        return self._session.attempt

    def do_open(self, query: dict[str, str], tab: str | None) -> list[dict[str, Any]]:
        """`tab` is the attempt that this tab had before a reload."""
        try:
            game, number, moves = read_link(query)
        except CastleError as error:
            self._tell("notice", code=error.code, **error.details)
            game, number, moves, query = game_named(DEFAULT_GAME), None, [], {}
        session = self._session
        room.hold_reserve(self._storage)

        def is_linked(attempt: Attempt) -> bool:
            return (attempt.game, attempt.deal, attempt.shared) == (game, number, moves)

        if number:
            names = (tab, self._storage.get("current:" + game.name))
            if not any(session.resume(name, is_linked, name == tab) for name in names) and not (
                session.resume_deal(game, number, is_linked)
            ):
                kind = "shared" if moves else "number"
                session.begin(session.fresh(game, number, kind, moves, ""))
            self._dealt()
        elif "game" in query or not self.do_resume(self._storage.get("current:")):
            self.do_switch(game.name)
        return [view.game_view(game) for game in GAMES]

    def do_switch(self, game: str) -> None:
        if not self.do_resume(self._storage.get("current:" + game)):
            self._deal(game_named(game), None, by_new=False)

    def do_resume(self, name: str | None) -> bool:
        found = self._session.resume(name)
        if found:
            self._dealt()
        return found

    def do_take_back(self) -> None:
        self._session.take_back()
        self._dealt()

    def do_replay(self) -> None:
        old = self.attempt
        if old.moves or old.given_up:
            again = self._session.fresh(old.game, old.deal, old.kind, old.shared, old.daily)
            again.maybe_daily = old.maybe_daily
            self._session.begin(again)
        self._dealt()

    def do_new(self, kind: str | None = None) -> None:
        """A kind of deal that the player chooses is also what the next New game gives."""
        if kind and kind != "daily" and self.attempt.game.solvable:
            self._storage.set("setting:kind", kind)
        self._deal(self.attempt.game, kind, by_new=kind != "daily")

    def do_number(self, text: str) -> bool:
        self._begin(self.attempt.game, page_deal(text), "number", by_new=True)
        return True

    def _deal(self, game: Game, kind: str | None, by_new: bool) -> None:
        kind = kind or self._storage.get("setting:kind") or "winnable"
        if kind == "any" or not game.solvable:
            self._begin(game, _random_deal(), "any", by_new)
        else:
            self._wanted = game, kind, by_new
            thought = self._daily(game) if kind == "daily" else self._winnable(game, kind, by_new)
            self._tasks.start(DEALER, thought)

    def _winnable(self, game: Game, kind: str, by_new: bool) -> Thought[None]:
        grade = kind if kind in GRADES else None
        number = yield from winnable_deal(game, grade, _random_deal)
        self._begin(game, number, grade or "winnable", by_new)

    def _daily(self, game: Game) -> Thought[None]:
        date = self._session.today
        number = yield from daily_deal(game, date)
        if number is None:
            self._tell("notice", code="no-daily")
        elif self._session.resume_deal(game, number, lambda a: date in (a.daily, a.maybe_daily)):
            self._dealt()
        else:
            self._begin(game, number, "daily", False, date)

    def deal_without_solver(self) -> None:
        """Any deal will do for a winnable one, but none for the day's."""
        game, kind, by_new = self._wanted
        if kind != "daily":
            self._begin(game, _random_deal(), "any", by_new)
        self._tell("notice", code="daily-unavailable" if kind == "daily" else "dealt-unchecked")

    def _begin(self, game: Game, number: int, kind: str, by_new: bool, daily: str = "") -> None:
        old = self._session.attempt
        self._session.begin(self._session.fresh(game, number, kind, [], daily), by_new)
        if old:
            self.settle(old)
        self._dealt()

    def settle(self, attempt: Attempt) -> None:
        """Asks the solver whether the attempt's loss counts."""
        results = self._session.shelf.results
        result = results.of(attempt.id)
        if result:
            self._tasks.start(RESULTS, settle_results(results, [result]))

    def _dealt(self) -> None:
        self._tasks.cancel(DEALER)
        self._show("dealt")


def _random_deal() -> int:
    return random.randint(1, LAST_RANDOM_DEAL)
