"""The examples in the README and the manual run, and their links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers.positions import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def pages_with(mark):
    pages = [page for page in PAGES if mark in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with(">>> ")
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pages_with("\n$ ")
def test_console_examples(page, tmp_path):
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", page.read_text("utf-8"), re.M):
        output = subprocess.check_output(
            command, shell=True, text=True, cwd=tmp_path, env=os.environ | path
        )
        assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


@pages_with("](")
def test_links(page):
    for name, section in re.findall(r"]\((?!http)([^)#]+)#?(.*?)\)", page.read_text("utf-8")):
        target = page.parent / name
        assert target.exists()
        assert not section or section in [
            re.sub(r"[^\w -]", "", title).replace(" ", "-")
            for title in re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
        ]
