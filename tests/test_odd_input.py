"""Input that no one meant to write. Every parser may refuse it, but none may crash."""

import json

import pytest
from helpers.parsers import PARSERS
from helpers.positions import DATA

EXPORT = json.loads((DATA / "export-v2.json").read_text())
ATTEMPT = json.dumps(EXPORT["attempts"][0] | {"id": "saved", "revision": 1})

ODD = {
    "nothing": b"",
    "half a character": b"\xff\xfe\x00",
    "not text": bytes(range(256)),
    "bare labels": b"Freecell:\nFounds:\nTalon:\nWaste:\n:",
    "a surrogate": b'{"tableau piles": [["\\ud800"]], "verdict": "unknown", "game": "\\ud800"}',
    "wrong types": b'{"tableau piles": [{}, 1, [[]]], "cells": [{}], "verdict": [], "deal": {}}',
    "a huge number": b'{"version": 1' + b"0" * 5000 + b"}",
    "a run of none": b"-=-=-=-=-\n: AS\nMove 0 cards from stack 9 to freecell 9\nThis game is",
    "digits of another script": f"{ATTEMPT}\n1 ²³\n[]".encode(),
    "lists of nothing": json.dumps(EXPORT | {"attempts": [None], "results": [[]]}).encode(),
}


@pytest.mark.parametrize("parser", PARSERS)
@pytest.mark.parametrize("name", ODD)
def test_no_parser_crashes(parser, name):
    try:
        PARSERS[parser](ODD[name])
    except Exception as error:
        pytest.fail(f"{parser} crashed with {error!r}")
