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
# Two wires leave the same point on a grid and wander off, turning this way and that. Your input has
# one line of moves for each. [The puzzle](https://adventofcode.com/2019/day/3) asks about the
# places where they cross.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day03
from aoclib.viz.scenes import day03 as scenes

text = viz.start(3)

# %% tags=["machinery"]
# Draw the two wires of the input.
scenes.race(day03.parse(text), judged=False)

# %% [markdown]
# A move such as `R10` means ten steps to the right, and `U`, `D` and `L` mean up, down and left. We
# write a point as (x, y), with x counting to the right and y upwards. Both wires start at the
# **origin**, (0, 0). Here are two short wires of our own, the orange one first.
#
# ```text
# U2,R10,U3,L4,D4
# D1,R8,U5,L4,U1,L2,D4
# ```
#
# A **crossing** is a point that lies on both wires. The origin does not count, and nor does a point
# where a wire only meets itself, as the orange one does at (6, 2).

# %% tags=["machinery"]
# Draw the two short wires.
small = day03.parse("U2,R10,U3,L4,D4\nD1,R8,U5,L4,U1,L2,D4")
scenes.small_wires(small)

# %% [markdown]
# ## Part 1
#
# How far from the origin is the nearest crossing? The puzzle means the **Manhattan distance**,
# which is the steps across plus the steps up or down. In the small picture the nearest is (2, 2),
# at a distance of 2 + 2 = 4.
#
# <details><summary>Hint 1</summary>
#
# It is natural to draw the wires on a big grid, but you cannot tell how big to make it, and it
# would be almost empty. Which points do you really need to remember?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Take one wire on its own. Can you list every `(x, y)` that it passes through? For `U2,R1`, those
# are (0, 1), (0, 2) and (1, 2).
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Keep the current `x` and `y`. For each move, take one step at a time in its direction, and note
# the point after every step.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# The crossings are the points that both wires have noted. Searching a long list is slow, so make
# each point, written `(x, y)`, a key in that wire's dictionary. Then `in` finds it at once.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Coordinates can be negative, so the distance is `abs(x) + abs(y)`. If your answer is 0, you have
# counted the origin.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Listing the points on a wire
#
# Our plan is to list every point that each wire passes through, and then look for the points that
# are in both lists.
#
# First we read the file. `split()` cuts the text into its two lines, and `split(",")` cuts each
# line into moves, so `wires` is a list of two lists of moves. The square brackets hold a short loop
# that builds a list, as [day 1](day01.ipynb) explains.

# %% tags=["solution"]
# Your program
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    wires = [line.split(",") for line in file.read().split()]

# %%
for moves in wires:
    print(len(moves), "moves, starting with", moves[:4])

# %% [markdown]
# Wires can cross in the middle of a move, so the corners are not enough. We have to go one step at
# a time. Each step adds `dx` to x and `dy` to y. Here is the wire `U2,R1`, starting from (0, 0).
#
# | Move | `dx, dy` | Steps | Points reached |
# | --- | --- | --- | --- |
# | `U2` | 0, 1 | 2 | (0, 1), then (0, 2) |
# | `R1` | 1, 0 | 1 | (1, 2) |
#
# We store each point as a tuple, `(x, y)`, which is like a list that cannot be changed. In `walk`,
# `move[0]` is the letter, and `dx, dy = ...` names the two numbers in its tuple. The rest of the
# move, `move[1:]`, is the number of steps, and `_` is a loop counter that we never use.

# %% tags=["solution"]
# Your program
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
walk(["U2", "R1"])

# %% [markdown] tags=["was-where-both-wires-have-been"]
# ### Finding the shared points with sets
#
# The lists `first` and `second` now hold the two wires' points. We could ask whether each point of
# `first` is `in second`, but Python searches a list one item at a time, so we would compare nearly
# every point of one wire with every point of the other.

# %%
print(f"{len(first):,} and {len(second):,} points")
print(f"{len(first) * len(second):,} comparisons")

# %% [markdown]
# That would take many minutes. The cure is a
# [set](https://docs.python.org/3/tutorial/datastructures.html#sets), a collection that can tell
# whether it holds something without searching through everything.
#
# Imagine sorting one wire's points into ten numbered boxes, by the last digit of x + y. The point
# (8, 2) goes in box 0, and (2, 2) goes in box 4. To find out whether the wire visits (2, 2), you do
# the same sum, and open only box 4. A set works like that, with a better formula and so many
# boxes that each holds hardly anything.
#
# For two sets, `&` gives the items that are in both. Here it is on our two short wires.

# %%
orange = walk(["U2", "R10", "U3", "L4", "D4"])
blue = walk(["D1", "R8", "U5", "L4", "U1", "L2", "D4"])
set(orange) & set(blue)

# %% [markdown]
# Those are the three crossings in the picture, and the origin, which we must remove. In the code
# below, the `for` inside `min` works out each crossing's distance, and `min` picks the smallest.
# We use `abs` to drop any minus signs, so (−3, 4) is 3 + 4 = 7 steps away.

