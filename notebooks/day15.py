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
# # Day 15: Oxygen System
#
# A repair droid stands somewhere in a ship that we cannot see. We can tell it to take a step, and
# it tells us whether it hit a wall. [The puzzle](https://adventofcode.com/2019/day/15) asks for
# the fewest steps from its start to the broken oxygen system, and then how long the oxygen takes
# to fill the ship.
#
# That is two problems, and the day is easy once they are kept apart. **First make a map, then
# search the map.** The two jobs call for the two classic ways through a maze: depth first for the
# droid, which has to walk, and breadth first for us, who only have to look. You will need the
# finished Intcode computer of [day 9](day09.ipynb).

# %%
from aoclib import search, viz
from aoclib.days import day15
from aoclib.viz.scenes import day15 as scenes

text = viz.load(15)
ship = day15.parse(text)

# %% [markdown]
# ## Talking to the droid
#
# A **command** is 1, 2, 3 or 4, for north, south, west or east. The **reply** is 0 if a wall was
# in the way and the droid has not moved, 1 if it has moved, and 2 if it has moved on to the oxygen
# system. The droid never says where it is. We call its start (0, 0), and keep track ourselves.
#
# Here is a small ship to practise on. `droid_program` compiles a map into an Intcode program that
# behaves like the puzzle's, and the numbers show where each command would go.

# %%
from aoclib.samples.day15 import droid_program

plan = """
#############
#.....#.....#
#.###.#.....#
#D......O...#
#.#####.....#
#...###.....#
#############
"""
small = day15.parse(droid_program(plan.split()))
scenes.small_ship(small)

# %% [markdown]
# The machine has to pause between commands and keep its memory, as the amplifiers of
# [day 7](day07.ipynb) do. `droid.run(command)` gives it one input, runs until it wants another, and
# returns the list of outputs. The rest of `send` only catches a program that is not a droid. We try
# west once, and then go east seven times.

# %%
viz.source(day15, "NORTH", "WALL", "send")

# %%
from aoclib.days.day15 import EAST, NORTH, OXYGEN, SOUTH, START, WALL, WEST

droid = day15.new_droid(small.program)
print([day15.send(droid, command) for command in [WEST] + [EAST] * 7])

# %% [markdown]
# Part 1 wants the fewest steps that lead to the oxygen system, however many we took to find it.
#
# <details><summary>Hint 1: a nudge</summary>
#
# If you had the map on paper, would this be hard? Then think only about getting the map.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Record every reply in a dictionary of squares, and step towards any square that is not in it yet.
# When all four neighbours are known, you need a way back to somewhere that still has an unknown one.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Keep a stack of the steps that brought the droid here. When it is stuck, undo the last one. When
# the stack is empty, the map is whole. Then run a breadth-first search on the map.
#
# </details>
#
# ## Wandering, and a hand on the wall
#
# The least effort is to send commands at random. That does reach every square in the end, but it
# keeps undoing its own work: along a corridor, a random walk needs about $n^2$ steps to get $n$
# squares from where it began. Below, a heading such as `UP` is a step such as `(0, -1)`, and `move`
# adds one to a square.

# %%
from random import Random

from aoclib.grid import DOWN, LEFT, RIGHT, UP, move, turn_left, turn_right

COMMAND = {UP: NORTH, DOWN: SOUTH, LEFT: WEST, RIGHT: EAST}

droid, here, visited, rng = day15.new_droid(ship.program), START, {START}, Random(15)
for sent in range(1, 100_001):
    heading = rng.choice(list(COMMAND))
    if day15.send(droid, COMMAND[heading]) != WALL:
        here = move(here, heading)
        visited.add(here)
    if sent in (1_000, 10_000, 100_000):
        print(f"{sent:>7,} commands: {len(visited)} squares visited")

# %% [markdown]
# It is slow, and worse, it can never tell us that it has finished.
#
# The old advice for a hedge maze is better: keep your right hand on the wall. After each step, turn
# right. After each bump, turn left. Stop on coming back to the start, facing the same way.


