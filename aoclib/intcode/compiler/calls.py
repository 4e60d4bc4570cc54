"""Translate calls: of the program's own functions, of the runtime, and of Python's built-ins."""

import ast
import builtins
from typing import TYPE_CHECKING

from aoclib.intcode.compiler.code import (
    RESULT,
    ZERO,
    Cell,
    Number,
    Operand,
    Outgoing,
)
from aoclib.intcode.compiler.constants import (
    CHARACTER,
    INT,
    NEVER,
    NONE,
    STR,
    item_type,
)
from aoclib.intcode.compiler.declarations import (
    RUNTIME,
    RUNTIME_MODULE,
    Function,
    Value,
    label_for,
)
from aoclib.intcode.compiler.source import refusal, unsupported, walk

if TYPE_CHECKING:
    from aoclib.intcode.compiler.expressions import Expressions

FIRST_OPCODE = Cell(".start")
NOTHING = Value(ZERO, NONE)
LONGEST_INLINE_TEXT = 4  # a longer one takes more cells than a call of write_text.asm
PURE_FUNCTIONS = ("abs", "bool", "chr", "first_opcode", "int", "len", "max", "min", "ord")
INSTEAD = {
    "input": f"read, from {RUNTIME_MODULE}",
    "print": f"write or write_text, from {RUNTIME_MODULE}",
    "exit": f"halt, from {RUNTIME_MODULE}",
}


def has_call(*nodes: ast.AST) -> bool:
    """Whether working out `nodes` may change anything outside the frame. Division is a call."""
    for node in walk(nodes):
        match node:
            case ast.Call(ast.Name(name)) if name in PURE_FUNCTIONS:
                pass
            case ast.Call() | ast.FloorDiv() | ast.Mod():
                return True
    return False


class Calls:
    def __init__(self, expressions: "Expressions") -> None:
        self.expressions = expressions
        self.code = expressions.code

    def call(self, node: ast.Call, target: Operand | None = None) -> Value:
        """Make a call. Its result may be left in `target`, or somewhere else."""
        if not isinstance(node.func, ast.Name) or node.func.id in self.expressions.locals:
            raise unsupported(node)
        if node.keywords:
            raise refusal(node, "give the arguments by position, without names.")
        name = node.func.id
        if name in self.expressions.declarations.functions:
            return self._call_function(node, self.expressions.declarations.functions[name])
        if name not in RUNTIME:
            return self._call_built_in(node, name, target)
        if name not in self.expressions.declarations.imported:
            raise refusal(node, f"add `from {RUNTIME_MODULE} import {name}` at the top.")
        return self._call_runtime(node, name, target)

    def _call_function(self, node: ast.Call, function: Function) -> Value:
        name, types = function.definition.name, function.parameters.values()
        if len(node.args) != len(types):
            raise refusal(node, f"{name} takes {len(types)} argument(s), not {len(node.args)}.")
        arguments = []
        for place, (argument, wanted) in enumerate(zip(node.args, types, strict=True), 1):
            if has_call(*node.args[place:]):  # which would build its frame over this one
                arguments.append(self.code.keep(self.expressions.typed(argument, wanted)))
            else:
                arguments.append(self.expressions.typed(argument, wanted, Outgoing(place)))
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
                self.code.emit("out", self.expressions.typed(number, INT))
            case "write_text", [text]:
                self._write_text(text)
            case "halt", []:
                self.code.emit("halt")
            case _:
                raise refusal(node, f"{name} does not take {len(node.args)} argument(s).")
        return NOTHING

    def _write_text(self, node: ast.expr) -> None:
        text = self.expressions.value(node)
        known = self.expressions.declarations.contents(text.operand)
        if text.type == CHARACTER:
            self.code.emit("out", text.operand)
        elif isinstance(known, str) and len(known) <= LONGEST_INLINE_TEXT:
            for character in known:
                self.code.emit("out", Number(ord(character)))
        else:
            self.code.copy(self.expressions.convert(node, text, STR), Outgoing(1))
            self.code.call(".write_text")

    def _call_built_in(self, node: ast.Call, name: str, target: Operand | None) -> Value:
        match name, node.args:
            case "int", [number]:
                return Value(self.expressions.typed(number, INT, target), INT)
            case "bool", [number]:
                is_zero = self.expressions.conditions.test(
                    "eq", self.expressions.typed(number, INT), ZERO, None
                )
                return Value(self.expressions.conditions.test("eq", is_zero, ZERO, target), INT)
            case "chr", [number]:
                return Value(self.expressions.typed(number, INT, target), CHARACTER)
            case "ord", [character]:
                return Value(self.expressions.typed(character, CHARACTER, target), INT)
            case "len", [argument]:
                items = self.expressions.value(argument)
                if item_type(items.type) is None:
                    raise refusal(node, f"len takes a list or a string, not {items.type}.")
                return Value(self.expressions.length(items.operand), INT)
            case "abs", [argument]:
                [a] = self.expressions.integers([argument])
                b = self.expressions.arithmetic(node, ast.Mult(), a, Number(-1), None)
                return Value(self._extreme("max", [b, a], owned=True), INT)
            case "min" | "max", [_, _, *_]:
                return Value(self._extreme(name, self.expressions.integers(node.args)), INT)
        if name in INSTEAD:
            raise refusal(node, f"{name} is outside the subset. Use {INSTEAD[name]}.")
        if not hasattr(builtins, name):
            raise refusal(node, f"there is no function named {name}.")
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
            self.code.jump_if(self.expressions.conditions.test("lt", a, b, None), False, no_better)
            self.code.copy(number, best)
            self.code.place(no_better)
        return best
