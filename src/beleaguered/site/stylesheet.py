"""The owner's stylesheet, with the fonts and pictures that it names."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

import tinycss2
from tinycss2.color3 import RGBA, parse_color

from ..errors import CastleError, excerpt
from ..inputs.files import open_text

NAME = "owner.css"
_PAIRS = [part + text for part in ("bar", "table", "panel", "accent") for text in ("", "-text")]
VARIABLES = [f"--castle-{name}" for name in (*_PAIRS, "link", "card", "font", "heading-font")]
# Only these are copied, so that a slip in a stylesheet cannot publish a private file.
FONTS_AND_PICTURES = ".woff2 .woff .ttf .otf .eot .png .jpg .jpeg .gif .webp .avif .svg".split()


class Stylesheet(NamedTuple):
    """`files` go beside the game's own styles. `bar_colour` is for the browser's own bars."""

    files: dict[str, bytes]
    bar_colour: str | None


def read_stylesheet(path: Path) -> Stylesheet:
    with open_text(path) as file:
        rules = tinycss2.parse_stylesheet(file.read(), skip_comments=True)
    files: dict[str, bytes] = {}
    for node, names_file in _walk(rules):
        try:
            if node.type == "error":
                raise CastleError(f"this is not valid CSS ({node.message})")
            if node.type == "at-rule" and node.lower_at_keyword == "import":
                raise CastleError("@import is not followed. Put those rules in this file")
            if node.type == "ident" and node.value.startswith("--castle-"):
                _check_variable(node.value)
            if names_file:
                address = _copy(node.value, path.parent, files)
                written = f'"{tinycss2.serializer.serialize_string_value(address)}"'
                node.representation = f"url({written})" if node.type == "url" else written
        except CastleError as error:
            raise CastleError(f"{path}, line {node.source_line}: {error}") from None
    return Stylesheet(files | {NAME: tinycss2.serialize(rules).encode()}, _bar_colour(rules))


def _check_variable(name: str) -> None:
    if name not in VARIABLES:
        raise CastleError(f"the game has no {excerpt(name)}; it has {', '.join(VARIABLES)}")


def _walk(nodes: list[Any], in_function: str = "") -> Iterator[tuple[Any, bool]]:
    """Every node, and whether it is a file's address."""
    takes_addresses = in_function in ("url", "image-set", "-webkit-image-set")
    for node in nodes:
        yield node, node.type == "url" or (node.type == "string" and takes_addresses)
        for part in ("prelude", "content", "arguments"):
            yield from _walk(getattr(node, part, None) or [], getattr(node, "lower_name", ""))


def _copy(address: str, folder: Path, files: dict[str, bytes]) -> str:
    """Adds the file at an address to `files`, if it is one to copy. Gives its address from now."""
    shown = f'"{excerpt(address, 60)}"'
    if address.lower().startswith(("data:", "#")) or (address[:1] == "/" and address[:2] != "//"):
        return address
    if address.startswith("//") or ":" in address.partition("/")[0]:
        raise CastleError(
            f"the game fetches nothing from other sites. Put {shown} beside the stylesheet"
        )
    parts = urlsplit(address)
    name = Path(os.path.normpath(unquote(parts.path)))
    if name.suffix.lower() not in FONTS_AND_PICTURES:
        raise CastleError(f"{shown} is not a font or a picture ({' '.join(FONTS_AND_PICTURES)})")
    is_inside = (folder / name).resolve().is_relative_to(folder.resolve())
    if name.is_absolute() or ".." in name.parts or not is_inside:
        raise CastleError(f"{shown} is outside the stylesheet's folder. Move it there")
    try:
        files[f"owner/{name.as_posix()}"] = (folder / name).read_bytes()
    except OSError as error:
        raise CastleError(f"cannot read {shown}: {error.strerror}") from None
    return f"owner/{quote(name.as_posix())}" + (f"#{parts.fragment}" if parts.fragment else "")


def _bar_colour(rules: list[Any]) -> str | None:
    """The first value of `--castle-bar`, if that is a plain colour."""
    for rule in rules:
        block = rule.content if rule.type == "qualified-rule" else []
        for each in tinycss2.parse_blocks_contents(block):
            if each.type == "declaration" and each.name == "--castle-bar":
                colour = parse_color(tinycss2.serialize(each.value))
                if isinstance(colour, RGBA):
                    return "#" + bytes(min(255, max(0, round(255 * c))) for c in colour[:3]).hex()
    return None
