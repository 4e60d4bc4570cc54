import pytest

from aoclib import InputError
from aoclib.days import day05
from aoclib.intcode.assembler import assemble


def test_each_part_sends_its_id_and_takes_the_last_output():
    program = assemble("in [x]\nout 0\nout 0\nmul [x], -11, [x]\nout [x]\nhalt\nx: data 0")
    assert (day05.part1(program), day05.part2(program)) == (-11, -55)
    assert day05.part2(program, system=0) == 0


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("in [0]\nin [0]", "second input"),
        ("in [0]\nhalt", "no output"),
        ("in [0]\nout 3\nout 7\nhalt", "not 0"),
        ("in [0]\narb 5\nout 7\nhalt", "relative base"),
    ],
)
def test_refusals(source, complaint):
    with pytest.raises(InputError, match=f"protocol of day 5: .*{complaint}"):
        day05.part1(assemble(source))


def test_a_program_that_has_lost_its_last_number_is_refused():
    whole = (3, 0, 4, 5, 99, 7)
    assert day05.part2(whole) == 7
    with pytest.raises(InputError, match="last number may be missing"):
        day05.part2(whole[:-1])
    assert day05.part2((3, 5, 4, 5, 99)) == 5  # It writes that cell before it reads it.
