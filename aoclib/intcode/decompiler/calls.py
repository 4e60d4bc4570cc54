"""Work out each function's parameters and results.

A parameter is a slot that a function reads before it writes it. A result is a variable that it
changes and that a caller then reads. Each depends on the other, so both grow until they agree.
"""

import ast
from copy import deepcopy
from dataclasses import dataclass, field

from aoclib.intcode.decompiler.blocks import UNSET, Blocks, Call, live_at_start, names, statement

MOST_PARAMETERS = 64


def number(name: str) -> int:
    return int(name[4:])


def of_kind(kind: str, variables: set[str]) -> set[str]:
    return {name for name in variables if name.startswith(kind)}


@dataclass
class Signature:
    changes: set[str]  # those of its own variables, and of its callees' cells, that it writes
    lowest_call: float  # Its callees may change any slot above this.
    parameters: int = 0
    results: set[str] = field(default_factory=set)

    def may_change(self, name: str) -> bool:
        return name in self.changes or (name.startswith("slot") and number(name) > self.lowest_call)


class Linker:
    """It gives up as soon as it finds `scraps`, as the functions must then be lifted again."""

    def __init__(self, functions: dict[int, Blocks], has_scraps: bool) -> None:
        self.has_scraps, self.scraps = has_scraps, dict[int, set[int]]()
        self.mentioned: dict[int, set[str]] = {}
        self.most_passed = 1  # slots; no function writes any farther for a callee
        self.functions, self.signatures = functions, dict[int, Signature]()
        self.calls = {
            entry: [block.call for block in blocks.values() if block.call]
            for entry, blocks in functions.items()
        }
        every = [call for calls in self.calls.values() for call in calls]
        self.pointed_at = sorted(
            {entry for call in every if call.pointer for entry in call.callees}
        )
        shared: set[str] = set()  # A call through a pointer cannot know whose results it gets.
        for entry, blocks in functions.items():
            steps = [step for block in blocks.values() for step in block.steps()]
            self.mentioned[entry] = {name for step in steps for name in names(step)}
            changes = {name for step in steps for name in names(step, ast.Store)}
            lowest = min((call.base for call in self.calls[entry]), default=float("inf"))
            results = shared if entry in self.pointed_at else set()
            self.signatures[entry] = Signature(
                changes, 0 if "stack" in changes else lowest, 0, results
            )
            count_filled(blocks)
            written = (number(name) - lowest for name in of_kind("slot", changes))
            self.most_passed = int(min(max([self.most_passed, *written]), MOST_PARAMETERS))
        self.live: dict[int, dict[int, set[str]]] = {entry: {} for entry in functions}
        before = None
        while before != (now := (self.signatures, self.live)) and not self.scraps:
            before = deepcopy(now)
            for entry in functions:
                self.link(entry)

    def needs(self, entry: int) -> set[str]:
        """The variables that a function reads before it writes them."""
        return self.live[entry][next(iter(self.functions[entry]))]

    def link(self, entry: int) -> None:
        own, blocks = self.signatures[entry], self.functions[entry]
        for block in blocks.values():
            if block.returns:
                block.statements = [it for it in block.statements if not isinstance(it, ast.Return)]
                block.statements.append(statement(f"return {', '.join(sorted(own.results))}"))
            elif block.call:
                needed = self.live[entry].get(block.next[0], set())
                block.statements = self.written_out(block.call, needed, self.mentioned[entry])
                for callee in self.callees(block.call):
                    own.changes |= of_kind("cell", callee.changes)
        self.live[entry] = live_at_start(blocks)
        slots = set(map(number, of_kind("slot", self.needs(entry)))) if entry else set()
        if scraps := {slot for slot in slots if slot > self.most_passed}:
            self.scraps[entry] = scraps
        own.parameters = max([own.parameters, *slots - scraps])

    def callees(self, call: Call) -> list[Signature]:
        return [self.signatures[it] for it in (self.pointed_at if call.pointer else call.callees)]

    def written_out(
        self, call: Call, needed_after: set[str], mentioned: set[str]
    ) -> list[ast.stmt]:
        def shifted(name: str, by: int) -> str:
            return f"slot{number(name) + by}" if name.startswith("slot") else name

        callees, spoiled = self.callees(call), []
        if not callees:
            return [statement(f"call({call.pointer})")]
        most = max(callee.parameters for callee in callees)
        passable = {f"slot{call.base + n + 1}" for n in range(self.most_passed)}
        for name in sorted(needed_after | passable | of_kind("slot", mentioned)):
            is_shared = name.startswith("cell") or (name[:4] == "slot" and number(name) > call.base)
            theirs = shifted(name, -call.base)
            if is_shared and any(callee.may_change(theirs) for callee in callees):
                # Beyond its parameters it leaves only scraps, which may be passed on but not used.
                is_result = name.startswith("cell") or number(theirs) <= max(most, 1)
                if is_result and name in needed_after:
                    callees[0].results.add(theirs)
                elif theirs not in callees[0].results:
                    spoiled.append(statement(f"{name} = {UNSET}"))
        results = [shifted(name, call.base) for name in sorted(callees[0].results)]
        # A result that a callee does not always change is one that it must be given.
        kept = map(number, of_kind("slot", callees[0].results))
        given = min(most, max([call.filled, *kept])) if call.pointer else most
        arguments = [f"slot{call.base + place + 1}" for place in range(given)]
        name, first = ("call", [call.pointer]) if call.pointer else (f"fn{call.callees[0]}", [])
        first += [f"base + {call.base}"] * self.has_scraps
        text = f"{name}({', '.join(first + arguments)})"
        return [statement(f"{', '.join(results)} = {text}" if results else text), *spoiled]


def count_filled(blocks: Blocks) -> None:
    """A call through a pointer is given the slots that were written since the call before."""
    waiting, fresh = list(blocks), {at: set[str]() for at in blocks}
    while waiting:
        block = blocks[at := waiting.pop()]
        written = fresh[at].union(*(names(step, ast.Store) for step in block.statements))
        if block.call:
            slots = [number(name) - block.call.base for name in of_kind("slot", written)]
            block.call.filled, written = max([0, *slots]), set()
        for following in block.next:
            if not written <= fresh[following]:
                fresh[following] |= written
                waiting.append(following)
