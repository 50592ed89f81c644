"""What the coach has learnt about one origin."""

from __future__ import annotations

from typing import TypedDict

from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE, Solution, Verdict
from ..rules import Position, positions_along
from .questions import Question, Task, short_win, shortest_win

_MOST_UNKNOWNS = 4
_DISTANCE_BUDGET = 1_000_000  # many are asked for at once, so each has less than par has


class Loss(TypedDict):
    """Why a position is lost, as in `Why`. What no move can do now, none can do later either."""

    buried: str | None
    blocker: str | None
    noEmptyColumn: bool


class Knowledge:
    def __init__(self) -> None:
        self._verdicts: dict[bytes, Verdict] = {}
        # For a position, the moves to a win, the first of them, and the key that it leads to. That
        # has fewer, and an entry is replaced only by a shorter one: so no line goes in circles.
        self._plan: dict[bytes, tuple[int, str, bytes]] = {}
        self._losses: dict[bytes, Loss] = {}
        # The least and the most moves to a win, a line with the most, and whether par was sought.
        self._distances: dict[bytes, tuple[int, int, str, bool]] = {}

    def _note(self, key: bytes, solution: Solution) -> None:
        self._verdicts[key] = solution.verdict
        why = solution.why
        if why and (why.buried or why.no_empty_column):
            self._losses[key] = {
                "buried": why.buried,
                "blocker": why.blocker,
                "noEmptyColumn": why.no_empty_column,
            }

    def loss(self, position: Position) -> Loss | None:
        """The reason that came with its verdict, if there is a simple one."""
        return self._losses.get(position.key())

    def verdict(self, position: Position) -> Task[Verdict]:
        key = position.key()
        if key in self._plan or position.is_won:
            return WINNABLE
        if key not in self._verdicts:
            self._note(key, (yield Question(position)))
        return self._verdicts[key]

    def distance(self, position: Position, for_par: bool = False) -> Task[tuple[int, int] | None]:
        """The least and the most moves that its shortest win can have, if a win is found."""
        key = position.key()
        if position.is_in_order:
            left = sum(map(len, position.columns + position.cells))
            self._distances[key] = left, left, "", True
        known = self._distances.get(key)
        if not known or (for_par and known[0] < known[1] and not known[3]):
            solution = yield shortest_win(position, 0 if for_par else _DISTANCE_BUDGET)
            moves = solution.moves
            if not moves:
                return None
            self._distances[key] = solution.at_least or 0, len(moves), " ".join(moves), for_par
            if solution.shortest:  # and so is the rest of it
                rest = len(moves) - 1, len(moves) - 1, " ".join(moves[1:]), for_par
                self._distances[position.play(moves[0]).key()] = rest
        return self.known_distance(position)

    def known_distance(self, position: Position) -> tuple[int, int] | None:
        known = self._distances.get(position.key())
        return known[:2] if known else None

    def winning_line(self, position: Position) -> Task[tuple[Verdict, list[str]]]:
        """The verdict, and a short win if there is one."""
        key = position.key()
        if key in self._distances:
            self._learn(position, self._distances[key][2].split())
        if key not in self._plan and not position.is_won:
            if self._verdicts.get(key, WINNABLE) == WINNABLE:
                solution = yield short_win(position)
                self._note(key, solution)
                self._learn(position, solution.moves)
            if self._verdicts[key] != WINNABLE:
                return self._verdicts[key], []
            for source, target, count, move in position.options():  # an old way may be shorter
                after = position.after(source, target, count).key()
                known = self._plan.get(after)
                if known and count == 1 and known[0] + 1 < self._plan[key][0]:
                    self._plan[key] = known[0] + 1, move, after
        line: list[str] = []
        while key in self._plan:
            _, move, key = self._plan[key]
            line.append(move)
        return WINNABLE, line

    def _learn(self, position: Position, moves: list[str]) -> None:
        """Takes note of moves that win."""
        keys, left = [each.key() for each in positions_along(position, moves)], 0
        for i in range(len(moves) - 1, -1, -1):
            known = self._plan.get(keys[i])
            if known is None or left + 1 < known[0]:
                known = self._plan[keys[i]] = left + 1, moves[i], keys[i + 1]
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
