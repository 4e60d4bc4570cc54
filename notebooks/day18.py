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
# # Day 18: Many-Worlds Interpretation
#
# A robot stands in the middle of an underground vault. Keys lie about in the corridors, and many of
# them are behind locked doors that other keys open.
# [The puzzle](https://adventofcode.com/2019/day/18) asks for the fewest steps in which the robot
# can collect every key.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day18
from aoclib.viz.scenes import day18 as scenes

text = viz.start(18)
vault = day18.parse(text)

# %% tags=["machinery"]
# Draw the whole vault.
scenes.whole_vault(vault)

# %% [markdown]
# The robot starts at `@`, and steps up, down, left or right. Small letters are keys, which it picks
# up by stepping on them. Capitals are doors: `B` is a wall until the robot holds `b`. We shall work
# with this small vault of our own.

# %%
small = """
#############
#d.C.####..c#
####.####.###
#b....@.aB..#
#############
"""

# %% tags=["machinery"]
# Let the reader rearrange the small vault.
scenes.mover(small)

# %% [markdown]
# ## Part 1
#
# How many steps does it take to collect every key? The robot may finish anywhere. In the small
# vault the answer is 31. This is one of the hardest puzzles of the year, so expect to build your
# program in several pieces.
#
# <details><summary>Hint 1</summary>
#
# Think in whole walks, not in single steps. The only real decision is which key to fetch next.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Write a function that is given a place and the keys that you hold, and finds the keys that you can
# walk to, with their distances. A breadth-first search, as on [day 15](day15.ipynb), will do it.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The nearest key is not always the best, so try each one. If you knew how many steps it takes to
# finish from each of those keys, how would you choose between them?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Write a function `rest(here, held)` for the steps that it takes to finish. It is 0 when you hold
# every key. Otherwise it calls itself for each key in reach, adds the walk to that key, and returns
# the smallest total.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# That is right, but far too slow. After fetching a, b, c, and after fetching b, a, c, is anything
# different about the work that is left?
#
# </details>
#
# <details><summary>Hint 6</summary>
#
# Nothing is different. Save each result of `rest` in a dictionary, under the place and the keys
# that you hold, and look there before you work anything out. A sorted string of the keys will do,
# or a `frozenset`.
#
# </details>
#
# <details><summary>Hint 7</summary>
#
# If it still takes minutes, stop exploring the same corridors. Measure the distances between
# neighbouring letters once, and search from letter to letter.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# In the small vault `a` is the nearest key, but collecting a, b, c, d takes 35 steps. It is better
# to fetch `b` first, and pick up `a` on the way to `c`. So we cannot just take the nearest key, and
# must compare all the choices. We shall do it in three stages:
#
# 1. Measure the corridors, so that we need not explore them again.
# 2. Work out which keys the robot can fetch next.
# 3. Try each of those keys, and keep the best.
#
# First we read the map into a dictionary, from `(x, y)` to the character there. We leave out the
# walls, so `cell in maze` tells us whether a cell can be walked on. `sys.argv[1]` is the input
# file's name, which you type after your program's name when you run it.

# %% tags=["solution"]
# Your program
import sys
from collections import deque
from functools import cache
from heapq import heappop, heappush


def read_maze(text):
    maze = {}
    for y, line in enumerate(text.split()):
        for x, mark in enumerate(line):
            if mark != "#":
                maze[x, y] = mark
    return maze


def entrances(maze):
    return [cell for cell in maze if maze[cell] == "@"]


with open(sys.argv[1], encoding="utf-8-sig") as file:
    maze = read_maze(file.read())


# %% [markdown]
# ### Measure the corridors once
#
# Nothing happens between one letter and the next, so all that we need to know about a corridor is
# its length. Let us call a cell with a key, a door or the `@` a **place**.
#
# From each place we run a **breadth-first search**, as on [day 15](day15.ipynb). It visits the
# cells that are one step away, then those that are two away, and so on. Cells wait their turn in a
# queue, a [`deque`](https://docs.python.org/3/library/collections.html#collections.deque): they
# join at the back, and `popleft` takes them from the front. When the search meets a letter, it
# notes the distance and goes no further that way, but it walks straight over the `@`. `measure`
# runs one such search from every place.


# %% tags=["solution"]
# Your program
def corridors_from(maze, start):
    """The steps to each letter, with no other letter on the way."""
    found = {}
    steps = {start: 0}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if cell in maze and cell not in steps:
                steps[cell] = steps[x, y] + 1
                if maze[cell].isalpha():
                    found[cell] = steps[cell]
                else:
                    queue.append(cell)
    return found


