"""One go at an origin: its moves, undo and redo, clock and score."""

from __future__ import annotations

from ..cards import Card, rank
from ..errors import IllegalMoveError
from ..rules import Position, positions_along
from .mark import Mark
from .moves import single_moves_in
from .origin import Origin
from .safe import safe_move
from .score import PER_CARD, win_bonus

MAX_LINE = 50_000


class Attempt:
    """`line` is the moves that stand, then those that redo would bring back; `cursor` parts them.
    `joined` has the index of each move that undo and redo take together with the one before it.

    The attempt never reads a clock: its owner says how much time passes, through `tick`.
    """

    def __init__(self, name: str, origin: Origin) -> None:
        self.id = name
        self.origin = origin
        self.game = origin.game
        self.previous = ""  # the id of the game that it replaced
        self.takes_back = ""  # the id of the loss that the way back to that game withdraws
        self.replays = ""  # the id of an unwon try at its deal that has moves
        self.revision = 0
        self.touched = 0  # when it was last saved, in milliseconds since 1970
        self.stamp = 0  # the same, by a clock that is never set back
        self.day = ""  # the date of its last move
        self.has_begun = False  # whether a move of it has been saved
        self.is_reopened = False  # whether it came from the store, and has had no move since
        self.saved_text = ""  # its record, as this tab last read or wrote it
        self.line: list[str] = []
        self.positions = [origin.position]
        self.cursor = 0
        self.joined: list[int] = []
        self.mark: Mark | None = None
        self.moves = 0
        self.milliseconds = 0
        self.given_up = False

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    @property
    def is_under_way(self) -> bool:
        return self.moves > 0 and not self.given_up and not self.is_won

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.is_won

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.line) and not self.is_won

    @property
    def can_finish(self) -> bool:
        return self.position.is_in_order and not self.is_won

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    @property
    def cards_played(self) -> int:
        return self.position.cards_home - self.positions[0].cards_home

    @property
    def single_moves(self) -> int:
        """`moves`, with each run that stands counted as its single moves."""
        made = zip(self.positions, self.line[: self.cursor])
        return self.moves + sum([single_moves_in(p, move) - 1 for p, move in made if "v" in move])

    @property
    def score(self) -> int:
        bonus = win_bonus(self.moves, self.seconds) if self.is_won else 0
        return PER_CARD * self.cards_played + bonus

    def tick(self, milliseconds: int) -> None:
        if self.is_under_way:
            self.milliseconds += max(0, milliseconds)

    def play(self, move: str) -> None:
        after = self.position.play(move)
        if self.cursor >= MAX_LINE:
            raise IllegalMoveError(f"a game holds {MAX_LINE} moves at most", "too-long")
        if self.mark:
            self.mark = self.mark.after_move(self.line, self.joined, self.cursor, move)
        while self.joined and self.joined[-1] >= self.cursor:
            self.joined.pop()
        del self.line[self.cursor :]
        del self.positions[self.cursor + 1 :]
        self.line.append(move)
        self.positions.append(after)
        self._step(1)

    def play_instead(self, move: str) -> None:
        """Puts a move in the place of the last one, which the player never meant."""
        if not self.can_undo:
            raise IllegalMoveError("there is nothing to undo", "no-undo")
        start = self.batch_start
        self.positions[start].play(move)  # a refusal must change nothing
        self.cursor, self.moves = start, max(0, self.moves - (self.cursor - start))
        self.play(move)

    def send_safe_cards(self, *, with_last_move: bool) -> list[Card]:
        """Plays home every card that is safe, as one batch, and returns them."""
        cards: list[Card] = []
        while self.cursor < MAX_LINE and (move := safe_move(self.position)):
            is_joined = with_last_move or bool(cards)
            cards.append(self.position.piles[self.game.letters.index(move[0])][-1])
            self.play(move)
            if is_joined:
                self.joined.append(self.cursor - 1)
        return cards

    @property
    def batch_start(self) -> int:
        """Where one press of Undo leads."""
        cursor = self.cursor - 1
        while cursor in self.joined:
            cursor -= 1
        return cursor

    @property
    def batch_end(self) -> int:
        """Where one press of Redo leads."""
        cursor = self.cursor + 1
        while cursor in self.joined:
            cursor += 1
        return cursor

    def go_to(self, cursor: int) -> None:
        """By undo or redo, each of which counts."""
        for _ in range(self.cursor - cursor):
            self.undo()
        for _ in range(cursor - self.cursor):
            self.redo()

    def go_to_mark(self) -> None:
        mark = self.mark
        if mark:
            self.go_to(mark.shared)
            for move in mark.branch:
                self.play(move)
            self.joined += [i for i in mark.joined if mark.shared <= i < self.cursor]

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMoveError("there is nothing to undo", "no-undo")
        self._step(-1)

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMoveError("there is nothing to redo", "no-redo")
        self._step(1)

    def _step(self, direction: int) -> None:
        self.cursor += direction
        self.moves += 1
        self.given_up = False

    def finish(self) -> list[Card]:
        """Auto-complete: plays the remaining cards home, lowest first, and returns them."""
        if not self.can_finish:
            raise IllegalMoveError("not every column is in order yet", "no-finish")
        played = []
        while not self.is_won:
            card, move = self.lowest_card_home()
            played.append(card)
            self.play(move)
        return played

    def lowest_card_home(self) -> tuple[Card, str]:
        """The card that Auto-complete would play next, and its move."""
        piles = self.position.piles[: self.game.first_foundation]
        _, source = min([(rank(pile[-1]), i) for i, pile in enumerate(piles) if pile])
        return piles[source][-1], self.game.letters[source] + "h"

    def set_line(self, line: list[str], cursor: int) -> None:
        """Replays moves from the origin, counting none. An illegal one leaves all as it was."""
        positions = positions_along(self.positions[0], line)
        self.line, self.positions, self.cursor = list(line), positions, cursor
