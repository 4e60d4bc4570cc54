"""Turn each instruction of a function into a Python statement.

A cell of the stack becomes the variable `slotN`, counted from the function's return address. Some
other cells become variables too, `cellN`. Every other cell stays in `memory`.

Day 17 reads a slot that it has not set, and finds a scrap that an earlier call left there. Such a
slot stays in `scraps`, and every function is then told its `base`, to mark the slots that it uses.
"""

from itertools import count

from aoclib.errors import InputError
from aoclib.intcode import instructions as op
from aoclib.intcode.decompiler.blocks import Block, Blocks, Call, expression, statement
from aoclib.intcode.mapping import Map
from aoclib.intcode.mapping.code import Code
from aoclib.intcode.mapping.instruction import Instruction, Operand

SIGNS = {"add": "+", "mul": "*", "lt": "<", "eq": "=="}
MOST_ARGUMENTS = 8  # of a call from a `main` that moves the base freely


def other_way_of_calling(how: str) -> InputError:
    return InputError(
        f"The program calls functions in a way that cannot be decompiled: {how}.",
        "`aoclib intcode disassemble` can still list it.",
    )


def is_code(code: Code, address: int, written: set[int]) -> bool:
    """Whether a cell is part of an instruction and never changes, and so is a constant."""
    return code.owners.get(address) in code.instructions and address not in written


class Flow:
    """The instructions that one function can reach, and where the base stands at each."""

    def __init__(self, chart: Map, entry: int, written: set[int]) -> None:
        self.entry, code = entry, chart.code
        ends = (block for function in chart.functions.values() for block in function.blocks)
        self.ending = {block.instructions[-1].address: block for block in ends}
        self.bases = {entry: 0}
        self.moves_freely = False  # whether the base depends on how an instruction was reached
        self.instructions: list[Instruction] = []
        self.scraps: set[int] = set()
        self.never_taken: set[int] = set()  # jumps, as day 11 has, that test a cell of the code
        for at in (waiting := [entry]):
            if not (instruction := code.instructions.get(at)):
                continue
            self.instructions.append(instruction)
            for operand in instruction.operands:
                is_move = instruction.opcode == op.ADJUST_BASE
                self.moves_freely |= is_move and operand.fixed(code.written) is None
                self.moves_freely |= operand.mode == op.RELATIVE and operand.cell in code.written
            base = self.bases[at] + instruction.frame
            choices = self.ending[at].next if instruction.is_jump else []
            ways = [*code.exits(instruction), *choices]
            if instruction.is_jump and (test := instruction.operands[0]).mode == op.POSITION:
                is_fixed = test.cell not in code.written and is_code(code, test.parameter, written)
                if is_fixed and bool(code.program[test.parameter]) != (
                    instruction.opcode == op.JUMP_IF_TRUE
                ):
                    self.never_taken.add(at)
                    ways = [instruction.end]
            for following in dict.fromkeys(ways):
                waiting += [following] * (following not in self.bases)
                self.moves_freely |= self.bases.setdefault(following, base) != base
        self.moves_freely |= not entry and any(slot < len(code.program) for slot in self.slots())
        if entry and not self.moves_freely and self.reaches_its_caller():
            raise other_way_of_calling(f"the function at {entry} reaches into its caller's stack")

    def reaches_its_caller(self) -> bool:
        return (
            any(
                self.bases[it.address] + operand.parameter <= 0
                for it in self.instructions
                for operand in (it.operands[:1] if it.is_jump else it.operands)
                if operand.mode == op.RELATIVE
            )
            or min(self.slots(), default=0) < 0
        )

    def slots(self) -> set[int]:
        return {
            self.bases[instruction.address] + operand.parameter
            for instruction in self.instructions
            for operand in instruction.operands
            if operand.mode == op.RELATIVE
        }


