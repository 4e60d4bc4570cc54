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
# # Day 4: Secure Container
#
# A password is lost, but we know that it has six digits, lies in a given range, and obeys two
# rules. [The puzzle](https://adventofcode.com/2019/day/4) asks how many numbers fit. It gives your
# range on the page itself, as two numbers with a dash between them. Save just that as your input.
#
# `viz` and `scenes`, imported here, draw passwords for this page, and your program can do without
# them. `viz.start` arranges for the cells to run as `python day04.py input.txt` does.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day04 as scenes

text = viz.start(4)

# %% [markdown]
# The rules are that the digits never go down from left to right, and that somewhere two neighbours
# are equal. Call a number that obeys the first rule a **staircase**, and a stretch of equal digits
# a **run**. This staircase has runs of length 1, 1, 3 and 1.

# %%
scenes.runs("245558", judged=False)

# %% [markdown]
# ## Part 1
#
# Count the numbers in the range, both ends included, that obey both rules. 245558 does. 245538
# goes down, and 245678 has no equal neighbours.
#
# <details><summary>Hint 1</summary>
#
# The range is small enough to try every number. The rules are about digits, so treat each number
# as a string. Characters compare in the same order as the digits that they stand for.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# What does sorting do to digits that never go down? And once you know that they do not, can two
# equal digits be anywhere but side by side?
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Already sorted
#
# Open the input file, split its text at the dash, and turn both bounds into numbers. [Day
# 1](day01.ipynb) explains `sys.argv[1]` and the rest of these lines.

# %% tags=["solution"]
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    low, high = [int(bound) for bound in file.read().split("-")]

# %% [markdown]
# We could compare each digit with the next. But digits that never go down are exactly those that
# sorting leaves alone, and [`sorted`](https://docs.python.org/3/library/functions.html#sorted) is
# built in. It returns a list, and a list never equals a string, so we compare it with
# `list(digits)`.

# %%
print(list("245538"))
print(sorted("245538"))

# %% [markdown]
# `range` stops just short of its second number, hence the `+ 1`. We keep the staircases in a list,
# so that this slow loop is run only once.

# %% tags=["solution"]
staircases = []
for number in range(low, high + 1):
    digits = str(number)
    if list(digits) == sorted(digits):
        staircases.append(digits)

# %%
print(f"{high + 1 - low:,} numbers, {len(staircases):,} staircases")

# %% [markdown]
# Taking that rule first makes the other one easier. In a staircase, all the copies of a digit
# stand together, so *any* repeated digit is a pair of equal neighbours. A
# [set](https://docs.python.org/3/tutorial/datastructures.html#sets) keeps one of each digit, and
# so comes out shorter exactly when some digit repeats.
#
# The `for` inside `sum` tests each staircase. Python counts `True` as 1 and `False` as 0, so the
# sum is how many pass.


# %% tags=["solution"]
def has_repeat(digits):
    return len(set(digits)) < len(digits)


part1 = sum(has_repeat(digits) for digits in staircases)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# The second rule gets stricter: there must be a run of *exactly* two. So 245558 now fails. But
# 333377 passes, because a long run does no harm as long as there is a pair somewhere else. Count
# again.

# %%
scenes.password_tester("333377")

# %% [markdown]
# <details><summary>Hint 1</summary>
#
# Two neighbours cannot tell you whether they are part of something longer. Measure whole runs.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If the digits never go down, the length of a digit's run is the number of times that it occurs.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Exactly two
#
# You could slide along the number, and look for two equal digits between two that differ from
# them. That is easy to get wrong, since a pair at either end has only one neighbour.
#
# Counting has no ends to get wrong. Each digit of a staircase has just one run, so
# [`digits.count("3")`](https://docs.python.org/3/library/stdtypes.html#str.count) is the length
# of the run of threes. The square brackets list that count for every digit. For 333377 they hold
# 4, 4, 4, 4, 2, 2, and we ask whether 2 is among them.


# %% tags=["solution"]
def has_pair(digits):
    lengths = [digits.count(digit) for digit in digits]
    return 2 in lengths


part2 = sum(has_pair(digits) for digits in staircases)
print("Part 2:", part2)

# %% [markdown]
# Here are some of part 1's passwords, from all through the range. Those with an orange run pass
# part 2 as well.

# %%
scenes.gallery(range(low, high + 1))

# %% [markdown]
# ## Both stars
#
# The container is still locked, but the counts are in. The book's library, `aoclib`, counts too.

# %%
viz.check_answers(4, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(4, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Make the needles, skip the hay
#
# When a rule throws nearly everything away, it is far quicker to make only what passes it. In this
# picture each six-digit number has a place, with 245558 at 245 across and 558 up, and only the
# staircases get a dot. Our loop visited every place in the pale band.

# %%
scenes.haystack(range(low, high + 1))

# %% [markdown]
# Can we go straight to the dots? Take any six digits from 1 to 9, repeats allowed. There is
# exactly one way to arrange them so that they never decrease. So a staircase is just a *choice* of
# six digits, in no particular order. (0 is out: it would have to come first.)
# [`combinations_with_replacement`](https://docs.python.org/3/library/itertools.html#itertools.combinations_with_replacement)
# lists such choices, each one already sorted.

# %%
from itertools import combinations_with_replacement

choices = combinations_with_replacement("123456789", 6)
every = ["".join(choice) for choice in choices]
print(len(every), "in all:", *every[:2], "...", every[-1])

in_range = [digits for digits in every if low <= int(digits) <= high]
print("The same as before:", in_range == staircases)

# %% [markdown]
# `aoclib` does the same for any length. `lru_cache` remembers the result, so part 2 gets it
# free.

# %%
from aoclib.days import day04

# %%
viz.source(day04.candidates)

# %% [markdown]
# ### Stars and bars
#
# We can know that number without listing anything. Climb from 1 to 9, writing ★ for "use this
# digit" and | for "go up one". Then 245558 is `|★||★|★★★|||★|`. Every staircase is 6 stars and 8
# bars in some order, and every order is a staircase. So count the ways to choose which 6 of the 14
# places hold the stars. That is "14 choose 6", or `math.comb(14, 6)`:
#
# $$\binom{14}{6} = 3003.$$
#
# ### Exercise
#
# Forget the range. How many passwords of a given length obey the rules of part 2? With 100 digits
# there are some 350 billion staircases, too many to list. But a staircase is only a decision, for
# each of nine digits, of how long its run is.


# %% tags=["exercise"]
def passwords(length): ...


examples = [((1,), 0), ((2,), 9), ((3,), 72), ((6,), 2046)]
examples += [((100,), 161_976_155_715)]
viz.check(passwords, examples)

# %% tags=["hide-cell"]
# Answer
# Count the staircases with no run of two, and take them from the total.
from math import comb


def passwords(length):
    # ways[n] fills n places with the digits so far, and has no pair.
    ways = [1] + [0] * length
    for _ in range(9):
        before = ways
        ways = [sum(before[: n + 1]) for n in range(length + 1)]
        for n in range(2, length + 1):
            ways[n] -= before[n - 2]  # any run of this digit but 2
    return comb(length + 8, 8) - ways[length]


assert viz.check(passwords, examples)
