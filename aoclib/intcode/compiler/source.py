"""Read Python source into a syntax tree, and point at the line that is at fault."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from aoclib import limits
from aoclib.errors import InputError, excerpt

Planted: TypeAlias = int | str | Sequence["Planted"]


def parse_source(source: str, constants: Mapping[str, Planted]) -> ast.Module:
    """The tree of `source`, with `constants` in place of the values first given to those names."""
    if "\0" in source:  # Python's own error does not say where.
        line = source.count("\n", 0, source.index("\0")) + 1
        raise InputError(f"Line {line}: there is a zero byte here. Save the source as plain text.")
    # Python's parser cannot be stopped, and needs hundreds of bytes for each.
    tokens = sum(1 for _ in re.finditer(r"\w+|\S", source))
    limits.require("tokens", tokens, f"The source is too long: it has {tokens:,} words and signs.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            # Only this finds faults like `break` outside a loop. It runs nothing.
            compile(source, "<program>", "exec", dont_inherit=True)
    except SyntaxError as error:
        raise InputError(f"Line {error.lineno or 1}: this is not Python: {error.msg}.") from None
    except (RecursionError, MemoryError):  # Python's parser gives up without saying where.
        raise InputError(
            "The source is nested too deeply for Python itself to read. Split up its longest "
            "expression or chain of `elif`."
        ) from None
    except ValueError as error:
        raise InputError(f"Python cannot read this source: {error}.") from None
    waiting = dict(constants)
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if name in waiting:
                statement.value = _literal(waiting.pop(name))
                for node in ast.walk(statement.value):
                    ast.copy_location(node, statement)
    if waiting:
        raise InputError(f"The source has no constant named {min(waiting)} to replace.")
    return tree


def refusal(node: ast.AST, cause: str) -> InputError:
    """The error for a fault in `node`."""
    return InputError(f"Line {getattr(node, 'lineno', 1)}: {cause}")


def unsupported(node: ast.AST) -> InputError:
    """The error for Python that has no translation."""
    code = ast.unparse(node).split("\n")[0]
    return refusal(node, f"{excerpt(code)} is outside the subset of Python that compiles.")


@contextmanager
def depth_guard(node: ast.AST) -> Iterator[None]:
    """Refuse `node` if walking down it uses up Python's own stack."""
    try:
        yield
    except RecursionError:
        raise refusal(node, "this is nested too deeply. Split it up.") from None


def walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """`nodes`, and everything inside them."""
    return (inner for node in nodes for inner in ast.walk(node))


def assigned_names(nodes: Iterable[ast.AST]) -> list[str]:
    """The variables that `nodes` assign to, each once."""
    names = (node for node in walk(nodes) if isinstance(node, ast.Name))
    return list(dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Store)))


def global_names(function: ast.FunctionDef) -> set[str]:
    """The names in a function's `global` statements."""
    statements = (node for node in ast.walk(function) if isinstance(node, ast.Global))
    return {name for statement in statements for name in statement.names}


def _literal(value: Planted) -> ast.expr:
    if isinstance(value, int | str):
        return ast.Constant(value)
    return ast.List([_literal(item) for item in value], ast.Load())
