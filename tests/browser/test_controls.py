import time

import pytest
from helpers.browser import CASTLE, DESKTOP
from helpers.command import wait_until
from helpers.lines import begun, deck_ending_in, longest_column, opened_at, winning
from playwright.sync_api import expect

from beleaguered.deals import shuffle
from beleaguered.games import game_named


def marked(table, selector):
    return table.page.eval_on_selector_all(
        selector, "(all) => all.map((e) => e.dataset.pile ?? e.dataset.card)"
    )


def fives_and_sixes(table):
    return opened_at(table, CASTLE, deck_ending_in(CASTLE, "6C/5H/9C/6D/2S/KC/KD/KH"), [])


def test_a_tap_lifts_at_once_and_shows_where_the_card_may_go(table):
    fives_and_sixes(table).tap("2")
    assert (marked(table, ".held"), marked(table, ".target")) == (["5H"], ["1", "4"])
    table.tap_at(table.spot("2"), time.time() + 1)
    assert marked(table, ".held") == [] and table.stat("moves") == "0"


def test_a_column_that_cannot_take_the_card_gives_up_its_own_if_that_can_move(table):
    table.deal(584).tap("1", "2")
    assert marked(table, ".held") == ["2D"]
    table.press("Escape").tap("1", "4")
    table.says("Jack of hearts needs a card one rank higher", "#notice")
    assert marked(table, ".held") == []
    table.tap_at(table.spot("4"), time.time() + 1)
    table.says("King of hearts has nowhere to go", "#notice")
    assert marked(table, ".held") == [] and table.play(["56"]).matches()


def test_the_marks_lie_on_the_piles_as_they_now_are(table):
    deck = deck_ending_in(CASTLE, "7C 6C 5C 4C 3C 2C/5H/6S 2S/9D/9S/KC/KD/KH")
    opened_at(table, CASTLE, deck, ["1h"] * 5).play(["1h", "3h"]).tap("2")
    showing = """(all) => all.filter((mark) => mark.checkVisibility({ opacityProperty: true }))
      .map((mark) => mark.getBoundingClientRect().toJSON())"""
    boxes = table.page.eval_on_selector_all(".landing", showing)
    centres = [[box["x"] + box["width"] / 2, box["y"] + box["height"] / 2] for box in boxes]
    assert centres == [pytest.approx(table.spot(pile), abs=1) for pile in "13"]
    assert table.press("Escape").page.eval_on_selector_all(".landing", showing) == []


def test_a_run_lights_up_only_while_it_is_pressed(table):
    opened_at(table, "freecell", deck_ending_in("freecell", "9H 8S 7H/TS/TC"), [])
    for depth, lit in ((2, ["8S", "7H"]), (4, [])):
        table.touch("Start", table.spot("1", depth))
        assert marked(table, ".pressed") == lit
        table.touch("Cancel")
        expect(table.page.locator(".pressed, .held")).to_have_count(0)


def test_a_double_tap_or_click_sends_the_card_off(table):
    fives_and_sixes(table).double_tap("2")
    table.double_tap("5", "mouse")
    assert (table.piles()["4"][-1], table.piles()["hS"][-1]) == ("5H", "2S")


def test_a_tap_that_completed_a_move_starts_no_double_tap(table):
    spots, now = list(map(fives_and_sixes(table).spot, "211")), time.time()
    for spot, later in zip(spots, (0, 0.2, 0.4), strict=True):
        table.tap_at(spot, now + later)
    assert table.stat("moves") == "1" and marked(table, ".held") == ["5H"]


def test_a_double_tap_after_second_thoughts_moves_only_the_card_that_was_tapped(table):
    table.deal(584).tap_at(table.spot("1"), time.time())
    table.double_tap("5", later=2)  # no event can be dated before its page
    table.position = table.position.play("56")
    assert table.matches() and table.stat("moves") == "1" and table.reload().matches()


