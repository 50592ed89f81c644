"""Nothing is lost or counted twice: the clock, tabs, links, storage and results."""

import json

import pytest
from helpers.browser import CASTLE, FILL, piles_of
from helpers.lines import begun, deck_ending_in, nearly_won, opened_at, winning
from playwright.sync_api import expect

from beleaguered import deal, solve

SET_HIDDEN = """(hidden) => { Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange")) }"""

# For what happens in the same way whatever the game.


def seconds(table):
    minutes, rest = table.stat("time").split(":")
    return 60 * int(minutes) + int(rest)


def only_save(table):
    [(key, text)] = [item for item in table.stored().items() if item[0].startswith("attempt:")]
    return key, text


def saved_moves(table):
    return json.loads(only_save(table)[1])["moves"]


def test_help_and_settings_leave_the_game_as_it_was(table, game):
    score = begun(table, game).stat("score")
    table.menu("help").says("Scoring", "dialog")
    table.page.go_back()
    expect(table.page.locator("dialog")).to_be_hidden()
    table.menu("settings", "close")
    assert table.matches() and (table.stat("moves"), table.stat("score")) == ("4", score)


def test_the_clock_neither_gains_nor_loses(table, game):
    clock = table.page.clock
    clock.install(time=1_800_000_000)
    begun(table, game, 0)
    clock.pause_at(1_800_000_600)
    table.play(winning(game)[1][:1])
    clock.run_for(10_000)
    table.page.evaluate(SET_HIDDEN, True)
    clock.run_for(60_000)
    table.page.evaluate(SET_HIDDEN, False)
    clock.set_system_time(1_800_000_000 - 3600)
    clock.run_for(3_000)
    table.press("p")
    clock.run_for(60_000)
    assert seconds(table.press("p")) == 13 and seconds(table.reload()) == 13


def test_a_move_drawn_ahead_of_its_save_is_kept_and_spares_the_next_card(table):
    clock = table.page.clock
    clock.install(time=1_800_000_000)
    begun(table, CASTLE, 7)
    clock.pause_at(1_800_000_600)  # no frame ends unless the test lets it

    def play_foreseen(move):
        table.press(move[0])
        clock.run_for(200)
        saved = table.stored()
        table.press(move[1])
        table.position = table.position.play(move)
        assert table.matches() and table.stored() == saved

    play_foreseen("54")
    table.press("8")
    clock.run_for(100)
    assert table.page.locator(".held").count() == 1
    table.press("Escape")
    play_foreseen("54")
    assert table.reload().matches() and table.stat("moves") == "9"


def test_a_foreseen_move_looks_as_it_will_and_changes_nothing(table, game):
    clock = table.page.clock
    clock.install(time=1_800_000_000)
    begun(table, game, 2)
    clock.pause_at(1_800_000_600)
    for move in winning(game)[1][2:8]:
        if move != "sw":
            source, target, _ = table.position.resolve(move)
            names, saved = table.position.game.pile_names, saved_moves(table)
            table.tap(names[source])
            clock.run_for(200)
            table.tap(names[target])
            assert (
                table.piles() == piles_of(table.position.play(move)) and saved_moves(table) == saved
            )
            table.position = table.position.play(move)
        else:
            table.play([move])
        clock.run_for(100)
        assert table.matches()
    assert saved_moves(table) == 8


def test_a_move_is_saved_though_no_frame_comes(table):
    """A browser draws a covered window once a second, or not at all."""
    clock = table.page.clock
    clock.install(time=1_800_000_000)
    begun(table, CASTLE, 7)
    clock.pause_at(1_800_000_600)
    table.press("5")
    clock.run_for(200)
    table.page.evaluate("window.requestAnimationFrame = () => 0")
    table.press("4").position = table.position.play("54")
    assert table.matches() and saved_moves(table) == 7
    clock.run_for(100)
    assert saved_moves(table) == 8 and table.stat("moves") == "8"


