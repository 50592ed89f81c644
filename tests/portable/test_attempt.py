from portable.support import WIN, WINS, attempt_at, error_of

from beleaguered import IllegalMoveError
from beleaguered.play.score import win_bonus


def test_the_bonus():
    assert [win_bonus(90, 301), win_bonus(90, 300), win_bonus(400, 500)] == [669, 670, 0]


def test_undo_and_redo_count_as_moves_and_move_the_score():
    attempt = attempt_at(584, moves=WIN[:2])
    attempt.undo()
    assert (attempt.moves, attempt.score) == (3, 10)
    attempt.redo()
    assert (attempt.moves, attempt.score, attempt.can_redo) == (4, 20, False)
    attempt.undo()
    attempt.play("54")
    assert (attempt.line, attempt.can_redo) == ([WIN[0], "54"], False)


def test_a_refusal_counts_nothing_and_does_not_start_the_clock():
    attempt = attempt_at(584)
    error_of(IllegalMoveError, attempt.play, "12")
    for action in (attempt.undo, attempt.redo, attempt.finish):
        error_of(IllegalMoveError, action)
    attempt.tick(5000)
    assert (attempt.moves, attempt.seconds) == (0, 0)


def test_auto_complete_plays_and_counts_every_card_left():
    for (game, number), moves in WINS.items():
        attempt = attempt_at(number, game)
        while not attempt.can_finish:
            attempt.play(moves[attempt.cursor])
        assert not any(attempt.position.piles[attempt.game.stock :])
        made, left = attempt.moves, 52 * attempt.game.decks - attempt.position.cards_home
        assert len(attempt.finish()) == left
        assert attempt.is_won and attempt.moves == made + left


def test_a_win_stops_the_clock_and_is_final():
    attempt = attempt_at(584, moves=WIN[:-1])
    attempt.tick(301_999)
    attempt.play(WIN[-1])
    attempt.tick(60_000)
    assert attempt.score == 480 + 1000 - 2 * 76 - 151
    assert not attempt.can_undo
