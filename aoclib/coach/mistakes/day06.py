"""Day 6: checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day06 import OrbitMap, ancestors, locate, part1, part2


def checkpoints(orbits: OrbitMap) -> Checkpoints:
    parents = orbits.parents
    yield "Bodies, counting COM", len(parents) + 1
    yield "Orbits of the body farthest from COM", len(orbits.levels) - 1
    ours = list(ancestors(parents, locate(parents, "YOU")))
    yield "Orbits of YOU, direct and indirect", len(ours)
    theirs = set(ancestors(parents, locate(parents, "SAN")))
    yield "The outermost body that YOU and SAN both orbit", next(b for b in ours if b in theirs)


@mistake(
    1,
    "Depths counted from 1",
    "COM orbits nothing, so its depth is 0, and what orbits it directly has depth 1. "
    "Count the links on the way to COM, not the bodies.",
)
def depths_from_one(orbits: OrbitMap) -> int:
    return part1(orbits) + len(orbits.parents) + 1


@mistake(
    1,
    "Only direct orbits counted",
    "A body also orbits everything that its parent orbits. Count each link on its way to COM. "
    "The same happens if each name keeps its newline, and so matches no parent.",
)
def only_direct(orbits: OrbitMap) -> int:
    return len(orbits.parents)


@mistake(
    1,
    "Only indirect orbits counted",
    "The total takes in the direct orbits too, which is one more for each line of the map.",
)
def only_indirect(orbits: OrbitMap) -> int:
    return part1(orbits) - len(orbits.parents)


@mistake(
    2,
    "The stops on the way counted, not the transfers",
    "A trip that passes three bodies between its two ends takes four transfers.",
)
def stops_counted(orbits: OrbitMap) -> int:
    return part2(orbits) - 1


@mistake(
    2,
    "The two ends were taken off twice",
    "If your trip already starts and ends at the bodies that YOU and SAN orbit, there is no 2 "
    "to take off.",
)
def ends_taken_off_twice(orbits: OrbitMap) -> int:
    return part2(orbits) - 2


@mistake(
    2,
    "YOU and SAN counted as transfers",
    "The journey starts at the body that YOU orbits and ends at the one that SAN orbits. "
    "Leave out the link at each end.",
)
def ends_counted(orbits: OrbitMap) -> int:
    return part2(orbits) + 2


@mistake(
    2,
    "Bodies counted, not transfers",
    "A route through five bodies takes four transfers. Count the moves between them.",
)
def bodies_counted(orbits: OrbitMap) -> int:
    return part2(orbits) + 1


@mistake(
    2,
    "A detour through COM",
    "Turn outwards again at the first body that YOU and SAN both orbit, not the last.",
)
def through_the_centre(orbits: OrbitMap) -> int:
    ends = (locate(orbits.parents, name) for name in ("YOU", "SAN"))
    return sum(len(list(ancestors(orbits.parents, end))) - 1 for end in ends)
