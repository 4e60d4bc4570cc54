import pytest

from aoclib import samples
from aoclib.days import day16


@pytest.mark.parametrize("seed", [0, -1])
def test_the_message_is_deep_in_the_second_half(seed):
    sample = samples.generate(16, seed)
    signal = day16.parse(sample.text)
    assert len(signal) == 650
    assert day16.message_offset(signal, 10_000) > 0.9 * 6_500_000
    assert (day16.part1(signal), day16.part2(signal)) == (sample.part1, sample.part2)
