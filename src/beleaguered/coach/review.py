"""The review of a finished game. It works on a copy, and so changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..jobs import WINNABLE
from ..rules import Position
from . import short_win
from .detours import find_detours
from .knowledge import Knowledge
from .reasons import LOOKAHEAD, describe, explain

if TYPE_CHECKING:
    from . import Thought

THINKING = "thinking"

BROWSE = "browse"  # stepping through the game as it was played
TRY = "try"  # the player looks for a better move
SHOW = "show"  # the coach points at one
WATCH = "watch"  # stepping through a win


def par(position: Position) -> Thought[int | None]:
    solution = yield short_win(position)
    return len(solution.moves) if solution.verdict == WINNABLE else None


class Review:
    def __init__(self, attempt: Attempt, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._line = attempt.line[: attempt.cursor]
        self._positions = attempt.positions[: attempt.cursor + 1]
        self._heights = [position.cards_home for position in self._positions]
        self.finding = THINKING
        self.last_won, self.first_lost = -1, len(self._positions)
        self._par: int | None = None
        self._detours: list[tuple[int, int, int]] = []
        self.mode = BROWSE
        self._at = len(self._line)
        self._trial: Position | None = None  # after the player's try
        self._trial_move = ""
        self._trial_verdict: str | None = None
        self._shown: dict[str, Any] | None = None
        self._win_line: list[str] = []
        self._win_positions: list[Position] = []

    def analyse(self) -> Thought[None]:
        won, lost = yield from self._knowledge.turning_point(self._positions)
        end = len(self._line)
        if won >= 0:
            self._par = yield from par(self._positions[0])
        if self._positions[end].is_won:
            self._detours = yield from find_detours(self._positions, self._par)
            self.finding, self._at = "won", self._detours[0][0] if self._detours else 0
        elif lost == 0:
            self.finding, self._at = "impossible", 0
        elif won == end:
            self.finding, self._at = "open", end
        elif lost > end:
            self.finding, self._at = "unsure", max(won, 0)
        else:
            self.finding, self._at = "lost" if lost == won + 1 else "between", max(won, 0)
        self.last_won, self.first_lost = won, lost

    @property
    def position(self) -> Position:
        if self.mode == WATCH:
            return self._win_positions[self._at]
        return self._trial or self._positions[self._at]

    @property
    def takes_moves(self) -> bool:
        return self.mode == TRY and self._trial is None

    def go_to(self, index: int) -> None:
        """Shows the position after `index` moves of the game, or of the win being watched."""
        if self.mode != WATCH:
            self._enter(BROWSE)
        self._at = max(0, min(index, len(self._win_line if self.mode == WATCH else self._line)))

    def _enter(self, mode: str) -> None:
        self.mode = mode
        self._at = 0 if self.finding == "won" else max(self.last_won, 0)
        self._trial = self._trial_verdict = self._shown = None

    def browse(self) -> None:
        self._enter(BROWSE)

    def begin_try(self) -> None:
        self._enter(TRY)

    def try_move(self, move: str) -> Thought[None]:
        """Any move that keeps the win is accepted."""
        self._trial, self._trial_verdict = self.position.play(move), THINKING
        self._trial_move = move
        return self._judge(self._trial)

    @property
    def better_move(self) -> str | None:
        """The move that the player found in place of the losing one."""
        return self._trial_move if self._trial_verdict == WINNABLE else None

    def _judge(self, position: Position) -> Thought[None]:
        self._trial_verdict = yield from self._knowledge.verdict(position)

    def show(self) -> Thought[None]:
        self._enter(BROWSE)
        _, line = yield from self._knowledge.winning_line(self.position, LOOKAHEAD)
        if line:
            self.mode, self._shown = SHOW, explain(self.position, line)

    def watch(self) -> Thought[None]:
        """A win from the player's better move if they found one, else from the last chance."""
        if self._trial_verdict != WINNABLE:
            self._enter(BROWSE)
        positions = [self.position]
        _, line = yield from self._knowledge.winning_line(positions[0])
        for move in line:
            positions.append(positions[-1].play(move))
        self._enter(WATCH)
        self._win_line, self._win_positions, self._at = line, positions, 0

    def view(self) -> dict[str, Any]:
        line = self._win_line if self.mode == WATCH else self._line
        stepping = self.mode in (BROWSE, WATCH) and self._at < len(line)
        culprit = None
        if self.finding == "lost":
            culprit = describe(self._positions[self.last_won], self._line[self.last_won])
        return {
            "finding": self.finding,
            "mode": self.mode,
            "at": self._at,
            "length": len(line),
            "heights": [p.cards_home for p in self._win_positions]
            if self.mode == WATCH
            else self._heights,
            "lastWon": self.last_won,
            "firstLost": self.first_lost,
            "culprit": culprit,
            "detours": self._detours,
            "par": self._par,
            "next": describe(self.position, line[self._at]) if stepping else self._shown,
            "trial": self._trial_verdict,
        }
