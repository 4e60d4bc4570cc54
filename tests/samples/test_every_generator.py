import pytest

import aoclib
from aoclib import days, samples
from aoclib.reading import inputs
from tests.support import every_day, peer_answer

SEEDS = [samples.BOOK_SEED, 1, 2]


@every_day
def test_the_shipped_sample_is_what_the_generator_makes(day):
    assert inputs.sample_path(day).read_bytes() == samples.generate(day).text.encode()


@every_day
def test_seeds_give_different_puzzles(day):
    assert samples.generate(day, 1).text != samples.generate(day, 2).text


@every_day
@pytest.mark.parametrize("seed", SEEDS)
def test_the_solver_agrees_with_the_planted_answer_and_another_solver(day, seed):
    sample = samples.generate(day, seed)
    for part in days.parts(day):
        answer = aoclib.solve(day, part, sample.text)
        assert getattr(sample, f"part{part}") in (None, answer)
        assert peer_answer(day, part, sample.text) == str(answer)
