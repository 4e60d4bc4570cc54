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
# A factory turns ORE into FUEL by way of some sixty other chemicals.
# [The puzzle](https://adventofcode.com/2019/day/14) asks how much ore one unit of fuel takes, and then
# how much fuel a trillion units of ore will make.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day14.py input.txt`, so that `sys.argv[1]`
# names the input.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day14 as scenes

text = viz.start(14)

# %% [markdown]
# Each chemical but ORE is made by exactly one **reaction**. A reaction runs a whole number of times,
# and each **run** makes a fixed **batch**, so we often get more than we wanted. What is not used is a
# **leftover**, and it keeps. Here is a small factory of our own.
# `day14.parse` and `places` are only for drawing it.

# %%
from aoclib.days import day14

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
# ## Part 1
#
# Find the least ore that makes 1 FUEL. The small factory needs 26.
#
# <details><summary>Hint 1</summary>
#
# Work backwards. Start with an order for 1 FUEL, and replace it with orders for its ingredients.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Try the small factory by hand. FUEL orders 3 GLASS and FLASK orders 1, so two runs of the GLASS
# reaction are enough. How many does your program make?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Keep a stock of leftovers. Fill each order from stock as far as you can, run the reaction for the
# rest, and put what is over back in stock.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Rounding up without floats
#
# We look reactions up by what they make, so they go in a dictionary: from the product to its batch
# and its ingredients. Splitting at `=>`, then at commas, then at spaces takes a line apart.
# `utf-8-sig` skips a hidden mark that some editors put in a file.

# %% tags=["solution"]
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

# %%
tiny_recipes = read_recipes(tiny_text)
tiny_recipes["GLASS"]


# %% [markdown]
# An order for 3 units, in batches of 2, takes 2 runs: we divide and round *up*. `3 // 2 + 1` looks
# right, but would make 3 runs for 4 units. So we add `batch - 1` before we divide: any remainder
# then makes one more run, and an exact fit does not. (`math.ceil` would go through a float, which
# holds only about 16 digits.)


# %% tags=["solution"]
def runs_for(amount, batch):
    return (amount + batch - 1) // batch


# %% [markdown]
# ### Keeping the leftovers
#
# A chemical costs what its ingredients cost. So our function calls itself for each ingredient, and
# stops at ORE.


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
# That should be 26. FLASK's order for 1 GLASS takes a run, which makes 2. FUEL's order for 3 then
# takes two more runs, though with the leftover one would do.
#
# The cure is a stock room: one dictionary, shared by every call. Each order takes from stock first,
# and runs the reaction only for what is **short**. Then the stock gains what was made, and loses
# what was ordered.


# %% tags=["solution"]
def order(recipes, stock, chemical, amount):
    """The ore that it takes to supply this amount."""
    if chemical == "ORE":
        return amount
    batch, ingredients = recipes[chemical]
    short = max(amount - stock[chemical], 0)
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
# Here is where the ore goes in the full input. Each bar is a chemical, drawn below everything that
# uses it. Watch the orders flow down from FUEL. The orange part of a bar is what is left of its last
# batch at the end.

# %%
reactions = day14.parse(text)
scenes.sweep(reactions)

# %% [markdown]
# ## Part 2
#
# Now we have a **budget** of a trillion ore, which is `10**12`. What is the most fuel that it can
# make? With a budget of 100, the small factory makes 6.
#
# <details><summary>Hint 1</summary>
#
# Does your part 1 take any longer to price a million FUEL than to price one?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If some amount of fuel costs too much, what do you know about every larger amount?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Find one amount that you can afford and one that you cannot. Price the amount half-way between them,
# and repeat.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Halving the doubt
#
# The obvious attempt is to divide the budget by the answer to part 1. For the small factory, 100 ÷ 26
# gives 3 units, not 6. The leftovers from the first unit are already paid for, and later units can
# use them.

# %%
scenes.order_form(tiny)

# %% [markdown]
# Counting upwards until the ore runs out would be right, but takes millions of tries. All that
# rounding rules out a formula, too. But we know one thing: **more fuel never takes less ore**. So the
# amounts that we can afford all come before those that we cannot, and we are looking for the boundary.
#
# That is all that **bisection** needs. Keep an amount `low` that we can afford, and an amount `high`
# that we cannot. Price the amount half-way between them. It becomes `low` if we can afford it, and
# `high` if not. The distance halves each time. When the two are neighbours, `low` is the answer.
#
# We can certainly afford 0. To find a `high`, keep doubling until the price is too great.

