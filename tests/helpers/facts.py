"""What the coach says of cards, put to positions."""

from beleaguered import card_name, rank


def is_home(position, card):
    return any(card in map(card_name, pile) for pile in position.foundations)


def is_reached(aim, position):
    return (
        is_home(position, aim["card"]) if aim["card"] else not position.columns[aim["column"] - 1]
    )


def under(position, card):
    """The name of its pile, and then the cards under it there, from the bottom up."""
    for name, pile in zip(position.game.pile_names, position.piles):
        names = [name, *map(card_name, pile)]
        if card in names:
            return names[: names.index(card)]


def lies_on(position, card, place):
    """`place` is a card, or the name of a pile in which the card is alone."""
    return under(position, card)[-1] == place


def takes_the_last(kind, card, positions):
    """Whether the card moves into the only empty one of the `columns` or the `cells`."""
    return any(
        getattr(before, kind).count(()) == 1
        and under(after, card)[1:] == []
        and under(after, card) != under(before, card)
        and () not in getattr(after, kind)
        for before, after in zip(positions, positions[1:])
    )


def check_reason(hint, positions):
    """`positions` are the one before its move, and all that follow until the game is won."""
    why, about, serves, move = hint["why"], hint["about"], hint["serves"], hint["move"]
    before, later = positions[0], positions[1:]
    source, *left = under(before, move["card"])
    if hint["inTheWay"] or why in ("digs", "clears"):
        assert hint["inTheWay"][::-1] == left[left.index(about) + 1 if about else 0 :] != []
    assert {
        "home": move["targetKind"] == "foundation",
        "frees": left[-1:] == [about],
        "room": left[-1:] == [about],
        "uncovers": left[-1:] == [about],
        "digs": about in left[:-1],
        "base": not about or about in left,
        "clears": source.isdigit(),
        "empties": source.isdigit() and not left,
        "frees-cell": not source.isdigit(),
    }[why]
    if why in ("frees", "digs") and not serves:
        assert all(under(p, about)[0] == source for p in later if not is_home(p, about))
    if why == "clears":
        emptied = next(i for i, p in enumerate(later) if not p.columns[int(source) - 1])
        heights = [len(p.columns[int(source) - 1]) for p in later[: emptied + 1]]
        assert heights == sorted(heights, reverse=True)
    if serves and why in ("room", "digs", "base"):
        moved = before.piles[before.game.pile_names.index(source)][-1]
        place = card_name(moved) if why == "base" else about
        assert any(lies_on(p, serves, place) and not is_home(p, serves) for p in later)
    elif serves:
        assert takes_the_last("cells" if why == "frees-cell" else "columns", serves, later)
    assert serves != move["card"] or why in ("clears", "empties", "frees-cell")
    if hint["covers"]:
        assert hint["covers"] in under(before, serves)
    if move["targetKind"] == "column" and not move["onto"]:
        empty = [p.columns.count(()) for p in later]
        back = next(i for i in range(1, len(later)) if empty[i] > empty[i - 1])
        rest_go_home = later[back - 1].cards_home + len(later) - back == later[-1].cards_home
        assert hint["columnBack"] == (0 if rest_go_home else back)
    else:
        assert hint["columnBack"] is None


def check_fault(fault, win):
    """`win` are the positions of a win from the one in which the losing move is made."""
    move, spared, habit = fault["move"], fault["spared"], fault["habit"]
    card, onto, before = move["card"], move["onto"], win[0]
    after = before.play(move["move"])
    if not spared:
        assert not (habit or fault["buried"] or fault["run"])
        return
    takes = spared["takes"]
    if spared["place"] == "itself":
        assert move["targetKind"] == "foundation"
        assert any(lies_on(p, takes, card) and not is_home(p, takes) for p in win)
    else:
        target = before.game.pile_names.index(move["target"])
        changed = next(p for p in win if p.piles[target] != before.piles[target])
        assert under(changed, card) == under(before, card)  # the win has a use for the place first
        assert (
            lies_on(changed, takes, onto or move["target"])
            if takes
            else under(changed, onto) != under(before, onto)
        )
    assert bool(fault["buried"]) == (habit == "buries") and bool(fault["run"]) == (
        habit == "stacks"
    )
    if habit == "fills":
        assert before.columns.count(()) == 1 and not onto and takes != card
        assert () in win[1].columns or fault["loss"]["noEmptyColumn"]
    if habit == "hurries":
        assert spared["place"] == "itself"
    if habit == "digs":
        piles = {under(before, card)[0], under(win[win.index(changed) - 1], takes)[0]}
        assert len(piles) == 2 and all(name.isdigit() for name in piles)
    if habit == "stacks":
        assert fault["run"] == after.run_length(target) > after.reach()
        assert not takes and not is_home(changed, onto)
    if habit == "buries":
        low = next(each for each in before.piles[target] if card_name(each) == fault["buried"])
        assert rank(low) < rank(after.piles[target][-move["count"]]) or before.foundations_for(low)
        heights = [len(p.piles[target]) for p in win if not is_home(p, fault["buried"])]
        assert heights == sorted(heights, reverse=True)
