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
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Day 14: Space Stoichiometry
#
# A factory turns ORE into FUEL by way of some sixty other chemicals.
# [The puzzle](https://adventofcode.com/2019/day/14) asks how much ore one unit of fuel takes, and then
# how much fuel a trillion units of ore will make. The day teaches two tools that turn up everywhere:
# doing jobs in an order that respects what depends on what, and answering a question backwards by
# guessing well.
#
# Each chemical but ORE is made by exactly one **reaction**. A reaction runs a whole number of times,
# and each **run** makes a fixed **batch**, so we often get more than we wanted. What is not used is a
# **leftover**, and it keeps. Here is a small factory of our own.

# %%
from aoclib import viz
from aoclib.days import day14
from aoclib.viz.scenes import day14 as scenes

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
# Notice that GLASS is wanted twice, by FUEL and by FLASK. So are SAND and SALT. All the difficulty of
# the day comes from such chemicals.

# %%
text = viz.load(14)
print(*text.splitlines()[:4], "...", sep="\n")

# %% [markdown]
# ## Part 1: the ore for one unit of fuel
#
# <details><summary>Hint 1: a nudge</summary>
#
# Work backwards. Start with an order for 1 FUEL, and replace it with orders for its ingredients.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Try the small factory by hand. FUEL orders 3 GLASS and FLASK orders 1. How many runs of the GLASS
# reaction is that? Does your program agree?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Either keep a stock of leftovers and draw on it first, or do not make a chemical until everything
# that uses it has placed its order.
#
# </details>
#
# We look reactions up by what they make, so they go in a dictionary: from the product to its batch
# and its ingredients. Splitting at `=>`, then at commas, then at spaces takes a line apart.


# %%
def read_recipes(text):
    recipes = {}
    for line in filter(str.strip, text.upper().splitlines()):  # all but blank lines
        left, right = line.split("=>")
        batch, product = right.split()
        pairs = [ingredient.split() for ingredient in left.split(",")]
        recipes[product] = int(batch), {name: int(amount) for amount, name in pairs}
    return recipes


tiny_recipes, recipes = read_recipes(tiny_text), read_recipes(text)
tiny_recipes["GLASS"]

# %% [markdown]
# ### Rounding up without floats
#
# An order for $n$ units, with batches of $b$, takes $n/b$ runs, rounded up. That is written
# $\lceil n/b \rceil$. In Python it is natural to write `math.ceil(n / b)`, but `/` makes a float,
# which holds only about 16 digits. Integer division is exact at any size. It rounds down, and
# rounding $-n/b$ down is rounding $n/b$ up, so two minus signs do the job.

# %%
viz.source(day14.runs_for)

# %%
from math import ceil

from aoclib.days.day14 import runs_for

print("3 units in batches of 2:", runs_for(3, 2), "runs")
print("With integers:", runs_for(10**17 + 1, 10))
print("With a float: ", ceil((10**17 + 1) / 10))

# %% [markdown]
# The float has lost the last unit, and with it a whole run. Real inputs stay below that size, but a
# way that is always right costs nothing.
#
# ### The tempting recursion
#
# The cost of a chemical is the cost of its ingredients, so the function almost writes itself.


# %%
def wasteful(recipes, chemical, amount):
    if chemical == "ORE":
        return amount
    batch, ingredients = recipes[chemical]
    runs = runs_for(amount, batch)
    return sum(wasteful(recipes, name, runs * each) for name, each in ingredients.items())


wasteful(tiny_recipes, "FUEL", 1)

# %% [markdown]
# That is too much. The order for 3 GLASS takes two runs, which make 4. The order for 1 GLASS then
# takes a third run, though the unit it wants is lying on the floor. Rounding two orders separately
# is never cheaper than rounding their sum, and is often dearer:
#
# $$\left\lceil \frac{m}{b} \right\rceil + \left\lceil \frac{n}{b} \right\rceil \ge \left\lceil \frac{m+n}{b} \right\rceil.$$
#
# ### Keeping the leftovers
#
# One cure is a stock room. Keep a queue of orders. Fill each from stock as far as possible, run the
# reaction for the rest, shelve the excess, and queue orders for the ingredients. A
# [`Counter`](https://docs.python.org/3/library/collections.html#collections.Counter) starts every
# shelf at 0, and the queue is a `deque`, a list that is quick to take from at the front
# ([day 15](day15.ipynb) has more).

# %%
from collections import Counter, deque


def with_stock(recipes, fuel):
    """The ore that is needed, and how many orders were handled on the way."""
    orders, stock = deque([("FUEL", fuel)]), Counter()
    ore = handled = 0
    while orders:
        chemical, amount = orders.popleft()
        handled += 1
        if chemical == "ORE":
            ore += amount
            continue
        if amount > stock[chemical]:
            batch, ingredients = recipes[chemical]
            runs = runs_for(amount - stock[chemical], batch)
            stock[chemical] += runs * batch
            orders.extend((name, runs * each) for name, each in ingredients.items())
        stock[chemical] -= amount
    return ore, handled


