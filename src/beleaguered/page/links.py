"""What a link asks for: `?game=G&deal=N&moves=53.6h`."""

from __future__ import annotations

from ..deals import FIRST_PYSOL_DEAL, parse_deal
from ..errors import CastleError, DealError, excerpt
from ..games import DEFAULT_GAME, Game, game_named
from ..play.origin import Origin, numbered

MAX_LINK_MOVES = 2000  # many hosts refuse an address much over 8,000 characters


def page_deal(text: str) -> int:
    pysol, number = parse_deal(text)
    if pysol and number >= FIRST_PYSOL_DEAL:
        raise DealError("the page takes plain deal numbers", "bad-deal", text=excerpt(text))
    return number


def link_to(origin: Origin) -> str | None:
    return f"game={origin.game.name}&deal={origin.deal}" if origin.deal else None


def read_link(query: dict[str, str]) -> tuple[Game, Origin | None]:
    game = game_named(query.get("game", DEFAULT_GAME))
    number = page_deal(query.get("deal", "")) if "deal" in query or "moves" in query else None
    text = query.get("moves", "")
    if len(text) > 5 * MAX_LINK_MOVES or text.count(".") >= MAX_LINK_MOVES:
        raise CastleError("the link has too many moves", "long-link", limit=MAX_LINK_MOVES)
    moves = [move for move in text.split(".") if move]
    if number is None:
        return game, None
    origin = numbered(game, number, "shared" if moves else "number", moves)
    position = origin.position
    for i, move in enumerate(moves):
        try:
            position = position.play(move)
        except CastleError as error:
            raise CastleError(str(error), "bad-link-move", n=i + 1, text=excerpt(move)) from None
    return game, origin
