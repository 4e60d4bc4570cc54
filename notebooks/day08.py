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
# An image arrives as one long line of digits, with one digit for each pixel. It is really a stack
# of **layers**, all the same size. [The puzzle](https://adventofcode.com/2019/day/8) asks us to
# rebuild the layers, and check that nothing was damaged on the way.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.viz.scenes import day08 as scenes

text = viz.start(8)

# %% tags=["machinery"]
# Draw a short line of digits as it fills three small layers.
scenes.arriving("212202022102100011", width=3, height=2)

# %% [markdown]
# The digits fill the first layer row by row, from left to right, and then start on the next layer.
# In our small example a layer is 3 pixels wide and 2 high, so 18 digits make three layers. In your
# input, a layer is 25 pixels wide and 6 high.
#
# ## Part 1
#
# Find the layer that has the fewest 0s. In that layer, multiply the number of 1s by the number of
# 2s. In the small example, layer 1 wins with a single 0. It has one 1 and four 2s, so the answer is
# 1 × 4 = 4.
#
# <details><summary>Hint 1</summary>
#
# You only have to count digits. Does it matter where a layer's rows end? Do the digits need to be
# numbers at all?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# A layer is just 25 × 6 = 150 characters in a row. At which index does the second layer start? And
# the third?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# If your input is the string `digits`, the layer that begins at index `start` is
# `digits[start : start + 150]`. `range(0, len(digits), 150)` counts in 150s, giving every start.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# `layer.count("0")` counts a layer's zeros. Find the layer for which that is smallest, and then
# count its 1s and 2s.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# If your answer is 0, look at the length of your last layer. The file ends with a line break, which
# `strip()` removes.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-cutting-across"]
# ### Cutting the digits into layers
#
# Our plan is to cut the line into layers, and then count the digits in each. We never do arithmetic
# on a digit, and counting does not care about rows, so each layer can stay a plain string.
#
# A [slice](https://docs.python.org/3/library/stdtypes.html#common-sequence-operations),
# `digits[start:stop]`, takes the characters from index `start` up to `stop`, but leaves out `stop`
# itself. A layer of the small example has 3 × 2 = 6 digits, so we want these three slices.
#
# | Layer | Slice | Digits |
# | --- | --- | --- |
# | 1 | `digits[0:6]` | `212202` |
# | 2 | `digits[6:12]` | `022102` |
# | 3 | `digits[12:18]` | `100011` |
#
# The starts are 0, 6 and 12, and each slice stops 6 after its start. If you give `range` a third
# number, it counts in steps of that size, so `range(0, 18, 6)` produces exactly those starts.

# %% tags=["solution"]
# Your program
import sys


def cut(digits, size):
    pieces = []
    for start in range(0, len(digits), size):
        pieces.append(digits[start : start + size])
    return pieces


# %%
small = cut("212202022102100011", 6)
small

# %% [markdown]
# Now for the real input. The file ends with a line break, which we remove with `strip()`. If we
# left it on, `cut` would make it into one more layer, a single character long. That layer would
# have no zeros at all, so it would win, and our answer would be 0.

# %% tags=["solution"]
# Your program
WIDTH, HEIGHT = 25, 6
SIZE = WIDTH * HEIGHT

with open(sys.argv[1], encoding="utf-8-sig") as file:
    digits = file.read().strip()
layers = cut(digits, SIZE)

# %%
print(len(layers), "layers. The last has", len(layers[-1]), "digits.")


# %% [markdown]
# ### Choosing the layer with the fewest zeros
#
# A string can count its own characters: `"212202".count("0")` is 1. Our three small layers have 1,
# 2 and 3 zeros. Taking the `min` of those counts would tell us that the fewest is 1, but we need to
# know *which layer* that was.
#
# So we write a function, `zeros`, that counts a layer's zeros, and give it to
# [`min`](https://docs.python.org/3/library/functions.html#min) as its `key`, the measure to compare
# by. `min(small, key=zeros)` calls `zeros` on each layer, and returns the layer with the lowest
# count, `"212202"`. There are no brackets after `zeros`, because `min` does the calling.


# %% tags=["solution"]
# Your program
def zeros(layer):
    return layer.count("0")


best = min(layers, key=zeros)
part1 = best.count("1") * best.count("2")
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# The digits are colours: 0 is black, 1 is white and 2 is transparent, or **clear**. The layers are
# stacked with the first in front, so at each position you see the first pixel that is not clear.
# The image that results shows some capital letters, and those are the answer.
#
# Here are our three small layers, and the image that they make together.

# %% tags=["machinery"]
# Draw three small layers that you can repaint.
scenes.layer_painter(["212202", "022102", "100011"], width=3)


