"""Entering a board from elsewhere, to have it solved."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict, cast

from ...boards.draft import Draft, Mending, draft_of, read_draft
from ...boards.layout import ROWS, SCREEN, Reading
from ...boards.reading import read_any_game
from ...boards.written import CARD_SPELLINGS
from ...cards import BY_ID, DECK, IDS, Card
from ...errors import BoardError, CastleError, excerpt
from ...games import CASTLE, game_named
from ...pictures.board import likeliest_board
from ...pictures.sighting import Sighting, sighting_text
from ...play.links import linked_origin, page_deal, position_of
from ...play.short_boards import board_query
from ...rules import Position
from ...saves.help import note_help
from ...saves.store import Store
from ..context import Context
from .base import Mode

_MOST_DRAFTS = 120  # for undo
_UNDONE = ("piles", "ended", "game", "picture_id", "at_spots")  # a change to these is a step


class BoardFault(TypedDict):
    """The `code` of what is wrong with a board, and what fills the blanks of its text. A `place`
    is as the reader has it: `line 3`, `tableau pile 2` or `cells`. A `line` would put the missing
    cards on the foundations."""

    code: str
    place: NotRequired[str]
    text: NotRequired[str]
    card: NotRequired[str]
    cards: NotRequired[str]
    line: NotRequired[str]
    suits: NotRequired[str]
    n: NotRequired[int]
    limit: NotRequired[int]
    twice: NotRequired[list[tuple[str, list[str]]]]


class SightingView(TypedDict):
    """The board was read from its picture, which is to show the box `around`, with a frame on the
    box of the `chosen` card. If that card is one of the `doubtful`, it has `choices`."""

    around: tuple[int, int, int, int]
    chosen: tuple[int, int, int, int] | None
    doubtful: list[str]
    choices: list[str]


class EditorView(TypedDict):
    """The next card goes to `pile`, unless one is `chosen` for `mending`. `left` counts the cards
    not yet entered. `readAs` is how a text was just read, and `last` the card just put down.
    `slip` is a typed card that was refused, and the one that took its place."""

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
    slip: tuple[str, str] | None
    wasSolved: bool
    pictureId: int
    sighting: SightingView | None


def drafts_in(store: Store) -> list[str]:
    """The latest last. What cannot be read counts as none."""
    drafts = (store.drafts.get() or "").split("\n")
    try:
        read_draft(drafts[-1])
    except ValueError:
        return []
    return drafts


def _fault(error: CastleError) -> BoardFault:
    return cast("BoardFault", dict(error.details, code=error.code))


def _card_spelt(text: str) -> Card:
    if text not in CARD_SPELLINGS:
        raise BoardError("that is not a card", "bad-card", text=excerpt(text))
    return CARD_SPELLINGS[text]


def _sighting_view(sighting: Sighting, draft: Draft) -> SightingView:
    doubts, box = sighting.doubts(draft), sighting.box_of_chosen(draft)
    return {
        "around": sighting.around(box),
        "chosen": box,
        "doubtful": [IDS[card] for pile in draft.on_board for card in pile if card in doubts],
        "choices": [IDS[card] for card in doubts.get(draft.chosen, [])],
    }


class EditorMode(Mode):
    takes_moves = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        games = [context.attempt.game] + context.session.games + [CASTLE]
        game = next(each for each in games if each.coach == "exact")
        self._blank = str(Draft(game))
        self._slip: tuple[str, str] | None = None
        self._linked: tuple[Position, str] | None = None  # with the key of the link's origin
        self._refused = ""
        self._sighting: Sighting | None = None
        self._load()

    def _load(self) -> None:
        """The foundations fill once the cards left over could lie there, and may well do so."""
        self._stored = self.context.store.drafts.get()
        self._drafts = drafts_in(self.context.store) or [self._blank]
        draft = self._draft = read_draft(self._drafts[-1])
        self._last: str | None = None
        self._read_as: str | None = None
        self._fault: BoardFault | None = None
        self._load_sighting()
        aces = [ace for ace in DECK[:4] if draft.game.aces_home and not draft.place_of(ace)]
        homes = [(ace,) if ace in aces else () for ace in DECK[:4]]
        self._position = Position(draft.game, tuple(draft.on_board + homes))
        try:
            self._position = draft.position()
        except CastleError:
            pass

    def _load_sighting(self) -> None:
        """What cannot be read counts as none."""
        text = self.context.store.sightings.get(str(self._draft.picture_id))
        try:
            if not (text and self._draft.at_spots):
                self._sighting = None
            elif not self._sighting or self._sighting.text != text:
                self._sighting = Sighting(text)
        except ValueError:
            self._sighting = None

    def catch_up(self) -> None:
        """Every tab shows the one board, so none writes over another's cards."""
        if self.context.store.drafts.get() != self._stored:
            self._load()

    @property
    def position(self) -> Position:
        return self._position

    def _change(self, change: Callable[[Draft], object]) -> None:
        """`change` may give a draft in the place of this one. Undo passes over a mere choice."""
        self.catch_up()
        before, draft = self._draft, read_draft(self._drafts[-1])
        self._slip, self._refused = None, ""
        try:
            other = change(draft)
        except CastleError as error:
            self._fault = _fault(error)
            return
        draft = other if isinstance(other, Draft) else draft
        if self._sighting and draft is not other and draft.at_spots != before.at_spots:
            self._sighting.settle(draft)
        if all(getattr(draft, name) == getattr(before, name) for name in _UNDONE):
            self._drafts.pop()
        self._keep(self._drafts[-_MOST_DRAFTS:] + [str(draft)])

    def _keep(self, drafts: list[str]) -> None:
        self.context.store.drafts.set("\n".join(drafts))
        self._load()

    def view(self) -> EditorView:
        draft, unused = self._draft, self._draft.unused
        solved = (self.context.store.steps.get() or "").partition("\n")[0]
        return {
            "name": "editor",
            "byRows": draft.by_rows,
            "underWay": draft.under_way,
            "pile": draft.game.pile_names[draft.pile],
            "chosen": IDS.get(draft.chosen),
            "mending": draft.mending,
            "used": [IDS[card] for card in DECK if card not in unused],
            "left": len(unused),
            "isEmpty": not any(draft.piles),
            "canUndo": len(self._drafts) > 1,
            "last": self._last,
            "readAs": self._read_as,
            "fault": self._fault,
            "slip": self._slip if unused else None,
            "wasSolved": solved == board_query(self._position),
            "pictureId": draft.picture_id,
            "sighting": _sighting_view(self._sighting, draft) if self._sighting else None,
        }

    def do_put(self, card: str, typed: bool = False) -> None:
        """One who types does not look up at a refusal, so it stays in sight as they go on."""
        slip, refused = self._slip, self._refused
        self._change(lambda draft: draft.put(_card_spelt(card)))
        if self._fault:
            self._slip, self._refused = slip, excerpt(card) if typed else ""
        else:
            self._last = IDS[_card_spelt(card)]
            self._slip = slip or ((refused, self._last) if refused else None)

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
        self.do_show_picture(0)

    def do_undo(self) -> None:
        self.catch_up()
        self._slip, self._refused = None, ""
        if len(self._drafts) > 1:
            self._keep(self._drafts[:-1])

    def do_copy_game(self) -> None:
        """The open attempt's position. The solver is then at hand, so it counts as help."""
        attempt = self.context.attempt
        if attempt.game.coach == "exact" and not attempt.is_won:
            note_help(self.context.store, attempt)
            self._change(lambda draft: draft_of(attempt.position, by_rows=False))

    def do_read_board(self, text: str, layout: str | None) -> BoardFault | None:
        """A board's text, or one of our links. `layout` may be `rows` or `columns`."""
        try:
            origin = linked_origin(text)
            if origin:
                reading = Reading(position_of(origin), "link")
            else:
                reading = read_any_game(text, self._draft.game, layout)
            if reading.position.game.coach != "exact":
                raise CastleError("the solver does not take this game", "no-boards")
        except CastleError as error:
            return _fault(error)
        if not (self._draft.picture_id and reading.position == self._position):  # keep the picture
            self._change(lambda _: draft_of(reading.position, reading.layout in (ROWS, SCREEN)))
        self._read_as = reading.layout
        self._linked = (reading.position, origin.key) if origin else None
        return None

    def do_show_picture(self, picture_id: int) -> None:
        """An empty board, with this picture or with none."""

        def empty(draft: Draft) -> Draft:
            other = Draft(draft.game, draft.by_rows)
            other.picture_id = picture_id
            return other

        self._change(empty)

    def do_read_picture(self, text: str, picture_id: int) -> BoardFault | None:
        """`text` is what the reader saw. It replaces the empty board that waited for it."""
        self.catch_up()
        if picture_id != self._draft.picture_id or self._draft.at_spots:  # another tab was first
            return None
        try:
            position, spots = likeliest_board([int(word, 10) for word in text.split()], None)
        except CastleError as error:
            return _fault(error)
        draft = draft_of(position, by_rows=False)
        draft.under_way = True  # so that a card put in or taken out moves only its own column
        draft.picture_id, draft.at_spots = picture_id, list(spots)
        earlier = self._drafts[-_MOST_DRAFTS:] if any(self._draft.piles) else self._drafts[:-1]
        sightings, last = self.context.store.sightings, "".join(earlier[-1:])
        for name in sightings.names():
            if f" / {name} " not in last:  # only that one is kept for Undo
                sightings.remove(name)
        sightings.set(str(picture_id), sighting_text(list(spots.values())))
        self._keep(earlier + [str(draft)])
        self._read_as = "picture"
        return None

    def do_deal_number(self, text: str) -> BoardFault | None:
        """The board of a numbered deal. Solving it is help with that deal, as for a link."""
        try:
            number = page_deal(text)
        except CastleError as error:
            return _fault(error)
        fault = self.do_read_board(f"?game={self._draft.game.name}&deal={number}", None)
        self._read_as = "number"
        return fault

    def do_solve(self) -> None:
        self._change(Draft.position)
        if not self._fault:
            if self._linked and self._linked[0] == self._position:
                self.context.store.helped.add(self._linked[1])
            self.context.enter("solution")
