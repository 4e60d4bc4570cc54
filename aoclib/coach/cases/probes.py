"""Programs that each try one instruction: days 5 and 9 are made of them.

A run of the reader's program may be slow to start, so related probes are joined into one case.
If that fails, each is tried alone, and the first to fail names the instruction.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from aoclib.coach.cases import Case, Twins
from aoclib.coach.cases.narration import narrated
from aoclib.coach.cases.worlds import World, noted, smaller
from aoclib.coach.reports import described
from aoclib.intcode import instructions as op
from aoclib.intcode.assembler import MNEMONICS, assemble

BASE = 8  # where the relative base stands. No operand has its own value this many cells before it.
TRIES, GOES_WRONG = "This case tries", "Your computer runs a plainer program rightly, but not"

# What each opcode is tried on, and what that tries beside the modes.
OPERANDS: dict[int, list[tuple[tuple[int, ...], str]]] = {
    op.ADD: [((431, -76), "")],
    op.MULTIPLY: [((-23, -41), "")],
    op.LESS_THAN: [((38, 57), ""), ((57, 38), ""), ((57, 57), ", on two equal values")],
    op.EQUALS: [((57, 57), ", on equal values"), ((38, 57), ", on values that differ")],
    op.JUMP_IF_TRUE: [((227,), ", where it jumps"), ((0,), ", where it does not jump")],
    op.JUMP_IF_FALSE: [((0,), ", where it jumps"), ((227,), ", where it does not jump")],
}


class Probe(NamedTuple):
    """Assembly that leaves a result in the cell `r@`. Each `@` becomes the probe's own number."""

    tries: str
    code: str
    data: str = "r@: data 60"
    is_a_flag: bool = False  # The result is 0 or 1, which is hard to find in what is printed.
    restore: str = ""  # puts the relative base back for the next probe


def instruction_probes(opcode: int, modes: Sequence[int]) -> Iterator[tuple[int, Probe]]:
    """`opcode` with every mix of `modes`, the plainest first, each with its instruction."""
    mixes = product(modes, repeat=op.PARAMETER_COUNTS[opcode])
    for mix in sorted(mixes, key=lambda mix: (mix.count(op.RELATIVE), mix.count(op.IMMEDIATE))):
        if opcode not in op.WRITERS or mix[-1] != op.IMMEDIATE:
            instruction = opcode + sum(mode * 10 ** (place + 2) for place, mode in enumerate(mix))
            for values, how in OPERANDS[opcode]:
                yield instruction, instruction_probe(instruction, values, how)


def instruction_probe(instruction: int, values: Sequence[int], how: str) -> Probe:
    opcode, modes = op.decode(instruction)
    is_jump = opcode not in op.WRITERS
    contents = dict(zip("abr", [*map(str, values), "past@", ""], strict=False))
    operands, data = [], ["r@: data 60"]
    for name, mode in zip("abr", modes, strict=False):
        operands.append([f"[{name}@]", contents[name], f"[rb+{name}@-{BASE}]"][mode])
        if mode != op.IMMEDIATE and name != "r":
            data.append(f"{name}@: data {contents[name]}")
    code = f"{MNEMONICS[opcode - 1]} {', '.join(operands)}"
    if is_jump:
        code += "\n add [r@], 11, [r@] \n past@:"
    tries = f"the instruction {instruction}, which is {described(instruction)}{how}"
    return Probe(tries, code, "\n".join(data), opcode in (op.LESS_THAN, op.EQUALS))


def base_probe(tries: str, code: str, moved: int, data: str = "") -> Probe:
    """Move the base by `moved`, and then read a cell through it."""
    code += f"\n add [rb+a@-{BASE + moved}], 0, [r@]"
    return Probe(tries, code, f"r@: data 0 \n a@: data 345 \n {data}", restore=f"arb {-moved}")


BASE_PROBES = [
    base_probe("the instruction 109, and then 1201, which reads in relative mode", "", 0),
    base_probe("the instruction 109 twice: opcode 9 adds to the base", "arb 3", 3),
    base_probe("the instruction 109 with a negative value", "arb -3", -3),
    base_probe("a negative parameter in relative mode", "arb 400", 400),
    base_probe("the instruction 9: opcode 9 in position mode", "arb [b@]", 4, "b@: data 4"),
    base_probe(
        "the instruction 209: opcode 9 in relative mode", f"arb [rb+b@-{BASE}]", 4, "b@: data 4"
    ),
]


