"""A board from a picture in the editor, through the page's commands."""

from helpers.pictures import drawn, perfectly_seen, places
from portable.support import Tab

from beleaguered.cards import BY_ID, NAMES
from beleaguered.play.short_boards import board_query

TABLE = drawn("streets-and-alleys", "top", 1)
TRUTH = places(TABLE.position)
QUEENS = [BY_ID[name] for name in ("QC", "QD", "QH", "QS")]
BLACK = [BY_ID["KC"], BY_ID["KS"]]
# The red queens look alike, and so do the black ones and the black kings.
LOOKS = {card: pair for pair in (QUEENS[1:3], QUEENS[::3], BLACK) for card in pair}


def editor(storage=None):
    tab = Tab(storage, deal="1")
    tab.send("editor")
    return tab


def reading(seen=None, picture=7):
    tab = editor()
    assert read(tab, seen or perfectly_seen(TABLE, LOOKS), picture) is None
    return tab


def read(tab, seen, picture):
    return tab.send("read_picture", text=" ".join(map(str, seen)), picture=picture)


def sighting(tab):
    return tab.state["mode"]["sighting"]


def on_table(tab):
    return places(tab.page.context.mode.position)


def choose_place_of(tab, name):
    column, depth = TRUTH[BY_ID[name]]
    tab.send("choose_card", card=tab.table["piles"][column]["cards"][depth])


def test_the_board_waits_in_the_editor_with_its_doubts():
    tab = reading()
    assert (tab.state["mode"]["name"], on_table(tab).keys()) == ("editor", TRUTH.keys())
    assert sorted(sighting(tab)["doubtful"]) == sorted(NAMES[card] for card in LOOKS)


def test_a_card_in_doubt_shows_its_patch_and_choices():
    tab = reading()
    choose_place_of(tab, "KS")
    [box] = [box for box, card in TABLE.spots if card == BY_ID["KS"]]
    assert (sighting(tab)["chosen"], sorted(sighting(tab)["choices"])) == (list(box), ["KC", "KS"])


def test_each_answer_settles_the_card_that_follows_from_it():
    tab = reading()
    for name, left in (("KS", 4), ("QH", 2), ("QC", 0)):
        choose_place_of(tab, name)
        tab.send("put", card=name)
        assert len(sighting(tab)["doubtful"]) == left
    assert on_table(tab) == TRUTH


def test_one_answer_can_move_three_cards():
    """The first seems most like the second, that like the third, and that like the first."""
    ring = QUEENS[:3]
    seen = perfectly_seen(TABLE, {card: [card, ring[i - 2]] for i, card in enumerate(ring)})
    for wrong in (False, True):
        tab = reading(seen)
        choose_place_of(tab, "QC")
        tab.send("put", card="QD" if wrong else "QC")
        moved = {card for card in TRUTH if on_table(tab)[card] != TRUTH[card]}
        assert (moved, sighting(tab)["doubtful"]) == (set(ring) if wrong else set(), [])


def test_doubts_outlast_a_reload_and_the_boards_link_and_undo_brings_them_back():
    tab = reading()
    tab.send("choose_card", card="KS")
    tab.send("put", card="KS")
    tab = editor(tab.storage)
    tab.send("read_board", text="?" + board_query(tab.page.context.mode.position), layout=None)
    assert len(sighting(tab)["doubtful"]) == 4
    tab.send("undo")
    assert len(sighting(tab)["doubtful"]) == 6


def test_a_swap_stays_as_the_player_made_it():
    tab = reading(perfectly_seen(TABLE))
    tab.send("choose_card", card="KS")
    tab.send("mend", mending="swap")
    tab.send("choose_card", card="QD")
    assert (on_table(tab)[BY_ID["KS"]], sighting(tab)["doubtful"]) == (TRUTH[BY_ID["QD"]], [])


def test_a_card_that_is_moved_by_hand_leaves_its_spot_and_other_columns_alone():
    tab = reading(perfectly_seen(TABLE))
    longest = max(TABLE.position.columns, key=len)
    tab.send("choose_card", card=NAMES[longest[0]])
    tab.send("remove")
    tab.send("put", card=NAMES[longest[0]])
    assert {card for card in TRUTH if on_table(tab)[card] != TRUTH[card]} == set(longest)
    tab.send("choose_card", card=NAMES[longest[0]])
    assert sighting(tab)["chosen"] is None


def test_a_picture_that_cannot_be_read_loses_nothing():
    tab = reading()
    before = dict(tab.storage.texts)
    assert read(tab, [0], picture=8) == {"code": "no-table"}
    assert tab.storage.texts == before


def test_an_earlier_pictures_board_takes_nothing_from_a_later_one():
    tab = reading()
    before = on_table(tab)
    read(tab, perfectly_seen(drawn("beleaguered-castle", "rows", 1)), picture=8)
    tab.send("undo")
    assert (on_table(tab), sighting(tab)) == (before, None)


def test_a_damaged_sighting_leaves_the_board():
    tab = reading()
    tab.storage.texts["solve:sighting"] = tab.storage.texts["solve:sighting"][:100]
    again = editor(tab.storage)
    assert (on_table(again), sighting(again)) == (on_table(tab), None)
