"""Words and where they stand on a line. MicroPython's patterns know only bytes, so none is used."""

from __future__ import annotations

_PUNCTUATION = ",;|<>\"'\u2018\u2019\x1a"  # what parts or wraps cards
_RESPELLED = (
    ("\ufe0e\ufe0f", ""),  # an emoji's selector
    ("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    ("\x0b\x0c\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
    ("\x1f\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))), " "),
)
_TAB_STOPS = 8


def replaced(text: str, marks: str, by: str) -> str:
    for mark in marks:
        if mark in text:
            text = text.replace(mark, by)
    return text


def plain_lines(text: str) -> list[str]:
    """With one kind of dash, space and line end, so that both interpreters part them alike."""
    for marks, by in _RESPELLED:
        text = replaced(text, marks, by)
    return text.splitlines()


def without_punctuation(text: str) -> str:
    return replaced(text, _PUNCTUATION, " ")


def without_tabs(text: str) -> str:
    *parts, last = text.split("\t")
    return "".join([part + " " * (_TAB_STOPS - len(part) % _TAB_STOPS) for part in parts]) + last


def indent_of(text: str) -> int:
    text = without_tabs(text)
    return len(text) - len(text.lstrip())


def placed_words(text: str) -> list[tuple[int, str]]:
    """What spaces part, each with its start."""
    words, start = [], 0
    for word in text.split(" "):
        if word:
            words.append((start, word))
        start += len(word) + 1
    return words


def after_prefix(text: str, prefix: str) -> str:
    return text[len(prefix) if text.startswith(prefix) else 0 :]
