"""The game as a folder of static files."""

from __future__ import annotations

import hashlib
import json
import posixpath
import re
from pathlib import Path

from ..cards import SUITS
from ..engines import ENGINES
from .icon import icon_png
from .stripping import bare_python, bare_script

PACKAGE = Path(__file__).parent.parent

# The Python that runs in the page, and so keeps to what MicroPython has: the core, and these.
PAGE_FOLDERS = ("play", "coach", "saves", "learning", "boards", "page")
# What the page fetches only when it is wanted: each part's name, and how its paths begin.
LATER_PARTS = {
    "learning": ("learning/", "page/practice", "page/modes/lesson", "page/modes/puzzle"),
    "review": (
        *("coach/review", "coach/hindsight", "coach/playouts", "coach/waste"),
        *("page/modes/review", "page/modes/hindsight"),
    ),
    "solving": ("boards/", "page/modes/editor", "page/modes/solution"),
}
# MicroPython has neither module, and never evaluates an annotation.
_STAND_INS = {
    "__future__.py": "annotations = None\n",
    "typing.py": """
class _Indexed:
    def __init__(self, give): self._give = give
    def __getitem__(self, key): return self._give(key)
TYPE_CHECKING = False
Any = Final = NotRequired = TypeAlias = None
TypedDict, TypeVar = object, str
Generic, Literal = _Indexed(lambda key: object), _Indexed(lambda key: key)
def get_args(literal): return literal
def cast(kind, value): return value
""",
}
_STATIC_IMPORT = re.compile(r'^(?:import|export|}).* from "(.*)";$', re.MULTILINE)
AT_THE_TOP = ("index.html", "manifest.json", "service-worker.js")


def python_modules() -> dict[str, str]:
    """The text of every module and file of data that the page's Python needs, by its path."""
    paths = [
        path for path in PACKAGE.glob("*.py") if path.name not in ("__main__.py", "picture.py")
    ]
    paths += [path for folder in PAGE_FOLDERS for path in (PACKAGE / folder).rglob("*.py")]
    paths += [path for folder in PAGE_FOLDERS for path in (PACKAGE / folder).rglob("*.txt")]
    texts = {path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths}
    return _STAND_INS | {
        name: bare_python(text) if name.endswith(".py") else text
        for name, text in sorted(texts.items())
    }


def _python_parts() -> dict[str, bytes]:
    parts = {"python": python_modules()}
    for part, starts in LATER_PARTS.items():
        names = [name for name in parts["python"] if name.partition("/")[2].startswith(starts)]
        parts[f"python-{part}"] = {name: parts["python"].pop(name) for name in names}
    return {f"{part}.json": json.dumps(texts).encode() for part, texts in parts.items()}


def _imported_by(name: str, app: dict[str, bytes]) -> list[str]:
    """A script, and all that have to arrive before it can run."""
    found = [name]
    for script in found:
        for path in _STATIC_IMPORT.findall(app[script].decode()):
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(script), path))
            found += [needed] if needed not in found else []
    return found


def site_files() -> dict[str, bytes]:
    """Every file of the site, by its path. All but a few are in a folder named by their hash."""
    web = PACKAGE / "web"
    app = {
        path.relative_to(web).as_posix(): path.read_text("utf-8").encode()  # whatever its line ends
        for path in sorted(web.rglob("*"))
        if path.suffix in (".js", ".css", ".html", ".json")
    }
    app |= {name: bare_script(app[name]) for name in app if name.endswith((".js", ".css"))}
    first = [*_imported_by("main.js", app), "micropython.js"]
    art = ["signs.ttf", "pips.ttf", *(f"courts/{r}{s}.svg" for r in "JQK" for s in SUITS)]
    for name in ("micropython.js", "micropython.wasm", *art, *(e.wasm for e in ENGINES)):
        app[name] = (PACKAGE / "built" / name).read_bytes()
    app |= _python_parts()
    version = hashlib.sha256(b"".join(name.encode() + data for name, data in app.items()))
    folder = "app-" + version.hexdigest()[:12]

    top = {name: app.pop(name) for name in AT_THE_TOP}
    files = {f"{folder}/{name}": data for name, data in app.items()}
    modules = [f"{folder}/{name}" for name in first]
    files |= {f"icon-{size}.png": icon_png(size) for size in (192, 512)}
    # What the service worker keeps, as seen from the folder.
    kept = [*app, "../manifest.json", *(f"../{name}" for name in files if "/" not in name)]
    files[f"{folder}/files.json"] = json.dumps(kept).encode()
    styles = [name for name in files if name.endswith(".css") and "/styles/" not in name]
    blanks = {
        "<!-- %STYLES% -->": "".join(f'<link rel="stylesheet" href="{name}">' for name in styles),
        "%APP%": folder,
        "<!-- %MODULES% -->": "".join(f'<link rel="modulepreload" href="{m}">' for m in modules),
    }
    for name, data in top.items():
        for blank, text in blanks.items():
            data = data.replace(blank.encode(), text.encode())
        files[name] = data
    files["licences.txt"] = (PACKAGE / "site" / "licences.txt").read_bytes()
    return files
