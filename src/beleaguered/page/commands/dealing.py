"""The page's commands that open a game: a link, a new deal, a replay, or one from before."""

from __future__ import annotations

import random

from ...choosing.daily import daily_deal
from ...choosing.grades import GRADES
from ...choosing.winnable import gentle_deals, winnable_deal
from ...coach.questions import Task
from ...errors import CastleError, excerpt
from ...games import CASTLE, Game, game_named
from ...play.attempt import Attempt
from ...play.challenge import read_challenge
from ...play.dates import day_named, day_number
from ...play.links import page_deal, read_link
from ...play.origin import Kind, Origin, numbered
from ...saves import room
from ..coaching.tasks import DEALER
from ..context import Context
from ..protocol import GameView
from ..view import game_view

LAST_RANDOM_DEAL = 999_999  # short enough to read out to a friend


class Dealer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._session = context.session
        self._store = context.store
        self._wanted = CASTLE, "winnable", False  # what the solver is looking for

    def do_open(
        self, query: dict[str, str], tab: str | None, game: str | None = None
    ) -> list[GameView]:
        """`tab` is the attempt that this tab had before a reload. `game` is the page's own, if it
        has one, which a link may overrule."""
        if not room.hold_reserve(self._store) and self._store.current.has(""):
            self._context.notice("storage-low")
        if not self._store.current.has(""):  # a first visit
            self._store.starts_gently.set("1")
        for wish, name in ((query, query.get("game", game)), ({}, game), ({}, None)):
            if self._try_to_open(wish, tab, name):
                break
        return [game_view(each) for each in self._session.games]

    def _try_to_open(self, query: dict[str, str], tab: str | None, name: str | None) -> bool:
        session = self._session
        try:
            game = session.games[0] if name is None else session.offered_game(name)
            date = game.coach and day_named(query.get("deal", ""), session.today)
            origin = None if date else read_link(dict(query, game=game.name))
        except CastleError as error:
            self._context.notice(error.code, **error.details)
            return False
        if date:
            self._wanted = game, "daily", False
            self._context.tasks.start(DEALER, self._linked_day(game, date, query))
        elif origin:
            self._open_link(origin, tab)
            self._note_challenge(query)
        elif name or not self.do_resume(self._store.current.get("")):
            self.do_switch(game.name)
        return True

    def _linked_day(self, game: Game, date: str, query: dict[str, str]) -> Task[None]:
        """A day that has yet to come here is just a number, and so is one with moves."""
        if date <= self._session.today and "moves" not in query:
            yield from self._daily(game, date, query)
            return
        number = yield from daily_deal(game, date)
        if not (number and self._try_to_open(dict(query, deal=str(number)), None, game.name)):
            self._go_without_daily(game, "" if number else "no-daily")

    def _go_without_daily(self, game: Game, why: str) -> None:
        """The game in hand goes on. After a link there is none yet."""
        if why:
            self._context.notice(why)
        if not (self._session.attempt or self.do_resume(self._store.current.get(game.name))):
            self._begin(numbered(game, _random_deal(), "any"), by_new=False)

    def _open_link(self, origin: Origin, tab: str | None) -> None:
        def is_linked(attempt: Attempt) -> bool:
            return (attempt.origin.key, attempt.origin.shared) == (origin.key, origin.shared)

        session, names = self._session, (tab, self._store.current.get(origin.game.name))
        resumed = any(session.resume(name, is_linked, name == tab) for name in names)
        if not resumed and not session.resume_try_at(origin, is_linked):
            session.begin(origin)
        self._dealt()

    def _note_challenge(self, query: dict[str, str]) -> None:
        """It is for the deal that the link has just opened, and holds for every try at that."""
        text, origin = query.get("beat"), self._context.attempt.origin
        if text is None or not origin.counts:
            return
        if read_challenge(text):
            self._store.challenges.set(origin.key, text)
        else:
            self._context.notice("bad-challenge", text=excerpt(text))

    def do_switch(self, game: str) -> None:
        if not self.do_resume(self._store.current.get(game)):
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
        old = self._context.attempt
        if old.moves or old.given_up:
            self._context.seek_mistake(old)
            self._session.begin(old.origin)
        self._dealt()

    def do_new(self, kind: Kind | None = None) -> None:
        """A kind of deal that the player chooses is also what the next New game gives."""
        game = self._context.attempt.game
        if kind and kind != "daily" and game.coach:
            self._store.deal_kind.set(kind)
        self._deal(game, kind, by_new=kind != "daily")

    def do_day(self, date: str) -> None:
        game = self._context.attempt.game
        if game.coach and day_number(date) <= day_number(self._session.today):
            self._wanted = game, "daily", False
            self._context.tasks.start(DEALER, self._daily(game, date))

    def do_number(self, text: str) -> bool:
        self._begin(numbered(self._context.attempt.game, page_deal(text), "number"), by_new=True)
        return True

    def _deal(self, game: Game, kind: str | None, by_new: bool) -> None:
        usual = "gentle" if self._store.starts_gently.get() else "winnable"
        kind = kind or self._store.deal_kind.get() or usual
        self._wanted = game, kind, by_new
        if kind == "any" or not game.coach:
            self._begin(numbered(game, _random_deal(), "any"), by_new)
        elif kind == "gentle" and (numbers := gentle_deals(game)):
            self._begin(numbered(game, self._least_known(game, numbers), "gentle"), by_new)
        elif kind == "daily":
            self._context.tasks.start(DEALER, self._daily(game, self._session.today))
        else:
            self._context.tasks.start(DEALER, self._winnable(game, kind, by_new))

    def _least_known(self, game: Game, numbers: list[int]) -> int:
        """One that the player has no result for, as long as there are any."""
        history, attempt = self._context.saves.results.history_at_hand(), self._session.attempt
        known = {e["deal"] for e in (history.standing if history else []) if e["game"] == game.name}
        known.add(attempt.origin.deal if attempt else 0)
        return random.choice([number for number in numbers if number not in known] or numbers)

    def _winnable(self, game: Game, kind: str, by_new: bool) -> Task[None]:
        grade = GRADES[GRADES.index(kind)] if kind in GRADES[1:] else None
        number = yield from winnable_deal(game, grade, _random_deal)
        self._begin(numbered(game, number, grade or "winnable"), by_new)

    def _daily(self, game: Game, date: str, query: dict[str, str] | None = None) -> Task[None]:
        is_past = date != self._session.today

        def is_the_days(attempt: Attempt) -> bool:
            tried = attempt.origin
            was_begun = attempt.moves > 0 or not is_past
            return date == tried.past_day or (
                was_begun and date in (tried.daily, tried.maybe_daily)
            )

        number = yield from daily_deal(game, date)
        if number is None:
            self._go_without_daily(game, "no-daily")
            return
        origin = numbered(game, number, "daily")
        origin.daily, origin.past_day = ("", date) if is_past else (date, "")
        if self._session.resume_try_at(origin, is_the_days):
            self._dealt()
        else:
            self._begin(origin, by_new=False)
        self._note_challenge(query or {})

    def deal_without_solver(self) -> None:
        """Any deal will do for a winnable one, but none for the day's."""
        game, kind, by_new = self._wanted
        if kind == "daily":
            self._go_without_daily(game, "daily-unavailable")
        else:
            self._begin(numbered(game, _random_deal(), "any"), by_new)
            self._context.notice("dealt-unchecked")

    def _begin(self, origin: Origin, by_new: bool) -> None:
        old = self._session.attempt
        self._session.begin(origin, by_new)
        if old:
            self._context.seek_mistake(old)
            self._context.background.check_results()
        self._dealt()

    def _dealt(self) -> None:
        self._context.tasks.cancel(DEALER)
        self._context.show_attempt({"type": "dealt"})


def _random_deal() -> int:
    return random.randint(1, LAST_RANDOM_DEAL)
