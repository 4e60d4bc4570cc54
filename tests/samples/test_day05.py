"""The diagnostic program passes a sound computer, and catches a faulty one."""

import pytest

from aoclib import samples
from aoclib.days import day05
from tests.intcode.faulty import CrashError, run

SAMPLES = [samples.generate(5, seed) for seed in (samples.BOOK_SEED, *range(6))]
READS = [(place, mode) for place in (1, 2) for mode in (0, 1)]
PART1_FAULTS = [(opcode, *read) for opcode in (1, 2) for read in READS]
PART1_FAULTS += [(4, 1, 0), (4, 1, 1), "modes left to right"]
PART2_FAULTS = [(opcode, *read) for opcode in (5, 6, 7, 8) for read in READS]
PART2_FAULTS += ["less or equal", "greater", "false is not stored"]
PART2_FAULTS += ["only positives are true", "step after jumping"]


def test_each_part_needs_only_the_machine_so_far():
    for sample in SAMPLES:
        program = day05.parse(sample.text)
        assert run(program, [1], last_opcode=4, last_mode=1) == [0] * 11 + [sample.part1]
        assert run(program, [5], last_opcode=8, last_mode=1) == [sample.part2]


@pytest.mark.parametrize(
    ("system", "fault"), [(1, f) for f in PART1_FAULTS] + [(5, f) for f in PART2_FAULTS], ids=str
)
def test_a_faulty_machine_never_seems_to_pass(system, fault):
    for sample in SAMPLES:
        try:
            *reports, _ = run(day05.parse(sample.text), [system], fault) or [1, 1]
        except CrashError:
            continue
        assert any(reports)


def test_a_failed_test_names_its_instruction():
    assert run(day05.parse(SAMPLES[0].text), [5], "less or equal")[:-1] == [7]
