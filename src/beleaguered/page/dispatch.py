"""Runs each command from JavaScript, and puts the reply together.

A command is `{"do": name, "details": {...}, "now": ms, "wall": ms, "today": date}`, and runs the
method `do_name` with the details as its arguments. `now` is a clock that never jumps.
`protocol.py` has the reply.
"""

from __future__ import annotations

import json
import random
from typing import Any

from ..errors import CastleError
from ..games import GAMES, game_named
from ..saves.help import was_helped
from ..saves.store import Storage
from .coaching.tasks import ADVICE, DEALER, LANES, MODE_LANES
from .commands.dealing import Dealer
from .commands.records import Records
from .commands.sharing import Sharing
from .commands.transfer import Transfer
from .context import Context
from .modes import MODES, mode_class
from .protocol import Reply
from .view import attempt_view


class Page:
    def __init__(self, storage: Storage, seed: int, games: str = "") -> None:
        """`games` names those that the site has, parted by spaces, if it does not have them all."""
        random.seed(seed)
        offered = [game_named(name) for name in games.split()] or list(GAMES)
        context = self.context = Context(storage, mode_class, offered)
        self._dealer = Dealer(context)
        self._parts = (self, self._dealer, Records(context), Sharing(context), Transfer(context))
        self._drawn: tuple[object, object, bool] = None, None, False
        self._now, self._paused = 0, False

    def handle(self, text: str, long_text: str | None = None) -> str:
        """`long_text` is the command's `text`, where JSON would be too slow for it."""
        command, context, session = json.loads(text), self.context, self.context.session
        name, details, now = command["do"], command["details"], command["now"]
        if long_text is not None:
            details["text"] = long_text
        session.wall_clock, session.today = command["wall"], command["today"]
        if self._clock_runs():
            context.attempt.tick(now - self._now)
        self._now, context.events = now, []
        stale = session.follow()
        if stale:
            context.show_attempt({"type": "followed"})
        data = self._run(name, details, stale)
        context.mode.catch_up()
        session.make_room()
        return json.dumps(self._reply(data))

    def _clock_runs(self) -> bool:
        attempt, mode = self.context.session.attempt, self.context.mode
        return bool(attempt and mode.plays_attempt and not self._paused and attempt.is_under_way)

    def _run(self, name: str, details: dict[str, Any], stale: bool) -> object:
        """`stale`: another tab has moved on, so a command about the cards on show is dropped."""
        context, method = self.context, "do_" + name
        owners = [part for part in (context.mode,) + self._parts if hasattr(part, method)]
        owner = owners[0] if owners else None
        handler = getattr(type(owner), method, None)
        if not context.session.attempt and handler not in _BEFORE_ANY_GAME:
            return None
        about_cards = owner is context.mode or handler is Dealer.do_replay
        try:
            if handler and not (stale and about_cards):
                return handler(owner, **details)
            if name in MODES:
                context.enter(name, details)
            elif not handler:  # it was meant for the mode that has just been left
                assert any(hasattr(mode, method) for mode in context.modes_used), name
        except CastleError as error:
            context.report("refused" if about_cards else "notice", error.code, error.details)
        return None

    def _reply(self, data: object) -> Reply:
        context = self.context
        reply: Reply = {"events": context.events, "ask": context.tasks.question(), "data": data}
        attempt, mode = context.session.attempt, context.mode
        if context.session.reports:
            reply["reports"], context.session.reports = context.session.reports, []
        if attempt is None:
            return reply
        position, takes_moves = mode.position, mode.takes_moves
        drawn_mode, drawn_position, took_moves = self._drawn
        if mode is not drawn_mode or position is not drawn_position or takes_moves != took_moves:
            self._drawn = mode, position, takes_moves
            reply["table"] = mode.table()
        reply["state"] = {
            "attempt": attempt_view(attempt, context.store),
            "mode": mode.view(),
            "running": self._clock_runs(),
            "dealing": DEALER in context.tasks,
            "unaided": bool(attempt.game.coach) and not was_helped(context.store, attempt),
            "grade": context.grade,
            "behind": context.saves.results.catalogue.is_behind,
        }
        return reply

    def do_clock(self, paused: bool) -> None:
        self._paused = paused
        attempt = self.context.session.attempt
        if attempt and attempt.is_under_way:
            self.context.saves.save_clock(attempt)

    def do_refresh(self) -> None:
        """Another tab has written. Every command begins by catching up with the open attempt."""
        self.context.saves.results.may_have_changed = True

    def do_answer(
        self,
        question: int,
        status: int,
        positions: int,
        line: str,
        at_least: int,
        careless_wins: int,
    ) -> None:
        self.context.tasks.answer(question, (status, positions, line, at_least, careless_wins))

    def do_solver_failed(self) -> None:
        context, tasks = self.context, self.context.tasks
        dealing = DEALER in tasks
        if any(lane in tasks for lane in (ADVICE,) + MODE_LANES):
            context.enter("play")
            context.coach.say_unavailable()
        for lane in LANES:
            tasks.cancel(lane)
        if dealing:
            self._dealer.deal_without_solver()


_BEFORE_ANY_GAME = (
    Dealer.do_open,
    Records.do_read_ahead,
    Page.do_clock,
    Page.do_answer,
    Page.do_solver_failed,
)
