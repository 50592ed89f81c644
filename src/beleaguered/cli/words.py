"""A board, a verdict and its moves, for a person at a terminal."""

from __future__ import annotations

import functools
import os
import sys

import click

from ..cards import DECK, card_name, is_red, suit
from ..games import Game
from ..jobs import UNWINNABLE, WINNABLE, Solution
from ..rules import Position
from ..solver.memory import limit_note


class Narrator:
    """Decides once how standard output shows things, so that other processes can write for it."""

    def __init__(self) -> None:
        self.colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        signs = "♣♦♥♠" if (sys.stdout.encoding or "").lower().startswith("utf") else "CDHS"
        self.cards = {}
        for card in DECK:
            name = (card_name(card)[0].replace("T", "10") + signs[suit(card)]).rjust(3)
            self.cards[card] = self._paint(name, "bright_red", bold=False) if is_red(card) else name

    def _paint(self, text: str, colour: str | None, bold: bool = True) -> str:
        return click.style(text, fg=colour, bold=bold or None) if self.colour else text

    def tell(self, label: str, position: Position, answer: Solution) -> str:
        lines = [self._paint(f"{position.game.title}, {label}", None), *self._board(position)]
        lines.append(self.verdict(answer))
        piles, steps = [list(pile) for pile in position.piles], _steps(position.game)
        for number, move in enumerate(answer.moves, 1):
            source, target, words = steps[move]
            card = piles[source].pop()
            piles[target].append(card)
            lines.append(f"{number:4}. {self.cards[card]} {words}")
        return "\n".join(lines) + "\n\n"

    def verdict(self, answer: Solution) -> str:
        tried = f"{answer.positions:,} position{'s' * (answer.positions != 1)} tried"
        if answer.verdict == WINNABLE:
            return self._paint("Winnable", "green") + f" in {len(answer.moves)} moves ({tried})."
        if answer.verdict == UNWINNABLE:
            return self._paint("Unwinnable", "red") + f": no order of moves wins ({tried})."
        option = "--max-positions" if answer.limit == "positions" else "--max-megabytes"
        option += limit_note() if answer.limit == "memory" else ""
        return self._paint("Unknown", "yellow") + f": the search ran out ({tried}); raise {option}."

    def _board(self, position: Position) -> list[str]:
        def row(label: str, cards: list[int]) -> str:
            return f"  {label:>11}: " + " ".join([self.cards.get(card, "  -") for card in cards])

        def tops(piles: tuple[tuple[int, ...], ...]) -> list[int]:
            return [pile[-1] if pile else 0 for pile in piles]

        lines = [row("foundations", tops(position.foundations))]
        if position.cells:
            lines.append(row("cells", tops(position.cells)))
        return lines + [row(f"column {i}", list(c)) for i, c in enumerate(position.columns, 1)]


@functools.cache
def _steps(game: Game) -> dict[str, tuple[int, int, str]]:
    names = [
        ("column " if i < game.columns else "cell ") + name
        for i, name in enumerate(game.pile_names)
    ]
    names[game.first_foundation] = "its foundation"
    return {
        game.letters[a] + game.letters[b]: (a, b, f"from {names[a]} to {names[b]}")
        for a in range(game.first_foundation)
        for b in range(game.first_foundation + 1)
    }
