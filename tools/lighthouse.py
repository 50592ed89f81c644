"""Lighthouse's scores for a game's page, with its phone profile, and served compressed.

It fetches Lighthouse from npm, and needs Chromium.
"""

from __future__ import annotations

import json
import os
import shutil
import statistics
import subprocess
from pathlib import Path
from typing import Any

import click
from helpers.browser import serving

LIGHTHOUSE = "lighthouse@12"
AIMS = {"performance": 90, "accessibility": 95, "best-practices": 95, "seo": 95}
TIMES = ("largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift")


def audit(address: str) -> Any:
    flags = "--headless --disable-gpu --disable-background-networking"
    flags += " --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    command = [shutil.which("npx") or "npx", "--yes", LIGHTHOUSE, address, *options]
    return json.loads(subprocess.check_output(command))


@click.command(help=__doc__)
@click.argument("page", default="vi/beleaguered-castle/")
@click.option("--runs", default=5, show_default=True)
@click.option("--report", type=Path, help="A file for the last run's whole report.")
def main(page: str, runs: int, report: Path | None) -> None:
    with serving() as server:
        found = [audit(server.url + page) for _ in range(runs)]
    for name, aim in AIMS.items():
        scores = [round(100 * each["categories"][name]["score"]) for each in found]
        click.echo(f"{name}: {statistics.median(scores):g} of {scores}; the aim is {aim}")
    for name in TIMES:
        click.echo(f"{name}: {', '.join(each['audits'][name]['displayValue'] for each in found)}")
    if report:
        report.write_text(json.dumps(found[-1]), "utf-8")


if __name__ == "__main__":
    main()
