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
# # Day 1: The Tyranny of the Rocket Equation
#
# A spacecraft is built of modules, and your input lists their masses.
# [The puzzle](https://adventofcode.com/2019/day/1) asks how much fuel will lift them, and then
# remembers that fuel has mass too. That sounds like a sum without end, but it stops after a few
# terms, and it makes a good first use for a **generator**.

# %%
from aoclib import viz
from aoclib.days import day01
from aoclib.viz.scenes import day01 as scenes

text = viz.load(1)
masses = day01.parse(text)
print(len(masses), "modules, starting with", masses[:3])

# %% [markdown]
# ## A third, less two
#
# The **fuel** for a mass is a third of it, rounded down, less 2. A module of mass 1000 needs
# 333 − 2 = 331. Part 1 wants the fuel for all the modules together.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Python has two ways to divide. One of them rounds down for you.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Turn each line into an `int`, work out `mass // 3 - 2` for each, and only then add them up.
#
# </details>

# %%
sum(int(line) // 3 - 2 for line in text.split())

# %% [markdown]
# That is part 1. `text.split()` cuts the input into its numbers, and the `for` inside the brackets
# hands `sum` one value for each. `//` divides and rounds down in one go, and stays exact however
# large the number.
#
# ## Fuel for the fuel
#
# In part 2 those 331 units have to be lifted as well, which takes 108 more, and those take 34. Call
# each of these a **round**. The rounds stop when the rule asks for nothing, or for less than
# nothing. Part 2 wants the total of every round of every module.

# %%
scenes.shrinking(1000)

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# What does the rule give for a mass of 1? Does your total include that?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# For each module on its own, feed the rule its last result again and again. Add each result while
# it is positive.
#
# </details>
#
# The five rounds add up to 483. Here is the loop that most of us write first.


# %%
def first_try(mass):
    total = 0
    while mass > 0:
        mass = mass // 3 - 2
        total += mass
    return total


first_try(1000)

# %% [markdown]
# Two short! The last round is 1, which passes `mass > 0`, so the loop runs once more and adds
# `1 // 3 - 2`, or −2. It tests the old amount but adds the new one. We mend both ends of that: the
# rule never goes below zero, and each amount is tested after it is worked out.

# %%
viz.source(day01.fuel, day01.fuel_series)

# %% [markdown]
# The notes such as `: int` and `-> int` only tell a reader what goes in and what comes out. Two
# tools keep the rest short.
#
# - The [walrus](https://docs.python.org/3/reference/expressions.html#assignment-expressions), `:=`,
#   assigns in the middle of an expression. One line works out the next round, names it `mass`, and
#   ends the loop if it is 0.
# - `yield` makes the function a [generator](https://docs.python.org/3/tutorial/classes.html#generators).
#   It hands over one value, and waits where it is until the next is wanted.
#
# So `fuel_series` says what the rounds are, and leaves it to the caller to list them, add them up
# or draw them.

# %%
list(day01.fuel_series(1000)), sum(day01.fuel_series(1000))

# %% [markdown]
# Both parts are now a line each. [`map(fuel, masses)`](https://docs.python.org/3/library/functions.html#map)
# calls `fuel` on every mass in turn.

# %%
viz.source(day01.part1, day01.part2)

# %%
print("Part 1:", day01.part1(masses))
print("Part 2:", day01.part2(masses))

# %% [markdown]
# ## Never as much as half
#
# Here are the first few modules, with their rounds laid end to end by that same generator. Look at
# where each bar stops.

# %%
scenes.stacked_bars(masses)

# %% [markdown]
# Each round is less than a third of the one before, so a module of mass $m$ needs less than
#
# $$\frac{m}{3} + \frac{m}{9} + \frac{m}{27} + \dots = \frac{m}{2}.$$
#
# (Call that sum $S$. Three times it is $m + S$, so $S$ is half of $m$.) It also follows that the
# loop is quick: tripling the mass adds only about one round. And it gives you a check that needs no
# code. Part 1 is about a third of all the mass and part 2 about half, so your second answer should
# be close to one and a half times your first.

# %%
print(f"Part 2 is {day01.part2(masses) / day01.part1(masses):.4f} times part 1.")

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(1, text)

# %% [markdown]
# ## Going further
#
# Find round $k$ of a module straight from its mass, without the rounds before it. The "less 2" is
# in your way, so see what one round does to `mass + 3`.


# %% tags=["hide-cell"]
# Answer
# (mass // 3 - 2) + 3 is (mass + 3) // 3, so a round simply divides mass + 3 by 3.
# Doing that k times, rounding down each time, is the same as dividing once by 3**k.
def round_of(mass, k):
    return max((mass + 3) // 3**k - 3, 0)


for mass in masses:
    rounds = [*day01.fuel_series(mass), 0]
    assert rounds == [round_of(mass, k + 1) for k in range(len(rounds))]