# %%
def follow_wall(program, heading=LEFT):
    droid, here = day15.new_droid(program), START
    seen = set()
    while (here, heading) not in seen:
        seen.add((here, heading))
        if day15.send(droid, COMMAND[heading]) == WALL:
            heading = turn_left(heading)
        else:
            here, heading = move(here, heading), turn_right(heading)
    return {square for square, _ in seen}


print(len(follow_wall(ship.program)), "squares visited")

# %% [markdown]
# This sees everything if the ship is all narrow corridors with no loops, because then there is only
# one wall, and it runs past every square. Real inputs are like that, but the puzzle does not promise
# it. In the small ship, the droid goes round the edge of the room, comes home, and has never met the
# oxygen system. Had it set off northwards, its hand would have been on the island of wall inside the
# loop, and it would not even have found the room.

# %%
visited = follow_wall(small.program)
assert day15.oxygen_system(small.chart) not in visited
print(f"{len(visited)} squares visited, or {len(follow_wall(small.program, UP))} setting off north")
scenes.missed(small, visited)

# %% [markdown]
# ## Go forward if you can, and back if you must
#
# The cure is to use what we remember. The **chart** is a dictionary from each square to its reply.
# The **way home** is a stack: each time that the droid steps on to a new square, we push the
# command that would undo the step. Then there are two rules.
#
# 1. If a neighbouring square is not on the chart, try to step there.
# 2. If there is none, pop the way home, and take that step back.
#
# This is **depth-first search**, or backtracking. In the code, the `else` belongs to the `for`: it
# runs when the loop [ends without a `break`](https://docs.python.org/3/tutorial/controlflow.html#else-clauses-on-loops),
# which here means that all four neighbours are known. `most` is only a guard against a space with no
# end. The function yields each square as it goes, so that the same code can feed the map and the
# animation.

# %%
viz.source(day15, "COMMANDS", "OPPOSITE", "explore")

# %% [markdown]
# Why is nothing missed? The droid only backs out of a square once all its neighbours are charted,
# and it only stops when it has backed out of everything. So at the end no open square has an
# unknown neighbour, and no path can lead off the chart. Loops and rooms make no difference.
#
# It is also thrifty. Each wall is bumped into once. Each open square but the start is entered once
# and backed out of once. We can predict the number of commands exactly.

# %%
walls = sum(reply == WALL for reply in ship.chart.values())
squares = len(ship.chart) - walls
commands = sum(1 for _ in day15.explore(ship.program))

assert commands == walls + 2 * (squares - 1)
print(f"{squares} open squares and {walls} walls, in {commands:,} commands")

# %% [markdown]
# Watch the orange way home. It grows as the droid pushes into the dark, and is wound in again from
# each dead end. The droid does not stop at the oxygen system, since it is here for the map.

# %%
scenes.exploring(ship)

# %% [markdown]
# ## Nearest first
#
# It is tempting to take the length of the way home, at the moment when the oxygen system turns up.
# That is *a* route, and in a maze with no loops it is the only one. In general it is just the first
# that the droid happened on. For the shortest we want **breadth-first search**, or BFS: visit the
# start, then all the squares one step away, then all those two steps away, and so on.

# %%
scenes.rings(small)

# %% [markdown]
# A queue keeps that order without our having to sort anything. We take squares from its front, and
# put their new neighbours on its back. While the squares at distance $d$ are being taken, only
# squares at distance $d + 1$ are added, and they all wait behind. So each square is first reached
# by a shortest route, and the first distance that we write down is final.
#
# A list makes a poor queue, because `pop(0)` moves every other item down by one. A
# [`deque`](https://docs.python.org/3/library/collections.html#collections.deque), or double-ended
# queue, adds and removes at either end in constant time.
#
# `distances` knows nothing of ships. It searches any **states**, given a function that lists the
# neighbours of one. `flood` supplies that function: the squares next door that are not walls.

# %%
viz.source(search.distances, day15.flood)

# %% [markdown]
# The dictionary of distances doubles as the record of what has been seen. A square goes into it
# when it *joins* the queue, not when it leaves, so no square is queued twice.

