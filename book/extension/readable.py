"""Make cells and tables read well on a page, and on a phone."""

import ast
import inspect
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from pkgutil import resolve_name

from docutils import nodes
from pygments.formatters.html import HtmlFormatter  # type: ignore[import-untyped]
from sphinx.application import Sphinx

import aoclib

from .chapters import raw_html

PHONE_COLUMNS = 44


class WrappingFormatter(HtmlFormatter):  # type: ignore[misc]
    """Tells the style sheet how wide a block is and how deep each line, so that it can fit them."""

    def wrap(self, source: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        lines = [line.removesuffix("\n") for _, line in source]
        plain = [unescape(re.sub("<[^>]*>", "", line)) for line in lines]
        yield 0, f'<pre style="--columns:{max(map(len, plain), default=1)}">'
        for line, text in zip(lines, plain, strict=True):
            depth = len(text) - len(text.lstrip(" "))
            yield 1, f'<span class="line" style="--depth:{depth}">{line}</span>\n' if text else "\n"
        yield 0, "</pre>"


def hide_plumbing(app: Sphinx, doctree: nodes.document) -> None:
    """Where a cell only fetches the library's source, show that source alone."""
    imported: dict[str, str] = {}
    for cell in list(doctree.findall(nodes.container)):
        if "cell_input" not in cell["classes"]:
            continue
        code = statements(cell.astext())
        imported.update(library_imports(code))
        match code:
            case [ast.Expr(ast.Call(function, things))] if ast.unparse(function) == "viz.source":
                files = dict.fromkeys(file_of(ast.unparse(thing), imported) for thing in things)
                label = f"From {', '.join(filter(None, files)) or 'aoclib'}"
                cell.parent["classes"].append("library-source")
                cell.parent.replace(cell, nodes.paragraph("", label))


def fold_machinery(app: Sphinx, doctree: nodes.document) -> None:
    """Fold the code of a cell that only sets up or draws, and put it under what it shows."""
    for code in list(doctree.findall(nodes.container)):
        cell = code.parent
        if "cell_input" in code["classes"] and "tag_machinery" in cell["classes"]:
            is_set_up = "viz.start(" in code.astext()
            cell["classes"] += ["set-up"] * is_set_up
            summary = f"<summary>{'Set-up code' if is_set_up else 'Code'}</summary>"
            cell.remove(code)
            cell += [
                raw_html(f'<details class="machinery">{summary}'),
                code,
                raw_html("</details>"),
            ]


def statements(code: str) -> list[ast.stmt]:
    try:
        return ast.parse(code).body
    except SyntaxError:  # A cell may use IPython's magics.
        return []


def library_imports(code: list[ast.stmt]) -> Iterator[tuple[str, str]]:
    """Each name that `code` takes from aoclib, with its full name."""
    for statement in code:
        if isinstance(statement, ast.ImportFrom) and str(statement.module).startswith("aoclib"):
            for alias in statement.names:
                yield alias.asname or alias.name, f"{statement.module}.{alias.name}"


def file_of(name: str, imported: dict[str, str]) -> str | None:
    """The library file that defines something like `day24.step`, if that can be told."""
    first, dot, rest = name.partition(".")
    try:
        thing = resolve_name(imported[first] + dot + rest)
        module = inspect.getmodule(getattr(thing, "func", thing))  # A cached property wraps one.
        path = Path(inspect.getfile(module or resolve_name(imported[first])))
        return path.relative_to(Path(aoclib.__file__).parent.parent).as_posix()
    except (LookupError, AttributeError, TypeError, ValueError):
        return None


def wrap_sentences(app: Sphinx, doctree: nodes.document) -> None:
    """Let printed sentences wrap on a phone. Grids and columns must keep their lines."""
    for block in doctree.findall(nodes.literal_block):
        long_lines = [line for line in block.astext().splitlines() if len(line) > PHONE_COLUMNS]
        is_prose = all(re.search(r"[A-Za-z]{2}[:,]? ", x) and "   " not in x for x in long_lines)
        if "output" in block["classes"] and is_prose:
            block["classes"].append("sentences")


def stack_wide_tables(app: Sphinx, doctree: nodes.document) -> None:
    """On a phone, put a long name above the rest of its row, which it would otherwise squeeze."""
    for table in doctree.findall(nodes.table):
        words = (word for row in table.findall(nodes.row) for word in row[0].astext().split())
        if max(map(len, words), default=0) > PHONE_COLUMNS / 2:
            table["classes"].append("stacked")
