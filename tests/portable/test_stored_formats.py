"""What every release has stored opens whole, and a tab of the first one can go on beside this."""

import json

from portable.support import WIN, Storage, Tab, read_data


def stored(name):
    storage = Storage()
    storage.texts = json.loads(read_data(name))
    return storage


def check_sample(tab):
    """Each version's sample holds the same games."""
    figures = tab.statistics()
    assert (figures["played"], figures["won"], figures["helped"]["wins"]) == (3, 2, 1)
    assert figures["alone"]["moves"] == 76
    assert tab.storage.get("setting:theme") == "dark"
    again = Tab(tab.storage, game="freecell", deal="1")
    assert [again.attempt[n] for n in ("moves", "canUndo", "canRedo")] == [4, True, True]
    assert Tab(tab.storage, game="forty-thieves", deal="2").attempt["score"] == 10


def test_storage_of_each_version_opens():
    for name in ("storage-v1.json", "storage-v2.json"):
        tab = Tab(stored(name))
        assert tab.codes == []
        check_sample(tab)


def test_an_export_of_each_version_opens_and_can_be_passed_on():
    for name in ("export-v1.json", "export-v2.json"):
        first, second = Tab(deal="9"), Tab(deal="9")
        assert first.load(json.loads(read_data(name))) == ["imported"]
        assert second.load(first.export()) == ["imported"]
        check_sample(first)
        check_sample(second)


def test_every_field_of_every_sample_survives_being_opened_and_saved():
    for name in ("storage-v1.json", "storage-v2.json"):
        tab = Tab(stored(name))
        saves = tab.page.context.saves
        for record in stored(name).records("attempt"):
            attempt = saves.open(record["id"])
            assert attempt.milliseconds >= record["milliseconds"]
            saves.save(attempt, record["touched"])
            record.update(revision=record["revision"] + 1, milliseconds=attempt.milliseconds)
            assert json.loads(attempt.saved_text) == record


def test_a_game_begun_by_the_first_release_stays_in_its_format_for_a_tab_that_has_it_open():
    tab = Tab(stored("storage-v1.json"), game="freecell", deal="1")
    key = "attempt:" + tab.attempt["id"]
    before = json.loads(tab.storage.get(key))
    tab.send("redo")
    after = json.loads(tab.storage.get(key))
    assert (set(after), after["version"], after["moves"]) == (set(before), 1, 5)

    tab.storage.set(key, json.dumps(dict(before, revision=99, moves=6)))  # the old tab undoes
    tab.send("refresh")
    assert (tab.attempt["moves"], tab.attempt["canRedo"]) == (6, True)

    other = Tab(deal="9")
    other.load(tab.export())
    other.send("resume", name=tab.attempt["id"])
    other.send("redo")
    tab.load(other.export())
    assert [json.loads(tab.storage.get(key))[n] for n in ("version", "moves")] == [1, 7]

    tab.send("replay")
    assert json.loads(tab.storage.get("attempt:" + tab.attempt["id"]))["version"] == 2


def test_newer_games_that_an_old_tab_exported_as_unreadable_are_games_again():
    text = read_data("export-v1-with-v2.json")
    for key in ('"attempt:', '"kept:attempt:'):  # the latter after an import by the old program
        tab, file = Tab(deal="9"), json.loads(text.replace('"attempt:', key))
        for _ in range(2):
            assert tab.load(file) == ["imported"] and tab.storage.under("kept:") == {}
            assert sorted([game["moves"] for game in tab.recent()]) == [1, 2, 10]
    assert Tab(tab.storage, game="freecell", deal="1").attempt["moves"] == 2
    assert Tab(tab.storage, deal="584").play(WIN[10:]).mode["win"]
