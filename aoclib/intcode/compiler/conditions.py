"""Translate comparisons, `and`, `or` and `not`: to jumps where possible, and else to values."""

import ast
from typing import TYPE_CHECKING

from aoclib.intcode.compiler.code import (
    ZERO,
    Number,
    Operand,
)
from aoclib.intcode.compiler.constants import (
    CHARACTER,
    INT,
    STR,
)
from aoclib.intcode.compiler.declarations import (
    Value,
)
from aoclib.intcode.compiler.source import unsupported

if TYPE_CHECKING:
    from aoclib.intcode.compiler.expressions import Expressions

# Every comparison is `lt` or `eq`: perhaps with its sides swapped, perhaps with its answer negated.
COMPARISONS: dict[type[ast.cmpop], tuple[str, bool, bool]] = {
    ast.Lt: ("lt", False, False),
    ast.Gt: ("lt", True, False),
    ast.GtE: ("lt", False, True),
    ast.LtE: ("lt", True, True),
    ast.Eq: ("eq", False, False),
    ast.NotEq: ("eq", False, True),
}


class Conditions:
    def __init__(self, expressions: "Expressions") -> None:
        self.expressions = expressions
        self.code = expressions.code

    def branch(self, node: ast.expr, truth: bool, label: str) -> None:
        """Jump to `label` if `bool(node)` is `truth`, and otherwise go on."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                self.branch(operand, not truth, label)
            case ast.BoolOp(op, [*firsts, last]):
                deciding = isinstance(op, ast.Or)
                past = self.code.new_label()
                for operand in firsts:
                    self.branch(operand, deciding, label if deciding == truth else past)
                self.branch(last, truth, label)
                self.code.place(past)
            case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
                self.code.jump_if(Number(1), truth, label)
            case ast.Compare(
                left, [ast.In() | ast.NotIn() as op], [ast.Tuple(options) | ast.List(options)]
            ):
                self._branch_on_member(left, options, truth == isinstance(op, ast.In), label)
            case ast.Compare():
                self._branch_on_chain(node, truth, label)
            case _:
                self.code.jump_if(self.expressions.typed(node, INT), truth, label)

    def test(self, mnemonic: str, a: Operand, b: Operand, target: Operand | None) -> Operand:
        if isinstance(a, Number) and isinstance(b, Number):
            holds = a.value < b.value if mnemonic == "lt" else a.value == b.value
            return self.code.copy(Number(int(holds)), target)
        return self.code.compute(mnemonic, a, b, target)

    def _comparison(
        self, node: ast.expr, op: ast.cmpop, left: Value, right: Value
    ) -> tuple[str, Operand, Operand, bool]:
        """An instruction, its two operands, and whether its answer is the opposite of `op`'s."""
        if type(op) not in COMPARISONS:
            raise unsupported(node)
        wanted = CHARACTER if left.type in (CHARACTER, STR) else INT
        a, b = (
            self.expressions.convert(node, left, wanted),
            self.expressions.convert(node, right, wanted),
        )
        mnemonic, swapped, negated = COMPARISONS[type(op)]
        return (mnemonic, b, a, negated) if swapped else (mnemonic, a, b, negated)

    def branch_on_pair(
        self, node: ast.expr, op: ast.cmpop, left: Value, right: Value, truth: bool, label: str
    ) -> None:
        mnemonic, a, b, negated = self._comparison(node, op, left, right)
        if mnemonic == "eq" and ZERO in (a, b):
            self.code.jump_if(b if a == ZERO else a, truth == negated, label)
        else:
            self.code.jump_if(self.test(mnemonic, a, b, None), truth != negated, label)

    def _branch_on_chain(self, node: ast.Compare, truth: bool, label: str) -> None:
        past = self.code.new_label()
        left = self.expressions.value(node.left)
        for op, operand in zip(node.ops, node.comparators, strict=True):
            left = self.expressions.before(left, operand)
            right = self.expressions.value(operand)
            if operand is node.comparators[-1]:
                self.branch_on_pair(node, op, left, right, truth, label)
            else:
                self.branch_on_pair(node, op, left, right, False, past if truth else label)
            left = right
        self.code.place(past)

    def _branch_on_member(
        self, node: ast.expr, options: list[ast.expr], truth: bool, label: str
    ) -> None:
        wanted, *candidates = self.expressions.values([node, *options])
        past = self.code.new_label()
        for candidate in candidates:
            self.branch_on_pair(node, ast.Eq(), wanted, candidate, True, label if truth else past)
        if not truth:
            self.code.jump(label)
        self.code.place(past)

    def as_number(self, node: ast.Compare, target: Operand | None) -> Operand:
        """A comparison as 0 or 1."""
        if len(node.ops) > 1 or type(node.ops[0]) not in COMPARISONS:
            choice = ast.IfExp(node, ast.Constant(1), ast.Constant(0))
            return self.choice(choice, target or self.code.new_slot()).operand
        left, right = self.expressions.values([node.left, *node.comparators])
        mnemonic, a, b, negated = self._comparison(node, node.ops[0], left, right)
        if negated:
            return self.test("eq", self.test(mnemonic, a, b, None), ZERO, target)
        return self.test(mnemonic, a, b, target)

    def first_to_decide(self, node: ast.BoolOp, target: Operand) -> Operand:
        """`and` and `or` give one of their operands, which need not be 0 or 1."""
        end = self.code.new_label()
        for operand in node.values[:-1]:
            undecided = self.code.new_label()
            number = self.expressions.typed(operand, INT)
            self.code.jump_if(number, isinstance(node.op, ast.And), undecided)
            self.code.copy(number, target)
            self.code.jump(end)
            self.code.place(undecided)
        self.expressions.typed(node.values[-1], INT, target)
        self.code.place(end)
        return target

    def choice(self, node: ast.IfExp, target: Operand) -> Value:
        otherwise, end = self.code.new_label(), self.code.new_label()
        self.branch(node.test, False, otherwise)
        first = self.expressions.value(node.body, target)
        self.code.jump(end)
        self.code.place(otherwise)
        self.expressions.typed(node.orelse, first.type, target)
        self.code.place(end)
        return first
