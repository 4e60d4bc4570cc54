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
# # Day 22: Slam Shuffle
#
# The input is a recipe for shuffling a deck of cards.
# [The puzzle](https://adventofcode.com/2019/day/22) asks where one card ends up.
#
# In the first cell, `viz` and `scenes` only draw. `viz.start` makes the cells run as if you had
# typed `python day22.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day22 as scenes

text = viz.start(22)

# %% [markdown]
# A new deck is in order, with card 0 on top, at **position** 0. A **shuffle** is a list of
# **moves**, of three kinds.
#
# - `deal into new stack` reverses the deck.
# - `cut n` takes $n$ cards from the top and puts them underneath. If $n$ is negative, the cards go
#   from the bottom to the top.
# - `deal with increment n` lays the cards along a row that has one space for each. The top card
#   goes in space 0, and each next card $n$ spaces further on, going round when the row runs out.
#
# Here is what each does to 13 cards, with the deck bent into a ring.

# %%
scenes.moves_on_clocks(
    ["cut 4", "deal into new stack", "deal with increment 5"],
    size=13,
)

# %% [markdown]
# ## Part 1
#
# After one shuffle of 10,007 cards, at which position is card 2019?
#
# <details><summary>Hint 1</summary>
#
# Ten thousand cards fit in a list, and two of the moves are slices. Read the question twice: it asks
# for a position, not for a card.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Where a card goes depends only on where it is, and not on any other card. Can you do without the
# list?
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# We keep each move as a list of its words. Its number, if it has one, is the last word, and `int`
# will take care of a minus sign.

# %% tags=["solution"]
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    moves = [line.split() for line in file if line.strip()]

# %% [markdown]
# We could shuffle a list, but that moves 10,006 cards that nobody asked about. A card at position
# `x` goes to a place that we can calculate:
#
# | Move | New position |
# | --- | --- |
# | new stack | `size - 1 - x` |
# | cut `n` | `(x - n) % size` |
# | increment `n` | `x * n % size` |
#
# Python's `%` always gives a result from 0 to `size - 1`, so a cut needs no special cases: a card
# that is pushed off the top, to position −1, comes back at the bottom. (In C, Java and JavaScript
# the remainder would stay negative, so add `size` there.)


# %% tags=["solution"]
def follow(x, moves, size):
    """Where the card at position x is after the moves."""
    for words in moves:
        if words[-1] == "stack":
            x = size - 1 - x
        elif words[0] == "cut":
            x = (x - int(words[-1])) % size
        else:
            x = x * int(words[-1]) % size
    return x


part1 = follow(2019, moves, 10007)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Now there are 119,315,717,514,047 cards, and the whole shuffle is done 101,741,582,076,661 times.
# And the question has turned round: *which card* ends up at position 2020?
#
# <details><summary>Hint 1</summary>
#
# Shuffle a small deck once, and print where cards 0, 1, 2, 3 and 4 have gone. What do you notice
# about the gaps?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The whole shuffle sends `x` to `(a * x + b) % size`, for some two numbers `a` and `b`. What are
# the two numbers for shuffling twice? Four times? Eight?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Build the repeated shuffle by doubling. Then solve `a * x + b = 2020` for `x`. In place of
# dividing by `a`, multiply by `pow(a, -1, size)`, and then take `% size`.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# `follow` does not mind the size of the deck. But at a hundred thousand shuffles a second, the
# repeats would take 32 years. We have three things to do: make one shuffle cheap, repeat it without
# counting, and run it backwards.
#
# ### A whole shuffle is two numbers
#
# In the shuffled deck below, follow the line from card 0 to card 1, and on to card 2. Whatever
# moves you type, each card is the same number of places on from the one before. Call that the
# **stride**.

# %%
scenes.shuffler("cut 4\ndeal with increment 5\ndeal into new stack", 13)

