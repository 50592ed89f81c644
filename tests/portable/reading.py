"""What the page's reader makes of a text, under either interpreter."""

from beleaguered.boards.reading import read_any_game
from beleaguered.errors import BoardError
from beleaguered.games import game_named


def outcome(text, game):
    try:
        reading = read_any_game(text, game_named(game), None)
    except BoardError as error:
        return error.code, error.details
    return reading.layout, reading.position.game.name, str(reading.position)
