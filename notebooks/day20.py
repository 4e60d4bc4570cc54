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
# This maze is shaped like a square doughnut, and has portals that carry you between its inner edge
# and its outer edge. [The puzzle](https://adventofcode.com/2019/day/20) asks for the shortest way
# from the entrance, `AA`, to the exit, `ZZ`. Here is a small one of our own.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day20
from aoclib.viz.scenes import day20 as scenes

text = viz.start(20)
maze = day20.parse(text)

# %% tags=["machinery"]
# Draw the small maze.
scenes.small_maze(
    scenes.example(),
    alt="A small doughnut. The route from AA to ZZ jumps by KX and XK.",
    cover=True,
)

# %% [markdown]
# In the input, `#` is a wall and `.` is an open tile. A **label** is two letters, written just
# outside the maze or inside its hole, next to an open tile. Apart from `AA` and `ZZ`, each label
# appears twice, and its two tiles are the ends of a **portal**. The small maze has three portals,
# and its shortest route goes through `KX` and then `XK`.

# %% [markdown]
# ## Part 1
#
# A step takes you to the next open tile up, down, left or right, or from one end of a portal to the
# other. How many steps does it take to get from `AA` to `ZZ`?
#
# <details><summary>Hint 1</summary>
#
# Most of the work is in reading the map, so do that first. The spaces at the start of a line
# matter, so do not call `strip()` on anything.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# It is easier to start from the tiles than from the letters. For each open tile, look for a letter
# next to it. Where is the label's other letter?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The other letter is one cell further in the same direction. Whichever side they are on, read the
# two from left to right, or from top to bottom.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Make a dictionary from each label to a list of its tiles, and print it. `AA` and `ZZ` should have
# one tile each, and every other label two.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Now search the open tiles, nearest first, with the breadth-first search of [day 15](day15.ipynb).
# A portal's tile has one extra neighbour, which is the other tile with the same label.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# We shall turn the picture into two dictionaries, one for the tiles that are beside each tile and
# one for the portals. After that, this is an ordinary maze.
#
# ### Reading the map
#
# We must not `strip()` the text, because that would slide letters out of their columns. We store
# each character's position as `(x, y)`, its column and row in the file, counted from 0. `floor`
# (the open tiles) and `walls` are sets, which are like dictionaries with only keys.

# %% tags=["solution"]
# Your program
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
# ### Finding the labels
#
# A label can be on any side of its tile. Here are the inner end of `KX` and the outer end of `XK`
# in the small maze.
#
# | Tile | Looking | Nearer letter | Further letter | Label |
# | --- | --- | --- | --- | --- |
# | (7, 5) | down | `K` at (7, 6) | `X` at (7, 7) | `KX` |
# | (2, 9) | left | `K` at (1, 9) | `X` at (0, 9) | `XK` |
#
# From both tiles we meet `K` first, and yet the labels differ, because a label is always read from
# left to right or from top to bottom. We get that order by sorting the two *positions*, not the
# letters. Pairs sort by `x` and then by `y`, so (0, 9) comes before (1, 9), and the second label
# starts with `X`.
#
# Looking in all four directions from each open tile, we list its open neighbours in `beside`, and
# each label's tiles in `labels`. Each is a
# [`defaultdict(list)`](https://docs.python.org/3/library/collections.html#collections.defaultdict),
# a dictionary that starts an empty list for each new key. Then `twin` pairs up the tiles that share
# a label.

# %% tags=["solution"]
# Your program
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
# As a check, only `AA` and `ZZ` should be left without a partner.

