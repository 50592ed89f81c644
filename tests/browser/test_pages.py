"""Each game's own page, with its article, and exports with one game, one language or other colours."""

import pytest
from helpers.browser import CASTLE, DESKTOP, serving
from helpers.command import wait_until
from helpers.host import OWNERS_COLOURS
from helpers.lines import begun, winning
from helpers.offline import unplug, wait_until_kept
from helpers.positions import ROOT
from playwright.sync_api import expect

from beleaguered import deal
from beleaguered.site.files import site_files
from beleaguered.site.options import checked_options

PAGE = f"en/{CASTLE}/"
HEAD = """[document.documentElement.lang, ...[...document.querySelectorAll("[data-page], [rel=manifest]")]
  .map((each) => each.href ?? each.content?.replace(/^(http.*where|\\.\\.\\/\\.\\.)/, "") ?? each.localName)].sort()"""


def scrolled(table):
    return table.page.evaluate("scrollY")


def test_the_game_fills_the_first_screen_and_the_article_follows(table):
    table.position = deal(2)
    table.open(PAGE + "?deal=2")
    article = table.page.locator("article")
    expect(article).not_to_be_in_viewport()
    assert table.play(["53"], by="touch").matches()
    table.swipe(table.spot("1"))
    assert scrolled(table) == 0
    table.swipe(table.spot("1", depth=3))
    wait_until(lambda: scrolled(table) > 50)

    table.page.get_by_role("link", name="How to play").click()
    expect(table.page.locator("#table")).not_to_be_in_viewport()
    running = "import(document.querySelector('script').src).then(({ game }) => game.state.running)"
    wait_until(lambda: not table.page.evaluate(running))
    top = scrolled(table)
    table.press("z", "ArrowDown")
    wait_until(lambda: scrolled(table) > top)
    table.page.get_by_role("link", name="Back to the game").click()
    wait_until(lambda: table.page.evaluate(running))
    assert table.matches() and table.press("z").stat("moves") == "2"
    table.page.go_back()
    table.page.get_by_role("link", name="How to play").click()
    expect(table.page.locator("#table")).not_to_be_in_viewport()
    table.page.go_back()
    expect(table.page.locator("#table")).to_be_in_viewport()


def test_help_is_the_article_which_needs_no_scripts(new_table, game):
    plain = new_table(DESKTOP, java_script_enabled=False)
    plain.page.goto(f"{plain.url}vi/{game}/")
    text = plain.page.inner_text(".prose")
    assert len(text.split()) > 500
    table = new_table(DESKTOP).open(f"?game={game}&lang=vi").menu("help")
    assert table.page.inner_text("dialog .prose") == text
    table.page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")


def test_the_address_and_the_page_follow_the_game_and_the_language(new_table):
    table = new_table().open(PAGE).menu("choose", "freecell")
    table.says("How to play FreeCell", "article")
    table.menu("settings").page.get_by_label("Tiếng Việt").check()
    table.says("Cách chơi bài FreeCell", "article")
    table.click("close")
    wait_until(lambda: table.page.url.startswith(table.url + "vi/freecell/?"))
    fresh = new_table().open("vi/freecell/")
    assert table.page.evaluate(HEAD) == fresh.page.evaluate(HEAD)
    assert table.page.title() == fresh.page.title()
    assert '"name": "Lâu đài bị vây"' in table.devtools.send("Page.getAppManifest")["data"]

    piles = table.piles()
    assert table.reload().piles() == table.open().piles() == piles  # the root has the same data
    table.open(PAGE + "?game=forty-thieves&deal=2&lang=vi").says("Bốn mươi tên trộm", "article h2")
    assert table.page.url == table.url + "vi/forty-thieves/?game=forty-thieves&deal=2"
    table.open("en/freecell/?deal=none").says("is not a deal", "#notice")
    assert table.piles() == piles


def test_offline_a_page_that_was_never_seen_opens_with_its_article(new_table):
    with serving() as server:
        table = new_table(url=server.url, service_workers="allow")
        wait_until_kept(table.open(PAGE))
        assert "Laying Siege" in table.page.reload().text()
        unplug(server)
        table.devtools.send("Network.clearBrowserCache")
        table.position = deal(4, "freecell")
        assert table.open("vi/freecell/?deal=4").matches()
        table.says("Cách chơi bài FreeCell", "article")
        table.page.get_by_role("link", name="Cách chơi").click()
        table.page.wait_for_function(
            "() => [...document.images].every((each) => each.naturalWidth)"
        )


def test_one_game_in_one_language_leaves_no_choice_and_keeps_the_other_games(new_table):
    with serving() as server:
        table = begun(new_table(url=server.url), CASTLE)
        server.publish(
            {
                "some/where/" + name: data
                for name, data in site_files(checked_options("freecell", "vi")).items()
            }
        )
        assert len(table.open().piles()) == 16
        words = ""
        for way in (
            [],
            ["choose"],
            ["settings"],
            ["yours", "statistics"],
            ["yours", "recent"],
            ["help"],
            ["solve-my-game"],
        ):
            table.menu(*way).page.wait_for_selector("dialog h2")
            words += table.page.inner_text("dialog")
            assert not table.page.locator(
                '[name="language"], [name="streets-and-alleys"], [name$="-game"][type=radio], [name="figures-of"]'
            ).count()
            table.click("close")
        assert not [
            name for name in ("Lâu đài", "Streets", "English", "Tiếng Việt") if name in words
        ]
        table.open(f"?game={CASTLE}&deal=2&lang=en").says("không có trò chơi đó", "#notice")
        server.publish({"some/where/" + name: data for name, data in site_files().items()})
        assert table.open(f"?game={CASTLE}").matches() and table.stat("moves") == "4"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("css", ["", OWNERS_COLOURS], ids=["ours", "owners"])
def test_a_page_is_accessible_in_any_colours(new_table, tmp_path, css, scheme):
    (tmp_path / "own.css").write_text(css)
    with serving(site_files(checked_options(css=tmp_path / "own.css"))) as server:
        table = new_table(DESKTOP, url=server.url, color_scheme=scheme)
        table.position = deal(winning(CASTLE)[0])
        table.open(f"{PAGE}?deal={winning(CASTLE)[0]}").hint()
        table.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        for _ in range(2):
            assert table.page.evaluate("axe.run().then((found) => found.violations)") == []
            table.page.evaluate("document.querySelector('[data-action=menu]').click()")


def test_the_owners_font_and_picture_are_used_offline_too(new_table, tmp_path):
    built = ROOT / "src/beleaguered/built"
    (tmp_path / "chữ viết.ttf").write_bytes((built / "app/signs.ttf").read_bytes())
    (tmp_path / "felt.png").write_bytes((built / "top/icon-192.png").read_bytes())
    (tmp_path / "own.css").write_text(
        '@font-face { font-family: Own; src: url("chữ viết.ttf") }'
        ":root { --castle-font: Own, serif } main { background: url(felt.png) }",
        "utf-8",
    )
    with serving(site_files(checked_options(css=tmp_path / "own.css"))) as server:
        table = new_table(url=server.url, service_workers="allow")
        wait_until_kept(table.open())
        unplug(server)
        table.devtools.send("Network.clearBrowserCache")
        with table.page.expect_response("**/felt.png") as picture:
            table.open(PAGE)
        assert picture.value.ok
        assert (
            table.page.evaluate("document.fonts.load('9px Own').then(([font]) => font.status)")
            == "loaded"
        )
