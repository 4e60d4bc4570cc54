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
# # Day 24: Planet of Discord
#
# Bugs live on a grid of five tiles by five. Every minute some die and others hatch, depending on
# how crowded they are, much as in Conway's Game of Life.
# [The puzzle](https://adventofcode.com/2019/day/24) asks which arrangement of bugs is the first to
# appear twice. Here is an example of our own, with the bugs in orange.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day24
from aoclib.viz.scenes import day24 as scenes

text = viz.start(24)
layout = day24.parse(text)

# %% tags=["machinery"]
# Play a small example of our own.
small = day24.parse("""
.....
.###.
#....
....#
.....
""")
scenes.living(small, minutes=20)

# %% [markdown]
# A tile's **neighbours** are the tiles that share a side with it. Each minute, every tile counts
# the bugs among its neighbours, and then all the tiles change together.
#
# | Bugs beside the tile | If it holds a bug | If it is empty |
# | --- | --- | --- |
# | exactly one | the bug lives | a bug hatches |
# | exactly two | the bug dies | a bug hatches |
# | any other number | the bug dies | it stays empty |
#
# Here is the first minute of our example. The bugs at the ends of the row of three have one
# neighbouring bug each, so they live. The one between them has two, and the bugs at the sides have
# none, so those die.

# %% tags=["machinery"]
# Draw the example's first minute.
scenes.one_minute(small)

# %% [markdown]
# We shall call an arrangement of bugs a **layout**. Each layout has a **rating**. The tiles are
# worth 1, 2, 4, 8 and so on, in reading order, and the rating adds up those that hold a bug. Our
# example starts with a rating of 64 + 128 + 256 + 1,024 + 524,288, which is 525,760.
#
# Here you can change the starting grid, and see every layout that follows from it.

# %% tags=["machinery"]
# Let the reader edit the example.
scenes.editor(small)

# %% [markdown]
# ## Part 1
#
# In your input, `#` is a bug and `.` is an empty tile. What is the rating of the first layout that
# appears twice?
#
# <details><summary>Hint 1</summary>
#
# Write a function that takes a layout and returns the next one, and try it on the example above.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If you change a tile as soon as you have counted its neighbours, what will the next tile see? Read
# from the old layout, and write to a new one.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The repeat need not be the layout that you began with, so you have to remember all of them.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# No two layouts have the same rating. Keep the ratings in a set, and stop at the first one that is
# already there.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Finding a tile's neighbours
#
# We need a way to go from one minute to the next, and a record of the layouts that we have seen. We
# keep a layout as a set, which holds the `(x, y)` of each bug. Here x is the column and y is the
# row, both counted from 0 at the top left. A set is like a dictionary with only keys. We read the
# first layout, `start`, from the file named on the command line, `sys.argv[1]`.
#
# To find a tile's neighbours, we take a step `(dx, dy)` in each direction, and keep the results
# that are still on the grid. If your own program uses a list of rows, be sure to test for negative
# numbers, because `grid[-1]` quietly reads the far edge.

# %% tags=["solution"]
# Your program
import sys
from collections import Counter

start = set()
with open(sys.argv[1], encoding="utf-8-sig") as file:
    for y, line in enumerate(file.read().split()):
        for x, mark in enumerate(line):
            if mark == "#":
                start.add((x, y))

DIRECTIONS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def flat_neighbours(tile):
    x, y = tile
    tiles = []
    for dx, dy in DIRECTIONS:
        if 0 <= x + dx < 5 and 0 <= y + dy < 5:
            tiles.append((x + dx, y + dy))
    return tiles


# %% [markdown]
# ### From one minute to the next
#
# We could visit each tile and count the bugs beside it. But our set lists only the bugs, so it is
# easier to turn that round, and let each bug add 1 to the count of each of its neighbours.
#
# In our example, the bug at (1, 1) adds 1 to (0, 1), (2, 1), (1, 0) and (1, 2). Then the bug at
# (0, 2) adds 1 to (0, 1), (1, 2) and (0, 3). So the empty tile (0, 1) ends with a count of 2, and a
# bug hatches there. A tile that gets no count has no bugs beside it, so it will be empty, and we
# need not think about it at all.
#
# A [`Counter`](https://docs.python.org/3/library/collections.html#collections.Counter) is a
# dictionary made for counting, and its `update` adds 1 for each item of a list. We put the next
# minute's bugs in a new set, so that no tile sees a change too early. The argument `neighbours` is
# the function that finds a tile's neighbours, which keeps the rules of life apart from the shape of
# the grid.


# %% tags=["solution"]
# Your program
def next_minute(bugs, neighbours):
    counts = Counter()
    for bug in bugs:
        counts.update(neighbours(bug))
    after = set()
    for tile, count in counts.items():
        if count == 1 or (count == 2 and tile not in bugs):
            after.add(tile)
    return after


# %% [markdown]
# ### Spotting the repeat
#
# Tile `(x, y)` has `5 * y + x` tiles before it in reading order, so it is worth 2 to that power.
# For example, (1, 1) has 6 before it, and is worth 64.
#
# Each tile is worth more than all those before it put together, so two different layouts never have
# the same rating. That means that we only need to remember the ratings, and stop when one comes up
# again.


