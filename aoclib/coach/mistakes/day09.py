"""Day 9's checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.coach.mistakes.faulty_computer import MOST_STEPS, FaultyComputer, Parameter, value_of
from aoclib.days import day09
from aoclib.intcode import Interpreter, Machine, Program
from aoclib.intcode.instructions import (
    ADJUST_BASE,
    EQUALS,
    IMMEDIATE,
    INPUT,
    LESS_THAN,
    POSITION,
)
from aoclib.intcode.watched import Watched


def checkpoints(program: Program) -> Checkpoints:
    machine = Machine(program)
    machine.run()
    yield "The address of the instruction that reads the input", machine.ip
    yield "The relative base at that moment", machine.base
    test, boost = machine.copy(), machine.copy()
    test.run(day09.TEST_MODE)
    yield "With input 1, instructions run, counting the halt", test.executed
    boost.run(day09.BOOST_MODE, steps=1000 - boost.executed)
    yield "With input 2, the relative base after 1,000 instructions", boost.base
    boost.run()
    yield "With input 2, instructions run, counting the halt", boost.executed


def _first_report(machine: Interpreter) -> int | None:
    """The first output. A computer that has one fault may well crash after that."""
    machine.inputs.append(day09.TEST_MODE)
    for _ in range(MOST_STEPS):
        if outputs := machine.run(steps=1):
            return outputs[0]
    return None


@mistake(
    1,
    "The input instruction ignored relative mode",
    "The self-test reports it as 203, which is opcode 3 in mode 2. Where an instruction "
    "writes in relative mode, the address is the relative base plus the parameter.",
)
def input_by_position(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (POSITION, parameter.number) if parameter.opcode == INPUT else None

    return _first_report(FaultyComputer(program, fault))


@mistake(
    1,
    "Third parameters ignored relative mode",
    "The third mode can be 2 now, so opcodes "
    "1, 2, 7 and 8 must add the relative base to the address that they write to.",
)
def results_by_position(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (POSITION, parameter.number) if parameter.place == 3 else None

    return _first_report(FaultyComputer(program, fault))


@mistake(
    1,
    "Opcode 9 set the base in place of moving it",
    "Opcode 9 adds its value to the relative base: `+=`, not `=`.",
)
def base_replaced(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        if parameter.opcode != ADJUST_BASE:
            return None
        return IMMEDIATE, value_of(parameter) - parameter.machine.base

    return _first_report(FaultyComputer(program, fault))


@mistake(
    1,
    "Opcode 9 ignored its mode",
    "The parameter of opcode 9 is read like any "
    "other, so it can be in position, immediate or relative mode.",
)
def base_by_number(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (IMMEDIATE, parameter.number) if parameter.opcode == ADJUST_BASE else None

    return _first_report(FaultyComputer(program, fault))


class _NarrowComputer(Watched):
    def write(self, cell: int, mode: int, value: int) -> None:
        super().write(cell, mode, (value + 2**31) % 2**32 - 2**31)


@mistake(
    1,
    "Numbers were cut to 32 bits",
    "The self-test reports it as 1102, a product that did not fit. Keep memory, and "
    "every value on its way, in integers of 64 bits or more.",
)
def narrow_numbers(program: Program) -> int | None:
    return _first_report(_NarrowComputer(program))


def _code_after_reports(program: Program, *opcodes: int) -> int | None:
    """The last output, if these instructions write by position in every mode."""

    def fault(parameter: Parameter) -> tuple[int, int] | None:
        is_target = parameter.opcode in opcodes and parameter.place == 3
        # A reader's padded list takes a negative address for one near its end.
        return (POSITION, parameter.number % 10_000) if is_target else None

    outputs = FaultyComputer(program, fault).run(day09.TEST_MODE, steps=MOST_STEPS)
    return outputs[-1] if outputs else None


@mistake(
    1,
    "Opcode 7 wrote without the relative base",
    "The code is right only if it is the only output, so read those before it. A comparison's "
    "third parameter can be in mode 2, like a sum's.",
)
def less_than_by_position(program: Program) -> int | None:
    return _code_after_reports(program, LESS_THAN)


@mistake(
    1,
    "Opcode 8 wrote without the relative base",
    "An output of 21108 before the code names it: in mode 2, the result goes to the relative "
    "base plus the third parameter.",
)
def equals_by_position(program: Program) -> int | None:
    return _code_after_reports(program, EQUALS)


@mistake(
    1,
    "Both comparisons wrote without the relative base",
    "Opcodes 7 and 8 find the address to write to just as opcodes 1 and 2 do. Let one function "
    "do it for all four.",
)
def comparisons_by_position(program: Program) -> int | None:
    return _code_after_reports(program, LESS_THAN, EQUALS)


@mistake(2, "The input was still 1", "Input 1 runs the self-test again. Give the program 2.")
def same_mode(program: Program) -> int:
    return day09.part1(program)
