"""What the coach is saying about the open attempt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..coach.knowledge import Knowledge
from ..coach.plain_sight import sensible_move
from ..coach.reasons import LOOKAHEAD, explain
from ..coach.review import SHOW, THINKING, Review, par
from ..jobs import UNKNOWN, UNWINNABLE
from ..rules import wins
from ..saves.records import stored_number
from ..saves.shelf import Shelf
from .tasks import ADVICE, PAR, Tasks

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..coach import Thought


class Adviser:
    def __init__(self, attempt: Attempt, shelf: Shelf, tasks: Tasks) -> None:
        self.attempt = attempt
        self.advice: dict[str, Any] | None = None
        self.review: Review | None = None
        self.par: int | None = None
        self._knowledge = Knowledge()
        self._shelf = shelf
        self._tasks = tasks
        self._plan_recalled = False
        tasks.cancel(PAR)

    def position_changed(self, attempt: Attempt, keep_watch: bool) -> None:
        """Forgets all that was said or was being thought, since it is about another position."""
        self.attempt, self.advice, self.review = attempt, None, None
        self._tasks.cancel(ADVICE)
        if attempt.game.solvable and attempt.is_won:
            self._tasks.start(PAR, self._find_par())
        elif keep_watch and not attempt.given_up:
            self.status()

    def _find_par(self) -> Thought[None]:
        self.par = yield from par(self.attempt.positions[0])

    def _consider(self, thought: Thought[None]) -> None:
        if self.attempt.game.solvable and not self.attempt.is_won:
            self.advice = {"say": THINKING}
            self._tasks.start(ADVICE, thought)

    def _say(self, say: str, hint: dict[str, Any] | None = None) -> None:
        self._shelf.note_help(self.attempt)
        if say == UNWINNABLE and not self.attempt.cursor:
            say = "impossible"
        self.advice = {"say": say, "hint": hint}

    def status(self) -> None:
        if self.attempt.can_finish:  # plain to see, so the solver is not asked and it is no help
            self.advice = {"say": "in-order"}
        else:
            self._consider(self._status())

    def _status(self) -> Thought[None]:
        self._say((yield from self._knowledge.verdict(self.attempt.position)))

    def hint(self) -> None:
        position = self.attempt.position
        if self.attempt.can_finish:
            _, home = self.attempt.lowest_card_home()
            self.advice = {"say": "hint", "hint": explain(position, [home])}
        elif position.game.solvable:
            self._consider(self._hint())
        elif not position.is_won:
            move = sensible_move(position)
            self.advice = {
                "say": "guess" if move else "no-idea",
                "hint": move and explain(position, [move]),
            }

    def _hint(self) -> Thought[None]:
        attempt, knowledge = self.attempt, self._knowledge
        position = attempt.position
        self._recall_plan()
        is_new = not knowledge.has_plan(position)
        verdict, line = yield from knowledge.winning_line(position, LOOKAHEAD)
        if line and is_new:
            _, plan = yield from knowledge.winning_line(position)
            self._shelf.storage.set("plan:" + attempt.id, " ".join([str(attempt.cursor)] + plan))
        self._say("hint" if line else verdict, explain(position, line) if line else None)

    def _recall_plan(self) -> None:
        """Hints keep to one line across reloads: a fresh search each time may go in circles."""
        if not self._plan_recalled:
            self._plan_recalled = True
            start, _, plan = (self._shelf.storage.get("plan:" + self.attempt.id) or "").partition(
                " "
            )
            cursor, positions, moves = stored_number(start), self.attempt.positions, plan.split()
            if 0 <= cursor < len(positions) and wins(positions[cursor], moves):
                self._knowledge.learn(positions[cursor], moves)

    def go_back(self, rewind: Callable[[int, str | None], None]) -> None:
        """From a review, play goes on with the move that the player found or was shown."""
        review = None if self.attempt.is_won else self.review
        if review and review.better_move:
            rewind(review.last_won, review.better_move)
            self._say("winnable")
        elif review and review.mode == SHOW:
            rewind(review.last_won, None)
            self.hint()
        elif self.attempt.can_finish:
            self.close_review()
            self.status()
        else:
            self._consider(self._go_back(rewind))

    def _go_back(self, rewind: Callable[[int, str | None], None]) -> Thought[None]:
        attempt = self.attempt
        won, lost = yield from self._knowledge.turning_point(
            attempt.positions[: attempt.cursor + 1]
        )
        if won < 0:
            self._say("impossible" if lost == 0 else UNKNOWN)
        else:
            rewind(won, None)
            self._say("winnable")

    def open_review(self) -> None:
        if self.attempt.game.solvable:
            self.advice, self.review = None, Review(self.attempt, self._knowledge)
            self._tasks.start(ADVICE, self._analyse(self.review))

    def _analyse(self, review: Review) -> Thought[None]:
        yield from review.analyse()
        self._shelf.note_help(self.attempt)

    def close_review(self) -> None:
        self._tasks.cancel(ADVICE)
        self.review = None

    def in_review(self, action: str, value: Any) -> None:
        review = self.review
        if review is None or review.finding == THINKING:
            return
        self._tasks.cancel(ADVICE)
        if action == "go":
            review.go_to(value)
        elif action == "browse" or review.last_won < 0:
            review.browse()
        elif action == "try":
            review.begin_try()
        elif action == "move":
            self._tasks.start(ADVICE, review.try_move(value))
        else:
            self._tasks.start(ADVICE, review.show() if action == "show" else review.watch())

    def solver_failed(self) -> None:
        if ADVICE in self._tasks:
            self.close_review()
            self.advice = {"say": "unavailable"}
