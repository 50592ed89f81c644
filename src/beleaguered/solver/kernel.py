"""Runs `solver.wasm` through wasmtime."""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import functools
import os
import struct
from collections.abc import Callable

import wasmtime

from ..jobs import JOB_FORMAT, SEARCHING

WASM_PATH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "built", "solver.wasm")
SLICE = 20_000  # positions between chances to stop: some milliseconds

_OUTPUTS = struct.Struct("<3I")
_LINE_OFFSET = struct.calcsize(JOB_FORMAT)


@functools.cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.parallel_compilation = False
    with contextlib.suppress(wasmtime.WasmtimeError):  # no cache folder only costs time
        config.cache = True
    engine = wasmtime.Engine(config)
    atexit.register(_compiled.cache_clear)  # while wasmtime can still tidy up
    return engine, wasmtime.Module.from_file(engine, WASM_PATH)


class Kernel:
    """One instance of the kernel, for one thread. Its memory only grows until it is dropped."""

    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        run, job_address, memory = exports["run"], exports["job_address"], exports["memory"]
        assert isinstance(run, wasmtime.Func) and isinstance(job_address, wasmtime.Func)
        assert isinstance(memory, wasmtime.Memory)
        self._run = run
        # wasmtime reserves all 4 GiB of a memory's addresses at once, so the job never moves.
        base = ctypes.addressof(memory.data_ptr(self._store).contents)
        self._job: int = base + job_address(self._store)

    def search(
        self, job: bytes, on_progress: Callable[[int], object] | None = None, size: int = SLICE
    ) -> tuple[int, int, str]:
        """Runs a job to its end in slices of `size`. Returns its status, positions and line."""
        ctypes.memmove(self._job, job, len(job))
        while True:
            self._run(self._store, size)
            status, positions, length = _OUTPUTS.unpack(ctypes.string_at(self._job, _OUTPUTS.size))
            if status != SEARCHING:
                return (
                    status,
                    positions,
                    ctypes.string_at(self._job + _LINE_OFFSET, length).decode(),
                )
            if on_progress:
                on_progress(positions)
