"""The survey file: one SQLite database with a row a deal. `docs/formats.md` has the schema."""

from __future__ import annotations

import contextlib
import os
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..deals import DealRange
from ..errors import SurveyError

APPLICATION_ID = 0x43415354  # "CAST"
FORMAT_VERSION = 1
LAST_NUMBER = 2**63 - 1

_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE deals (
    game TEXT NOT NULL,
    generator TEXT NOT NULL CHECK (generator IN ('microsoft', 'pysol')),
    number INTEGER NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('winnable', 'unwinnable', 'unknown')),
    positions INTEGER NOT NULL,
    max_megabytes INTEGER,
    PRIMARY KEY (game, generator, number)
) WITHOUT ROWID;
COMMIT;
"""


class Row(NamedTuple):
    number: int
    verdict: str
    positions: int
    max_megabytes: int | None  # the limit, where running out of memory left the deal unknown


class SurveyFile:
    """The rows of one game's range of deals. The file stays locked until it is closed."""

    def __init__(self, path: str | os.PathLike[str], game: str, deals: DealRange) -> None:
        if deals.last > LAST_NUMBER:
            raise SurveyError(f"a survey holds deal numbers up to {LAST_NUMBER}")
        self.path = os.fspath(path)
        self.deals = deals
        self.series = (game, "pysol" if deals.pysol else "microsoft")
        with self._explained():
            # An absolute path, so that SQLite reads no name as special.
            self._db = sqlite3.connect(os.path.abspath(path), timeout=0.5)
            try:
                self._open()
            except BaseException:
                self._db.close()
                raise

    def _open(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._db.execute("BEGIN EXCLUSIVE")
        application, version = (
            self._db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        )
        self._db.rollback()
        if os.path.getsize(self.path) == 0:
            self._db.executescript(_SCHEMA)
        elif application != APPLICATION_ID:
            raise SurveyError(f"{self.path} is not a survey; it was left as it is")
        elif version > FORMAT_VERSION:
            raise SurveyError(
                f"{self.path} has format version {version}, and this program reads up to "
                f"{FORMAT_VERSION}: upgrade it"
            )

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            kept = "what was saved is intact, and the same command carries on from there"
            reason = {
                sqlite3.SQLITE_BUSY: "is in use by another survey or program",
                sqlite3.SQLITE_NOTADB: "is not a survey; it was left as it is",
                sqlite3.SQLITE_CORRUPT: "is damaged; it was left as it is",
                sqlite3.SQLITE_FULL: f"cannot grow, because the disk is full; {kept}",
                sqlite3.SQLITE_IOERR: f"cannot be written (is the disk full?); {kept}",
                sqlite3.SQLITE_CANTOPEN: "cannot be opened: check its folder and your rights",
            }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"cannot be used: {error}")
            raise SurveyError(f"{self.path} {reason}") from None

    def select(self, columns: str, tail: str = "", span: range | None = None) -> Iterator[Any]:
        """Runs a query over the range's rows, or over those in `span`."""
        first, last = (span[0], span[-1]) if span else (self.deals.first, self.deals.last)
        where = "game = ? AND generator = ? AND number BETWEEN ? AND ?"
        with self._explained():
            yield from self._db.execute(
                f"SELECT {columns} FROM deals WHERE {where} {tail}", (*self.series, first, last)
            )

    def add(self, rows: Iterable[Row]) -> None:
        """Saves all of the rows or none."""
        with self._explained(), self._db:
            self._db.executemany(
                "INSERT OR REPLACE INTO deals VALUES (?, ?, ?, ?, ?, ?)",
                (self.series + row for row in rows),
            )

    def close(self) -> None:
        self._db.close()
