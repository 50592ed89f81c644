"""What `tsc` cannot see of the two languages: the length of each list, and each text's blanks."""

import re

from helpers.texts import WEB, texts_in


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
