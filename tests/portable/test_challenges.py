"""A link may bring a friend's result to beat."""

from portable.support import WIN, Tab

TO_BEAT = {"moves": 90, "seconds": 301}


def test_a_challenge_stays_with_its_deal_and_is_no_help():
    tab = Tab(deal="584", beat="90.301")
    assert tab.attempt["challenge"] == TO_BEAT and tab.attempt["moves"] == 0
    tab.play(WIN[:2]).send("replay")
    tab = tab.reloaded().play(WIN)
    assert tab.attempt["challenge"] == TO_BEAT and tab.statistics()["alone"]["wins"] == 1
    tab.send("number", text="2")
    assert tab.attempt["challenge"] is None


def test_a_challenge_joins_the_game_under_way_and_the_last_one_stands():
    tab = Tab(deal="584", beat="80.1").play(WIN[:2])
    again = Tab(tab.storage, deal="584", beat="90.301")
    assert (again.attempt["moves"], again.attempt["challenge"]) == (2, TO_BEAT)


def test_a_challenge_that_cannot_be_read_is_named_and_the_deal_opens():
    for text in ("", "90", "90.", "0.5", "-9.5", "9.5.1", "9e1.5", "9_0.5", "٩.5", "9" * 99 + ".5"):
        tab = Tab(deal="584", beat=text)
        assert tab.codes == ["bad-challenge"], text
        assert (tab.origin["deal"], tab.attempt["challenge"]) == (584, None)


def test_a_shared_position_takes_no_challenge():
    assert Tab(deal="584", moves="2h", beat="90.301").attempt["challenge"] is None
