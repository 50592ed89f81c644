"""What every command and mode works on: the open attempt, the mode, the coach and the news."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from ..choosing.grades import Grade
from ..games import Game
from ..play.attempt import Attempt
from ..saves.saved_games import SavedGames
from ..saves.store import Storage, Store
from .coaching.background import Background
from .coaching.coach import Coach
from .coaching.tasks import DEALER, MODE_LANES, Tasks
from .protocol import GameEvent
from .session import Session

if TYPE_CHECKING:
    from .modes.base import Mode


class Context:
    def __init__(
        self, storage: Storage, mode_class: Callable[[str], type[Mode]], games: list[Game]
    ) -> None:
        self.store = Store(storage)
        self.saves = SavedGames(self.store)
        self.session = Session(self.saves, games, self.notice, lambda: self.grade)
        self.tasks = Tasks()
        self.background = Background(self.session, self.tasks)
        self.events: list[GameEvent] = []
        self._mode_class = mode_class
        self._coach: Coach | None = None
        self.mode = mode_class("play")(self)
        self.modes_used = {type(self.mode)}

    @property
    def attempt(self) -> Attempt:
        assert self.session.attempt
        return self.session.attempt

    @property
    def coach(self) -> Coach:
        assert self._coach
        return self._coach

    @property
    def grade(self) -> Grade | None:
        return self.background.grade_of(self.attempt.origin)

    def enter(self, name: str, details: dict[str, Any] | None = None) -> None:
        """What the solver was doing for the mode that is left is dropped."""
        for lane in MODE_LANES:
            self.tasks.cancel(lane)
        self.mode = self._mode_class(name)(self, **(details or {}))
        self.modes_used.add(type(self.mode))
        if not self.mode.plays_attempt:
            self.tasks.cancel(DEALER)
            self.coach.fall_silent()

    def report(self, kind: Literal["refused", "notice"], code: str, details: Any) -> None:
        event: Any = dict(details, type=kind, code=code)
        if event not in self.events:
            self.events.append(event)

    def notice(self, code: str, **details: object) -> None:
        self.report("notice", code, details)

    def show_attempt(self, event: GameEvent) -> None:
        """The open attempt, or its position, has changed. The page goes back to playing it."""
        attempt = self.attempt
        if not self.mode.plays_attempt:
            self.enter("play")
        if self._coach is None or self._coach.attempt.id != attempt.id:
            self._coach = Coach(attempt, self.store, self.tasks)
        self._coach.position_changed(attempt)
        self.background.check_deal(attempt, is_new=event["type"] == "dealt")
        self.events.append(event)

    def save_and_show(self, event: GameEvent) -> None:
        """After the player has gone on with the open attempt."""
        self.tasks.cancel(DEALER)
        self.session.save_move()
        if self.attempt.is_won:
            self.background.check_results()
        self.show_attempt(event)

    def seek_mistake(self, attempt: Attempt) -> None:
        self.background.seek_mistake(attempt, self.coach.knowledge)

    def rewind(self, cursor: int, then: str | None = None) -> None:
        """Undoes back to an earlier position, and perhaps makes another move there."""
        attempt = self.attempt
        steps = attempt.cursor - cursor
        self.seek_mistake(attempt)
        attempt.go_to(cursor)
        if then:
            attempt.play(then)
        attempt.given_up = False
        self.save_and_show({"type": "rewound", "steps": steps})
