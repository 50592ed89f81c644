"""The page's mind. JavaScript sends each input as a JSON command and draws the JSON reply.

A command is `{"do": name, "now": ms, "wall": ms, "today": date, ...}` and runs the method `do_name`
with the rest as its arguments. `now` is a clock that never jumps. `web/types.d.ts` has the reply.
"""

from __future__ import annotations

import json
import random
from typing import TYPE_CHECKING, Any

from ..attempt import GRADES, Attempt
from ..cards import IDS
from ..coach.choosing import daily_deal, winnable_deal
from ..coach.reasons import describe
from ..coach.review import THINKING
from ..errors import CastleError, IllegalMoveError
from ..games import DEFAULT_GAME, GAMES, Game, game_named
from ..rules import Position
from ..saves.shelf import Shelf
from ..stuck import StuckWatch
from . import view
from .adviser import Adviser
from .archive import Archive
from .links import page_deal, read_link
from .session import Session
from .tasks import DEALER, LANES, RESULTS, Tasks

if TYPE_CHECKING:
    from ..coach import Thought
    from ..saves.shelf import Storage

LAST_RANDOM_DEAL = 999_999  # short enough to read out to a friend

# Commands about the position that the player saw. If another tab has moved on, they are dropped.
_ABOUT_POSITION = ("move", "undo", "redo", "finish", "back", "replay", "give_up")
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
        self._dealing = GAMES[0]
        self._events: list[dict[str, Any]] = []
        self._drawn: tuple[Position | None, bool] = None, False
        self._now, self._paused = 0, False

    def handle(self, text: str) -> str:
        command = json.loads(text)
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
                owner = self if hasattr(self, "do_" + name) else self._archive
                data = getattr(owner, "do_" + name)(**command)
            except CastleError as error:
                self._tell(
                    "refused" if name in _ABOUT_POSITION else "notice",
                    code=error.code,
                    **error.details,
                )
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
        result = self._shelf.result(attempt.id) if attempt.is_won else None
        reply["state"] = {
            "attempt": view.attempt_view(attempt),
            "running": attempt.is_under_way and not self._paused and not review,
            "win": view.win_view(attempt, bool(result and result["helped"]), adviser.par)
            if attempt.is_won
            else None,
            "advice": adviser.advice,
            "review": review and review.view(),
            "dealing": DEALER in self._tasks,
            "canTakeBack": self._session.left is not None,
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
        self._tell(kind, **facts)

    def _changed(self, kind: str, **facts: object) -> None:
        self._session.save()
        self._show(kind, **facts)

    # Opening games

    def do_open(self, query: dict[str, str], tab: str | None) -> list[dict[str, Any]]:
        """`tab` is the attempt that this tab had before a reload."""
        try:
            game, number, moves = read_link(query)
        except CastleError as error:
            self._tell("notice", code=error.code, **error.details)
            game, number, moves, query = game_named(DEFAULT_GAME), None, [], {}
        session, storage = self._session, self._shelf.storage

        def is_linked(attempt: Attempt) -> bool:
            return (attempt.game, attempt.deal, attempt.shared) == (game, number, moves)

        if number:
            names = (tab, storage.get("current:" + game.name))
            if not any(
                session.resume(name, is_linked) for name in names
            ) and not session.resume_deal(game, number, moves):
                session.begin(game, number, "shared" if moves else "number", moves)
            self._show("dealt")
        elif "game" not in query and session.resume(storage.get("current:")):
            self._show("dealt")
        else:
            self.do_switch(game.name)
        return [view.game_view(game) for game in GAMES]

    def do_switch(self, game: str) -> None:
        if not self.do_resume(self._shelf.storage.get("current:" + game)):
            self._deal(game_named(game), self._setting("kind") or "winnable")

    def do_resume(self, name: str | None) -> bool:
        self._tasks.cancel(DEALER)
        found = self._session.resume(name)
        if found:
            self._show("dealt")
        return found

    def do_new(self, kind: str | None = None) -> None:
        """A kind of deal that the player chooses is also what the next New game gives."""
        if kind and kind != "daily" and self.attempt.game.solvable:
            self._shelf.storage.set("setting:kind", kind)
        self._deal(self.attempt.game, kind or self._setting("kind") or "winnable")

    def do_number(self, text: str) -> bool:
        self._begin(self.attempt.game, page_deal(text), "number")
        return True

    def _deal(self, game: Game, kind: str) -> None:
        if kind == "any" or not game.solvable:
            self._begin(game, _random_deal(), "any")
        else:
            self._dealing = game
            self._tasks.start(
                DEALER, self._daily(game) if kind == "daily" else self._winnable(game, kind)
            )

    def _winnable(self, game: Game, kind: str) -> Thought[None]:
        grade = kind if kind in GRADES else None
        self._begin(
            game, (yield from winnable_deal(game, grade, _random_deal)), grade or "winnable"
        )

    def _daily(self, game: Game) -> Thought[None]:
        date = self._session.today
        number = yield from daily_deal(game, date)
        if number is None:
            self._notice("no-daily")
        elif self._session.resume_deal(game, number, [], date):
            self._show("dealt")
        else:
            self._begin(game, number, "daily", date)

    def _begin(self, game: Game, number: int, kind: str, daily: str = "") -> None:
        self._tasks.cancel(DEALER)
        session, old = self._session, self._session.attempt
        if old and old.game is game and not daily:
            session.leave_for(lambda: session.begin(game, number, kind, []))
            self._settle(old)
        else:  # like a link, another game or the day's deal leaves the old game open
            session.begin(game, number, kind, [], daily)
        self._show("dealt")

    def _settle(self, attempt: Attempt) -> None:
        result = self._shelf.result(attempt.id)
        if result:
            self._tasks.start(RESULTS, self._session.settle_losses([result]))

    def do_take_back(self) -> None:
        self._tasks.cancel(DEALER)
        self._session.take_back()
        self._show("dealt")

    def do_replay(self) -> None:
        old = self.attempt
        if old.is_won:
            self._session.begin(old.game, old.deal, old.kind, old.shared, old.daily)
            self._show("dealt")
        else:
            old.restart()
            self._changed("dealt")

    def do_give_up(self) -> None:
        self._session.give_up()
        self._settle(self.attempt)
        self._show("gave-up")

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
        self._changed("finished", cards=[IDS[card] for card in self.attempt.finish()])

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

    def _rewind(self, cursor: int) -> None:
        steps = self.attempt.cursor - cursor
        for _ in range(steps):
            self.attempt.undo()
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
            self._begin(self._dealing, _random_deal(), "any")
            self._notice("dealt-unchecked")


def _random_deal() -> int:
    return random.randint(1, LAST_RANDOM_DEAL)
