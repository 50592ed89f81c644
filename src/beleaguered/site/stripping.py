"""Takes out of the page's source what only its readers need. Line numbers stay."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from collections.abc import Iterator

_COMMENT_LINES = re.compile(rb"^ *(//.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)
_ASIDES = re.compile(rb"/\*\* @type [^*\n]*\*/ |(?<=;) // .*")
_ANNOTATION_SIGN = re.compile(rb"(:| ->) $")


def bare_script(source: bytes) -> bytes:
    """JavaScript or CSS without comments, types or indents. No string spans lines."""
    source = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return re.sub(rb"\n +", b"\n", _ASIDES.sub(b"", source))


def _annotations(tree: ast.AST) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.returns:
            yield node.returns
        elif isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            yield node.annotation


def _does_nothing(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    if isinstance(node, ast.AnnAssign):
        return node.value is None
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def bare_python(source: str) -> str:
    """Without docstrings, comments or types, and indented by single spaces."""
    tree = ast.parse(source)
    lines = source.encode().split(b"\n")  # the tree counts columns in bytes
    for node in sorted(_annotations(tree), key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        before, signs = _ANNOTATION_SIGN.subn(b"", line[: node.col_offset])
        if signs and node.end_lineno == node.lineno:
            lines[node.lineno - 1] = before + line[node.end_col_offset :]
    for statement in ast.walk(tree):  # outermost first, so one within another is blank by then
        if isinstance(statement, ast.stmt) and _does_nothing(statement):
            first, last = statement.lineno - 1, statement.end_lineno or statement.lineno
            if lines[first] and not lines[first][: statement.col_offset].strip():
                blanks = [b""] * (last - first - 1)
                lines[first:last] = [b" " * statement.col_offset + b"pass", *blanks]
    text = b"\n".join(lines).decode()
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            text = text.replace(token.string + "\n", "\n", 1)
    return re.sub(r"(?m)^ +", lambda indent: " " * (len(indent[0]) // 4), text)
