"""Why a card that the player has touched does not go where they wanted."""

from __future__ import annotations

from ..cards import BY_ID
from ..errors import IllegalMoveError
from ..notation import move_text
from ..rules import Position


def liftable(position: Position, source: int) -> int:
    """How many cards of a pile could be picked up together, wherever they might then go."""
    return position.run_length(source) if position.game.moves_runs else 1


def refuse(position: Position, name: str, pile_name: str | None) -> None:
    """Raises the reason. Without a pile, the player wanted the card to go anywhere."""
    game, card = position.game, BY_ID[name]
    [source] = [i for i, pile in enumerate(position.piles) if card in pile]
    count = len(position.piles[source]) - position.piles[source].index(card)
    if game.pile_kinds[source] == "foundation":
        code = "at-home"
    elif count > liftable(position, source):
        code = "not-a-run" if game.moves_runs else "covered"
        if count <= position.run_length(source):
            code = "covered-run"
    elif pile_name is None:
        code = "no-room" if _only_lacks_room(position, source, count) else "nowhere"
    else:
        target = game.pile_names.index(pile_name)
        if game.pile_kinds[target] != "foundation":  # the notation's `h` is any foundation
            position.resolve(move_text(game, source, target, count))
        code = "not-next"
    raise IllegalMoveError(name + " cannot go there", code, card=name)


def _only_lacks_room(position: Position, source: int, count: int) -> bool:
    card = position.piles[source][-count]
    fitting = [i for i, column in enumerate(position.columns) if position.game.takes(column, card)]
    return bool(fitting) and all(count > position.reach(target) for target in fitting)
