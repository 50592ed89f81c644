"""Screenshots for the picture reader's tests. Its training tool draws them, from other seeds."""

import functools
from collections import Counter
from pathlib import Path
from random import Random

import matplotlib
from PIL import Image
from reader import tables
from reader.art import Art
from reader.decks import LETTERINGS, Deck

from beleaguered import rank, suit
from beleaguered.games import game_named

FONTS = Path(matplotlib.get_data_path(), "fonts/ttf")
_LETTERS = ("DejaVuSans-Bold", "DejaVuSerif", "DejaVuSansMono", "STIXGeneralBol", "cmb10")
_SIGNS = [FONTS / "DejaVuSans.ttf"]
ART = Art([[FONTS / f"{name}.ttf"] for name in _LETTERS], _SIGNS, cyrillic=_SIGNS)
SHAPES = {"freecell": ("top", "side")}
EVERY_KIND = [
    (game, shape)
    for game in ("beleaguered-castle", "streets-and-alleys", "freecell")
    for shape in SHAPES.get(game, tables.SHAPES)
]


def _is_ordinary(deck):
    """Many that it learns from hide their ranks, suits or edges on purpose."""
    index = deck.index
    in_corners = (index.suits, index.sides, index.has_foot) == ("below", "left", True)
    is_plain = deck.has_edges and deck.lettering == LETTERINGS[0]
    return in_corners and is_plain and index.suit_size > 0.1


@functools.cache
def drawn(game, shape, seed, shows=1.25):
    """A table of a deck that has its suit by its rank, with `shows` times that much in sight."""
    rng = Random(f"test {game} {shape} {seed}")
    decks = (Deck(ART, rng, rng.randint(90, 130), mixes_fonts=False) for _ in range(1000))
    deck = next(filter(_is_ordinary, decks))
    position = tables.any_position(game_named(game), rng)
    index = deck.index
    if shape in ("top", "side"):
        shows *= 1 + index.suit_size / (index.y + index.size)
    piles = tables.laid_out(position, deck, rng, shape, shows)
    return tables.draw(position, piles, deck, ART, rng)


def on_a_phone(table):
    screen = Image.new("RGB", (1080, 2340), table.picture.getpixel((0, 0)))
    screen.paste(
        table.picture.resize((1080, 1080 * table.picture.height // table.picture.width)), (0, 200)
    )
    return screen


def places(position):
    """Where each card in play lies. One cell is as good as another."""
    columns = {
        card: (i, j) for i, pile in enumerate(position.columns) for j, card in enumerate(pile)
    }
    return columns | {card: "cell" for pile in position.cells for card in pile}


def marks(position, reading):
    """What one picture adds to the reader's figures. `reading` is None if it was refused."""
    truth = places(position)
    read, doubtful = (places(reading.position), reading.doubtful) if reading else ({}, ())
    wrong = {card for card in read if read[card] != truth.get(card)}
    count = Counter(pictures=1, whole=int(read == truth), cards=len(truth), doubts=len(doubtful))
    count.update(right=len(read) - len(wrong), wrong=len(wrong), marked=len(wrong & set(doubtful)))
    return count


def perfectly_seen(table, looks_like=None, lost=()):
    """What a reader would give that knew every card but those `lost`, and those that `looks_like`
    gives some ranks and suits for, as cards."""
    seen = [table.card_width]
    for box, card in table.spots:
        like = (looks_like or {}).get(card, [card])
        ranks = [150 * (i in map(rank, like)) for i in range(14)]
        suits = [150 * (i in map(suit, like)) for i in range(4)]
        seen += [] if card in lost else [*box, 80, *ranks, *suits]
    return seen
