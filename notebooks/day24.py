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
# # Day 24: Planet of Discord
#
# Bugs hatch and die on a grid of five tiles by five, by rules that look only at the tiles next
# door, much as in Conway's Game of Life. [The puzzle](https://adventofcode.com/2019/day/24) asks
# which arrangement of bugs is the first to come round again. Then it puts a grid inside the grid,
# and another inside that, without end.
#
# A set of coordinates solves both parts, and we do that first. Then comes the idea of the day:
# **a grid of yes-or-no values is one integer**, and a single operation on that integer works on
# every tile at once.

# %%
from aoclib import viz
from aoclib.days import day24
from aoclib.viz.scenes import day24 as scenes

text = viz.load(24)
print(text)

# %% [markdown]
# ## One minute in the life of a bug
#
# A tile's **neighbours** are the tiles that share a side with it: four in the middle, three along
# an edge, two in a corner. Each minute, every tile counts the bugs among its neighbours, and then
# all the tiles change together.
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
small = """\
.....
.###.
#....
....#
.....
"""
scenes.one_minute(day24.parse(small))

# %% [markdown]
# Call an arrangement of bugs a **layout**. Part 1 wants the first layout that appears twice,
# written as a **rating**: the tiles are worth 1, 2, 4, 8 and so on in reading order, and we add up
# those that hold a bug.
#
# <details><summary>Hint 1: a nudge</summary>
#
# While you work out the next minute, which grid are you counting neighbours in?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Build each minute's layout afresh, and keep every layout so far in a set. A list cannot go in a
# set, so you need a form of the layout that can.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# No two layouts have the same rating. Keep the ratings in the set, and the first one that is
# already there is the answer.
#
# </details>
#
# ## Let the bugs do the counting
#
# We keep a layout as the set of tiles that hold a bug. A tile is `(x, y, level)`, where the level
# is always 0 until part 2 finds a use for it. `DIRECTIONS` holds the four steps, such as `(0, -1)`
# for up.

# %%
viz.source(day24.flat_neighbours)

# %% [markdown]
# Both ends of the range are tested, since with a list of rows `grid[-1]` would quietly read the
# far edge.
#
# We could now visit each tile and count the bugs beside it. It is neater to turn that round: each
# bug adds one to the count of each of its neighbours. A tile that gets no count has no bug beside
# it and will be empty, so we never have to list the empty tiles. That will matter when there are
# infinitely many. ([Day 8](day08.ipynb) introduces `Counter`.)

# %%
from collections import Counter


def read_bugs(text):
    rows = enumerate(text.split())
    return frozenset((x, y, 0) for y, row in rows for x, tile in enumerate(row) if tile == "#")


def next_minute(bugs, neighbours):
    counts = Counter(tile for bug in bugs for tile in neighbours(bug))
    return frozenset(
        tile for tile, count in counts.items() if count == 1 or (count == 2 and tile not in bugs)
    )


after = next_minute(read_bugs(small), day24.flat_neighbours)
print(len(after), "bugs, as in the picture")

# %% [markdown]
# `next_minute` reads the old set and builds a new one, so all the tiles change together, and there
# is nothing to copy. The result is a `frozenset`, a set that cannot change. That lets it be a
# member of another set, the set of layouts that we have seen.

# %%
bugs, seen = read_bugs(text), set()
while bugs not in seen:
    seen.add(bugs)
    bugs = next_minute(bugs, day24.flat_neighbours)

rating = sum(2 ** (5 * y + x) for x, y, _ in bugs)
print(f"The first repeat comes at minute {len(seen)}. Its rating is {rating}.")

