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
# # Day 1: The Tyranny of the Rocket Equation
#
# A spacecraft is built of modules, and your input lists their masses, one to a line. [The
# puzzle](https://adventofcode.com/2019/day/1) asks how much fuel will lift them all.
#
# The first cell only sets up this page. `viz` and `scenes` draw the pictures, and your own program
# needs neither. `viz.start` makes the later cells run as if you had typed
# `python day01.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day01 as scenes

text = viz.start(1)

# %% [markdown]
# The **fuel** for a mass is a third of it, rounded down, less 2. For a module of mass 1000 that is
# 333 − 2 = 331.

# %%
scenes.shrinking(1000, rounds=1)

# %% [markdown]
# ## Part 1
#
# Find the fuel for all the modules together. Modules of mass 1000 and 50 would need 331 + 14 =
# 345.
#
# <details><summary>Hint 1</summary>
#
# Python has two ways to divide. One of them rounds down for you.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Turn each line into an `int`, work out `mass // 3 - 2` for each, and only then add them up.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### From a file to numbers
#
# Save your input as a file, and give its name when you run your program. Python puts that name in
# [`sys.argv[1]`](https://docs.python.org/3/library/sys.html#sys.argv). Then `open` opens the file,
# and `with` closes it again. Some Windows editors start a file with an invisible mark that `int`
# cannot read, and the encoding `utf-8-sig` drops that mark if it is there.
#
# `file.read()` is the whole text. `split()` cuts it at every space or line break, so an empty last
# line does no harm. The pieces are still strings, such as `"1000"`, and the [list
# comprehension](https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions) in
# square brackets makes a list with the `int` of each.

# %% tags=["solution"]
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    masses = [int(line) for line in file.read().split()]

# %%
print(len(masses), "modules, starting with", masses[:3])

# %% [markdown]
# ### A third, less two
#
# `1000 / 3` is 333.33…, and a hundred such fractions would add up to a few dozen units too many.
# `//` divides and rounds down in one go. `sum` takes a comprehension too, and needs no square
# brackets round it.


# %% tags=["solution"]
def fuel(mass):
    return mass // 3 - 2


part1 = sum(fuel(mass) for mass in masses)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Fuel has mass too. Those 331 units have to be lifted, which takes 108 more, and those take 34.
# Call each of these a **round**. The rounds stop when the rule asks for nothing, or for less than
# nothing. Find the total of every round of every module.

# %%
scenes.mass_slider(1000)

# %% [markdown]
# <details><summary>Hint 1</summary>
#
# What does the rule give for a mass of 1? Does your total include that?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# For each module on its own, feed the rule its last result again and again. Add each result while
# it is positive.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Test first, then add
#
# The five rounds for a mass of 1000 add up to 483. Here is the loop that most of us write first.


# %%
def first_try(mass):
    total = 0
    while mass > 0:
        mass = fuel(mass)
        total += mass
    return total


first_try(1000)

# %% [markdown]
# Two short! The last round is 1, which passes `mass > 0`, so the loop runs once more and adds
# `1 // 3 - 2`, or −2. It tests the old amount but adds the new one. So work out each round
# *before* the test, and add only what has passed it.


# %% tags=["solution"]
def total_fuel(mass):
    total = 0
    extra = fuel(mass)
    while extra > 0:
        total += extra
        extra = fuel(extra)
    return total


# %%
total_fuel(1000)

# %% [markdown]
# It is tempting to run this once, on the total from part 1. But each module loses its own 2 in
# every round, and one big heap would lose it only once, so that answer is too high. Go back to the
# masses.

# %% tags=["solution"]
part2 = sum(total_fuel(mass) for mass in masses)
print("Part 2:", part2)

# %% [markdown]
# Here are the first few modules, each with its rounds laid end to end. Every bar stops just short
# of half the module's mass. Part 1 was about a third, so your second answer should be close to one
# and a half times your first.

# %%
scenes.stacked_bars(masses)

# %% [markdown]
# ## Both stars
#
# The fuel is loaded. `aoclib`, the book's library, works out both totals for itself and compares.

# %%
viz.check_answers(1, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(1, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Never as much as half
#
# A little algebra explains where those bars stop. Each round is less than a third of the one
# before, so a module of mass $m$ needs less than
#
# $$\frac{m}{3} + \frac{m}{9} + \frac{m}{27} + \dots = \frac{m}{2}.$$
#
# (Call that sum $S$. Three times it is $m + S$, so $S$ is half of $m$.) It also follows that the
# loop is quick: tripling the mass adds only about one round.

# %%
print(f"Part 2 is {part2 / part1:.4f} times part 1.")

# %% [markdown]
# ### One loop for the sum and the picture
#
# `total_fuel` can only add the rounds up, and the pictures need them one by one. `aoclib` serves
# both with a single loop.

# %%
from aoclib.days import day01

# %%
viz.source(day01.fuel, day01.fuel_series)

# %% [markdown]
# This `fuel` never goes below 0. The notes such as `: int` only tell a reader what goes in and
# what comes out. Two tools keep the rest short.
#
# - The [walrus](https://docs.python.org/3/reference/expressions.html#assignment-expressions),
#   `:=`, assigns in the middle of an expression. One line works out the next round, names it
#   `mass`, and ends the loop if it is 0.
# - `yield` makes the function a
#   [generator](https://docs.python.org/3/tutorial/classes.html#generators). It hands over one
#   value, and waits where it is until the next is wanted. The caller decides whether to list the
#   values, add them up or draw them.

# %%
list(day01.fuel_series(1000)), sum(day01.fuel_series(1000))

# %% [markdown]
# ### Exercise
#
# Find round `k` of a module straight from its mass, with no loop. After the last round it is 0.
# The "less 2" is in your way, so see what one round does to `mass + 3`.


# %% tags=["exercise"]
def round_of(mass, k): ...


examples = [((1000, 1), 331), ((1000, 3), 34), ((1000, 5), 1)]
examples += [((1000, 6), 0), ((3**50 - 3, 48), 6)]
viz.check(round_of, examples)


# %% tags=["hide-cell"]
# Answer
# (mass // 3 - 2) + 3 is (mass + 3) // 3, so a round divides mass + 3 by 3.
# Doing that k times, rounding down each time, is dividing once by 3**k.
def round_of(mass, k):
    return max((mass + 3) // 3**k - 3, 0)


assert viz.check(round_of, examples)
