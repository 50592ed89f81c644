"""What the coach says of cards, put to positions."""

from beleaguered import card_name


def is_home(position, card):
    return any(card in map(card_name, pile) for pile in position.foundations)


def is_reached(aim, position):
    return (
        is_home(position, aim["card"]) if aim["card"] else not position.columns[aim["column"] - 1]
    )


def lies_on(position, card, under):
    """`under` is a card, or the name of a pile in which the card is alone."""
    for name, pile in zip(position.game.pile_names, position.piles):
        names = [name, *map(card_name, pile)]
        if card in names:
            return names[names.index(card) - 1] == under
