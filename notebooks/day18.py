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
# A vault holds keys, and locked doors that the keys open.
# [The puzzle](https://adventofcode.com/2019/day/18) asks for the fewest steps that collect every
# key. This is the day on which a correct program can run for years.
#
# In the first cell, `viz` and `scenes` only draw, and `vault` is the map in the form that they
# want. `viz.start` makes the cells run as if you had typed `python day18.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.days import day18
from aoclib.viz.scenes import day18 as scenes

text = viz.start(18)
vault = day18.parse(text)

# %% [markdown]
# A robot starts at `@`. It picks up a key, a small letter, by stepping on it. A door, the same
# letter as a capital, is a wall until then, and floor from then on. Here `c` must wait for `b`,
# and `d` for `c`.

# %%
small = """
#############
#d.C.####..c#
####.####.###
#b....@.aB..#
#############
"""
scenes.small_vault(
    day18.parse(small),
    alt="Key a is near the robot. Door B guards c, and C guards d.",
)

# %% [markdown]
# ## Part 1
#
# Call a walk that collects every key a **tour**. It may end anywhere. How many steps has the
# shortest tour? In the small vault it has 31.
#
# <details><summary>Hint 1</summary>
#
# The only decision is which key to fetch next, and the nearest is not always best. Write a function
# that lists the keys that you can reach from a place, given those that you hold.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# After fetching a, b, c, and after fetching b, a, c, what is different about the rest of the tour?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Nothing is different. Write a recursive function from your place and your set of keys to the
# fewest steps still to go, and cache its results. If it is slow, measure the corridors between the
# letters once, and search those in place of the cells.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# In the small vault `a` is the nearest key, but the tour a, b, c, d takes 35 steps. Fetch `b`
# first, and `a` comes for nothing on the way to `c`. Move the pieces about, and see how often the
# nearest key is a trap.

# %%
scenes.mover(small)

# %% [markdown]
# So we must try every key that could come next. We keep the map as a dictionary from `(x, y)` to
# the character there, and leave out the walls.

# %% tags=["solution"]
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


with open(sys.argv[1], encoding="utf-8-sig") as file:
    maze = read_maze(file.read())
entrances = [cell for cell in maze if maze[cell] == "@"]

# %% [markdown]
# ### Measure the corridors once
#
# We shall ask "which keys can I reach?" thousands of times, and cannot afford to explore the whole
# maze for each answer. Only the blue cells below are ever worth walking on, and all that matters
# about them is how many lie between one letter and the next.

# %%
scenes.skeleton(vault)

# %% [markdown]
# Call the cell of a key, a door or an entrance a **place**. From each place we run a breadth-first
# search, as on [day 15](day15.ipynb): cells join the back of a queue, a
# [`deque`](https://docs.python.org/3/library/collections.html#collections.deque), and `popleft`
# takes them from the front, so the nearest come first. It goes no further wherever it meets a
# letter.


# %% tags=["solution"]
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


# %%
tiny = read_maze(small)
for place, ways in measure(tiny).items():
    print(tiny[place], {tiny[there]: ways[there] for there in ways})

# %% [markdown]
# ### Which keys can come next?
#
# Now we search from place to place. Corridors differ in length, so a plain queue no longer serves
# the nearest first. **Dijkstra's algorithm** mends that: of all the places that are waiting, take
# the one with the fewest steps. No shorter way to it can turn up later, since everything still
# waiting is at least as far already.
# [`heappush` and `heappop`](https://docs.python.org/3/library/heapq.html) keep a list arranged so
# that its smallest item comes out first. Our items are pairs `(steps, place)`, which compare by
# their steps.
#
# We walk on through open doors and keys that we hold. We stop at a locked door, and at a new key
# too: anything beyond it can wait for the next move.


# %% tags=["solution"]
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


# %% [markdown]
# ### Many orders, one future
#
# We want a function `rest`, for the fewest steps still to go. For each key in reach, it adds the
# walk there to `rest` from there, and it keeps the least total. With no key left to fetch, it gives
# 0.
#
# As it stands, that tries every order of the keys. But a, b, c and b, a, c both leave us at `c`
# with the same three keys, so the rest of the tour is the same. A place and a set of keys make a
# **state**, and there are far fewer states than orders. With no doors to thin them out:

# %%
from math import factorial

