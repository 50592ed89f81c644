"""Makes up a position, lays it out as some program might, and draws the screenshot."""

from __future__ import annotations

import io
import itertools
from dataclasses import dataclass
from random import Random

from PIL import ImageEnhance

from beleaguered.cards import DECK, Card, rank, suit
from beleaguered.games import GAMES, Game
from beleaguered.rules import Position

from . import scenery
from .art import Art, Picture, fitted
from .decks import Deck
from .paints import BLACK

Box = tuple[float, float, float, float]  # left, top, width and height
SHAPES = ("top", "side", "rows", "wings")


@dataclass
class Laid:
    """A pile. Its first card lies `at` x + yj card widths, and each further one a `step` on."""

    cards: tuple[Card, ...]
    at: complex
    step: complex = 0
    home: int = 0  # 1 to 4 for a foundation


@dataclass
class Table:
    """`spots` has what shows of each card, and of each empty place as card 0."""

    position: Position
    picture: Picture
    card_width: float
    spots: list[tuple[Box, Card]]


@dataclass
class Screenshot:
    """A table as a JPEG file, so that thousands fit in memory."""

    file: bytes
    card_width: float
    spots: list[tuple[Box, Card]]


def any_position(game: Game, rng: Random) -> Position:
    is_fresh, most_home = rng.random() < 0.3, rng.choice([2, 3, 5, 9])
    heights = [
        rng.randint(game.aces_home, game.aces_home if is_fresh else most_home) for _ in range(4)
    ]
    cards = [card for card in DECK if rank(card) > heights[suit(card)]]
    rng.shuffle(cards)
    cells = [() if is_fresh or rng.random() < 0.45 else (cards.pop(),) for _ in range(game.cells)]
    columns: list[list[Card]] = [[] for _ in range(game.columns)]
    sizes = [rng.uniform(1, 3) * (i == 3 or rng.random() > 0.1) for i in range(game.columns)]
    for i, card in enumerate(cards):
        (columns[i % game.columns] if is_fresh else rng.choices(columns, sizes)[0]).append(card)
    homes = [tuple(DECK[each::4][:height]) for each, height in enumerate(heights)]
    return Position(game, (*map(tuple, columns), *cells, *homes))


def _groups(position: Position, rng: Random) -> list[list[Laid]]:
    """The foundations and any cells, in either order, and not yet placed."""
    homes = [Laid(pile[-1:], 0, home=i + 1) for i, pile in enumerate(position.piles[-4:])]
    groups = [rng.sample(homes, 4), [Laid(cell, 0) for cell in position.cells]]
    return rng.sample(groups, 2) if position.cells else groups[:1]


def _in_columns(position: Position, deck: Deck, rng: Random, shape: str, step: float) -> list[Laid]:
    between, groups = rng.uniform, _groups(position, rng)
    pitch, room = 1 + between(0.08, 0.65) ** 2, step * between(6, 16)
    drop = deck.tall + between(0.05, 0.8)
    for side, group in enumerate(groups):
        if shape == "top":
            start: float = rng.choice([0, 2, 2, 4]) if len(groups) == 1 else 4 * side
            start += rng.choice([0, between(0, 0.4)]) * (2 * side - 1)
            for i, pile in enumerate(group):
                pile.at = complex((start + i) * pitch, -drop)
        else:
            x = rng.choice([-1.25, 8.25]) if side == 0 else rng.choice([-2.4, 9.4])
            for i, pile in enumerate(group):
                pile.at = complex(x * pitch, i * (deck.tall + pitch - 0.95))
    columns = [
        Laid(cards, i * pitch, 1j * max(step * 0.7, min(step, room / max(1, len(cards)))))
        for i, cards in enumerate(position.columns)
    ]
    return [*columns, *itertools.chain(*groups)]


