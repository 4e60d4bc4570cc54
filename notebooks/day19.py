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
# # Day 19: Tractor Beam
#
# A tractor beam shines from the corner of an endless grid, and we cannot see it. All that we can do
# is send a drone to one cell and ask whether it feels the pull.
# [The puzzle](https://adventofcode.com/2019/day/19) asks how many cells near the corner are in the
# beam, and then where the beam first has room for a square of 100 by 100.
#
# That square lies far out in the dark, and every question costs a run of an Intcode program. The
# idea of the day is to **let the shape do the work**. We go from scanning an area, to walking along
# an edge, to a jump that lands a few steps short of the answer.
#
# You need the finished Intcode machine of [day 9](day09.ipynb).

# %%
from aoclib import viz
from aoclib.days import day19
from aoclib.viz.scenes import day19 as scenes

text = viz.load(19)

# %% [markdown]
# ## One drone, one cell
#
# The program reads x and then y, neither of them negative. It answers 1 if that cell is in the beam,
# which we call **lit**, and 0 if it is dark. Then it halts, so each **probe** needs a fresh machine.
# `drone` keeps one machine that is never run, and returns a function that probes with a copy of it. A
# `Beam` wraps such a function, and remembers the answers in `seen`, which also tells us what a method
# has cost.

# %%
viz.source(day19.drone, day19.Beam)

# %% [markdown]
# Any function will do, so we can make a small beam of our own. This one lights the cells where x is
# between 0.7 and 0.9 times y.

# %%
small = day19.Beam(lambda x, y: 7 * y <= 10 * x <= 9 * y)
scenes.corner(small, 15)

# %% [markdown]
# Look at rows 1 to 3. The beam passes through them, but it is still so thin that it slips between
# the cells. Real beams do this too, and a loop that says "go right until you find the beam" never
# comes back from such a row.
#
# Part 1 counts the lit cells with x and y from 0 to 49.
#
# <details><summary>Hint 1: a nudge</summary>
#
# If your first probe works and your second gives nothing, what state is the machine in?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Probe all 2,500 cells, each with a fresh copy of the program, and add up the answers. Print them as
# a picture too, since you will want it for part 2.
#
# </details>
#
# `product` ([day 2](day02.ipynb)) makes all the pairs, and `sum` counts `True` as 1.

# %%
from itertools import count, product

beam = day19.parse(text)
lit_cells = sum(beam.lit(x, y) for x, y in product(range(50), repeat=2))
print(f"{lit_cells} cells are lit. That took {len(beam.seen):,} probes.")
scenes.corner(beam, 50)

# %% [markdown]
# That earns the star, and shows us the shape: two straight edges that meet at the emitter. Your beam
# may lie below the line x = y, above it or across it, so a solution must not count on any
# of those.
#
# ## Part 2: room for a square
#
# Find the square of 100 by 100 lit cells that is nearest to the emitter. The answer is made from its
# top left cell, as $10{,}000\,x + y$.
#
# <details><summary>Hint 1: a nudge</summary>
#
# You need not probe all 10,000 cells of a square. Imagine sliding one up the beam towards the
# emitter: which parts of it would touch the edges first?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# If the bottom left and top right corners are lit, the whole square is. And the nearest square has
# its bottom left corner on the beam's left edge.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Go down row by row from y = 99. In each row, move x to the right until (x, y) is lit, starting from
# where it was in the row before. Stop as soon as (x + 99, y − 99) is lit as well.
#
# </details>
#
# ## Two corners are enough
#
# To reason about the beam we need to say what it is. Give each cell a **direction**,
#
# $$t = \frac{x}{x + y},$$
#
# which is 0 straight down from the emitter, 1 straight to its right, and the same all along any ray.
# We assume that the beam is a **cone**: there are two numbers $a$ and $b$, and a cell is lit exactly
# when $a \le t \le b$. The puzzle only shows this in pictures, so the solver will check it as it
# goes.
#
# Moving right makes $t$ larger, and moving down makes it smaller. So of all the cells in a square,
# the bottom left has the smallest $t$, and the top right has the largest. If those two are between
# $a$ and $b$, so is every other.
#
# That gives the usual solution. Follow the left edge down, and from each of its cells, probe the
# opposite corner. The edge never moves left, so x carries over from one row to the next. A square of
# 100 cells has its corners 99 apart.
# [`count(99)`](https://docs.python.org/3/library/itertools.html#itertools.count) is a `range` with
# no end.

# %%
beam, x = day19.parse(text), 0
for bottom in count(99):
    while not beam.lit(x, bottom):
        x += 1
    if beam.lit(x + 99, bottom - 99):
        break

