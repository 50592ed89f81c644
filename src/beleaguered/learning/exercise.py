"""What a lesson and a puzzle share: the solver judges each move, and a wrong one is taken back."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from ..cards import IDS, Card, rank
from ..coach.faults import Spared, spared_by
from ..coach.knowledge import Knowledge, Loss
from ..coach.plans import Plan
from ..coach.questions import Task
from ..coach.reasons import Hint
from ..errors import IllegalMoveError
from ..jobs import UNKNOWN, WINNABLE
from ..play.moves import MoveFacts, describe, shape_of
from ..rules import Position

SlipKind = Literal["loses", "longer", "too-slow", "no-change", "unsure"]


class Slip(TypedDict):
    """A wrong move. It makes the win so many `moves` `longer`, or is `too-slow` since order then
    takes so many, or more unless that is `exact`, and only some are `left`. It may be that its card
    `covers` a lower one, or that it `wasInOrder`. A lesson has words for its `tempting` move."""

    move: MoveFacts
    fault: SlipKind
    loss: NotRequired[Loss | None]
    moves: NotRequired[int]
    exact: NotRequired[bool]
    left: NotRequired[int]
    spared: NotRequired[Spared | None]
    covers: NotRequired[str | None]
    wasInOrder: NotRequired[bool]
    tempting: NotRequired[bool]


def astray(position: Position) -> list[Card]:
    """The cards that lie over a lower one."""
    return [
        card
        for column in position.columns
        for height, card in enumerate(column)
        if height and rank(min(column[:height])) < rank(card)
    ]


def _blocks(position: Position, move: str) -> bool:
    """Whether the card that it moves lies over a lower one."""
    source, _, count = position.resolve(move)
    return position.piles[source][-count] in astray(position)


def _covers(position: Position, move: str) -> str | None:
    """The lowest card of the column that it goes to, if that is lower than its own."""
    source, target, count = position.resolve(move)
    card = position.piles[source][-count]
    lowest = min(position.piles[target] + (card,))
    return IDS[lowest] if target < position.game.columns and rank(lowest) < rank(card) else None


class Exercise:
    """The player need not wait for the solver: moves may be made beyond those `judged` right."""

    def __init__(self, start: Position) -> None:
        self.knowledge = Knowledge()
        self.positions = [start]
        self.line: list[str] = []
        self.judged = 0
        self.slip: Slip | None = None  # stays once its move is taken back, until the next
        self.is_wrong = False  # whether that move still stands
        self.hint: Hint | None = None

    def is_over_after(self, moves: int) -> bool:
        """Whether so many moves of the line, if they are right, are the whole answer."""
        raise NotImplementedError

    def fault_of(self, index: int) -> Task[Slip | None]:
        raise NotImplementedError

    def next_hint(self) -> Task[Hint | None]:
        raise NotImplementedError

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def takes_moves(self) -> bool:
        return not self.is_wrong and not self.is_over_after(len(self.line))

    @property
    def is_solved(self) -> bool:
        return self.judged == len(self.line) and self.is_over_after(self.judged)

    def play(self, move: str) -> None:
        self.positions.append(self.position.play(move))
        self.line.append(move)
        self.slip = self.hint = None

    def undo(self) -> MoveFacts:
        if not self.line:
            raise IllegalMoveError("there is nothing to undo", "no-undo")
        move = self.line.pop()
        self.positions.pop()
        self.slip = self.slip if self.is_wrong else None
        self.judged, self.is_wrong, self.hint = min(self.judged, len(self.line)), False, None
        return describe(self.position, move)

    def judge(self) -> Task[None]:
        while self.judged < len(self.line) and not self.is_wrong:
            at = self.judged
            if shape_of(self.positions[at]) == shape_of(self.positions[at + 1]):
                self.slip = self.slip_at(at, "no-change")
            else:
                self.slip = yield from self.fault_of(at)
            if self.slip:
                self.is_wrong = True
                del self.line[at + 1 :]
                del self.positions[at + 2 :]
            else:
                self.judged += 1

    def slip_at(self, index: int, fault: SlipKind) -> Slip:
        return {"move": describe(self.positions[index], self.line[index]), "fault": fault}

    def explained(self, slip: Slip, index: int, better: Plan | None) -> Slip:
        """Adds what may show why a move that keeps the win is slow: only what sets it apart from
        the better move."""
        if better:
            before, move = self.positions[index], self.line[index]
            spared = spared_by(before, better.steps[: better.left], move)
            is_the_answer = spared and spared["takes"] == IDS[better.steps[0][2]]
            slip["spared"] = None if is_the_answer else spared
            slip["wasInOrder"] = _blocks(before, better.next_move) and not _blocks(before, move)
            slip["covers"] = None if _covers(before, better.next_move) else _covers(before, move)
        return slip

    def lost_by(self, index: int) -> Task[Slip | None]:
        after = self.positions[index + 1]
        verdict = yield from self.knowledge.verdict(after)
        if verdict == WINNABLE:
            return None
        slip = self.slip_at(index, "unsure" if verdict == UNKNOWN else "loses")
        slip["loss"] = self.knowledge.loss(after)
        return slip
