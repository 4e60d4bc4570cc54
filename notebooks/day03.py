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
# # Day 3: Crossed Wires
#
# Two wires leave the same point on a grid, each by its own line of moves: `R10` is ten steps
# right, and `U`, `D` and `L` are up, down and left. [The
# puzzle](https://adventofcode.com/2019/day/3) asks where they cross.
#
# The three imports here serve only to draw wires, and are no part of the solution. After
# `viz.start`, the cells behave as if you had run `python day03.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.days import day03
from aoclib.viz.scenes import day03 as scenes

text = viz.start(3)

# %% [markdown]
# A **crossing** is a point that lies on both wires. The **origin**, (0, 0), where they start, does
# not count. Nor does a point where a wire only meets itself, as the orange one does here.

# %%
small = day03.parse("U2,R10,U3,L4,D4\nD1,R8,U5,L4,U1,L2,D4")
scenes.small_wires(small)

# %% [markdown]
# ## Part 1
#
# How far from the origin is the nearest crossing? The puzzle means **Manhattan distance**, the
# steps across plus the steps up or down, so in the picture (2, 2) wins with 4.
#
# <details><summary>Hint 1</summary>
#
# You do not need a grid, and you could not tell how large to make it. Which points matter?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Walk each wire one step at a time, and collect every `(x, y)` that it visits. The crossings are
# the points in both collections. If finding them takes minutes, try sets in place of lists.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Where both wires have been
#
# We open the input file as [day 1](day01.ipynb) explains. `split()` cuts its text into the two
# lines, and `split(",")` cuts each line into moves, so `wires` is a list of two lists.

# %% tags=["solution"]
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    wires = [line.split(",") for line in file.read().split()]

# %%
for moves in wires:
    print(len(moves), "moves:", *moves[:4], "...")

# %% [markdown]
# In a move such as `"R10"`, `move[0]` is the letter and `move[1:]` is the rest. A small
# dictionary turns the letter into a change of x and y, which saves four branches of `if`. Wires
# cross in the middle of moves, so we note every point on the way, and not only the corners. A
# point is a tuple, `(x, y)`: a pair that cannot be changed.

# %% tags=["solution"]
HEADINGS = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}


def walk(moves):
    x, y = 0, 0
    points = [(x, y)]
    for move in moves:
        dx, dy = HEADINGS[move[0]]
        for _ in range(int(move[1:])):
            x, y = x + dx, y + dy
            points.append((x, y))
    return points


first, second = walk(wires[0]), walk(wires[1])

# %%
print(walk(["U2", "R1"]))
print(f"{len(first):,} and {len(second):,} points")
print(f"{len(first) * len(second):,} pairs of them")

# %% [markdown]
# The obvious next step is to ask, for each point of one list, whether it is `in` the other. But
# Python searches a list by comparing each item in turn, so that would try nearly all those pairs,
# and take many minutes. A [set](https://docs.python.org/3/tutorial/datastructures.html#sets) works
# out from the point itself where it would be stored, and looks only there. So `&`, which keeps
# what is in both of two sets, needs one look for each point.
#
# Both wires hold the origin, so we take it out. And a crossing may lie left of the origin or
# below it, so x and y each need their own `abs`: (−3, 4) is 7 steps away, not 1. `min` takes the
# smallest of the distances that the `for` inside it works out.

# %% tags=["solution"]
crossings = set(first) & set(second)
crossings.remove((0, 0))

part1 = min(abs(x) + abs(y) for x, y in crossings)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Now measure along the wires. For each crossing, add the steps that the two wires take to get
# there, and find the smallest sum. A wire that comes to a point twice counts its first visit. The
# winner in our picture becomes (8, 2), at 10 + 12 steps, since the blue wire reaches (2, 2) only
# near its end.

# %%
scenes.bend_a_wire()

# %% [markdown]
# <details><summary>Hint 1</summary>
#
# You know *whether* a wire has been to a point. What would tell you *when*?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# For each wire, make a dictionary from a point to its step count, and never overwrite an entry.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### The first visit counts
#
# `walk` has already done the counting. Its list starts with the origin and gains a point at each
# step, so a point's place in the list is the number of steps to it.
# [`enumerate`](https://docs.python.org/3/library/functions.html#enumerate) hands us each point
# together with that place. We note it only for a crossing, and only if we have not been there
# before.


