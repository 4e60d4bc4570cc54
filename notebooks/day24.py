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
# Bugs hatch and die on a grid of five tiles by five, much as in Conway's Game of Life.
# [The puzzle](https://adventofcode.com/2019/day/24) asks which arrangement of bugs is the first to
# come round again.
#
# In the first cell, `viz` and `scenes` only draw, and `layout` is the grid in the form that they
# want. `viz.start` makes the cells run as if you had typed `python day24.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.days import day24
from aoclib.viz.scenes import day24 as scenes

text = viz.start(24)
layout = day24.parse(text)

# %% [markdown]
# A tile's **neighbours** are the tiles that share a side with it. Each minute, every tile counts the
# bugs among its neighbours, and then all the tiles change together.
#
# | Bugs beside the tile | If it holds a bug | If it is empty |
# | --- | --- | --- |
# | exactly one | the bug lives | a bug hatches |
# | exactly two | the bug dies | a bug hatches |
# | any other number | the bug dies | it stays empty |
#
# Here are five bugs to try that on. The two ends of the row of three live, and its middle dies of
# crowding. The two bugs at the sides die alone.

# %%
small = day24.parse("""
.....
.###.
#....
....#
.....
""")
scenes.one_minute(small)

# %% [markdown]
# ## Part 1
#
# Call an arrangement of bugs a **layout**. We want the **rating** of the first layout that appears
# twice. The tiles are worth 1, 2, 4, 8 and so on in reading order, and the rating adds up those that
# hold a bug.
#
# <details><summary>Hint 1</summary>
#
# While you work out the next minute, which grid are you counting neighbours in?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Build each minute's layout afresh, and remember every layout so far. The repeat need not be the
# layout that you began with.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# No two layouts have the same rating. Keep the ratings in a set, and the first one that is already
# there is the answer.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# We keep a layout as the set of the `(x, y)` that hold a bug. A neighbour's `x` and `y` must be
# from 0 to 4. If you use a list of rows, do not skip the test for 0: `grid[-1]` quietly reads the
# far edge.

# %% tags=["solution"]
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
# We could now visit each tile and count the bugs beside it. It is neater to turn that round, and let
# each bug add one to the count of each of its neighbours. A
# [`Counter`](https://docs.python.org/3/library/collections.html#collections.Counter) is a dictionary
# of counts, and its `update` adds one for each item of a list. A tile that gets no count will be
# empty, so we never have to list the empty tiles.
#
# `next_minute` reads the old set and builds a new one, so all the tiles change together. Its
# argument `neighbours` is a function: we pass `flat_neighbours`, without brackets, for it to call.


# %% tags=["solution"]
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
# Tile `(x, y)` comes after `5 * y + x` others in reading order. Each tile is worth more than all
# those before it together, so no two layouts share a rating, and the ratings are all that we need
# to remember.


# %% tags=["solution"]
def rating(bugs):
    return sum(2 ** (5 * y + x) for x, y in bugs)


bugs, seen = start, set()
while rating(bugs) not in seen:
    seen.add(rating(bugs))
    bugs = next_minute(bugs, flat_neighbours)
part1 = rating(bugs)
print("Part 1:", part1)

# %% [markdown]
# That loop always ends, because there are only so many layouts. And once a layout returns,
# everything that followed it returns too. So every run is a **tail** that happens once, and then a
# **loop** that goes round for ever.
#
# Below, the large grid shows the counts that decide the next minute, and each layout is filed
# underneath. In the last frame, the two outlined layouts are the same.

# %%
scenes.until_repeat(layout)

# %% [markdown]
# One bug more or less can give quite another tail and loop. Try it on our small grid.

# %%
scenes.editor(small)

# %% [markdown]
# ## Part 2
#
# The centre tile is no longer a tile. It is a whole grid of five by five, one **level** further in,
# with another at its own centre. Our grid is in turn the centre of a larger one. The input is level
# 0, every other level starts empty, and the rules are as before. How many bugs are there after 200
# minutes?
#
# <details><summary>Hint 1</summary>
#
# The rules have not changed. Only the meaning of "neighbour" has.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Give each tile a level. From a tile, take a step in each direction. It can land on an ordinary
# tile, on the centre, or outside the grid. What do you touch in each case?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# A step on to the centre touches five tiles: the near edge of the next level in. A step off the
# grid touches one: the tile on that side of the centre, on the next level out.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# Neighbours are still tiles that share a side, so draw the levels to scale and look. A tile beside
# the centre touches a whole edge of the level inside. A tile on the rim touches one of the huge
# tiles of the level outside, and a corner touches two.

