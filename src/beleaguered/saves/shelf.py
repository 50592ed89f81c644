"""Keeps a player's data in a browser's storage, each record under a key of its own, so that two
tabs never write over each other's games. What cannot be read is never overwritten."""

from __future__ import annotations

import json
import random
from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..errors import SaveError
from . import records

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Storage(Protocol):
        def get(self, key: str) -> str | None: ...
        def set(self, key: str, text: str) -> object: ...
        def remove(self, key: str) -> object: ...
        def names(self, prefix: str) -> str:
            """A JSON list of the keys that start so."""


KEPT_FINISHED_GAMES = 30

_STAMP = "results-stamp"


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._checked: dict[str, tuple[str, dict[str, Any] | None]] = {}
        self._known_text: str | None = None  # of the open attempt, as this tab last saw it
        # Every result, as of a stamp that any tab changes when it writes one.
        self._results: dict[str, dict[str, Any]] = {}
        self._unread_results: list[str] = []
        self._stamp: str | None = "not read yet"

    def scan(self, prefix: str) -> list[tuple[str, str]]:
        """The keys that start so, each with its text."""
        pairs = [(key, self.storage.get(key)) for key in json.loads(self.storage.names(prefix))]
        return [(key, text) for key, text in pairs if text is not None]

    def _read(
        self, key: str, text: str, check: Callable[[object], dict[str, Any]]
    ) -> dict[str, Any] | None:
        known = self._checked.get(key)
        if known is None or known[0] != text:
            try:
                record = check(records.parse_json(text))
                known = text, record if key.endswith(":" + record["id"]) else None
            except SaveError:
                known = text, None
            self._checked[key] = known
        return known[1]

    def read_all(self, kind: str) -> tuple[list[dict[str, Any]], dict[str, str]]:
        """Every `"attempt"` or `"result"`, and the text of those that cannot be read, by key."""
        check = records.check_attempt if kind == "attempt" else records.check_result
        readable, unreadable = [], {}
        for key, text in self.scan(kind + ":"):
            record = self._read(key, text, check)
            if record:
                readable.append(record)
            else:
                unreadable[key] = text
        return readable, unreadable

    def attempts(self) -> list[dict[str, Any]]:
        """The readable attempts' records, latest first."""
        return sorted(
            self.read_all("attempt")[0], key=lambda r: (r["touched"], r["id"]), reverse=True
        )

    def open(self, name: str) -> Attempt | None:
        """Loads an attempt, to be the one that `save` and `newer` are about."""
        text = self.storage.get("attempt:" + name)
        if text is None:
            return None
        attempt = records.load_attempt(records.parse_json(text))
        if attempt.id != name:
            raise records.damaged("it is filed under another game's id")
        revision, _, milliseconds = (self.storage.get("clock:" + name) or "").partition(" ")
        is_number = 0 < len(milliseconds) < 15 and not milliseconds.strip("0123456789")
        if revision == str(attempt.revision) and is_number:
            attempt.milliseconds = max(attempt.milliseconds, int(milliseconds, 10))
        self._known_text = text
        return attempt

    def newer(self, attempt: Attempt) -> Attempt | None:
        """What another tab has made of the open attempt, if anything."""
        if self.storage.get("attempt:" + attempt.id) in (None, self._known_text):
            return None
        theirs = self.open(attempt.id)
        return theirs if theirs and theirs.revision >= attempt.revision else None

    def save(self, attempt: Attempt, at: int) -> None:
        attempt.revision += 1
        attempt.touched = at
        self._known_text = json.dumps(records.attempt_record(attempt))
        self.storage.set("attempt:" + attempt.id, self._known_text)

    def save_clock(self, attempt: Attempt) -> None:
        """Under another key, so that a tab where only time passes cannot overwrite a move."""
        self.storage.set("clock:" + attempt.id, f"{attempt.revision} {attempt.milliseconds}")

    def forget(self, name: str) -> None:
        self.storage.remove("attempt:" + name)
        self.storage.remove("clock:" + name)

    def prune(self) -> None:
        """Drops the moves of old finished games. Their results stay, as do all open games."""
        current = [name for _, name in self.scan("current:")]
        finished: dict[str, int] = {}
        for record in self.attempts():
            result, game = self.result(record["id"]), record["game"]
            if not record["moves"] or (
                result and (result["outcome"] == records.WON or record["given_up"])
            ):
                finished[game] = finished.get(game, 0) + 1
                if finished[game] > KEPT_FINISHED_GAMES and record["id"] not in current:
                    self.forget(record["id"])

    def result(self, name: str) -> dict[str, Any] | None:
        text = self.storage.get("result:" + name)
        return None if text is None else self._read("result:" + name, text, records.check_result)

    def read_results(self, most: int) -> bool:
        """Reads some more results, so that thousands need not stall the page. True once all are."""
        stamp = self.storage.get(_STAMP)
        if stamp != self._stamp:
            self._stamp, self._results = stamp, {}
            self._unread_results = json.loads(self.storage.names("result:"))
        for _ in range(min(most, len(self._unread_results))):
            result = self.result(self._unread_results.pop()[len("result:") :])
            if result:
                self._results[result["id"]] = result
        return not self._unread_results

    def results(self) -> list[dict[str, Any]]:
        while not self.read_results(1000):
            pass
        return list(self._results.values())

    def _stamp_results(self) -> None:
        stamp = f"{random.getrandbits(30):x}"
        if self.storage.get(_STAMP) == self._stamp:
            self._stamp = stamp
        self.storage.set(_STAMP, stamp)

    def remove_result(self, name: str) -> None:
        self.storage.remove("result:" + name)
        self._results.pop(name, None)
        self._stamp_results()

    def add_result(self, result: dict[str, Any]) -> bool:
        """Files a result unless the attempt has one that outranks it or is the same."""
        key, known = "result:" + result["id"], self.result(result["id"])
        if known and records.OUTCOMES.index(known["outcome"]) >= records.OUTCOMES.index(
            result["outcome"]
        ):
            return False
        if not known:
            self.set_aside(key, self.storage.get(key))
        self.storage.set(key, json.dumps(result))
        self._results[result["id"]] = result
        self._stamp_results()
        return True

    def set_aside(self, key: str, text: str | None) -> None:
        """Keeps unreadable text under a key that nothing else uses."""
        if text is None or text in [kept for _, kept in self.scan("kept:")]:
            return
        while not key.startswith("kept:") or self.storage.get(key) is not None:
            key = key + "+" if key.startswith("kept:") else "kept:" + key
        self.storage.set(key, text)

    def was_helped(self, attempt: Attempt) -> bool:
        return self.storage.get(f"helped:{attempt.game.name}:{attempt.deal}") is not None

    def note_help(self, attempt: Attempt) -> None:
        """Help belongs to the deal, so starting it again does not wash it away."""
        if not self.was_helped(attempt):
            self.storage.set(f"helped:{attempt.game.name}:{attempt.deal}", "1")
