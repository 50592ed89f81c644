"""The games, each a record of its piles, how it builds and how it is dealt."""

from __future__ import annotations

from .cards import SUITS
from .errors import DealError, excerpt

# How columns build down: for a card of each suit (C D H S), the suits it may lie on.
BUILDS = {
    "any-suit": ("CDHS", "CDHS", "CDHS", "CDHS"),
    "alternating": ("DH", "CS", "CS", "DH"),
    "same-suit": ("C", "D", "H", "S"),
}


class Game:
    """The facts of one game. Its piles are numbered: columns, cells, foundations, stock, waste."""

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
    ) -> None:
        """`dealt` is how many cards go to the columns if the rest are to form a stock."""
        if columns > 10 or cells > 4 or decks > 2:
            raise ValueError(f"{name} may have at most 10 columns, 4 cells and 2 decks")
        self.name = name
        self.title = title
        self.build = build
        self.columns = columns
        self.cells = cells
        self.decks = decks
        self.aces_home = aces_home
        self.dealt = dealt
        self.moves_runs = moves_runs

        self.has_stock = dealt > 0
        self.cards_in_play = 52 * decks - 4 * aces_home  # at the start
        self.dealt_lengths = [
            len(range(i, dealt or self.cards_in_play, columns)) for i in range(columns)
        ]
        self.first_foundation = columns + cells
        self.stock = self.first_foundation + 4 * decks
        self.waste = self.stock + 1
        self.sources = list(range(self.first_foundation)) + ([self.waste] if self.has_stock else [])
        self.pile_names = (
            [str(number + 1) for number in range(columns)]
            + list("abcd"[:cells])
            + ["h" + suit + copy for copy in ("", "2")[:decks] for suit in SUITS]
            + (["stock", "waste"] if self.has_stock else [])
        )
        # Each pile's letter in standard notation.
        self.letters = "".join("0" if name == "10" else name[0] for name in self.pile_names)
        # For each card, the cards it may lie on in a column.
        self.takers: list[tuple[int, ...]] = [()] * 128
        for card in range(4, 52):
            on = tuple((card & 60) + 4 + SUITS.index(suit) for suit in BUILDS[build][card & 3])
            self.takers[card] = self.takers[card + 64] = on + tuple(c + 64 for c in on if decks > 1)
        self.solvable = (
            columns == 8 and decks == 1 and cells <= 4 and not dealt and build != "same-suit"
        )

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return game_named, (self.name,)


GAMES = (
    Game("beleaguered-castle", "Beleaguered Castle", build="any-suit", aces_home=True),
    Game("streets-and-alleys", "Streets and Alleys", build="any-suit"),
    Game("freecell", "FreeCell", build="alternating", cells=4, moves_runs=True),
    Game("forty-thieves", "Forty Thieves", build="same-suit", columns=10, decks=2, dealt=40),
)
DEFAULT_GAME = GAMES[0].name


def game_named(name: str | Game) -> Game:
    for game in GAMES:
        if name is game or name == game.name:
            return game
    known = ", ".join(game.name for game in GAMES)
    shown = excerpt(name)
    raise DealError(f'there is no game "{shown}"; the games are {known}', "bad-game", text=shown)
