"""What a player has done in lessons and puzzles, and so which puzzle comes next."""

from __future__ import annotations

import random

from ..coach.faults import Habit
from ..games import CASTLE, game_named
from ..play.short_boards import read_short_board
from ..rules import Position
from ..saves.catalogue import Catalogue
from ..saves.learnt import puzzle_id
from ..saves.store import Store, stored_number
from ..shipped import shipped_lines
from .puzzles import LEVELS

# A puzzle solved at the first try, with no hint, gains a point. Any other costs two.
_POINTS_A_LEVEL = 2
_COST_OF_A_SLIP = 2


class Mistake:
    """A losing move of the player's own, made on a `day` at the origin with the key `origin`."""

    def __init__(self, text: str) -> None:
        self.day, self.origin, self.move, game, board, cells = text.split()
        self.position = read_short_board(game_named(game), board, cells)
        self.position.resolve(self.move)


def bank(kind: str, level: int | Habit) -> list[str]:
    """The boards that `tools/puzzles.py` has found, for a level or for a habit."""
    return [line.split()[1] for line in shipped_lines(f"learning/bank/{kind}-{level}.txt")]


def _first_try(_: str, text: str) -> tuple[int, str, bool]:
    at, _, rest = text.partition(" ")
    return stored_number(at), rest.partition(" ")[0], rest.endswith(" clean")


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tries = Catalogue(store, [store.first_tries], _first_try)

    def note_try(self, kind: str, name: str, at: int, is_clean: bool) -> None:
        """Only the first at each puzzle is kept."""
        self._store.first_tries.add(name, f"{at} {kind} {'clean' if is_clean else 'slipped'}")

    def level(self, kind: str) -> int:
        points, most = 0, _POINTS_A_LEVEL * LEVELS[kind] - 1
        for _, _, is_clean in sorted([each for each in self._tries.entries() if each[1] == kind]):
            points = min(most, points + 1) if is_clean else max(0, points - _COST_OF_A_SLIP)
        return 1 + points // _POINTS_A_LEVEL

    def next_puzzle(self, kind: str, besides: str = "") -> tuple[int, Position]:
        """An untried one of the player's level, or of the nearest that has any. Failing that, an
        old one. With its level."""
        own = self.level(kind)
        levels = sorted(range(1, LEVELS[kind] + 1), key=lambda level: abs(2 * (level - own) - 0.5))
        for level in levels:
            boards = bank(kind, level)
            first = random.randrange(len(boards))
            for board in boards[first:] + boards[:first]:
                name = puzzle_id(kind, [CASTLE.name, board, "."])
                if name != besides and not self._store.first_tries.has(name):
                    return level, read_short_board(CASTLE, board)
        return own, read_short_board(CASTLE, random.choice(bank(kind, own)))

    def puzzle_on(self, habit: Habit, besides: set[str]) -> Position:
        """The first that is unsolved and not among those names. Failing that, any."""
        boards, solved = bank("keep", habit), self._store.solved("keep")
        for board in boards:
            name = puzzle_id("keep", [CASTLE.name, board, "."])
            if name not in besides and not solved.has(name):
                return read_short_board(CASTLE, board)
        return read_short_board(CASTLE, random.choice(boards))

    def mistake(self, name: str) -> Mistake | None:
        """None too for one that cannot be read, which is left as it is."""
        try:
            return Mistake(self._store.mistakes.get(name) or "")
        except ValueError:
            return None

    def mistakes_due(self, today: str, in_hand: str, habit: Habit | None = None) -> list[str]:
        """The unsolved ones of earlier days, or of any day that show a habit, latest first. Those
        at the origin `in_hand` wait."""
        due = []
        for name in self._store.mistakes.names():
            words = (self._store.mistakes.get(name) or "").split()
            if len(words) != 6 or words[1] == in_hand:
                continue
            is_due = self._store.habits.get(name) == habit if habit else words[0] < today
            if is_due and not self._store.solved("keep").has(name):
                due.append((words[0], name))
        return [name for _, name in sorted(due)[::-1]]
