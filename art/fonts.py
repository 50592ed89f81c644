"""Makes fonts of `signs.svg`: one of the signs, and one of the classic deck's arranged pips."""

from __future__ import annotations

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Transform
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

EM = 960  # a card's width
DRAWING = 24  # the side of each drawing
SIGNS = {
    sign.attrib["id"]: sign.attrib["d"]
    for sign in ElementTree.parse(Path(__file__).with_name("signs.svg")).getroot()
}

FIRST_PIPS = 0xE000  # then 13 characters for each suit, as `table/sprite.js` expects
TALL = 62 / 44
# A pip's middle and size, in card widths from the top left corner.
Pip = tuple[float, float, float]
SECOND_INDEX: Pip = (0.875, TALL - 0.355, 0.17)
COURT: list[Pip] = [(0.32, 0.29, 0.14), (0.68, TALL - 0.29, 0.14)]
# For 2 to 10, how far down the card the pairs of pips stand, and then the single ones.
ARRANGEMENTS = (
    ((), (0, 1)),
    ((), (0, 1 / 2, 1)),
    ((0, 1), ()),
    ((0, 1), (1 / 2,)),
    ((0, 1 / 2, 1), ()),
    ((0, 1 / 2, 1), (1 / 4,)),
    ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
)


def pips_of(rank: int) -> list[Pip]:
    if rank == 1:
        return [(0.5, TALL / 2, 0.5)]
    if rank > 10:
        return COURT
    pairs, singles = ARRANGEMENTS[rank - 2]
    spots = [(x, down) for down in pairs for x in (0.355, 0.645)] + [
        (0.5, down) for down in singles
    ]
    return [(x, 0.23 + down * (TALL - 0.46), 0.2 if rank < 10 else 0.185) for x, down in spots]


def placed(pip: Pip) -> Transform:
    """A pip in the lower half stands on its head."""
    x, y, size = pip
    scale = size * EM / DRAWING * (-1 if y > TALL / 2 + 0.01 else 1)
    middle = Transform().translate(x * EM, (TALL - y) * EM)
    return middle.scale(scale, -scale).translate(-DRAWING / 2, -DRAWING / 2)


def glyph(drawing: str, places: list[Transform]) -> Any:
    pen = TTGlyphPen(None)
    for place in places:
        parse_path(drawing, TransformPen(Cu2QuPen(pen, 1), place))
    return pen.glyph()


def save_font(path: Path, by_code: dict[int, Any], ascent: int, descent: int) -> None:
    names = {code: f"uni{code:X}" for code in by_code}
    glyphs = {".notdef": glyph("", [])} | {names[code]: by_code[code] for code in names}
    font, style = FontBuilder(EM), path.stem.title()
    font.updateHead(created=0, modified=0)  # the same bytes at every build
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names, [(code, 0xFE0E, None) for code in names])
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (EM, getattr(g, "xMin", 0)) for name, g in glyphs.items()})
    font.setupHorizontalHeader(ascent=ascent, descent=-descent)
    font.setupNameTable(
        {"familyName": f"Castle {style}", "styleName": "Regular", "psName": f"Castle{style}"}
    )
    font.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        usWinAscent=ascent,
        usWinDescent=descent,
        fsType=0,
    )
    font.setupPost()
    font.save(path)


def make(built: Path) -> None:
    ascent, scale = 840, EM / DRAWING
    filling = Transform(scale, 0, 0, -scale, 0, ascent)
    signs = {ord(sign): glyph(drawing, [filling]) for sign, drawing in SIGNS.items()}
    save_font(built / "signs.ttf", signs, ascent, EM - ascent)
    faces = [
        glyph(SIGNS[suit], [placed(pip) for pip in (*pips_of(rank), SECOND_INDEX)])
        for suit in "♣♦♥♠"
        for rank in range(1, 14)
    ]
    save_font(built / "pips.ttf", dict(enumerate(faces, FIRST_PIPS)), round(TALL * EM), 0)
