"""All of a player's data as one file, out and in."""

from __future__ import annotations

import json
from typing import Any

from ..errors import SaveError
from ..jsontext import tidy
from . import records
from .shelf import Shelf

FORMAT = "beleaguered-castle-player"
MAX_FILE_CHARACTERS = 8_000_000


def export_data(shelf: Shelf) -> str:
    attempts, unreadable = shelf.read_all("attempt")
    results, unreadable_results = shelf.read_all("result")
    unreadable.update(unreadable_results)
    unreadable.update([(key, text) for key, text in shelf.scan("kept:")])
    parts: list[tuple[str, list[Any]]] = [
        ("attempts", attempts),
        ("results", results),
        ("helped", [key[len("helped:") :] for key, _ in shelf.scan("helped:")]),
        ("settings", [[key[len("setting:") :], text] for key, text in shelf.scan("setting:")]),
        ("unreadable", [[key, text] for key, text in unreadable.items()]),
    ]
    lists = [f'"{name}": [\n' + ",\n".join(map(json.dumps, items)) + "\n]" for name, items in parts]
    return (
        f'{{"format": "{FORMAT}", "version": {records.FORMAT_VERSION},\n'
        + ",\n".join(lists)
        + "}\n"
    )


class Import:
    """A file's contents. It is checked a piece at a time, and wholly before anything is stored."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_FILE_CHARACTERS:
            raise SaveError(f"the file is over {MAX_FILE_CHARACTERS} characters long", "too-large")
        text = tidy(text)
        if FORMAT not in text:
            raise SaveError("this is not a file exported from this game", "not-ours")
        # A mail adds words around the text, and wraps its long lines at their spaces.
        start = text.rfind("{", 0, text.find('"format"'))
        start = text.find("{") if "}" in text[: max(start, 0)] else start
        text = text[max(start, 0) : text.rfind("}") + 1].replace(" \n", " ").replace("\n", " ")
        self._data = records.check_version(records.parse_json(text, MAX_FILE_CHARACTERS))
        for name in ("attempts", "results", "helped", "settings", "unreadable"):
            if not isinstance(self._data.get(name), list):
                raise records.damaged(f'it has no list of "{name}"')
        pairs = self._data["settings"] + self._data["unreadable"]
        if not all(
            type(pair) is list and [type(part) for part in pair] == [str, str] for pair in pairs
        ):
            raise records.damaged("a setting is wrong")
        if not all(type(deal) is str for deal in self._data["helped"]):
            raise records.damaged('"helped" is wrong')
        self._attempts: list[dict[str, Any]] = []
        self._results_checked = 0

    def check_more(self) -> bool:
        """Checks a little more, since one long call swells MicroPython's heap. True if done."""
        if len(self._attempts) < len(self._data["attempts"]):
            attempt = records.load_attempt(self._data["attempts"][len(self._attempts)])
            self._attempts.append(records.attempt_record(attempt))
            return False
        for result in self._data["results"][self._results_checked : self._results_checked + 500]:
            records.check_result(result)
            self._results_checked += 1
        return self._results_checked == len(self._data["results"])

    def add_to(self, shelf: Shelf) -> tuple[int, int]:
        """Adds what the shelf lacks. Returns how many attempts and results that was."""
        storage = shelf.storage
        for deal in self._data["helped"]:
            storage.set("helped:" + deal, "1")
        for name, value in self._data["settings"]:
            if storage.get("setting:" + name) is None:
                storage.set("setting:" + name, value)
        for key, text in self._data["unreadable"]:
            if storage.get(key) != text:
                shelf.set_aside(key, text)
        results = sum([shelf.add_result(result) for result in self._data["results"]])
        mine = {record["id"]: record for record in shelf.attempts()}
        return sum([_add_attempt(shelf, record, mine) for record in self._attempts]), results


def _add_attempt(shelf: Shelf, theirs: dict[str, Any], attempts: dict[str, dict[str, Any]]) -> bool:
    """The later revision goes on under the id. Moves made only in the other get a new id."""
    name, mine = theirs["id"], attempts.get(theirs["id"])
    if mine is None:
        shelf.set_aside("attempt:" + name, shelf.storage.get("attempt:" + name))
        shelf.storage.set("attempt:" + name, json.dumps(theirs))
        return True
    later, earlier = (theirs, mine) if theirs["revision"] > mine["revision"] else (mine, theirs)
    if later is theirs:
        shelf.storage.set("attempt:" + name, json.dumps(theirs))
    branch = dict(earlier)
    branch["id"] = f"{name[:20]}-{earlier['revision']}"
    if later["line"].startswith(earlier["line"]) or branch["id"] in attempts or shelf.result(name):
        return later is theirs
    shelf.storage.set("attempt:" + branch["id"], json.dumps(branch))
    return True