# %% [markdown]
# No move can spoil that. A cut turns the ring, a new stack flips it, and an increment multiplies
# every gap by the same number. So if card 0 lands on position `b`, and the stride is `a`, then card
# `x` lands on `(a * x + b) % size`. Following two cards tells us the **pair** `(a, b)`.


# %% tags=["solution"]
def as_pair(moves, size):
    b = follow(0, moves, size)
    a = (follow(1, moves, size) - b) % size
    return a, b


# %%
a, b = as_pair(moves, 10007)
print("Part 1 again:", (a * 2019 + b) % 10007)

# %% [markdown]
# ### Repeating by doubling
#
# Do the shuffle $(a, b)$, and then the shuffle $(c, d)$. Card $x$ goes to $ax + b$, and from there
# to
#
# $$c\,(ax + b) + d = (ca)\,x + (cb + d).$$
#
# That is the pair $(ca, cb + d)$. We have **composed** two shuffles into one. Going a whole lap
# round the ring changes nothing, so when we add or multiply we may take `% size` whenever we like.
# We do it every time, or the numbers would grow enormous.


# %% tags=["solution"]
def compose(first, second, size):
    a, b = first
    c, d = second
    return c * a % size, (c * b + d) % size


# %% [markdown]
# A shuffle composed with itself is two shuffles. That composed with *itself* is four, then eight,
# and each is still one pair. Any count is a sum of such doublings: 11 is 1 + 2 + 8. To find which,
# keep halving the count, and use the present doubling whenever the count is odd.


# %% tags=["solution"]
def repeat(pair, times, size):
    result = (1, 0)  # leaves every card where it is
    while times > 0:
        if times % 2 == 1:
            result = compose(result, pair, size)
        pair = compose(pair, pair, size)
        times //= 2
    return result


# %% [markdown]
# The puzzle's count is gone after 47 halvings. As a check, we do the shuffle `(5, 3)` eleven times
# to 23 cards: one at a time, and then by doubling.

# %%
slowly = (1, 0)
for _ in range(11):
    slowly = compose(slowly, (5, 3), 23)
print(slowly, repeat((5, 3), 11, 23))

# %% [markdown]
# ### Running it backwards
#
# Our pair says where card `x` goes, but we are asked which card came to 2020. So we subtract `b`,
# and divide by `a`. Neither `/` nor `//` can divide on a ring. We undo a multiplication by
# multiplying again: on a ring of 13, 5 × 8 is 40, which is three laps and 1, so multiplying by 8
# undoes multiplying by 5.
#
# That makes 8 the **modular inverse** of 5, and
# [`pow(5, -1, 13)`](https://docs.python.org/3/library/functions.html#pow) finds it.

# %% tags=["solution"]
SIZE = 119315717514047
TIMES = 101741582076661

a, b = repeat(as_pair(moves, SIZE), TIMES, SIZE)
part2 = (2020 - b) * pow(a, -1, SIZE) % SIZE
print("Part 2:", part2)

# %% [markdown]
# To test your own part 2, give it 10,007 cards, one shuffle, and your answer to part 1 in place of
# 2020. It must say 2019. If only the huge deck fails, suspect overflow: a product here can have 29
# digits, too many for the 64-bit integers of NumPy and of most other languages.
#
# ## Both stars
#
# The library works out both decks for itself, and compares.

