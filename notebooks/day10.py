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
# # Day 10: Monitoring Station
#
# The input is a map of asteroids, each a single point, and one asteroid can hide another.
# [The puzzle](https://adventofcode.com/2019/day/10) asks which has the best view, and then mounts a
# rotating laser on it.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day10.py input.txt`, so that `sys.argv[1]`
# names the input.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day10 as scenes

text = viz.start(10)

# %% [markdown]
# A place is `(x, y)`, with x counted from the left and y **downwards** from the top, both from 0.
# From a **station** on one asteroid, another is in sight unless a third lies *exactly* on the line
# between them. The station here is at (3, 2). `day10.parse` only gets the map ready for drawing.

# %%
from aoclib.days import day10

small = day10.parse("""
#..#...#.
...#.#...
.#.#.#..#
.#.......
....#..#.
""")
scenes.view_from(small, (3, 2))

# %% [markdown]
# ## Part 1
#
# Put the station on the asteroid that has the most others in sight. How many is that?
#
# <details><summary>Hint 1</summary>
#
# You are asked how many are in sight, not which. Count the lines in the picture.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The station sees one asteroid in each direction that has any. One asteroid is 2 right and 1 up, and
# another is 4 right and 2 up. What do (2, −1) and (4, −2) have in common, that (−2, 1) does not?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Divide each such pair by the greatest common divisor of its two numbers, keeping their signs. Put
# the results in a set, and take its size.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### One name for each direction
#
# Empty space never matters, so we keep only a list of the asteroids.
# [`enumerate`](https://docs.python.org/3/library/functions.html#enumerate) numbers the rows, which
# gives y, and the marks in a row, which gives x. `utf-8-sig` skips a hidden mark that some editors
# put in a file. `atan2` and `tau` are for part 2.

# %% tags=["solution"]
import sys
from math import atan2, gcd, tau

asteroids = []
with open(sys.argv[1], encoding="utf-8-sig") as file:
    for y, row in enumerate(file.read().split()):
        for x, mark in enumerate(row):
            if mark == "#":
                asteroids.append((x, y))

# %% [markdown]
# The direct way is to take each station and each target, and try every other asteroid as a blocker.

# %%
print(f"{len(asteroids)} asteroids make {len(asteroids) ** 3:,} such trios.")


# %% [markdown]
# We can drop the blockers altogether. However many asteroids lie in one direction, the station sees
# exactly one of them, the nearest. So **count the directions**.
#
# For that, a direction needs a name that is the same for all its asteroids. Start from the
# **offset**: the asteroid's x and y minus the station's. Its slope will not do, since that has no
# value for straight up, and confuses (2, −1) with its opposite, (−2, 1). Instead we reduce the
# offset as we would a fraction, dividing by the greatest common divisor of its two numbers. So (4,
# −2) becomes (2, −1), the shortest whole step that way.


# %% tags=["solution"]
def direction(station, target):
    dx, dy = target[0] - station[0], target[1] - station[1]
    steps = gcd(dx, dy)
    return dx // steps, dy // steps


# %%
for target in (5, 1), (7, 0), (1, 3), (3, 0):
    print(target, "lies in direction", direction((3, 2), target))


# %% [markdown]
# [`gcd`](https://docs.python.org/3/library/math.html#math.gcd) is never negative, so the signs
# survive. And `gcd(0, n)` is the size of `n`, so straight up needs no special case.
#
# `[... for ...]` is a loop that builds a list. In braces it builds a **set**, which keeps each
# direction once. Given a `key`, `max` returns the asteroid for which that function gives the most.


# %% tags=["solution"]
def in_sight(station):
    others = [other for other in asteroids if other != station]
    return len({direction(station, other) for other in others})


station = max(asteroids, key=in_sight)
part1 = in_sight(station)
print("Part 1:", part1)

# %% [markdown]
# This is the view from the best station. Follow any ring towards the station, and you will meet the
# asteroid that hides it.

# %%
belt = day10.parse(text)
scenes.station_picker(belt)

# %% [markdown]
# ## Part 2
#
# A laser on that station starts by pointing up, and turns clockwise. In each direction it destroys
# the nearest asteroid and moves on, so any behind must wait for a later **turn**, or full circle.
# Find the 200th to go, and give `100 * x + y`.

# %%
scenes.firing_order(small, (3, 2))


# %% [markdown]
# <details><summary>Hint 1</summary>
#
# Do not turn the laser by small amounts: it would skip some directions and hit others twice. You
# already know every direction that matters.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# An asteroid with two others in front of it goes on the third turn. Within a turn, the angle decides.
# Test your angle on up, right, down and left, remembering that up is `(0, -1)`.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# For an asteroid `dx` right and `dy` down, `math.atan2(dx, -dy) % math.tau` is the angle clockwise
# from up. Sort the asteroids by how many are in front of them, and then by that angle.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Which turn, and when in it
#
# There is no need to simulate the laser. Two numbers say when an asteroid goes: its turn, and its
# angle.
#
# [`atan2(y, x)`](https://docs.python.org/3/library/math.html#math.atan2) measures an angle from the x
# axis towards the y axis. We want it from up towards right. So we give the distance up, `-dy`, as
# its x, and the distance right, `dx`, as its y. A full circle is `tau`, or 2π. Angles on the left
# come out negative, and `% tau` adds a circle to those.


