"""A winning line as a plan: the next thing that it achieves, and the moves that lead there.

Two moves that share no pile can change places. So the moves that an aim needs can be made first,
and the line still wins, in as many moves. With a stock, a line may instead end at its next turn.
"""

from __future__ import annotations

from typing import TypedDict

from ..cards import IDS, suit
from ..notation import move_text, parse_move
from ..rules import Position
from .reasons import Aim, Hint, Step, explain

# An empty column is named before a nearer card, if it is at most this many moves further.
_WORTH_OF_FIRST_EMPTY = 3
_LAST_RESORT = 1000


class Milestone(TypedDict):
    """The move of a line that sends a `card` home, or that empties a `column` (from 1). With
    neither, it is the last before a turn of the stock."""

    index: int
    card: int
    column: int


class Plan:
    """The first `left` of its `steps` reach the aim, and `made` more have been made already."""

    def __init__(
        self, position: Position, steps: list[Step], aim: Milestone | None, left: int, made: int = 0
    ) -> None:
        self.position = position
        self.steps = steps
        self._aim = aim
        self.left = left
        self._made = made

    @property
    def line(self) -> list[str]:
        game = self.position.game
        return [move_text(game, source, target) for source, target, _ in self.steps]

    @property
    def next_move(self) -> str:
        source, target, _ = self.steps[0]
        return move_text(self.position.game, source, target)

    @property
    def aim(self) -> Aim | None:
        """None where cards simply go home."""
        if not (self._aim and self.left):
            return None
        return {
            "card": IDS.get(self._aim["card"]),
            "column": self._aim["column"],
            "step": self._made + 1,
            "steps": self._made + self.left,
        }

    @property
    def homeward(self) -> list[Step]:
        """The moves home with which it begins."""
        kinds, count = self.position.game.pile_kinds, 0
        while count < len(self.steps) and kinds[self.steps[count][1]] == "foundation":
            count += 1
        return self.steps[:count]

    def hint(self) -> Hint:
        hint = explain(self.position, self.next_move, self.steps[1 : self.left], self.aim)
        hint["homeward"] = [IDS[card] for _, _, card in self.homeward]
        return hint

    def onward(self) -> Plan:
        """Itself, or once its aim is reached, the plan for the next."""
        return self if self.left else next_plan(self.position, self.line)

    def after(self, move: str) -> Plan | None:
        """The rest of it, if the move is one of its own that need not wait. Any empty column or
        cell will do for another."""
        position, kinds = self.position, self.position.game.pile_kinds
        source, target, count = position.resolve(move)
        own = [i for i, step in enumerate(self.steps) if source in step[:2]]
        if not own or kinds[source] == "stock":  # a new card calls for a new plan
            return None
        i, reached = own[0], position.after(source, target, 1)
        used = [pile for step in self.steps[:i] for pile in step[:2]]
        if kinds[target] == "foundation":  # a suit's two count as one
            target = position.game.first_foundation + suit(position.piles[source][-1])
        start, end, _ = self.steps[i]
        are_alike = kinds[end] == kinds[target] and not position.piles[end] + position.piles[target]
        if count > 1 or start != source or end in used or not (end == target or are_alike):
            return None
        steps = self.steps[:i] + self.steps[i + 1 :]
        if end != target:
            swap = {end: target, target: end}
            steps = [(swap.get(a, a), swap.get(b, b), card) for a, b, card in steps]
        counts = i < self.left
        left = 0 if self._aim and i == self.left - 1 else self.left - counts
        return Plan(reached, steps, self._aim, left, self._made + counts)


