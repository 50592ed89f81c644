"""Export and import as only a browser does them, a full store, and keeping the data safe."""

import json
import re

import pytest
from helpers.browser import CASTLE, FILL, HOME_NETWORK
from helpers.lines import begun, nearly_won, winning
from helpers.positions import DATA
from playwright.sync_api import expect

EXPORT = (DATA / "export-v1.json").read_text()


def exported(table):
    with table.page.expect_download() as download:
        table.menu("yours", "export")
    return download.value.path().read_text("utf-8")


def load(table, text, words, encoding="utf-8"):
    file = {"name": "data.json", "mimeType": "application/json", "buffer": text.encode(encoding)}
    table.page.evaluate("document.querySelector('#notice').replaceChildren()")
    table.page.set_input_files("[type=file]", file)
    table.says(words, "#notice")


def test_data_moves_to_another_device(new_table, tmp_path):
    damaged = {"attempt:a": "[" * 20 + "“é😀”\0!", "result:b": "x\n" * 250_000}
    text = exported(nearly_won(new_table().store(damaged), CASTLE).press("a"))
    (tmp_path / "data.json").write_text(text, "utf-8")
    laptop = begun(new_table(), CASTLE).menu("yours")
    with laptop.page.expect_file_chooser() as chooser:
        laptop.click("import")
    chooser.value.set_files(tmp_path / "data.json")
    laptop.says("Results added: 1", "#notice")
    expect(laptop.click("statistics").page.locator(".figures dd").first).to_have_text("1")
    kept = {key: laptop.stored()["kept:" + key].replace("␀", "\0") for key in damaged}
    assert laptop.matches() and kept == damaged


def test_an_export_survives_an_editor_or_a_mail_program(table):
    table.deal(1).menu("yours")
    wrapped = EXPORT.replace(" 5h ", " 5h\n").replace(" KS ", " \nKS ")
    curly = EXPORT.replace('"format"', "“format”").replace("\n", "\r\n")
    stores = []
    for text, encoding in (
        (EXPORT, "utf-8"),
        (curly, "utf-8-sig"),
        (curly, "utf-16"),
        (EXPORT.replace("\n", "\r"), "utf-8"),
        (EXPORT.replace('"', "\u201c").replace(" ", "\u00a0"), "utf-8"),
        ("Here are my games:\n\n" + wrapped + "\n-- \nSent from my phone", "utf-8"),
        ("> " + wrapped.replace("\n", "\n> "), "utf-8"),
        (json.dumps(json.loads(EXPORT), indent=2), "utf-8"),
    ):
        table.page.evaluate("localStorage.clear()")
        load(table, text, "Games added: 5. Results added: 3.", encoding)
        stores.append(table.stored())
    assert stores == stores[:1] * len(stores)
    for encoding in ("cp1252", "utf-16-le"):  # the second has no byte-order mark
        load(table, curly, "Save it as UTF-8", encoding)


