"""A board from a picture in the editor, through the page's commands."""

import pytest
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
    tab.send("show_picture", picture_id=picture)
    return tab.send("read_picture", text=" ".join(map(str, seen)), picture_id=picture)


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


@pytest.mark.parametrize("can_be_read", [True, False])
def test_undo_brings_back_the_board_before_a_picture_with_its_own_picture_and_doubts(can_be_read):
    tab = reading()
    before = on_table(tab), tab.state["mode"]["pictureId"], sighting(tab)
    seen = perfectly_seen(drawn("beleaguered-castle", "rows", 1)) if can_be_read else [0]
    assert read(tab, seen, picture=8) == (None if can_be_read else {"code": "no-table"})
    assert (tab.state["mode"]["pictureId"], tab.state["mode"]["isEmpty"]) == (8, not can_be_read)
    tab.send("undo")
    assert (on_table(tab), tab.state["mode"]["pictureId"], sighting(tab)) == before


def test_only_the_last_two_sightings_are_stored():
    tab = reading()
    for picture in (8, 9):
        read(tab, perfectly_seen(TABLE), picture)
    assert sorted(tab.storage.under("solve:sighting:")) == ["solve:sighting:8", "solve:sighting:9"]


@pytest.mark.parametrize("command", ["copy_game", "clear"])
def test_a_reading_that_comes_after_its_picture_has_gone_is_dropped(command):
    tab = editor()
    tab.send("show_picture", picture_id=7)
    tab.send(command)
    before = on_table(tab)
    tab.send("read_picture", text=" ".join(map(str, perfectly_seen(TABLE))), picture_id=7)
    assert (on_table(tab), tab.state["mode"]["pictureId"]) == (before, 0)


def test_a_damaged_sighting_leaves_the_board():
    tab = reading()
    tab.storage.texts["solve:sighting:7"] = tab.storage.texts["solve:sighting:7"][:20]
    again = editor(tab.storage)
    assert (on_table(again), sighting(again)) == (on_table(tab), None)
