"""Python's and JavaScript's accounts of the kernel's memory, put to the compiler as assertions."""

import json
import re
import struct
import subprocess

import pytest
from helpers.command import compile_c
from helpers.positions import ROOT

from beleaguered import engines
from beleaguered.engines import OpenEngine, ThievesEngine, layout_of
from beleaguered.jobs import JOB_FIELDS, OUTPUT_FIELDS, STATUS
from beleaguered.solver.kernel import BATCH_FIELDS, BATCH_JOBS

GOALS = ("DECIDE", "SHORTEST", "CARELESS", "ORDER", "ADVISE", "AIM")
WORKER = (ROOT / "src/beleaguered/web/bridge/solver-worker.js").read_text("utf-8")


def laid_out(record, fields, then=None):
    """`then` is the field that comes next, unless the record ends."""
    offset = 0
    for name, kind in fields:
        yield f"offsetof({record}, {name}) == {offset}"
        yield f"sizeof((({record} *)0)->{name}) == {struct.calcsize(kind)}"
        offset += struct.calcsize(kind)
    yield (f"offsetof({record}, {then})" if then else f"sizeof({record})") + f" == {offset}"


def hold(claims, folder, board="open/cards.h"):
    lines = [f'#include "{ROOT}/kernel/{name}"' for name in ("hosts/batch.h", board)]
    lines += [f'_Static_assert({claim}, "");' for claim in claims]
    (folder / "claims.c").write_text("\n".join([*lines, "int main(void) {}"]))
    compile_c(folder / "claims.c", folder)


def test_both_hosts_have_the_kernels_layout(tmp_path):
    constants = dict(re.findall(r"^const (\w+) = (.*);$", WORKER, re.MULTILINE))
    claims = [
        *laid_out("Job", JOB_FIELDS, "line"),
        *laid_out("Batch", BATCH_FIELDS, "answers"),
        *laid_out("Board", OpenEngine.board_fields),
        *(f"{name} == {number}" for name, number in STATUS.items()),
        *(f"{name} == {getattr(engines, name)}" for name in GOALS),
        f"BATCH_JOBS == {BATCH_JOBS}",
        f"OUTPUT_BYTES == {struct.calcsize(layout_of(OUTPUT_FIELDS))}",
        f"SEARCHING == {constants['SEARCHING']}",
        *laid_out("Job", [(n, "I") for n in json.loads(constants["OUTPUTS"])], "max_positions"),
    ]
    hold(claims, tmp_path)
    hold(laid_out("Board", ThievesEngine.board_fields), tmp_path, "thieves/position.h")


def test_a_wrong_layout_is_noticed(tmp_path):
    with pytest.raises(subprocess.CalledProcessError):
        hold(laid_out("Job", JOB_FIELDS[::-1], "line"), tmp_path)
