"""The `castle` command. Each subcommand's module is imported only when it is used."""

from __future__ import annotations

import importlib
import io
import os
import sys
from typing import Any

import click

from .. import __version__
from ..errors import CastleError
from .common import BAD_INPUT

_COMMANDS = ("play", "export", "deal", "solve", "verify", "survey")
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Castle(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            _drop_output()
            ctx.exit(_PIPE_CLOSED)
        except CastleError as error:
            click.echo(f"Error: {error}", err=True)
        except OSError as error:
            _drop_output()
            where = f"{error.filename}: " if error.filename else ""
            click.echo(f"Error: {where}{error.strerror or error}", err=True)
        ctx.exit(BAD_INPUT)


def _drop_output() -> None:
    """Keeps Python from failing again when it flushes standard output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Castle, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="castle")
def main() -> None:
    """Play Beleaguered Castle in a browser, or decide its deals exactly.

    Exit status: 0 all decided, 1 a claim was refuted, 2 bad input, 3 something stayed unknown.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a file's name may not fit the terminal
