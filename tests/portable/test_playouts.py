from portable.support import WINS

from beleaguered.coach.plans import next_plan
from beleaguered.coach.playouts import win_by
from beleaguered.deals import deal


def test_a_win_put_in_the_order_of_its_aims_still_wins():
    for (game, number), line in WINS.items():
        start = deal(number, game)
        if start.game.coach == "exact" and "v" not in "".join(line):
            playout = win_by(next_plan(start, line))
            hints = [playout.hint_at(at) for at in range(len(line))]
            assert playout.wins and [hint["move"]["move"] for hint in hints] == playout.line
            assert all(hint["aim"] or hint["homeward"] for hint in hints)
