"""What both engines must do, with the right values written out."""

import pytest

from aoclib import InputError, limits
from aoclib.intcode import Interpreter, Machine, parse_program

pytestmark = pytest.mark.parametrize("engine", [Interpreter, Machine])

ECHO = [3, 7, 4, 7, 1105, 1, 0, 0]
SQUARE_FOR_EVER = [2, 7, 7, 7, 1105, 1, 0, 3]


@pytest.mark.parametrize(
    ("program", "inputs", "outputs"),
    [
        ([1, 7, 8, 0, 4, 0, 99, 20, 22], [], [42]),
        ([1102, -6, 7, 0, 4, 0, 99], [], [-42]),
        ([1107, 1, 2, 0, 4, 0, 1108, 1, 2, 0, 4, 0, 99], [], [1, 0]),
        ([1106, 0, 5, 104, 1, 1105, 0, 3, 104, 2, 99], [], [2]),
        ([109, 50_000, 203, -1, 4, 49_999, 99], [8], [8]),
        ([1102, 2**200, 2**200, 0, 4, 0, 99], [], [2**400]),
        ([4, 10**12, 4, 500, 99], [], [0, 0]),
        ([1101, 1, 2, 10**6, 4, 10**6, 99], [], [3]),
        ([1101, 100, 4, 4, 0, 5, 99], [], [5]),
    ],
)
def test_instructions(engine, program, inputs, outputs):
    machine = engine(program)
    assert machine.run(*inputs) == outputs
    assert machine.halted


def test_it_waits_for_input_and_goes_on(engine):
    machine = engine(ECHO)
    assert (machine.run(), machine.waiting, machine.halted) == ([], True, False)
    assert machine.run(5, 6) == [5, 6]
    assert machine.talk("hi") == "hi\n"


def test_it_pauses_after_exactly_the_steps_asked_for(engine):
    machine = engine([104, 1, 1105, 1, 0])
    assert machine.run(steps=1001) == [1] * 501
    assert (machine.executed, machine.waiting, machine.halted) == (1001, False, False)


def test_a_copy_has_its_own_memory_and_the_same_budget(engine):
    with limits.allow(instructions=1000):
        machine = engine(ECHO)
    twin = machine.copy()
    twin.run(*[9] * 200)
    assert (twin[7], machine[7]) == (9, 0)
    with pytest.raises(InputError, match="instructions=1,000"):
        machine.run(*[9] * 200)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ([104, 0, 42], r"address 2 \(instruction 42\): unknown opcode 42"),
        ([304, 0], r"address 0 \(instruction 304\): unknown parameter mode 3"),
        ([11101, 1, 1, 0], "a write in immediate mode"),
        ([4, -1], r"address 0 \(instruction 4\).*negative address -1"),
        ([109, -5, 21101, 1, 1, 0], r"address 2 \(instruction 21101\).*negative address -5"),
        ([1105, 1, -3], r"address 0 \(instruction 1105\).*negative address -3"),
        ([104, 1], r"address 2 \(instruction 0\).*opcode 0"),
        ([1105, 1, 10**12], r"address 1000000000000.*cells="),
        ([1101, 1, 1, 10**12], r"1000000000000.*address 0 \(instruction 1101\).*cells="),
        ([1105, 1, 0], r"endless loop, at address 0 \(instruction 1105\)"),
        ([104, 1, 1105, 1, 0], r"endless output, at address \d \(instruction"),
        (SQUARE_FOR_EVER, r"too large, at address 0 \(instruction 2\)"),
        ([1, 7, 7, 7, 1105, 1, 0, 3], r"too large, at address 0 \(instruction 1\)"),
    ],
)
def test_a_bad_program_is_refused_with_its_address(engine, program, message):
    with limits.allow(instructions=100_000, outputs=1000), pytest.raises(InputError, match=message):
        engine(program).run()


def test_a_caller_can_raise_a_limit(engine):
    program = parse_program("1101,1,1,2000000,4,2000000,99")
    with limits.allow(cells=3_000_000):
        assert engine(program).run() == [2]
