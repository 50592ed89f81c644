"""Counts of move sequences (perft), by each statement of the rules.

`data/perft.tsv` has positions, as a deal and some moves, with the counts at depths 1, 2 and so on:
of all sequences, and of those that move one card at a time.
"""

from portable.support import rows_of

from beleaguered import CastleError
from beleaguered.deals import deal
from beleaguered.fast_rules import cards_left_after


def cases():
    for game, number, moves, every, single in rows_of("perft.tsv"):
        position = deal(number, game)
        for move in moves.split():
            position = position.play(move)
        yield position, list(map(int, every.split())), list(map(int, single.split()))


def _accepted(position, check):
    """Tries every text that could be a move."""
    game, found = position.game, set()
    for source in game.sources + [game.stock] * game.has_stock:
        longest = min(13, len(position.piles[source])) if game.moves_runs else 2
        for target in set(game.letters):
            for end in ["", "2"] + [f"v{count:x}" for count in range(2, longest + 1)]:
                text = game.letters[source] + target + end
                try:
                    check(text)
                except CastleError:
                    continue
                found.add(position.resolve(text))
    return found


def by_plain_rules(position):
    return _accepted(position, position.resolve)


def by_fast_replay(position):
    return _accepted(position, lambda text: cards_left_after(position, [text]))


def by_fast_list(position):
    return [(source, target, count) for source, target, count, _ in position.options()]


def counts(position, depth, moves_of, longest_run=13):
    """How many sequences there are of each length up to `depth`."""
    level, found = [position], []
    while True:
        moves = [(p, move) for p in level for move in moves_of(p) if move[2] <= longest_run]
        found.append(len(moves))
        if len(found) == depth:
            return found
        level = [p.after(*move) for p, move in moves]
