"""The game as a folder of static files."""

from __future__ import annotations

import ast
import hashlib
import json
from pathlib import Path

from ..engines import ENGINES
from .icon import icon_png

PACKAGE = Path(__file__).parent.parent

# The Python that runs in the page, and so keeps to what MicroPython has: the core, and these.
PAGE_FOLDERS = ("play", "coach", "saves", "page")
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
AT_THE_TOP = ("index.html", "manifest.json", "service-worker.js")


def python_modules() -> dict[str, str]:
    """The source of every module that the page needs, by its path."""
    paths = [path for path in PACKAGE.glob("*.py") if path.name != "__main__.py"]
    paths += [path for folder in PAGE_FOLDERS for path in (PACKAGE / folder).rglob("*.py")]
    return _STAND_INS | {
        path.relative_to(PACKAGE.parent).as_posix(): _without_prose(path.read_text("utf-8"))
        for path in sorted(paths)
    }


def _without_prose(source: str) -> str:
    """Docstrings and lines of comment would be a good part of the download. Line numbers stay."""
    lines = ["" if line.lstrip().startswith("#") else line for line in source.split("\n")]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            if lines[first].lstrip().startswith('"""'):
                lines[first:last] = [" " * node.col_offset + "pass"] + [""] * (last - first - 1)
    return "\n".join(lines)


def site_files() -> dict[str, bytes]:
    """Every file of the site, by its path. All but a few are in a folder named by their hash."""
    web = PACKAGE / "web"
    app = {
        path.relative_to(web).as_posix(): path.read_bytes()
        for path in sorted(web.rglob("*"))
        if path.suffix in (".js", ".css", ".html", ".json")
    }
    for name in ("micropython.js", "micropython.wasm", "signs.ttf", *(e.wasm for e in ENGINES)):
        app[name] = (PACKAGE / "built" / name).read_bytes()
    app["python.json"] = json.dumps(python_modules()).encode()
    version = hashlib.sha256(b"".join(name.encode() + data for name, data in app.items()))
    folder = "app-" + version.hexdigest()[:12]

    top = {name: app.pop(name) for name in AT_THE_TOP}
    files = {f"{folder}/{name}": data for name, data in app.items()}
    modules = [name for name in files if name.endswith(".js") and not name.endswith("-worker.js")]
    files |= {f"icon-{size}.png": icon_png(size) for size in (192, 512)}
    # What the service worker keeps, as seen from the folder.
    kept = [*app, "../manifest.json", *(f"../{name}" for name in files if "/" not in name)]
    files[f"{folder}/files.json"] = json.dumps(kept).encode()
    styles = [name for name in files if name.endswith(".css") and "/modes/" in name]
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