def measure(maze):
    places = [cell for cell in maze if maze[cell] != "."]
    return {place: corridors_from(maze, place) for place in places}


# %% [markdown]
# Here are the small vault's corridors. The line for `a` says that `B` is 1 step away, and that `b`
# and `C` are 7 away.

# %%
tiny = read_maze(small)
for place, ways in measure(tiny).items():
    print(tiny[place], {tiny[there]: ways[there] for there in ways})

# %% [markdown]
# ### Which keys can come next?
#
# Suppose that the robot stands on `a`, and holds `a` and `b`. Where can it go?

# %% tags=["machinery"]
# Draw the small vault again.
scenes.small_vault(
    day18.Vault(small.replace("@", ".").split()),
    alt="Door B is next to key a, and guards c. Door C guards d.",
)


# %% [markdown]
# We keep a list of places to look at, each with its distance, and always take out the nearest. We
# can walk through a place if we hold its letter, and then we add its neighbours to the list, except
# those that we have dealt with. We stop at a locked door. We stop at a new key too, since whatever
# lies beyond it can wait for our next move.
#
# | Take out | What we do | Left in the list |
# | --- | --- | --- |
# | `a` at 0 | We hold it, so go on | `B` 1, `b` 7, `C` 7 |
# | `B` at 1 | It is open, and `c` is 4 further | `c` 5, `b` 7, `C` 7 |
# | `c` at 5 | **A new key**, so note it | `b` 7, `C` 7 |
# | `b` at 7 | We hold it, and `C` is 6 further | `C` 7, `C` 13 |
# | `C` at 7 | It is locked | `C` 13 |
# | `C` at 13 | We have dealt with it already | nothing |
#
# So the only key in reach is `c`, 5 steps away. This method is **Dijkstra's algorithm**. The first
# time that a place comes out, we have the shortest way to it, because any other way must go through
# something in the list that is at least as far.
#
# [`heappush` and `heappop`](https://docs.python.org/3/library/heapq.html) add an item to a list and
# take out its smallest. Our items are pairs `(steps, place)`, so the smallest is the nearest.
# `held` is the set of keys that we hold, so the one test `mark.lower() in held` covers both a key
# that we have and a door that it opens.


# %% tags=["solution"]
# Your program
def keys_in_reach(maze, corridors, start, held):
    """The steps to the place of each key that could be next."""
    found, done = {}, set()
    waiting = [(0, start)]
    while waiting:
        steps, place = heappop(waiting)
        if place in done:
            continue
        done.add(place)
        mark = maze[place]
        if mark == "@" or mark.lower() in held:
            for there, length in corridors[place].items():
                if there not in done:
                    heappush(waiting, (steps + length, there))
        elif mark.islower():
            found[place] = steps
    return found


# %% [markdown] tags=["was-many-orders-one-future"]
# ### Choosing the best key, by recursion
#
# This is the hardest step. At the start you can fetch `a`, 2 steps away, or `b`, 5 away. Suppose
# someone told you that finishing takes 33 more steps from `a`, but only 26 from `b`. You would
# compare 2 + 33 with 5 + 26, and choose `b`.
#
# Where does the 26 come from? It answers the same question, asked with one more key in hand. From
# `b` we can only fetch `a`, 7 steps away, and from there it takes 19 to finish. The 19 is 5 steps
# to `c` and 14 more. The 14 is the walk to `d` and 0 more, since then we hold every key.
#
# So we write a function, `rest(here, held)`, for the steps that it takes to finish, and let it call
# itself to get those numbers. That is **recursion**. Each box below is one question. Step through
# the picture, and you will see the questions go down and the answers come back up.

# %% tags=["machinery"]
# Draw the questions that rest asks in the small vault.
places = {mark: cell for cell, mark in tiny.items()}


def in_reach(here, held):
    found = keys_in_reach(tiny, measure(tiny), places[here], held)
    return {tiny[place]: steps for place, steps in found.items()}


scenes.choices(in_reach)


# %% [markdown]
# Notice that two arrows lead to the box "at c, holding a, b, c". It makes no difference whether we
# fetched `a` or `b` first: 14 steps are left either way. Where we stand and what we hold are all
# that matter, and together they are called a **state**.
#
# That saves us, because even 15 keys can be put in over a trillion orders, but make fewer than
# 250,000 states.
# If we write [`@cache`](https://docs.python.org/3/library/functools.html#functools.cache)
# above `rest`, Python remembers its result for each state, and never works it out again. This is
# called **memoisation**. Do not pass in the steps walked so far, or the two calls would no longer
# look the same.
#
# The cache needs arguments that cannot change, so `held` is a
# [`frozenset`](https://docs.python.org/3/library/stdtypes.html#frozenset), and `held | {"a"}` makes
# a new one with `a` added. We define `rest` inside another function, so that each maze gets its own
# cache. `float("inf")` is infinity, which any real total will beat.


