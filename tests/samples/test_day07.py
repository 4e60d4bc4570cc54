import pytest

from aoclib import samples
from aoclib.days import day07
from tests.intcode.faulty import run


@pytest.mark.parametrize("seed", range(3))
def test_on_day_5s_machine_each_phase_answers_its_number_of_signals(seed):
    program = day07.parse(samples.generate(7, seed).text)
    for phase in range(10):
        low = run(program, [phase, *[100] * 20], last_opcode=8, last_mode=1)
        high = run(program, [phase, *[101] * 20], last_opcode=8, last_mode=1)
        assert len(low) == (1 if phase < 5 else 10)
        assert all(100 < a < b for a, b in zip(low, high, strict=True))
