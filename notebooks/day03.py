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
# # Day 3: Crossed Wires
#
# Two wires leave the same point on a grid, each by its own list of moves: `R10` is ten steps right,
# and `U`, `D` and `L` are up, down and left. [The puzzle](https://adventofcode.com/2019/day/3) asks
# where they cross. A **set** answers that in a few lines. Then we see how to get there without
# taking a single step, by **sweeping** a ruler across the page.

# %%
from aoclib import viz
from aoclib.days import day03
from aoclib.viz.scenes import day03 as scenes

text = viz.load(3)
panel = day03.parse(text)
for moves in panel.wires:
    print(len(moves), "moves, starting with", moves[:3])

# %% [markdown]
# ## Where both wires have been
#
# A **crossing** is a point that lies on both wires. The origin, where they start, does not count,
# and nor does a point where a wire only meets itself, as the orange one does here.

# %%
small = day03.parse("U2,R10,U3,L4,D4\nD1,R8,U5,L4,U1,L2,D4")
scenes.small_wires(small)

# %% [markdown]
# Part 1 wants the distance from the origin to the nearest crossing. It means **Manhattan
# distance**, the steps across plus the steps up or down, so (2, 2) wins with 4.
#
# <details><summary>Hint 1: a nudge</summary>
#
# You do not need a grid, and you could not tell how large to make it. Which points matter?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Walk each wire one step at a time, and collect every `(x, y)` that it visits in a set, one set for
# each wire. The crossings are the points in both sets.
#
# </details>
#
# `parse` has split each line at its commas, and each move into a letter and a number. A small
# [dictionary](https://docs.python.org/3/tutorial/datastructures.html#dictionaries) turns a letter
# into a step, and saves us four branches of `if`. Then `walk`, a generator like that of
# [day 1](day01.ipynb), hands over the points of a wire one at a time.

# %%
viz.source(day03, "HEADINGS", "ORIGIN", "manhattan")


# %%
def walk(moves):
    x = y = 0
    for heading, length in moves:
        dx, dy = day03.HEADINGS[heading]
        for _ in range(length):
            x, y = x + dx, y + dy
            yield x, y


first, second = (set(walk(moves)) for moves in panel.wires)
shared = (first & second) - {day03.ORIGIN}
print(f"{len(first):,} and {len(second):,} points, of which {len(shared)} are shared.")
print("Part 1:", min(map(day03.manhattan, shared)))

# %% [markdown]
# Why a [set](https://docs.python.org/3/tutorial/datastructures.html#sets)? To find a point in a
# list, Python compares it with each item in turn, and doing that for every point of the other wire
# would take those two counts *multiplied*. A set works out from the point itself where it would be
# stored, and looks only there. So `&`, which keeps what is in both, needs one look for each point.
#
# ## The first visit counts
#
# Part 2 measures along the wires. For each crossing, add the steps that the two wires take to get
# there, and find the smallest sum. A wire that comes to a point twice counts its first visit. In
# the picture the winner is now (8, 2), at 10 + 12 steps, since the blue wire reaches (2, 2) only
# near its end.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Your set remembers *whether* a wire has been somewhere. What would remember *when*?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Use a dictionary from each point to its step count, and never overwrite an entry.
#
# </details>
#
# A dictionary is a set with a value beside each key, and its `setdefault` stores a value only if
# the key is new. `enumerate(..., 1)` numbers the points from 1, because the first is one step from
# the origin.


# %%
def first_visits(moves):
    visits = {}
    for steps, point in enumerate(walk(moves), 1):
        visits.setdefault(point, steps)
    return visits


first, second = map(first_visits, panel.wires)
print("Part 2:", min(first[point] + second[point] for point in shared))

# %% [markdown]
# That is both stars. Below, the two wires are laid at the same pace. A crossing appears only when
# the later wire gets there, and a wire may wander far before it comes back. Watch the two rings:
# the nearest crossing need not be the quickest to reach.

# %%
scenes.race(panel)

