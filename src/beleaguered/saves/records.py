"""Attempts and results as JSON records, and the checks on reading them back."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from ..deals import LAST_DEAL
from ..errors import CastleError, SaveError
from ..fast_rules import cards_left_after
from ..games import GAMES, game_named
from ..jobs import UNWINNABLE
from ..jsontext import too_deep
from ..play.attempt import MAX_LINE, Attempt
from ..play.dates import day_number
from ..play.mark import Mark
from ..play.origin import DRAWN_AT_RANDOM, KINDS, Origin, first_position
from . import migrations

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import TypeVar

    R = TypeVar("R", bound=Mapping[str, Any])

ATTEMPT_VERSION = 2
RESULT_VERSION = 1
MAX_RECORD_CHARACTERS = 400_000

WON = "won"
LOST = "lost"
LEFT = "left"  # a loss, until the solver has said whether the deal could be won
OUTCOMES = (LEFT, LOST, UNWINNABLE, WON)

_LARGEST = 2**53
_GAME_NAMES = tuple([game.name for game in GAMES])


class _Fields:
    """A record's fields: whole numbers up to a limit, strings from a tuple, and others. The
    `optional` ones are written only where they hold, and so are absent from most records."""

    def __init__(
        self,
        limits: dict[str, int],
        choices: dict[str, tuple[str, ...]],
        others: dict[str, type],
        optional: dict[str, type],
    ) -> None:
        self.limits, self.choices = list(limits.items()), list(choices.items())
        types = [(name, int) for name in limits] + list(others.items())
        self.typed, self.types = [name for name, _ in types], [kind for _, kind in types]
        self.optional = optional
        self.required = len(types) + len(choices)
        self.names = set(self.typed + list(choices) + list(optional))


_ORIGIN = _Fields(
    {"deal": LAST_DEAL},
    {"game": _GAME_NAMES, "kind": KINDS},
    {"cards": str, "shared": str, "daily": str},
    {"maybe_daily": str, "past_day": str},
)
_ATTEMPT = _Fields(
    {
        "revision": _LARGEST,
        "touched": _LARGEST,
        "cursor": MAX_LINE,
        "moves": _LARGEST,
        "milliseconds": _LARGEST,
    },
    {},
    {"version": int, "id": str, "origin": dict, "line": str, "given_up": bool},
    {"previous": str, "joined": str, "mark": str},
)
_RESULT = _Fields(
    {"deal": LAST_DEAL, "at": _LARGEST, "score": 10_000, "moves": _LARGEST, "seconds": _LARGEST},
    {"game": _GAME_NAMES, "outcome": OUTCOMES},
    {"version": int, "id": str, "daily": str, "helped": bool},
    {
        "maybe_daily": str,
        "past_day": str,
        "kind": str,
        "by_new": bool,
        "maybe_perfect": int,
        "perfect": bool,
    },
)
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


def check_version(record: object, latest: int) -> dict[str, Any]:
    if not isinstance(record, dict) or type(record.get("version")) is not int:
        raise damaged("it has no version")
    if record["version"] > latest:
        raise SaveError("the saved data is from a newer version of the game", "newer")
    return record


def _check(record: dict[str, Any], fields: _Fields) -> None:
    # A full store has 15,000 records, and in MicroPython calls are dear: so this makes few.
    if list(map(type, map(record.get, fields.typed))) != fields.types:
        raise damaged("a field is missing or of the wrong type")
    for field, limit in fields.limits:
        if not 0 <= record[field] <= limit:
            raise damaged(f'"{field}" is wrong')
    for field, choices in fields.choices:
        if field not in record or record[field] not in choices:
            raise damaged(f'"{field}" is wrong')
    if "id" in fields.names:
        name = record["id"]
        if not 0 < len(name) <= 40 or name.strip("0123456789abcdefghijklmnopqrstuvwxyz-"):
            raise damaged('"id" is wrong')
    if len(record) > fields.required or (record.get("daily")):
        _check_rare_fields(record, fields)


def _check_rare_fields(record: dict[str, Any], fields: _Fields) -> None:
    for field, kind in fields.optional.items():
        if field in record and not (record[field] and type(record[field]) is kind):
            raise damaged(f'"{field}" is wrong')
    try:
        for field in ("daily", "maybe_daily", "past_day"):
            if field in fields.names and record.get(field):
                day_number(record[field])
    except CastleError:
        raise damaged('"daily" is wrong') from None


def check_result(source: object) -> dict[str, Any]:
    record = check_version(source, RESULT_VERSION)
    _check(record, _RESULT)
    if not record["deal"]:
        raise damaged('"deal" is wrong')
    return record


def check_attempt(source: object) -> dict[str, Any]:
    """Gives it today's shape and checks its fields. `check_moves` checks its cards and moves."""
    record = check_version(source, ATTEMPT_VERSION)
    migrations.upgrade(record)
    _check(record, _ATTEMPT)
    _check(record["origin"], _ORIGIN)
    return record


def read_result(name: str, text: str) -> dict[str, Any]:
    return _filed_under(name, check_result(parse_json(text)))


def read_attempt(name: str, text: str) -> dict[str, Any]:
    return _filed_under(name, check_attempt(parse_json(text)))


