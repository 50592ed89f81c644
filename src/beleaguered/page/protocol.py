"""The replies to JavaScript. A card is `TC`, or `TC2` in the second deck.

A command is declared by its `do_` method, and a mode's view in the mode's own module.
`tools/protocol.py` writes the JavaScript's types from these.
"""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..choosing.grades import Grade
from ..games import Build, Coach, PileKind
from ..play.challenge import Challenge
from ..play.moves import MoveFacts
from ..play.origin import Label
from ..play.stuck import Stuck


class GameView(TypedDict):
    """Only a game with a `coach` has winnable, graded and daily deals."""

    name: str
    build: Build
    columns: int
    cells: int
    runs: bool
    hasStock: bool
    coach: Coach | None


class PileView(TypedDict):
    """`number` counts columns, cells, or the foundations of one `suit`. `key` is the one on the
    keyboard that chooses it. `tap` is the move that a mere tap on it asks for."""

    name: str
    kind: PileKind
    number: int
    suit: NotRequired[str]
    key: NotRequired[str]
    tap: NotRequired[str]
    size: int
    cards: list[str]


class TableView(TypedDict):
    """`moves` has each card that may be picked up, with the move that takes it to each pile.
    `takesInstead` says whether the command `instead` can replace a move just made, and `sendsSafe`
    whether there is a `send_safe`. `reach` is the longest run that could be carried onto a card."""

    game: GameView
    playable: bool
    piles: list[PileView]
    moves: dict[str, dict[str, str]]
    doubleTap: dict[str, str]
    needed: list[str]
    reach: int
    takesInstead: bool
    sendsSafe: bool
    stuck: Stuck | None


class AttemptView(TypedDict):
    """`link` is the query that opens its origin, if any does, and `shared` that link's moves.
    `challenge` is from the last link that brought one for its deal."""

    id: str
    origin: Label
    counts: bool
    link: str | None
    shared: list[str]
    challenge: Challenge | None
    moves: int
    milliseconds: int
    score: int
    underWay: bool
    givenUp: bool
    won: bool
    canUndo: bool
    canRedo: bool
    canFinish: bool


class ModeView(TypedDict):
    """Stands for the view of any mode, each of which has the mode's `name`."""


class State(TypedDict):
    """`running` is about the clock. `unaided`: the coach has said nothing about this origin yet.
    `grade` is known only for a deal that was dealt as winnable. While it is `behind`, results wait
    for `read_ahead`."""

    attempt: AttemptView
    mode: ModeView
    running: bool
    dealing: bool
    unaided: bool
    grade: Grade | None
    behind: bool


class Problem(TypedDict):
    """The `code` of a text in `problems`, and what fills its blanks."""

    code: str
    card: NotRequired[str]
    cards: NotRequired[str]
    place: NotRequired[str]
    suits: NotRequired[str]
    text: NotRequired[str]
    n: NotRequired[int]
    limit: NotRequired[int]
    games: NotRequired[int]
    results: NotRequired[int]


class ProblemEvent(Problem):
    type: Literal["refused", "notice"]


class Relatives(TypedDict):
    """The face-up cards of a card's rank, and those in columns that it could lie on."""

    sameRank: list[str]
    takers: list[str]


class PlainEvent(TypedDict):
    type: Literal["dealt", "followed", "gave-up", "marked", "unmarked"]


class MoveEvent(TypedDict):
    """`sent` are the safe cards that went home after the move, or came back with it."""

    type: Literal["moved", "undone"]
    move: MoveFacts
    sent: NotRequired[list[str]]


class FinishEvent(TypedDict):
    """Several `cards` have gone home in turn: all that were left, the safe ones, or a hint's."""

    type: Literal["finished"]
    cards: list[str]


class RewindEvent(TypedDict):
    """`steps` is how many moves it counted."""

    type: Literal["rewound", "advanced", "at-mark"]
    steps: int


GameEvent: TypeAlias = "ProblemEvent | PlainEvent | MoveEvent | FinishEvent | RewindEvent"


class SolverQuestion(TypedDict):
    id: int
    wasm: str
    job: list[int]


class Report(TypedDict):
    """An event of `<castle-game>`, as `docs/hosting.md` describes it."""

    kind: str
    detail: object


class Reply(TypedDict):
    """`data` is what the command returned. `table` comes only when it has changed, and `state` once
    there is a game."""

    events: list[GameEvent]
    ask: SolverQuestion | None
    data: object
    reports: NotRequired[list[Report]]
    table: NotRequired[TableView]
    state: NotRequired[State]
