"""Statistics, export and import."""

import json

from portable.support import CASTLE, WIN, Tab


def exported():
    tab = Tab(deal="584").play(WIN)
    tab.send("replay")
    return tab.play(WIN[:5]).export()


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
        assert tab.load(text) == ["imported"]
        assert tab.statistics()["won"] == 2
    assert [game["moves"] for game in tab.recent()] == [5, 76]


def test_two_devices_that_went_different_ways_both_keep_their_moves():
    phone = Tab(deal="584").play(WIN[:2])
    laptop = Tab(deal="1")
    laptop.load(phone.export())
    laptop.send("resume", name=phone.attempt["id"])
    laptop.play(["54"])
    laptop.load(phone.play(WIN[2:5]).export())
    saves = [json.loads(text) for key, text in laptop.storage.texts.items() if "attempt:" in key]
    assert sorted([save["line"] for save in saves]) == ["", "2h 8h 2h 54 5h", "2h 8h 54"]


def lines(tab):
    return sorted([record["line"] for record in tab.storage.records("attempt") if record["line"]])


def test_an_import_never_shortens_a_game():
    first = Tab(deal="584").play(WIN[:3])
    first.send("give_up")
    second = Tab(deal="1")
    second.load(first.play(WIN[3:5]).export())
    second.send("resume", name=first.attempt["id"])
    before = second.play(WIN[5:25]).attempt
    for command in ["undo", "redo"] * 11:
        first.send(command)
    second.load(first.export())
    second.send("refresh")
    assert second.attempt == before and lines(second) == [" ".join(WIN[:25])]


def test_a_longer_line_leaves_the_mark_in_its_place():
    phone, laptop = Tab(deal="584").play(WIN[:3]), Tab(deal="1")
    laptop.load(phone.export())
    laptop.send("resume", name=phone.attempt["id"])
    phone.send("mark")
    phone.load(laptop.play(WIN[3:8]).export())
    assert (phone.mode["cursor"], phone.mode["markedAt"]) == (8, 3)


def test_the_same_file_adds_nothing_whatever_was_played_between():
    file = Tab(deal="584").play(WIN[:3]).export()
    tab = Tab(deal="1")
    tab.load(file)
    tab.send("resume", name=tab.recent()[0]["id"])
    tab.send("undo")
    tab.play(["54"]).load(file)
    assert lines(tab) == ["2h 8h 54"] and tab.events[0]["games"] == 0


def test_a_file_brings_back_a_game_that_was_deleted():
    file, tab = Tab(deal="584").play(WIN[:3]).export(), Tab(deal="1")
    for _ in range(2):
        tab.load(file)
        [game] = tab.recent()
        tab.send("delete", name=game["id"])


def test_a_copy_is_not_doubled_when_its_original_is_gone():
    phone, laptop = Tab(deal="584").play(WIN[:2]), Tab(deal="1")
    name = phone.attempt["id"]
    laptop.load(phone.export())
    phone.send("undo")
    laptop.load(phone.play(["54"]).export())
    laptop.send("delete", name=name)
    laptop.load(laptop.export())
    assert lines(laptop) == ["2h 54"]


def test_a_later_move_on_another_device_withdraws_a_loss_by_new_game():
    phone, laptop = Tab(deal="584").play(WIN[:2]), Tab(deal="1")
    laptop.load(phone.export())
    laptop.send("resume", name=phone.attempt["id"])
    phone.send("new", kind="any")
    files = phone.export(), laptop.play(WIN[2:8]).export()
    for tab, file in zip((laptop, phone), files):
        tab.load(file)
        assert tab.figures() == (0, 0)


def test_time_since_the_last_move_travels_too():
    phone, laptop = Tab(deal="584").play(WIN[:1]), Tab(deal="1")
    name = phone.attempt["id"]
    for total in (20_000, 40_000):
        phone.wait(20_000).send("switch", game="forty-thieves")
        laptop.load(phone.export())
        for tab in (phone, laptop):
            tab.send("resume", name=name)
        assert laptop.attempt["milliseconds"] == total


def test_the_game_takes_its_own_export_whatever_is_damaged():
    tab = Tab(deal="584").play(WIN[:3])
    [(key, text)] = tab.storage.under("attempt:").items()
    damaged = {"attempt:a": "[" * 20, "result:b": '\\"{' * 20, key: text.replace("8h", "12")}
    tab = Tab(tab.storage, deal="2").play(["53"])
    tab.storage.texts.update(damaged)
    other = Tab(deal="1")
    for _ in range(2):
        assert other.load(tab.export()) == ["imported"] and lines(other) == ["53"]
        assert other.storage.under("kept:") == {"kept:" + k: v for k, v in damaged.items()}


def test_untouched_deals_are_not_counted_and_each_game_resumes_what_was_imported():
    phone = Tab(game="freecell", deal="1").play(["1a"])
    phone = Tab(phone.storage, game="freecell", deal="2")
    phone = Tab(phone.storage, game="forty-thieves", deal="3")
    laptop = Tab(deal="1")
    laptop.load(phone.export())
    assert laptop.events[0]["games"] == len(laptop.recent()) == 1
    for game, number in (("freecell", 1), ("forty-thieves", 3)):
        laptop.send("switch", game=game)
        assert laptop.origin["deal"] == number


def test_a_reload_leaves_the_imported_game_as_the_one_to_resume():
    tab = Tab(deal="1")
    tab.load(Tab(deal="2").play(["53"]).export())
    tab = Tab(tab.storage)
    tab.send("switch", game=CASTLE)
    assert tab.origin["deal"] == 2


def test_an_import_into_a_full_store_tells_the_truth_and_can_be_finished_later():
    file, tab = exported(), Tab(deal="2").play(["53"])
    tab.storage.room = tab.storage.used()
    assert tab.load(file) == ["import-no-room"]
    assert [len(file[name]) for name in ("attempts", "results", "settings")] == [2, 1, 1]
    assert [tab.events[0][name] for name in ("games", "results", "n")] == [0, 0, 4]
    assert tab.figures() == (0, 0) and lines(tab) == ["53"]
    tab.storage.room = None
    assert tab.load(file) == ["imported"] and len(tab.recent()) == 2


def test_a_bad_import_changes_nothing():
    text = json.dumps(exported())
    tab = Tab(deal="1")
    before = dict(tab.storage.texts)
    deep = json.loads("[" * 20 + "]" * 20)
    for variant, code in (
        ({"a": 1}, "not-ours"),
        (json.loads(text.replace("2h 8h", "2h 12")), "damaged"),
        (json.loads(text.replace('"won"', '"drawn"')), "damaged"),
        (json.loads(text.replace('"daily": ""', '"daily": "2027-02-31"')), "damaged"),
        (dict(json.loads(text), results=None), "damaged"),
        (dict(json.loads(text), settings=[["theme", 1]]), "damaged"),
        (dict(json.loads(text), version=4), "newer"),
        (dict(json.loads(text), helped=deep), "too-deep"),
    ):
        assert tab.load(variant) == ["import-" + code], code
        assert tab.storage.texts == before
