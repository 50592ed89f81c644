"""A survey's rows as CSV, and its effort as a plot."""

from __future__ import annotations

import csv
import importlib.util
import os

from ..errors import SurveyError
from ..games import game_named
from .database import SurveyFile
from .report import Report

FilePath = str | os.PathLike[str]

_COLUMNS = ("game", "generator", "number", "verdict", "positions")
_PLOT_KINDS = (".svg", ".png", ".pdf")


def check_outputs(out: FilePath, table: FilePath | None, plot: FilePath | None) -> None:
    """Fails before a long run rather than after it, and never lets an output replace a survey."""
    if plot is not None and not os.fspath(plot).lower().endswith(_PLOT_KINDS):
        raise SurveyError(f"the plot's name must end in one of {', '.join(_PLOT_KINDS)}")
    if plot is not None and not importlib.util.find_spec("matplotlib"):
        raise SurveyError("a plot needs Matplotlib: install this package's `plot` extra")
    for path in (table, plot):
        if path is None:
            continue
        if os.path.realpath(path) == os.path.realpath(out) or _is_database(path):
            raise SurveyError(f"{os.fspath(path)} is a survey or database; choose another name")
        if not os.path.isdir(os.path.dirname(os.path.abspath(path))):
            raise SurveyError(f"cannot write {os.fspath(path)}: its folder does not exist")


def _is_database(path: FilePath) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(15) == b"SQLite format 3"


def write_csv(file: SurveyFile, path: FilePath) -> None:
    with open(path, "w", newline="", encoding="utf-8") as table:
        writer = csv.writer(table)
        writer.writerow(_COLUMNS)
        writer.writerows(file.select(", ".join(_COLUMNS), "ORDER BY number"))


def draw_plot(report: Report, path: FilePath) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    colours = {"winnable": "#1a6a48", "unwinnable": "#a8341c", "unknown": "#525b63"}
    for verdict, steps in report.effort.items():
        if steps:
            edges = [1 << power for power in range(max(steps).bit_length() + 1)]
            counts = [steps.get(edge, 0) for edge in edges[:-1]]
            label = f"{verdict} ({sum(counts):,})"
            axes.stairs(counts, edges, label=label, color=colours[verdict], linewidth=2)
    axes.set(xscale="log", yscale="log", xlabel="positions tried", ylabel="deals")
    axes.set_ylim(bottom=0.5)
    axes.set_title(f"{game_named(report.game).title}, deals {report.deals}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=130)
