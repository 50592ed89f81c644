"""Sending safe cards home, one-tap play, the mark, the list of moves, and looking at a card."""

import time

import pytest
from helpers.browser import CASTLE, DESKTOP
from helpers.lines import begun, deck_ending_in, moves_left_by_auto_home, opened_at, winning
from playwright.sync_api import expect

from beleaguered import deal, solve
from beleaguered.page.view import table_view

BOTH = {"setting:autoHome": "on", "setting:oneTap": "on"}


def marked(table, selector):
    return set(table.page.eval_on_selector_all(selector, "(all) => all.map((e) => e.dataset.card)"))


def test_a_foundation_a_right_click_and_a_key_each_send_safe_cards_home(table):
    table.deal(584)
    ways = (
        lambda: table.double_tap("hC"),
        lambda: table.page.mouse.click(*table.spot("3"), button="right"),
        lambda: table.press("s"),
    )
    for times, send in enumerate(ways):
        send()
        assert [table.stat("moves"), table.stat("score")] == [str(6 * times + 3), "30"]
        assert table.page.locator("#notice p").count() == 0
        assert table.press("z").matches()


def test_a_double_tap_on_the_foundation_that_takes_a_card_sends_no_others(table):
    table.deal(584).tap("2")
    table.double_tap("hD")
    assert table.stat("moves") == "1"


def test_a_slow_tap_still_picks_a_card_up(table):
    table.deal(584)
    began = time.time()
    table.touch("Start", table.spot("2"), timestamp=began)
    table.page.wait_for_selector("[data-looking]")
    table.touch("End", timestamp=began + 0.6)
    assert marked(table, ".held") == {"2D"}


def test_one_tap_play_forgives_a_sloppy_double_tap_and_spares_lessons(table):
    x, y = table.store({"setting:oneTap": "on"}).deal(584).spot("2")
    now = time.time()
    table.tap_at((x - 8, y - 20), now - 0.12)
    table.tap_at((x + 8, y - 20), now)
    assert table.stat("moves") == "1"
    table.menu("learn", "lesson-order").tap("2")
    assert marked(table, ".held") == {"QH"}


def test_the_offer_turns_the_setting_on(table):
    line = winning(CASTLE)[1]
    table.deal(584).send(*[("move", {"move": move}) for move in line[:33]])
    table.says("Send cards home for you")
    table.click("auto-home").says("Ask the coach")
    assert table.stored()["setting:autoHome"] == "on"


def test_with_both_settings_a_win_takes_one_tap_or_drag_for_each_move_that_is_left(table):
    start = deal(584)
    steps = moves_left_by_auto_home(start, solve(start).moves)
    table.store(BOTH).deal(584)
    for count, (table.position, move) in enumerate(steps):
        assert table.matches()
        if move in table_view(table.position, table.position.options())["doubleTap"].values():
            # Every other tap is a clumsy double one.
            spot, now = table.spot(move[0]), time.time() + count
            for timestamp in (now, now + 0.15)[: 1 + count % 2]:
                table.tap_at(spot, timestamp)
        else:
            table.play([move], by="touch")
        table.catch_up_python()
    table.says("Score", "#sheet")
    assert len(steps) <= 50 and not any("helped" in key for key in table.stored())


