from aoclib import samples
from aoclib.days import day19


def test_the_emitter_is_lit_and_nothing_behind_it():
    beam = day19.parse(samples.generate(19).text)
    x, y = day19.nearest_square(beam, 100)
    assert beam.lit(0, 0)
    assert beam.lit(x, y)
    assert not beam.lit(-x, -y)


def test_planted_answers_on_both_sides_of_the_diagonal():
    sides = set()
    for seed in range(20):
        sample = samples.generate(19, seed)
        beam = day19.parse(sample.text)
        assert (day19.part1(beam), day19.part2(beam)) == (sample.part1, sample.part2)
        x, y = divmod(sample.part2, 10_000)
        sides.add(x < y)
    assert sides == {True, False}
