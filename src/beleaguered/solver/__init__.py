"""The exact solver."""

from __future__ import annotations

import threading
from collections.abc import Callable

from ..errors import CastleError
from ..jobs import SHORT_BEAM, Solution, decode_answer, encode_job
from ..rules import Position

MAX_POSITIONS = 20_000_000
MAX_MEGABYTES = 2048
MOST_POSITIONS = 4_000_000_000
MOST_MEGABYTES = 4000  # WebAssembly addresses 4 GiB

_LARGE_SEARCH = 500_000
_idle = threading.local()


def solve(
    position: Position,
    *,
    quick: bool = False,
    max_positions: int = MAX_POSITIONS,
    max_megabytes: int = MAX_MEGABYTES,
    on_progress: Callable[[int], object] | None = None,
) -> Solution:
    """Decides whether a position can be won, and if so gives a short way to win.

    `quick` gives the first win found instead. When `max_positions` or `max_megabytes` runs out, the
    verdict is `"unknown"`. A long search calls `on_progress` with the positions so far; an
    exception raised there stops it.
    """
    check_limits(max_positions, max_megabytes)
    job = encode_job(position, max_positions, max_megabytes, 0 if quick else SHORT_BEAM)
    # The kernel is taken, not borrowed, so that `on_progress` may itself call `solve`.
    kernel = _idle.__dict__.pop("kernel", None)
    if kernel is None:
        from .kernel import Kernel  # wasmtime is slow to import

        kernel = Kernel()
    status, positions, line = kernel.search(job, on_progress)
    if positions < _LARGE_SEARCH:  # dropping the kernel is the only way to return its memory
        _idle.kernel = kernel
    return decode_answer(position, status, positions, line)


def check_limits(max_positions: int, max_megabytes: int) -> None:
    if not 1 <= max_positions <= MOST_POSITIONS:
        raise CastleError(f"max_positions must be from 1 to {MOST_POSITIONS}, not {max_positions}")
    if not 1 <= max_megabytes <= MOST_MEGABYTES:
        raise CastleError(f"max_megabytes must be from 1 to {MOST_MEGABYTES}, not {max_megabytes}")
