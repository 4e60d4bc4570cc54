"""Day 14: checkpoints and usual mistakes."""

from collections import Counter, defaultdict

from aoclib import limits
from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day14 import Reaction, demand, ore_for, part2, runs_for


def checkpoints(reactions: list[Reaction]) -> Checkpoints:
    needed = demand(reactions, 1)
    spare = sum(-needed[product] % batch for product, batch, _ in reactions)
    first = min(reaction.product for reaction in reactions if "ORE" in reaction.ingredients)
    yield f"{first} used up in making 1 FUEL", needed[first]
    yield "Units left over after making 1 FUEL, all chemicals together", spare
    yield "ORE for 10 FUEL", ore_for(reactions, 10)
    yield "Most FUEL from 100,000,000 ORE", part2(reactions, 10**8)


@mistake(
    1,
    "Leftovers thrown away",
    "Each order for a chemical was rounded up to whole batches on its own. Keep what is left "
    "for the next order, or add up all the orders before rounding.",
)
def leftovers_thrown_away(reactions: list[Reaction]) -> int | None:
    orders = defaultdict(Counter[int], FUEL=Counter([1]))  # how many orders there are of each size
    work = 0
    for product, batch, ingredients in reactions:
        if (work := work + len(orders[product]) * len(ingredients)) > limits.current().states:
            return None
        for size, count in orders[product].items():
            for chemical, amount in ingredients.items():
                orders[chemical][runs_for(size, batch) * amount] += count
    return sum(size * count for size, count in orders["ORE"].items())


@mistake(
    2,
    "The budget divided by the answer to part 1",
    "That pays for the leftovers again with every unit of fuel, when later units can use them. "
    "Work out the ore for many units at once, and search for the most that you can afford.",
)
def divided(reactions: list[Reaction]) -> int:
    return 10**12 // ore_for(reactions, 1)


@mistake(
    2,
    "The search returns an amount that it cannot afford",
    "Keep one end of the bisection always affordable and the other always too dear, and return "
    "the affordable end.",
)
def wrong_end(reactions: list[Reaction]) -> int:
    return part2(reactions) + 1


@mistake(
    2,
    "An exact fit rejected",
    "Spending the very last unit of ore is allowed. Compare with `<=`, not `<`.",
)
def exact_fit_rejected(reactions: list[Reaction]) -> int:
    return part2(reactions, 10**12 - 1)
