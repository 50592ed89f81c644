"""What only a browser shows of Forty Thieves: its table, its waste, and the parts that it fetches."""

from playwright.sync_api import expect

from beleaguered import deal, solve
from beleaguered.cards import card_name

GAME = "forty-thieves"
BOXES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) =>
  [pile.dataset.pile, pile.getBoundingClientRect().toJSON()]))"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def test_the_stock_is_under_either_thumb_and_no_piles_overlap(table):
    table.deal(2, GAME).send(
        *[("move", {"move": move}) for move in solve(deal(2, GAME)).moves[:70]]
    )
    assert table.page.locator(".card.exposed").first.bounding_box()["width"] >= 48
    for hand in ("right", "left"):
        table.menu("settings").page.check(f'[name="hand"][value="{hand}"]')
        table.click("close")
        for width, height in ((320, 568), (667, 375), (1280, 720), (390, 844)):
            boxes = list(table.resize(width, height).page.evaluate(BOXES).values())
            assert not any(overlap(a, b) for i, a in enumerate(boxes) for b in boxes[:i])
            x, y = table.spot("stock")
            assert (x > width / 2) == (hand == "right") and (width > 1000 or y > 0.6 * height)
    stock = table.spot("stock")
    table.hint()
    assert table.spot("stock") == stock


def test_the_waste_is_fanned_and_can_be_looked_through(table):
    table.deal(1, GAME, ["sw"] * 6)
    assert len({table.spot("waste", depth)[1] for depth in (2, 3, 4)}) == 3
    turned = [card_name(card) for card in reversed(table.position.piles[-1])]
    for open_it in (
        lambda: table.click("waste"),
        lambda: table.press("w"),
        lambda: table.page.touchscreen.tap(*table.spot("waste", 3)),
    ):
        open_it()
        cards = table.page.locator("dialog [data-card]")
        expect(cards).to_have_count(7)
        assert cards.evaluate_all("(all) => all.map((card) => card.dataset.card)") == turned
        table.click("close")
    assert table.matches() and not table.page.locator(".held").count()


def test_its_engine_is_fetched_only_for_it_and_it_says_what_winnable_means(table):
    asked = []
    table.page.context.on("request", lambda request: asked.append(request.url))
    table.deal(2).hint()
    assert any(url.endswith("open.wasm") for url in asked)
    assert not any(url.endswith("thieves.wasm") for url in asked)
    table.menu("choose", GAME).menu("choose").says("may take luck or Undo", "dialog")
    table.click("close", "no-daily").says("may take luck or Undo")
    table.press("h").page.wait_for_selector("[data-hint]")
    assert any(url.endswith("thieves.wasm") for url in asked)


def test_hindsight_warns_shows_a_win_and_goes_back(table):
    table.deal(2, GAME, ["sw"] * 12).menu("coach", "review").says("listed as helped", "#sheet")
    table.click("look").says("be won", "#sheet")
    table.click("watch").says("A win in", "#sheet")
    table.click("browse", "play-on")
    expect(table.page.locator("#sheet")).to_be_hidden()
    table.reload().press("h").says("it knows the stock")
