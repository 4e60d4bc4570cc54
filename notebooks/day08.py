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
# # Day 8: Space Image Format
#
# A picture arrives as one long line of digits. It is really a stack of **layers**, each 25 pixels
# wide and 6 high. [The puzzle](https://adventofcode.com/2019/day/8) has us check it, and then read
# the word that it shows.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day08.py input.txt`, so that `sys.argv[1]`
# names the input.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day08 as scenes

text = viz.start(8)

# %% [markdown]
# The digits fill a layer row by row, and then start on the next. If layers were only 3 wide and 2
# high, the digits `212202022102100011` would make these three.

# %%
small = ["212202", "022102", "100011"]
scenes.small_stack(small, width=3, image=False)

# %% [markdown]
# ## Part 1
#
# Find the layer with the fewest 0s, and multiply its number of 1s by its number of 2s. Above, that
# is layer 1, which gives 1 × 4 = 4.
#
# <details><summary>Hint 1</summary>
#
# Does counting digits care where the rows end? Or whether they are numbers at all?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Cut the string into pieces of 25 × 6 = 150 characters, and use `count` on each. Strip the newline
# first, or it becomes a last layer with no zeros at all.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Cutting across
#
# We never add the digits up, so they can stay a string. The
# [slice](https://docs.python.org/3/library/stdtypes.html#common-sequence-operations)
# `digits[start:stop]` runs up to `stop` but leaves it out, so each layer starts just where the last
# one stopped. `range` with a third number counts in steps of that size: 0, 150, 300 and so on.
# `[... for i in ...]` is a loop that builds a list.
#
# A slice that runs off the end is silently short. Without `strip`, the file's last newline would be
# a layer of its own, and would win with no zeros. `utf-8-sig` skips a hidden mark that some editors
# put in a file.

# %% tags=["solution"]
import sys

WIDTH, HEIGHT = 25, 6
SIZE = WIDTH * HEIGHT

with open(sys.argv[1], encoding="utf-8-sig") as file:
    digits = file.read().strip()
layers = [digits[i : i + SIZE] for i in range(0, len(digits), SIZE)]

# %%
print(len(layers), "layers. The last has", len(layers[-1]), "digits.")


# %% [markdown]
# Given a `key`, [`min`](https://docs.python.org/3/library/functions.html#min) calls that function on
# each item, and returns the item with the smallest result. We get the layer itself, not its count.


# %% tags=["solution"]
def zeros(layer):
    return layer.count("0")


best = min(layers, key=zeros)
part1 = best.count("1") * best.count("2")
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Now the digits are colours: 0 is black, 1 is white and 2 is **clear**. The first layer is in front,
# so at each position we see the first pixel that is not clear. The image that shows spells the
# answer in capital letters.

# %%
scenes.layer_painter(small, width=3)


# %% [markdown]
# <details><summary>Hint 1</summary>
#
# Take one position at a time, not one layer at a time. And remember that black is a colour: it hides
# what lies behind it.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# For each of the 150 positions, go through the layers from the first and stop at a digit that is not
# 2. Print the result in rows of 25, with a space for 0 and `#` for 1.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Cutting down
#
# Pixels that lie behind each other have the same index in their layers. The pixel in column `x` of
# row `y` has `y` whole rows before it, so its index is `y * WIDTH + x`. We look down through the
# stack there, and `return` stops us at the first pixel that is not clear.


# %% tags=["solution"]
def showing(layers, index):
    for layer in layers:
        if layer[index] != "2":
            return layer[index]


# %% [markdown]
# The top left corner of the small stack is clear, then black, then white. Black wins, so the first
# of its six pixels is 0.

# %%
[showing(small, index) for index in range(6)]

# %% [markdown]
# A wall of 0s and 1s is hard to read, so we draw white as `#` and black as a space;
# `a if test else b` picks one of the two. If the letters still swim, step back from the screen.

# %% tags=["solution"]
part2 = ""
for y in range(HEIGHT):
    for x in range(WIDTH):
        part2 += "#" if showing(layers, y * WIDTH + x) == "1" else " "
    part2 += "\n"
print("Part 2:")
print(part2)

# %% [markdown]
# Here is the same thing a layer at a time. Watch the lower panel: a pixel changes once, from clear to
# black or white, and no later layer can touch it. Whatever lies behind it can be pure noise.

# %%
scenes.peeling(layers)

# %% [markdown]
# ## Both stars
#
# Type in the letters that you see. `aoclib`, the book's library, reads them too, and compares.

# %%
viz.check_answers(8, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(8, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Down the stack in one slice
#
# A slice can replace the loop in `showing`. Its third number is a stride, and pixels that lie behind
# each other are exactly one layer apart in the line, so `digits[0::150]` is the top left corner of
# every layer. Strip the 2s from its front, and the next digit is the one that shows. If there is
# none, `[:1]` is empty, and `or CLEAR` gives a 2 instead.

# %%
from aoclib.days import day08

print(digits[0::SIZE][:30] + "...")

# %%
viz.source(day08.flatten)

# %% [markdown]
# ### Teaching the program to read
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
ocr.read_letters(day08.white_pixels(day08.flatten(layers)))


# %% [markdown]
# ### Exercise
#
# Suppose that the layers arrive from the back to the front, and you have room for only one. Write
# `lay_over(front, back)`, which turns two layers into one that looks the same as both together.


# %% tags=["exercise"]
def lay_over(front, back): ...


examples = [(("0", "1"), "0"), (("2", "1"), "1"), (("2", "2"), "2")]
examples += [(("212202", "022102"), "012102")]
viz.check(lay_over, examples)


# %% tags=["hide-cell"]
# Answer
# zip pairs up the pixels. Order matters but grouping does not, so two
# people could even flatten half of the stack each.
def lay_over(front, back):
    pairs = zip(front, back, strict=True)
    return "".join(b if f == "2" else f for f, b in pairs)


canvas = "2" * SIZE
for layer in reversed(layers):
    canvas = lay_over(layer, canvas)
assert canvas == day08.flatten(layers)
assert viz.check(lay_over, examples)
