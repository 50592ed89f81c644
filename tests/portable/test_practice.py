"""Lessons and puzzles open on the page's own interpreter. `tests/learning` has the rest."""

from portable.support import Tab, board

from beleaguered.play.short_boards import read_short_board, short_board


def test_a_board_is_written_as_a_link_has_it_and_read_back():
    position = board("QH KH / / JH KC", "freecell", "KS")
    assert short_board(position) == ("QHKH..JHKC", "KS")
    assert read_short_board(position.game, "qhkh..JHKC..", "KS") == position


def test_each_lesson_and_each_kind_of_puzzle_opens():
    tab = Tab()
    progress = tab.send("learning")
    for name, _ in progress["lessons"]:
        tab.send("lesson", name=name)
        assert (tab.mode["lesson"], tab.mode["stage"]) == (name, 0)
    for series in progress["puzzles"]:
        tab.send("puzzle", series=series)
        first = tab.mode["practice"]["link"]
        tab.send("next_puzzle")
        assert tab.table["playable"] and tab.mode["practice"]["link"] != first
