"""The package, installed away from the checkout, from a wheel and from a git URL."""

import os
import shutil
import subprocess
import sys

import pytest
from helpers.positions import ROOT

from beleaguered.site.files import site_files


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.build
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_has_the_whole_game(route, tmp_path, monkeypatch):
    source = tmp_path / "source"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    pip = (sys.executable, "-m", "pip", "-q")
    if route == "wheel":
        # With no npm that works, the build fetches its own.
        (tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / "npm").chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        run(*pip, "wheel", "--no-deps", source, cwd=tmp_path)
        [target] = tmp_path.glob("*-py3-none-any.whl")
    else:
        author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
        for step in (("init",), ("add", "."), (*author, "commit", "-m", "All")):
            run("git", *step, cwd=source)
        target = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    run(*pip, "--python", "venv", "install", "--no-compile", target, cwd=tmp_path)
    shutil.rmtree(source)

    castle = tmp_path / "venv/bin/castle"
    assert "Winnable" in run(castle, "solve", "2", cwd=tmp_path)
    run(castle, "export", "site", cwd=tmp_path)
    # The very files that the browser tests play.
    assert all(
        (tmp_path / "site" / name).read_bytes() == data for name, data in site_files().items()
    )
