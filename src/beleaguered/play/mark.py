"""A position that the player has marked, to come back to."""

from __future__ import annotations

_LONGEST_BRANCH = 1000  # so that a saved game stays within its limit


class Mark:
    """It lies after the first `shared` moves of an attempt's line, and then those of `branch`.
    There is a branch once the player has undone past the mark and gone another way. `joined` is as
    in `Attempt`, for the moves of the branch."""

    def __init__(self, shared: int, branch: list[str], joined: list[int]) -> None:
        self.shared = shared
        self.branch = branch
        self.joined = joined

    def after_move(self, line: list[str], joined: list[int], cursor: int, move: str) -> Mark | None:
        """The same position, once a move has taken the place of the line from `cursor` on."""
        if cursor > self.shared:
            return self
        branch = line[cursor : self.shared] + self.branch
        joined = [i for i in joined if cursor < i < self.shared] + self.joined
        if branch[:1] == [move]:
            return Mark(cursor + 1, branch[1:], [i for i in joined if i > cursor])
        return Mark(cursor, branch, joined) if len(branch) <= _LONGEST_BRANCH else None

    def moves_from(self, cursor: int) -> int:
        return abs(cursor - self.shared) + len(self.branch)
