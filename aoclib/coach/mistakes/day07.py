"""Day 7's checkpoints and usual mistakes."""

from itertools import permutations, product

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day07
from aoclib.intcode import Machine, Program

SERIES_PHASES, LOOP_PHASES = range(5), range(5, 10)
MOST_LAPS = 100


def checkpoints(program: Program) -> Checkpoints:
    computer = Machine(program)
    alone = [day07.series(day07.amplifiers(computer, [phase])) for phase in SERIES_PHASES]
    yield "One amplifier given signal 0, with each phase from 0 to 4", _listed(alone)
    along = [day07.series(day07.amplifiers(computer, range(count))) for count in range(1, 5)]
    yield "With phases 0, 1, 2, 3, 4, the outputs of A, B, C and D", _listed(along)
    laps = list(day07.feedback(day07.amplifiers(computer, LOOP_PHASES)))
    yield "With phases 5, 6, 7, 8, 9, the first three outputs of E", _listed(laps[:3])
    yield "With those phases, the number of signals that E sends", len(laps)


def _listed(signals: list[int]) -> str:
    return ", ".join(map(str, signals))


@mistake(
    1,
    "Phases were used more than once",
    "Each phase goes to exactly one amplifier, so there are 120 settings and not 3,125. "
    "`itertools.permutations` lists them.",
)
def repeated_phases(program: Program) -> int:
    computer = Machine(program)
    settings = product(SERIES_PHASES, repeat=5)
    return max(day07.series(day07.amplifiers(computer, phases)) for phases in settings)


@mistake(
    1,
    "The phases were given, not the signal",
    "You have found the best order. The answer is the signal that it sends to the thrusters.",
)
def best_order(program: Program) -> int:
    computer, orders = Machine(program), permutations(SERIES_PHASES)
    best = max(orders, key=lambda order: day07.series(day07.amplifiers(computer, order)))
    return int("".join(map(str, best)))


@mistake(
    2,
    "The signal went round only once",
    "An amplifier is not finished when it has sent a signal. Keep its memory and its instruction "
    "pointer, and go on round the loop until E reaches opcode 99.",
)
def one_lap(program: Program) -> int:
    return day07.part1(program, phases=LOOP_PHASES)


@mistake(
    2,
    "The phase was sent again on every lap",
    "An amplifier reads its phase once, as its very first input. After that it takes every "
    "input for a signal, so send it nothing else.",
)
def phase_every_lap(program: Program) -> int | None:
    computer, results = Machine(program), []
    for order in permutations(LOOP_PHASES):
        chain, signals = [computer.copy() for _ in order], [0]
        for _ in range(MOST_LAPS):
            for amplifier, phase in zip(chain, order, strict=True):
                signals = amplifier.run(phase, *signals)[-1:] or signals
            if chain[-1].halted:
                results += signals
                break
    return max(results, default=None)
