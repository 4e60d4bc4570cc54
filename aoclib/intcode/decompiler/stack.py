"""Make each cell of a function's stack a variable, `slotN`, counted from its return address."""

import re

from aoclib.intcode.decompiler.blocks import START, Block, Blocks, other_way_of_calling

ON_STACK = re.compile(r"stack\[base \+ (-?\d+)]")
MOVE = re.compile(r"base = base \+ (-?\d+)")
HANDED = range(1, 9)  # the slots that go to and from a function whose base is not known


def known_bases(blocks: Blocks) -> dict[int, int]:
    """Where the base stands in each block. Empty if that is known only as the program runs."""
    bases = {START: 0}
    for at in (waiting := [START]):
        line = "".join(blocks[at].lines)
        move = MOVE.fullmatch(line)
        if not move and "base" in ON_STACK.sub("", line):
            return {}
        base = bases[at] + (int(move[1]) if move else 0)
        for following in blocks[at].next:
            waiting += [following] * (following not in bases)
            if bases.setdefault(following, base) != base:
                return {}
    return bases


def name_slots(entry: int, blocks: Blocks, lowest: int) -> None:
    """The slots below `lowest` are not its own: they are its caller's, or hold the program."""
    bases = known_bases(blocks)
    used = (
        base + int(offset)
        for at, base in bases.items()
        for offset in ON_STACK.findall("".join(blocks[at].lines))
    )
    is_outside = min(used, default=lowest) < lowest
    if entry and is_outside:
        raise other_way_of_calling(f"the function at {entry} reaches into its caller's stack")
    if is_outside or not bases:
        return own_stack(entry, blocks) if entry else stack_in_memory(blocks)
    for at, base in bases.items():
        block = blocks[at]
        if base and block.lines == ["return"]:
            raise other_way_of_calling(f"the function at {entry} does not put the base back")
        block.lines = [with_slots(it, base) for it in block.lines if not MOVE.fullmatch(it)]
        if block.call:
            block.call.base = base


def with_slots(text: str, base: int) -> str:
    return ON_STACK.sub(lambda cell: f"slot{base + int(cell[1])}", text)


def own_stack(entry: int, blocks: Blocks) -> None:
    """Our compiler's division pushes as it goes. It gets a dictionary, which `leave` checks."""
    blocks[START].lines = ["base = 0", "stack = {}"]
    for block in blocks.values():
        if block.call:
            raise other_way_of_calling(f"the function at {entry} has no fixed frame")
        if block.lines == ["return"]:
            block.lines[:0] = ["leave(stack, base)", *(f"slot{n} = stack[{n}]" for n in HANDED)]


def stack_in_memory(blocks: Blocks) -> None:
    """Day 9's `main` moves the base about, to test it, and then calls an ordinary function."""
    blocks[START].lines = ["base = 0"]
    for block in list(blocks.values()):
        block.lines = [line.replace("stack[", "memory[") for line in block.lines]
        if block.call:
            if block.call.by_pointer:
                raise other_way_of_calling("`main` has no fixed frame, and calls through a pointer")
            blocks[after := min(blocks) - 1] = Block(["take_back(base + 1, slot1)"], block.next)
            blocks[after - 1] = Block([], [after], block.call)
            block.lines = [f"slot{n} = memory[base + {n}]" for n in HANDED]
            block.lines.append("lend_stack(base + 1)")
            block.next, block.call = [after - 1], None
