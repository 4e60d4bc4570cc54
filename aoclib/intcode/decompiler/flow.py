"""Follow each function from its entry, to learn where the base stands at each instruction."""

from aoclib.errors import InputError
from aoclib.intcode import instructions as op
from aoclib.intcode.mapping import Map
from aoclib.intcode.mapping.code import Code
from aoclib.intcode.mapping.instruction import Instruction

MOST_INSTRUCTIONS = 5000  # Real programs have under 1,000.


def other_way_of_calling(how: str) -> InputError:
    return InputError(
        f"The program calls functions in a way that cannot be decompiled: {how}.",
        "`aoclib intcode disassemble` can still list it.",
    )


def is_code(code: Code, address: int, written: set[int]) -> bool:
    """Whether a cell is part of an instruction and never changes, and so is a constant."""
    return code.owners.get(address) in code.instructions and address not in written


class Flow:
    def __init__(self, chart: Map, entry: int, written: set[int]) -> None:
        self.entry, self.code, self.written = entry, chart.code, written
        blocks = (block for function in chart.functions.values() for block in function.blocks)
        self.ending = {block.instructions[-1].address: block for block in blocks}
        self.bases = {entry: 0}  # for each address that it can reach
        self.moves_freely = False  # whether the base is known only as the program runs
        self.slots: set[int] = set()  # the cells of the stack that it uses
        self.scraps: set[int] = set()  # those of them that it reads before it has set them
        for at in (waiting := [entry]):
            if instruction := self.code.instructions.get(at):
                self.note_operands(instruction)
                base = self.bases[at] + instruction.frame
                for following in self.ways_on(instruction):
                    if following not in self.bases:
                        waiting.append(following)
                    self.moves_freely |= self.bases.setdefault(following, base) != base
        if not entry:
            self.moves_freely |= any(slot < len(self.code.program) for slot in self.slots)
        elif not self.moves_freely and min(self.slots, default=1) < 1:
            raise other_way_of_calling(f"the function at {entry} reaches into its caller's stack")

    def note_operands(self, instruction: Instruction) -> None:
        is_return = self.entry and instruction.is_jump and self.code.is_return(instruction)
        for operand in instruction.operands[:1] if is_return else instruction.operands:
            if instruction.opcode == op.ADJUST_BASE:
                self.moves_freely |= operand.fixed(self.code.written) is None
            if operand.mode == op.RELATIVE:
                self.moves_freely |= operand.cell in self.code.written
                self.slots.add(self.bases[instruction.address] + operand.parameter)

    def ways_on(self, instruction: Instruction) -> list[int]:
        if self.is_never_taken(instruction):
            return [instruction.end]
        choices = self.ending[instruction.address].next if instruction.is_jump else []
        return [*self.code.exits(instruction), *choices]

    def is_never_taken(self, jump: Instruction) -> bool:
        """Day 11 has jumps that test a cell of its code, and lead into the middle of things."""
        if not jump.is_jump or (test := jump.operands[0]).mode != op.POSITION:
            return False
        if test.cell in self.code.written or not is_code(self.code, test.parameter, self.written):
            return False
        return bool(self.code.program[test.parameter]) != (jump.opcode == op.JUMP_IF_TRUE)


def reachable(chart: Map, written: set[int]) -> dict[int, Flow]:
    """The functions that `main` may come to call."""
    flows: dict[int, Flow] = {}
    for entry in (waiting := [0]):
        if entry not in flows:
            flow = flows[entry] = Flow(chart, entry, written)
            for at in sorted(flow.bases.keys() & flow.ending.keys()):
                waiting += flow.ending[at].calls
        if sum(len(flow.bases) for flow in flows.values()) > MOST_INSTRUCTIONS:
            raise InputError(f"Over {MOST_INSTRUCTIONS:,} instructions are too many to decompile.")
    return flows
