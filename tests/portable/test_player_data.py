"""Statistics, export and import, and the stored data of every format version."""

import json

from portable.support import CASTLE, WIN, Storage, Tab

from beleaguered.saves.statistics import statistics

FIXTURES = __file__[: -len("portable/test_player_data.py")] + "data/"


def read(name):
    with open(FIXTURES + name) as file:
        return file.read()


def load(tab, text):
    progress = tab.send("import", text=text)
    while progress == "more":
        progress = tab.send("import")
    return tab.codes


def exported():
    tab = Tab(deal="584").play(WIN)
    tab.send("replay")
    return tab.play(WIN[:5]).send("export")


def test_streaks_pass_over_deals_that_could_not_be_won():
    def result(at, outcome, daily=""):
        facts = {"id": str(at), "at": at, "game": CASTLE, "outcome": outcome, "daily": daily}
        return dict(facts, score=at, moves=9, seconds=9, helped=False)

    results = [result(1, "won"), result(2, "lost"), result(3, "won", "2027-02-28")]
    results += [result(4, "unwinnable"), result(5, "won", "2027-03-01")]
    figures = statistics(results[::-1], CASTLE, "2027-03-02")
    assert [figures[n] for n in ("played", "won", "streak", "dailyStreak")] == [4, 3, 2, 2]
    assert statistics(results, CASTLE, "2027-03-03")["dailyStreak"] == 0


def test_statistics_follow_what_another_tab_records():
    first = Tab(deal="2")
    assert first.statistics()["won"] == 0
    Tab(first.storage, deal="584").play(WIN)
    first.send("number", text="584")
    assert first.play(WIN).statistics()["won"] == 2


def test_an_import_adds_and_counts_nothing_twice():
    text = exported()
    tab = Tab(deal="584").play(WIN)
    for _ in range(2):
        assert load(tab, text) == ["imported"]
        assert tab.statistics()["won"] == 2
    assert [game["moves"] for game in tab.send("recent")["games"]] == [5, 76]


def test_two_devices_that_went_different_ways_both_keep_their_moves():
    phone = Tab(deal="584").play(WIN[:2])
    laptop = Tab(deal="1")
    load(laptop, phone.send("export"))
    laptop.send("resume", name=phone.attempt["id"])
    laptop.play(["54"])
    load(laptop, phone.play(WIN[2:5]).send("export"))
    saves = [json.loads(text) for key, text in laptop.storage.texts.items() if "attempt:" in key]
    assert sorted([save["line"] for save in saves]) == ["", "2h 8h 2h 54 5h", "2h 8h 54"]


def test_an_export_survives_an_editor_or_a_mail_program():
    text = exported()
    wrapped = text.replace(" 5h ", " 5h\n").replace(" KS ", " \nKS ")
    for variant in (
        "\ufeff" + text.replace("\n", "\r\n"),
        text.replace("\n", "\r"),
        text.replace('"', "\u201c").replace(" ", "\u00a0"),
        "Here are my games:\n\n" + wrapped + "\n-- \nSent from my phone",
        "> " + wrapped.replace("\n", "\n> "),
        json.dumps(json.loads(text)),
    ):
        tab = Tab(deal="1")
        assert load(tab, variant) == ["imported"], variant[:40]
        assert tab.statistics()["alone"]["score"] == 1328
        assert [game["moves"] for game in tab.send("recent")["games"]] == [5, 76]


def test_a_bad_import_changes_nothing():
    text = exported()
    tab = Tab(deal="1")
    before = dict(tab.storage.texts)
    for variant, code in (
        ("", "not-ours"),
        ('{"a": 1}', "not-ours"),
        (text[: len(text) // 2], "damaged"),
        (text.replace("2h 8h", "2h 12"), "damaged"),
        (text.replace('"won"', '"drawn"'), "damaged"),
        (text.replace('"version": 1,\n', '"version": 2,\n'), "newer"),
        (text.replace('"helped": [', '"helped": ' + "[" * 99), "too-deep"),
    ):
        assert load(tab, variant) == ["import-" + code], code
        assert tab.storage.texts == before


def check_version_1(tab):
    figures = tab.statistics()
    assert (figures["played"], figures["won"], figures["helped"]["wins"]) == (3, 2, 1)
    assert figures["alone"]["moves"] == 76
    assert tab.storage.get("setting:theme") == "dark"
    again = Tab(tab.storage, game="freecell", deal="1")
    assert [again.attempt[n] for n in ("moves", "canUndo", "canRedo")] == [4, True, True]
    assert Tab(tab.storage, game="forty-thieves", deal="2").attempt["score"] == 10


def test_storage_of_version_1_opens():
    storage = Storage()
    storage.texts = json.loads(read("storage-v1.json"))
    tab = Tab(storage)
    assert tab.codes == []
    check_version_1(tab)


def test_an_export_of_version_1_opens():
    tab = Tab(deal="9")
    assert load(tab, read("export-v1.json")) == ["imported"]
    check_version_1(tab)
