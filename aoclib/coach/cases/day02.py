"""Day 2: programs of three or four instructions, in which one noun and verb give the target."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from aoclib.coach.cases import Case
from aoclib.coach.cases.narration import narrated
from aoclib.coach.cases.probes import without_padding
from aoclib.coach.cases.worlds import World, drawing, noted, working
from aoclib.coach.day import Ceiling, Day, Size
from aoclib.intcode.assembler import assemble
from aoclib.samples.day02 import generate

TARGET = 19690720
CELLS = 117  # The first instruction reads the addresses `noun` and `verb`, so they must be there.
GAIN = 4_000
# Address 3 is spare once the first instruction has run, as it is in a real program.
SCALE = "mul [1], [gain], [3] \n add [3], [2], [3] \n"
FINISH = "add [3], [rest], [0] \n halt \n"


def case(code: str, pair: tuple[int, int], tries: str, gain: int = GAIN, unusual: str = "") -> Case:
    """A program for which `code` leaves `gain * noun + verb + rest`, and `pair` gives TARGET."""
    noun, verb = pair
    rest = TARGET - gain * noun - verb
    cells = assemble(f"add [0], [0], [3] \n {code} \n gain: data {gain} \n rest: data {rest}")
    program = [*cells, *[0] * (CELLS - len(cells))]
    first = ["Address 1 is set to 12, and address 2 to 2."]
    second = [f"Noun {noun} and verb {verb}, on a fresh copy of the program, give {TARGET}:"]
    world = World(
        without_padding(program),
        [*first, *narrated([1, 12, 2, *program[3:]])],
        [
            *second,
            *narrated([1, noun, verb, *program[3:]]),
            f"The answer is 100 * {noun} + {verb}.",
        ],
    )
    text = noted(",".join(map(str, program)), world)
    # With no gain many pairs give the target, so only part 1 has one right answer.
    return Case(text, f"This case tries {tries}.", (1,) if gain == 1 else (1, 2), unusual)


def cases() -> Iterator[Case]:
    yield case(
        "add [1], [2], [3] \n" + FINISH,
        (31, 4),
        "opcode 1 alone, after 12 and 2 are put at addresses 1 and 2",
        gain=1,
    )
    yield case(SCALE + FINISH, (23, 47), "opcode 2, and a plain search for the noun and the verb")
    yield case(
        SCALE + FINISH + "mul [0], [gain], [0] \n halt",
        (41, 18),
        "opcode 99: the numbers after it look like an instruction, and must not be run",
    )
    yield case(
        SCALE + "add [3], [rest], [rest] \n add [rest], [zero], [0] \n halt \n zero: data 0",
        (35, 62),
        "a program that changes its own data, so that each run needs a fresh copy",
    )
    yield case(SCALE + FINISH, (52, 7), "a verb of one digit, which still counts as two: 07")
    yield case(SCALE + FINISH, (96, 98), "a large noun and a large verb")
    yield case(SCALE + FINISH, (64, 99), "the last verb, 99, which `range(99)` leaves out")
    yield case(
        SCALE + FINISH, (99, 0), "the last noun and the first verb", unusual="the noun is 99"
    )
    yield case(
        SCALE + "add [one], [zero], [last] \n last: data 99, 3, rest, 0 \n halt \n"
        "one: data 1 \n zero: data 0",
        (28, 73),
        "a program that writes an opcode before it runs it",
        unusual="an instruction is changed before it runs",
    )


def full_size(rng: Random) -> str:
    """A real program never uses its last number, so losing it with the newline does no harm."""
    return generate(rng).text.rstrip() + ",0"


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling | None:
    return Ceiling(9999, "a noun and a verb are 99 at most") if part == 2 else None


def example_constants(part: int, puzzle: Sequence[int]) -> list[str]:
    """The examples are not patched."""
    return [f"noun={puzzle[1]} verb={puzzle[2]}"] if part == 1 and len(puzzle) > 2 else []


DAY = Day(
    cases,
    full_size=full_size,
    working=working,
    drawing=drawing,
    pair_part=2,
    real_size=Size(100, 200),
    may_be_negative=True,
    ceiling=ceiling,
    example_constants=example_constants,
)
