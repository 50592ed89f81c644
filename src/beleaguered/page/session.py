"""The attempt that one tab has open: leaving it, coming back, saving, and its result."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from ..attempt import Attempt
from ..coach.choosing import might_be_daily
from ..deals import shuffle
from ..errors import SaveError
from ..games import Game
from ..saves import room
from ..saves.records import in_order
from ..saves.shelf import UNTOUCHED, WON, Shelf

if TYPE_CHECKING:
    from collections.abc import Callable

# A deal that New game replaces this soon was not being studied: the way back passes over it.
GLANCE_MS = 3000  # if it came after a game with moves
DOUBLE_PRESS_MS = 500  # if it came after another untouched deal


class Session:
    def __init__(self, shelf: Shelf, warn: Callable[[str], None]) -> None:
        self.shelf = shelf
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
        old, storage = self.attempt, self.shelf.storage
        if old and old.id != attempt.id and old.is_under_way:
            self.shelf.save_clock(old)
            storage.set("current:" + old.game.name, old.id)
            if by_new and old.can_finish:
                old.finish()
                self.save()
                if not old.shared:
                    self._warn("counted-as-won")
            elif by_new and self._record_loss(by_new=True):
                self.save()  # its age as a game that has ended counts from now
        self.attempt, self._asked_for_room = attempt, False
        if old or attempt.moves:  # a mere reload must not displace a game that an import put there
            storage.set("current:" + attempt.game.name, attempt.id)
        storage.set("current:", attempt.id)
        self._record_win()  # in case storage failed between the winning move and its result

    def begin(self, attempt: Attempt, by_new: bool = False) -> None:
        attempt.previous = self._way_back(by_new)
        self._note_day(attempt)
        self.shelf.save(attempt, self.wall_clock)
        self._go_to(attempt, by_new)
        self.shelf.storage.set("current:" + attempt.game.name, attempt.id)
        room.prune(self.shelf, attempt.previous)

    def fresh(self, game: Game, number: int, kind: str, shared: list[str], daily: str) -> Attempt:
        attempt = Attempt(self._new_id(), game, number, shuffle(game, number), kind)
        attempt.shared, attempt.daily = shared, daily
        attempt.set_line(shared, len(shared))
        return attempt

    def _way_back(self, by_new: bool) -> str:
        """The game that is being left. After a double press of New, it is the one before that."""
        old = self.attempt
        if old is None:
            return self.shelf.storage.get("current:") or ""
        unseen = old.kind not in ("number", "daily", "shared") and not old.moves
        before = self.shelf.summary(old.previous) if by_new and unseen else None
        if before and before["state"] != WON:
            soon = DOUBLE_PRESS_MS if before["state"] == UNTOUCHED else GLANCE_MS
            if self.wall_clock - old.touched < soon:
                return old.previous
        return old.id

    @property
    def can_take_back(self) -> bool:
        attempt = self.attempt
        previous = self.shelf.summary(attempt.previous) if attempt and not attempt.moves else None
        return previous is not None and previous["state"] != WON

    def take_back(self) -> None:
        """Returns to the game that this one replaced, and withdraws its loss."""
        if (
            self.attempt
            and self.can_take_back
            and self.resume(self.attempt.previous, returning=True)
        ):
            self.shelf.results.withdraw(self.attempt.id, self.wall_clock)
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
            attempt = self.shelf.open(name) if name else None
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
            self.shelf.save(attempt, self.wall_clock)
        self._go_to(attempt)
        return True

    def resume_deal(self, game: Game, number: int, wanted: Callable[[Attempt], bool]) -> bool:
        """Takes up the latest attempt at a deal that is `wanted`, and by choice one with moves."""
        tries = in_order(self.shelf.tries_at(game.name, number), "touched")[::-1]
        tries = [each for each in tries if each["moves"]] + [e for e in tries if not e["moves"]]
        return any(self.resume(each["id"], wanted) for each in tries)

    # Saving

    def follow(self) -> bool:
        """Catches up with another tab. True if that changed the attempt."""
        mine = self.attempt
        if mine is None:
            return False
        try:
            self.attempt = self.shelf.latest(mine)
        except SaveError as error:  # leave theirs alone, and go on under another id
            self._warn("save-" + error.code)
            mine.id = self._new_id()
            self.save()
            self._go_to(mine)
        return self.attempt is not mine

    def save(self) -> None:
        assert self.attempt
        self.shelf.save(self.attempt, self.wall_clock)
        self._record_win()

    def save_move(self) -> None:
        """Saves after the player has moved, which takes back a loss by New game."""
        attempt = self.attempt
        assert attempt
        if attempt.moves == 1:
            self._note_day(attempt)
        self.save()
        result = self.shelf.results.of(attempt.id)
        if result and "by_new" in result:
            self.shelf.results.withdraw(attempt.id, self.wall_clock)

    def make_room(self) -> None:
        """If the last command's writes did not fit, frees what may go, and else asks, once."""
        storage, attempt = self.shelf.storage, self.attempt
        if not storage.is_full():
            self._asked_for_room = False
        elif attempt and not self._asked_for_room:
            enough = room.make_room(self.shelf, [attempt.id, attempt.previous])
            self._asked_for_room = storage.is_full()
            if not enough:
                self._warn("storage-full" if self._asked_for_room else "storage-low")

    # Results

    def _note_day(self, attempt: Attempt) -> None:
        """The day's deal counts however it was opened, once the solver has confirmed it."""
        known = attempt.daily or attempt.maybe_daily or attempt.shared
        if not known and attempt.game.solvable and might_be_daily(attempt.deal, self.today):
            attempt.maybe_daily = self.today

    def _record_win(self) -> None:
        attempt = self.attempt
        if attempt and attempt.is_won and not attempt.shared:
            self.shelf.results.record_win(attempt, self.wall_clock, self.shelf.was_helped(attempt))

    def _record_loss(self, by_new: bool) -> bool:
        attempt = self.attempt
        if not attempt or not attempt.moves or attempt.shared:
            return False
        helped = self.shelf.was_helped(attempt)
        return self.shelf.results.record_loss(attempt, self.wall_clock, helped, by_new)

    def give_up(self) -> None:
        if self.attempt and not self.attempt.is_won:
            self._record_loss(by_new=False)
            self.attempt.given_up = True
            self.save()
