"""`<castle-game>` in the manual's example page, on another site than the game's."""

import contextlib
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from helpers.browser import CASTLE, DESKTOP, PHONE, piles_of, serving
from helpers.command import castle, wait_until
from helpers.host import BLOCK_STORAGE, NOTE_EVENTS, OWNERS_COLOURS, Embedded, hosting
from helpers.lines import winning
from playwright.sync_api import expect

from beleaguered import deal
from beleaguered.site.files import site_files
from beleaguered.site.options import checked_options

NUMBER, LINE = winning(CASTLE)
ELEMENT = f'<castle-game game="{CASTLE}" deal="{NUMBER}"></castle-game>'


@pytest.fixture
def visit(new_table, server):
    """Opens a host's page with these elements."""
    with contextlib.ExitStack() as stack:

        def open_host(elements=ELEMENT, query="", site=server, script="", size=PHONE, **options):
            host = new_table(size, url=stack.enter_context(hosting(site.url, elements)), **options)
            host.page.add_init_script(f"{NOTE_EVENTS};{script}")
            host.page.goto(host.url + query)
            return host

        yield open_host


def heard(host):
    return host.page.evaluate("heard")


def scrolled(host):
    return host.page.evaluate("scrollY")


def win(game, moves):
    game.play(moves).action("finish").tap()
    game.page.wait_for_selector("#sheet h2")


def test_an_owners_own_export_is_scrolled_past_won_by_touch_reported_and_verified(visit, tmp_path):
    (tmp_path / "own.css").write_text(OWNERS_COLOURS)
    options = checked_options(CASTLE, "vi", css=tmp_path / "own.css")
    with serving(site_files(options)) as site:
        host = visit(site=site)
        game = Embedded(host, position=deal(NUMBER))
        game.says("Lâu đài bị vây", "h1")
        expect(game.page.locator("main")).to_have_css("background-color", "rgb(20, 83, 45)")
        game.swipe(game.spot("4", depth=3))
        wait_until(lambda: scrolled(host) > 50)
        host.page.evaluate("scrollTo(0, 0)")

        game.play(LINE[:5], by="touch").action("undo").tap()
        game.action("redo").tap()
        assert scrolled(host) == 0 and game.matches()
        host.page.reload()
        game = Embedded(host, position=game.position)
        assert game.matches()
        win(game, LINE[5:])
        host.says(f"Won deal {NUMBER} with {game.stat('score')} points: confirmed", "#results")
        [[kind, record, _]] = heard(host)  # it began before the reload
        assert kind == "castle-win" and record["moves"] == len(record["line"]) + 2
        assert [record.pop(name) for name in ("game", "daily", "helped")] == [
            CASTLE,
            None,
            False,
        ]
        assert set(record) == {"deal", "line", "moves", "seconds", "score"}
        assert castle("verify", "-", stdin=json.dumps(heard(host)[0][1])).returncode == 0
        false = json.dumps(heard(host)[0][1] | {"score": 9999})
        assert host.page.request.post(host.url + "check", data=false).text() == "refuted"

        host.page.reload()
        Embedded(host).page.wait_for_selector("#sheet h2")
        assert heard(host) == [] and host.page.evaluate("document.activeElement.tagName") == "BODY"


def test_the_example_opens_todays_deal_and_lists_its_start(visit):
    host = visit(None)
    game = Embedded(host)
    game.says("Daily", "#deal-name")
    today = host.page.evaluate("new Date().toLocaleDateString('sv')")
    game.position = deal(f"daily:{today}")
    assert game.matches()
    game.play(game.position.legal_moves()[:1]).says("1", '[data-stat="moves"]')
    host.says("Began deal", "#results")
    assert [(kind, detail["daily"]) for kind, detail, _ in heard(host)] == [("castle-start", today)]


@pytest.mark.parametrize("size", [(320, 568), (740, 340), DESKTOP])
def test_it_takes_a_height_that_shows_the_whole_game(visit, size):
    game = Embedded(visit(size=size))
    box = game.element.bounding_box()
    assert min(size[1], 640) <= box["height"] <= size[1] and box["width"] <= size[0]
    overflow = "(({ scrollWidth, scrollHeight }) => [scrollWidth - innerWidth, scrollHeight - innerHeight])(document.documentElement)"
    assert game.page.evaluate(overflow) == [0, 0]


def test_a_host_may_set_the_height_and_have_a_deal_parameter_of_its_own(visit):
    host = visit(ELEMENT.replace(" game", ' style="height: 450px" game'), "?deal=sale&board=5")
    game = Embedded(host, position=deal(NUMBER))
    assert game.matches() and game.page.evaluate("innerHeight") == 450
    assert game.page.inner_text("#notice") == ""


def test_the_wheel_scrolls_the_host_and_playing_does_not(visit):
    host = visit(size=(1280, 600))
    game = Embedded(host, position=deal(NUMBER))
    history = host.page.evaluate("history.length")
    game.play(LINE[:12], by="mouse").says("12", '[data-stat="moves"]')
    expect(game.page.locator("#moves [aria-current]")).to_have_attribute("value", "12")
    assert scrolled(host) == 0
    host.page.mouse.move(*game.spot("4"))
    host.page.mouse.wheel(0, 100)
    wait_until(lambda: scrolled(host) == 100)
    game.menu("settings")
    assert host.page.evaluate("history.length") == history


