"""All of a player's data as the lists of one file, a little at a time. The page writes the file."""

from __future__ import annotations

from typing import TypedDict

from . import records
from .learnt import LEARNT
from .saved_games import SavedGames
from .storage import names

FORMAT = "beleaguered-castle-player"
EXPORT_VERSION = 2
# Each list and the keys that it holds, in the order of their claim on scarce room.
LISTS = (
    ("helped", "helped:"),
    ("settings", "setting:"),
    ("withdrawn", "withdrawn:"),
    ("learnt", LEARNT),
    ("results", "result:"),
    ("attempts", "attempt:"),
    ("unreadable", "kept:"),
)

_STEP_CHARACTERS = 40_000


class ExportOutline(TypedDict):
    """The file with its lists empty."""

    format: str
    version: int
    lists: list[str]


class ExportStep(TypedDict):
    """Some `entries`: each a list, a name, the key of its text, and for an attempt its time.
    The page looks the texts up itself, since MicroPython's `json` is slow."""

    entries: list[tuple[str, str, str, int | None]]
    done: float


class Export:
    def __init__(self, saves: SavedGames) -> None:
        self._saves = saves
        self._unread = [(name, start, names(saves.storage, start)) for name, start in LISTS]
        self._total = self._left()
        self._results_read = False

    def _left(self) -> int:
        return sum([len(keys) for _, _, keys in self._unread])

    def outline(self) -> ExportOutline:
        lists = [name for name, _ in LISTS]
        return {"format": FORMAT, "version": EXPORT_VERSION, "lists": lists}

    def more(self) -> ExportStep:
        entries: list[tuple[str, str, str, int | None]] = []
        self._results_read = self._results_read or self._saves.results.catalogue.read_more(400)
        size = 0
        for into, start, keys in self._unread if self._results_read else ():
            while keys and size < _STEP_CHARACTERS:
                key = keys.pop()
                name, time = key[len(start) :], None
                sound = into != "unreadable"
                if into == "results":
                    sound = name not in self._saves.results.catalogue.unreadable
                elif into == "attempts":
                    text = self._saves.storage.get(key) or ""
                    time, size = self._time_played(name, text), size + len(text)
                    sound = time is not None
                entries.append((into, name, key, time) if sound else ("unreadable", key, key, None))
                size += 100
        return {"entries": entries, "done": 1 - self._left() / max(1, self._total)}

    def _time_played(self, name: str, text: str) -> int | None:
        """None if an import would refuse the attempt: the game must always take its own file."""
        record = records.sound_attempt(name, text)
        return int(self._saves.with_clock(record)["milliseconds"]) if record else None
