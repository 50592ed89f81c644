"""The review of a game. It works on a copy, and so changes nothing."""

from __future__ import annotations

from typing import Final, Literal

from ..jobs import WINNABLE, Verdict
from ..play.attempt import Attempt
from ..rules import Position
from .contrast import contrast
from .faults import Fault
from .knowledge import Knowledge, Loss
from .plans import Plan, next_plan
from .playouts import Playout, dead_end, win_by
from .questions import LOST_FROM_START, THINKING, Task
from .reasons import Hint
from .wasted_moves import Waste, find_waste

Finding = Literal["thinking", "won", "lost-from-start", "open", "unsure", "lost", "between"]

Activity = Literal["browse", "try", "show", "watch"]
BROWSE: Final = "browse"  # stepping through the game as it was played
TRY: Final = "try"  # the player tries a move in place of the losing one
SHOW: Final = "show"  # the coach points at a better one
WATCH: Final = "watch"  # stepping through a win, or through what the losing move leads to


class Review:
    looks_at_stock = False

    def __init__(self, attempt: Attempt, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._game = Playout(
            attempt.line[: attempt.cursor], attempt.positions[: attempt.cursor + 1]
        )
        self.playout = self._game  # the one on show
        self.finding: Finding = THINKING
        self.last_won, self.first_lost = -1, attempt.cursor + 1
        self.culprit: Fault | None = None  # the move that lost the game
        self.better: Hint | None = None  # one that wins in its place
        self.plan: Plan | None = None  # a win from the last chance
        self.waste: Waste | None = None
        self.activity: Activity = BROWSE
        self.at = attempt.cursor
        self._is_untouched = True
        self._trial: Position | None = None  # after the player's try
        self._found: str | None = None  # the player's own move in place of the losing one
        self.trial_verdict: Verdict | Literal["thinking"] | None = None

    def analyse(self) -> Task[None]:
        line, positions = self._game.line, self._game.positions
        end = len(line)
        if positions[end].is_won:
            self.finding, self.last_won, self.at = "won", end, 0
            self.waste = {"length": end, "moves": [], "unsure": [], "done": False}
            return
        won, lost = yield from self._knowledge.turning_point(positions)
        if lost == 0:
            self.finding = LOST_FROM_START
        elif lost > end:
            self.finding = "open" if won == end else "unsure"
        elif lost > won + 1:
            self.finding = "between"
        else:
            self.culprit, plan = yield from contrast(positions[won], line[won], self._knowledge)
            self.finding, self.plan = "lost", plan and plan.ready()
            self.better = self.plan.hint() if self.plan else None
        self.last_won, self.first_lost, self.at = won, lost, max(won, 0)

    def seek_waste(self) -> Task[None]:
        """Ends at the first wasted move, unless the player has gone elsewhere meanwhile."""
        if self.waste:
            game = self._game
            yield from self._knowledge.distance(game.positions[0], for_par=True)
            yield from find_waste(self.waste, game.positions, game.line, self._knowledge)
            if self._is_untouched and self.waste["moves"]:
                self.at = self.waste["moves"][0]["at"]

    @property
    def position(self) -> Position:
        return self._trial or self.playout.positions[self.at]

    @property
    def takes_moves(self) -> bool:
        return self.activity == TRY and self._trial is None

    @property
    def loss(self) -> Loss | None:
        """Why the game is lost, or the player's try, wherever that is the subject."""
        if self._trial:
            return self._knowledge.loss(self._trial)
        is_the_subject = self.activity == BROWSE or (
            self.activity == WATCH and not self.playout.wins
        )
        if is_the_subject and self.first_lost < len(self._game.positions):
            return self._knowledge.loss(self._game.positions[self.first_lost])
        return None

    @property
    def has_choices(self) -> bool:
        """Whether the moves from the position on show are worth weighing."""
        is_open = self.at < self.first_lost and not self.position.is_won
        return self.activity in (BROWSE, SHOW) and self.finding != THINKING and is_open

    def go_to(self, index: int) -> None:
        """Shows the position after `index` moves of the game, or of the line being watched."""
        if self.activity != WATCH:
            self._enter(BROWSE)
        self.at = max(0, min(index, len(self.playout.line)))

    def _enter(self, activity: Activity) -> None:
        self.activity, self.playout, self._is_untouched = activity, self._game, False
        self.at = 0 if self.finding == "won" else max(self.last_won, 0)
        self._trial = self.trial_verdict = None

    def browse(self) -> None:
        self._enter(BROWSE)

    def begin_try(self) -> None:
        self._enter(TRY)

    def try_move(self, move: str) -> Task[None]:
        """Any move that keeps the win is accepted."""
        self._trial, self.trial_verdict = self.position.play(move), THINKING
        return self._judge(self._trial, move)

    @property
    def better_move(self) -> str | None:
        """The move that the player found, unless they have gone elsewhere or been shown one."""
        return self._found if self.activity != SHOW and self.play_from == self.last_won else None

    @property
    def play_from(self) -> int:
        """The step on show, unless the game is lost by then or was never lost at all."""
        is_a_choice = self.activity == BROWSE and self.finding != "open"
        return self.at if is_a_choice and self.at < self.first_lost else self.last_won

    def _judge(self, position: Position, move: str) -> Task[None]:
        self.trial_verdict = yield from self._knowledge.verdict(position)
        self._found = move if self.trial_verdict == WINNABLE else self._found

    def _plan_from(self, position: Position) -> Task[Plan | None]:
        if self.plan and self.plan.position is position:
            return self.plan
        _, line = yield from self._knowledge.winning_line(position)
        return next_plan(position, line) if line else None

    def show(self) -> Task[None]:
        self._enter(BROWSE)
        self.plan = yield from self._plan_from(self.position)
        if self.plan:
            self.activity = SHOW

    def watch_win(self) -> Task[None]:
        """From the player's better move if they found one, else from the last chance."""
        if self.trial_verdict != WINNABLE:
            self._enter(BROWSE)
        plan = yield from self._plan_from(self.position)
        if plan:
            self._watch(win_by(plan))

    def watch_loss(self) -> None:
        if self.culprit:
            self._watch(dead_end(self._game.positions[self.last_won], self.culprit["move"]["move"]))

    def _watch(self, playout: Playout) -> None:
        self._enter(WATCH)
        self.playout, self.at = playout, 0
