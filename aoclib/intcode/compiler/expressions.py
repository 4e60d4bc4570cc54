"""Translate expressions: to a value, or to a jump that depends on their truth.

Two rules keep Python's order of evaluation. A value is copied to the frame if a call comes between
working it out and using it. And an expression given a `target` writes there last of all, so that
`x = y - x` can go straight into `x`.
"""

import ast
from collections.abc import Sequence

from aoclib.intcode.compiler.code import (
    RESULT,
    ZERO,
    Address,
    Cell,
    Code,
    Element,
    Number,
    Operand,
    Outgoing,
    Slot,
)
from aoclib.intcode.compiler.constants import (
    CHARACTER,
    INT,
    NEVER,
    NONE,
    STR,
    arithmetic,
    item_type,
    type_of,
)
from aoclib.intcode.compiler.declarations import (
    RUNTIME,
    RUNTIME_MODULE,
    Declarations,
    Function,
    Value,
    label_for,
)
from aoclib.intcode.compiler.source import refusal, unsupported, walk

# The cells of the routine in divide.asm.
DIVISOR, QUOTIENT, REMAINDER = Cell(".divisor"), Cell(".quotient"), Cell(".remainder")
FIRST_OPCODE = Cell(".start")
NOTHING = Value(ZERO, NONE)
LONGEST_INLINE_TEXT = 4  # a longer one takes more cells than a call of write_text.asm

# Every comparison is `lt` or `eq`: perhaps with its sides swapped, perhaps with its answer negated.
COMPARISONS: dict[type[ast.cmpop], tuple[str, bool, bool]] = {
    ast.Lt: ("lt", False, False),
    ast.Gt: ("lt", True, False),
    ast.GtE: ("lt", False, True),
    ast.LtE: ("lt", True, True),
    ast.Eq: ("eq", False, False),
    ast.NotEq: ("eq", False, True),
}
PURE_FUNCTIONS = ("abs", "bool", "chr", "first_opcode", "int", "len", "max", "min", "ord")


def has_call(*nodes: ast.AST) -> bool:
    """Whether working out `nodes` may change anything outside the frame. Division is a call."""
    for node in walk(nodes):
        match node:
            case ast.Call(ast.Name(name)) if name in PURE_FUNCTIONS:
                pass
            case ast.Call() | ast.FloorDiv() | ast.Mod():
                return True
    return False


