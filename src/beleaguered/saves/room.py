"""The only places where moves go without the player's asking: old games, and a full store."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .records import in_order
from .saved_games import GIVEN_UP, OPEN, UNTOUCHED, WON, SavedGames, Summary
from .storage import names

if TYPE_CHECKING:
    from .storage import Storage

KEPT_GAMES = 30

# Space that is held back, and given up when nothing else may go: the game in hand comes first.
_RESERVE, _RESERVE_CHARACTERS = "reserve", 10_000


def hold_reserve(storage: Storage) -> bool:
    return bool(storage.get(_RESERVE)) or storage.offer(_RESERVE, " " * _RESERVE_CHARACTERS)


def prune(saves: SavedGames, spared: str) -> None:
    """Drops a game that has ended once 30 later ones of its kind are won or given up, and an
    untouched deal after 30 later untouched ones. Open games stay."""
    if not saves.read_ahead(200):  # there is no hurry
        return
    ended: dict[str, list[Summary]] = {}
    finished_at: dict[str, list[int]] = {}
    for game in saves.games():
        state = game["state"]
        if state != OPEN:
            group = UNTOUCHED if state == UNTOUCHED else game["game"]
            ended.setdefault(group, []).append(game)
            if state in (WON, GIVEN_UP, UNTOUCHED):
                finished_at.setdefault(group, []).append(game["touched"])
    current = [saves.storage.get(key) for key in names(saves.storage, "current:")] + [spared]
    for group, times in finished_at.items():
        cutoff = sorted(times)[-KEPT_GAMES] if len(times) >= KEPT_GAMES else 0
        for game in ended[group]:
            if game["touched"] < cutoff and game["id"] not in current:
                saves.forget(game["id"])


def make_room(saves: SavedGames, spared: list[str]) -> bool:
    """Drops untouched deals and then the moves of finished games, oldest first, until what
    is waiting fits. False if that was not enough, and so the player has to be asked."""
    games = [game for game in saves.catalogue.entries() if game["id"] not in spared]
    for wanted in ([UNTOUCHED], [WON, GIVEN_UP]):
        for game in in_order([game for game in games if game["state"] in wanted], "touched"):
            saves.forget(game["id"])
            if not saves.storage.is_full():
                return True
    saves.storage.remove(_RESERVE)
    return False
