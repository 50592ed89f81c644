"""Coming back each day, and a friend's challenge, as only a browser shows them."""

import re

from helpers.browser import CASTLE
from helpers.lines import begun, nearly_won, win_this_deal
from playwright.sync_api import expect

from beleaguered import deal


def on_day(table, day):
    table.page.clock.set_fixed_time(f"2027-01-{day:02d}T12:00:00")
    return table.open()


def test_the_streak_shows_in_the_strip_on_the_win_screen_and_in_the_calendar(table):
    on_day(table, 1).says("Today's dealStreak: 0 days")
    table.click("daily").says("Daily, Jan 1", "h1")
    win_this_deal(table)
    assert table.stat("streak") == "1"
    on_day(table, 2).click("daily").says("Daily, Jan 2", "h1")
    win_this_deal(table)
    table.press("n").says("Deal", "h1")

    on_day(table, 4).says("Win to save your 2-day streak")
    table.says("Ask the coach")  # two offers do not crowd it out
    table.click("yesterday").says("Daily, Jan 3", "h1")
    win_this_deal(table)
    assert table.stat("streak") == "3"
    table.click("daily").says("Daily, Jan 4", "h1")
    table.menu("choose", "calendar").says("3 daily deals won", "dialog")
    table.says("Beleaguered Castle", "dialog h2")
    expect(table.page.get_by_label("January 3, 2027: Counts for the streak")).to_be_visible()
    expect(table.page.locator('[name="day-2027-01-05"]')).to_be_disabled()


def test_an_older_day_opens_from_the_calendar_and_its_win_is_marked_as_late(table):
    on_day(table, 3).menu("choose", "calendar", "day-2027-01-01").says("Daily, Jan 1", "h1")
    win_this_deal(table)
    table.says("too late for the streak", "#sheet")
    table.menu("choose", "calendar")
    expect(table.page.get_by_label("January 1, 2027: Won too late")).to_be_visible()


def test_the_offer_keeps_out_of_a_game_and_can_be_waved_away(table):
    offer = table.page.locator('#advice [name="daily"]')
    on_day(table, 1)
    begun(table, CASTLE).reload().says("Ask the coach")
    assert table.matches() and offer.count() == 0
    table.deal(2).click("no-daily").reload().says("Ask the coach")
    assert offer.count() == 0
    on_day(table, 2).says("Today's deal")


def test_nothing_is_offered_while_the_winning_cards_fly(table):
    table.page.clock.install(time=1_800_000_000)
    nearly_won(table, CASTLE).page.clock.pause_at(1_800_000_600)
    assert table.press("a").stat("moves") == "76" and table.page.is_hidden("#sheet")
    assert table.page.text_content("#advice") == ""


def test_a_shared_win_is_a_challenge(new_table):
    table = on_day(new_table(), 1).click("daily")
    table.says("Daily, Jan 1", "h1")
    count = win_this_deal(table)
    table.click("share")
    result = table.page.locator('[name="result"]')
    line = (
        rf"Beleaguered Castle, daily, Jan 1, 2027: won in {count} moves \(par \d+( or less)?\), "
        rf"\d+:\d\d, unaided\. Streak: 1 day\. Can you beat it\? "
        + re.escape(f"{table.url}?game={CASTLE}&deal=19117&beat={count}.")
        + r"\d+$"
    )
    expect(result).to_have_value(re.compile(line))

    friend = new_table(url=result.input_value().split()[-1]).open()
    friend.says(f"Result to beat {count} moves")
    assert friend.stat("moves") == "0"
    friend.send(("move", {"move": deal(19117).legal_moves()[0]}), ("undo", {})).reload()
    win_this_deal(friend)
    friend.says(f"YouYour friendMoves{count + 2}✓ {count}", ".challenge")
    friend.says(f"Your moves include undos. Without them you took {count}.", "#sheet")
