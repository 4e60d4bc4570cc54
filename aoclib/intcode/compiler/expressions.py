"""Translate an expression into instructions, and an operand that then holds its value.

Two rules keep Python's order of evaluation. A value is copied to the frame if a call comes between
working it out and using it. And an expression given a `target` writes there last of all, so that
`x = y - x` can go straight into `x`.
"""

import ast
from collections.abc import Sequence

from aoclib.errors import InputError
from aoclib.intcode.compiler.calls import Calls, has_call
from aoclib.intcode.compiler.code import (
    ZERO,
    Address,
    Cell,
    Code,
    Element,
    Number,
    Operand,
    Slot,
)
from aoclib.intcode.compiler.conditions import Conditions
from aoclib.intcode.compiler.constants import (
    CHARACTER,
    INT,
    NEVER,
    NONE,
    arithmetic,
    item_type,
    type_of,
)
from aoclib.intcode.compiler.declarations import (
    Declarations,
    Value,
)
from aoclib.intcode.compiler.source import refusal, unsupported

# The cells of the routine in divide.asm.
DIVISOR, QUOTIENT, REMAINDER = Cell(".divisor"), Cell(".quotient"), Cell(".remainder")


class Expressions:
    def __init__(self, declarations: Declarations, code: Code) -> None:
        self.declarations = declarations
        self.code = code
        self.locals: dict[str, Slot] = {}
        self.local_types: dict[str, str] = {}
        self.conditions = Conditions(self)
        self.calls = Calls(self)

    def value(self, node: ast.expr, target: Operand | None = None) -> Value:
        """Work out `node`: into `target`, or else wherever takes the fewest instructions."""
        match node:
            case ast.BinOp(left, op, right):
                a, b = self.integers([left, right])
                return Value(self.arithmetic(node, op, a, b, target), INT)
            case ast.UnaryOp(ast.USub() | ast.UAdd() as op, operand):
                sign = Number(-1 if isinstance(op, ast.USub) else 1)
                number = self.typed(operand, INT)
                return Value(self.arithmetic(node, ast.Mult(), number, sign, target), INT)
            case ast.UnaryOp(ast.Not(), operand):
                return Value(
                    self.conditions.test("eq", self.typed(operand, INT), ZERO, target), INT
                )
            case ast.Compare():
                return Value(self.conditions.as_number(node, target), INT)
            case ast.BoolOp():
                return Value(
                    self.conditions.first_to_decide(node, target or self.code.new_slot()), INT
                )
            case ast.IfExp():
                return self.conditions.choice(node, target or self.code.new_slot())
            case ast.Call():
                found = self.calls.call(node, target)
                if found.type in (NONE, NEVER):
                    raise refusal(node, "this function returns no value.")
            case _:
                found = self._stored(node)
        return Value(self.code.copy(found.operand, target), found.type)

    def typed(self, node: ast.expr, wanted: str, target: Operand | None = None) -> Operand:
        """As `value`, for a place that takes only one type."""
        if wanted == CHARACTER:
            return self.code.copy(self.convert(node, self.value(node), wanted), target)
        return self.convert(node, self.value(node, target), wanted)

    def convert(self, node: ast.AST, value: Value, wanted: str) -> Operand:
        text = self.declarations.contents(value.operand)
        if wanted == CHARACTER and isinstance(text, str) and len(text) == 1:
            return Number(ord(text))
        if value.type != wanted:
            raise refusal(node, f"expected {wanted} here, found {value.type}.")
        return value.operand

    def values(self, nodes: Sequence[ast.expr]) -> list[Value]:
        """Work out `nodes` from left to right, so that all their values hold at the end."""
        return [self.before(self.value(node), *nodes[i + 1 :]) for i, node in enumerate(nodes)]

    def integers(self, nodes: Sequence[ast.expr]) -> list[Operand]:
        pairs = zip(nodes, self.values(nodes), strict=True)
        return [self.convert(node, value, INT) for node, value in pairs]

    def before(self, value: Value, *later: ast.AST) -> Value:
        """`value`, safe from whatever working out `later` does."""
        return Value(self.code.keep(value.operand), value.type) if has_call(*later) else value

    # Variables and items

    def _stored(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(int() | str() as constant):
                return Value(self.declarations.operand_for(constant), type_of(constant))
            case ast.Name(name):
                if found := self.lookup(name):
                    return found
                cause = f"{name} is not a variable that has been given a value."
                if name in self.locals and name in self.declarations.types:
                    cause += f" To change the one at the top level, add `global {name}`."
                raise refusal(node, cause)
            case ast.Subscript():
                return self.element(node)
            case ast.List() | ast.ListComp():
                raise self._misplaced_list(node)
        raise unsupported(node)

    def _misplaced_list(self, node: ast.expr) -> InputError:
        cause = "a list is made at the top level, from constants"
        first = next(iter(self.declarations.statements), None)
        if self.code.name or first is None:
            return refusal(node, f"{cause}, and not in a function.")
        if first.lineno <= node.lineno <= (first.end_lineno or 0) and isinstance(
            first, ast.Assign | ast.AnnAssign
        ):
            return refusal(node, f"{cause}, as in [1, 2], [0] * N or [i * i for i in range(N)].")
        return refusal(node, f"{cause}, before the code that runs from line {first.lineno}.")

    def lookup(self, name: str) -> Value | None:
        if name not in self.locals:
            return self.declarations.lookup(name)
        return (
            Value(self.locals[name], self.local_types[name]) if name in self.local_types else None
        )

    def element(self, node: ast.Subscript, *later: ast.AST) -> Value:
        """The cell of `items[index]`. It stays the same cell while `later` is worked out."""
        items = self.before(self.value(node.value), node.slice, *later)
        if (item := item_type(items.type)) is None:
            raise refusal(node, f"only a list or a string has items, and this is {items.type}.")
        match node.slice, items.operand:
            case _ if _starts_with_minus(node.slice):
                index, offset = self._from_either_end(items.operand, node.slice), 0
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, ast.Constant(int(step))), Address():
                # The constant in `items[i + 1]` can join the address.
                index = self.typed(left, INT)
                offset = step if isinstance(op, ast.Add) else -step
            case _:
                index, offset = self.typed(node.slice, INT), 0
        if isinstance(index, Number):
            return Value(self._fixed_element(node, items.operand, index.value + offset), item)
        base = items.operand
        if isinstance(base, Address):
            base = Address(base.label, offset)
        return Value(Element(base, self.before(Value(index, INT), *later).operand), item)

    def _from_either_end(self, items: Operand, node: ast.expr) -> Operand:
        """The index `node`, plus the length of `items` if it turns out to be negative."""
        index = self.typed(node, INT)
        if isinstance(index, Number):
            return index
        extra = self.code.compute("lt", index, ZERO, None)
        self.code.compute("mul", extra, self.length(items), extra)
        return self.code.compute("add", extra, index, extra)

    def _fixed_element(self, node: ast.expr, base: Operand, index: int) -> Operand:
        contents = self.declarations.contents(base)
        if isinstance(base, Address) and contents is not None:
            if -len(contents) <= index < len(contents):
                return Cell(base.label, index % len(contents))
            if self.code.reachable:
                raise refusal(node, f"index {index} is out of range for {len(contents)} items.")
        if index < 0:
            return Element(base, self.code.compute("add", self.length(base), Number(index), None))
        return Element(base, Number(index))

    def length(self, items: Operand) -> Operand:
        contents = self.declarations.contents(items)
        return Element(items, Number(-1)) if contents is None else Number(len(contents))

    # Arithmetic

    def arithmetic(
        self, node: ast.AST, op: ast.operator, a: Operand, b: Operand, target: Operand | None
    ) -> Operand:
        match op, a, b:
            case ast.FloorDiv() | ast.Mod(), _, Number(0):
                raise refusal(node, "this divides by zero.")
            case _, Number(x), Number(y):
                return self.code.copy(
                    self.declarations.operand_for(arithmetic(node, op, x, y)), target
                )
            case (ast.Add() | ast.Sub(), _, Number(0)) | (ast.Mult(), _, Number(1)):
                return self.code.copy(a, target)
            case ast.Add(), _, _:
                return self.code.compute("add", a, b, target)
            case ast.Mult(), _, _:
                return self.code.compute("mul", a, b, target)
            case ast.Sub(), _, _:
                negated = self.arithmetic(node, ast.Mult(), b, Number(-1), None)
                return self.code.compute("add", a, negated, target)
            case ast.FloorDiv() | ast.Mod(), _, _:
                self.divide(a, b)
                return self.code.copy(REMAINDER if isinstance(op, ast.Mod) else QUOTIENT, target)
        raise refusal(node, "the operators for variables are +, -, *, // and %.")

    def divide(self, a: Operand, b: Operand) -> None:
        self.code.copy(b, DIVISOR)  # first, because b may be the last division's remainder
        self.code.copy(a, REMAINDER)
        self.code.call(".divide")


def _starts_with_minus(node: ast.expr) -> bool:
    """Whether an index is written to count from the end, like `-i` or `-1 - i`."""
    while isinstance(node, ast.BinOp):
        node = node.left
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
