"""The page's texts, as data."""

import json
import subprocess

from helpers.positions import ROOT

WEB = ROOT / "src/beleaguered/web"
READ = """
const modules = await Promise.all(process.argv.slice(1).map((address) => import(address)));
const asText = (_, value) => (typeof value === "function" ? `${value.length} arguments` : value);
console.log(JSON.stringify(Object.assign({}, ...modules), asText));
"""


def texts_in(*paths):
    command = ["node", "--input-type=module", "-e", READ, *(path.as_uri() for path in paths)]
    return json.loads(subprocess.check_output(command))