# %% tags=["solution"]
def angle(step):
    dx, dy = step
    return atan2(dx, -dy) % tau


# %% [markdown]
# Up, right, down and left should come out as 0, a quarter, a half and three quarters of a circle.

# %%
[angle(step) / tau for step in [(0, -1), (1, 0), (0, 1), (-1, 0)]]


# %% [markdown]
# For the turns, take the asteroids nearest first, and count how many we have met in each direction.
# Along one line any measure of distance gives the same order, so we just add the gaps in x and y.
#
# Each shot is a tuple, (turn, angle, asteroid). Python
# [sorts tuples](https://docs.python.org/3/howto/sorting.html) by their first item, and settles ties
# by the second. That is exactly the laser's order. The 200th is at index 199.


# %% tags=["solution"]
def distance(target):
    return abs(target[0] - station[0]) + abs(target[1] - station[1])


turns, shots = {}, []
for target in sorted(asteroids, key=distance):
    if target != station:
        step = direction(station, target)
        turns[step] = turns.get(step, 0) + 1
        shots.append((turns[step], angle(step), target))

_, _, (x, y) = sorted(shots)[199]
part2 = 100 * x + y
print("Part 2:", part2)

# %% [markdown]
# If the station sees 200 or more, the answer falls in the first turn, and sorting only those in sight
# would do. On a map where it sees fewer, that shortcut runs out of asteroids. Watch the first turn
# leave the orange ones standing.

# %%
scenes.laser(belt)

# %% [markdown]
# ## Both stars
#
# The elves can settle their bet. `aoclib`, the book's library, fires its own laser and compares.

# %%
viz.check_answers(10, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(10, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Clockwise, without angles
#
# Whole numbers can put directions in order with nothing to round, which matters on a map so vast
# that floats cannot tell close angles apart. We never needed the angles, only which of two directions
# comes first.
#
# For directions $a$ and $b$, the number $a_x b_y - a_y b_x$ is their **cross product**, and its
# *sign* says which way to turn from $a$ to $b$. Take $a$ as up, (0, −1): the product is then just
# $b_x$, positive for everything on the right. Its size is the area of the parallelogram with sides
# $a$ and $b$, so rotating both together does not change it. For any $a$, then, it is positive when
# $b$ lies less than half a circle clockwise of $a$.
#
# Half a circle is the catch: by that test up comes before right, right before down, and so on round
# to up again, and nothing is first. So we split the directions into a right half and a left half,
# and ask the cross product only within one.

# %%
viz.source(day10.compare_clockwise)

# %% [markdown]
# [`cmp_to_key`](https://docs.python.org/3/library/functools.html#functools.cmp_to_key) turns such a
# comparison into a key for sorting. It agrees with `angle` on this map, but not on every map.

# %%
from functools import cmp_to_key

clockwise = cmp_to_key(day10.compare_clockwise)
assert sorted(turns, key=clockwise) == sorted(turns, key=angle)

far = 10**17
a, b = (far, -far - 1), (far, -far)
print("Floats see a difference:", angle(a) != angle(b))
print("Whole numbers put a first:", day10.compare_clockwise(a, b) < 0)

# %% [markdown]
# ### Every station at once
#
# This section is for speed on a large map. Part 1 looks at every pair, so ten times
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
assert day10.survey_by_bits(asteroids)[station] == part1


# %% [markdown]
# The work still grows with the square of the area. But the processor moves dozens of bits at a
# stroke, so a crowded map 200 places square is within reach, where trying every pair would mean
# hundreds of millions of calls.
#
# ### Exercise
#
# Fill the plane with asteroids, one at every place, and stand at (0, 0). How many can you see among
# those with x and y from `-n` to `n`? When you have it, find what share of them all that is for a
# large `n`. It involves π.


# %% tags=["exercise"]
def seen_within(n): ...


examples = [((1,), 8), ((2,), 16), ((3,), 32), ((10,), 256)]
viz.check(seen_within, examples)

# %% tags=["hide-cell"]
# Answer
# One is in sight when no prime divides both x and y. A prime p divides
# both with chance 1/p², so the share is (1 - 1/4)(1 - 1/9)(1 - 1/25)...,
# which Euler found to be 6/π².
from math import pi


def seen_within(n):
    span = range(-n, n + 1)
    return sum(gcd(x, y) == 1 for x in span for y in span)


assert viz.check(seen_within, examples)
print(f"{seen_within(150) / 301**2:.3f} measured, {6 / pi**2:.3f} predicted")
