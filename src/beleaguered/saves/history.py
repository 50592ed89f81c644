"""The games that a set of endings and facts amounts to, whatever order they arrived in."""

from __future__ import annotations

from .endings import (
    APART,
    COUNTS,
    DAILY,
    LEFT,
    NOT_DAILY,
    NOT_PERFECT,
    PERFECT,
    PLAYED_ON,
    TAKEN_BACK,
    UNWINNABLE,
    WITHDRAWN,
    WON,
    Ending,
    time_in,
    try_of,
)
from .records import in_order


class History:
    """`standing` has every ending that was not taken back, in order. `games` has one of them for
    each game that counts, and `wins` every win: a try that was won on two devices has two."""

    def __init__(self, endings: list[Ending], facts: list[str]) -> None:
        self._words: dict[str, list[str]] = {}  # by the id of the ending that they are about
        self._latest: dict[tuple[str, str], int] = {}  # by a try and a word about it
        for fact in facts:
            moment, _, word = fact.partition(":")
            self._words.setdefault(moment, []).append(word)
            if word in (PLAYED_ON, WITHDRAWN):
                name, at = (moment + ".").split(".")[:2]
                self._latest[name, word] = max(time_in(at), self._latest.get((name, word), 0))
        self.standing = [
            e for e in in_order(endings, "at") if e["outcome"] == WON or self._stands(e)
        ]
        self.wins = [ending for ending in self.standing if ending["outcome"] == WON]
        self.games = self._games()

    def says(self, word: str, ending: Ending) -> bool:
        return word in self._words.get(ending["id"], ()) or word in ending.get("known", "").split()

    def _stands(self, loss: Ending) -> bool:
        name, at = try_of(loss), loss["at"]
        if loss["outcome"] == LEFT and self._latest.get((name, PLAYED_ON), 0) > at:
            return False
        if self._latest.get((name, WITHDRAWN), -1) >= at and self.says(APART, loss):
            return False
        return TAKEN_BACK not in self._words.get(loss["id"], ())

    def _games(self) -> list[Ending]:
        """The tries at a deal are one game until it is won. Its first loss keeps its place until
        then, and the win takes a place of its own."""
        games: list[Ending | None] = []
        won_tries, counted = set(map(try_of, self.wins)), set()
        lost: dict[tuple[str, int], int] = {}  # for a deal, where its loss is in `games`
        won_at: dict[tuple[str, int], int] = {}
        for ending in self.standing:
            name, deal = try_of(ending), (ending["game"], ending["deal"])
            if name in counted:
                continue
            if ending["outcome"] == WON:
                won_at[deal], place = ending["at"], lost.pop(deal, None)
                if place is not None and not self._are_apart(ending, games[place]):
                    games[place] = None
            else:
                # A try's id begins with the time at which it was begun.
                is_old = deal in won_at and time_in(name.partition("-")[0]) <= won_at[deal]
                is_counted = (is_old or deal in lost) and not self.says(APART, ending)
                if is_counted or name in won_tries or self.says(UNWINNABLE, ending):
                    continue
                lost[deal] = len(games)
            counted.add(name)
            games.append(ending)
        return [game for game in games if game]

    def _are_apart(self, win: Ending, loss: Ending | None) -> bool:
        return self.says(APART, win) and bool(loss and self.says(APART, loss))

    def awaits_verdict(self, loss: Ending) -> bool:
        """Until then, it counts."""
        return not (self.says(COUNTS, loss) or self.says(UNWINNABLE, loss))

    def awaits_day(self, win: Ending) -> bool:
        return "day" in win and not (self.says(DAILY, win) or self.says(NOT_DAILY, win))

    def awaits_par(self, win: Ending) -> bool:
        return "single_moves" in win and not (
            self.says(PERFECT, win) or self.says(NOT_PERFECT, win)
        )
