"""Worker processes that are replaced when they die and that die with their parent.

The standard pool runs the caller's script again in each worker, or forks wasmtime's threads. It and
loky 3.7 were measured against this one, with two workers: both left theirs running after the parent
was killed, and both failed all their work when one worker was. Two short calls took 0.25 s and
0.35 s with them, and 0.17 s here.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from ..errors import CastleError
from .memory import limit_note

T = TypeVar("T")

_TRIES = 3
_WORKER = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)\n"  # Ctrl-C is the parent's job
    "import sys; sys.path[:] = sys.argv[1:]\n"
    "from beleaguered.solver.pool import serve; serve()"
)


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class ProcessPool:
    """Calls functions in `size` processes. Leaving its `with` block stops them at once."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, function: Callable[..., T], /, *arguments: Any) -> Future[T]:
        return self._threads.submit(self._call, function, arguments)

    def _process(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise CastleError("the workers were stopped")
            thread = threading.get_ident()
            if thread not in self._processes:
                self._processes[thread] = subprocess.Popen(
                    [sys.executable, "-c", _WORKER, *sys.path],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,  # the parent says what went wrong
                    start_new_session=True,
                )
            return self._processes[thread]

    def _call(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        for _ in range(_TRIES):
            process = self._process()
            assert process.stdin and process.stdout
            try:
                pickle.dump((function, arguments), process.stdin)
                process.stdin.flush()
                result: T | Exception = pickle.load(process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                with self._lock:
                    _kill_and_wait(self._processes.pop(threading.get_ident()))
                continue
            if isinstance(result, Exception):
                raise result
            return result
        cause = limit_note() or "; is memory short?"
        raise CastleError(f"a worker died {_TRIES} times over the same deals{cause}")

    def __enter__(self) -> ProcessPool:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes.values():
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes.values():
            _kill_and_wait(process)


def _kill_and_wait(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError), process:
        process.kill()


def serve() -> None:
    """A worker's life. A thread reads the calls, so that it notices the parent's end mid-search."""
    calls: queue.SimpleQueue[tuple[Callable[..., object], tuple[Any, ...]]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, arguments = calls.get()
        try:
            result = function(*arguments)
        except Exception as error:
            result = error
        try:
            pickle.dump(result, sys.stdout.buffer)
            sys.stdout.buffer.flush()
        except OSError:
            os._exit(0)
