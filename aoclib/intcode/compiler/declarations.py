"""What the whole program shares: its functions, constants, global variables and data."""

import ast
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError, excerpt
from aoclib.intcode.compiler.code import Address, Cell, Number, Operand
from aoclib.intcode.compiler.constants import (
    NEVER,
    NONE,
    Constant,
    Evaluator,
    NotConstantError,
    annotated_type,
    check_width,
    fits,
    type_of,
)
from aoclib.intcode.compiler.source import (
    assigned_names,
    depth_guard,
    global_names,
    refusal,
    unsupported,
    walk,
)

LONGEST_NAME = 200
RUNTIME_MODULE = "aoclib.intcode.runtime"
RUNTIME = ("read", "write", "write_text", "halt", "first_opcode")
BUILT_INS = ("abs", "bool", "chr", "divmod", "int", "len", "max", "min", "ord", "range")


class Value(NamedTuple):
    operand: Operand
    type: str


class Function(NamedTuple):
    definition: ast.FunctionDef
    parameters: dict[str, str]
    result: str


def label_for(name: str) -> str:
    """The compiler's own labels all have a dot in them, so only the assembler's `rb` is taken."""
    if len(name) > LONGEST_NAME:  # A listing may spell it out for every cell.
        raise InputError(f"The name {excerpt(name)} has over {LONGEST_NAME} letters. Shorten it.")
    return "rb." if name == "rb" else name


class Declarations:
    def __init__(self, tree: ast.Module) -> None:
        self.room = limits.Budget("tokens", "The source makes too many words of assembly.")
        self.imported: set[str] = set()
        self.functions: dict[str, Function] = {}
        self.initial: dict[str, Constant] = {}
        self.types: dict[str, str] = {}
        self.statements: list[ast.stmt] = []  # the top-level code that runs
        self.data: dict[str, str | list[Constant]] = {}  # by label
        self._labels: dict[str | int, str] = {}  # of each string, and of each list by identity
        self._evaluator = Evaluator()
        _check_words(tree)
        for statement in tree.body:
            with depth_guard(statement):
                self._read(statement)
        self.variables = self._find_variables()
        for name, value in self.initial.items():
            if name not in self.variables:
                self.operand_for(value, label_for(name))

    def lookup(self, name: str) -> Value | None:
        """A global variable or constant, if it has had a value by now."""
        if name not in self.types:
            return None
        if name in self.variables:
            return Value(Cell(label_for(name)), self.types[name])
        return Value(self.operand_for(self.initial[name]), self.types[name])

    def operand_for(self, value: Constant, label: str = "") -> Number | Address:
        """A number as itself; a string or a list as the address of its one copy in memory."""
        if isinstance(value, int):
            return Number(int(value))
        key = value if isinstance(value, str) else id(value)
        if key not in self._labels:
            self._labels[key] = label or f".data{len(self.data)}"
            self.data[self._labels[key]] = value
        return Address(self._labels[key])

    def contents(self, operand: Operand) -> str | list[Constant] | None:
        """The string or list that `operand` is known to point at, as it is at the start."""
        return self.data.get(operand.label) if isinstance(operand, Address) else None

    def _read(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Import() | ast.ImportFrom():
                self._import(statement)
            case ast.FunctionDef(name):
                if name in self.functions:
                    raise refusal(statement, f"{name} is defined twice. Rename one of them.")
                self.functions[name] = _signature(statement)
            case _:
                if self.statements or not self._declare(statement):
                    self.statements.append(statement)

    def _import(self, statement: ast.Import | ast.ImportFrom) -> None:
        offered = {RUNTIME_MODULE: RUNTIME, "typing": (NEVER,)}
        module = ast.unparse(statement).split()[1] if isinstance(statement, ast.ImportFrom) else ""
        for alias in statement.names:
            if alias.asname or alias.name not in offered.get(module, ()):
                names = ", ".join(RUNTIME)
                raise refusal(statement, f"only `from {RUNTIME_MODULE} import {names}` compiles.")
            self.imported.add(alias.name)

    def _declare(self, statement: ast.stmt) -> bool:
        """Carry out an assignment now, if its value is constant."""
        if not isinstance(statement, ast.Assign | ast.AnnAssign) or statement.value is None:
            return False
        try:
            value = self._evaluator.evaluate(statement.value, self.initial)
        except NotConstantError:
            return False
        match statement:
            case ast.AnnAssign(ast.Name() as target, annotation):
                self._bind(target, value, annotated_type(annotation))
            case ast.Assign([ast.Tuple(targets)]) if isinstance(value, list):
                names = [target for target in targets if isinstance(target, ast.Name)]
                if not len(names) == len(targets) == len(value):
                    return False
                for target, item in zip(names, value, strict=True):
                    self._bind(target, item, type_of(item))
            case ast.Assign(targets) if all(isinstance(target, ast.Name) for target in targets):
                for each in targets:
                    self._bind(each, value, type_of(value))
            case _:
                return False
        return True

    def _bind(self, target: ast.expr, value: Constant, declared: str) -> None:
        name = ast.unparse(target)
        if not fits(value, self.types.setdefault(name, declared)):
            raise refusal(target, f"the value of {name} must be {self.types[name]} throughout.")
        self.initial[name] = value

    def _find_variables(self) -> list[str]:
        """The top-level names that change as the program runs. The others are constants."""
        names = assigned_names(self.statements)
        for definition, _, _ in self.functions.values():
            shared = global_names(definition)
            names += [name for name in assigned_names([definition]) if name in shared]
        for name, function in self.functions.items():
            if name in names or name in self.initial:
                raise refusal(function.definition, f"{name} is also a variable. Rename one.")
        return list(dict.fromkeys(names))


def _signature(definition: ast.FunctionDef) -> Function:
    given = definition.args
    extras = given.posonlyargs, given.vararg, given.kwonlyargs, given.kwarg, given.defaults
    if any(extras):
        raise refusal(definition, "parameters must be plain: no defaults, * or /.")
    if definition.decorator_list or getattr(definition, "type_params", None):
        raise unsupported(definition)
    parameters = {}
    for parameter in given.args:
        if parameter.annotation is None:
            raise refusal(parameter, f"give the parameter a type, as in `{parameter.arg}: int`.")
        parameters[parameter.arg] = annotated_type(parameter.annotation)
    if definition.returns is None:
        raise refusal(definition, "say what the function returns, as in `-> int` or `-> None`.")
    result = ast.unparse(definition.returns)
    if result not in (NONE, NEVER):
        result = annotated_type(definition.returns)
    return Function(definition, parameters, result)


def _check_words(tree: ast.Module) -> None:
    for node in walk([tree]):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                if name in (*BUILT_INS, *RUNTIME, "__name__"):
                    raise refusal(node, f"{name} is built in. Choose another name.")
                if not name.isascii():
                    raise refusal(node, "names become labels, so they must be plain ASCII.")
            case ast.Constant(int(number)):
                check_width(node, number.bit_length())
