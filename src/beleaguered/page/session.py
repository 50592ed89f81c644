"""The attempt that one tab has open: opening, saving and leaving it, and its result."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..coach import Question
from ..deals import deal, shuffle
from ..errors import SaveError
from ..games import Game, game_named
from ..jobs import UNWINNABLE
from ..saves import records
from ..saves.shelf import Shelf

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..coach import Thought


class Session:
    def __init__(self, shelf: Shelf, warn: Callable[[str], None]) -> None:
        self.shelf = shelf
        self.attempt: Attempt | None = None
        self.wall_clock, self.today = 0, ""
        # The game that New game left, and whether leaving it was what recorded its loss.
        self.left: tuple[str, bool] | None = None
        self._warn = warn

    def _new_id(self) -> str:
        return f"{self.wall_clock:x}-{random.getrandbits(24):06x}"

    def resume(self, name: str | None, wanted: Callable[[Attempt], bool] | None = None) -> bool:
        try:
            attempt = self.shelf.open(name) if name else None
        except SaveError as error:
            self._warn("save-" + error.code)
            return False
        if attempt is None or (wanted and not wanted(attempt)):
            return False
        self._switch_to(attempt)
        return True

    def resume_deal(self, game: Game, number: int, shared: list[str], daily: str = "") -> bool:
        """Takes up the latest attempt at a deal, if there is one."""
        for record in self.shelf.attempts():
            same = (record["game"], record["deal"], record["shared"]) == (
                game.name,
                number,
                " ".join(shared),
            )
            if same and daily in ("", record["daily"]) and self.resume(record["id"]):
                return True
        return False

    def begin(self, game: Game, number: int, kind: str, shared: list[str], daily: str = "") -> None:
        attempt = Attempt(self._new_id(), game, number, shuffle(game, number), kind)
        attempt.shared, attempt.daily = shared, daily
        attempt.restart()
        self.shelf.save(attempt, self.wall_clock)
        self._switch_to(attempt)
        self.shelf.prune()

    def _switch_to(self, attempt: Attempt) -> None:
        if self.attempt and self.attempt.is_under_way and self.attempt.id != attempt.id:
            self.shelf.save_clock(self.attempt)
        self.attempt, self.left = attempt, None
        self.shelf.storage.set("current:" + attempt.game.name, attempt.id)
        self.shelf.storage.set("current:", attempt.id)
        self._record_win()  # in case storage failed between the winning move and its result

    def follow(self) -> bool:
        """Catches up with another tab. True if that changed the attempt."""
        if self.attempt is None:
            return False
        try:
            theirs = self.shelf.newer(self.attempt)
        except SaveError as error:  # leave theirs alone, and go on under another id
            self._warn("save-" + error.code)
            self.attempt.id = self._new_id()
            self.save()
            self._switch_to(self.attempt)
            return False
        if theirs:
            self.attempt = theirs
        return theirs is not None

    def save(self) -> None:
        assert self.attempt
        self._record_win()
        self.shelf.save(self.attempt, self.wall_clock)
        self.left = None

    def _record(self, outcome: str) -> bool:
        attempt = self.attempt
        if attempt is None or attempt.shared:
            return False
        helped = self.shelf.was_helped(attempt)
        return self.shelf.add_result(
            records.result_record(attempt, outcome, self.wall_clock, helped)
        )

    def _record_win(self) -> None:
        if self.attempt and self.attempt.is_won:
            self._record(records.WON)

    def give_up(self) -> bool:
        """Ends the attempt for now. True if that recorded a loss."""
        attempt = self.attempt
        if attempt is None or attempt.is_won:
            return False
        outcome = records.LEFT if attempt.game.solvable else records.LOST
        recorded = attempt.moves > 0 and self._record(outcome)
        attempt.given_up = True
        self.save()
        return recorded

    def leave_for(self, start: Callable[[], object]) -> None:
        """New game: gives up a game under way, calls `start`, and remembers the way back."""
        old, left = self.attempt, self.left
        if old and old.is_under_way:
            left = old.id, self.give_up()
        start()
        self.left = left

    def take_back(self) -> None:
        """Returns to the game that New game left, as if nothing had happened."""
        left = self.left
        if left and self.resume(left[0]) and self.attempt:
            result = self.shelf.result(left[0])
            if left[1] and result and result["outcome"] != records.WON:
                self.shelf.remove_result(left[0])
            self.attempt.given_up = False
            self.save()

    def settle_losses(self, results: list[dict[str, Any]]) -> Thought[None]:
        """A game left is a loss unless its deal is proved unwinnable."""
        for result in results:
            if result["outcome"] == records.LEFT:
                solution = yield Question(deal(result["deal"], game_named(result["game"])))
                current = self.shelf.result(result["id"])  # it may have been taken back meanwhile
                if current:
                    settled = dict(current)
                    lost = solution.verdict != UNWINNABLE
                    settled["outcome"] = records.LOST if lost else records.IMPOSSIBLE
                    self.shelf.add_result(settled)
