"""Makes the classic deck's twelve court figures, in the game's colours, from Adrian Kennard's deck.

Its package has each card as a React component. A figure is six layers of one half of it.
"""

from __future__ import annotations

import re
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]

SHRINK = 2.5  # whole numbers are then finer than any screen's pixels, and short
WIDTH, HEIGHT = 1300 / SHRINK, 2000 / SHRINK
LAYERS = (  # from the back
    'fill="#e9b949"',
    'fill="#c8323c"',
    'fill="#35608c"',
    'fill="#19242f"',
    'fill="none" stroke="#1c3549" stroke-width="4"',
    'fill="none" stroke="#1c3549" stroke-width="2"',
)
_FRAME = 'fill="none" stroke="#35608c" stroke-width="12"'
_CARD = re.compile(r"const Svg([CDHS])([JQK]) = (.*?)\n};", re.DOTALL)
_LAYER = re.compile(r'viewBox: "0 0 1300 2000".*?\bd: "(.*?)"', re.DOTALL)
_CORNER_PIP = re.compile(r"x: ([-\d.]+),\s+y: -132.16")


class ShortPen(BasePen):  # type: ignore[misc]
    """Writes a path in whole, relative steps."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._at = self._start = (0, 0)

    def _step(self, command: str, *points: Point) -> None:
        whole = [(round(x / SHRINK), round(y / SHRINK)) for x, y in points]
        steps = [value - origin for point in whole for value, origin in zip(point, self._at)]
        if any(steps) or command == "m":
            self.text += command + " ".join(map(str, steps)).replace(" -", "-")
        self._at = whole[-1]

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self._step("m", point)
        self._start = self._at

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._step("l", point)

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self._step("c", *points)

    def _closePath(self) -> None:  # noqa: N802
        self.text += "z"
        self._at = self._start


def figure(component: str) -> str:
    layers, [pip_x, _] = _LAYER.findall(component)[::-1], _CORNER_PIP.findall(component)
    shapes = ""
    for i, (paint, path) in enumerate(zip(LAYERS, layers, strict=True)):
        pen = ShortPen()
        parse_path(path, pen)
        turned = f'<use href="#l{i}" transform="rotate(180 {WIDTH / 2:g} {HEIGHT / 2:g})"/>'
        shapes += f'<path id="l{i}" {paint} d="{pen.text}"/>{turned}'
    shapes += f'<rect width="100%" height="100%" {_FRAME}/>'
    # Every figure leaves room for its pip on the same side.
    mirror = f"matrix(-1 0 0 1 {WIDTH:g} 0)" if float(pip_x) > 0 else "scale(1)"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH:g} {HEIGHT:g}" '
        f'preserveAspectRatio="none" stroke-linejoin="round">'
        f'<g transform="{mirror}">{shapes}</g></svg>'
    )


def make(package: Path, built: Path) -> None:
    cards = _CARD.findall((package / "dist/index.esm.js").read_text("utf-8"))
    if len(cards) != 12:
        raise RuntimeError("the package of playing cards has changed, and lacks twelve court cards")
    (built / "courts").mkdir(exist_ok=True)
    for suit, rank, component in cards:
        (built / "courts" / f"{rank}{suit}.svg").write_text(figure(component), "utf-8")
