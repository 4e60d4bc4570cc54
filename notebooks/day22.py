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
# # Day 22: Slam Shuffle
#
# The input is a recipe for shuffling a deck of cards.
# [The puzzle](https://adventofcode.com/2019/day/22) asks where one card ends up, and then asks again
# about a deck too large to store, shuffled more times than a computer could count. The day is a first
# course in modular arithmetic. This chapter assumes none, beyond Python's `%`.
#
# A new deck of $m$ cards is in order: card 0 is on top, at **position** 0, and card $m - 1$ is at the
# bottom. A **shuffle** is a list of **moves**, of three kinds.
#
# - `deal into new stack` reverses the deck.
# - `cut n` takes $n$ cards from the top and puts them underneath. If $n$ is negative, the cards go
#   from the bottom to the top instead.
# - `deal with increment n` lays the cards out along a row of $m$ spaces. The top card goes in space
#   0, and each next card $n$ spaces further on, going round to the start when the row runs out.
#
# Two of the moves wrap round, so it helps to bend the deck into a ring. Here is what each does to 13
# cards. Follow the line from card 0 to card 1, and on to card 2.

# %%
from aoclib import viz
from aoclib.days import day22
from aoclib.viz.scenes import day22 as scenes

scenes.moves_on_clocks(["cut 4", "deal into new stack", "deal with increment 5"], size=13)

# %% [markdown]
# We read each line of the input as a pair: the kind of move, and its number (0 for a new stack, which
# has none).

# %%
text = viz.load(22)
moves = day22.parse(text)
print(*text.splitlines()[:4], "...", sep="\n")
print(f"{len(moves)} moves, read as {moves[:3]} ...")

# %% [markdown]
# ## Part 1: where does a card end up?
#
# After one shuffle of 10,007 cards, at which position is card 2019?
#
# <details><summary>Hint 1: a nudge</summary>
#
# Ten thousand cards fit in a list, and two of the moves are slices. Read the question twice: it asks
# for a position, not for a card.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Where a card goes depends only on where it is, and not on any other card. Can you do without the
# list?
#
# </details>
#
# The obvious way is to do as we are told. Python's negative indices even take care of a negative cut.


# %%
def shuffle_cards(deck, moves):
    for kind, n in moves:
        if kind == "stack":
            deck = deck[::-1]
        elif kind == "cut":
            deck = deck[n:] + deck[:n]
        else:
            table = [None] * len(deck)
            for position, card in enumerate(deck):
                table[position * n % len(deck)] = card
            deck = table
    return deck


tiny_text = "cut 4\ndeal with increment 5\ndeal into new stack"
tiny = day22.parse(tiny_text)
print("Thirteen cards:", shuffle_cards(list(range(13)), tiny))

deck = shuffle_cards(list(range(10_007)), moves)
print("Part 1:", deck.index(2019))

# %% [markdown]
# That is the answer, but we moved 10,006 cards that nobody asked about. A card at position $x$ goes
# to a place that we can simply calculate:
#
# | Move | New position |
# | --- | --- |
# | `deal into new stack` | $m - 1 - x$ |
# | `cut n` | $(x - n) \bmod m$ |
# | `deal with increment n` | $nx \bmod m$ |
#
# Here $\bmod$ is Python's `%`, whose result always lies from 0 to $m - 1$. That is why a cut needs no
# special cases. A card that is pushed off the top, to position $-1$, comes back as $m - 1$. (In C,
# Java and JavaScript the remainder would stay negative, so add $m$ there.)


# %%
def follow(position, moves, size):
    for kind, n in moves:
        if kind == "stack":
            position = size - 1 - position
        elif kind == "cut":
            position = (position - n) % size
        else:
            position = position * n % size
    return position


assert follow(2019, moves, 10_007) == deck.index(2019)
follow(2019, moves, 10_007)

# %% [markdown]
# ## Part 2: a deck too large to hold
#
# Now there are 119,315,717,514,047 cards, and the whole shuffle is done 101,741,582,076,661 times. And
# the question has turned round: *which card* ends up at position 2020?
#
# <details><summary>Hint 1: a nudge</summary>
#
# The three formulas in the table all have the same shape. What do you get if you put one inside
# another?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# The whole shuffle sends $x$ to $(ax + b) \bmod m$, for some two numbers $a$ and $b$. What are the two
# numbers for shuffling twice? Four times? Eight?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Build the repeated shuffle by doubling. Then solve $ax + b = 2020$ for $x$. To divide by $a$ modulo
# $m$, multiply by `pow(a, -1, m)`.
#
# </details>
#
# `follow` does not mind the size of the deck, but the repeats are another matter. We might hope that
# the card soon comes back to its starting place, so that we could skip whole laps.

