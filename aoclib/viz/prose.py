"""The parts of a chapter that are text: its input, the library's code, tables and "Stuck?"."""

import ast
import inspect
import re
from collections.abc import Iterable
from html import escape
from textwrap import dedent
from types import ModuleType
from typing import Any

from aoclib import coach
from aoclib.reading import inputs
from aoclib.viz.output import NO_MATHS, Bundle, Html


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


def load(day: int) -> str:
    """`aoclib.load`, which also says whose input it found."""
    text = inputs.load(day)
    if own := inputs.own_input(day):
        print(f"Using your input, {own}.")
    else:
        print(f"Using the book's input. To use yours, save it as inputs/day{day:02}.txt.")
    return text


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
    for piece in (dedent(piece).strip("\n") for piece in pieces):
        is_block = re.search(r"^(def|class) ", piece, re.MULTILINE)
        text += f"\n\n{piece}\n\n\n" if is_block else f"{piece}\n"
    return Listing(re.sub(r"\n{4,}", "\n\n\n", text), "python")


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    """A table. Numbers are set flush right, and anything else flush left."""
    head, body = list(headings), [list(row) for row in rows]
    numeric = [
        all(re.fullmatch(r"[-−+]?[\d,.]*[%×]?", str(row[column])) for row in body)
        for column in range(len(head))
    ]

    def line(tag: str, values: list[object]) -> str:
        cells = (
            f'<{tag} style="padding:3px 10px;text-align:{"right" if is_number else "left"}">'
            f"{escape(str(value))}</{tag}>"
            for value, is_number in zip(values, numeric, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    markup = (
        f'<div class="aoc-table {NO_MATHS}" style="overflow-x:auto"><table>'
        f"<thead>{line('th', head)}</thead>"
        f"<tbody>{''.join(line('td', row) for row in body)}</tbody></table></div>"
    )
    return Html(markup, "\n".join(" | ".join(map(str, row)) for row in [head, *body]))


def stuck(day: int, text: str) -> Html:
    """The day's usual mistakes, and checkpoints for the input `text`, each folded."""
    mistakes = sorted(coach.known_mistakes(day), key=lambda mistake: mistake.part)
    checkpoints = coach.checkpoints(day, text)
    folds = [
        _fold(f"Part {part}: {_with_code(name)}", f"<p>{_with_code(advice)}</p>")
        for part, name, advice, _ in mistakes
    ]
    items = "".join(
        f'<li>{_with_code(label)}: <code style="white-space:pre-wrap;overflow-wrap:anywhere">'
        f"{escape(value)}</code></li>"
        for label, value in checkpoints
    )
    markup = (
        f'<div class="aoc-stuck {NO_MATHS}"><p>The usual mistakes:</p>{"".join(folds)}'
        "<p>If it is none of those, find the first checkpoint at which your run differs.</p>"
        f"{_fold('Checkpoints for the input loaded above', f'<ul>{items}</ul>')}"
        f"<p><code>aoclib check {day} PART ANSWER</code> tries each mistake on your own input, "
        "and names the one that gives your answer. It never prints the right one.</p></div>"
    )
    return Html(markup, f"Day {day}: {len(mistakes)} mistakes, {len(checkpoints)} checkpoints")


def _fold(summary: str, content: str) -> str:
    return f'<details style="margin-bottom:8px"><summary>{summary}</summary>{content}</details>'


def _with_code(text: str) -> str:
    """Plain text as HTML, with `backticks` turned to code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def _function_of(thing: Any) -> Any:
    """The function behind a property or cached property; anything else as it is."""
    return getattr(thing, "fget", None) or getattr(thing, "func", thing)


def _definition(module: ModuleType, dotted_name: str) -> str:
    """The statement that defines a name, with its decorators and the comment above it."""
    code = inspect.getsource(module)
    node: Any = ast.parse(code)
    for name in dotted_name.split("."):
        node = next((child for child in node.body if name in _names_defined(child)), None)
        if node is None:
            raise LookupError(f"{module.__name__} does not define {dotted_name}.")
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
