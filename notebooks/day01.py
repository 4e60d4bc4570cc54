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
# A spacecraft is built of modules, and your input lists their masses, one to a line. The heavier a
# module is, the more fuel it needs. [The puzzle](https://adventofcode.com/2019/day/1) asks how much
# fuel will lift them all.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.viz.scenes import day01 as scenes

text = viz.start(1)

# %% tags=["machinery"]
# Draw a small spacecraft.
scenes.spacecraft([1000, 50, 200])

# %% [markdown]
# To find the **fuel** for a mass, divide it by 3, round down, and subtract 2. A third of 1000 is
# 333.33…, which rounds down to 333, so that module needs 331.
#
# ## Part 1
#
# Find the fuel for all the modules together. The small spacecraft in the picture needs 331 + 14 +
# 64 = 409.
#
# <details><summary>Hint 1</summary>
#
# Start with one module. Can you write a function that turns 1000 into 331, and 50 into 14?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Python has two ways to divide. `50 / 3` is 16.66…, but `50 // 3` rounds down to 16.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# What you read from a file is text. `int("1000")` turns a line of it into a number.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Work out `mass // 3 - 2` for each line separately, and add up the results.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-from-a-file-to-numbers"]
# ### Reading the masses from a file
#
# A file gives us one long string, with `\n` wherever a line ends. `split()` cuts a string at every
# space or line break, and `int` turns each piece into a number. Here is the small spacecraft's
# input going through both steps.

# %%
small = "1000\n50\n200\n"
pieces = small.split()
print(pieces)
print([int(piece) for piece in pieces])

# %% [markdown]
# The second `print` uses a [list
# comprehension](https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions), which
# is a short way to write a loop that builds a list. Read it as "the `int` of the piece, for each
# piece".
#
# Now we do the same with the real file. Save your input as `input.txt`, and your program as
# `fuel.py`, in a folder of your own. When you run `python fuel.py input.txt`, the first lines below
# open the file that you named. They are the same every day, and [the guide to reading a
# chapter](../book/how-to-read.md) explains them.

# %% tags=["solution"]
# Your program
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    masses = [int(line) for line in file.read().split()]

# %%
print(len(masses), "modules, starting with", masses[:3])


# %% [markdown] tags=["was-a-third-less-two"]
# ### Dividing and rounding down
#
# The operator `//` divides and rounds down in one go, so `50 // 3` is 16. Don't be tempted by
# `round(50 / 3)`, which goes to the *nearest* whole number and gives 17.
#
# We put the rule in a function, `fuel`, and call it on each mass separately. `sum` adds up the
# results, and it accepts a comprehension without the square brackets.


# %% tags=["solution"]
# Your program
def fuel(mass):
    return mass // 3 - 2


part1 = sum(fuel(mass) for mass in masses)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Fuel has mass too. The 331 units for our first module have to be lifted, which takes 108 more by
# the same rule, and those 108 take another 34. Each use of the rule is one **round**. We carry on
# until it gives zero or a negative number, which counts as no fuel. Do this for each module, and
# find the total.

# %% tags=["machinery"]
# Draw every round of fuel for one module.
scenes.mass_slider(1000)


# %% [markdown]
# <details><summary>Hint 1</summary>
#
# Try a mass of 50 on paper. What do you feed into the rule the second time, and how do you know
# when to stop?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# You cannot tell in advance how many rounds there will be, so use a `while` loop. It needs two
# variables: the latest amount of fuel, and the total so far.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# A mass of 50 needs 14 + 2 = 16. If you get 14, look at what the rule gives for a mass of 2. Should
# that be added to the total?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Put the loop in a function that handles one module, and add an amount only if it is positive. Call
# the function for each mass, and add up the results.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-test-first-then-add"]
# ### Knowing when to stop
#
# Let us do the module of mass 1000 by hand. Each result becomes the next thing to be lifted.
#
# | To be lifted | The rule gives | Total so far |
# | --- | --- | --- |
# | 1000 | 331 | 331 |
# | 331 | 108 | 439 |
# | 108 | 34 | 473 |
# | 34 | 9 | 482 |
# | 9 | 1 | 483 |
# | 1 | −2, so we stop | 483 |
#
# Repeating a step until nothing is left to lift calls for a `while` loop. Here is a first attempt.


