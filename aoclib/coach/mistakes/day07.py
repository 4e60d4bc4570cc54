"""Day 7's checkpoints and usual mistakes."""

from collections.abc import Callable, Sequence
from itertools import islice, permutations

from aoclib import limits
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
    signals = day07.feedback(day07.amplifiers(computer, LOOP_PHASES))
    first = list(islice(signals, 3))
    yield "With phases 5, 6, 7, 8, 9, the first three outputs of E", _listed(first)
    yield (
        "With those phases, the number of signals that E sends",
        len(first) + sum(1 for _ in signals),
    )


def _computer(program: Program) -> Machine:
    """A machine with a tenth of the instructions, so that all the mistakes together are quick."""
    with limits.allow(instructions=limits.current().instructions // 10):
        return Machine(program)


def _best(program: Program, ring: Callable[[Machine, Sequence[int]], list[int]]) -> int | None:
    """The largest last signal that a faulty `ring` gives, over the orders of part 2."""
    computer = _computer(program)
    last = (signal for order in permutations(LOOP_PHASES) for signal in ring(computer, order)[-1:])
    return max(last, default=None)


def _listed(signals: list[int]) -> str:
    return ", ".join(map(str, signals))


@mistake(
    1,
    "Phases were used more than once",
    "Each phase goes to exactly one amplifier, so there are 120 settings and not 3,125. "
    "`itertools.permutations` lists them.",
)
def repeated_phases(program: Program) -> int | None:
    computer, signals = _computer(program), {0}
    for _ in SERIES_PHASES:
        chains = ((day07.amplifiers(computer, [p]), s) for p in SERIES_PHASES for s in signals)
        signals = {sent for chain, signal in chains for sent in day07.lap(chain, [signal])[-1:]}
    return max(signals, default=None)


@mistake(
    1,
    "The phases were given, not the signal",
    "You have found the best order. The answer is the signal that it sends to the thrusters.",
)
def best_order(program: Program) -> int:
    computer, orders = _computer(program), permutations(SERIES_PHASES)
    best = max(orders, key=lambda order: day07.series(day07.amplifiers(computer, order)))
    return int("".join(map(str, best)))


@mistake(
    2,
    "The signal went round only once",
    "An amplifier is not finished when it has sent a signal. Keep its memory and its instruction "
    "pointer, and go on round the loop until E reaches opcode 99.",
)
def one_lap(program: Program) -> int | None:
    return _best(program, lambda computer, order: day07.lap(day07.amplifiers(computer, order), [0]))


@mistake(
    2,
    "The phase was sent again on every lap",
    "An amplifier reads its phase once, as its very first input. After that it takes every "
    "input for a signal, so send it nothing else.",
)
def phase_every_lap(program: Program) -> int | None:
    def ring(computer: Machine, order: Sequence[int]) -> list[int]:
        chain, signals = [computer.copy() for _ in order], [0]
        for _ in range(MOST_LAPS):
            for amplifier, phase in zip(chain, order, strict=True):
                signals = amplifier.run(phase, *signals)[-1:] or signals
            if chain[-1].halted:
                return signals
        return []

    return _best(program, ring)


@mistake(
    2,
    "The amplifiers were restarted on every lap",
    "An amplifier carries on from where it stopped. Keep its memory and its instruction pointer "
    "from one turn to the next, and make new ones only for a new order of phases.",
)
def restarted(program: Program) -> int | None:
    def ring(computer: Machine, order: Sequence[int]) -> list[int]:
        # A restarted ring never halts, so its author stops it after the proper number of laps.
        signals = [0]
        for _ in day07.feedback(day07.amplifiers(computer, order)):
            signals = day07.lap(day07.amplifiers(computer, order), signals)
        return signals

    return _best(program, ring)


@mistake(
    2,
    "An amplifier ran on without waiting",
    "Each input after the phase is a new signal. When there is none, do not read the old one "
    "again: pause, and let the next amplifier run.",
)
def signal_reused(program: Program) -> int | None:
    def ring(computer: Machine, order: Sequence[int]) -> list[int]:
        signals = [0]
        for amplifier in day07.amplifiers(computer, order):
            signals = amplifier.run(*signals * MOST_LAPS)[-1:]
        return signals

    return _best(program, ring)


@mistake(
    2,
    "The loop stopped when A halted",
    "A halts first, and its last signal must still pass through the others. Stop when E halts.",
)
def stopped_with_a(program: Program) -> int | None:
    def ring(computer: Machine, order: Sequence[int]) -> list[int]:
        chain, signals = day07.amplifiers(computer, order), [0]
        while signals and (sent := chain[0].run(*signals)) and not chain[0].halted:
            signals = day07.lap(chain[1:], sent)
        return signals

    return _best(program, ring)


@mistake(
    2,
    "The amplifiers were not made afresh for each order",
    "After the first order they have all halted, and no other order runs. Make five new ones, "
    "each with its own copy of the program, every time.",
)
def first_order_only(program: Program) -> int:
    return day07.loop(day07.amplifiers(_computer(program), LOOP_PHASES))
