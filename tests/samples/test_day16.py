import pytest

from aoclib import samples
from aoclib.days import day16


@pytest.mark.parametrize("seed", range(10))
def test_the_message_is_deep_in_the_second_half(seed):
    signal = day16.parse(samples.generate(16, seed).text)
    assert len(signal) == 650
    assert day16.message_offset(signal, 10_000) > 0.9 * 6_500_000
