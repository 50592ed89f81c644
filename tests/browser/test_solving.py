"""Solve my game: a board is entered by touch or keyboard, or pasted, and its answer is followed."""

import re
from itertools import zip_longest

import pytest
from helpers.browser import DESKTOP, piles_of
from helpers.lines import begun
from helpers.positions import DATA
from playwright.sync_api import expect

from beleaguered import Position, card_name, deal, solve

NARROW = (320, 568)
KEYS = """() => Object.fromEntries([...document.querySelectorAll(".pad button")].map((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  return [key.name.slice(4), [x + width / 2, y + height / 2]];
}))"""
# Reads each step and goes on to the next, as its button does.
STEPS = """() => {
  const steps = [];
  for (let next; (next = document.querySelector('[name="next-step"]:enabled')); ) {
    next.click();
    steps.push(document.querySelector(".prompt b").textContent);
  }
  return steps;
}"""


def under_way():
    position = deal(7, "freecell")
    for move in solve(position).moves:
        if position.cards_home > 30 and any(position.cells) and not position.is_in_order:
            return position
        position = position.play(move)
    raise AssertionError("the win has no such position")


def tap_cards(table, cards):
    keys = table.page.evaluate(KEYS)
    for card in cards:
        table.page.touchscreen.tap(*keys[card_name(card)])


def follow_to_a_win(table, position):
    """By the words alone, as on another table."""
    expect(table.page.locator('[name="next-step"]')).to_be_enabled()
    steps = [table.click("next-step").page.text_content(".prompt b")]
    table.reload().says("Step 1 of", "#sheet")
    for step in steps + table.page.evaluate(STEPS):
        places = re.findall(r"(column|cell) (\d)|foundation", step)
        ends = [
            "h" if not kind else n if kind == "column" else "abcd"[int(n) - 1] for kind, n in places
        ]
        count = 1 + sum(map(int, re.findall(r"and (\d+) more", step)))
        move = "".join(ends) + f"v{count:x}" * (count > 1)
        card = position.piles[position.resolve(move)[0]][-count]
        assert (
            card_name(card)[0].replace("T", "10") + "♣♦♥♠"[card % 4]
            in step.split(" from column")[0]
        )
        position = Position.play(position, move)
    assert position.is_won


@pytest.mark.parametrize("by", ["touch", "keys"])
def test_a_fresh_deal(new_table, by):
    table = new_table(NARROW if by == "touch" else DESKTOP).open().menu("solve-my-game")
    start = deal(584)
    if by == "touch":
        cards = [card for row in zip_longest(*start.columns) for card in row]
        tap_cards(table.click("by-rows"), [*cards[:9], cards[8], *cards[9:20]])  # one twice
        table.reload().says("28 cards to go", "#sheet")
        tap_cards(table, [*cards[20:46], cards[47], cards[46]])
        table.tap("7")
        table.click("swap").tap("8")
        assert table.piles() == piles_of(start)
        table.click("solve")
    else:
        table.click("by-columns").page.keyboard.type(
            str(start).partition("\n")[2].replace("T", "10")
        )
    table.says("The shortest win takes", "#sheet")
    follow_to_a_win(table, start)


@pytest.mark.parametrize("by", ["touch", "keys"])
def test_a_game_under_way(new_table, by):
    table, position = new_table(NARROW).open().menu("solve-my-game"), under_way()
    table.page.get_by_label("FreeCell").check()
    table.click("under-way", "by-columns")
    for pile in position.columns:
        if by == "touch":
            tap_cards(table, pile)
            table.page.tap('[name="end-column"]')
        else:
            table.page.keyboard.type(" ".join(map(card_name, pile)).lower() + "\n")
    for name, cell in zip("abcd", position.cells):
        if by == "keys":
            table.page.keyboard.type(card_name(cell[0]) if cell else "-")
        elif cell:
            table.tap(name)
            tap_cards(table, cell)
    assert table.piles() == piles_of(position)
    if by == "keys":
        table.page.focus('[name="end-column"]')
        table.press("Tab", "Enter")
    else:
        table.click("solve")
    follow_to_a_win(table, position)


