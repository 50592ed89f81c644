"""Keeps a player's games in a browser's storage, each record under a key of its own, so that two
tabs never write over each other's games. What cannot be read is never overwritten."""

from __future__ import annotations

import json
from typing import Final, Literal, TypedDict

from ..errors import SaveError
from ..play.attempt import Attempt
from ..play.origin import Origin
from . import records
from .catalogue import Catalogue
from .endings import GIVEN_UP, LEFT, WON, try_of
from .records import AttemptRecord
from .results import Results
from .store import Store, stored_number

GameState = Literal["won", "given-up", "left", "open", "untouched"]
OPEN: Final = "open"
UNTOUCHED: Final = "untouched"


class Summary(TypedDict):
    """Small, since MicroPython goes over all that it holds at nearly every call."""

    id: str
    game: str
    deal: int
    daily: str
    shared: bool
    moves: int
    seconds: int
    touched: int
    stamp: int
    state: GameState


class SavedGames:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.results = Results(store)
        self.catalogue = Catalogue(
            store, [store.attempts], lambda key, text: _summary(key.partition(":")[2], text)
        )

    def read_ahead(self, most: int) -> bool:
        """Reads some more records. True once all are read."""
        if self.catalogue.is_behind and not self.catalogue.read_more(most):
            return False  # without looking through all the results for changes each time
        return self.results.catalogue.read_more(most) and self.catalogue.read_more(most)

    def games(self) -> list[Summary]:
        """Every attempt's summary. A game left by New game is `LEFT`, not `OPEN`."""
        left = {try_of(e) for e in self.results.history().standing if e["outcome"] == LEFT}
        games = self.catalogue.entries()
        for i, game in enumerate(games):
            if game["state"] == OPEN and game["id"] in left:
                games[i] = game.copy()
                games[i]["state"] = LEFT
        return games

    def summary(self, name: str | None) -> Summary | None:
        text = self.store.attempts.get(name) if name else None
        try:
            return _summary(name, text) if name and text else None
        except SaveError:
            return None

    def tries_at(self, origin: Origin) -> list[Summary]:
        """The attempts with its game and number. A link cannot wait for the catalogue, so this
        parses few."""
        game, number = origin.game.name, origin.deal
        tries = map(self.summary, self.store.attempts.names(f'"deal": *{number}[^0-9]'))
        return [each for each in tries if each and (each["game"], each["deal"]) == (game, number)]

    def open(self, name: str) -> Attempt | None:
        text = self.store.attempts.get(name)
        if text is None:
            return None
        attempt = records.load_attempt(self.with_clock(records.read_attempt(name, text)))
        attempt.saved_text = text
        attempt.is_reopened = attempt.has_begun = attempt.moves > 0
        return attempt

    def with_clock(self, record: AttemptRecord) -> AttemptRecord:
        """Adds to an attempt's record the time that has passed since its last move."""
        if not records.is_won(record):
            clock = self._clock(record["id"], record["revision"])
            record["milliseconds"] = max(record["milliseconds"], clock)
        return record

    def _clock(self, name: str, revision: int) -> int:
        of, _, milliseconds = (self.store.clocks.get(name) or "").partition(" ")
        return stored_number(milliseconds) if of == str(revision) else 0

    def latest(self, attempt: Attempt) -> Attempt:
        """What another tab has made of an attempt, or else the attempt itself. The clock of either
        is the furthest that any tab has got."""
        if self.store.attempts.get(attempt.id) not in (None, attempt.saved_text):
            theirs = self.open(attempt.id)
            if theirs and theirs.revision >= attempt.revision:
                if theirs.moves >= attempt.moves and not theirs.is_won:
                    theirs.milliseconds = max(theirs.milliseconds, attempt.milliseconds)
                return theirs
        if attempt.is_under_way:
            attempt.tick(self._clock(attempt.id, attempt.revision) - attempt.milliseconds)
        return attempt

    def save(self, attempt: Attempt, wall_clock: int) -> None:
        attempt.revision += 1
        attempt.touched, attempt.stamp = wall_clock, self.store.stamp(wall_clock)
        attempt.saved_text = json.dumps(records.attempt_record(attempt))
        self.store.attempts.set(attempt.id, attempt.saved_text)

    def save_clock(self, attempt: Attempt) -> None:
        """Under another key, so that a tab where only time passes cannot overwrite a move."""
        self.store.clocks.set(attempt.id, f"{attempt.revision} {attempt.milliseconds}")

    def forget(self, name: str) -> None:
        """Drops an attempt's moves. Its result stays."""
        for shelf in (self.store.attempts, self.store.clocks, self.store.plans):
            shelf.remove(name)

    def delete(self, doomed: list[str]) -> None:
        """Forgets games at the player's wish. Any file that holds them may then bring them back."""
        for name in doomed:
            self.forget(name)
        for name in self.store.imported.names():
            self.store.imported.remove(name)


def state_of(record: AttemptRecord) -> GameState:
    if not record["moves"]:
        return UNTOUCHED
    return WON if records.is_won(record) else GIVEN_UP if record["given_up"] else OPEN


def oldest_first(games: list[Summary]) -> list[Summary]:
    return records.in_order(games, "stamp")


def _summary(name: str, text: str) -> Summary:
    record = records.read_attempt(name, text)
    origin = record["origin"]
    return {
        "id": name,
        "game": origin["game"],
        "deal": origin["deal"],
        "daily": origin["daily"] or origin.get("past_day", ""),
        "shared": bool(origin["shared"]),
        "moves": record["moves"],
        "seconds": record["milliseconds"] // 1000,
        "touched": record["touched"],
        "stamp": records.stamp_of(record),
        "state": state_of(record),
    }
