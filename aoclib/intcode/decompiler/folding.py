"""Join lines into expressions, and tests into conditions, without changing what they do."""

import re

from aoclib.intcode.decompiler.blocks import START, Block, Blocks, live_at_end, predecessors, sides

LONGEST = 15  # names and numbers in a line that is made of several
ACTS = re.compile(r"\w\(.*\)|] =(?!=)")  # It has called something, or written to memory.


def tidy(blocks: Blocks) -> None:
    for _ in range(2):  # Folding empties some blocks, and makes others short enough to copy.
        join(blocks)
        for at, live in live_at_end(blocks).items():
            later: list[str] = []
            for line in blocks[at].lines[::-1]:
                later = folded(line, later, live)
            blocks[at].lines = later
    join(blocks)
    while any(join_tests(blocks, at) for at in list(blocks)):
        pass


def join(blocks: Blocks) -> None:
    """Make one block of each straight run, and give each way to a short ending its own copy."""
    for block in blocks.values():
        for way, at in enumerate(block.next):
            passed = set()
            while not blocks[at].lines and at not in passed:
                passed.add(at)
                block.next[way] = at = blocks[at].next[0]
    for at in (reached := [START]):
        reached += [it for it in dict.fromkeys(blocks[at].next) if it not in reached]
    for at in blocks.keys() - reached:
        del blocks[at]
    before = predecessors(blocks)
    for at in reached:
        while at in blocks and len(ways := blocks[at].next) == 1 and ways != [at]:
            rest = blocks[ways[0]]
            if len(before[ways[0]]) == 1:
                del blocks[ways[0]]
            elif not any(re.match(r"return .", line) for line in rest.lines[:2]):
                break
            before[ways[0]].pop()
            blocks[at] = Block(blocks[at].lines + rest.lines, rest.next)


def folded(line: str, later: list[str], live: set[str]) -> list[str]:
    """`line` and those after it, with its value moved to where it is used if that is safe."""
    name, value = sides(line)
    if name == value:
        return later
    if not name.isidentifier() or name == "stack":
        return [line, *later]
    use, stored, rests = re.compile(rf"\b{name}\b(?!(, \w+)* = )"), [], []
    for stores, rest in map(sides, later):
        stored.append(stores)
        rests.append(rest)
        if name in stores.split(", "):
            break
    else:
        if name in live:
            return [line, *later]
    users = [index for index, rest in enumerate(rests) for _ in use.finditer(rest)]
    if not users:
        return [value, *later] if ACTS.search(value) else later
    last = users[-1]
    is_simple = value.isidentifier() or not re.search("[a-z]", value)
    is_short = len(users) == 1 and len(re.findall(r"\w+", f"{value} {later[last]}")) <= LONGEST
    crossed = " ".join(rests[: last + 1]).rpartition(name)[0]
    if not (is_simple or is_short) or clashes(value, crossed, ", ".join(stored[:last])):
        return [line, *later]
    value = value if value.isalnum() else f"({value})"
    return [*(use.sub(value, it) for it in later[: last + 1]), *later[last + 1 :]]


def clashes(value: str, crossed: str, stored: str) -> bool:
    """Whether anything could come out differently if `value` were worked out after `crossed`."""
    return bool(
        set(stored.split(", ")).intersection(re.findall(r"\w+", value))
        or (ACTS.search(value) and (ACTS.search(crossed) or "]" in crossed))
        or ("]" in value and ACTS.search(crossed))
    )


def join_tests(blocks: Blocks, at: int) -> bool:
    """Two tests in a row that share a way out are one test, with `and` or `or`."""
    first = blocks[at]
    for way, following in enumerate(first.next if len(first.next) == 2 else ()):
        second, shared = blocks[following], first.next[1 - way]
        statements, test = second.parts()
        is_only_a_test = test and not statements and following != at
        if is_only_a_test and shared in second.next and predecessors(blocks)[following] == [at]:
            is_turned = second.next[1 - way] != shared
            word = ("or" if way else "and") + " not" * is_turned
            first.lines[-1] = f"if ({first.parts()[1]}) {word} ({test})"
            first.next = second.next[:: -1 if is_turned else 1]
            del blocks[following]
            return True
    return False
