"""The game as a folder of static files."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from .options import BUILT, Options, checked_options
from .page_python import needed_to_play, python_files
from .pages import articles, name_of_site, page_paths, pages


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _python() -> dict[str, bytes]:
    later = python_files()
    first = {path: later.pop(path) for path in needed_to_play(later)}
    parts = {"python.json": first, "python-later.json": later}
    return {name: json.dumps(texts).encode() for name, texts in parts.items()}


def site_files(options: Options | None = None) -> dict[str, bytes]:
    """Every file of the site, by its path. All that a running game needs is in a folder named by
    its hash, so that two versions never mix."""
    options = options or checked_options()
    top, app = _files_in(BUILT / "top"), _files_in(BUILT / "app") | _python()
    for game in options.games:
        top[f"previews/{game.name}.png"] = (BUILT / f"pictures/{game.name}.png").read_bytes()
        for name in (f"pictures/{game.name}-{kind}.svg" for kind in ("table", "move")):
            app[name] = (BUILT / name).read_bytes()
    app |= {f"articles-{code}.json": articles(options, code) for code in options.languages}
    app |= options.stylesheet.files if options.stylesheet else {}

    everything = top | app | pages(options, "")
    version = hashlib.sha256(b"".join(name.encode() + data for name, data in everything.items()))
    folder = "app-" + version.hexdigest()[:12]
    blanks = {
        "%APP%": folder,
        "%PAGES%": " ".join(page_paths(options)),
        "%NAME%": name_of_site(options, options.languages[0]),
    }
    for script in ("service-worker.js", "embed.js"):
        for blank, value in blanks.items():
            top[script] = top[script].replace(f'"{blank}"'.encode(), json.dumps(value).encode())
    top |= pages(options, folder)
    # What the service worker keeps, as seen from the folder. The picture reader waits to be used.
    for_installing = [name for name in top if name.startswith("icon") or name.endswith(".json")]
    kept = [quote(name) for name in app if name != "reader.wasm"]
    kept += [f"../{name}" for name in for_installing]
    app["files.json"] = json.dumps(kept).encode()
    return {f"{folder}/{name}": data for name, data in app.items()} | top
