import subprocess
from pathlib import Path

import pytest
from helpers.command import compile_c
from portable.support import Tab


@pytest.fixture(autouse=True)
def same_deals_in_any_order():
    """The count seeds deals and puzzles, which must not depend on the tests that ran before."""
    Tab.opened = 0


@pytest.fixture(scope="session")
def unpruned(tmp_path_factory):
    """Gives the words that `unpruned.c` prints for each position."""
    program = compile_c(
        Path(__file__).parent / "solver/unpruned.c", tmp_path_factory.mktemp("unpruned")
    )

    def search(positions, budget=15_000, mode="decide"):
        lines = []
        for position in positions:
            piles = (position.columns + position.cells + ((),) * 4)[:12]
            numbers = [position.game.cells, int(position.game.build == "alternating")]
            lines.append(" ".join(map(str, numbers + [n for pile in piles for n in (*pile, 0)])))
        command = [program, mode, str(budget)]
        output = subprocess.check_output(command, input="\n".join(lines), text=True)
        return [line.split() for line in output.splitlines()]

    return search
