"""Adds an exported file to a store. It never removes or shortens a game.

The page parses the file, and hands its lists over twice, a batch at a time: to be checked, and then
to be stored. Keeping them in between would be slower, since MicroPython slows as its heap grows.
"""

from __future__ import annotations

import binascii
import hashlib
from typing import TYPE_CHECKING, Any

from ..errors import SaveError
from . import learnt, migrations, records
from .exporting import EXPORT_VERSION, FORMAT, LISTS
from .room import hold_reserve
from .saved_games import OPEN, UNTOUCHED, SavedGames, state_of
from .storage import set_aside

if TYPE_CHECKING:
    from .storage import Storage


class _NoRoomError(Exception):
    pass


class _WhatFits:
    """Storage that refuses what it has no room for, and leaves the reserve to the game in hand."""

    def __init__(self, storage: Storage) -> None:
        self.get, self.remove, self.watch = storage.get, storage.remove, storage.watch
        self._offer, self._has_room = storage.offer, hold_reserve(storage)

    def set(self, key: str, text: str) -> None:
        if not (self._has_room and self._offer(key, text)):
            raise _NoRoomError


class Import:
    def __init__(self, storage: Storage, outline: str) -> None:
        """`outline` is the file with its lists emptied."""
        data = records.parse_json(outline)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise SaveError("this is not a file exported from this game", "not-ours")
        records.check_version(data, EXPORT_VERSION)
        for name in ("withdrawn", "learnt"):  # not in every file
            data.setdefault(name, [])
        self.lists = [name for name, _ in LISTS]
        for name in self.lists:
            if data.get(name) != []:
                raise records.damaged(f'it has no list of "{name}"')
        fitting: Any = _WhatFits(storage)
        self._storage, self._saves = fitting, SavedGames(fitting)
        self._digest = hashlib.sha256()
        self._mark = ""
        self._latest: dict[str, tuple[bool, int, dict[str, Any]]] = {}  # of each game, to resume
        self.games = self.results = self.unstored = 0

    def check(self, into: str, batch: str) -> None:
        """`batch` has an item of the list on each line, as JSON."""
        self._digest.update(batch.encode())
        for text in batch.split("\n"):
            item = _parsed(into, text)
            if into == "attempts":
                records.check_moves(records.check_attempt(item))
            elif into == "results":
                records.check_result(item)

    def store(self, into: str, batch: str) -> None:
        if not self._mark:
            self._mark = "imported:" + binascii.hexlify(self._digest.digest()[:8]).decode()
        if into == "attempts" and not self._takes_games():
            return
        for text in batch.split("\n"):
            try:
                self._store(into, _parsed(into, text), text)
            except _NoRoomError:
                self.unstored += 1

    def _takes_games(self) -> bool:
        """Not twice from one file: a game may since have been played otherwise or dropped for its
        age, and must not return."""
        return self._storage.get(self._mark) is None

    def _store(self, into: str, item: Any, text: str) -> None:
        storage = self._storage
        if into == "attempts":
            migrations.upgrade(item)
            self._store_attempt(item, text)
        elif into == "results":
            self.results += self._saves.results.add(item, text)
        elif into == "helped":
            if storage.get("helped:" + item) is None:
                storage.set("helped:" + item, "1")
        elif into == "withdrawn":
            self._saves.results.add_withdrawal(item[0], records.stored_number(item[1]))
        elif into == "settings":
            if storage.get("setting:" + item[0]) is None:
                storage.set("setting:" + item[0], item[1])
        elif into == "learnt":
            learnt.note(storage, item[0], item[1])
        else:
            self._store_unreadable(item[0], item[1])

    def _store_unreadable(self, key: str, text: str) -> None:
        """A tab of an older version exports the games of a newer one as unreadable."""
        kind, _, name = key.rstrip("+").rpartition(":")
        record = records.sound_attempt(name, text) if kind in ("attempt", "kept:attempt") else None
        if record and self._takes_games():
            self._store_attempt(record, _text_of(record))
        elif not record and self._storage.get(key) != text:
            set_aside(self._storage, key, text)

    def _store_attempt(self, record: dict[str, Any], text: str) -> None:
        state = state_of(record)
        if state != UNTOUCHED:
            self.games += self._merge(record, text)
        left = self._is_still_left(record["id"])
        game = record["origin"]["game"]
        claim, best = (state == OPEN, record["touched"], record), self._latest.get(game)
        if state in (OPEN, UNTOUCHED) and not left and not (best and best[:2] >= claim[:2]):
            self._latest[game] = claim

    def _is_still_left(self, name: str) -> bool:
        """A loss by New game on one device is withdrawn by a later move on the other."""
        loss = self._saves.results.of(name)
        if not (loss and "by_new" in loss):
            return False
        game = self._saves.summary(name)
        if game and game["moves"] > loss["moves"] and game["touched"] > loss["at"]:
            self._saves.results.withdraw(name, game["touched"])
            return False
        return True

    def _merge(self, theirs: dict[str, Any], text: str) -> bool:
        """Where two stores went different ways with a game, each way is kept as a copy. Sets the
        record's id to where it now is, and says whether that brought any new moves."""
        line, original = theirs["line"].split(), records.original_id(theirs["id"])
        copies, shorter, name = 0, None, original
        taken = []
        while self._storage.get("attempt:" + name) is not None:
            taken.append(name)
            copies += 1
            name = records.copy_id(original, copies)
        if theirs["id"] not in taken + [name]:  # a copy, past one that was deleted
            taken.append(theirs["id"])
        for each in taken:
            mine = _same_game(each, self._storage.get("attempt:" + each) or "", theirs)
            my_line = mine["line"].split() if mine else []
            if mine and my_line[: len(line)] == line:
                theirs["id"] = each
                return my_line == line and self._combine(mine, theirs)
            shorter = shorter or (mine if line[: len(my_line)] == my_line else None)
        if shorter:
            theirs["id"] = shorter["id"]
            return self._combine(shorter, theirs)
        if name != theirs["id"]:
            theirs["id"] = name
            text = _text_of(theirs)
        self._storage.set("attempt:" + name, text)
        return True

    def _combine(self, mine: dict[str, Any], theirs: dict[str, Any]) -> bool:
        """Their line is mine, or goes on from it. Neither cursor nor clock goes back."""
        if records.is_won(mine):
            return False
        longer = len(theirs["line"].split()) > len(mine["line"].split())
        further = theirs["cursor"] >= mine["cursor"] and _progress(theirs) > _progress(mine)
        merged = records.known_fields(theirs if longer or further else self._saves.with_clock(mine))
        if not records.is_won(theirs):  # a win's counters are its score
            for field in ("cursor", "moves") if longer else ():
                merged[field] = max(mine[field], theirs[field])
            clocks = self._saves.with_clock(mine)["milliseconds"], theirs["milliseconds"]
            merged["milliseconds"] = max(clocks)
        merged["revision"], merged["version"] = mine["revision"], mine["version"]
        if merged != records.known_fields(mine):
            merged["revision"] += 1  # so that a tab with this game open follows
            self._storage.set("attempt:" + mine["id"], records.attempt_text(merged))
        return bool(longer or merged["moves"] > mine["moves"])

    def finish(self) -> None:
        """Makes each game's latest open attempt the one to resume, unless one is under way here."""
        try:
            for game, (is_open, _, record) in self._latest.items():
                mine = self._saves.summary(self._storage.get("current:" + game))
                if mine is None or (is_open and mine["state"] == UNTOUCHED):
                    if not is_open:
                        self._merge(record, _text_of(record))
                    self._storage.set("current:" + game, record["id"])
            if self._mark and not self.unstored:
                self._storage.set(self._mark, "")
        except _NoRoomError:
            pass  # neither is any of the player's data


def _parsed(into: str, text: str) -> Any:
    """A pair's text comes in pieces, since MicroPython's `json` is very slow on long strings."""
    if into in ("attempts", "results"):
        return records.parse_json(text)
    item = records.parse_json(text, len(text))
    if into == "helped" and type(item) is str:
        return item
    if into != "helped" and type(item) is list and {type(part) for part in item} == {str}:
        return item[0], "".join(item[1:])
    raise records.damaged(f'an item of "{into}" is wrong')


def _progress(record: dict[str, Any]) -> tuple[int, int]:
    return record["moves"], record["touched"]


def _text_of(attempt: dict[str, Any]) -> str:
    return records.attempt_text(records.known_fields(attempt))


def _same_game(name: str, stored: str, theirs: dict[str, Any]) -> dict[str, Any] | None:
    """The stored record, if it is sound and begins as theirs does."""
    mine = records.sound_attempt(name, stored, theirs["line"])
    fields = ("game", "deal", "cards", "shared")
    return mine if mine and all(mine["origin"][f] == theirs["origin"][f] for f in fields) else None
