"""Writes the JavaScript's types, `web/bridge/protocol.d.ts`, from the page's Python."""

from __future__ import annotations

import inspect
import json
import types
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from beleaguered import GAMES
from beleaguered.page import protocol
from beleaguered.page.commands.dealing import Dealer
from beleaguered.page.commands.records import Records
from beleaguered.page.commands.sharing import Sharing
from beleaguered.page.commands.transfer import Transfer
from beleaguered.page.dispatch import Page
from beleaguered.page.modes import MODES, mode_class

OUTPUT = Path(protocol.__file__).parents[1] / "web/bridge/protocol.d.ts"

_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    object: "unknown",
}


def union(members: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(members))


def hints_of(declaration: Any) -> dict[str, Any]:
    return get_type_hints(declaration, include_extras=True)


class Declarations:
    def __init__(self) -> None:
        self._records: dict[str, Any] = {"ModeView": protocol.ModeView}
        self.lines: list[str] = []

    def type_of(self, hint: Any) -> str:
        """A Python type as TypeScript writes it. Declares each record that it meets."""
        kind, parts = get_origin(hint), get_args(hint)
        if kind is Literal:
            return union(map(json.dumps, parts))
        if kind in (Union, types.UnionType):
            return union(map(self.type_of, parts))
        if kind is list:
            return f"Array<{self.type_of(parts[0])}>"
        if kind is tuple:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if kind is dict:
            return f"Record<string, {self.type_of(parts[1])}>"
        if not is_typeddict(hint):
            return _PLAIN[hint]
        name: str = hint.__name__
        if name not in self._records:
            self._records[name] = hint
            self.lines.append(f"interface {name} {self.fields(hints_of(hint))}")
        if self._records[name] is not hint:
            raise SystemExit(f"two records are called {name}")
        return name

    def fields(self, hints: dict[str, Any]) -> str:
        fields = [
            f"{name}?: {self.type_of(get_args(hint)[0])};"
            if get_origin(hint) is NotRequired
            else f"{name}: {self.type_of(hint)};"
            for name, hint in hints.items()
        ]
        return "{ " + " ".join(fields) + " }"

    def command(self, function: Callable[..., object]) -> str:
        hints = hints_of(function)
        answer = self.type_of(hints.pop("return"))
        hints.pop("context", None)
        for name, parameter in inspect.signature(function).parameters.items():
            if parameter.default is not parameter.empty:
                hints[name] = NotRequired[hints[name]]
        details = self.fields(hints) if hints else "Record<string, never>"
        return f"{{ details: {details}; answer: {answer} }}"


def commands() -> Iterable[tuple[str, Callable[..., object]]]:
    for name in MODES:
        yield name, mode_class(name).__init__
    for owner in (Page, Dealer, Records, Sharing, Transfer, *map(mode_class, MODES)):
        for name, function in inspect.getmembers(owner):
            if name.startswith("do_"):
                yield name.removeprefix("do_"), function


def typescript() -> str:
    declared, signatures = Declarations(), dict[str, str]()
    for name, function in commands():
        signature = declared.command(function)
        if signatures.setdefault(name, signature) != signature:
            raise SystemExit(f"the command {name} is declared in two different ways")
    for record in (protocol.Reply, protocol.Problem):
        declared.type_of(record)
    views = [declared.type_of(hints_of(mode_class(name).view)["return"]) for name in MODES]
    lines = [
        "// Written by tools/protocol.py. Change the Python, not this.",
        *declared.lines,
        'type GameEvent = Reply["events"][number];',
        f"type ModeView = {union(views)};",
        f"type GameName = {union(json.dumps(game.name) for game in GAMES)};",
        "interface Commands {",
        *(f"  {name}: {signature};" for name, signature in signatures.items()),
        "}",
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    OUTPUT.write_text(typescript())
