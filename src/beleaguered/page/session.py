"""The attempt that one tab has open: leaving it, coming back, saving, and its result."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from ..coach.choosing import has_winnable_deals, might_be_daily
from ..errors import SaveError
from ..play.attempt import Attempt
from ..play.origin import DRAWN_AT_RANDOM, Origin
from ..saves import room
from ..saves.records import in_order
from ..saves.saved_games import UNTOUCHED, WON, SavedGames

if TYPE_CHECKING:
    from collections.abc import Callable

# A deal that New game replaces this soon was not being studied: the way back passes over it.
GLANCE_MS = 3000  # if it came after a game with moves
DOUBLE_PRESS_MS = 500  # if it came after another untouched deal


class Session:
    def __init__(self, saves: SavedGames, warn: Callable[[str], None]) -> None:
        self.saves = saves
        self.attempt: Attempt | None = None
        self.wall_clock, self.today = 0, ""
        self._warn = warn
        self._asked_for_room = False

    def _new_id(self) -> str:
        return f"{self.wall_clock:x}-{random.getrandbits(24):06x}"

    # Leaving and coming back

    def _go_to(self, attempt: Attempt, by_new: bool = False) -> None:
        """Every change of game passes here. The one that is left stays as it is, clock and all.
        Only New game (`by_new`) gives it a result."""
        old, storage = self.attempt, self.saves.storage
        if old and old.id != attempt.id and old.is_under_way:
            self.saves.save_clock(old)
            storage.set("current:" + old.game.name, old.id)
            if by_new and old.can_finish:
                old.finish()
                self.save()
                if old.origin.counts:
                    self._warn("counted-as-won")
            elif by_new and self._record_loss(by_new=True):
                self.save()  # its age as a game that has ended counts from now
        self.attempt, self._asked_for_room = attempt, False
        if old or attempt.moves:  # a mere reload must not displace a game that an import put there
            storage.set("current:" + attempt.game.name, attempt.id)
        storage.set("current:", attempt.id)
        self._record_win()  # in case storage failed between the winning move and its result

    def begin(self, origin: Origin, by_new: bool = False) -> None:
        attempt = Attempt(self._new_id(), origin)
        attempt.set_line(origin.shared, len(origin.shared))
        attempt.previous = self._way_back(by_new)
        self._note_day(origin)
        self.saves.save(attempt, self.wall_clock)
        self._go_to(attempt, by_new)
        self.saves.storage.set("current:" + attempt.game.name, attempt.id)
        room.prune(self.saves, attempt.previous)

    def _way_back(self, by_new: bool) -> str:
        """The game that is being left. After a double press of New, it is the one before that."""
        old = self.attempt
        if old is None:
            return self.saves.storage.get("current:") or ""
        unseen = old.origin.kind in DRAWN_AT_RANDOM and not old.moves
        before = self.saves.summary(old.previous) if by_new and unseen else None
        if before and before["state"] != WON:
            soon = DOUBLE_PRESS_MS if before["state"] == UNTOUCHED else GLANCE_MS
            if self.wall_clock - old.touched < soon:
                return old.previous
        return old.id

    @property
    def can_take_back(self) -> bool:
        attempt = self.attempt
        previous = self.saves.summary(attempt.previous) if attempt and not attempt.moves else None
        return previous is not None and previous["state"] != WON

    def take_back(self) -> None:
        """Returns to the game that this one replaced, and withdraws its loss."""
        if (
            self.attempt
            and self.can_take_back
            and self.resume(self.attempt.previous, returning=True)
        ):
            self.saves.results.withdraw(self.attempt.id, self.wall_clock)
            if self.attempt.given_up:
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
        if attempt is None or (wanted and not wanted(attempt)):
            return False
        if self.attempt and self.attempt.id == name:  # the tab's own has the later clock
            return True
        left = self._way_back(False)
        if not (attempt.moves or returning or left in (attempt.id, attempt.previous)):
            attempt.previous = left
            self.saves.save(attempt, self.wall_clock)
        self._go_to(attempt)
        return True

    def resume_try_at(self, origin: Origin, wanted: Callable[[Attempt], bool]) -> bool:
        """Takes up the latest attempt at it that is `wanted`, and by choice one with moves."""
        tries = in_order(self.saves.tries_at(origin), "touched")[::-1]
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
        self._record_win()

    def save_move(self) -> None:
        """Saves after the player has moved, which takes back a loss by New game."""
        attempt = self.attempt
        assert attempt
        if attempt.moves == 1:
            self._note_day(attempt.origin)
        self.save()
        result = self.saves.results.of(attempt.id)
        if result and "by_new" in result:
            self.saves.results.withdraw(attempt.id, self.wall_clock)

    def make_room(self) -> None:
        """If the last command's writes did not fit, frees what may go, and else asks, once."""
        storage, attempt = self.saves.storage, self.attempt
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
        if (
            undated
            and has_winnable_deals(origin.game)
            and might_be_daily(origin.deal, self.today, origin.game)
        ):
            origin.maybe_daily = self.today

    def _record_win(self) -> None:
        attempt = self.attempt
        if attempt and attempt.is_won and attempt.origin.counts:
            self.saves.results.record_win(attempt, self.wall_clock, self.saves.was_helped(attempt))

    def _record_loss(self, by_new: bool) -> bool:
        attempt = self.attempt
        if not attempt or not attempt.moves or not attempt.origin.counts:
            return False
        helped = self.saves.was_helped(attempt)
        return self.saves.results.record_loss(attempt, self.wall_clock, helped, by_new)

    def give_up(self) -> None:
        if self.attempt and not self.attempt.is_won:
            self._record_loss(by_new=False)
            self.attempt.given_up = True
            self.save()
