"""The games. Each is one record: its piles, how it is dealt, builds and fills, and its coach."""

from __future__ import annotations

from typing import Any, Literal, cast, get_args

from .cards import DECK, KING, SECOND_DECK, SUITS, Card, rank, suit
from .errors import DealError, excerpt

Build = Literal["any-suit", "alternating", "same-suit"]
Fills = Literal["any-card", "king"]
# An exact coach tells what the solver proves. The other gives hints from the cards in sight, and
# looks at the stock only in hindsight.
Coach = Literal["exact", "hindsight"]
PileKind = Literal["column", "cell", "foundation", "stock", "waste"]

# How columns build down: for a card of each suit (C D H S), the suits it may lie on.
BUILDS = {
    "any-suit": ("CDHS", "CDHS", "CDHS", "CDHS"),
    "alternating": ("DH", "CS", "CS", "DH"),
    "same-suit": ("C", "D", "H", "S"),
}

MOST_CELLS = 4

# What a key leaves unsaid.
_USUAL = (
    ("columns", 8),
    ("cells", 0),
    ("decks", 1),
    ("aces_home", False),
    ("dealt", 0),
    ("moves_runs", False),
    ("fills", "any-card"),
)


class Game:
    """The facts of one game. Its piles are numbered: columns, cells, foundations, stock, waste.

    `key` tells games apart, in files too. A built-in game's is its name, and so is that of one
    with other cells: `freecell-2-cells`. Any other's also spells out its rules, as in
    `freecell(build=alternating,cells=2)`.
    """

    def __init__(
        self,
        name: str,
        title: str,
        *,
        build: str,
        columns: int = 8,
        cells: int = 0,
        decks: int = 1,
        aces_home: bool = False,
        dealt: int = 0,
        moves_runs: bool = False,
        fills: str = "any-card",
        coach: Coach | None = None,
    ) -> None:
        """`dealt` is how many cards go to the columns if the rest are to form a stock. `fills` is
        what an empty column takes. `coach` is the one that the page gives it, and is no rule."""
        if not (isinstance(name, str) and isinstance(title, str)):
            raise DealError("a game's name and title must be text")
        self.name = name
        self.title = title
        self.build: Build = self._checked("build", build, get_args(Build))
        # The notation has letters for no more piles than these.
        self.columns: int = self._checked("columns", columns, range(1, 11))
        self.cells: int = self._checked("cells", cells, range(MOST_CELLS + 1))
        self.decks: int = self._checked("decks", decks, (1, 2))
        self.aces_home = bool(aces_home)
        if aces_home and decks > 1:
            raise DealError(f"in {excerpt(name)}, aces_home works only with one deck")
        self.cards_in_play = 52 * self.decks - 4 * self.aces_home  # at the start
        self.dealt: int = self._checked("dealt", dealt, range(self.cards_in_play))
        self.moves_runs = bool(moves_runs)
        self.fills: Fills = self._checked("fills", fills, get_args(Fills))
        self.coach = coach

        unusual = [(f, getattr(self, f)) for f, usual in _USUAL if getattr(self, f) != usual]
        rules = [f",{fact}={1 if value is True else value}" for fact, value in unusual]
        self.key = name + "(build=" + self.build + "".join(rules) + ")"
        self.has_stock = self.dealt > 0
        self.lowest_filler = KING if fills == "king" else 1  # the rank that an empty column needs
        self._number_piles()
        # For each card, the cards it may lie on in a column.
        self.takers: list[tuple[Card, ...]] = [()] * (2 * SECOND_DECK)
        for card in DECK:
            suits = BUILDS[self.build][suit(card)] if rank(card) < KING else ""
            on = [4 * (rank(card) + 1) + SUITS.index(each) for each in suits]
            on += [each + SECOND_DECK for each in on if decks > 1]
            self.takers[card] = self.takers[card + SECOND_DECK] = tuple(on)

    def _checked(self, fact: str, value: object, choices: Any) -> Any:
        for choice in choices:
            if choice == value:
                return choice
        listed = ", ".join(map(repr, choices))
        wanted = f"one of {listed}" if len(choices) < 4 else f"from {choices[0]} to {choices[-1]}"
        shown = excerpt(repr(value))
        raise DealError(f"in {excerpt(self.name)}, {fact} must be {wanted}, not {shown}")

    def _number_piles(self) -> None:
        columns, cells, decks = self.columns, self.cells, self.decks
        self.dealt_lengths = [
            len(range(i, self.dealt or self.cards_in_play, columns)) for i in range(columns)
        ]
        self.first_foundation = columns + cells
        self.stock = self.first_foundation + 4 * decks
        self.waste = self.stock + 1
        self.sources = list(range(self.first_foundation)) + ([self.waste] if self.has_stock else [])
        groups: list[tuple[PileKind, list[str]]] = [
            ("column", [str(number + 1) for number in range(columns)]),
            ("cell", list("abcd"[:cells])),
            ("foundation", ["h" + each + copy for copy in ("", "2")[:decks] for each in SUITS]),
            ("stock", ["stock"] * self.has_stock),
            ("waste", ["waste"] * self.has_stock),
        ]
        self.pile_names = [name for _, names in groups for name in names]
        self.pile_kinds = [kind for kind, names in groups for _ in names]
        # Each pile's letter in standard notation.
        self.letters = "".join("0" if name == "10" else name[0] for name in self.pile_names)

    def takes(self, column: tuple[Card, ...], card: Card) -> bool:
        """Whether the card may be put on a column that holds these cards."""
        return column[-1] in self.takers[card] if column else rank(card) >= self.lowest_filler

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if self.key == self.name:
            return game_or_variant, (self.name,)
        return _unpickled, (self.name, self.title, _rules_of(self))


