"""Every record on some shelves, kept in memory."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Generic, TypeVar

from ..errors import SaveError
from .store import Shelf, Store

Entry = TypeVar("Entry")

_A_GLANCE = 50  # records that can be read without holding up the page


class Catalogue(Generic[Entry]):
    """It reads only what has changed, whichever tab changed it. `edition` counts those changes."""

    def __init__(
        self, store: Store, shelves: list[Shelf], read: Callable[[str, str], Entry]
    ) -> None:
        """`read` makes an entry from a key and its text, or raises `SaveError`."""
        self._storage = store.storage
        self._read = read
        self._changes = store.storage.watch(" ".join([shelf.prefix for shelf in shelves]))
        self._entries: dict[str, Entry] = {}
        self.unreadable: set[str] = set()  # by key
        self.is_behind = False
        self.edition = 0

    def read_more(self, most: int) -> bool:
        """Reads a few, so that thousands need not stall the page. True once all are read."""
        keys = json.loads(self._changes(most))
        for key in keys:
            text = self._storage.get(key)
            self._entries.pop(key, None)
            self.unreadable.discard(key)
            try:
                if text is not None:
                    self._entries[key] = self._read(key, text)
            except SaveError:
                self.unreadable.add(key)
        self.edition += len(keys)
        self.is_behind = len(keys) == most
        return not self.is_behind

    def catch_up_if_near(self) -> bool:
        """True if all are now read. Any more than a few are left for `read_more`."""
        return not self.is_behind and self.read_more(_A_GLANCE)

    def entries(self) -> list[Entry]:
        while not self.read_more(1000):
            pass
        return list(self._entries.values())
