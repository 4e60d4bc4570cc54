"""Turn each instruction of a function into a Python statement.

A cell of the stack becomes the variable `slotN`, counted from the function's return address. Some
other cells become variables too, `cellN`. Every other cell stays in `memory`.

Day 17 reads a slot that it has not set, and finds a scrap that an earlier call left there. Such a
slot stays in `scraps`, and every function is then told its `base`, to mark the slots that it uses.
"""

from itertools import count

from aoclib.intcode import instructions as op
from aoclib.intcode.decompiler.blocks import Block, Blocks, Call, expression, statement
from aoclib.intcode.decompiler.flow import Flow, is_code, other_way_of_calling
from aoclib.intcode.mapping.instruction import Instruction, Operand

SIGNS = {"add": "+", "mul": "*", "lt": "<", "eq": "=="}
MOST_ARGUMENTS = 8  # of a call from a `main` that moves the base freely


class Lifter:
    def __init__(self, flow: Flow, variables: set[int]) -> None:
        self.flow, self.code, self.written, self.variables = (
            flow,
            flow.code,
            flow.written,
            variables,
        )
        self.is_main, self.base = flow.entry == 0, 0
        self.stack = min(flow.slots, default=None) if self.is_main else None
        self.blocks: Blocks = {}
        self.chains: dict[tuple[int, ...], int] = {}
        self.spare = count(min(flow.bases) - 1 - flow.entry, -1)  # for blocks that have no address

    def lift(self, has_scraps: bool) -> Blocks:
        """A block for each instruction. The one to start with is the first."""
        opening = ["base = 0", *["stack = {}"] * (not self.is_main)] * self.flow.moves_freely
        if has_scraps and self.flow.moves_freely:
            raise other_way_of_calling("it reads what earlier calls have left on the stack")
        if has_scraps:
            used = sorted(self.flow.slots - self.flow.scraps)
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
        if self.flow.is_never_taken(instruction):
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
            is_balanced = self.flow.moves_freely or not self.base
            if not (is_balanced and instruction.operands[1].is_return_slot):
                raise other_way_of_calling(f"the return at {at} does not use its caller's [rb+0]")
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
