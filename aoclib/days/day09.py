"""Day 9: the finished computer runs a test of every instruction, and then a real calculation."""

from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser

TEST_MODE, BOOST_MODE = 1, 2


@parser(9)
def parse(text: str) -> Program:
    return parse_program(text)


def boost(program: Program, mode: int) -> int:
    """The program's only output. Any more would be reports of instructions that went wrong."""
    machine = Machine(program)
    outputs = machine.run(mode)
    if not machine.halted:
        raise protocol_error(9, "it asks for a second input")
    if len(outputs) != 1:
        raise protocol_error(9, f"it gives {len(outputs):,} outputs, not one")
    return outputs[0]


def part1(program: Program) -> int:
    return boost(program, TEST_MODE)


def part2(program: Program) -> int:
    return boost(program, BOOST_MODE)
