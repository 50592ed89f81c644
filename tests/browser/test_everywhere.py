"""Offline, updates, plain HTTP, languages, settings and accessibility."""

import re
from http.server import BaseHTTPRequestHandler

import pytest
from helpers.browser import (
    CASTLE,
    DESKTOP,
    HOME_NETWORK,
    PHONE,
    bytes_before_a_move,
    serving,
    under_sub_path,
)
from helpers.command import wait_until
from helpers.lines import begun, nearly_won, winning
from helpers.offline import newer_site, unplug, versions_loaded, wait_until_kept
from helpers.positions import ROOT
from playwright.sync_api import expect

AXE = ROOT / "node_modules/axe-core/axe.min.js"


def test_after_one_visit_it_works_offline_solver_included(new_table):
    with serving() as server:
        table = new_table(url=server.url, service_workers="allow")
        requests = []
        table.page.context.on("request", lambda request: requests.append(request.url))
        wait_until_kept(begun(table, CASTLE))
        assert all(url.startswith(server.url) for url in requests)
        assert table.devtools.send("Page.getAppManifest")["errors"] == []
        unplug(server)
        table.devtools.send("Network.clearBrowserCache")
        assert table.reload().matches()
        assert table.deal(4, "freecell").hint() in table.position.legal_moves()
        table.menu("learn", "puzzle-order").says("in 3 moves", "#sheet")
        table.menu("solve-my-game", "copy-game", "solve").says("It can be won", "#sheet")


@pytest.mark.parametrize("page", ["", f"vi/{CASTLE}/"])
def test_what_arrives_before_the_first_move_is_within_its_limit(table, server, page):
    assert 300_000 < bytes_before_a_move(table, server, page) <= 350_000


def test_a_part_that_cannot_be_fetched_says_so_and_is_tried_again(table):
    table.page.route("**/python-later.json", lambda route: route.abort(), times=1)
    table.open().click("teach").says("could not be fetched", "#notice")
    table.click("teach").says("Lesson 1", "h1")


def test_a_new_version_arrives_whole_or_not_at_all_with_the_game_intact(new_table, monkeypatch):
    with serving() as server:
        table = begun(new_table(url=server.url, service_workers="allow"), CASTLE)
        old = versions_loaded(table)
        wait_until_kept(table)
        files, folder = newer_site(monkeypatch)
        server.publish(under_sub_path({n: data for n, data in files.items() if "/later-" not in n}))
        assert table.reload().matches() and versions_loaded(table) == old
        server.publish(under_sub_path(files))
        for online in (True, False):
            assert table.reload().matches() and versions_loaded(table) == {folder}
            if online:
                wait_until_kept(table, folder)
                unplug(server)


def test_a_host_that_serves_only_index_html_gives_offline_play(new_table):
    class Literal(BaseHTTPRequestHandler):
        def parse_request(self):
            understood = super().parse_request()
            self.path = self.path.replace("/?", "/x?") + "x" * self.path.endswith("/")
            return understood

    with serving() as server:
        server.RequestHandlerClass = type("Handler", (Literal, server.RequestHandlerClass), {})
        table = new_table(url=server.url + "index.html", service_workers="allow")
        assert table.page.request.get(server.url).status == 404
        wait_until_kept(begun(table, CASTLE))
        unplug(server)
        table.devtools.send("Network.clearBrowserCache")
        assert table.reload().matches()


def test_a_browser_that_calls_itself_an_old_safari_plays(new_table):
    name = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 CriOS/131 Version/11.1.1 Safari/605.1.15"
    assert begun(new_table(user_agent=name), CASTLE).matches()


def test_a_first_deal_does_not_wait_long_for_a_solver_that_hangs(table):
    table.page.context.route("**/open.wasm", lambda route: None)
    table.store({"setting:kind": "winnable"}).page.clock.install(time=1_800_000_000)
    table.page.clock.pause_at(1_800_000_600)
    table.page.goto(table.url)
    table.says("Finding a deal")
    wait_until(lambda: "reserve" in table.stored())  # Python has started
    table.page.clock.run_for(4100)
    table.says("may be impossible", "#deal-name")


def test_over_plain_http_it_plays_and_a_link_can_be_copied_by_hand(new_table, server):
    table = new_table(url=server.url.replace("127.0.0.1", HOME_NETWORK), service_workers="allow")
    begun(table, CASTLE).hint()
    assert not table.page.evaluate("isSecureContext")
    table.menu("share").says("Copy it by hand", "#notice")
    link = table.page.evaluate("String(getSelection())")
    friend = new_table(url=link).open()
    assert friend.piles() == table.piles() and friend.stat("moves") == "0"
    friend.says("shared position", "#deal-name")


def test_a_link_to_this_computer_says_so(table):
    table.deal(2).menu("share").says("only on this computer", "dialog")


def test_the_language_follows_the_browser_the_link_and_the_switch(new_table):
    table = new_table(locale="vi-VN").deal(2)
    table.says("Lâu đài bị vây", "h1")
    table.deal(2, more="&lang=en").says("Beleaguered Castle", "h1")
    table.open().says("Beleaguered Castle", "h1")
    table.menu("settings").page.get_by_label("Tiếng Việt").check()
    table.reload().says("Hoàn tác", "nav")
    expect(table.page.locator("html")).to_have_attribute("lang", "vi")
    expect(table.page.locator('[data-card="TH"]')).to_have_attribute("aria-label", "10 cơ")


