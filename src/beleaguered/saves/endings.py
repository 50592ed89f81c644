"""How a try ended, and what was found out later. Neither kind of record ever changes.

An ending's id is that of its try, its time and a random part, parted by dots. A fact is such an id,
a colon and one of the words below.
"""

from __future__ import annotations

import random
from typing import Final, Literal, NotRequired, TypedDict, cast, get_args

from ..deals import LAST_DEAL
from ..errors import SaveError
from ..play.attempt import Attempt
from ..play.origin import DRAWN_AT_RANDOM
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
from .records import original_id

ENDING_VERSION = 2

Outcome = Literal["won", "given-up", "left"]
WON: Final = "won"
GIVEN_UP: Final = "given-up"
LEFT: Final = "left"  # by New game

# Facts about an ending. The solver finds one of each pair.
TAKEN_BACK = "taken-back"
UNWINNABLE, COUNTS = "unwinnable", "counts"
DAILY, NOT_DAILY = "daily", "not-daily"
PERFECT, NOT_PERFECT = "perfect", "not-perfect"
APART = "apart"  # an earlier release counted it as one game
# Facts about a try, at the time in their id.
PLAYED_ON = "played-on"  # it was reopened and a move was made, so it had not been left for good
WITHDRAWN = "withdrawn"  # by an earlier release


class Ending(TypedDict):
    """`day` is the date whose deal it may be, and `past_day` that of one too late for the streak.
    Only a deal drawn at random has a `kind`, and the `grade` that was shown. Only a win that may be
    perfect has `single_moves`. `known` has the facts that were known from the first."""

    version: int
    id: str
    game: str
    deal: int
    outcome: Outcome
    at: int
    score: int
    moves: int
    seconds: int
    helped: bool
    day: NotRequired[str]
    past_day: NotRequired[str]
    kind: NotRequired[str]
    grade: NotRequired[str]
    single_moves: NotRequired[int]
    known: NotRequired[str]


_ENDING = Fields(
    {"deal": LAST_DEAL, "at": LARGEST, "score": 10_000, "moves": LARGEST, "seconds": LARGEST},
    {"game": GAME_NAMES, "outcome": get_args(Outcome)},
    {"version": int, "id": str, "helped": bool},
    {"day": str, "past_day": str, "kind": str, "grade": str, "single_moves": int, "known": str},
)
_PROVED_WINNABLE = ("winnable", "gentle", "easy", "medium", "hard", "daily")


def check_ending(source: object) -> Ending:
    """Gives it today's shape, and checks it."""
    record = check_version(source, ENDING_VERSION)
    if record["version"] < ENDING_VERSION:
        migrations.upgrade_result(record)
    else:
        _ENDING.check(record)
    if not record["deal"]:
        raise damaged('"deal" is wrong')
    return cast("Ending", record)


def read_ending(name: str, text: str) -> Ending:
    source = check_version(parse_json(text), ENDING_VERSION)
    check_filed_under(name, source)
    return check_ending(source)


def sound_ending(name: str, text: str | None) -> Ending | None:
    """A stored record, if there is one and it can be read."""
    try:
        return None if text is None else read_ending(name, text)
    except SaveError:
        return None


def moment_id(name: str, at: int) -> str:
    """For something that happened to the attempt with this id."""
    return f"{original_id(name)}.{at:x}.{random.getrandbits(12):03x}"


def try_of(ending: Ending) -> str:
    return ending["id"].partition(".")[0]


def time_in(digits: str) -> int:
    """The time in a part of an id, or 0."""
    return int(digits, 16) if digits and not digits.strip("0123456789abcdef") else 0


def ending_of(
    attempt: Attempt, outcome: Outcome, at: int, helped: bool, grade: str | None
) -> Ending:
    """A replay with no move in it ends the try that it replays."""
    origin = attempt.origin
    ending: Ending = {
        "version": ENDING_VERSION,
        "id": moment_id(attempt.id if attempt.moves else attempt.replays, at),
        "game": origin.game.name,
        "deal": origin.deal,
        "outcome": outcome,
        "at": at,
        "score": attempt.score,
        "moves": attempt.moves,
        "seconds": attempt.seconds,
        "helped": helped,
    }
    if origin.kind in DRAWN_AT_RANDOM:
        ending["kind"] = origin.kind
        if grade and grade != origin.kind:
            ending["grade"] = grade
    if outcome != WON:
        # Only an exact coach excuses a loss: a deal with a stock is all but never proved lost.
        if origin.kind in _PROVED_WINNABLE or origin.game.coach != "exact":
            ending["known"] = COUNTS
    else:
        if origin.daily or origin.maybe_daily:
            ending["day"] = origin.daily or origin.maybe_daily
        if origin.daily:
            ending["known"] = DAILY
        if origin.past_day:
            ending["past_day"] = origin.past_day
        if not helped and attempt.moves == attempt.cursor and origin.game.coach == "exact":
            ending["single_moves"] = attempt.single_moves
    return ending
