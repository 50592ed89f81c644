"""Adds an exported file to a store. It never removes or shortens a game.

The page parses the file, and hands its lists over twice, a batch at a time: to be checked, and then
to be stored. Keeping them in between would be slower, since MicroPython slows as its heap grows.
"""

from __future__ import annotations

import binascii
import hashlib
import json
from typing import Any

from ..errors import SaveError
from . import records
from .checks import check_version, damaged, parse_json
from .endings import LEFT, TAKEN_BACK, Ending, check_ending, sound_ending, try_of
from .exporting import EXPORT_VERSION, FORMAT, LISTS
from .migrations import withdrawal_fact
from .records import AttemptRecord, stamp_of
from .room import hold_reserve
from .saved_games import OPEN, UNTOUCHED, SavedGames, state_of
from .store import Storage, Store

_ANY_GAME = ""


class _NoRoomError(Exception):
    pass


class _WhatFits:
    """Storage that refuses what it has no room for, and leaves the reserve to the game in hand."""

    def __init__(self, storage: Storage) -> None:
        self.get, self.remove, self.watch = storage.get, storage.remove, storage.watch
        self._offer, self._has_room = storage.offer, hold_reserve(Store(storage))

    def set(self, key: str, text: str) -> None:
        if not (self._has_room and self._offer(key, text)):
            raise _NoRoomError


