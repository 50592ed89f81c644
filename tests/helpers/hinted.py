"""Games as the coach sees them played: by its own hints, and by a careless player."""

from helpers.positions import run_job
from portable.support import Tab

from beleaguered import deal, solve
from beleaguered.coach.sensible_moves import sensible_move
from beleaguered.coach.worths import distinct_moves
from beleaguered.play.safe import safe_move


def hinted_game(game, number):
    """The page's hints for a winnable deal until Auto-complete appears, and every position."""
    tab, hints = Tab(solver=run_job, game=game.name, deal=str(number)), []
    while not tab.attempt["canFinish"]:
        tab.send("hint")
        hints.append(tab.mode["advice"]["hint"])
        tab.play([hints[-1]["move"]["move"]])
    tab.send("finish")
    return hints, tab.page.context.attempt.positions


def careless_line(position, chance):
    """Moves of which the last lost a winnable game, or None. The player sends safe cards home, and
    makes the move that looks best, or one time in five any."""
    line = []
    while len(line) < 100 and not position.is_in_order:
        verdict = solve(position, quick=True, max_positions=20_000).verdict
        if verdict != "winnable":
            return line if line and verdict == "unwinnable" else None
        best = chance.random() > 0.2 and sensible_move(position)
        line.append(safe_move(position) or best or chance.choice(distinct_moves(position)))
        position = position.play(line[-1])
    return None


def careless_loss(game, chance):
    """A deal's number, and such moves."""
    while True:
        number = chance.randint(1, 10**6)
        if line := careless_line(deal(number, game), chance):
            return number, line
