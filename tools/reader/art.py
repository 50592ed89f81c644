"""What decks are made of: letters and suits from open fonts, and figures. No other program's deck.

A shape is a grey image, white where the ink goes, cropped close.
"""

from __future__ import annotations

import colorsys
import functools
import math
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

Colour = tuple[int, int, int]
Picture = Image.Image

SIDE = 96  # of a shape, before it is fitted to a card
SIGNS = "♣♦♥♠"
COURT_COLOURS = ("#c8202c", "#f0c020", "#2848a8", "#101010", "#ffffff", "#f0c8a0", "#308040")


@dataclass
class Art:
    families: list[list[Path]]  # of fonts with letters and digits
    sign_fonts: list[Path]  # with the four suits
    cyrillic: list[Path] = field(default_factory=list)
    courts: list[Picture] = field(default_factory=list)
    emoji: list[Picture] = field(default_factory=list)


def colour(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, saturation, value)
    return round(255 * red), round(255 * green), round(255 * blue)


def any_colour(rng: Random) -> Colour:
    return colour(rng.random(), rng.random(), rng.random())


def grey(value: float) -> Colour:
    return colour(0, 0, value)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other))
    return red, green, blue


def fitted(picture: Picture, width: float, height: float) -> Picture:
    size = max(1, round(width)), max(1, round(height))
    return picture.resize(size, Image.Resampling.BICUBIC)


def cropped(shape: Picture) -> Picture:
    return shape.crop(shape.getbbox())


@functools.cache
def font_at(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@functools.cache
def letter(font: Path, text: str) -> Picture:
    shape = Image.new("L", (3 * SIDE, 2 * SIDE))
    ImageDraw.Draw(shape).text((SIDE // 2, SIDE // 4), text, 255, font_at(font, SIDE))
    return cropped(shape)


def bent(shape: Picture, rng: Random, across: float, down: float) -> Picture:
    """Moves the middle lines by up to these shares, as another designer might."""
    w, h = shape.size
    x, y = w * (0.5 + rng.uniform(-across, across)), h * (0.5 + rng.uniform(-down, down))
    mesh = [
        ((left, top, right, bottom), (x0, y0, x0, y1, x1, y1, x1, y0))
        for left, right, x0, x1 in ((0, w // 2, 0, x), (w // 2, w, x, w))
        for top, bottom, y0, y1 in ((0, h // 2, 0, y), (h // 2, h, y, h))
    ]
    return shape.transform(shape.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def swollen(shape: Picture, by: float) -> Picture:
    """Bolder, and rounder."""
    blurred = ImageOps.expand(shape, math.ceil(2 * by)).filter(ImageFilter.BoxBlur(by))
    return cropped(blurred.point([min(255, max(0, 4 * value - 90)) for value in range(256)]))


def _curve(*points: complex) -> list[complex]:
    start, pull, end = points
    steps = [step / 12 for step in range(13)]
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t * t * end for t in steps]


def drawn_suit(suit: int, rng: Random) -> Picture:
    """The left half is drawn in a square of side 1, and then mirrored."""
    shape = Image.new("L", (SIDE, SIDE))
    draw, between = ImageDraw.Draw(shape), rng.uniform

    def fill(*points: complex) -> None:
        draw.polygon([(point.real * SIDE, point.imag * SIDE) for point in points], 255)

    def disc(middle: complex, radius: float) -> None:
        draw.circle((middle.real * SIDE, middle.imag * SIDE), radius * SIDE, 255)

    def lobe(y: float, tip: float, radius: float) -> None:
        disc(complex(radius, y), radius)
        side = complex(radius * 0.12, y + math.copysign(radius * 0.47, tip - y))
        pull = (side + complex(0.5, tip)) / 2 + between(-0.09, 0.12)
        fill(*_curve(side, pull, complex(0.5, tip)), complex(0.5, y), complex(radius, y))

    if SIGNS[suit] == "♦":
        fill(*_curve(0.5, (1 + 1j) * between(0.22, 0.33), 0.5j), 0.5 + 0.5j)
        shape.paste(ImageOps.flip(shape), mask=ImageOps.flip(shape))
    elif SIGNS[suit] == "♥":
        radius = between(0.245, 0.29)
        lobe(radius, 1, radius)
    else:
        if SIGNS[suit] == "♠":
            radius, y = between(0.21, 0.26), between(0.53, 0.66)
            lobe(y, 0, radius)
            fill(complex(radius, y), complex(0.5, y), complex(0.5, y + radius * between(0.4, 0.9)))
        else:
            radius, y = between(0.2, 0.26), between(0.52, 0.63)
            disc(complex(0.5, radius), radius)
            disc(complex(radius, y), radius)
            disc(0.5 + 0.52j, between(0.08, 0.17))
        foot = complex(between(0.26, 0.43), 1)
        fill(*_curve(0.47 + 0.55j, complex(0.47, between(0.75, 1)), foot), 0.5 + 1j, 0.5 + 0.5j)
    half = shape.crop((0, 0, SIDE // 2, SIDE))
    shape.paste(ImageOps.mirror(half), (SIDE // 2, 0))
    return cropped(shape)


def suit_shapes(art: Art, rng: Random) -> list[Picture]:
    font = rng.choice(art.sign_fonts)
    is_drawn = rng.random() < 0.5
    shapes = [drawn_suit(i, rng) if is_drawn else letter(font, SIGNS[i]) for i in range(4)]
    return [bent(shape, rng, 0, 0.07) for shape in shapes]


def scribble(rng: Random, colours: list[Colour | str], count: int, size: float) -> Picture:
    """Curls and blots, for robes, ornaments and wallpaper. It is the same on both sides."""
    picture = Image.new("RGBA", (2 * SIDE, 2 * SIDE))
    draw = ImageDraw.Draw(picture)
    for _ in range(count):
        x, y, w, h = (rng.random() * 2 * SIDE * each for each in (1, 1, size, size))
        box, ink, kind = (x - w, y - h, x + w, y + h), rng.choice(colours), rng.random()
        if kind < 0.5:
            start = rng.uniform(0, 360)
            draw.arc(box, start, start + rng.uniform(60, 300), ink, rng.randint(1, 5))
        elif kind < 0.7:
            draw.ellipse(box, ink, rng.choice(colours))
        else:
            corners = [(x + rng.uniform(-w, w), y + rng.uniform(-h, h)) for _ in range(4)]
            draw.polygon(corners, ink, rng.choice(colours))
    picture.paste(ImageOps.mirror(picture.crop((0, 0, SIDE, 2 * SIDE))), (SIDE, 0))
    return picture


def figure(art: Art, rng: Random) -> Picture:
    """Any figure goes with any card, so that the networks learn to pass over it."""
    pictures = rng.choice([art.courts, art.courts, art.emoji, []])
    if not pictures:
        colours: list[Colour | str] = [*rng.sample(COURT_COLOURS, 4), any_colour(rng)]
        return scribble(rng, colours, rng.randint(30, 70), rng.uniform(0.08, 0.25))
    picture = rng.choice(pictures)
    *bands, opacity = (ImageOps.mirror(picture) if rng.random() < 0.5 else picture).split()
    if rng.random() < 0.3:
        bands = rng.choices(bands, k=3)
    return Image.merge("RGBA", [*bands, opacity])
