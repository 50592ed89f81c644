"""What can be wrong with input. Each error has a `code`, so the page can say it in any language."""

from __future__ import annotations


class CastleError(ValueError):
    """Input that cannot be used. The message names the cause."""

    def __init__(self, message: str, code: str = "", **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class InvalidMoveError(CastleError):
    """Text that is not a move in this game."""


class IllegalMoveError(CastleError):
    """A move that the rules forbid in this position."""


class BoardError(CastleError):
    """A board that cannot be read, or that does not hold the game's cards."""


class DealError(CastleError):
    """A deal number or a game that does not exist."""


class SaveError(CastleError):
    """Stored player data that is damaged, too large or from a newer version."""


class SurveyError(CastleError):
    """A survey that cannot be opened, written or carried on."""


def excerpt(text: object, limit: int = 30) -> str:
    """Someone's text, cut short and without control characters, to quote in a message."""
    whole = str(text)
    shown = "".join("?" if ord(c) < 32 or 127 <= ord(c) < 160 else c for c in whole[:limit])
    return shown + "..." if len(whole) > limit else shown


def printable(text: str) -> str:
    """Text in which all that would steer a terminal is spelt out, as `\\x1b`."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def wrong_argument(name: str, wanted: str, value: object) -> CastleError:
    return CastleError(f"{name} must be {wanted}, not {excerpt(repr(value))}")
