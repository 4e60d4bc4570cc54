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
# A signal is a list of digits, and one **phase** of this "FFT" replaces every digit with a sum over
# all of them. [The puzzle](https://adventofcode.com/2019/day/16) asks for eight digits after 100
# phases, and then for eight more from a signal ten thousand times as long.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day16.py input.txt`, so that `sys.argv[1]`
# names the input.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day16 as scenes

text = viz.start(16)

# %% [markdown]
# New digit number $k$, counting from 1, comes from the pattern $0, 1, 0, -1$. Stretch the pattern
# so that each value appears $k$ times in a row, repeat it for ever, and drop its very first value.
# Multiply it by the signal, digit by digit, and add up. The new digit is the last digit of that
# **total**, whatever its sign.
#
# Here is one phase of a signal of ten digits. Each **row** makes one new digit. Row 2's pattern
# starts $0, 1, 1, 0, 0, -1, -1$. Its total is $1 + 4 - 9 - 2 + 3 = -3$, which gives the digit 3.

# %%
tiny = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3]
scenes.worked_phase(tiny)

# %% [markdown]
# ## Part 1
#
# Find the first eight digits after 100 phases.
#
# <details><summary>Hint 1</summary>
#
# You need not build the pattern. Where does row $k$ first add a digit, and for how long does it go on?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Row $k$ adds $k$ digits from index $k - 1$ of the list, skips $k$, subtracts $k$, skips $k$, and
# starts again. `sum` and slices can do all of it. Take `abs` before `% 10`.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Stretches, not products
#
# Multiplying by 1, 0 or −1 is only adding, skipping or subtracting. So row $k$ adds a **stretch** of
# $k$ digits, skips $k$, subtracts $k$, skips $k$, and starts again. Because the pattern's first value
# was dropped, the first stretch starts at index $k - 1$.
#
# `range` with a third number counts in steps of that size, here $4k$. A
# [slice](https://docs.python.org/3/library/stdtypes.html#common-sequence-operations) that runs past
# the end is just cut short, which is what the last stretch needs. The `abs` matters: the last digit
# of −3 is 3, but Python's `-3 % 10` is 7. (`accumulate` is for part 2.)

# %% tags=["solution"]
import sys
from itertools import accumulate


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
# These are the digits in the picture's last column.

# %%
phase(tiny)


# %% [markdown]
# The answer is text, not a number. It might begin with a 0, which `int` would drop.
# `[int(digit) for digit in ...]` is a loop that builds a list, and `utf-8-sig` skips a hidden mark
# that some editors put in a file.


# %% tags=["solution"]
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
# The real signal is the input repeated 10,000 times. Its first seven digits, read as a number, are the
# **offset**. After 100 phases, skip that many digits; the next eight are the **message**.
#
# <details><summary>Hint 1</summary>
#
# Print your offset, and the length of the repeated signal. Whereabouts is the message?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Look at the last five rows of the first picture. How does each total differ from the one below it?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Throw away everything before the offset. In what is left, a phase is a running total from the end
# backwards, keeping only last digits.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### The easy half
#
# First, what would `phase` cost, and where is the message?

# %% tags=["solution"]
offset = int(joined(signal[:7]))

# %%
length = 10_000 * len(signal)
print(f"100 phases: about {100 * length**2 // 4:,} additions.")
print(f"The offset is {offset / length:.0%} of the way along.")

# %% [markdown]
# That is months of adding, but the message is near the end, and that helps. Here is the first
# picture again, for 120 digits and without the numbers. Look at the dark triangle, and at the rows
# below the dashed line.

# %%
scenes.heat_map(120)

# %% [markdown]
# **Below the diagonal, everything is zero.** Row $k$ ignores the first $k - 1$ digits. A digit depends
# only on itself and those after it, phase after phase, so all that comes before the offset can be
# thrown away.
#
# **In the second half, there is only one stretch.** There $k$ digits are enough to reach from the
# digit itself to the end. So the last digit stays as it is, the one before is the sum of the last
# two, and each total is the one after it plus one more digit. Try both facts for yourself.

# %%
scenes.signal_editor(tiny)


# %% [markdown]
# In the second half, then, a phase is a **running total** from the end. We turn the digits round
# with `[::-1]`, and
# [`accumulate`](https://docs.python.org/3/library/itertools.html#itertools.accumulate) does the
# rest: from 3, 5, 6 it gives 3, 8, 14. No total is negative, so we can do without `abs`.


# %% tags=["solution"]
def running_totals(digits, phases):
    backwards = digits[::-1]
    for _ in range(phases):
        backwards = [total % 10 for total in accumulate(backwards)]
    return backwards[::-1]


# %%
print("By the rules:  ", phase(tiny)[5:])
print("Running totals:", running_totals(tiny[5:], 1))

