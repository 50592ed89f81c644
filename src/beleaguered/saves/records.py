"""Attempts and results as JSON records, and the checks on reading them back."""

from __future__ import annotations

import json
from typing import Any

from ..attempt import KINDS, MAX_LINE, Attempt
from ..cards import BY_ID, IDS, Card
from ..dates import day_number
from ..deals import LAST_DEAL, lay_out
from ..errors import CastleError, SaveError
from ..games import GAMES, game_named
from ..jsontext import too_deep
from ..rules import cards_left_after

FORMAT_VERSION = 1
MAX_RECORD_CHARACTERS = 400_000

WON = "won"
LOST = "lost"
LEFT = "left"  # a loss, until the solver has said whether the deal could be won
IMPOSSIBLE = "unwinnable"
OUTCOMES = (LEFT, LOST, IMPOSSIBLE, WON)

_LARGEST = 2**53
_GAME_NAMES = tuple([game.name for game in GAMES])


class _Fields:
    """A record's fields: whole numbers up to a limit, strings from a tuple, and others."""

    def __init__(
        self, limits: dict[str, int], choices: dict[str, tuple[str, ...]], others: dict[str, type]
    ) -> None:
        self.limits = list(limits.items()) + [("deal", LAST_DEAL), ("moves", _LARGEST)]
        self.choices = list(choices.items()) + [("game", _GAME_NAMES)]
        types = [(name, int) for name, _ in self.limits] + list(others.items())
        types += [("id", str), ("daily", str), ("version", int)]
        self.typed, self.types = [name for name, _ in types], [kind for _, kind in types]
        self.names = self.typed + [name for name, _ in self.choices]


_ATTEMPT = _Fields(
    {"revision": _LARGEST, "touched": _LARGEST, "cursor": MAX_LINE, "milliseconds": _LARGEST},
    {"kind": KINDS},
    {"cards": str, "shared": str, "line": str, "given_up": bool},
)
_RESULT = _Fields(
    {"at": _LARGEST, "score": 10_000, "seconds": _LARGEST}, {"outcome": OUTCOMES}, {"helped": bool}
)
# Written only where they hold, and so absent from most records.
_OPTIONAL = {"previous": str, "maybe_daily": str, "by_new": bool}
_FIELDS = set(_ATTEMPT.names + _RESULT.names + list(_OPTIONAL))
# By bytes, since MicroPython looks up every short string that it makes.
_CARDS = {name.encode(): card for name, card in BY_ID.items()}
_DECKS = (None, set(sorted(IDS)[:52]), set(IDS))
_TO_GO_HOME = {game.name: game.cards_in_play for game in GAMES}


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


def _checked(source: object, fields: _Fields) -> dict[str, Any]:
    # A full store has 15,000 records, and in MicroPython calls are dear: so this makes few.
    record = check_version(source)
    if list(map(type, map(record.get, fields.typed))) != fields.types:
        raise damaged("a field is missing or of the wrong type")
    for field, limit in fields.limits:
        if not 0 <= record[field] <= limit:
            raise damaged(f'"{field}" is wrong')
    for field, choices in fields.choices:
        if field not in record or record[field] not in choices:
            raise damaged(f'"{field}" is wrong')
    name = record["id"]
    if not 0 < len(name) <= 40 or name.strip("0123456789abcdefghijklmnopqrstuvwxyz-"):
        raise damaged('"id" is wrong')
    if not record["deal"]:
        raise damaged('"deal" is wrong')
    if record["daily"] or len(record) > len(fields.names):
        _check_rare_fields(record)
    return record


def _check_rare_fields(record: dict[str, Any]) -> None:
    for field, kind in _OPTIONAL.items():
        if field in record and not (record[field] and type(record[field]) is kind):
            raise damaged(f'"{field}" is wrong')
    try:
        for date in filter(None, (record["daily"], record.get("maybe_daily"))):
            day_number(date)
    except CastleError:
        raise damaged('"daily" is wrong') from None


def check_result(record: object) -> dict[str, Any]:
    return _checked(record, _RESULT)


def check_attempt(record: object) -> dict[str, Any]:
    """Checks the fields, but not the cards and moves: `check_moves` does that."""
    return _checked(record, _ATTEMPT)


