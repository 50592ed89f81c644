"""All that a made-up screenshot shows beside its cards: cloth, controls, panels, empty places."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageDraw, ImageFilter

from . import art as shapes
from .art import Art, Colour, Picture, any_colour, colour, fitted, grey, letter, mixed
from .decks import Deck
from .paints import BLACK, WHITE, shading

WORDS = "Game|New deal|Undo|Hint|Score: 470|Moves 23|10:45|4G 82%|Help|FreeCell #6298|K|A|7|Q J"


def _noise(rng: Random, width: int, height: int) -> Picture:
    return Image.frombytes("L", (width, height), rng.randbytes(width * height))


def cloth(art: Art, rng: Random, size: tuple[int, int]) -> Picture:
    between, luck = rng.uniform, rng.random
    green = colour(between(0.25, 0.47), between(0.4, 1), between(0.2, 0.7))
    base = rng.choice([green, green, any_colour(rng), any_colour(rng), grey(luck())])
    far = mixed(base, any_colour(rng), between(0, 0.6) * (luck() < 0.5))
    picture = shading(size, base, far, between(0, 360))
    if luck() < 0.45:  # felt, clouds or the grain of wood
        grain = _noise(rng, *(round(2 ** between(1.5, 8.5)) for _ in size))
        strength = between(0.05, 0.5)
        mask = grain.point(lambda value: value * strength).resize(size, Image.Resampling.BILINEAR)
        picture.paste(rng.choice([BLACK, WHITE, any_colour(rng)]), mask=mask)
    for _ in range(rng.randint(1, 5) * (luck() < 0.25)):
        colours: list[Colour | str] = [mixed(base, any_colour(rng), luck()) for _ in range(3)]
        blots = shapes.scribble(rng, colours, 20, 0.2) if luck() < 0.6 else shapes.figure(art, rng)
        blots = fitted(blots, size[0] * between(0.05, 0.6), size[1] * between(0.05, 0.6))
        picture.paste(blots, (rng.randrange(size[0]), rng.randrange(size[1])), blots)
    return picture


def add_controls(picture: Picture, art: Art, rng: Random, unit: int) -> None:
    """`unit` is a card's width. The cards may come to lie over some of them."""
    draw, (width, height), between = ImageDraw.Draw(picture), picture.size, rng.uniform
    font = shapes.font_at(
        rng.choice(rng.choice(art.families)), 2 * round(unit * between(0.07, 0.2))
    )
    for _ in range(rng.randint(0, 4)):
        high = font.size * between(1.3, 2.5)
        y = rng.choice([0, height - high, between(0, height)])
        back = rng.choice([grey(between(0.85, 1)), grey(between(0, 0.2)), any_colour(rng)])
        ink, kind = BLACK if sum(back) > 380 else WHITE, rng.choice(["bar", "buttons", "words"])
        if kind == "bar":
            draw.rectangle((0, y, width, y + high), back)
        x = between(0, width / 3)
        for word in rng.sample(WORDS.split("|"), rng.randint(1, 7)):
            end = x + font.getlength(word) + high * 0.6
            if kind == "buttons":
                draw.rounded_rectangle((x, y, end, y + high), high * between(0, 0.4), back, ink)
            draw.text((x + high * 0.3, y + high / 2), word, ink, font, anchor="lm")
            x = end + unit * between(0.1, 1)


def add_panel(picture: Picture, art: Art, rng: Random, unit: int) -> None:
    """Lines of text, as in a list of moves or an article, and perhaps an advertisement."""
    between, luck = rng.uniform, rng.random
    back = rng.choice([grey(between(0.9, 1)), grey(between(0, 0.2)), any_colour(rng)])
    panel = Image.new("RGBA", (round(unit * between(1.2, 3.5)), round(unit * between(0.6, 6))))
    draw, ink = ImageDraw.Draw(panel), BLACK if sum(back) > 380 else WHITE
    if luck() < 0.7:
        draw.rounded_rectangle((0, 0, *panel.size), unit * between(0, 0.2), back)
    has_signs, y = luck() < 0.3, unit * between(0, 0.3)
    face = rng.choice(art.sign_fonts if has_signs else rng.choice(art.families))
    font = shapes.font_at(face, 2 * max(4, round(unit * between(0.04, 0.17))))
    words = WORDS.split("|") + has_signs * ["10♦ onto J♠", "4♣", "Q♥ home", "7♠ 8♥"] * 3
    spacing, is_boxed = font.size * between(1.15, 2.4), luck() < 0.25
    while y < panel.height:
        if is_boxed:
            box = (4, y - font.size / 4, panel.width - 4, y + spacing - font.size / 2)
            draw.rounded_rectangle(box, font.size / 3, outline=ink)
        draw.text((font.size, y), " ".join(rng.sample(words, rng.randint(1, 4))), ink, font)
        y += spacing
    for _ in range(rng.randint(1, 4) * (luck() < 0.4)):
        side = unit * between(0.2, 1.4)
        icon = fitted(shapes.figure(art, rng), side, side)
        panel.paste(icon, (rng.randrange(panel.width), rng.randrange(panel.height)), icon)
    x, y = (
        rng.choice([0, whole - part, rng.randrange(whole)])
        for whole, part in zip(picture.size, panel.size)
    )
    picture.paste(panel, (x, y), panel)


def empty_places(art: Art, rng: Random, deck: Deck) -> list[Picture]:
    """A plain one, and then one for each foundation, which may show a faint ace or suit."""
    between, size = rng.uniform, (deck.width, deck.height)
    tone = rng.choice([WHITE, WHITE, BLACK, BLACK, any_colour(rng)])
    has_fill, has_line = rng.choice([(True, False), (False, True), (True, True)])
    mask = Image.new("L", size)
    mask.paste(round(between(25, 140)) * has_fill, mask=deck.outline)
    if has_line:
        mask.paste(rng.randint(110, 255), mask=deck.rounded(0, between(0.008, 0.05)))
    font, suits = rng.choice(rng.choice(art.families)), shapes.suit_shapes(art, rng)
    curls = shapes.scribble(rng, [WHITE], 15, 0.2).getchannel("A")
    signs = rng.choice(
        [[], suits, suits, [letter(font, "A")] * 4, [letter(font, "K")] * 4, [curls] * 4]
    )
    strength, high = rng.randint(80, 255), deck.width * between(0.3, 0.7)
    masks = [mask] + [mask.copy() for _ in range(4)]
    for each, sign in zip(masks[1:], signs):
        sign = fitted(sign, high * 0.85, high)
        each.paste(strength, ((size[0] - sign.width) // 2, (size[1] - sign.height) // 2), sign)
    return [Image.merge("RGBA", [*Image.new("RGB", size, tone).split(), each]) for each in masks]


def shadow(rng: Random, deck: Deck, margin: int) -> Picture:
    """A mask that is larger than a card by `margin` all round."""
    mask = Image.new("L", (deck.width + 2 * margin, deck.height + 2 * margin))
    x, y = (margin + round(deck.width * rng.uniform(-0.015, 0.025)) for _ in "xy")
    mask.paste(rng.randint(50, 200), (x, y), deck.outline)
    return mask.filter(ImageFilter.GaussianBlur(deck.width * rng.uniform(0.005, 0.035)))
