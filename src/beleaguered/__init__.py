"""Beleaguered Castle and its relatives: the rules, numbered deals and an exact solver."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .boards.parsing import parse_board, read_board
    from .cards import Card, card_name, rank, suit
    from .claims.wins import verify_win
    from .errors import (
        BoardError,
        CastleError,
        DealError,
        IllegalMoveError,
        InvalidMoveError,
        SurveyError,
    )
    from .games import GAMES, Game
    from .grading import Grading, grade
    from .jobs import Solution
    from .named_deals import deal
    from .pictures.files import PictureReading, read_picture
    from .relatives import RELATIVES
    from .rules import Position
    from .site.exporting import export
    from .solver import Analysis, Option, analyse, analyze, solve, solve_many
    from .surveys import Report, survey
    from .verifier import Opinion, verify
    from .why import Why

__version__ = "0.1.0"

__all__ = [
    "GAMES",
    "RELATIVES",
    "Analysis",
    "BoardError",
    "Card",
    "CastleError",
    "DealError",
    "Game",
    "Grading",
    "IllegalMoveError",
    "InvalidMoveError",
    "Opinion",
    "Option",
    "PictureReading",
    "Position",
    "Report",
    "Solution",
    "SurveyError",
    "Why",
    "analyse",
    "analyze",
    "card_name",
    "deal",
    "export",
    "grade",
    "parse_board",
    "rank",
    "read_board",
    "read_picture",
    "solve",
    "solve_many",
    "suit",
    "survey",
    "verify",
    "verify_win",
]

# Each is imported on first use, so that the command and the page start quickly.
_MODULES = {
    "boards.parsing": "parse_board read_board",
    "cards": "Card card_name rank suit",
    "claims.wins": "verify_win",
    "errors": "BoardError CastleError DealError IllegalMoveError InvalidMoveError SurveyError",
    "games": "GAMES Game",
    "grading": "Grading grade",
    "jobs": "Solution",
    "named_deals": "deal",
    "pictures.files": "PictureReading read_picture",
    "relatives": "RELATIVES",
    "rules": "Position",
    "site.exporting": "export",
    "solver": "Analysis Option analyse analyze solve solve_many",
    "surveys": "Report survey",
    "verifier": "Opinion verify",
    "why": "Why",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for module, names in _MODULES.items():
            if name in names.split():
                return getattr(__import__("beleaguered." + module, None, None, [name]), name)
        raise AttributeError(f"module 'beleaguered' has no attribute '{name}'")

    def __dir__():
        return __all__
