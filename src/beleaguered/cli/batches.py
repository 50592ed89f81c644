"""Works through many targets, in one process or several, and prints the answers in order."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ..deals import DealRange, deal
from ..engines import engine_for
from ..errors import CastleError, printable
from ..games import Game
from ..inputs.files import display_name
from ..rules import Position
from .common import BoardOptions, note_layout, read_as
from .progress import ProgressBar

if TYPE_CHECKING:
    from ..boards.layout import Reading


class Problem(NamedTuple):
    name: int | str  # a deal's, or a file's
    board: Reading | None

    def position(self, game: Game) -> Position:
        return self.board.position if self.board else deal(self.name, game)

    def deal(self) -> int | str | None:
        return None if self.board else self.name

    def label(self) -> str:
        return printable(str(self.name)) if self.board else f"deal {self.name}"

    def heading(self) -> str:
        return self.label() + (f", {read_as(self.board)}" if self.board else "")


# What to count a batch's problems as, and what to print for them.
Answers = tuple[list[str], str]
Work = Callable[[list[Problem], Callable[[int], None] | None], Answers]


class Targets:
    """Reads and checks them all before any work."""

    def __init__(self, texts: tuple[str, ...], options: BoardOptions, *, terse: bool) -> None:
        """`terse` output has no room to say how a board was read."""
        self.engine = engine_for(options.deal_game())  # that of the last target
        if texts.count("-") > 1:
            raise CastleError("standard input holds one board, so give - only once")
        self._read = [(text, options.read(text)) for text in texts]
        for text, target in self._read:
            if not isinstance(target, DealRange):
                self.engine = engine_for(target.position.game)
                if terse:
                    note_layout(text, target)
        self.total = sum(t.size if isinstance(t, DealRange) else 1 for _, t in self._read)

    def __iter__(self) -> Iterator[Problem]:
        for text, target in self._read:
            if isinstance(target, DealRange):
                for number in range(target.first, target.last + 1):
                    yield Problem(target.name(number), None)
            else:
                yield Problem(display_name(text), target)


def answer_all(
    targets: Targets, work: Work, *, batch_size: int, jobs: int, max_positions: int | None
) -> Counter[str]:
    counts: Counter[str] = Counter()
    total, done = targets.total, 0
    limit = max_positions or targets.engine.default_positions
    with ProgressBar("deals" if total > 1 else "positions") as bar:
        bar.show(done, total)

        def searching(positions: int) -> None:
            if total > 1:
                bar.searching(positions)
            else:
                bar.show(positions, max(positions, limit))

        jobs, problems = min(jobs, total), iter(targets)
        size = min(batch_size, 1 + total // (16 * jobs))
        batches = iter(lambda: list(islice(problems, size)), [])
        if jobs > 1:
            answered = _in_parallel(work, batches, jobs)
        else:
            answered = (work(batch, searching) for batch in batches)
        for outcomes, text in answered:
            bar.write(text)
            counts.update(outcomes)
            done += len(outcomes)
            if total > 1:
                bar.show(done, total)
    return counts


def _in_parallel(work: Work, batches: Iterator[list[Problem]], jobs: int) -> Iterator[Answers]:
    from concurrent.futures import Future

    from ..solver.pool import ProcessPool

    waiting: deque[Future[Answers]] = deque()
    with ProcessPool(jobs) as pool:
        for batch in batches:
            waiting.append(pool.submit(work, batch, None))
            # A deep queue, so that one hard deal does not idle the others.
            while waiting and (waiting[0].done() or len(waiting) > 16 * jobs):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