def test_three_brisk_taps_are_a_move_and_a_lift(table):
    spots, now = list(map(table.deal(584).spot, "544")), time.time()
    for spot, later in zip(spots, (0, 0.2, 0.4), strict=True):
        table.tap_at(spot, now + later)
    assert table.piles()["4"][-1] == "QS" and marked(table, ".held") == ["QS"]


def test_a_double_tap_may_slide(table):
    table.deal(584).double_tap("2", "mouse", slide=8)
    table.double_tap("8", slide=8)
    table.position = table.position.play("2h").play("8h")
    assert table.matches()


def test_a_resize_puts_a_dragged_card_back(new_table):
    table = new_table(DESKTOP).deal(584)
    x, y = table.spot("2")
    table.mouse("Pressed", (x, y))
    table.mouse("Moved", (x + 90, y + 40))
    expect(table.page.locator(".held")).to_have_count(1)
    table.page.set_viewport_size({"width": 1200, "height": 800})
    expect(table.page.locator(".held")).to_have_count(0)
    table.mouse("Released", (x + 90, y + 40))
    assert table.matches() and table.spot("2")[1] == table.spot("3")[1]


def test_the_table_says_why_a_card_stays(table):
    table.deal(584, moves=["2h"]).tap("3")
    table.says("has nowhere to go", "#notice")
    table.press("Escape").drag(table.spot("4", 2), table.spot("6"))
    table.says("one card at a time", "#notice")
    table.drag(table.spot("hD"), table.spot("6"))
    table.says("foundation stays there", "#notice")
    assert table.matches()


def test_a_freecell_run_that_is_too_long_says_so_and_stays_whole(table):
    line = "1b.1c.1d.da.5d.52.61.61.63.a5.ca.7c"
    table.deal(1, "freecell", more=f"&moves={line}")
    before = table.piles()
    [source] = [name for name, cards in before.items() if "2H" in cards]
    [target] = [name for name, cards in before.items() if cards[-1:] == ["3S"]]
    run = table.spot(source, len(before[source]) - before[source].index("2H"))
    table.drag(run, table.spot(target))
    table.says("needs more free cells", "#notice")
    table.page.touchscreen.tap(*run)
    assert marked(table, ".held") == []
    table.tap(target)
    assert table.piles() == before
    opened_at(table, "freecell", deck_ending_in("freecell", "2H/3D"), []).press("1", "2")
    table.says("one rank higher, of clubs or spades", "#notice")


def test_a_drop_counts_if_it_overlaps_a_legal_pile_and_else_slides_back(table):
    home = fives_and_sixes(table).spot("2")
    table.drag(home, table.spot("7"))
    table.says("needs a card one rank higher", "#notice")
    assert table.spot("2") == home and (table.stat("moves"), table.stat("time")) == ("0", "0:00")
    x, y = table.spot("3")
    table.drag(home, (x + 12, y))
    assert table.piles()["4"][-1] == "5H"


def test_a_button_answers_straight_after_a_flick(table):
    (left, y), (right, _) = fives_and_sixes(table).spot("2"), table.spot("4")
    table.touch("Start", (left, y))
    for step in range(1, 5):
        table.touch("Move", (left + (right - left) * step / 4, y))
    table.touch("End")
    box = table.action("undo").bounding_box()
    table.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(table.page.locator('[data-stat="moves"]')).to_have_text("2")
    assert table.matches()


def test_a_freecell_run_moves_whole_as_one_move(table):
    deck = deck_ending_in("freecell", "9H 8S 7H/TS/TC")
    opened_at(table, "freecell", deck, []).play(["12v3"], "touch").play(["23v3"], "tap")
    assert table.matches() and table.stat("moves") == "2"
    table.press("3", "Shift+ArrowUp", "Shift+ArrowUp", "2")
    assert table.piles()["2"][-4:] == ["TS", "9H", "8S", "7H"]


