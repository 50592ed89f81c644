import contextlib
import csv
import itertools
import json
import os
import re
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from helpers.command import HEEDING_CTRL_C, castle, refused, start, wait_until
from helpers.positions import DATA, THIEVES, table

from beleaguered import Solution, survey
from beleaguered.surveys import work
from beleaguered.surveys.report import Report


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT * FROM deals ORDER BY 1, 2, 3").fetchall()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "survey.sqlite"


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    path = tmp_path_factory.mktemp("reference") / "survey.sqlite"
    survey("1..12000", path, jobs=1)
    return rows(path)


def has_saved(path):
    return path.exists() and path.stat().st_size > 20_000


def test_the_report_the_csv_and_the_plot(out, tmp_path):
    result = castle("survey", "1..1000", "--out", out, "--json")
    report = json.loads(result.stdout)
    assert [result.returncode] + [report[n] for n in ("winnable", "unwinnable", "unknown")] == [
        0,
        658,
        342,
        0,
    ]
    outputs = ["--csv", tmp_path / "rows.csv", "--plot", tmp_path / "plot.svg"]
    words = castle("survey", "1..1000", "--out", out, *outputs).stdout
    assert "65.800% (95% interval 62.804% to 68.675%)" in words and "Published: 68.170%" in words
    assert str(report["hardest"][0]["deal"]) in words.split("Hardest deals")[1]
    with open(tmp_path / "rows.csv") as file:
        written = [
            {"deal": row["number"], "verdict": row["verdict"]} for row in csv.DictReader(file)
        ]
    assert written == table("beleaguered-castle.tsv")
    assert "unwinnable (342)" in (tmp_path / "plot.svg").read_text()


def test_unknown_deals_count_against_the_interval_on_both_sides():
    def interval(*counts):
        return Report("", "", *counts, [], {}).interval

    assert interval(60, 30, 10) == (interval(60, 40, 0)[0], interval(70, 30, 0)[1])


def test_a_larger_budget_retries_only_the_unknown(out, reference):
    assert castle("survey", "1..500", "--out", out, "--max-positions", 300).returncode == 3
    unknown = sum(row[3] == "unknown" for row in rows(out))
    totals = []
    for budget in (300, 10**6):
        survey(
            range(1, 501),
            out,
            max_positions=budget,
            on_progress=lambda _, total: totals.append(total),
        )
    assert set(totals) == {unknown} and rows(out) == reference[:500]


def test_games_and_generators_share_a_file_without_mixing(out):
    survey("32000..32019", out, jobs=1)
    survey("pysol:32000..32009", out, jobs=1)
    assert survey("32000..32004", out, game="freecell", jobs=1).winnable == 5
    assert len(rows(out)) == 35


def test_it_resumes_after_kill_9_and_refuses_a_second_run_meanwhile(out, reference):
    with start("survey", "1..9999999", "--out", out, "--jobs", 2) as run:
        try:
            wait_until(lambda: has_saved(out))
            assert "in use by another survey" in refused("survey", "1..10", "--out", out)
            workers = psutil.Process(run.pid).children()
        finally:
            run.kill()
    wait_until(lambda: all(not w.is_running() or w.status() == "zombie" for w in workers))
    assert len(workers) == 2 and rows(out)
    survey("1..12000", out, jobs=3)
    assert rows(out)[:12000] == reference


def test_a_lost_worker_loses_no_deal(out, reference):
    with start("survey", "1..12000", "--out", out, "--jobs", 2) as run:
        wait_until(lambda: has_saved(out))
        psutil.Process(run.pid).children()[0].kill()
        run.communicate()
    assert run.returncode == 0 and rows(out) == reference


def refused_on_a_small_disk(*arguments):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    # Python would leave its bytecode cut short, and every later import of it would fail.
    return refused(*arguments, preexec_fn=limit, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})


@pytest.mark.parametrize(("option", "name"), [("--csv", "rows.csv"), ("--plot", "plot.svg")])
def test_an_output_that_cannot_be_written_leaves_the_old_one(out, tmp_path, option, name):
    survey("1..1000", out, jobs=1)
    (tmp_path / name).write_text("old")
    arguments = ("survey", "1..1000", "--out", out, option, tmp_path / name)
    assert f"cannot write {tmp_path / name}" in refused_on_a_small_disk(*arguments)
    assert (tmp_path / name).read_text() == "old" and len(list(tmp_path.iterdir())) == 2


def test_a_full_disk_harms_nothing(out, reference):
    survey("1..200", out, jobs=1)
    assert "disk" in refused_on_a_small_disk("survey", "1..3000", "--out", out)
    assert rows(out)[:200] == reference[:200]


