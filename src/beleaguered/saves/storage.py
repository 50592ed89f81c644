"""What the page's Python needs of a browser's storage, and two ways of using it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Generic, TypeVar

from ..errors import SaveError

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Storage(Protocol):
        def get(self, key: str) -> str | None: ...
        def set(self, key: str, text: str) -> object:
            """What does not fit waits, and is written once there is room."""

        def offer(self, key: str, text: str) -> bool:
            """Writes only what fits, and says whether it did."""

        def is_full(self) -> bool:
            """Whether anything is waiting for room."""

        def remove(self, key: str) -> object: ...
        def names(self, prefix: str) -> str:
            """A JSON list of the keys that start so."""

        def watch(self, prefix: str) -> Callable[[int], str]:
            """A function that gives, as JSON, up to so many of the keys that start so and have
            come, gone or changed since it last gave them."""


Entry = TypeVar("Entry")


def names(storage: Storage, prefix: str) -> list[str]:
    keys: list[str] = json.loads(storage.names(prefix))
    return keys


def set_aside(storage: Storage, key: str, text: str | None) -> None:
    """Keeps unreadable text under a key that nothing else uses."""
    if text is None:
        return
    key = key.rstrip("+") if key.startswith("kept:") else "kept:" + key
    while storage.get(key) not in (None, text):
        key += "+"
    if storage.get(key) is None:
        storage.set(key, text)


class Catalogue(Generic[Entry]):
    """Every record of one kind, by id. It reads only what has changed, whichever tab changed it."""

    def __init__(self, storage: Storage, prefix: str, read: Callable[[str, str], Entry]) -> None:
        """`read` makes an entry from a record's id and text, or raises `SaveError`."""
        self._storage = storage
        self._prefix = prefix
        self._read = read
        self._changes = storage.watch(prefix)
        self._entries: dict[str, Entry] = {}
        self.unreadable: set[str] = set()
        self.is_behind = False

    def read_more(self, most: int) -> bool:
        """Reads a few, so that thousands need not stall the page. True once all are read."""
        keys = json.loads(self._changes(most))
        for key in keys:
            name, text = key[len(self._prefix) :], self._storage.get(key)
            self._entries.pop(name, None)
            self.unreadable.discard(name)
            try:
                if text is not None:
                    self._entries[name] = self._read(name, text)
            except SaveError:
                self.unreadable.add(name)
        self.is_behind = len(keys) == most
        return not self.is_behind

    def entries(self) -> list[Entry]:
        while not self.read_more(1000):
            pass
        return list(self._entries.values())
