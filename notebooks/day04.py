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
# The six-digit password to a container is lost. We know two rules: its digits never go down from
# left to right, and somewhere two neighbouring digits are equal. [The
# puzzle](https://adventofcode.com/2019/day/4) asks how many numbers in a given range could be it.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.viz.scenes import day04 as scenes

text = viz.start(4)

# %% tags=["machinery"]
# Draw three guesses at the password.
scenes.dials(["245568", "245538", "245678"])

# %% [markdown]
# The first of these guesses obeys both rules. The second has two 5s together, but then goes down
# from 5 to 3. The third never goes down, but it has no equal neighbours.
#
# There is no file to download today. The puzzle's page shows your range as two numbers with a dash
# between them, so save just that as your input.
#
# ## Part 1
#
# Count the numbers in your range, both ends included, that obey both rules. In the range
# `245565-245570` there are four: 245566, 245567, 245568 and 245569.
#
# <details><summary>Hint 1</summary>
#
# There are fewer than a million numbers in the range, so you can afford to try them all. How would
# you test just one?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The rules are about digits, and `str(number)` lets you get at them one by one. The characters
# compare as you would hope: `"3" < "5"` is true.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Take one rule at a time. For the first, what does sorting do to digits that never go down? What
# does it do to 245538?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Once you know that the digits never go down, can two equal digits be anywhere but side by side?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Count a number if sorting leaves its digits unchanged, and some digit occurs more than once.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-already-sorted"]
# ### Checking that the digits never go down
#
# A computer can try a few hundred thousand numbers in a moment, so we need nothing clever. We will
# go through the range and keep the numbers that obey the first rule. Then we will count how many of
# those obey the second.
#
# To read the range, we split the text at the dash. The square brackets hold a short loop, as on
# [day 1](day01.ipynb), that turns each half into a number. We call the two numbers `low` and
# `high`.

# %% tags=["solution"]
# Your program
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    low, high = [int(bound) for bound in file.read().split("-")]

# %% [markdown]
# The rules are about digits, so we turn each number into a string. Digits that never go down are
# *already in order*, so sorting them should change nothing. Let us try that on two of our guesses.

# %%
for digits in "245568", "245538":
    print("as it is:", list(digits))
    print("sorted:  ", sorted(digits))

# %% [markdown]
# Sorting leaves 245568 alone, but it moves the 3 of 245538. So the test is whether the two lists
# are equal. We need `list(digits)` because
# [`sorted`](https://docs.python.org/3/library/functions.html#sorted) always returns a list, and a
# list is never equal to a string.
#
# Now we apply that test to the whole range, and call the numbers that pass our `candidates`.
# `range` stops just short of its second number, so we add 1 to include `high`.

# %% tags=["solution"]
# Your program
candidates = []
for number in range(low, high + 1):
    digits = str(number)
    if list(digits) == sorted(digits):
        candidates.append(digits)

# %%
print(f"{high + 1 - low:,} numbers, {len(candidates):,} candidates")


# %% [markdown]
# ### Looking for a repeated digit
#
# Taking that rule first makes the other one easier. Suppose that a candidate has two 5s. What could
# stand between them? A smaller digit would be a step down from the first 5, and after a larger
# digit the second 5 would be a step down. Only another 5 can go there. So in a candidate, equal
# digits are always side by side, and we need only ask whether any digit is repeated.
#
# A [set](https://docs.python.org/3/tutorial/datastructures.html#sets) answers that, because it
# keeps just one copy of each item. `set("245568")` has five members where the string has six
# digits, so one was repeated. `set("245678")` has all six.
#
# Below, `has_repeat` makes that test, and the `for` inside `sum` applies it to each candidate.
# Python treats `True` as 1 and `False` as 0, so the sum counts the candidates that pass.


# %% tags=["solution"]
# Your program
def has_repeat(digits):
    return len(set(digits)) < len(digits)


part1 = sum(has_repeat(digits) for digits in candidates)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# The second rule becomes stricter. Equal digits that stand together form a **run**, and there must
# now be a run of *exactly* two. So 245558 fails, because its 5s make a run of three. But 333377
# passes: the long run of 3s does no harm, since the 7s make a pair. Count the passwords again.
#
# You can try any six digits here. The height of each bar is its digit.

# %% tags=["machinery"]
# Draw a password that you can change.
scenes.password_tester("333377")


