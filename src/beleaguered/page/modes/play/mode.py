"""The commands of play, and its view."""

from __future__ import annotations

from typing import Literal, TypedDict

from ....cards import IDS, Card
from ....coach.knowledge import Knowledge
from ....coach.reasons import Aim
from ....coach.worths import Worths
from ....errors import IllegalMoveError
from ....jobs import UNWINNABLE
from ....notation import move_text
from ....play.mark import Mark
from ....play.moves import describe
from ....play.safe import is_safe_move
from ....play.stuck import Stuck, StuckWatch
from ....rules import Option, Position
from ...coaching.coach import Advice
from ...context import Context
from ...protocol import TableView
from ...view import table_view
from ..base import Mode
from .auto_home import AutoHome
from .between_games import BetweenGames, between_games
from .move_list import MoveList, move_list
from .win import Standing, WinView, standing_of, win_view


class Turn(TypedDict):
    source: str
    target: str
    cards: list[str]


class PlayView(TypedDict):
    """`cursor` of the `length` moves in the line stand. `toMark` is how many moves the way back to
    the mark would count, and `markedAt` its place in the line."""

    name: Literal["play"]
    win: WinView | None
    advice: Advice | None
    aim: Aim | None
    canTakeBack: bool
    between: BetweenGames | None
    offersAutoHome: bool
    cursor: int
    length: int
    toMark: int | None
    markedAt: int | None


