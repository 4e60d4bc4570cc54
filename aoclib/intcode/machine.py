"""The machine that the solvers use."""

from aoclib.intcode.interpreter import Interpreter


class Machine(Interpreter):
    """An Intcode computer."""
