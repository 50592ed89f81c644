"""The page starts, keeps working, or says why not."""

import pytest
from helpers.browser import CASTLE, HOME_NETWORK, serving, under_sub_path
from helpers.command import wait_until
from helpers.lines import begun, winning
from helpers.offline import newer_site, unplug, versions_loaded, wait_until_kept
from playwright.sync_api import expect

from beleaguered.site.exporting import export

STARTING = "[data-starting]"
HAS_TAKEN_OVER = "navigator.serviceWorker.ready.then((r) => !r.installing && !r.waiting && r.active.state === 'activated')"
STUCK = "85 31 72 3h 75 65".split()  # in deal 41


@pytest.mark.parametrize("name", ["main.js", "first-*.js", "micropython.wasm", "python.json"])
def test_a_line_in_the_html_stands_until_the_game_has_started(table, name):
    table.page.route(f"**/{name}", lambda route: route.abort())
    table.page.goto(table.url)
    table.says("check the connection and reload", STARTING)
    expect(table.page.locator(STARTING)).to_be_in_viewport()
    table.page.unroute(f"**/{name}")
    expect(table.open().page.locator(STARTING)).to_have_count(0)
    table.errors.clear()  # the failure is thrown on, for the console


def test_the_line_is_there_from_a_disk_and_without_the_last_slash(table, tmp_path):
    export(tmp_path)
    table.page.goto((tmp_path / "index.html").as_uri())
    expect(table.page.locator(STARTING)).to_be_in_viewport()
    address = table.url.rstrip("/")
    table.page.route(address, lambda route: route.fulfill(path=tmp_path / "index.html"))
    table.page.goto(address)
    expect(table.page.locator(STARTING)).to_be_in_viewport()
    table.errors.clear()


def test_a_doubled_slash_opens_the_game(new_table):
    with serving() as server:
        server.files |= {path.replace("/some/where", ""): f for path, f in server.files.items()}
        table = new_table(url=f"http://127.0.0.1:{server.port}//")
        assert begun(table, CASTLE).reload().matches()


def test_a_running_page_keeps_its_files_through_an_update(new_table, monkeypatch):
    with serving() as server:
        first = begun(new_table(url=server.url, service_workers="allow"), CASTLE)
        wait_until_kept(first)
        files, folder = newer_site(monkeypatch)
        server.publish(under_sub_path(files))
        second = new_table(beside=first, url=server.url)
        with second.page.context.expect_event("serviceworker"):
            assert versions_loaded(second.open()) == {folder}
        wait_until(lambda: second.page.evaluate(HAS_TAKEN_OVER))
        second.reload()
        first.devtools.send("Network.clearBrowserCache")
        first.menu("help").says("Scoring", "dialog")
        first.click("learn", "lesson-basics").says("Lesson 1", "h1")
        first.page.close()
        wait_until_kept(second.reload(), folder)  # no page runs the old version any more


@pytest.mark.parametrize("lost", ["caches.delete(name)", "(await caches.open(name)).delete(file)"])
def test_a_lost_cache_is_filled_again(new_table, lost):
    count = "caches.keys().then(async ([name]) => name && (await (await caches.open(name)).keys()).length)"
    with serving() as server:
        table = begun(new_table(url=server.url, service_workers="allow"), CASTLE)
        wait_until_kept(table)
        whole = table.page.evaluate(count)
        table.page.evaluate(f"""async () => {{
          const file = document.querySelector('[src$="/main.js"]').src;
          for (const name of await caches.keys()) await ({lost});
        }}""")
        table.reload()
        wait_until(lambda: table.page.evaluate(count) == whole)
        unplug(server)
        table.devtools.send("Network.clearBrowserCache")
        assert table.reload().matches()


def test_an_engine_that_hangs_is_reported(table):
    table.page.context.route("**/thieves.wasm", lambda route: None)
    table.deal(2, "forty-thieves").press("h").says("unavailable")


def test_a_worker_that_dies_is_reported_and_replaced(table):
    table.deal(584).hint()
    table.page.workers[0].evaluate("close()")
    table.play(["27"]).press("h").says("unavailable")
    assert table.hint() in table.position.legal_moves()


def test_a_stuck_game_says_that_the_coach_is_unavailable(table):
    table.page.context.route("**/open.wasm", lambda route: route.abort())
    table.deal(41, moves=STUCK).press("h").says("unavailable")
    table.press("z", "y").says("No moves left")
    table.click("review").says("unavailable")


@pytest.mark.parametrize(("error", "copies"), [("NotAllowedError", True), ("AbortError", False)])
def test_a_share_that_fails_copies_instead(table, error, copies):
    table.page.add_init_script(f"""
      navigator.share = () => Promise.reject(new DOMException("", "{error}"));
      navigator.clipboard.writeText = async (text) => (window.copied = text)""")
    table.deal(2).menu("share")
    assert ("deal=2" in table.page.evaluate("window.copied ?? ''")) == copies


def test_a_pause_holds_in_a_new_tab(new_table):
    first = begun(new_table(), CASTLE, 1).press("p")
    second = new_table(beside=first).open()
    second.says("Paused", "dialog")
    assert not second.click("resume").reload().page.is_visible("dialog")


def test_over_plain_http_nothing_advises_installing(new_table, server):
    table = new_table(url=server.url.replace("127.0.0.1", HOME_NETWORK)).deal(2)
    table.menu("yours").says("Export saves a copy", "dialog")
    assert "nstall" not in table.page.inner_text("dialog")


@pytest.mark.parametrize("text", ['[["attempt:x", "{', "5", "[5]"])
def test_a_damaged_list_of_waiting_writes_is_kept_and_stops_nothing(table, text):
    table.store({}).page.evaluate("(text) => (sessionStorage['castle:waiting'] = text)", text)
    assert begun(table, CASTLE).matches() and table.page.inner_text("#notice") == ""
    assert text in table.stored().values()


def test_the_steps_of_a_solution_can_be_sent_to_a_friend(new_table):
    mine = begun(new_table(), CASTLE, len(winning(CASTLE)[1]) - 9)
    mine.menu("solve-my-game", "copy-game", "solve").says("It can be won", "#sheet")
    friend = new_table(url=mine.page.url).open()
    friend.says("It can be won", "#sheet")
    assert friend.piles() == mine.piles()
    friend.url = friend.url.partition("?")[0]
    bare = new_table(url=friend.url)
    bare.open("?solve=steps").says("Next: column 1", "#sheet")
    assert bare.page.inner_text("#notice") == ""
