"""A file of the reader's, as text and as a tree, and a change to it."""

import ast
import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, zip_longest
from typing import NamedTuple

Placed = ast.expr | ast.stmt | ast.keyword
ATOMS = ast.Name, ast.Constant, ast.Call, ast.Attribute, ast.Subscript, ast.List, ast.ListComp
SCOPES = ast.FunctionDef, ast.AsyncFunctionDef, ast.Module


class Change(NamedTuple):
    weight: float  # how often, next to the others, it is the one that is needed
    start: int
    end: int
    new: str


class Source:
    def __init__(self, text: str) -> None:
        self.text, self.tree = text, ast.parse(text)
        self.lines = text.split("\n")
        self.starts = [0, 0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }

    def offset(self, line: int | None, column: int | None) -> int:
        assert line is not None and column is not None
        before = self.lines[line - 1].encode()[:column]  # The tree counts bytes.
        return self.starts[line] + len(before.decode(errors="ignore"))

    def start(self, node: Placed) -> int:
        return self.offset(node.lineno, node.col_offset)

    def end(self, node: Placed) -> int:
        return self.offset(node.end_lineno, node.end_col_offset)

    def statement_line(self, node: ast.AST) -> int | None:
        return next((it.lineno for it in self.around(node) if isinstance(it, ast.stmt)), None)

    def first_line_changed(self, change: Change) -> int | None:
        old, new = self.text[change.start : change.end].split("\n"), change.new.split("\n")
        pairs = enumerate(zip_longest(old, new), bisect(self.starts, change.start) - 1)
        # A line that is added at the end is put down to the one before it.
        return next((n - (before is None) for n, (before, after) in pairs if before != after), None)

    def of(self, node: Placed) -> str:
        return self.text[self.start(node) : self.end(node)]

    def atom(self, node: ast.expr) -> str:
        """Its text, in brackets if an operator beside it could take it apart."""
        return self.of(node) if isinstance(node, ATOMS) else f"({self.of(node)})"

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """The node and all that hold it, innermost first."""
        yield node
        while node in self.parents:
            yield (node := self.parents[node])

    def scope(self, node: ast.AST) -> ast.AST:
        return next(it for it in self.around(node) if isinstance(it, SCOPES))

    def replace(self, weight: float, node: Placed, new: str) -> Change:
        return Change(weight, self.start(node), self.end(node), new)

    def loosely(self, weight: float, node: ast.expr, new: str) -> Change:
        """Replace it with text that has an operator, and so may need brackets."""
        parent = self.parents[node]
        is_tight = isinstance(parent, ast.BinOp | ast.UnaryOp) or (
            isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
        )
        return self.replace(weight, node, f"({new})" if is_tight else new)

    def between(self, weight: float, left: Placed, right: Placed, new: str) -> Change:
        """Replace the operator between two nodes."""
        start, end = self.end(left), self.start(right)
        found = re.compile(r"[^\s()\\]+(?: +(?:in|not)\b)?").search(self.text, start, end)
        return Change(weight, *(found.span() if found else (start, end)), new)

    def swap(self, weight: float, first: Placed, second: Placed) -> Change:
        middle = self.text[self.end(first) : self.start(second)]
        new = self.of(second) + middle + self.of(first)
        return Change(weight, self.start(first), self.end(second), new)

    def changed(self, *changes: Change) -> str:
        text = self.text
        for change in sorted(changes, key=lambda it: -it.start):
            text = text[: change.start] + change.new + text[change.end :]
        return text