def test_keys(new_table):
    table = begun(new_table(DESKTOP), CASTLE, 5)
    table.press("z", "Z", "Backspace", "Control+z", "Meta+z", "Control+y", "Meta+y", "Alt+n")
    assert (table.stat("moves"), table.stat("score")) == ("11", "10")
    typed_with_telex = {"key": "Process", "code": "KeyY", "bubbles": True}
    table.page.evaluate(
        "(key) => document.body.dispatchEvent(new KeyboardEvent('keydown', key))", typed_with_telex
    )
    assert table.stat("moves") == "12"
    table.press("ArrowRight", "Enter")
    assert len(marked(table, ".held")) == 1
    assert marked(table.press("Escape"), ".held") == []
    table.press("p").says("Paused", "dialog")
    expect(table.press("p").page.locator("dialog")).to_be_hidden()


def test_a_stray_n_can_be_taken_back(table, game):
    begun(table, game).press("n")
    expect(table.page.locator('[data-stat="moves"]')).to_have_text("0")
    assert table.click("take_back").matches() and table.figures() == ["0", "0"]


def test_arrow_keys_follow_the_traditional_layout(new_table):
    table = new_table(DESKTOP).store({"setting:layout": "wings"}).deal(2)
    keys = ["ArrowRight"] * 3 + ["ArrowDown", "ArrowLeft", "ArrowUp"]
    assert [marked(table.press(key), ":focus")[0] for key in keys] == [
        "1",
        "hC",
        "5",
        "6",
        "hD",
        "hC",
    ]
    table.page.set_viewport_size({"width": 390, "height": 844})
    expect(table.page.locator("#table.top")).to_be_visible()


def test_a_dragged_card_follows_the_finger_and_the_page_stays_put(table, game):
    x, y = begun(table, game, 0).spot("2")
    for end in ((x, y + 200), (x + 200, y)):
        table.touch("Start", (x, y))
        table.touch("Move", end)
        wait_until(lambda end=end: table.spot("2") == pytest.approx(end, abs=1))
        assert table.page.evaluate("[scrollX, scrollY, String(getSelection())]") == [0, 0, ""]
        table.touch("Cancel")
        wait_until(lambda: table.spot("2") == [x, y])
    assert table.matches() and not marked(table, ".held")


def test_quick_taps_are_all_handled_and_do_not_zoom(table, game):
    box = begun(table, game, 5).action("undo").bounding_box()
    for _ in range(5):
        table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(table.page.locator('[data-stat="moves"]')).to_have_text("10")
    assert table.page.evaluate("visualViewport.scale") == 1


def test_a_second_finger_makes_no_second_move(table, game):
    source, target, _ = begun(table, game, 0).position.resolve(winning(game)[1][0])
    start, end = (table.spot(table.position.game.pile_names[i]) for i in (source, target))
    table.touch("Start", start)
    table.touch("Move", end)
    table.touch("Start", end, table.spot("7"))
    table.touch("End")
    table.position = table.position.after(source, target, 1)
    assert table.matches() and table.stat("moves") == "1" and not marked(table, ".held")


# For each card of column 1: the size of its rank, and whether it shows down to the rank's baseline,
# which is just below the suit.
INDEXES = """() => [...document.querySelectorAll('[data-pile="1"] [data-card]')].map((card) => {
  const box = card.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(card, "::before").fontSize);
  const shows = (x) => document.elementFromPoint(x, box.top + size * 0.92)?.closest("[data-card]") === card;
  return [size, shows(box.left + 5) && shows(box.right - 5)];
})"""


def test_the_longest_column_can_be_read_and_played(table, game):
    longest_column(table, game)
    for width, height in ((360, 640), (320, 568), (640, 360)):
        indexes = table.resize(width, height).page.evaluate(INDEXES)
        assert len(indexes) == {CASTLE: 17, "forty-thieves": 16}.get(game, 19)
        assert all(pixels >= 12 and shows for pixels, shows in indexes), indexes
        last = table.page.locator('[data-pile="1"] [data-card]').last
        expect(last).to_be_in_viewport(ratio=0.99)
        table.tap("1")
        assert marked(table, ".held") == [last.get_attribute("data-card")]
        table.press("Escape")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_the_player_prefers_not(new_table, motion, glides):
    table = begun(new_table(reduced_motion=motion), CASTLE, 1)
    undo = """() => { document.getAnimations().forEach((animation) => animation.finish());
      document.querySelector('[data-action="undo"]').click();
      return document.getAnimations().length > 0 }"""
    assert table.page.evaluate(undo) == glides


