"""Day 7: amplifiers that do a sum or two. As in a real one, no cell matters from lap to lap."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from aoclib.coach.cases import LOSES_ZERO, WRONG_ORDER, Case, Twins
from aoclib.coach.cases.worlds import World, drawing, noted, working
from aoclib.coach.day import Day, Size
from aoclib.intcode import Machine
from aoclib.intcode.assembler import assemble

LAPS = 10  # as many as a real amplifier makes
DOUBLE_AND_ADD = "mul [s], 2, [s] \n add [s], [p], [s]"
DOUBLE_AND_TAKE = "mul [p], -1, [p] \n mul 2, [s], [s] \n add 9, [s], [s] \n add [s], [p], [s]"


def stage(code: str = "") -> str:
    return f"in [s] \n {code} \n out [s] \n"


def two_ways(series: str, loop: str) -> str:
    """`series` for phases 0 to 4, and `loop` for 5 to 9."""
    choice = "in [p] \n lt [p], 5, [s] \n jnz [s], series \n"
    return f"{choice} {loop} halt \n series: {stage(series)} halt \n"


def amplifier(source: str, does: str = "") -> str:
    # With the signal in the last cell, the memory could pass for a list of outputs.
    program = assemble(f"{source} \n s: data 0 \n p: data 0")
    text = ",".join(map(str, program))
    first, second = (best_run(program, phases) for phases in (range(5), range(5, 10)))
    return noted(text, World(f"{text}\n{does}".strip(), first, second))


def best_run(program: Sequence[int], phases: range) -> list[str]:
    blank = Machine(program)

    def laps(order: Sequence[int]) -> list[list[int]]:
        chain = [blank.copy() for _ in order]
        for machine, phase in zip(chain, order, strict=True):
            machine.run(phase)
        sent = [0]
        while not chain[-1].halted:
            for machine in chain:
                sent += machine.run(sent[-1])
        return [sent[start : start + 5] for start in range(1, len(sent), 5)]

    best = max(permutations(phases), key=lambda order: laps(order)[-1][-1])
    lines = [f"The best order of phases is {', '.join(map(str, best))}. A to E then send:"]
    for number, signals in enumerate(laps(best), 1):
        lines.append(f"Lap {number}: {', '.join(map(str, signals))}")
    return lines


def cases() -> Iterator[Case]:
    reads = "It reads its phase and a signal, and sends"
    yield Case(
        amplifier(f"in [p] \n {stage(DOUBLE_AND_ADD)} halt", f"{reads} 2 * signal + phase."),
        "This case tries five amplifiers in a row. Each is given its phase and then a signal, "
        "the first signal is 0, and each phase from 0 to 4 is used once.",
        (1,),
    )
    yield Case(
        amplifier(f"in [p] \n {stage(DOUBLE_AND_TAKE)} halt", f"{reads} 2 * signal + 9 - phase."),
        "This case tries the search: its best order is 0, 1, 2, 3, 4, which is often tried first.",
        (1,),
    )
    first = f"{reads} 2 * signal + phase. With a phase of 5 or more, it then"
    passes = stage() * (LAPS - 2)
    yield Case(
        amplifier(
            two_ways(DOUBLE_AND_ADD, stage(DOUBLE_AND_ADD) + passes + stage("add [s], 1000, [s]")),
            f"{first} passes on eight signals unchanged, adds 1000 to a last one, and halts.",
        ),
        "This case tries pausing. An amplifier reads its phase only once, goes on from where it "
        "stopped, and E still has a turn after A has halted.",
    )
    yield sending_first(0)._replace(feature="This case tries a lap on which every signal is 0.")
    counted = f"again: {stage('add [s], [p], [s]')} add [n], -1, [n] \n jnz [n], again \n"
    yield Case(
        amplifier(
            two_ways(DOUBLE_AND_ADD, stage(DOUBLE_AND_ADD) + counted) + "n: data 2",
            f"{first} adds its phase to two more signals, counting them in a cell, and halts.",
        ),
        "This case tries amplifiers that each need a memory of their own.",
        (2,),
        "an amplifier keeps a count in memory from one lap to the next",
    )


def sending_first(signal: int) -> Case:
    """On the first lap every amplifier sends `signal`, and on the others it adds its phase."""
    adding = "add [s], [p], [s] \n add [s], 1, [s]"
    laps = stage(f"add {signal}, 0, [s]") + stage(adding) * (LAPS - 1)
    does = f"In part 2 it sends {signal} on the first lap, and signal + phase + 1 on nine more."
    return Case(amplifier(two_ways(adding, laps), does), parts=(2,))


def twins() -> Iterator[Twins]:
    adding = "add [s], [p], [s] \n add [s], 100, [s]"
    checking = "lt [p], 10, [t] \n jnz [t], fine \n add [s], 5000, [s] \n fine:"
    control, variant = (
        Case(amplifier(f"in [p] \n {stage(check + adding)} halt \n t: data 0", does))
        for check, does in [
            ("", "It sends the sum of its two inputs, plus 100."),
            (checking, "It sends the sum of its inputs, plus 100, or 5100 if the first is over 9."),
        ]
    )
    yield Twins(control, [variant], f"{WRONG_ORDER} The phase comes first.")
    yield Twins(sending_first(1), [sending_first(0)], LOSES_ZERO)


def full_size(rng: Random) -> str:
    """Like a real one, it jumps through a table to the code for its phase."""

    def change(gain: int, bias: int) -> tuple[str, str]:
        scale = rng.choice([f"mul [s], {gain}, [s]", f"mul {gain}, [s], [s]"])
        return scale, rng.choice([f"add [s], {bias}, [s]", f"add {bias}, [s], [s]"])

    lines = ["in [p]", "add [p], table, [go+2]", "go: jnz 1, [0]"]
    lines.append("table: data " + ", ".join(f"phase{phase}" for phase in range(10)))
    for phase in range(10):
        if phase < 5:
            code = stage("\n".join(change(rng.randint(2, 9), rng.randint(2, 9))))
        else:
            doubles = rng.sample(range(LAPS), 4)
            steps = (change(2, rng.randint(1, 2))[lap not in doubles] for lap in range(LAPS))
            code = "".join(map(stage, steps))
        lines.append(f"phase{phase}: {code} halt")
    return amplifier("\n".join(lines))


DAY = Day(
    cases,
    full_size=full_size,
    has_robot=True,
    twins=twins,
    working=working,
    drawing=drawing,
    real_size=Size(490, 530),
    may_be_negative=True,
)
