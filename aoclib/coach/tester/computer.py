"""Tell a faulty Intcode computer from a fault in the robot, or whatever else it drives.

The failing case is rewritten in the plainest instructions, with the same inputs and outputs. A
faulty robot cannot tell the difference, and fails again. If the program now passes, the fault is
in its computer, and the instructions and habits are put back until one makes it fail.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from aoclib import days
from aoclib.coach.cases import Case, probes
from aoclib.coach.cases.plain import Demand, rewritten
from aoclib.coach.cases.probes import BASE, Probe
from aoclib.coach.cases.worlds import World, noted
from aoclib.coach.day import record
from aoclib.coach.reports import described
from aoclib.intcode import Interpreter, parse_program
from aoclib.intcode import instructions as op
from aoclib.intcode.assembler import assemble
from aoclib.intcode.mapping.code import Code

Fails = Callable[[Case], bool | None]  # None if the case has no answer

PAUSING = [
    Demand(
        "Your computer starts again from address 0 after a pause. It must go on from where it "
        "stopped, so keep its instruction pointer with its memory.",
        on_restart="halt",
    ),
    Demand(
        "Your computer passes over an input instruction without storing anything. If it has to "
        "wait there, leave the instruction pointer on that instruction until the input has come.",
        on_no_input="halt",
    ),
    Demand(
        "The first character that your computer reads is a newline. Either it takes its inputs in "
        "the wrong order (`pop()` takes the newest, and `pop(0)` the oldest), or your text begins "
        "with an empty line.",
        on_newline_first="halt",
    ),
]
KEEPING_THE_BASE = Demand(
    "Your computer loses its relative base when it pauses for an input or an output. Keep the "
    "base with its memory and its instruction pointer.",
    after_pause=f"add [rb+mark-{BASE}], 0, [t] \n eq [t], [mark], [t] \n "
    "jnz [t], @.kept \n halt \n @.kept:",
    data="mark: data 345543",
)
BEYOND = [
    Probe("a write past the end of the program", "add 53, 0, [end+40] \n add [end+40], 0, [r@]"),
    Probe("a read past the end of the program, where all is 0", "add [end+90], 53, [r@]"),
]
GETS_WRONG = "Your computer goes wrong on"


def fault(day: int, part: int, text: str | None, fails: Fails) -> Case | None:
    """A case whose feature names the computer's fault. `text` is one of ours that has failed."""
    hooks = record(day)
    if hooks.has_robot:
        text = text or next(case.text for case in hooks.cases() if part in case.parts)
        if found := first_demand_failed(day, part, text, fails):
            return found
    for control, variants, words in hooks.twins():
        is_relevant = all(part in case.parts for case in (control, *variants))
        if is_relevant and all(map(fails, variants)):
            if fails(control) is False:
                return variants[0]._replace(feature=words)
            if not hooks.has_robot:  # All these have one control.
                break
    return None


def first_demand_failed(day: int, part: int, text: str, fails: Fails) -> Case | None:
    program, hooks = parse_program(text), record(day)
    last_word = None
    if part in hooks.ascii_parts:
        last_word = int(days.solver(day, part)(days.module(day).parse(text)))

    def case(demands: Sequence[Demand]) -> Case:
        return Case(rewritten(program, demands, last_word), parts=(part,))

    every = list(demands_of(program))
    if fails(case([])) is not False or not fails(case(every)):
        return None
    first = bisect_left(
        range(len(every) - 1), True, key=lambda n: bool(fails(case(every[: n + 1])))
    )
    alone = case([every[first]])
    if not fails(alone):  # Then the failure came by chance, or from the length of the run.
        return None
    told = "Your program passes the same case once it is rewritten not to depend on that."
    world = World(hooks.drawing(text) if hooks.drawing(text) != text.strip() else alone.text)
    return Case(noted(alone.text, world), f"{every[first].fault} {told}", (part,))


def demands_of(program: Sequence[int]) -> Iterator[Demand]:
    """All that `program` asks of a computer. Each may rely on those before it."""
    used = {program[address] for address in Code(program).instructions}
    has_base = any(instruction % 100 == op.ADJUST_BASE for instruction in used)
    modes = op.POSITION, op.IMMEDIATE

    def tried(*modes: int) -> list[Probe]:
        return probes.real_probes(probes.OPERANDS, modes, used)

    yield from PAUSING
    yield from map(at_start, [*tried(*modes), probes.LOOP])
    if 104 in used:
        yield exchanging(104, writes="add [io], [zero], [@.out+1] \n @.out: out 0")
    if not has_base:
        return
    moving = [*probes.BASE_PROBES[:4], *probes.BASE_PROBES[4:] * bool(used & {9, 209})]
    relative = [probe for probe in tried(*modes, op.RELATIVE) if "rb+" in probe.code]
    yield from map(at_start, [*moving, *relative, *BEYOND])
    yield KEEPING_THE_BASE
    if 203 in used:
        yield exchanging(203, reads=f"in [rb+io-{BASE}]", on_no_input="halt")
    if 204 in used:
        yield exchanging(204, writes=f"out [rb+io-{BASE}]")


def exchanging(instruction: int, **pieces: str) -> Demand:
    words = f"{GETS_WRONG} the instruction {instruction}, which is {described(instruction)}."
    return Demand(words, **pieces)


def at_start(probe: Probe) -> Demand:
    """Run the probe, and halt unless it leaves what it would on a sound computer."""
    move_base = f"arb {BASE}" * ("rb+" in probe.code)
    source = f"{move_base} \n {probe.code} \n out [r@] \n halt \n {probe.data} \n end:"
    alone = assemble(source.replace("@", ""))
    [right] = Interpreter(alone).run()
    check = "eq [r@], [right@], [t] \n jnz [t], passed@ \n halt \n passed@:"
    return Demand(
        f"{GETS_WRONG} {probe.tries}. To see it alone, run {','.join(map(str, alone))} on your "
        f"computer, which should output {right}.",
        at_start=f"{probe.code} \n {probe.restore} \n {check}",
        data=f"{probe.data} \n right@: data {right}",
    )