# %% [markdown]
# Every real input has its offset in the second half. About half a million digits are left, so this
# takes a few seconds.

# %% tags=["solution"]
tail = (signal * 10_000)[offset:]
part2 = joined(running_totals(tail, 100)[:8])
print("Part 2:", part2)

# %% [markdown]
# ## Both stars
#
# The message is through. `aoclib`, the book's library, cleans up the same signal and compares.

# %%
viz.check_answers(16, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(16, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### A stretch is a difference
#
# This makes part 1 several times quicker. `phase` adds up the same digits again for every row, so add
# them up once. Let the **tail sum** $T_j$ be the sum of the digits from the $j$-th to the end, and 0
# if $j$ is past the end. The stretch from $a$ up to $b$ is then $T_a - T_b$, however long it is.
# (Summed from the front, these are known as *prefix sums*.)
#
# The total of row $k$ is now
#
# $$(T_k - T_{2k}) - (T_{3k} - T_{4k}) + \cdots$$
#
# The signs go $+, -, -, +$ and then repeat, so terms that are $4k$ apart have the same sign. Each of
# the four families is one slice with a **stride**: `tails[k::4 * k]` starts at index $k$ and takes
# every $4k$-th item. A slice stops at the end of the list by itself, which deals with the terms
# that are 0. `tails` has a spare 0 in front, so that `tails[j]` is $T_j$.

# %%
from aoclib.days import day16

tails = day16.tail_sums(tiny)
print(tails)
print([day16.row_total(tails, k) for k in range(1, 11)])

# %%
viz.source(day16.row_total)

# %% [markdown]
# Those are the totals in the first picture. With $n$ digits, row $k$ has about $n/k$ terms, so a phase
# has about $n \ln n$ of them, in place of $n^2$. For 650 digits, $\ln n$ is about 6.5.
#
# ### A hundred phases at once
#
# `running_totals` works out tens of millions of digits to show us eight, and we can go straight to
# those eight.
# In the second half nothing happens but adding, so the `% 10` can wait until the end. Each final digit
# is then a sum of the original digits, each counted some number of times. Call that number its
# **weight**. To see the weights, feed in a single 1 and watch it spread.

# %%
rows, spread = [], [1, 0, 0, 0, 0, 0, 0]
for phases in range(1, 6):  # index d is d places before the 1
    spread = list(accumulate(spread))
    rows.append([phases, *spread])
viz.table(["Phases", "d = 0", *range(1, 7)], rows)

# %% [markdown]
# Each entry is the one above it plus the one to its left: this is Pascal's triangle, lying on its
# side. Its entries are the **binomial coefficients**. The coefficient $\binom{N}{K}$, read "$N$ choose
# $K$", is the number of ways to pick $K$ things out of $N$. It equals $N! / (K! \, (N-K)!)$, and Python
# has it as [`math.comb`](https://docs.python.org/3/library/math.html#math.comb).
#
# Why should choosing come into it? In one phase, a digit contributes to its own place and to every
# earlier one, as if it hopped back by any distance, 0 included. Its weight at **distance** $d$ after
# $p$ phases is the number of ways to cover $d$ in $p$ hops. Write such a journey as $d$ dots, with
# $p - 1$ bars between the hops: `••||•` is a hop of 2, a hop of 0 and a hop of 1. Each way of choosing
# which of the $d + p - 1$ symbols are the dots is one journey, so the weight is
#
# $$w_d = \binom{d + p - 1}{d}.$$
#
# For three phases and distance 3 that is $\binom{5}{3} = 10$, as in the table.
#
# So if $s_0, s_1, \dots$ are the digits that we kept, digit $i$ of the message is
#
# $$\sum_{d \ge 0} \binom{d + 99}{d} \, s_{i+d} \pmod{10}.$$
#
# That is one pass for each of eight digits, where we had a hundred. The catch is the size of the
# weights.

# %%
from math import comb

print(f"The furthest weight has {len(str(comb(len(tail) + 98, 99)))} digits.")

# %% [markdown]
# We want only the last digit of each, which is the weight **modulo** 10, or `% 10`. But we cannot
# just keep last digits as we go. Each weight is the one before it times $(d + 99) / d$, and last
# digits cannot be divided: 12 and 22 end alike, but their halves do not. ([Day 22](day22.ipynb)
# explains when such division works.)
#
# The way out is that $10 = 2 \times 5$, and modulo a *prime* these numbers fall into a simple pattern.
# Here is the table above, continued to 100 phases, with every weight that the prime divides left dark.
# Look at how little survives in the bottom rows, and how it repeats.

# %%
scenes.carpets()

# %% [markdown]
# ### Lucas's theorem: no carries
#
# Take a prime $q$, and write $N$ and $K$ in base $q$, with digits $N_0, N_1, \dots$ and
# $K_0, K_1, \dots$ from the right. **Lucas's theorem** says that we may take the binomial coefficient a
# digit at a time:
#
# $$\binom{N}{K} \equiv \binom{N_0}{K_0} \binom{N_1}{K_1} \cdots \pmod q.$$
#
# The sign $\equiv$ means that both sides leave the same remainder when divided by $q$. For example,
# 7 and 6 are `12` and `11` in base 5, so $\binom{7}{6} \equiv \binom{2}{1} \binom{1}{1} = 2$, and
# indeed $\binom{7}{6} = 7$ leaves 2. A factor whose lower digit is larger than its upper one is 0,
# since there is no way to pick more things than there are.
#
# <details><summary>Why it is true</summary>
#
# $\binom{N}{K}$ is the coefficient of $x^K$ in $(1+x)^N$. For $0 < i < q$, the fraction
# $\binom{q}{i} = q! / (i! \, (q-i)!)$ has the prime $q$ on top and nothing below to cancel it. So
# modulo $q$ the middle terms vanish, and $(1+x)^q \equiv 1 + x^q$. Doing that again gives
# $(1+x)^{q^2} \equiv 1 + x^{q^2}$, and so on. Therefore
#
# $$(1+x)^N \equiv \prod_i \bigl(1 + x^{q^i}\bigr)^{N_i}.$$
#
# Every $N_i$ is less than $q$, and $K$ can be written in base $q$ in only one way. So the only way to
# make $x^K$ is to take the term $x^{K_i q^i}$ from factor $i$, and its coefficient is
# $\binom{N_i}{K_i}$.
#
# </details>
#
# For us, $K = d$ and $N = d + 99$. Add $d$ and 99 in base $q$, column by column. At the first column
# that carries, the digit of the sum wraps round to something smaller than the digit of $d$, and that
# factor is 0. If nothing carries, each factor is made by multiplying and dividing numbers from 1 to
# $q - 1$, so the prime $q$ divides none of them, nor their product. So **a weight survives exactly
# when $d + 99$ has no carry**.
#
# - In base 2, 99 is `1100011`. The last seven bits of $d$ must be `00???00`, so $d$ is one of
#   $0, 4, 8, \dots, 28$, plus any multiple of $2^7 = 128$. Each such weight is 1.
# - In base 5, 99 is `344`. The last three digits of $d$ must be `000` or `100`, so $d$ is 0 or 25,
#   plus any multiple of $5^3 = 125$. The weights are $\binom{3}{0} = 1$ and $\binom{4}{1} = 4$.
#
# The higher digits of $d$ are free, since 99 has only zeros there. That is why the pattern repeats.
# `aoclib` builds these lists a column at a time, for any number of phases, and never visits a zero.
# In each column, `taken` is the digit of 99 (that is, of `phases - 1`), so the digits of $d$ that make
# no carry are those below `prime - taken`. Each of them extends every distance found so far, and
# multiplies its weight by one more of Lucas's factors.

# %%
viz.source(day16.nonzero_weights)

# %%
for prime in 2, 5:
    weights, period = day16.nonzero_weights(100, prime, len(tail))
    assert all(weights.get(d % period, 0) == comb(d + 99, d) % prime for d in range(2000))
    print(f"Modulo {prime}, in every {period}: {weights}")

# %% [markdown]
# Each of these few weights comes round again once in every period, so once again the digits that it
# multiplies are a slice with a stride.

# %%
viz.source(day16.message_modulo)

# %% [markdown]
# ### Two remainders make a digit
#
# We now know each digit of the message modulo 2 and modulo 5. That is enough: the remainder modulo 5
# leaves two candidates, such as 3 and 8, of which one is odd and one is even. This is the smallest
# useful case of the **Chinese remainder theorem**, and there is a formula. The number 5 is 1 modulo 2
# and 0 modulo 5. The number 6 is 0 modulo 2 and 1 modulo 5. So for remainders $a$ and $b$,
#
# $$
# \begin{aligned}
# 5a + 6b &\equiv a \pmod 2, \\
# 5a + 6b &\equiv b \pmod 5,
# \end{aligned}
# $$
#
# and the digit is $5a + 6b$ modulo 10.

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
# All of that rests on the offset being in the second half. The puzzle's inputs are made that way, but
# its rules do not promise it, and running totals do not fail loudly. They give eight plausible, wrong
# digits. This signal is repeated only ten times, so that the plain method can be the judge.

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
# Early rows subtract, their totals can be negative, and `abs` then spoils the plain adding that gave
# us weights. What still holds is that the digits before the offset do not matter. `aoclib` falls back
# on tail sums when it can afford them, and otherwise says that it cannot.
#
# ### Exercise
#
# In the second half a phase can be undone. Write `undo(digits)`, which gives the digits from before
# one phase of running totals.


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
