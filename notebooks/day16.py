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
# # Day 16: Flawed Frequency Transmission
#
# The input is a signal, a long list of digits. An "FFT" cleans it in **phases**, each of which works
# out a new list of the same length from the one before. [The
# puzzle](https://adventofcode.com/2019/day/16) asks what the signal looks like after 100 phases.
# Here are its first digits, phase by phase.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day16
from aoclib.viz.scenes import day16 as scenes

text = viz.start(16)

# %% tags=["machinery"]
# Draw the start of the signal in its first few phases.
scenes.first_look(day16.parse(text))

# %% [markdown]
# Each new digit is made from the old signal and the pattern 0, 1, 0, −1. For new digit number `k`,
# counting from 1, we write each value of the pattern `k` times, repeat the result for as long as we
# need, and drop its very first value. We multiply the signal by this, digit by digit, and add up.
# The new digit is the last digit of that total, ignoring any minus sign.
#
# Take the signal 3141592653. For the second new digit, the pattern is 0, 0, 1, 1, 0, 0, −1, −1, and
# so on, which without its first value gives:
#
# ```text
# signal    3  1  4  1  5  9  2  6  5  3
# pattern   0  1  1  0  0 -1 -1  0  0  1
# ```
#
# The total is 1 + 4 − 9 − 2 + 3 = −3, so the new digit is 3. That is row 2 of this picture, which
# has a row for each new digit. Blue digits are added, orange ones subtracted and dark ones skipped.

# %% tags=["machinery"]
# Draw one phase of the small signal.
tiny = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3]
scenes.worked_phase(tiny)

# %% [markdown]
# ## Part 1
#
# Find the first eight digits of the signal after 100 phases.
#
# <details><summary>Hint 1</summary>
#
# Write a function for one phase, and test it on 3141592653, which should become 7327756483. Put the
# new digits in a new list, since every row needs the old ones.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If only your second digit is wrong, look at how you take the last digit of a negative total. In
# Python, `-3 % 10` is 7.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Following the rules exactly will work, if slowly. To speed it up, notice that multiplying by 1, 0
# or −1 is only adding, skipping or subtracting. In row `k` of the picture, where does the first
# blue block start, and how long is it?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Row `k` starts at index `k - 1` of the list. It adds `k` digits, skips `k`, subtracts `k`, skips
# `k`, and starts again. You can add up each block with `sum` and a slice.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-stretches-not-products"]
# ### Adding and subtracting blocks of digits
#
# We need not build the patterns, because the digits to add, skip and subtract come in blocks.
#
# Row 2 of the picture starts at index 1 (counting from 0) and adds two digits, 1 and 4. It skips
# two, subtracts the 9 and the 2, and skips two more. That makes eight digits, so the next block to
# add starts at index 9, where only the last 3 is left.
#
# Every row works like that. Row `k` starts at index `k - 1`, its blocks are `k` digits long, and it
# begins again every `4 * k` digits. If a block to add begins at `start`, the block to subtract
# begins `2 * k` later.
#
# In the code, `range` is given a step of `4 * k` to produce each `start`. The
# [slice](https://docs.python.org/3/tutorial/introduction.html#lists) `digits[start : start + k]` is
# the block of `k` digits that begins there. A slice that runs off the end of the list is simply cut
# short, which is just what we want.

# %% tags=["solution"]
# Your program
import sys


def phase(digits):
    new = []
    for k in range(1, len(digits) + 1):
        total = 0
        for start in range(k - 1, len(digits), 4 * k):
            total += sum(digits[start : start + k])
            total -= sum(digits[start + 2 * k : start + 3 * k])
        new.append(abs(total) % 10)
    return new


# %% [markdown]
# `% 10` gives the last digit, but we must drop the sign with `abs` first, because Python's
# `-3 % 10` is 7. Let us try `phase` on `tiny`, our example 3141592653 as a list.

# %%
phase(tiny)

# %% [markdown]
# Now we read the input as a list of digits, using a [loop in square
# brackets](https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions), and run 100
# phases.
#
# The answer may begin with a 0, which a number would lose, so `joined` turns each digit into text
# and joins them with nothing (`""`) in between.


# %% tags=["solution"]
# Your program
def joined(digits):
    return "".join(str(digit) for digit in digits)


with open(sys.argv[1], encoding="utf-8-sig") as file:
    signal = [int(digit) for digit in file.read().strip()]

digits = signal
for _ in range(100):
    digits = phase(digits)
