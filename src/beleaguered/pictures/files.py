"""Pictures for the library and the command, where Pillow decodes them."""

from __future__ import annotations

import os
import struct
import warnings
from dataclasses import dataclass

import wasmtime
from PIL import Image, ImageOps, UnidentifiedImageError

from ..cards import Card
from ..errors import BoardError, CastleError, DealError
from ..games import GAMES, Game
from ..inputs.arguments import check_path
from ..inputs.files import display_name, open_bytes
from ..relatives import any_game
from ..rules import Position
from ..solver.kernel import BUILT, compiled
from .board import likeliest_board
from .doubts import doubts

READABLE = [game for game in GAMES if game.coach == "exact"]
MOST_PIXELS = 50_000_000
ENOUGH_PIXELS = 9_000_000  # a larger picture is scaled down to this


@dataclass(frozen=True)
class PictureReading:
    """The `position` in a picture, and those of its cards that are `doubtful`."""

    position: Position
    doubtful: tuple[Card, ...]


def read_picture(path: str | os.PathLike[str], game: str | Game | None = None) -> PictureReading:
    """Reads a screenshot in PNG, JPEG or WebP. Without `game`, the table shows which it is."""
    check_path("path", path)
    chosen = None if game is None else any_game(game, None)
    if chosen and chosen not in READABLE:
        raise DealError("pictures can be read only of " + ", ".join(g.name for g in READABLE))
    try:
        position, spots = likeliest_board(look_at(_decoded(path)), chosen)
    except BoardError as error:
        raise BoardError(f"{display_name(path)}: {error}", error.code) from None
    doubtful = doubts(spots)
    return PictureReading(position, tuple(card for card in spots if card in doubtful))


def _decoded(path: str | os.PathLike[str]) -> Image.Image:
    name = display_name(path)
    too_large = CastleError(f"{name} has over {MOST_PIXELS // 10**6} million pixels: crop it")
    with open_bytes(path) as file, warnings.catch_warnings(action="ignore"):
        try:
            picture = Image.open(file, formats=("PNG", "JPEG", "WEBP"))
            is_too_large = picture.width * picture.height > MOST_PIXELS
            upright = None if is_too_large else ImageOps.exif_transpose(picture).convert("RGBA")
        except Image.DecompressionBombError:
            upright = None
        except UnidentifiedImageError:
            raise CastleError(f"{name} is not a picture in PNG, JPEG or WebP") from None
        except (OSError, SyntaxError, ValueError) as error:
            raise CastleError(f"{name} is a damaged picture ({error})") from None
    if upright is None:
        raise too_large
    scale = (ENOUGH_PIXELS / upright.width / upright.height) ** 0.5
    upright.thumbnail((max(1, upright.width * scale), max(1, upright.height * scale)))
    return upright


def look_at(picture: Image.Image) -> list[int]:
    """What `kernel/reader/` sees in a picture in RGBA."""
    engine, module = compiled(os.path.join(BUILT, "app", "reader.wasm"))
    store = wasmtime.Store(engine)
    exports = wasmtime.Instance(store, module, []).exports(store)
    room_for, look, memory = exports["room_for"], exports["look"], exports["memory"]
    assert isinstance(room_for, wasmtime.Func) and isinstance(look, wasmtime.Func)
    assert isinstance(memory, wasmtime.Memory)
    memory.write(store, picture.tobytes(), room_for(store, *picture.size))
    start = look(store)
    [count] = struct.unpack("<i", memory.read(store, start, start + 4))
    return list(struct.unpack(f"<{count}i", memory.read(store, start + 4, start + 4 + 4 * count)))
