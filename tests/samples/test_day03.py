from aoclib import samples
from aoclib.days import day03


def test_the_wires_are_long_and_cross_often():
    for seed in range(5):
        panel = day03.parse(samples.generate(3, seed).text)
        assert [len(moves) for moves in panel.wires] == [301, 301]
        assert len(panel.crossings) >= 30
