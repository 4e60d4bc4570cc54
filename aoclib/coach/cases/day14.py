"""Day 14: a few reactions, which cost as much ore as real ones do.

Programs bound their search for part 2 by what real inputs need, so the cases keep within that.
"""

import re
from collections.abc import Iterator
from random import Random

from aoclib.coach.cases import Case
from aoclib.coach.day import Day, Size
from aoclib.days.day14 import Reaction, demand, ore_for, parse, part2, read_recipes, runs_for
from aoclib.samples.day14 import line

BUDGET = 10**12


def cases() -> Iterator[Case]:
    for reactions, feature in (
        ("310007 ORE => 3 AAA; 5 AAA => 1 FUEL", "AAA comes only in whole batches."),
        (
            "170003 ORE => 2 AAA; 4 AAA => 3 BBB; 2 BBB => 1 FUEL",
            "The AAA that is needed fills its batches exactly.",
        ),
        (
            "700001 ORE => 9 AAA; 3 AAA => 1 BBB; 2 AAA, 1 BBB => 1 FUEL",
            "AAA is needed twice, and what is left from the first time will do for the second.",
        ),
        (
            "1 BBB, 7 AAA => 1 FUEL; 4 AAA => 1 BBB; 230003 ORE => 5 AAA",
            "AAA is needed twice, and what is left from the first time is not enough.",
        ),
        (
            "90001 ORE => 2 AAA; 7 AAA => 8 BBB; 2 BBB => 1 CCC; 1 CCC => 1 DDD; "
            "3 BBB, 1 DDD => 1 FUEL",
            "BBB is needed by FUEL itself, and again further down a longer chain.",
        ),
        ("120011 ORE => 7 AAA; 23 AAA => 12 BBB; 15 BBB => 1 FUEL", "Amounts have two digits."),
        ("500000 ORE => 2 AAA; 1 AAA => 1 FUEL", ""),
        ("7 ORE => 2 AAA; 3 AAA => 1 FUEL", ""),
    ):
        # A search that fails in part 2 does so by chance, and the feature would mislead.
        yield Case(reactions.replace("; ", "\n"), feature, (1,) if feature else (1, 2))


def random_case(rng: Random, size: int) -> str:
    names = [letter * 3 for letter in "ABCDEFGHJKLMN"[: 2 + size]]
    raw = 1 + size // 4
    reactions = [Reaction(name, rng.randint(1, 9), {"ORE": 1}) for name in names[:raw]]
    unused = set(names[:raw])
    for made, name in enumerate([*names[raw:], "FUEL"], raw):
        used = rng.sample(names[:made], min(made, rng.randint(1, 2)))
        used += sorted(unused) if name == "FUEL" else []
        unused = unused.difference(used) | {name}
        amounts = {each: rng.randint(1, rng.choice((4, 9, 15))) for each in used}
        reactions.append(Reaction(name, 1 if name == "FUEL" else rng.randint(1, 9), amounts))
    price = max(500_000 // ore_for(reactions[::-1], 1), 1)
    for reaction in reactions[:raw]:
        reaction.ingredients["ORE"] = rng.randint(price, 2 * price)
    return "".join(map(line, rng.sample(reactions, len(reactions))))


def smaller(text: str) -> Iterator[str]:
    """Drop an ingredient, or put the ore that it costs in place of a chemical's ingredients."""
    reactions = parse(text)
    for index, (product, batch, ingredients) in enumerate(reactions):
        recipes = [{k: n for k, n in ingredients.items() if k != name} for name in ingredients]
        if product != "FUEL" and "ORE" not in ingredients:
            alone = [Reaction("FUEL", 1, ingredients), *reactions[index + 1 :]]
            recipes.insert(0, {"ORE": ore_for(alone, 1)})
        for recipe in filter(None, recipes):
            changed = [
                *reactions[:index],
                Reaction(product, batch, recipe),
                *reactions[index + 1 :],
            ]
            needed = {"FUEL"}
            for reaction in changed:
                needed.update(reaction.ingredients if reaction.product in needed else ())
            order = re.findall(r"(\w+)$", text, re.MULTILINE)
            changed.sort(key=lambda reaction: order.index(reaction.product))
            yield "".join(line(reaction) for reaction in changed if reaction.product in needed)


def oddity(text: str, part: int) -> str:
    reactions = parse(text)
    one, most = ore_for(reactions, 1), part2(reactions)
    if not (90_000 < one < 3_000_000 and most < min(10**7, 2.9 * BUDGET / one)):
        return "a unit of fuel costs far less ore, or far more"
    return "the ore is used up exactly" if ore_for(reactions, most) == BUDGET else ""


def working(text: str, part: int) -> Iterator[str]:
    reactions = parse(text)
    fuel = 1 if part == 1 else part2(reactions)
    needed = demand(reactions, fuel)
    for product, batch, ingredients in reactions:
        runs = runs_for(needed[product], batch)
        used = ", ".join(f"{runs * amount} {name}" for name, amount in ingredients.items())
        yield f"{needed[product]} {product} in all: {runs} x {batch}, from {used}"
    if part == 2:
        yield f"That is {needed['ORE']:,} ORE. One more FUEL: {ore_for(reactions, fuel + 1):,}."


def served(text: str) -> str:
    lines = []
    for product, batch, ingredients in read_recipes(text).values():
        needs = ", ".join(f"{amount} {chemical}" for chemical, amount in ingredients.items())
        lines.append(f"{needs} => {batch} {product}")
    return "\n".join(lines)


DAY = Day(
    cases,
    served=served,
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    random_cases=30,
    shrinking_runs=50,
    real_size=Size(55, 65, "line"),
)