# %% tags=["solution"]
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
# Mind the `<=`, in *both* loops: spending the very last unit of ore is allowed. These two prices
# prove the answer, and are worth printing from your own program. One is within the budget, and the
# other is not.

# %%
for fuel in part2, part2 + 1:
    print(f"{fuel} FUEL: {ore_for(recipes, fuel):,} ORE")

# %% [markdown]
# ## Both stars
#
# The tanks are full. `aoclib`, the book's library, runs the same factory and compares.

# %%
viz.check_answers(14, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(14, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Wait until every order is in
#
# A better order of work lets us visit each reaction only once. `order` visits a chemical once for
# every path from FUEL down to it, and paths multiply. Take a **ladder**: a factory with two
# chemicals on each level, each made from both of those below. Each new level doubles the work, and
# a ladder with as many reactions as a real input would take three billion calls.
#
# The trouble is that we make GLASS as soon as anyone asks. If we waited until everything that uses
# GLASS had been dealt with, we would know the total, round up once, and never come back. There would
# be no stock room either, since nobody would be left to want the leftovers.
#
# So we need a list of the reactions in which each comes after all those that use its product. That is
# a **topological order**. Kahn's algorithm finds one: count how many users each chemical is waiting
# for, take any chemical whose count is 0, and lower the counts of its ingredients. A
# [`Counter`](https://docs.python.org/3/library/collections.html#collections.Counter) is a
# dictionary that does the counting.

# %%
from collections import Counter


def kahn(recipes):
    waiting_for = Counter()
    for _, ingredients in recipes.values():
        waiting_for.update(name for name, _ in ingredients)
    ready = [name for name in recipes if waiting_for[name] == 0]
    for chemical in ready:  # The list grows as we go.
        for name, _ in recipes[chemical][1]:
            waiting_for[name] -= 1
            if waiting_for[name] == 0 and name != "ORE":
                ready.append(name)
    return ready


kahn(tiny_recipes)

# %% [markdown]
# Could it stall, with every remaining chemical waiting for another? Then we could walk from any of
# them to one that it waits for, and on for ever, so we would come round to one of them again. That is
# a **cycle**: a chemical that is needed to make itself. No order could suit such a factory, and in any
# other the algorithm cannot stall.
#
# Python has the algorithm built in, as
# [`graphlib.TopologicalSorter`](https://docs.python.org/3/library/graphlib.html), and `day14.parse`
# uses it to put the reactions in this order. The **demand** for every chemical then takes one pass.
# `Amounts` is a dictionary in which everything starts at 0, and when the loop reaches a product,
# `needed[product]` is final. The animation in part 1 follows this pass, and even a ladder of 100
# levels takes no time.

# %%
viz.source(day14.demand)

# %%
ladder = ["1 ORE => 1 A0", "1 ORE => 1 B0", "1 A100, 1 B100 => 1 FUEL"]
for n in range(100):
    ladder += [f"1 A{n}, 1 B{n} => 1 {side}{n + 1}" for side in "AB"]
print("A ladder of 100 levels:", day14.part1(day14.parse("\n".join(ladder))))

# %% [markdown]
# ### Why that is the least ore
#
# The same order proves that no cleverer plan exists. Go down the small factory's list with a rival
# plan. It must run FUEL at least once, so it needs at least 1 FLASK, so it must run FLASK at least
# once. Then it needs at least 4 GLASS, which takes at least two runs. And so on: each chemical's
# orders come only from those before it, so the rival never gets by with fewer runs than ours, and it
# ends by using at least as much ore.
#
# ### The same search from the standard library
#
# [`bisect_right(items, value, key=...)`](https://docs.python.org/3/library/bisect.html#bisect.bisect_right)
# saves writing the halving loop. It counts how many items of a sorted sequence have a key of at most
# `value`. A `range` holds a billion numbers in a few bytes, and only the thirty that are looked at
# ever get priced.

# %%
from bisect import bisect_right

amounts = range(1, 10**9)
bisect_right(amounts, BUDGET, key=lambda n: day14.ore_for(reactions, n))

# %% [markdown]
# ### Exercise
#
# Suppose that a reaction could run a fraction of a time, so that nothing was ever left over. Find the
# exact ore for an amount of a chemical then, as a
# [`Fraction`](https://docs.python.org/3/library/fractions.html). How close does dividing the budget
# by *that* price of FUEL come to part 2, and on which side?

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
