"""What the page is told: where the cards lie and where each may go. Hidden cards are left out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..attempt import Attempt
from ..cards import IDS
from ..games import Game
from ..rules import Position
from ..saves.records import WON
from ..score import PER_CARD, PER_MOVE, WIN_BONUS, time_penalty, win_bonus

if TYPE_CHECKING:
    from ..rules import Option


def game_view(game: Game) -> dict[str, Any]:
    return {
        "name": game.name,
        "title": game.title,
        "build": game.build,
        "columns": game.columns,
        "cells": game.cells,
        "runs": game.moves_runs,
        "solvable": game.solvable,
    }


def table_view(position: Position, options: list[Option]) -> dict[str, Any]:
    """`options` are the moves that the player may make."""
    game, piles = position.game, position.piles
    moves: dict[str, dict[str, str]] = {}
    best: dict[str, tuple[int, str]] = {}
    for source, target, count, move in options:
        if source != game.stock:
            card = IDS[piles[source][-count]]
            moves.setdefault(card, {})[game.pile_names[target]] = move
            order = _double_tap_order(position, source, target, count)
            if order is not None and (card not in best or order < best[card][0]):
                best[card] = order, move
    needed = [(len(pile) + 1) * 4 + i % 4 for i, pile in enumerate(position.foundations)]
    return {
        "game": game_view(game),
        "piles": [
            {
                "name": name,
                "letter": game.letters[i],
                "size": len(piles[i]),
                "cards": [] if i == game.stock else list(map(IDS.get, piles[i])),
            }
            for i, name in enumerate(game.pile_names)
        ],
        "moves": moves,
        "doubleTap": {card: move for card, (_, move) in best.items()},
        "stuckRuns": _stuck_runs(position, moves) if game.moves_runs else {},
        "needed": [IDS[card] for card in needed if card in IDS],
    }


def _stuck_runs(position: Position, moves: dict[str, dict[str, str]]) -> dict[str, str]:
    """The first card of each run that cannot move, and why not."""
    columns, reasons = position.columns, {}
    for i, column in enumerate(columns):
        for card in column[-position.run_length(i) : -1]:
            if IDS[card] not in moves:
                fits = any(
                    not other or other[-1] in position.game.takers[card] for other in columns
                )
                reasons[IDS[card]] = "no-room" if fits else "nowhere"
    return reasons


def _double_tap_order(position: Position, source: int, target: int, count: int) -> int | None:
    """Lowest wins: a foundation, a card to the right (wrapping round), an empty column, a cell."""
    game = position.game
    if target >= game.first_foundation:
        return 0
    from_column = source < game.columns
    if target >= game.columns:
        return 300 + target if from_column else None
    distance = (target - source) % game.columns if from_column else target
    if position.piles[target]:
        return 100 + distance
    return None if from_column and len(position.piles[source]) == count else 200 + distance


def attempt_view(attempt: Attempt) -> dict[str, Any]:
    return {
        "id": attempt.id,
        "game": attempt.game.name,
        "deal": attempt.deal,
        "kind": attempt.kind,
        "daily": attempt.daily,
        "shared": attempt.shared,
        "moves": attempt.moves,
        "milliseconds": attempt.milliseconds,
        "score": attempt.score,
        "underWay": attempt.is_under_way,
        "givenUp": attempt.given_up,
        "canUndo": attempt.can_undo,
        "canRedo": attempt.can_redo,
        "canFinish": attempt.can_finish,
    }


def win_view(attempt: Attempt, result: dict[str, Any] | None, par: int | None) -> dict[str, Any]:
    return {
        "cards": attempt.cards_played,
        "perCard": PER_CARD,
        "fullBonus": WIN_BONUS,
        "perMove": PER_MOVE,
        "seconds": attempt.seconds,
        "timePenalty": time_penalty(attempt.seconds),
        "bonus": win_bonus(attempt.moves, attempt.seconds),
        "recorded": bool(result and result["outcome"] == WON),
        "helped": bool(result and result["helped"]),
        "par": par,
    }
