"""Learns what each fact of a Forty Thieves position is worth, and rewrites one set of worths:
blind, for hints, or seeing, for the solver, with its network.

It goes on from the worths in hand. It shuffles its own decks, and so plays no numbered deal.
"""

from __future__ import annotations

import ctypes
import functools
import json
import re
import subprocess
import sys
import tempfile
import textwrap
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

KERNEL = Path(__file__).parent.parent / "kernel"
LOG_ODDS = 1024
UNITS = 32
STRETCH, SHIFT = 0.35, 30  # the usual size of a broad change
Floats = NDArray[np.float64]


class Worths:
    """One of the kernel's two files: an array for each kind of fact."""

    def __init__(self, name: str) -> None:
        self.path = KERNEL / f"thieves/{name}.inc"
        text = self.path.read_text().replace("{", "[").replace("}", "]")
        found = re.findall(r"\.(\w+) = ([^.]+\]),", text)
        kinds = {kind: np.array(json.loads(array), float) for kind, array in found}
        self.shapes = {kind: array.shape for kind, array in kinds.items()}
        self.values: Floats = np.concatenate([array.ravel() for array in kinds.values()])

    def save(self, values: Floats) -> None:
        ends = np.cumsum([np.prod(shape) for shape in self.shapes.values()])
        parts = np.split(np.rint(values).astype(int), ends[:-1])
        lines = [
            textwrap.fill(f".{kind} = {part.reshape(shape).tolist()},", 110, subsequent_indent="  ")
            for (kind, shape), part in zip(self.shapes.items(), parts)
        ]
        self.path.write_text("\n".join(lines).replace("[", "{").replace("]", "}") + "\n")

    def broad_changes(self) -> Floats:
        """A row for each way to change one kind of fact as a whole: to stretch it, to shift it, or
        to tilt it along one of its parts."""
        rows, at = [], 0
        for shape in self.shapes.values():
            own = self.values[at : at + int(np.prod(shape))]
            tilts = [SHIFT * (2 * part / part.max() - 1).ravel() for part in np.indices(shape)]
            for change in (STRETCH * (own - own.mean()), np.full(len(own), SHIFT), *tilts):
                rows.append(np.pad(change, (at, len(self.values) - at - len(own))))
            at += len(own)
        return np.array(rows)

    def likeness(self) -> Floats:
        """Facts of one kind that share parts, or have neighbouring ones, are worth alike."""
        whole, at = np.zeros((len(self.values),) * 2), 0
        for shape in self.shapes.values():
            gaps = [abs(np.arange(n)[:, None] - np.arange(n)) / max(1, n / 3) for n in shape]
            block = functools.reduce(np.kron, [(1 + np.exp(-gap)) / 2 for gap in gaps])
            whole[at : at + len(block), at : at + len(block)] = block
            at += len(block)
        return whole


@functools.cache
def library(name: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, f"{name}.so")
        compiler = [sys.executable, "-m", "ziglang", "cc", "-O3", "-march=native", "-shared"]
        subprocess.run([*compiler, KERNEL / f"training/{name}.c", "-o", built], check=True)
        return ctypes.CDLL(str(built))


def save_network(program: ctypes.CDLL, facts: int) -> None:
    program.network_address.restype = ctypes.POINTER(ctypes.c_int16)
    rows = np.ctypeslib.as_array(program.network_address(), (facts, UNITS))
    text = "".join("{" + ",".join(map(str, row)) + "},\n" for row in rows)
    (KERNEL / "thieves/network.inc").write_text(text)


def packed(values: Floats) -> bytes:
    return np.rint(values).astype(np.int16).tobytes()


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command("games")
@click.argument("name", type=click.Choice(["blind", "seeing"]))
@click.option("--rounds", default=20, show_default=True)
@click.option("--games", default=20_000, show_default=True, help="In each round.")
@click.option("--budget", default=20, show_default=True, help="Positions before each turn.")
@click.option("--spread", default=0.05, show_default=True, help="Of a worth's error, in log-odds.")
@click.option("--rate", default=0.0005, show_default=True, help="The network's, which falls to 0.")
@click.option("--seed", default=1, show_default=True)
def from_games(
    name: str, rounds: int, games: int, budget: int, spread: float, rate: float, seed: int
) -> None:
    """Every worth, by a regression on what came of moves picked by chance."""
    worths, program, sees = Worths(name), library("games"), name == "seeing"
    values, size, prior = worths.values, len(worths.values), spread**2 * worths.likeness()
    products = np.ctypeslib.as_array((ctypes.c_double * size * size).in_dll(program, "products"))
    effects = np.ctypeslib.as_array((ctypes.c_double * size).in_dll(program, "effects"))
    for number in range(rounds):
        products[:], effects[:] = 0, 0
        left, given = 1 - number / rounds, packed(values)
        pace = ctypes.c_float(rate * left)
        wins = program.play_games(given, sees, seed * 1000 + number, games, budget, pace)
        whole = products + np.tril(products, -1).T
        change = prior @ np.linalg.solve(whole @ prior + np.eye(size), effects)
        values = values + LOG_ODDS * left * change
        worths.save(values)
        if sees:
            save_network(program, size)
        click.echo(f"won {wins / games:.1%}")


def score(values: bytes, deck: int, budget: int) -> float:
    function = library("contest").score
    function.restype = ctypes.c_float
    return float(function(values, deck, budget))


@main.command()
@click.option("--rounds", default=24, show_default=True)
@click.option("--pairs", default=500, show_default=True, help="In each round.")
@click.option("--budget", default=6000, show_default=True, help="Positions for each deck.")
@click.option("--step", default=0.2, show_default=True, help="A round's move, in broad changes.")
@click.option("--seed", default=1, show_default=True)
def contest(rounds: int, pairs: int, budget: int, step: float, seed: int) -> None:
    """The balance of the seeing worths, by setting opposite changes to solve one deck."""
    worths, chance = Worths("seeing"), np.random.default_rng(seed)
    ways = worths.broad_changes()
    values = average = worths.values
    telling: list[int] = []  # decks that one of a pair won and the other did not
    with ProcessPoolExecutor() as pool:
        for _ in range(rounds):
            decks = telling + chance.integers(1 << 31, size=pairs - len(telling)).tolist()
            changes = chance.standard_normal((pairs, len(ways))) @ ways
            rivals = [packed(values + sign * change) for sign in (1, -1) for change in changes]
            scored = pool.map(functools.partial(score, budget=budget), rivals, decks * 2)
            scores = np.reshape(list(scored), (2, pairs))
            leads, won = scores[0] - scores[1], scores >= 1
            values = values + step * leads @ changes / np.linalg.norm(leads)
            average = average + (values - average) / 4
            worths.save(average)
            click.echo(f"won {won[:, len(telling) :].mean():.1%} of the fresh decks")
            telling = [deck for deck, tells in zip(decks, won[0] != won[1]) if tells]


if __name__ == "__main__":
    main()
