from aoclib import samples
from aoclib.days import day10


def test_one_station_is_best():
    for seed in range(15):
        counts = list(day10.parse(samples.generate(10, seed).text).in_sight.values())
        assert counts.count(max(counts)) == 1