# %%
viz.check_answers(22, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(22, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both walkthroughs.

# %% [markdown]
# ### How to find an inverse
#
# You need this in a language that has no `pow(a, -1, m)`. Write $x \equiv y$ when two numbers name
# the same place on a ring of $m$. We want some number of times $a$ that is $\equiv 1$.
#
# There is none if $a$ and $m$ share a factor. With 12 cards and an increment of 3, the cards land on
# 0, 3, 6, 9 and then on 0 again, and the deal cannot even be finished.
#
# Otherwise, start from two facts: $m \equiv 0 \cdot a$ and $a \equiv 1 \cdot a$. Subtract the smaller
# from the larger as often as it fits, and we have a new fact about a smaller number. On the ring of
# 13, taking $5 \equiv 1 \cdot 5$ twice from $13 \equiv 0 \cdot 5$ leaves $3 \equiv -2 \cdot 5$. Now
# do the same with the facts for 5 and 3. Subtracting does not change which factors two numbers
# share, so the left sides shrink to 1. This is the **extended Euclidean algorithm**.


# %%
def euclid_inverse(a, m):
    large, large_times = m, 0
    small, small_times = a, 1
    while small > 1:
        fits = large // small
        smaller = large - fits * small
        smaller_times = large_times - fits * small_times
        large, large_times = small, small_times
        small, small_times = smaller, smaller_times
        print(f"{small} ≡ {small_times} × {a}")
    return small_times % m


euclid_inverse(5, 13)

# %% [markdown]
# A whole shuffle has an inverse too, since subtracting `b` and dividing by `a` is another pair. The
# library, whose `Shuffle` is a pair and a size, finds it once and can then name the card at any
# position.

# %%
from aoclib.days import day22

# %%
viz.source(day22.inverse)

# %% [markdown]
# ### Two formulas, and where they break
#
# You will meet these in other solutions. Both work on real inputs, and each has a condition that is
# easy to forget.
#
# **Fermat's little theorem** gives the inverse as `pow(a, m - 2, m)`, which is `a ** (m - 2) % m`
# worked out by doubling. If $m$ is prime, multiplying by $a$ only rearranges the numbers from 1 to
# $m - 1$, as a deal does, so their product $P$ is unchanged. But each factor has been multiplied by
# $a$, so $a^{m-1} P \equiv P$, and $a \cdot a^{m-2} \equiv 1$. Both of the puzzle's deck sizes are
# prime. Test on a deck of ten, and the formula quietly gives a wrong number.

# %%
viz.table(
    ["Cards", "Inverse of 3", "By Fermat"],
    [(m, pow(3, -1, m), pow(3, m - 2, m)) for m in (7, 8, 10, 11, 13)],
)

# %% [markdown]
# **The geometric series** does away with `repeat`. Three shuffles send $x$ to
# $a^3 x + (a^2 + a + 1)\,b$, and so on. Multiply such a sum by $a - 1$, and all but two terms cancel.
# So $k$ shuffles send $x$ to
#
# $$a^k x + b\,\frac{a^k - 1}{a - 1}.$$
#
# A shuffle made only of cuts has $a = 1$, and then this divides by zero. With Fermat's inverse it
# does not even raise an error, since `pow(0, m - 2, m)` is just 0.


# %%
def by_series(pair, times, m):
    a, b = pair
    power = pow(a, times, m)
    return power, b * (power - 1) * pow(a - 1, m - 2, m) % m


one_cut = as_pair([["cut", "1"]], 13)
print("Five cuts by the series:", by_series(one_cut, 5, 13))
print("Five cuts by doubling:  ", repeat(one_cut, 5, 13))

# %% [markdown]
# The series claims that five cuts leave the deck as it was. Doubling never divides, so it has no
# such case.
#
# ### Exercise
#
# If the deck's size is prime and `a` is not 1, exactly one card never moves, however often you
# shuffle. Find it without trying every card.


# %% tags=["exercise"]
def still_card(a, b, size): ...


examples = [
    ((5, 0, 13), 0),
    ((12, 12, 13), 6),
    ((8, 6, 13), 1),
    ((2, 5, SIZE), SIZE - 5),
]
viz.check(still_card, examples)


# %% tags=["hide-cell"]
# Answer
# Card c stays if a*c + b = c, so c is b divided by 1 - a.
def still_card(a, b, size):
    return b * pow(1 - a, -1, size) % size


assert viz.check(still_card, examples)

# A shuffle multiplies each card's distance from that one by a. So the
# eleven shuffles above need only a single pow, and so does part 2.
centre = still_card(5, 3, 23)
assert (centre + pow(5, 11, 23) * (0 - centre)) % 23 == slowly[1]
