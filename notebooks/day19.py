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
# A tractor beam shines from an **emitter** at (0, 0), the top left corner of an endless grid, and
# we cannot see it. All that we can do is send a drone to one cell and ask whether it feels the
# pull. [The puzzle](https://adventofcode.com/2019/day/19) asks how many cells near the corner are
# in the beam, and then where it first has room for a square of 100 by 100. You need the Intcode
# computer of [day 9](day09.ipynb).
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day19.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day19 as scenes

text = viz.start(19)

# %% [markdown]
# The program reads x and then y, neither of them negative. It answers 1 if that cell is in the beam,
# which we call **lit**, and 0 if it is dark. Call that a **probe**. Here is a small beam of our
# own, which `day19`, from the book's library, helps to draw. It lights the cells where x is between
# 0.7 and 0.9 times y.

# %%
from aoclib.days import day19

small = day19.Beam(lambda x, y: 7 * y <= 10 * x <= 9 * y)
scenes.corner(small, 15)

# %% [markdown]
# ## Part 1
#
# Count the lit cells with x and y from 0 to 49.
#
# <details><summary>Hint 1</summary>
#
# If your first probe works and your second gives nothing, what state is the computer in?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Probe all 2,500 cells, each with a fresh copy of the program, and add up the answers. Print them as
# a picture too, since you will want it for part 2.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### One drone, one cell
#
# The program halts after one answer, so each probe needs a new computer. `computer.py` is the file
# that [day 9](day09.ipynb) builds: each `Computer` makes its own copy of the program, and
# `run(inputs)` returns the list of outputs. `sum` adds up `lit(x, y)` over the two loops in its
# brackets, counting `True` as 1.

# %% tags=["solution"]
import sys

from computer import Computer, load

program = load(sys.argv[1])


def lit(x, y):
    return Computer(program).run([x, y]) == [1]


part1 = sum(lit(x, y) for x in range(50) for y in range(50))
print("Part 1:", part1)

# %% [markdown]
# That also shows us the shape: two straight edges that meet at the emitter. Your beam may lie below
# the line x = y, above it or across it.

# %%
beam = day19.parse(text)
scenes.corner(beam, 50)

# %% [markdown]
# ## Part 2
#
# Find the square of 100 by 100 lit cells that is nearest to the emitter. The answer is made from its
# top left cell, as $10{,}000\,x + y$.
#
# <details><summary>Hint 1</summary>
#
# You need not probe all 10,000 cells of a square. Imagine sliding one up the beam towards the
# emitter: which parts of it would touch the edges first?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If the bottom left and top right corners are lit, the whole square is. And the nearest square has
# its bottom left corner on the beam's left edge.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Go down row by row from y = 99. In each row, move x to the right until (x, y) is lit, starting from
# where it was in the row before. Stop as soon as (x + 99, y − 99) is lit as well.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Two corners are enough
#
# The square lies a thousand cells or so out, and scanning that far would take about a million
# probes. Let the shape do the work.
#
# Of all the cells in a square, the bottom left is nearest to the beam's left edge, and the top right
# is nearest to its right edge. If those two are lit, so is every other. So slide the square down with
# its bottom left corner on the left edge, and keep probing the opposite corner.
#
# Here is a square of 5, with the lit cells between those corners in yellow. Watch the pink cells that
# stick out. They come and go, and at last vanish.

# %%
scenes.sliding(beam, 5)

# %% [markdown]
# The edge never moves left, so x carries over from one row to the next. A square of 100 cells has its
# corners 99 apart, so the first row that could be its bottom is row 99.
#
# Starting there also keeps us out of a trap. In rows 1 to 3 of the small beam, the beam is so thin
# that it slips between the cells. Real beams do that too, and "go right until you find the beam" never
# comes back from such a row.

# %% tags=["solution"]
x, bottom = 0, 99
while True:
    while not lit(x, bottom):
        x += 1
    if lit(x + 99, bottom - 99):
        break
    bottom += 1

top = bottom - 99
part2 = 10_000 * x + top
print("Part 2:", part2)

# %% [markdown]
# Each row cost two probes, and each step to the right one more.

# %%
print(f"That took {x + 2 * (top + 1):,} probes,")
print(f"for an area of {(x + 100) * (bottom + 1):,} cells.")

# %% [markdown]
# ## Both stars
#
# The square fits. `aoclib`, the book's library, sends out its own drones and compares.

# %%
viz.check_answers(19, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(19, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Count along the diagonals
#
# Looking across the beam at a slant turns the square into a single number. The two corners that
# matter are $(x,\ y + 99)$ and $(x + 99,\ y)$. Their coordinates have the same sum, so they lie on one
# **diagonal**, a line $x + y = d$. A square of size $n$ fits where a diagonal has at least $n$ lit
# cells. Here it is in our small beam, for a square of 3.

# %%
scenes.square_on_its_diagonal(small, 3)

# %% [markdown]
# Unlike a row, a diagonal has an end, so no search along one can run for ever.
#
# ### Why not bisect?
#
# Here is a tempting shortcut that gives wrong answers. The beam widens, so why not find the first
# diagonal with 100 lit cells by bisection, as on [day 14](day14.ipynb)? Bisection needs a question
# whose answer changes once, from no to yes. These are the diagonals near the answer.

# %%
scenes.sawtooth(beam, 100)

# %% [markdown]
# The beam widens smoothly, but we count whole cells. Whenever the left edge passes a cell we lose one,
# and whenever the right edge does we gain one. So the square fits, and then does not, and then fits
# again. Bisection finds one of those changes, and not always the first.
#
# ### Measure the edges once, and jump
#
# This is how `aoclib` gets by with a hundred or so probes. If the edges are straight, we can measure
# their slopes far out, and work out where to look.
#
# The cell at $x$ on diagonal $d$ and the cell at $2x$ on diagonal $2d$ lie on one ray from the
# emitter. A `Cut` holds a diagonal's `d`, and the x of its `first` and `last` lit cells. From one
# cut we almost know the cut twice as far out. Only one cell at each end is in doubt.

# %%
viz.source(day19.doubled)

# %% [markdown]
# Two probes double our precision. Say that we stop on diagonal $D$, which has $W$ lit cells. The
# cells just outside those are dark, so the beam is less than $W + 1$ wide there, and less than
# $(W + 1)\,d/D$ wide on diagonal $d$. The first and last of $n$ lit cells are $n - 1$ apart. So the
# square cannot fit until
#
# $$d > \frac{(n - 1)\,D}{W + 1}.$$

# %%
fresh = day19.parse(text)
far = day19.survey(fresh, 100)
print(f"After {len(fresh.seen)} probes, skip to {day19.too_near(far, 100):,}.")
print(f"The square is on diagonal {x + bottom:,}.")

# %% [markdown]
# ### Walk the rest, and check each step
#
# The jump is safe only if the edges are straight, which the puzzle shows but does not promise. From
# there the library goes one diagonal at a time, and compares every probe with the slopes that it
# measured. One that does not fit sends it back to follow the beam all the way from the emitter.
#
# The two short trails of probes below are the whole walk. A square twice the size is twice as far
# away, but needs only one more doubling.

# %%
scenes.size_picker(text)


# %% [markdown]
# To see how the program itself works, take the map and the debugger of
# [Inside an Intcode program](inside_intcode.ipynb) to it.
#
# ### Exercise
#
# Find the top left corner of the nearest rectangle that is `width` by `height`, for a beam given by
# its function `lit`. Mind the empty rows: in these beams, no lit cell has x above 2y.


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
