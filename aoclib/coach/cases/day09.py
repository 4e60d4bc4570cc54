"""Day 9: relative mode in every place, memory past the program, and big numbers."""

from collections.abc import Iterator, Sequence
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.cases.probes import (
    BASE,
    BASE_PROBES,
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
from aoclib.coach.reports import described, is_instruction_of
from aoclib.intcode import Program
from aoclib.intcode import instructions as op

MODES = op.POSITION, op.IMMEDIATE, op.RELATIVE
# The instructions of two or three parameters that real inputs run.
REAL = {
    *(modes + opcode for modes in (1000, 1100, 1200, 2100, 21100) for opcode in (1, 2, 7, 8)),
    *(modes + opcode for modes in (1100, 1200, 2100) for opcode in (5, 6)),
    *(1005, 21201, 22102, 22201),
}
REAL_CELLS, REAL_REACH = 973, 1076  # a real program's length, and the last address that it uses
BENCH = Bench((1, 2))


def whole(code: str, tries: str, unusual: str = "", data: str = "") -> Case:
    return BENCH.case(f"{code} \n halt \n id: data 0 \n {data} \n end:", tries, unusual)


def beyond(address: str, tries: str, unusual: str = "", data: str = "") -> Case:
    return whole(f"in [id] \n add [id], 5300, [{address}] \n out [{address}]", tries, unusual, data)


def cases() -> Iterator[Case]:
    plus = "add [id], 4700, [id] \n"
    yield whole(  # [k] comes first for the same reason as on day 5.
        "in [id] \n add [k], 700, [k] \n add [k], [id], [id] \n out [id]",
        "opcodes 3, 1 and 4, as on day 5. The input is 1 in part 1 and 2 in part 2",
        data="k: data 4000",
    )
    yield BENCH.together(BASE_PROBES, "opcode 9 in each mode")
    yield whole(
        f"arb {BASE} \n in [rb+id-{BASE}] \n {plus} out [id]",
        "the instruction 203, which is opcode 3 (input) in relative mode",
    )
    yield whole(
        f"in [id] \n {plus} arb {BASE} \n out [rb+id-{BASE}]",
        "the instruction 204, which is opcode 4 (output) in relative mode",
    )
    families = [case for opcode in OPERANDS for case in BENCH.family(opcode, MODES, REAL)]
    yield from (case for case in families if not case.unusual)
    yield BENCH.alone(LOOP)
    yield beyond("end+2", "a write and a read just past the end of the program")
    yield whole(
        "in [id] \n arb end \n add [id], 5300, [rb+3] \n out [rb+3]",
        "a write and a read in relative mode, just past the end of the program",
    )
    yield beyond(
        str(REAL_REACH),
        f"a program as long as a real one, which reaches as far: to address {REAL_REACH}",
        data=f"zeros {REAL_CELLS - 10}",
    )
    yield whole(
        "in [id] \n mul 40000003, 50000017, [big] \n add [big], [id], [id] \n out [id]",
        "a product that is too large for 32 bits",
        data="big: data 0",
    )
    yield from (case for case in families if case.unusual)
    yield whole(
        "in [id] \n add [end+2], 6100, [id] \n out [id]",
        "a read past the end of the program, where memory starts as 0",
        "a cell past the end is read before it is written",
    )
    yield beyond(
        "200000",
        "an address far past the program",
        f"an address is far beyond {REAL_REACH}, the last that real ones use",
    )
    yield whole(
        f"in [id] \n out {2**60 + 1}",
        "the instruction 104, with a number that is too large for a float to hold exactly",
        "104 outputs a number of more than 53 bits",
    )
    yield negative_condition(BENCH)


def full_size(rng: Random) -> Case:
    """All that a real input tries, and no more: the sample reaches farther into memory."""
    code, data = tallied([*BASE_PROBES, *real_probes(OPERANDS, MODES, REAL)])
    source = f"""
            arb {BASE}
            in [rb+id-{BASE}]
            mul [id], {rng.randrange(2**32, 2**33)}, [end+9]
            eq [id], 1, [end+2]
            jnz [end+2], tests
            add {rng.randrange(90_000, 120_000)}, 0, [end+2]
    again:  add [end+2], -1, [end+2]
            add [id], 1, [id]
            jnz [end+2], again
    tests:  add [id], [end+9], [id]
            {code}
    """
    tries = "every instruction that a real input runs, and in part 2 a run as long as a real one"
    return whole(source, tries, data=data)


def self_test(part: int, outputs: Sequence[int], program: Program) -> Iterator[str]:
    reported = [each for each in dict.fromkeys(outputs) if is_instruction_of(program, each)]
    if part == 1 and reported:
        named = "; ".join(f"{each} is {described(each)}" for each in reported[:4])
        yield (
            "That is a report from the self-test, which prints the instructions that went "
            f"wrong: {named}. The fault can also lie in what ran just before."
        )


DAY = Day(
    cases,
    full_size=full_size,
    smaller=smaller,
    twins=lambda: one_at_a_time(cases()),
    inputs=BENCH.inputs,
    working=working,
    drawing=drawing,
    real_size=Size(970, 975),
    may_be_negative=True,
    self_test=self_test,
)
