"""Runs an engine's `.wasm` through wasmtime."""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import functools
import os
import struct
from collections.abc import Callable, Iterator

import wasmtime

from ..engines import Engine, layout_of
from ..errors import CastleError
from ..jobs import JOB_LAYOUT, OUTPUT_FIELDS
from .memory import kernel_megabytes, limit_note

BUILT = os.path.join(os.path.dirname(os.path.dirname(__file__)), "built")
SLICE = 20_000  # positions between chances to stop: some milliseconds

# `Batch` in kernel/hosts/batch.h, up to its answers.
BATCH_JOBS = 128
_COUNTER_FIELDS = (("count", "I"), ("done", "I"), ("begun", "I"), ("written", "I"))
BATCH_FIELDS = (*_COUNTER_FIELDS, ("jobs", f"{BATCH_JOBS * struct.calcsize(JOB_LAYOUT)}s"))

_COUNTERS = struct.Struct(layout_of(_COUNTER_FIELDS))
_OUTPUTS = struct.Struct(layout_of(OUTPUT_FIELDS))
_ANSWERS_OFFSET = struct.calcsize(layout_of(BATCH_FIELDS))

Answer = tuple[int, int, str, int, int]  # status, positions, line, at_least and careless_wins


@functools.cache
def compiled(path: str) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.parallel_compilation = False
    if megabytes := kernel_megabytes():
        config.memory_reservation = megabytes << 20
        config.memory_guard_size = 1 << 16
        config.memory_may_move = False
    with contextlib.suppress(wasmtime.WasmtimeError):  # no cache folder only costs time
        config.cache = True
    engine = wasmtime.Engine(config)
    atexit.register(compiled.cache_clear)  # while wasmtime can still tidy up
    return engine, wasmtime.Module.from_file(engine, path)


class Kernel:
    """One instance of the kernel, for one thread. Its memory only grows until it is dropped."""

    def __init__(self, built: Engine) -> None:
        try:
            engine, module = compiled(os.path.join(BUILT, built.folder, built.wasm))
            self._store = wasmtime.Store(engine)
            exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        except wasmtime.WasmtimeError as error:
            why = str(error).partition("\n")[0]
            raise CastleError(f"the solver cannot start ({why}){limit_note()}") from None
        run, memory = exports["run_batch"], exports["memory"]
        job_address, batch_address = exports["job_address"], exports["batch_address"]
        assert isinstance(run, wasmtime.Func) and isinstance(memory, wasmtime.Memory)
        assert isinstance(job_address, wasmtime.Func) and isinstance(batch_address, wasmtime.Func)
        self._run = run
        # wasmtime reserves all of a memory's addresses at once, so these never move.
        base = ctypes.addressof(memory.data_ptr(self._store).contents)
        self._job: int = base + job_address(self._store)
        self._batch: int = base + batch_address(self._store)

    def search(
        self,
        jobs: list[bytes],
        on_progress: Callable[[int], object] | None = None,
        size: int = SLICE,
    ) -> list[Answer]:
        """Runs each job to its end, in slices of `size`."""
        answers: list[Answer] = []
        for first in range(0, len(jobs), BATCH_JOBS):
            some = jobs[first : first + BATCH_JOBS]
            batch = _COUNTERS.pack(len(some), 0, 0, 0) + b"".join(some)
            ctypes.memmove(self._batch, batch, len(batch))
            while len(answers) < first + len(some):
                self._run(self._store, size)
                _, _, begun, written = _read(_COUNTERS, self._batch)
                answers += _answers_in(ctypes.string_at(self._batch + _ANSWERS_OFFSET, written))
                if begun and on_progress:
                    _, positions, *_ = _read(_OUTPUTS, self._job)
                    on_progress(positions)
        return answers


def _read(layout: struct.Struct, address: int) -> tuple[int, ...]:
    return layout.unpack(ctypes.string_at(address, layout.size))


def _answers_in(data: bytes) -> Iterator[Answer]:
    end = 0
    while end < len(data):
        status, positions, length, at_least, careless_wins = _OUTPUTS.unpack_from(data, end)
        end += _OUTPUTS.size + length
        yield status, positions, data[end - length : end].decode(), at_least, careless_wins
