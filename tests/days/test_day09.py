import pytest

from aoclib import InputError
from aoclib.days import day09
from aoclib.intcode.assembler import assemble


def test_each_part_sends_its_mode_with_wide_numbers_and_far_memory():
    program = assemble(f"arb 50000\nin [rb-1]\nmul [49999], {2**200}, [rb+1]\nout [50001]\nhalt")
    assert (day09.part1(program), day09.part2(program)) == (2**200, 2**201)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("in [0]\nin [0]", "second input"),
        ("in [0]\nhalt", "0 outputs"),
        ("in [0]\nout 203\nout 0\nhalt", "2 outputs"),
    ],
)
def test_refusals(source, complaint):
    with pytest.raises(InputError, match=f"protocol of day 9: .*{complaint}"):
        day09.part1(assemble(source))
