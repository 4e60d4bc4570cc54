"""Day 14: make a chemical only when every order for it is in, and so round up only once.

That gives the ore for any amount of fuel in one pass. More fuel never needs less ore, so
bisection finds the most that a budget buys.
"""

from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError, excerpt
from aoclib.reading.parsing import integer, match_lines, parser

REACTION = r"(?:\d+\s+\w+\s*,\s*)*\d+\s+\w+\s*=>\s*\d+\s+\w+"
Amounts = Counter[str]  # how much of each chemical, 0 to begin with


class Reaction(NamedTuple):
    product: str
    batch: int  # how much of the product one run makes
    ingredients: dict[str, int]  # how much of each one run uses


@parser(14)
def parse(text: str) -> list[Reaction]:
    """The reactions that lead to FUEL, each before those that make its ingredients."""
    return users_first(read_recipes(text))


def read_recipes(text: str) -> dict[str, Reaction]:
    """The reaction that makes each chemical, in the order of the text."""
    recipes: dict[str, Reaction] = {}
    for line in match_lines(text, REACTION, "4 ORE, 3 SALT => 2 GLASS"):
        reaction = read_reaction(*line[0].upper().split("=>"))
        if reaction.product == "ORE":
            raise InputError(f"{excerpt(line[0])} makes ORE, which is only mined.")
        if recipes.setdefault(reaction.product, reaction) != reaction:
            raise InputError(
                f"Two different reactions make {excerpt(reaction.product)}, but a chemical has "
                f"only one. The second is {excerpt(line[0])}."
            )
    return recipes


def read_reaction(left: str, right: str) -> Reaction:
    ingredients: dict[str, int] = {}
    for chemical, amount in map(read_amount, left.split(",")):
        ingredients[chemical] = ingredients.get(chemical, 0) + amount
    return Reaction(*read_amount(right), ingredients)


def read_amount(text: str) -> tuple[str, int]:
    digits, chemical = text.split()
    if amount := integer(digits):
        return chemical, amount
    raise InputError(f"A reaction has 0 of {excerpt(chemical)}: the least is 1.")


def fuel_graph(recipes: dict[str, Reaction]) -> dict[str, list[str]]:
    """For FUEL and all that goes into it, the ingredients that must themselves be made."""
    graph: dict[str, list[str]] = {}
    wanted = ["FUEL"]
    while wanted:
        if (chemical := wanted.pop()) not in recipes:
            raise InputError(f"No reaction makes {excerpt(chemical)}, so there can be no fuel.")
        if chemical not in graph:
            graph[chemical] = [name for name in recipes[chemical].ingredients if name != "ORE"]
            wanted += graph[chemical]
    return graph


def users_first(recipes: dict[str, Reaction]) -> list[Reaction]:
    """A topological order: every reaction comes after all those that use its product."""
    try:
        ingredients_first = list(TopologicalSorter(fuel_graph(recipes)).static_order())
    except CycleError as error:
        cycle = excerpt(" => ".join(error.args[1]), 120)
        raise InputError(
            f"The reactions form a cycle, {cycle}, so none can be made first."
        ) from None
    return [recipes[chemical] for chemical in reversed(ingredients_first)]


def runs_for(amount: int, batch: int) -> int:
    """`amount / batch` rounded up, with no float to lose digits."""
    return -(-amount // batch)


def demand(reactions: list[Reaction], fuel: int) -> dict[str, int]:
    """How much of each chemical, ORE included, is used up in making `fuel`."""
    needed = Amounts(FUEL=fuel)
    for product, batch, ingredients in reactions:
        runs = runs_for(needed[product], batch)
        for chemical, amount in ingredients.items():
            needed[chemical] += runs * amount
            limits.require("number_bits", needed[chemical].bit_length(), "An amount is too large.")
    return needed


def ore_for(reactions: list[Reaction], fuel: int) -> int:
    return demand(reactions, fuel)["ORE"]


def brackets(reactions: list[Reaction], budget: int) -> Iterator[tuple[int, int]]:
    """Each (low, high) of the search. `low` is always affordable, and the last is the most."""
    low = budget // ore_for(reactions, 1)  # affordable even if every leftover is thrown away
    high = 2 * low + 1  # more than `low`, even if that is 0
    while ore_for(reactions, high) <= budget:
        yield low, high
        low, high = high, 2 * high
    yield low, high
    while high - low > 1:
        middle = (low + high) // 2
        if ore_for(reactions, middle) <= budget:
            low = middle
        else:
            high = middle
        yield low, high


def part1(reactions: list[Reaction], fuel: int = 1) -> int:
    return ore_for(reactions, fuel)


def part2(reactions: list[Reaction], budget: int = 10**12) -> int:
    size = sum(1 + len(reaction.ingredients) for reaction in reactions)
    cause = "There are too many reactions, or too much fuel."
    search = limits.capped("steps", cause, lambda ends: size * sum(map(limits.words, ends)))
    return max(low for low, _ in search(brackets)(reactions, budget))
