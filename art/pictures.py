"""Draws each game: a preview for shared links, and for its article the table and a legal move."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageDraw, ImageFont

from beleaguered.cards import BY_ID, card_name
from beleaguered.deals import deal
from beleaguered.games import GAMES, Game

SKY, TABLE, HOLLOW, EDGE = "#1c3549", "#e0d6c1", "#d0c4aa", "#7d735d"
PAPER, BACK, BLACK, RED, GOLD = "#fffefa", "#27496a", "#19242f", "#bd1f2d", "#f2b636"
SUITS = dict(zip("CDHS", "♣♦♥♠", strict=True))
EMBLEMS = dict(zip("JQK", "♞♛♚", strict=True))

# Lengths are in card widths.
TALL, PITCH, FAN, FIRST_ROW = 1.4, 1.14, 0.48, 1.75


class Place(NamedTuple):
    """A `card` is a name, or `back`. An empty pile has its suit, or nothing."""

    x: float
    y: float
    card: str


class Mark(NamedTuple):
    """A rank or a sign on a card, by its middle."""

    x: float
    y: float
    size: float
    text: str
    colour: str


def table_of(game: Game) -> list[Place]:
    """The foundations and all else over the columns."""
    position, places = deal(2, game), []
    above = position.piles[game.columns :]
    for i, pile in enumerate(above):
        name = game.pile_names[game.columns + i]
        suit = name[1:2]  # a foundation is hC, and a cell just a letter
        card = "back" if name == "stock" else card_name(pile[-1]) if pile else suit
        places.append(Place((i + (game.columns - len(above)) / 2) * PITCH, 0, card))
    for i, column in enumerate(position.columns):
        places += [
            Place(i * PITCH, FIRST_ROW + n * FAN, card_name(c)) for n, c in enumerate(column)
        ]
    return places


def move_of(game: Game) -> list[Place]:
    """The five of hearts, and beside it a six that takes it."""
    six = next(name for name in ("6D", "6C", "6H") if BY_ID[name] in game.takers[BY_ID["5H"]])
    columns = {0.0: ["KS", "9C", "5H"], 2.0: ["3S", "QH", six]}
    return [Place(x, n * FAN, card) for x in columns for n, card in enumerate(columns[x])]


def paper_of(place: Place) -> str:
    return BACK if place.card == "back" else PAPER if len(place.card) == 2 else HOLLOW


def marks_on(place: Place, *, is_covered: bool) -> list[Mark]:
    x, y, card = place
    if len(card) != 2:
        return [Mark(x + 0.5, y + TALL / 2, 0.55, SUITS[card], EDGE)] if card in SUITS else []
    rank, sign, colour = card[0], SUITS[card[1]], RED if card[1] in "DH" else BLACK
    marks = [
        Mark(x + 0.29, y + 0.25, 0.42, rank.replace("T", "10"), colour),
        Mark(x + 0.76, y + 0.25, 0.33, sign, colour),
        Mark(x + 0.5, y + 0.92, 0.62, EMBLEMS.get(rank, sign), colour),
    ]
    return marks[:2] if is_covered else marks


def with_marks(places: list[Place]) -> list[tuple[Place, list[Mark]]]:
    def is_covered(place: Place) -> bool:
        return any(other.x == place.x and 0 < other.y - place.y < 1 for other in places)

    return [(place, marks_on(place, is_covered=is_covered(place))) for place in places]


def size_of(places: list[Place]) -> tuple[float, float]:
    return max(place.x for place in places) + 1, max(place.y for place in places) + TALL


def as_svg(places: list[Place], width: int, signs: dict[str, str], more: str = "") -> str:
    """260 high. It has no background, so that it suits any owner's colours."""
    shapes, used = "", set()
    for place, marks in with_marks(places):
        corner = f'x="{100 * place.x:.0f}" y="{100 * place.y:.0f}"'
        fill = f'fill="{paper_of(place)}" stroke="{EDGE}" stroke-width="2"'
        shapes += f'<rect {corner} width="100" height="{100 * TALL:.0f}" rx="10" {fill}/>'
        for x, y, size, text, colour in marks:
            if text in signs:
                used.add(text)
                corner = f'x="{100 * (x - size / 2):.0f}" y="{100 * (y - size / 2):.0f}"'
                box = f'{corner} width="{100 * size:.0f}" height="{100 * size:.0f}"'
                shapes += f'<use href="#s{ord(text)}" {box} fill="{colour}"/>'
            else:
                foot = f'x="{100 * x:.0f}" y="{100 * (y + 0.36 * size):.0f}"'
                shapes += f'<text {foot} fill="{colour}">{text}</text>'
    symbols = "".join(
        f'<symbol id="s{ord(sign)}" viewBox="0 0 24 24"><path d="{signs[sign]}"/></symbol>'
        for sign in sorted(used)
    )
    wide, high = size_of(places)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="260" '
        f'viewBox="-10 -10 {100 * wide + 20:.0f} {100 * high + 20:.0f}" font-family="sans-serif" '
        f'font-size="42" font-weight="700" text-anchor="middle">{symbols}{shapes}{more}</svg>'
    )


ARROW = "".join(
    f'<path d="M112 165H186m-22-22 22 22-22 22" fill="none" stroke="{colour}" '
    f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>'
    for colour, width in ((BLACK, 13), (GOLD, 8))
)


def as_preview(places: list[Place], signs_font: Path) -> Image.Image:
    """Drawn at twice its size, for smooth edges."""
    width, height = 2400, 1260
    wide, high = size_of(places)
    scale = min(0.92 * width / wide, 0.92 * height / high)
    left, top = (width - scale * wide) / 2, (height - scale * high) / 2
    picture = Image.new("RGB", (width, height), TABLE)
    draw = ImageDraw.Draw(picture)
    wall, merlon = top + scale * (TALL + FIRST_ROW) / 2, int(scale / 4)
    draw.rectangle((0, 0, width, wall), SKY)
    for start in range(0, width, 2 * merlon):
        draw.rectangle((start, wall - merlon / 2, start + merlon, wall), TABLE)
    for place, marks in with_marks(places):
        x0, y0 = left + scale * place.x, top + scale * place.y
        box = (x0, y0, x0 + scale, y0 + scale * TALL)
        draw.rounded_rectangle(box, scale / 10, paper_of(place), EDGE, 3)
        for x, y, size, text, colour in marks:
            middle, pixels = (left + scale * x, top + scale * y), scale * size
            if text.isascii():
                font = ImageFont.load_default(pixels)
                draw.text(middle, text, colour, font, "mm", stroke_width=2, stroke_fill=colour)
            else:
                draw.text(middle, text, colour, ImageFont.truetype(signs_font, pixels), "mm")
    return picture.resize((1200, 630), Image.Resampling.LANCZOS).quantize(64)


def make(built: Path) -> None:
    drawings = ElementTree.parse(Path(__file__).with_name("signs.svg")).getroot()
    signs = {sign.attrib["id"]: sign.attrib["d"] for sign in drawings}
    folder = built / "pictures"
    folder.mkdir(exist_ok=True)
    for game in GAMES:
        table = table_of(game)
        as_preview(table, built / "app/signs.ttf").save(folder / f"{game.name}.png", optimize=True)
        (folder / f"{game.name}-table.svg").write_text(as_svg(table, 440, signs), "utf-8")
        move = as_svg(move_of(game), 260, signs, ARROW)
        (folder / f"{game.name}-move.svg").write_text(move, "utf-8")
