"""The Intcode computer. `Interpreter` is the plain one; `Machine` does the same, faster."""

from aoclib.intcode.engine.machine import Machine
from aoclib.intcode.interpreter import IntcodeError, Interpreter
from aoclib.intcode.program import Program, as_text, ascii_text, parse_program, protocol_error

__all__ = [
    "IntcodeError",
    "Interpreter",
    "Machine",
    "Program",
    "as_text",
    "ascii_text",
    "parse_program",
    "protocol_error",
]