# %% [markdown]
# ## Why it must repeat
#
# That loop has no limit, yet it always ends. Each of 25 tiles is full or empty, so there are
# $2^{25}$ layouts, and a run longer than that must use one of them twice.
#
# We can say more. A layout decides the next one, so once a layout returns, everything that
# followed it returns too. Every run is therefore a **tail** that happens once, and then a **loop**
# that goes round for ever. The answer is the layout at which the tail joins the loop. It need not be
# the one we started from, which is why we remember them all.
#
# Below, the large grid shows the counts that decide the next minute, and each layout is filed
# underneath. Watch the last frame: the two outlined layouts are the same, and the loop lies
# between them.

# %%
layout = day24.parse(text)
scenes.until_repeat(layout)

# %% [markdown]
# How long the tail is depends on the start in no simple way. One bug more or less can give a
# different history, as you can see by editing our small grid.

# %%
scenes.editor(day24.parse(small))

# %% [markdown]
# ## The rating is the layout
#
# Adding up distinct powers of two is just writing a number in binary. Tile $(x, y)$ is **bit**
# number $5y + x$ of the rating, and that bit is 1 when the tile holds a bug. So the rating loses
# nothing: it *is* the layout, and we can keep it and drop the set. In Python `1 << n` is $2^n$, a
# number with only bit $n$ set.

# %%
viz.source(day24, "SIZE", "AREA", "POINTS", "bit", "pack")

# %% [markdown]
# `day24.parse` finds the bugs in the text and packs them, so our small grid is this one number.

# %%
scenes.bit_numbers(day24.parse(small))

# %% [markdown]
# Now look at where the neighbours are. The tile to the right is always 1 bit further on, and the
# tile below is 5 bits further on. The
# [bitwise operators](https://docs.python.org/3/library/stdtypes.html#bitwise-operations-on-integer-types)
# let us use that for all the tiles together, by treating an integer as a set of tiles:
#
# | Expression | The tiles that are |
# | --- | --- |
# | `a & b` | in both |
# | `a ^ b` | in one but not the other |
# | `a & ~b` | in `a` but not in `b` |
# | `a >> 5` | 5 bits before a tile of `a`: the set, moved up a row |
# | `a << 5` | 5 bits after a tile of `a`: the set, moved down a row |
#
# Likewise `a | b` holds the tiles that are in either. So `bugs >> 5` is the set of tiles that have
# a bug below them, and three more shifts give the other three sides.
#
# There is one catch. Bit 19 ends one row and bit 20 begins the next, so a sideways shift carries a
# bug off one edge and on to the other. Look for the two pink tiles.

# %%
scenes.shifts(day24.parse(small))

# %% [markdown]
# The cure is a **mask**: the set of tiles that really do have a neighbour at that distance. An `&`
# with the mask removes the strays. We need not work the masks out by hand, because
# `flat_neighbours` already knows. `wire` asks it about each tile, and files the tile under the
# distance to each neighbour. We call the result the **wiring**. (With one level, `every_level` is
# 1, and does nothing yet.) A positive distance means a neighbour at a higher bit: +1 is the tile to
# the right, and +5 the tile below.

# %%
viz.source(day24.wire)

# %%
flat = day24.wire(day24.POINTS, day24.flat_neighbours)
for distance, mask in sorted(flat.items()):
    print(f"{distance:+}  {mask:025b}")

# %% [markdown]
# Bit 0 is on the right. The mask for +1 lacks every fifth bit, since the last column has no tile to
# its right.
#
# ## Counting to three, everywhere at once
#
# We have four sets of tiles, and must find how many of them each tile is in. The rules cannot tell
# three from four, so it is enough to keep three sets: the tiles found at least once, at least
# twice, and at least three times. When a new set arrives, each of its tiles goes up one rank.

# %%
viz.source(day24.step)

# %% [markdown]
# The order of the three updates matters. If `one` came first, a tile seen for the first time would
# be in `one` when `two` looked, and would count double. At the end, `two` lies inside `one`, so
# `one ^ two` leaves the tiles with exactly one bug beside them. The last line is the table of
# rules: exactly one, or exactly two and empty. (`&` is worked out before `|`, just as `and` is
# before `or`.)
#
# Code this terse deserves a test against the plain version. Any number below $2^{25}$ is a layout,
# so we try 2,000 of them. `unpack` turns bits back into a set of tiles.

