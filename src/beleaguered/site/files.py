"""The game as a folder of static files."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from .page_python import PACKAGE, needed_to_play, python_files


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _python() -> dict[str, bytes]:
    later = python_files()
    first = {path: later.pop(path) for path in sorted(needed_to_play(later))}
    parts = {"python.json": first, "python-later.json": later}
    return {name: json.dumps(texts).encode() for name, texts in parts.items()}


def site_files() -> dict[str, bytes]:
    """Every file of the site, by its path. All but a few are in a folder named by their hash, so
    that two versions never mix."""
    top = _files_in(PACKAGE / "built/top")
    app = _files_in(PACKAGE / "built/app") | _python()
    version = hashlib.sha256(b"".join(name.encode() + data for name, data in (top | app).items()))
    folder = "app-" + version.hexdigest()[:12]
    # What the service worker keeps, as seen from the folder.
    kept = [*app, *(f"../{name}" for name in top if name.endswith((".png", ".json")))]
    app["files.json"] = json.dumps(kept).encode()
    files = {f"{folder}/{name}": data for name, data in app.items()}
    return files | {name: data.replace(b"%APP%", folder.encode()) for name, data in top.items()}
