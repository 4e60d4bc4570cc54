import pytest

from aoclib import samples
from aoclib.days import day24


@pytest.mark.parametrize("seed", range(20))
def test_the_grid_has_an_empty_centre_and_lives_a_while(seed):
    text = samples.generate(24, seed).text
    assert text.split()[2][2] == "."
    *before, repeated = day24.until_repeat(day24.flat_life(day24.parse(text)))
    assert len(before) >= 30
    assert len(before) - before.index(repeated) >= 4