def _in_rows(position: Position, deck: Deck, rng: Random, shape: str, step: float) -> list[Laid]:
    between, [piles] = rng.uniform, _groups(position, rng)
    pitch, gap = deck.tall + between(0.03, 0.3), between(1.1, 1.9)
    longest = max(map(len, position.columns))
    step = min(step, 5.5 / longest)
    reach = gap + step * (longest - 1) + between(0, 1)
    for i, pile in enumerate(piles):
        pile.at = 1j * i * pitch
    for i, cards in enumerate(position.columns):
        x, way = (gap, 1) if i % 2 else (-gap, -1) if shape == "wings" else (-reach, 1)
        piles.append(Laid(cards, complex(x, i // 2 * pitch), way * step))
    return piles


def laid_out(position: Position, deck: Deck, rng: Random, shape: str, shows: float) -> list[Laid]:
    """`shows` is how much of a covered card does, as a share of what its rank needs."""
    index = deck.index
    if shape in ("top", "side"):
        step = min(0.8, max(0.16, shows * (index.y + index.size)))
        return _in_columns(position, deck, rng, shape, step)
    if index.sides != "both" and not index.has_foot:  # else no rank would show
        index.sides = "both"
        index.suits = "below"
    step = min(0.7, max(0.15, shows * (index.x + index.width)))
    return _in_rows(position, deck, rng, shape, step)


def draw(position: Position, piles: list[Laid], deck: Deck, art: Art, rng: Random) -> Table:
    unit, between, luck = deck.width, rng.uniform, rng.random
    ends = [pile.at + pile.step * i for pile in piles for i in (0, max(0, len(pile.cards) - 1))]
    xs, ys = [end.real for end in ends], [end.imag for end in ends]
    corner = complex(min(xs) - between(0.1, 1) ** 2, min(ys) - between(0.2, 1.1) ** 2)
    far = complex(max(xs) + 1 + between(0.1, 1) ** 2, max(ys) + deck.tall + between(0.05, 1))
    has_panels = luck() < 0.45
    if has_panels:  # room for them
        corner -= rng.choice([0, between(1, 2.5)])
        far += rng.choice([between(1, 3), between(1, 2) * 1j])
    size = (far - corner) * unit
    picture = scenery.cloth(art, rng, (round(size.real), round(size.imag)))
    scenery.add_controls(picture, art, rng, unit)
    for _ in range(rng.randint(2, 5) * has_panels):
        scenery.add_panel(picture, art, rng, unit)
    places, marks_columns = scenery.empty_places(art, rng, deck), luck() < 0.7
    shadow = scenery.shadow(rng, deck, unit // 8) if luck() < 0.4 else None
    dimmed = between(0.6, 0.9) if luck() < 0.08 else 1
    spots: list[tuple[Box, Card]] = []
    for pile in piles:
        points = [(pile.at + pile.step * i - corner) * unit for i in range(len(pile.cards) + 1)]
        corners = [(round(point.real), round(point.imag)) for point in points]
        if not pile.cards and (marks_columns or not pile.step):
            picture.paste(places[pile.home], corners[0], places[pile.home])
            spots.append(((*corners[0], unit, deck.height), 0))
        for card, (x, y), (next_x, next_y) in zip(pile.cards, corners, corners[1:]):
            face, is_covered = deck.face(card), card != pile.cards[-1]
            if shadow:
                picture.paste(BLACK, (x - unit // 8, y - unit // 8), shadow)
            if is_covered and dimmed < 1 and luck() < 0.8:
                face = ImageEnhance.Brightness(face).enhance(dimmed)
            picture.paste(face, (x, y), deck.outline)
            across, down = (next_x - x) * is_covered, (next_y - y) * is_covered
            left = next_x + unit if across < 0 else x
            spots.append(((left, y, abs(across) or unit, down or deck.height), card))
    return Table(position, picture, unit, spots)


def as_saved(table: Table, rng: Random) -> bytes:
    """Often it has been blurred and compressed on its way."""
    picture, file = table.picture, io.BytesIO()
    if rng.random() < 0.2:
        share = rng.uniform(max(0.55, min(1, 48 / table.card_width)), 1)
        picture = fitted(
            fitted(picture, picture.width * share, picture.height * share), *picture.size
        )
    quality, subsampling = rng.choice([(95, 0), (rng.randint(45, 92), 2)])
    picture.save(file, "JPEG", quality=quality, subsampling=subsampling)
    return file.getvalue()


def any_screenshot(art: Art, seed: int) -> Screenshot:
    """One for training: its fonts are mixed, and its cards may hide their suits."""
    rng = Random(seed)
    [shape] = rng.choices(SHAPES, [47, 7, 34, 12])
    games = [game for game in GAMES if game.coach == "exact"]
    game = rng.choice([game for game in games if shape in ("top", "side") or not game.cells])
    deck = Deck(art, rng, round(rng.triangular(42, 140, 105)), mixes_fonts=True)
    position = any_position(game, rng)
    piles = laid_out(position, deck, rng, shape, shows=rng.triangular(0.75, 2.4, 1.1))
    table = draw(position, piles, deck, art, rng)
    return Screenshot(as_saved(table, rng), table.card_width, table.spots)
