import pytest

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day05
from aoclib.intcode.assembler import assemble
from tests.intcode.faulty import run

SAMPLE = aoclib.load(5)
SMALL = ",".join(map(str, assemble("in [0]\neq 5, [0], [0]\nadd [0], 70, [0]\nout [0]\nhalt")))


@pytest.mark.parametrize(
    ("mistake", "text", "system", "fault", "which"),
    [
        (day05.first_output, SAMPLE, 1, None, 0),
        (day05.same_system, SAMPLE, 1, None, -1),
        (day05.less_or_equal, SAMPLE, 5, "less or equal", -1),
        (day05.comparisons_by_position, SMALL, 5, "comparisons by position", -1),
    ],
)
def test_mistakes(mistake, text, system, fault, which):
    wrong = run([int(number) for number in text.split(",")], [system], fault)[which]
    assert mistake in coach.check(5, mistake.part, wrong, text).mistakes


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(5, SAMPLE)]
    assert values[0].startswith("0, 2, 6, 10, ")
    assert values[1] == str(len(run([int(number) for number in SAMPLE.split(",")], [1])) - 1)


@pytest.mark.parametrize(
    ("mistake", "source", "wrong"),
    [
        (day05.output_by_position, "in [x]\nout 0\nout 9", 3),
        (day05.comparisons_look_up_target, "in [x]\neq 1, 1, [x]\nmul [x], 9, [x]\nout [x]", 45),
        (day05.greater_than, "in [x]\nlt 1, [x], [x]\nadd [x], 9, [x]\nout [x]", 9),
        (day05.zero_not_stored, "in [x]\neq 1, 2, [x]\nout [x]", 5),
    ],
)
def test_faults_on_tiny_programs(mistake, source, wrong):
    assert mistake.solve(assemble(f"{source}\nhalt\nx: data 0")) == wrong
