"""What a worker does, and the places where workers can run."""

from __future__ import annotations

import contextlib
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from ..deals import PYSOL, deal
from ..errors import CastleError, SurveyError
from ..games import Game
from ..solver import solve
from ..solver.memory import kernel_megabytes
from ..solver.pool import ProcessPool
from .database import Row

BATCH_SECONDS = 1.0
_DASK_SHARE = 0.75  # Dask pauses a worker at 80% of its limit, and kills it at 95%
_DASK_OWN_MEGABYTES = 120  # a worker with the solver loaded, before any search
_KERNEL_OWN_MEGABYTES = 20

Submit = Callable[..., Future[list[Row]]]


class SurveySettings(NamedTuple):
    game: Game
    pysol: bool
    max_positions: int
    max_megabytes: int


class _OverdueError(Exception):
    pass


def decide(settings: SurveySettings, numbers: list[int]) -> list[Row]:
    """Decides deals from the front of the list, and at least one. What is decided goes back within
    a second, even if a search has to be dropped for that, so little is ever at risk."""
    rows: list[Row] = []
    deadline = time.monotonic() + BATCH_SECONDS
    megabytes = search_megabytes(settings.max_megabytes)

    def mind_the_time(_: int = 0) -> None:
        if rows and time.monotonic() > deadline:
            raise _OverdueError

    with contextlib.suppress(_OverdueError):
        for number in numbers:
            mind_the_time()
            answer = solve(
                deal(PYSOL + str(number) if settings.pysol else number, settings.game),
                quick=True,
                max_positions=settings.max_positions,
                max_megabytes=megabytes,
                on_progress=mind_the_time,
            )
            memory = megabytes if answer.limit == "memory" else None
            rows.append(Row(number, answer.verdict, answer.positions, memory))
    return rows


def search_megabytes(wanted: int) -> int:
    """What a search may take in this process. A row keeps it, so that a run with more room retries
    what this one leaves unknown."""
    return min(wanted, kernel_megabytes() or wanted, _dask_megabytes() or wanted)


def _dask_megabytes() -> int | None:
    """One thread's share of a Dask worker's memory, if this is one and it has a limit."""
    try:
        worker = sys.modules["distributed"].get_worker()
    except (KeyError, ValueError):
        return None
    limit = worker.memory_manager.memory_limit
    if not limit:
        return None
    free = int(limit * _DASK_SHARE) // 2**20 - _DASK_OWN_MEGABYTES
    return max(1, free // int(worker.state.nthreads) - _KERNEL_OWN_MEGABYTES)


def _call_now(function: Callable[..., list[Row]], *arguments: Any) -> Future[list[Row]]:
    future: Future[list[Row]] = Future()
    future.set_result(function(*arguments))
    return future


@contextlib.contextmanager
def workers(jobs: int, scheduler: str | None) -> Iterator[tuple[Submit, Callable[[], int]]]:
    """A way to hand out work, and a way to ask how many batches to keep under way."""
    if scheduler:
        # Dask's submit runs on another thread, since it can swallow Ctrl-C or make an error of it.
        with _cluster(scheduler) as client, ThreadPoolExecutor(1) as aside:
            submit = client.get_executor(pure=False).submit
            yield lambda *job: aside.submit(submit, *job).result(), _capacity_of(client, scheduler)
    elif jobs == 1:
        yield _call_now, lambda: 1
    else:
        with ProcessPool(jobs) as pool:
            yield pool.submit, lambda: 2 * jobs


@contextlib.contextmanager
def _cluster(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise SurveyError(
            "a scheduler needs Dask: install this package's `cluster` extra"
        ) from None
    from concurrent.futures import CancelledError

    client: Any = distributed.Client
    try:
        connected = client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SurveyError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    alive = True
    try:
        with connected:
            try:
                yield connected
            finally:
                alive = connected.status == "running"
    except Exception as error:
        # Once the scheduler is gone, Dask raises whatever its next call happens to trip over.
        failures = CancelledError, distributed.KilledWorker, OSError, ImportError
        if isinstance(error, CastleError) or (alive and not isinstance(error, failures)):
            raise
        why = f"failed ({error!r})" if alive else "has lost its scheduler"
        raise SurveyError(
            f"the cluster at {address} {why}; the same command carries on from here"
        ) from None


def _capacity_of(client: Any, address: str) -> Callable[[], int]:
    """Workers come and go, so the scheduler is asked again now and then."""
    threads, asked = -1, -60.0

    def capacity() -> int:
        nonlocal threads, asked
        if time.monotonic() > asked + 2:
            before, threads, asked = threads, sum(client.nthreads().values()), time.monotonic()
            if before and not threads:
                warnings.warn(f"the cluster at {address} has no workers; waiting", stacklevel=1)
        return 3 * max(1, threads)

    return capacity
