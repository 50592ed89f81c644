"""Solve my game from a screenshot: the ways in, the viewer, doubts, and the reader offline."""

import base64
import io
import json
import re

import pytest
from helpers.browser import DESKTOP, PHONE, piles_of, serving, under_sub_path
from helpers.offline import newer_site, unplug, wait_until_kept
from helpers.pictures import drawn, on_a_phone
from PIL import Image
from playwright.sync_api import expect

from beleaguered import card_name

CASTLE = drawn("beleaguered-castle", "rows", 1)
AS_FILE = """(data) => { const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "shot", { type: "image/png" }));
  self.transfer = transfer }"""
BRING = {
    "paste": "document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData: transfer, bubbles: true }))",
    "drop": "document.body.dispatchEvent(new DragEvent('drop', { dataTransfer: transfer, bubbles: true }))",
}


def file_of(picture, kind="png"):
    file = io.BytesIO()
    picture.save(file, kind)
    return {"name": f"shot.{kind}", "mimeType": f"image/{kind}", "buffer": file.getvalue()}


def in_editor(table):
    table.open("?deal=1").menu("solve-my-game").page.wait_for_selector('[name="picture"]')
    return table


def choose(table, file):
    with table.page.expect_file_chooser() as chooser:
        table.click("picture")
    chooser.value.set_files(file)


def shows(table, position):
    expect(table.page.locator("#sheet")).to_contain_text(re.compile("Check|in doubt"))
    columns = piles_of(position).items()
    return all(table.piles()[name] == cards for name, cards in columns if name.isdigit())


def in_view(table):
    return [float(n) for n in table.page.get_attribute(".picture > svg", "viewBox").split()]


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_file_is_read_on_the_device_and_outlasts_a_reload(table, kind):
    phone, requests = drawn("freecell", "top", 1), []
    table.page.context.on("request", lambda request: requests.append(request.method))
    choose(in_editor(table), file_of(on_a_phone(phone), kind))
    assert shows(table, phone.position) and set(requests) == {"GET"}
    expect(table.reload().page.locator(".picture")).to_be_visible()
    assert shows(table, phone.position)
    expect(table.click("remove-picture").page.locator(".picture")).to_be_hidden()
    assert shows(table.reload(), phone.position) and not table.page.is_visible(".picture")


@pytest.mark.parametrize("way", BRING)
def test_a_picture_can_be_pasted_or_dropped(new_table, way):
    table = in_editor(new_table(DESKTOP))
    table.page.evaluate(AS_FILE, base64.b64encode(file_of(CASTLE.picture)["buffer"]).decode())
    table.page.evaluate(BRING[way])
    assert shows(table, CASTLE.position)


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_game_reads_its_own_table(new_table, size):
    other = new_table(size, device_scale_factor=3 if size == PHONE else 1).deal(617, "freecell")
    file = {"name": "own.png", "mimeType": "image/png", "buffer": other.page.screenshot()}
    table = in_editor(new_table())
    choose(table, file)
    assert shows(table, other.position)


def test_a_table_of_another_game_is_refused(table, new_table):
    other = new_table(device_scale_factor=2).deal(1, "forty-thieves")
    file = {"name": "own.png", "mimeType": "image/png", "buffer": other.page.screenshot()}
    choose(in_editor(table), file)
    table.says("No table of Beleaguered Castle", "#notice")


def test_doubts_are_marked_and_mended_by_touch(table):
    hidden = drawn("streets-and-alleys", "top", 1, shows=0.6)
    choose(in_editor(table), file_of(hidden.picture))
    table.says("in doubt", "#sheet")
    marked, answers = table.page.locator("[data-doubt]"), 0
    doubts, whole = marked.count(), in_view(table)
    while marked.count():
        table.click("next-doubt")
        frame = table.page.locator(".picture rect")
        x, y = (float(frame.get_attribute(name)) for name in "xy")
        _, card = min(
            (abs(box[0] - x) + abs(box[1] - y), card) for box, card in hidden.spots if card
        )
        assert in_view(table)[2] < whole[2] / 3
        name = card_name(card)
        table.click(
            f"choice-{name}" if table.page.is_visible(f'[name="choice-{name}"]') else f"pad-{name}"
        )
        answers += 1
    assert shows(table, hidden.position) and answers < doubts and in_view(table) == whole
    table.click("solve").page.wait_for_selector('[data-scene="solution"]')


