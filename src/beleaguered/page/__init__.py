"""The page's mind. JavaScript sends each input as a JSON command and draws the JSON reply.

A command is `{"do": name, "now": ms, "wall": ms, "today": date, ...}` and runs the method `do_name`
with the rest as its arguments. `now` is a clock that never jumps. `web/types.d.ts` has the reply.
"""

from __future__ import annotations

import json
import random
from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..cards import IDS
from ..coach.reasons import describe
from ..coach.review import THINKING
from ..errors import CastleError, IllegalMoveError
from ..rules import Position
from ..saves.shelf import Shelf
from ..stuck import StuckWatch
from . import view
from .adviser import Adviser
from .archive import Archive
from .dealer import Dealer
from .session import Session
from .settling import settle_day
from .tasks import DAY, DEALER, LANES, Tasks

if TYPE_CHECKING:
    from ..saves.storage import Storage

# Commands about the position that the player saw. If another tab has moved on, they are dropped.
_ABOUT_POSITION = ("move", "instead", "undo", "redo", "finish", "back", "replay", "give_up")
_BEFORE_ANY_GAME = ("open", "answer", "solver_failed", "clock", "read_ahead")


class Page:
    def __init__(self, storage: Storage, seed: int) -> None:
        random.seed(seed)
        self._shelf = Shelf(storage)
        self._session = Session(self._shelf, self._notice)
        self._tasks = Tasks()
        self._stuck = StuckWatch()
        self._adviser: Adviser | None = None
        self._archive = Archive(self._session, self._tasks, self._tell)
        self._dealer = Dealer(self._session, self._tasks, self._tell, self._show)
        self._events: list[dict[str, Any]] = []
        self._drawn: tuple[Position | None, bool] = None, False
        self._now, self._paused = 0, False

    def handle(self, text: str, long_text: str | None = None) -> str:
        """`long_text` is the command's `text`, where JSON would be too slow for it."""
        command = json.loads(text)
        if long_text is not None:
            command["text"] = long_text
        name, now = command.pop("do"), command.pop("now")
        self._session.wall_clock, self._session.today = command.pop("wall"), command.pop("today")
        if self._session.attempt and not self._paused and not self.adviser.review:
            self.attempt.tick(now - self._now)
        self._now, self._events, data = now, [], None
        stale = self._session.follow()
        if stale:
            self._show("followed")
        if (self._session.attempt or name in _BEFORE_ANY_GAME) and not (
            stale and name in _ABOUT_POSITION
        ):
            try:
                parts = (self, self._dealer, self._archive)
                [owner] = [part for part in parts if hasattr(part, "do_" + name)]
                data = getattr(owner, "do_" + name)(**command)
            except CastleError as error:
                self._tell(
                    "refused" if name in _ABOUT_POSITION else "notice",
                    code=error.code,
                    **error.details,
                )
        self._session.make_room()
        return json.dumps(self._reply(data))

    @property
    def attempt(self) -> Attempt:
        assert self._session.attempt
        return self._session.attempt

    @property
    def adviser(self) -> Adviser:
        assert self._adviser
        return self._adviser

    def _reply(self, data: object) -> dict[str, Any]:
        reply: dict[str, Any] = {
            "events": self._events,
            "ask": self._tasks.question(),
            "data": data,
        }
        if self._session.attempt is None:
            return reply
        attempt, adviser, review = self.attempt, self.adviser, self.adviser.review
        position = review.position if review else attempt.position
        playable = review.takes_moves if review else not attempt.is_won
        if position is not self._drawn[0] or playable != self._drawn[1]:
            self._drawn = position, playable
            reply["table"] = self._table(position, playable)
        result = self._shelf.results.of(attempt.id) if attempt.is_won else None
        reply["state"] = {
            "attempt": view.attempt_view(attempt),
            "running": attempt.is_under_way and not self._paused and not review,
            "win": view.win_view(attempt, result, adviser.par) if attempt.is_won else None,
            "advice": adviser.advice,
            "review": review and review.view(),
            "dealing": DEALER in self._tasks,
            "canTakeBack": self._session.can_take_back,
            "unaided": attempt.game.solvable and not self._shelf.was_helped(attempt),
        }
        return reply

    def _table(self, position: Position, playable: bool) -> dict[str, Any]:
        options = position.options() if playable else []
        table = view.table_view(position, options)
        stuck = None if self.adviser.review else self._stuck.look(position, options)
        table.update(playable=playable, stuck=stuck)
        return table

    def _tell(self, kind: str, **facts: object) -> None:
        facts["type"] = kind
        self._events.append(facts)

    def _notice(self, code: str) -> None:
        if {"type": "notice", "code": code} not in self._events:
            self._tell("notice", code=code)

    def _setting(self, name: str) -> str | None:
        return self._shelf.storage.get("setting:" + name)

    def _show(self, kind: str, **facts: object) -> None:
        """Announces that the open attempt, or its position, has changed."""
        attempt = self.attempt
        if self._adviser is None or self._adviser.attempt.id != attempt.id:
            self._adviser = Adviser(attempt, self._shelf, self._tasks)
        self._adviser.position_changed(
            attempt, self._setting("watch") == "on" and attempt.moves > 0
        )
        if attempt.maybe_daily and (kind == "dealt" or DAY not in self._tasks):
            self._tasks.start(DAY, settle_day(self._session))
        self._tell(kind, **facts)

    def _changed(self, kind: str, **facts: object) -> None:
        self._tasks.cancel(DEALER)  # the player has gone on with this game
        self._session.save_move()
        self._show(kind, **facts)

    # Playing

    def do_move(self, move: str) -> None:
        review = self.adviser.review
        if review and not review.takes_moves:
            return
        facts = describe(review.position if review else self.attempt.position, move)
        if review:
            self.adviser.in_review("move", move)
            self._tell("moved", move=facts)
        else:
            self.attempt.play(move)
            self._changed("moved", move=facts)

    def do_instead(self, move: str) -> None:
        """The last move was only the first half of a double tap, which meant this one."""
        attempt = self.attempt
        attempt.play_instead(move)
        self._changed("moved", move=describe(attempt.positions[attempt.cursor - 1], move))

    def do_foresee(self, move: str) -> dict[str, Any] | None:
        """How the page would look after a move, unless that ends the game. It changes nothing."""
        if self.adviser.review:
            return None
        try:
            attempt = self.attempt.after(move)
        except IllegalMoveError:
            return None
        if attempt.is_won:
            return None
        watching = attempt.game.solvable and self._setting("watch") == "on"
        return {
            "table": self._table(attempt.position, True),
            "attempt": view.attempt_view(attempt),
            "advice": {"say": THINKING} if watching else None,
        }

    def do_undo(self) -> None:
        attempt = self.attempt
        attempt.undo()
        self._changed("undone", move=describe(attempt.position, attempt.line[attempt.cursor]))

    def do_redo(self) -> None:
        attempt, before = self.attempt, self.attempt.position
        attempt.redo()
        self._changed("moved", move=describe(before, attempt.line[attempt.cursor - 1]))

    def do_finish(self) -> None:
        if not self.attempt.is_won:
            self._changed("finished", cards=[IDS[card] for card in self.attempt.finish()])

    def do_give_up(self) -> None:
        if self.attempt.can_finish:
            self.do_finish()
        else:
            self._session.give_up()
            self._dealer.settle(self.attempt)
            self._show("gave-up")

    def do_clock(self, paused: bool) -> None:
        self._paused = paused
        if self._session.attempt and self.attempt.is_under_way:
            self._shelf.save_clock(self.attempt)

    def do_refresh(self) -> None:
        """Nothing to do: every command begins by catching up with other tabs."""

    # The coach

    def do_hint(self) -> None:
        self.adviser.hint()

    def do_status(self) -> None:
        self.adviser.status()

    def do_back(self) -> None:
        self.adviser.go_back(self._rewind)

    def _rewind(self, cursor: int, then: str | None) -> None:
        steps = self.attempt.cursor - cursor
        for _ in range(steps):
            self.attempt.undo()
        if then:
            self.attempt.play(then)
        self.attempt.given_up = False
        self._changed("rewound", steps=steps)

    def do_review(self, action: str, value: int = 0) -> None:
        if action == "open":
            self.adviser.open_review()
        elif action == "close":
            self.adviser.close_review()
        else:
            self.adviser.in_review(action, value)

    def do_answer(self, question: int, status: int, positions: int, line: str) -> None:
        self._tasks.answer(question, status, positions, line)

    def do_solver_failed(self) -> None:
        dealing = DEALER in self._tasks
        if self._adviser:
            self._adviser.solver_failed()
        for lane in LANES:
            self._tasks.cancel(lane)
        if dealing:
            self._dealer.deal_without_solver()