by_rows, row_probes = (x, bottom - 99), len(beam.seen)
print(f"The square is at {by_rows}, found with {row_probes:,} probes.")
print(f"Scanning the area up to its far corner would take {(x + 100) * (bottom + 1):,}.")

# %% [markdown]
# That earns the second star. It gets past the empty rows only because they happen to end before row
# 99, and it still spends thousands of probes in places where the beam is plainly too thin. We can
# mend both.
#
# ## Cut along the diagonals
#
# The two corners that matter are $(x,\ y + 99)$ and $(x + 99,\ y)$. Their coordinates have the same
# sum, so they lie on one **diagonal**, a line $x + y = d$ that runs across the beam. Call the lit
# cells of a diagonal its **cut**. Both corners are lit exactly when they are in the cut, and so:
#
# > A square of size $n$ fits where a cut has at least $n$ cells.
#
# Here it is in our small beam, for a square of 3.

# %%
scenes.square_on_its_diagonal(small, 3)

# %% [markdown]
# Two dimensions have become one. Diagonals have another virtue: unlike a row, each has only $d + 1$
# cells, so no search along one can run for ever, whichever way the beam points.
#
# Is the square on the first such diagonal really the nearest? Suppose that squares fit at two
# places, one further left and the other higher up. Take the smaller x and the smaller y. Compared
# with the left square, this one has moved up, which takes its bottom left corner away from the left
# edge. Compared with the high square it has moved left, which takes its top right corner away from
# the right edge. Neither edge cuts into it, so it fits too. One square therefore has both the least
# x and the least y, and it is the nearest however you measure.
#
# ## Why not bisect?
#
# The beam widens, so it is tempting to find the first cut of 100 cells by bisection, as on
# [day 14](day14.ipynb). But bisection needs a question whose answer changes once, from no to yes.
# Here are the cuts near the answer.

# %%
scenes.sawtooth(beam, 100)

# %% [markdown]
# The cone widens smoothly, but we count whole cells. Whenever the left edge passes a cell we lose
# one, and whenever the right edge does we gain one. So the square fits, and then does not, and then
# fits again. Bisection finds one of those changes, and not always the first. Looking back "a few
# steps" from there is a guess, since the thinner the beam, the longer the flicker lasts. (A
# bisection that handles only "too wide" and "too narrow" has a worse fate. It hangs when it meets
# exactly 100.)
#
# What we want is a diagonal that is *certainly* not past the answer, and close to it. For that we
# need to know $a$ and $b$.
#
# ## Survey the cone once
#
# On diagonal $d$, the cell at $x$ has the direction $x/d$. So a cut tells us $a$ and $b$ to within
# $1/d$, and a cut that is twice as far out is twice as precise. It is also cheap. The cell at $x$ on
# diagonal $d$ and the cell at $2x$ on diagonal $2d$ are on the same ray, so we already know all the
# even cells of the new diagonal. An odd cell between two lit ones is lit, and one beyond a dark one
# is dark. That leaves one cell in doubt at each end.

# %%
viz.source(day19.Cut, day19.doubled)

# %% [markdown]
# This *is* bisection, but of directions, where it is sound: the edge of a cone is one clean change
# from dark to lit. To get started we need any lit cell but the emitter, so `first_sight` tries
# diagonals 1, 2, 4 and so on, each of which halves the gaps between the rays tried so far. `survey`
# then doubles until the cut is `SHARPNESS` = 32 times as wide as the square. An error of one cell out
# there is about 1/32 of a cell where the square fits.

# %%
viz.source(day19.first_sight, day19.survey)

# %%
beam = day19.parse(text)
cut, steps = day19.first_sight(beam), []
while cut.d <= 4096:
    steps.append((*cut, f"{cut.first / cut.d:.4f}", f"{cut.last / cut.d:.4f}", len(beam.seen)))
    cut = day19.doubled(beam, cut)
viz.table(["d", "first", "last", "a is about", "b is about", "Probes so far"], steps)

# %% [markdown]
# Each line costs two probes, and gains one binary digit of both edges.
#
# ## A jump that cannot overshoot
#
# Say the survey ends on diagonal $D$, with $W$ lit cells from $F$ to $L$. The cells just outside
# those are dark, so
#
# $$\frac{F - 1}{D} < a \le b < \frac{L + 1}{D},$$
#
# and therefore $b - a < (W + 1)/D$. On any diagonal $d$, the lit cells have $ad \le x \le bd$. If
# there are $n$ of them, the first and the last are $n - 1$ apart, so
#
# $$n - 1 \le (b - a)\,d < \frac{W + 1}{D}\,d.$$
#
# Turn that round, and the square cannot fit until
#
# $$d > \frac{(n - 1)\,D}{W + 1}.$$

