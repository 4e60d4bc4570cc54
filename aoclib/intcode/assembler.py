"""Turn Intcode assembly into numbers.

    START = 3                       ; a constant, which a caller may replace
    loop:   out [count]             ; [x] is the cell at address x: position mode
            add [count], -1, [count]    ; a bare value is immediate; [rb+2] is relative
            jnz [count], loop
            halt
    count:  data START              ; also takes several values, and "text"
            zeros 10

The instructions are `add`, `mul`, `in`, `out`, `jnz`, `jz`, `lt`, `eq`, `arb` and `halt`.
`jump x` is short for `jz 0, x`, and `copy a, b` for `add a, 0, b`. A value is a sum or
difference of numbers, labels and constants.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from aoclib import limits
from aoclib.errors import InputError, excerpt
from aoclib.intcode.instructions import (
    HALT,
    IMMEDIATE,
    PARAMETER_COUNTS,
    POSITION,
    RELATIVE,
    WRITERS,
)
from aoclib.intcode.program import Program
from aoclib.reading.parsing import integer

MNEMONICS = ("add", "mul", "in", "out", "jnz", "jz", "lt", "eq", "arb")
OPCODES = {name: opcode for opcode, name in enumerate(MNEMONICS, 1)} | {"halt": HALT}
# Each is an instruction whose parameter at the given place is an immediate 0.
SHORTHANDS = {"jump": ("jz", 0), "copy": ("add", 1)}

NAME = r"[A-Za-z_.][A-Za-z0-9_.]*"
STRING = r'"(?:[^"\\]|\\.)*"'
TERM = rf"(?:[0-9]+|{NAME})"
LABEL = re.compile(rf"\s*({NAME})\s*:")
CONSTANT = re.compile(rf"\s*({NAME})\s*=(.*)")
SUM = re.compile(rf"(?:[+-]\s*)?{TERM}(?:\s*[+-]\s*{TERM})*+")
ONE_TERM = re.compile(TERM)
SIGNED_TERM = re.compile(rf"(?:([+-])\s*)?({TERM})")
STRING_OR_COMMENT = re.compile(rf'{STRING}|[;#"]')
FIELD = re.compile(rf'((?:{STRING}|[^,"]+)*+),')
TOO_WIDE = "The program's numbers are too many and too large for one file."

Sum = tuple[tuple[int, str], ...]  # of factor × label, where the label "" stands for 1
Planted = int | str | Sequence[int]


def assemble(source: str, /, **constants: Planted) -> Program:
    """The program that `source` spells out. Keywords replace the values of its constants."""
    assembly = _Assembly(constants)
    for number, line in enumerate(source.split("\n"), 1):
        try:
            assembly.read(line, number)
        except InputError as error:
            raise type(error)(f"Line {number}: {error.cause}", error.cure) from None
    if unknown := constants.keys() - assembly.constants.keys():
        raise InputError(f"The source has no constant named {min(unknown)} to replace.")
    if not assembly.cells:
        raise InputError("The source holds no instructions or data.")
    return tuple(assembly.resolved())


def encode(opcode: int, modes: Sequence[int]) -> int:
    """The number for an opcode and its parameters' modes: the reverse of `decode`."""
    return opcode + sum(
        mode * place for mode, place in zip(modes, (100, 1000, 10000), strict=False)
    )


def byte_count(number: int) -> int:
    return number.bit_length() // 8


