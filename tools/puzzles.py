"""Finds the puzzles in real deals of Beleaguered Castle, one at most in each, and writes
`learning/bank/`."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from pathlib import Path

import click
from helpers.hinted import careless_line
from helpers.positions import answer

from beleaguered import Position, Solution, deal, learning, solve
from beleaguered.coach.contrast import contrast
from beleaguered.coach.faults import HABITS, Habit
from beleaguered.coach.knowledge import Knowledge
from beleaguered.coach.plans import next_plan
from beleaguered.coach.questions import run_task
from beleaguered.coach.sensible_moves import sensible_move
from beleaguered.coach.worths import distinct_moves
from beleaguered.engines import ORDER
from beleaguered.jobs import UNKNOWN, WINNABLE
from beleaguered.learning.exercise import astray
from beleaguered.learning.puzzles import LEAST_CHOICES, LEVELS, moves_at
from beleaguered.play.short_boards import short_board
from beleaguered.play.stuck import can_be_taken_back
from beleaguered.rules import positions_along
from beleaguered.solver.solving import ask

BANK = Path(learning.__file__).with_name("bank")
FIRST_DEAL = 1_000_001  # past those that the page deals, so that a puzzle spoils nobody's game
FIRST_HABIT_DEAL = 2_000_001
EACH_LEVEL = {"order": 50, "keep": 70, "habits": 30}
FEWEST_CARDS_TO_KEEP = 36  # with fewer, a position nearly always has several ways to win
BUDGET = 20_000  # for each question that a puzzle's first move may raise, so that a phone is quick


def ways_to_order(positions: list[Position]) -> list[Solution]:
    return ask(positions, 0, ORDER, (BUDGET, 64), None)


def is_good_to_order(position: Position, way: list[str]) -> bool:
    """Most first moves are wrong, and it takes more than to move each stray card once or to send
    cards home."""
    choices = [position.play(move) for move in distinct_moves(position)]
    homeward = sum(move.endswith("h") for move in way)
    if len(choices) < 3 or 2 * homeward > len(way) or len(astray(position)) == len(way):
        return False
    after = ways_to_order(choices)
    undecided = [s for s in after if s.limit and (s.at_least or 0) < len(way)]
    right = [s for s in after if s.verdict == WINNABLE and len(s.moves) < len(way)]
    return not undecided and 2 * len(right) < len(choices)


def order_puzzles(number: int) -> Iterator[tuple[int, Position]]:
    """Along a short win of the deal, from its end backwards, each with its number of moves."""
    line = solve(deal(number), max_positions=BUDGET).moves
    for position in reversed(list(itertools.accumulate(line, Position.play, initial=deal(number)))):
        [way] = ways_to_order([position])
        if way.verdict != WINNABLE or len(way.moves) > moves_at(LEVELS["order"]):
            return
        if len(way.moves) >= moves_at(1) and is_good_to_order(position, way.moves):
            yield len(way.moves), position


def find_order(size: int) -> list[list[tuple[int, Position]]]:
    found: dict[int, list[tuple[int, Position]]] = {
        moves_at(level + 1): [] for level in range(LEVELS["order"])
    }
    numbers = itertools.count(FIRST_DEAL, 2)
    while min(map(len, found.values())) < size:
        number = next(numbers)
        offered = dict(order_puzzles(number))
        wanted = min(offered, key=lambda moves: len(found[moves]), default=0)
        if wanted and len(found[wanted]) < size:
            found[wanted].append((number, offered[wanted]))
    return list(found.values())


def is_good_to_keep(position: Position) -> bool:
    """One move wins, it does not go home, and for each of the others the coach has a reason."""
    options = position.options()
    if len(options) < LEAST_CHOICES or len(distinct_moves(position)) < len(options):
        return False
    if sum(can_be_taken_back(position, *option[:3]) for option in options) > 1:  # those all win
        return False
    winning: list[str] = []
    for move in position.legal_moves():
        after = solve(position.play(move), quick=True, why=True, max_positions=BUDGET)
        if after.verdict == WINNABLE and not (winning or move.endswith("h")):
            winning.append(move)
        elif not (after.why and after.why.buried):
            return False
    return bool(winning)


def keep_puzzle(number: int) -> Position | None:
    """Leaves a win of the deal by a few moves at random, as late as that makes a puzzle."""
    chance, line = random.Random(number), solve(deal(number), max_positions=BUDGET).moves
    for start in list(itertools.accumulate(line, Position.play, initial=deal(number)))[:0:-1]:
        position = start
        for _ in range(8 if 52 - start.cards_home >= FEWEST_CARDS_TO_KEEP else 0):
            if is_good_to_keep(position):
                return position
            moves = [o[3] for o in position.options() if not can_be_taken_back(position, *o[:3])]
            if not moves:
                break
            position = position.play(chance.choice(moves))
    return None


def difficulty(position: Position) -> float:
    """How far off the answer's point is, how many choices there are, and how many cards."""
    point = next_plan(position, solve(position).moves).left
    return point + len(distinct_moves(position)) + (52 - position.cards_home) / 4


