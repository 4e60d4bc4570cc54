# ---
# jupyter:
#   jupytext:
#     cell_metadata_filter: tags,-all
#     formats: ipynb,py:percent
#     notebook_metadata_filter: -jupytext.text_representation.jupytext_version
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Day 14: Space Stoichiometry
#
# A factory turns ORE into FUEL by way of some sixty other chemicals, and the input lists its
# reactions. [The puzzle](https://adventofcode.com/2019/day/14) asks how much ore it takes to make
# one unit of fuel. Here is a much smaller factory of our own.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day14
from aoclib.viz.scenes import day14 as scenes

text = viz.start(14)

# %% tags=["machinery"]
# Draw the small factory.
tiny_text = """\
9 ORE => 10 SAND
4 ORE => 3 SALT
4 SAND, 1 SALT => 2 GLASS
3 SAND, 1 GLASS => 1 FLASK
1 FLASK, 3 GLASS, 2 SALT => 1 FUEL"""

tiny = day14.parse(tiny_text)
places = {"ORE": (0, 150), "SAND": (130, 0), "SALT": (170, 300)}
places |= {"GLASS": (270, 150), "FLASK": (400, 0), "FUEL": (520, 220)}
scenes.recipe_graph(tiny, places)

# %% [markdown]
# The number on an arrow is how much of that ingredient the reaction uses. As an input, the factory
# looks like this.
#
# ```text
# 9 ORE => 10 SAND
# 4 ORE => 3 SALT
# 4 SAND, 1 SALT => 2 GLASS
# 3 SAND, 1 GLASS => 1 FLASK
# 1 FLASK, 3 GLASS, 2 SALT => 1 FUEL
# ```
#
# Each chemical but ORE is made by exactly one reaction. A reaction can only run a whole number of
# times, and each run makes a fixed **batch**, so we often get more than we wanted. If we need 3
# SAND, we must spend 9 ORE and make 10. The other 7 are left over, and can be used later.

# %% [markdown]
# ## Part 1
#
# Find the least ore that makes 1 FUEL. The small factory needs 26.
#
# <details><summary>Hint 1</summary>
#
# Work backwards. Start with an order for 1 FUEL, and replace it with orders for its ingredients.
# What happens to each of those?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Write a function that returns the ore for some amount of a chemical. For ORE, that is the amount
# itself. For anything else, the function can call itself for each ingredient.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# How many runs does an order take? Divide the amount by the batch and round up. In batches of 2,
# both 3 units and 4 units should take two runs.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# If you get 39 for the small factory, follow the GLASS. The FLASK needs 1 and the FUEL needs 3
# more, so two runs are enough. How many runs does your program make?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Keep a dictionary of leftovers. Fill each order from it as far as you can, run the reaction for
# the rest, and put back whatever is left over.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Reading the reactions
#
# We will keep asking how a chemical is made, so we store the reactions in a dictionary under their
# products. For each we keep its batch size and a list of its ingredients.

# %% tags=["solution"]
# Your program
import sys


def read_recipes(text):
    recipes = {}
    for line in text.strip().splitlines():
        left, right = line.split("=>")
        batch, product = right.split()
        ingredients = []
        for ingredient in left.split(","):
            amount, name = ingredient.split()
            ingredients.append((name, int(amount)))
        recipes[product] = int(batch), ingredients
    return recipes


with open(sys.argv[1], encoding="utf-8-sig") as file:
    recipes = read_recipes(file.read())

# %% [markdown]
# We can try it on `tiny_text`, which holds the small factory's five lines.

# %%
tiny_recipes = read_recipes(tiny_text)
tiny_recipes["GLASS"]

# %% [markdown] tags=["was-rounding-up-without-floats"]
# ### Rounding up to whole batches
#
# An order for 3 GLASS, in batches of 2, takes two runs, so we must divide and round *up*. Python's
# `//` rounds down, so we add `batch - 1` first, which is just enough to turn any remainder into one
# more run. Now 3 GLASS take `(3 + 1) // 2` runs and 4 take `(4 + 1) // 2`, and both of those are 2.


# %% tags=["solution"]
# Your program
def runs_for(amount, batch):
    return (amount + batch - 1) // batch


# %% [markdown]
# ### Keeping the leftovers
#
# A chemical costs whatever its ingredients cost, so our function can call itself for each
# ingredient. This is known as **recursion**. The calls end because every chain of ingredients leads
# down to ORE. In this first attempt, `each` is how much of an ingredient one run uses.


# %%
def wasteful(recipes, chemical, amount):
    if chemical == "ORE":
        return amount
    batch, ingredients = recipes[chemical]
    runs = runs_for(amount, batch)
    ore = 0
    for name, each in ingredients:
        ore += wasteful(recipes, name, runs * each)
    return ore


wasteful(tiny_recipes, "FUEL", 1)

