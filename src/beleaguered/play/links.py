"""What a link asks for: `?game=G&deal=N&moves=53.6h`, or a `board` in place of the deal."""

from __future__ import annotations

from collections.abc import Callable

from ..deals import FIRST_PYSOL_DEAL, parse_deal
from ..errors import CastleError, DealError, excerpt
from ..games import DEFAULT_GAME, GAMES, Game, game_named
from ..rules import Position, positions_along
from .origin import Origin, numbered, set_up
from .short_boards import board_query, read_short_board

MAX_LINK_MOVES = 2000  # many hosts refuse an address much over 8,000 characters


def page_deal(text: str) -> int:
    pysol, number = parse_deal(text)
    if pysol and number >= FIRST_PYSOL_DEAL:
        raise DealError("the page takes plain deal numbers", "bad-deal", text=excerpt(text))
    return number


def link_to(origin: Origin) -> str | None:
    if origin.deal:
        return f"game={origin.game.name}&deal={origin.deal}"
    return None if origin.game.has_stock else board_query(origin.position)


def read_link(query: dict[str, str]) -> Origin | None:
    game = game_named(query.get("game", DEFAULT_GAME))
    text = query.get("moves", "")
    if "board" in query and "deal" not in query:
        origin = set_up(read_short_board(game, query["board"], query.get("cells", "")), "board")
    elif "deal" in query or "moves" in query:
        number = page_deal(query.get("deal", ""))
        origin = numbered(game, number, "shared" if text.strip(".") else "number")
    else:
        return None
    if len(text) > 5 * MAX_LINK_MOVES or text.count(".") >= MAX_LINK_MOVES:
        raise CastleError("the link has too many moves", "long-link", limit=MAX_LINK_MOVES)
    moves = origin.shared = [move for move in text.split(".") if move]
    position = origin.position
    for i, move in enumerate(moves):
        try:
            position = position.play(move)
        except CastleError as error:
            raise CastleError(
                f"move {i + 1}: {error}", "bad-link-move", n=i + 1, text=excerpt(move)
            ) from None
    return origin


def linked_origin(
    text: str, by_number: Callable[[str, Game], int | str] | None = None
) -> Origin | None:
    """What a link opens, whole or from its `?` on. None for a text that is no link. `by_number`
    finds the daily deal."""
    words = text.strip().strip("<>").split()
    if len(words) != 1 or not words[0].startswith(("http://", "https://", "?", "game=")):
        return None
    path, _, rest = words[0].split("#")[0].rpartition("?")
    pairs = [part.partition("=") for part in rest.replace("%3A", ":").split("&")]
    query = {name.replace("amp;", ""): value for name, _, value in pairs}
    for game in GAMES:  # a game's own page need not name it again
        if path.endswith((f"/{game.name}/", f"/{game.name}/index.html")):
            query.setdefault("game", game.name)
    if by_number and "deal" in query:
        query["deal"] = str(by_number(query["deal"], game_named(query.get("game", DEFAULT_GAME))))
    origin = read_link(query)
    if origin is None:
        raise CastleError("the link names neither a deal nor a board", "empty-link")
    return origin


def position_of(origin: Origin) -> Position:
    """After a link's moves."""
    return positions_along(origin.position, origin.shared)[-1]