def read_result(name: str, text: str) -> dict[str, Any]:
    return _filed_under(name, check_result(parse_json(text)))


def read_attempt(name: str, text: str) -> dict[str, Any]:
    return _filed_under(name, check_attempt(parse_json(text)))


def _filed_under(name: str, record: dict[str, Any]) -> dict[str, Any]:
    if record["id"] != name:
        raise damaged("it is filed under another game's id")
    return record


def known_fields(record: dict[str, Any]) -> dict[str, Any]:
    return {field: value for field, value in record.items() if field in _FIELDS}


def stored_number(text: str | None) -> int:
    """The number that a key holds, or -1."""
    return int(text, 10) if text and len(text) < 17 and not text.strip("0123456789") else -1


def copy_id(original: str, copy: int) -> str:
    """For another way that the same game went on another device. The two share one result."""
    return f"{original[:33]}--{copy}"


def original_id(name: str) -> str:
    return name.split("--")[0] or name


def is_won(record: dict[str, Any]) -> bool:
    """Without a replay: a card at home stays there, and a win cannot be undone."""
    return bool(record["line"].count("h") == _TO_GO_HOME[record["game"]])


def in_order(records: list[dict[str, Any]], field: str) -> list[dict[str, Any]]:
    # By plain tuples: MicroPython calls a sort's key function at every comparison.
    order = sorted([(record[field], record["id"], i) for i, record in enumerate(records)])
    return [records[i] for _, _, i in order]


def _common_fields(attempt: Attempt) -> dict[str, Any]:
    record = {
        "version": FORMAT_VERSION,
        "id": attempt.id,
        "game": attempt.game.name,
        "deal": attempt.deal,
        "daily": attempt.daily,
        "moves": attempt.moves,
    }
    if attempt.maybe_daily:
        record["maybe_daily"] = attempt.maybe_daily
    return record


def attempt_record(attempt: Attempt) -> dict[str, Any]:
    record = _common_fields(attempt)
    for field in ("revision", "touched", "kind", "cursor", "milliseconds", "given_up"):
        record[field] = getattr(attempt, field)
    record["cards"] = " ".join([IDS[card] for card in attempt.deck])
    record["shared"] = " ".join(attempt.shared)
    record["line"] = " ".join(attempt.line)
    if attempt.previous and not attempt.moves:
        record["previous"] = attempt.previous
    return record


def result_record(attempt: Attempt, outcome: str, at: int, helped: bool) -> dict[str, Any]:
    record = _common_fields(attempt)
    record.update(
        outcome=outcome, at=at, helped=helped, score=attempt.score, seconds=attempt.seconds
    )
    record["id"] = original_id(attempt.id)
    return record


def check_moves(record: dict[str, Any]) -> list[Card]:
    """Checks an attempt's cards and replays its moves. Returns its deck."""
    game = game_named(record["game"])
    deck: list[Any] = list(map(_CARDS.get, record["cards"].encode().split()))
    if len(deck) != 52 * game.decks or set(deck) != _DECKS[game.decks]:
        raise damaged("its cards are not the game's deck")
    shared, line = record["shared"].split(), record["line"].split()
    if record["cursor"] > len(line) or max(len(line), len(shared)) > MAX_LINE:
        raise damaged("its moves are cut short or too many")
    start = lay_out(game, deck)
    try:
        for moves in (shared, line):
            if moves:
                cards_left_after(start, moves)
    except CastleError as error:
        raise damaged(f"one of its moves is wrong ({error})") from None
    return deck


def load_attempt(source: object) -> Attempt:
    """Replays a record through the rules into a new attempt."""
    record = check_attempt(source)
    game, deck = game_named(record["game"]), check_moves(record)
    attempt = Attempt(record["id"], game, record["deal"], deck, record["kind"])
    attempt.shared = record["shared"].split()
    attempt.set_line(record["line"].split(), record["cursor"])
    for field in ("daily", "revision", "touched", "moves", "milliseconds", "given_up"):
        setattr(attempt, field, record[field])
    for field in ("previous", "maybe_daily"):
        setattr(attempt, field, record.get(field, ""))
    return attempt
