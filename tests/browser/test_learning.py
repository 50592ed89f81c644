"""The first minute, lessons and puzzles, as only a browser shows them."""

import pytest
from helpers.browser import CASTLE, DESKTOP, query_of
from helpers.lines import begun, win_this_deal
from playwright.sync_api import expect

from beleaguered.engines import ORDER
from beleaguered.games import game_named
from beleaguered.learning.lessons import LESSONS
from beleaguered.play.short_boards import read_short_board
from beleaguered.solver.solving import ask

# The boxes that the intro's words and button overlap, and whether all of it is in sight.
COVERED = """() => {
  const parts = [...document.querySelectorAll("#intro > *")].map((part) => part.getBoundingClientRect());
  const others = [...document.querySelectorAll("[data-card], nav, header, .chip")].map((each) => each.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return [parts.length, parts.some((part) => part.bottom > innerHeight || others.some((other) => meet(part, other)))];
}"""
FITS = "(element) => element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth"


@pytest.mark.parametrize("locale", ["en", "vi"])
def test_the_first_screen_teaches_covers_nothing_and_goes(new_table, locale):
    table = begun(new_table(locale=locale), "streets-and-alleys", 0)
    for size in ((320, 454), (568, 320), (844, 390), (820, 1180), DESKTOP, (360, 640)):
        assert table.resize(*size).page.evaluate(COVERED) == [2, False], size
    table.play(table.position.legal_moves()[:1])
    expect(table.page.locator("#intro")).to_be_hidden()
    for size in ((320, 568), (740, 340)):
        assert table.resize(*size).menu().page.eval_on_selector("dialog .contents", FITS)
        assert table.page.locator("dialog .contents button").count() == 10
        table.click("close")


def test_from_the_first_screen_through_the_lessons_and_back_to_the_game(new_table):
    table = new_table((320, 568), locale="vi").open()
    game, address = table.piles(), table.page.url
    table.click("teach")
    for number, (name, lesson) in enumerate(LESSONS.items(), 1):
        table.says(f"Bài học {number}/6", "h1")
        made, tempting = lesson.tempting
        table.position = lesson.position_after(0)
        before = table.play(lesson.idea[:made]).position
        if name == "empty":
            table.play([tempting]).says("K♦︎ vào cột trống là thua", "#sheet")
            expect(table.page.locator('[data-why="buried"]')).to_have_attribute("data-card", "6H")
            table.says("Dành cột trống cho lá", "#sheet")  # the task stays in sight
            table.says("Đã hoàn tác", "#announcer")
            table.position = before
            assert table.matches() and table.send().reload().send().matches()
        table.play(lesson.idea[made:], "keys" if name == "choice" else "tap").says(
            "Giỏi lắm", "#sheet"
        )
        assert table.page.eval_on_selector("#sheet", FITS)
        table.click("next-lesson" if number < 6 else "play")
    expect(table.page).to_have_url(address)
    assert table.piles() == game and table.page.locator("#intro > *").count() == 1
    expect(table.menu("learn").page.get_by_text("Đã xong")).to_have_count(6)


@pytest.mark.parametrize("locale", ["en", "vi"])
def test_the_next_lesson_stays_in_sight_until_it_is_waved_away(new_table, locale):
    table = new_table(locale=locale).store({"learnt:lesson:basics": "1"}).open()
    table.click("teach").says("2", "h1")
    table.click("close").resize(740, 340).click("no-lessons")
    assert table.reload().page.locator('[name="teach"]').count() == 0


def test_a_puzzle_is_shared_and_back_returns_to_the_game(new_table):
    table = begun(new_table(), "freecell").menu("learn", "puzzle-order")
    table.says("Put every column in order in 3 moves", "#sheet")
    link = table.click("share").page.input_value('[name="link"]')
    friend = new_table(DESKTOP, url=link).open()
    friend.says("in 3 moves", "#sheet")
    friend.position = read_short_board(game_named(CASTLE), query_of(friend)["board"])
    assert friend.matches() and friend.piles() == table.piles()
    friend.play(ask([friend.position], 0, ORDER, (10**5, 64), None)[0].moves, "keys")
    friend.says("Solved", "#announcer")
    friend.press("Shift", "Enter").says("Level 1", "h1")

    table.click("close").page.go_back()
    table.says("FreeCell", "h1")
    assert table.matches() and table.stat("moves") == "4"
    table.open("?lesson=<b>x").says("“<b>x”", "#notice")
    assert table.matches()


def test_wins_lead_to_a_step_up(table):
    table.open()
    for _ in range(2):
        win_this_deal(table.press("n"))
    table.says("Try an easy deal", "#sheet")
    table.click("step").says("easy", "#deal-name")
