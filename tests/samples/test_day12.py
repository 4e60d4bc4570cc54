from aoclib import samples
from aoclib.days import day12


def test_four_moons_have_three_long_and_different_periods():
    sample = samples.generate(12, 3)
    axes = day12.parse(sample.text)
    periods = set(day12.periods(axes))
    assert [len(set(start)) for start in axes] == [4, 4, 4]
    assert len(periods) == 3
    assert min(periods) >= 50_000
    assert (day12.part1(axes), day12.part2(axes)) == (sample.part1, sample.part2)
