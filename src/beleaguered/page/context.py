"""What the parts of the page share: the open attempt, the mode, the solver's tasks and the news."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from ..play.attempt import Attempt
from ..saves.saved_games import SavedGames
from .adviser import Adviser
from .session import Session
from .settling import settle_day, settle_results
from .tasks import DAY, DEALER, MODE_LANES, RESULTS, Tasks

if TYPE_CHECKING:
    from ..saves.storage import Storage
    from .mode import Mode
    from .protocol import GameEvent


def mode_class(name: str) -> type[Mode]:
    """A mode is imported only when it is wanted."""
    title = name[0].upper() + name[1:] + "Mode"
    found: type[Mode] = getattr(
        __import__("beleaguered.page.modes." + name, {}, {}, [title]), title
    )
    return found


class Context:
    def __init__(self, storage: Storage) -> None:
        self.saves = SavedGames(storage)
        self.session = Session(self.saves, self.notice)
        self.tasks = Tasks()
        self.events: list[GameEvent] = []
        self.mode = mode_class("play")(self)
        self._adviser: Adviser | None = None

    @property
    def attempt(self) -> Attempt:
        assert self.session.attempt
        return self.session.attempt

    @property
    def adviser(self) -> Adviser:
        assert self._adviser
        return self._adviser

    def enter(self, name: str, details: dict[str, Any] | None = None) -> None:
        """What the solver was doing for the mode that is left is dropped."""
        for lane in MODE_LANES:
            self.tasks.cancel(lane)
        self.mode = mode_class(name)(self, **(details or {}))
        if not self.mode.plays_attempt:
            self.tasks.cancel(DEALER)
            self.adviser.fall_silent()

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
        if self._adviser is None or self._adviser.attempt.id != attempt.id:
            self._adviser = Adviser(attempt, self.saves, self.tasks)
        watching = self.saves.storage.get("setting:watch") == "on" and attempt.moves > 0
        self._adviser.position_changed(attempt, watching)
        if attempt.origin.maybe_daily and (event["type"] == "dealt" or DAY not in self.tasks):
            self.tasks.start(DAY, settle_day(self.session))
        self.events.append(event)

    def save_and_show(self, event: GameEvent) -> None:
        """After the player has gone on with the open attempt."""
        self.tasks.cancel(DEALER)
        self.session.save_move()
        self.show_attempt(event)

    def rewind(self, cursor: int, then: str | None = None) -> None:
        """Undoes back to an earlier position, and perhaps makes another move there."""
        attempt = self.attempt
        steps = attempt.cursor - cursor
        for _ in range(steps):
            attempt.undo()
        if then:
            attempt.play(then)
        attempt.given_up = False
        self.save_and_show({"type": "rewound", "steps": steps})

    def settle(self, attempt: Attempt) -> None:
        """Asks the solver whether the attempt's loss counts."""
        result = self.saves.results.of(attempt.id)
        if result:
            self.tasks.start(RESULTS, settle_results(self.saves.results, [result]))