# %% tags=["solution"]
# Your program
def rating(bugs):
    return sum(2 ** (5 * y + x) for x, y in bugs)


bugs, seen = start, set()
while rating(bugs) not in seen:
    seen.add(rating(bugs))
    bugs = next_minute(bugs, flat_neighbours)
part1 = rating(bugs)
print("Part 1:", part1)

# %% [markdown]
# There are only so many layouts, so one has to come back in the end. Here is that search on the
# input. The large grid shows the counts that decide the next minute, and each layout is added to
# the record underneath. In the last frame, the two outlined layouts are the same.

# %% tags=["machinery"]
# Play the input until a layout repeats.
scenes.until_repeat(layout)

# %% [markdown]
# ## Part 2
#
# The middle tile turns out to be a whole grid of five by five, with another grid in its own middle,
# and so on for ever. Our grid is in turn the middle of a larger one. We call the input **level** 0,
# the grid inside it level 1, and the one around it level −1. The other levels start out empty, and
# the rules are the same. How many bugs are there after 200 minutes?
#
# <details><summary>Hint 1</summary>
#
# The rules for living and hatching have not changed. Only the meaning of "neighbour" has, so give
# each tile a level, and start with a function that lists its neighbours.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Draw a grid, and draw a smaller one in its middle tile. Which small tiles touch the tile just left
# of the middle?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# A step on to the middle touches five tiles of the next level in: the whole edge that faces you.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Now stand on the left edge of the small grid, and step left. Which tile of the large grid are you
# on? Does it matter which row you started in?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# A step off the grid touches one tile of the next level out: the one on that side of its middle.
#
# </details>
#
# <details><summary>Hint 6</summary>
#
# You need not make any levels in advance. Keep a set of the `(x, y, level)` that hold a bug, and
# let each bug add 1 to a count for each of its neighbours.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Neighbours on other levels
#
# Only the neighbours have changed. They are easy to get wrong, so we shall work through them
# slowly. A tile is now `(x, y, level)`, and the middle of every grid is at (2, 2). We still take a
# step in each of the four directions, but now a step can end in three ways.
#
# **On an ordinary tile.** Start from the orange tile below, (1, 2) on level 0. Stepping left, up or
# down brings us to (0, 2), (1, 1) or (1, 3) on the same level, just as before.
#
# **On the middle.** Stepping right brings us to (2, 2), which is the whole of level 1. We are
# coming from the left, so we touch all five tiles of its left edge, from (0, 0) down to (0, 4).
# That makes eight neighbours in all.

# %% tags=["machinery"]
# Let the reader choose a tile, and draw its neighbours.
scenes.neighbour_picker(1, 2)


# %% [markdown]
# **Off the grid.** Now set both sliders to 0, for the top left corner. Our whole grid sits inside
# the middle tile, (2, 2), of level −1. If we walk off our left edge, we arrive just left of that
# tile, at (1, 2). If we walk off the top, we arrive just above it, at (2, 1). Either way, we have
# added our step to (2, 2). Here are all four directions.
#
# | Step `(dx, dy)` | On to the middle, it touches | Off the grid, it touches |
# | --- | --- | --- |
# | right, (1, 0) | inner column 0 | outer (3, 2) |
# | left, (−1, 0) | inner column 4 | outer (1, 2) |
# | down, (0, 1) | inner row 0 | outer (2, 3) |
# | up, (0, −1) | inner row 4 | outer (2, 1) |
#
# So a step right or down meets the edge numbered 0, and a step left or up meets the edge
# numbered 4. That edge is a column if we stepped sideways, and otherwise a row.


# %% tags=["solution"]
# Your program
def nested_neighbours(tile):
    x, y, level = tile
    tiles = []
    for dx, dy in DIRECTIONS:
        if (x + dx, y + dy) == (2, 2):  # in, to a whole edge
            edge = 0 if dx == 1 or dy == 1 else 4
            for i in range(5):
                if dx != 0:
                    tiles.append((edge, i, level + 1))
                else:
                    tiles.append((i, edge, level + 1))
        elif 0 <= x + dx < 5 and 0 <= y + dy < 5:
            tiles.append((x + dx, y + dy, level))
        else:  # out, to a tile beside the centre
            tiles.append((2 + dx, 2 + dy, level - 1))
    return tiles


# %% [markdown]
# There is a cheap way to test your own version. If one tile is a neighbour of another, then the
# other must be a neighbour of the first. And only the four tiles beside the middle should have
# eight neighbours.

# %%
level_0 = {(x, y, 0) for x in range(5) for y in range(5)} - {(2, 2, 0)}
for tile in level_0:
    for other in nested_neighbours(tile):
        assert tile in nested_neighbours(other)

sizes = Counter(len(nested_neighbours(tile)) for tile in level_0)
print(f"{sizes[4]} tiles have 4 neighbours; {sizes[8]} have 8.")