# %%
from random import Random

for sample in Random(24).sample(range(2**25), 2000):
    expected = next_minute(day24.unpack(sample), day24.flat_neighbours)
    assert day24.unpack(day24.step(sample, flat)) == expected

# %% [markdown]
# Part 1 is now the same loop as before, with integers in the set. `life` is a generator
# ([day 1](day01.ipynb)), so it can be endless and leave the stopping to its caller. The animation
# above was drawn from these same layouts. `*_, repeated = ...` keeps the last of them, and
# `islice` only cuts the generator off at the library's limit on states.

# %%
viz.source(day24.life, day24.flat_life, day24.until_repeat, day24.part1)

# %%
assert day24.part1(layout) == rating
print("Part 1:", day24.part1(layout))

# %% [markdown]
# ## Part 2: a grid inside the grid
#
# The centre tile is no longer a tile. It is a whole grid of five by five, one **level** further
# in, with another at its own centre. Our grid is in turn the centre of a larger one. The input is
# level 0, every other level starts empty, and the rules are as before. How many bugs are there
# after 200 minutes?
#
# <details><summary>Hint 1: a nudge</summary>
#
# The rules have not changed. Only the meaning of "neighbour" has.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Give each tile a level. From a tile, take a step in each direction. The step can land on an
# ordinary tile, on the centre, or outside the grid. What do you touch in each case?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# A step on to the centre touches five tiles: the near edge of the next level in. A step off the
# grid touches one: the tile on that side of the centre, on the next level out. Keep the bugs in a
# set of `(x, y, level)`, and new levels appear by themselves.
#
# </details>
#
# Neighbours are still tiles that share a side, so draw the levels to scale and look. A tile beside
# the centre touches a whole edge of the level inside, and has eight neighbours. A tile on the rim
# touches one of the huge tiles of the level outside, and a corner touches two.

# %%
scenes.neighbour_picker(1, 2)

# %% [markdown]
# In code, each of the four steps ends in one of three ways. `ENTRY` says which tiles an inward step
# meets: going right (`dx` is 1, `dy` is 0) it meets column 0, in every row. `RING` is the 24 tiles
# that each level really has.

# %%
viz.source(day24, "CENTRE", "RING", "ENTRY", "nested_neighbours")

# %% [markdown]
# This function is where part 2 usually goes wrong, and there is a cheap way to test it. Sharing a
# side goes both ways: if A lists B, then B must list A. A slip in either the inward case or the
# outward one breaks that at once. This symmetry is also what lets the bugs do the counting.

# %%
sizes = Counter()
for x, y in day24.RING:
    around = list(day24.nested_neighbours((x, y, 0)))
    assert all((x, y, 0) in day24.nested_neighbours(other) for other in around)
    sizes[len(around)] += 1
print(f"{sizes[4]} tiles have four neighbours, and {sizes[8]} have eight.")

# %% [markdown]
# One slip gets past that test. Counting from 0, the middle of five is 2. Put the centre at (3, 3)
# and you have a lopsided world that is perfectly consistent, and gives a plausible wrong answer.
#
# With the new neighbours, `next_minute` solves part 2 as it stands. It never lists the centre, so
# no bug can hatch there, and a level comes into being when a bug first reaches it.

# %%
bugs = read_bugs(text) - {(2, 2, 0)}
moves = 0
for _ in range(200):
    moves += len(bugs)
    bugs = next_minute(bugs, day24.nested_neighbours)
print(f"{len(bugs)} bugs, after working out the neighbours of {moves:,} bugs one by one.")

# %% [markdown]
# That earns the star. Here are the first minutes, with the levels laid out like words on a page:
# each grid sits in the centre of the one before it. Step through them, and watch how long the bugs
# take to cross a level.

