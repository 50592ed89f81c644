"""A win as directions, to follow on another table."""

from __future__ import annotations

from ..cards import IDS, Card, rank, suit
from ..play.moves import single_moves_in
from ..rules import Position
from .plans import Plan, nearest_plan
from .reasons import Hint
from .steps import Step, move_of, positions_after, ready_cards, steps_of


def tidied(start: Position, line: list[str]) -> list[str]:
    """The same win in the order of its aims, with each run moved at once where the game allows."""
    plan = nearest_plan(start, line)
    steps: list[Step] = []
    while plan.fixed < len(plan.steps):
        steps += plan.steps[: plan.fixed]
        plan = plan.beyond()
    steps += plan.steps
    position, moves = start, []
    while steps:
        while start.game.moves_runs and (shorter := _with_a_run(position, steps)):
            steps = shorter
        moves.append(move_of(position, steps.pop(0)))
        position = position.play(moves[-1])
    return moves


def _with_a_run(position: Position, steps: list[Step]) -> list[Step] | None:
    """If the first step begins to carry a run card by card, the steps with one for that run."""
    source, _, top = steps[0]
    if top != position.piles[source][-1]:
        return None
    for length in range(position.run_length(source), 1, -1):
        run = position.piles[source][-length:]
        first = next(i for i, step in enumerate(steps) if step[2] == run[0])
        target = steps[first][1]
        landings = [i for i in range(first, len(steps)) if target in steps[i][:2]][:length]
        if target >= position.game.columns or tuple([steps[i][2] for i in landings]) != run:
            continue
        end = landings[-1] + 1
        kept = [step for step in steps[:end] if step[2] not in run[1:]]
        try:
            positions = positions_after(position, kept)
        except ValueError:  # a card of the run had to carry another on the way
            continue
        before = positions[kept.index(steps[first])]
        saved = single_moves_in(before, move_of(before, steps[first])) - 1
        if saved == end - len(kept) and positions[-1] == positions_after(position, steps[:end])[-1]:
            return kept + steps[end:]
    return None


def _goes_by_itself(position: Position) -> Card | None:
    """By Microsoft's rule: an ace, a two, or a card once all that could go on it are home.
    Nothing will be put on such a card, so the rest of the line stands."""
    game = position.game
    waiting = [card for pile in position.piles[: game.first_foundation] for card in pile]
    for card in ready_cards(position):
        if rank(card) <= 2 or not any(card in game.takers[other] for other in waiting):
            return card
    return None


class Directions:
    """With `skips_home`, the moves that other programs make by themselves are not among them.
    `places` has the index of each in the `line`."""

    def __init__(self, start: Position, line: list[str], skips_home: bool) -> None:
        self.places: list[int] = []
        self._at: list[int] = []  # the index of each among all the moves that are made
        self._positions = [start]
        self._steps: list[Step] = []
        gone: set[Card] = set()

        def play(step: Step) -> None:
            self._steps.append(step)
            self._positions.append(self._positions[-1].play(move_of(self._positions[-1], step)))

        for place, step in enumerate(steps_of(start, line)):
            if step[2] in gone:
                continue
            self.places.append(place)
            self._at.append(len(self._steps))
            play(step)
            while skips_home and (card := _goes_by_itself(self._positions[-1])):
                gone.add(card)
                source = [pile[-1:] for pile in self._positions[-1].piles].index((card,))
                play((source, start.game.first_foundation + suit(card), card))
        self._at.append(len(self._steps))
        self._plans = [Plan(start, self._steps, len(self._steps))]

    def position(self, index: int) -> Position:
        return self._positions[self._at[index]]

    def hint(self, index: int) -> Hint:
        plans = self._plans
        while len(plans) <= self._at[index]:
            rest = plans[-1].onward().after(plans[-1].next_move)
            assert rest
            plans.append(rest)
        return plans[self._at[index]].onward().hint()

    def sent_after(self, index: int) -> list[str]:
        """The cards that then go home by themselves."""
        return [IDS[step[2]] for step in self._steps[self._at[index] + 1 : self._at[index + 1]]]
