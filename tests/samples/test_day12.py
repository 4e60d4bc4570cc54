from aoclib import samples
from aoclib.days import day12


def test_four_moons_have_three_long_and_different_periods():
    axes = day12.parse(samples.generate(12, 3).text)
    periods = set(day12.periods(axes))
    assert [len(set(start)) for start in axes] == [4, 4, 4]
    assert len(periods) == 3
    assert min(periods) >= 50_000
