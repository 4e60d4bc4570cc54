"""Cut a program's code into blocks, and gather those into functions.

Where a jump or a call goes through a pointer, the map gives every place that it might lead to:
the entries of its table if that can be seen, or else any code whose address the program holds.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from aoclib import limits
from aoclib.intcode.mapping.code import Code
from aoclib.intcode.mapping.instruction import Instruction


class Block(NamedTuple):
    """Instructions that always run together, from the first to the last."""

    instructions: list[Instruction]
    next: list[int]  # after a call, this is where it comes back to
    calls: list[int]
    is_indirect: bool  # It ends by going through a pointer, so those are only possibilities.

    @property
    def start(self) -> int:
        return self.instructions[0].address

    @property
    def end(self) -> int:
        return self.instructions[-1].end


class Function(NamedTuple):
    entry: int
    blocks: list[Block]

    @property
    def name(self) -> str:
        return function_name(self.entry)

    @property
    def calls(self) -> list[int]:
        return sorted({entry for block in self.blocks for entry in block.calls})


def function_name(entry: int) -> str:
    return f"fn{entry}" if entry else "main"


class Map:
    """A program's `functions`, by their entries."""

    def __init__(self, program: Sequence[int]) -> None:
        self.code = code = Code(program)
        known = code.instructions
        self._entries = known.keys() & {
            0,
            *(code.target(known[at]) for at in code.calls if at in known),
        }

        # Before the first function, a jump to [rb+0] has no call to return from.
        self._pointer_calls = code.indirect & code.calls.keys()
        first = 0 if self._pointer_calls else min(self._entries - {0}, default=len(program))
        self.returns = {at for at in code.indirect if at >= first and code.is_return(known[at])}
        self._pointer_jumps = code.indirect - self._pointer_calls - self.returns

        reached = {at for each in known.values() for at in code.exits(each)}
        unreached = known.keys() - reached - self._entries
        stand_ins = {known[at].operands[1].fixed() for at in code.indirect if known[at].is_jump}
        held = known.keys() & (code.data() | code.constants | stand_ins) - {0}
        self._entries |= {at for at in held - self._reach(self._entries) if known[at].frame > 0}
        self._entries |= {at for at in unreached if self._opens_function(known[at])}

        self.pointed_at = (held | unreached) & self._entries if self._pointer_calls else set()
        self._choices = dict(self._follow_pointers(held | unreached, unreached))
        self._entries.update(*(self._choices[at] for at in self._pointer_calls))
        self.functions = self._gather({block.start: block for block in self._blocks()})

    def function_at(self, address: int) -> Function | None:
        """The function that has `address` in one of its blocks."""
        for function in self.functions.values():
            if any(block.start <= address < block.end for block in function.blocks):
                return function
        return None

    def _reach(self, starts: Iterable[int]) -> set[int]:
        """The instructions that follow from `starts`, without going into calls."""
        waiting, seen = list(starts), set()
        while waiting:
            if (at := waiting.pop()) not in seen and at in self.code.instructions:
                seen.add(at)
                waiting += self.code.exits(self.code.instructions[at])
        return seen

    def _opens_function(self, unreached: Instruction) -> bool:
        """It opens a frame, or else only a call could lead to it."""
        is_tail = unreached.frame < 0 or unreached.is_jump  # as is left over after a `halt`
        is_only_callable = bool(self._pointer_calls) and not self._pointer_jumps
        return unreached.frame > 0 or (is_only_callable and not is_tail)

    def _follow_pointers(
        self, possible: set[int], unreached: set[int]
    ) -> Iterator[tuple[int, list[int]]]:
        """Each call or jump through a pointer, with the places that it might lead to."""
        budget = limits.Budget("states", "The program has too many jumps through pointers to map.")
        tables, cases = self.code.tables, possible - self._entries
        unlisted = (cases & unreached).difference(*tables.values())  # A table may be cut short.
        for at in self._pointer_calls | self._pointer_jumps:
            if at in self._pointer_calls:
                choices = tables.get(at, self.pointed_at)
            else:
                choices = tables[at] | unlisted if at in tables else cases
            budget.charge(len(choices))
            yield at, sorted(choices)

    def _blocks(self) -> Iterator[Block]:
        code, known = self.code, self.code.instructions
        starts = self._entries.union(*self._choices.values())
        starts.update(at for each in known.values() if each.is_jump for at in code.exits(each))
        run = []
        for at, last in sorted(known.items()):
            run.append(last)
            if (
                last.is_jump
                or not code.goes_on(last)
                or last.end in starts
                or last.end not in known
            ):
                choices = self._choices.get(at, [])
                following, calls = code.exits(last), []
                if at in code.calls:
                    calls = choices or sorted(known.keys() & {code.target(last)})
                else:
                    following += choices
                yield Block(run, sorted(known.keys() & following), calls, at in self._choices)
                run = []

    def _gather(self, blocks: dict[int, Block]) -> dict[int, Function]:
        """Each block goes to the first function to reach it, by a sure way if there is one."""
        functions = {at: Function(at, [blocks.pop(at)]) for at in sorted(self._entries)}
        for follows_pointers in False, True:
            for function in functions.values():
                for block in function.blocks:  # which grows on the way
                    sure = self.code.exits(block.instructions[-1])
                    ahead = block.next if follows_pointers else sure
                    function.blocks.extend(blocks.pop(at) for at in ahead if at in blocks)
        for function in functions.values():
            function.blocks.sort(key=lambda block: block.start)
        return functions
