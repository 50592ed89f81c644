"""What the Share screen is told."""

from __future__ import annotations

from ...play.links import MAX_LINK_MOVES
from ...play.short_boards import board_query
from ..context import Context


class Sharing:
    def __init__(self, context: Context) -> None:
        self._context = context

    def do_link_moves(self) -> list[str] | None:
        attempt = self._context.attempt
        shareable = 0 < attempt.cursor <= MAX_LINK_MOVES and not attempt.is_won
        return attempt.line[: attempt.cursor] if shareable else None

    def do_board(self) -> tuple[str, str] | None:
        """The position in hand as a link's query, and as the text that solvers read."""
        position = self._context.attempt.position
        is_board = not (position.game.has_stock or position.is_won)
        return (board_query(position), str(position)) if is_board else None
