"""Day 5's checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.coach.mistakes.faulty_computer import (
    MOST_STEPS,
    Fault,
    FaultyComputer,
    Parameter,
    value_of,
)
from aoclib.days import day05
from aoclib.intcode import Interpreter, Machine, Program
from aoclib.intcode.instructions import EQUALS, IMMEDIATE, LESS_THAN, OUTPUT, POSITION
from aoclib.intcode.watched import Watched


def checkpoints(program: Program) -> Checkpoints:
    for system in (day05.AIR_CONDITIONER, day05.RADIATOR):
        machine = Machine(program)
        machine.inputs.append(system)
        addresses: list[int] = []
        outputs: list[int] = []
        while len(addresses) < 10 and not machine.halted:
            addresses.append(machine.ip)
            outputs += machine.run(steps=1)
        outputs += machine.run()
        where = ", ".join(map(str, addresses))
        yield f"With input {system}, the addresses of the first ten instructions run", where
        if system == day05.AIR_CONDITIONER:
            yield f"With input {system}, the number of zeros before the code", len(outputs) - 1
        yield f"With input {system}, instructions run, counting the halt", machine.executed


def _code(program: Program, system: int, fault: Fault) -> int | None:
    return _last_output(FaultyComputer(program, fault), system)


def _last_output(machine: Interpreter, system: int) -> int | None:
    outputs = machine.run(system, steps=MOST_STEPS)
    return outputs[-1] if outputs and machine.halted else None


@mistake(
    1,
    "The first output was taken",
    "The early outputs are the results of tests. Keep running until opcode 99: the diagnostic "
    "code is the last output.",
)
def first_output(program: Program) -> int | None:
    return next(iter(Machine(program).run(day05.AIR_CONDITIONER)), None)


@mistake(
    1,
    "The output instruction ignored its mode",
    "`104, 0` outputs the number 0, and not what address 0 holds. Opcode 4 reads its parameter "
    "by its mode, as a sum does.",
)
def output_by_position(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (POSITION, parameter.number) if parameter.opcode == OUTPUT else None

    outputs = FaultyComputer(program, fault).run(day05.AIR_CONDITIONER, steps=MOST_STEPS)
    return next(filter(None, outputs), None)


@mistake(
    2,
    "The input was still 1",
    "Part 2 tests another system. Give the program 5, and start from a fresh copy of it.",
)
def same_system(program: Program) -> int:
    return day05.part1(program)


@mistake(
    2,
    "Equal numbers counted as less",
    "Opcode 7 stores 1 only when its first value is strictly less than its second: `<`, not `<=`.",
)
def less_or_equal(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        is_limit = (parameter.opcode, parameter.place) == (LESS_THAN, 2)
        return (IMMEDIATE, value_of(parameter) + 1) if is_limit else None

    return _code(program, day05.RADIATOR, fault)


@mistake(
    2,
    "The comparisons ignored their modes",
    "Opcodes 7 and 8 read their first two parameters just as a sum does, each by its own mode.",
)
def comparisons_by_position(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (POSITION, parameter.number) if parameter.opcode in (LESS_THAN, EQUALS) else None

    return _code(program, day05.RADIATOR, fault)


@mistake(
    2,
    "The comparisons wrote to the wrong place",
    "The third parameter of opcodes 7 and 8 is the address to write to. Do not look it up first, "
    "as you do the other two.",
)
def comparisons_look_up_target(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        is_target = parameter.opcode in (LESS_THAN, EQUALS) and parameter.place == 3
        return (POSITION, value_of(parameter)) if is_target else None

    return _code(program, day05.RADIATOR, fault)


@mistake(
    2,
    "Opcode 7 compared the wrong way round",
    "Opcode 7 stores 1 when its first value is less than its second: `a < b`, not `a > b`.",
)
def greater_than(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        is_compared = parameter.opcode == LESS_THAN and parameter.place < 3
        return (IMMEDIATE, -value_of(parameter)) if is_compared else None

    return _code(program, day05.RADIATOR, fault)


class _ZeroNotStored(Watched):
    def write(self, cell: int, mode: int, value: int) -> None:
        if value or self[self.ip] % 100 not in (LESS_THAN, EQUALS):
            super().write(cell, mode, value)


@mistake(
    2,
    "A false comparison stored nothing",
    "Opcodes 7 and 8 always write: 1 if the test holds, and 0 if it does not.",
)
def zero_not_stored(program: Program) -> int | None:
    return _last_output(_ZeroNotStored(program), day05.RADIATOR)