def test_the_language_that_the_browser_prefers_is_offered_once(new_table):
    offer = '[name="other-language"]'
    table = new_table(locale="vi-VN").open(f"en/{CASTLE}/").click("other-language")
    table.says("Hoàn tác", "nav")
    table = new_table(locale="vi-VN").open(f"en/{CASTLE}/")
    table.says("Tiếng Việt", offer)
    table.reload().says("Today's deal")
    assert table.page.locator(offer).count() == 0
    table = new_table().open(f"en/{CASTLE}/")
    table.says("Today's deal")
    assert table.page.locator(offer).count() == 0


def test_only_the_players_own_language_is_fetched(new_table):
    table, scripts = new_table(locale="vi-VN"), []
    table.page.on(
        "response", lambda sent: sent.url.endswith((".js", ".json")) and scripts.append(sent)
    )
    table.deal(2).menu("help").says("Lâu đài bị vây", "dialog")
    fetched = "".join(script.text() for script in scripts)
    assert "Hoàn tác" in fetched and not re.search("Give up|Laying Siege, is", fetched)
    table.click("previous", "settings").page.get_by_label("English").check()
    table.says("Fewer taps", "dialog")
    table.click("previous").says("Give up", "dialog")
    table.click("help").says("Laying Siege, is", "dialog")


def test_a_language_that_cannot_be_fetched_leaves_the_game_in_the_old_one(table):
    begun(table, CASTLE).page.route("**/first-*.js", lambda route: route.abort())
    table.menu("settings").page.get_by_label("Tiếng Việt").check()
    table.says("could not be fetched", "#notice")
    assert table.press("Escape").play(winning(CASTLE)[1][4:6]).matches()
    table.page.unroute("**/first-*.js")
    table.reload().says("Hoàn tác", "nav")


def test_settings_start_off_take_effect_and_are_kept(table):
    table.page.add_init_script(
        "OscillatorNode.prototype.start = function () { window.sounded = true }; OscillatorNode.prototype.stop = () => {}"
    )

    def look():
        style = "(card) => getComputedStyle(card).color + getComputedStyle(card).backgroundColor"
        styles = {
            table.page.eval_on_selector(f'[data-card="{c}"]', style)
            for c in ("9C", "9D", "9H", "9S", "2S")
        }
        table.press("z", "y")
        return (
            len(styles),
            table.page.is_visible(".clock"),
            table.page.evaluate("'sounded' in window"),
        )

    begun(table, CASTLE, 1)
    assert look() == (2, True, False)
    table.menu("settings", "colours", "sound", "hideClock", "markNeeded").page.get_by_label(
        "Dark"
    ).check()
    table.reload()
    assert look() == (5, False, True)
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_screen_reader_hears_piles_moves_and_refusals(table):
    table.deal(584)
    pile = table.page.get_by_role("button", name="column 2: 2 of diamonds, over 2 of spades")
    pile.dispatch_event("click")
    table.says("Picked up 2 of diamonds. It can go to", "[role=status]")
    table.page.get_by_role("button", name="diamonds foundation").dispatch_event("click")
    table.says("2 of diamonds to its foundation", "[role=status]")
    table.press("1", "2").says("Jack of hearts needs a card one rank higher", "[role=alert]")
    outline = "getComputedStyle(document.activeElement.lastElementChild).outlineStyle"
    assert table.page.evaluate(outline) == "solid"


@pytest.mark.parametrize(
    ("size", "scheme", "game", "locale"),
    [
        (PHONE, "light", CASTLE, "en"),
        (DESKTOP, "dark", "freecell", "vi"),
        ((640, 360), "light", "forty-thieves", "vi"),
    ],
)
def test_axe_finds_nothing_on_any_screen(new_table, size, scheme, game, locale):
    table = new_table(size, color_scheme=scheme, locale=locale, reduced_motion="reduce")
    table.page.add_init_script(path=AXE)

    def check():
        violations = table.page.evaluate("async () => (await axe.run()).violations")
        assert [(v["id"], v["nodes"][0]["html"][:150]) for v in violations] == []
        assert "undefined" not in table.page.inner_text("body")

    begun(table, game, 0)
    check()
    table.play(winning(game)[1][:3]).hint()
    check()
    nearly_won(table, game).press("a").page.wait_for_selector("#sheet h2")
    check()
    table.click("how-scored")
    check()
    table.menu()
    check()
    for screen in ("coach", "choose", "yours", "settings", "help", "share"):
        table.click(screen).page.wait_for_selector('[name="previous"]')
        check()
        table.click("previous")
    for *path, sign in (
        ("yours", "statistics", ".figures"),
        ("yours", "recent", '[name="delete"]'),
        ("yours", "recent", "delete", '[name="keep"]'),
        ("yours", "copy-text", "textarea"),
        ("yours", "paste-text", "textarea"),
        ("yours", "install", ".steps"),
        ("choose", "calendar", ".days"),
    ):
        table.click(*path).page.wait_for_selector(sign)
        check()
        table.click(*["previous"] * len(path))
    table.click("share", "other-forms")
    check()
    table.click("previous", "coach", "review")
    if table.position.game.has_stock:
        table.page.wait_for_selector('[name="timeline"]')
        check()
        table.deal(1, game).press("w").page.wait_for_selector(".turned")
        check()
    else:
        table.page.wait_for_selector('[name="watch"]')
        check()
        table.click("close").menu("learn").page.wait_for_selector('[name="puzzle-keep"]')
        check()
        table.click("lesson-order").tap("2", "hH")
        table.page.wait_for_selector(".wrong")
        check()
        for path in (
            ["solve-my-game"],
            ["by-rows", "pad-KS"],
            ["solve", "take-as-home", "solve", "next-step"],
        ):
            (table.menu if path[0] == "solve-my-game" else table.click)(*path)
            table.page.wait_for_selector(".task")
            check()