# %%
from aoclib.days.day22 import HUGE_DECK, REPEATS

position, seen = 2020, set()
for _ in range(10_000):
    seen.add(position)
    position = follow(position, moves, HUGE_DECK)
print(f"10,000 shuffles visit {len(seen):,} different positions.")

years = REPEATS * len(moves) / 10**7 / (365 * 86_400)
print(f"At ten million moves a second, all the shuffles would take {years:.0f} years.")

# %% [markdown]
# No short lap, then. We have three things to do: make one shuffle cheap, repeat it without counting,
# and run it backwards.
#
# ### A whole shuffle is two numbers
#
# On a ring of $m$ places, numbers that differ by a multiple of $m$ name the same place. We write
# $x \equiv y \pmod m$. Adding a multiple of $m$ to one part of a sum or a product changes the result
# only by a multiple of $m$. So as long as we only add, subtract and multiply, **we may take `% m`
# whenever we like**, and otherwise do ordinary algebra.
#
# In particular $m - 1 - x \equiv -x - 1$, and all three moves turn out to be an **affine map**,
# $x \mapsto ax + b$:
#
# | Move | $a$ | $b$ |
# | --- | --- | --- |
# | `deal into new stack` | $-1$ | $-1$ |
# | `cut n` | $1$ | $-n$ |
# | `deal with increment n` | $n$ | $0$ |
#
# Both numbers are in the first picture. Card 0 lands on position $b$, and each next card lands $a$
# places further round: the orange arrow starts at $b$ and strides $a$. A `Shuffle` is a
# [named tuple](https://docs.python.org/3/library/typing.html#typing.NamedTuple) of the two numbers and
# the size of the deck, and its `__call__` method lets us use it like a function: `shuffle(x)`. Pass
# over the `gcd` check for now. It earns its place when we come to divide.

# %%
viz.source(day22.Shuffle, day22.as_shuffle)

# %% [markdown]
# Now do one map, $a_1 x + b_1$, and feed the result to another:
#
# $$
# \begin{aligned}
# &a_2 (a_1 x + b_1) + b_2 \\
# &\quad = (a_2 a_1)\,x + (a_2 b_1 + b_2).
# \end{aligned}
# $$
#
# That is an affine map again. We have **composed** two moves into one, and can go on to fold in all
# the rest, starting from the shuffle that does nothing, $1x + 0$.
# [`reduce`](https://docs.python.org/3/library/functools.html#functools.reduce) is that loop. The order
# matters: swap the two maps and the $b$ usually comes out differently. The new $b$ is just the second
# map applied to the first one's $b$, which is how `compose` finds it.

# %%
viz.source(day22.compose, day22.whole_shuffle)

# %% [markdown]
# By hand, the tiny shuffle takes $x$ to $x - 4$, then to $5x - 20$, then to $-5x + 19$. Modulo 13 that
# is $8x + 6$. And for the full input, two numbers put every one of the 10,007 cards where dealing them
# did.

# %%
print(day22.whole_shuffle(tiny, 13))

small = day22.whole_shuffle(moves, 10_007)
assert all(small(card) == position for position, card in enumerate(deck))
print(small, "sends card 2019 to", day22.part1(moves))

# %% [markdown]
# So this shuffle hardly mixes at all. However many moves there are, the cards keep an even stride
# round the ring, and the line through them is a perfectly regular star.

# %%
scenes.shuffler(tiny_text, size=13)

# %% [markdown]
# ### Repeating by doubling
#
# A shuffle composed with itself is two shuffles. That composed with *itself* is four, then eight, and
# each is still just two numbers. Any count is a sum of powers of two, which its binary digits name:
# $11 = 1011_2 = 8 + 2 + 1$. So we keep doubling, and fold into the result the doublings that we need.
# Here are the doublings of the tiny shuffle on 47 cards, and eleven shuffles growing out of them.

