from functools import cache
from itertools import permutations, product

import pytest

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day07
from aoclib.intcode import Interpreter
from tests.intcode.faulty import run

TEXT = aoclib.load(7)
PROGRAM = [int(number) for number in TEXT.split(",")]


@cache
def first_output(phase, signal):
    return run(PROGRAM, [phase, signal])[0]


def once(phases):
    signal = 0
    for phase in phases:
        signal = first_output(phase, signal)
    return signal


def resending(phases):
    machines, signal = [Interpreter(PROGRAM) for _ in phases], 0
    while not machines[4].halted:
        for machine, phase in zip(machines, phases, strict=True):
            signal = machine.run(phase, signal)[-1]
    return signal


def restarting(phases):
    signal = 0
    for phase in phases * 10:
        signal = first_output(phase, signal)
    return signal


def never_waiting(phases):
    signal = 0
    for phase in phases:
        signal = run(PROGRAM, [phase] + [signal] * 10)[-1]
    return signal


def after_laps(phases, laps=9):
    machines, signal = [Interpreter(PROGRAM) for _ in phases], 0
    for machine, phase in zip(machines, phases, strict=True):
        machine.run(phase)
    for machine in machines * laps:
        [signal] = machine.run(signal)
    return signal


@pytest.mark.parametrize(
    ("mistake", "wrong"),
    [
        (day07.repeated_phases, lambda: max(map(once, product(range(5), repeat=5)))),
        (day07.best_order, lambda: "".join(map(str, max(permutations(range(5)), key=once)))),
        (day07.one_lap, lambda: max(map(once, permutations(range(5, 10))))),
        (day07.restarted, lambda: max(map(restarting, permutations(range(5, 10))))),
        (day07.signal_reused, lambda: max(map(never_waiting, permutations(range(5, 10))))),
        (day07.stopped_with_a, lambda: max(map(after_laps, permutations(range(5, 10))))),
        (day07.first_order_only, lambda: after_laps(range(5, 10), 10)),
        (day07.phase_every_lap, lambda: max(map(resending, permutations(range(5, 10))))),
    ],
)
def test_mistakes(mistake, wrong):
    assert mistake in coach.check(7, mistake.part, wrong(), TEXT).mistakes


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(7, TEXT)]
    assert values[1] == ", ".join(str(once(range(count))) for count in (1, 2, 3, 4))
    assert values[2].startswith(f"{once(range(5, 10))}, ")
    assert values[3] == "10"
