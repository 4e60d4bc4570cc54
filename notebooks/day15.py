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
# # Day 15: Oxygen System
#
# A repair droid stands somewhere in a ship that we cannot see. We can tell it to take a step, and
# it tells us whether it hit a wall. [The puzzle](https://adventofcode.com/2019/day/15) asks for the
# way to the broken oxygen system. You need the Intcode computer of [day 9](day09.ipynb).
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day15.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day15 as scenes

text = viz.start(15)

# %% [markdown]
# A **command** is 1, 2, 3 or 4, for north, south, west or east. The **reply** is 0 if a wall was
# in the way and the droid has not moved, 1 if it has moved, and 2 if it has moved on to the oxygen
# system. The droid never says where it is. We call its start (0, 0), and keep track ourselves.
#
# Here is a small ship to practise on. `droid_program` and `day15`, from the book's library, turn
# its map into an Intcode program like the puzzle's. The numbers show where each command would go.

# %%
from aoclib.days import day15
from aoclib.samples.day15 import droid_program

plan = """
############
.....#.....#
.###.#.....#
D......O...#
.#####.....#
...###.....#
############
"""
small = day15.parse(droid_program(plan.split()))
scenes.small_ship(small)

# %% [markdown]
# ## Part 1
#
# What are the fewest steps that lead from the start to the oxygen system, however many it took to
# find it? In the small ship it is 7.
#
# <details><summary>Hint 1</summary>
#
# If you had the map on paper, you could mark the squares that are 1 step away, then those 2 steps
# away, and so on. What stops you from doing that with one droid?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The droid is only a program. What would it mean to copy the computer?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Keep a queue of squares, each with a copy of the computer whose droid stands there. Take one from
# the front, and try all four commands, each on a new copy. Queue every square that is new and open.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Nearest first
#
# Random commands would reach every square in the end, but could never tell us that they had. Keeping
# a hand on the wall misses the middle of a room. And the first route that we happen on need not be
# the shortest.
#
# For the shortest we want **breadth-first search**, or BFS: visit the start, then all the squares one
# step away, then all those two steps away, and so on. Each square's number below is the round in
# which it is first reached.

# %%
scenes.wall_builder(plan.split())

# %% [markdown]
# ### A droid that can be in two places
#
# The squares of one round can lie far apart, and one droid would spend its time walking between
# them. But ours is a program, and a program can be copied. Leave a copy on every square, and nobody
# ever walks back.
#
# `computer.py` is the file that [day 9](day09.ipynb) builds. `run([command])` goes on until the
# program wants another input, and returns the list of outputs. `copy()` makes a second computer in
# the same state. Here, in the small ship, a copy tries west, and then the original goes east seven
# times.

# %% tags=["solution"]
import sys

from computer import Computer, load

MOVES = {1: (0, -1), 2: (0, 1), 3: (-1, 0), 4: (1, 0)}
WALL, OXYGEN = 0, 2

# %%
droid = Computer(small.program)
print(droid.copy().run([3]), droid.run([4] * 7))


# %% [markdown]
# A **queue** keeps the rounds in order without any sorting. We take squares from its front, and put
# their new neighbours on its back. While the squares 5 steps away are being taken, only squares 6
# steps away are added, and they all wait behind. So the first distance that we write down is final.
#
# A plain list will do for the queue: a `for` loop carries on into whatever is appended while it runs.
# Each entry is a square and the droid that stands on it. The dictionary `steps` holds each square's
# distance. It also records where we have been, so no square is queued twice.


# %% tags=["solution"]
def search(droid):
    """The steps to each square, and where the oxygen system is."""
    steps = {(0, 0): 0}
    queue = [(0, 0, droid)]
    found = None
    for x, y, droid in queue:
        for command, (dx, dy) in MOVES.items():
            square = x + dx, y + dy
            if square in steps:
                continue
            twin = droid.copy()
            reply = twin.run([command])[0]
            if reply != WALL:
                steps[square] = steps[x, y] + 1
                queue.append((x + dx, y + dy, twin))
            if reply == OXYGEN:
                found = square, twin
    return steps, found


