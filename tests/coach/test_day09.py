import pytest

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day09
from aoclib.intcode.assembler import assemble
from tests.intcode.faulty import CrashError, run

TEXT = aoclib.load(9)
PROGRAM = [int(number) for number in TEXT.split(",")]


@pytest.mark.parametrize(
    ("mistake", "fault"),
    [
        (day09.input_by_position, (3, 1, 2)),
        (day09.results_by_position, "results by position"),
        (day09.base_replaced, "base replaced"),
        (day09.base_by_number, "base by number"),
        (day09.narrow_numbers, "32 bits"),
        (day09.same_mode, None),
    ],
)
def test_mistakes(mistake, fault):
    try:
        outputs = run(PROGRAM, [1], fault)
    except CrashError as crash:
        [outputs] = crash.args
    assert mistake in coach.check(9, mistake.part, outputs[0], TEXT).mistakes


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(9, TEXT)]
    assert values[:2] == [str(PROGRAM.index(203)), str(len(PROGRAM))]


@pytest.mark.parametrize(
    ("mistake", "wrong"),
    [
        (day09.less_than_by_position, 1),
        (day09.equals_by_position, 10),
        (day09.comparisons_by_position, 0),
    ],
)
def test_a_comparison_that_writes_by_position_changes_the_code(mistake, wrong):
    source = "arb 200\nlt 1, 2, [rb+100]\neq 1, 1, [rb+101]\nmul [300], 10, [300]\n"
    assert mistake.solve(assemble(source + "add [300], [301], [0]\nout [0]\nhalt")) == wrong
