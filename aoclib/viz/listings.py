"""Show code: the library's, from its own source, or any other."""

import ast
import inspect
import re
from operator import attrgetter
from textwrap import dedent
from types import ModuleType
from typing import Any

from aoclib.viz.output import Bundle

PLUMBING = ("parser", "limits.capped")  # decorators that only guard against a bad input


class Listing:
    """Code in a Markdown fence, which is highlighted in Jupyter and on the site."""

    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text.strip("\n"), language

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        fence = max(["``", *re.findall("`+", self.text)], key=len) + "`"
        markdown = f"{fence}{self.language}\n{self.text}\n{fence}"
        return {"text/markdown": markdown, "text/plain": self.text}, {}


def listing(text: str, language: str = "text") -> Listing:
    return Listing(text, language)


def source(*things: Any) -> Listing:
    """The code of functions, classes or a module; or of a module followed by names in it."""
    first, *rest = things
    if isinstance(first, ModuleType) and rest:
        pieces = [_definition(first, name) for name in rest]
    else:
        pieces = [inspect.getsource(_function_of(thing)) for thing in things]
    text = ""
    for piece in (_without_plumbing(dedent(piece)) for piece in pieces):
        is_block = re.search(r"^(def|class) ", piece, re.MULTILINE)
        text += f"\n\n{piece}\n\n\n" if is_block else f"{piece}\n"
    return Listing(re.sub(r"\n{4,}", "\n\n\n", text), "python")


def _without_plumbing(code: str) -> str:
    hidden = {
        number
        for node in ast.walk(ast.parse(code))
        for decorator in getattr(node, "decorator_list", [])
        if isinstance(decorator, ast.Call) and ast.unparse(decorator.func) in PLUMBING
        for number in range(decorator.lineno, (decorator.end_lineno or 0) + 1)
    }
    kept = (line for number, line in enumerate(code.split("\n"), 1) if number not in hidden)
    return "\n".join(kept).strip("\n")


def _function_of(thing: Any) -> Any:
    """The function behind a property or cached property; anything else as it is."""
    return getattr(thing, "fget", None) or getattr(thing, "func", thing)


def _definition(module: ModuleType, dotted_name: str) -> str:
    """The statement that defines a name, with its decorators and the comment above it."""
    code = inspect.getsource(module)
    node: Any = ast.parse(code)
    for name in dotted_name.split("."):
        node = next((child for child in node.body if name in _names_defined(child)), None)
        if node is None:  # The module may pass the name on from another, or inherit it.
            return inspect.getsource(_function_of(attrgetter(dotted_name)(module)))
    lines = code.split("\n")
    start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
    while start and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return "\n".join(lines[start : node.end_lineno])


def _names_defined(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
        return {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return set()