# %% tags=["solution"]
# Your program
crossings = set(first) & set(second)
crossings.remove((0, 0))

part1 = min(abs(x) + abs(y) for x, y in crossings)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Now measure along the wires instead. For each crossing, add up the steps that the two wires take
# to get there, and find the smallest sum. If a wire comes to a point twice, use its first visit.
#
# In our small example the best crossing is now (8, 2), which the orange wire reaches in 10 steps
# and the blue wire in 12, making 22.

# %% tags=["machinery"]
# Draw the short wires, with the winner of each part.
scenes.bend_a_wire()


# %% [markdown]
# <details><summary>Hint 1</summary>
#
# You already know *whether* a wire has been to a point. What could you note, as you walk, that
# would tell you *when*?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# For each wire, make a dictionary from a point to the number of steps taken to reach it.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# What happens to your dictionary when a wire comes back to a point? Store a count only if the point
# is not there yet.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# For each crossing from part 1, look it up in both dictionaries and add the two counts. The
# smallest sum is the answer.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-the-first-visit-counts"]
# ### Counting the steps to each crossing
#
# Happily, `walk` has done the counting already. Its list has the origin at index 0, and gains one
# point with every step, so a point's index is the number of steps taken to reach it. These are the
# indexes of the three crossings in our lists `orange` and `blue`.
#
# | Crossing | Orange | Blue | Sum |
# | --- | --- | --- | --- |
# | (2, 2) | 4 | 24 | 28 |
# | (8, 2) | 10 | 12 | **22** |
# | (6, 4) | 20 | 16 | 36 |
#
# To make such a table, we go along each list once, and fill a dictionary from each crossing to its
# index. [`enumerate`](https://docs.python.org/3/library/functions.html#enumerate) hands us each
# point together with its index.
#
# There is one catch. The orange wire passes (6, 2) at step 8, loops round, and passes it again at
# step 22. If that point were a crossing, storing every visit would replace the 8 with 22. So we
# store a count only for a point that is not in the dictionary yet.


# %% tags=["solution"]
# Your program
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
# Here is the full input again, with a ring round the best crossing of each part.

# %% tags=["machinery"]
# Draw the whole input, with the two winners.
scenes.race(day03.parse(text)).still()

# %% [markdown]
# ## Both stars
#
# The book's library, `aoclib`, finds the crossings without listing the points, which makes it a
# good check on our answers.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(3, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(3, text)


# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-segments-not-points"]
# ### Working with whole segments
#
# There is a way to make a long move cost no more than a short one. We stored every point just to
# find a few, and a move such as `R1000000000` would use up all our memory. Yet each move is only a
# straight **segment**, and four numbers describe it: its left, right, bottom and top.
#
# The orange wire's `R10` covers x from 0 to 10, with y from 2 to 2. The blue wire's `U5` covers x
# from 8 to 8, with y from −1 to 4. To see what they share, take the two directions separately. In
# x, both cover only 8. In y, both cover only 2. So they meet at (8, 2). In general, the shared part
# runs from the larger of the two starts to the smaller of the two ends.


# %%
def shared(start_a, end_a, start_b, end_b):
    return range(max(start_a, start_b), min(end_a, end_b) + 1)


print("x:", list(shared(0, 10, 8, 8)))
print("y:", list(shared(2, 2, -1, 4)))

# %% [markdown]
# If either range is empty, the segments do not meet. If one range holds several numbers, the wires
# run *along* each other there, and every point of the overlap is a crossing. Solutions that only
# pair horizontal segments with vertical ones miss that case.
#
# `aoclib` starts with the same `max` and `min`. It need not list a whole overlap, because only a
# few of its points can win. The sum of the steps changes steadily along it, so it is smallest at
# one end. The distance is smallest at an end, or where x or y is 0, or one step from there if that
# point is the origin.

# %%
viz.source(day03.meeting_points)

# %% [markdown] tags=["was-sweep-a-ruler-across"]
# ### Skipping distant pairs with a sweep line
#
# A **sweep line** finds the segments that meet without trying every pair, nearly all of which are
# far apart. Imagine sliding an upright ruler across the picture from left to right. As it goes, we
# keep a sorted list of the heights of the orange horizontal segments that it is touching.
#
# At x = 8 that list is `[2, 5]`, and the ruler has come to a blue vertical segment that runs from
# −1 to 4. The only height in that range is 2, so there is a crossing at (8, 2). Nothing changes
# between the ends of segments, so the ruler can jump from one end to the next. Step through the
# frames, and read the list in the caption.

# %% tags=["machinery"]
# Draw the ruler as it crosses the short wires.
scenes.ruler(small)

# %% [markdown]
# That sweep missed (6, 4), where the blue wire is the horizontal one. So `aoclib` sweeps again with
# the wires exchanged, and a third time for overlaps. Here it solves part 1 for two wires that we
# could never walk.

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
