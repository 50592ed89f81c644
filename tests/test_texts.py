"""What `tsc` cannot see of a language: the length of each list, and each text's blanks."""

import re

import pytest
from helpers.texts import LANGUAGES, WEB, words_of


def shape(texts):
    if isinstance(texts, dict):
        return {key: shape(value) for key, value in texts.items()}
    if isinstance(texts, list):
        return list(map(shape, texts))
    return bool(texts), sorted(re.findall(r"{\w+}|^\d arguments$", texts))


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_a_language_has_all_that_english_has(language):
    assert shape(words_of(language)) == shape(words_of("en"))


def test_english_has_the_words_that_the_html_names():
    named = re.findall(
        r'data-text="(\w+)"', (WEB / "../site/templates/page.html").read_text("utf-8")
    )
    assert named and set(named) <= set(words_of("en")["words"])
