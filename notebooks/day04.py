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
# # Day 4: Secure Container
#
# A password is lost, but we know that it has six digits, lies in a given range, and obeys two rules.
# [The puzzle](https://adventofcode.com/2019/day/4) asks how many numbers fit. We can test them all.
# But when a rule throws nearly everything away, it is better to **make only what passes it**.

# %%
from aoclib import viz
from aoclib.days import day04
from aoclib.viz.scenes import day04 as scenes

text = viz.load(4)
span = day04.parse(text)
print(f"{len(span):,} numbers, from {span[0]} to {span[-1]}")

# %% [markdown]
# ## A staircase with a landing
#
# The two rules are that the digits never go down from left to right, and that somewhere two
# neighbours are equal. Part 1 counts the numbers in the range that obey both. Drawn as bars, a
# password is a staircase with at least one landing. Call a stretch of equal digits a **run**:
# 245558 has runs of length 1, 1, 3 and 1.

# %%
scenes.runs("245558")

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# The rules are about digits, so treat each number as a string. Characters compare in the same order
# as the digits that they stand for.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Both rules look at neighbours. `zip(digits, digits[1:])` pairs each digit with the next. One rule
# must hold for `all` the pairs, and the other for `any`.
#
# </details>
#
# Lay the string beside itself, shifted by one, and you have the neighbours: that is
# `zip(digits, digits[1:])`, which the standard library calls
# [`pairwise`](https://docs.python.org/3/library/itertools.html#itertools.pairwise). Then
# [`all`](https://docs.python.org/3/library/functions.html#all) and
# [`any`](https://docs.python.org/3/library/functions.html#any) say the rules almost as we did.
# `span` is `range(low, high + 1)`, since both ends count, and `map(str, span)` turns each of its
# numbers into a string.

# %%
from itertools import pairwise


def never_decreases(digits):
    return all(a <= b for a, b in pairwise(digits))


def has_landing(digits):
    return any(a == b for a, b in pairwise(digits))


staircases = [digits for digits in map(str, span) if never_decreases(digits)]
print("Part 1:", sum(map(has_landing, staircases)))

# %% [markdown]
# `True` counts as 1, so `sum` counts the passes.
#
# ## Exactly two
#
# Part 2 is stricter: there must be a run of *exactly* two. So 245558 now fails. But 333377 passes,
# because a long run does no harm as long as there is a pair somewhere else.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Two neighbours cannot tell you whether they are part of something longer. Measure whole runs.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# List the lengths of the runs, and ask whether 2 is among them.
#
# </details>

# %%
scenes.password_tester("333377")

# %% [markdown]
# You could slide a window of four digits along, and look for two equal ones between two that differ
# from them, but both ends of the number then need padding.
# [`groupby`](https://docs.python.org/3/library/itertools.html#itertools.groupby) has no ends to get
# wrong. It cuts a sequence wherever the value changes, and hands over each value with its run.

# %%
from itertools import groupby


def run_lengths(digits):
    return [len(list(run)) for _, run in groupby(digits)]


print("Runs of 333377:", run_lengths("333377"))
print("Part 2:", sum(2 in run_lengths(digits) for digits in staircases))

# %% [markdown]
# ## Make the needles, skip the hay
#
# Both stars are ours, but look where the work went. The first rule alone throws away more than 99
# numbers in every 100. The chart has to shrink its scale tenfold at each mark, or the last three
# bars would hardly show.

# %%
scenes.funnel(span)

# %% [markdown]
# In the next picture each six-digit number has a place, with 245558 at 245 across and 558 up, and
# only the staircases get a dot. Our loop visited every place in the pale band. Below the diagonal
# there was never anything to find, since the last three digits of a staircase cannot be less than
# its first three.

# %%
scenes.haystack(span)

# %% [markdown]
# Can we go straight to the dots? Take any six digits from 1 to 9, repeats allowed. There is exactly
# one way to arrange them so that they never decrease: sorted. So a staircase is just a *choice* of
# six digits, in no particular order. (0 is out: it would have to come first, and no six-digit
# number starts with 0.)
# [`combinations_with_replacement`](https://docs.python.org/3/library/itertools.html#itertools.combinations_with_replacement)
# lists such choices, each one already sorted.

# %%
from itertools import combinations_with_replacement

["".join(choice) for choice in combinations_with_replacement("123", 2)]

# %% [markdown]
# How many are there? Climb from 1 to 9, writing ★ for "use this digit" and | for "go up one". Then
# 245558 is `|★||★|★★★|||★|`. Every staircase is 6 stars and 8 bars in some order, and every order
# is a staircase. So count the ways to choose which 6 of the 14 places hold the stars. That is "14
# choose 6", or `math.comb(14, 6)`, and it gives
#
# $$\binom{14}{6} = 3003$$
#
# staircases among all 900,000 six-digit numbers. We make them, and keep those in the range.

# %%
viz.source(day04.candidates)

# %% [markdown]
# Asking whether a number is `in` a `range` takes a little arithmetic, not a search. `lru_cache`
# remembers the result, so part 2 gets it free, and `check_length` refuses a range with no number of
# the right length.
#
# Sorted digits make the other rules simpler too. Equal digits always stand together, so the length
# of a digit's run is just how often it occurs. And a set keeps one of each digit, so it comes out
# shorter exactly when some digit repeats.

# %%
viz.source(day04.has_repeat, day04.has_pair, day04.part1, day04.part2)

# %%
assert list(day04.candidates(span, 6)) == staircases
for digits in staircases:
    assert day04.has_repeat(digits) == has_landing(digits)
    assert day04.has_pair(digits) == (2 in run_lengths(digits))

day04.part1(span), day04.part2(span)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(4, text)

# %% [markdown]
# ## Going further
#
# Forget the range. How many passwords of 100 digits obey the rules of part 2? There are
# $\binom{108}{8}$ staircases, some 350 billion, so you cannot even list those. But a staircase is
# only a decision, for each of nine digits, of how long its run is.

# %% tags=["hide-cell"]
# Answer
# Count the staircases with no run of two, one digit's run at a time, and take them from the total.
from math import comb


def passwords(length):
    ways = [1] + [0] * length  # ways[n]: to fill n places with the digits so far, with no pair
    for _ in range(9):
        ways = [sum(ways[n - run] for run in range(n + 1) if run != 2) for n in range(length + 1)]
    return comb(length + 8, 8) - ways[length]


print(f"{passwords(100):,}")
assert all(passwords(n) == day04.part2(range(10**n), length=n) for n in range(1, 9))
