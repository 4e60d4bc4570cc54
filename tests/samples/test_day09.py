"""BOOST passes a sound computer, and catches a faulty one."""

import pytest

from aoclib import samples
from aoclib.days import day09
from tests.intcode.faulty import CrashError, run

SAMPLES = [samples.generate(9, seed) for seed in (samples.BOOK_SEED, *range(6))]
PARAMETERS = {1: 3, 2: 3, 3: 1, 5: 2, 6: 2, 7: 3, 8: 3, 9: 1}
FAULTS = [(opcode, i + 1, 2) for opcode, count in PARAMETERS.items() for i in range(count)]
FAULTS += [(9, 1, 0), (9, 1, 1), "base replaced", "32 bits", "floats", "fixed padding"]


def test_another_machine_gets_the_planted_answers():
    program = day09.parse(SAMPLES[0].text)
    assert run(program, [1]) + run(program, [2]) == [SAMPLES[0].part1, SAMPLES[0].part2]


@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_a_faulty_machine_is_reported_or_crashes(fault):
    for sample in SAMPLES:
        program = day09.parse(sample.text)
        try:
            outputs = run(program, [1], fault)
        except CrashError:
            continue
        assert outputs[0] in program
        assert outputs != [sample.part1]


@pytest.mark.parametrize(
    ("fault", "instruction"),
    [((3, 1, 2), 203), ((2, 3, 2), 21102), ((8, 2, 2), 2108), ("32 bits", 1102), ("floats", 1102)],
)
def test_the_first_report_is_the_faulty_instruction(fault, instruction):
    assert run(day09.parse(SAMPLES[0].text), [1], fault)[0] == instruction