# %%
scenes.spreading(layout)

# %% [markdown]
# ## Infinitely many levels, of which 201 matter
#
# To put the levels in an integer, we must know how many there can be. A bug only hatches beside a
# bug, so the infestation moves by at most one tile a minute. Going inwards, it arrives on the rim
# of a level, but can only leave from a tile beside the centre, and no tile is both. Going outwards
# it is the other way round. Either way it needs one minute to enter a level and at least one more
# to reach the exit.
#
# So level $k$ stays empty until minute $2|k| - 1$, and after $m$ minutes every bug has
#
# $$|k| \le \left\lfloor \frac{m + 1}{2} \right\rfloor.$$
#
# For 200 minutes that is levels −100 to 100. The chart shows the whole run. No bug strays outside
# the dashed lines, and see how closely the edge of the swarm follows them.

# %%
scenes.cone(layout)

# %% [markdown]
# ## All the levels in one integer
#
# Python's integers have no fixed width, so we lay the 201 levels end to end, 25 bits each and
# outermost first, in one number of 5,025 bits. That is what the `level` in `bit` is for.
#
# Every level is wired like every other. Tile (1, 2) is bit 11 of its level, and its neighbour
# (0, 0) one level in is bit 25, so they are 14 bits apart at any depth. `wire` therefore finds the
# masks for one level, and then copies them to all the others by multiplying by
#
# $$1 + 2^{25} + 2^{50} + \cdots$$
#
# just as multiplying 42 by 1,001,001 gives 42,042,042. That number is `every_level`. The centre is
# in no mask, so it stays empty.
#
# And `step` needs no change at all. It gets more distances than four, and counts to three as
# before. At the end, `bit_count` counts the 1s of the number, which are the bugs.

# %%
viz.source(day24.reach, day24.nested_life, day24.part2)

# %%
*_, tower = day24.nested_life(layout, 200)
assert day24.unpack(tower, day24.reach(200)) == bugs

distances = len(day24.wire(day24.RING, day24.nested_neighbours))
print("Part 2:", day24.part2(layout))
print(f"{distances} shifts a minute, and {200 * distances:,} in all.")
print(f"The set had to visit {moves:,} bugs.")

# %% [markdown]
# The two methods agree on every bug, and not just on the total. A shift of 5,025 bits is not free,
# but Python does it in compiled code, 30 bits at a time, with no work of ours for each bug. The
# same trick suits any grid whose cells are on or off and all obey one local rule.
#
# ## Stuck?

# %%
viz.stuck(24, text)

# %% [markdown]
# ## Going further: a loop without a memory
#
# Part 1 remembered every layout. If the tail were a billion minutes long, that set would not fit in
# memory. Can you find the first repeated layout while holding only the start and two others?
#
# <details><summary>A hint</summary>
#
# Run two copies, one at twice the speed of the other. When they first show the same layout, what
# do you know about the number of minutes between them?
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# This is Floyd's method. Once both copies are in the loop, the fast one gains a minute each round,
# so it must land on the slow one. Say they meet after $n$ rounds. Minutes $n$ and $2n$ then have
# the same layout, so $n$ is a whole number of loops.
#
# Now send one copy back to the start, and run both at the same speed. They stay $n$ minutes apart,
# so they agree exactly when the one behind is in the loop. The first time they agree, it has just
# arrived there, and that layout is the answer.
#
# </details>


# %% tags=["hide-cell"]
# Answer
def first_repeat(start):
    def later(bugs):
        return day24.step(bugs, flat)

    slow, fast = later(start), later(later(start))
    while slow != fast:
        slow, fast = later(slow), later(later(fast))

    behind, ahead = start, slow
    while behind != ahead:
        behind, ahead = later(behind), later(ahead)
    return behind


for start in [layout, *Random(1).sample(range(2**25), 200)]:
    assert first_repeat(start) == day24.part1(start)
