"""The site's HTML, and what goes with it: the articles, the manifests and the sitemap."""

from __future__ import annotations

import json
from typing import Any

import jinja2

from ..games import Game
from .options import Options, bundled

BAR_COLOUR = "#1c3549"

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_paths(options: Options) -> list[str]:
    """Of each game's page in each language."""
    return [f"{code}/{game.name}/" for code in options.languages for game in options.games]


def name_of_site(options: Options, code: str) -> str:
    title: str = bundled()["languages"][code]["words"]["gameTitles"][options.games[0].name]
    return title


def _bar_colour(options: Options) -> str:
    return (options.stylesheet and options.stylesheet.bar_colour) or BAR_COLOUR


def _render(template: str, options: Options, code: str, game: Game, **places: Any) -> str:
    """`home` leads to the site's root, and `app` to the folder of its version."""
    language = bundled()["languages"][code]
    return _templates.get_template(template).render(
        site=options,
        bundled=bundled(),
        bar_colour=_bar_colour(options),
        code=code,
        game=game,
        name=language["words"]["gameTitles"][game.name],
        say=language["words"],
        text=language["article"],
        own=language["article"]["games"][game.name],
        **places,
    )


def articles(options: Options, code: str) -> bytes:
    """The parts in which a language's pages differ, for Help and for a change of game. The scripts
    put in the two places."""
    places = {"home": "%HOME%", "app": "%APP%", "is_root": False}
    parts = {
        game.name: {
            part: _render(f"{part}.html", options, code, game, **places)
            for part in ("head", "article")
        }
        for game in options.games
    }
    return json.dumps(parts, ensure_ascii=False).encode()


def _manifest(options: Options, code: str, home: str) -> str:
    """They all have one `start_url`, and so are one app."""
    name, article = name_of_site(options, code), bundled()["languages"][code]["article"]
    icons = [
        {"src": f"{home}icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
        for n, use in ((192, "any"), (512, "any maskable"))
    ]
    manifest: dict[str, object] = {
        "name": name,
        "short_name": name,
        "lang": code,
        "description": article["games"][options.games[0].name]["description"],
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": _bar_colour(options),
        "theme_color": _bar_colour(options),
        "icons": icons,
    }
    if any(game.coach == "exact" for game in options.games):  # the service worker answers this
        files = [{"name": "picture", "accept": ["image/png", "image/jpeg", "image/webp"]}]
        how = {"action": f"{home}share", "method": "POST", "enctype": "multipart/form-data"}
        manifest["share_target"] = how | {"params": {"files": files}}
    return json.dumps(manifest, ensure_ascii=False)


def pages(options: Options, app: str) -> dict[str, bytes]:
    """By their paths. `app` is the folder of the version."""
    first, *others = options.languages
    texts = {"manifest.json": _manifest(options, first, "./")}
    texts |= {f"{code}/manifest.json": _manifest(options, code, "../") for code in others}
    for code in options.languages:
        for game in options.games:
            texts[f"{code}/{game.name}/index.html"] = _render(
                "page.html", options, code, game, home="../../", app=app, is_root=False
            )
    texts["index.html"] = _render(
        "page.html", options, first, options.games[0], home="", app=app, is_root=True
    )
    if options.url:
        addresses = [options.url + path for path in ["", *page_paths(options)]]
        texts["sitemap.xml"] = _templates.get_template("sitemap.xml").render(addresses=addresses)
    return {name: text.encode() for name, text in texts.items()}
