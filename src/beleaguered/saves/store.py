"""Every key that the page's Python keeps in a browser's storage. `docs/formats.md` has their texts,
and `web/bridge/storage.js` the few keys that JavaScript keeps."""

from __future__ import annotations

import json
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
    def names(self, prefix: str, pattern: str) -> str:
        """A JSON list of the keys that start so, and whose text has the pattern in it."""

    def watch(self, prefixes: str) -> Callable[[int], str]:
        """A function that gives, as JSON, up to so many of the keys that have come, gone or
        changed since it last gave them. Spaces part the prefixes."""


class Slot:
    """One key."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key

    def get(self) -> str | None:
        return self._storage.get(self._key)

    def set(self, text: str) -> None:
        self._storage.set(self._key, text)

    def offer(self, text: str) -> bool:
        return self._storage.offer(self._key, text)

    def remove(self) -> None:
        self._storage.remove(self._key)


class Shelf:
    """The keys of one kind: a prefix, and then a name."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self.prefix = storage, prefix

    def get(self, name: str) -> str | None:
        return self._storage.get(self.prefix + name)

    def has(self, name: str) -> bool:
        return self._storage.get(self.prefix + name) is not None

    def set(self, name: str, text: str) -> None:
        self._storage.set(self.prefix + name, text)

    def add(self, name: str, text: str = "1") -> bool:
        """Writes it unless the name is taken, and says whether it did."""
        is_new = not self.has(name)
        if is_new:
            self.set(name, text)
        return is_new

    def offer(self, name: str, text: str) -> bool:
        return self._storage.offer(self.prefix + name, text)

    def remove(self, name: str) -> None:
        self._storage.remove(self.prefix + name)

    def names(self, pattern: str = "") -> list[str]:
        """Of the keys whose text has the pattern in it."""
        keys = json.loads(self._storage.names(self.prefix, pattern))
        return [key[len(self.prefix) :] for key in keys]

    def count(self) -> int:
        """Without parsing the names, which is slow."""
        return self._storage.names(self.prefix, "").count(self.prefix)


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        # By an attempt's id
        self.attempts = Shelf(storage, "attempt:")
        self.clocks = Shelf(storage, "clock:")
        self.plans = Shelf(storage, "plan:")
        # Records that never change
        self.results = Shelf(storage, "result:")
        self.facts = Shelf(storage, "fact:")
        self.withdrawn = Shelf(storage, "withdrawn:")  # facts of the earlier releases
        self.helped = Shelf(storage, "helped:")
        self.learnt = Shelf(storage, "learnt:")  # the next four, and those of `solved`
        self.lessons = Shelf(storage, "learnt:lesson:")
        self.first_tries = Shelf(storage, "learnt:tried:")
        self.mistakes = Shelf(storage, "learnt:mistake:")
        self.habits = Shelf(storage, "learnt:habit:")  # of each of those
        self.unreadable = Shelf(storage, "kept:")
        # Where the player is
        self.current = Shelf(storage, "current:")  # by game, and with no name for any game
        self.challenges = Shelf(storage, "challenge:")  # by an origin's key
        self.puzzles = Shelf(storage, "puzzle:")
        self.practice = Shelf(storage, "practice:")
        self.drafts = Slot(storage, "solve:drafts")
        self.sightings = Shelf(storage, "solve:sighting:")  # by a picture's id
        self.steps = Slot(storage, "solve:steps")
        self.skips_home = Slot(storage, "solve:skips-home")
        # The settings, and those of them that Python uses
        self.settings = Shelf(storage, "setting:")
        self.deal_kind = Slot(storage, "setting:kind")
        self.watch = Slot(storage, "setting:watch")
        self.auto_home = Slot(storage, "setting:autoHome")
        self.auto_home_offered = Slot(storage, "setting:autoHomeOffered")
        self.starts_gently = Slot(storage, "starts-gently")
        # Offers that the player has waved away
        self.daily_declined = Slot(storage, "declined:daily")
        self.lessons_declined = Slot(storage, "declined:lessons")
        # Housekeeping
        self.imported = Shelf(storage, "imported:")
        self.reserve = Slot(storage, "reserve")
        self._latest = Slot(storage, "latest")

    def solved(self, puzzle_kind: str) -> Shelf:
        return Shelf(self.storage, f"learnt:solved:{puzzle_kind}:")

    def stamp(self, wall_clock: int) -> int:
        """A time that is later than every one given before, even if the clock has been set back."""
        at = max(wall_clock, stored_number(self._latest.get()) + 1)
        self._latest.set(str(at))
        return at

    def set_aside(self, key: str, text: str | None) -> None:
        """Keeps unreadable text under a key that nothing else uses."""
        if text is None:
            return
        prefix = self.unreadable.prefix
        name = key[len(prefix) :].rstrip("+") if key.startswith(prefix) else key
        while self.unreadable.get(name) not in (None, text):
            name += "+"
        self.unreadable.add(name, text)


def stored_number(text: str | None) -> int:
    """The number that a key holds, or -1."""
    return int(text, 10) if text and len(text) < 17 and not text.strip("0123456789") else -1