# %%
for name, puzzle in ("small ship", small), ("our input", ship):
    oxygen = day15.oxygen_system(puzzle.chart)
    steps = day15.flood(puzzle.chart, START)[oxygen]
    assert steps == day15.part1(puzzle)
    print(f"Part 1, {name}: {steps}")

# %% [markdown]
# ## Part 2: the oxygen is a search
#
# The system is mended. Each minute, oxygen spreads from every square that has it to the open
# squares beside them. How many minutes until the ship is full?
#
# <details><summary>Hint 1: a nudge</summary>
#
# Which squares have oxygen after 1 minute? After 2? Have you seen that pattern before?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# A square fills at the minute equal to its distance from the oxygen system. Search from there, over
# the whole map, and take the greatest distance.
#
# </details>
#
# There is nothing to simulate. Oxygen takes every route at once, so it reaches each square by the
# shortest, and that is what BFS computes. In the animation, the orange squares are the search's
# queue. Watch them multiply at the forks and die out in the dead ends.

# %%
scenes.flooding(ship)

# %% [markdown]
# A route is as long backwards as forwards, so this one search also answers part 1: the oxygen
# reaches the droid's start after as many minutes as the droid needs steps. The library explores
# once, searches once, and looks both answers up. (A
# [`cached_property`](https://docs.python.org/3/library/functools.html#functools.cached_property) is
# worked out the first time that it is read, and kept.)

# %%
viz.source(day15.Ship, day15.part2)

# %%
assert ship.from_oxygen[START] == day15.part1(ship)
print("Part 2:", day15.part2(ship))

# %% [markdown]
# ## A droid that can be in two places
#
# Why did the droid not search breadth first itself? Because the next square in the queue may be on
# the far side of the ship, and it would spend its time walking there. But our droid is a program,
# and a program can be copied. Put a whole machine in the queue with each square, and nobody ever
# walks back.

# %%
viz.source(day15.explore_by_copies)

# %%
found = list(day15.explore_by_copies(ship.program))
assert {square: reply for square, reply, _ in found}.items() <= ship.chart.items()
assert [steps for _, reply, steps in found if reply == OXYGEN] == [day15.part1(ship)]
print(f"{len(found):,} commands and as many copies, in place of {commands:,} commands")

# %% [markdown]
# A copy of the machine's memory costs more than a step back, so backtracking is the library's first
# choice. Copies have one real advantage. In a space with no outer wall, a depth-first droid walks
# north for ever, while this one still finds the oxygen system. `part1` turns to it in that case.
# [Day 25](day25.ipynb) uses copies to try things that a droid would not survive.
#
# ## Stuck?

# %%
viz.stuck(15, text)

# %% [markdown]
# ## Going further: the best place for the system
#
# Where should the oxygen system have been built, to fill the ship soonest, and how long would it
# take then? One search from every square will tell you. If the maze has no loops, can you find the
# time with just two searches?
#
# <details><summary>A hint</summary>
#
# Think of the longest route in the whole maze. Where on it would you stand? And if you walk as far
# as you can from anywhere at all, where do you end up?
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# Let the longest route have $D$ steps. No square is within fewer than $D/2$ steps of both its ends,
# so the time is at least $D/2$, rounded up. The middle of that route achieves it. A side branch that
# reached farther from the middle could replace one half of the route, and make a longer one.
#
# Now take any square. One end of the longest route lies beyond the middle from it, and nothing is
# farther from the middle than that end is. So a farthest square is that end, or another just as far
# beyond the middle, and either is an end of a longest route. The first search finds such an end, and
# a second search from there finds $D$.
#
# </details>


# %% tags=["hide-cell"]
# Answer
def best_time(chart):
    from_start = day15.flood(chart, START)
    end = max(from_start, key=from_start.get)
    return (max(day15.flood(chart, end).values()) + 1) // 2


every_time = [max(day15.flood(ship.chart, at).values()) for at in ship.from_oxygen]
assert best_time(ship.chart) == min(every_time)
