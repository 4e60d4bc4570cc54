"""Day 9's checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.coach.mistakes.faults import MOST_STEPS, Fault, FaultyComputer, Parameter, value_of
from aoclib.days import day09
from aoclib.intcode import Machine, Program
from aoclib.intcode.instructions import (
    ADJUST_BASE,
    IMMEDIATE,
    INPUT,
    POSITION,
)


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


def _first_report(program: Program, fault: Fault) -> int | None:
    """The first output. A computer that has one fault may well crash after that."""
    machine = FaultyComputer(program, fault)
    machine.inputs.append(day09.TEST_MODE)
    for _ in range(MOST_STEPS):
        if outputs := machine.run(steps=1):
            return outputs[0]
    return None


@mistake(
    1,
    "The input instruction ignored relative mode",
    "That output is a report of a faulty instruction: opcode 3 in mode 2. Where an instruction "
    "writes in relative mode, the address is the relative base plus the parameter.",
)
def input_by_position(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (POSITION, parameter.number) if parameter.opcode == INPUT else None

    return _first_report(program, fault)


@mistake(
    1,
    "Third parameters ignored relative mode",
    "That output is a report of a faulty instruction. The third mode can be 2 now, so opcodes "
    "1, 2, 7 and 8 must add the relative base to the address that they write to.",
)
def results_by_position(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (POSITION, parameter.number) if parameter.place == 3 else None

    return _first_report(program, fault)


@mistake(
    1,
    "Opcode 9 set the base in place of moving it",
    "That output is a report of a faulty instruction. Opcode 9 adds its value to the relative "
    "base: `+=`, not `=`.",
)
def base_replaced(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        if parameter.opcode != ADJUST_BASE:
            return None
        return IMMEDIATE, value_of(parameter) - parameter.machine.base

    return _first_report(program, fault)


@mistake(
    1,
    "Opcode 9 ignored its mode",
    "That output is a report of a faulty instruction. The parameter of opcode 9 is read like any "
    "other, so it can be in position, immediate or relative mode.",
)
def base_by_number(program: Program) -> int | None:
    def fault(parameter: Parameter) -> tuple[int, int] | None:
        return (IMMEDIATE, parameter.number) if parameter.opcode == ADJUST_BASE else None

    return _first_report(program, fault)


@mistake(2, "The input was still 1", "Input 1 runs the self-test again. Give the program 2.")
def same_mode(program: Program) -> int:
    return day09.part1(program)