counts = [(n, factorial(n), n * 2 ** (n - 1)) for n in (5, 10, 15)]
viz.table(
    ["Keys", "Orders", "States"],
    [[f"{number:,}" for number in row] for row in counts],
)

# %% [markdown]
# The doors of a real vault leave only thousands of states, or tens of thousands. To solve each just
# once, write [`@cache`](https://docs.python.org/3/library/functools.html#functools.cache) above
# `rest`. Python then files every result under the arguments that gave it, which is called
# **memoisation**. This is why `rest` is not told the steps so far: calls that share a future would
# no longer look alike.
#
# A cache cannot file a `set`, which might change, so we use a
# [`frozenset`](https://docs.python.org/3/library/stdtypes.html#frozenset). `a | b` is a new one
# with `b`'s items added to `a`'s, and `a - b` one with them taken out. `robots` is the set of
# places where robots stand: just one, for now. `rest` is defined inside `fewest_steps` so that each
# maze gets a fresh cache.


# %% tags=["solution"]
def fewest_steps(maze):
    corridors = measure(maze)

    @cache
    def rest(robots, held):
        totals = []
        for robot in robots:
            reach = keys_in_reach(maze, corridors, robot, held)
            for place, steps in reach.items():
                moved = (robots - {robot}) | {place}
                totals.append(steps + rest(moved, held | {maze[place]}))
        return min(totals, default=0)

    robots = frozenset(cell for cell in maze if maze[cell] == "@")
    return rest(robots, frozenset())


part1 = None
if len(entrances) == 1:  # Part 2's maps have four.
    part1 = fewest_steps(maze)
    print("Part 1:", part1)

# %% [markdown]
# Here is a best tour. Watch for the robot turning back with keys still to fetch on that side, and
# for the corridors that turn white as it returns to them.

# %%
scenes.tour_of_part(vault, 1)

# %% [markdown]
# ## Part 2
#
# The entrance and the four cells beside it turn to wall, and a robot stands on each of the four
# diagonal cells. That cuts the vault into four **quadrants**. One robot moves at a time, and a key
# opens its door wherever that is. How few steps can they take in all?
#
# <details><summary>Hint 1</summary>
#
# Stop the robots halfway through. What must you know to plan the rest?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Four positions, and one shared set of keys. Whatever you did with one robot's moves, do with the
# moves of all four.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# `rest` already tries every robot in `robots`, so only the map changes. A file that was edited by
# hand has four entrances already, and so no part 1. Some small examples have no room round the `@`,
# and so no part 2.

# %% tags=["solution"]
x, y = entrances[0]
sides = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
corners = [(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1)]
has_room = all(maze.get(cell) == "." for cell in sides + corners)

split = dict(maze)
if len(entrances) == 1 and has_room:
    for cell in entrances + sides:
        del split[cell]
    for cell in corners:
        split[cell] = "@"

part2 = None
if list(split.values()).count("@") == 4:
    part2 = fewest_steps(split)
    print("Part 2:", part2)

# %% [markdown]
# A robot that meets a locked door can now wait there while another fetches the key, so less of the
# maze is walked over and over.

# %%
scenes.tour_of_part(vault, 2)

# %% [markdown]
# ## Both stars
#
# The library checks the program's answers. If this map has only one of the two parts, it says so.