steps, (oxygen, droid_there) = search(Computer(load(sys.argv[1])))
part1 = steps[oxygen]
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# The system is mended. Each minute, oxygen spreads from every square that has it to the open squares
# beside them. How many minutes until the ship is full?
#
# <details><summary>Hint 1</summary>
#
# Which squares have oxygen after 1 minute? After 2? Have you seen that pattern before?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# A square fills at the minute equal to its distance from the oxygen system. Search from there, over
# the whole ship, and take the greatest distance.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### The oxygen is a search
#
# There is nothing to simulate. Oxygen takes every route at once, so it reaches each square by the
# shortest, and that is what `search` works out. We kept the droid that stands on the oxygen system,
# so we only have to start again from that one. Its square, full at minute 0, is the new (0, 0).

# %% tags=["solution"]
minutes, _ = search(droid_there)
part2 = max(minutes.values())
print("Part 2:", part2)

# %% [markdown]
# The orange squares are the search's queue. Watch them multiply at the forks and die out in the dead
# ends.

# %%
ship = day15.parse(text)
scenes.flooding(ship)

# %% [markdown]
# ## Both stars
#
# The air is back. `aoclib`, the book's library, explores the same ship and compares.

# %%
viz.check_answers(15, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(15, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Go forward if you can, and back if you must
#
# Here is how to map the ship with a single droid, as you would have to with a real one. The **chart**
# is a dictionary from each square to its reply. The **way home** is a stack: each time that the droid
# steps on to a new square, we push the command that would undo the step. Then there are two rules.
#
# 1. If a neighbouring square is not on the chart, try to step there.
# 2. If there is none, pop the way home, and take that step back.
#
# This is **depth-first search**, or backtracking.

# %%
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}


def explore(droid):
    chart, way_home, (x, y) = {(0, 0): 1}, [], (0, 0)
    while True:
        ways = MOVES.items()
        new = [c for c, (dx, dy) in ways if (x + dx, y + dy) not in chart]
        if not new and not way_home:
            return chart
        command = new[0] if new else way_home.pop()
        dx, dy = MOVES[command]
        chart[x + dx, y + dy] = reply = droid.run([command])[0]
        if reply != WALL:
            x, y = x + dx, y + dy
            if new:
                way_home.append(OPPOSITE[command])


chart = explore(Computer(ship.program))
assert {at for at in chart if chart[at] != WALL} == set(steps)

# %% [markdown]
# Why is nothing missed? The droid only backs out of a square once all its neighbours are charted,
# and it only stops when it has backed out of everything. So at the end no open square has an
# unknown neighbour, and no path can lead off the chart. Loops and rooms make no difference.
#
# Watch the orange way home. It grows as the droid pushes into the dark, and is wound in again from
# each dead end. The droid does not stop at the oxygen system, since it is here for the map.

# %%
scenes.exploring(ship)

# %% [markdown]
# A step back costs less than a copy of the memory, so this is the library's first choice. But in a
# space with no outer wall it would walk north for ever, and then the library turns to copies.
#
# ### One search for any maze
#
# With a chart in hand, the search need know nothing of droids. This one works on any **states**, given
# a function that lists the neighbours of one, and later days use it for much more than squares. Its
# queue is a [`deque`](https://docs.python.org/3/library/collections.html#collections.deque), which
# lets go of what it has dealt with. `distances` collects what it yields in a dictionary.

# %%
from aoclib.search import breadth_first

# %%
viz.source(breadth_first, day15.flood)

# %% [markdown]
# A route is as long backwards as forwards, so one search from the oxygen system answers both parts.

# %%
assert day15.flood(chart, oxygen)[0, 0] == part1


# %% [markdown]
# To see how the program itself works, take the map and the debugger of
# [Inside an Intcode program](inside_intcode.ipynb) to it.
#
# ### Exercise
#
# Where should the oxygen system have been built, to fill the ship soonest, and how long would it take
# then? In a maze with no loops, two calls of `day15.flood(chart, square)` are enough. Think of the
# longest route in the whole maze, and of where you end up if you walk as far as you can.


# %% tags=["exercise"]
def best_time(chart): ...


corridor = {(x, 0): 1 for x in range(-1, 7)}
fork = corridor | {(5, y): 1 for y in range(1, 5)}
examples = [(({(0, 0): 1},), 0), ((corridor,), 4), ((fork,), 5)]
viz.check(best_time, examples)


# %% tags=["hide-cell"]
# Answer
# The farthest square from anywhere is an end of a longest route, and a
# second search from there measures that route. Its middle is the place:
# a branch that reached farther from there would make a longer route.
def best_time(chart):
    from_start = day15.flood(chart, (0, 0))
    end = max(from_start, key=from_start.get)
    return (max(day15.flood(chart, end).values()) + 1) // 2


assert viz.check(best_time, examples)
