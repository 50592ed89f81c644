"""The game as a folder of static files."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from ..errors import CastleError
from .icon import icon_png

PACKAGE = Path(__file__).parent.parent
INVENTORY = "castle-files.txt"

# The Python that runs in the page, and so keeps to what MicroPython has.
PAGE_MODULES = (
    "__init__.py attempt.py cards.py dates.py deals.py errors.py games.py jobs.py jsontext.py "
    "notation.py rules.py score.py stuck.py coach/*.py page/*.py saves/*.py"
).split()
_STAND_INS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nAny = None\n",
}
_AT_THE_TOP = ("index.html", "manifest.json", "service-worker.js")


def python_modules() -> dict[str, str]:
    """The source of every module that the page needs, by its path."""
    paths = [path for pattern in PAGE_MODULES for path in sorted(PACKAGE.glob(pattern))]
    ours = {path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths}
    return _STAND_INS | ours


def site_files() -> dict[str, bytes]:
    """Every file of the site, by its path. All but a few are in a folder named by their hash."""
    web = PACKAGE / "web"
    app = {
        path.relative_to(web).as_posix(): path.read_bytes()
        for path in sorted(web.rglob("*"))
        if path.suffix in (".js", ".css", ".html", ".json")
    }
    for name in ("micropython.js", "micropython.wasm", "solver.wasm", "signs.ttf"):
        app[name] = (PACKAGE / "built" / name).read_bytes()
    app["python.json"] = json.dumps(python_modules()).encode()
    version = hashlib.sha256(b"".join(name.encode() + data for name, data in app.items()))
    folder = "app-" + version.hexdigest()[:12]

    top = {name: app.pop(name) for name in _AT_THE_TOP}
    files = {f"{folder}/{name}": data for name, data in app.items()}
    modules = [name for name in files if name.endswith(".js") and not name.endswith("-worker.js")]
    files |= {f"icon-{size}.png": icon_png(size) for size in (192, 512)}
    # What the service worker keeps, as seen from the folder.
    kept = [*app, "../manifest.json", *(f"../{name}" for name in files if "/" not in name)]
    files[f"{folder}/files.json"] = json.dumps(kept).encode()
    blanks = {
        "%APP%": folder,
        "<!-- %MODULES% -->": "".join(f'<link rel="modulepreload" href="{m}">' for m in modules),
    }
    for name, data in top.items():
        for blank, text in blanks.items():
            data = data.replace(blank.encode(), text.encode())
        files[name] = data
    files["licences.txt"] = (PACKAGE / "site" / "licences.txt").read_bytes()
    return files


def export(folder: Path) -> int:
    """Writes the site into a new or empty folder, or over an earlier export. Returns its size.

    It writes over and deletes only what an export wrote.
    """
    if folder.exists() and not folder.is_dir():
        raise CastleError(f"{folder} is a file, not a folder")
    inventory = folder / INVENTORY
    earlier = inventory.read_text("utf-8", "replace").splitlines() if inventory.is_file() else []
    files = site_files()
    ours = _with_folders([INVENTORY, *earlier])
    wanted = _with_folders(files)
    present = []
    for path in [*folder.glob("*"), *folder.glob("app-*/**/*")]:
        name = path.relative_to(folder).as_posix()
        if name in ours and not path.is_symlink():
            present.append(name)
        elif name in ours | wanted or not (earlier or _belongs_to_host(name)):
            raise CastleError(
                f"{folder} holds other files, such as {name}. Nothing was written: "
                "choose a new or empty folder"
            )

    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that an export cut short is still known as ours.
    inventory.write_text("\n".join(sorted({*earlier, *files})) + "\n", "utf-8")
    for name in sorted(files, key=lambda name: name in _AT_THE_TOP):  # the page goes live last
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in sorted(present, reverse=True):
        path = folder / name
        if path.is_file() and name not in files and name != INVENTORY:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    inventory.write_text("\n".join(sorted(files)) + "\n", "utf-8")
    return sum(map(len, files.values()))


def _with_folders(names: Iterable[str]) -> set[str]:
    paths = map(PurePosixPath, names)
    return {str(each) for path in paths for each in (path, *path.parents)}


def _belongs_to_host(name: str) -> bool:
    """Whether a folder that holds this still counts as empty."""
    return name.startswith(".") or name in ("CNAME", "Thumbs.db", "desktop.ini")
