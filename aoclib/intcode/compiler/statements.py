"""Translate statements, and whole functions."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from aoclib.intcode.compiler.calls import has_call
from aoclib.intcode.compiler.code import (
    RESULT,
    ZERO,
    Address,
    Cell,
    Code,
    Element,
    FrameSize,
    Number,
    Operand,
    Outgoing,
)
from aoclib.intcode.compiler.constants import (
    CHARACTER,
    INT,
    NEVER,
    NONE,
    annotated_type,
    item_type,
)
from aoclib.intcode.compiler.declarations import Declarations, Function, Value, label_for
from aoclib.intcode.compiler.expressions import QUOTIENT, REMAINDER, Expressions
from aoclib.intcode.compiler.source import (
    assigned_names,
    depth_guard,
    global_names,
    refusal,
    unsupported,
)


class Loop(NamedTuple):
    """Where `continue` and `break` go."""

    again: str
    end: str


def translate_top_level(declarations: Declarations, lines: Sequence[str]) -> Code:
    code = Code("", declarations.room)
    code.emit("arb", FrameSize(1))
    Statements(declarations, code, lines, NONE).block(declarations.statements)
    code.emit("halt")
    return code


def translate_function(
    function: Function, declarations: Declarations, lines: Sequence[str]
) -> Code:
    definition = function.definition
    code = Code(label_for(definition.name), declarations.room)
    body = Statements(declarations, code, lines, function.result)
    shared = global_names(definition)
    for name in dict.fromkeys([*function.parameters, *assigned_names(definition.body)]):
        if name not in shared:
            body.locals[name] = code.new_slot()
    body.local_types.update(function.parameters)
    code.comment = lines[definition.lineno - 1]
    code.emit("arb", FrameSize(1))
    body.block(definition.body)
    if code.reachable and function.result != NONE:
        raise refusal(definition, f"{definition.name} can reach its end, and so return None.")
    body.leave()
    return code


class Statements(Expressions):
    def __init__(
        self, declarations: Declarations, code: Code, lines: Sequence[str], result: str
    ) -> None:
        super().__init__(declarations, code)
        self.lines = lines
        self.result = result
        self.loops: list[Loop] = []

    def block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            slots = self.code.slots
            self.code.comment = self.lines[statement.lineno - 1]
            with depth_guard(statement):
                self._statement(statement)
            self.code.comment = ""
            self.code.slots = slots  # its temporary values are finished with

    def leave(self) -> None:
        self.code.emit("arb", FrameSize(-1))
        self.code.emit("jump", Outgoing(0))  # the base is now where the caller had it

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Pass() | ast.Global() | ast.Expr(ast.Constant(str())):
                pass
            case ast.Expr(ast.Call() as call):
                self.calls.call(call)
            case ast.Assign([ast.Tuple(targets)], value):
                self._assign_several(node, targets, value)
            case ast.Assign([target], value):
                self._assign(target, value)
            case ast.Assign(targets, value):
                found = self._snapshot(self.value(value))
                for target in targets:
                    self._store(target, found)
            case ast.AnnAssign(ast.Name() as target, annotation, ast.expr() as value):
                self._variable(target, annotated_type(annotation))
                self._assign(target, value)
            case ast.AugAssign():
                self._update(node)
            case ast.If():
                self._if(node)
            case ast.While(orelse=[]):
                self._while(node)
            case ast.For(ast.Name() as target, orelse=[]):
                self._for(node, target)
            case ast.While() | ast.For(orelse=[_, *_]):
                raise refusal(node, "a loop cannot have an `else`.")
            case ast.Break():
                self.code.jump(self.loops[-1].end)
            case ast.Continue():
                self.code.jump(self.loops[-1].again)
            case ast.Return():
                self._return(node)
            case _:
                raise unsupported(node)

    # Assignment

    def _variable(self, node: ast.Name, type_if_new: str) -> Value:
        if node.id in self.locals:
            return Value(self.locals[node.id], self.local_types.setdefault(node.id, type_if_new))
        known = self.declarations.types.setdefault(node.id, type_if_new)
        return Value(Cell(label_for(node.id)), known)

    def _place(self, node: ast.expr, *later: ast.AST) -> Value:
        """The cell of a variable that has a type by now, or of an item of a list."""
        if isinstance(node, ast.Name):
            return self.value(node)
        if not isinstance(node, ast.Subscript):
            raise unsupported(node)
        place = self.element(node, *later)
        if place.type == CHARACTER:
            raise refusal(node, "a string cannot be changed. Use a list of character codes.")
        return place

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Name) and not self.lookup(target.id):
            cell = self.locals.get(target.id) or Cell(label_for(target.id))
            self._variable(target, self.value(value, cell).type)
        elif isinstance(target, ast.Name) or not has_call(target, value):
            place = self._place(target)
            self.typed(value, place.type, place.operand)
        else:  # Python works out the right-hand side first, and here that could show.
            self._store(target, self.before(self.value(value), target))

    def _store(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            place = self._variable(target, value.type)
        else:
            place = self._place(target)
        self.code.copy(self.convert(target, value, place.type), place.operand)

    def _snapshot(self, value: Value) -> Value:
        """`value`, in a place that no assignment can change."""
        if isinstance(value.operand, Number | Address):
            return value
        return Value(self.code.copy(value.operand, self.code.new_slot()), value.type)

    def _assign_several(self, node: ast.stmt, targets: list[ast.expr], value: ast.expr) -> None:
        match value:
            case ast.Tuple(items) if len(items) == len(targets):
                values = [self._snapshot(self.value(item)) for item in items]
            case ast.Call(ast.Name("divmod"), [_, _] as pair, []) if len(targets) == 2:
                self.divide(*self.integers(pair))
                values = [self.before(Value(c, INT), *targets) for c in (QUOTIENT, REMAINDER)]
            case _:
                raise refusal(node, "write one value for each name, as in `a, b = b, a`.")
        for target, found in zip(targets, values, strict=True):
            self._store(target, found)

    def _update(self, node: ast.AugAssign) -> None:
        place = self._place(node.target, node.op, node.value)
        old = self.convert(node, self.before(place, node.value), INT)
        self.arithmetic(node, node.op, old, self.typed(node.value, INT), place.operand)

    # Control

    def _if(self, node: ast.If) -> None:
        match node:
            case ast.If(test, [ast.Break() | ast.Continue() as leap], []):
                loop = self.loops[-1]
                self.conditions.branch(
                    test, True, loop.end if isinstance(leap, ast.Break) else loop.again
                )
                return
        otherwise, end = self.code.new_label(), self.code.new_label()
        self.conditions.branch(node.test, False, otherwise)
        self.block(node.body)
        if node.orelse:
            self.code.jump(end)
        self.code.place(otherwise)
        self.block(node.orelse)
        self.code.place(end)

    def _while(self, node: ast.While) -> None:
        """The test is written twice, before and after the body, to save a jump in each round."""
        top, loop = self.code.new_label(), self._new_loop()
        self.conditions.branch(node.test, False, loop.end)
        self.code.place(top)
        self._loop_body(node, loop)
        self.conditions.branch(node.test, True, top)
        self.code.place(loop.end)

    def _for(self, node: ast.For, target: ast.Name) -> None:
        items, start, stop, step = self._range_of(node.iter)
        variable = self._variable(target, str(item_type(items.type)) if items else INT)
        # The variable can do the counting if nothing else changes it on the way.
        counts = not items and target.id in self.locals.keys() - assigned_names(node.body)
        counter = self.locals[target.id] if counts else self.code.new_slot()
        top, loop = self.code.new_label(), self._new_loop()
        short_of = ast.Lt() if step > 0 else ast.Gt()
        self.conditions.branch_on_pair(
            node.iter, short_of, Value(start, INT), stop, False, loop.end
        )
        self.code.copy(start, counter)
        self.code.place(top)
        if items:
            item = Value(Element(items.operand, counter), str(item_type(items.type)))
        else:
            item = Value(counter, INT)
        self.code.copy(self.convert(target, item, variable.type), variable.operand)
        self._loop_body(node, loop)
        self.code.emit("add", counter, Number(step), counter)
        self.conditions.branch_on_pair(node.iter, short_of, Value(counter, INT), stop, True, top)
        if counts:  # Python leaves the variable at its last value, not one step past it.
            self.code.emit("add", counter, Number(-step), counter)
        self.code.place(loop.end)

    def _range_of(self, node: ast.expr) -> tuple[Value | None, Operand, Value, int]:
        """The list that a loop goes through, if any, and its counter's start, stop and step."""
        match node:
            case ast.Call(ast.Name("range"), arguments, []) if 1 <= len(arguments) <= 3:
                bounds = self.integers(arguments)
                start, stop = (ZERO, bounds[0]) if len(bounds) == 1 else bounds[:2]
                step = bounds[2] if len(bounds) == 3 else Number(1)
                if not isinstance(step, Number) or step == ZERO:
                    raise refusal(node, "the step of a range must be a constant other than 0.")
                return None, start, self._snapshot(Value(stop, INT)), step.value
        items = self._snapshot(self.value(node))
        if item_type(items.type) is None:
            raise refusal(node, f"`for` takes a range, a list or a string, not {items.type}.")
        return items, ZERO, self._snapshot(Value(self.length(items.operand), INT)), 1

    def _new_loop(self) -> Loop:
        return Loop(self.code.new_label(), self.code.new_label())

    def _loop_body(self, node: ast.While | ast.For, loop: Loop) -> None:
        self.loops.append(loop)
        self.block(node.body)
        self.loops.pop()
        self.code.place(loop.again)
        self.code.comment = f"again? {self.lines[node.lineno - 1]}"

    def _return(self, node: ast.Return) -> None:
        if self.result == NEVER or (node.value is None) != (self.result == NONE):
            raise refusal(node, f"this function is declared as `-> {self.result}`.")
        if node.value:
            self.typed(node.value, self.result, RESULT)
        self.leave()
