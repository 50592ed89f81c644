"""All of a player's data as the lists of one file, a little at a time. The page writes the file."""

from __future__ import annotations

from typing import Any

from ..errors import SaveError
from . import records
from .shelf import Shelf
from .storage import names

FORMAT = "beleaguered-castle-player"
# Each list and the keys that it holds, in the order of their claim on scarce room.
LISTS = (
    ("helped", "helped:"),
    ("settings", "setting:"),
    ("withdrawn", "withdrawn:"),
    ("results", "result:"),
    ("attempts", "attempt:"),
    ("unreadable", "kept:"),
)

_STEP_CHARACTERS = 40_000


class Export:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._unread = [(name, start, names(shelf.storage, start)) for name, start in LISTS]
        self._total = self._left()

    def _left(self) -> int:
        return sum([len(keys) for _, _, keys in self._unread])

    def outline(self) -> dict[str, Any]:
        """The file with its lists empty."""
        lists = [name for name, _ in LISTS]
        return {"format": FORMAT, "version": records.FORMAT_VERSION, "lists": lists}

    def more(self) -> dict[str, Any]:
        """Some `items`, each with its list. `texts` are pairs of a name and a key's text, which
        the page looks up itself: MicroPython's `json` is very slow on long strings."""
        items: list[tuple[str, object]] = []
        texts: list[tuple[str, str, str]] = []
        size = 0
        for into, start, keys in self._unread:
            while keys and size < _STEP_CHARACTERS:
                key = keys.pop()
                name, text = key[len(start) :], self._shelf.storage.get(key)
                size += 50 + len(text or "")
                if text is None:
                    continue
                try:
                    if into in ("settings", "withdrawn", "unreadable"):
                        texts.append((into, key if into == "unreadable" else name, key))
                    else:
                        items.append((into, self._item(into, name, text)))
                except SaveError:
                    texts.append(("unreadable", key, key))
        return {"items": items, "texts": texts, "done": 1 - self._left() / max(1, self._total)}

    def _item(self, into: str, name: str, text: str) -> object:
        """A record passes the checks of an import here, so the game always takes its own file."""
        if into == "helped":
            return name
        if into == "results":
            return records.known_fields(records.read_result(name, text))
        record = records.read_attempt(name, text)
        records.check_moves(record)
        return records.known_fields(self._shelf.with_clock(record))
