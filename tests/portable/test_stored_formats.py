"""What every release has stored opens whole, and shows what it showed."""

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
    for name in ("storage-v1.json", "storage-v2.json", "storage-v3.json"):
        tab = Tab(stored(name))
        assert tab.codes == []
        check_sample(tab)


def test_an_export_of_each_version_opens_and_can_be_passed_on():
    for name in ("export-v1.json", "export-v2.json", "export-v3.json"):
        first, second = Tab(deal="9"), Tab(deal="9")
        assert first.load(json.loads(read_data(name))) == ["imported"]
        assert second.load(first.export()) == ["imported"]
        check_sample(first)
        check_sample(second)


def test_every_field_of_every_sample_survives_being_opened_and_saved():
    for name in ("storage-v1.json", "storage-v2.json", "storage-v3.json"):
        saves = Tab(stored(name)).page.context.saves
        for record in stored(name).records("attempt"):
            attempt = saves.open(record["id"])
            assert attempt.milliseconds >= record["milliseconds"]
            saves.save(attempt, record["touched"])
            saved = json.loads(attempt.saved_text)
            record.update(revision=record["revision"] + 1, milliseconds=attempt.milliseconds)
            record.update(record.pop("origin", {}), version=2)
            record.pop("stamp", None)  # each save has its own
            saved.update(saved.pop("origin"))
            assert {field: saved[field] for field in record} == record


def shown_as_in(release, tab):
    """`release` has what that release itself showed for the data."""
    tab.today = release["today"]
    for game, figures in release["statistics"].items():
        assert alike(figures, tab.statistics(game)), game
    listed = tab.recent()
    for game in release["recent"]:  # two copies of a game may have swapped ids
        assert any(alike(dict(game, id=each["id"]), each) for each in listed), game


def alike(old, new):
    if not isinstance(old, dict):
        return old == new
    return all(alike(value, new[key]) for key, value in old.items() if key in new)


def test_a_long_history_of_each_release_shows_the_same_games_bests_and_streaks():
    for name in ("release-6371181.json", "release-355fdc0.json"):
        Tab.opened += 10**7  # time has passed
        release, storage = json.loads(read_data(name)), Storage()
        storage.texts = dict(release["storage"])
        here, there, onward = Tab(storage, deal="9"), Tab(deal="9"), Tab(deal="9")
        assert here.load(release["export"]) == there.load(release["export"]) == ["imported"]
        assert (here.events[0]["games"], here.events[0]["results"]) == (0, 0)
        file = here.export()
        assert {record["version"] for record in file["results"] + file["attempts"]} == {2}
        assert onward.load(file) == ["imported"]
        for tab in (here, there, onward):
            shown_as_in(release, tab)
        assert storage.under("result:") == {
            key: text for key, text in release["storage"].items() if key.startswith("result:")
        }


def test_a_loss_of_an_earlier_release_can_be_taken_back():
    tab = Tab(stored("storage-v2.json"), deal="2")
    assert tab.figures() == (3, 2) and tab.attempt["givenUp"]
    tab.send("new", kind="any")
    tab.send("take_back")
    assert tab.figures() == (2, 2)


def test_newer_games_that_an_old_tab_exported_as_unreadable_are_games_again():
    text = read_data("export-v1-with-v2.json")
    for key in ('"attempt:', '"kept:attempt:'):  # the latter after an import by the old program
        tab, file = Tab(deal="9"), json.loads(text.replace('"attempt:', key))
        for _ in range(2):
            assert tab.load(file) == ["imported"] and tab.storage.under("kept:") == {}
            assert sorted([game["moves"] for game in tab.recent()]) == [1, 2, 10]
    assert Tab(tab.storage, game="freecell", deal="1").attempt["moves"] == 2
    assert Tab(tab.storage, deal="584").play(WIN[10:]).mode["win"]