def find_keep(size: int) -> list[list[tuple[int, Position]]]:
    """The hardest fifth of those found is left out, as beyond what a player can see."""
    levels = LEVELS["keep"]
    tried = ((number, keep_puzzle(number)) for number in itertools.count(FIRST_DEAL + 1, 2))
    found = list(itertools.islice(((n, p) for n, p in tried if p), 5 * size * levels // 4))
    found.sort(key=lambda puzzle: difficulty(puzzle[1]))
    return [found[size * level : size * (level + 1)] for level in range(levels)]


def habit_puzzle(number: int) -> tuple[Habit, Position] | None:
    """Where the move that looks best lost a careless game by a habit, and most others lose too."""
    line = careless_line(deal(number), random.Random(number))
    if not line:
        return None
    position = positions_along(deal(number), line)[-2]
    moves = distinct_moves(position)
    if line[-1] != sensible_move(position) or len(moves) < LEAST_CHOICES:
        return None
    verdicts = [solve(position.play(m), quick=True, max_positions=BUDGET).verdict for m in moves]
    if UNKNOWN in verdicts or 2 * verdicts.count(WINNABLE) > len(moves):
        return None
    habit = run_task(contrast(position, line[-1], Knowledge()), answer)[0]["habit"]
    return (habit, position) if habit else None


def find_habits(size: int) -> dict[Habit, list[tuple[int, Position]]]:
    """The easiest of each habit's come first."""
    found: dict[Habit, list[tuple[int, Position]]] = {habit: [] for habit in HABITS}
    numbers = itertools.count(FIRST_HABIT_DEAL)
    while min(map(len, found.values())) < size:
        number = next(numbers)
        if puzzle := habit_puzzle(number):
            found[puzzle[0]].append((number, puzzle[1]))
    return {
        habit: sorted(puzzles[:size], key=lambda puzzle: difficulty(puzzle[1]))
        for habit, puzzles in found.items()
    }


def write(path: Path, puzzles: list[tuple[int, Position]]) -> None:
    path.write_text(
        "".join(f"{number} {short_board(position)[0]}\n" for number, position in puzzles)
    )
    cards = sum(52 - position.cards_home for _, position in puzzles) / len(puzzles)
    click.echo(f"{path.stem}: {len(puzzles)} puzzles of {cards:.0f} cards")


@click.command(help=__doc__)
@click.option("--each", type=int, help="Puzzles at each level, if not the usual numbers.")
@click.option("--only", type=click.Choice(list(EACH_LEVEL)), help="One set of them.")
@click.option("--out", type=Path, default=BANK, help="The folder to write to.")
def main(each: int | None, only: str | None, out: Path) -> None:
    for kind, find in (("order", find_order), ("keep", find_keep)):
        if only in (None, kind):
            for level, puzzles in enumerate(find(each or EACH_LEVEL[kind]), 1):
                write(out / f"{kind}-{level}.txt", puzzles)
    if only in (None, "habits"):
        for habit, puzzles in find_habits(each or EACH_LEVEL["habits"]).items():
            write(out / f"keep-{habit}.txt", puzzles)


if __name__ == "__main__":
    main()
