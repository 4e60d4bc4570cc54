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
# # Day 19: Tractor Beam
#
# An invisible beam shines from the corner of an endless grid. All that we can do is send a drone to
# one cell, and ask whether it feels the pull. [The puzzle](https://adventofcode.com/2019/day/19)
# asks us to map the beam in this way. You will need your Intcode computer from
# [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day19
from aoclib.viz.scenes import day19 as scenes

text = viz.start(19)

# %% tags=["machinery"]
# Draw a small beam, in which x is from 0.7 to 0.9 times y.
small = day19.Beam(lambda x, y: 7 * y <= 10 * x <= 9 * y)
scenes.corner(small, 22, cover=True)

# %% [markdown]
# That small beam of our own starts from the **emitter** at (0, 0), with x running to the right and
# y downwards. A cell is **lit** if it is in the beam, and **dark** otherwise. In rows 1 to 3, the
# beam is so thin that it slips between the cells.
#
# Your input is an Intcode program that knows where your beam is. It reads x and then y, neither of
# which may be negative, and outputs 1 for a lit cell or 0 for a dark one. For the small beam, the
# inputs 4 and 5 would give 1.

# %% [markdown]
# ## Part 1
#
# How many cells are lit, among those with x and y from 0 to 49?
#
# <details><summary>Hint 1</summary>
#
# Begin with a function that asks about one cell. Try it on (0, 0), which is lit.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If your first question works and your second gets no answer, look at the computer. Is its program
# still running?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The program halts after one answer, so give each question a new computer, with a fresh copy of the
# program.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Ask about all 2,500 cells, and add up the answers. Print them as a picture too, since you will
# want it for part 2.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-one-drone-one-cell"]
# ### Asking about one cell
#
# The program answers one question and then halts, so we need a new computer every time. We use the
# one that [day 9](day09.ipynb) builds, saved as `computer.py`. `load` reads the program from a
# file, each `Computer` takes its own copy, and `run` is given a list of inputs and returns a list
# of outputs.
#
# Our function `lit` asks about one cell, and returns `True` if the output is 1.

# %% tags=["solution"]
# Your program
import sys

from computer import Computer, load

program = load(sys.argv[1])


def lit(x, y):
    return Computer(program).run([x, y]) == [1]


part1 = 0
for y in range(50):
    for x in range(50):
        if lit(x, y):
            part1 += 1
print("Part 1:", part1)

# %% [markdown]
# Here are the cells that we have just counted. Different inputs point the beam in different
# directions, but it is always a wedge, with two straight edges that meet at the emitter.

# %% tags=["machinery"]
# Draw the 50 by 50 cells nearest to the emitter.
beam = day19.parse(text)
scenes.corner(beam, 50)

# %% [markdown]
# ## Part 2
#
# The beam gets wider as it goes. Find the square of 100 by 100 lit cells that is nearest to the
# emitter. If its top left cell is (x, y), the answer is `10000 * x + y`.
#
# <details><summary>Hint 1</summary>
#
# Draw a wedge on paper, and slide a square up it towards the point. Which parts of the square touch
# the edges first?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The bottom left and top right corners touch first. If those two cells are lit, the whole square
# is.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The nearest square has its bottom left corner on the beam's left edge. So in each row there is
# only one cell worth trying for that corner: the first lit one.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# You need not search each row from x = 0. How does a row's first lit cell compare with that of the
# row above?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# The left edge never moves left, so keep your x from one row to the next. If the bottom left corner
# is (x, y), the top right is (x + 99, y − 99). Start at row 99, the first with room for the square,
# and go down until that top right corner is lit.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Two corners are enough
#
# The square is usually about a thousand cells from the emitter in each direction, so mapping the
# grid that far would take a million questions or so. The beam's shape lets us ask far fewer.
#
# Both edges of the beam slope down and to the right. So if any of a square sticks out past the left
# edge, its bottom left corner does, and if any sticks out past the right edge, its top right corner
# does. If those two corners are lit, the whole square is lit.
#
# So we take the rows in order, and put the square's bottom left corner on the first lit cell of
# each. Moving it further right would only push the top right corner further out. As soon as that
# corner is lit too, we have our square.
#
# ### Following the left edge
#
# Let us try that in the small beam, with a square of 3 by 3. Its top right corner is 2 cells to the
# right of its bottom left, and 2 cells up. Here are the last four rows that we try.
#
# | Bottom row | Its first lit cell | Top right corner | Is that lit? |
# | --- | --- | --- | --- |
# | 17 | (12, 17) | (14, 15) | no |
# | 18 | (13, 18) | (15, 16) | no |
# | 19 | (14, 19) | (16, 17) | no |
# | 20 | (14, 20) | (16, 18) | **yes** |
#
# The square covers columns 14 to 16 and rows 18 to 20, so its top left cell is (14, 18).

# %% tags=["machinery"]
# Play the search for a square of 3 by 3.
scenes.row_by_row(small, 3, first_row=4)

# %% [markdown]
# In the table, the first lit cell's x goes 12, 13, 14, 14. The edge never moves left, so we can
# start each row at the x where we found it in the row above.
#
# The real square covers columns x to x + 99, so its corners are 99 apart, not 100. Its top cannot
# be above row 0, so we start with its bottom in row 99.
#
# That also skips any empty rows near the emitter, like rows 1 to 3 of the small beam, where we
# would search to the right for ever.

