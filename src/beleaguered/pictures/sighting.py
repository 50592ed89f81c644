"""Where a draft's cards were seen in a picture, while the player checks and mends them."""

from __future__ import annotations

from ..boards.draft import Draft
from ..cards import Card
from .doubts import doubts, settled
from .spots import Box, Spot, spots_in


class Sighting:
    """`text` has the numbers of each spot."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._spots = spots_in([int(word, 10) for word in text.split()])
        self._doubts: tuple[dict[Card, Spot], dict[Card, list[Card]]] = {}, {}

    def _open(self, draft: Draft) -> dict[Card, Spot]:
        """The cards on the board that the player has not vouched for."""
        cards = {card for pile in draft.on_board for card in pile}
        return {card: spot for card, spot in zip(draft.at_spots, self._spots) if card in cards}

    def settle(self, draft: Draft) -> None:
        """After one card has been mended, mends those that follow from it."""
        becomes = settled(self._open(draft))
        draft.piles = [[becomes.get(card, card) for card in pile] for pile in draft.piles]
        draft.at_spots = [becomes.get(card, card) for card in draft.at_spots]

    def doubts(self, draft: Draft) -> dict[Card, list[Card]]:
        spots = self._open(draft)
        if spots != self._doubts[0]:  # else a mere tap would be slow
            self._doubts = spots, doubts(spots)
        return self._doubts[1]

    def box_of_chosen(self, draft: Draft) -> Box | None:
        boxes = {abs(card): spot.box for card, spot in zip(draft.at_spots, self._spots) if card}
        return boxes.get(draft.chosen)

    def around(self, box: Box | None) -> Box:
        """A box with some of what lies round it, or without one the whole table."""
        boxes = [spot.box for spot in self._spots]
        if box:  # the head of a narrow strip, where its signs are
            boxes = [(box[0], box[1], box[2], min(box[3], 3 * box[2]))]
        margin = max(boxes[0][2:]) // 4
        left, top = [min([box[i] for box in boxes]) - margin for i in (0, 1)]
        right, bottom = [max([box[i] + box[i + 2] for box in boxes]) + margin for i in (0, 1)]
        return left, top, right - left, bottom - top


def sighting_text(spots: list[Spot]) -> str:
    return " ".join([" ".join(map(str, spot.numbers)) for spot in spots])