# %% tags=["solution"]
def first_visits(points):
    visits = {}
    for steps, point in enumerate(points):
        if point in crossings and point not in visits:
            visits[point] = steps
    return visits


steps_a, steps_b = first_visits(first), first_visits(second)
part2 = min(steps_a[point] + steps_b[point] for point in crossings)
print("Part 2:", part2)

# %% [markdown]
# Below, the two wires of the input are laid at the same pace, and a crossing appears when the
# later wire gets there. Rings mark the winners of the two parts: the nearest crossing need not
# be the quickest to reach.

# %%
panel = day03.parse(text)
scenes.race(panel)

# %% [markdown]
# ## Both stars
#
# `aoclib`, the book's library, finds the crossings in another way, which makes it a good check.

# %%
viz.check_answers(3, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(3, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Segments, not points
#
# A long move need cost no more than a short one. We stored all those points to find a handful,
# and `R1000000000` would use up our memory. Yet it is as simple a thing as `R1`: one straight
# **segment**. `aoclib` keeps it as a box with no thickness, along with where it starts and how
# many steps came before it. (A `NamedTuple` is a tuple whose items have names, and `yield` hands
# over one result at a time, as on [day 1](day01.ipynb).)

# %%
viz.source(day03.Segment, day03.segments)

# %% [markdown]
# What two boxes share is another box, from the larger of their left edges to the smaller of their
# right edges, and likewise from bottom to top. Usually it is empty, or a single point. But two
# wires can also run *along* each other, and then every point of the overlap is a crossing.
# Solutions that only pair horizontal with vertical miss those.
#
# We still need not walk the overlap. Along it, each wire's step count goes up or down by one at
# each point, so their sum is least at one of the ends. The distance from the origin is least at an
# end, or where the overlap passes an axis. If that is the origin itself, we want the point next to
# it. So the only coordinates worth trying are the two ends, 0, 1 and −1.

# %%
viz.source(day03.meeting_points)

# %% [markdown]
# ### Sweep a ruler across
#
# A **sweep** finds the segments that meet without trying every pair, nearly all of which are far
# apart. Slide an upright ruler from left to right, and keep a sorted list of the heights of the
# first wire's horizontal segments that it touches. When the ruler comes to a vertical segment of
# the second wire, that segment meets exactly those whose heights are between its two ends. In a
# sorted list they stand side by side. Step through the frames, and watch the list in the caption.

# %%
scenes.ruler(small)

# %% [markdown]
# Nothing changes between the ends of segments, so the ruler jumps from one **event** to the next:
# a horizontal segment begins, one ends, or a vertical one takes a look. Each event is a tuple that
# starts with its x, so sorting puts them in order.
# [`bisect_left`](https://docs.python.org/3/library/bisect.html) finds a place in a sorted list by
# halving it, and `insort` inserts there. The list holds `(height, segment)` pairs, and the shorter
# tuple `(height,)` sorts just before all the pairs of that height.

# %%
viz.source(day03.crossing_pairs)

# %% [markdown]
# That sweep missed (6, 4), where the wires' roles are the other way round. So `aoclib` sweeps
# again with them exchanged, and a third time, along each line, for overlaps. Here it takes on
# wires that we could never walk.

# %%
far = 10**15
huge = day03.parse(f"R{far},U{far}\nU{far},R{far}")
print(f"{day03.part1(huge):,}")

# %% [markdown]
# ### Exercise
#
# At how many points does a wire meet *itself*? Write `self_crossings`, which takes a list of moves
# and counts the points that are visited more than once. A return to the origin counts.


# %% tags=["exercise"]
def self_crossings(moves): ...


examples = [
    ((["R3", "U2"],), 0),
    ((["U2", "R10", "U3", "L4", "D4"],), 1),
    ((["R2", "U2", "L2", "D2"],), 1),
    ((["R3", "L2", "R2"],), 3),
]
viz.check(self_crossings, examples)

# %% tags=["hide-cell"]
# Answer
# A Counter is a dictionary from each item to how often it occurs.
from collections import Counter


def self_crossings(moves):
    return sum(visits > 1 for visits in Counter(walk(moves)).values())


assert viz.check(self_crossings, examples)
