"""A winning line for each game, and saved games in unusual states."""

import functools

from helpers.browser import query_of, saved_game
from helpers.positions import WINS

from beleaguered import deal, solve
from beleaguered.cards import BY_ID, DECK, SECOND_DECK, rank
from beleaguered.deals import lay_out, shuffle
from beleaguered.games import game_named
from beleaguered.play.safe import safe_move


@functools.cache
def winning(game):
    """A deal's number, and moves up to the moment when Auto-complete appears."""
    number = next((n for name, n in WINS if name == game), 4)  # else the solver wins deal 4
    position, line = deal(number, game), []
    for move in WINS.get((game, number)) or solve(position).moves:
        if not position.is_in_order:
            position = position.play(move)
            line.append(move)
    return number, line


def moves_left_by_auto_home(position, line):
    """What a player who follows a winning line still has to move, if safe cards go home after each
    move: each position and its move. A card that was to lie on one that has gone goes home too."""
    made, game, planned = [], position.game, position
    for move in line:
        source, target, _ = planned.resolve(move)
        card, onto = planned.piles[source][-1], planned.piles[target][-1:]
        planned = planned.play(move)
        if position.piles[source][-1:] != (card,):
            continue
        if target >= game.first_foundation or position.piles[target][-1:] != onto:
            move = move if move == "sw" else move[0] + "h"
        made.append((position, move))
        position = position.play(move)
        while safe := safe_move(position):
            position = position.play(safe)
    assert position.is_won
    return made


def opened_at(table, game, deck, line):
    table.position = functools.reduce(lambda p, m: p.play(m), line, lay_out(game_named(game), deck))
    return table.store(saved_game(game, deck, line)).open()


def begun(table, game, moves=4):
    number, line = winning(game)
    return table.deal(number, game, line[:moves])


def nearly_won(table, game, short_by=0):
    number, line = winning(game)
    return opened_at(table, game, shuffle(game_named(game), number), line[: len(line) - short_by])


def win_this_deal(table):
    """Of Beleaguered Castle, from its start. Returns how many moves that took."""
    line = solve(deal(query_of(table)["deal"]), quick=True).moves
    table.send(*[("move", {"move": move}) for move in line]).page.wait_for_selector("#sheet .total")
    return len(line)


def deck_ending_in(game, tails):
    """A deck whose deal has these cards at the exposed ends of its columns, parted by `/`."""
    game = game_named(game)
    tails = [[BY_ID[name] for name in part.split()] for part in tails.split("/")]
    deck = [card + copy for copy in (0, SECOND_DECK)[: game.decks] for card in DECK]
    aces = deck[:4] if game.aces_home else []
    rest = [card for card in deck if card not in aces and not any(card in tail for tail in tails)]
    rest.sort(key=rank)
    dealt = [None] * (len(deck) - len(aces))
    for i, tail in enumerate(tails):
        places = range(i, game.dealt or len(dealt), game.columns)
        for place, card in zip(places[len(places) - len(tail) :], tail, strict=True):
            dealt[place] = card
    return aces + [card or rest.pop(0) for card in dealt]


def longest_column(table, game):
    """Column 1 ends in a king, and the queen down to the two (or ace) are moved onto it."""
    suits = "HHHHHHHHHHHH" if game_named(game).build == "same-suit" else "SHSHSHSHSHSH"
    ranks = "QJT98765432" if game_named(game).aces_home else "QJT98765432A"
    run = list(map("".join, zip(ranks, suits, strict=False)))
    tails = "/".join(["KH"] + [" ".join(run[i : i + 4][::-1]) for i in (0, 4, 8)])
    return opened_at(
        table, game, deck_ending_in(game, tails), [f"{2 + i // 4}1" for i in range(len(run))]
    )