# %%
viz.source(day19.too_near)

# %%
far = day19.survey(beam, 100)
print(f"The survey ends with {far}, after {len(beam.seen)} probes.")
print(f"We may skip to diagonal {day19.too_near(far, 100):,}.")
print(f"The square that we found by rows is on diagonal {sum(by_rows) + 99:,}.")

# %% [markdown]
# ## Walk the rest, and check each step
#
# From there we go one diagonal at a time. The edges are at $x = ad$ and $x = bd$, and $a$ and $b$ lie
# between 0 and 1. So on the next diagonal each end of the cut either stays at the same x or moves on
# by one, and a single probe tells which.
#
# A probe only says "dark", and we need to know on which side of the beam that is. The survey tells
# us: compare the cell's direction with $F/D$ and $L/D$. This carries the walk safely through
# diagonals with no lit cell, where `first` simply ends up one past `last`.
#
# It is also where we test our assumption. A lit cell outside the surveyed cone, or a dark one
# inside it, shows that the beam is no cone at all. (This tests the edges, where we probe. A hole in
# the middle of the beam would go unseen.) The fractions are multiplied out, so that nothing is
# rounded.

# %%
viz.source(day19.side, day19.walk)

# %% [markdown]
# `cut_at` finds the first cut, by starting just outside the surveyed edges and closing in. Below is
# a walk from the very start, with a square of 5. Its bottom left corner rides on the left edge.
# Watch the pink cells that stick out: they come and go, and vanish when the cut has five cells.

# %%
scenes.sliding(beam, 5)

# %% [markdown]
# Now the pieces go together. `first_fit` takes cuts until one is wide enough, and returns the top
# left corner of its square. Before it trusts the jump, `nearest_square` walks the first few dozen
# diagonals, only to let `side` check them. A beam that is *almost* a cone, with edges rounded to
# whole cells, shows it best near the emitter, and could slip through the few probes after the jump.
#
# [`suppress`](https://docs.python.org/3/library/contextlib.html#contextlib.suppress) leaves the
# `with` block if the beam proves not to be a cone. Then `scan` follows it all the way from the
# emitter, assuming only that it is one unbroken band whose edges never turn back, and we probe the
# whole rim of the square that it finds.

# %%
viz.source(day19.nearest_square, day19.part2)

# %% [markdown]
# The same walk does part 1 without looking inside the beam. The 50 by 50 corner ends on diagonal 98,
# and we count the part of each cut that has both x and y below 50.

# %%
viz.source(day19.part1)

# %%
one, two = day19.parse(text), day19.parse(text)
assert day19.part1(one) == lit_cells
assert day19.nearest_square(two, 100) == by_rows
print(f"Part 1: {day19.part1(one)}, with {len(one.seen)} probes in place of 2,500.")
print(f"Part 2: {day19.part2(two)}, with {len(two.seen)} probes in place of {row_probes:,}.")

# %% [markdown]
# Here is the end of the search. The two short trails of probes are the whole walk, and the other
# two corners get one probe each as a last check. A square twice the size is twice as far away, but
# needs only one more doubling, and the walk after the jump is about as long as ever.

# %%
scenes.size_picker(text)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(19, text)

# %% [markdown]
# ## Going further: a ship that is not square
#
# Find the nearest place for a rectangle that is `width` by `height`. Its two corners are no longer
# on one diagonal, so cuts will not help, but `side` will.
#
# <details><summary>A hint</summary>
#
# Start at (0, 0), and only ever move right or down. When can you be sure that a move is needed?
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# If the bottom left corner is left of the beam, going down only makes that worse, so the answer has
# a larger x. If the top right corner is right of the beam, going right only makes that worse, so the
# answer has a larger y. Each move is forced, so we never pass the answer in x or in y. When neither
# corner is out on its own side, both are lit, and we have arrived.
#
# </details>


# %% tags=["hide-cell"]
# Answer
def nearest_rectangle(beam, width, height):
    far, x, y = day19.survey(beam, max(width, height)), 0, 0
    while True:
        if day19.side(beam, far, x, y + height - 1) == day19.LEFT:
            x += 1
        elif day19.side(beam, far, x + width - 1, y) == day19.RIGHT:
            y += 1
        else:
            return x, y


def by_scanning(beam, width, height):
    for d in count():
        for x in range(d + 1):
            if all(beam.lit(x + i, d - x + j) for i, j in product(range(width), range(height))):
                return x, d - x


for width, height in product(range(1, 6), repeat=2):
    assert nearest_rectangle(small, width, height) == by_scanning(small, width, height)
assert nearest_rectangle(beam, 10, 10) == day19.nearest_square(beam, 10)
