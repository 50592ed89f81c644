"""Boards as other programs write them, and as people save them."""

from .reading import parse_board, read_board

__all__ = ["parse_board", "read_board"]
