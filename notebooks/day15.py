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
# A repair droid is lost in a ship's maze of corridors, and we have no map. [The
# puzzle](https://adventofcode.com/2019/day/15) asks how far the droid (orange) is from the broken
# oxygen system (blue). You will need the Intcode computer from [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day15
from aoclib.viz.scenes import day15 as scenes

text = viz.start(15)

# %% tags=["machinery"]
# Draw the maze that the droid is in.
ship = day15.parse(text)
scenes.first_look(ship)

# %% [markdown]
# The input is the program that drives the droid. We give it a command, which is 1 for north, 2 for
# south, 3 for west or 4 for east, and it outputs one of three replies.
#
# - 0 means that a wall was in the way, and the droid has not moved.
# - 1 means that the droid has moved one square.
# - 2 means that it has moved, and is now on the oxygen system.
#
# Here is a small ship to practise on. The numbers show where each command would send the droid.

# %% tags=["machinery"]
# Make an Intcode program for the small ship, and draw it.
from aoclib.samples.day15 import droid_program

small_map = """
#######
#D...##
#.##O.#
#.....#
#######
"""
small = day15.parse(droid_program(small_map.split()))
small_program = small.program
scenes.small_ship(small)

# %% [markdown]
# ## Part 1
#
# What is the smallest number of steps from the start to the oxygen system? In the small ship it is
# 4, even though a droid that set off south would take 6 to get there.
#
# <details><summary>Hint 1</summary>
#
# The droid never says where it is, so keep track yourself. Call the start (0, 0), and change x or y
# after each step that succeeds.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Imagine that you had the map on paper. You could write 0 on the start, and 1 on the open squares
# beside it. Where would you write the 2s?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# To do that in a program, keep a list of squares whose neighbours you have yet to try. Always take
# the one that has waited longest, and add any new squares to the end. A list that is used like this
# is called a queue.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Keep the distances in a dictionary. A new square is one step further than the square that you came
# from. If a square is in the dictionary already, leave it alone.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# The next square in the queue may be a long way from the droid. But the droid is only a program.
# What would happen if you made a copy of the computer, with its own memory?
#
# </details>
#
# <details><summary>Hint 6</summary>
#
# Store with each square a computer whose droid is standing there. To try a direction, copy that
# computer and give the command to the copy.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-nearest-first"]
# ### Searching the nearest squares first
#
# Let us pretend at first that we can see the ship, and come to the droid afterwards.
#
# The first route that we stumble on may not be the shortest, so we spread out along all routes
# together. We find every square that is 1 step from the start, then every square that is 2 steps
# away, and so on. This is called **breadth-first search**, or BFS.
#
# To keep things in that order we use a **queue**, a list in which squares wait their turn. At first
# it holds only the start, at distance 0. Then we repeat two things until it is empty.
#
# 1. Take the square at the front of the queue.
# 2. Look at its four neighbours. If one is open and we have not seen it before, write down its
#    distance, which is one more than this square's, and add it to the back of the queue.
#
# Here is the search in the small ship. Each square gets a letter when it is found, so "C 1" is
# square C, at a distance of 1. The table follows it from the start, A, as far as the oxygen system.

# %% tags=["machinery"]
# Animate the search of the small ship, with its queue.
scenes.queueing(small)

# %% [markdown]
# | Take | New neighbours | The queue is then |
# | --- | --- | --- |
# | A 0 | B and C | B 1, C 1 |
# | B 1 | D | C 1, D 2 |
# | C 1 | E | D 2, E 2 |
# | D 2 | F | E 2, F 3 |
# | E 2 | G | F 3, G 3 |
# | F 3 | H | G 3, H 4 |
# | G 3 | I, the oxygen system | H 4, I 4 |
#
# Notice that D has to wait behind C: nearer squares are always taken first. That is why the first
# distance that we write down for a square is the shortest. A shorter route would have got there
# sooner.

# %% [markdown] tags=["was-a-droid-that-can-be-in-two-places"]
# ### Copying the droid
#
# The search jumps from D to E to F, on opposite sides of the ship, and a real droid would have to
# walk back and forth between them. But ours is only a program. If we copy the computer, memory and
# all, we have a second droid on the same square, and can move it without disturbing the first. So
# we can leave a droid on every square that we find.
#
# We use the `computer.py` that [day 9](day09.ipynb) saves. `load` reads a program from a file, and
# `Computer(program)` makes a computer for it. Its `run` takes a list of inputs, carries on from
# where it last stopped, and returns a list of the new outputs. Its `copy` makes an independent
# computer in the same state.
#
# `MOVES` says how each command changes the droid's position, with x growing eastwards and y
# southwards.

# %% tags=["solution"]
# Your program
import sys

from computer import Computer, load

MOVES = {1: (0, -1), 2: (0, 1), 3: (-1, 0), 4: (1, 0)}  # change in x, y
WALL, OXYGEN = 0, 2

# %% [markdown]
# The book provides `small_program`, the small ship's Intcode. Here a copy walks to the oxygen
# system, while the original stays at the start and can still go south.

# %%
droid = Computer(small_program)
twin = droid.copy()
print("The copy goes east, east, east, south:", twin.run([4, 4, 4, 2]))
print("The original goes south:", droid.run([2]))

# %% [markdown]
# ### Putting the two together
#
# We name each square by its coordinates, starting at (0, 0). Each entry in the queue holds a
# square's x and y, and the droid that stands there. `pop(0)` takes an entry from the front.
#
# The dictionary `steps` holds the distance of each square that we have seen, with the pair `x, y`
# as its key. To find out whether an unseen neighbour is open, we send a copy of the droid there. If
# it gets through, that copy joins the queue.

