"""What the coach has learnt about one origin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE, Verdict
from ..rules import Position
from .questions import Question, short_win

if TYPE_CHECKING:
    from .questions import Task

_MOST_UNKNOWNS = 4


class Knowledge:
    def __init__(self) -> None:
        self._verdicts: dict[bytes, Verdict] = {}
        # For a position, the moves to a win and the first of them. That move leads to an entry
        # with fewer, and an entry is replaced only by a shorter one: so hints cannot go in circles.
        self._plan: dict[bytes, tuple[int, str]] = {}

    def verdict(self, position: Position) -> Task[Verdict]:
        key = position.key()
        if key in self._plan or position.is_won:
            return WINNABLE
        if key not in self._verdicts:
            self._verdicts[key] = (yield Question(position)).verdict
        return self._verdicts[key]

    def winning_line(
        self, position: Position, limit: int = 10_000
    ) -> Task[tuple[Verdict, list[str]]]:
        """The verdict, and the first `limit` moves of a short win if there is one."""
        key = position.key()
        if key not in self._plan and not position.is_won:
            if self._verdicts.get(key, WINNABLE) == WINNABLE:
                solution = yield short_win(position)
                self._verdicts[key] = solution.verdict
                self.learn(position, solution.moves)
            if self._verdicts[key] != WINNABLE:
                return self._verdicts[key], []
            for source, target, count, move in position.options():  # an old way may be shorter
                known = self._plan.get(position.after(source, target, count).key())
                if known and count == 1 and known[0] + 1 < self._plan[key][0]:
                    self._plan[key] = known[0] + 1, move
        line: list[str] = []
        while len(line) < limit and not position.is_won:
            line.append(self._plan[position.key()][1])
            position = position.play(line[-1])
        return WINNABLE, line

    def has_plan(self, position: Position) -> bool:
        return position.key() in self._plan

    def learn(self, position: Position, moves: list[str]) -> None:
        """Takes note of moves that win."""
        keys = []
        for move in moves:
            keys.append(position.key())
            position = position.play(move)
        left = 0
        for i in range(len(moves) - 1, -1, -1):
            known = self._plan.get(keys[i])
            if known is None or left + 1 < known[0]:
                known = self._plan[keys[i]] = left + 1, moves[i]
            left = known[0]

    def turning_point(self, positions: list[Position]) -> Task[tuple[int, int]]:
        """The last position of a line known to be winnable, or -1, and the first known to be lost,
        or one past the end. They are neighbours unless a verdict between them is unknown.

        No move can make a lost position winnable, so halving the line finds them.
        """
        won, lost = -1, len(positions)
        unknown: list[int] = []
        while len(unknown) < _MOST_UNKNOWNS:
            untried = [i for i in range(won + 1, lost) if i not in unknown]
            if not untried:
                break
            at = untried[-1] if untried[-1] == len(positions) - 1 else untried[len(untried) // 2]
            verdict = yield from self.verdict(positions[at])
            if verdict == UNKNOWN:
                unknown.append(at)
            elif verdict == UNWINNABLE:
                lost = at
            else:
                won = at
        if won < 0 < lost and 0 not in unknown:  # the opening tells the most, so it is always asked
            verdict = yield from self.verdict(positions[0])
            won, lost = (0 if verdict == WINNABLE else won), (0 if verdict == UNWINNABLE else lost)
        return won, lost
