"""The checks that any stored record must pass before it is used."""

from __future__ import annotations

import json
from typing import Any

from ..errors import CastleError, SaveError
from ..games import GAMES
from ..jsontext import too_deep
from ..play.dates import day_number

MAX_RECORD_CHARACTERS = 400_000
LARGEST = 2**53
GAME_NAMES = tuple([game.name for game in GAMES])
_DATES = ("daily", "maybe_daily", "past_day", "day")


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


def check_filed_under(name: str, source: Any) -> None:
    if source.get("id") != name:
        raise damaged("it is filed under another game's id")


class Fields:
    """A record's fields: whole numbers up to a limit, strings from a tuple, and others. The
    `optional` ones are written only where they hold, and so are absent from most records."""

    def __init__(
        self,
        limits: dict[str, int],
        choices: dict[str, tuple[str, ...]],
        others: dict[str, type],
        optional: dict[str, type],
    ) -> None:
        self._limits, self._choices = list(limits.items()), list(choices.items())
        types = [(name, int) for name in limits] + list(others.items())
        self._typed, self._types = [name for name, _ in types], [kind for _, kind in types]
        self._optional = optional
        self._required = set(self._typed + list(choices))

    def check(self, record: dict[str, Any]) -> None:
        """Drops the fields that it does not know."""
        # A full store has 15,000 records, and in MicroPython calls are dear: so this makes few.
        if list(map(type, map(record.get, self._typed))) != self._types:
            raise damaged("a field is missing or of the wrong type")
        for field, limit in self._limits:
            if not 0 <= record[field] <= limit:
                raise damaged(f'"{field}" is wrong')
        for field, choices in self._choices:
            if field not in record or record[field] not in choices:
                raise damaged(f'"{field}" is wrong')
        if "id" in self._required:
            name = record["id"]
            if not 0 < len(name) <= 64 or name.strip("0123456789abcdefghijklmnopqrstuvwxyz-."):
                raise damaged('"id" is wrong')
        if len(record) > len(self._required) or record.get("daily"):
            self._check_rare_fields(record)

    def _check_rare_fields(self, record: dict[str, Any]) -> None:
        for field in set(record) - self._required:
            if field not in self._optional:
                del record[field]
            elif not record[field] or type(record[field]) is not self._optional[field]:
                raise damaged(f'"{field}" is wrong')
        try:
            for field in _DATES:
                if record.get(field):
                    day_number(record[field])
        except CastleError:
            raise damaged('"daily" is wrong') from None
