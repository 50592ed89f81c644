"""Boards as people write them."""

import re
from itertools import zip_longest

from beleaguered import card_name, deal

FRESH = str(deal(2))
COLUMNS = FRESH.split("\n", 1)[1]
MID_GAME = "Founds: H-9 C-K D-K S-Q\nFC: - KS - -\n"
SIGNS = str.maketrans("CDHS", "♣♦♥♠")


VARIANTS = {
    "no foundations line": COLUMNS,
    "lower case": FRESH.lower(),
    "10 for T": FRESH.replace("T", "10"),
    "suit signs": COLUMNS.replace("T", "10").translate(SIGNS),
    "emoji suits": re.sub("([♣♦♥♠])", "\\1\ufe0f", COLUMNS.translate(SIGNS)),
    "commas": FRESH.replace(" ", ","),
    "semicolons": FRESH.replace(" ", "; "),
    "tabs": FRESH.replace(" ", "\t"),
    "quoted cells": re.sub(r"(\w\w)", r'"\1",', COLUMNS),
    "title": "Deal 2 from the club\n" + FRESH,
    "title with a colon": "Beleaguered Castle: deal 2\n\n" + COLUMNS,
    "blank lines": "\n\n" + FRESH + "\n\n\n",
    "double spacing": FRESH.replace("\n", "\n\n"),
    "colons": re.sub("(?m)^(?=.)", ": ", COLUMNS),
    "quoted mail": re.sub("(?m)^", "> ", FRESH),
    "no-break spaces": FRESH.replace(" ", "\u00a0"),
}


def labels(position):
    return [line for line in str(position).splitlines() if ":" in line[1:]]


def rows_of(position, ten="T"):
    rows = zip_longest(*position.columns)
    return [[card_name(c).replace("T", ten) if c else "" for c in row] for row in rows]


def numbers(position):
    return [str(n + 1) for n in range(position.game.columns)]


def padded(rows, width, pad=str.ljust):
    return ["".join(pad(word, width) for word in row).rstrip() for row in rows]


STYLES = {
    "lined up": lambda p: padded(rows_of(p), 3),
    "wide, with 10": lambda p: padded(rows_of(p, "10"), 5),
    "to the right": lambda p: padded(rows_of(p, "10"), 4, str.rjust),
    "indented": lambda p: ["    " + line for line in padded(rows_of(p), 4)],
    "quoted": lambda p: ["> " + line for line in padded(rows_of(p), 3)],
    "pushed along by 10": lambda p: [line.replace("T", "10") for line in padded(rows_of(p), 3)],
    "a margin in a spreadsheet": lambda p: ["," + ",".join(row) for row in rows_of(p)],
    "tabs": lambda p: ["\t".join(row) for row in rows_of(p)],
    "commas": lambda p: [",".join(row) for row in rows_of(p, "10")],
    "dashes": lambda p: [" ".join(word or "--" for word in row) for row in rows_of(p, "10")],
    "numbered": lambda p: padded([numbers(p), *rows_of(p)], 4),
    "Freecell Solver": lambda p: padded([["--"] * len(p.columns), *rows_of(p, "10")], 4, str.rjust),
    "a table": lambda p: [
        "| " + " | ".join(row) + " |" for row in [numbers(p), ["---"] * len(p.columns), *rows_of(p)]
    ],
}


def in_rows(position, style):
    return "\n".join(labels(position) + STYLES[style](position))
