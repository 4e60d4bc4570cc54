"""Write each instruction of a function as a line of Python."""

from aoclib.intcode import instructions as op
from aoclib.intcode.decompiler.blocks import (
    START,
    Block,
    Blocks,
    Call,
    other_way_of_calling,
    refusal,
)
from aoclib.intcode.mapping import Map
from aoclib.intcode.mapping.instruction import Instruction, Operand

MOST_BLOCKS = 10_000  # Real programs have under 1,500.
LINES = {
    "add": "{2} = {0} + {1}",
    "mul": "{2} = {0} * {1}",
    "lt": "{2} = {0} < {1}",
    "eq": "{2} = {0} == {1}",
    "copy": "{1} = {0}",
    "in": "{0} = read()",
    "out": "write({0})",
    "arb": "base = base + {0}",
}


class Lifter:
    """`written` are the cells that the program changes by name. For now, each is a variable."""

    def __init__(self, chart: Map, written: set[int]) -> None:
        self.code, self.written = chart.code, written
        blocks = (block for function in chart.functions.values() for block in function.blocks)
        self.ending = {block.instructions[-1].address: block for block in blocks}
        self.reached = {0}  # addresses, whether or not an instruction stands there
        self.functions: dict[int, Blocks] = {}  # those that `main` may come to call
        for entry in (waiting := [0]):
            if entry not in self.functions:
                self.lift(entry)
                waiting += (to for it in self.blocks.values() if it.call for to in it.call.callees)

    def lift(self, entry: int) -> None:
        """A block for each instruction, and others, with negative numbers, between them."""
        self.entry, self.blocks = entry, self.functions.setdefault(entry, {})
        self.chains: dict[tuple[int, ...], int] = {}  # of tests, for jumps through pointers
        waiting, seen = [self.add([], self.way_to(entry))], set()
        while waiting:
            seen.add(at := waiting.pop())
            if at not in self.blocks:
                self.blocks[at] = self.block(self.code.instructions[at])
            waiting += set(self.blocks[at].next) - seen
            if sum(map(len, self.functions.values())) > MOST_BLOCKS:
                raise refusal(f"it has over {MOST_BLOCKS:,} instructions and jumps")

    def add(self, lines: list[str], *onwards: int, call: Call | None = None) -> int:
        self.blocks[name := START - len(self.blocks)] = Block(lines, [*onwards], call)
        return name

    def way_to(self, at: int) -> int:
        self.reached.add(at)
        return (
            at if at in self.code.instructions else self.add([f"stop('No instruction at {at}.')"])
        )

    def block(self, instruction: Instruction) -> Block:
        verb, operands = instruction.plain(self.code.written)
        values = list(map(self.value, operands))
        if verb in ("halt", "jump"):
            return Block([], [self.jump(instruction)]) if operands else Block(["halt()"], [])
        onwards = self.way_to(instruction.end)
        if verb in LINES:
            return Block([LINES[verb].format(*values)], [onwards])
        # Day 11 has jumps that test a cell of its code, and lead into the middle of things.
        if verb == "nothing" or (values[0].isdecimal() and (values[0] == "0") == (verb == "jnz")):
            return Block([], [onwards])
        ways = [self.jump(instruction), onwards]
        return Block([f"if {values[0]}"], ways if verb == "jnz" else ways[::-1])

    def jump(self, jump: Instruction) -> int:
        """The block that does what the jump does when it is taken."""
        at, target, place = jump.address, self.code.target(jump), self.value(jump.operands[1])
        if at in self.code.calls:
            back, call = self.way_to(self.code.calls[at]), self.call(at, target is None)
            return self.add([f"target = {place}"] * call.by_pointer, self.add([], back, call=call))
        if target is not None:
            return self.way_to(target)
        if self.entry and self.code.is_return(jump):
            if place != "stack[base + 0]":
                raise other_way_of_calling(f"the return at {at} does not use [rb+0]")
            return self.add(["return"])
        if (choices := tuple(self.ending[at].next)) not in self.chains:
            chain = self.add(["stop('A jump leads somewhere unforeseen.')"])
            for choice in choices[::-1]:
                chain = self.add([f"if target == {choice}"], self.way_to(choice), chain)
            self.chains[choices] = chain
        return self.add([f"target = {place}"], self.chains[choices])

    def call(self, at: int, by_pointer: bool) -> Call:
        block, stores = self.ending[at], dict[int, int | None]()
        for it in block.instructions:
            if it.opcode == op.ADJUST_BASE:
                stores.clear()
            elif it.opcode in op.WRITERS and it.operands[-1].mode == op.RELATIVE:
                is_fixed = self.written.isdisjoint(operand.cell for operand in it.operands)
                stores[it.operands[-1].parameter] = it.constant if is_fixed else None
        if stores.get(0) != self.code.calls[at]:
            raise other_way_of_calling(f"the call at {at} has no return address in [rb+0]")
        if 0 in block.calls or not (by_pointer or block.calls):
            raise other_way_of_calling(f"the call at {at} does not lead to a function")
        return Call(block.calls, by_pointer, filled=max(stores))

    def value(self, operand: Operand) -> str:
        is_patched = operand.cell in self.code.written
        number = self.cell(operand.cell) if is_patched else str(operand.parameter)
        if operand.mode == op.POSITION:
            return f"memory[{number}]" if is_patched else self.cell(operand.parameter)
        return number if operand.mode == op.IMMEDIATE else f"stack[base + {number}]"

    def cell(self, address: int) -> str:
        if address in self.written:
            return f"cell{address}"
        is_code = self.code.owners.get(address) in self.code.instructions
        return str(self.code.program[address]) if is_code else f"memory[{address}]"
