"""The colours of a made-up deck, and how its inks are laid on."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageChops, ImageFilter, ImageOps

from .art import Colour, Picture, any_colour, colour, fitted, grey, mixed

WHITE, BLACK = grey(1), grey(0)


def shading(size: tuple[int, int], one: Colour, other: Colour, angle: float) -> Picture:
    ramp = Image.linear_gradient("L").resize((32, 32)).rotate(angle).crop((5, 5, 27, 27))
    return ImageOps.colorize(ramp, one, other).resize(size, Image.Resampling.BILINEAR)


def suit_colours(rng: Random) -> list[Colour]:
    between = rng.uniform
    red = colour(between(-0.05, 0.03), between(0.65, 1), between(0.55, 1))
    black = colour(between(0.5, 0.75), rng.random() ** 2 * 0.7, rng.random() ** 2 * 0.33)
    if rng.random() < 0.8:
        return [black, red, red, black]
    green = colour(between(0.27, 0.47), between(0.45, 1), between(0.35, 0.7))
    blue = colour(between(0.55, 0.68), between(0.5, 1), between(0.5, 1))
    orange = colour(between(0.06, 0.15), between(0.6, 1), between(0.75, 1))
    return rng.choice(
        3 * [[green, blue, red, black]]
        + 2 * [[green, orange, red, blue], [green, orange, red, black], [blue, orange, red, black]]
        + [[black, orange, red, green], [black, blue, red, green]]
    )


class Paints:
    """For each suit, the colour of its `papers` and of its `inks`."""

    def __init__(self, rng: Random) -> None:
        between, kind = rng.uniform, rng.random()
        self.inks = suit_colours(rng)
        if kind < 0.5:
            self.papers = [grey(between(0.96, 1))] * 4
        elif kind < 0.83:
            hue = rng.choice([between(0.08, 0.2), rng.random()])
            self.papers = [colour(hue, rng.random() ** 2 * 0.25, between(0.82, 1))] * 4
        elif kind < 0.87:
            share = between(0.05, 0.25)
            self.papers = [mixed(WHITE, ink, share) for ink in self.inks]
        elif kind < 0.94:
            share, light = between(0, 0.5), between(0.75, 1)
            self.papers = [mixed(ink, BLACK, share) for ink in self.inks]
            self.inks = [mixed(ink, WHITE, light) for ink in self.inks]
        else:
            self.papers = [colour(rng.random(), between(0, 0.5), between(0.03, 0.25))] * 4
            pale, tint = grey(between(0.7, 1)), between(0, 0.35)
            self.inks = [pale if max(ink) < 88 else mixed(ink, WHITE, tint) for ink in self.inks]
        self.ornament = rng.choice([self.inks[2], grey(rng.random()), any_colour(rng), WHITE])
        self._rng = rng

    def finish(self, how_often: float) -> Finish:
        return Finish(self._rng, how_often)


class Finish:
    """Flat ink, or else shaded, outlined, hollow or patterned."""

    def __init__(self, rng: Random, how_often: float) -> None:
        self._gloss = rng.uniform(0.15, 0.6) if rng.random() < how_often else 0
        self._towards, self._angle = rng.choice([WHITE, WHITE, BLACK]), rng.uniform(0, 360)
        rims = [BLACK, BLACK, WHITE, grey(rng.random())]
        self._rim = rng.choice(rims) if rng.random() < how_often * 0.7 else None
        self._hollow = rng.uniform(0.2, 0.9) if rng.random() < how_often * 0.4 else 0
        self._is_jagged = rng.random() < 0.06

    def stamp(self, shape: Picture, width: float, height: float, ink: Colour) -> Picture:
        mask = ImageOps.expand(fitted(shape, width, height), 1)
        if self._is_jagged:
            mask = mask.point(lambda value: 255 * (value > 90))
        stamp = Image.new("RGB", mask.size, ink)
        if self._gloss:
            stamp = shading(mask.size, ink, mixed(ink, self._towards, self._gloss), self._angle)
        if self._hollow:
            inside = mask.filter(ImageFilter.MinFilter(3 if height < 30 else 5))
            stamp.paste(mixed(ink, WHITE, self._hollow), mask=inside)
        if self._rim and height > 14:
            stamp.paste(self._rim, mask=ImageChops.invert(mask))
            mask = mask.filter(ImageFilter.MaxFilter(3))
        stamp.putalpha(mask)
        return stamp