class PlayMode(Mode):
    plays_attempt = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._watch = StuckWatch()
        self._looked_at: Position | None = None
        self._options: list[Option] = []  # from there
        self._stuck: Stuck | None = None
        self._stood_at: object = None
        self._standing: tuple[BetweenGames | None, Standing | None] = None, None
        self._auto_home = AutoHome(context.store)

    @property
    def position(self) -> Position:
        return self.context.attempt.position

    @property
    def takes_moves(self) -> bool:
        return not self.position.is_won

    def catch_up(self) -> None:
        """A dead end is a game's end for many players, so the move that led there is sought."""
        position = self.context.session.attempt and self.position
        if position and position is not self._looked_at:
            was_stuck, self._looked_at, self._options = self._stuck, position, position.options()
            self._stuck = self._watch.look(position, self._options)
            if self._stuck and not was_stuck:
                self.context.seek_mistake(self.context.attempt)

    def table(self) -> TableView:
        if self.position.is_won:
            return super().table()
        table = table_view(self.position, self._options)
        table["takesInstead"] = table["sendsSafe"] = True
        table["stuck"] = self._stuck
        return table

    def _stand(self) -> tuple[BetweenGames | None, Standing | None]:
        """Worked out between games, and not at all while thousands of results are unread."""
        context, attempt = self.context, self.context.attempt
        history = None if attempt.is_under_way else context.saves.results.history_at_hand()
        if not history:
            return None, None
        origin, today = attempt.origin, context.session.today
        moment = history, attempt.id, attempt.moves, origin.daily, today
        if moment != self._stood_at:
            win = standing_of(attempt, history) if attempt.is_won else None
            self._stood_at = moment
            self._standing = between_games(context.store, history, origin, today), win
        return self._standing

    def view(self) -> PlayView:
        between, standing = self._stand()
        attempt = self.context.attempt
        mark = attempt.mark
        return {
            "name": "play",
            "win": win_view(self.context, standing) if self.position.is_won else None,
            "advice": self.context.coach.advice,
            "aim": self.context.coach.aim,
            "canTakeBack": self.context.session.can_take_back,
            "between": between,
            "offersAutoHome": self._auto_home.is_offered,
            "cursor": attempt.cursor,
            "length": len(attempt.line),
            "toMark": mark.moves_from(attempt.cursor) if mark else None,
            "markedAt": mark.shared if mark and not mark.branch else None,
        }

    def weighed(self) -> tuple[Worths, Knowledge] | None:
        coach = self.context.coach
        worths = coach.advice and coach.advice.get("worths")
        return (worths, coach.knowledge) if worths else None

    def _show_batch(self, kind: Literal["moved", "undone"], start: int, end: int) -> None:
        attempt = self.context.attempt
        facts = [describe(attempt.positions[i], attempt.line[i]) for i in range(start, end)]
        sent = [each["card"] or "" for each in facts[1:]]
        self.context.save_and_show({"type": kind, "move": facts[0], "sent": sent})

    def _show_sent(self, cards: list[Card]) -> None:
        self.context.save_and_show({"type": "finished", "cards": [IDS[card] for card in cards]})

    def _follow_move(self) -> None:
        attempt, auto_home = self.context.attempt, self._auto_home
        start = attempt.cursor - 1
        if auto_home.is_on:
            attempt.send_safe_cards(with_last_move=True)
        self._show_batch("moved", start, attempt.cursor)
        self._note_effort(int(is_safe_move(attempt.positions[start], attempt.line[start])))

    def _note_effort(self, safe_cards: int) -> None:
        coach = self.context.coach
        is_quiet = not (coach.advice or coach.aim or self._stuck or self.position.is_in_order)
        self._auto_home.note_move(safe_cards, may_offer=is_quiet)

    def do_move(self, move: str) -> None:
        self.context.attempt.play(move)
        self._follow_move()

    def do_instead(self, move: str) -> None:
        """The last move was only the first half of a double tap, which meant this one."""
        self.context.attempt.play_instead(move)
        self._follow_move()

    def do_next_turn(self) -> Turn | None:
        """Asked as a finger lands on the stock, so that the card can set out as it lifts."""
        game = self.position.game
        cards = [IDS[card] for card in self.position.piles[game.stock][-1:]]
        source, target = game.pile_names[game.stock :]
        return {"source": source, "target": target, "cards": cards} if cards else None

    def do_send_safe(self) -> None:
        cards = self.context.attempt.send_safe_cards(with_last_move=False)
        if cards:
            self._show_sent(cards)
            self._note_effort(len(cards))
        elif not self.position.is_won:
            raise IllegalMoveError("no card is safe to send home", "none-safe")

    def do_decline_auto_home(self) -> None:
        self._auto_home.withdraw_offer()

    def do_decline_daily(self) -> None:
        self.context.store.daily_declined.set(self.context.session.today)
        self._stood_at = None

    def do_decline_lessons(self) -> None:
        self.context.store.lessons_declined.set("1")
        self._stood_at = None

    def _before_going_back(self) -> None:
        advice = self.context.coach.advice
        if advice and advice["say"] == UNWINNABLE:
            self.context.seek_mistake(self.context.attempt)

    def do_undo(self) -> None:
        attempt = self.context.attempt
        start, end = attempt.batch_start, attempt.cursor
        if not end and self.context.session.can_take_back:  # the last step was to this deal
            self.context.session.take_back()
            self.context.show_attempt({"type": "dealt"})
            return
        self._before_going_back()
        attempt.go_to(start)
        self._show_batch("undone", start, end)

    def do_redo(self) -> None:
        attempt = self.context.attempt
        start = attempt.cursor
        attempt.go_to(attempt.batch_end)
        self._show_batch("moved", start, attempt.cursor)

    def do_go_to(self, cursor: int) -> None:
        """To a place in the list of moves."""
        attempt = self.context.attempt
        steps = attempt.cursor - min(max(cursor, 0), len(attempt.line))
        if steps:
            self._before_going_back()
            attempt.go_to(attempt.cursor - steps)
            kind: Literal["rewound", "advanced"] = "rewound" if steps > 0 else "advanced"
            self.context.save_and_show({"type": kind, "steps": abs(steps)})

    def do_mark(self) -> None:
        """Marks the position, or clears the mark if it is here."""
        attempt = self.context.attempt
        if not attempt.is_won:
            is_here = attempt.mark and not attempt.mark.moves_from(attempt.cursor)
            attempt.mark = None if is_here else Mark(attempt.cursor, [], [])
            self.context.session.save()
            self.context.events.append({"type": "unmarked" if is_here else "marked"})

    def do_to_mark(self) -> None:
        attempt = self.context.attempt
        if attempt.is_won:
            return
        if not attempt.mark:
            raise IllegalMoveError("no position is marked", "no-mark")
        if steps := attempt.mark.moves_from(attempt.cursor):
            self._before_going_back()
            attempt.go_to_mark()
            self.context.save_and_show({"type": "at-mark", "steps": steps})

    def do_list_moves(self, first: int, known: str) -> MoveList:
        return move_list(self.context.attempt, first, known.split())

    def do_finish(self) -> None:
        if not self.position.is_won:
            self._show_sent(self.context.attempt.finish())

    def do_give_up(self) -> None:
        context = self.context
        if context.attempt.can_finish:
            self.do_finish()
        else:
            context.session.give_up()
            context.seek_mistake(context.attempt)
            context.background.check_results()
            context.show_attempt({"type": "gave-up"})

    def do_hint(self) -> None:
        self.context.coach.hint()

    def do_send_home(self) -> None:
        """Plays the cards that the hint on show sends home."""
        attempt, steps = self.context.attempt, self.context.coach.homeward
        for source, target, _ in steps:
            attempt.play(move_text(attempt.game, source, target))
        if steps:
            cards = [card for _, _, card in steps]
            if self._auto_home.is_on:
                cards += attempt.send_safe_cards(with_last_move=True)
            self._show_sent(cards)

    def do_weigh(self) -> None:
        self.context.coach.weigh_moves()

    def do_status(self) -> None:
        self.context.coach.status()

    def do_back(self) -> None:
        self.context.coach.go_back(self.context.rewind)
