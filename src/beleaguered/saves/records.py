"""Attempts and results as JSON records, and the checks on reading them back."""

from __future__ import annotations

import json
from typing import Any

from ..attempt import KINDS, MAX_LINE, Attempt
from ..cards import BY_ID, IDS
from ..dates import day_number
from ..deals import LAST_DEAL
from ..errors import CastleError, SaveError
from ..games import GAMES, game_named
from ..jsontext import too_deep

FORMAT_VERSION = 1
MAX_RECORD_CHARACTERS = 400_000

WON = "won"
LOST = "lost"
LEFT = "left"  # a loss, until the solver has said whether the deal could be won
IMPOSSIBLE = "unwinnable"
OUTCOMES = (LEFT, LOST, IMPOSSIBLE, WON)  # a later one replaces an earlier one, never the reverse

_LARGEST = 2**53
_GAME_NAMES = tuple([game.name for game in GAMES])

# Each field is one of a tuple's strings, a whole number up to a limit, or of a type.
_COMMON: dict[str, Any] = {"id": str, "game": _GAME_NAMES, "deal": LAST_DEAL, "daily": str}
_ATTEMPT: dict[str, Any] = {
    "revision": _LARGEST,
    "touched": _LARGEST,
    "kind": KINDS,
    "cards": str,
    "shared": str,
    "line": str,
    "cursor": MAX_LINE,
    "moves": _LARGEST,
    "milliseconds": _LARGEST,
    "given_up": bool,
}
_RESULT: dict[str, Any] = {
    "outcome": OUTCOMES,
    "at": _LARGEST,
    "score": 10_000,
    "moves": _LARGEST,
    "seconds": _LARGEST,
    "helped": bool,
}
_ATTEMPT.update(_COMMON)
_RESULT.update(_COMMON)


def damaged(why: str) -> SaveError:
    return SaveError("the saved data is damaged: " + why, "damaged")


def parse_json(text: str, limit: int = MAX_RECORD_CHARACTERS) -> object:
    if len(text) > limit:
        raise SaveError(f"the saved data is over {limit} characters long", "too-large")
    if too_deep(text):
        raise SaveError("the saved data nests too deeply", "too-deep")
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        raise damaged("it is not JSON") from None


def check_version(record: object) -> dict[str, Any]:
    if not isinstance(record, dict) or type(record.get("version")) is not int:
        raise damaged("it has no version")
    if record["version"] > FORMAT_VERSION:
        raise SaveError("the saved data is from a newer version of the game", "newer")
    return record


def _checked(source: object, fields: dict[str, Any]) -> dict[str, Any]:
    record = check_version(source)
    for field, rule in fields.items():
        value = record.get(field)
        if type(rule) is int:
            fits = type(value) is int and 0 <= value <= rule
        else:
            fits = value in rule if type(rule) is tuple else type(value) is rule
        if not fits:
            raise damaged(f'"{field}" is wrong')
    name = record["id"]
    if not 0 < len(name) <= 40 or name.strip("0123456789abcdefghijklmnopqrstuvwxyz-"):
        raise damaged('"id" is wrong')
    if not record["deal"]:
        raise damaged('"deal" is wrong')
    if record["daily"]:
        try:
            day_number(record["daily"])
        except CastleError:
            raise damaged('"daily" is wrong') from None
    return record


def check_result(record: object) -> dict[str, Any]:
    return _checked(record, _RESULT)


def check_attempt(record: object) -> dict[str, Any]:
    """Checks the fields, but not the cards and moves: `load_attempt` does that."""
    return _checked(record, _ATTEMPT)


def _common_fields(attempt: Attempt) -> dict[str, Any]:
    return {
        "version": FORMAT_VERSION,
        "id": attempt.id,
        "game": attempt.game.name,
        "deal": attempt.deal,
        "daily": attempt.daily,
        "moves": attempt.moves,
    }


def attempt_record(attempt: Attempt) -> dict[str, Any]:
    record = _common_fields(attempt)
    for field in ("revision", "touched", "kind", "cursor", "milliseconds", "given_up"):
        record[field] = getattr(attempt, field)
    record["cards"] = " ".join([IDS[card] for card in attempt.deck])
    record["shared"] = " ".join(attempt.shared)
    record["line"] = " ".join(attempt.line)
    return record


def result_record(attempt: Attempt, outcome: str, at: int, helped: bool) -> dict[str, Any]:
    record = _common_fields(attempt)
    record.update(
        outcome=outcome, at=at, helped=helped, score=attempt.score, seconds=attempt.seconds
    )
    return record


def load_attempt(source: object) -> Attempt:
    """Replays a record through the rules into a new attempt."""
    record = check_attempt(source)
    game = game_named(record["game"])
    deck = [BY_ID.get(name, 0) for name in record["cards"].split()]
    if sorted(deck) != sorted(IDS)[: 52 * game.decks]:
        raise damaged("its cards are not the game's deck")
    attempt = Attempt(record["id"], game, record["deal"], deck, record["kind"])
    attempt.shared, line = record["shared"].split(), record["line"].split()
    if record["cursor"] > len(line) or max(len(line), len(attempt.shared)) > MAX_LINE:
        raise damaged("its moves are cut short or too many")
    try:
        attempt.set_line(attempt.shared, 0)
        attempt.set_line(line, record["cursor"])
    except CastleError as error:
        raise damaged(f"one of its moves is wrong ({error})") from None
    for field in ("daily", "revision", "touched", "moves", "milliseconds", "given_up"):
        setattr(attempt, field, record[field])
    return attempt
