"""Day 6: the orbits form a tree, so count by depth, and travel by way of a common ancestor."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from aoclib.errors import InputError, excerpt
from aoclib.reading.parsing import match_lines, parser

ORBIT = r"(\w+)[ \t]*\)[ \t]*(\w+)"
Parents = dict[str, str]  # for each body, the one that it orbits


class OrbitMap(NamedTuple):
    parents: Parents
    levels: list[list[str]]  # COM, then what orbits COM, then what orbits those, ...


@parser(6)
def parse(text: str) -> OrbitMap:
    orbits = re.findall(rf"^{ORBIT}$", text, re.ASCII | re.MULTILINE)
    if len(orbits) <= text.count("\n"):  # Some line is blank, indented or wrong: look closer.
        orbits = [line.groups() for line in match_lines(text, ORBIT, "COM)B7K")]
    try:
        return orbit_map(orbits)
    except InputError:
        # `Ab` and `AB` are two bodies, unless the map makes sense only when they are one.
        capitals = [(parent.upper(), body.upper()) for parent, body in orbits]
        if len(set(capitals)) == len(set(orbits)):
            with suppress(InputError):
                return orbit_map(capitals)
        raise


def orbit_map(orbits: list[tuple[str, str]]) -> OrbitMap:
    """The tree of (parent, body) pairs, checked to be one."""
    parents: Parents = {}
    for parent, body in orbits:
        if parents.setdefault(body, parent) != parent:
            both = f"{excerpt(parents[body])} and {excerpt(parent)}"
            raise InputError(f"{excerpt(body)} orbits both {both}, but a body has only one orbit.")
    centre = spelling("COM", set(parents.values()).difference(parents))
    tree = list(levels(parents, centre)) if centre else []
    if sum(map(len, tree[1:])) < len(parents):
        raise detached_body_error(parents, {body for level in tree for body in level})
    return OrbitMap(parents, tree)


def spelling(name: str, bodies: Iterable[str]) -> str | None:
    """`name` as the map writes it: in capitals, or else in just one other way."""
    alike = [body for body in bodies if body.upper() == name]
    return name if name in alike else alike[0] if len(alike) == 1 else None


def detached_body_error(parents: Parents, reached: set[str]) -> InputError:
    """Climb from a body that COM does not lead to. The way ends in a loop, or at a loose end."""
    body = next(body for body in parents if body not in reached)
    seen = set()
    while body in parents and body not in seen:
        seen.add(body)
        body = parents[body]
    if body in seen:
        return InputError(f"The orbits form a cycle: {excerpt(body)} orbits itself.")
    return InputError(f"{excerpt(body)} orbits nothing, and is not COM. The map may be cut short.")


def levels(parents: Parents, centre: str) -> Iterator[list[str]]:
    """The bodies at depth 0, then those at depth 1, and so on outwards."""
    satellites = defaultdict(list)
    for body, parent in parents.items():
        satellites[parent].append(body)
    level = [centre]
    while level:
        yield level
        level = [satellite for body in level for satellite in satellites[body]]


def ancestors(parents: Parents, body: str) -> Iterator[str]:
    """Everything that `body` orbits, from its parent in to COM."""
    while body in parents:
        body = parents[body]
        yield body


def locate(parents: Parents, name: str) -> str:
    if body := name if name in parents else spelling(name, parents):
        return body
    raise InputError(f"Part 2 needs {name}, but no line puts {name} in orbit.")


def part1(orbits: OrbitMap) -> int:
    return sum(depth * len(level) for depth, level in enumerate(orbits.levels))


def part2(orbits: OrbitMap, start: str = "YOU", goal: str = "SAN") -> int:
    ours = set(ancestors(orbits.parents, locate(orbits.parents, start)))
    theirs = set(ancestors(orbits.parents, locate(orbits.parents, goal)))
    return len(ours ^ theirs)
