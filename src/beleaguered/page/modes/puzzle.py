"""A puzzle: from the bank, from a link, or from the player's own games."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...coach.faults import HABITS, Habit
from ...coach.questions import Task
from ...coach.reasons import Hint
from ...errors import CastleError
from ...games import CASTLE, DEFAULT_GAME, game_named
from ...learning.progress import Mistake, bank
from ...learning.puzzles import (
    LEVELS,
    PUZZLE_KINDS,
    KeepPuzzle,
    Puzzle,
    PuzzleKind,
    moves_at,
    puzzle_from,
)
from ...play.moves import MoveFacts, describe
from ...play.short_boards import board_query, read_short_board, short_board
from ...rules import Position
from ...saves.help import note_answer, unaided_origin
from ...saves.learnt import position_words, puzzle_id
from ...saves.store import stored_number
from ..context import Context
from .practice import Practice, PracticeMode

Series = Literal["order", "keep", "own"]


class OwnMove(TypedDict):
    day: str
    move: MoveFacts


class PuzzleView(TypedDict):
    """`number` is as in `Puzzle`. Only one from the bank has a `level`, and once that is solved
    the player has a `nextLevel`. `skippedLevel` is that of a puzzle skipped for this one.
    `point` says what the answer leads to. In some series, each puzzle turns on a `habit`."""

    name: Literal["puzzle"]
    practice: Practice
    kind: PuzzleKind
    number: int
    level: int
    nextLevel: int
    skippedLevel: int
    own: OwnMove | None
    point: Hint | None
    habit: Habit | None


class PuzzleMode(PracticeMode):
    exercise: Puzzle

    def __init__(
        self,
        context: Context,
        series: Series = "order",
        link: dict[str, str] | None = None,
        habit: Habit | None = None,
    ) -> None:
        """A `link` is a query. Without one, the series goes on where it was left."""
        super().__init__(context)
        self._series, self._habit, self.name = series, habit, ""
        self._seen: set[str] = set()  # so that one that is skipped does not come straight back
        if link is not None:
            self._open_link(link)
        else:
            self._go_on()

    def _open_link(self, link: dict[str, str]) -> None:
        if link.get("puzzle") not in PUZZLE_KINDS:
            raise CastleError("there is no such kind of puzzle", "bad-puzzle")
        game = game_named(link.get("game", DEFAULT_GAME))
        start = read_short_board(game, link.get("board", ""), link.get("cells", ""))
        if start.is_in_order or (link["puzzle"] == "order" and game.moves_runs):
            raise CastleError("the position makes no puzzle", "bad-puzzle")
        kind = self._series = PUZZLE_KINDS[PUZZLE_KINDS.index(link["puzzle"])]
        self._habit = next((h for h in HABITS if kind == "keep" and h == link.get("habit")), None)
        level, in_hand = self._in_hand(kind)
        self._open(kind, start, level if start == in_hand else 0)

    def _in_hand(self, kind: PuzzleKind) -> tuple[int, Position | None]:
        """The bank's puzzle that the player was last given, with its level."""
        text, _, board = (self.store.puzzles.get(kind) or "").partition(" ")
        level = stored_number(text)
        is_known = 1 <= level <= LEVELS[kind] and board in bank(kind, level)
        return (level, read_short_board(CASTLE, board)) if is_known else (0, None)

    def _go_on(self, own_first: bool = False) -> None:
        """To a puzzle other than the one on show."""
        if (own_first or self._series == "own" or self._habit) and (
            mistake := self._next_mistake()
        ):
            self._open("keep", mistake.position, 0)
            return
        if self._habit:
            self._open("keep", self.progress.puzzle_on(self._habit, self._seen), 0)
            return
        kind: PuzzleKind = "order" if self._series == "order" else "keep"
        level, start = self._in_hand(kind)
        name = puzzle_id(kind, position_words(start)) if start else self.name
        if not start or name == self.name or self.store.solved(kind).has(name):
            level, start = self.progress.next_puzzle(kind, besides=self.name)
            self.store.puzzles.set(kind, f"{level} {short_board(start)[0]}")
        self._open(kind, start, level)

    def _next_mistake(self) -> Mistake | None:
        in_hand = unaided_origin(self.store, self.context.attempt)
        due = self.progress.mistakes_due(self.context.session.today, in_hand, self._habit)
        unseen = [name for name in due if name not in self._seen]
        return next(filter(None, map(self.progress.mistake, unseen)), None)

    def _open(self, kind: PuzzleKind, start: Position, level: int) -> None:
        puzzle, name = puzzle_from(kind, start), puzzle_id(kind, position_words(start))
        self._seen.add(name)
        self._level, self._next_level, self._skipped_level = level, 0, 0
        self._point: Hint | None = None
        self._mistake = self.progress.mistake(name)
        if level:
            puzzle.number = moves_at(level) if kind == "order" else 1
        self._begin(puzzle, kind if level else "other", name)

    def _resume(self, moves: list[str]) -> Task[None]:
        if not self.exercise.number:
            yield from self.exercise.study()
        if self.exercise.number:
            yield from super()._resume(moves)
        else:
            self.context.notice("bad-puzzle")
            self.context.enter("play")

    def _judge(self) -> Task[None]:
        yield from super()._judge()
        puzzle, now = self.exercise, self.context.session.wall_clock
        if puzzle.slip and puzzle.slip["fault"] not in ("no-change", "unsure"):
            self._note_try(is_clean=False)
        if puzzle.is_solved:
            self._note_try(is_clean=True)
            self.store.solved(puzzle.kind).add(self.name, str(now))
            self._next_level = self.progress.level(puzzle.kind) if self._level else 0
            if isinstance(puzzle, KeepPuzzle):
                self._point = yield from puzzle.point_of_answer()

    def _hint(self) -> Task[None]:
        yield from super()._hint()
        if self.exercise.hint:
            self._note_try(is_clean=False)
            if self._mistake:  # asking about a position of a deal is help with it
                self.store.helped.add(self._mistake.origin)
            elif not self._level:
                note_answer(self.store, self.exercise.positions[0])

    def _note_try(self, is_clean: bool) -> None:
        """Only the bank's puzzles move a level."""
        kind = self.exercise.kind if self._level else "other"
        self.progress.note_try(kind, self.name, self.context.session.wall_clock, is_clean)

    @property
    def takes_moves(self) -> bool:
        return self.exercise.number > 0 and self.exercise.takes_moves

    def view(self) -> PuzzleView:
        puzzle, own = self.exercise, self._mistake
        start = puzzle.positions[0]
        series = f"&habit={self._habit}" if self._habit else ""
        return {
            "name": "puzzle",
            "practice": self._practice(f"{board_query(start)}&puzzle={puzzle.kind}{series}"),
            "kind": puzzle.kind,
            "number": puzzle.number,
            "level": self._level,
            "nextLevel": self._next_level,
            "skippedLevel": self._skipped_level,
            "own": {"day": own.day, "move": describe(start, own.move)} if own else None,
            "point": self._point,
            "habit": self._habit,
        }

    def do_next_puzzle(self) -> None:
        level, is_solved = self._level, self.exercise.is_solved
        self._go_on(own_first=is_solved)
        self._skipped_level = 0 if is_solved else level
