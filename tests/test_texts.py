"""What `tsc` cannot see of the two languages: the length of each list, and each text's blanks."""

import json
import re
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


def shape(texts):
    if isinstance(texts, dict):
        return {key: shape(value) for key, value in texts.items() if key != "gameTitles"}
    if isinstance(texts, list):
        return list(map(shape, texts))
    return bool(texts), sorted(re.findall(r"{\w+}|^\d arguments$", texts))


def test_vietnamese_has_all_that_english_has():
    common = texts_in(WEB / "text/en.js", WEB / "text/vi.js")
    help_texts = texts_in(WEB / "text/help-en.js", WEB / "text/help-vi.js")
    for texts in (common, help_texts, *map(texts_in, WEB.glob("**/text.js"))):
        assert shape(texts["vi"]) == shape(texts["en"])
    named = re.findall(r'data-text="(\w+)"', (WEB / "index.html").read_text("utf-8"))
    assert named and set(named) <= set(common["en"])