def test_a_slow_tap_on_the_stock_shows_the_card_that_python_turns(table):
    table.deal(2, "forty-thieves").touch("Start", table.spot("stock"))
    shown = "(all) => all.filter((card) => getComputedStyle(card).opacity > 0).length"
    assert table.matches() and table.page.eval_on_selector_all(".waste .card", shown) == 1
    table.touch("Cancel")
    assert table.matches() and table.page.locator(".waste .card").count() == 1
    for later in range(3):
        table.touch("Start", table.spot("stock"), timestamp=time.time() + later)
        table.touch("End", timestamp=time.time() + later + 0.08)
        table.position = table.position.play("sw")
        assert table.matches() and table.catch_up_python().matches()
    expect(table.page.locator(".waste .card").last).to_have_css("opacity", "1")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_move_waits_for_the_finger_to_lift_and_can_be_called_off(new_table, motion):
    table = new_table(reduced_motion=motion).store({"setting:oneTap": "on"}).deal(584)
    card, (x, y) = table.page.locator('[data-card="2D"]'), table.spot("2")

    def box_at_rest():
        table.page.wait_for_function("() => !document.getAnimations().length")
        return card.bounding_box()

    place = pytest.approx(box_at_rest(), abs=1)
    for change_of_mind in ([("Cancel",)], [("Move", (x, y + 200)), ("Move", (x, y)), ("End",)]):
        table.touch("Start", (x, y))
        assert card.bounding_box() == place
        for step in change_of_mind:
            table.touch(*step)
        assert table.matches() and box_at_rest() == place
    table.touch("Start", (x, y), timestamp=(now := time.time()))
    table.touch("End", timestamp=now + 0.08)
    table.position = table.position.play("2h")
    assert table.matches() and table.stat("moves") == "1"
    assert box_at_rest() == pytest.approx(table.page.locator('[data-card="AD"]').bounding_box())


def test_the_mark_by_touch_and_the_list_of_moves_by_mouse(table):
    line = winning(CASTLE)[1]
    at_mark = begun(table, CASTLE, 2).click("mark").position
    table.play(line[2:5]).reload().click("to-mark").position = at_mark
    assert table.matches() and table.stat("moves") == "8"
    rows = table.resize(*DESKTOP).page.locator("#moves li")
    expect(rows).to_have_count(6)
    expect(table.page.locator("#moves .marked[aria-current]")).to_have_text("3♦︎ to its foundation")
    rows.nth(4).click()
    table.position = table.position.play(line[2]).play(line[3])
    assert table.matches() and table.stat("moves") == "10"
    table.press("b").position = at_mark
    table.play(["54"])
    expect(rows).to_have_count(4)
    expect(rows.last).to_have_text("Q♠︎ onto K♥︎")


def test_holding_a_card_shows_its_relatives_and_moves_nothing(table):
    table.store(BOTH).deal(584)
    table.touch("Start", table.spot("1", depth=3))
    table.page.wait_for_selector("[data-looking]")
    assert marked(table, '[data-kin="rank"]') == {"QD", "QH", "QS"}
    assert marked(table, '[data-kin="taker"]') == {"KC", "KD", "KH", "KS"}
    table.touch("End")
    table.touch("Start", table.spot("2"))
    table.page.wait_for_selector('[data-card="2D"][data-kin="self"]')
    table.touch("End", timestamp=time.time() + 1)
    assert table.matches() and not marked(table, "[data-kin], .held")
    table.press("2", "l").says("It could go on: 3 of", "[role=status]")


def test_a_grabbed_run_is_told_how_far_it_could_be_carried(table):
    opened_at(table, CASTLE, deck_ending_in(CASTLE, "9H 8C/KC"), [])
    table.drag(table.spot("1", depth=2), table.spot("3"))
    table.says("With no empty column, no run can be carried", "#notice")
    opened_at(table, "freecell", deck_ending_in("freecell", "9H 8C/KC"), ["2a"])
    table.page.touchscreen.tap(*table.spot("1", depth=2))
    table.says("There is room to move 4 cards.", "#notice")


def test_the_speed_setting_sets_how_long_a_glide_lasts(new_table):
    table = begun(new_table(reduced_motion="no-preference"), CASTLE, 4)
    undo = """() => { document.getAnimations().forEach((animation) => animation.finish());
      document.querySelector('[data-action="undo"]').click();
      return Math.max(0, ...document.getAnimations().map(({ effect }) => effect.getTiming().duration)) }"""
    lengths = []
    for speed in ("Slow", "Normal", "Fast", "Instant"):
        table.menu("settings").page.get_by_label(speed, exact=True).check()
        lengths.append(table.click("close").page.evaluate(undo))
    assert lengths == [380, 190, 95, 0]
