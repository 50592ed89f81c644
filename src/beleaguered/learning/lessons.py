"""Six small positions, each of which shows one tip. A move is right if it begins a shortest win.

Their words are in each language's `lessons.js`, with one text for each stage.
"""

from __future__ import annotations

from ..cards import BY_ID
from ..coach.plans import next_plan
from ..coach.questions import Task
from ..coach.reasons import Hint
from ..games import CASTLE
from ..play.moves import MoveFacts, describe, shape_of
from ..play.short_boards import read_short_board
from ..rules import Position, positions_along
from ..saves.learnt import LessonName
from .exercise import Exercise, Slip


class Lesson:
    def __init__(self, board: str, idea: str, tempting: tuple[int, str], *stages: str) -> None:
        """`idea` is one way through, and the `tempting` move comes after so many of its moves.
        A stage says what ends it, as `is_reached` reads that, and after `by` a move to show."""
        self.board = board
        self.idea = idea.split()
        self.tempting = tempting
        self.goals = [stage.partition(" by ")[0] for stage in stages]
        self.shown = [stage.partition(" by ")[2] for stage in stages]

    def position_after(self, moves: int) -> Position:
        return positions_along(read_short_board(CASTLE, self.board), self.idea[:moves])[-1]


LESSONS: dict[LessonName, Lesson] = {
    "basics": Lesson(
        "KDTS.THJSQH.JDJCJHKC.QS.KH.QD.KS.QC",
        "1h 21 2h 2h 32 3h 3h 3h 1h 4h 6h 8h 1h 2h 5h 7h",
        (0, "65"),
        "home TS by 1h",
        "uncovered JS by 21",
        "home JS TH by 2h",
        "uncovered JH by 32",
        "won",
    ),
    "twos": Lesson(
        "5S.4H6STH9H.2H8H5HJS.6H7S7HKH4S.2SJH.8S9S.QH.QSTSKS3H3S",
        "57 5h 8h 4h 1h 35 31 36 3h",
        (0, "37"),
        "home 2S",
        "home 3S 4S 5S",
        "home 2H",
    ),
    "empty": Lesson(
        "TH6H9DKH.8DKS7H.9S9H.QHQS.7SQDTSJD.8HKD.JHTD.8SJS",
        "84 83 23 28 2h 12 1h 1h",
        (2, "68"),
        "empty",
        "home 8D",
        "home 6H",
    ),
    "runs": Lesson(
        "3SQHJS.KS.KH.QCQDQS9H6S4SJHTSTH9S8S7S.KD.KC.5S",
        "18 12 82 1h 41 48 18 41 42 12 81 82 12",
        (0, "48"),
        "uncovered QH by 18",
        "uncovered 3S",
        "run QH JS",
        "home 3S",
        "uncovered 9S",
        "run 8S 7S",
        "run JS TH",
        "run JS TH 9S",
        "run JS TH 9S 8S 7S",
    ),
    "choice": Lesson(
        "QD9D9S.TD.3HKHKS7SJD.KD8HQS6H.TH.8S7H9HJS5H.4HTSQH.JH",
        "15 1h 2h 3h 1h",
        (0, "12"),
        "uncovered 9D",
        "home QD",
    ),
    "order": Lesson(
        "KHQSQC8D6D4STDJS.KSQH.KDQDJD.KC.TS9D.8S7S.6S5S9S.7D",
        "12 12 72",
        (0, "2h"),
        "uncovered TD",
        "order",
    ),
}


def is_reached(goal: str, position: Position) -> bool:
    """`won`, `order`, `empty`, `home 2S 2H`, `uncovered 2S`, or `run QH JS` in one column."""
    word, cards = goal.split()[0], tuple([BY_ID[name] for name in goal.split()[1:]])
    out = [card for column in position.columns for card in column]
    if word == "home":
        return not any(card in out for card in cards)
    if word == "uncovered":
        return not any(cards[0] in column[:-1] for column in position.columns)
    if word == "run":
        return any(column[-len(cards) :] == cards for column in position.columns)
    return {"won": not out, "order": position.is_in_order, "empty": () in position.columns}[word]


class LessonUnderWay(Exercise):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.position_after(0))
        self._lesson = lesson

    def stage_after(self, moves: int) -> int:
        goals, stage = self._lesson.goals, 0
        for position in self.positions[: moves + 1]:
            while stage < len(goals) and is_reached(goals[stage], position):
                stage += 1
        return stage

    def is_over_after(self, moves: int) -> bool:
        return self.stage_after(moves) == len(self._lesson.goals)

    def shown_move(self) -> MoveFacts | None:
        move = (self._lesson.shown + [""])[self.stage_after(self.judged)]
        return describe(self.position, move) if move and self.judged == len(self.line) else None

    def fault_of(self, index: int) -> Task[Slip | None]:
        before, after = self.positions[index : index + 2]
        slip = yield from self.lost_by(index)
        if not slip:
            here = yield from self.knowledge.distance(before)
            there = yield from self.knowledge.distance(after)
            if not (here and there and there[0] >= here[1]):
                return None
            slip = self.slip_at(index, "longer")
            slip["moves"] = there[0] + 1 - here[1]
            _, line = yield from self.knowledge.winning_line(before)
            slip = self.explained(slip, index, next_plan(before, line) if line else None)
        made, move = self._lesson.tempting
        slip["tempting"] = shape_of(after) == shape_of(self._lesson.position_after(made).play(move))
        return slip

    def next_hint(self) -> Task[Hint | None]:
        yield from self.knowledge.distance(self.position)
        _, line = yield from self.knowledge.winning_line(self.position)
        return next_plan(self.position, line).hint() if line else None
