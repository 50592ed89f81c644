"""How much memory the system lets a search have."""

from __future__ import annotations

import sys

# Unless told otherwise, wasmtime reserves over 4 GiB of addresses for each kernel.
_AMPLE_MEGABYTES = 10_000
# With less it may abort, so the kernel asks for the whole limit, and is refused cleanly.
_LEAST_MEGABYTES = 128


def _address_limit() -> int | None:
    """The megabytes that `ulimit -v` allows, if they are few enough to matter."""
    if sys.platform == "win32":
        return None
    import resource

    limit = resource.getrlimit(resource.RLIMIT_AS)[0]
    return limit >> 20 if 0 <= limit < _AMPLE_MEGABYTES << 20 else None


def kernel_megabytes() -> int | None:
    """The kernel's share of such a limit. Python and wasmtime need the rest."""
    limit = _address_limit()
    if limit is None or limit < _LEAST_MEGABYTES:
        return limit
    return min(4096, limit // 2)


def limit_note() -> str:
    limit = _address_limit()
    return "" if limit is None else f"; ulimit -v limits this process to {limit:,} MB of memory"