def test_by_keys_a_doubt_can_be_passed_over_and_enter_does_not_solve(new_table):
    table = in_editor(new_table(DESKTOP))
    choose(table, file_of(drawn("streets-and-alleys", "top", 1, shows=0.6).picture))
    table.says("in doubt", "#sheet")
    chosen, doubts = table.page.locator("[data-place]"), table.page.locator("[data-doubt]").count()
    table.page.focus("#sheet")
    first = table.press("Enter") and chosen.get_attribute("data-card")
    table.press("Escape", "Enter")
    assert chosen.get_attribute("data-card") != first
    table.press("Shift", "Enter").says("in doubt", "#sheet")
    assert table.page.locator("[data-doubt]").count() < doubts
    table.click("next-doubt", "more", "remove")
    assert table.page.locator(".pad .used").count() < 52


def test_every_tab_shows_the_picture_of_the_one_board(table, new_table):
    other = new_table(beside=in_editor(table)).open("?solve=board")
    choose(table, file_of(CASTLE.picture))
    expect(other.page.locator(".picture")).to_be_visible()
    assert shows(table, CASTLE.position) and shows(other, CASTLE.position)
    table.click("undo")
    expect(other.page.locator(".picture")).to_be_hidden()


def test_a_picture_that_is_no_table_stays_to_be_zoomed_and_panned_while_tapping(table):
    choose(in_editor(table), file_of(Image.new("RGB", (800, 600), "green")))
    table.says("You can tap the cards in", "#notice")
    box = table.page.locator(".picture > svg").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, apart in (("Start", 20), ("Move", 40), ("Move", 80)):
        table.touch(kind, (x - apart, y), (x + apart, y))
    table.touch("End")
    pinched = in_view(table)
    assert pinched[2] == pytest.approx(200, abs=1)
    table.drag((x, y), (x - 60, y))
    panned = in_view(table)
    assert panned[0] > pinched[0] + 10 and panned[2] == pinched[2]
    table.click("pad-KS")
    assert (table.piles()["1"], in_view(table)) == (["KS"], panned)
    assert in_view(table.click("minus"))[2] == pytest.approx(1.5 * panned[2])


def test_a_huge_or_damaged_picture_gets_a_message(table):
    choose(in_editor(table), file_of(Image.new("1", (7072, 7072))))
    table.says("over 50 million pixels", "#notice")
    choose(table, {"name": "shot.png", "mimeType": "image/png", "buffer": b"\x89PNG"})
    table.says("cannot be opened", "#notice")
    assert not table.page.is_visible(".picture")


def test_a_shared_picture_is_read_and_the_reader_is_then_kept(new_table, monkeypatch):
    is_kept = """async () => { const cache = await caches.open((await caches.keys()).at(-1));
      return (await cache.keys()).some(({ url }) => url.endsWith("reader.wasm")) }"""
    with serving() as server:
        table = new_table(url=server.url, service_workers="allow").open("?deal=1")
        wait_until_kept(table)
        assert not table.page.evaluate(is_kept)
        target = json.loads(table.page.request.get(server.url + "manifest.json").text())[
            "share_target"
        ]
        table.page.goto(server.url + "licences.txt")
        table.page.set_content(
            f'<form action="{target["action"]}" method="{target["method"]}" enctype="{target["enctype"]}">'
            f'<input type="file" name="{target["params"]["files"][0]["name"]}"><button>Share</button>'
        )
        table.page.set_input_files("input", file_of(CASTLE.picture))
        table.page.click("button")
        assert shows(table, CASTLE.position)

        files, folder = newer_site(monkeypatch)
        server.publish(under_sub_path(files))
        wait_until_kept(table.open("?deal=1"), folder)
        unplug(server)
        other = drawn("freecell", "top", 1)
        table.open("?solve=board").click("set-up")
        choose(table, file_of(other.picture))
        table.says("Read as FreeCell", "#sheet")
        assert shows(table, other.position)
