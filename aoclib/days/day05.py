"""Day 5: the program tests the computer that runs it, and outputs 0 for each test that passes."""

from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser

AIR_CONDITIONER, RADIATOR = 1, 5  # the IDs of the systems to test


@parser(5)
def parse(text: str) -> Program:
    return parse_program(text)


def diagnostic_code(program: Program, system: int) -> int:
    """The last output, once every test before it has passed."""
    machine = Machine(program)
    outputs = machine.run(system)
    if not machine.halted:
        raise protocol_error(5, "it asks for a second input")
    if not outputs:
        raise protocol_error(5, "it halts with no output")
    if machine.base:
        raise protocol_error(5, "it moves the relative base, which comes in on day 9")
    *tests, code = outputs
    if any(tests):
        raise protocol_error(5, "an output before the last is not 0")
    _refuse_missing_cell(program, system, outputs)
    return code


def part1(program: Program, system: int = AIR_CONDITIONER) -> int:
    return diagnostic_code(program, system)


def part2(program: Program, system: int = RADIATOR) -> int:
    return diagnostic_code(program, system)


def _refuse_missing_cell(program: Program, system: int, outputs: list[int]) -> None:
    # A real program keeps one number after its last halt, and still runs if that is cut off.
    if len(program) in program and Machine((*program, 10**9)).run(system) != outputs:
        raise protocol_error(5, "it reads past its own end, so its last number may be missing")
