"""What is wrong with a losing move, as a win from the same position shows it.

The win must have a use for the place that the move took, before it moves that card itself. If it
had none, the losing move could be made first, and the rest of the win would follow.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypedDict, get_args

from ..cards import IDS, rank
from ..play.moves import MoveFacts, describe
from ..rules import Position
from .knowledge import Loss
from .steps import Step, goes_home

Habit = Literal["fills", "buries", "hurries", "stacks", "digs"]
HABITS: tuple[Habit, ...] = get_args(Habit)

_LONG_RUN = 3  # a shorter one is blamed only if it buries nothing


class Spared(TypedDict):
    """The `place` that a move took, which the win has a use for: it `takes` another card, or else
    it is a card that has to move. A card that went home too soon is `itself` that place."""

    place: Literal["card", "column", "cell", "itself"]
    takes: str | None


class Fault(TypedDict):
    """The `habit` is one of these. The move `fills` the last empty column too soon or for good,
    `buries` a card that the win digs out, `hurries` home a card that the win builds on, `stacks` a
    `run` that is too long to move, or `digs` in one column with the place that the win gives to
    another."""

    move: MoveFacts
    loss: Loss | None
    spared: Spared | None
    habit: Habit | None
    buried: str | None
    run: int


def spared_by(position: Position, steps: Sequence[Step], mistake: str) -> Spared | None:
    source, place, count = position.resolve(mistake)
    moved, game = position.piles[source][-count], position.game
    if place >= game.first_foundation:
        for _, end, card in steps:
            if card == moved:
                source = end
            elif end == source:
                is_in_play = source < game.columns
                return {"place": "itself", "takes": IDS[card]} if is_in_play else None
        return None
    uses = [step for step in steps if place in step[:2]]
    if not uses or uses[0][2] == moved:
        return None
    takes = IDS[uses[0][2]] if uses[0][1] == place else None
    if position.piles[place]:
        return {"place": "card", "takes": takes}
    return {"place": "cell" if place >= game.columns else "column", "takes": takes}


def _dug_out(position: Position, steps: Sequence[Step], mistake: str) -> int:
    """The low card under the move's own that the steps dig straight down to, and send home."""
    source, target, count = position.resolve(mistake)
    for step in steps:
        start, end, card = step
        if end == target:
            break
        if start == target and goes_home(position, step):
            is_low = rank(card) < rank(position.piles[source][-count])
            return card if is_low or position.foundations_for(card) else 0
    return 0


def fault_of(position: Position, steps: Sequence[Step], mistake: str, loss: Loss | None) -> Fault:
    """`steps` are those of a win, or its first."""
    move, spared = describe(position, mistake), spared_by(position, steps, mistake)
    source, target, _ = position.resolve(mistake)
    habit: Habit | None = None
    buried = run = 0
    is_last_empty = spared and spared["place"] == "column" and position.columns.count(()) == 1
    is_for_good = loss and loss["noEmptyColumn"]
    if spared and spared["place"] == "itself":
        habit = "hurries"
    elif is_last_empty and (steps[0][1] != target or is_for_good):
        habit = "fills"
    elif spared and spared["takes"]:
        rival = next(start for start, end, _ in steps if end == target)
        habit = "digs" if source != rival and max(source, rival) < position.game.columns else None
    elif spared:
        after, buried = position.play(mistake), _dug_out(position, steps, mistake)
        onward = next(step for step in steps if step[0] == target)
        length = after.run_length(target)
        is_stuck = length > after.reach() and not goes_home(position, onward)
        if is_stuck and (length >= _LONG_RUN or not buried):
            habit, buried, run = "stacks", 0, length
        elif buried:
            habit = "buries"
    return {
        "move": move,
        "loss": loss,
        "spared": spared,
        "habit": habit,
        "buried": IDS.get(buried),
        "run": run,
    }
