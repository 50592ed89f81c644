"""A win as the embedded game reports it: the `detail` of a `castle-win` event."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..choosing.daily import might_be_daily
from ..deals import deal
from ..errors import CastleError, wrong_argument
from ..games import game_named
from ..named_deals import daily_number
from ..play.score import PER_CARD, win_bonus
from ..rules import Position
from ..verifier import Opinion, verify

_FIELDS = {
    "game": (str, "a game's name"),
    "deal": (int, "a whole number"),
    "line": (list, 'a list such as ["53", "6h"]'),
    "moves": (int, "a whole number"),
    "seconds": (int, "a whole number"),
    "score": (int, "a whole number"),
}


def verify_win(record: Mapping[str, Any]) -> Opinion:
    """Replays the win in a `castle-win` event's `detail`, and works its score out again.

    The time, the undos and the help are the player's word. Something that is no such record at all
    raises a `CastleError`.
    """
    start = start_of_win(record)
    game, line, daily = start.game, record["line"], record.get("daily")
    moves, seconds = record["moves"], record["seconds"]
    replayed = verify(start, "winnable", line)
    if replayed.outcome != "confirmed":
        return replayed
    score = PER_CARD * game.cards_in_play + win_bonus(moves, seconds)
    if not game.moves_runs and any("v" in move.lower() for move in line):
        fault = f"in {game.title} one card moves at a time"
    elif moves < len(line):
        fault = f"it counts {moves} moves, but its line has {len(line)}"
    elif seconds < 0:
        fault = "its time is below zero"
    elif record["score"] != score:
        fault = f"{moves} moves in {seconds} s score {score}, not {record['score']}"
    elif daily and not (
        might_be_daily(record["deal"], daily, game) and daily_number(game, daily) == record["deal"]
    ):
        fault = f"it is not the daily deal of {daily}"
    else:
        return Opinion(
            "confirmed", f"the line wins, and {moves} moves in {seconds} s score {score}"
        )
    return Opinion("refuted", fault)


def start_of_win(record: Mapping[str, Any]) -> Position:
    """Checks the record's fields, and deals its deal."""
    if not isinstance(record, Mapping):
        raise wrong_argument("record", "a win's record, as a dict", record)
    for name, (kind, wanted) in _FIELDS.items():
        if name not in record:
            raise CastleError(f'the win has no "{name}"')
        if type(record[name]) is not kind:
            raise wrong_argument(f'"{name}"', wanted, record[name])
    if not all(isinstance(move, str) for move in record["line"]):
        raise wrong_argument('"line"', _FIELDS["line"][1], record["line"])
    if not isinstance(record.get("daily") or "", str):
        raise wrong_argument('"daily"', "a date or null", record["daily"])
    if not isinstance(record.get("helped", False), bool):
        raise wrong_argument('"helped"', "true or false", record["helped"])
    return deal(record["deal"], game_named(record["game"]))
