import pytest

from aoclib import InputError
from aoclib.days import day09
from aoclib.intcode.assembler import assemble
from aoclib.reading.inputs import SAMPLES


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


def test_the_readers_computer_talks_copies_and_stops():
    namespace = {}
    exec((SAMPLES / "computer.txt").read_text(), namespace)
    source = "again: in [x]\nadd [x], [sum], [sum]\nout [sum]\njnz [x], again\nhalt\n"
    computer = namespace["Computer"](assemble(source + "x: data 0\nsum: data 0"))
    assert computer.talk("A") == "A"
    assert computer.run([1, 2], steps=3) == [66]
    twin = computer.copy()
    assert (twin.run([0]), twin.halted) == ([68, 68], True)
    assert (computer.talk("d"), computer.halted) == ("D168", False)
