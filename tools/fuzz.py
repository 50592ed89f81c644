"""Fuzzes one of the parsers with atheris (`pip install atheris`), starting from good input.

Keep what it finds in tests/test_odd_input.py.
"""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

import atheris
import click

with atheris.instrument_imports(include=["beleaguered"]):
    from helpers.browser import saved_game
    from helpers.parsers import PARSERS
    from helpers.positions import DATA

    from beleaguered import card_name, deal, solve
    from beleaguered.deals import shuffle


def seeds() -> dict[str, list[str]]:
    castle, freecell = deal(2), deal(2, "freecell").play("1a")
    piles = [list(map(card_name, column)) for column in castle.columns]
    solvitaire = {"tableau piles": piles, "cells": [""], "foundations": ["AC", "AD", ["AH"], "AS"]}
    moves = solve(castle).moves
    claim = {"game": castle.game.name, "deal": 2, "board": str(castle), "verdict": "winnable"}
    peer = f"-=-=-=-=-\n\n{str(freecell).replace(chr(10), chr(10) + ': ')}\nMove: 12\n35v2 1h\n"
    peer += "Move 2 cards from stack 4 to stack 7\nThis game is solveable.\n"
    attempt = saved_game(castle.game.name, shuffle(castle.game, 2), moves[:5])["attempt:saved"]
    export = (DATA / "export-v2.json").read_text()
    result = json.dumps(json.loads(export)["results"][0] | {"id": "saved", "daily": "2027-01-01"})
    return {
        "board": [
            str(castle),
            str(freecell),
            str(deal(1, "forty-thieves")),
            json.dumps(solvitaire),
            "1  2  3  4  5  6  7  8\n" + (DATA / "cases/rows-freecell.txt").read_text(),
        ],
        "claims": [
            json.dumps(claim | {"moves": moves}),
            '{"deal": 1, "verdict": "unwinnable"}',
            peer,
        ],
        "moves": [(DATA / "cases/standard-notation.txt").read_text()],
        "link": ["2&" + ".".join(moves[:6]), "1&1a.12v2&freecell", "pysol:40000..40001"],
        "save": [f"{attempt}\n0 5000\n{result}"],
        "player_data": [export],
    }


@click.command(help=__doc__)
@click.argument("parser", type=click.Choice(list(PARSERS)))
@click.option("--seconds", default=180, show_default=True)
def main(parser: str, seconds: int) -> None:
    corpus = Path(tempfile.mkdtemp(prefix="castle-fuzz-"))
    for i, text in enumerate(seeds()[parser]):
        (corpus / str(i)).write_text(text)
    limits = [f"-max_total_time={seconds}", "-timeout=10", f"-artifact_prefix={corpus}/"]
    atheris.Setup(["fuzz", str(corpus), *limits], PARSERS[parser])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