LOOP = Probe(
    "a jump that is taken twice, and so must be left as it was",
    "again@: add [r@], 7, [r@] \n add [n@], -1, [n@] \n jnz [n@], again@",
    "r@: data 60 \n n@: data 3",
)


def real_probes(opcodes: Iterable[int], modes: Sequence[int], real: Collection[int]) -> list[Probe]:
    every = (pair for opcode in opcodes for pair in instruction_probes(opcode, modes))
    return [probe for instruction, probe in every if instruction in real]


def tallied(probes: Sequence[Probe], first: int = 0) -> tuple[str, str]:
    """Code and data that output the input plus the results' running totals.

    Unlike a plain sum, that does not let two faults cancel, and it takes only day 2's addition.
    """
    code, data = [], [f"sum{first}: data 1000"]
    tally = f"add [sum{first}], [r@], [sum{first}] \n add [id], [sum{first}], [id]"
    for number, probe in enumerate(probes, first):
        code.append(f"{probe.code}\n{probe.restore}\n{tally}".replace("@", str(number)))
        data.append(probe.data.replace("@", str(number)))
    return "\n".join([*code, "out [id]"]), "\n".join(data)


class Bench(NamedTuple):
    """How a day turns probes into cases."""

    inputs: tuple[int, int]  # of its two parts
    parts: tuple[int, ...] = (1, 2)
    opening: str = "in [id]"

    def case(
        self,
        source: str,
        tries: str,
        unusual: str = "",
        smaller: Callable[[], Iterable[Case]] = tuple,
    ) -> Case:
        """A whole program, given as assembly."""
        program = assemble(source)
        text = ",".join(map(str, program))
        first, second = (narrated(program, given) for given in self.inputs)
        world = World(without_padding(program), first, second, smaller)
        return Case(noted(text, world), f"{TRIES} {tries}.", self.parts, unusual)

    def alone(self, probe: Probe, unusual: str = "") -> Case:
        ending = "\n add [r@], 70, [r@]" * probe.is_a_flag + "\n out [r@]"
        source = self.framed(probe.code + ending, probe.data).replace("@", "")
        return self.case(source, probe.tries, unusual)

    def together(self, probes: Sequence[Probe], tries: str, unusual: str = "") -> Case:
        if len(probes) == 1:
            return self.alone(probes[0], unusual)
        source = self.framed(*tallied(probes))
        return self.case(source, tries, unusual, lambda: (self.alone(p, unusual) for p in probes))

    def framed(self, code: str, data: str) -> str:
        move_base = f"arb {BASE}" if "rb+" in code else ""
        return "\n".join([self.opening, move_base, code, "halt", data, "id: data 0", "end:"])

    def family(self, opcode: int, modes: Sequence[int], real: Collection[int]) -> Iterator[Case]:
        """An opcode in the mixes of modes that `real` inputs use, and then in the others."""
        tries = f"opcode {opcode} in several modes"
        yield self.together(real_probes([opcode], modes, real), tries)
        if rare := [
            probe for number, probe in instruction_probes(opcode, modes) if number not in real
        ]:
            yield self.together(rare, tries, "an instruction has a rare mix of modes")


def one_at_a_time(cases: Iterable[Case]) -> Iterator[Twins]:
    """Each thing that a day's usual cases try, beside the first of them, which is the plainest."""
    plainest, *others = (case for case in cases if not case.unusual)
    for case in others:
        for single in [it for it in smaller(case.text) if isinstance(it, Case)] or [case]:
            yield Twins(plainest, [single], single.feature.replace(TRIES, GOES_WRONG))


def without_padding(program: Sequence[int]) -> str:
    """The program as text, with a long tail of zeros put in words."""
    used = max(address for address, cell in enumerate(program) if cell) + 1
    if len(program) - used < 10:
        return ",".join(map(str, program))
    return f"{','.join(map(str, program[:used]))}\nand then zeros, to {len(program)} cells in all"


def negative_condition(bench: Bench) -> Case:
    probes = [instruction_probe(jump, [-3], ", on a negative value") for jump in (1105, 1106)]
    return bench.together(probes, "jumps on negative values", "a jump tests a negative value")
