"""What only the drawn page shows: decks, contrast, sizes of text, and what fits a small screen."""

import pytest
from helpers.browser import CASTLE, DESKTOP, PHONE
from helpers.lines import begun, longest_column, nearly_won
from playwright.sync_api import expect

SMALLEST = ((320, 454), (568, 320))

# For each theme, table and deck, each pair of colours that has less contrast than it needs.
LOW_CONTRASTS = """async () => {
  const { CHOICES, changeSetting } = await import(document.querySelector("script").src);
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const light = (element, name) => {
    pen.fillStyle = getComputedStyle(element).getPropertyValue(`--${name}`);
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratio = (element, a, b) => Math.exp(Math.abs(Math.log(light(element, a) / light(element, b))));
  const low = [];
  for (const theme of ["light", "dark"]) for (const table of CHOICES.table) for (const deck of CHOICES.deck) {
    for (const [name, value] of Object.entries({ theme, table, deck })) changeSetting(name, value);
    const card = document.querySelector(".card");
    const needs = ["table", "hollow", "keep"].flatMap((ground) =>
      [["on-table", ground, 4.5], ["table-line", ground, 3], ["target", ground, 3], ["hinted", ground, 3]]);
    for (const ink of ["black", "red", "blue", "green"]) needs.push([ink, "card", 4.5], [ink, "pick", 4.5]);
    needs.push([ratio(card, "card", "table") >= 3 ? "card" : "edge", "table", 3]);
    low.push(...needs.filter(([a, b, least]) => ratio(card, a, b) < least).map((pair) => `${[theme, table, deck, pair]}`));
  }
  return low;
}"""

# Suits and emblems are pictures in a font, and so do not count.
SMALL_TEXTS = """() => [...document.querySelectorAll("body *")].filter((e) => e.checkVisibility()).flatMap((e) => {
  const hasText = [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const styles = [hasText && getComputedStyle(e), e.matches(".card") && getComputedStyle(e, "::before")];
  return styles.some((style) => style && parseFloat(style.fontSize) < 12 && !style.fontFamily.includes("Castle")) ? [e.outerHTML.slice(0, 80)] : [];
})"""

# The cards of a pile whose index is cut off by the next card: down a column, or along a wing.
HIDDEN_INDICES = """(pile) => [...document.querySelectorAll(`[data-pile="${pile}"] .card`)].filter((card) => {
  const box = card.getBoundingClientRect();
  const inset = box.width * 0.21;
  const x = card.closest('[data-face="left"]') ? box.right - inset : box.left + inset;
  return document.elementFromPoint(x, box.top + box.width * 0.425)?.closest(".card") !== card;
}).length"""


def box(table, selector):
    found = table.page.locator(selector).first.bounding_box()
    return found["x"], found["y"], found["x"] + found["width"], found["y"] + found["height"]


def test_every_table_and_deck_has_enough_contrast_in_both_themes(new_table):
    assert new_table(DESKTOP).deal(2).page.evaluate(LOW_CONTRASTS) == []


def test_the_classic_deck_is_for_large_cards_and_is_not_fetched_for_small_ones(table):
    fetched = []
    table.page.on("response", lambda response: fetched.append((response.url, response.ok)))

    def art():
        return [ok for url, ok in fetched if "/courts/" in url or "pips" in url]

    longest_column(table, CASTLE).menu("settings")
    assert not art() and table.page.locator('[name="deck"], .classic').count() == 0
    table.click("close").resize(*DESKTOP).page.wait_for_function(
        "performance.getEntriesByType('resource').filter((r) => /courts|pips/.test(r.name)).length > 12"
    )
    assert all(art()) and table.page.evaluate(HIDDEN_INDICES, "1") == 0
    table.menu("settings").page.get_by_label("Rows at the sides").check()
    table.click("close").page.wait_for_selector(".classic.wings")
    assert [table.page.evaluate(HIDDEN_INDICES, pile) for pile in "15"] == [0, 0]
    table.menu("settings").page.get_by_label("Large print").check()
    expect(table.page.locator("#table")).to_contain_class("large")


@pytest.mark.parametrize(("game", "other"), [("freecell", "cell"), ("forty-thieves", "waste")])
def test_the_foundations_stand_apart_from_the_other_piles(table, game, other):
    begun(table, game, 0)
    for size in (PHONE, *SMALLEST, DESKTOP):
        table.resize(*size)
        a, b = (box(table, f'[data-zone="{kind}"]') for kind in ("foundation", other))
        assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) >= 3, size
        assert table.page.evaluate(SMALL_TEXTS) == []


@pytest.mark.parametrize(("game", "locale"), [(CASTLE, "en"), ("freecell", "vi")])
def test_a_win_fits_the_smallest_screens_and_no_text_is_under_12_px(new_table, game, locale):
    table = nearly_won(new_table(SMALLEST[0], locale=locale), game, short_by=9).send(("weigh", {}))
    assert table.page.evaluate(SMALL_TEXTS) == []
    nearly_won(table, game).press("a").page.wait_for_selector("#sheet h2")
    for size in SMALLEST:
        assert table.resize(*size).page.evaluate(SMALL_TEXTS) == []
        assert box(table, "#table")[1] <= box(table, ".banner strong")[1]
        assert box(table, ".banner span")[3] <= box(table, ".foundation .pennant")[1] + 1
        for name in ("daily", "share", "review", "how-scored"):
            expect(table.page.locator(f'#sheet [name="{name}"]')).to_be_in_viewport(ratio=1)


def test_statistics_show_any_game_and_help_speaks_of_its_own_piles(table):
    nearly_won(table, "freecell").press("a").page.wait_for_selector("#sheet h2")
    table.deal(2).menu("yours", "statistics")
    expect(table.page.locator(".figures dd").first).to_have_text("0")
    table.page.get_by_label("FreeCell").check()
    expect(table.page.locator(".figures dd").first).to_have_text("1")
    own = {CASTLE: [], "freecell": ["free cell"], "forty-thieves": ["stock", "the waste "]}
    for game, piles in own.items():
        table.deal(2, game).menu("help").says("Keyboard", "dialog")
        text = table.page.inner_text("dialog")
        assert [pile for pile in ("free cell", "stock", "the waste ") if pile in text] == piles


def test_zooming_in_never_makes_the_cards_smaller_than_at_first(new_table):
    table, widths = new_table(DESKTOP).deal(2), []
    for zoom in (1.5, 2, 3, 4):
        left, _, right, _ = box(table.resize(int(1440 / zoom), int(900 / zoom)), ".column .card")
        widths.append(zoom * (right - left))
    assert min(widths) == widths[0] < widths[-1]
    table.action("menu").click()  # it can be scrolled to


def test_the_deck_keeps_its_face_as_a_column_grows(new_table):
    table = longest_column(new_table((1366, 625)), CASTLE)
    faces = {table.press("z").page.locator(".classic").count() for _ in range(11)}
    assert faces == {1}


def test_high_contrast_shows_what_is_chosen_and_where_a_dialog_ends(new_table):
    table = new_table(forced_colors="active").deal(2).menu("settings")
    style = "(e, name) => getComputedStyle(e)[name]"
    chosen, other = (
        table.page.eval_on_selector(f"{which} + span", style, "backgroundColor")
        for which in (".choice :checked", ".choice input:not(:checked)")
    )
    assert (
        chosen != other and table.page.eval_on_selector("dialog", style, "outlineStyle") == "solid"
    )
    assert new_table().deal(2).page.eval_on_selector("html", style, "colorScheme") == "light only"
