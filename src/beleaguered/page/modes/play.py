"""Playing the open attempt."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...cards import IDS
from ...coach.par import Par, par_of
from ...jobs import UNWINNABLE
from ...notation import move_text
from ...play.moves import describe
from ...play.score import PER_CARD, PER_MOVE, WIN_BONUS, time_penalty, win_bonus
from ...play.stuck import StuckWatch
from ...rules import Position
from ...saves.learnt import LEARNT
from ...saves.records import WON
from ..adviser import Advice
from ..context import Context
from ..ladder import Suggestion, is_newcomer, suggestion
from ..mode import Mode
from ..protocol import TableView
from ..tasks import PAR
from ..view import table_view


class WinView(TypedDict):
    """In another tab, a win may arrive just before its `result`, which is an id. `moves` counts
    single cards, as par does."""

    cards: int
    perCard: int
    fullBonus: int
    perMove: int
    seconds: int
    timePenalty: int
    bonus: int
    result: str | None
    helped: bool
    moves: int
    par: Par | None
    seeksPar: bool
    perfect: bool


class PlayView(TypedDict):
    """A `newcomer` is told the rules until the first move, and offered a lesson unless `taught`."""

    name: Literal["play"]
    win: WinView | None
    advice: Advice | None
    canTakeBack: bool
    newcomer: bool
    taught: bool
    suggestion: Suggestion | None


class PlayMode(Mode):
    plays_attempt = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stuck = StuckWatch()
        self._is_stuck = False
        self._standing: tuple[object, bool, Suggestion | None] = None, False, None

    @property
    def position(self) -> Position:
        return self.context.attempt.position

    @property
    def takes_moves(self) -> bool:
        return not self.position.is_won

    def table(self) -> TableView:
        position = self.position
        if position.is_won:
            return super().table()
        options = position.options()
        table = table_view(position, options)
        table["takesInstead"], table["stuck"] = True, self._stuck.look(position, options)
        self._is_stuck = table["stuck"] is not None
        return table

    def _stand(self) -> tuple[bool, Suggestion | None]:
        """Worked out once between games, and not at all while thousands of results are unread."""
        attempt, catalogue = self.context.attempt, self.context.saves.results.catalogue
        if attempt.is_under_way:
            return False, None
        moment = attempt.id, attempt.moves
        if moment != self._standing[0] and not catalogue.is_behind and catalogue.read_more(50):
            results = catalogue.entries()
            self._standing = moment, is_newcomer(results), suggestion(results, attempt.origin)
        return self._standing[1:] if moment == self._standing[0] else (False, None)

    def view(self) -> PlayView:
        newcomer, suggested = self._stand()
        return {
            "name": "play",
            "win": self._win_view() if self.position.is_won else None,
            "advice": self.context.adviser.advice,
            "canTakeBack": self.context.session.can_take_back,
            "newcomer": newcomer,
            "taught": newcomer and bool(self.context.saves.storage.get(LEARNT + "lesson:basics")),
            "suggestion": suggested,
        }

    def _win_view(self) -> WinView:
        attempt = self.context.attempt
        result = self.context.saves.results.of(attempt.id) or {}
        par = par_of(attempt, self.context.adviser.knowledge)
        is_par = par and par["proved"] and par["moves"] == result.get("maybe_perfect")
        return {
            "cards": attempt.cards_played,
            "perCard": PER_CARD,
            "fullBonus": WIN_BONUS,
            "perMove": PER_MOVE,
            "seconds": attempt.seconds,
            "timePenalty": time_penalty(attempt.seconds),
            "bonus": win_bonus(attempt.moves, attempt.seconds),
            "result": result["id"] if result.get("outcome") == WON else None,
            "helped": bool(result.get("helped")),
            "moves": attempt.single_moves,
            "par": par,
            "seeksPar": PAR in self.context.tasks,
            "perfect": bool(is_par or result.get("perfect")),
        }

    def _show_last_move(self) -> None:
        attempt = self.context.attempt
        facts = describe(attempt.positions[attempt.cursor - 1], attempt.line[attempt.cursor - 1])
        self.context.save_and_show({"type": "moved", "move": facts})

    def do_move(self, move: str) -> None:
        self.context.attempt.play(move)
        self._show_last_move()

    def do_instead(self, move: str) -> None:
        """The last move was only the first half of a double tap, which meant this one."""
        self.context.attempt.play_instead(move)
        self._show_last_move()

    def do_undo(self) -> None:
        attempt, advice = self.context.attempt, self.context.adviser.advice
        if self._is_stuck or (advice and advice["say"] == UNWINNABLE):
            self.context.seek_mistake(attempt)
        attempt.undo()
        facts = describe(attempt.position, attempt.line[attempt.cursor])
        self.context.save_and_show({"type": "undone", "move": facts})

    def do_redo(self) -> None:
        self.context.attempt.redo()
        self._show_last_move()

    def do_finish(self) -> None:
        if not self.position.is_won:
            cards = [IDS[card] for card in self.context.attempt.finish()]
            self.context.save_and_show({"type": "finished", "cards": cards})

    def do_give_up(self) -> None:
        context = self.context
        if context.attempt.can_finish:
            self.do_finish()
        else:
            context.session.give_up()
            context.settle(context.attempt)
            context.show_attempt({"type": "gave-up"})

    def do_hint(self) -> None:
        self.context.adviser.hint()

    def do_send_home(self) -> None:
        """Plays the cards that the hint on show sends home."""
        attempt, steps = self.context.attempt, self.context.adviser.homeward
        for source, target, _ in steps:
            attempt.play(move_text(attempt.game, source, target))
        if steps:
            cards = [IDS[card] for _, _, card in steps]
            self.context.save_and_show({"type": "finished", "cards": cards})

    def do_weigh(self) -> None:
        self.context.adviser.weigh_moves()

    def do_status(self) -> None:
        self.context.adviser.status()

    def do_back(self) -> None:
        self.context.adviser.go_back(self.context.rewind)