class Import:
    def __init__(self, storage: Storage, outline: str) -> None:
        """`outline` is the file with its lists emptied."""
        data = parse_json(outline)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise SaveError("this is not a file exported from this game", "not-ours")
        check_version(data, EXPORT_VERSION)
        for name in ("withdrawn", "facts", "learnt"):  # not in every version
            data.setdefault(name, [])
        self.lists = ["withdrawn"] + LISTS
        for name in self.lists:
            if data.get(name) != []:
                raise damaged(f'it has no list of "{name}"')
        fitting: Any = _WhatFits(storage)
        self._store = Store(fitting)
        self._saves = SavedGames(self._store)
        self._digest = hashlib.sha256()
        self._file = ""  # its hash
        self._to_resume: dict[str, tuple[bool, int, AttemptRecord]] = {}  # by game
        self._left: set[tuple[str, int]] = set()  # tries left by New game, with their moves by then
        self.latest = 0  # the last time in it
        self.games = self.results = self.unstored = 0

    def check(self, into: str, batch: str) -> None:
        """`batch` has an item of the list on each line, as JSON."""
        self._digest.update(batch.encode())
        for text in batch.split("\n"):
            item = _parsed(into, text)
            if into == "attempts":
                records.check_moves(item)

    def store(self, into: str, batch: str) -> None:
        self._file = self._file or binascii.hexlify(self._digest.digest()[:8]).decode()
        for text in batch.split("\n"):
            try:
                self._store_item(into, _parsed(into, text))
            except _NoRoomError:
                self.unstored += 1

    def _store_item(self, into: str, item: Any) -> None:
        store = self._store
        if into == "attempts":
            self._store_attempt(item)
        elif into == "results":
            self._store_ending(item)
        elif into == "withdrawn":
            store.facts.add(withdrawal_fact(item[0], item[1]))
        elif into in ("helped", "facts"):
            (store.helped if into == "helped" else store.facts).add(item)
        elif into in ("settings", "learnt"):
            (store.settings if into == "settings" else store.learnt).add(item[0], item[1])
        else:
            self._store_unreadable(item[0], item[1])

    def _store_ending(self, ending: Ending) -> None:
        self.latest = max(self.latest, ending["at"])
        if ending["outcome"] == LEFT and not self._store.facts.has(ending["id"] + ":" + TAKEN_BACK):
            self._left.add((try_of(ending), ending["moves"]))
        self.results += self._saves.results.add(ending)

    def _store_unreadable(self, key: str, text: str) -> None:
        """A tab of an older version exports the records of a newer one as unreadable."""
        store, (kind, _, name) = self._store, key.rstrip("+").rpartition(":")
        is_attempt = (kind + ":").endswith(store.attempts.prefix)
        if is_attempt and (record := records.sound_attempt(name, text)):
            return self._store_attempt(record)
        is_ending = (kind + ":").endswith(store.results.prefix)
        if is_ending and (ending := sound_ending(name, text)):
            return self._store_ending(ending)
        if store.storage.get(key) != text:
            store.set_aside(key, text)

    def _store_attempt(self, record: AttemptRecord) -> None:
        """Not twice from one file: the game may since have been played otherwise."""
        if self._store.imported.has(self._file):
            return
        state = state_of(record)
        if state != UNTOUCHED:
            self.games += self._merge(record)
        self.latest = max(self.latest, stamp_of(record))
        if state not in (OPEN, UNTOUCHED) or (record["id"], record["moves"]) in self._left:
            return
        claim = state == OPEN, stamp_of(record), record
        for game in (record["origin"]["game"], _ANY_GAME):
            if game not in self._to_resume or self._to_resume[game][:2] < claim[:2]:
                self._to_resume[game] = claim

    def _merge(self, theirs: AttemptRecord) -> bool:
        """Where two stores went different ways with a game, each way is kept as a copy. Sets the
        record's id to where it now is, and says whether that brought any new moves."""
        attempts = self._store.attempts
        line, original = theirs["line"].split(), records.original_id(theirs["id"])
        shorter, name = None, original
        taken: list[str] = []
        while attempts.has(name):
            taken.append(name)
            name = records.copy_id(original, len(taken))
        if theirs["id"] not in taken + [name]:  # a copy, past one that was deleted
            taken.append(theirs["id"])
        for each in taken:
            mine = _same_game(each, attempts.get(each) or "", theirs)
            my_line = mine["line"].split() if mine else []
            if mine and my_line[: len(line)] == line:
                theirs["id"] = each
                return my_line == line and self._combine(mine, theirs)
            shorter = shorter or (mine if line[: len(my_line)] == my_line else None)
        theirs["id"] = shorter["id"] if shorter else name
        if shorter:
            return self._combine(shorter, theirs)
        attempts.set(name, json.dumps(theirs, separators=(",", ":")))
        return True

    def _combine(self, mine: AttemptRecord, theirs: AttemptRecord) -> bool:
        """Their line is mine, or goes on from it. Neither cursor nor clock goes back, and my mark
        still fits."""
        if records.is_won(mine):
            return False
        longer = len(theirs["line"].split()) > len(mine["line"].split())
        further = theirs["cursor"] >= mine["cursor"] and _progress(theirs) > _progress(mine)
        mine = self._saves.with_clock(mine)
        merged = (theirs if longer or further else mine).copy()
        if not records.is_won(theirs):  # a win's counters are its score
            if longer:
                merged["cursor"] = max(mine["cursor"], theirs["cursor"])
                merged["moves"] = max(mine["moves"], theirs["moves"])
            merged["milliseconds"] = max(mine["milliseconds"], theirs["milliseconds"])
            marked = mine if "mark" in mine else theirs
            merged.pop("mark_joined", None)
            if "mark" in marked:
                merged["mark"] = marked["mark"]
            if "mark_joined" in marked:
                merged["mark_joined"] = marked["mark_joined"]
        merged["revision"] = mine["revision"]
        if merged != mine:
            merged["revision"] += 1  # so that a tab with this game open follows
            self._store.attempts.set(mine["id"], json.dumps(merged))
        return longer or merged["moves"] > mine["moves"]

    def finish(self) -> None:
        """Makes the latest open attempt the one to resume, unless one is under way here."""
        try:
            for game, (is_open, _, record) in self._to_resume.items():
                mine = self._saves.summary(self._store.current.get(game))
                if mine is None or (is_open and mine["state"] == UNTOUCHED):
                    if not is_open:
                        self._merge(record)
                    self._store.current.set(game, record["id"])
            if self._file and not self.unstored:
                self._store.imported.add(self._file)
        except _NoRoomError:
            pass  # neither is any of the player's data


def _parsed(into: str, text: str) -> Any:
    """A pair's text comes in pieces, since MicroPython's `json` is very slow on long strings."""
    if into == "attempts":
        return records.check_attempt(parse_json(text))
    if into == "results":
        return check_ending(parse_json(text))
    item, is_name = parse_json(text, len(text)), into in ("helped", "facts")
    if is_name and type(item) is str:
        return item
    if not is_name and type(item) is list and {type(part) for part in item} == {str}:
        return item[0], "".join(item[1:])
    raise damaged(f'an item of "{into}" is wrong')


def _progress(record: AttemptRecord) -> tuple[int, int]:
    return record["moves"], stamp_of(record)


def _same_game(name: str, stored: str, theirs: AttemptRecord) -> AttemptRecord | None:
    """The stored record, if it is sound and begins as theirs does."""
    mine = records.sound_attempt(name, stored, theirs["line"])
    fields = ("game", "deal", "cards", "shared")
    is_same = mine and all(mine["origin"].get(f) == theirs["origin"].get(f) for f in fields)
    return mine if is_same else None
