"""What the parts of the page share: the open attempt, the mode, the solver's tasks and the news."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from ..coach.choosing import GRADES, Grade, grade
from ..coach.questions import has_coach
from ..play.attempt import Attempt
from ..play.origin import Origin
from ..play.stuck import StuckWatch
from ..saves.help import was_helped
from ..saves.saved_games import SavedGames
from ..saves.store import Store
from .adviser import Adviser
from .session import Session
from .settling import keep_mistake, settle_day, settle_results
from .tasks import DAY, DEALER, GRADE, MISTAKE, MODE_LANES, RESULTS, Tasks

if TYPE_CHECKING:
    from ..coach.questions import Task
    from ..saves.store import Storage
    from .mode import Mode
    from .protocol import GameEvent

_UNGRADED = ("winnable", "daily")  # dealt as winnable, so that a grade gives nothing away


def mode_class(name: str) -> type[Mode]:
    """A mode is imported only when it is wanted."""
    title = name[0].upper() + name[1:] + "Mode"
    found: type[Mode] = getattr(
        __import__("beleaguered.page.modes." + name, {}, {}, [title]), title
    )
    return found


class Context:
    def __init__(self, storage: Storage) -> None:
        self.store = Store(storage)
        self.saves = SavedGames(self.store)
        self.session = Session(self.saves, self.notice, lambda: self.grade)
        self.tasks = Tasks()
        self.events: list[GameEvent] = []
        self.mode = mode_class("play")(self)
        self.modes_used = {type(self.mode)}
        self._adviser: Adviser | None = None
        self._graded: tuple[str, Grade | None] = "", None  # with its origin's key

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
        self.modes_used.add(type(self.mode))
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
            self._adviser = Adviser(attempt, self.store, self.tasks)
        watching = self.store.settings.get("watch") == "on" and attempt.moves > 0
        self._adviser.position_changed(attempt, watching)
        if attempt.origin.maybe_daily and (event["type"] == "dealt" or DAY not in self.tasks):
            self.tasks.start(DAY, settle_day(self.session))
        if attempt.origin.kind in _UNGRADED and self._graded[0] != attempt.origin.key:
            self._graded = attempt.origin.key, None
            self.tasks.start(GRADE, self._find_grade(attempt.origin))
        self.events.append(event)

    def _find_grade(self, origin: Origin) -> Task[None]:
        self._graded = origin.key, (yield from grade(origin.position))

    @property
    def grade(self) -> Grade | None:
        kind = self.attempt.origin.kind
        if kind in GRADES:
            return GRADES[GRADES.index(kind)]
        return self._graded[1] if kind in _UNGRADED else None

    @property
    def unaided_origin(self) -> str:
        """The key of the game in hand, while a word from the solver would spoil an unaided win."""
        attempt, position = self.attempt, self.attempt.position
        is_over = (
            attempt.is_won or attempt.given_up or StuckWatch().look(position, position.options())
        )
        return "" if is_over or self.was_helped else attempt.origin.key

    @property
    def was_helped(self) -> bool:
        return was_helped(self.store, self.attempt)

    def seek_mistake(self, attempt: Attempt) -> None:
        """Keeps the move that lost the attempt, if one did, as a puzzle. The player is not told."""
        if has_coach(attempt.game) and attempt.can_undo:
            self.tasks.start(MISTAKE, keep_mistake(self.session, attempt, self.adviser.knowledge))

    def save_and_show(self, event: GameEvent) -> None:
        """After the player has gone on with the open attempt."""
        self.tasks.cancel(DEALER)
        self.session.save_move()
        if self.attempt.is_won:
            self.settle()
        self.show_attempt(event)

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

    def settle(self) -> None:
        """Asks the solver what it has yet to say of the endings."""
        if history := self.saves.results.history_at_hand():
            self.tasks.start(RESULTS, settle_results(self.saves.results, history))
