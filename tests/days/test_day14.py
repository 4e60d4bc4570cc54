import random
from collections import Counter

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.days import day14

SHARED = "10 ORE => 5 SALT\n2 SALT => 1 LYE\n2 SALT, 1 LYE => 1 FUEL"


def random_recipes(rng):
    recipes = {}
    for product in [*"ABCDE", "FUEL"]:
        known = ["ORE", *recipes]
        chosen = rng.sample(known, rng.randint(1, min(3, len(known))))
        recipes[product] = rng.randint(1, 7), {name: rng.randint(1, 3) for name in chosen}
    return recipes


def written(recipes, rng):
    lines = [
        ", ".join(f"{amount} {name}" for name, amount in uses.items()) + f" => {batch} {product}"
        for product, (batch, uses) in recipes.items()
    ]
    return "\n".join(rng.sample(lines, len(lines)))


def one_run_at_a_time(recipes, fuel):
    stock = Counter(FUEL=-fuel)
    while short := next((name for name in recipes if stock[name] < 0), None):
        batch, uses = recipes[short]
        stock[short] += batch
        stock.subtract(uses)
    return -stock["ORE"]


def test_leftovers_are_shared():
    assert aoclib.solve(14, 1, SHARED) == 10
    assert aoclib.solve(14, 2, SHARED) == 10**12 // 8


@pytest.mark.parametrize("seed", range(40))
def test_both_parts_agree_with_one_run_at_a_time(seed):
    rng = random.Random(seed)
    recipes = random_recipes(rng)
    reactions = day14.parse(written(recipes, rng))
    costs = [one_run_at_a_time(recipes, fuel) for fuel in range(30)]
    assert [day14.part1(reactions, fuel) for fuel in range(30)] == costs
    for budget in {cost + change for cost in costs[1:] for change in (-1, 0)} - {costs[-1]}:
        most = max(fuel for fuel, cost in enumerate(costs) if cost <= budget)
        assert day14.part2(reactions, budget) == most


@pytest.mark.parametrize(
    ("text", "ore", "fuel"),
    [
        ("244140625 ORE => 1 FUEL", 244140625, 4096),
        ("1 ORE => 100000 A\n1 A => 1 FUEL", 1, 10**17),
        (f"1 ORE => {10**30 + 1} FUEL", 1, 10**42 + 10**12),
        (f"{10**12} ORE => 1 FUEL", 10**12, 1),
        (f"{10**12 + 1} ORE => 1 FUEL", 10**12 + 1, 0),
        ("2 ore,3  Ore=>1 a\n1 A => 1 fuel", 5, 2 * 10**11),
        ("5 ORE => 1 FUEL\n5 ORE => 1 FUEL", 5, 2 * 10**11),
        ("5 ORE => 1 FUEL\n1 FUEL, 1 SPARK => 1 FIRE", 5, 2 * 10**11),
    ],
)
def test_odd_but_legal(text, ore, fuel):
    assert [aoclib.solve(14, part, text) for part in (1, 2)] == [ore, fuel]


def chain(depth, amount):
    names = ["ORE", *(f"C{level}" for level in range(depth)), "FUEL"]
    return "\n".join(f"{amount} {names[i]} => 1 {names[i + 1]}" for i in range(depth + 1))


def test_a_deep_chain():
    reactions = day14.parse(chain(3000, 1))
    assert (day14.part1(reactions), day14.part2(reactions)) == (1, 10**12)


def test_limits():
    with pytest.raises(InputError, match="number_bits"):
        aoclib.solve(14, 1, chain(500, 1000))
    with limits.allow(steps=1000), pytest.raises(InputError, match="steps"):
        aoclib.solve(14, 2, chain(100, 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 ORE => 1 A", "No reaction makes 'FUEL'"),
        ("1 ORE, 1 A => 1 FUEL", "No reaction makes 'A'"),
        ("1 A => 1 FUEL\n1 B => 1 A\n1 ORE, 1 A => 2 B", "cycle, '[AB] => [AB] => [AB]'"),
        ("1 ORE, 1 FUEL => 2 FUEL", "cycle"),
        ("1 ORE => 1 FUEL\n2 ORE => 1 FUEL", "Two different reactions make 'FUEL'"),
        ("1 ORE => 1 FUEL\n1 FUEL => 2 ORE", "makes ORE"),
        ("1 ORE => 0 FUEL", "0 of 'FUEL'"),
        ("0 ORE => 1 FUEL", "0 of 'ORE'"),
        ("1 ORE => 1 FUEL\n3 ORE =>", "Line 2.*cut short"),
        ("-1 ORE => 1 FUEL", "Line 1"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        day14.parse(text)
