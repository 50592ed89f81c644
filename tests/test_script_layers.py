"""The scripts keep to their layers, as `pyproject.toml` holds the Python to its own."""

import graphlib
import json
import subprocess

import pytest
from helpers.positions import ROOT
from helpers.texts import LANGUAGES, WEB

# Each may import only those after it.
LAYERS = "main.js later.js modes screens data shell table bridge widgets text languages".split()


@pytest.fixture(scope="module")
def imports(tmp_path_factory):
    """Each script's, as the bundler finds them."""
    folder = tmp_path_factory.mktemp("bundle")
    options = ["--bundle", "--format=esm", "--packages=external", f"--outdir={folder}"]
    command = [ROOT / "node_modules/.bin/esbuild", "main.js", *options]
    subprocess.run([*command, f"--metafile={folder}/found.json"], cwd=WEB, check=True)
    scripts = json.loads((folder / "found.json").read_text())["inputs"]
    return {
        name: [each["path"] for each in script["imports"] if each["path"] in scripts]
        for name, script in scripts.items()
    }


def test_no_script_imports_from_a_higher_layer(imports):
    def layer(script):
        return LAYERS.index(script.partition("/")[0])

    assert [(a, b) for a in imports for b in imports[a] if layer(b) < layer(a)] == []


def test_no_scripts_import_each_other(imports):
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)


def test_every_script_is_used(imports):
    scripts = {path.relative_to(WEB).as_posix() for path in WEB.rglob("*.js")}
    articles = {f"languages/{code}/article.js" for code in LANGUAGES}
    apart = {"embed.js", "service-worker.js", "bridge/solver-worker.js", "bridge/reader-worker.js"}
    assert scripts - set(imports) == articles | apart
