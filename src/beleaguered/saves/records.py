"""An attempt as a JSON record."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict, TypeVar, cast

from ..deals import LAST_DEAL
from ..errors import CastleError, SaveError
from ..fast_rules import cards_left_after
from ..games import GAMES, game_named
from ..play.attempt import MAX_LINE, Attempt
from ..play.mark import Mark
from ..play.origin import KINDS, Kind, Origin, first_position
from . import migrations
from .checks import (
    GAME_NAMES,
    LARGEST,
    Fields,
    check_filed_under,
    check_version,
    damaged,
    parse_json,
)
from .store import stored_number

R = TypeVar("R", bound="Mapping[str, Any]")


ATTEMPT_VERSION = 2


class OriginRecord(TypedDict):
    game: str
    kind: Kind
    deal: int
    cards: str
    shared: str
    daily: str
    maybe_daily: NotRequired[str]
    past_day: NotRequired[str]


class AttemptRecord(TypedDict):
    """As in `Attempt`. `mark` has the mark's `shared` and then its `branch`."""

    version: int
    id: str
    revision: int
    touched: int
    origin: OriginRecord
    line: str
    cursor: int
    moves: int
    milliseconds: int
    given_up: bool
    stamp: NotRequired[int]
    day: NotRequired[str]
    previous: NotRequired[str]
    takes_back: NotRequired[str]
    replays: NotRequired[str]
    joined: NotRequired[str]
    mark: NotRequired[str]
    mark_joined: NotRequired[str]


_ORIGIN = Fields(
    {"deal": LAST_DEAL},
    {"game": GAME_NAMES, "kind": KINDS},
    {"cards": str, "shared": str, "daily": str},
    {"maybe_daily": str, "past_day": str},
)
_ATTEMPT = Fields(
    {
        "revision": LARGEST,
        "touched": LARGEST,
        "cursor": MAX_LINE,
        "moves": LARGEST,
        "milliseconds": LARGEST,
    },
    {},
    {"version": int, "id": str, "origin": dict, "line": str, "given_up": bool},
    {
        "stamp": int,
        "day": str,
        "previous": str,
        "takes_back": str,
        "replays": str,
        "joined": str,
        "mark": str,
        "mark_joined": str,
    },
)
_TO_GO_HOME = {game.name: game.cards_in_play for game in GAMES}


def check_attempt(source: object) -> AttemptRecord:
    """Gives it today's shape and checks its fields. `check_moves` checks its cards and moves."""
    record = check_version(source, ATTEMPT_VERSION)
    migrations.upgrade_attempt(record)
    _ATTEMPT.check(record)
    _ORIGIN.check(record["origin"])
    return cast("AttemptRecord", record)


def read_attempt(name: str, text: str) -> AttemptRecord:
    record = check_attempt(parse_json(text))
    check_filed_under(name, record)
    return record


def copy_id(original: str, copy: int) -> str:
    """For another way that the same game went on another device. The two count as one try."""
    return f"{original[:33]}--{copy}"


def original_id(name: str) -> str:
    return name.split("--")[0] or name


def is_won(record: AttemptRecord) -> bool:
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


def stamp_of(record: AttemptRecord) -> int:
    return record.get("stamp", record["touched"])


def _origin_record(origin: Origin) -> OriginRecord:
    record: OriginRecord = {
        "game": origin.game.name,
        "kind": origin.kind,
        "deal": origin.deal,
        "cards": origin.cards,
        "shared": " ".join(origin.shared),
        "daily": origin.daily,
    }
    if origin.maybe_daily:
        record["maybe_daily"] = origin.maybe_daily
    if origin.past_day:
        record["past_day"] = origin.past_day
    return record


def attempt_record(attempt: Attempt) -> AttemptRecord:
    record: AttemptRecord = {
        "version": ATTEMPT_VERSION,
        "id": attempt.id,
        "revision": attempt.revision,
        "touched": attempt.touched,
        "origin": _origin_record(attempt.origin),
        "line": " ".join(attempt.line),
        "cursor": attempt.cursor,
        "moves": attempt.moves,
        "milliseconds": attempt.milliseconds,
        "given_up": attempt.given_up,
    }
    if attempt.stamp > attempt.touched:
        record["stamp"] = attempt.stamp
    if not attempt.moves:
        if attempt.previous:
            record["previous"] = attempt.previous
        if attempt.takes_back:
            record["takes_back"] = attempt.takes_back
        if attempt.replays:
            record["replays"] = attempt.replays
    if not attempt.is_won:
        if attempt.day:
            record["day"] = attempt.day
        if attempt.joined:
            record["joined"] = " ".join(map(str, attempt.joined))
        if attempt.mark:
            record["mark"] = " ".join([str(attempt.mark.shared)] + attempt.mark.branch)
        if attempt.mark and attempt.mark.joined:
            record["mark_joined"] = " ".join(map(str, attempt.mark.joined))
    return record


def check_moves(record: AttemptRecord) -> None:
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


def sound_attempt(name: str, text: str, sound_line: str | None = None) -> AttemptRecord | None:
    """A stored record, if it would open. Its moves are replayed, unless they are `sound_line`."""
    try:
        record = read_attempt(name, text)
        if record["line"] != sound_line:
            check_moves(record)
    except SaveError:
        return None
    return record


def load_attempt(record: AttemptRecord) -> Attempt:
    """Replays a record that `check_attempt` has passed into a new attempt."""
    check_moves(record)
    stored = record["origin"]
    origin = Origin(game_named(stored["game"]), stored["kind"], stored["deal"], stored["cards"])
    origin.daily, origin.maybe_daily = stored["daily"], stored.get("maybe_daily", "")
    origin.shared, origin.past_day = stored["shared"].split(), stored.get("past_day", "")
    attempt = Attempt(record["id"], origin)
    attempt.set_line(record["line"].split(), record["cursor"])
    for field in ("revision", "touched", "moves", "milliseconds", "given_up"):
        setattr(attempt, field, record.get(field))
    for field in ("day", "previous", "takes_back", "replays"):
        setattr(attempt, field, record.get(field, ""))
    attempt.stamp = stamp_of(record)
    # A game opens even where these two do not fit its line.
    attempt.joined = [i for i in _indices(record.get("joined", "")) if i < len(attempt.line)]
    attempt.mark = _stored_mark(record, attempt)
    return attempt


def _indices(text: str) -> list[int]:
    return sorted([i for i in set(map(stored_number, text.split())) if i > 0])


def _stored_mark(record: AttemptRecord, attempt: Attempt) -> Mark | None:
    number, _, moves = record.get("mark", "").partition(" ")
    mark = Mark(stored_number(number), moves.split(), _indices(record.get("mark_joined", "")))
    if not 0 <= mark.shared <= len(attempt.line):
        return None
    try:
        return mark if cards_left_after(attempt.positions[mark.shared], mark.branch) else None
    except CastleError:
        return None
