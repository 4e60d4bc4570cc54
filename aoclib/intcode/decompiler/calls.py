"""Work out each function's parameters and results, and write its calls and returns.

A parameter is a slot that a function reads before it writes it. A result is a variable that it
changes and that a caller then reads. Each depends on the other, so both grow until they agree.

Day 17 also reads a slot that no caller sets, and finds a scrap that an earlier call left there.
Such a slot stays in `scraps`, and every function is then told its `base`, to mark those it uses.
"""

from copy import deepcopy
from math import inf

from aoclib.intcode.decompiler.blocks import (
    START,
    Blocks,
    Call,
    all_lines,
    live_at_end,
    numbers,
    sides,
)

MOST_PARAMETERS = 64


def slots(base: int, count: int) -> list[str]:
    return [f"slot{base + n + 1}" for n in range(count)]


def shifted(name: str, by: int) -> str:
    return f"slot{int(name[4:]) + by}" if name.startswith("slot") else name


class Function:
    def __init__(self, blocks: Blocks) -> None:
        self.blocks, lines = deepcopy(blocks), all_lines(blocks)
        self.calls = [block.call for block in blocks.values() if block.call]
        self.slots, self.changes = numbers("slot", lines), {sides(line)[0] for line in lines}
        self.has_frame = not blocks[START].lines
        # Any slot above this may change, if not by name.
        self.top = min((call.base for call in self.calls), default=inf) if self.has_frame else 0
        self.parameters, self.results, self.scraps = 0, set[str](), set[int]()
        self.live = {at: set[str]() for at in blocks}

    def may_change(self, name: str) -> bool:
        if name.startswith("slot"):
            return name in self.changes or int(name[4:]) > self.top
        return name.startswith("cell") and name in self.changes


class Linker:
    def __init__(self, functions: dict[int, Blocks]) -> None:
        self.functions = {entry: Function(blocks) for entry, blocks in functions.items()}
        every = self.functions.values()
        calls = [(it, call) for it in every for call in it.calls]
        self.pointed_at = sorted(
            {to for _, call in calls if call.by_pointer for to in call.callees}
        )
        farthest = (max(it.slots) - call.base for it, call in calls)
        self.most_passed = min(max([1, *farthest]), MOST_PARAMETERS)
        before = None
        while before != (now := [(it.live, len(it.results), len(it.changes)) for it in every]):
            before, self.has_scraps = now, any(it.scraps for it in every)
            for entry, function in self.functions.items():
                self.link(function)
                needed = numbers("slot", function.live[START]) if entry else set()
                function.scraps = {slot for slot in needed if slot > self.most_passed}
                function.parameters = max([function.parameters, *needed - function.scraps])

    def link(self, function: Function) -> None:
        for at, block in function.blocks.items():
            if block.call:
                block.lines = self.written_out(function, block.call, function.live[at])
            elif block.lines and block.lines[-1].startswith("return"):
                block.lines[-1] = f"return {', '.join(sorted(function.results))}"
        function.live = live_at_end(function.blocks)

    def written_out(self, caller: Function, call: Call, needed: set[str]) -> list[str]:
        callees = [
            self.functions[at] for at in (self.pointed_at if call.by_pointer else call.callees)
        ]
        given, base = max((it.parameters for it in callees), default=0), call.base
        caller.changes |= {name for it in callees for name in it.changes if name.startswith("cell")}
        mentioned = {*(f"slot{n}" for n in caller.slots), *slots(base, self.most_passed)}
        changed = {
            name
            for name in needed | mentioned | caller.changes
            if any(it.may_change(shifted(name, -base)) for it in callees)
        }
        # Beyond its parameters it leaves only scraps, which may be passed on but not used.
        wanted = (it for it in changed & needed if "cell" in it or it in slots(base, given or 1))
        theirs = {shifted(it, -base) for it in wanted}.union(*(it.results for it in callees))
        for callee in callees:  # A call through a pointer cannot know whose results it gets.
            callee.results |= theirs
        results = [shifted(name, base) for name in sorted(theirs)]
        if call.by_pointer:  # A result that a callee does not always change must be given to it.
            given = min(given, max([call.filled, *numbers("slot", theirs)]))
        first = ["target"] * call.by_pointer + [f"base + {base}"] * self.has_scraps
        name = "call" if call.by_pointer else f"fn{call.callees[0]}"
        text = f"{name}({', '.join(first + slots(base, given))})"
        spoilt = (f"{name} = UNSET" for name in sorted(changed.difference(results)))
        return [f"{', '.join(results)} = {text}" if results else text, *spoilt]