# %% [markdown]
# ### Running all the levels
#
# `next_minute` needs no change, as we can hand it our new function. We do not have to create the
# levels, either: a level first appears in the set when a bug hatches on it. And since the middle is
# nobody's neighbour, no bug can ever hatch there. We begin by putting the input's bugs on level 0,
# leaving out the middle.

# %% tags=["solution"]
# Your program
bugs = {(x, y, 0) for x, y in start if (x, y) != (2, 2)}
for _ in range(200):
    bugs = next_minute(bugs, nested_neighbours)
part2 = len(bugs)
print("Part 2:", part2)

# %% [markdown]
# In this picture the levels are laid out like words on a page, and each grid belongs in the middle
# of the one before it. The bugs spread both inwards and outwards from level 0. The last frame jumps
# ahead to minute 200.

# %% tags=["machinery"]
# Play the bugs spreading through the levels.
scenes.spreading(layout)

# %% [markdown]
# ## Both stars
#
# `aoclib`, the book's library, keeps track of the bugs in quite a different way, and should still
# get the same two numbers.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(24, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(24, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-the-rating-is-the-layout"]
# ### Keeping the whole grid in one integer
#
# This trick speeds up any grid whose cells are either on or off, and all obey the same rule. Adding
# up different powers of two is the same as writing a number in binary: tile (x, y) is **bit**
# number `5 * y + x` of the rating. So the rating *is* the layout, and we can do without the set.

# %% tags=["machinery"]
# Draw the number of each tile's bit.
scenes.bit_numbers(small)

# %% [markdown]
# Python's
# [bitwise operators](https://docs.python.org/3/library/stdtypes.html#bitwise-operations-on-integer-types)
# can then work on all the tiles at once. `a & b` holds the tiles that are in both `a` and `b`,
# `a | b` those in either, and `~a` those that are not in `a`.
#
# They can also move every bug at once. The tile below any tile is 5 bits further on, and
# `bugs >> 5` lowers every bit's number by 5. Our bug on bit 6 lands on bit 1, the tile just above
# it. So `bugs >> 5` holds exactly the tiles that have a bug below them, and three more shifts do
# the same for the other sides.
#
# There is one catch. A sideways shift carries a bug off one edge and on to the other, as the two
# pink tiles show.

# %% tags=["machinery"]
# Draw the four shifts of the example.
scenes.shifts(small)

# %% [markdown]
# We remove those with `&` and a **mask**, a number that holds only the tiles that really have a
# neighbour on that side. In the library's code, `wiring` is a dictionary from each distance of
# shift to its mask.
#
# Then we must count how many of the shifted grids each tile is in. The rules treat three and four
# alike, so we keep just three numbers: the tiles that have been found at least once, at least
# twice, and at least three times. A tile that was found once, and turns up again, has been found
# twice.

# %%
viz.source(day24.step)

# %% [markdown]
# ### All the levels in one integer
#
# The same `step` can solve part 2, once we know how many levels to allow. Going inwards, bugs
# arrive on the outer edge of a level, but can only go on from a tile beside its middle. Going
# outwards it is the other way round. Either way a level takes at least two minutes to cross, so in
# 200 minutes they can only reach levels −100 to 100.

# %% tags=["machinery"]
# Chart the bugs on each level at each minute.
scenes.cone(layout)

# %% [markdown]
# Python's integers can be any size, so we lay those 201 levels end to end, in one number of 5,025
# bits. Tile (1, 2) is bit 11 of its level, and its neighbour (0, 0) on the next level in is bit 25.
# They are 14 bits apart however deep we are, so one shift of 14 deals with that pair on every
# level. We need more than four shifts now, but we never have to loop over the bugs. This cell runs
# the library's version on `layout`, which is the input as one number, and checks that it ends with
# the same bugs as ours.

# %%
wiring = day24.wire(day24.RING, day24.nested_neighbours)
*_, tower = day24.nested_life(layout, 200)
assert day24.unpack(tower, depth=100) == bugs
print(f"{len(wiring)} shifts a minute move {len(bugs):,} bugs.")


# %% [markdown]
# ### Exercise
#
# Part 1 remembered every layout. If the repeat took a billion minutes to come, they would not fit
# in memory. Write `first_repeat(first, following)`, where the function `following` takes a value to
# the next one, without using a set or a list. This one is hard: try running two copies, one at
# twice the speed of the other, and think about where they meet.


# %% tags=["exercise"]
def first_repeat(first, following): ...


def doubled(n):
    return 2 * n % 100


def squared(n):
    return (n * n + 1) % 255


examples = [((4, doubled), 4), ((1, doubled), 4), ((3, squared), 101)]
viz.check(first_repeat, examples)


# %% tags=["hide-cell"]
# Answer
# This is Floyd's method. In the loop, the fast copy gains on the slow
# one until they meet. It is then a whole number of loops ahead.
# Send one back to the start and run both at one speed: they keep that
# gap, so they first agree just as the one behind enters the loop.
def first_repeat(first, following):
    slow = following(first)
    fast = following(slow)
    while slow != fast:
        slow, fast = following(slow), following(following(fast))

    behind, ahead = first, slow
    while behind != ahead:
        behind, ahead = following(behind), following(ahead)
    return behind


assert viz.check(first_repeat, examples)
