"""Run a program on a computer that has one fault, as a reader's might on days 5 and 9."""

from collections.abc import Callable
from typing import NamedTuple

from aoclib.intcode import Interpreter, Program
from aoclib.intcode.instructions import IMMEDIATE, RELATIVE
from aoclib.intcode.watched import Watched

MOST_STEPS = 20_000  # The self-tests take a few hundred, unless the fault sends one round a loop.


class Parameter(NamedTuple):
    machine: Interpreter
    opcode: int
    place: int  # from 1
    mode: int
    number: int  # as it stands in the program


# The mode and the number that a faulty computer takes a parameter to have; None if it is right.
Fault = Callable[[Parameter], tuple[int, int] | None]


class FaultyComputer(Watched):
    def __init__(self, program: Program, fault: Fault) -> None:
        super().__init__(program)
        self.fault = fault

    def read(self, cell: int, mode: int) -> int:
        return value_of(self._misread(cell, mode))

    def write(self, cell: int, mode: int, value: int) -> None:
        self[_address_of(self._misread(cell, mode))] = value

    def _misread(self, cell: int, mode: int) -> Parameter:
        parameter = Parameter(self, self[self.ip] % 100, cell - self.ip, mode, self[cell])
        mode, number = self.fault(parameter) or (mode, parameter.number)
        return parameter._replace(mode=mode, number=number)


def value_of(parameter: Parameter) -> int:
    """What a sound computer reads for `parameter`."""
    if parameter.mode == IMMEDIATE:
        return parameter.number
    return parameter.machine[_address_of(parameter)]


def _address_of(parameter: Parameter) -> int:
    return parameter.number + (parameter.machine.base if parameter.mode == RELATIVE else 0)
