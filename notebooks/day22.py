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
# Today's input is a recipe for shuffling a deck of cards, made of the three kinds of move that you
# see below. [The puzzle](https://adventofcode.com/2019/day/22) asks where one particular card ends
# up.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day22
from aoclib.viz.scenes import day22 as scenes

text = viz.start(22)

# %% tags=["machinery"]
# Draw what each move does to 13 cards.
scenes.moves_in_rows(["deal into new stack", "cut 5", "deal with increment 7"], size=13)

# %% [markdown]
# A new deck is in order, with card 0 on top, at **position** 0. We shall call each line of the
# input a **move**, and the whole list a **shuffle**. In the picture, the top card is on the left,
# and each move starts from a new deck.
#
# - `deal into new stack` reverses the deck.
# - `cut n` takes `n` cards from the top and puts them underneath. If `n` is negative, the cards go
#   from the bottom to the top.
# - `deal with increment n` lays the cards along a row that has one space for each. The top card
#   goes in space 0, and each of the others goes `n` spaces after the one before, wrapping round
#   when the row runs out.

# %% [markdown]
# ## Part 1
#
# After one shuffle of 10,007 cards, at which position is card 2019?
#
# <details><summary>Hint 1</summary>
#
# Ten thousand cards fit easily in a list. Write a function for each kind of move, and compare what
# it does to 13 cards with the picture above.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Reversing and cutting can both be done with slices. For an increment of `n`, make a new list, and
# put the card from position `i` at position `i * n % size`, where `size` counts the cards.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The question asks for a position, so you want `deck.index(2019)` and not `deck[2019]`. Can you see
# a way to follow that one card, with no list at all?
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Following one card
#
# Shuffling a list would work, but we care about only one card, and where it goes does not depend on
# the others. So we just keep track of its position, `x`. Here is card 2 in a small shuffle of 13
# cards, which we shall use all day.
#
# | Move | Position `x` becomes | Card 2 goes to |
# | --- | --- | --- |
# | `cut 5` | `(x - 5) % 13` | 10 |
# | `deal with increment 7` | `x * 7 % 13` | 5 |
# | `deal into new stack` | `13 - 1 - x` | 7 |
#
# The cut moves every card 5 places towards the top, which would take ours to −3. In Python,
# `-3 % 13` is 10, so `%` brings it round to the bottom for us. (In C, Java and JavaScript you must
# add 13 yourself.) The increment sends position 10 to space 70, which wraps round to 5.
# Reversing swaps 0 with 12, 1 with 11, and so 5 with 7.
#
# We keep each move as a list of its words. Its number, if it has one, is the last word.

# %% tags=["solution"]
# Your program
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    moves = [line.split() for line in file if line.strip()]


# %% tags=["solution"]
# Your program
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
# The question has turned round, too: *which card* ends up at position 2020?
#
# This part is hard. It needs some mathematics that many programmers have never met, so do not be
# ashamed to open the hints.
#
# <details><summary>Hint 1</summary>
#
# Shuffle a deck of 10,007 once, and print the positions of cards 0, 1, 2, 3 and 4. What do you
# notice about the gaps between them?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The gaps are all the same, if you allow for wrapping round. So the whole shuffle sends position
# `x` to `(a * x + b) % size`, where `a` is the gap and `b` is where card 0 lands.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# To shuffle twice, put `a * x + b` in place of `x` in that formula, and multiply out. What are the
# new `a` and `b`?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# From two shuffles you can get four in the same way, and then eight. Keep taking `% size`, so that
# the numbers stay small.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Any count is a sum of powers of two, as 11 is 1 + 2 + 8. Put the formula for one shuffle into
# the formula for two, and the result into the formula for eight. Do likewise for the huge count.
#
# </details>
#
# <details><summary>Hint 6</summary>
#
# You now need the `x` that is sent to 2020. Subtract `b`, and then undo the multiplication by `a`.
# Ordinary division will not do that, but multiplying by `pow(a, -1, size)` and taking `% size`
# will.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# `follow` does not mind how large the deck is. But even at a hundred thousand shuffles a second,
# the repeats would take 32 years. We shall solve three smaller problems: how to describe a whole
# shuffle briefly, how to repeat it quickly, and how to run it backwards.
#
# ### A whole shuffle is two numbers
#
# Let us follow the first few cards through our small shuffle.
#
# | Card | 0 | 1 | 2 | 3 | 4 |
# | --- | --- | --- | --- | --- | --- |
# | Ends at position | 8 | 1 | 7 | 0 | 6 |
#
# Each card lands 6 places after the one before, wrapping round at 13: for example, 8 + 6 is 14,
# which wraps to 1. It is easier to see with the positions arranged like a clock face, with 0 at the
# top. Whatever moves you type here, the gaps stay equal.

