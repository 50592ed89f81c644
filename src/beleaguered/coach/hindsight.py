"""The review of a game with a stock. It looks at cards that the player could not see, and so it
names no move as a mistake."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..jobs import UNWINNABLE, WINNABLE
from .playouts import Playout
from .questions import LOST_FROM_START, STOCK_POSITIONS, Question
from .review import Review

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..jobs import Solution
    from .questions import Task

_LOSS_BUDGET = 20_000  # a loss that is proved at all is mostly proved soon


class Hindsight(Review):
    has_choices = False
    _win: tuple[str, ...] = ()  # from `last_won`

    def analyse(self) -> Task[None]:
        positions, end = self._game.positions, len(self._game.line)
        if positions[end].is_won:
            self.finding, self.last_won, self.at = "won", end, 0
            return
        answers: dict[int, Solution] = {}

        def first(low: int, budget: int, test: Callable[[str], bool]) -> Task[int]:
            """Halves the line after `low`, and begins with its end."""
            high, at = end + 1, end
            while high - low > 1:
                if at not in answers:
                    answers[at] = yield Question(positions[at], beam=1, budget=budget)
                low, high = (low, at) if test(answers[at].verdict) else (at, high)
                at = (low + high) // 2
            return high

        won = (yield from first(-1, STOCK_POSITIONS, lambda verdict: verdict != WINNABLE)) - 1
        yield from first(won, _LOSS_BUDGET, lambda verdict: verdict == UNWINNABLE)
        # Either search may have met a later win or an earlier loss than it ended on.
        won = max([at for at in answers if answers[at].verdict == WINNABLE] + [-1])
        lost = min([at for at in answers if answers[at].verdict == UNWINNABLE] + [end + 1])
        if won < 0:
            self.finding = "unsure" if lost else LOST_FROM_START
        else:
            self.finding, self._win = "open" if won == end else "between", tuple(answers[won].moves)
        self.last_won, self.first_lost, self.at = won, lost, max(won, 0)

    def watch_found_win(self) -> None:
        if self._win:
            positions = [self._game.positions[self.last_won]]
            for move in self._win:
                positions.append(positions[-1].play(move))
            self._watch(Playout(list(self._win), positions))
