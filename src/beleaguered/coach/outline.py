"""Putting a line in the order of its aims.

Two moves that share no pile can change places. So the moves that an aim needs can be made first,
and the line still wins, in as many moves. With a stock, a line may instead end at its next turn.
"""

from __future__ import annotations

from ..rules import Position
from .steps import Milestone, Step, ready_cards, spaces_gained


class Outline:
    """Which steps wait for which. Each moves one card. A set of steps is a number, with a bit for
    each."""

    def __init__(self, position: Position, steps: list[Step]) -> None:
        game, kinds = position.game, position.game.pile_kinds
        self._position, self._steps = position, steps
        self._needs: list[int] = []  # for each step, itself and all that it waits for
        self._aside = 0  # the steps that do not go home
        self.milestones: list[Milestone] = []
        heights, latest = list(map(len, position.piles)), [0] * len(position.piles)
        for index, (source, target, card) in enumerate(steps):
            if kinds[target] == "foundation":
                self.milestones.append({"index": index, "card": card, "column": 0})
            else:
                self._aside |= 1 << index
            heights[source] -= 1
            heights[target] += 1
            if source < game.columns and not heights[source]:
                self.milestones.append({"index": index, "card": 0, "column": source + 1})
            latest[source] = latest[target] = latest[source] | latest[target] | 1 << index
            self._needs.append(latest[source])

    def moves_to(self, index: int) -> int:
        return bin(self._needs[index]).count("1")

    def _among(self, chosen: int) -> list[Step]:
        return [step for i, step in enumerate(self._steps) if chosen >> i & 1]

    def leading_to(self, index: int | None) -> tuple[list[Step], int]:
        """First the steps that one needs, and then the moves home that wait for no others. With
        how many these are."""
        needed = 0 if index is None else self._needs[index]
        unmade = self._aside & ~needed
        homeward = sum([1 << i for i, needs in enumerate(self._needs) if not needs & unmade])
        first = self._among(needed) + self._among(homeward & ~needed)
        return first + self._among(~(needed | homeward)), len(first)

    def nearest_first(self) -> tuple[list[Step], int]:
        """As `leading_to` its nearest aim. Cards that can go home go before any."""
        if any(not needs & self._aside for needs in self._needs):
            return self.leading_to(None)
        position, ready = self._position, ready_cards(self._position)
        columns = range(position.game.columns)
        ranked = [(self.moves_to(each["index"]), i) for i, each in enumerate(self.milestones)]
        for _, i in sorted(ranked):
            index, card = self.milestones[i]["index"], self.milestones[i]["card"]
            if card not in ready and (
                card or sum(spaces_gained(position, self._among(self._needs[index]), columns)) > 0
            ):
                return self.leading_to(index)
        return self._steps, len(self._steps)
