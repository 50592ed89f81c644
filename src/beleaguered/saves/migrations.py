"""Attempts of format 1, which had no `origin`: its fields stood among the attempt's own.

One is given today's shape whenever it is read. It keeps its `version`, and is written back in the
old shape, because a tab of the old program may have it open and could not follow it otherwise.
"""

from __future__ import annotations

from typing import Any

_ORIGIN_FIELDS = ("game", "kind", "deal", "cards", "shared", "daily", "maybe_daily")


def upgrade(record: dict[str, Any]) -> None:
    if record["version"] < 2:
        record["origin"] = {field: record.pop(field) for field in _ORIGIN_FIELDS if field in record}


def as_stored(record: dict[str, Any]) -> dict[str, Any]:
    if record["version"] < 2:
        record = dict(record, **record["origin"])
        del record["origin"]
    return record
