"""The app's icon. It is all rectangles, so it is drawn here rather than kept as image files."""

from __future__ import annotations

import struct
import zlib

_COLOURS = {" ": "1c3549", "#": "e0d6c1", "*": "f2b636"}
_PICTURE = (
    "                ",
    "                ",
    "       #***     ",
    "       #**      ",
    "       #        ",
    "    ## ## ##    ",
    "    ########    ",
    "    ########    ",
    "     ######     ",
    "     ######     ",
    "     ##  ##     ",
    "# ## ##  ## ## #",
    "#######  #######",
    "################",
    "################",
    "################",
)


def icon_png(size: int) -> bytes:
    """`size` is a multiple of 16."""
    scale = size // len(_PICTURE)
    rows = (bytes(list(_COLOURS).index(c) for c in row for _ in range(scale)) for row in _PICTURE)
    chunks = {
        b"IHDR": struct.pack(">2I5B", size, size, 8, 3, 0, 0, 0),
        b"PLTE": bytes.fromhex("".join(_COLOURS.values())),
        b"IDAT": zlib.compress(b"".join((b"\0" + row) * scale for row in rows), 9),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
