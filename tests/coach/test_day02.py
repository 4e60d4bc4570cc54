import pytest

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day02

TEXT = aoclib.load(2)


def run(patches, look_up=True):
    memory = [int(number) for number in TEXT.split(",")]
    for address, value in patches.items():
        memory[address] = value
    ip = 0
    while memory[ip] != 99:
        opcode, a, b, target = memory[ip : ip + 4]
        a, b = (memory[a], memory[b]) if look_up else (a, b)
        memory[target] = a + b if opcode == 1 else a * b
        ip += 4
    return memory[0]


def pair():
    pairs = ((noun, verb) for noun in range(100) for verb in range(100))
    return next((n, v) for n, v in pairs if run({1: n, 2: v}) == 19690720)


@pytest.mark.parametrize(
    ("mistake", "wrong"),
    [
        (day02.not_patched, lambda: run({})),
        (day02.patched_one_early, lambda: run({0: 1, 1: 12})),
        (day02.patches_swapped, lambda: run({1: 2, 2: 12})),
        (day02.added, lambda: sum(pair())),
        (day02.not_looked_up, lambda: run({1: 12, 2: 2}, look_up=False)),
        (day02.swapped, lambda: "{1}{0:02}".format(*pair())),
        (day02.multiplied, lambda: 100 * pair()[0] * pair()[1]),
    ],
)
def test_mistakes(mistake, wrong):
    assert coach.check(2, mistake.part, wrong(), TEXT).mistakes == (mistake,)


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(2, TEXT)]
    program = [int(number) for number in TEXT.split(",")]
    assert values[0] == f"{program[12] + 2} at address {program[3]}"
    assert values[-2:] == [str(program[::4].index(99) + 1), str(run({1: 50, 2: 50}))]
