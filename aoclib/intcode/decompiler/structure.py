"""Turn jumps into `if` and `while`.

Every jump is written as falling through, `continue`, `break`, or a copy of the code that it leads
to. So the result is right however well the loops and joins are chosen, and a poor choice only
makes copies. If it would take too many, the function becomes a loop over its blocks.
"""

from contextlib import suppress
from typing import NamedTuple

from aoclib.intcode.decompiler.blocks import START, Blocks, predecessors

Body = list[str]
DEEPEST = " " * 4 * 20  # Python allows only so many loops inside one another.


class Tangled(Exception):
    pass


class Place(NamedTuple):
    """Where control goes from the code being written."""

    onwards: int | None = None  # if it runs off the end
    loops: tuple[int, ...] = ()  # the first blocks of those round it, innermost last
    after_loop: int | None = None


class Shaper:
    def __init__(self, blocks: Blocks) -> None:
        self.blocks = blocks
        self.room = 2 * len(blocks) + 10  # for blocks and their copies
        self.patience = 100 * self.room  # the same, with those of attempts that were given up
        self.order: list[int] = []  # Each block comes before all that it leads to, but for loops.
        self.visit(START, set())
        self.before = predecessors(blocks)
        self.gates: dict[int, list[int]] = {}  # the blocks on every way to each, and then itself
        self.joins: dict[int, int] = {}  # the blocks where ways meet, each with where they parted
        for at in self.order:
            ways = [self.gates[it] for it in self.before[at] if it in self.gates]
            shared = [it for it in ways[0] if all(it in way for way in ways)] if ways else []
            self.gates[at] = [*shared, at]
            if len(ways) > 1:
                self.joins[at] = shared[-1]

    def visit(self, at: int, seen: set[int]) -> None:
        seen.add(at)
        for following in self.blocks[at].next:
            if following not in seen:
                self.visit(following, seen)
        self.order.insert(0, at)

    def loop_from(self, first: int) -> set[int]:
        waiting = [at for at in self.before[first] if first in self.gates[at]]
        inside = {first} if waiting else set()
        for at in waiting:
            if at not in inside:
                inside.add(at)
                waiting += self.before[at]
        return inside

    def go_to(self, at: int, place: Place) -> Body:
        if at == place.onwards:
            return []
        if at == place.after_loop or (at,) == place.loops[-1:]:
            return ["break" if at == place.after_loop else "continue"]
        self.room, self.patience = self.room - 1, self.patience - 1
        if at in place.loops or min(self.room, self.patience) < 0:
            raise Tangled
        inside = self.loop_from(at)
        body = self.loop(at, inside, place) if inside else self.branches(at, place)
        # A join is left over if every way to it was given a copy.
        return body[: next((n + 1 for n, line in enumerate(body) if leaves([line])), None)]

    def in_turn(self, joins: list[int], place: Place) -> Body:
        places = [place._replace(onwards=join) for join in joins[1:]] + [place]
        return [line for at, it in zip(joins, places, strict=False) for line in self.go_to(at, it)]

    def loop(self, first: int, inside: set[int], place: Place) -> Body:
        joins = [at for at, parted in self.joins.items() if parted in inside and at not in inside]
        exits = {it for at in inside for it in self.blocks[at].next} - inside
        likeliest = sorted(exits, key=lambda at: (at not in self.blocks[first].next, -at))
        for after in dict.fromkeys([*joins[:1], *likeliest[:2], place.onwards]):
            with suppress(Tangled):
                body = self.branches(first, Place(first, (*place.loops, first), after))
                break
        else:
            raise Tangled
        rest = [] if after is None or not exits else [after, *(it for it in joins if it != after)]
        test = "True"
        if body[1:2] == ["    break"] and body[0].startswith("if "):
            test, body = f"not ({body[0][3:-1]})", body[2:]
        return [f"while {test}:", *indented(body), *self.in_turn(rest, place)]

    def branches(self, at: int, place: Place) -> Body:
        """A block, and all that can be reached only through it."""
        block = self.blocks[at]
        lines, test = block.parts()
        inner = [it for it, parted in self.joins.items() if parted == at]
        loop = self.loop_from(place.loops[-1]) if place.loops else set()
        joins = [it for it in inner if it in loop or at not in loop]
        here = place._replace(onwards=joins[-1]) if joins else place
        # A way that passes over a join has to copy the rest, so it may be less to copy that join.
        tries, room = [], self.room
        for earlier in dict.fromkeys([tuple(joins[:-1]), ()]):
            with suppress(Tangled):
                self.room, first = room, here._replace(onwards=earlier[0]) if earlier else here
                ways = [self.go_to(following, first) for following in block.next]
                ending = choice(test, *ways) if test else ways[0] if ways else []
                tries.append((ending + self.in_turn([*earlier], here), self.room))
        if not tries:
            raise Tangled
        ending, self.room = max(tries, key=lambda it: it[1])
        return [*lines, *ending, *self.in_turn(joins[-1:], place)]


def choice(test: str, yes: Body, no: Body) -> Body:
    """An `if` with as little inside it as will do."""
    if not yes or (leaves(no) and not (leaves(yes) and len(yes) <= len(no))):
        test, yes, no = f"not ({test})", no, yes
    if no and not leaves(yes):
        is_chain = no[0].startswith("if ") and all(it.startswith((" ", "el")) for it in no[1:])
        no = [f"el{no[0]}", *no[1:]] if is_chain else ["else:", *indented(no)]
    return [f"if {test}:", *indented(yes), *no]


def indented(body: Body) -> Body:
    return [f"    {line}" for line in body or ["pass"]]


def leaves(body: Body) -> bool:
    return bool(body) and body[-1].startswith(("break", "continue", "return", "halt(", "stop("))


def structured(blocks: Blocks) -> Body | None:
    with suppress(Tangled, RecursionError):
        body = Shaper(blocks).go_to(START, Place())
        return None if any(line.startswith(DEEPEST) for line in body) else body
    return None


def loop_over(blocks: Blocks) -> Body:
    """What is left for code that will not take structure."""
    numbers, cases = {at: number for number, at in enumerate(blocks)}, []
    for at, block in blocks.items():
        (lines, test), ways = block.parts(), [numbers[following] for following in block.next]
        choosing = f" if {test} else {ways[1]}" if test else ""
        lines += (f"block = {way}{choosing}" for way in ways[:1])
        cases += [f"if block == {numbers[at]}:", *indented(lines)]
    return ["block = 0", "while True:", *indented(cases)]
