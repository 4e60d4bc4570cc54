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
# # Day 20: Donut Maze
#
# A maze is shaped like a square doughnut, and portals join its inner edge to its outer edge.
# [The puzzle](https://adventofcode.com/2019/day/20) asks for the shortest way through.
#
# In the first cell, `viz` and `scenes` only draw, and `maze` is the map in the form that they want.
# `viz.start` makes the cells run as if you had typed `python day20.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.days import day20
from aoclib.viz.scenes import day20 as scenes

text = viz.start(20)
maze = day20.parse(text)

# %% [markdown]
# We walk on the open tiles, written `.`, from the one labelled `AA` to the one labelled `ZZ`. Every
# other **label** appears twice, and its two tiles are the ends of a **portal**. This small maze has
# three portals, and the shortest route uses two.

# %%
scenes.small_maze(
    scenes.example(),
    alt="A small doughnut. The route from AA to ZZ jumps by KX and XK.",
)

# %% [markdown]
# ## Part 1
#
# Going from one end of a portal to the other takes one step. How many steps has the shortest route
# from `AA` to `ZZ`?
#
# <details><summary>Hint 1</summary>
#
# The work is in reading the map, so do that first, and print the labels that you find. Do not call
# `strip()` on anything.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# From each open tile, look for a letter next door. The label is that letter and the one beyond it,
# read left to right or top to bottom. File the tile under that name.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Run a breadth-first search, as on [day 15](day15.ipynb), on the open tiles. A portal's tile has
# one extra neighbour, the other tile with the same name. Never step on the letters.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Reading the map
#
# In this input the spaces matter, so the habit of calling `strip()` does harm: it slides the first
# row of letters away from the second. Editors also trim trailing spaces, which leaves rows of
# different lengths. If we file everything under its `(x, y)`, no look at a neighbour can fall off
# the end of a row.

# %% tags=["solution"]
import sys
from collections import defaultdict, deque

floor, walls, letters = set(), set(), {}
with open(sys.argv[1], encoding="utf-8-sig") as file:
    for y, line in enumerate(file):
        for x, mark in enumerate(line):
            if mark == ".":
                floor.add((x, y))
            elif mark == "#":
                walls.add((x, y))
            elif mark.isalpha():
                letters[x, y] = mark

# %% [markdown]
# Next, each open tile looks in all four directions. It notes the open tiles beside it, and where it
# sees a letter, the rest of the label is one cell further on.
#
# A label reads rightwards or downwards, and not away from its tile. So we sort the two *positions*,
# which puts the left or upper one first. Do not sort the letters: `KX` and `XK` are different
# portals. A [`defaultdict(list)`](https://docs.python.org/3/library/collections.html#collections.defaultdict)
# starts an empty list for each new key.

# %% tags=["solution"]
beside, labels = defaultdict(list), defaultdict(list)
for x, y in floor:
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        near, far = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
        if near in floor:
            beside[x, y].append(near)
        elif near in letters:
            first, second = sorted([near, far])
            labels[letters[first] + letters[second]].append((x, y))

start, end = labels["AA"][0], labels["ZZ"][0]
twin = {}  # from each end of a portal to the other
for tiles in labels.values():
    if len(tiles) == 2:
        twin[tiles[0]] = tiles[1]
        twin[tiles[1]] = tiles[0]

# %% [markdown]
# Check this before going on. Only `AA` and `ZZ` should be left without a partner.