# %%
once = day22.whole_shuffle(tiny, 47)
doubled, so_far, rows = once, day22.Shuffle(1, 0, 47), []
for count, digit in [(1, 1), (2, 1), (4, 0), (8, 1)]:  # 1011, read from the right
    if digit:
        so_far = day22.compose(so_far, doubled)
        folded = f"{so_far.a}x + {so_far.b}"
    else:
        folded = "not needed"
    rows.append((count, f"{doubled.a}x + {doubled.b}", folded))
    doubled = day22.compose(doubled, doubled)
viz.table(["Shuffles", "Their map", "Result, with it folded in"], rows)

# %% [markdown]
# For any count, `times % 2` reads the last binary digit, and `times // 2` drops it. We check the
# function against really dealing the cards, and then see how little work the puzzle's count takes.

# %%
viz.source(day22.repeated)

# %%
assert day22.repeated(once, 11) == so_far

cards = list(range(47))
for times in range(30):
    position_of = day22.repeated(once, times)
    assert all(cards[position_of(card)] == card for card in range(47))
    cards = shuffle_cards(cards, tiny)

print(f"{REPEATS:b}")
print(f"{REPEATS.bit_length()} doublings, of which {REPEATS.bit_count()} are folded in")

# %% [markdown]
# This is **exponentiation by squaring**, and it works for anything that can be composed. For plain
# numbers Python has it built in:
# [`pow(a, k, m)`](https://docs.python.org/3/library/functions.html#pow) is `a**k % m`, but takes the
# remainder at each step, so it never meets the gigantic `a**k`. Do the same in your own `compose`, or
# the numbers will double in length with every squaring. Even with remainders, a product here can have
# 29 digits, which overflows the 64-bit integers of NumPy and of many other languages.
#
# ### Dividing on a ring
#
# Our map answers "where does card $x$ go?" Part 2 asks "which card came to position $y$?" So we must
# solve $ax + b \equiv y$ for $x$, which means dividing by $a$. Neither `/` nor `//` will do: on a ring
# of 13, $5 \times 8 \equiv 1$, so "1 divided by 5" has to be 8.
#
# That example is the way in. A number $a^{-1}$ with $a \cdot a^{-1} \equiv 1$ is the **modular
# inverse** of $a$, and multiplying by it undoes multiplying by $a$:
#
# $$x \equiv a^{-1} (y - b) = a^{-1} y - a^{-1} b.$$
#
# Is there always an inverse? Not if $a$ and $m$ share a factor. With 12 cards and an increment of 3,
# the cards land on 0, 3, 6, 9 and then on 0 again. Nothing ever lands on 1, and the deal cannot even be
# finished. That is what the `gcd` in `as_shuffle` refuses.
#
# If they share no factor there is one, and Euclid's algorithm finds it. We want to write 1 as some
# number of times $a$. We can already write two other numbers that way: $m \equiv 0 \cdot a$ and
# $a \equiv 1 \cdot a$. Subtract the smaller fact from the larger as often as it fits, and we have a new
# fact about a smaller number. On the ring of 13, taking $5 \equiv 1 \cdot 5$ twice from
# $13 \equiv 0 \cdot 5$ leaves $3 \equiv -2 \cdot 5$. Now do the same with the facts for 5 and 3, and
# so on.
#
# Subtracting one number from another does not change which factors the two share. So the left sides
# shrink to the greatest common divisor of $a$ and $m$, which is 1, and the right side then holds the
# inverse. This is the *extended* Euclidean algorithm, and `pow(a, -1, m)` does it for us.


# %%
def euclid_inverse(a, m):
    large, large_times, small, small_times = m, 0, a, 1
    while small > 1:
        fits = large // small
        large, small = small, large - fits * small
        large_times, small_times = small_times, large_times - fits * small_times
        print(f"{small} ≡ {small_times} × {a} (mod {m})")
    return small_times % m


euclid_inverse(5, 13), pow(5, -1, 13)

# %% [markdown]
# On this ring $-5$ and 8 are the same place, so that is the 8 that we expected.
#
# Every move that can be dealt has an $a$ that shares no factor with $m$, and so has any product of
# them. So a shuffle always has an **inverse**, which is one more affine map. Read it as a description
# of the deck itself: its $b$ is the top card, and its $a$ is the step from each card to the one
# beneath. Some solutions keep that pair from the start, and invert each increment as it comes. We
# invert once, at the end.

