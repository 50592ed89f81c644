"""Keeps a player's games in a browser's storage, each record under a key of its own, so that two
tabs never write over each other's games. What cannot be read is never overwritten."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, Final, Literal, TypedDict

from ..errors import SaveError
from ..play.attempt import Attempt
from ..play.origin import Origin
from . import records
from .results import Results
from .storage import Catalogue, names

if TYPE_CHECKING:
    from .storage import Storage

GameState = Literal["won", "given-up", "left", "open", "untouched"]
WON: Final = "won"
GIVEN_UP: Final = "given-up"
LEFT: Final = "left"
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
    touched: int
    state: GameState


class SavedGames:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.results = Results(storage)
        self.catalogue = Catalogue(storage, "attempt:", _summary)

    def read_ahead(self, most: int) -> bool:
        """Reads some more records. True once all are read."""
        if self.catalogue.is_behind and not self.catalogue.read_more(most):
            return False  # without looking through all the results for changes each time
        return self.results.catalogue.read_more(most) and self.catalogue.read_more(most)

    def games(self) -> list[Summary]:
        """Every attempt's summary. A game left by New game is `LEFT`, not `OPEN`."""
        left = {result["id"] for result in self.results.catalogue.entries() if "by_new" in result}
        games = self.catalogue.entries()
        for i, game in enumerate(games):
            if game["state"] == OPEN and game["id"] in left:
                games[i] = game.copy()
                games[i]["state"] = LEFT
        return games

    def summary(self, name: str | None) -> Summary | None:
        text = self.storage.get("attempt:" + name) if name else None
        try:
            return _summary(name, text) if name and text else None
        except SaveError:
            return None

    def tries_at(self, origin: Origin) -> list[Summary]:
        """The attempts with its game and number. A link cannot wait for the catalogue, so this
        parses few."""
        game, number = origin.game.name, origin.deal
        tries, mark = [], re.compile('"deal": *' + str(number) + "[^0-9]")
        for key in names(self.storage, "attempt:"):
            if mark.search(self.storage.get(key) or ""):
                tries.append(self.summary(key[len("attempt:") :]))
        return [each for each in tries if each and (each["game"], each["deal"]) == (game, number)]

    def open(self, name: str) -> Attempt | None:
        text = self.storage.get("attempt:" + name)
        if text is None:
            return None
        record = records.read_attempt(name, text)
        attempt = records.load_attempt(self.with_clock(record))
        attempt.saved_text = text
        return attempt

    def with_clock(self, record: dict[str, Any]) -> dict[str, Any]:
        """Adds to an attempt's record the time that has passed since its last move."""
        if not records.is_won(record):
            clock = self._clock(record["id"], record["revision"])
            record["milliseconds"] = max(record["milliseconds"], clock)
        return record

    def _clock(self, name: str, revision: int) -> int:
        of, _, milliseconds = (self.storage.get("clock:" + name) or "").partition(" ")
        return records.stored_number(milliseconds) if of == str(revision) else 0

    def latest(self, attempt: Attempt) -> Attempt:
        """What another tab has made of an attempt, or else the attempt itself. The clock of either
        is the furthest that any tab has got."""
        if self.storage.get("attempt:" + attempt.id) not in (None, attempt.saved_text):
            theirs = self.open(attempt.id)
            if theirs and theirs.revision >= attempt.revision:
                if theirs.moves >= attempt.moves and not theirs.is_won:
                    theirs.milliseconds = max(theirs.milliseconds, attempt.milliseconds)
                return theirs
        if attempt.is_under_way:
            attempt.tick(self._clock(attempt.id, attempt.revision) - attempt.milliseconds)
        return attempt

    def save(self, attempt: Attempt, at: int) -> None:
        attempt.revision += 1
        attempt.touched = at
        attempt.saved_text = records.attempt_text(records.attempt_record(attempt))
        self.storage.set("attempt:" + attempt.id, attempt.saved_text)

    def save_clock(self, attempt: Attempt) -> None:
        """Under another key, so that a tab where only time passes cannot overwrite a move."""
        self.storage.set("clock:" + attempt.id, f"{attempt.revision} {attempt.milliseconds}")

    def forget(self, name: str) -> None:
        """Drops an attempt's moves. Its result stays."""
        for kind in ("attempt:", "clock:", "plan:"):
            self.storage.remove(kind + name)

    def delete(self, doomed: list[str]) -> None:
        """Forgets games at the player's wish. Any file that holds them may then bring them back."""
        for name in doomed:
            self.forget(name)
        for key in names(self.storage, "imported:"):
            self.storage.remove(key)

    def was_helped(self, attempt: Attempt) -> bool:
        return self.storage.get("helped:" + attempt.origin.key) is not None

    def note_help(self, attempt: Attempt) -> None:
        """Help belongs to the origin, so starting it again does not wash it away."""
        self.note_help_at(attempt.origin.key)

    def note_help_at(self, origin_key: str) -> None:
        if self.storage.get("helped:" + origin_key) is None:
            self.storage.set("helped:" + origin_key, "1")


def state_of(record: dict[str, Any]) -> GameState:
    if not record["moves"]:
        return UNTOUCHED
    return WON if records.is_won(record) else GIVEN_UP if record["given_up"] else OPEN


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
        "touched": record["touched"],
        "state": state_of(record),
    }
