"""Makes up a deck. Lengths are in card widths, from the top left corner."""

from __future__ import annotations

from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageOps

from beleaguered.cards import Card, rank, suit

from . import art as shapes
from .art import Art, Picture, fitted, grey, letter, mixed
from .paints import BLACK, WHITE, Paints, shading

# For 2 to 10, how many pips stand in each row, from the top down.
PIP_ROWS = (
    ("11",),
    ("111",),
    ("22",),
    ("212",),
    ("222", "222", "222", "1221"),
    ("21202", "21202", "232"),
    ("21212", "2222"),
    ("2021202", "2021202", "333"),
    ("2120212",),
)
# Ace, ten and the courts: in English, French, German, Russian and Italian.
LETTERINGS = [("A", "10", *"JQK")] * 44 + [(*"ATJQK",), ("1", "10", *"JQK")]
LETTERINGS += 2 * [("1", "10", *"VDR"), ("A", "10", *"BDK"), ("T", "10", *"BДK")]
LETTERINGS += [("A", "10", *"FDR")]


class Index:
    """The rank in a card's corner, and the small suits that go with it."""

    def __init__(self, rng: Random, kind: str) -> None:
        between, luck = rng.uniform, rng.random
        self.size = between(*{"classic": (0.1, 0.22), "jumbo": (0.2, 0.36)}.get(kind, (0.24, 0.5)))
        self.stretch = between(0.5, 1.05) if kind == "classic" else between(0.7, 1.2)
        self.x, self.y = between(0.015, 0.07), between(0.02, 0.1)
        self.width = self.size * self.stretch * 0.8
        self.ten_width = self.width * between(1, 1.7)
        self.is_centred = luck() < 0.6
        [self.sides] = rng.choices(["left", "right", "both"], [76, 14, 10 * (kind != "phone")])
        self.has_foot = luck() < (0.15 if kind == "phone" else 0.9)
        places = {
            "classic": {"below": 72, "below across": 8, "beside": 5, "across": 5, "": 10},
            "jumbo": {"below": 50, "below across": 30, "beside": 10, "below beside": 10},
            "phone": {"across": 50, "below across": 20, "beside": 15, "again": 10, "below": 5},
        }[kind]
        [self.suits] = rng.choices(list(places), list(places.values()))
        if kind == "classic" and self.sides == "right" and luck() < 0.5:
            self.suits = ""
        self.suit_size = min(self.size * between(0.55, 1.05), self.width * between(0.95, 1.4))
        self.other_size = min(0.42, self.size * between(0.5, 1.15))
        self.gap = between(0.005, 0.05)