class Outline:
    """Which moves of a line wait for which. A set of moves is a number, with a bit for each."""

    def __init__(self, position: Position, line: list[str]) -> None:
        game, home = position.game, position.game.first_foundation
        self._position = position
        self._steps: list[Step] = []
        self._needs: list[int] = []  # for each move, itself and all that it waits for
        self._aside = 0  # the moves that do not go home
        self.milestones: list[Milestone] = []  # the first for each card and each column
        piles, latest = [list(pile) for pile in position.piles], [0] * len(position.piles)
        unemptied = {i for i in range(game.columns) if piles[i]}
        for index, move in enumerate(line):
            source, target, _ = parse_move(game, move)
            card = 0 if source == game.stock else piles[source].pop()
            if target == home:
                target += suit(card)
                self.milestones.append({"index": index, "card": card, "column": 0})
            else:
                self._aside |= 1 << index
            piles[target].append(card)
            if source in unemptied and not piles[source]:
                unemptied.remove(source)
                self.milestones.append({"index": index, "card": 0, "column": source + 1})
            latest[source] = latest[target] = latest[source] | latest[target] | 1 << index
            self._steps.append((source, target, card))
            self._needs.append(latest[source])

    def moves_to(self, milestone: Milestone) -> int:
        return _count(self._needs[milestone["index"]])

    def _homeward_after(self, made: int) -> int:
        """The moves home that wait for no other moves than these."""
        unmade = self._aside & ~made
        return sum([1 << i for i, needs in enumerate(self._needs) if not needs & unmade]) & ~made

    def plan(self, aim: Milestone | None, first: int = 0) -> Plan:
        """With the moves `first`, then those that the aim needs, then what can then go home."""
        needed = first | (self._needs[aim["index"]] if aim else 0)
        turns = [first, needed, self._homeward_after(needed), -1]
        order, placed = [], 0
        for turn in turns:
            unplaced, placed = turn & ~placed, placed | turn
            order += [i for i in range(len(self._steps)) if unplaced >> i & 1]
        left = order.index(aim["index"]) + 1 if aim else _count(first)
        return Plan(self._position, [self._steps[i] for i in order], aim, left)

    def _distance(self, milestone: Milestone) -> int | None:
        """In moves that do not go home, less its own worth. None if it makes no aim."""
        position, needs = self._position, self._needs[milestone["index"]]
        if milestone["card"]:
            if not position.foundations_for(milestone["card"]):
                return None
            # One that could go now, but first has to carry other cards, would only puzzle.
            is_free = milestone["card"] in position.piles[self._steps[milestone["index"]][0]][-1:]
            moves = _count(needs & self._aside)
            return moves + _LAST_RESORT * is_free if moves else None
        heights = list(map(len, position.piles))
        for i, (source, target, _) in enumerate(self._steps[: milestone["index"] + 1]):
            if needs >> i & 1:
                heights[source], heights[target] = heights[source] - 1, heights[target] + 1
        empty, moves = position.columns.count(()), _count(needs & self._aside)
        if heights[: position.game.columns].count(0) <= empty or (empty and not moves):
            return None
        return moves - (0 if empty or position.game.cells else _WORTH_OF_FIRST_EMPTY)

    def nearest_plan(self) -> Plan:
        """Cards that can go home go first. They have an aim only as a step to an empty column."""
        ranked = [
            (distance, self.moves_to(milestone), i)
            for i, milestone in enumerate(self.milestones)
            if (distance := self._distance(milestone)) is not None
        ]
        distance, _, best = min(ranked, default=(0, 0, -1))
        aim, homeward = self.milestones[best] if ranked else None, self._homeward_after(0)
        if homeward and not (aim and distance <= 0 and homeward & self._needs[aim["index"]]):
            aim = None
        last = len(self._steps) - 1 - (not self._steps[-1][2])
        if not (aim or homeward) and last >= 0:
            return self.plan({"index": last, "card": 0, "column": 0}, (2 << last) - 1)
        return self.plan(aim, homeward)


def next_plan(position: Position, line: list[str]) -> Plan:
    """`line` has only moves of single cards."""
    return Outline(position, line).nearest_plan()


def _count(moves: int) -> int:
    return bin(moves).count("1")
