"""About sixty reactions in many layers, every one of them needed for FUEL.

The answers come from running the factory with a stock of leftovers, which needs neither the
solver's order of reactions nor its bisection.
"""

from collections import Counter
from random import Random

from aoclib.days.day14 import Reaction
from aoclib.samples import Sample

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowel, no name is ORE or FUEL
ORE_FOR_ONE = range(100_000, 3_000_000)
BUDGET = 10**12


class Works:
    """A factory at work: it makes a chemical when asked, and shelves what is left over."""

    def __init__(self, reactions: list[Reaction]) -> None:
        self.recipes = {reaction.product: reaction for reaction in reactions}
        self.stock: Counter[str] = Counter()

    def take(self, chemical: str, amount: int) -> int:
        """Take that much from stock, making more if need be. Returns the ore mined to do so."""
        if chemical == "ORE":
            return amount
        self.stock[chemical] -= amount
        if self.stock[chemical] >= 0:
            return 0
        _, batch, ingredients = self.recipes[chemical]
        runs = (batch - 1 - self.stock[chemical]) // batch
        self.stock[chemical] += runs * batch
        return sum(self.take(name, runs * each) for name, each in ingredients.items())


def generate(rng: Random) -> Sample:
    while (ore := Works(reactions := factory(rng)).take("FUEL", 1)) not in ORE_FOR_ONE:
        pass
    rng.shuffle(reactions)
    return Sample("".join(map(line, reactions)), ore, most_fuel(Works(reactions), ore))


def most_fuel(works: Works, ore_for_one: int) -> int:
    """Order as much as is sure to be affordable, then single units, until one is too dear."""
    fuel, ore = 0, BUDGET
    while True:
        order = max(ore // ore_for_one, 1)
        if (ore := ore - works.take("FUEL", order)) < 0:
            return fuel
        fuel += order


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