def test_a_text_or_a_file_is_shown_for_checking_and_played_here(new_table):
    table = begun(new_table(locale="vi"), "freecell").menu("solve-my-game", "paste")
    table.page.fill('[name="board"]', "KS QS\n<b>x JD")
    table.click("read-board").says("Dòng 2: “b” không phải lá bài", "#notice")
    rows = (DATA / "cases/rows-castle.txt").read_text("utf-8")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": rows.encode("utf-16-le")}
    table.page.set_input_files("dialog input[type=file]", file)  # with no byte-order mark
    table.says("Hãy lưu lại theo UTF-8", "#notice")
    for text, message in (
        (rows * 999, "65536"),
        (rows.replace("JD", "KD"), "K♦︎ bị lặp (dòng 1 và dòng 2). Còn thiếu: J♦︎"),
        (rows, ""),
    ):
        file = {"name": "board.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        table.page.set_input_files("dialog input[type=file]", file)
        table.says(message, "#notice")
    table.says("Đã đọc là Lâu đài bị vây, theo hàng", "#sheet")
    assert table.page.locator("[data-why]").count() == 0
    table.click("solve").says("2♦︎ không bao giờ ra được", "#sheet")
    table.click("play-here").position = deal(1)
    expect(table.page).to_have_url(re.compile("board=JDKDKSQH8H6C"))
    assert table.play(deal(1).legal_moves()[:1]).reload().matches()
    link = table.menu("share", "other-forms").page.input_value('[name="board"]')
    assert new_table(url=link).open().piles() == table.piles()
    table.click("edit").says("Hãy soát lại", "#sheet")
    assert table.matches()


def test_a_pasted_screen_names_its_game_and_missing_foundations_are_offered(table):
    table.open().menu("solve-my-game", "paste")
    table.page.fill('[name="board"]', (DATA / "cases/screen-cells-on-top.txt").read_text())
    table.click("read-board").says("Read as FreeCell, in rows under the cells", "#sheet")
    table.click("solve").says("cannot be won", "#sheet")
    table.click("edit", "set-up", "paste").page.fill('[name="board"]', "KH QS\nKS")
    table.click("read-board", "take-as-home").says("Read as FreeCell", "#sheet")
    assert [len(table.piles()["h" + suit]) for suit in "CDHS"] == [13, 13, 12, 11]


def test_typing_changes_nothing_unseen(new_table):
    table = new_table(DESKTOP).open().menu("solve-my-game", "by-columns")
    table.page.keyboard.type("12h 2c 3c 4c 5c 6c\n")
    table.press("ArrowLeft", "ArrowRight").says("42 cards to go", "#sheet")
    table.page.keyboard.type("7c 2c 8c 9c")
    table.says("“2C” was refused, and 8♣︎ took its place", "#sheet")
    assert table.piles()["1"][0] == "QH"


def test_a_deal_by_its_number_with_the_moves_home_left_out(table):
    table.deal(2, "freecell").menu("solve-my-game").says("numbers are Microsoft's", "dialog")
    for typed in ("seven", "7"):
        table.page.fill("#deal-number", typed)
        table.press("Enter").says(
            *{"7": ("by its number", "#sheet")}.get(typed, ("is not a deal", "#notice"))
        )
    assert table.piles() == piles_of(deal(7, "freecell"))
    table.click("solve").says("The shortest win takes", "#sheet")
    table.click("next-step", "all-steps").says("Bringing A", "dialog")
    steps, reasons = table.page.locator(".steps li"), table.page.locator(".steps [data-reason]")
    every, explained = steps.count(), reasons.count()
    assert steps.filter(has_text="to its foundation").count() == every - explained == 52
    follow_to_a_win(table.click("step-1", "previous-step"), deal(7, "freecell"))
    table.click("all-steps", "skip-home")
    assert steps.count() < every - 20 and reasons.count() == explained
    table.click(f"step-{steps.count()}").says("go home by themselves. That wins the game", "#sheet")