class Expressions:
    def __init__(self, declarations: Declarations, code: Code) -> None:
        self.declarations = declarations
        self.code = code
        self.locals: dict[str, Slot] = {}
        self.local_types: dict[str, str] = {}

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
                return Value(self._test("eq", self.typed(operand, INT), ZERO, target), INT)
            case ast.Compare():
                return Value(self._truth(node, target), INT)
            case ast.BoolOp():
                return Value(self._first_to_decide(node, target or self.code.new_slot()), INT)
            case ast.IfExp():
                return self._choice(node, target or self.code.new_slot())
            case ast.Call():
                found = self.call(node, target)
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
            case ast.Compare(left, [ast.In() | ast.NotIn() as op], [ast.Tuple(options)]):
                self._branch_on_member(left, options, truth == isinstance(op, ast.In), label)
            case ast.Compare():
                self._branch_on_chain(node, truth, label)
            case _:
                self.code.jump_if(self.typed(node, INT), truth, label)

    # Variables and items

    def _stored(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(int() | str() as constant):
                return Value(self.declarations.operand_for(constant), type_of(constant))
            case ast.Name(name):
                if found := self.lookup(name):
                    return found
                raise refusal(node, f"{name} is not a variable that has been given a value.")
            case ast.Subscript():
                return self.element(node)
            case ast.List() | ast.ListComp():
                raise refusal(
                    node,
                    "a list is made at the top level, from constants, before any code that runs.",
                )
        raise unsupported(node)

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

    # Truth

    def _test(self, mnemonic: str, a: Operand, b: Operand, target: Operand | None) -> Operand:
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
        a, b = self.convert(node, left, wanted), self.convert(node, right, wanted)
        mnemonic, swapped, negated = COMPARISONS[type(op)]
        return (mnemonic, b, a, negated) if swapped else (mnemonic, a, b, negated)

    def branch_on_pair(
        self, node: ast.expr, op: ast.cmpop, left: Value, right: Value, truth: bool, label: str
    ) -> None:
        mnemonic, a, b, negated = self._comparison(node, op, left, right)
        if mnemonic == "eq" and ZERO in (a, b):
            self.code.jump_if(b if a == ZERO else a, truth == negated, label)
        else:
            self.code.jump_if(self._test(mnemonic, a, b, None), truth != negated, label)

    def _branch_on_chain(self, node: ast.Compare, truth: bool, label: str) -> None:
        past = self.code.new_label()
        left = self.value(node.left)
        for op, operand in zip(node.ops, node.comparators, strict=True):
            left = self.before(left, operand)
            right = self.value(operand)
            if operand is node.comparators[-1]:
                self.branch_on_pair(node, op, left, right, truth, label)
            else:
                self.branch_on_pair(node, op, left, right, False, past if truth else label)
            left = right
        self.code.place(past)

    def _branch_on_member(
        self, node: ast.expr, options: list[ast.expr], truth: bool, label: str
    ) -> None:
        wanted, *candidates = self.values([node, *options])
        past = self.code.new_label()
        for candidate in candidates:
            self.branch_on_pair(node, ast.Eq(), wanted, candidate, True, label if truth else past)
        if not truth:
            self.code.jump(label)
        self.code.place(past)

    def _truth(self, node: ast.Compare, target: Operand | None) -> Operand:
        """A comparison as 0 or 1."""
        if len(node.ops) > 1 or type(node.ops[0]) not in COMPARISONS:
            choice = ast.IfExp(node, ast.Constant(1), ast.Constant(0))
            return self._choice(choice, target or self.code.new_slot()).operand
        left, right = self.values([node.left, *node.comparators])
        mnemonic, a, b, negated = self._comparison(node, node.ops[0], left, right)
        if negated:
            return self._test("eq", self._test(mnemonic, a, b, None), ZERO, target)
        return self._test(mnemonic, a, b, target)

    def _first_to_decide(self, node: ast.BoolOp, target: Operand) -> Operand:
        """`and` and `or` give one of their operands, which need not be 0 or 1."""
        end = self.code.new_label()
        for operand in node.values[:-1]:
            undecided = self.code.new_label()
            number = self.typed(operand, INT)
            self.code.jump_if(number, isinstance(node.op, ast.And), undecided)
            self.code.copy(number, target)
            self.code.jump(end)
            self.code.place(undecided)
        self.typed(node.values[-1], INT, target)
        self.code.place(end)
        return target

    def _choice(self, node: ast.IfExp, target: Operand) -> Value:
        otherwise, end = self.code.new_label(), self.code.new_label()
        self.branch(node.test, False, otherwise)
        first = self.value(node.body, target)
        self.code.jump(end)
        self.code.place(otherwise)
        self.typed(node.orelse, first.type, target)
        self.code.place(end)
        return first

    # Calls

    def call(self, node: ast.Call, target: Operand | None = None) -> Value:
        """Make a call. Its result may be left in `target`, or somewhere else."""
        if not isinstance(node.func, ast.Name) or node.func.id in self.locals:
            raise unsupported(node)
        if node.keywords:
            raise refusal(node, "give the arguments by position, without names.")
        name = node.func.id
        if name in self.declarations.functions:
            return self._call_function(node, self.declarations.functions[name])
        if name not in RUNTIME:
            return self._call_built_in(node, name, target)
        if name not in self.declarations.imported:
            raise refusal(node, f"add `from {RUNTIME_MODULE} import {name}` at the top.")
        return self._call_runtime(node, name, target)

    def _call_function(self, node: ast.Call, function: Function) -> Value:
        name, types = function.definition.name, function.parameters.values()
        if len(node.args) != len(types):
            raise refusal(node, f"{name} takes {len(types)} argument(s), not {len(node.args)}.")
        arguments = []
        for place, (argument, wanted) in enumerate(zip(node.args, types, strict=True), 1):
            if has_call(*node.args[place:]):  # which would build its frame over this one
                arguments.append(self.code.keep(self.typed(argument, wanted)))
            else:
                arguments.append(self.typed(argument, wanted, Outgoing(place)))
        for place, operand in enumerate(arguments, 1):
            self.code.copy(operand, Outgoing(place))
        self.code.call(label_for(name))
        if function.result == NEVER:
            self.code.emit("halt")
        return Value(RESULT, function.result)

    def _call_runtime(self, node: ast.Call, name: str, target: Operand | None) -> Value:
        match name, node.args:
            case "read", []:
                target = target or self.code.new_slot()
                self.code.emit("in", target)
                return Value(target, INT)
            case "first_opcode", []:
                return Value(FIRST_OPCODE, INT)
            case "write", [number]:
                self.code.emit("out", self.typed(number, INT))
            case "write_text", [text]:
                self._write_text(text)
            case "halt", []:
                self.code.emit("halt")
            case _:
                raise refusal(node, f"{name} does not take {len(node.args)} argument(s).")
        return NOTHING

    def _write_text(self, node: ast.expr) -> None:
        text = self.value(node)
        known = self.declarations.contents(text.operand)
        if text.type == CHARACTER:
            self.code.emit("out", text.operand)
        elif isinstance(known, str) and len(known) <= LONGEST_INLINE_TEXT:
            for character in known:
                self.code.emit("out", Number(ord(character)))
        else:
            self.code.copy(self.convert(node, text, STR), Outgoing(1))
            self.code.call(".write_text")

    def _call_built_in(self, node: ast.Call, name: str, target: Operand | None) -> Value:
        match name, node.args:
            case "int", [number]:
                return Value(self.typed(number, INT, target), INT)
            case "bool", [number]:
                is_zero = self._test("eq", self.typed(number, INT), ZERO, None)
                return Value(self._test("eq", is_zero, ZERO, target), INT)
            case "chr", [number]:
                return Value(self.typed(number, INT, target), CHARACTER)
            case "ord", [character]:
                return Value(self.typed(character, CHARACTER, target), INT)
            case "len", [argument]:
                items = self.value(argument)
                if item_type(items.type) is None:
                    raise refusal(node, f"len takes a list or a string, not {items.type}.")
                return Value(self.length(items.operand), INT)
            case "abs", [argument]:
                [a] = self.integers([argument])
                b = self.arithmetic(node, ast.Mult(), a, Number(-1), None)
                return Value(self._extreme("max", [b, a], owned=True), INT)
            case "min" | "max", [_, _, *_]:
                return Value(self._extreme(name, self.integers(node.args)), INT)
        raise unsupported(node)

    def _extreme(self, name: str, numbers: list[Operand], owned: bool = False) -> Operand:
        """The least or the greatest. `owned` says that the first one's cell is free to change."""
        known = [number.value for number in numbers if isinstance(number, Number)]
        if len(known) == len(numbers):
            return Number(min(known) if name == "min" else max(known))
        best = numbers[0] if owned else self.code.copy(numbers[0], self.code.new_slot())
        for number in numbers[1:]:
            no_better = self.code.new_label()
            a, b = (number, best) if name == "min" else (best, number)
            self.code.jump_if(self._test("lt", a, b, None), False, no_better)
            self.code.copy(number, best)
            self.code.place(no_better)
        return best
