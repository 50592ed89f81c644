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
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

KERNEL = Path(__file__).parent.parent / "kernel"
LOG_ODDS = 1024
UNITS = 32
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

    def likeness(self) -> Floats:
        """Facts of one kind that share parts, or have neighbouring ones, are worth alike."""
        whole, at = np.zeros((len(self.values),) * 2), 0
        for shape in self.shapes.values():
            gaps = [abs(np.arange(n)[:, None] - np.arange(n)) / max(1, n / 3) for n in shape]
            block = functools.reduce(np.kron, [(1 + np.exp(-gap)) / 2 for gap in gaps])
            whole[at : at + len(block), at : at + len(block)] = block
            at += len(block)
        return whole


def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "games.so")
        compiler = [sys.executable, "-m", "ziglang", "cc", "-O3", "-march=native", "-shared"]
        subprocess.run([*compiler, KERNEL / "training/games.c", "-o", built], check=True)
        return ctypes.CDLL(str(built))


def save_network(program: ctypes.CDLL, facts: int) -> None:
    program.network_address.restype = ctypes.POINTER(ctypes.c_int16)
    rows = np.ctypeslib.as_array(program.network_address(), (facts, UNITS))
    text = "".join("{" + ",".join(map(str, row)) + "},\n" for row in rows)
    (KERNEL / "thieves/network.inc").write_text(text)


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(["blind", "seeing"]))
@click.option("--rounds", default=20, show_default=True)
@click.option("--games", default=20_000, show_default=True, help="In each round.")
@click.option("--budget", default=20, show_default=True, help="Positions before each turn.")
@click.option("--spread", default=0.05, show_default=True, help="Of a worth's error, in log-odds.")
@click.option("--rate", default=0.0005, show_default=True, help="The network's, which falls to 0.")
@click.option("--seed", default=1, show_default=True)
def main(
    name: str, rounds: int, games: int, budget: int, spread: float, rate: float, seed: int
) -> None:
    worths, program, sees = Worths(name), library(), name == "seeing"
    values, size, prior = worths.values, len(worths.values), spread**2 * worths.likeness()
    products = np.ctypeslib.as_array((ctypes.c_double * size * size).in_dll(program, "products"))
    effects = np.ctypeslib.as_array((ctypes.c_double * size).in_dll(program, "effects"))
    for number in range(rounds):
        products[:], effects[:] = 0, 0
        left, given = 1 - number / rounds, np.rint(values).astype(np.int16).tobytes()
        pace = ctypes.c_float(rate * left)
        wins = program.play_games(given, sees, seed * 1000 + number, games, budget, pace)
        whole = products + np.tril(products, -1).T
        change = prior @ np.linalg.solve(whole @ prior + np.eye(size), effects)
        values = values + LOG_ODDS * left * change
        worths.save(values)
        if sees:
            save_network(program, size)
        click.echo(f"won {wins / games:.1%}")


if __name__ == "__main__":
    main()