# %% tags=["solution"]
# Your program
def count_keys(maze):
    return len([mark for mark in maze.values() if mark.islower()])


def fewest_steps(maze):
    corridors, key_count = measure(maze), count_keys(maze)

    @cache
    def rest(here, held):
        if len(held) == key_count:
            return 0
        best = float("inf")
        for key, steps in keys_in_reach(maze, corridors, here, held).items():
            best = min(best, steps + rest(key, held | {maze[key]}))
        return best

    return rest(entrances(maze)[0], frozenset())


part1 = fewest_steps(maze)
print("Part 1:", part1)

# %% [markdown]
# Here is a shortest route through the full vault. The corridors turn white where the robot has to
# come back again and again.

# %% tags=["machinery"]
# Play the shortest route.
scenes.tour_of_part(vault, 1)


# %% [markdown]
# ## Part 2
#
# The entrance and the four cells beside it turn to wall, and a robot stands on each of the four
# diagonal cells. That cuts the vault into quarters. One robot moves at a time, and a key opens its
# door whichever robot picks it up. What is the fewest steps that they can take in all?
#
# <details><summary>Hint 1</summary>
#
# Imagine stopping the robots halfway through. What would you need to know to plan the rest?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# You would need four positions, and one set of keys that they all share. Give those to `rest`.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# A move is still one walk to one key. Try every robot, with every key that it can reach, and leave
# the other three where they are.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Four robots that share their keys
#
# The state now holds four places. Suppose that the first robot can reach `a` or `b`, the second can
# reach `c`, and the other two are shut in by doors. Then there are three moves to compare, and each
# changes the place of just one robot. A robot that is shut in needs no special treatment: it offers
# no moves until someone else finds its key.
#
# So `rest` gains one loop, over the robots. We keep their places in a frozenset too, and make a
# move by taking the old place out and putting the new one in.


# %% tags=["solution"]
# Your program
def fewest_steps_together(maze):
    corridors, key_count = measure(maze), count_keys(maze)

    @cache
    def rest(robots, held):
        if len(held) == key_count:
            return 0
        best = float("inf")
        for robot in robots:
            for key, steps in keys_in_reach(maze, corridors, robot, held).items():
                moved = (robots - {robot}) | {key}
                best = min(best, steps + rest(moved, held | {maze[key]}))
        return best

    return rest(frozenset(entrances(maze)), frozenset())


# %% [markdown]
# It remains to change the middle of the map, on a copy. Deleting a cell makes it a wall, and
# `[(x, y), *sides]` lists the entrance and its four neighbours. `dict.fromkeys` pairs each corner
# with an `@`, and `update` writes those into the map. The two `if` lines are there for the puzzle's
# examples, some of which have four robots already, while others have no room for them.

# %% tags=["solution"]
# Your program
x, y = entrances(maze)[0]
sides = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
corners = [(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1)]

split = dict(maze)
if all(maze.get(cell) == "." for cell in sides + corners):
    for cell in [(x, y), *sides]:
        del split[cell]
    split.update(dict.fromkeys(corners, "@"))

part2 = None
if len(entrances(split)) == 4:
    part2 = fewest_steps_together(split)
    print("Part 2:", part2)

# %% [markdown]
# A robot that meets a locked door can now wait while another fetches the key, so there is less
# walking to and fro.

# %% tags=["machinery"]
# Play the four robots' shortest route.
scenes.tour_of_part(vault, 2)

# %% [markdown]
# ## Both stars
#
# If you edited your file by hand for part 2, no one robot can reach every key, and part 1 prints
# `inf`. Use the file as you downloaded it to get both answers. Below, we check ours against
# `aoclib`, the book's library.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(18, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(18, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Two short cuts that can fail
#
# You will meet both of these in other people's solutions, and the two vaults here make good tests
# for yours.
#
# The first is to find one route between each pair of keys in advance, and note the doors on it.
# That assumes that there is only one way from here to there. If the corridors form a loop, the
# short way may be locked while a longer one is open. Our `keys_in_reach` searches afresh for each
# set of keys, so it finds the way round.

# %%
looped = """
#########
#@.A.b.a#
#.###.###
#.....###
#########
"""
print(fewest_steps(read_maze(looped)), "steps")