def test_other_files_are_left_alone(out, tmp_path):
    survey("1..5", out, jobs=1)
    newer, other, text = (tmp_path / name for name in ("newer", "other", "text"))
    shutil.copy(out, newer)
    for path, statement in ((newer, "PRAGMA user_version = 2"), (other, "CREATE TABLE deals (x)")):
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.execute(statement)
    text.write_text("my notes")
    for path, message in (
        (newer, "format version 2"),
        (other, "not a survey"),
        (text, "not a survey"),
    ):
        before = path.read_bytes()
        assert message in refused("survey", "1..9", "--out", path)
        assert path.read_bytes() == before
    assert "choose another name" in refused("survey", "1..9", "--out", out, "--csv", out)
    assert "cannot be opened" in refused("survey", "1..9", "--out", tmp_path / "no" / "folder")


def test_a_survey_of_version_1_opens_and_carries_on(out):
    shutil.copy(DATA / "survey-v1.db", out)
    before = rows(out)
    report = survey("1..60", out, jobs=1)
    known = [row["verdict"] for row in table("beleaguered-castle.tsv")[:60]]
    assert (report.winnable, report.unknown) == (known.count("winnable"), 0)
    assert {row for row in before if row[3] != "unknown"} < set(rows(out))
    assert {row[3] for row in before} == {"winnable", "unwinnable", "unknown"}


@pytest.fixture
def cluster(tmp_path):
    """A scheduler with its address, and a way to start workers for it."""
    dask, card = Path(sys.executable).with_name("dask"), tmp_path / "scheduler.json"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": tmp_path}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    processes = []

    def run(*arguments):
        processes.append(
            subprocess.Popen([dask, *arguments, *local, "--scheduler-file", card], **quiet)
        )
        return processes[-1]

    try:
        scheduler = run("scheduler", "--port", "0")
        found = wait_until(lambda: card.exists() and re.search(r"tcp://[\d.:]+", card.read_text()))
        yield (
            scheduler,
            found[0],
            lambda *more: run("worker", "--nthreads", "1", "--no-nanny", *more),
        )
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.cluster
def test_a_dask_cluster_gives_the_same_rows_though_it_loses_a_worker(out, reference, cluster):
    _, address, new_worker = cluster
    worker, _ = new_worker(), new_worker()
    with start("survey", "1..12000", "--out", out, "--scheduler", address) as run:
        wait_until(lambda: has_saved(out))
        worker.kill()
        errors = run.communicate()[1]
    assert run.returncode == 0, errors
    assert rows(out) == reference


@pytest.mark.cluster
def test_a_search_keeps_within_a_dask_workers_memory(out, cluster):
    _, address, new_worker = cluster
    new_worker("--memory-limit", "230MB")
    report = survey("1..2", out, game="forty-thieves", scheduler=address)
    [hard, easy] = rows(out)
    assert (report.unknown, easy[3]) == (1, "winnable") and hard[5] < 50


def test_a_decided_deal_does_not_wait_for_the_next_search(monkeypatch):
    clock = itertools.count(step=0.6)  # deal 3 is begun in time, and is soon overdue
    monkeypatch.setattr(work, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    monkeypatch.setattr(
        work, "solve", lambda position, on_progress, **_: searches.pop(0)(on_progress)
    )
    searches = [lambda _: Solution("winnable", []), lambda tell: [tell(n) for n in range(9)]]
    settings = work.SurveySettings(THIEVES, False, 10**9, 2048)
    assert [row.number for row in work.decide(settings, [2, 3, 4])] == [2] and not searches


# Ctrl-C arrives while Dask takes work, and it would make another error of it.
INTERRUPTED_DASK = """
import contextlib, os, signal, time
class KilledWorker(Exception): pass
class Client(contextlib.nullcontext):
    status = "running"
    def __init__(self, *_, **__): super().__init__(self)
    def get_executor(self, **_): return self
    def nthreads(self): return {"worker": 1}
    def submit(self, *_):
        try:
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(0.1)
        except KeyboardInterrupt:
            raise OSError("cut short")
"""


def test_ctrl_c_while_work_is_handed_to_the_cluster_is_no_error(out, tmp_path):
    (tmp_path / "distributed.py").write_text(INTERRUPTED_DASK)
    arguments = "survey", "1..99", "--out", out, "--scheduler", "mock"
    with start(*arguments, cwd=tmp_path, **HEEDING_CTRL_C) as run:
        errors = run.communicate()[1]
    assert (run.returncode, errors.strip()) == (130, "Stopped.")


@pytest.mark.cluster
def test_trouble_with_a_cluster_takes_one_line_each(out, cluster):
    scheduler, address, _ = cluster
    for trouble, status, words in (
        (lambda run: run.send_signal(signal.SIGINT), 130, "Stopped."),
        (lambda _: scheduler.kill(), 2, "the same command carries on"),
    ):
        with start(
            "survey", "1..99", "--out", out, "--scheduler", address, **HEEDING_CTRL_C
        ) as run:
            assert "has no workers" in run.stderr.readline()
            trouble(run)
            [line] = run.stderr.read().strip().splitlines()
        assert run.returncode == status and words in line
