"""What the solver says of the board in the editor, and its win as steps to follow elsewhere."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...boards.draft import read_draft
from ...coach.knowledge import Knowledge, Loss
from ...coach.questions import THINKING, Task
from ...coach.worths import Worths, unweighed, weigh
from ...errors import BoardError
from ...jobs import UNWINNABLE, WINNABLE, Verdict
from ...play.moves import MoveFacts, describe
from ...play.origin import set_up
from ...play.short_boards import board_query
from ...rules import Position, positions_along, wins
from ...saves.help import note_answer, note_help, was_helped
from ...saves.store import stored_number
from ..coaching.tasks import MODE, WORTHS
from ..context import Context
from .base import Mode
from .editor import drafts_in


class SolutionView(TypedDict):
    """At `step` 0 the board is as it was entered, with the `worths` of its moves. At any other the
    `move` of that number is to be made. There are no `steps` until a short win is found, and it is
    the `shortest` only if that is proved."""

    name: Literal["solution"]
    verdict: Verdict | Literal["thinking"]
    loss: Loss | None
    worths: Worths | None
    steps: int
    shortest: bool
    step: int
    move: MoveFacts | None
    link: str


class SolutionMode(Mode):
    takes_moves = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        drafts = drafts_in(context.store)
        if not drafts:
            raise BoardError("the board has no cards", "no-cards")
        start = read_draft(drafts[-1]).position()
        self._knowledge = Knowledge()
        self._verdict: Verdict | Literal["thinking"] = THINKING
        self._worths: Worths | None = None
        self._positions, self._link = [start], board_query(start)
        self._line: list[str] = []
        self._is_shortest, self._step = False, 0
        self._recall()
        note_answer(context.store, start)
        was_helped(context.store, context.attempt, thoroughly=True)  # so that the page says so
        context.tasks.start(MODE, self._solve(start))

    def _recall(self) -> None:
        """The steps must stay the same for one who is following them."""
        link, _, text = (self.context.store.steps.get() or "").partition("\n")
        words = text.split()
        if link == self._link and len(words) > 2 and wins(self._positions[0], words[2:]):
            self._take(words[2:], words[1] == "shortest")
            self._verdict = WINNABLE
            self._step = max(0, min(stored_number(words[0]), len(self._line)))
        self._keep()

    def _take(self, line: list[str], is_shortest: bool) -> None:
        self._line, self._is_shortest = line, is_shortest
        self._positions = positions_along(self._positions[0], line)

    def _keep(self) -> None:
        words = [str(self._step), "shortest" if self._is_shortest else "short"] + self._line
        self.context.store.steps.set(self._link + "\n" + " ".join(words))

    def _solve(self, start: Position) -> Task[None]:
        knowledge = self._knowledge
        knowledge.learn(start, self._line)
        self._verdict = yield from knowledge.verdict(start)
        if self._verdict != UNWINNABLE:
            self._worths = unweighed(start)
            self.context.tasks.start(WORTHS, weigh(self._worths, start, knowledge))
        if self._verdict == WINNABLE and not self._line:
            distance = yield from knowledge.distance(start, for_par=True)
            _, line = yield from knowledge.winning_line(start)
            self._take(line, distance is not None and distance[0] == len(line))
            self._keep()

    @property
    def position(self) -> Position:
        return self._positions[max(0, self._step - 1)]

    def view(self) -> SolutionView:
        step = self._step
        return {
            "name": "solution",
            "verdict": self._verdict,
            "loss": self._knowledge.loss(self._positions[0]),
            "worths": None if step else self._worths,
            "steps": len(self._line),
            "shortest": self._is_shortest,
            "step": step,
            "move": describe(self.position, self._line[step - 1]) if step else None,
            "link": self._link,
        }

    def do_step_to(self, index: int) -> None:
        self._step = max(0, min(index, len(self._line)))
        self._keep()

    def do_all_steps(self) -> list[MoveFacts]:
        return list(map(describe, self._positions, self._line))

    def do_play_here(self) -> None:
        context = self.context
        context.session.begin(set_up(self._positions[0], "board"))
        note_help(context.store, context.attempt)
        context.show_attempt({"type": "dealt"})