# %%
print(len(twin) // 2, "portals")
print("Alone:", sorted(name for name in labels if len(labels[name]) == 1))

# %% [markdown]
# ### One more neighbour
#
# Every step costs one, so the **breadth-first search** of [day 15](day15.ipynb) will do. Tiles wait
# in a queue and are taken in the order that they were found, nearest first, so the first count of
# steps that a tile gets is its least. A
# [`deque`](https://docs.python.org/3/library/collections.html#collections.deque) is a list that is
# quick to take from at the front.
#
# The search need not know about portals. We hand it a function, `moves`, that says where one step
# can lead.


# %% tags=["solution"]
def fewest_steps(first, last, moves):
    steps = {first: 0}
    queue = deque([first])
    while queue and last not in steps:
        here = queue.popleft()
        for there in moves(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps.get(last)  # None if there is no route


def flat_moves(tile):
    if tile in twin:
        return beside[tile] + [twin[tile]]
    return beside[tile]


part1 = fewest_steps(start, end, flat_moves)
print("Part 1:", part1)

# %% [markdown]
# The route is a string of short walks, with jumps between them. Walk 1 starts at `AA`.

# %%
scenes.flat(maze)

# %% [markdown]
# ## Part 2
#
# The hole of the doughnut holds a smaller copy of the whole maze, and so does the hole of that copy.
# We start on **level** 0. The inner end of a portal now leads one level down, to the outer end in
# the next copy. The outer end leads one level up. Level 0 has nothing above it, so its outer ends do
# not work, and `AA` and `ZZ` count only there. How long is the shortest route now?
#
# <details><summary>Hint 1</summary>
#
# You cannot build all the levels. Does your program need them to be built?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Let "where I am" be a tile and a level. Only the code that lists the next steps has to change.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# An end is outer if it lies on the maze's first or last row or column, not counting the letters. A
# jump from there subtracts one from the level, and is forbidden on level 0. A jump from an inner
# end adds one. Stop at `ZZ` on level 0.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# In the small maze, the route of part 1 now arrives at `ZZ` on level 2, where there is no way out.
# Luckily both ends of `RO` are in that last corridor. Leave by its outer end, and you are back in
# the same corridor, one level up. With the labels in another order we may be less lucky.

# %%
scenes.relabeller()

# %% [markdown]
# There are endless levels now, but `fewest_steps` never sees a whole maze. It only asks for the
# moves from where it is. So let "where it is" be a **state**: a tile and a level. The search
# finishes each distance before it starts the next, so if there is a route, it will be found.
#
# If there is none, as in some of those small mazes, the search would go down for ever. We stop it
# at the number of labels squared, which "Going further" proves to be deep enough.
#
# To tell the ends apart we need the maze's corners. `floor | walls` is the two sets together. Pairs
# compare by x and then by y, so its least is the top left, and its greatest is the bottom right.

# %% tags=["solution"]
left, top = min(floor | walls)
right, bottom = max(floor | walls)
deepest = len(labels) ** 2


def nested_moves(state):
    tile, level = state
    moves = [(near, level) for near in beside[tile]]
    if tile in twin:
        x, y = tile
        is_inner = left < x < right and top < y < bottom
        if is_inner and level < deepest:
            moves.append((twin[tile], level + 1))
        elif not is_inner and level > 0:
            moves.append((twin[tile], level - 1))
    return moves


part2 = fewest_steps((start, 0), (end, 0), nested_moves)
print("Part 2:", part2)

# %% [markdown]
# Watch the walker cover the same ground again and again, each time on another level. The line under
# the maze is its level, which has to be back at 0 when it steps on to `ZZ`.

# %%
scenes.descending(maze)

# %% [markdown]
# ## Both stars
#
# The library reads the labels and finds both routes in its own way. The two should agree.

# %%
viz.check_answers(20, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(20, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both walkthroughs.

# %% [markdown]
# ### Walk each corridor once
#
# This makes part 2 many times quicker. Our search explores the same dead ends on level after level.
# The library fills in the dead ends and replaces each corridor by its length, which leaves only the
# portals' tiles and a few junctions. A **link** is a corridor or a portal, with its steps and its
# change of level. Links differ in length, so the search becomes Dijkstra's algorithm, which
# [day 18](day18.ipynb) explains.

# %%
print(f"{len(floor):,} tiles become {len(maze.graph)} places.")
viz.source(day20.recursive_moves)

# %% [markdown]
# ### How deep can a shortest route go?
#
# The answer tells us where a search may safely stop. Many solutions guess, and allow as many levels
# as there are portals. A guess that is too low gives a longer route, or none.

# %%
scenes.depth_limiter(maze)

# %% [markdown]
# In the real inputs that we have tried, the level rises and falls like the teeth of a saw. Several
# routes are equally short, and one of them stays within level 25, so with 27 portals the guess
# happens to work. The book's own input is made so that it does not.
#
# We can do better than guess. Take a shortest route, and a moment when it is at its deepest level,
# $D$. For each level from 1 to $D$, look back to when it last came down to that level, and ahead to
# when it next goes up from it. Call that stretch, with the two jumps, a **trip**. The $D$ trips lie
# one inside another, and each has a pair of portals: the one that it went down by, and the one that
# it came up by.
#
# A trip starts on the inner end of one portal, and finishes on the inner end of the other, on the
# same level. In between it is always deeper, and the deeper levels all look alike. So the same steps
# can be taken from *any* level, and they can be taken backwards. Two things follow.
#
# - A trip's two portals differ. Otherwise it would finish where it started, and the route would be
#   shorter without it.
# - No two of the trips have the same pair. Otherwise we could make the inner trip in place of the
#   outer one, and again the route would be shorter.

# %%
scenes.short_cut()

# %% [markdown]
# So there are no more trips than pairs of portals. With $n$ portals,
#
# $$D \le \frac{n(n-1)}{2}.$$
#
# A search that stops there misses nothing, and when it runs dry we *know* that there is no route.
#
# ### Deciding without searching
#
# Trips also tell us at once whether there is a route, however large the maze. Put two places in one
# **group** if some walk joins them that ends on the level where it began, and never goes above it.
# The question is whether `AA` and `ZZ` are in one group, and two rules build the groups.
#
# 1. The two ends of a corridor are in one group.
# 2. If the outer ends of two portals are in one group, then so are their inner ends: go down by the
#    first, cross over, and come up by the second.
#
# Every such walk is a string of corridors and trips, and the inside of a trip is a shorter walk of
# the same kind, so these rules find them all. We apply them until nothing changes.
#
# `Groups` is a **union-find** structure. Each group has a leader, two places are in one group when
# they have the same leader, and `join` merges two groups and returns whether that changed anything.

# %%
viz.source(day20.same_level_groups)

# %% [markdown]
# ### Exercise
#
# Why would a route go deep at all? A circuit of portals that leads back to its start shifts the
# level by a fixed amount, as `RO` shifted it by one. Suppose that the direct route ends `extra`
# levels too deep. On the way it passes a circuit that goes `down` levels down, and later one that
# goes `up` levels up. Return the fewest turns round each that end on level 0, or `"never"`.


# %% tags=["exercise"]
def turns(extra, down, up): ...


examples = [
    ((2, 5, 1), (0, 2)),
    ((1, 2, 3), (1, 1)),
    ((5, 7, 10), (5, 4)),
    ((1, 2, 2), "never"),
    ((3, 4, 6), "never"),
]
viz.check(turns, examples)


# %% tags=["hide-cell"]
# Answer
# After `up` turns down, the remainders repeat, so we can stop there.
# To mend five levels with circuits of 7 and 10, we sink another 35.
def turns(extra, down, up):
    for sinking in range(up):
        level = extra + sinking * down
        if level % up == 0:
            return sinking, level // up
    return "never"


assert viz.check(turns, examples)
