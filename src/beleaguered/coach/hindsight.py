"""The review of a game with a stock. It looks at cards that the player could not see, and so it
names no move as a mistake."""

from __future__ import annotations

from collections.abc import Callable

from ..jobs import UNWINNABLE, WINNABLE, Solution
from ..rules import positions_along
from .playouts import Playout
from .questions import LOST_FROM_START, Question, Task
from .review import Review

_LOSS_BUDGET = 20_000  # a loss that is proved at all is mostly proved soon


class Hindsight(Review):
    has_choices = False
    looks_at_stock = True
    _win: list[str]  # from `last_won`, if that is not the end of a won game

    def analyse(self) -> Task[None]:
        positions, end = self._game.positions, len(self._game.line)
        if positions[end].is_won:
            self.finding, self.last_won, self.at = "won", end, 0
            return
        answers: dict[int, Solution] = {}

        def first(low: int, budget: int, test: Callable[[str], bool]) -> Task[int]:
            """Halves the line after `low`, and begins with its end. Budget 0 is the usual one."""
            high, at = end + 1, end
            while high - low > 1:
                if at not in answers:
                    answers[at] = yield Question(positions[at], beam=1, budget=budget)
                low, high = (low, at) if test(answers[at].verdict) else (at, high)
                at = (low + high) // 2
            return high

        won = (yield from first(-1, 0, lambda verdict: verdict != WINNABLE)) - 1
        yield from first(won, _LOSS_BUDGET, lambda verdict: verdict == UNWINNABLE)
        # Either search may have met a later win or an earlier loss than it ended on.
        won = max([at for at in answers if answers[at].verdict == WINNABLE] + [-1])
        lost = min([at for at in answers if answers[at].verdict == UNWINNABLE] + [end + 1])
        if won < 0:
            self.finding = "unsure" if lost else LOST_FROM_START
        else:
            self.finding, self._win = "open" if won == end else "between", answers[won].moves
        self.last_won, self.first_lost, self.at = won, lost, max(won, 0)

    def win_to_play(self) -> list[str]:
        """From where play goes on."""
        return self._game.line[self.play_from : self.last_won] + self._win

    def watch_win(self) -> Task[None]:
        if self.finding != "won":
            self._watch(
                Playout(self._win, positions_along(self._game.positions[self.last_won], self._win))
            )
        yield from ()  # it has nothing to ask
