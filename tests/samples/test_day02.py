from itertools import product

import pytest

from aoclib import samples
from aoclib.days import day02


@pytest.mark.parametrize("seed", range(3))
def test_on_day_2s_machine_exactly_one_pair_hits_the_target(seed):
    sample = samples.generate(2, seed)
    program, hits = day02.parse(sample.text), []
    for noun, verb in product(range(100), repeat=2):
        memory, ip = [program[0], noun, verb, *program[3:]], 0
        while memory[ip] != 99:
            opcode, a, b, target = memory[ip : ip + 4]
            memory[target] = {1: memory[a] + memory[b], 2: memory[a] * memory[b]}[opcode]
            ip += 4
        if memory[0] == 19690720:
            hits.append(100 * noun + verb)
    assert hits == [sample.part2]
