"""All of a player's data as the lists of one file, a little at a time. The page writes the file."""

from __future__ import annotations

from typing import TypedDict

from . import records
from .endings import sound_ending
from .migrations import withdrawal_fact
from .saved_games import SavedGames
from .store import Shelf

FORMAT = "beleaguered-castle-player"
EXPORT_VERSION = 3
# In the order of their claim on scarce room.
LISTS = ["helped", "settings", "facts", "learnt", "results", "attempts", "unreadable"]

_STEP_CHARACTERS = 40_000


class ExportOutline(TypedDict):
    """The file with its lists empty."""

    format: str
    version: int
    lists: list[str]


class ExportStep(TypedDict):
    """Some `entries`: each a list and its item. With a key too, the item is only a name, to be
    paired with that key's text: the page looks it up, since MicroPython's `json` is slow."""

    entries: list[tuple[str, object, str | None]]
    done: float


class Export:
    def __init__(self, saves: SavedGames) -> None:
        store, self._saves = saves.store, saves
        shelves = [store.helped, store.settings, store.facts, store.learnt, store.results]
        shelves += [store.attempts, store.unreadable]
        pairs = list(zip(LISTS, shelves)) + [("facts", store.withdrawn)]
        self._unread = [(into, shelf, shelf.names()) for into, shelf in pairs]
        self._total = self._left()

    def _left(self) -> int:
        return sum([len(names) for _, _, names in self._unread])

    def outline(self) -> ExportOutline:
        return {"format": FORMAT, "version": EXPORT_VERSION, "lists": LISTS}

    def more(self) -> ExportStep:
        entries, size = [], 0
        for into, shelf, names in self._unread:
            while names and size < _STEP_CHARACTERS:
                name = names.pop()
                text = shelf.get(name)
                if text is not None:  # other tabs go on meanwhile
                    entries.append(self._entry(into, shelf, name, text))
                    size += 100 + len(text)
        return {"entries": entries, "done": 1 - self._left() / max(1, self._total)}

    def _entry(
        self, into: str, shelf: Shelf, name: str, text: str
    ) -> tuple[str, object, str | None]:
        """What an import would refuse goes as unreadable: the game must take its own file."""
        key = shelf.prefix + name
        if shelf is self._saves.store.withdrawn:
            return into, withdrawal_fact(name, text), None
        if into in ("helped", "facts"):
            return into, name, None
        if into in ("settings", "learnt"):
            return into, name, key
        if into == "attempts" and (record := records.sound_attempt(name, text)):
            return into, self._saves.with_clock(record), None
        if into == "results" and (ending := sound_ending(name, text)):
            return into, ending, None
        return "unreadable", key, key