for name, factory in [("Small factory", tiny_recipes), ("Full input", recipes)]:
    ore, handled = with_stock(factory, 1)
    print(f"{name}: {ore} ore, from {handled:,} orders for {len(factory)} reactions")

# %% [markdown]
# These answers are right, and this is enough for the puzzle. But look at the number of orders. Each
# chemical is visited again and again, up to once for every path from FUEL down to it, and paths
# multiply. Take a factory with two chemicals on each level, each made from both of those below.


# %%
def ladder(levels):
    lines = ["1 ORE => 1 A0", "1 ORE => 1 B0", f"1 A{levels}, 1 B{levels} => 1 FUEL"]
    lines += [f"1 A{n}, 1 B{n} => 1 {side}{n + 1}" for n in range(levels) for side in "AB"]
    return "\n".join(lines)


ladders = [read_recipes(ladder(levels)) for levels in (2, 6, 10, 14)]
rows = [(len(each), f"{with_stock(each, 1)[1]:,}") for each in ladders]
viz.table(["Reactions", "Orders handled"], rows)

# %% [markdown]
# Each new level is two more reactions, and doubles the work. A ladder of 61 reactions, about as many
# as a real input has, would need three billion orders.
#
# ## Wait until every order is in
#
# The trouble is that we make GLASS as soon as anyone asks. If we waited until everything that uses
# GLASS had been dealt with, we would know the total, round up once, and never come back. There would
# be no stock room either, since nobody would be left to want the leftovers.
#
# So we need a list of the reactions in which each comes after all those that use its product. That is
# a **topological order**. Kahn's algorithm finds one: count how many users each chemical is waiting
# for, take any chemical whose count is 0, and lower the counts of its ingredients.


# %%
def kahn(recipes):
    waiting_for = Counter(name for _, uses in recipes.values() for name in uses)
    ready = [chemical for chemical in recipes if waiting_for[chemical] == 0]
    while ready:
        chemical = ready.pop()
        yield chemical
        for name in recipes[chemical][1]:
            waiting_for[name] -= 1
            if waiting_for[name] == 0 and name != "ORE":
                ready.append(name)


list(kahn(tiny_recipes))

# %% [markdown]
# Could it stall, with every remaining chemical waiting for another? Then we could walk from any of
# them to one that it waits for, and on for ever, so we would come round to one of them again. That is
# a **cycle**: a chemical that is needed to make itself. No order could suit such a factory, and in any
# other the algorithm cannot stall.
#
# Python has the algorithm built in, as
# [`graphlib.TopologicalSorter`](https://docs.python.org/3/library/graphlib.html). Give it a dictionary
# from each thing to what must come before it, and it returns an order or names a cycle. We give it
# each chemical's ingredients (`fuel_graph` collects those that FUEL needs), and reverse the result.
# `day14.parse` ends with this, so the sorting is done once for both parts. The first line of the
# `try` does the work, and the `except` only words the complaint about a cycle.

# %%
viz.source(day14.Reaction, day14.users_first)

# %% [markdown]
# Now the **demand** for every chemical takes one pass. When the loop reaches a product,
# `needed[product]` is final. (The check on size only guards against a factory whose numbers run to
# thousands of digits.)

# %%
viz.source(day14.demand, day14.ore_for)

# %%
needed = day14.demand(tiny, 1)
rows = []
for product, batch, ingredients in tiny:
    runs = runs_for(needed[product], batch)
    orders = ", ".join(f"{runs * each} {name}" for name, each in ingredients.items())
    rows.append((product, needed[product], runs, runs * batch - needed[product], orders))
viz.table(["Chemical", "Needed", "Runs", "Left", "Orders placed"], rows)

# %% [markdown]
# The two orders for ORE add up to the 26 that the stock room found.
#
# Is that the *least* ore, as the puzzle asks? Go down the table with a rival plan. It must run FUEL at
# least once, so it needs at least 1 FLASK, so it must run FLASK at least once. Then it needs at least
# 4 GLASS, which takes at least two runs. And so on: each row's orders come only from the rows above,
# so the rival never gets by with fewer runs than ours, and it ends by using at least as much ore. Our
# plan can be carried out, too: run the reactions from the bottom of the table to the top.
#
# Here is the same pass over the full input. Each bar is a chemical, drawn below everything that uses
# it, and its orange part is the share of its last batch that is left over. Watch the pink lines, which
# bring the orders in: they always come from bars that are already settled, never from a grey one. That
# is what the topological order promises.

# %%
reactions = day14.parse(text)
scenes.sweep(reactions)

# %%
assert day14.part1(reactions) == with_stock(recipes, 1)[0]
print("Part 1:", day14.part1(reactions))
print("A ladder of 203 reactions:", day14.part1(day14.parse(ladder(100))))