# %% tags=["machinery"]
# Let the reader edit the small shuffle.
scenes.shuffler("cut 5\ndeal with increment 7\ndeal into new stack", 13)


# %% [markdown]
# That is because the gaps start out equal, and no move can spoil them. A cut turns the clock face,
# a new stack flips it over, and an increment multiplies every gap by the same number.
#
# So our shuffle sends card `x` to `(6 * x + 8) % 13`. Every shuffle has a formula like that,
# `(a * x + b) % size`, and we can store it as the pair `(a, b)`. To find the pair we follow two
# cards: `b` is where card 0 lands, and `a` is the gap from there to card 1.


# %% tags=["solution"]
# Your program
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
# What if we do our small shuffle twice? The first time sends $x$ to $6x + 8$, and the second sends
# that to
#
# $$6\,(6x + 8) + 8 = 36x + 56.$$
#
# Going 13 places round the clock changes nothing, so we can replace 36 and 56 by their remainders,
# 10 and 4. Two shuffles are therefore the pair (10, 4). The same working combines any shuffle
# $(a, b)$ with any other $(c, d)$ that follows it:
#
# $$c\,(ax + b) + d = (ca)\,x + (cb + d).$$
#
# This is called **composing** them.


# %% tags=["solution"]
# Your program
def compose(first, second, size):
    a, b = first
    c, d = second
    return c * a % size, (c * b + d) % size


# %% [markdown]
# If we compose two shuffles with two more, we get four, and then in the same way eight. We can make
# any other count by composing some of these **doublings**. Say that we want 11 shuffles, which is
# 1 + 2 + 8. To find which doublings to use, we keep halving 11, rounding down, and use a doubling
# whenever the count is odd.
#
# | Count | Doubling | Use it? | Result so far |
# | --- | --- | --- | --- |
# | 11 | 1 shuffle: (6, 8) | yes | 1 shuffle: (6, 8) |
# | 5 | 2 shuffles: (10, 4) | yes | 3 shuffles: (8, 6) |
# | 2 | 4 shuffles: (9, 5) | no | 3 shuffles: (8, 6) |
# | 1 | 8 shuffles: (3, 11) | yes | 11 shuffles: (11, 3) |
#
# In every row, the count says how many of that row's doubling we still need. Five lots of 2
# shuffles are one lot of 2, which we use now, and two lots of 4, which we leave for the next row.
# The puzzle's huge count takes only 47 rows. This method is known as **exponentiation by
# squaring**.


# %% tags=["solution"]
# Your program
def repeat(pair, times, size):
    result = (1, 0)  # leaves every card where it is
    while times > 0:
        if times % 2 == 1:
            result = compose(result, pair, size)
        pair = compose(pair, pair, size)
        times //= 2
    return result


# %% [markdown]
# As a check, we do the eleven shuffles one at a time, and then by doubling.

# %%
slowly = (1, 0)
for _ in range(11):
    slowly = compose(slowly, (6, 8), 13)
print(slowly, repeat((6, 8), 11, 13))

# %% [markdown] tags=["was-running-it-backwards"]
# ### Running a shuffle backwards
#
# Our pair says where a card goes, but we are asked which card arrives. After one small shuffle,
# which card is at position 10? We need `(6 * x + 8) % 13` to be 10. Taking off the 8, we need
# `6 * x % 13` to be 2.
#
# We cannot just divide 2 by 6, because the 2 is only a remainder. Before it wrapped round, `6 * x`
# might have been 2, or 15, or 28, and we do not know which.
#
# But we can undo one multiplication with another. We look for a multiple of 6 that wraps round to
# 1, and find 6 × 11 = 66, which is five times round the clock and 1 more. So multiplying by 6 and
# then by 11 is the same as multiplying by 1, and gives `x` back.
# Our card is `2 * 11 % 13`, which is 9. Sure enough, 6 × 9 + 8 is 62, and `62 % 13` is 10.
#
# We say that 11 is the **modular inverse** of 6, for a deck of 13. Python finds it for us, as
# [`pow(6, -1, 13)`](https://docs.python.org/3/library/functions.html#pow). Now we have all three
# pieces.

