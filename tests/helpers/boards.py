"""Boards as people write them."""

import json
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
    "indented": lambda p: padded(rows_of(p), 4),
    "quoted": lambda p: padded(rows_of(p), 3),
    "pushed along by 10": lambda p: [line.replace("T", "10") for line in padded(rows_of(p), 3)],
    "a margin in a spreadsheet": lambda p: ["," + ",".join(row) for row in rows_of(p)],
    "tabs": lambda p: ["\t".join(row) for row in rows_of(p)],
    "commas": lambda p: [",".join(row) for row in rows_of(p, "10")],
    "dashes": lambda p: [" ".join(word or "--" for word in row) for row in rows_of(p, "10")],
    "numbered": lambda p: padded([numbers(p), *rows_of(p)], 4),
    "numbered below": lambda p: padded([*rows_of(p), numbers(p)], 3),
    "Freecell Solver": lambda p: padded([["--"] * len(p.columns), *rows_of(p, "10")], 4, str.rjust),
    "a table": lambda p: [
        "| " + " | ".join(row) + " |" for row in [numbers(p), ["---"] * len(p.columns), *rows_of(p)]
    ],
}
MARKED = ("dashes", "numbered", "numbered below", "Freecell Solver", "a table")
MARGINS = {"indented": "    ", "quoted": "> "}


def in_rows(position, style):
    return "\n".join(MARGINS.get(style, "") + x for x in labels(position) + STYLES[style](position))


def on_a_screen(position, width=3, margin=" ", ten="T", gap=""):
    """Under a line of the cells and of the foundations' top cards."""
    piles = position.cells + position.foundations
    top = [card_name(pile[-1]).replace("T", ten) if pile else gap for pile in piles]
    return "\n".join(margin + line for line in padded([top, *rows_of(position, ten)], width))


def every_form(position):
    """Each form that the manual names, with the position's text in it."""
    yield from ((style, in_rows(position, style)) for style in STYLES)
    columns = [" ".join(map(card_name, column)) for column in position.columns]
    bare = "".join(line + "\n" for line in labels(position) + columns)
    yield "columns", str(position)
    yield "bare columns", bare
    yield "commas in columns", bare.replace(" ", ",")
    yield "suit signs", "\n".join(labels(position) + [x.translate(SIGNS) for x in columns])
    numbered = [f"Column {n}: {line}" for n, line in enumerate(columns, 1)]
    yield "labelled columns", "\n".join(numbered + labels(position))
    piles = {"tableau piles": position.columns, "cells": position.cells}
    piles["foundations"] = position.foundations
    named = {key: [list(map(card_name, pile)) for pile in piles[key]] for key in piles}
    yield "JSON", json.dumps(named)
    if position.game.cells:
        yield "screen", on_a_screen(position)
        yield "wide screen", on_a_screen(position, 5, "", "10")
        yield "screen with dashes", on_a_screen(position, 4, "", gap="--")
