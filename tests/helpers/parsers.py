"""Every reader of outside input, as a function of bytes. Each may refuse, but never crash."""

import contextlib
import json
import tempfile

from portable.support import Storage, Tab

from beleaguered import CastleError, deal, parse_board, verify
from beleaguered.claims.reading import read_claims
from beleaguered.deals import DealRange
from beleaguered.inputs.files import open_text


@contextlib.contextmanager
def opened(data):
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        with open_text(file.name) as text:
            yield text


def board(data):
    text = ""
    with contextlib.suppress(CastleError), opened(data) as file:
        text = file.read()
    for game in (None, "freecell", "beleaguered-castle", "forty-thieves"):
        with contextlib.suppress(CastleError):
            position = parse_board(text, game)
            assert str(parse_board(str(position), position.game)) == str(position)


def claims(data, board=None):
    with contextlib.suppress(CastleError), opened(data) as file:
        for claim in read_claims(file, board, None):
            verify(
                claim.position,
                claim.verdict,
                claim.moves,
                max_positions=20,
                implied_runs=claim.implied_runs,
                implied_home=claim.implied_home,
            )


def moves(data):
    claims(data, deal(7, "freecell"))


def link(data):
    text = data.decode(errors="replace")
    with contextlib.suppress(CastleError):
        DealRange(text)
    Tab(**dict(zip(("deal", "moves", "game"), text.split("&"), strict=False)))


def save(data):
    """An attempt, its clock and its result, a line each."""
    storage = Storage()
    keys = ("attempt:saved", "clock:saved", "result:saved")
    storage.texts = dict(zip(keys, data.decode(errors="replace").split("\n"), strict=False))
    storage.set("current:", "saved")
    tab = Tab(storage)
    if tab.state:
        tab.statistics()
        tab.send("undo")
        assert Tab(deal="1").load(tab.export()) == ["imported"]


def player_data(data):
    tab = Tab(deal="1")
    try:
        file = json.loads(data)  # the browser's part
    except (ValueError, RecursionError):
        return
    tab.load(file if isinstance(file, dict) else {})
    tab.statistics()
    for game in tab.recent():
        tab.send("resume", name=game["id"])


PARSERS = {parser.__name__: parser for parser in (board, claims, moves, link, save, player_data)}
