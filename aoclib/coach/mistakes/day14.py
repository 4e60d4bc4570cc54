"""Day 14: checkpoints and usual mistakes."""

from collections import Counter, defaultdict
from collections.abc import Callable
from operator import floordiv

from aoclib import limits
from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day14 import Amounts, Reaction, demand, ore_for, part2, runs_for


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
    return wasting(reactions, lambda _: True)


def wasting(reactions: list[Reaction], is_wasted: Callable[[Reaction], bool]) -> int:
    """The ore for 1 FUEL, if some reactions fill each order on its own."""
    orders = defaultdict(Counter[int], FUEL=Counter([1]))  # how many orders there are of each size
    budget = limits.Budget("states", "There are too many orders.")
    for reaction in reactions:
        product, batch, ingredients = reaction
        budget.charge(len(orders[product]) * len(ingredients))
        if not is_wasted(reaction):
            orders[product] = Counter([sum(size * n for size, n in orders[product].items())])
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


def ore_with(reactions: list[Reaction], runs: Callable[[int, int], int]) -> int:
    """The ore for 1 FUEL, by another rule for the number of runs."""
    needed = Amounts(FUEL=1)
    for product, batch, ingredients in reactions:
        count = needed[product] if product == "FUEL" else runs(needed[product], batch)
        for chemical, amount in ingredients.items():
            needed[chemical] += count * amount
    return needed["ORE"]


@mistake(
    1,
    "A run too many when the batch fits exactly",
    "`n // b + 1` is not rounding up: for 4 units in batches of 2 it gives 3. Use `-(-n // b)`.",
)
def run_too_many(reactions: list[Reaction]) -> int:
    return ore_with(reactions, lambda amount, batch: amount // batch + 1)


@mistake(1, "Runs rounded down", "Part of a batch takes a whole run. Use `-(-n // b)`.")
def rounded_down(reactions: list[Reaction]) -> int:
    return ore_with(reactions, floordiv)


@mistake(
    1,
    "Leftovers dropped between rounds",
    "A chemical can be ordered again in a later round. Keep what was left of its last batch.",
)
def round_by_round(reactions: list[Reaction]) -> int:
    # For each chemical, how much is ordered in each round.
    orders = defaultdict(Counter[int], FUEL=Counter([0]))
    budget = limits.Budget("states", "There are too many rounds.")
    for product, batch, ingredients in reactions:
        for depth, size in orders[product].items():
            budget.charge(len(ingredients) * limits.words(size))
            for chemical, amount in ingredients.items():
                orders[chemical][depth + 1] += runs_for(size, batch) * amount
    return orders["ORE"].total()


@mistake(
    1,
    "Leftovers kept only for what is made from ORE",
    "Every chemical comes in batches, so every one can have leftovers to use later.",
)
def only_basic_leftovers(reactions: list[Reaction]) -> int | None:
    return wasting(reactions, lambda reaction: "ORE" not in reaction.ingredients)
