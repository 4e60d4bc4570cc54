"""Day 6: a tree of long thin branches, with YOU and SAN at the tips of two of them."""

from random import Random
from string import ascii_uppercase

from aoclib.samples import Sample

ALPHABET = ascii_uppercase + "123456789"


def fresh_names(rng: Random, count: int) -> list[str]:
    names: dict[str, None] = {}
    while len(names) < count:
        if (name := "".join(rng.choices(ALPHABET, k=3))) not in ("COM", "YOU", "SAN"):
            names[name] = None
    return list(names)


def generate(rng: Random) -> Sample:
    names = fresh_names(rng, rng.randint(1200, 1800))
    depths, lines = {"COM": 0}, []

    def attach(body: str, parent: str) -> str:
        depths[body] = depths[parent] + 1
        lines.append(f"{parent}){body}\n")
        return body

    def grow(tip: str, length: int) -> str:
        for _ in range(min(length, len(names))):
            tip = attach(names.pop(), tip)
        return tip

    fork = grow("COM", rng.randint(40, 100))
    ours, theirs = rng.randint(130, 240), rng.randint(130, 240)
    tips = grow(fork, ours), grow(fork, theirs)
    while names:
        grow(rng.choice(list(depths)), rng.randint(1, rng.choice([4, 15, 70])))
    attach("YOU", tips[0])
    attach("SAN", tips[1])
    rng.shuffle(lines)
    return Sample("".join(lines), sum(depths.values()), ours + theirs)