# %% tags=["solution"]
# Your program
steps = {(0, 0): 0}
queue = [(0, 0, Computer(load(sys.argv[1])))]
while queue:
    x, y, droid = queue.pop(0)
    for command, (dx, dy) in MOVES.items():
        square = x + dx, y + dy
        if square not in steps:
            twin = droid.copy()
            reply = twin.run([command])[0]
            if reply != WALL:
                steps[square] = steps[x, y] + 1
                queue.append((x + dx, y + dy, twin))
            if reply == OXYGEN:
                oxygen = square

part1 = steps[oxygen]
print("Part 1:", part1)

# %% [markdown]
# Try adding and removing walls in this larger ship, and watch the distances change.

# %% tags=["machinery"]
# Draw the distances in a ship whose walls can be changed.
larger_map = """
############
.....#.....#
.###.#.....#
D......O...#
.#####.....#
...###.....#
############
"""
scenes.wall_builder(larger_map.split())

# %% [markdown]
# ## Part 2
#
# The oxygen system is mended. Each minute, oxygen spreads from every square that has it to the open
# squares beside it. How many minutes does it take to fill the ship? The small ship takes 5.
#
# <details><summary>Hint 1</summary>
#
# You need a map of the whole ship now. If your search stops when it finds the oxygen system, let it
# carry on until there is nothing left to explore.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Which squares get their oxygen after 1 minute? Which get it after 2? You have numbered squares
# like that before.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# A square fills at the minute that equals its distance from the oxygen system. Search again,
# starting from there, and take the greatest distance.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-the-oxygen-is-a-search"]
# ### Searching again from the oxygen system
#
# After one minute, the oxygen has reached the squares that are 1 step from the system. It goes on
# spreading just as our search does, so the ship is full when it reaches the farthest square. In the
# small ship that is B, just south of the start, 5 steps from the system.
#
# We search again, starting from `oxygen`, the square that part 1 found. That search went on until
# its queue was empty, so `steps` has a key for every open square in the ship. We can use it as our
# map, and need no droids.

# %% tags=["solution"]
# Your program
minutes = {oxygen: 0}
queue = [oxygen]
while queue:
    x, y = queue.pop(0)
    for dx, dy in MOVES.values():
        square = x + dx, y + dy
        if square in steps and square not in minutes:
            minutes[square] = minutes[x, y] + 1
            queue.append(square)

part2 = max(minutes.values())
print("Part 2:", part2)

# %% [markdown]
# In each frame of this animation, the orange squares are the ones waiting in the queue. They
# multiply at the forks, and disappear in the dead ends.

# %% tags=["machinery"]
# Animate the oxygen filling the ship.
scenes.flooding(ship)

# %% [markdown]
# ## Both stars
#
# Breadth-first search is worth remembering, as it comes back on later days. The book's library,
# `aoclib`, explores the ship in another way, and here it checks our answers.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(15, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(15, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-go-forward-if-you-can-and-back-if-you-must"]
# ### Exploring with a single droid
#
# If your computer is awkward to copy, you can make the map with one droid, and search the map
# afterwards. You may have heard of keeping one hand on the wall, but that misses the middle of an
# open room. The method that always works is to remember the way back.
#
# Each time that the droid steps on to a new square, we add the opposite command to a list,
# `way_back`. After going east and then south, the list holds west and north. Then we follow two
# rules.
#
# 1. If we know nothing about one of the neighbouring squares, try to step there.
# 2. Otherwise, remove the last command from `way_back`, and take that step.
#
# This is called **depth-first search**, or backtracking. The dictionary `chart` records the droid's
# reply for each square, walls included.

# %%
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}


def explore(droid):
    chart, way_back = {(0, 0): 1}, []
    x, y = 0, 0
    while True:
        untried = []
        for command, (dx, dy) in MOVES.items():
            if (x + dx, y + dy) not in chart:
                untried.append(command)
        if not untried and not way_back:
            return chart
        command = untried[0] if untried else way_back.pop()
        dx, dy = MOVES[command]
        reply = droid.run([command])[0]
        chart[x + dx, y + dy] = reply
        if reply != WALL:
            x, y = x + dx, y + dy
            if untried:
                way_back.append(OPPOSITE[command])


chart = explore(Computer(load(sys.argv[1])))
assert {square for square in chart if chart[square] != WALL} == set(steps)

# %% [markdown]
# Nothing can be missed. The droid only backs out of a square once it knows all four neighbours, and
# it only stops when it has backed out of everything.
#
# In the animation, the way back is orange. It grows as the droid pushes into the dark, and shrinks
# as it retreats from each dead end.

# %%
scenes.exploring(ship)

# %% [markdown]
# ### One search for any maze
#
# We wrote nearly the same loop twice, and the library writes it once for every day that needs it.
# Its version is given a start, and a function that lists the neighbours of a place, so the places
# can be anything at all. It hands back each place and its distance with `yield`, and `distances`
# collects those in a dictionary.
#
# Its queue is a [`deque`](https://docs.python.org/3/library/collections.html#collections.deque). A
# list's `pop(0)` has to move all the other items up by one, which is slow when there are very many,
# but a deque's `popleft` does not.

# %%
from aoclib.search import breadth_first

# %%
viz.source(breadth_first, day15.flood)

# %% [markdown]
# A route is as long backwards as forwards, so once we have the map, a single search from the oxygen
# system answers both parts.

# %%
assert day15.flood(chart, oxygen)[0, 0] == part1

# %% [markdown]
# ### Exercise
#
# Where should the oxygen system have been built to fill the ship soonest, and how long would it
# take then? Return the time. In a maze with no loops, two calls of `day15.flood(chart, square)` are
# enough. Think about the longest route in the whole maze, and where you end up if you walk as far
# as you can.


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