# %%
def first_try(mass):
    total = 0
    while mass > 0:
        mass = fuel(mass)
        total += mass
    return total


first_try(1000)


# %% [markdown]
# That should be 483, and the table's last row shows what went wrong. The mass is 1, which passes
# the test `mass > 0`, so the loop goes round once more and adds −2. It tested the *old* amount, and
# then added the *new* one.
#
# By hand, we looked at each result before we added it, and the loop must do the same. We work out
# the first amount before the loop begins, and each later one at the very end of the loop. That way
# the test is always the next thing to happen to a new amount.


# %% tags=["solution"]
# Your program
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
# ### Treating each module separately
#
# Could we treat all the fuel from part 1 as one mass, and add the fuel to lift it? Let us try with
# the small spacecraft's 409.

# %%
print("Separately:", total_fuel(1000) + total_fuel(50) + total_fuel(200))
print("All at once:", 409 + total_fuel(409))

# %% [markdown]
# With three modules, the rule subtracts 2 from each of them in a round. With one big mass it
# subtracts 2 only once, so the answer is too high. We must go back to the list of masses.

# %% tags=["solution"]
# Your program
part2 = sum(total_fuel(mass) for mass in masses)
print("Part 2:", part2)

# %% [markdown]
# Here are the first few modules of the input, each with its rounds of fuel laid end to end. The
# orange piece is part 1's fuel, about a third of the mass, and the whole bar stops just short of
# half the mass. That gives you a quick check: your second answer should be close to one and a half
# times your first.

# %% tags=["machinery"]
# Draw the fuel for the first few modules.
scenes.stacked_bars(masses)

# %% [markdown]
# ## Both stars
#
# The book has a library, `aoclib`, that solves every puzzle for itself. Here it compares its two
# totals with ours.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(1, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(1, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-never-as-much-as-half"]
# ### Why the fuel is always less than half the mass
#
# A little algebra explains where those bars stop. Each round is less than a third of the one
# before, so a module of mass $m$ needs less than
#
# $$S = \frac{m}{3} + \frac{m}{9} + \frac{m}{27} + \dots$$
#
# This is called a **geometric series**. To add it up, multiply it by 3. The first term becomes $m$,
# the second becomes $m/3$, and so on, so we get $m$ followed by the whole series again. That means
# $3S = m + S$, and so $S$ is half of $m$. Part 1 is about a third of the total mass, and a half is
# one and a half times a third.

# %%
print(f"Part 2 is {part2 / part1:.4f} times part 1.")

# %% [markdown] tags=["was-one-loop-for-the-sum-and-the-picture"]
# ### Handing over the rounds one at a time
#
# A generator lets one loop serve several purposes. Our `total_fuel` can only add the rounds up, but
# the pictures need them one by one. Here is how `aoclib` provides both.

# %%
from aoclib.days import day01

# %%
viz.source(day01.fuel, day01.fuel_series)

# %% [markdown]
# This `fuel` never goes below 0. The notes such as `: int` only tell a reader what goes in and what
# comes out. Two other things may be new to you.
#
# - `:=`, known as the
#   [walrus](https://docs.python.org/3/reference/expressions.html#assignment-expressions), assigns
#   in the middle of an expression. That one line works out the next round, names it `mass`, and
#   ends the loop if it is 0.
# - `yield` makes the function a
#   [generator](https://docs.python.org/3/tutorial/classes.html#generators). It hands over one
#   value, and waits where it is until the next is wanted. The caller decides whether to list the
#   values, add them up or draw them.

# %%
list(day01.fuel_series(1000)), sum(day01.fuel_series(1000))


# %% [markdown]
# ### Exercise
#
# Find the fuel in round `k` straight from a module's mass, with no loop. After the last round it
# is 0. To get started, add 3 to each of 1000, 331, 108 and 34, and see how each of the new numbers
# follows from the one before.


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
