"""Entering a board from elsewhere, to have it solved."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict, cast

from ...boards.draft import Draft, Mending, draft_of, read_draft
from ...boards.reading import read_any_game
from ...cards import BY_ID, DECK, IDS
from ...coach.questions import has_coach
from ...errors import CastleError
from ...games import GAMES, game_named
from ...play.short_boards import board_query
from ...rules import Position
from ..context import Context
from ..links import linked_position
from ..mode import Mode

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...saves.storage import Storage

STEPS = "solve:steps"
_DRAFTS = "solve:drafts"
_MOST_DRAFTS = 120  # for undo


class BoardFault(TypedDict):
    """The `code` of what is wrong with a board, and what fills the blanks of its text. A `place`
    is as the reader has it: `line 3`, `tableau pile 2` or `cells`."""

    code: str
    place: NotRequired[str]
    text: NotRequired[str]
    card: NotRequired[str]
    cards: NotRequired[str]
    suits: NotRequired[str]
    n: NotRequired[int]
    limit: NotRequired[int]
    twice: NotRequired[list[tuple[str, list[str]]]]


class EditorView(TypedDict):
    """The next card goes to `pile`, unless one is `chosen` for `mending`. `left` counts the cards
    not yet entered. `readAs` is how a text was just read, and `last` the card just put down."""

    name: Literal["editor"]
    byRows: bool
    underWay: bool
    pile: str
    chosen: str | None
    mending: Mending
    used: list[str]
    left: int
    isEmpty: bool
    canUndo: bool
    last: str | None
    readAs: str | None
    fault: BoardFault | None
    wasSolved: bool


def drafts_in(storage: Storage) -> list[str]:
    """The latest last. What cannot be read counts as none."""
    drafts = (storage.get(_DRAFTS) or "").split("\n")
    try:
        read_draft(drafts[-1])
    except ValueError:
        return []
    return drafts


def _fault(error: CastleError) -> BoardFault:
    return cast("BoardFault", dict(error.details, code=error.code))


class EditorMode(Mode):
    takes_moves = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = context.attempt.game if has_coach(context.attempt.game) else GAMES[0]
        self._drafts = drafts_in(context.saves.storage) or [str(Draft(game))]
        self._show()

    def _show(self) -> None:
        """The foundations fill once the cards left over could lie there, and may well do so."""
        draft = self._draft = read_draft(self._drafts[-1])
        self._last: str | None = None
        self._read_as: str | None = None
        self._fault: BoardFault | None = None
        homes = [(ace,) if draft.game.aces_home else () for ace in DECK[:4]]
        self._position = Position(draft.game, tuple(list(map(tuple, draft.piles)) + homes))
        try:
            self._position = draft.position() if draft.under_way else self._position
        except CastleError:
            pass

    @property
    def position(self) -> Position:
        return self._position

    def _change(self, change: Callable[[Draft], object]) -> None:
        """`change` may give a draft in the place of this one. Undo passes over a mere choice."""
        before, draft = self._draft, read_draft(self._drafts[-1])
        try:
            other = change(draft)
        except CastleError as error:
            self._fault = _fault(error)
            return
        draft = other if isinstance(other, Draft) else draft
        if all(getattr(draft, f) == getattr(before, f) for f in ("piles", "ended", "game")):
            self._drafts.pop()
        self._keep(self._drafts[-_MOST_DRAFTS:] + [str(draft)])

    def _keep(self, drafts: list[str]) -> None:
        self._drafts = drafts
        self.context.saves.storage.set(_DRAFTS, "\n".join(drafts))
        self._show()

    def view(self) -> EditorView:
        draft, game = self._draft, self._draft.game
        used = draft.cards + list(DECK[:4] if game.aces_home else ())
        solved = (self.context.saves.storage.get(STEPS) or "").partition("\n")[0]
        return {
            "name": "editor",
            "byRows": draft.by_rows,
            "underWay": draft.under_way,
            "pile": game.pile_names[draft.pile],
            "chosen": IDS.get(draft.chosen),
            "mending": draft.mending,
            "used": [IDS[card] for card in used],
            "left": 52 - len(used),
            "isEmpty": not draft.cards,
            "canUndo": len(self._drafts) > 1,
            "last": self._last,
            "readAs": self._read_as,
            "fault": self._fault,
            "wasSolved": solved == board_query(self._position),
        }

    def do_put(self, card: str) -> None:
        self._change(lambda draft: draft.put(BY_ID[card]))
        if self._fault:
            self._fault["card"] = card
        else:
            self._last = card

    def do_choose_card(self, card: str) -> None:
        self._change(lambda draft: draft.choose(BY_ID[card]))

    def do_choose_pile(self, pile: str) -> None:
        self._change(lambda draft: draft.choose_pile(draft.game.pile_names.index(pile)))

    def do_mend(self, mending: Mending) -> None:
        self._change(lambda draft: setattr(draft, "mending", mending))

    def do_remove(self) -> None:
        self._change(Draft.remove_chosen)

    def do_end_column(self) -> None:
        self._change(Draft.end_column)

    def do_end_line(self) -> None:
        self._change(Draft.end_line)

    def do_set_up(self, game: str, by_rows: bool, under_way: bool) -> None:
        self._change(lambda draft: draft.set_up(game_named(game), by_rows, under_way))

    def do_clear(self) -> None:
        self._change(lambda draft: Draft(draft.game, draft.by_rows))

    def do_undo(self) -> None:
        if len(self._drafts) > 1:
            self._keep(self._drafts[:-1])

    def do_copy_game(self) -> None:
        """The open attempt's position. The solver is then at hand, so it counts as help."""
        attempt = self.context.attempt
        if has_coach(attempt.game) and not attempt.is_won:
            self.context.saves.note_help(attempt)
            self._change(lambda draft: draft_of(attempt.position, draft.by_rows))

    def do_read_board(self, text: str, layout: str | None) -> BoardFault | None:
        """A board's text, or one of our links. `layout` may be `rows` or `columns`."""
        try:
            position, read_as = linked_position(text), "link"
            if position is None:
                reading = read_any_game(text, self._draft.game, layout)
                position, read_as = reading.position, reading.layout
            if not has_coach(position.game):
                raise CastleError("the solver does not take this game", "no-boards")
        except CastleError as error:
            return _fault(error)
        found = position
        self._change(lambda draft: draft_of(found, draft.by_rows))
        self._read_as = read_as
        return None

    def do_solve(self) -> None:
        self._change(Draft.position)
        if not self._fault:
            self.context.enter("solution")