def _filed_under(name: str, record: dict[str, Any]) -> dict[str, Any]:
    if record["id"] != name:
        raise damaged("it is filed under another game's id")
    return record


def known_fields(attempt: dict[str, Any]) -> dict[str, Any]:
    known = {field: value for field, value in attempt.items() if field in _ATTEMPT.names}
    known["origin"] = {f: value for f, value in known["origin"].items() if f in _ORIGIN.names}
    return known


def attempt_text(record: dict[str, Any]) -> str:
    return json.dumps(migrations.as_stored(record))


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
    origin = record["origin"]
    to_go = _TO_GO_HOME[origin["game"]]
    if not origin["deal"]:
        game, piles = game_named(origin["game"]), origin["cards"].split("/")
        to_go = len(" ".join(piles[: game.first_foundation] + piles[game.stock :]).split())
    return bool(record["line"].count("h") == to_go)


def in_order(records: list[R], field: str) -> list[R]:
    # By plain tuples: MicroPython calls a sort's key function at every comparison.
    order = sorted([(record[field], record["id"], i) for i, record in enumerate(records)])
    return [records[i] for _, _, i in order]


def _deal_and_day(origin: Origin) -> dict[str, Any]:
    record = {"game": origin.game.name, "deal": origin.deal, "daily": origin.daily}
    if origin.maybe_daily:
        record["maybe_daily"] = origin.maybe_daily
    if origin.past_day:
        record["past_day"] = origin.past_day
    return record


def attempt_record(attempt: Attempt) -> dict[str, Any]:
    origin = attempt.origin
    stored = _deal_and_day(origin)
    stored.update(kind=origin.kind, cards=origin.cards, shared=" ".join(origin.shared))
    record = {"version": attempt.saved_version or ATTEMPT_VERSION, "origin": stored}
    for field in ("id", "revision", "touched", "cursor", "moves", "milliseconds", "given_up"):
        record[field] = getattr(attempt, field)
    record["line"] = " ".join(attempt.line)
    if attempt.previous and not attempt.moves:
        record["previous"] = attempt.previous
    if attempt.joined and not attempt.is_won:
        record["joined"] = " ".join(map(str, attempt.joined))
    if attempt.mark and not attempt.is_won:
        record["mark"] = " ".join([str(attempt.mark.shared)] + attempt.mark.branch)
    return record


def result_record(attempt: Attempt, outcome: str, at: int, helped: bool) -> dict[str, Any]:
    record = _deal_and_day(attempt.origin)
    record.update(version=RESULT_VERSION, id=original_id(attempt.id), outcome=outcome, at=at)
    record.update(helped=helped, score=attempt.score, moves=attempt.moves, seconds=attempt.seconds)
    if attempt.origin.kind in DRAWN_AT_RANDOM:
        record["kind"] = attempt.origin.kind
    return record


def check_moves(record: dict[str, Any]) -> None:
    """Checks an attempt's cards and replays its moves."""
    origin = record["origin"]
    shared, line = origin["shared"].split(), record["line"].split()
    if record["cursor"] > len(line) or max(len(line), len(shared)) > MAX_LINE:
        raise damaged("its moves are cut short or too many")
    try:
        start = first_position(game_named(origin["game"]), origin["deal"], origin["cards"])
        for moves in (shared, line):
            if moves:
                cards_left_after(start, moves)
    except CastleError as error:
        raise damaged(str(error)) from None


def sound_attempt(name: str, text: str, sound_line: str | None = None) -> dict[str, Any] | None:
    """A stored record, if it would open. Its moves are replayed, unless they are `sound_line`."""
    try:
        record = read_attempt(name, text)
        if record["line"] != sound_line:
            check_moves(record)
    except SaveError:
        return None
    return record


def load_attempt(record: dict[str, Any]) -> Attempt:
    """Replays a record that `check_attempt` has passed into a new attempt."""
    check_moves(record)
    stored = record["origin"]
    origin = Origin(game_named(stored["game"]), stored["kind"], stored["deal"], stored["cards"])
    origin.daily, origin.maybe_daily = stored["daily"], stored.get("maybe_daily", "")
    origin.shared, origin.past_day = stored["shared"].split(), stored.get("past_day", "")
    attempt = Attempt(record["id"], origin)
    attempt.set_line(record["line"].split(), record["cursor"])
    for field in ("revision", "touched", "moves", "milliseconds", "given_up"):
        setattr(attempt, field, record[field])
    attempt.previous, attempt.saved_version = record.get("previous", ""), record["version"]
    # A game opens even where these two do not fit its line.
    joined = set(map(stored_number, record.get("joined", "").split()))
    attempt.joined = sorted([i for i in joined if 0 < i < len(attempt.line)])
    attempt.mark = _stored_mark(record.get("mark", ""), attempt)
    return attempt


def _stored_mark(text: str, attempt: Attempt) -> Mark | None:
    number, _, moves = text.partition(" ")
    shared, branch = stored_number(number), moves.split()
    if not 0 <= shared <= len(attempt.line):
        return None
    try:
        return Mark(shared, branch) if cards_left_after(attempt.positions[shared], branch) else None
    except CastleError:
        return None
