"""Going over the open attempt. Nothing changes it until the player goes back to play on."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...coach.faults import Fault
from ...coach.hindsight import Hindsight
from ...coach.knowledge import Knowledge, Loss
from ...coach.par import Par, par_of
from ...coach.questions import THINKING, Task
from ...coach.reasons import Hint
from ...coach.review import BROWSE, SHOW, WATCH, Activity, Finding, Review
from ...coach.wasted_moves import Waste
from ...coach.worths import Worths, unweighed, weigh
from ...errors import CastleError
from ...jobs import WINNABLE, Verdict
from ...play.moves import MoveFacts, describe
from ...rules import Position
from ...saves.help import note_help
from ..coaching.tasks import MODE, WASTE, WORTHS
from ..context import Context
from .base import Mode

_REVIEWS = {"exact": Review, "hindsight": Hindsight}


class ReviewView(TypedDict):
    """The line on show is the game's, or one being watched. `heights` are the cards home along
    it, and it `wins` or not. `worths` are of the moves from the position on show. While it `asks`,
    the player has yet to let it look at the stock."""

    name: Literal["review"]
    asks: bool
    finding: Finding
    activity: Activity
    at: int
    length: int
    heights: list[int]
    wins: bool
    lastWon: int
    firstLost: int
    culprit: Fault | None
    better: Hint | None
    loss: Loss | None
    waste: Waste | None
    par: Par | None
    worths: Worths | None
    next: MoveFacts | None
    hint: Hint | None
    trial: Verdict | Literal["thinking"] | None


class ReviewMode(Mode):
    def __init__(self, context: Context) -> None:
        attempt = context.attempt
        if not attempt.game.coach:
            raise CastleError("this game has no review", "no-review")
        super().__init__(context)
        self.review = _REVIEWS[attempt.game.coach](attempt, context.coach.knowledge)
        self._weighed: tuple[Position, Worths] | None = None
        self._asks = True
        if attempt.given_up or attempt.is_won or not self.review.looks_at_stock:
            self.do_look()

    def do_look(self) -> None:
        if self._asks:
            self._asks = False
            self.context.tasks.start(MODE, self._analyse())

    def _analyse(self) -> Task[None]:
        yield from self.review.analyse()
        # Hindsight on a win only steps through the player's own moves.
        if not (self.review.looks_at_stock and self.context.attempt.is_won):
            note_help(self.context.store, self.context.attempt)
        self.context.seek_mistake(self.context.attempt)
        self.context.tasks.start(WASTE, self.review.seek_waste())

    def catch_up(self) -> None:
        """Weighs the moves from whichever position has come on show."""
        context, position = self.context, self.position
        if not self.review.has_choices:
            self._weighed = None
            context.tasks.cancel(WORTHS)
        elif not self._weighed or self._weighed[0] is not position:
            worths = unweighed(position)
            self._weighed = position, worths
            context.tasks.start(WORTHS, weigh(worths, position, context.coach.knowledge))

    @property
    def position(self) -> Position:
        return self.review.position

    @property
    def takes_moves(self) -> bool:
        return self.review.takes_moves

    def weighed(self) -> tuple[Worths, Knowledge] | None:
        return (self._weighed[1], self.context.coach.knowledge) if self._weighed else None

    def view(self) -> ReviewView:
        review = self.review
        playout, line, at = review.playout, review.playout.line, review.at
        attempt, knowledge = self.context.attempt, self.context.coach.knowledge
        is_shown = review.activity == SHOW
        stepping = review.activity in (BROWSE, WATCH) and at < len(line)
        return {
            "name": "review",
            "asks": self._asks,
            "finding": review.finding,
            "activity": review.activity,
            "at": at,
            "length": len(line),
            "heights": playout.heights,
            "wins": playout.wins,
            "lastWon": review.last_won,
            "firstLost": review.first_lost,
            "culprit": review.culprit,
            "loss": review.loss,
            "better": review.better,
            "waste": review.waste,
            "par": par_of(attempt, knowledge) if attempt.is_won else None,
            "worths": self._weighed[1] if self._weighed else None,
            "next": describe(review.position, line[at]) if stepping else None,
            "hint": review.plan.hint() if review.plan and is_shown else playout.hint_at(at),
            "trial": review.trial_verdict,
        }

    def _start_afresh(self) -> bool:
        """Drops what the last command was waiting for. False until the game has been gone over."""
        if self.review.finding == THINKING:
            return False
        self.context.tasks.cancel(MODE)
        return True

    def _from_last_chance(self) -> bool:
        return self.review.last_won >= 0 and self._start_afresh()

    def do_step_to(self, index: int) -> None:
        if self._start_afresh():
            self.review.go_to(index)

    def do_browse(self) -> None:
        if self._start_afresh():
            self.review.browse()

    def do_begin_try(self) -> None:
        if self._from_last_chance():
            self.review.begin_try()

    def do_show_move(self) -> None:
        if self._from_last_chance():
            self.context.tasks.start(MODE, self.review.show())

    def do_watch_win(self) -> None:
        if self._from_last_chance():
            self.context.tasks.start(MODE, self.review.watch_win())

    def do_watch_loss(self) -> None:
        if self._from_last_chance():
            self.review.watch_loss()

    def do_move(self, move: str) -> None:
        if self.takes_moves:
            facts = describe(self.position, move)
            self.context.tasks.start(MODE, self.review.try_move(move))
            self.context.events.append({"type": "moved", "move": facts})

    def do_back(self) -> None:
        """Play goes on, with the move that the player found or was shown."""
        context, review = self.context, self.review
        if context.attempt.is_won:
            return
        if review.better_move:
            context.rewind(review.last_won, review.better_move)
            context.coach.say(WINNABLE)
        elif review.activity == SHOW:
            context.rewind(review.last_won)
            context.coach.hint(review.plan)
        elif isinstance(review, Hindsight):
            if review.last_won >= 0:
                win = review.win_to_play()
                context.rewind(review.play_from)
                context.coach.follow(win)
        elif 0 <= review.play_from < review.last_won:
            context.rewind(review.play_from)
            context.coach.say(WINNABLE)
        else:
            context.enter("play")
            context.coach.go_back(context.rewind)
