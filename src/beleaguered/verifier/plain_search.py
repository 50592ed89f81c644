"""The verifier's search for games with a stock or two decks. It tries every move."""

from __future__ import annotations

from collections.abc import Iterator

from .table import Table, fits_on

# The columns (sorted), the cells (sorted), the stock, the waste, and the foundations' top cards.
State = tuple[tuple[bytes, ...], bytes, bytes, bytes, bytes]


class PlainSearch:
    """It takes a card's twin for the card, and one order of the columns for any other."""

    def __init__(self, table: Table) -> None:
        def pile(letter: str) -> bytes:
            return bytes(card % 64 for card in table.piles.get(letter, ()))

        self.game = table.game
        homes = [4 * height + i % 4 for i, height in enumerate(table.homes)]
        columns, cells = sorted(map(pile, table.columns)), b"".join(map(pile, table.cells))
        self.start = tuple(columns), _sorted(cells), pile("s"), pile("w"), _sorted(bytes(homes))
        self.positions = 0

    def finds_win(self, budget: int) -> bool | None:
        """True or False, or None if more than `budget` states would have to be kept."""
        seen, waiting = {self.start}, [self.start]
        while waiting:
            state = waiting.pop()
            if state[4][0] >= 4 * 13:
                return True
            for child in self._children(state):
                if child not in seen:
                    seen.add(child)
                    waiting.append(child)
            self.positions = len(seen)
            if self.positions > budget:
                return None
        return False

    def _children(self, state: State) -> Iterator[State]:
        """Moves home come last, and so are tried first."""
        columns, cells, stock, waste, homes = state
        if stock:
            yield columns, cells, stock[:-1], waste + stock[-1:], homes
        lifts = [
            (c[-1:], [*columns[:i], c[:-1], *columns[i + 1 :]], cells, waste)
            for i, c in enumerate(columns)
            if c
        ]
        lifts += [(bytes([c]), [*columns], cells.replace(bytes([c]), b"", 1), waste) for c in cells]
        lifts += [(waste[-1:], [*columns], cells, waste[:-1])] if waste else []
        for card, rest, held, turned in lifts:
            for i, column in enumerate(rest):
                if fits_on(self.game, card[0], column):
                    placed = sorted([*rest[:i], column + card, *rest[i + 1 :]])
                    yield tuple(placed), held, stock, turned, homes
            if len(held) < self.game.cells:
                yield tuple(sorted(rest)), _sorted(held + card), stock, turned, homes
        for card, rest, held, turned in lifts:
            if card[0] - 4 in homes:
                raised = _sorted(homes.replace(bytes([card[0] - 4]), card, 1))
                yield tuple(sorted(rest)), held, stock, turned, raised


def _sorted(cards: bytes) -> bytes:
    return bytes(sorted(cards))
