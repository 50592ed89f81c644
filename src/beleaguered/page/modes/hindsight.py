"""Going over a game with a stock, with every card in view."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

from ...coach.hindsight import Hindsight
from ...coach.questions import THINKING, has_hindsight
from ...coach.review import Activity, Finding
from ...errors import CastleError
from ...play.moves import MoveFacts, describe
from ...rules import Position
from ...saves.help import note_help
from ..context import Context
from ..mode import Mode
from ..tasks import MODE

if TYPE_CHECKING:
    from ...coach.questions import Task


class HindsightView(TypedDict):
    """As in a review. While it `asks`, the player has yet to accept its help."""

    name: Literal["hindsight"]
    asks: bool
    finding: Finding
    activity: Activity
    at: int
    length: int
    heights: list[int]
    wins: bool
    lastWon: int
    firstLost: int
    next: MoveFacts | None


class HindsightMode(Mode):
    takes_moves = False

    def __init__(self, context: Context) -> None:
        attempt = context.attempt
        if not has_hindsight(attempt.game):
            raise CastleError("this game has no review", "no-review")
        super().__init__(context)
        self.review = Hindsight(attempt, context.adviser.knowledge)
        self._asks = True
        if attempt.given_up or attempt.is_won:
            self.do_look()

    def do_look(self) -> None:
        if self._asks:
            self._asks = False
            self.context.tasks.start(MODE, self._analyse())

    def _analyse(self) -> Task[None]:
        yield from self.review.analyse()
        if not self.context.attempt.is_won:
            note_help(self.context.store, self.context.attempt)

    @property
    def position(self) -> Position:
        return self.review.position

    def view(self) -> HindsightView:
        review = self.review
        playout, line, at = review.playout, review.playout.line, review.at
        return {
            "name": "hindsight",
            "asks": self._asks,
            "finding": review.finding,
            "activity": review.activity,
            "at": at,
            "length": len(line),
            "heights": playout.heights,
            "wins": playout.wins,
            "lastWon": review.last_won,
            "firstLost": review.first_lost,
            "next": describe(review.position, line[at]) if at < len(line) else None,
        }

    def do_step_to(self, index: int) -> None:
        if self.review.finding != THINKING:
            self.review.go_to(index)

    def do_browse(self) -> None:
        if self.review.finding != THINKING:
            self.review.browse()

    def do_watch_win(self) -> None:
        self.review.watch_found_win()

    def do_back(self) -> None:
        if self.review.last_won >= 0 and not self.context.attempt.is_won:
            self.context.rewind(self.review.play_from)