# %% [markdown]
# ## Part 2: the fuel for a trillion ore
#
# Now we have a **budget** of $10^{12}$ ore, and want the most fuel that it can make.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Does your part 1 take any longer to price a million FUEL than to price one?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# If some amount of fuel is too dear, what do you know about every larger amount?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Find one amount that you can afford and one that you cannot. Price the amount half-way between them,
# and repeat.
#
# </details>
#
# Write $f(n)$ for the ore that $n$ units of fuel take. The obvious attempt is to divide the budget by
# $f(1)$. But the leftovers from the first unit are already paid for, and later units can use them. In
# the small factory, with a budget of 100, see where each of the two lines crosses the dashes.

# %%
scenes.staircase(tiny, most=10, budget=100)

# %% [markdown]
# Division says 3 units, and the truth is 6. The next idea is to count upwards until the ore runs out.
# That is right, but each count is a pass over the factory, and division already tells us that there
# will be at least this many:

# %%
budget = 10**12
print(f"{budget // day14.ore_for(reactions, 1):,} passes")

# %% [markdown]
# ### Halving the doubt
#
# We cannot turn $f$ round with algebra, because of all the rounding. But we know one thing about it:
# **$f$ never goes down**. More fuel means orders at least as large in every row of the table. So the
# amounts that we can afford all come before those that we cannot, and we are looking for the boundary.
#
# That is all that **bisection** needs. Keep two numbers with
#
# $$f(\text{low}) \le \text{budget} < f(\text{high}).$$
#
# Price the amount half-way between them, and let it replace whichever end it can without making that
# line false. The distance halves each time. When the two are neighbours, `low` is affordable and one
# more is not, so `low` is the answer.
#
# We need a pair to start from. Making $n$ units together never costs more than making them apart, so
# $f(n) \le n \cdot f(1)$, and the result of the division is a safe `low`. For `high`, double until the
# price is too great. That is the first loop below, and the second is the bisection. Each `yield` hands
# out the pair as it stands, so that we can watch it close in.

# %%
viz.source(day14.brackets)

# %%
rows = [
    (low, day14.ore_for(tiny, low), high, day14.ore_for(tiny, high))
    for low, high in day14.brackets(tiny, 100)
]
viz.table(["low", "its ore", "high", "its ore"], rows)

# %% [markdown]
# In every row, the left price is within the budget of 100 and the right one is over it. Twenty halvings
# shrink a million to one, so the full input needs only a couple of dozen rows.

# %%
rounds = list(day14.brackets(reactions, budget))
fuel = day14.part2(reactions)
assert with_stock(recipes, fuel)[0] <= budget < with_stock(recipes, fuel + 1)[0]
print(f"Part 2: {fuel}, after {len(rounds)} rounds")

# %% [markdown]
# The `assert` is a complete proof of the answer, and is worth adding to your own program: this much
# can be paid for, and one more cannot.
#
# Mind the `<=`, in *both* loops. Spending the last unit of ore is allowed. A program that doubles
# while the price is `<` the budget can stop on a `high` that fits exactly, and the search only ever
# returns something below `high`. The slip hides until a factory like this one comes along, where
# $2^{12} = 4096$ units cost exactly a trillion. Doubling from 1 with `<`, you would get 4095.

# %%
day14.part2(day14.parse(f"{5**12} ORE => 1 FUEL"))

# %% [markdown]
# ### The same search from the standard library
#
# [`bisect_right(items, value, key=...)`](https://docs.python.org/3/library/bisect.html#bisect.bisect_right)
# counts how many items of a sorted sequence have a key of at most `value`, by this same halving. The
# sequence need not be a list. A `range` holds a trillion numbers in a few bytes, and only the forty or
# so that are looked at ever get priced. The count includes 0 units of fuel, so we take one off.

# %%
from bisect import bisect_right

count = bisect_right(range(budget + 1), budget, key=lambda n: day14.ore_for(reactions, n))
assert count - 1 == fuel
count - 1

# %% [markdown]
# This assumes that no unit of fuel costs less than one ore. `brackets` finds its own upper end, so it
# assumes nothing.
#
# ## Stuck?

# %%
viz.stuck(14, text)

# %% [markdown]
# ## Going further
#
# Suppose that reactions could run a fraction of a time, so that nothing was ever left over. Find the
# exact ore for one unit of fuel then, using
# [`Fraction`](https://docs.python.org/3/library/fractions.html). How close does dividing the budget by
# *that* come to part 2, and on which side? Is there a whole amount of fuel that really leaves nothing
# over?

# %% tags=["hide-cell"]
# Answer
# Rounding only adds ore, so f(n) >= n * rate, and the division is an upper bound. It is
# close, because each chemical wastes less than one batch however much fuel is made. If n
# is the product of all the batch sizes, every division is exact, and nothing is wasted.
from fractions import Fraction
from math import prod

share = Counter(FUEL=Fraction(1))
for product, batch, ingredients in reactions:
    for name, each in ingredients.items():
        share[name] += share[product] / batch * each
rate = share["ORE"]
print(f"{float(rate):,.2f} ore a unit gives {budget // rate} fuel, against {fuel}.")

perfect = prod(reaction.batch for reaction in reactions)
assert fuel <= budget // rate
assert day14.ore_for(reactions, perfect) == perfect * rate