part1 = joined(digits[:8])
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# The real signal is the input repeated 10,000 times. The first seven digits of the input, read as a
# number, are the **offset**. Run 100 phases, skip that many digits of the result, and the next
# eight are the **message**. What is it?
#
# <details><summary>Hint 1</summary>
#
# Making your part 1 faster will not be enough, so look at your own input for a way round. Print the
# offset, and the length of the repeated signal. Whereabouts is the message?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# It is near the end. In the picture of the ten-digit signal, does any row use a digit that comes
# before its own place? What does that tell you about the digits before the offset?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# You can throw those digits away. Now look at rows 6 to 10 of that picture. How does each total
# differ from the one below it?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# In the second half of the signal, each total is the one below it plus one more digit. Which end
# should you start from, so as to add each digit only once?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Go through the digits that you kept from last to first, with a running total. Replace each digit
# by the last digit of the total so far. That is one phase.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-the-easy-half"]
# ### The digits before the offset do not matter
#
# The way through depends on something about the input that the puzzle does not mention. Let us see
# roughly how much work `phase` would be, and where the message is.

# %% tags=["solution"]
# Your program
offset = int(joined(signal[:7]))

# %%
length = 10_000 * len(signal)
print(f"100 phases would take about {100 * length**2 // 3:,} additions.")
print(f"The message is {offset / length:.0%} of the way along.")

# %% [markdown]
# That would take months. But the message is near the end, so let us see what happens there. This
# picture shows what each row adds (blue) and subtracts (orange) in a signal of 120 digits.

# %% tags=["machinery"]
# Draw what each row adds and subtracts, for 120 digits.
scenes.heat_map(120)

# %% [markdown]
# Everything to the left of the diagonal is dark. Row `k` skips the first `k - 1` digits, so a new
# digit depends only on the old digit in its own place and those after it. That is true in every
# phase, so nothing before the offset can ever affect the message, and we can throw it all away.

# %% [markdown]
# ### In the second half, a phase is a running total
#
# Below the dashed line, halfway down, there is no orange. There the first block reaches the end of
# the signal, so each row simply adds up everything from its own place onwards.
#
# The second half of our example is 9, 2, 6, 5, 3. Here are its totals, last row first.
#
# | Row | Adds up | A quicker way | New digit |
# | --- | --- | --- | --- |
# | 10 | 3 | 3 | 3 |
# | 9 | 5 + 3 | 5 + 3 = 8 | 8 |
# | 8 | 6 + 5 + 3 | 6 + 8 = 14 | 4 |
# | 7 | 2 + 6 + 5 + 3 | 2 + 14 = 16 | 6 |
# | 6 | 9 + 2 + 6 + 5 + 3 | 9 + 16 = 25 | 5 |
#
# Each total is the one that we have just found, plus one more digit. So if we start at the end and
# keep a **running total**, each new digit costs a single addition. Try changing a digit below: the
# new digits after its place never change.

# %% tags=["machinery"]
# Draw one phase of a signal that the reader can change.
scenes.signal_editor(tiny)

# %% [markdown]
# Python's [`accumulate`](https://docs.python.org/3/library/itertools.html#itertools.accumulate)
# makes running totals for us: from 3, 5, 6, 2, 9 it gives 3, 8, 14, 16, 25. It works from the
# front, so we reverse the digits with `[::-1]`, run all the phases, and reverse them again at the
# end. Nothing is subtracted, so we no longer need `abs`.

# %% tags=["solution"]
# Your program
from itertools import accumulate


def running_totals(digits, phases):
    backwards = digits[::-1]
    for _ in range(phases):
        backwards = [total % 10 for total in accumulate(backwards)]
    return backwards[::-1]


# %%
print("By the rules:  ", phase(tiny)[5:])
print("Running totals:", running_totals(tiny[5:], 1))

# %% [markdown]
# The two agree on our example's second half. Now we repeat the signal, keep the part from the
# offset onwards, and read the message from the front of the result. Expect to wait a few seconds.

# %% tags=["solution"]
# Your program
tail = (signal * 10_000)[offset:]
part2 = joined(running_totals(tail, 100)[:8])
print("Part 2:", part2)

# %% [markdown]
# This shortcut is only right when the offset is in the second half of the signal, as it is in every
# real input that we have seen.

# %% [markdown]
# ## Both stars
#
# When a puzzle looks impossibly large, it often pays to look at the particular input. The book's
# library, `aoclib`, checks both answers by the quicker methods described further down.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(16, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(16, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-a-stretch-is-a-difference"]
# ### Speeding up part 1 with prefix sums
#
# Running totals can help in the first half too. `phase` adds up the same digits again for every
# row, when it could add them up just once. Here is our example, and under each digit the total of
# all those *before* it. These are called **prefix sums**.

# %%
sums = [0, *accumulate(tiny)]
print("digits:", *(f"{digit:2}" for digit in tiny))
print("sums:  ", *(f"{total:2}" for total in sums))

# %% [markdown]
# The first seven digits add up to 25, and the first three to 8. So the block between them, 1 + 5 +
# 9 + 2, must be 25 − 8 = 17. The sum of any block is one subtraction, however long the block is.

# %%
print(sum(tiny[3:7]), "is", sums[7] - sums[3])

# %% [markdown]
# The library's `phase` works this way. A late row has only a few long blocks, so it costs almost
# nothing.

# %%
assert day16.phase(signal) == phase(signal)