# %% tags=["machinery"]
# Draw the vault with a loop.
scenes.small_vault(
    day18.parse(looped),
    alt="Door A blocks the straight way, but a loop leads round it.",
)

# %% [markdown]
# The second is for part 2. Waiting costs nothing, so it is tempting to solve each quarter alone,
# ignoring any door whose key is in another quarter, and to add up the four answers. In the vault
# below that means ignoring both doors, and the total comes out too low.

# %%
waiting = """
###############
#a....###....c#
#####.###.#####
###bC..#..Ad###
######@#@######
###############
######@#@######
###############
"""
no_doors = waiting.replace("A", ".").replace("C", ".")
print("Apart:", fewest_steps_together(read_maze(no_doors)))
print("Together:", fewest_steps_together(read_maze(waiting)))

# %% tags=["machinery"]
# Draw the vault in which two robots wait for each other.
scenes.small_vault(
    day18.parse(waiting),
    alt="Each of two robots has a far key that opens the other's door.",
)

# %% [markdown]
# Alone, the left robot would take `b` and finish at the distant `a`, and the right one would take
# `d` and finish at `c`. But each needs the key that the other is saving for last, so one of them
# has to make its long trip first and walk back. Most real inputs have nothing like this, which is
# why the short cut is so often believed, but some do.

# %% [markdown] tags=["was-a-search-by-where-a-state-is-heading"]
# ### A\* search: skipping the hopeless states
#
# A good guess about the future lets us ignore most of the states. `rest` solves every one, even
# those that only a very foolish robot would get into.
#
# Suppose that we can quickly **estimate** the steps that are left, and that our estimate is never
# too high. In the small vault, say that after fetching `a` first we estimate 33 more steps. Then
# every route that starts that way takes at least 2 + 33 = 35. Once we have found a route of 31,
# there is no need to look at any of them.
#
# **A\***, said "A star", puts that to work. It is Dijkstra's algorithm, run on states in place of
# places, with one change: it takes out the state for which the steps so far *plus the estimate* are
# least. A state whose total is more than the best route's length is still in the list when the
# search ends. Here is the version in `aoclib`, the book's library.

# %% tags=["machinery"]
# Load the library's searches.
from aoclib import search

# %%
viz.source(search.cheapest_first)

# %% [markdown] tags=["was-an-estimate-from-counting-crossings"]
# ### Where a good estimate comes from
#
# The closer the estimate is to the truth, the more A\* can skip. A simple one is the distance to
# the farthest key that is missing, since the robot must walk at least that far. A better one is the
# length of the shortest network of corridors that joins all the missing keys, which is called their
# **minimum spanning tree**.
#
# The library also makes use of the doors, which force some keys to come before others. In this
# picture of the input, each key has to wait for those to its left on the same line.

# %% tags=["machinery"]
# Draw which keys must come before which.
scenes.precedence(vault)

# %% [markdown]
# In the small vault, `b` must come before `c`, and `c` before `d`. So the robot must take the step
# just left of `@` to fetch `b`, take it back for `c`, and take it again for `d`. That piece of
# corridor costs at least 3 steps, whatever else happens. Adding up such counts over the whole vault
# gives an estimate so close that the search hardly strays from the best route. Below, `vault` is
# the full input as the library reads it.

# %%
tour = day18.shortest_tour(vault)
print(f"A* looks at {tour.searched} states.")
print(f"The best route itself passes through {len(tour.stops)}.")


# %% [markdown]
# ### Exercise
#
# A number of steps is hard to check by hand, but an order of keys is easy. Write
# `best_order(text)`, which returns the keys of one robot's shortest route as a string. If two
# routes tie, give the one that comes first in the alphabet.


# %% tags=["exercise"]
def best_order(text): ...


examples = [
    (("######\n#@.ba#\n######",), "ba"),
    (("#######\n#b.@.a#\n#######",), "ab"),
    ((small,), "bacd"),
    ((looped,), "ba"),
]
viz.check(best_order, examples)


# %% tags=["hide-cell"]
# Answer
# Let rest return a pair. min compares the steps, and then the orders.
def best_order(text):
    maze = read_maze(text)
    corridors = measure(maze)

    @cache
    def rest(robot, held):
        tours = []
        reach = keys_in_reach(maze, corridors, robot, held)
        for place, steps in reach.items():
            more, order = rest(place, held | {maze[place]})
            tours.append((steps + more, maze[place] + order))
        return min(tours, default=(0, ""))

    [start] = [cell for cell in maze if maze[cell] == "@"]
    return rest(start, frozenset())[1]


assert viz.check(best_order, examples)