SECOND_TABLE = """async () => {
  const { game, Table } = await import(document.querySelector("script").src);
  const root = document.body.appendChild(document.createElement("div"));
  root.id = "second";
  Object.assign(root.style, { position: "fixed", inset: "50% 0 0", zIndex: 9 });
  window.reports = [];
  const table = new Table(root, {
    shape: () => ({}),
    onMove: (move) => reports.push(move),
    onRefusal: (card, pile) => reports.push([card, pile]),
  });
  table.measure();
  table.show({ ...game.table, moves: { "3D": { 2: "any text" } } });
}"""


def test_a_second_table_shows_its_own_view_and_only_reports(table):
    table.deal(2).page.evaluate(SECOND_TABLE)
    for pile in "123":
        table.page.locator(f'#second [data-pile="{pile}"] .exposed').tap()
    assert table.page.evaluate("reports") == ["any text", ["3D", "3"]]
    assert table.stat("moves") == "0" and table.page.locator("#table .held").count() == 0


def test_a_scene_of_another_mode_owns_the_header_and_the_strip(table):
    script = """async () => {
      const { drawStage } = await import(document.querySelector("script").src);
      const drawStrip = (strip) => (strip.textContent = "Empty a column");
      drawStage({ name: "other", heading: { title: "Lesson", detail: "1 of 6" }, drawStrip });
      return document.body.innerText.split("\\n").filter((line) => line.length > 2);
    }"""
    assert table.deal(2, moves=["53"]).page.evaluate(script)[:3] == [
        "Lesson",
        "1 of 6",
        "Empty a column",
    ]


def test_keys_of_other_layouts_and_after_a_click(new_table):
    table = begun(new_table(DESKTOP), CASTLE, 2)
    table.press("n", "z")
    assert table.matches()
    for key, code in (("(", "Digit5"), ("'", "Digit4")):  # as a French keyboard has them
        table.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    table.position = table.position.play("54")
    assert table.catch_up_python().matches()
    table.action("new").click()
    dealt = table.page.url
    assert table.press("Shift", "Space").page.url == dealt


def test_the_list_of_moves_takes_keys_and_a_double_click(new_table):
    table = opened_at(
        new_table(DESKTOP),
        CASTLE,
        shuffle(game_named(CASTLE), 584),
        ["54", "46"] + ["64", "46"] * 117,
    )
    current = table.page.locator("#moves [aria-current]")
    table.page.locator('#moves [value="102"]').dblclick(delay=100)
    expect(current).to_have_attribute("value", "102")
    table.page.focus("#moves")
    table.press("ArrowUp", "ArrowUp").send()  # a reply may come between any two keys
    table.press("ArrowUp", "ArrowDown", "Enter")
    expect(current).to_have_attribute("value", "100")
    table.press("ArrowDown", "Enter")
    expect(current).to_have_attribute("value", "101")


def test_with_one_tap_on_a_slow_double_tap_moves_one_card(table):
    spot, now = table.store({"setting:oneTap": "on"}).deal(584).spot("2"), time.time()
    table.tap_at([spot[0], spot[1] - 20], now)
    table.tap_at([spot[0], spot[1] - 20], now + 0.4)
    assert table.stat("moves") == "1"


def test_a_drag_outlasts_a_strip_that_grows(table):
    start, end = map(table.deal(584).spot, "54")
    table.touch("Start", start)
    table.touch("Move", [start[0] - 20, start[1]])
    table.page.evaluate("document.querySelector('#dock').style.minHeight = '140px'")
    table.resize(390, 844).touch("Move", end)
    table.touch("End")
    assert table.stat("moves") == "1"
