"""A function as blocks of lines of Python, and which variables matter where."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from aoclib.errors import InputError

VARIABLE = re.compile(r"\b(?:slot\d+|cell\d+|base|target)\b")


@dataclass
class Call:
    callees: list[int]
    by_pointer: bool  # The variable `target` then chooses among them.
    filled: int  # how many slots are written just before it
    base: int = 0  # the slot that holds the return address, after which the arguments come


@dataclass
class Block:
    """It goes on to `next[0]`, or to `next[1]` if its last line is an `if` whose test is false."""

    lines: list[str]
    next: list[int]
    call: Call | None = None

    def parts(self) -> tuple[list[str], str]:
        """Its statements, and its test if it has one."""
        if len(self.next) == 2:
            return self.lines[:-1], self.lines[-1].removeprefix("if ")
        return self.lines.copy(), ""


Blocks = dict[int, Block]
START = -1  # the first block of every function


def refusal(why: str) -> InputError:
    advice = "`aoclib intcode disassemble` can still list it, and `debug` can step through it."
    return InputError(f"The program cannot be decompiled: {why}.", advice)


def other_way_of_calling(how: str) -> InputError:
    return refusal(f"it calls functions in a way of its own, as {how}")


def sides(line: str) -> tuple[str, str]:
    """The variables that a line sets, and the rest of it, in the order that Python takes it."""
    left, _, right = line.rpartition(" = ")
    return ("", f"{right} {left} =") if "[" in left else (left, right)


def numbers(kind: str, texts: Iterable[str]) -> set[int]:
    """Those of the variables, such as `slot3`, that are of one kind."""
    return set(map(int, re.findall(rf"\b{kind}(-?\d+)", " ".join(texts))))


def all_lines(*functions: Blocks) -> list[str]:
    return [line for blocks in functions for block in blocks.values() for line in block.lines]


def respell(blocks: Blocks, kind: str, chosen: set[int], form: str) -> None:
    """Write the `chosen` variables of one kind as `form`, with their number in it."""

    def spelling(name: re.Match[str]) -> str:
        return form.format(name[1]) if int(name[1]) in chosen else name[0]

    for block in blocks.values():
        block.lines = [re.sub(rf"\b{kind}(-?\d+)", spelling, line) for line in block.lines]


def predecessors(blocks: Blocks) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {at: [] for at in blocks}
    for at, block in blocks.items():
        for following in block.next:
            found[following].append(at)
    return found


def live_at_end(blocks: Blocks) -> dict[int, set[str]]:
    """For each block, the variables whose values on the way out may yet be read."""
    live: dict[int, set[str]] = {at: set() for at in blocks}
    waiting, before = list(blocks), predecessors(blocks)
    while waiting:
        needed = live[at := waiting.pop()]
        for stored, used in map(sides, blocks[at].lines[::-1]):
            needed = needed.difference(stored.split(", ")).union(VARIABLE.findall(used))
        for earlier in before[at]:
            if not needed <= live[earlier]:
                live[earlier] |= needed
                waiting.append(earlier)
    return live
