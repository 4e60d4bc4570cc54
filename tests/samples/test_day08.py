from aoclib import samples
from aoclib.days import day08


def test_one_of_a_hundred_layers_has_the_fewest_zeros():
    for seed in range(10):
        stack = day08.layers(day08.parse(samples.generate(8, seed).text))
        zeros = [layer.count("0") for layer in stack]
        assert (len(zeros), zeros.count(min(zeros))) == (100, 1)