# %% tags=["solution"]
# Your program
x, bottom = 0, 99
while True:
    while not lit(x, bottom):  # find this row's first lit cell
        x += 1
    if lit(x + 99, bottom - 99):  # the top right corner
        break
    bottom += 1

top = bottom - 99
part2 = 10_000 * x + top
print("Part 2:", part2)

# %% [markdown]
# We tried `top + 1` rows, asking two questions in each, and one more for each of our `x` steps to
# the right. Compare that with mapping everything as far as the square.

# %%
print(f"We asked about {x + 2 * (top + 1):,} cells.")
print(f"A full map has {(x + 100) * (bottom + 1):,}.")

# %% [markdown]
# ## Both stars
#
# If your own answer is close to the right one but is rejected, check the 99s first, and then which
# corner you reported.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(19, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(19, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-count-along-the-diagonals", "was-why-not-bisect"]
# ### Why binary search gives wrong answers here
#
# This is a tempting short cut that you should know not to take. The beam widens, so why not look
# for the first place where the square fits by binary search, or bisection, as on
# [day 14](day14.ipynb)?
#
# To see what goes wrong, we need a way to measure the beam's width. In our small example, the two
# corners were (14, 20) and (16, 18). Both have x + y = 34, so they lie on one **diagonal**. A
# square of 3 fits wherever a diagonal has 3 lit cells, and a square of 100 wherever one has 100.

# %% tags=["machinery"]
# Draw the small square on its diagonal.
scenes.square_on_its_diagonal(small, 3)

# %% [markdown]
# Binary search needs a question whose answer changes only once, from no to yes. Here is the number
# of lit cells on each diagonal of the full beam, near the answer.

# %% tags=["machinery"]
# Chart the width of the beam near the answer.
scenes.sawtooth(beam, 100)

# %% [markdown]
# The beam widens smoothly, but we count whole cells. We lose one whenever the left edge passes a
# cell, and gain one whenever the right edge does. So the square can fit, then not fit, and then fit
# again. Binary search will find one of those changes, but it may not be the first.

# %% [markdown] tags=["was-measure-the-edges-once-and-jump"]
# ### Measuring the edges, and skipping ahead
#
# `aoclib`, the book's library, finds the square with far fewer questions than our loop. If the
# edges are straight, it can measure them once and then calculate where to look.
#
# In the small beam, diagonal 34 is lit from x = 14 to x = 16. Twice as far out, everything is twice
# as large, so on diagonal 68 the cells from 28 to 32 must be lit. And since 13 and 17 were dark, 26
# and 34 must be dark. That leaves only 27 and 33 in doubt. So two questions take us twice as far,
# and a few dozen take us a very long way.
#
# In the code, a `Cut` holds a diagonal's number `d`, and the x of its `first` and `last` lit cells.

# %%
viz.source(day19.doubled)

# %% [markdown]
# The beam's width is in proportion to its distance from the emitter. So once the library knows the
# width far out, it can work out how many diagonals are certainly too narrow, and skip them.

# %%
fresh = day19.parse(text)
far = day19.survey(fresh, 100)
skip = day19.too_near(far, 100)
print(f"After {len(fresh.seen)} questions, skip to diagonal {skip:,}.")
print(f"The square is on diagonal {x + bottom:,}.")

# %% [markdown] tags=["was-walk-the-rest-and-check-each-step"]
# ### Checking the short cut as we go
#
# Skipping is safe only if the edges really are straight, which the puzzle shows but does not
# promise. So the library goes the rest of the way one diagonal at a time, and compares each answer
# with what its measurements predict. If one disagrees, it starts again and follows the beam all the
# way from the emitter.
#
# In the picture, each dot is a **probe**, a cell that it asked about on that last stretch.

# %% tags=["machinery"]
# Let the reader choose the size of the square.
scenes.size_picker(text)


# %% [markdown]
# To see how the drone's program works, try the tools of
# [Inside an Intcode program](inside_intcode.ipynb) on it.

# %% [markdown]
# ### Exercise
#
# Find the top left corner of the nearest rectangle that is `width` by `height`. The beam is given
# to you as a function `lit`, and `thin` below is our small beam. Take care with its empty rows: you
# may assume that no lit cell has an x of more than twice its y.


# %% tags=["exercise"]
def nearest(lit, width, height): ...


def thin(x, y):
    return 7 * y <= 10 * x <= 9 * y


examples = [((thin, 1, 1), (0, 0)), ((thin, 3, 3), (14, 18))]
examples += [((thin, 2, 1), (5, 7)), ((thin, 1, 2), (5, 6))]
viz.check(nearest, examples)


# %% tags=["hide-cell"]
# Answer
# The same two corners, now width - 1 and height - 1 apart. The search
# along a row has an end, so an empty row is simply passed over.
def nearest(lit, width, height):
    top = 0
    while True:
        bottom = top + height - 1
        for x in range(2 * bottom + 1):
            if lit(x, bottom) and lit(x + width - 1, top):
                return x, top
        top += 1


assert viz.check(nearest, examples)
