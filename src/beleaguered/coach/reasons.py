"""The point of a move, as facts that the page puts into words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from ..cards import IDS
from ..play.moves import MoveFacts, describe
from ..rules import Position

Step: TypeAlias = "tuple[int, int, int]"  # the move of one card: its source, its target, the card

Reason = Literal[
    "turn",
    "home",
    "waste",
    "frees-cell",
    "empties",
    "clears",  # its column will be emptied, and then take another card
    "frees",  # the card that it uncovers goes home
    "digs",  # a deeper card goes home, or takes another
    "room",  # the card that it uncovers takes another
    "base",  # the card itself takes another
    "releases",  # the card that it uncovers moves later
    "uncovers",
    "aim",  # the aim says it all
]


class Aim(TypedDict):
    """To bring a `card` home, or else to empty a `column`, or with neither to rearrange. The next
    move is `step` of `steps`."""

    card: str | None
    column: int
    step: int
    steps: int


class Hint(TypedDict):
    """A move and `why` to make it. `about` is the card that it works towards, and `serves` the one
    that gains a place by it. `homeward` are the cards that go home in turn, if it is the first."""

    move: MoveFacts
    why: Reason
    about: str | None
    serves: str | None
    homeward: list[str]
    aim: Aim | None


def explain(
    position: Position, move: str, later: Sequence[Step] = (), aim: Aim | None = None
) -> Hint:
    """`later` are the other moves that lead to the aim."""
    why, about, serves = _reason(position, move, later)
    facts = describe(position, move)
    if aim and why != "home" and not serves:
        is_on_the_aim = aim["card"] and aim["card"] == IDS.get(about)
        if is_on_the_aim or facts["source"] == str(aim["column"]):
            why, about = "aim", 0
    cards = IDS.get(about), IDS.get(serves)
    return {
        "move": facts,
        "why": why,
        "about": cards[0],
        "serves": cards[1],
        "homeward": [],
        "aim": aim,
    }


def _reason(position: Position, move: str, later: Sequence[Step]) -> tuple[Reason, int, int]:
    """With the cards `about` and `serves`, or 0 for none."""
    game = position.game
    source, target, count = position.resolve(move)
    if source == game.stock:
        return "turn", 0, 0
    if target >= game.first_foundation:
        return "home", 0, 0
    left = position.piles[source][:-count]
    bare: Reason = "empties" if source < game.columns else "frees-cell"
    height = len(left)
    for start, end, card in later:
        is_next = height == len(left)
        if end == source and height:
            return "room" if is_next else "digs", left[height - 1], card
        if end == source:
            return bare if is_next else "clears", 0, card
        if start == source and end >= game.first_foundation:
            return "frees" if is_next else "digs", card, 0
        height -= start == source
    uses = [(end, card) for start, end, card in later if target in (start, end)]
    if uses and uses[0][0] == target:
        return "base", 0, uses[0][1]
    if source == game.waste and height == len(left):
        return "waste", 0, 0
    if not left:
        return bare, 0, 0
    if height < len(left):
        return "releases", left[-1], 0
    return "frees" if position.foundations_for(left[-1]) else "uncovers", left[-1], 0
