"""The page's words, as data."""

import json
import subprocess

from helpers.positions import ROOT

WEB = ROOT / "src/beleaguered/web"
LANGUAGES = sorted(path.parent.name for path in WEB.glob("languages/*/first.js"))
READ = """
const modules = await Promise.all(process.argv.slice(1).map((address) => import(address)));
const asText = (_, value) => (typeof value === "function" ? `${value.length} arguments` : value);
console.log(JSON.stringify(Object.assign({}, ...modules), asText));
"""


def words_of(language):
    """`words` are those that come first. The other keys are the files that come later."""
    paths = [WEB / "languages" / language / name for name in ("first.js", "later.js", "article.js")]
    command = ["node", "--input-type=module", "-e", READ, *(path.as_uri() for path in paths)]
    return json.loads(subprocess.check_output(command))
