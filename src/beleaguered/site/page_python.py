"""The Python that runs in the page, and so keeps to what MicroPython has."""

from __future__ import annotations

import importlib.util
import re
from pathlib import Path

from .bare_python import bare_python

PACKAGE = Path(__file__).parent.parent

_FOLDERS = "play coach choosing saves learning boards pictures page".split()  # and the core
_NOT_IN_PAGE = "__main__.py files.py named_deals.py notebook.py parsing.py relatives.py".split()
_FIRST_MODULES = ("beleaguered.page.dispatch", "beleaguered.page.modes.play")
# MicroPython has no such module. This is all of it that is more than an annotation.
_TYPING = """
class _Indexed:
 def __init__(self, give): self._give = give
 def __getitem__(self, key): return self._give(key)
TYPE_CHECKING = False
def TypeVar(name, bound=None): return name
Generic, Literal = _Indexed(lambda key: object), _Indexed(lambda key: key)
def get_args(literal): return literal
def cast(kind, value): return value
"""


def python_files() -> dict[str, str]:
    """The text of every module and list, by its path."""
    paths = list(PACKAGE.glob("*.py"))
    paths += [
        path
        for folder in _FOLDERS
        for kind in ("*.py", "*.txt")
        for path in (PACKAGE / folder).rglob(kind)
    ]
    paths = [path for path in paths if path.name not in _NOT_IN_PAGE]
    texts = {path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths}
    bare = {name: bare_python(text) for name, text in texts.items() if name.endswith(".py")}
    return dict(sorted((texts | bare | {"typing.py": _TYPING}).items()))


def needed_to_play(files: dict[str, str]) -> list[str]:
    """The files that the first move needs: what the first modules import outside any function, and
    the lists that lie beside those. Each module comes after those that it imports."""
    needed, seen = [], set[str]()

    def add(module: str) -> None:
        stem = module.replace(".", "/")
        for path in {stem + ".py", stem + "/__init__.py"} & files.keys() - seen:
            seen.add(path)
            package = path.rpartition("/")[0].replace("/", ".")
            add(module.rpartition(".")[0])
            for source, names in re.findall(r"^from (\S+) import (.*)", files[path], re.MULTILINE):
                source = importlib.util.resolve_name(source, package)
                for each in (source, *(f"{source}.{name}" for name in names.split(", "))):
                    add(each)
            needed.append(path)

    for module in _FIRST_MODULES:
        add(module)
    lists = [path for path in files if path.endswith(".txt")]
    return needed + [path for path in lists if path.rpartition("/")[0] + "/__init__.py" in seen]