def _rules_of(game: Game) -> dict[str, Any]:
    return dict({fact: getattr(game, fact) for fact, _ in _USUAL}, build=game.build)


def _unpickled(name: str, title: str, rules: dict[str, Any]) -> Game:
    return Game(name, title, **rules)


CASTLE = Game(
    "beleaguered-castle", "Beleaguered Castle", build="any-suit", aces_home=True, coach="exact"
)
GAMES = (
    CASTLE,
    Game("streets-and-alleys", "Streets and Alleys", build="any-suit", coach="exact"),
    Game("freecell", "FreeCell", build="alternating", cells=4, moves_runs=True, coach="exact"),
    Game(
        "forty-thieves",
        "Forty Thieves",
        build="same-suit",
        columns=10,
        decks=2,
        dealt=40,
        coach="hindsight",
    ),
)
for _game in GAMES:
    _game.key = _game.name
DEFAULT_GAME = CASTLE.name


def game_named(name: str | Game) -> Game:
    """A built-in game by its name. A record stands for itself."""
    if isinstance(name, Game):
        return name
    for game in GAMES:
        if name == game.name:
            return game
    known = ", ".join(game.name for game in GAMES)
    shown = excerpt(name)
    raise DealError(f'there is no game "{shown}"; the games are {known}', "bad-game", text=shown)


def game_or_variant(name: str | Game, cells: int | None = None) -> Game:
    """`game_named`, which here also knows names such as `freecell-2-cells`, with so many cells."""
    if isinstance(name, Game) and cells is None:
        return name
    key = name.key if isinstance(name, Game) else name
    for plain in GAMES:
        for count in range(MOST_CELLS + 1):
            if key == _variant_name(plain, count):
                return _with_cells(plain, count if cells is None else cells)
    return _with_cells(game_named(name), cast("int", cells))


def _variant_name(game: Game, cells: int) -> str:
    return game.name if cells == game.cells else f"{game.name}-{cells}-cell" + "s" * (cells != 1)


def _with_cells(game: Game, cells: int) -> Game:
    if cells == game.cells:
        return game
    rules = _rules_of(game)
    rules["cells"] = cells
    other = Game(game.name, game.title, **rules)
    other.title += f" with {other.cells or 'no'} cell" + "s" * (other.cells != 1)
    if game in GAMES:
        other.name = other.key = _variant_name(game, other.cells)
    return other