class _Assembly:
    """The first pass lays out the cells, so that the second knows where every label is."""

    def __init__(self, planted: Mapping[str, Planted]) -> None:
        self.planted, self.limits = planted, limits.current()
        self.constants: dict[str, list[Sum]] = {}
        self.constant_cells = 0
        self.labels: dict[str, int] = {}
        self.postponed: dict[str, tuple[int, Sum]] = {}  # the values of constants that use labels
        self.cells: list[tuple[int, Sum]] = []  # each with its line number
        self._operand = cache(self._read_operand)

    def read(self, line: str, number: int) -> None:
        line = _without_comment(line)
        if match := CONSTANT.fullmatch(line):
            name, values = self._new_name(match[1]), self._data(_fields(match[2]))
            if name in self.planted:
                self.constants[name] = _numbers(self.planted[name])
            else:
                self.constants[name] = [self._one_term(value, number) for value in values]
            self.constant_cells += len(values)
            if self.constant_cells > self.limits.cells:
                raise limits.exceeded("cells", "The constants are too long to fit in memory.")
            return
        start = 0
        while match := LABEL.match(line, start):
            self.labels[self._new_name(match[1])] = len(self.cells)
            start = match.end()
        if CONSTANT.fullmatch(line, start):
            raise InputError("a constant takes no cell, so it cannot have a label.")
        if words := line[start:].split(maxsplit=1):
            cells = self._statement(words[0].lower(), _fields("".join(words[1:])))
            self._check_room(len(cells))
            self.cells += [(number, cell) for cell in cells]

    @limits.capped("file_bytes", TOO_WIDE, size=byte_count)
    def resolved(self) -> Iterator[int]:
        values = self.labels | {"": 1}
        for name, (number, terms) in self.postponed.items():
            values[name] = _total(terms, values, number)
            cause = f"Line {number}: this value is too large."
            limits.require("number_bits", values[name].bit_length(), cause)
        return (_total(terms, values, number) for number, terms in self.cells)

    def _one_term(self, terms: Sum, number: int) -> Sum:
        """A long sum gets a name of its own, so that it is added up once however it is used."""
        if len(terms) <= 1:
            return terms
        name = str(len(self.postponed))  # No label starts with a digit.
        self.postponed[name] = number, terms
        return ((1, name),)

    def _new_name(self, name: str) -> str:
        if name == "rb":
            raise InputError("rb means the relative base. Choose another name.")
        if name in self.labels or name in self.constants:
            raise InputError(f"{excerpt(name)} is defined twice. Rename one of them.")
        return name

    def _statement(self, word: str, fields: list[str]) -> list[Sum]:
        if word == "data":
            return self._data(fields)
        if word == "zeros":
            _check_count(word, fields, 1)
            terms = self._sum(fields[0])
            count = sum(factor for factor, _ in terms)
            if count < 0 or any(label for _, label in terms):
                raise InputError("zeros takes a count that is not negative and uses no label.")
            self._check_room(count)
            return [()] * count
        if word in SHORTHANDS:
            name, place = SHORTHANDS[word]
            _check_count(word, fields, PARAMETER_COUNTS[OPCODES[name]] - 1)
            return self._instruction(name, [*fields[:place], "0", *fields[place:]])
        if word not in OPCODES:
            known = ", ".join([*OPCODES, *SHORTHANDS, "data", "zeros"])
            raise InputError(f"{excerpt(word)} is not an instruction. There are: {known}.")
        return self._instruction(word, fields)

    def _instruction(self, name: str, fields: list[str]) -> list[Sum]:
        opcode = OPCODES[name]
        _check_count(name, fields, PARAMETER_COUNTS[opcode])
        operands = [self._operand(field) for field in fields]
        modes = [mode for mode, _ in operands]
        if opcode in WRITERS and modes[-1] == IMMEDIATE:
            raise InputError(f"the result needs a cell: put {excerpt(fields[-1])} in brackets.")
        return [((encode(opcode, modes), ""),), *(value for _, value in operands)]

    def _read_operand(self, field: str) -> tuple[int, Sum]:
        if not (field.startswith("[") and field.endswith("]")):
            return IMMEDIATE, self._sum(field)
        inside = field[1:-1].strip()
        if match := re.fullmatch(r"rb\s*([+-].*)?", inside):
            return RELATIVE, self._sum(match[1] or "0")
        return POSITION, self._sum(inside)

    def _data(self, fields: list[str]) -> list[Sum]:
        cells: list[Sum] = []
        for field in fields:
            if field.startswith('"'):
                cells += _numbers(_text(field))
            else:
                cells += self.constants[field] if field in self.constants else [self._sum(field)]
            self._check_room(len(cells))
        return cells

    def _sum(self, field: str) -> Sum:
        if ONE_TERM.fullmatch(field):
            return self._term(field)
        if not SUM.fullmatch(field):
            raise InputError(f"expected a value like 5, loop or table+2, found {excerpt(field)}.")
        factors: dict[str, int] = {}
        for sign, term in SIGNED_TERM.findall(field):
            for factor, label in self._term(term):
                factors[label] = factors.get(label, 0) + (-factor if sign == "-" else factor)
        if any(factor.bit_length() > self.limits.number_bits for factor in factors.values()):
            raise limits.exceeded("number_bits", f"The value {excerpt(field)} is too large.")
        return tuple((factor, label) for label, factor in factors.items())

    def _term(self, term: str) -> Sum:
        if term.isdigit():
            return ((integer(term), ""),)
        if term == "rb":
            raise InputError("rb goes first, inside brackets, as in [rb+1].")
        if term not in self.constants:
            return ((1, term),)
        if len(self.constants[term]) != 1:
            raise InputError(f"{excerpt(term)} is not a single value, so only data can take it.")
        return self.constants[term][0]

    def _check_room(self, count: int) -> None:
        if len(self.cells) + count > self.limits.cells:
            raise limits.exceeded("cells", "The program is too long to fit in memory.")


def _total(terms: Sum, values: Mapping[str, int], number: int) -> int:
    try:
        return sum([factor * values[label] for factor, label in terms])
    except KeyError as error:
        raise InputError(
            f"Line {number}: {excerpt(error.args[0])} is neither a label "
            "nor a constant defined above this line."
        ) from None


def _without_comment(line: str) -> str:
    for match in STRING_OR_COMMENT.finditer(line):
        if match[0] == "#":
            raise InputError("a comment starts with a semicolon, not with #.")
        if match[0] == '"':
            raise InputError("this text has no closing quote.")
        if match[0] == ";":
            return line[: match.start()]
    return line


def _fields(text: str) -> list[str]:
    """`text` split at the commas that are outside quotes."""
    if not text.strip():
        return []
    return [field.strip() for field in FIELD.findall(text + ",")]


def _text(field: str) -> str:
    try:
        return str(json.loads(field))
    except ValueError:
        raise InputError(f'expected text like "Hello\\n", found {excerpt(field)}.') from None


def _numbers(value: Planted) -> list[Sum]:
    if isinstance(value, str):
        value = [ord(character) for character in value]
    return [((number, ""),) for number in ([value] if isinstance(value, int) else value)]


def _check_count(word: str, fields: list[str], count: int) -> None:
    if len(fields) != count:
        operands = "1 operand" if count == 1 else f"{count} operands"
        raise InputError(f"{word} takes {operands}, not {len(fields)}. Commas go between them.")
