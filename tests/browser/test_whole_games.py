import pytest
from helpers.browser import CASTLE, DESKTOP, PHONE
from helpers.lines import winning
from playwright.sync_api import expect


def win(table, game, by):
    number, line = winning(game)
    table.deal(number, game).play(line[:9], by).reload()
    assert table.matches() and table.stat("moves") == "9"
    table.play(line[9:-1], by)
    expect(table.action("finish")).to_be_hidden()
    table.play(line[-1:], by)
    assert table.matches()
    left = 52 * table.position.game.decks - table.position.cards_home
    if by == "keys":
        table.press("a")
    else:
        table.action("finish").click()
    table.says("The castle stands", ".banner")

    minutes, seconds = map(int, table.stat("time").split(":"))
    moves, cards = (
        len(line) + left,
        52 * table.position.game.decks - 4 * table.position.game.aces_home,
    )
    score = 10 * cards + int(1000 - 2 * moves - (60 * minutes + seconds) / 2)
    for _ in range(2):
        assert (table.stat("moves"), table.stat("score")) == (str(moves), str(score))
        table.says(f"Score {score} New best score!", "#sheet")
        table.reload()


def test_each_game_is_won_by_tapping(new_table, game):
    win(new_table(reduced_motion="no-preference" if game == CASTLE else "reduce"), game, "tap")


@pytest.mark.parametrize(
    ("by", "size"), [("touch", PHONE), ("mouse", DESKTOP), ("pen", (820, 1180)), ("keys", DESKTOP)]
)
def test_the_castle_is_won_by_dragging_and_by_keyboard(new_table, by, size):
    win(new_table(size), CASTLE, by)


@pytest.mark.parametrize(("game", "by"), [(CASTLE, "mouse"), ("streets-and-alleys", "tap")])
def test_a_win_in_the_traditional_layout(new_table, game, by):
    table = new_table(DESKTOP).deal(1, game).menu("settings")
    table.page.get_by_label("Rows at the sides").check()
    table.click("close")
    assert table.spot("1")[0] < table.spot("hC")[0] < table.spot("5")[0]
    win(table, game, by)


def test_a_win_on_a_phone_on_its_side(new_table):
    win(new_table((640, 360)), "freecell", "touch")
