"""About sixty reactions in many layers, every one of them needed for FUEL."""

from random import Random

from aoclib.days.day14 import Reaction, ore_for
from aoclib.samples import Sample

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowel, no name is ORE or FUEL
ORE_FOR_ONE = range(100_000, 3_000_000)


def generate(rng: Random) -> Sample:
    while ore_for((reactions := factory(rng))[::-1], 1) not in ORE_FOR_ONE:
        pass
    rng.shuffle(reactions)
    return Sample("".join(map(line, reactions)))


def factory(rng: Random) -> list[Reaction]:
    """Reactions, each made only of the products of earlier ones."""
    drawn = ("".join(rng.choices(LETTERS, k=rng.randint(4, 5))) for _ in range(rng.randint(55, 62)))
    names, from_ore = list(dict.fromkeys(drawn)), rng.randint(3, 5)
    reactions = [
        Reaction(name, rng.randint(1, 9), {"ORE": rng.randint(100, 199)})
        for name in names[:from_ore]
    ]
    unused = names[:from_ore]
    for made, name in enumerate(names[from_ore:], from_ore):
        used = rng.sample(names[max(0, made - 24) : made], rng.choice((1, 1, 1, 2, 2, 3)))
        while len(unused) > 6:  # FUEL takes whatever is unused at the end, so keep that short.
            used.append(unused.pop(0))
        unused = [other for other in unused if other not in used] + [name]
        reactions.append(Reaction(name, rng.randint(1, 9), amounts(used, rng)))
    return [*reactions, Reaction("FUEL", 1, amounts(unused, rng))]


def amounts(names: list[str], rng: Random) -> dict[str, int]:
    """Mostly small, now and then a few dozen."""
    return {name: rng.randint(1, rng.choice((2, 4, 9, 30))) for name in names}


def line(reaction: Reaction) -> str:
    left = ", ".join(f"{amount} {name}" for name, amount in reaction.ingredients.items())
    return f"{left} => {reaction.batch} {reaction.product}\n"