# %%
scenes.neighbour_picker(1, 2)

# %% [markdown]
# A tile is now `(x, y, level)`, with higher levels further in. Counting from 0, the centre is
# `(2, 2)`. A step on to it going right meets the left edge of the inner grid, which is column 0,
# and one going left meets column 4. Rows are alike. A step off the grid leaves the *outer* grid's
# centre, so it lands on `(2 + dx, 2 + dy)` there.


# %% tags=["solution"]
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
# This function is where part 2 usually goes wrong, and there is a cheap way to test yours. Sharing a
# side goes both ways: if A lists B, then B must list A.

# %%
level_0 = {(x, y, 0) for x in range(5) for y in range(5)} - {(2, 2, 0)}
for tile in level_0:
    for other in nested_neighbours(tile):
        assert tile in nested_neighbours(other)

sizes = Counter(len(nested_neighbours(tile)) for tile in level_0)
print(f"{sizes[4]} tiles have 4 neighbours; {sizes[8]} have 8.")

# %% [markdown]
# `next_minute` needs no change. The centre is nobody's neighbour, so no bug can hatch there, and a
# level comes into being when a bug first reaches it.

# %% tags=["solution"]
bugs = {(x, y, 0) for x, y in start if (x, y) != (2, 2)}
for _ in range(200):
    bugs = next_minute(bugs, nested_neighbours)
part2 = len(bugs)
print("Part 2:", part2)

# %% [markdown]
# Here the levels are laid out like words on a page, and each grid sits in the centre of the one
# before it. Watch how long the bugs take to cross a level. The last frame jumps to minute 200.

# %%
scenes.spreading(layout)

# %% [markdown]
# ## Both stars
#
# The library breeds the bugs by another method, and should get the same two numbers.

# %%
viz.check_answers(24, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(24, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both walkthroughs.

# %% [markdown]
# ### The rating is the layout
#
# This trick speeds up any grid whose cells are on or off and all obey one local rule. Adding up
# distinct powers of two is writing a number in binary: tile $(x, y)$ is **bit** number $5y + x$ of
# the rating. So we can keep the rating, and drop the set.

# %%
scenes.bit_numbers(small)

# %% [markdown]
# The tile to the right is always 1 bit further on, and the tile below is 5 bits further on. The
# [bitwise operators](https://docs.python.org/3/library/stdtypes.html#bitwise-operations-on-integer-types)
# treat an integer as a set of tiles, and work on them all at once. `a & b` holds the tiles that are
# in both, `a | b` those in either, `a ^ b` those in just one, and `~a` those not in `a`. `bugs >> 5`
# moves every bug up a row, so it holds the tiles that have a bug below them.
#
# There is one catch. A sideways shift carries a bug off one edge and on to the other. Look for the
# two pink tiles.

# %%
scenes.shifts(small)

# %% [markdown]
# The cure is an `&` with a **mask**: the tiles that really do have a neighbour at that distance. The
# library's `wiring` is a dictionary from each distance to its mask.
#
# Then we must count how many of the shifted sets each tile is in. The rules cannot tell three from
# four, so three sets are enough: the tiles found at least once, twice and three times. When a new
# set arrives, each of its tiles goes up one rank. `three` is updated first, so that no tile goes up
# twice.

# %%
viz.source(day24.step)

# %% [markdown]
# ### All the levels in one integer
#
# The same `step` solves part 2, with another wiring, once we know how many levels there can be. A
# bug only hatches beside a bug. Going inwards, the bugs arrive on the rim of a level, but can only
# leave from a tile beside the centre, and no tile is both. Going outwards it is the other way
# round. So each level takes at least two minutes to cross, and 200 minutes reach only from level
# −100 to 100.

# %%
scenes.cone(layout)

# %% [markdown]
# Python's integers have no fixed width, so we lay the 201 levels end to end in one number of 5,025
# bits. Every level is wired like every other. Tile (1, 2) is bit 11 of its level, and its neighbour
# (0, 0) one level in is bit 25, so they are 14 bits apart at any depth. There are more distances than
# four, but the work no longer grows with each bug.

# %%
wiring = day24.wire(day24.RING, day24.nested_neighbours)
*_, tower = day24.nested_life(layout, 200)
assert day24.unpack(tower, depth=100) == bugs
print(f"{len(wiring)} shifts a minute move {len(bugs):,} bugs.")

# %% [markdown]
# ### Exercise
#
# Part 1 remembered every layout. If the tail were a billion minutes long, they would not fit in
# memory. Write `first_repeat(first, following)`, where `following` takes a value to the next one,
# with no set or list. Try running two copies, one at twice the speed of the other.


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