def test_two_tabs_play_one_game(new_table, game):
    first = begun(new_table(), game, 2)
    line = winning(game)[1]
    second = new_table(beside=first).open().catch_up(first)
    first.catch_up(second.play(line[2:4]))
    second.catch_up(first.play(line[4:6]))
    assert second.reload().matches() and first.reload().matches()
    assert first.stat("moves") == second.stat("moves") == "6"


def test_an_idle_tab_does_not_undo_a_win(new_table, game):
    idle = nearly_won(new_table(), game)
    new_table(beside=idle).open().press("a").says("Best score", "#sheet")
    idle.reload().says("Best score", "#sheet")
    assert idle.figures() == ["1", "1"]


@pytest.mark.parametrize("meddling", ["undo and a card", "new", "reload"])
def test_nothing_spoils_auto_complete(new_table, game, meddling):
    table = new_table(reduced_motion="no-preference")
    nearly_won(table, game).press("a")
    score = table.stat("score")
    if meddling == "reload":
        table.reload()
    elif meddling == "new":
        table.press("n")
    else:
        table.press("z").page.touchscreen.tap(60, 200)
        table.says("Best score", "#sheet")
    [result] = [json.loads(text) for key, text in table.stored().items() if "result:" in key]
    assert (result["outcome"], str(result["score"])) == ("won", score)


def test_a_win_stays_through_a_turn_of_the_phone_and_a_reload(table, game):
    nearly_won(table, game).press("a")
    table.page.set_viewport_size({"width": 844, "height": 390})
    table.says("Best score", "#sheet")
    table.reload().says("Best score", "#sheet")
    assert table.figures() == ["1", "1"]


def test_an_impossible_or_untouched_deal_is_no_loss(table, exact_game):
    nearly_won(table, exact_game).press("a")
    table.deal(11982 if exact_game == "freecell" else 1, exact_game)
    table.play(table.position.legal_moves()[:1]).menu("choose", "any").menu("choose", "any")
    table.menu("yours", "statistics")
    expect(table.page.locator(".figures dd")).to_have_text(["1", "1", "100%", "1", "1", "0", "0"])


def test_forty_thieves_is_a_loss_only_after_a_move(table):
    assert begun(table, "forty-thieves", 0).press("n").figures() == ["0", "0"]
    assert begun(table, "forty-thieves", 1).press("n").figures() == ["1", "0"]


def test_no_moves_and_circles_offer_undo_and_replay(table):
    deck = deck_ending_in(CASTLE, "9C 2C/9D/9H/9S/KC/KD/KH/KS")
    opened_at(table, CASTLE, deck, []).play(["1h"]).says(
        "No moves left.Where did it go wrong?UndoReplay"
    )
    assert table.click("replay").stat("moves") == "0"
    opened_at(table, CASTLE, deck_ending_in(CASTLE, "9C 5C/6D/6H/9S/KC/KD/KH/KS"), ["12"])
    table.says("round in a circle")
    assert table.click("undo").stat("moves") == "2"


# The one move left goes to a foundation, or into the column that the line has emptied.
ONLY_MOVE = {
    "beleaguered-castle": ("7C 6C 5C 4C 3C 2C/9C/9D/9H/9S/KC/KD/KH", ["1h"] * 6),
    "streets-and-alleys": ("7C 6C 5C 4C 3C 2C AC/9C/9D/9H/9S/KC/KD/KH", ["1h"] * 7),
    "freecell": (
        "7C 6C 5C 4C 3C 2C AC/9C JC JD JH JS/9D/9H/9S/KC/KD/KH",
        ["2a", "2b", "2c", "2d"] + ["1h"] * 7,
    ),
    "forty-thieves": ("4C 3C 2C AC/9C/9D/9H/9S/KC/KD/KH/KS/7S", ["sw"] * 63 + ["1h"] * 4),
}


