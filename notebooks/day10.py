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
# # Day 10: Monitoring Station
#
# The input is a map of asteroids, each a single point, and one asteroid can hide another.
# [The puzzle](https://adventofcode.com/2019/day/10) asks which has the best view, and then mounts a
# rotating laser on it. It looks like a day for trigonometry, but **whole numbers can name a direction
# and put directions in order**, with nothing to round.

# %%
from aoclib import viz
from aoclib.days import day10
from aoclib.viz.scenes import day10 as scenes

text = viz.load(10)
belt = day10.parse(text)
print(len(belt.asteroids), "asteroids, starting with", belt.asteroids[:3])

# %% [markdown]
# ## Who hides whom
#
# A place is `(x, y)`, with x counted from the left and y **downwards** from the top, both from 0.
# From a **station** on one asteroid, another is in sight unless a third lies *exactly* on the line
# between them. Part 1 wants the most that any station can see.
#
# An asteroid's **offset** is its place less the station's. The station below is at (3, 2), so the
# asteroid at (5, 1) has the offset (2, −1): two right and one up.

# %%
small = day10.parse("""
#..#...#.
...#.#...
.#.#.#..#
.#.......
....#..#.
""")
scenes.view_from(small, (3, 2))

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# You are asked how many are in sight, not which. Count the lines in the picture.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# The station sees one asteroid in each direction that has any. What do the offsets (2, −1) and
# (4, −2) have in common, that (−2, 1) does not?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Divide each offset by the greatest common divisor of its two numbers, keeping their signs. Put the
# results in a set, and take its size.
#
# </details>
#
# The direct way is to take each target, and try every other asteroid as a blocker. Two offsets $a$
# and $b$ lie on one line through the station when their slopes match, and multiplying out gives a
# test with no division: $a_x b_y = a_y b_x$. A blocker must also be on the same side, and nearer.


# %%
def in_sight_slowly(asteroids, station):
    offsets = [(x - station[0], y - station[1]) for x, y in asteroids if (x, y) != station]

    def hides(a, b):
        (ax, ay), (bx, by) = a, b
        same_way = ax * by == ay * bx and ax * bx >= 0 and ay * by >= 0
        return same_way and abs(ax) + abs(ay) < abs(bx) + abs(by)

    return sum(not any(hides(a, b) for a in offsets) for b in offsets)


print(in_sight_slowly(small.asteroids, (3, 2)), "in sight, as in the picture")
print(f"Every station, target and blocker of the input: {len(belt.asteroids) ** 3:,} trios")

# %% [markdown]
# ## One name for each direction
#
# We can drop the blockers altogether. However many asteroids lie in one direction, the station sees
# exactly one of them, the nearest. So **count the directions**.
#
# For that, a direction needs a name that is the same for all its asteroids. The slope will not do: it
# has no value for straight up, and it confuses (2, −1) with its opposite, (−2, 1). Instead we reduce
# the offset as we would a fraction, dividing by the greatest common divisor of its two numbers. What
# is left is the shortest whole step that way, and each asteroid in that direction is some number of
# those steps away.

# %%
viz.source(day10.direction, day10.count_in_sight)

# %%
for target in (5, 1), (7, 0), (1, 3), (3, 0):
    print(target, "lies in direction", day10.direction((3, 2), target))

for station in belt.asteroids[::100]:
    assert day10.count_in_sight(belt.asteroids, station) == in_sight_slowly(belt.asteroids, station)

# %% [markdown]
# [`gcd`](https://docs.python.org/3/library/math.html#math.gcd) is never negative, so the signs survive.
# And `gcd(0, n)` is the size of `n`, so straight up needs no special case.
#
# We are down from trios to pairs, and that earns the star.

# %%
best = max(day10.count_in_sight(belt.asteroids, at) for at in belt.asteroids)
print("Part 1:", best)

# %% [markdown]
# This is the view from the best station. Look along its row, its column and its diagonals: the
# shorter a direction's step, the more asteroids fit on its line, and all but one of them are hidden.

# %%
scenes.station_picker(belt)

# %% [markdown]
# ## Clockwise, without angles
#
# In part 2 a laser on that station starts by pointing up, and turns clockwise. In each direction it
# destroys the nearest asteroid and moves on, so any behind must wait for a later **turn**. We want the
# 200th to go, as `100 * x + y`.

# %%
scenes.firing_order(small, (3, 2))

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# Do not turn the laser by small amounts: it would skip some directions and hit others twice. You
# already know every direction that matters.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Group the asteroids by direction, nearest first, and sort the groups by angle. Test your angle on
# up, right, down and left, remembering that up is `(0, -1)`.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# `atan2(dx, -dy) % tau` is the angle clockwise from up. Take the first asteroid of each group in that
# order, then the second of each, and so on.
#
# </details>
#
# [`sorted`](https://docs.python.org/3/howto/sorting.html#key-functions) takes a `key`, a function
# that gives each item the value to sort it by, and the obvious key is the angle.
# [`atan2(y, x)`](https://docs.python.org/3/library/math.html#math.atan2) measures from the x axis
# towards the y axis. We measure from up towards right, so up, which is `-dy`, plays the part of x,
# and `dx` that of y. The left side comes out negative, and `% tau` adds a full circle to it, `tau`
# being 2π.

# %%
from math import atan2, tau


def angle(step):
    dx, dy = step
    return atan2(dx, -dy) % tau


sorted([(-1, 0), (0, 1), (1, 0), (-1, -1), (0, -1)], key=angle)

