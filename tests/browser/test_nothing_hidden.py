"""No tag, notice, intro or strip lies over a card's index or the counters."""

import pytest
from helpers.browser import CASTLE, DESKTOP
from helpers.lines import longest_column

from beleaguered import deal, solve

SIZES = [(390, 664), (320, 568), (568, 320), (844, 390), DESKTOP]
RUNS = "2h 65 6d 6h 54v2 47v3 47 d4 45v2 75v5 71 38 6d 2c 72 67 4b 4a".split()  # FreeCell 7

BRIEF_NOTICES_STAY = (
    "const later = setTimeout; window.setTimeout = (f, ms) => ms === 2500 || later(f, ms)"
)

HIDDEN = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const indexOf = (card, share = 0.32) => {
    const { left, right, top, height } = card.getBoundingClientRect();
    return { left, right, top, bottom: top + share * height };
  };
  const needed = [
    ...shown("#table :is(.column, .cell) .card, #table .card.exposed").map((card) => [card.dataset.card, indexOf(card)]),
    ...shown(".stats > *").map((stat) => [stat.innerText, stat.getBoundingClientRect()]),
  ];
  const clip = (e) => { const [box, dock] = [e, e.closest("#dock") ?? e].map((each) => each.getBoundingClientRect());
    return { left: box.left, right: box.right, bottom: box.bottom, top: Math.max(box.top, dock.top) } };
  const covers = shown("[data-worth], #notice > *, #intro > *, #dock .chip, #dock button, #sheet");
  const table = document.querySelector("#table").getBoundingClientRect();
  const cards = shown("#table .column .card:has(+ .card)").filter((card) => card.closest('[data-face="column"]'));
  return [
    ...covers.flatMap((cover) => needed.filter(([, box]) => meet(box, clip(cover))).map(([name]) => `${cover.innerText} hides ${name}`)),
    ...shown("#intro p").flatMap((words) => shown("#table .card").filter((card) => meet(indexOf(card, 1), clip(words))).map((card) => `the intro is on ${card.dataset.card}`)),
    ...shown("[data-worth]").filter((tag) => tag.getBoundingClientRect().bottom > table.bottom + 1).map((tag) => `${tag.innerText} is off the table`),
    ...cards.filter((card) => meet(indexOf(card), card.nextSibling.getBoundingClientRect())).map((card) => `${card.dataset.card} is squeezed`),
  ];
}"""


def assert_nothing_is_hidden(table, sizes=SIZES):
    for size in sizes:
        assert table.resize(*size).page.evaluate(HIDDEN) == [], size


def wait_for_costs(table):
    table.page.wait_for_function("() => /[★+~]/.test(document.querySelector('.tags').textContent)")


def test_tags_hide_no_card_in_a_game_or_its_review(table):
    table.deal(7, "freecell", more="&moves=" + ".".join(RUNS)).send(("review", {}))
    wait_for_costs(table)
    assert_nothing_is_hidden(table)
    table.send(("play", {}), ("undo", {}), ("undo", {}), ("weigh", {}))
    wait_for_costs(table)
    assert_nothing_is_hidden(table)


def test_a_runs_tag_names_its_first_card(table):
    position, line = deal(7, "freecell"), solve(deal(7, "freecell")).moves[:25]
    for move in line:
        position = position.play(move)
    table.deal(7, "freecell", more="&moves=" + ".".join(line)).send(("weigh", {}))
    wait_for_costs(table)
    runs = table.page.locator('[data-worth*="v"]').all()
    for tag in runs:
        source, _, count = position.resolve(tag.get_attribute("data-worth"))
        first = table.piles()[position.game.pile_names[source]][-count]
        assert tag.inner_text().startswith(first[0].replace("T", "10"))
    assert runs
    assert_nothing_is_hidden(table)


def test_tags_hide_no_card_in_the_traditional_layout(table):
    table.store({"setting:layout": "wings"}).deal(584, more="&moves=2h.8h.2h.54.5h.5h.5h.54.54")
    wait_for_costs(table.send(("weigh", {})))
    assert_nothing_is_hidden(table, [(844, 390), DESKTOP])


@pytest.mark.parametrize("locale", ["en", "vi"])
def test_the_intro_and_the_strip_hide_nothing(new_table, game, locale):
    table = new_table(SIZES[1], locale=locale)
    table.open("?game=freecell").open(f"?game={game}").page.wait_for_selector("#intro p")
    assert_nothing_is_hidden(table, SIZES[1:])
    table.press("h").page.wait_for_selector("[data-hint]")
    assert_nothing_is_hidden(table)


def test_the_strip_of_a_lost_game_leaves_the_counters_in_sight(table):
    table.deal(41, moves="85 31 72 3h 75 65".split()).send(("status", {}))
    assert_nothing_is_hidden(table)


def test_notices_hide_nothing(table):
    table.page.add_init_script(BRIEF_NOTICES_STAY)
    longest_column(table, CASTLE).send(("number", {"text": "x"}), ("redo", {}))
    assert table.page.locator("#notice p").count() == 2
    assert_nothing_is_hidden(table)
    table.open("?lesson=runs").says("Lesson 4", "h1")
    table.press("1", "2").says("needs a card", "#notice")
    assert_nothing_is_hidden(table)