# %% [markdown]
# <details><summary>Hint 1</summary>
#
# Think about one position at a time, instead of one layer at a time. What decides the colour of the
# top left pixel?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Pixels that lie behind each other have the same index in their layers. For one index, go through
# the layers from the first, and stop at a digit that is not 2. Black hides what is behind it, just
# as white does.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Do that for each of the 150 indexes, and you have the image as one more layer. Print it in rows of
# 25.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# If you cannot make out any letters, print `#` for a 1 and a space for a 0.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-cutting-down"]
# ### Looking through the stack, one pixel at a time
#
# Every layer is laid out in the same way, so pixels that lie behind each other have the same index
# in their strings. If we write the small layers one above another, each column holds the pixels at
# one position, from front to back.
#
# | Index | 0 | 1 | 2 | 3 | 4 | 5 |
# | --- | --- | --- | --- | --- | --- | --- |
# | Layer 1 | 2 | **1** | 2 | 2 | **0** | 2 |
# | Layer 2 | **0** | 2 | 2 | **1** | 0 | 2 |
# | Layer 3 | 1 | 0 | **0** | 0 | 1 | **1** |
# | We see | 0 | 1 | 0 | 1 | 0 | 1 |
#
# Read down the column for index 0. Layer 1 is clear there, so we look through it. Layer 2 is black,
# so we see black, and the white pixel behind it makes no difference. At index 1 we can stop at
# once, and at index 2 we have to go all the way to layer 3.
#
# The function `showing` reads down one column, and its `return` ends the loop at the first pixel
# that is not clear. Calling it for each of the six indexes should give the table's bottom row.


# %% tags=["solution"]
# Your program
def showing(layers, index):
    for layer in layers:
        if layer[index] != "2":
            return layer[index]


# %%
[showing(small, index) for index in range(6)]

# %% [markdown]
# ### Printing the image so that you can read it
#
# For the real image we call `showing` at all 150 indexes. A wall of 0s and 1s is hard to read, so
# we write `#` for a white pixel, and a space for a black one.
#
# The result is one long string, which `cut` can break into rows of 25. Finally, `"\n".join` puts
# the rows together with line breaks between them.

# %% tags=["solution"]
# Your program
image = ""
for index in range(SIZE):
    if showing(layers, index) == "1":
        image += "#"
    else:
        image += " "

part2 = "\n".join(cut(image, WIDTH))
print("Part 2:")
print(part2)

# %% [markdown]
# If the letters are hard to see, lean back from the screen. Here is the same image being built up a
# layer at a time. In the lower panel, each pixel changes only once, from clear to black or white,
# and no later layer can alter it.

# %% tags=["machinery"]
# Draw the image as each layer is added.
scenes.peeling(layers)

# %% [markdown]
# ## Both stars
#
# For the second star, type in the capital letters that you see. The book's library, `aoclib`, can
# read them too, so it can check our picture as well as our number.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(8, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(8, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-down-the-stack-in-one-slice"]
# ### Reading a whole column with one slice
#
# A slice can replace the loop in `showing`. Like `range`, a slice can have a third number, which is
# the size of its steps. Pixels that lie behind each other are exactly one layer apart in the
# original line, so in the small example, `[0::6]` takes the digits at 0, 6 and 12. That is the
# first column of our table. `lstrip("2")` then removes the 2s from its front, and the first digit
# left is the one that we see.

# %%
column = "212202022102100011"[0::6]
print(column, "shows", column.lstrip("2")[0])

# %% [markdown]
# `aoclib` does that at every position, and calls the digit 2 `CLEAR`. If a whole column is clear,
# nothing is left after `lstrip`, so `[:1]` is an empty string and `or CLEAR` supplies a 2.

# %%
from aoclib.days import day08

# %%
viz.source(day08.flatten)

# %% [markdown] tags=["was-teaching-the-program-to-read"]
# ### Teaching the program to read the letters
#
# A program that returns letters, and not a picture, can have its answer checked automatically.
# Advent of Code draws each letter in the same way every time, so a table of their shapes is all
# that we need. The obvious plan is to cut the image at its blank columns, and look up each piece.
# But see what the letter Y does to that plan.

# %%
from aoclib import ocr

print(ocr.picture(ocr.write_letters("YES")))

# %% [markdown]
# Y is five pixels wide, and touches the next letter, so there is no blank column to cut at.
# `aoclib` works from left to right instead. It tries each shape in its table against the columns
# that come next, takes the one that matches, and carries on from where that letter ends. The same
# reader serves again on [day 11](day11.ipynb).

# %%
ocr.read_letters(day08.white_pixels(day08.flatten(layers)))


# %% [markdown]
# ### Exercise
#
# Suppose that the layers arrive from the back to the front, and you have room to keep only one.
# Write `lay_over(front, back)`, which turns two layers into one that looks the same as both
# together.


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
