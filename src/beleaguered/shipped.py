"""The lists that tools have made, and that ship with the package."""

from __future__ import annotations


def shipped_lines(path: str) -> list[str]:
    """`path` is from the package's folder."""
    with open(__file__[: -len("shipped.py")] + path) as file:
        return file.read().splitlines()


def listed_for(game_key: str, path: str) -> bytes:
    """What follows a game's key on its line, or nothing if it has no line."""
    lines = [line for line in shipped_lines(path) if line.startswith(game_key + " ")]
    return lines[0][len(game_key) + 1 :].encode() if lines else b""