# %% [markdown]
# That should be 26. The FLASK needs 1 GLASS, so we make 2 and forget the spare one. The FUEL's 3
# GLASS then take two more runs instead of one.
#
# The cure is a stock of leftovers: one dictionary, shared by every call. We run a reaction only for
# what the stock cannot supply. Then the stock gains what was made, and loses what was ordered. Here
# are the orders for 1 FUEL. We finish each one, ingredients and all, before moving on.
#
# | Order | For | In stock | Made | Left | Ore |
# | --- | --- | --- | --- | --- | --- |
# | 1 FLASK | FUEL | 0 | 1 | 0 | |
# | 3 SAND | FLASK | 0 | 10 | 7 | 9 |
# | 1 GLASS | FLASK | 0 | 2 | 1 | |
# | 4 SAND | GLASS | 7 | 0 | 3 | |
# | 1 SALT | GLASS | 0 | 3 | 2 | 4 |
# | 3 GLASS | FUEL | 1 | 2 | 0 | |
# | 4 SAND | GLASS | 3 | 10 | 9 | 9 |
# | 1 SALT | GLASS | 2 | 0 | 1 | |
# | 2 SALT | FUEL | 1 | 3 | 2 | 4 |
#
# Follow the SAND. The first order leaves 7 in stock, so the second costs nothing. The third finds
# only 3, and pays for another batch. The last column adds up to 26.


# %% tags=["solution"]
# Your program
def order(recipes, stock, chemical, amount):
    """The ore that it takes to supply this amount."""
    if chemical == "ORE":
        return amount
    batch, ingredients = recipes[chemical]
    short = max(amount - stock[chemical], 0)  # 0 if there is enough
    runs = runs_for(short, batch)
    stock[chemical] += runs * batch - amount
    ore = 0
    for name, each in ingredients:
        ore += order(recipes, stock, name, runs * each)
    return ore


def ore_for(recipes, fuel):
    stock = dict.fromkeys(recipes, 0)  # 0 of every chemical
    return order(recipes, stock, "FUEL", fuel)


part1 = ore_for(recipes, 1)
print("Part 1:", part1)

# %%
print("The small factory:", ore_for(tiny_recipes, 1))

# %% [markdown]
# ## Part 2
#
# Now we have a budget of a trillion ore, which is `10**12`. What is the most fuel that it can make?
# With a budget of 100, the small factory makes 6.
#
# <details><summary>Hint 1</summary>
#
# Making one unit at a time until the ore runs out is too slow. Can your part 1 find the cost of a
# million FUEL as a single order? Does that take it any longer?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# One large order is as quick to work out as a small one, so you can test any guess. If some amount
# of fuel costs too much, what do you know about every larger amount?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Find an amount that you can afford, such as 0, and one that you cannot. Doubling a guess again and
# again will soon give you the second.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# The answer lies between the two. Test the amount half-way, and let it replace one of them. Repeat
# until they differ by 1.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-halving-the-doubt"]
# ### Finding the answer by binary search
#
# The obvious attempt is to divide the budget by the answer to part 1. For the small factory,
# 100 ÷ 26 gives 3 units, but the right answer is 6, because later units use the leftovers of
# earlier ones. Order more fuel below, and watch the cost per unit.

# %% tags=["machinery"]
# Show the small factory's costs for a chosen amount of fuel.
scenes.order_form(tiny)

# %% [markdown]
# `ore_for` is as quick for a million FUEL as for one, but a real answer has six digits or more, so
# trying every amount would be slow. Luckily, more fuel never takes less ore. If an amount is too
# expensive, so is every larger one.
#
# We keep two amounts: `low`, which we can afford, and `high`, which we cannot. We start `low` at 0,
# and find `high` by doubling. In the small factory, 1, 2 and 4 FUEL are within the budget of 100,
# but 8 costs 125. Then we test the amount half-way between, and it becomes the new `low` or `high`.
#
# | `low` | `high` | Test | Ore | Result |
# | --- | --- | --- | --- | --- |
# | 0 | 8 | 4 | 69 | `low` becomes 4 |
# | 4 | 8 | 6 | 95 | `low` becomes 6 |
# | 6 | 8 | 7 | 112 | `high` becomes 7 |
#
# We can afford 6 but not 7, so the answer is 6. This is called **binary search**. Each test halves
# the range, so even a range of a billion takes only thirty tests.

# %% tags=["solution"]
# Your program
BUDGET = 10**12

low, high = 0, 1
while ore_for(recipes, high) <= BUDGET:
    high *= 2
while high - low > 1:
    middle = (low + high) // 2
    if ore_for(recipes, middle) <= BUDGET:
        low = middle
    else:
        high = middle

part2 = low
print("Part 2:", part2)

# %% [markdown]
# Both loops use `<=`, because we may spend the very last unit of ore. It is easy to be out by one
# here, so we check that our answer is within the budget and that one more FUEL is not.

# %%
for fuel in part2, part2 + 1:
    print(f"{fuel} FUEL: {ore_for(recipes, fuel):,} ORE")