# %% [markdown]
# On a map of this size that works. But it rests on floats telling close angles apart, and we never
# needed the angles, only which of two directions comes first.
#
# Look again at our test for lying on one line. The difference of its two sides,
# $a_x b_y - a_y b_x$, is the **cross product**, and its *sign* says which way to turn from $a$ to
# $b$. Take $a$ as up, (0, −1): the product is then just $b_x$, positive for everything on the
# right. Its size is the area of the parallelogram with sides $a$ and $b$, so rotating both together
# does not change it. For any $a$, then, it is positive when $b$ lies less than half a circle
# clockwise of $a$.
#
# Half a circle is the catch: by that test up comes before right, right before down, and so on round
# to up again, and nothing is first. So we split the directions into a right half and a left half,
# and ask the cross product only within one.

# %%
viz.source(day10.compare_clockwise, day10.lines_of_sight)

# %% [markdown]
# [`cmp_to_key`](https://docs.python.org/3/library/functools.html#functools.cmp_to_key) turns a
# comparison into a key. It wants a negative number when `a` comes first, so we return minus the
# cross product. `lines_of_sight` files the asteroids under their directions, nearest first, and
# then sorts the directions with that key. Floats give the same order on this map, but on a vast
# enough one they fail.

# %%
lines = day10.lines_of_sight(belt.asteroids, belt.station)
steps = [day10.direction(belt.station, line[0]) for line in lines]
assert steps == sorted(steps, key=angle)

far = 10**17
a, b = (far, -far - 1), (far, -far)
print("Floats see a difference:", angle(a) != angle(b))
print("Whole numbers put a first:", day10.compare_clockwise(a, b) < 0)

# %% [markdown]
# ## Round and round
#
# Each line of sight is now a queue. The first turn takes the first asteroid of every queue, the
# second turn takes the second, and so on.
# [`zip_longest`](https://docs.python.org/3/library/itertools.html#itertools.zip_longest) deals them
# out just so. It fills in with `None` for a queue that has run dry. `filter(None, ...)` drops
# those, and `yield from` hands over the rest one by one.

# %%
viz.source(day10.vaporise)

# %%
x, y = list(day10.vaporise(belt.asteroids, belt.station))[199]
assert day10.part2(belt) == 100 * x + y
print("Part 2:", day10.part2(belt))

# %% [markdown]
# If the station sees 200 or more, the answer falls in the first turn, and sorting only those in sight
# would do. On a map where it sees fewer, that shortcut runs out of asteroids. Watch the first turn
# leave the orange ones standing, and the later turns grow quicker as the queues empty.

# %%
scenes.laser(belt)

# %% [markdown]
# ## Every station at once
#
# Both stars are won, and this section is only for speed. Part 1 looks at every pair, so ten times
# the asteroids cost a hundred times the work. Yet every station asks the same questions, such as
# "is there an asteroid two places further along my row?", and we can answer one for all of them
# together.
#
# Write the map as the bits of one long number, with 1 for an asteroid. Then `bits >> 2` slides the
# whole map two places, and `&`, which keeps the 1s that two numbers share, leaves just the stations
# whose answer is yes. Here is a map of one row. Bits are numbered from the right, so "further
# along" is to the left.

# %%
bits = 0b1011101
print(f"asteroids:           {bits:07b}")
print(f"slid by 2:           {bits >> 2:07b}")
print(f"another 2 places on: {bits & (bits >> 2):07b}")

# %% [markdown]
# For a whole map we lay the rows end to end, each followed by as many blanks, so that a slide never
# carries one row into the next. Now go out along a direction a step at a time, and use `|` to
# gather in `blocked` the stations that have met an asteroid so far. Whatever those find later is
# hidden from them.

# %%
viz.source(day10.hidden_from)

# %% [markdown]
# Each number that comes out is a **mask**, with a 1 for every station that has one more asteroid
# hidden. To count those 1s, we keep every station's count in binary: one mask holds all the ones
# digits, another all the twos, and so on. Adding is then done as at school, for all stations at
# once. `^` gives the new digit, and `&` the carry.

# %%
viz.source(day10.tally)

# %% [markdown]
# A station sees all the other asteroids, less its count. The library's `part1` works this way, and
# goes back to pairs when a map is nearly empty.

# %%
for station, count in day10.survey_by_bits(belt.asteroids).items():
    assert count == day10.count_in_sight(belt.asteroids, station)
assert day10.part1(belt) == best

# %% [markdown]
# Python now loops over offsets, of which there are at most four for each place on the map, and no
# longer over pairs. The square has not gone, since ten times the area means ten times the slides,
# each of a number ten times as long. But the processor moves dozens of bits at a stroke, so each
# question costs a station far less than a call of `direction`. A crowded map 200 places square is
# still within reach, where trying every pair would mean hundreds of millions of calls.
#
# ## Stuck?

# %%
viz.stuck(10, text)

# %% [markdown]
# ## Going further
#
# Fill a huge square with asteroids, one at every place, and stand in the middle. What share of them
# can you see? Measure it, then see if you can account for the number. It involves π.

# %% tags=["hide-cell"]
# Answer
# An asteroid is in sight when no prime divides both numbers of its offset. A prime p divides
# both with chance 1/p², so the share is (1 - 1/4)(1 - 1/9)(1 - 1/25)..., which Euler found is 6/π².
from math import pi

full = [(x, y) for x in range(-150, 151) for y in range(-150, 151)]
share = day10.count_in_sight(full, (0, 0)) / (len(full) - 1)
print(f"{share:.3f} measured, {6 / pi**2:.3f} predicted")
assert abs(share - 6 / pi**2) < 0.005
