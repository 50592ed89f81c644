"""The point of a move, as facts that the page puts into words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..cards import IDS, Card, rank
from ..play.moves import MoveFacts, describe
from ..rules import Position
from .faults import Fault
from .steps import Step, goes_home, move_of, spaces_gained, steps_of

Reason = Literal[
    "turn",  # a guess turns the stock, as nothing in sight does better
    "draws",  # a win that knows the stock turns it
    "home",
    "waste",
    "frees-cell",
    "empties",
    "clears",  # its column will be emptied
    "frees",  # the card that it uncovers goes home
    "room",  # the card that it uncovers takes another
    "digs",  # a deeper card goes home, or takes another
    "base",  # the card itself takes another, which would otherwise cover the card below too
    "uncovers",
]
_Purpose: TypeAlias = "tuple[Reason, int, int]"  # with the cards `about` and `serves`, or 0


class Aim(TypedDict):
    """To bring a `card` home, or else to empty the `column` that has a card at its `bottom`, or
    with neither to rearrange. The next move is `step` of `steps`."""

    card: str | None
    column: int
    bottom: str | None
    step: int
    steps: int


class Hint(TypedDict):
    """A move and `why` to make it. `about` is the card that it works towards, under others that are
    still `inTheWay`. `serves` is the card that gains a place by it, and now `covers` one that will
    go home or take another.

    If it fills a column, one is emptied so many moves later: that is `columnBack`, and 0 says that
    by then the rest only go home. `homeward` are the cards that go home in turn, if it is the
    first. To `avoid` are the other places for its card, which lose."""

    move: MoveFacts
    why: Reason
    about: str | None
    inTheWay: list[str]
    serves: str | None
    covers: str | None
    columnBack: int | None
    homeward: list[str]
    aim: Aim | None
    avoid: NotRequired[list[Fault]]


def explain(
    position: Position, steps: Sequence[Step], left: int, fixed: int, aim: Aim | None
) -> Hint:
    """The first of a plan's steps. A purpose within the aim is told before any later one."""
    why, about, serves = _purpose(position, steps[:left]) or _in_plain_sight(position, steps)
    if _is_bare(why, serves):
        why, about, serves = _purpose(position, steps[:fixed]) or (why, about, serves)
    in_the_way = _under(position, steps[0][2])
    in_the_way = in_the_way[in_the_way.index(about) + 1 :] if about else in_the_way
    return {
        "move": describe(position, move_of(position, steps[0])),
        "why": why,
        "about": IDS.get(about),
        "inTheWay": [IDS[each] for each in reversed(in_the_way) if why in ("digs", "clears")],
        "serves": IDS.get(serves),
        "covers": IDS.get(_wanted_under(position, steps[:fixed], serves)),
        "columnBack": _column_back(position, steps, fixed),
        "homeward": [],
        "aim": aim,
    }


def explain_alone(position: Position, move: str) -> Hint:
    return explain(position, steps_of(position, [move]), 1, 1, None)


def _is_bare(why: Reason, serves: object) -> bool:
    return why in ("uncovers", "empties", "frees-cell") and not serves


def has_no_purpose(hint: Hint) -> bool:
    """Whether it says only what its move does, and not what for."""
    return _is_bare(hint["why"], hint["serves"])


def is_unfinished(hint: Hint) -> bool:
    """Whether it might say more if more steps were fixed."""
    fills = hint["move"]["targetKind"] == "column" and not hint["move"]["onto"]
    return has_no_purpose(hint) or (fills and hint["columnBack"] is None)


def _under(position: Position, card: Card) -> tuple[Card, ...]:
    return next((pile[: pile.index(card)] for pile in position.piles if card in pile), ())


def _wanted_under(position: Position, steps: Sequence[Step], card: Card) -> Card:
    """Of the cards under it in a column, the first that goes home or takes another, or 0."""
    for pile, cards in enumerate(position.columns):
        if card in cards:
            height, wanted = len(cards), cards[: cards.index(card)]
            for step in steps:
                source, target, moved = step
                if source == pile and moved in wanted and goes_home(position, step):
                    return moved
                if source == pile and moved in cards[:height]:
                    height = cards.index(moved)
                if target == pile and 0 < height <= len(wanted):
                    return cards[height - 1]
    return 0


def _purpose(position: Position, steps: Sequence[Step]) -> _Purpose | None:
    """What the later steps do with what the first uncovers, or else with its card."""
    game, (source, _, moved) = position.game, steps[0]
    if source == game.stock or goes_home(position, steps[0]):
        return None
    under = _under(position, moved)
    height = len(under)
    taken: list[tuple[int, Card]] = []  # each step that takes from there, with its top card
    for index in range(1, len(steps) if under else 0):
        start, end, card = steps[index]
        if end == source and (start == game.stock or card == moved):
            break
        if end == source:
            return "room" if height == len(under) else "digs", under[height - 1], card
        if start == source:
            taken.append((index, under[height - 1]))
            height = under.index(card)
            if goes_home(position, steps[index]):
                return "frees" if card == under[-1] else "digs", card, 0
            if not height:
                break
    if not height and source < game.first_foundation:
        serves = _needs_the_space(position, steps, taken[-1][0] if taken else 0)
        if under:
            return "clears", 0, serves
        if serves:
            return "empties" if source < game.columns else "frees-cell", 0, serves
    for index, top in reversed(taken):
        if (serves := _first_on(steps, index)) not in (0, moved):
            return "room" if top == under[-1] else "digs", top, serves
    if serves := _first_on(steps, 0):
        return "base", min(under, key=rank) if under and source < game.columns else 0, serves
    return None


def _first_on(steps: Sequence[Step], index: int) -> int:
    """The card that is put on a step's card before that moves again, or 0."""
    pile = steps[index][1]
    for start, end, card in steps[index + 1 :]:
        if pile in (start, end):
            return card if end == pile else 0
    return 0


def _needs_the_space(position: Position, steps: Sequence[Step], index: int) -> int:
    """The first card that takes the last empty column or cell, after a step has emptied one."""
    game = position.game
    is_column = steps[index][0] < game.columns
    places = range(game.columns) if is_column else range(game.columns, game.first_foundation)
    spaces = (position.columns if is_column else position.cells).count(())
    for at, gain in enumerate(spaces_gained(position, steps, places)):
        spaces += gain
        if at > index and gain < 0 and not spaces:
            return steps[at][2]
    return 0


def _in_plain_sight(position: Position, steps: Sequence[Step]) -> _Purpose:
    """What the first step does by itself."""
    game, (source, _, card) = position.game, steps[0]
    under = _under(position, card)
    if source == game.stock:
        return "draws" if steps[1:] else "turn", 0, 0
    if goes_home(position, steps[0]):
        return "home", 0, 0
    if source == game.waste:
        return "waste", 0, 0
    if not under:
        return "empties" if source < game.columns else "frees-cell", 0, 0
    is_freed = not steps[1:] and position.foundations_for(under[-1])  # else the plan would say so
    return "frees" if is_freed else "uncovers", under[-1], 0


def _column_back(position: Position, steps: Sequence[Step], fixed: int) -> int | None:
    game = position.game
    if steps[0][1] >= game.columns or position.piles[steps[0][1]] or game.has_stock:
        return None
    gains = spaces_gained(position, steps[:fixed], range(game.columns))
    if 1 not in gains:
        return None
    back = gains.index(1)
    return 0 if all(goes_home(position, step) for step in steps[back:]) else back