@pytest.mark.parametrize("game", ONLY_MOVE)
def test_one_move_left_is_not_no_moves(table, game):
    tails, line = ONLY_MOVE[game]
    for moves, targets in ((line[:-1], "h"), (line, "1")):
        opened_at(table, game, deck_ending_in(game, tails), moves)
        assert {move[1] for move in table.position.legal_moves()} == {targets}
        expect(table.page.locator(".chip.lost")).to_have_count(0)


@pytest.mark.parametrize(
    ("sabotage", "message"),
    [
        (
            "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
            "blocking storage",
        ),
        (FILL, "storage is full"),
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on(table, game, sabotage, message):
    table.page.add_init_script(sabotage)
    begun(table, game).says(message, "#notice")
    assert table.matches()


@pytest.mark.parametrize("fault", ["damaged", "newer"])
def test_a_damaged_or_newer_save_is_reported_and_kept(table, game, fault):
    key, text = only_save(begun(table, game))
    bad = text[:-20] if fault == "damaged" else text.replace('"version": 2', '"version": 3')
    begun(table.store({key: bad}), game, 0).says(fault, "#notice")
    assert table.play(winning(game)[1][:2]).matches() and table.stored()[key] == bad


def test_bad_links_are_explained_as_text(table, game):
    begun(table, game)
    for query in ("deal=0", "deal=abc", "deal=99999999999", "game=<b>x"):
        table.open(f"?{query}").says(f"“{query[5:]}”", "#notice")
        assert table.matches() and table.page.locator("#notice b").count() == 0


def test_a_notice_goes_once_the_player_has_gone_on(table):
    notices = table.page.locator("#notice p")
    table.position = begun(table, CASTLE, 0).position
    table.open("?deal=x").says("“x”", "#notice")
    table.play(winning(CASTLE)[1][:1])
    expect(notices).to_have_count(0)
    table.menu("choose")
    for typed in ("0", "abc"):
        table.page.fill("#deal-number", typed)
        table.press("Enter").says(f"“{typed}”", "#notice")
    assert notices.count() == 1
    table.click("previous")
    assert notices.count() == 0


def test_a_friends_link_leaves_the_game_to_be_taken_up_again(table, game):
    mine = begun(table, game).position
    assert table.deal(77, game).matches()
    table.menu("yours", "recent").page.get_by_text("In progress").click()
    table.position = mine
    assert table.matches() and table.reload().matches() and table.figures() == ["0", "0"]


def test_switching_games_loses_nothing(table):
    castle = begun(table, CASTLE).position
    table.menu("choose", "freecell").says("FreeCell", "h1")
    assert "game=freecell" in table.page.url
    table.menu("choose", CASTLE).position = castle
    assert table.matches()


def test_a_replay_can_be_taken_back_and_waits_under_recent_games(table):
    played = table.deal(2, moves=["53", "78", "58"]).piles()
    assert table.menu("replay").click("take_back").piles() == played
    table.menu("replay").reload().menu("yours", "recent").page.get_by_text("3 moves").click()
    assert table.piles() == played and table.figures() == ["0", "0"]


def test_a_pause_outlasts_a_reload(table):
    clock = table.page.clock
    clock.install(time=1_800_000_000)
    before = seconds(begun(table, CASTLE, 1).press("p"))
    table.reload().says("Paused", "dialog")
    clock.run_for(60_000)
    assert seconds(table) - before <= 1
    table.page.go_back()
    expect(table.page.locator("dialog")).to_be_hidden()
    assert table.reload().matches() and table.page.is_hidden("dialog")


def test_the_page_names_the_day_that_a_win_counts_for(table):
    table.page.clock.set_fixed_time("2027-01-01T23:59:00")
    *line, last = solve(deal(19117), quick=True).moves
    table.deal(19117).says("Deal 19117 · daily", "#deal-name")
    table.page.clock.set_fixed_time("2027-01-02T00:01:00")
    table.send(*[("move", {"move": move}) for move in [*line, last]])
    table.says("daily deal of Jan 1", ".banner")
    table.says("daily, Jan 1", "#deal-name")
