"""Day 5's checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.coach.mistakes.faults import MOST_STEPS, Fault, FaultyComputer, Parameter, value_of
from aoclib.days import day05
from aoclib.intcode import Machine, Program
from aoclib.intcode.instructions import EQUALS, IMMEDIATE, LESS_THAN, POSITION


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
    machine = FaultyComputer(program, fault)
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
