"""The one place where a failure becomes a line of text and an exit status."""

from __future__ import annotations

import contextlib
import os
import sys
import warnings
from collections.abc import Iterator

import click

from ..errors import CastleError, printable

BAD_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


@contextlib.contextmanager
def errors_explained() -> Iterator[None]:
    """Nothing leaves as a traceback, or as status 1, which would read as "refuted"."""
    warnings.showwarning = lambda message, *_: click.echo(_one_line(message), err=True)
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit:
        raise
    except click.UsageError as error:
        error.__dict__["message"] = "\n".join(map(printable, error.message.split("\n")))
        with contextlib.suppress(OSError):
            error.show()
        _leave("", BAD_INPUT)
    except (KeyboardInterrupt, click.Abort):
        _leave("\nStopped.", _INTERRUPTED)
    except BrokenPipeError:
        _leave("", _PIPE_CLOSED)
    except Exception as error:
        _leave("Error: " + printable(_cause(error)), BAD_INPUT)


def _cause(error: Exception) -> str:
    if isinstance(error, CastleError):
        return str(error)
    from ..solver.memory import limit_note

    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        return f"{where}{error.strerror or error}{limit_note()}"
    if isinstance(error, MemoryError):
        return "out of memory" + limit_note()
    return f"unexpected failure ({type(error).__name__}: {_one_line(error)}){limit_note()}"


def _one_line(said: object) -> str:
    return printable(" ".join(str(said).split())[:300])


def _leave(message: str, status: int) -> None:
    with contextlib.suppress(OSError):
        if message:
            click.echo(message, err=True)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # it would fail again at exit, and Python would change the status
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    raise SystemExit(status)