# %% [markdown]
# <details><summary>Hint 1</summary>
#
# Two equal neighbours might be part of something longer. Can you measure a whole run instead?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Write down the lengths of the runs in 245558, and in 333377. What has to be in that list for a
# password to pass?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# When the digits never go down, all the copies of a digit are in one run. So how can you find the
# length of the run of 3s in 333377 without looking at positions at all?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# `digits.count(digit)` says how often a digit occurs. Count the password if that is exactly 2 for
# at least one of its digits.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-exactly-two"]
# ### Measuring runs by counting digits
#
# We found in part 1 that all the copies of a digit in a candidate stand together. So the length of
# the run of 3s in 333377 is simply the number of 3s. Let us go along three passwords, and write
# down how often each of their digits occurs in the whole password.
#
# | Password | Count for each digit | Is there a 2? |
# | --- | --- | --- |
# | 245568 | 1, 1, 2, 2, 1, 1 | yes |
# | 245558 | 1, 1, 3, 3, 3, 1 | no |
# | 333377 | 4, 4, 4, 4, 2, 2 | yes |
#
# The last column is exactly the new rule. A count of 2 is enough, even beside a larger one.
#
# Strings can do the counting for us:
# [`"333377".count("3")`](https://docs.python.org/3/library/stdtypes.html#str.count) is 4. In
# `has_pair` below, the square brackets list that count for each digit, as in the middle column of
# our table. Then `2 in lengths` asks whether the list holds a 2.


# %% tags=["solution"]
# Your program
def has_pair(digits):
    lengths = [digits.count(digit) for digit in digits]
    return 2 in lengths


part2 = sum(has_pair(digits) for digits in candidates)
print("Part 2:", part2)

# %% [markdown]
# Here are some of part 1's passwords, taken from all through the range. Those that have an orange
# run pass part 2 as well.

# %% tags=["machinery"]
# Draw a selection of the passwords.
scenes.gallery(range(low, high + 1))

# %% [markdown]
# ## Both stars
#
# We never do learn the password, but we have both counts. Here they are compared with those of
# `aoclib`, the book's library.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(4, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(4, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-make-the-needles-skip-the-hay"]
# ### Generating only the candidates
#
# When a rule throws nearly everything away, it is far quicker to make only the things that pass it.
# This picture gives every six-digit number a place, with 245558 at 245 across and 558 up. Our loop
# visited every place in the pale band, but only the dots have digits that never go down.

# %% tags=["machinery"]
# Draw the candidates among all six-digit numbers.
scenes.haystack(range(low, high + 1))

# %% [markdown]
# Can we go straight to the dots? Pick any six digits from 1 to 9, with repeats allowed, such as 5,
# 2, 8, 5, 4 and 5. There is exactly one way to arrange them so that they never go down,
# here 245558. So each candidate corresponds to one *choice* of six digits. We leave out 0, because
# it would have to come first, and the number would then not have six digits.
#
# [`combinations_with_replacement`](https://docs.python.org/3/library/itertools.html#itertools.combinations_with_replacement)
# lists all such choices, each one already sorted.

# %%
from itertools import combinations_with_replacement

choices = combinations_with_replacement("123456789", 6)
every = ["".join(choice) for choice in choices]
print(len(every), "in all, from", every[0], "to", every[-1])

in_range = [digits for digits in every if low <= int(digits) <= high]
print("The same as before:", in_range == candidates)

# %% [markdown]
# `aoclib` does the same for passwords of any length. `map` applies `"".join` to each choice, and
# the line with `lru_cache` makes Python remember the result, so that part 2 does not have to work
# it out again.

# %%
from aoclib.days import day04

# %%
viz.source(day04.candidates)


# %% [markdown] tags=["was-stars-and-bars"]
# ### Counting them without listing them
#
# A method called **stars and bars** tells us that there are 3003 without making any of them. Count
# up from 1 to 9, writing ★ for "use this digit" and | for "go up to the next". For 245558 we go up
# to 2 and use it, go up twice to 4 and use it, and so on, which gives `|★||★|★★★|||★|`.
#
# There are always 6 stars, one for each digit, and 8 bars, to get from 1 to 9. Every arrangement of
# those 14 symbols spells a different number whose digits never go down. So we only have to count
# the ways of choosing which 6 of the 14 places hold stars. That is called "14 choose 6", and in
# Python it is `math.comb(14, 6)`:
#
# $$\binom{14}{6} = 3003.$$
#
# ### Exercise
#
# This one is hard. Forget the range, and count the passwords of a given length that obey the rules
# of part 2. With 100 digits there are some 350 billion candidates, which is too many to list.
#
# <details><summary>A hint</summary>
#
# To make a candidate, you decide how many 1s it has, then how many 2s, and so on. Count those that
# have *no* run of two, and subtract them from the total. Keep a list of how many ways there are to
# fill 0 places, 1 place, 2 places and so on, and update it for each of the nine digits.
#
# </details>


# %% tags=["exercise"]
def passwords(length): ...


examples = [((1,), 0), ((2,), 9), ((3,), 72), ((6,), 2046)]
examples += [((100,), 161_976_155_715)]
viz.check(passwords, examples)

# %% tags=["hide-cell"]
# Answer
# Count the candidates with no run of two, and take them from the total.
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
