"""Beleaguered Castle and its relatives: the rules, numbered deals and an exact solver."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import Card, card_name, rank, suit
from .errors import (
    BoardError,
    CastleError,
    DealError,
    IllegalMoveError,
    InvalidMoveError,
    SurveyError,
)
from .games import GAMES, Game
from .jobs import Solution
from .rules import Position
from .why import Why

if TYPE_CHECKING:
    from .boards import parse_board, read_board
    from .claims.wins import verify_win
    from .grading import Grading, grade
    from .named_deals import deal
    from .site.exporting import export
    from .solver import Analysis, Option, analyse, analyze, solve, solve_many
    from .surveys import Report, survey
    from .verifier import Opinion, verify

__version__ = "0.1.0"

__all__ = [
    "GAMES",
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
    "solve",
    "solve_many",
    "suit",
    "survey",
    "verify",
    "verify_win",
]

# Imported on first use: the page has none of these, and the command should start quickly.
_LATE = {
    "boards": "parse_board read_board",
    "claims.wins": "verify_win",
    "grading": "Grading grade",
    "named_deals": "deal",
    "site.exporting": "export",
    "solver": "Analysis Option analyse analyze solve solve_many",
    "surveys": "Report survey",
    "verifier": "Opinion verify",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for module, names in _LATE.items():
            if name in names.split():
                return getattr(__import__("beleaguered." + module, None, None, [name]), name)
        raise AttributeError(f"module 'beleaguered' has no attribute '{name}'")