# %% [markdown]
# ### A hundred phases at once
#
# `running_totals` works out tens of millions of digits to show us eight, and we can go straight to
# those eight. In the second half there is only adding, so the `% 10` can wait until the end. Each
# final digit then comes from a sum of the original digits, each counted some number of times. We
# call that number its **weight**.
#
# Take a signal that ends in $a, b, c$, and follow the place where $a$ is. After one phase it holds
# $a + b + c$. After two it holds $(a + b + c) + (b + c) + c$, which is $a + 2b + 3c$, so the
# weights are 1, 2 and 3. This table goes further. Its columns are for digits at a distance $d$ of
# 0, 1, 2 and so on after the one that we want.

# %%
rows, weights = [], [1, 0, 0, 0, 0, 0, 0]
for phases in range(1, 6):
    weights = list(accumulate(weights))
    rows.append([phases, *weights])
viz.table(["Phases", "d = 0", *range(1, 7)], rows)

# %% [markdown]
# Each entry is the one above it plus the one to its left, so this is Pascal's triangle, lying on
# its side. Its entries are the **binomial coefficients**, which Python has as
# [`math.comb`](https://docs.python.org/3/library/math.html#math.comb). After $p$ phases, the weight
# at distance $d$ is `comb(d + p - 1, d)`. Here is that formula finding a digit after 100 phases,
# without running any of them.

# %%
from math import comb

total = sum(comb(d + 99, d) * digit for d, digit in enumerate(tiny[5:]))
print("By weights:    ", total % 10)
print("Running totals:", running_totals(tiny[5:], 100)[0])

# %% [markdown] tags=["was-lucas-s-theorem-no-carries", "was-two-remainders-make-a-digit"]
# ### Most of the weights can be skipped
#
# On the real signal those weights grow to hundreds of digits, but we want only the last digit of
# the total. We can tell a last digit from the remainders on dividing by 2 and by 5. For example, a
# number that leaves 3 when divided by 5 must end in 3 or 8, and if it is also even, it ends in 8.
# This is a small case of the **Chinese remainder theorem**.
#
# That helps because most weights are exact multiples of 2, or of 5, and add nothing to that
# remainder. Here is the table of weights, continued to 100 phases, with those multiples left dark.
# ("Modulo 5" means the remainder on dividing by 5.)

# %%
scenes.carpets()

# %% [markdown]
# Very few weights are left in the bottom rows, and they repeat. A result called [Lucas's
# theorem](https://en.wikipedia.org/wiki/Lucas%27s_theorem) says exactly which they are, and the
# library uses it to list them. We can check its lists against `comb`.

# %%
for prime in 2, 5:
    weights, period = day16.nonzero_weights(100, prime, len(tail))
    for d in range(2000):
        assert weights.get(d % period, 0) == comb(d + 99, d) % prime
    print(f"Modulo {prime}, distances {sorted(weights)} in every {period}")

# %% [markdown]
# So each digit of the message needs only 8 in every 128 digits for its remainder by 2, and 2 in
# every 125 for its remainder by 5. To turn the two remainders back into a digit, the library takes
# 5 times the first plus 6 times the second. For our example, 5 × 0 + 6 × 3 is 18, which does end in
# 8.

# %%
viz.source(day16.second_half_message)

# %%
message = day16.second_half_message(bytes(tail), 100)
additions = round(8 * len(tail) * (8 / 128 + 2 / 125))
print(joined(message), f"from about {additions:,} additions,")
print(f"in place of {100 * len(tail):,}.")

# %% [markdown]
# ### When the message is in the first half
#
# It is worth seeing what happens when the offset is not in the second half, because running totals
# give no warning. They just produce eight wrong digits. This signal has an offset of 12, and we
# repeat it only ten times, so that `phase` can tell us the right answer.

# %%
early = [0, 0, 0, 0, 0, 1, 2, 3, 5, 8]
by_the_rules = early * 10
for _ in range(100):
    by_the_rules = phase(by_the_rules)
by_totals = running_totals((early * 10)[12:], 100)

print("By the rules:  ", joined(by_the_rules[12:20]))
print("Running totals:", joined(by_totals[:8]))
print("aoclib:        ", day16.part2(early, repeats=10))

# %% [markdown]
# The library checks the offset first. If it is in the first half, the library follows the full
# rules when the signal is short enough, and otherwise says that it cannot find the message.

# %% [markdown]
# ### Exercise
#
# In the second half, a phase can be undone. Write `undo(digits)`, which returns the digits as they
# were before one phase of running totals.


# %% tags=["exercise"]
def undo(digits): ...


examples = [(([3],), [3]), (([4, 8, 3],), [6, 5, 3])]
examples += [((running_totals(tiny, 1),), tiny)]
viz.check(undo, examples)


# %% tags=["hide-cell"]
# Answer
# Each total is the one after it plus one digit, so subtract. Here
# Python's % is just right: (4 - 8) % 10 is 6.
def undo(digits):
    after = [*digits[1:], 0]
    return [(a - b) % 10 for a, b in zip(digits, after, strict=True)]


assert viz.check(undo, examples)