class Deck:
    """With `mixes_fonts`, each card has its own, which teaches more than one to a deck."""

    def __init__(self, art: Art, rng: Random, width: int, mixes_fonts: bool) -> None:
        self._art, self._rng, self._mixes_fonts = art, rng, mixes_fonts
        between, luck = rng.uniform, rng.random
        self.width = width
        self.height = round(width * (between(1.3, 1.56) if luck() < 0.85 else between(1.1, 1.75)))
        self.tall = self.height / width
        self.radius = rng.choice([between(0, 0.06), between(0.03, 0.14)])
        self.outline = self.rounded(0, None)
        [self._kind] = rng.choices(["classic", "jumbo", "phone"], [58, 17, 25])
        self.index = Index(rng, self._kind)
        self._paints = Paints(rng)
        self._font = rng.choice(rng.choice(art.families))
        self.lettering = rng.choice(LETTERINGS)
        self._boldness = rng.choice([0, 0, between(1, 4)])
        self._suits = shapes.suit_shapes(art, rng)
        self._suit_widths = [between(0.85, 1.05), between(0.68, 1), between(0.8, 1.1)]
        self._suit_widths.append(between(0.72, 1))
        self._letter_finish, self._suit_finish = self._paints.finish(0.1), self._paints.finish(0.25)
        self._has_pips = luck() < {"classic": 0.93, "jumbo": 0.75, "phone": 0.12}[self._kind]
        self._pip = between(0.16, 0.27) if self._kind == "classic" else between(0.11, 0.21)
        clear = self.index.x + self.index.width + self._pip * between(0.4, 0.8)
        self._pip_x = min(0.38, max(clear, between(0.22, 0.34)))
        self._pip_y = between(0.15, 0.34) + (self._kind != "classic") * between(0, 0.25)
        self._big = between(0.4, 1)
        self._big_at = rng.choice([0.5, 0.5, between(0.5, 0.75)]), between(0.5, 0.72) * self.tall
        self._has_figures = luck() < (0.55 if self._kind == "phone" else 0.9)
        self._margin = between(0.04, 0.22), between(0.03, 0.24)
        self._has_frame, self._has_court_pip = luck() < 0.55, luck() < 0.75
        self._has_bare_courts = mixes_fonts and luck() < 0.04  # as in old decks, to teach doubt
        self._stamps: dict[tuple[int, float], Picture] = {}
        self._papers = self._blank_cards()

    def rounded(self, inset: float, line: float | None) -> Picture:
        """The card's shape, filled or as a line, as a mask."""
        w, h, scale = 3 * self.width, 3 * self.height, 3 * self.width
        mask, at = Image.new("L", (w, h)), inset * scale
        fill, width = (None, max(1, round(line * scale))) if line else (255, 0)
        box, radius = (at, at, w - 1 - at, h - 1 - at), max(0, self.radius - inset / 2) * scale
        ImageDraw.Draw(mask).rounded_rectangle(box, radius, fill, 255, width)
        return mask.reduce(3)

    def _frame(self) -> Picture:
        """One or two lines inside the edge, which may stop short of the index."""
        rng, index = self._rng, self.index
        inset, line = rng.uniform(0.03, 0.24), rng.uniform(0.004, 0.02)
        frame = self.rounded(inset, line)
        if rng.random() < 0.25:
            frame = ImageChops.lighter(frame, self.rounded(inset + 2.5 * line, line))
        if inset > 0.08:
            across, down = index.x + index.ten_width, index.y + index.size + 1.3 * index.suit_size
            frame.paste(0, (0, 0, round(across * self.width), round(down * self.width)))
            frame = ImageChops.darker(frame, frame.rotate(180))
        return frame

    def _blank_cards(self) -> list[Picture]:
        rng, paints, size = self._rng, self._paints, (self.width, self.height)
        between, luck = rng.uniform, rng.random
        shade, angle = between(0, 0.22) * (luck() < 0.35), rng.choice([0, 180, between(0, 360)])
        marks = Image.new("RGBA", size)
        if luck() < 0.22:
            curls = shapes.scribble(rng, [paints.ornament], rng.randint(5, 60), between(0.03, 0.2))
            faint = Image.blend(Image.new("RGBA", curls.size), curls, between(0.08, 0.45))
            curls.putalpha(faint.getchannel("A"))
            marks = fitted(curls, *size)
        if luck() < 0.3:
            marks.paste(rng.choice([paints.ornament, paints.inks[2]]), mask=self._frame())
        self.has_edges = luck() < 0.78
        is_dark = sum(paints.papers[0]) < 380
        if self.has_edges:
            edge = grey(between(0.3, 1) if is_dark else rng.choice([0, between(0, 0.85)]))
            thickness = between(0.005, 0.06 if is_dark or luck() < 0.06 else 0.02)
            line = self.rounded(0, thickness)
            if luck() < 0.12:  # only at the right and below, like a shadow
                line.paste(
                    0, (0, 0, round(0.9 * self.width), round(self.height - 0.1 * self.width))
                )
            marks.paste(edge, mask=line)
        towards = WHITE if is_dark else rng.choice([BLACK, (110, 90, 20)])
        cards = [shading(size, each, mixed(each, towards, shade), angle) for each in paints.papers]
        for card in cards:
            card.paste(marks, mask=marks)
        return cards

    def _rank_shape(self, card: Card) -> Picture:
        rng = self._rng
        font: Path = rng.choice(rng.choice(self._art.families)) if self._mixes_fonts else self._font
        ace, *highest = self.lettering
        text = [ace, *"23456789", *highest][rank(card) - 1]
        shape = letter(rng.choice(self._art.cyrillic) if text == "Д" else font, text[-1])
        if text == "10":
            bar = Image.new("L", (rng.randint(6, 14), 70), 255)
            ones = [letter(font, "1")] * 3 + [letter(font, "I"), bar] * self._mixes_fonts
            one, gap = rng.choice(ones), rng.randint(1, 12)
            both = Image.new("L", (one.width + gap + shape.width, shape.height))
            both.paste(fitted(one, one.width, shape.height))
            both.paste(shape, (one.width + gap, 0))
            shape = both
        shape = shapes.bent(shape, rng, 0.07, 0.08) if self._mixes_fonts else shape
        return shapes.swollen(shape, self._boldness) if self._boldness else shape

    def _suit_stamp(self, card: Card, size: float) -> Picture:
        key, height = (suit(card), size), size * self.width
        if key not in self._stamps:
            shape, ink = self._suits[suit(card)], self._paints.inks[suit(card)]
            width = height * self._suit_widths[suit(card)]
            self._stamps[key] = self._suit_finish.stamp(shape, width, height, ink)
        return self._stamps[key]

    def _put(self, face: Picture, stamp: Picture, x: float, y: float, turned: bool = False) -> None:
        """By its middle. `turned` is about the middle of the card."""
        if turned:
            stamp, x, y = stamp.transpose(Image.Transpose.ROTATE_180), 1 - x, self.tall - y
        left, top = x * self.width - stamp.width / 2, y * self.width - stamp.height / 2
        face.paste(stamp, (round(left), round(top)), stamp)

    def _draw_index(self, face: Picture, card: Card, shape: Picture) -> None:
        index, ink = self.index, self._paints.inks[suit(card)]
        natural = index.size * index.stretch * shape.width / shape.height
        width = min(natural, index.ten_width if rank(card) == 10 else index.width * 1.25)

        def lettered(scale: float) -> Picture:
            pixels = scale * self.width
            return self._letter_finish.stamp(shape, width * pixels, index.size * pixels, ink)

        x = (
            max(index.x + index.width / 2, 0.01 + width / 2)
            if index.is_centred
            else index.x + width / 2
        )
        y, small, other = index.y + index.size / 2, index.suit_size, index.other_size
        marks = [(lettered(1), x, y)]
        if "below" in index.suits:
            under = index.y + index.size + index.gap + small / 2
            marks.append(
                (self._suit_stamp(card, small), index.x + max(index.width, small) / 2, under)
            )
        if "beside" in index.suits and index.sides != "both":
            marks.append((self._suit_stamp(card, other), x + (width + other) / 2 + index.gap, y))
        if "across" in index.suits and index.sides != "both":
            marks.append(
                (self._suit_stamp(card, other), 1 - index.x - other / 2, index.y + other / 2)
            )
        if "again" in index.suits:
            half, high = index.size / 2, index.y + index.size / 3
            marks.append((self._suit_stamp(card, half), 0.97 - half / 2, high))
            marks.append((lettered(0.5), 0.95 - half - width / 4, high))
        for stamp, x, y in marks:
            for across in {"left": [x], "right": [1 - x], "both": [x, 1 - x]}[index.sides]:
                for turned in (False, True)[: 1 + index.has_foot]:
                    self._put(face, stamp, across, y, turned)

    def _draw_pips(self, face: Picture, card: Card) -> None:
        rows, stamp = self._rng.choice(PIP_ROWS[rank(card) - 2]), self._suit_stamp(card, self._pip)
        top = self._pip_y + (rank(card) < 4) * self._rng.choice([0, 0, 0.06])
        spots = {"0": [], "1": [0.5], "2": [self._pip_x, 1 - self._pip_x]}
        for i, row in enumerate(rows):
            y = top + (self.tall - 2 * top) * i / (len(rows) - 1)
            turned = self.index.has_foot and y > self.tall / 2 + 0.01
            for x in spots.get(row, spots["1"] + spots["2"]):
                self._put(face, stamp, x, self.tall - y if turned else y, turned)

    def _draw_court(self, face: Picture, card: Card) -> None:
        rng, (x, y) = self._rng, self._margin
        top = max(y, self.index.y + self.index.size) if self._kind == "phone" else y
        width, height = (1 - 2 * x) * self.width, (self.tall - top - y) * self.width
        picture = fitted(shapes.figure(self._art, rng), width, height)
        if self._has_frame and self._kind != "phone":
            box = (0, 0, picture.width - 1, picture.height - 1)
            ImageDraw.Draw(picture).rectangle(box, outline=rng.choice(shapes.COURT_COLOURS[:4]))
        self._put(face, picture, 0.5, (top + self.tall - y) / 2)
        paper, index = self._paints.papers[suit(card)], self.index
        if index.x + index.width > x + 0.03:  # a figure keeps clear of the index
            reach = index.y + index.size + index.suit_size * ("below" in index.suits)
            clearing = fitted(
                Image.new("RGBA", (1, 1), paper), index.width * self.width, reach * self.width * 0.9
            )
            for across in (index.x + index.width / 2, 1 - index.x - index.width / 2):
                self._put(face, clearing, across, reach * 0.57)
        if self._has_court_pip and self._kind != "phone":
            near = max(x, index.x + index.width) + self._pip * 0.55
            across = rng.choice([near, near, near, 1 - near, 1 - near, 0.5])
            backing = ImageOps.expand(self._suit_stamp(card, self._pip), 1)
            halo = Image.new("RGBA", backing.size, paper)
            halo.putalpha(shapes.fitted(shapes.swollen(backing.getchannel("A"), 2), *halo.size))
            for turned in (False, True):
                for stamp in (halo, backing):
                    self._put(face, stamp, across, y + self._pip * 0.62, turned)

    def face(self, card: Card) -> Picture:
        face, shape = self._papers[suit(card)].copy(), self._rank_shape(card)
        x, y = self._big_at
        if self._rng.random() < {1: 0.35}.get(rank(card), 0.04):  # a figure is no sign of a court
            size = self._rng.uniform(0.5, 0.95) * self.width
            self._put(
                face,
                fitted(shapes.figure(self._art, self._rng), size, size * 1.2),
                0.5,
                self.tall / 2,
            )
        if rank(card) > 10 and self._has_figures:
            self._draw_court(face, card)
        elif self._has_pips and 1 < rank(card) <= 10:
            self._draw_pips(face, card)
        elif rank(card) > 10 and self._rng.random() < 0.4:
            size, ink = self._big * self.width * 0.7, self._paints.inks[suit(card)]
            self._put(face, self._letter_finish.stamp(shape, size * 0.75, size, ink), x, y)
        elif self._has_pips:
            if not self.index.suits and self.index.sides == "right":
                self._put(face, self._suit_stamp(card, self.index.size), 0.15, 0.15)
            size = self._rng.choice([self._pip, self._big * 0.75])
            self._put(face, self._suit_stamp(card, size), 0.5, self.tall / 2)
        else:
            below_index = self.index.y + self.index.size + self._big / 2
            self._put(face, self._suit_stamp(card, self._big), x, max(y, below_index))
        if rank(card) <= 10 or not (self._has_figures and self._has_bare_courts):
            self._draw_index(face, card, shape)
        return face