def test_a_long_export_survives_a_mail_program(table):
    text = json.dumps(json.loads(EXPORT) | {"padding": ["a b " * 100] * 15_000}, indent=0)
    mailed = "Hello\n> " + text.replace('"', "”").replace("\n", "\r\n> ")
    load(table.deal(1).menu("yours"), mailed, "Games added: 5. Results added: 3.")


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(table):
    before = table.deal(1).menu("yours").stored()
    for text, words in (
        ("", "not exported from this game"),
        ("[1]", "not exported from this game"),
        (EXPORT[: len(EXPORT) // 2], "cut short"),
        (EXPORT.replace('"helped": [', '"helped": [' + "[" * 99_999 + "]" * 99_999 + ","), "16"),
        (EXPORT.replace("2h 8h", "2h" + " " * 400_000), "400000"),
        (EXPORT + " " * 8_000_000, "8 million"),
    ):
        load(table, text, words)
    assert table.stored() == before


def test_data_travels_as_text_where_nothing_can_be_downloaded(new_table, server):
    plain_http = server.url.replace("127.0.0.1", HOME_NETWORK)
    long = {"kept:long": "x" * 60_000}
    for texts in ({}, long):
        phone = begun(new_table(url=plain_http).store(texts), CASTLE)
        phone.menu("yours", "copy-text", "copy-data").says("copied", "#notice")
        phone.page.evaluate("localStorage.clear()")
        phone.deal(1).menu("yours", "paste-text", "data").press("Control+v")
        if not texts:  # a long text is taken as soon as it is pasted
            phone.click("import-text")
        phone.says("Games added: 1", "#notice")
        assert phone.stored().get("kept:long") == texts.get("kept:long")


def test_in_a_full_store_the_game_in_hand_comes_first_and_games_can_be_deleted(table):
    table.page.add_init_script(
        "setInterval = () => 0"
    )  # or saving the clock may take the last room
    line = winning(CASTLE)[1]
    table.deal(2, moves=["53"])
    table.deal(1)
    table.deal(3)
    # To the last character, since a move adds only a few.
    fill = "for (let n = 1 << 22; n; n >>= 1) try { for (;;) localStorage.x = (localStorage.x ?? '') + 'x'.repeat(n) } catch {}"
    begun(table, CASTLE, 1)
    for move in line[1:3]:  # an untouched deal goes, and then the reserve
        table.page.evaluate(fill)
        table.play([move]).send()
    table.says("This game is saved", "#notice")
    table.page.evaluate(fill)
    table.play(line[3:5]).says("New moves will be lost", "#notice")
    assert table.reload().matches()
    load(table.menu("yours"), EXPORT, "Games added: 0. Results added: 0. Left out: 10")
    table.click("make-room", "recent", "delete", "keep").says(re.compile(r"Deal 2\D"), "dialog")
    table.click("delete", "confirm-delete", "close").page.evaluate("sessionStorage.clear()")
    assert table.reload().matches()


@pytest.mark.parametrize("granted", [True, False])
def test_the_browser_is_asked_to_keep_the_data_and_after_a_no_installing_is_offered(table, granted):
    answer = json.dumps(granted)
    table.page.add_init_script(
        f"navigator.storage.persist = async () => (window.asked = true) && {answer}"
    )
    assert begun(table, CASTLE, 1).page.evaluate("window.asked") is None
    nearly_won(table, CASTLE).press("a").says("Best score", "#sheet")
    offer = table.page.locator('[name="keep-safe"]:visible')
    assert table.page.evaluate("window.asked") and offer.count() == 0
    table.press("n").says("Today's deal")
    assert offer.count() == (not granted)
    if not granted:
        table.click("keep-safe").says("Add to Home Screen", "dialog")
        expect(table.page.locator('.steps li:first-child [name="export"]')).to_be_visible()
        table.reload().says("Today's deal")
        assert offer.count() == 0


def test_installing_is_offered_again_as_wins_gather_and_by_the_browsers_prompt_if_it_has_one(table):
    stored = nearly_won(table, CASTLE).press("a").stored()
    [win] = [json.loads(text) for key, text in stored.items() if key.startswith("result:")]

    def with_wins(count):
        ids = [f"{n}.1" for n in range(1, count)]
        table.store({f"result:{each}": json.dumps(win | {"id": each}) for each in ids}).deal(2)
        table.says("Today's deal")
        return table

    offer = table.page.locator('[name="keep-safe"]')
    with_wins(1).click("no-keep-safe")
    assert offer.count() == 0
    with_wins(3)
    assert offer.count() == 0
    with_wins(4).page.evaluate("""dispatchEvent(Object.assign(
      new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) }))""")
    assert table.click("keep-safe").page.evaluate("window.prompted")
    assert table.page.is_hidden("dialog") and offer.count() == 0


def test_finished_games_are_cleared_only_once_the_player_has_an_export(table):
    nearly_won(table, CASTLE).press("a")
    table.deal(2, moves=["53"]).store({})  # leaves the page, so that its clock is saved first
    table.page.evaluate("delete localStorage['castle:reserve'];" + FILL)
    table.open().says("nearly full", "#notice")
    assert table.click("make-room").page.locator('[name="clear-finished"]').count() == 0
    with table.page.expect_download() as download:
        table.click("export")
    assert '"id":"saved"' in download.value.path().read_text() and "attempt:saved" in table.stored()
    table.click("have-file", "clear-finished").says("Cleared", "#notice")
    assert "attempt:saved" not in table.stored() and table.press("Escape").figures() == ["1", "1"]


def test_a_win_finds_its_best_score_once_a_large_store_has_been_read(table):
    stored = nearly_won(table, CASTLE).press("a").stored()
    [text] = [text for key, text in stored.items() if key.startswith("result:")]
    texts = {
        f"result:{n}.1": json.dumps(json.loads(text) | {"id": f"{n}.1", "score": n})
        for n in range(1500, 2000)
    }
    table.store(texts).open().says("Best score: 1999", "#sheet")
