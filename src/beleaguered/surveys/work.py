"""What a worker does, and the places where workers can run."""

from __future__ import annotations

import contextlib
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from ..deals import PYSOL, deal
from ..errors import CastleError, SurveyError
from ..games import Game
from ..solver import solve
from ..solver.pool import ProcessPool
from .database import Row

BATCH_SECONDS = 1.0

Submit = Callable[..., Future[list[Row]]]


class SurveySettings(NamedTuple):
    game: Game
    pysol: bool
    max_positions: int
    max_megabytes: int


def decide(settings: SurveySettings, numbers: list[int]) -> list[Row]:
    """Decides deals from the front of the list, and returns after a second so little is at risk."""
    rows, deadline = [], time.monotonic() + BATCH_SECONDS
    for number in numbers:
        answer = solve(
            deal(PYSOL + str(number) if settings.pysol else number, settings.game),
            quick=True,
            max_positions=settings.max_positions,
            max_megabytes=settings.max_megabytes,
        )
        memory = settings.max_megabytes if answer.limit == "memory" else None
        rows.append(Row(number, answer.verdict, answer.positions, memory))
        if time.monotonic() > deadline:
            break
    return rows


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
