"""What a site's owner asks for, checked."""

from __future__ import annotations

import functools
import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from ..errors import CastleError, excerpt, wrong_argument
from ..games import GAMES, Game
from ..inputs.arguments import check_path
from .stylesheet import Stylesheet, read_stylesheet

BUILT = Path(__file__).parent.parent / "built"

Names = str | Iterable[str] | None


class Options(NamedTuple):
    """The first game and the first language are the root's. `url` is empty, or ends in a slash."""

    games: list[Game]
    languages: list[str]
    url: str
    stylesheet: Stylesheet | None


@functools.cache
def bundled() -> dict[str, Any]:
    """What `bundle.js` tells: the `modules` that start the game, and each of the `languages`."""
    facts: dict[str, Any] = json.loads((BUILT / "bundled.json").read_text("utf-8"))
    return facts


def checked_options(
    game: Names = None,
    lang: Names = None,
    url: str | None = None,
    css: str | os.PathLike[str] | None = None,
) -> Options:
    games = {each.name: each for each in GAMES}
    if css is not None:
        check_path("css", css)
    return Options(
        [games[name] for name in _chosen("game", game, list(games))],
        _chosen("language", lang, list(bundled()["languages"])),
        "" if url is None else _site_address(url),
        None if css is None else read_stylesheet(Path(css)),
    )


def _chosen(kind: str, given: object, known: list[str]) -> list[str]:
    """In the order given, each once. To give none is to choose them all."""
    several = isinstance(given, Iterable) and not isinstance(given, str)
    listed: Any = given if several else [] if given is None else [given]
    names = [each.name if each in GAMES else each for each in listed]
    for name in names:
        if name not in known:
            choices = ", ".join(known)
            raise CastleError(f'there is no {kind} "{excerpt(name)}"; the {kind}s are {choices}')
    return list(dict.fromkeys(names)) or known


def _site_address(url: object) -> str:
    if not isinstance(url, str):
        raise wrong_argument("url", "an address as text", url)
    wrong = f'"{excerpt(url, 60)}" is not the address of a site: '
    try:
        parts = urlsplit(url.strip())
        host, _ = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not re.fullmatch(r"[\w.:-]+", host) or parts.scheme not in ("http", "https"):
        raise CastleError(wrong + "write it whole, as https://example.com/castle/")
    if parts.query or parts.fragment or "@" in parts.netloc:
        raise CastleError(wrong + "leave out any user's name, and all from a ? or # on")
    path = unquote(parts.path).removesuffix("/index.html").rstrip("/")
    folder = quote(path, safe="/:@!$&()*+,;=")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}{f':{parts.port}' if parts.port else ''}{folder}/"
