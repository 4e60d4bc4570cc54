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
# # Day 8: Space Image Format
#
# A picture arrives as one long line of digits. It is really a stack of layers, each 25 pixels wide and
# 6 high. [The puzzle](https://adventofcode.com/2019/day/8) has us check it, and then read the word
# that it shows. We never need a three-dimensional array: **slicing** cuts the line either way, into
# layers or down through them.

# %%
from aoclib import viz
from aoclib.days import day08
from aoclib.viz.scenes import day08 as scenes

text = viz.load(8)
digits = day08.parse(text)
print(f"{len(digits):,} digits, ending in {digits[-20:]}")

# %% [markdown]
# ## Cutting across
#
# The digits fill a **layer** row by row, and then start on the next. If layers were only 3 wide and 2
# high, these 18 digits would make three of them. (The colours and the last panel are for part 2.)

# %%
tiny = "212202022112100011"
small = day08.layers(tiny, size=6)
scenes.small_stack(small, width=3)

# %% [markdown]
# Part 1 finds the layer with the fewest 0s, and multiplies its number of 1s by its number of 2s.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Does counting digits care where the rows end? Or whether they are numbers at all?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Cut the string into pieces of 25 × 6 = 150 characters, and use `count` on each. Strip the newline
# first, or it becomes a last layer with no zeros at all.
#
# </details>
#
# The [slice](https://docs.python.org/3/library/stdtypes.html#common-sequence-operations)
# `digits[start:stop]` runs up to `stop` but leaves it out, so each layer starts just where the last
# one stopped. A slice that runs off the end is silently short, which is why we first check that no
# digits are left over. (`:=` names that remainder and tests it in one go.)

# %%
viz.source(day08.layers)

# %% [markdown]
# A [`Counter`](https://docs.python.org/3/library/collections.html#collections.Counter) is a
# dictionary of how often each thing occurs, and gives 0 for what never does. With a `key`,
# [`min`](https://docs.python.org/3/library/functions.html#min) compares items by that function's
# result, and returns the item itself. `lambda` writes such a function on the spot: this one takes a
# layer's counts and gives its number of zeros.

# %%
from collections import Counter

stack = day08.layers(digits)
tally = min(map(Counter, stack), key=lambda counts: counts["0"])
print(tally)
print("Part 1:", tally["1"] * tally["2"])

# %% [markdown]
# That tallies all three digits in every layer. We need only the zeros until the winner is known, and a
# string can count one character by itself.

# %%
viz.source(day08.fewest_zeros, day08.part1)

# %%
assert day08.part1(digits) == tally["1"] * tally["2"]

# %% [markdown]
# ## Cutting down
#
# Now the digits are colours: 0 is black, 1 is white and 2 is **clear**. The first layer is in front,
# so at each position we see the first pixel that is not clear. In the small picture, the top left
# corner is clear, then black, then white, and shows black.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Take one position at a time, not one layer at a time. And remember that black is a colour: it hides
# what lies behind it.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# For each of the 150 positions, go through the layers from the first and stop at a digit that is not
# 2. Print the result in rows of 25, with a space for 0 and `#` for 1.
#
# </details>
#
# [`zip`](https://docs.python.org/3/library/functions.html#zip) takes the first item of each of its
# arguments, then the second of each, and so on. The `*` in `zip(*stack)` passes it every layer as a
# separate argument, so it gives us the pixels at each position, from front to back. `strict=True`
# makes it complain if the layers differ in length.

# %%
print(["".join(behind) for behind in zip(*small, strict=True)])

image = ""
for behind in zip(*stack, strict=True):
    solid = [pixel for pixel in behind if pixel != "2"]
    image += solid[0]

# %% [markdown]
# A slice can do that too. Its third number is a stride, and pixels that lie behind each other are
# exactly one layer apart in the line: `tiny[0::6]` is every sixth digit from the start, the `201`
# of our corner. Strip the 2s from the front, and the next digit is the one that shows. If there is
# none, `[:1]` is empty, and `or CLEAR` leaves the pixel clear.

# %%
viz.source(day08.flatten)

# %% [markdown]
# Zeros and ones are hard to read, so we print blanks and blocks. Cutting the image into rows is the
# same job as cutting the line into layers.

# %%
assert day08.flatten(stack) == image
for row in day08.layers(image, size=25):
    print(row.replace("0", " ").replace("1", "█"))

# %% [markdown]
# Here is the same thing a layer at a time. Watch the lower panel: a pixel changes once, from clear to
# black or white, and no later layer can touch it. That is why the layers at the back can be pure noise.

# %%
scenes.peeling(stack)

# %% [markdown]
# ## Teaching the program to read
#
# You can read the answer off the screen, but a program should return it. Advent of Code draws its
# letters the same way every time, so a table is all that it takes. The obvious plan is to cut at the
# blank columns and look each piece up. See what Y does to that plan.

# %%
from aoclib import ocr

print(ocr.picture(ocr.write_letters("YES")))

# %% [markdown]
# Y is five pixels wide, and touches the next letter. So we go from left to right instead, take
# whichever letter's columns come next, and carry on from where it ends. `SHAPES` holds each letter
# as a list of columns, and a column is the set of rows that are lit in it. `unread` holds the
# picture's columns in the same form, by their x. The same reader serves on [day 11](day11.ipynb).

# %%
viz.source(ocr.letter_at)

# %%
print("Part 2:", ocr.read_letters(day08.white_pixels(image)))

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(8, text)

# %% [markdown]
# ## Going further
#
# Suppose that the layers arrive from the back to the front, and you have room for only one. Can you
# still make the image? And could two people each flatten half of the stack, and then combine their
# results?

# %% tags=["hide-cell"]
# Answer
# Yes: lay each new layer over the result so far. And yes: the first solid pixel is the front
# half's if it has one, and otherwise the back half's. Order matters, but grouping does not.
canvas = "2" * 150
for layer in reversed(stack):
    canvas = day08.flatten([layer, canvas])

middle = len(stack) // 2
halves = [day08.flatten(stack[:middle]), day08.flatten(stack[middle:])]
assert canvas == day08.flatten(halves) == image
