"""A progress bar on standard error that appears only once the work has proved long."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 0.5
_REDRAW = 0.1


class ProgressBar:
    def __init__(self, unit: str) -> None:
        self._unit = unit
        self._began = time.monotonic()
        self._due = self._began + _PATIENCE if sys.stderr.isatty() else float("inf")
        self._bar: Progress | None = None
        self._counts = 0, 0

    def searching(self, positions: int) -> None:
        """The bar stays where it is, and tells how the search in hand is going."""
        self.show(*self._counts, f"{positions:,} positions")

    def show(self, done: int, total: int, note: str = "") -> None:
        self._counts = done, total
        now = time.monotonic()
        if now < self._due:
            return
        self._due = now + _REDRAW
        bar = self._bar = self._bar or _new_bar()
        rate = f"{done / (now - self._began):,.0f}/s" if done else ""
        text = f"{done:,} of {total:,} {self._unit}  {rate}  {note}"
        bar.update(bar.task_ids[0], completed=done, total=total, description=text.strip())
        bar.start()
        bar.refresh()

    def write(self, text: str) -> None:
        """Writes to standard output. If that takes the bar's place, `show` brings it back."""
        if self._bar and sys.stdout.isatty():
            self._bar.stop()
        if "\x1b" in text:
            _write_in_colour(text)
        else:
            sys.stdout.write(text)

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()


def _write_in_colour(text: str) -> None:
    """Through rich, which knows the consoles that take no colour codes."""
    import rich
    from rich.text import Text

    console = rich.get_console()
    with console:  # one write for all the lines
        for line in text.splitlines():
            console.print(Text.from_ansi(line), soft_wrap=True)


def _new_bar() -> Progress:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    bar = Progress(
        BarColumn(24),
        "{task.description}",
        TimeRemainingColumn(),
        "left",
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task("")
    return bar
