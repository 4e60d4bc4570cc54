"""Day 2: three runs suggest a formula for the program's result, and a fourth run checks it.

Real programs only add constants to the noun and the verb, and multiply them by constants, so the
result is `start + a * noun + b * verb`. If a program is not like that, every pair is tried.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, product

from aoclib.errors import InputError
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser
from aoclib.search.trials import trials

WORDS = range(100)  # what a noun or a verb can be


@parser(2)
def parse(text: str) -> Program:
    return parse_program(text)


def patched(computer: Machine, noun: int, verb: int) -> Machine:
    """A fresh copy of `computer`, with the noun at address 1 and the verb at address 2."""
    machine = computer.copy()
    machine[1], machine[2] = noun, verb
    return machine


def result(computer: Machine, noun: int, verb: int) -> int:
    """What the program leaves at address 0."""
    machine = patched(computer, noun, verb)
    # Day 2 has no jumps, so a program has fewer instructions to run than it has cells.
    if machine.run(steps=len(machine.memory)) or machine.waiting:
        raise protocol_error(2, f"it uses input or output, and stops {machine.where()}")
    if not machine.halted:
        raise protocol_error(2, f"it is in a loop, perhaps an endless one, {machine.where()}")
    return machine[0]


def guesses(computer: Machine, target: int) -> Iterator[tuple[int, int]]:
    """The pairs that give `target`, if the result is `start + a * noun + b * verb`."""
    with suppress(InputError):  # A program that crashes on these pairs gets no guess.
        start = result(computer, 0, 0)
        a = result(computer, 1, 0) - start
        b = result(computer, 0, 1) - start
        for noun in WORDS:
            verb, remainder = divmod(target - start - a * noun, b or 1)
            if remainder == 0 and verb in WORDS:
                yield noun, verb


def part1(program: Program, noun: int = 12, verb: int = 2) -> int:
    return result(Machine(program), noun, verb)


def part2(program: Program, target: int = 19690720) -> int:
    computer = Machine(program)
    pairs = chain(guesses(computer, target), product(WORDS, WORDS))
    # A wrong pair may well break the program, and is passed over.
    for (noun, verb), value in trials(lambda pair: result(computer, *pair), pairs):
        if value == target:
            return 100 * noun + verb
    raise InputError(f"No noun and verb from 0 to 99 leave {target} at address 0.")