def test_a_paused_game_takes_no_focus_and_adds_no_history(visit):
    host = visit("<input autofocus>" + ELEMENT)
    Embedded(host, position=deal(NUMBER)).play(LINE[:1]).click("pause")
    host.page.reload()
    Embedded(host).says("Paused", "dialog")
    assert host.page.evaluate("[document.activeElement.tagName, history.length]") == ["INPUT", 2]


@pytest.mark.parametrize("has_api", [True, False])
def test_full_screen(visit, has_api):
    iphone = "Object.defineProperty(document, 'fullscreenEnabled', { value: false })"
    host = visit(script="" if has_api else iphone)
    game = Embedded(host)
    for height in (PHONE[1], 640):
        game.click("full-screen").page.wait_for_function(f"() => innerHeight === {height}")


def test_links_lead_to_the_host_whose_first_element_opens_them(visit, new_table):
    elements = (
        '<castle-game lang="vi"></castle-game><castle-game game="freecell" deal="7"></castle-game>'
    )
    host = visit(elements, "?id=5&lang=en&lesson=basics&deal=2#top")
    game = Embedded(host, position=deal(2))
    game.says("Lâu đài bị vây", "h1")
    assert game.matches() and Embedded(host, 1, deal(7, "freecell")).matches()
    link = game.play(["53"]).menu("share").page.input_value('[name="position"]')
    assert link.startswith(host.url) and link.endswith("#top")
    assert parse_qs(urlsplit(link).query).items() >= {"id": ["5"], "moves": ["53"]}.items()

    friend = new_table(url=link)
    friend.page.add_init_script(NOTE_EVENTS)
    friend.page.goto(link)
    shared = Embedded(friend, position=game.position)
    assert shared.matches() and shared.play(shared.position.legal_moves()[:1]).stat("moves") == "1"
    assert heard(friend) == [] and "setting:linkLanguage" not in shared.stored()


def test_a_reload_keeps_the_game_in_hand_and_the_link_opens_its_own_again(visit):
    host = visit(query="?deal=2")
    game = Embedded(host)
    piles = game.send(["number", {"text": "9"}]).piles()
    host.page.reload()
    assert Embedded(host).piles() == piles == piles_of(deal(9))
    host.page.goto("about:blank")
    host.page.goto(host.url + "?deal=2")
    assert Embedded(host).piles() == piles_of(deal(2))


def test_two_elements_each_tell_of_their_own_play_and_one_can_go(visit):
    host = visit("".join(ELEMENT.replace(" game", f' id="{name}" game') for name in "ab"))
    first, second = (Embedded(host, i, deal(NUMBER)) for i in (0, 1))
    first.play(LINE[:2])
    host.says("Began", "#results")
    first.element.evaluate("(element) => element.remove()")
    wait_until(lambda: len(host.page.frames) == 2)
    host.page.locator("#b").evaluate("(element) => element.setAttribute('deal', 2)")
    second = Embedded(host, position=deal(2))
    assert second.play(["53"]).matches()
    wait_until(lambda: len(heard(host)) == 2)
    assert [(detail["deal"], name) for _, detail, name in heard(host)] == [(NUMBER, "a"), (2, "b")]


def test_the_element_takes_no_message_but_its_frames_and_the_frame_takes_none(visit):
    listeners = "window.types = []; addEventListener = ((add) => (...all) => (types.push(all[0]), add(...all)))(addEventListener.bind(window))"
    host = visit(script=listeners)
    game = Embedded(host)
    host.page.evaluate("""new Promise((done) => {
      addEventListener("message", done); postMessage({ kind: "win", detail: {} }, "*") })""")
    types = game.page.evaluate("[...types, window.onmessage]")
    assert heard(host) == [] and "pointerup" in types and "message" not in types and not types[-1]


def test_without_storage_it_plays_and_goes_on_in_a_tab_where_it_counts(visit, new_table, server):
    host = visit(script=BLOCK_STORAGE)
    game = Embedded(host, position=deal(NUMBER))
    game.says("blocking storage", "#notice")
    game.play(LINE[:3]).hint()
    expect(game.page.locator('[data-stat="time"]')).not_to_have_text("0:00")
    with host.page.context.expect_page() as opened:
        game.click("own-tab")
    game.says("Paused", "dialog")
    tab = new_table(beside=host)
    tab.page, tab.position = opened.value, game.position
    assert tab._loaded().matches() and tab.stat("moves") == "3" and tab.stat("time") != "0:00"
    assert tab.page.url == f"{server.url}en/{CASTLE}/?game={CASTLE}&deal={NUMBER}"
    win(tab.reload(), LINE[3:])
    tab.says("New best with help", "#sheet")
    assert tab.figures() == ["1", "1"]