# %% [markdown]
# ## Both stars
#
# One function, `ore_for`, has answered both questions. The book's library, `aoclib`, works out the
# costs by a different method, which makes it a good check.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(14, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(14, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-wait-until-every-order-is-in"]
# ### Making each chemical only once
#
# If we take the chemicals in a better order, we can visit each reaction just once. Our `order`
# dealt with SAND three times, once for each route from FUEL down to it, and in a deep factory the
# number of routes can double at every level.
#
# The trouble is that we make SAND as soon as anyone asks. If we waited until we had dealt with both
# FLASK and GLASS, we would know that we need 11 SAND in all. We could round up once, and we would
# need no stock, since nobody would be left to want the leftovers.
#
# So we need to list the chemicals so that each comes after everything that uses it. That is called
# a **topological order**, and Kahn's algorithm finds one. We count how many reactions use each
# chemical. A chemical is ready when its count is 0, and when we take it, we lower the counts of its
# ingredients. A [`Counter`](https://docs.python.org/3/library/collections.html#collections.Counter)
# is a dictionary in which every count starts at 0.

# %%
from collections import Counter


def kahn(recipes):
    waiting_for = Counter()
    for _, ingredients in recipes.values():
        for name, _ in ingredients:
            waiting_for[name] += 1
    ready = [name for name in recipes if waiting_for[name] == 0]
    for chemical in ready:  # The list grows as we go.
        for name, _ in recipes[chemical][1]:
            waiting_for[name] -= 1
            if waiting_for[name] == 0 and name != "ORE":
                ready.append(name)
    return ready


kahn(tiny_recipes)

# %% [markdown]
# Python has this built in, as
# [`graphlib.TopologicalSorter`](https://docs.python.org/3/library/graphlib.html), and `day14.parse`
# uses it to sort the reactions. One loop then finds how much of everything we need. `Amounts` is a
# `Counter`, and the call of `limits.require` only refuses a factory whose numbers grow absurdly
# large.

# %%
viz.source(day14.demand)

# %% [markdown]
# Here is that loop on the full input. Each bar is a chemical, drawn below everything that uses it,
# so the orders flow downwards from FUEL. The orange part of a bar is what is left over from its
# last batch.

# %%
reactions = day14.parse(text)
scenes.sweep(reactions)

# %% [markdown]
# To see what we have gained, take a factory with two chemicals on each of 100 levels, each made
# from both of those below. Our `order` would need more than $2^{100}$ calls, but the library has
# only about two hundred reactions to visit.

# %%
deep = ["1 ORE => 1 A0", "1 ORE => 1 B0", "1 A100, 1 B100 => 1 FUEL"]
for n in range(100):
    deep += [f"1 A{n}, 1 B{n} => 1 {side}{n + 1}" for side in "AB"]
print(day14.part1(day14.parse("\n".join(deep))), "ORE")

# %% [markdown]
# ### Why that is the least ore
#
# The same order shows that no cleverer plan exists. Any plan for the small factory must run the
# FUEL reaction at least once. So it needs at least 1 FLASK, and must run that reaction at least
# once. Then it needs at least 4 GLASS, which takes at least two runs, and so on down the list. At
# no point can it manage with fewer runs than ours, so it ends up using at least as much ore.

# %% [markdown] tags=["was-the-same-search-from-the-standard-library"]
# ### Binary search from the standard library
#
# [`bisect_right`](https://docs.python.org/3/library/bisect.html#bisect.bisect_right) saves us from
# writing the search ourselves. Given the amounts 1, 2, 3 and so on, and a `key` function that finds
# the cost of one, it counts how many are within the budget. A `range` does not store its numbers,
# so we can offer it a billion, and it works out the cost of only about thirty.

# %%
from bisect import bisect_right

amounts = range(1, 10**9)
bisect_right(amounts, BUDGET, key=lambda n: ore_for(recipes, n))

# %% [markdown]
# ### Exercise
#
# Suppose that a reaction could run a fraction of a time, so that nothing was ever left over. Find
# the exact ore for an amount of a chemical then, as a
# [`Fraction`](https://docs.python.org/3/library/fractions.html). If you divide the budget by *that*
# cost of 1 FUEL, how close do you come to part 2, and on which side?

# %% tags=["exercise"]
from fractions import Fraction


def exact_ore(recipes, chemical, amount): ...


examples = [((tiny_recipes, "SAND", 1), Fraction(9, 10))]
examples += [((tiny_recipes, "FUEL", 1), Fraction(457, 30))]
viz.check(exact_ore, examples)


# %% tags=["hide-cell"]
# Answer
# With no rounding, the wasteful recursion wastes nothing. Rounding only
# adds ore, so the division is never too low. It is close, because each
# chemical wastes less than one batch however much fuel is made.
def exact_ore(recipes, chemical, amount):
    if chemical == "ORE":
        return amount
    batch, ingredients = recipes[chemical]
    runs = Fraction(amount, batch)
    costs = [exact_ore(recipes, name, runs * n) for name, n in ingredients]
    return sum(costs)


assert viz.check(exact_ore, examples)
print(BUDGET // exact_ore(recipes, "FUEL", 1), "against", part2)
