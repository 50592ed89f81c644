"""The group of subcommands. Each one's module is imported only when it is used."""

from __future__ import annotations

import importlib
import io
import os
import re
import sys
from typing import Any

import click

from .. import __version__
from ..deals import DealRange
from .boundary import errors_explained

_COMMANDS = ("play", "export", "deal", "read", "solve", "analyse", "grade", "verify", "survey")
_SPELLINGS = {"analyze": "analyse"}


class _Castle(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        cmd_name = _SPELLINGS.get(cmd_name, cmd_name)
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__package__}.{cmd_name}").command
        return command

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        for name in ("stdin", "stdout", "stderr"):
            if getattr(sys, name) is None:  # the shell closed it
                setattr(sys, name, open(os.devnull, "r" if name == "stdin" else "w"))  # noqa: SIM115
        with errors_explained():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        negative = [word for word in ctx.args if re.match(r"-\d", word)]
        with errors_explained():
            try:
                return super().invoke(ctx)
            except click.NoSuchOption as error:
                if negative and negative[0].startswith(error.option_name):
                    DealRange(negative[0])  # says what a deal is
                raise


@click.group(cls=_Castle, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="castle")
def main() -> None:
    """Play Beleaguered Castle in a browser, or decide its deals exactly.

    Exit status: 0 all decided, 1 a claim was refuted, 2 bad input or a failure, 3 something
    stayed unknown.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a file's name may not fit the terminal
