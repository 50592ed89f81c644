"""JSON as it comes back from an editor or a mail program."""

from __future__ import annotations

MAX_NESTING = 16

_RESPELLED = (
    ("\ufeff", ""),
    ("\u200b", ""),
    ("\u00a0", " "),
    ("\u201c", '"'),
    ("\u201d", '"'),
    ("\u201e", '"'),
    ("\r\n", "\n"),
    ("\r", "\n"),
)


def tidy(text: str) -> str:
    """Undoes curly quotes, odd spaces, foreign line ends and the `>` of a quoted mail."""
    for odd, plain in _RESPELLED:
        if odd in text:
            text = text.replace(odd, plain)
    if text.startswith(">") or "\n>" in text:
        text = "\n".join(map(_unquoted, text.split("\n")))
    return text


def _unquoted(line: str) -> str:
    """Keeps the line's own indent, which in a board may be a gap."""
    marks = line[: len(line) - len(line.lstrip("> "))].rstrip(" ")
    return line[len(marks) + (line[len(marks) :][:1] == " ") :] if marks else line


def too_deep(text: str) -> bool:
    """Whether brackets nest deeper than `MAX_NESTING`. Those inside strings do not count."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for character in outside:
        if character in "[{":
            depth += 1
            if depth > MAX_NESTING:
                return True
        elif character in "]}" and depth:
            depth -= 1
    return False
