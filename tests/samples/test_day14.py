import pytest

from aoclib import samples
from aoclib.days import day14


@pytest.mark.parametrize("seed", range(10))
def test_every_reaction_is_needed_and_leftovers_matter(seed):
    text, ore, fuel = samples.generate(14, seed)
    reactions = day14.parse(text)
    assert len(reactions) == text.count("\n") > 50
    assert (day14.part1(reactions), day14.part2(reactions)) == (ore, fuel)
    assert fuel > 10**12 // ore
