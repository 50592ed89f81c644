"""The page's interpreter reads every text as the command's does, and has words for each fault."""

import json
import random
import re

from helpers.boards import STYLES, VARIANTS, in_rows
from helpers.micropython import run
from helpers.positions import CASTLE, DATA, EXACT_GAMES, ROOT, played, sample
from portable.reading import outcome

from beleaguered import GAMES, deal


def texts():
    positions = [deal(2, game) for game in GAMES]
    positions += [position for game in EXACT_GAMES for position in sample(played, game, 2)]
    clean = [(in_rows(p, style), p.game.name) for p in positions for style in STYLES]
    clean += [(path.read_text("utf-8"), "freecell") for path in sorted(DATA.glob("cases/*"))]
    piles = [[word.replace("T", "10") for word in x.split()] for x in str(deal(2)).splitlines()[1:]]
    castle = [*VARIANTS.values(), json.dumps({"tableau piles": piles}, indent=1)]
    clean += [(text, CASTLE.name) for text in castle]
    chance, slips = random.Random(1), []
    for text, game in clean * 2:
        at = chance.randrange(len(text))
        slip = chance.choice(["", "\n", " ", "\t", "\u3000", "\u2028", "—", "é", "KS ", ":", "   "])
        slips.append((text[:at] + slip + text[at + chance.choice([0, 1, 3]) :], game))
    return clean + slips


def test_both_interpreters_read_alike():
    cases = texts()
    calls = [f"print(json.dumps(outcome(*{case!r})))" for case in cases]
    result = run("import json; from portable.reading import outcome", *calls)
    assert result.stderr == ""
    expected = [outcome(*case) for case in cases]
    for case, wanted, line in zip(cases, expected, result.stdout.splitlines(), strict=True):
        if wanted[0] != "bad-json":  # MicroPython lets a missing comma pass
            assert json.loads(line) == json.loads(json.dumps(wanted)), case
    assert len({wanted[0] for wanted in expected}) >= 10


def test_a_board_with_much_padding_reads_as_the_clean_one():
    rows = (DATA / "cases/rows-castle.txt").read_text("utf-8")
    padded = ["\n" * 10_000 + rows, rows.replace("\n", " --" * 300 + "\n")]
    calls = [f"print(json.dumps(outcome({text!r}, 'freecell')))" for text in (rows, *padded)]
    result = run("import json; from portable.reading import outcome", *calls)
    clean, *others = result.stdout.splitlines()
    assert "JD KD KS QH 8H 6C" in clean and others == [clean, clean]


def test_every_fault_has_words_that_name_no_option():
    package = ROOT / "src/beleaguered"
    source = "".join(path.read_text("utf-8") for path in package.glob("boards/*.py"))
    source += (package / "play/short_boards.py").read_text("utf-8")
    raised = re.findall(r"(?:BoardError|fault)\((?:[^()]|\([^()]*\))*\)", source)
    codes = {code for call in raised for code in re.findall(r'"([a-z]+(?:-[a-z]+)+|floats)"', call)}
    words = [package / "web/languages/en" / name for name in ("first.js", "editor.js")]
    words = "".join(path.read_text("utf-8") for path in words)
    assert len(codes) > 15 and not re.search(r"--[a-z]", words)
    assert {code for code in codes if not re.search(rf'\b{code}"?:', words)} == set()
