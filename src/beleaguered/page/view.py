"""What the page is told: where the cards lie and where each may go. Hidden cards are left out."""

from __future__ import annotations

from ..cards import IDS, SUITS, Card, rank
from ..games import Game
from ..notation import move_text
from ..play.attempt import Attempt
from ..play.challenge import read_challenge
from ..play.links import link_to
from ..play.refusals import liftable
from ..rules import Option, Position
from ..saves.store import Store
from .protocol import AttemptView, GameView, PileView, Relatives, TableView

_BARE_TABLES: dict[str, tuple[GameView, list[PileView]]] = {}


def game_view(game: Game) -> GameView:
    return {
        "name": game.name,
        "build": game.build,
        "columns": game.columns,
        "cells": game.cells,
        "runs": game.moves_runs,
        "hasStock": game.has_stock,
        "coach": game.coach,
    }


def _empty_pile(game: Game, index: int) -> PileView:
    name, kind = game.pile_names[index], game.pile_kinds[index]
    among = index - game.pile_kinds.index(kind)
    pile: PileView = {"name": name, "kind": kind, "number": among + 1, "size": 0, "cards": []}
    if kind == "column":
        pile["key"] = game.letters[index]
    elif kind == "foundation":
        pile["suit"], pile["number"] = SUITS[among % 4], among // 4 + 1
    elif kind == "stock":
        pile["tap"] = move_text(game, game.stock, game.waste)
    return pile


def table_view(position: Position, options: list[Option] | None) -> TableView:
    """`options` are the moves that the player may make, or None if the cards are only on show."""
    game = position.game
    if game.key not in _BARE_TABLES:
        empty = [_empty_pile(game, i) for i in range(len(game.pile_names))]
        _BARE_TABLES[game.key] = game_view(game), empty
    rules, empty = _BARE_TABLES[game.key]
    piles = [pile.copy() for pile in empty]
    for pile, cards in zip(piles, position.piles):
        pile["size"] = len(cards)
        if pile["kind"] != "stock":
            pile["cards"] = [IDS[card] for card in cards]
    moves, double_taps = ({}, {}) if options is None else _moves_by_card(position, options)
    needed = [(len(pile) + 1) * 4 + i % 4 for i, pile in enumerate(position.foundations)]
    return {
        "game": rules,
        "playable": options is not None,
        "piles": piles,
        "moves": moves,
        "doubleTap": double_taps,
        "needed": [IDS[card] for card in needed if card in IDS],
        "reach": position.reach(),
        "takesInstead": False,
        "sendsSafe": False,
        "stuck": None,
    }


def _moves_by_card(
    position: Position, options: list[Option]
) -> tuple[dict[str, dict[str, str]], dict[str, str]]:
    game, piles = position.game, position.piles
    moves: dict[str, dict[str, str]] = {
        IDS[card]: {} for i in game.sources for card in piles[i][-liftable(position, i) :]
    }
    best: dict[str, tuple[int, str]] = {}
    for source, target, count, move in options:
        if source != game.stock:
            card = IDS[piles[source][-count]]
            moves[card][game.pile_names[target]] = move
            order = _double_tap_order(position, source, target, count)
            if order is not None and (card not in best or order < best[card][0]):
                best[card] = order, move
    return moves, {card: move for card, (_, move) in best.items()}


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


def relatives_of(position: Position, card: Card) -> Relatives:
    game = position.game
    face_up = [each for i, pile in enumerate(position.piles) if i != game.stock for each in pile]
    takers = game.takers[card]
    return {
        "sameRank": [IDS[each] for each in face_up if rank(each) == rank(card) and each != card],
        "takers": [IDS[each] for column in position.columns for each in column if each in takers],
    }


def attempt_view(attempt: Attempt, store: Store) -> AttemptView:
    origin = attempt.origin
    to_beat = store.challenges.get(origin.key) if origin.counts else None
    return {
        "id": attempt.id,
        "origin": origin.label(),
        "counts": origin.counts,
        "link": link_to(origin),
        "shared": origin.shared,
        "challenge": read_challenge(to_beat) if to_beat else None,
        "moves": attempt.moves,
        "milliseconds": attempt.milliseconds,
        "score": attempt.score,
        "underWay": attempt.is_under_way,
        "givenUp": attempt.given_up,
        "won": attempt.is_won,
        "canUndo": attempt.can_undo,
        "canRedo": attempt.can_redo,
        "canFinish": attempt.can_finish,
    }
