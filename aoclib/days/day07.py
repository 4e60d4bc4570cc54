"""Day 7: five machines take turns. Each runs until it needs an input that is not there yet."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser


@parser(7)
def parse(text: str) -> Program:
    return parse_program(text)


def amplifiers(computer: Machine, phases: Iterable[int]) -> list[Machine]:
    """A fresh machine for each phase, with that phase waiting as its first input."""
    chain = []
    for phase in phases:
        amplifier = computer.copy()
        amplifier.inputs.append(phase)
        chain.append(amplifier)
    return chain


def lap(chain: list[Machine], signals: list[int]) -> list[int]:
    """Give each amplifier one turn, with what the one before it has just sent."""
    for amplifier in chain:
        signals = amplifier.run(*signals)
    return signals


def series(chain: list[Machine]) -> int:
    """The signal that leaves the last amplifier when 0 enters the first."""
    signals = lap(chain, [0])
    _refuse_relative_base(chain)
    if len(signals) != 1:
        raise protocol_error(7, f"the last amplifier sends {len(signals):,} signals, not one")
    return signals[0]


def feedback(chain: list[Machine]) -> Iterator[int]:
    """Every signal that leaves the last amplifier, when each goes back into the first."""
    signals = [0]
    while not chain[-1].halted:
        if not signals:
            raise protocol_error(7, "the last amplifier waits for a signal that never comes")
        signals = lap(chain, signals)
        yield from signals


def loop(chain: list[Machine]) -> int:
    """The last signal to leave the feedback loop."""
    signals = deque(feedback(chain), maxlen=1)
    _refuse_relative_base(chain)
    if not signals:
        raise protocol_error(7, "the last amplifier halts without sending a signal")
    return signals[-1]


def part1(program: Program, phases: Sequence[int] = range(5)) -> int:
    computer = Machine(program)
    return max(series(amplifiers(computer, order)) for order in permutations(phases))


def part2(program: Program, phases: Sequence[int] = range(5, 10)) -> int:
    computer = Machine(program)
    return max(loop(amplifiers(computer, order)) for order in permutations(phases))


def _refuse_relative_base(chain: list[Machine]) -> None:
    # Day 19's program also reads two numbers and writes one, and only this tells them apart.
    if any(amplifier.base for amplifier in chain):
        raise protocol_error(7, "it moves the relative base, which comes in on day 9")
