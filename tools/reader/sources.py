"""Where the art for training comes from: Debian's font packages, and our own court figures."""

from __future__ import annotations

import io
import re
import subprocess
from pathlib import Path

import resvg_py
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw

from beleaguered.site.options import BUILT

from .art import SIGNS, Art, Picture, cropped, font_at

# Those most like the lettering of cards are named more than once.
LETTERS = """
    adf-gillius adf-romande averia-serif-gwf b612 bebas-neue cabin cmu comic-neue courier-prime
    crosextra-caladea crosextra-carlito dejavu-core dejavu-core dejavu-extra dosis ebgaramond
    freefont-ttf go go goudybookletter inter isabella jura lato league-mono league-spartan
    liberation2 liberation2 linuxlibertine lobster mplus oldstandard open-sans oxygen paratype play
    quicksand roboto-slab roboto-slab roboto-slab roboto-unhinted roboto-unhinted routed-gothic
    sil-charis urw-base35 urw-base35 vollkorn yanone-kaffeesatz
""".split()
SUITS = """
    dejavu-core freefont-ttf liberation2 mplus oflb-asana-math stix symbola texgyre-math
    urw-base35
""".split()
CYRILLIC = ("liberation2", "oldstandard", "paratype", "roboto-slab")
EMOJI = "noto-color-emoji"
PEOPLE_AND_ANIMALS = (*range(0x1F400, 0x1F43D), *range(0x1F466, 0x1F484), 0x1F934, 0x1F451)
_UNLIKE_CARDS = re.compile("Hair|Thin|ExtraLight|Initials|_[IK]\\.|D05|Symbols|Z003|Keyboard", re.I)


def fonts_in(package: str, having: str) -> list[Path]:
    listed = subprocess.run(["dpkg", "-L", f"fonts-{package}"], capture_output=True, text=True)
    if listed.returncode:
        wanted = " ".join(f"fonts-{name}" for name in sorted({*LETTERS, *SUITS, EMOJI}))
        raise SystemExit(f"Fonts are missing. Run: apt-get install {wanted}")
    paths = sorted(
        Path(name) for name in listed.stdout.splitlines() if name.endswith((".ttf", ".otf"))
    )
    codes = set(map(ord, having))
    usable = [path for path in paths if not _UNLIKE_CARDS.search(path.name)]
    return [path for path in usable if codes <= set(TTFont(path).getBestCmap() or ())]


def family(package: str) -> list[Path]:
    """Upright fonts count five times."""
    fonts = fonts_in(package, "AJQK0123456789")
    styles = {font: font_at(font, 10).getname()[1] or "" for font in fonts}
    return fonts + 4 * [font for font in fonts if not re.search("Ital|Obli|Slant", styles[font])]


def emoji(font: Path, code: int) -> Picture:
    picture = Image.new("RGBA", (160, 160))
    ImageDraw.Draw(picture).text((8, 8), chr(code), font=font_at(font, 109), embedded_color=True)
    return cropped(picture)


def court(path: Path) -> Picture:
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(path), width=130))).copy()


def training_art() -> Art:
    [emoji_font] = fonts_in(EMOJI, "")
    return Art(
        families=[family(package) for package in LETTERS],
        sign_fonts=[font for package in SUITS for font in fonts_in(package, SIGNS)[:3]],
        cyrillic=[font for package in CYRILLIC for font in fonts_in(package, "Д")],
        courts=[court(path) for path in sorted(BUILT.glob("app/courts/*.svg"))],
        emoji=[emoji(emoji_font, code) for code in PEOPLE_AND_ANIMALS],
    )
