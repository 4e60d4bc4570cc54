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
# # Day 16: Flawed Frequency Transmission
#
# A signal is a list of digits, and a **phase** replaces every digit with a sum over all of them.
# [The puzzle](https://adventofcode.com/2019/day/16) asks for eight digits after 100 phases, and then
# for eight more from a signal ten thousand times as long. The day shows how far a sum can be cut down
# once you draw it and look for what is zero.
#
# New digit number $k$ comes from the pattern $0, 1, 0, -1$. Stretch the pattern so that each value
# appears $k$ times in a row, repeat it for ever, and drop its very first value. Multiply it by the
# signal, digit by digit, and add up. The new digit is the last digit of that **total**, whatever its
# sign.
#
# Here is one phase of a signal of ten digits. Each **row** makes one new digit. Row 2 is
# $1 + 4 - 9 - 2 + 3 = -3$, which gives the digit 3.

# %%
from aoclib import viz
from aoclib.days import day16
from aoclib.viz.scenes import day16 as scenes

tiny = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3]
scenes.worked_phase(tiny)

# %%
text = viz.load(16)
signal = day16.parse(text)
print(f"{len(signal)} digits: {day16.as_text(signal[:40])}...")

# %% [markdown]
# ## Part 1: a hundred phases
#
# We want the first eight digits after 100 phases.
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need not build the pattern. Count digits and rows from 1, and find a formula for what digit $j$
# is multiplied by in row $k$.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Each row adds some unbroken stretches of the signal, and subtracts others. No multiplying is needed.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# With a table of running totals, the sum of any stretch is one subtraction.
#
# </details>
#
# Counting from 1 makes the rule simple, because the value that is dropped is the one at place 0. Digit
# $j$ falls in stretch number `j // k`, and the stretches take the four values in turn. So the obvious
# attempt is short. The `abs` matters: Python's `-3 % 10` is 7.