# %%
viz.check_answers(18, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(18, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both walkthroughs.

# %% [markdown]
# ### Two short cuts that can fail
#
# You will meet both in other solutions, and these two vaults will test yours.
#
# The first is to work out one route for each pair of keys, and note the doors on it. That supposes
# that there is only one way from here to there. With a loop, the short way can be locked while a
# longer one is open. `keys_in_reach` looks afresh for each set of keys, so it finds the way round.

# %%
looped = """
#########
#@.A.b.a#
#.###.###
#.....###
#########
"""
print(fewest_steps(read_maze(looped)), "steps")
scenes.small_vault(
    day18.parse(looped),
    alt="Door A blocks the straight way, but a loop leads round it.",
)

# %% [markdown]
# The second is for part 2. Waiting costs nothing, so why not solve each quadrant alone, with the
# doors open whose keys are elsewhere, and add up the answers? Below, every door's key is in another
# quadrant, so that means rubbing out the doors.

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
print("Apart:", fewest_steps(read_maze(no_doors)))
print("Together:", fewest_steps(read_maze(waiting)))
scenes.small_vault(
    day18.parse(waiting),
    alt="Each of two robots has a far key that opens the other's door.",
)

# %% [markdown]
# Alone, the left robot would take `b` and finish at the distant `a`, and the right one would take
# `d` and finish at `c`. But each is waiting for the key that the other is saving for last. One of
# them has to make the long trip first, and walk back. Most real inputs have no such deadlock, which
# is why the short cut is so often believed. Some do.
#
# ### A\*: search by where a state is heading
#
# This is how the library answers in hundredths of a second. `rest` visits every state, however
# silly. Dijkstra's algorithm could search the same states forwards from the start, but it would
# save little, because nearly every state is cheaper to reach than the end.
#
# Suppose that `estimate(state)` guesses the steps still to go, and is **never too high**. Call the
# steps so far plus the estimate a state's **outlook**. Take the state with the least outlook first,
# and Dijkstra's algorithm becomes **A\***, said "A star".
#
# It is still exact. Until a best tour is found, some state of that tour is waiting, with an outlook
# no greater than that tour's length. So a longer finished tour cannot come out first. Nor can any
# other state with a greater outlook, and that is the saving.

# %%
from aoclib import search

# %%
viz.source(search.cheapest_first)

# %% [markdown]
# ### An estimate from counting crossings
#
# A\* is only as good as its estimate, and a good one must know about doors. Say that a key
# **needs** another if every tour collects the other first. To find out, forbid one key, gather all
# that you can, and see what is left over. A **chain** is a list of keys in which each needs the one
# before. Here each key of the input stands at the end of its longest chain, read from the left.

# %%
scenes.precedence(vault)

# %% [markdown]
# Now ask how often each bit of corridor must be walked. The small vault has the chain b, c, d. The
# robot must take the step just left of `@` to fetch `b`, take it back for `c`, and take it again
# for `d`. That one step costs at least 3, whatever else the tour does.
#
# With loops there may be a way round any one step, so we count something that has no way round. A
# cell's **depth** is its distance from `@` with the doors open. The cells of some depth or more
# fall into connected pieces, which we call **zones**. Here are the zones of depth 3.

# %%
scenes.zones_at(day18.parse(small), 3)

# %% [markdown]
# Every depth has its own zones, and they nest like contours on a map. A step changes the depth by
# exactly one: the depth cannot stay the same, because on a chessboard every step changes colour. So
# **every step crosses the border of exactly one zone**, and a tour's length is the sum of the
# crossings of all the borders.
#
# Each border can be thought about alone. Whenever one key of a chain is inside it and the next is
# outside, or the other way round, the robot must cross. Zones that hold the same keys get the same
# count, so we take them together: `d` is alone in five zones, of depths 3 to 7. The small vault has
# only the chains @, b, c, d and @, a, c, d.

# %%
from itertools import pairwise

zones = {"d": 5, "b": 3, "bd": 2, "c": 5, "ac": 2}  # keys inside: zones


def crossings(inside, chain):
    return sum((a in inside) != (b in inside) for a, b in pairwise(chain))


rows = []
for inside, number in zones.items():
    forced = max(crossings(inside, "@bcd"), crossings(inside, "@acd"))
    rows.append((inside, number, forced, number * forced))
assert sum(row[-1] for row in rows) == fewest_steps(tiny)
viz.table(["Keys inside", "Zones", "Crossings", "Steps"], rows)

# %% [markdown]
# That adds up to the 31 steps of the best tour, found without trying any tour. The library adds one
# more fact: a border is crossed an odd number of times if the tour ends on its far side, and an even
# number if not. With that, it skips nearly all of the states that `rest` visits.

# %%
tour = day18.shortest_tour(vault)
print(f"A* takes {tour.searched} states from its queue.")
print(f"The tour itself uses {len(tour.stops)}.")

# %% [markdown]
# Knock many walls out, and the zones merge and say little. The library then estimates by the
# cheapest network that links the missing keys, their *minimum spanning tree*. But an open room full
# of keys is the travelling salesman problem, for which nobody knows a method that is always quick.
# Some such vaults defeat it, and then it says so.
#
# ### Exercise
#
# A length is hard to check by hand, and an order is easy. Write `best_order(text)`, which returns
# the keys of one robot's shortest tour as a string. Of two that tie, give the first in the alphabet.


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
