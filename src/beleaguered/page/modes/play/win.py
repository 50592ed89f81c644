"""What the win screen is told."""

from __future__ import annotations

from typing import TypedDict

from ....coach.par import Par, par_of
from ....play.attempt import Attempt
from ....play.score import PER_CARD, PER_MOVE, WIN_BONUS, time_penalty, win_bonus
from ....saves.endings import DAILY, PERFECT, try_of
from ....saves.history import History
from ....saves.records import original_id
from ...coaching.tasks import PAR
from ...context import Context


class Standing(TypedDict):
    """The win among the player's others. `best` is the best score of those that were `helped` as it
    was, and it `isBest` if it first reached that. It is `perfect` too if par is `parNeeded`.
    `day` is the date whose daily deal it counts as, and `lateDay` one that it came too late for."""

    helped: bool
    best: int | None
    isBest: bool
    day: str
    lateDay: str
    perfect: bool
    parNeeded: int | None


class WinView(TypedDict):
    """There is no `standing` while a large store is being read. `moves` counts single cards, as
    par does, and `undone` of them went on undoing: the review counts only the others."""

    cards: int
    perCard: int
    fullBonus: int
    perMove: int
    seconds: int
    timePenalty: int
    bonus: int
    standing: Standing | None
    moves: int
    undone: int
    par: Par | None
    seeksPar: bool
    perfect: bool


def standing_of(attempt: Attempt, history: History) -> Standing:
    game, name = attempt.game.name, original_id(attempt.id)
    wins = [win for win in history.wins if win["game"] == game]
    counters = attempt.moves, attempt.score
    found = [w for w in wins if (w["moves"], w["score"]) == counters and try_of(w) == name]
    own = found[-1] if found else None
    helped = bool(own and own["helped"])
    alike = [win for win in wins if win["helped"] == helped]
    best = max([win["score"] for win in alike], default=None)
    return {
        "helped": helped,
        "best": best,
        "isBest": bool(own) and own is next(win for win in alike if win["score"] == best),
        "day": own.get("day", "") if own and history.says(DAILY, own) else "",
        "lateDay": own.get("past_day", "") if own else "",
        "perfect": bool(own and history.says(PERFECT, own)),
        "parNeeded": own.get("single_moves") if own else None,
    }


def win_view(context: Context, standing: Standing | None) -> WinView:
    attempt = context.attempt
    par = par_of(attempt, context.coach.knowledge)
    is_par = standing and par and par["proved"] and par["moves"] == standing["parNeeded"]
    return {
        "cards": attempt.cards_played,
        "perCard": PER_CARD,
        "fullBonus": WIN_BONUS,
        "perMove": PER_MOVE,
        "seconds": attempt.seconds,
        "timePenalty": time_penalty(attempt.seconds),
        "bonus": win_bonus(attempt.moves, attempt.seconds),
        "standing": standing,
        "moves": attempt.single_moves,
        "undone": attempt.moves - attempt.cursor,
        "par": par,
        "seeksPar": PAR in context.tasks,
        "perfect": bool(is_par or (standing and standing["perfect"])),
    }
