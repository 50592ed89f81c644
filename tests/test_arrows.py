"""The way that an arrow takes across the table."""

import itertools
import json
import math
import subprocess

from helpers.texts import WEB

WIDTH, HEIGHT = 44, 62
ROUTE = """
const { routeBetween } = await import(process.argv[1]);
const [piles, from, to] = JSON.parse(process.argv[2]);
console.log(JSON.stringify(routeBetween(piles[from].at(-1), piles[to].at(-1), piles)));
"""


def columns(*sizes):
    return [
        [{"x": 48 * i, "y": 100 + 24 * n, "w": WIDTH, "h": HEIGHT} for n in range(size)]
        for i, size in enumerate(sizes)
    ]


def route(piles, source, target):
    script = (WEB / "table/route.js").as_uri()
    command = ["node", "--input-type=module", "-e", ROUTE, script]
    found = json.loads(subprocess.check_output([*command, json.dumps([piles, source, target])]))
    return [(point["x"], point["y"]) for point in found]


def crossed(way, piles):
    """The piles that it runs over."""
    points = [
        (x + (next_x - x) * step / 200, y + (next_y - y) * step / 200)
        for (x, y), (next_x, next_y) in itertools.pairwise(way)
        for step in range(201)
    ]
    return {
        i
        for i, pile in enumerate(piles)
        for card in pile
        if any(0 < x - card["x"] < WIDTH and 0 < y - card["y"] < HEIGHT for x, y in points)
    }


def length(way):
    return sum(itertools.starmap(math.dist, itertools.pairwise(way)))


def test_with_nothing_in_its_way_it_is_straight():
    assert len(route(columns(6, 2, 1, 5), 0, 3)) == len(route(columns(6, 2), 0, 1)) == 2


def test_it_passes_under_the_columns_between_by_a_short_way():
    piles = columns(5, 6, 6, 7, 6, 6, 6, 5)
    way = route(piles, 0, 7)
    assert crossed(way, piles) == {0, 7} and length(way) < 1.2 * length([way[0], way[-1]])


def test_it_crosses_one_long_column_rather_than_go_far_round():
    piles = columns(7, 15, 7)
    way = route(piles, 0, 2)
    assert crossed(way, piles) == {0, 1, 2} and len(way) == 2