# %% [markdown]
# ## Segments, not points
#
# We stored all those points to find a handful, and a move like `R1000000000` would use up our
# memory. Yet it is as simple a thing as `R1`: one straight **segment**. We keep a segment as a box
# with no thickness, along with where it starts and how many steps came before it. (A `NamedTuple`
# is a tuple whose items have names.)

# %%
viz.source(day03.Segment, day03.segments)

# %% [markdown]
# What two boxes share is another box, from the larger of their left edges to the smaller of their
# right edges, and likewise from bottom to top. Usually it is empty, or a single point. But two
# wires can also run *along* each other, and then every point of the overlap is a crossing. Solutions
# that only pair horizontal with vertical miss those.
#
# We still need not walk the overlap. Along it, each wire's step count goes up or down by one at
# each point. Their sum therefore rises steadily, falls steadily or stays level, and is least at one
# of the ends. The distance from the origin is least at an end, or where the overlap passes an axis.
# If the best point is the origin itself, we want the one next to it. So the only coordinates worth
# trying are the two ends, 0, 1 and −1.

# %%
viz.source(day03.meeting_points)

# %%
from itertools import product

orange, blue = map(day03.segments, panel.wires)
pairs = list(product(orange, blue))  # each orange segment with each blue one
meetings = [(a, b) for a, b in pairs if day03.meeting_points(a, b)]
print(f"{len(pairs):,} pairs of segments, of which {len(meetings)} meet.")

# %% [markdown]
# ## Sweep a ruler across
#
# A long move now costs no more than a short one. But trying every pair is wasteful too: ten times
# the moves would mean a hundred times the pairs, nearly all of them far apart.
#
# So slide an upright ruler from left to right, and note which of the first wire's horizontal
# segments it is touching. Keep their heights in a sorted list. When the ruler comes to a vertical
# segment of the second wire, that segment meets exactly those whose heights are between its two
# ends. In a sorted list they stand side by side. Step through the frames, and watch the list in the
# caption.

# %%
scenes.ruler(small)

# %% [markdown]
# Nothing changes between the ends of segments, so the ruler jumps from one **event** to the next: a
# horizontal segment begins, one ends, or a vertical one takes a look. Each event is a tuple that
# starts with its x, so sorting puts them in the order that the ruler meets them.
#
# `bisect_left` finds a place in a sorted list by halving it (more on [day 14](day14.ipynb)), and
# `insort` inserts there. The list holds `(height, segment)` pairs, and the shorter tuple
# `(height,)` sorts just before all the pairs of that height, which is how we find the two ends of a
# stretch.

# %%
viz.source(day03.crossing_pairs)

# %% [markdown]
# That sweep missed (6, 4), where the wires' roles are the other way round, so we sweep again with
# them exchanged. For overlaps, `overlapping_pairs` groups the segments by the line that they lie
# on, and makes the same kind of sweep along each line. `chain` runs the three one after another,
# and `panel.crossings` keeps what they find for both parts. You can read past `allowed`, which only
# stops a monstrous input from filling the memory.

# %%
viz.source(day03.crossings, day03.part1, day03.part2)

# %% [markdown]
# Where did the rule about first visits go? A point that a wire visits twice is reported for both
# visits, and `min` prefers the earlier one unasked. The answers match the ones that we walked to.

# %%
assert day03.part1(panel) == min(map(day03.manhattan, shared))
assert day03.part2(panel) == min(first[point] + second[point] for point in shared)
day03.part1(panel), day03.part2(panel)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(3, text)

# %% [markdown]
# ## Going further
#
# Make every move of the small example a billion times longer, and both answers grow a billion times.
# Find two wires for which neither answer grows at all.


# %% tags=["hide-cell"]
# Answer
# Wires that set off together overlap from the origin on, so they cross after one step.
def stretched(panel, factor):
    wires = ([(heading, length * factor) for heading, length in moves] for moves in panel.wires)
    longer = day03.Panel(*wires)
    return day03.part1(longer), day03.part2(longer)


together = day03.parse("R5,U2\nR3,D2")
assert stretched(small, 10**9) == (4 * 10**9, 22 * 10**9)
assert stretched(together, 10**9) == stretched(together, 1) == (1, 2)