# %%
def plain_phase(digits):
    totals = [
        sum(digit * (0, 1, 0, -1)[j // k % 4] for j, digit in enumerate(digits, 1))
        for k in range(1, len(digits) + 1)
    ]
    return [abs(total) % 10 for total in totals]


print(plain_phase(tiny))
print(f"100 phases of the full signal: {100 * len(signal) ** 2:,} multiplications")

# %% [markdown]
# That gets there, in several seconds. To do better, look at what we are multiplying by. This is the
# first picture again, for 120 digits and without the numbers. Follow a row from left to right: the
# lower it is, the more seldom its colour changes.

# %%
scenes.heat_map(120)

# %% [markdown]
# ### A stretch is a difference
#
# Row $k$ is made of stretches of length $k$. It adds the digits from $k$ up to but not including
# $2k$, subtracts those from $3k$ up to $4k$, and so on. Summing each as a slice would skip the zeros,
# but would still add up the same digits again for every row.
#
# So add them up once. Let the **tail sum** $T_j$ be the sum of the digits from the $j$-th to the end,
# and 0 if $j$ is past the end. The stretch from $a$ up to $b$ is then $T_a - T_b$, however long it is.
# (Summed from the front, these are known as *prefix sums*. From the back suits this puzzle better.)
#
# [`itertools.accumulate`](https://docs.python.org/3/library/itertools.html#itertools.accumulate)
# yields running totals: from 3, 1, 4 it gives 3, 4, 8. We run it over the digits backwards, and put a 0
# in front so that index $j$ holds $T_j$. Ignore `skipped` until part 2.

# %%
viz.source(day16.tail_sums)

# %%
tails = day16.tail_sums(tiny)
print(tails)
print("Digits 2 and 3 add up to", tails[2] - tails[4])

# %% [markdown]
# The total of row $k$ is now
#
# $$(T_k - T_{2k}) - (T_{3k} - T_{4k}) + \cdots$$
#
# The signs go $+, -, -, +$ and then repeat, so terms that are $4k$ apart have the same sign. Each of
# the four families is one slice with a **stride**: `tails[k::4 * k]` starts at index $k$ and takes
# every $4k$-th item. A slice stops at the end of the list by itself, which deals with the terms that
# are 0.

# %%
viz.source(day16.row_total)

# %%
[day16.row_total(tails, k) for k in range(1, 11)]

# %% [markdown]
# Those are the totals in the first picture. With $n$ digits, row $k$ has about $n/k$ terms, so a phase
# has
#
# $$n \left(1 + \tfrac12 + \tfrac13 + \cdots + \tfrac1n\right) \approx n \ln n$$
#
# of them, in place of $n^2$. The natural logarithm $\ln n$ grows very slowly: for 650 digits it is
# about 6.5.
#
# One more step is about Python rather than mathematics, and part 2 does not depend on it. Most rows
# have only a handful of terms, and for those, making four slices costs more than the adding does. So
# for the later rows we turn the loop inside out. The terms $T_k$ of all those rows are one slice of
# the table, their terms $T_{2k}$ are another with stride 2, and `map(sub, totals, terms)` subtracts
# one whole list from the other, item by item. `phase` uses the first way for the rows before `split`,
# and this way for the rest.

# %%
viz.source(day16, "FEW_TERMS", "row_totals_from", "phase", "after_phases")

# %%
n = len(signal)
assert day16.after_phases(signal, 2) == plain_phase(plain_phase(signal))
print(f"{sum(n // k for k in range(1, n + 1)):,} terms a phase, in place of {n * n:,}")
print("Part 1:", day16.part1(signal))

# %% [markdown]
# The answer is text, not a number. About one answer in ten begins with a 0, which `int` would drop.
#
# ## Part 2: eight digits out of millions
#
# The real signal is the input repeated 10,000 times. Its first seven digits, read as a number, are the
# **offset**. After 100 phases, skip that many digits; the next eight are the **message**.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Print your offset, and the length of the repeated signal. Whereabouts is the message?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Look at the last five rows of the first picture. How does each total differ from the one below it?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Throw away everything before the offset. In what is left, a phase is a running total from the end
# backwards, modulo 10.
#
# </details>
#
# First, what would the methods of part 1 cost?

# %%
from math import log

length = 10_000 * n
offset = day16.message_offset(signal, 10_000)
print(f"Plain:     {100 * length**2:.0e} terms")
print(f"Tail sums: {100 * length * log(length):.0e} terms")
print(f"The offset {offset:,} is {offset / length:.0%} of the way to {length:,}.")

# %% [markdown]
# Both are too many, but the last line is a gift. Two things in the heat map make use of it.
#
# **Below the diagonal, everything is zero.** Row $k$ ignores the first $k - 1$ digits. A digit depends
# only on itself and those after it, phase after phase, so all that comes before the offset can be
# thrown away.
#
# **Below the dashed line, there is only one stretch.** If $2k$ is past the end, the total of row $k$ is
# just $T_k$. It is never negative, so `abs` does nothing. In the second half of the signal, a phase is
# a running total from the end, modulo 10.

# %%
from itertools import accumulate


def running_totals(digits, phases):
    backwards = digits[::-1]
    for _ in range(phases):
        backwards = [total % 10 for total in accumulate(backwards)]
    return backwards[::-1]


print("The tiny signal, by the rules:", plain_phase(tiny))
print("Running totals of its second half:", running_totals(tiny[5:], 1))

tail = day16.last_digits(signal, length - offset)  # as bytes, each from 0 to 9
print(f"100 phases of the last {len(tail):,} digits: {100 * len(tail):,} additions")

# %% [markdown]
# `running_totals(list(tail), 100)[:8]` is the message, after a few seconds, and you could stop here.
# (Keep such a loop inside a function. Python finds local variables faster than global ones.) But it
# works out tens of millions of digits to show us eight. We can go straight to those eight.
#
# ## A hundred phases at once
#
# In the second half nothing happens but adding, so the `% 10` can wait until the end. Each final digit
# is then a sum of the original digits, each counted some number of times. Call that number its
# **weight**. To see the weights, feed in a single 1 and watch it spread.

# %%
rows, spread = [], [1, 0, 0, 0, 0, 0, 0]  # backwards, so index d is d places before the 1
for phases in range(1, 6):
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
# We want only the last digit of each, but we cannot just reduce modulo 10 as we go. Each weight is
# the one before it times $(d + 99) / d$, and last digits cannot be divided: 12 and 22 end alike, but
# their halves do not. ([Day 22](day22.ipynb) explains when such division works.)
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

# %% [markdown]
# We check it against the running totals twice: for a few phases of everything that we kept, and for
# all 100 phases of a shorter piece.

# %%
assert day16.second_half_message(tail, 3) == running_totals(list(tail), 3)[:8]
piece = tail[-5000:]
assert day16.second_half_message(piece, 100) == running_totals(list(piece), 100)[:8]

additions = round(8 * len(tail) * (8 / 128 + 2 / 125))
print(f"About {additions:,} additions in place of {100 * len(tail):,}")
print("Part 2:", day16.part2(signal))

# %% [markdown]
# ## When the message is in the first half
#
# All of that rests on the offset being in the second half. The puzzle's inputs are made that way, but
# its rules do not promise it, and running totals do not fail loudly. They give eight plausible, wrong
# digits. This signal is repeated only ten times, so that the plain method can be the judge.

# %%
early = day16.parse("0000012358")
by_the_rules = early * 10
for _ in range(100):
    by_the_rules = plain_phase(by_the_rules)

print("By the rules:  ", day16.as_text(by_the_rules[12:20]))
print("Running totals:", day16.as_text(running_totals((early * 10)[12:], 100)[:8]))
print("aoclib:        ", day16.part2(early, repeats=10))

# %% [markdown]
# So check the offset, and check it against the *repeated* length. Early rows subtract, their totals
# can be negative, and `abs` then spoils the plain adding that gave us weights. What still holds is
# that the digits before the offset do not matter, which is what `skipped` was for. `aoclib` falls back
# on the phases of part 1 when it can afford them, and otherwise says that it cannot.

# %%
viz.source(day16.part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(16, text)

# %% [markdown]
# ## Going further
#
# What is the message after $10^{20}$ phases? `day16.part2(signal, phases=10**20)` will tell you at
# once. Predict it first, with pencil and paper.

# %% tags=["hide-cell"]
# Answer
# 10**20 is a multiple of 2**20 and of 5**20. So phases - 1 ends in twenty 1s in base 2,
# and in twenty 4s in base 5, and adding any distance from 1 to 2**20 - 1 makes a carry
# in both. Fewer than 2**20 digits were kept, so only the weight at distance 0 survives.
# The message is what it was before the first phase.
message = day16.part2(signal, phases=10**20)
print(message)
assert message == day16.as_text(list(tail[:8]))
