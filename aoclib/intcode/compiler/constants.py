"""Values that are known before the program runs, and the types of all values."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from aoclib import limits
from aoclib.intcode.compiler.source import refusal

Constant: TypeAlias = int | str | list["Constant"]

# A type is written as in an annotation. Every value takes one cell: a list or a string is the
# address of its first item, with the length in the cell before, and a character is its code.
INT, STR, CHARACTER, NONE, NEVER = "int", "str", "a character", "None", "NoReturn"

ARITHMETIC: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function for function in (abs, chr, len, max, min, ord)
}
WORK_PER_CELL = 2  # steps and items, on average, to make one cell of a declaration


class NotConstantError(Exception):
    """The expression has to wait until the program runs."""


def annotated_type(node: ast.expr) -> str:
    """The type that an annotation names."""
    match node:
        case ast.Name("int" | "bool"):
            return INT
        case ast.Name("str"):
            return STR
        case ast.Subscript(ast.Name("list"), item):
            return f"list[{annotated_type(item)}]"
    raise refusal(node, "the types are int, bool, str, and list[...] of one of them.")


def item_type(container: str) -> str | None:
    """The type of `x[i]`, or None if such an `x` has no items."""
    if container.startswith("list["):
        return container.removeprefix("list[").removesuffix("]")
    return CHARACTER if container == STR else None


def type_of(value: Constant) -> str:
    """The type of `value`. A list goes by its first item that is not an empty list."""
    if isinstance(value, list):
        telling = [item for item in value if item != []] or value or [0]
        return f"list[{type_of(telling[0])}]"
    return STR if isinstance(value, str) else INT


def fits(value: Constant, wanted: str) -> bool:
    """Whether `value`, and everything in it, has the type `wanted`."""
    if not isinstance(value, list):
        return type_of(value) == wanted
    inner = item_type(wanted)
    distinct = {id(item): item for item in value}.values()
    return inner not in (None, CHARACTER) and all(fits(item, str(inner)) for item in distinct)


def arithmetic(node: ast.AST, op: ast.operator, a: Any, b: Any) -> Constant:
    """`a op b`, refused before it is worked out if the result would be too large to hold."""
    if type(op) not in ARITHMETIC or (isinstance(op, ast.Mod) and isinstance(a, str)):
        raise refusal(node, "the arithmetic operators are +, -, *, //, % and **.")
    if isinstance(op, ast.Pow) and isinstance(a, int) and isinstance(b, int):
        if b < 0:
            raise refusal(node, "a negative power is not a whole number.")
        check_width(node, (a.bit_length() - 1) * b)
    if isinstance(op, ast.Mult) and isinstance(a, int) != isinstance(b, int):
        _check_length(node, a * len(b) if isinstance(a, int) else len(a) * b)
    result: Constant = _apply(node, ARITHMETIC[type(op)], a, b)
    if isinstance(result, int):
        check_width(node, result.bit_length())
    return result


class Evaluator:
    """Works out the declarations. Its lists are Python's, so they are shared in the same way."""

    def __init__(self) -> None:
        self.work = 0

    def evaluate(self, node: ast.expr, names: Mapping[str, Constant]) -> Constant:
        value: Constant = self._evaluate(node, names)
        self.work += 1
        if not isinstance(value, int) and not isinstance(node, ast.Name | ast.Subscript):
            self.work += len(value)
        _check_length(node, self.work // WORK_PER_CELL)
        return value

    def _evaluate(self, node: ast.expr, names: Mapping[str, Constant]) -> Any:
        match node:
            case ast.Constant(int() | str() as value):
                return value
            case ast.Name(name) if name in names:
                return names[name]
            case ast.List(items) | ast.Tuple(items):
                return [self.evaluate(item, names) for item in items]
            case ast.UnaryOp(ast.USub(), operand):
                return _apply(node, operator.neg, self.evaluate(operand, names))
            case ast.BinOp(left, op, right):
                return arithmetic(node, op, self.evaluate(left, names), self.evaluate(right, names))
            case ast.Subscript(items, index):
                pair = self.evaluate(items, names), self.evaluate(index, names)
                return _apply(node, operator.getitem, *pair)
            case ast.Call(ast.Name(name), arguments, []) if name in FUNCTIONS:
                return _apply(node, FUNCTIONS[name], *(self.evaluate(a, names) for a in arguments))
            case ast.ListComp(item, [ast.comprehension(ast.Name(name), source, [], 0)]):
                values = self._iterable(source, names)
                return [self.evaluate(item, {**names, name: value}) for value in values]
        raise NotConstantError

    def _iterable(self, node: ast.expr, names: Mapping[str, Constant]) -> Any:
        match node:
            case ast.Call(ast.Name("range"), arguments, []):
                return _apply(node, range, *(self.evaluate(a, names) for a in arguments))
        return _apply(node, iter, self.evaluate(node, names))


def _apply(node: ast.AST, function: Callable[..., Any], *arguments: Constant) -> Any:
    try:
        return function(*arguments)
    except (ArithmeticError, IndexError, TypeError, ValueError) as error:
        raise refusal(node, f"Python could not work this out either: {error}.") from None


def check_width(node: ast.AST, bits: int) -> None:
    if bits > limits.current().number_bits:
        raise limits.exceeded("number_bits", str(refusal(node, "this number has too many bits.")))


def _check_length(node: ast.AST, length: int) -> None:
    if length > limits.current().cells:
        raise limits.exceeded("cells", str(refusal(node, "this does not fit in memory.")))
