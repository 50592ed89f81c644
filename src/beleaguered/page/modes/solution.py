"""What the solver says of the board in the editor, and its win as steps to follow elsewhere."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...boards.draft import read_draft
from ...coach.directions import Directions, tidied
from ...coach.knowledge import Knowledge, Loss
from ...coach.questions import THINKING, Task
from ...coach.reasons import Hint
from ...coach.worths import Worths, unweighed, weigh
from ...errors import BoardError
from ...jobs import UNWINNABLE, WINNABLE, Verdict
from ...play.moves import single_moves_in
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
    `hint` of that number is to be followed, and then some cards may be `sent` home by themselves.

    There are no `steps` until a short win is found. It has `length` moves of single cards, and is
    the `shortest` only if that is proved."""

    name: Literal["solution"]
    verdict: Verdict | Literal["thinking"]
    loss: Loss | None
    worths: Worths | None
    length: int
    shortest: bool
    skipsHome: bool
    steps: int
    step: int
    hint: Hint | None
    sent: list[str]
    link: str


class SolutionMode(Mode):
    takes_moves = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        drafts = drafts_in(context.store)
        if not drafts:
            raise BoardError("the board has no cards", "no-cards")
        start = self._start = read_draft(drafts[-1]).position()
        self._knowledge = Knowledge()
        self._verdict: Verdict | Literal["thinking"] = THINKING
        self._worths: Worths | None = None
        self._link = board_query(start)
        self._place = 0  # the number in the line of the move on show
        self._take([], False)
        self._recall()
        note_answer(context.store, start)
        was_helped(context.store, context.attempt, thoroughly=True)  # so that the page says so
        context.tasks.start(MODE, self._solve(start))

    def _recall(self) -> None:
        """The steps must stay the same for one who is following them."""
        link, _, text = (self.context.store.steps.get() or "").partition("\n")
        words = text.split()
        if link == self._link and len(words) > 2 and wins(self._start, words[2:]):
            self._take(words[2:], words[1] == "shortest")
            self._verdict, self._place = WINNABLE, max(0, stored_number(words[0]))
        self._keep()

    def _take(self, line: list[str], is_shortest: bool) -> None:
        self._line, self._is_shortest = line, is_shortest
        self._length = sum(map(single_moves_in, positions_along(self._start, line), line))
        self._skips_home = self.context.store.skips_home.get() == "on"
        self._directions = Directions(self._start, line, self._skips_home)

    def _keep(self) -> None:
        words = [str(self._place), "shortest" if self._is_shortest else "short"] + self._line
        self.context.store.steps.set(self._link + "\n" + " ".join(words))

    def _solve(self, start: Position) -> Task[None]:
        knowledge = self._knowledge
        if not self._line:
            self._verdict = yield from knowledge.verdict(start)
        if self._verdict != UNWINNABLE:
            self._worths = unweighed(start)
            self.context.tasks.start(WORTHS, weigh(self._worths, start, knowledge))
        if self._verdict == WINNABLE and not self._line:
            distance = yield from knowledge.distance(start, for_par=True)
            _, line = yield from knowledge.winning_line(start)
            self._take(tidied(start, line), distance is not None and distance[0] == len(line))
            self._keep()

    @property
    def _step(self) -> int:
        """The first that is not yet made. One that is now left out gives way to the next."""
        places = self._directions.places
        made = len([place for place in places if place + 1 < self._place])
        return min(made + 1, len(places)) if self._place else 0

    @property
    def position(self) -> Position:
        return self._directions.position(max(0, self._step - 1))

    def weighed(self) -> tuple[Worths, Knowledge] | None:
        return (self._worths, self._knowledge) if self._worths and not self._step else None

    def view(self) -> SolutionView:
        step, directions = self._step, self._directions
        return {
            "name": "solution",
            "verdict": self._verdict,
            "loss": self._knowledge.loss(self._start),
            "worths": None if step else self._worths,
            "length": self._length,
            "shortest": self._is_shortest,
            "skipsHome": self._skips_home,
            "steps": len(directions.places),
            "step": step,
            "hint": directions.hint(step - 1) if step else None,
            "sent": directions.sent_after(step - 1) if step else [],
            "link": self._link,
        }

    def do_step_to(self, index: int) -> None:
        places = [0] + [place + 1 for place in self._directions.places]
        self._place = places[max(0, min(index, len(places) - 1))]
        self._keep()

    def do_all_steps(self) -> list[Hint]:
        return [self._directions.hint(i) for i in range(len(self._directions.places))]

    def do_skip_home(self, skips: bool) -> None:
        self.context.store.skips_home.set("on" if skips else "off")
        self._take(self._line, self._is_shortest)

    def do_play_here(self) -> None:
        context = self.context
        context.session.begin(set_up(self._start, "board"))
        note_help(context.store, context.attempt)
        context.show_attempt({"type": "dealt"})
