"""From what the reader sees to a board. The sightings are made up, so no network takes part."""

import itertools
import json
import random

import pytest
from helpers.micropython import run
from helpers.pictures import EVERY_KIND, drawn, perfectly_seen, places

from beleaguered import BoardError, card_name, deal
from beleaguered.cards import BY_ID, DECK
from beleaguered.pictures.board import likeliest_board
from beleaguered.pictures.doubts import doubts
from beleaguered.pictures.matching import Matching

every_kind = pytest.mark.parametrize(("game", "shape"), EVERY_KIND)


def read(seen, game=None):
    position, spots = likeliest_board(seen, game)
    return position, doubts(spots)


def fresh(game, shape):
    tables = (drawn(game, shape, seed) for seed in itertools.count())
    return next(t for t in tables if t.position.cards_home == deal(1, game).cards_home)


@every_kind
def test_every_layout_gives_its_board_with_no_doubt(game, shape):
    for seed in range(6):
        table = drawn(game, shape, seed)
        position, doubtful = read(perfectly_seen(table))
        if shape == "side":  # nothing shows at which end an unmarked empty column is
            assert [*filter(None, position.columns)] == [*filter(None, table.position.columns)]
        else:
            assert places(position) == places(table.position)
        assert (position.foundations, doubtful) == (table.position.foundations, {})
        has_all_aces_home = game != "freecell" and all(table.position.foundations)
        assert position.game.name == ("beleaguered-castle" if has_all_aces_home else game)


@every_kind
def test_a_card_that_looks_like_another_is_settled_by_the_rest(game, shape):
    table, king = drawn(game, shape, 0), BY_ID["KC"]
    position, doubtful = read(perfectly_seen(table, {king: list(DECK[::4])}))
    assert (places(position), doubtful) == (places(table.position), {})


@every_kind
def test_cards_that_could_change_places_are_in_doubt(game, shape):
    pair = [BY_ID["QC"], BY_ID["QS"]]
    _, doubtful = read(perfectly_seen(drawn(game, shape, 1), dict.fromkeys(pair, pair)))
    assert doubtful == {pair[0]: pair, pair[1]: pair[::-1]}


@pytest.mark.parametrize("shape", ["top", "rows", "wings"])
@pytest.mark.parametrize("depth", [0, 2, -1])
def test_a_card_that_was_not_seen_is_never_placed_with_confidence(shape, depth):
    table = fresh("streets-and-alleys", shape)
    for column in table.position.columns:
        try:
            position, doubtful = read(perfectly_seen(table, lost=[column[depth]]))
        except BoardError as error:
            assert depth == 0 and error.code == "cut-off"
        else:
            assert places(position) == places(table.position) and column[depth] in doubtful


def test_a_table_that_lacks_a_column_is_cut_off():
    table = fresh("freecell", "top")
    lost = sorted(table.position.columns[7])
    with pytest.raises(BoardError, match="cut off .*: " + " ".join(map(card_name, lost))):
        read(perfectly_seen(table, lost=lost))


def test_a_card_out_of_sight_is_not_taken_to_be_at_home():
    tables = (drawn("freecell", "top", seed) for seed in itertools.count())
    table, card = next(
        (table, card)
        for table in tables
        for cell in table.position.cells
        for card in cell
        if card - 4 in itertools.chain(*table.position.foundations)
    )
    with pytest.raises(BoardError, match="cut off .*: " + card_name(card)):
        read(perfectly_seen(table, lost=[card]))


def test_a_fresh_castle_need_not_show_its_aces():
    table = fresh("beleaguered-castle", "top")
    assert read(perfectly_seen(table, lost=DECK[:4])) == (table.position, {})


def test_a_game_that_is_named_must_fit_the_table():
    castle, streets = deal(1).game, deal(1, "streets-and-alleys").game
    assert read(perfectly_seen(fresh(castle.name, "rows")), streets)[0].game == streets
    with pytest.raises(BoardError, match="aces start on the foundations"):
        read(perfectly_seen(fresh(streets.name, "rows")), castle)
    tables = (drawn("freecell", "top", seed) for seed in itertools.count())
    with pytest.raises(BoardError, match="Streets and Alleys has none"):
        read(perfectly_seen(next(t for t in tables if any(t.position.cells))), streets)


def test_any_sighting_gives_a_board_or_a_refusal():
    chance, outcomes = random.Random(1), set()
    for game, shape in EVERY_KIND * 8:
        unit, *numbers = perfectly_seen(drawn(game, shape, 0))
        spots = [numbers[i : i + 23] for i in range(0, len(numbers), 23)]
        spots = chance.sample(spots, chance.choice([5, 12, len(spots), len(spots)]))
        for spot in chance.choices(spots, k=chance.choice([1, 3, 200])):
            spot[chance.randrange(23)] = chance.randint(1, 600)
        try:
            outcomes.add(type(read([unit, *itertools.chain(*spots)])))
        except BoardError as error:
            outcomes.add(error.code)
    assert {tuple, "no-table", "cut-off"} <= outcomes


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (5, 5), (4, 6)])
def test_a_matching_and_its_rivals_are_those_that_trying_every_one_finds(rows, columns):
    chance = random.Random(rows)
    for _ in range(40):
        costs = [[chance.randint(-3, 9) for _ in range(columns)] for _ in range(rows)]
        ways = itertools.permutations(range(columns), rows)
        totals = {way: sum(row[i] for row, i in zip(costs, way)) for way in ways}
        matching, least = Matching(costs), min(totals.values())
        assert matching.total == totals[tuple(matching.columns)] == least
        if rows == columns:
            close = sorted((way for way in totals if totals[way] < least + 6), key=totals.get)
            rivals = [{way[i]: totals[way] - least for way in close[::-1]} for i in range(rows)]
            assert matching.rivals(6) == rivals


def test_both_interpreters_read_alike():
    pair = [BY_ID["QC"], BY_ID["QS"]]
    looks = {pair[0]: pair, pair[1]: pair[1:], BY_ID["KD"]: [BY_ID["KH"]]}
    cases = [perfectly_seen(drawn(game, shape, 2), looks) for game, shape in EVERY_KIND]
    result = run(
        "import json; from beleaguered.pictures import board, doubts",
        "def read(seen): p, s = board.likeliest_board(seen, None); return str(p), doubts.doubts(s)",
        *(
            f"text, found = read({seen}); print(json.dumps([text, sorted(found)]))"
            for seen in cases
        ),
    )
    expected = [[str(position), sorted(found)] for position, found in map(read, cases)]
    assert list(map(json.loads, result.stdout.splitlines())) == expected, result.stderr
