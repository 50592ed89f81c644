"""The review of a finished game. It works on a copy, and so changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Literal

from ..jobs import WINNABLE, Verdict
from ..play.attempt import Attempt
from ..play.moves import MoveFacts, describe
from ..rules import Position
from .detours import find_detours
from .knowledge import Knowledge
from .questions import LOST_FROM_START, THINKING, short_win
from .reasons import LOOKAHEAD, Hint, explain

if TYPE_CHECKING:
    from .questions import Task

Finding = Literal["thinking", "won", "lost-from-start", "open", "unsure", "lost", "between"]

Activity = Literal["browse", "try", "show", "watch"]
BROWSE: Final = "browse"  # stepping through the game as it was played
TRY: Final = "try"  # the player looks for a better move
SHOW: Final = "show"  # the coach points at one
WATCH: Final = "watch"  # stepping through a win


def par(position: Position) -> Task[int | None]:
    solution = yield short_win(position)
    return len(solution.moves) if solution.verdict == WINNABLE else None


class Review:
    def __init__(self, attempt: Attempt, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._line = attempt.line[: attempt.cursor]
        self._positions = attempt.positions[: attempt.cursor + 1]
        self._heights = [position.cards_home for position in self._positions]
        self.finding: Finding = THINKING
        self.culprit: MoveFacts | None = None  # the move that lost the game
        self.last_won, self.first_lost = -1, len(self._positions)
        self.par: int | None = None
        self.detours: list[tuple[int, int, int]] = []
        self.activity: Activity = BROWSE
        self.at = len(self._line)
        self._trial: Position | None = None  # after the player's try
        self._trial_move = ""
        self.trial_verdict: Verdict | Literal["thinking"] | None = None
        self.hint: Hint | None = None
        self._win_line: list[str] = []
        self._win_positions: list[Position] = []
        self._win_heights: list[int] = []

    def analyse(self) -> Task[None]:
        won, lost = yield from self._knowledge.turning_point(self._positions)
        end = len(self._line)
        if won >= 0:
            self.par = yield from par(self._positions[0])
        if self._positions[end].is_won:
            self.detours = yield from find_detours(self._positions, self.par)
            self.finding, self.at = "won", self.detours[0][0] if self.detours else 0
        elif lost == 0:
            self.finding, self.at = LOST_FROM_START, 0
        elif won == end:
            self.finding, self.at = "open", end
        elif lost > end:
            self.finding, self.at = "unsure", max(won, 0)
        else:
            self.finding, self.at = "lost" if lost == won + 1 else "between", max(won, 0)
        self.last_won, self.first_lost = won, lost
        if self.finding == "lost":
            self.culprit = describe(self._positions[won], self._line[won])

    @property
    def position(self) -> Position:
        if self.activity == WATCH:
            return self._win_positions[self.at]
        return self._trial or self._positions[self.at]

    @property
    def takes_moves(self) -> bool:
        return self.activity == TRY and self._trial is None

    def go_to(self, index: int) -> None:
        """Shows the position after `index` moves of the game, or of the win being watched."""
        if self.activity != WATCH:
            self._enter(BROWSE)
        self.at = max(0, min(index, len(self.line)))

    def _enter(self, activity: Activity) -> None:
        self.activity = activity
        self.at = 0 if self.finding == "won" else max(self.last_won, 0)
        self._trial = self.trial_verdict = self.hint = None

    def browse(self) -> None:
        self._enter(BROWSE)

    def begin_try(self) -> None:
        self._enter(TRY)

    def try_move(self, move: str) -> Task[None]:
        """Any move that keeps the win is accepted."""
        self._trial, self.trial_verdict = self.position.play(move), THINKING
        self._trial_move = move
        return self._judge(self._trial)

    @property
    def better_move(self) -> str | None:
        """The move that the player found in place of the losing one."""
        return self._trial_move if self.trial_verdict == WINNABLE else None

    def _judge(self, position: Position) -> Task[None]:
        self.trial_verdict = yield from self._knowledge.verdict(position)

    def show(self) -> Task[None]:
        self._enter(BROWSE)
        _, line = yield from self._knowledge.winning_line(self.position, LOOKAHEAD)
        if line:
            self.activity, self.hint = SHOW, explain(self.position, line)

    def watch(self) -> Task[None]:
        """A win from the player's better move if they found one, else from the last chance."""
        if self.trial_verdict != WINNABLE:
            self._enter(BROWSE)
        positions = [self.position]
        _, line = yield from self._knowledge.winning_line(positions[0])
        for move in line:
            positions.append(positions[-1].play(move))
        self._enter(WATCH)
        self._win_line, self._win_positions, self.at = line, positions, 0
        self._win_heights = [position.cards_home for position in positions]

    @property
    def line(self) -> list[str]:
        """The moves on show: the game's, or those of the win being watched."""
        return self._win_line if self.activity == WATCH else self._line

    @property
    def heights(self) -> list[int]:
        """The cards home before and after each of them."""
        return self._win_heights if self.activity == WATCH else self._heights