# %%
print(len(twin) // 2, "portals")
print("Alone:", sorted(name for name in labels if len(labels[name]) == 1))


# %% [markdown] tags=["was-one-more-neighbour"]
# ### Searching a maze with portals
#
# Now we can use **breadth-first search**, as on [day 15](day15.ipynb). We give the start a distance
# of 0, and put it in a queue. Then we keep taking a tile from the front of the queue. Each of its
# neighbours that has no distance yet gets one more than the tile's own, and joins the back. All the
# tiles at distance 1 are taken before any at distance 2, and so on, so each tile is first reached
# by a shortest route.
#
# A portal is simply one more neighbour. In the small maze, the inner end of `KX` is 4 steps from
# `AA`, so its outer end gets a distance of 5.
#
# The search's argument `moves` is a function that lists a tile's neighbours. For part 1 we pass it
# `flat_moves`. The queue is a
# [`deque`](https://docs.python.org/3/library/collections.html#collections.deque), a list whose
# `popleft()` quickly takes the front item.


# %% tags=["solution"]
# Your program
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
# In the full maze, the route is a series of short walks with jumps between them. Walk 1 starts at
# `AA`.

# %% tags=["machinery"]
# Draw the shortest route through the full maze.
scenes.flat(maze)

# %% [markdown]
# ## Part 2
#
# It turns out that the hole holds a copy of the whole maze, whose hole holds another copy, and so
# on for ever. We start on **level** 0, the outermost. The inner end of a portal now leads down a
# level, to the outer end in the next copy, and an outer end leads up a level. On level 0 the outer
# ends do not work, and on every other level `AA` and `ZZ` do not. How long is the shortest route
# now?
#
# <details><summary>Hint 1</summary>
#
# You cannot build all the levels. Does your search need them to be built, or does it only need to
# know where one step can lead?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The same tile on two different levels is two different places. So let a position be a tile and a
# level together, both in the queue and in your record of where you have been.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# An ordinary step keeps the level. A jump from an inner end adds 1, and a jump from an outer end
# subtracts 1. How can you tell the ends apart by their coordinates?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# An end is outer if it is in the maze's first or last row or column, not counting the letters.
# Forbid a jump from there on level 0, and stop only when you reach `ZZ` on level 0.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Searching by tile and level
#
# Let us first solve the small maze by hand. The old route goes in at two inner ends, so it now
# reaches `ZZ` on level 2, where there is no way out. Luckily, both ends of `RO` are in that last
# corridor. Jumping from the outer end takes us up a level, and we can walk back and do it again.
#
# | We walk to | And jump to level | Steps so far |
# | --- | --- | --- |
# | the inner end of `KX` | 1 | 5 |
# | the inner end of `XK` | 2 | 14 |
# | the outer end of `RO` | 1 | 31 |
# | the outer end of `RO` again | 0 | 39 |
# | `ZZ` | | 49 |
#
# Try swapping the outer labels below, to see whether there is still a way out.

# %% tags=["machinery"]
# Let the reader swap the small maze's labels.
scenes.relabeller()

# %% [markdown]
# The route in the table walks the same corridor on levels 2, 1 and 0, but the search of part 1
# never visits a tile twice. So we make each position a pair, `(tile, level)`, called a **state**.
# Then `((9, 12), 2)` and `((9, 12), 1)` are different places, although both are tile (9, 12).
#
# We never have to build the levels: `fewest_steps` only needs a new function for the moves. It
# tries shorter routes first, so it will find a way out if there is one. In case there is none, we
# go no deeper than level 1,000, far more than the real inputs we have tried need.
#
# To tell an inner end from an outer one, we need the maze's corners. In `floor | walls`, the two
# sets combined, the smallest `(x, y)` is the top left, and the largest is the bottom right. An end
# is inner if its `x` and `y` both lie strictly between those of the corners.

# %% tags=["solution"]
# Your program
left, top = min(floor | walls)
right, bottom = max(floor | walls)
DEEPEST = 1000  # in case there is no way out


def nested_moves(state):
    tile, level = state
    moves = [(near, level) for near in beside[tile]]
    if tile in twin:
        x, y = tile
        is_inner = left < x < right and top < y < bottom
        if is_inner and level < DEEPEST:
            moves.append((twin[tile], level + 1))
        elif not is_inner and level > 0:
            moves.append((twin[tile], level - 1))
    return moves


part2 = fewest_steps((start, 0), (end, 0), nested_moves)
print("Part 2:", part2)

# %% [markdown]
# Here is the route through the full maze. The chart underneath shows the level, which has to be
# back at 0 when the walker reaches `ZZ`.

# %% tags=["machinery"]
# Play the route through the levels.
scenes.descending(maze)

# %% [markdown]
# ## Both stars
#
# The book's library, `aoclib`, reads the labels and finds both routes in its own way, so we can
# check our answers against it.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(20, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(20, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Walk each corridor once
#
# We can make part 2 much quicker, because our search explores the same dead ends on level after
# level. The library fills in the dead ends first, and replaces each corridor by its length. All
# that is left is the portals' tiles and a few junctions. Here `maze` is the library's version of
# the input.

# %%
print(f"{len(floor):,} tiles become {len(maze.graph)} places.")

# %% [markdown]
# From each of those places there are a few **links**. A link is a corridor or a portal, with its
# number of steps and its change of level. Links have different lengths, so the library searches
# them with Dijkstra's algorithm, which [day 18](day18.ipynb) explains.

# %%
viz.source(day20.recursive_moves)

# %% [markdown] tags=["was-deciding-without-searching"]
# ### How deep can a shortest route go?
#
# If we knew that, we could stop the search there and be sure that we had missed nothing. Many
# solutions guess, and allow as many levels as there are portals. But a limit that is too low gives
# a longer route, or none at all.

# %% tags=["machinery"]
# Let the reader limit the depth of the search.
scenes.depth_limiter(maze)

# %% [markdown]
# The real inputs that we have tried have 27 portals, and a shortest route that stays within level
# 25, so the guess happens to work. The book's own input is made so that it does not.
#
# There is a limit that we can prove. Suppose that a route goes down through portal P, and later
# comes back up to the same level through portal Q. Suppose too that in between, deeper down, it
# again goes down through P and comes back through Q. All the lower levels look alike, so we could
# have taken that deeper, shorter excursion the first time that we stood at P, and arrived at Q
# sooner.

# %% tags=["machinery"]
# Draw how a repeated pair of portals can be cut out.
scenes.short_cut()


# %% [markdown]
# Now think of a shortest route at its deepest point. For each level above, there is a portal by
# which it came down, and one by which it will go back up. We have just seen that no two levels can
# use the same pair. That holds in either order, since an excursion can be walked backwards. And the
# two portals of a pair must differ, or the excursion would end where it began.
#
# So the route cannot go down more levels than there are pairs of portals. With $n$ portals that is
# $n(n-1)/2$, which for 27 is 351. The library stops there. Our own limit of 1,000 is certain to be
# enough for any maze with up to 45 portals.

# %% [markdown]
# ### Exercise
#
# Why would a route go deep at all? A circuit of portals that leads back to its start changes the
# level by a fixed amount, as going round `RO` took us up by one. Suppose that the direct route ends
# `extra` levels too deep. On the way it passes a circuit that goes `down` levels down, and later
# one that goes `up` levels up. Return the fewest turns round each that bring it to level 0, or
# `"never"`.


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
