"""What the win screen is told."""

from __future__ import annotations

from typing import TypedDict

from ..coach.par import Par, par_of
from ..play.score import PER_CARD, PER_MOVE, WIN_BONUS, time_penalty, win_bonus
from ..saves.records import WON
from .context import Context
from .tasks import PAR


class WinView(TypedDict):
    """In another tab, a win may arrive just before its `result`, which is an id. `moves` counts
    single cards, as par does."""

    cards: int
    perCard: int
    fullBonus: int
    perMove: int
    seconds: int
    timePenalty: int
    bonus: int
    result: str | None
    helped: bool
    moves: int
    par: Par | None
    seeksPar: bool
    perfect: bool


def win_view(context: Context) -> WinView:
    attempt = context.attempt
    result = context.saves.results.of(attempt.id) or {}
    par = par_of(attempt, context.adviser.knowledge)
    is_par = par and par["proved"] and par["moves"] == result.get("maybe_perfect")
    return {
        "cards": attempt.cards_played,
        "perCard": PER_CARD,
        "fullBonus": WIN_BONUS,
        "perMove": PER_MOVE,
        "seconds": attempt.seconds,
        "timePenalty": time_penalty(attempt.seconds),
        "bonus": win_bonus(attempt.moves, attempt.seconds),
        "result": result["id"] if result.get("outcome") == WON else None,
        "helped": bool(result.get("helped")),
        "moves": attempt.single_moves,
        "par": par,
        "seeksPar": PAR in context.tasks,
        "perfect": bool(is_par or result.get("perfect")),
    }
