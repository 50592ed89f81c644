"""Room in the store. Only deals with no move in them ever go without the player's asking."""

from __future__ import annotations

from .saved_games import UNTOUCHED, SavedGames, oldest_first
from .store import Store

KEPT_UNTOUCHED = 30

# Space that is held back, and given up when the store is full: the game in hand comes first.
_RESERVE_CHARACTERS = 10_000


def hold_reserve(store: Store) -> bool:
    """False if the store is nearly full."""
    return bool(store.reserve.get()) or store.reserve.offer(" " * _RESERVE_CHARACTERS)


def drop_untouched(saves: SavedGames, spared: list[str], kept: int) -> None:
    """All but the latest few, and those that are open in some game."""
    current = saves.store.current
    spared = spared + [current.get(game) or "" for game in current.names()]
    untouched = [game for game in saves.catalogue.entries() if game["state"] == UNTOUCHED]
    for game in oldest_first(untouched)[::-1][kept:]:
        if game["id"] not in spared:
            saves.forget(game["id"])


def make_room(saves: SavedGames, spared: list[str]) -> bool:
    """For what is waiting. False if it took the reserve, and so the player has to be told."""
    drop_untouched(saves, spared, 0)
    is_enough = not saves.store.storage.is_full()
    if not is_enough:
        saves.store.reserve.remove()
    return is_enough
