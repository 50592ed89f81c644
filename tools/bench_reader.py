"""How well and how soon the picture reader reads.

python run.py bench_reader FOLDER    the pictures there that have a `.board` file of the same name
python run.py bench_reader           a phone's screenshot in the page
"""

from __future__ import annotations

import tempfile
from collections import Counter
from pathlib import Path

import click
from helpers.browser import Table, chromium, new_context, serving
from helpers.pictures import drawn, marks, on_a_phone
from page_timing import report

from beleaguered import CastleError, read_board, read_picture

# From the choice of the file to the frame that shows its board, or a refusal.
WATCH = """() => { self.reading = new Promise((done) => addEventListener("change", async () => {
  const [began, title] = [performance.now(), () => document.querySelector("#sheet-title").textContent];
  while (!title().startsWith("Read as") && !document.querySelector("#notice p")) await new Promise(requestAnimationFrame);
  done(performance.now() - began);
}, true)) }"""


def measure_reading(folder: Path) -> None:
    """A card is right if it is in its own place. In a refused picture, none is."""
    count = Counter[str]()
    for path in sorted(folder.glob("*.*")):
        if path.suffix == ".board" or not (board := path.with_suffix(".board")).exists():
            continue
        reading = None
        try:
            reading = read_picture(path)
        except CastleError as error:
            click.echo(error)
        own = marks(read_board(board, "freecell", columns=True), reading)
        count.update(own)
        if reading:
            click.echo(f"{path.name}: {own['wrong']} wrong, {own['doubts']} in doubt")
    click.echo(f"Cards read rightly: {count['right']} of {count['cards']}")
    click.echo(f"Pictures wholly right: {count['whole']} of {count['pictures']}")
    click.echo(f"Wrong cards that are marked: {count['marked']} of {count['wrong']}")
    click.echo(f"Cards marked in all: {count['doubts']}")


def time_the_page(slowdown: int) -> None:
    times = []
    with serving() as server, chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for seed in range(20):
            path = Path(folder, "phone.png")
            on_a_phone(drawn("freecell", "top", seed)).save(path)
            table = Table(new_context(browser, service_workers="block"), server.url)
            table.open("?deal=1").menu("solve-my-game")
            picker = table.page.wait_for_selector("dialog [type=file]", state="attached")
            table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            table.page.evaluate(WATCH)
            picker.set_input_files(path)
            times.append(table.page.evaluate("reading"))
            table.page.context.close()
    report(f"1080 by 2340, the page slowed by {slowdown}", times)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path), required=False)
def main(folder: Path | None) -> None:
    if folder:
        return measure_reading(folder)
    for slowdown in (1, 4):
        time_the_page(slowdown)


if __name__ == "__main__":
    main()
