"""Takes out of the page's Python what only its readers and the type checker need."""

from __future__ import annotations

import ast
import re


class _WithoutTypes(ast.NodeTransformer):
    def __init__(self) -> None:
        self._types = {"TypedDict", "Protocol"}  # a class made from one of these is only a type

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node  # a docstring

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self._never_empty(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        if self._types.isdisjoint(map(ast.unparse, node.bases)):
            return self._never_empty(node)
        self._types.add(node.name)
        return None

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None or ast.unparse(node.annotation) == "TypeAlias":
            return None
        return ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def _never_empty(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.body = node.body or [ast.Pass()]
        return node


def bare_python(source: str) -> str:
    """Without docstrings, comments, types or the imports that only they used."""
    module: ast.Module = _WithoutTypes().visit(ast.parse(source))
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    is_package = "__all__" in used  # it imports names in order to pass them on
    for node in [node for node in module.body if isinstance(node, ast.ImportFrom)]:
        if not (is_package and node.level):
            node.names = [name for name in node.names if (name.asname or name.name) in used]
        if not node.names:
            module.body.remove(node)
    return re.sub(r"\n+( *)", lambda gap: "\n" + " " * (len(gap[1]) // 4), ast.unparse(module))
