"""Day 5: each opcode in each mode."""

from collections.abc import Iterator, Sequence
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.cases.probes import (
    LOOP,
    OPERANDS,
    Bench,
    negative_condition,
    one_at_a_time,
    real_probes,
    tallied,
)
from aoclib.coach.cases.worlds import drawing, smaller, working
from aoclib.coach.day import Day, Size
from aoclib.intcode import Program
from aoclib.intcode import instructions as op

MODES = op.POSITION, op.IMMEDIATE
# The instructions that real inputs run: all but the two jumps with both parameters by position.
REAL = {modes + opcode for modes in (0, 100, 1000, 1100) for opcode in range(1, 9)} - {5, 6}
# A computer for part 1 has no jumps, so part 2's probes hide behind the trick that real inputs
# use: the input is added to 1100, which makes a sum of 1 and a jump of 5.
SWITCH = """
            in [id]
            add [id], [switch], [switch]
    switch: data 1100, 1, second, id
            out [switch]
            halt
    second:
"""
BOTH = Bench((1, 5))
SECOND = Bench((1, 5), (2,), SWITCH)


def cases() -> Iterator[Case]:
    # With [id] first, an input that is stored by a third parameter would land there by luck.
    start, end = "in [id] \n add [k], [id], [id] \n", "halt \n id: data 0 \n k: data 4700"
    yield BOTH.case(
        f"{start} out [id] \n {end}",
        "opcodes 3 and 4, and a sum, all in position mode. The input is 1, and in part 2 it is 5",
    )
    for opcode in op.ADD, op.MULTIPLY:
        yield from BOTH.family(opcode, MODES, REAL)
    yield BOTH.case(
        f"{start} out 0 \n out [zero] \n out [id] \n {end} \n zero: data 0",
        "two tests that pass, before the code. The answer is the last output",
    )._replace(parts=(1,))
    yield BOTH.case(
        f"{SWITCH} mul [id], [k], [id] \n out [id] \n {end}",
        # A jump alone cannot be tried: part 1 would meet it too, perhaps on a computer without any.
        "a program with two new things: a jump, and a change to its own code. With input 5 it "
        "writes the instruction 1105, opcode 5 (jump-if-true) in immediate mode, which then "
        "jumps. Check first where your jump lands",
    )
    for opcode in op.JUMP_IF_TRUE, op.JUMP_IF_FALSE, op.LESS_THAN, op.EQUALS:
        yield from SECOND.family(opcode, MODES, REAL)
    yield BOTH.case(
        f"in [id] \n out 4711 \n {end}",
        "the instruction 104, which is opcode 4 (output) in immediate mode",
        "104 outputs the answer, and not just a test's result",
    )
    yield negative_condition(SECOND)
    yield SECOND.alone(LOOP, "a jump is taken twice")


def full_size(rng: Random) -> Case:
    """All that a real input tries, and no more: the sample also jumps on negative values."""
    first = real_probes([op.ADD, op.MULTIPLY], MODES, REAL)
    second = real_probes(OPERANDS, MODES, REAL)
    rng.shuffle(second)
    (code1, data1), (code2, data2) = tallied(first), tallied(second, len(first))
    opening = SWITCH.replace("out [switch]", f"out 0 \n {code1}")
    source = f"{opening} {code2} \n halt \n {data1} \n {data2} \n id: data 0"
    return BOTH.case(source, "every instruction that a real input runs")


def self_test(part: int, outputs: Sequence[int], program: Program) -> Iterator[str]:
    tests = outputs[:-1] or [each for each in outputs if abs(each) < 1000]
    failed = [place for place, result in enumerate(tests, 1) if result]
    if part == 1 and failed:
        which = f"Output number {failed[0]}" if len(outputs) > 1 else "That"
        yield (
            f"{which} looks like a failed test: every output but the last should be 0. Look "
            "at the output instruction that gave it, and at those that ran just before."
        )


DAY = Day(
    cases,
    full_size=full_size,
    smaller=smaller,
    twins=lambda: one_at_a_time(case for case in cases() if case.parts != (1,)),
    inputs=BOTH.inputs,
    working=working,
    drawing=drawing,
    has_zeros_first=True,
    real_size=Size(678, 678),
    may_be_negative=True,
    self_test=self_test,
)
