"""A position that the player has marked, to come back to."""

from __future__ import annotations

_LONGEST_BRANCH = 1000  # so that a saved game stays within its limit


class Mark:
    """It lies after the first `shared` moves of an attempt's line, and then those of `branch`.
    There is a branch once the player has undone past the mark and gone another way."""

    def __init__(self, shared: int, branch: list[str]) -> None:
        self.shared = shared
        self.branch = branch

    def after_move(self, line: list[str], cursor: int, move: str) -> Mark | None:
        """The same position, once a move has taken the place of the line from `cursor` on."""
        if cursor > self.shared:
            return self
        branch = line[cursor : self.shared] + self.branch
        if branch[:1] == [move]:
            return Mark(cursor + 1, branch[1:])
        return Mark(cursor, branch) if len(branch) <= _LONGEST_BRANCH else None

    def moves_from(self, cursor: int) -> int:
        return abs(cursor - self.shared) + len(self.branch)
