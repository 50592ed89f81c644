"""The setting that sends safe cards home after each move, and the one time that it is offered."""

from __future__ import annotations

from ....saves.store import Store

SENT_BEFORE_OFFER = 10
MOVES_ON_OFFER = 8


class AutoHome:
    def __init__(self, store: Store) -> None:
        self._setting, self._offered = store.auto_home, store.auto_home_offered
        self._sent_by_hand = 0
        self._moves_left = 0

    @property
    def is_on(self) -> bool:
        return self._setting.get() == "on"

    @property
    def is_offered(self) -> bool:
        return self._moves_left > 0 and self._setting.get() is None

    def note_move(self, safe_cards: int, *, may_offer: bool) -> None:
        """The player has moved, and so sent that many safe cards home by hand."""
        self._moves_left -= 1
        self._sent_by_hand += safe_cards
        is_due = safe_cards and may_offer and self._sent_by_hand >= SENT_BEFORE_OFFER
        if is_due and not (self._setting.get() or self._offered.get()):
            self._offered.set("1")
            self._moves_left = MOVES_ON_OFFER

    def withdraw_offer(self) -> None:
        self._moves_left = 0
