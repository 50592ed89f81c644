"""The stored endings and facts. They are only ever added to, so a merge is their union."""

from __future__ import annotations

import json

from .catalogue import Catalogue
from .endings import Ending, read_ending, sound_ending, try_of
from .history import History
from .migrations import withdrawal_fact
from .store import Store


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.catalogue = Catalogue(store, [store.results, store.facts, store.withdrawn], self._read)
        self._history: History | None = None
        self._edition = -1
        self.may_have_changed = True

    def _read(self, key: str, text: str) -> Ending | str:
        name = key.partition(":")[2]
        if key.startswith(self._store.results.prefix):
            return read_ending(name, text)
        return name if key.startswith(self._store.facts.prefix) else withdrawal_fact(name, text)

    def history(self) -> History:
        """After reading all that is new."""
        entries, self.may_have_changed = self.catalogue.entries(), False
        if not self._history or self._edition != self.catalogue.edition:
            endings = [entry for entry in entries if not isinstance(entry, str)]
            facts = [entry for entry in entries if isinstance(entry, str)]
            self._history, self._edition = History(endings, facts), self.catalogue.edition
        return self._history

    def history_at_hand(self) -> History | None:
        """None while thousands of records are still unread, as after the start or an import."""
        if self._history and not self.may_have_changed and self._edition == self.catalogue.edition:
            return self._history
        return self.history() if self.catalogue.catch_up_if_near() else None

    def add(self, ending: Ending) -> bool:
        """Says whether it was new. An earlier release's may come in two states of knowledge."""
        same = self._stored(ending["id"]) or self._stored(try_of(ending))
        if same and same["id"] == ending["id"]:
            for word in set(ending.get("known", "").split()) - set(same.get("known", "").split()):
                self.note(ending["id"], word)
            return False
        results, self.may_have_changed = self._store.results, True
        self._store.set_aside(results.prefix + ending["id"], results.get(ending["id"]))
        results.set(ending["id"], json.dumps(ending, separators=(",", ":")))
        return True

    def _stored(self, name: str) -> Ending | None:
        return sound_ending(name, self._store.results.get(name))

    def note(self, moment: str, word: str) -> None:
        self._store.facts.add(moment + ":" + word)
        self.may_have_changed = True