# %% tags=["solution"]
# Your program
SIZE = 119315717514047
TIMES = 101741582076661

a, b = repeat(as_pair(moves, SIZE), TIMES, SIZE)
part2 = (2020 - b) * pow(a, -1, SIZE) % SIZE
print("Part 2:", part2)

# %% [markdown]
# To test your own part 2, give it 10,007 cards, one shuffle, and your answer to part 1 in place
# of 2020. It should say 2019. If only the huge deck goes wrong, suspect overflow. A product here
# can have 29 digits, which is too many for the 64-bit integers of NumPy and of many other
# languages.

# %% [markdown]
# ## Both stars
#
# Nobody can check that answer with real cards, so we compare it with the one from `aoclib`, the
# book's library.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(22, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(22, text)


# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### How to find an inverse
#
# You will need this in a language that has nothing like `pow(a, -1, m)`. Let us find the inverse of
# 5 for a deck of 13. We shall write $x \equiv y$ when two numbers are the same place on the clock,
# so we want to fill the gap in $1 \equiv {?} \times 5$.
#
# We start with two facts that are plainly true, and keep subtracting one from another to make the
# number on the left smaller.
#
# | Fact | Where it comes from |
# | --- | --- |
# | 13 ≡ 0 × 5 | 13 is once round the clock |
# | 5 ≡ 1 × 5 | 5 is itself |
# | 3 ≡ −2 × 5 | the first fact, less twice the second |
# | 2 ≡ 3 × 5 | the second, less the third |
# | 1 ≡ −5 × 5 | the third, less the fourth |
#
# So the inverse is −5, which is the same place as 8. This is the **extended Euclidean algorithm**.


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
# There is no inverse if the two numbers share a factor. But then there is no shuffle either: with
# 12 cards and an increment of 3, the cards would land on 0, 3, 6, 9 and then on 0 again.
#
# Undoing a whole shuffle is itself a shuffle, with a pair of its own. The library works that pair
# out once, and can then name the card at any position. Its `Shuffle` holds `a`, `b` and the size.

# %%
viz.source(day22.inverse)

# %% [markdown]
# ### Two formulas, and where they break
#
# You will meet these in other people's solutions. Both work on real inputs, but each has a
# condition that is easy to forget.
#
# The first comes from **Fermat's little theorem**, which says that $a^{m-1} \equiv 1$ if the size
# $m$ is prime and $a$ is not a multiple of it. So $a$ times $a^{m-2}$ is 1, and the inverse is
# `pow(a, m - 2, m)`. Both of the puzzle's deck sizes are prime. If you test your program on a deck
# of ten, though, the formula quietly gives a wrong number.

# %%
viz.table(
    ["Cards", "Inverse of 3", "By Fermat"],
    [(m, pow(3, -1, m), pow(3, m - 2, m)) for m in (7, 8, 10, 11, 13)],
)


# %% [markdown]
# The second does away with `repeat`. Three shuffles send $x$ to $a^3 x + (a^2 + a + 1)\,b$, and
# more shuffles make the sum in the brackets longer. That sum is a **geometric series**, and the
# usual formula for it says that $k$ shuffles send $x$ to
#
# $$a^k x + b\,\frac{a^k - 1}{a - 1}.$$
#
# But a shuffle that is made only of cuts has $a = 1$, and then we are dividing by zero. With
# Fermat's inverse there is not even an error to warn us, since `pow(0, m - 2, m)` is just 0.


# %%
def by_series(pair, times, m):
    a, b = pair
    power = pow(a, times, m)
    return power, b * (power - 1) * pow(a - 1, m - 2, m) % m


one_cut = as_pair([["cut", "1"]], 13)
print("Five cuts by the series:", by_series(one_cut, 5, 13))
print("Five cuts by doubling:  ", repeat(one_cut, 5, 13))


# %% [markdown]
# The series claims that five cuts leave the deck as it was. Doubling never divides, so it cannot go
# wrong in this way.
#
# ### Exercise
#
# If the deck's size is prime and `a` is not 1, there is exactly one card that the shuffle leaves
# where it was. Find it without trying every card.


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