# %%
viz.source(day22.inverse, day22.part2)

# %%
card_at = day22.inverse(small)
assert [card_at(position) for position in range(10_007)] == deck

card = day22.part2(moves)
huge = day22.whole_shuffle(moves, HUGE_DECK)
assert huge(2020) == follow(2020, moves, HUGE_DECK)
assert day22.repeated(huge, REPEATS)(card) == 2020
print("Part 2:", card)

# %% [markdown]
# The last `assert` sends the answer forwards again, and it arrives at position 2020. You can test your
# own program for part 2 in the same spirit. Give it 10,007 cards, one shuffle, and your answer to
# part 1 as the position. It must say 2019.
#
# ## Two shortcuts, and where they break
#
# You will meet two formulas in other solutions. Both work on real inputs, and each has a condition that
# is easy to forget.
#
# **The inverse by Fermat's little theorem.** If $m$ is prime and $a \not\equiv 0$, multiplying by $a$
# only rearranges the numbers $1, \dots, m-1$, just as dealing with increment $a$ rearranges the cards
# below the top one. So their product $P$ is unchanged. But each of its $m - 1$ factors has been
# multiplied by $a$, so $a^{m-1} P \equiv P$. The prime $m$ does not divide $P$, so we may divide by $P$
# and get $a^{m-1} \equiv 1$. That is $a \cdot a^{m-2}$, so `pow(a, m - 2, m)` is the inverse.
#
# Both of the puzzle's
# decks are prime. But test on a deck of ten, and the formula quietly gives a wrong number.

# %%
viz.table(
    ["Cards", "3 × pow(3, m - 2, m)", "3 × pow(3, -1, m)"],
    [(m, 3 * pow(3, m - 2, m) % m, 3 * pow(3, -1, m) % m) for m in (7, 8, 10, 11, 13, 14)],
)

# %% [markdown]
# An inverse must give 1. (Euler's theorem mends this with a different exponent, but to find that you
# must factorise $m$.)
#
# **The repeats by a geometric series.** Write $f^k$ for $f(x) = ax + b$ done $k$ times over. There is a
# pattern:
#
# $$
# \begin{aligned}
# f^2(x) &= a^2 x + (a + 1)\,b, \\
# f^3(x) &= a^3 x + (a^2 + a + 1)\,b.
# \end{aligned}
# $$
#
# Multiply $a^{k-1} + \cdots + a + 1$ by $a - 1$, and everything cancels but $a^k - 1$. So $k$ shuffles
# are
#
# $$f^k(x) = a^k x + b\,(a^k - 1)(a - 1)^{-1}.$$
#
# This needs $a - 1$ to have an inverse. A shuffle made only of cuts has $a = 1$, and the formula
# divides by zero. Together with Fermat's inverse it does not even raise an error, since
# `pow(0, m - 2, m)` is just 0.


# %%
def by_series(shuffle, times):
    a, b, m = shuffle
    power = pow(a, times, m)
    return day22.Shuffle(power, b * (power - 1) * pow(a - 1, m - 2, m) % m, m)


assert by_series(huge, REPEATS) == day22.repeated(huge, REPEATS)  # fine on the full input

one_cut = day22.whole_shuffle(day22.parse("cut 1"), 13)
print("Five cuts by the series:", by_series(one_cut, 5))
print("Five cuts by doubling:  ", day22.repeated(one_cut, 5))

# %% [markdown]
# The series claims that five cuts leave the deck as it was. Doubling never divides, so it has no such
# case, and that is why `aoclib` uses it.
#
# ## Stuck?

# %%
viz.stuck(22, text)

# %% [markdown]
# ## Going further
#
# In the huge deck, exactly one card never moves, however often you shuffle. Find it. Then use it to
# solve part 2 in one line, with a single `pow` and no series.

# %% tags=["hide-cell"]
# Answer
# The card c stays if a*c + b = c, so c = b / (1 - a). The deck is prime, so this needs
# only that a is not 1. Measured from c, a shuffle just multiplies: f(x) - c = a*(x - c).
# So undoing k shuffles multiplies the distance from c by a to the power -k.
a, b, m = huge
centre = b * pow(1 - a, -1, m) % m
print(f"Card {centre} never moves.")

assert follow(centre, moves, m) == centre
assert (centre + pow(a, -REPEATS, m) * (2020 - centre)) % m == card