class Lifter:
    def __init__(self, chart: Map, flow: Flow, written: set[int], variables: set[int]) -> None:
        self.chart, self.code, self.flow = chart, chart.code, flow
        self.written, self.variables = written, variables
        self.is_main, self.base = flow.entry == 0, 0
        self.stack = min(flow.slots(), default=None) if self.is_main else None
        self.blocks: Blocks = {}
        self.chains: dict[tuple[int, ...], int] = {}
        self.spare = count(min(flow.bases) - 1 - flow.entry, -1)  # for blocks that have no address

    def lift(self, has_scraps: bool) -> Blocks:
        """A block for each instruction. The one to start with is the first."""
        opening = ["base = 0", *["stack = {}"] * (not self.is_main)] * self.flow.moves_freely
        if has_scraps and self.flow.moves_freely:
            raise other_way_of_calling("it reads what earlier calls have left on the stack")
        if has_scraps:
            used = sorted(self.flow.slots() - self.flow.scraps)
            opening = [*["base = 0"] * self.is_main, f"occupy(base, {used})"]
        self.add(opening, Block(next=[self.flow.entry]))
        for at, base in self.flow.bases.items():
            instruction, self.base = self.code.instructions.get(at), base
            missing = Block([statement(f"stop('There is no instruction at {at}.')")])
            self.blocks[at] = self.block(instruction) if instruction else missing
        return self.blocks

    def add(self, lines: list[str], block: Block) -> int:
        block.statements = list(map(statement, lines))
        self.blocks[name := next(self.spare)] = block
        return name

    def block(self, instruction: Instruction) -> Block:
        verb, operands = instruction.plain(self.code.written)
        values, onwards = list(map(self.value, operands)), [instruction.end]
        if instruction.address in self.flow.never_taken:
            return Block(next=onwards)
        if verb == "jump":
            return Block(next=[self.jump(instruction)])
        if verb in ("jnz", "jz"):
            ways = [self.jump(instruction), instruction.end][:: 1 if verb == "jnz" else -1]
            return Block(next=ways, test=expression(values[0]))
        if verb == "halt":
            return Block([statement("halt()")])
        if verb in SIGNS:
            line = f"{values[2]} = {values[0]} {SIGNS[verb]} {values[1]}"
        elif verb in ("copy", "in"):
            line = f"{values[-1]} = {values[0] if verb == 'copy' else 'read()'}"
        elif verb == "out":
            line = f"write({values[0]})"
        elif verb == "arb" and self.flow.moves_freely:
            line = f"base = base + {values[0]}"
        else:
            return Block(next=onwards)
        return Block([statement(line)], onwards)

    def jump(self, instruction: Instruction) -> int:
        """The block that does what the jump does when it is taken."""
        at, target = instruction.address, self.code.target(instruction)
        if at in self.code.calls:
            return self.call(instruction)
        if target is not None:
            return target
        if self.code.is_return(instruction) and not self.is_main:
            if self.base and not self.flow.moves_freely:
                raise other_way_of_calling(f"the return at {at} has not put the base back")
            return self.add(["leave(stack, base)"] * self.flow.moves_freely, Block(returns=True))
        chain = self.choosing(tuple(self.flow.ending[at].next))
        return self.add([f"target = {self.value(instruction.operands[1])}"], Block(next=[chain]))

    def choosing(self, choices: tuple[int, ...]) -> int:
        """Blocks that go to whichever of the `choices` is the `target`."""
        if choices in self.chains:
            return self.chains[choices]
        chain = self.add(["stop('A jump leads somewhere unforeseen.')"], Block())
        for choice in choices[::-1]:
            chain = self.add(
                [], Block(next=[choice, chain], test=expression(f"target == {choice}"))
            )
        return self.chains.setdefault(choices, chain)

    def call(self, jump: Instruction) -> int:
        at, back = jump.address, self.code.calls[jump.address]
        if not self.stores_return_address(jump):
            raise other_way_of_calling(f"the call at {at} has no return address in [rb+0]")
        is_direct = self.code.target(jump) is not None
        pointer = "" if is_direct else self.value(jump.operands[1])
        callees = self.flow.ending[at].calls
        if 0 in callees or (is_direct and not callees):
            raise other_way_of_calling(f"the call at {at} does not lead to a function")
        if not self.flow.moves_freely:
            return self.add([], Block(next=[back], call=Call(self.base, callees, pointer)))
        if not self.is_main or pointer:
            raise other_way_of_calling(f"it is not known where the base stands at {at}")
        loads = [f"slot{n} = memory[base + {n}]" for n in range(1, MOST_ARGUMENTS + 1)]
        after = self.add(["memory.update({base + 1: slot1})"], Block(next=[back]))
        during = self.add([], Block(next=[after], call=Call(0, callees)))
        return self.add([*loads, "lend_stack(base + 1)"], Block(next=[during]))

    def stores_return_address(self, jump: Instruction) -> bool:
        """Whether every way to the jump comes straight from a store of it in [rb+0]."""
        for instruction in self.flow.ending[jump.address].instructions[-2::-1]:
            if instruction.opcode == op.ADJUST_BASE:
                break
            if instruction.opcode in op.WRITERS and instruction.operands[-1].is_return_slot:
                is_fixed = all(it.cell not in self.written for it in instruction.operands)
                return is_fixed and instruction.constant == self.code.calls[jump.address]
        return False

    def value(self, operand: Operand) -> str:
        is_patched = operand.cell in self.code.written
        number = self.cell(operand.cell) if is_patched else str(operand.parameter)
        if operand.mode == op.IMMEDIATE:
            return number
        if operand.mode == op.POSITION:
            return f"memory[{number}]" if is_patched else self.cell(operand.parameter)
        if self.flow.moves_freely:
            return f"{'memory' if self.is_main else 'stack'}[base + {number}]"
        slot = self.base + operand.parameter
        return f"scraps[base + {slot}]" if slot in self.flow.scraps else f"slot{slot}"

    def cell(self, address: int) -> str:
        if address in self.variables:
            return f"cell{address}"
        if is_code(self.code, address, self.written):
            return str(self.code.program[address])
        is_stack = self.stack is not None and address >= self.stack and not self.flow.moves_freely
        return f"slot{address}" if is_stack else f"memory[{address}]"
