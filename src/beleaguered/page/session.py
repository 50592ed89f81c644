"""The attempt that one tab has open: leaving it, coming back, saving, and its endings."""

from __future__ import annotations

import random
from collections.abc import Callable

from ..choosing.daily import might_be_daily
from ..errors import CastleError, SaveError
from ..games import Game, game_named
from ..play.attempt import Attempt
from ..play.dates import day_before
from ..play.origin import DRAWN_AT_RANDOM, Origin
from ..saves import endings, room
from ..saves.endings import GIVEN_UP, LEFT, WON, Ending, Outcome
from ..saves.help import was_helped
from ..saves.records import original_id
from ..saves.saved_games import UNTOUCHED, SavedGames, oldest_first
from .protocol import Report

# A deal that New game replaces this soon was not being studied: the way back passes over it.
GLANCE_MS = 3000  # if it came after a game with moves
DOUBLE_PRESS_MS = 500  # if it came after another untouched deal


class Session:
    def __init__(
        self,
        saves: SavedGames,
        games: list[Game],
        warn: Callable[[str], None],
        grade: Callable[[], str | None],
    ) -> None:
        """`games` are those that the site has. Attempts at others stay in the store, unopened.
        `grade` gives the one that the page shows for the open attempt."""
        self.saves, self.store, self.games = saves, saves.store, games
        self.reports: list[Report] = []  # for the page that embeds the game
        self.attempt: Attempt | None = None
        self.wall_clock, self.today = 0, ""
        self._warn, self._grade = warn, grade
        self._asked_for_room = False

    def _new_id(self) -> str:
        return f"{self.store.stamp(self.wall_clock):x}-{random.getrandbits(24):06x}"

    def offers(self, game: str) -> bool:
        return game in [each.name for each in self.games]

    def offered_game(self, name: str) -> Game:
        game = game_named(name)
        if not self.offers(name):
            raise CastleError("this site does not have that game", "not-here")
        return game

    # Leaving and coming back

    def _go_to(self, attempt: Attempt) -> None:
        """Every change of game passes here. The one that is left stays as it is, clock and all."""
        old = self.attempt
        if old and old.id != attempt.id and old.is_under_way:
            self.saves.save_clock(old)
            self.store.current.set(old.game.name, old.id)
        self.attempt, self._asked_for_room = attempt, False
        if old or attempt.moves:  # a mere reload must not displace a game that an import put there
            self._make_current(attempt)

    def _make_current(self, attempt: Attempt) -> None:
        """The one that a plain address opens."""
        for game in ("", attempt.game.name):
            if self.store.current.get(game) != attempt.id:
                self.store.current.set(game, attempt.id)

    def begin(self, origin: Origin, by_new: bool = False) -> None:
        """Only New game (`by_new`) ends the game that is left."""
        self.offered_game(origin.game.name)
        old = self.attempt
        loss = self._leave() if by_new else ""
        attempt = Attempt(self._new_id(), origin)
        attempt.set_line(origin.shared, len(origin.shared))
        attempt.previous, attempt.takes_back = self._way_back(), loss
        if old and by_new and not loss and self._was_a_glance(old):
            attempt.previous, attempt.takes_back = old.previous, old.takes_back
        if old and old.origin is origin and not old.is_won:
            attempt.replays = old.id if old.moves else old.replays
        self._note_day(origin)
        self.saves.save(attempt, self.wall_clock)
        self._go_to(attempt)
        self._make_current(attempt)
        if old and self.saves.catalogue.catch_up_if_near():  # there is no hurry
            room.drop_untouched(self.saves, [attempt.previous], room.KEPT_UNTOUCHED)

    def _leave(self) -> str:
        """Ends the open attempt for a new game. Gives the loss that the way back would withdraw."""
        attempt = self.attempt
        if not attempt or attempt.is_won:
            return ""
        if attempt.is_under_way and attempt.can_finish:
            attempt.finish()
            self.save_move()
            if attempt.origin.counts:
                self._warn("counted-as-won")
            return ""
        if attempt.given_up:  # giving up and dealing afresh are one step
            name = original_id(attempt.id if attempt.moves else attempt.replays)
            own = [
                e["id"] for e in self.saves.results.history().standing if endings.try_of(e) == name
            ]
            return own[-1] if own else ""
        loss = self._end(LEFT)
        if loss:
            self.save()  # so that a move in another tab counts as playing on
        return loss

    def _way_back(self) -> str:
        return self.attempt.id if self.attempt else self.store.current.get("") or ""

    def _was_a_glance(self, old: Attempt) -> bool:
        unseen = old.origin.kind in DRAWN_AT_RANDOM and not old.moves
        before = self.saves.summary(old.previous) if unseen else None
        if not before or before["state"] == WON:
            return False
        soon = DOUBLE_PRESS_MS if before["state"] == UNTOUCHED else GLANCE_MS
        return self.wall_clock - old.touched < soon

    @property
    def can_take_back(self) -> bool:
        attempt = self.attempt
        previous = self.saves.summary(attempt.previous) if attempt and not attempt.moves else None
        return previous is not None and previous["state"] != WON and self.offers(previous["game"])

    def take_back(self) -> None:
        """Returns to the game that this one replaced. It undoes that step, and no other."""
        left = self.attempt
        if left and self.can_take_back and self.resume(left.previous, returning=True):
            assert self.attempt
            if left.takes_back:
                self.saves.results.note(left.takes_back, endings.TAKEN_BACK)
                self.attempt.given_up = False
                self.save()

    def resume(
        self,
        name: str | None,
        wanted: Callable[[Attempt], bool] | None = None,
        returning: bool = False,
    ) -> bool:
        """`returning`: by a reload or the way back, so that no game is being left for this one."""
        try:
            attempt = self.saves.open(name) if name else None
        except SaveError as error:
            self._warn("save-" + error.code)
            return False
        if (
            attempt is None
            or not self.offers(attempt.game.name)
            or (wanted and not wanted(attempt))
        ):
            return False
        if self.attempt and self.attempt.id == name:  # the tab's own has the later clock
            return True
        left = self._way_back()
        if not (attempt.moves or returning or left in (attempt.id, attempt.previous)):
            attempt.previous, attempt.takes_back = left, ""
            self.saves.save(attempt, self.wall_clock)
        self._go_to(attempt)
        return True

    def resume_try_at(self, origin: Origin, wanted: Callable[[Attempt], bool]) -> bool:
        """Takes up the latest attempt at it that is `wanted`, and by choice one with moves."""
        tries = oldest_first(self.saves.tries_at(origin))[::-1]
        tries = [each for each in tries if each["moves"]] + [e for e in tries if not e["moves"]]
        return any(self.resume(each["id"], wanted) for each in tries)

    # Saving

    def follow(self) -> bool:
        """Catches up with another tab. True if that changed the attempt."""
        mine = self.attempt
        if mine is None:
            return False
        try:
            self.attempt = self.saves.latest(mine)
        except SaveError as error:  # leave theirs alone, and go on under another id
            self._warn("save-" + error.code)
            mine.id = self._new_id()
            self.save()
            self._go_to(mine)
        return self.attempt is not mine

    def save(self) -> None:
        assert self.attempt
        self.saves.save(self.attempt, self.wall_clock)

    def save_move(self) -> None:
        """Saves after the player has moved."""
        attempt = self.attempt
        assert attempt
        if not attempt.has_begun:
            attempt.has_begun = True
            self._note_day(attempt.origin)
            self._report("start", attempt)
        if attempt.is_reopened and attempt.origin.counts:
            moment = endings.moment_id(attempt.id, self.store.stamp(self.wall_clock))
            self.saves.results.note(moment, endings.PLAYED_ON)
        attempt.is_reopened, attempt.day = False, self.today
        if attempt.is_won:  # first, since results have the first claim on room
            self._end(WON)
            self._report("win", attempt)
        self.save()
        self._make_current(attempt)

    def make_room(self) -> None:
        """If the last command's writes did not fit, frees what may go, and else says so, once."""
        storage, attempt = self.store.storage, self.attempt
        if not storage.is_full():
            self._asked_for_room = False
        elif attempt and not self._asked_for_room:
            enough = room.make_room(self.saves, [attempt.id, attempt.previous])
            self._asked_for_room = storage.is_full()
            if not enough:
                self._warn("storage-full" if self._asked_for_room else "storage-low")

    # Results

    def _note_day(self, origin: Origin) -> None:
        """The day's deal counts however it was opened, once the solver has confirmed it."""
        undated = origin.counts and not (origin.daily or origin.maybe_daily or origin.past_day)
        if undated and origin.game.coach and might_be_daily(origin.deal, self.today, origin.game):
            origin.maybe_daily = self.today

    def _grant_grace(self, win: Ending, origin: Origin) -> None:
        """A day's deal that was not begun on its day still counts if it is won by the next."""
        yesterday = day_before(self.today)
        if origin.past_day >= yesterday:
            win["day"], win["known"] = win.pop("past_day"), endings.DAILY
        elif origin.game.coach and not (origin.past_day or "day" in win):
            for day in (self.today, yesterday):
                if might_be_daily(origin.deal, day, origin.game):
                    win["day"] = day

    def _end(self, outcome: Outcome) -> str:
        """Gives the ending's id. There is none before a move in some try at the deal."""
        attempt = self.attempt
        if not (attempt and attempt.origin.counts and (attempt.moves or attempt.replays)):
            return ""
        helped = was_helped(self.store, attempt, thoroughly=outcome == WON)
        at = self.store.stamp(self.wall_clock)
        ending = endings.ending_of(attempt, outcome, at, helped, self._grade())
        if outcome == WON:
            self._grant_grace(ending, attempt.origin)
        self.saves.results.add(ending)
        return ending["id"]

    def _report(self, kind: str, attempt: Attempt) -> None:
        origin = attempt.origin
        if not origin.counts:
            return
        facts: dict[str, object] = {"game": origin.game.name, "deal": origin.deal}
        facts["daily"] = origin.daily or None
        if kind == "win":
            facts.update(line=attempt.line, moves=attempt.moves, seconds=attempt.seconds)
            facts.update(score=attempt.score, helped=was_helped(self.store, attempt))
        self.reports.append({"kind": kind, "detail": facts})

    def give_up(self) -> None:
        attempt = self.attempt
        if attempt and not (attempt.is_won or attempt.given_up):
            self._end(GIVEN_UP)
            attempt.given_up = True
            self.save()
