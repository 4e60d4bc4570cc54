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
# The input is a map of asteroids, and we are to build a station on one of them. From there, some of
# the others will be hidden behind nearer ones. [The puzzle](https://adventofcode.com/2019/day/10)
# asks which asteroid has the best view. In the picture, the station is yellow, the asteroids it
# sees are blue, and the hidden ones are red rings.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day10
from aoclib.viz.scenes import day10 as scenes

text = viz.start(10)

# %% tags=["machinery"]
# Draw the view from an asteroid near the middle of the map.
belt = day10.parse(text)
scenes.first_look(belt)

# %% [markdown]
# In the input, `#` is an asteroid and `.` is empty space. We write a place as (x, y), counting x
# from the left and y **downwards** from the top, both from 0. Each asteroid is a single point, so
# it is hidden only if another lies *exactly* on the line between it and the station.
#
# Here is a small map of our own, with the station at (3, 2). It can see the asteroid at (5, 1), but
# not the one right behind that, at (7, 0).

# %% tags=["machinery"]
# Draw the small map.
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
# Put the station on the asteroid that can see the most others. How many can it see?
#
# <details><summary>Hint 1</summary>
#
# Start with a single station, and notice that you are asked how many asteroids it sees, not which.
# If three asteroids stand in a line going away from it, how much do they add to the count?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# They add 1. So the station sees as many asteroids as there are different *directions* with an
# asteroid in them. How could a program tell that two asteroids lie in the same direction?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Subtract the station's x and y from the asteroid's. On the small map, (5, 1) gives (2, −1), and
# (7, 0) gives (4, −2). How are those two pairs related?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Reduce each pair as you would a fraction, by dividing both numbers by their greatest common
# divisor, `math.gcd`. Keep the signs. Asteroids in the same direction now give the same pair.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Count the different reduced pairs (a `set` drops repeats for you), and you have the number in
# sight. Do that with every asteroid as the station, and take the largest result.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Reading the map
#
# Empty space never matters, so we keep only a list of where the asteroids are.
# [`enumerate`](https://docs.python.org/3/library/functions.html#enumerate) numbers things as we
# loop over them. Numbering the rows gives us y, and numbering the characters in a row gives us x.

# %% tags=["solution"]
# Your program
import sys
from math import gcd

asteroids = []
with open(sys.argv[1], encoding="utf-8-sig") as file:
    for y, row in enumerate(file.read().split()):
        for x, mark in enumerate(row):
            if mark == "#":
                asteroids.append((x, y))

# %% [markdown] tags=["was-one-name-for-each-direction"]
# ### Counting directions instead of asteroids
#
# However many asteroids lie in one direction, the station sees only the nearest. So all we need to
# do is count the different directions.
#
# We need to write a direction down so that all the asteroids along it give the same value.
# Start with the **offset**, which is the asteroid's x and y minus the station's. From (3, 2), the
# asteroid at (5, 1) has the offset (2, −1), meaning 2 right and 1 up. The one behind it has the
# offset (4, −2), which is that same step taken twice.
#
# So we reduce each offset as we would a fraction. We divide both numbers by their **greatest common
# divisor**, the largest whole number that goes into both.
#
# | Asteroid | Offset | Divide by | Direction |
# | --- | --- | --- | --- |
# | (5, 1) | (2, −1) | 1 | (2, −1) |
# | (7, 0) | (4, −2) | 2 | (2, −1) |
# | (1, 3) | (−2, 1) | 1 | (−2, 1) |
# | (3, 0) | (0, −2) | 2 | (0, −1) |
#
# The first two now match. The third lies the opposite way, and its signs keep it separate. In the
# last row, every number goes into 0, so we divide by 2. Python's
# [`gcd`](https://docs.python.org/3/library/math.html#math.gcd) finds the divisor. It is never
# negative, so dividing by it leaves the signs alone.


# %% tags=["solution"]
# Your program
def direction(station, target):
    dx, dy = target[0] - station[0], target[1] - station[1]
    steps = gcd(dx, dy)
    return dx // steps, dy // steps


# %% [markdown]
# To count the different directions, we put them in a
# [set](https://docs.python.org/3/tutorial/datastructures.html#sets), which keeps only one copy of
# anything added to it. Then we try every asteroid as the station: `max` with `key=in_sight` calls
# our function on each one, and returns the asteroid that scored highest.


# %% tags=["solution"]
# Your program
def in_sight(station):
    directions = set()
    for other in asteroids:
        if other != station:
            directions.add(direction(station, other))
    return len(directions)


station = max(asteroids, key=in_sight)
part1 = in_sight(station)
print("Part 1:", part1)

# %% [markdown]
# This is the view from the best station.

# %% tags=["machinery"]
# Draw the view from a station that the reader can move.
scenes.station_picker(belt)

# %% [markdown]
# ## Part 2
#
# A laser on that station starts by pointing up, and sweeps round clockwise. In each direction it
# destroys only the nearest asteroid, so any behind must wait until it comes round on a later turn.
# Find the 200th asteroid to be destroyed, and give `100 * x + y`. Here is the order on the small
# map.

# %% tags=["machinery"]
# Number the small map's asteroids in the order that they are hit.
scenes.firing_order(small, (3, 2))

# %% [markdown]
# <details><summary>Hint 1</summary>
#
# If you turn the laser by a small angle at a time, it will miss some asteroids. Which directions
# does it really need to stop at? You found them in part 1.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# For each direction, make a list of the asteroids that lie that way, with the nearest first.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# To put the directions in clockwise order, give each an angle. `math.atan2` turns a pair of
# distances into an angle, and `math.degrees` converts that to degrees. Can you arrange for up,
# which is (0, −1), to give 0, right 90, down 180 and left 270?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# For the direction `(dx, dy)`, the angle clockwise from up is
# `math.degrees(math.atan2(dx, -dy)) % 360`.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Go through the directions in order of angle, and remove the first asteroid from each list that
# still has one. Go round again until you have removed 200.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-which-turn-and-when-in-it"]
# ### Lining up the targets
#
# Our plan is to make a list of the asteroids in each direction, put the directions in clockwise
# order, and go round taking one asteroid from each list.
#
# The small map's station has eight such lists. The one for straight up holds (3, 1) and then
# (3, 0). The first turn takes one asteroid from each list, so (3, 0) has to wait and is number 9.
#
# Each list must have its nearest asteroid first, so we sort the asteroids by distance before we
# share them out. Along one straight line, the distance across plus the distance up or down is
# enough to tell which is nearer.


# %% tags=["solution"]
# Your program
def distance(target):
    return abs(target[0] - station[0]) + abs(target[1] - station[1])


lines = {}  # for each direction, its asteroids
for target in sorted(asteroids, key=distance):
    if target != station:
        step = direction(station, target)
        if step not in lines:
            lines[step] = []
        lines[step].append(target)

# %% [markdown]
# ### Measuring angles clockwise from up
#
# To sort the directions, we give each an angle with
# [`atan2`](https://docs.python.org/3/library/math.html#math.atan2). Think of it as
# `atan2(sideways, ahead)`: if a target is so far to your right and so far ahead, it tells you how
# far to turn right to face it. It answers in a unit called radians, which `degrees` converts.
#
# Our laser starts facing up, so "sideways" is `dx`, and "ahead" is `-dy`, because y grows
# downwards. Directions on the left give negative angles, and `% 360` adds a full circle to those,
# so that they come last.
#
# | Direction | Call | Degrees | After `% 360` |
# | --- | --- | --- | --- |
# | up, (0, −1) | `atan2(0, 1)` | 0 | 0 |
# | right, (1, 0) | `atan2(1, 0)` | 90 | 90 |
# | down, (0, 1) | `atan2(0, -1)` | 180 | 180 |
# | left, (−1, 0) | `atan2(-1, 0)` | −90 | 270 |

# %% tags=["solution"]
# Your program
from math import atan2, degrees


def angle(step):
    dx, dy = step
    return degrees(atan2(dx, -dy)) % 360


# %% [markdown]
# Now we can fire. Each pass of the `while` loop is one full turn, and `pop(0)` removes the first
# asteroid from a list and returns it. Lists count from 0, so the 200th is at index 199.

# %% tags=["solution"]
# Your program
destroyed = []
while len(destroyed) < len(asteroids) - 1:  # all but the station
    for step in sorted(lines, key=angle):
        if lines[step]:
            destroyed.append(lines[step].pop(0))

x, y = destroyed[199]
part2 = 100 * x + y
print("Part 2:", part2)

# %% [markdown]
# Here is the laser on the full map. The orange asteroids start out hidden, so they survive the
# first turn.

# %% tags=["machinery"]
# Animate the laser.
scenes.laser(belt)

# %% [markdown]
# ## Both stars
#
# Reducing offsets to directions did most of the work in both parts. Here are our answers, checked
# against `aoclib`, the book's library.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(10, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(10, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-clockwise-without-angles"]
# ### Sorting directions without angles
#
# Angles are floats, and floats are rounded. That does no harm on a map of this size, but there is
# an exact method that is worth knowing for other geometry problems. To sort, we only need to know
# which of two directions comes first.
#
# For directions `(ax, ay)` and `(bx, by)`, the number `ax * by - ay * bx` is called their **cross
# product**. Try it with up, (0, −1), as the first direction. It comes to just `bx`, which is
# positive for everything on the right and negative for everything on the left. The same holds
# whichever way the first direction points: the cross product is positive when the second lies less
# than half a circle clockwise of it.
#
# That alone cannot sort a whole circle, since up comes before right, right before down, down before
# left, and left before up again. So the library first puts the right half of the circle before the
# left half, and uses the cross product only within a half.

# %%
viz.source(day10.compare_clockwise)

# %% [markdown]
# [`cmp_to_key`](https://docs.python.org/3/library/functools.html#functools.cmp_to_key) turns such a
# comparison into a key for sorting. It agrees with `angle` on our map, and it can also separate two
# directions that are too close for floats.

# %%
from functools import cmp_to_key

clockwise = cmp_to_key(day10.compare_clockwise)
assert sorted(lines, key=clockwise) == sorted(lines, key=angle)

far = 10**17
a, b = (far, -far - 1), (far, -far)
print("Floats see a difference:", angle(a) != angle(b))
print("Whole numbers put a first:", day10.compare_clockwise(a, b) < 0)

# %% [markdown] tags=["was-every-station-at-once"]
# ### Testing every station at once with bits
#
# This idea speeds up part 1 on a large map. Every station asks the same questions, such as "is
# there an asteroid two places to my left?", and we can answer one of them for all the stations
# together.
#
# Write a row of the map as a binary number, with 1 for an asteroid. `bits >> 2` slides the whole
# row two places to the right, so each place now holds what was two places to its left. Then `&`
# keeps only the 1s that two numbers share, which leaves the asteroids whose answer is yes.

# %%
bits = 0b1011101
one_away, two_away = bits & (bits >> 1), bits & (bits >> 2)
print(f"{bits:07b}  the asteroids")
print(f"{one_away:07b}  have another 1 place to the left")
print(f"{two_away:07b}  have another 2 places to the left")
print(f"{one_away & two_away:07b}  have both")

# %% [markdown]
# A station that has both cannot see the farther one, so the last line finds a hidden asteroid for
# every such station in one operation. The library's `survey_by_bits` lays the whole map out as one
# long number, does this along every direction, and counts what is hidden from each station.

# %%
assert day10.survey_by_bits(asteroids)[station] == part1

# %% [markdown]
# ### Exercise
#
# Imagine an asteroid at every place, and stand at (0, 0). How many can you see among those with x
# and y from `-n` to `n`? When that works, find what share of them you can see for a large `n`.
# Surprisingly, it involves π.


# %% tags=["exercise"]
def seen_within(n): ...


examples = [((1,), 8), ((2,), 16), ((3,), 32), ((10,), 256)]
viz.check(seen_within, examples)

# %% tags=["hide-cell"]
# Answer
# An asteroid is in sight when its offset cannot be reduced, that is,
# when the gcd of x and y is 1. The share of such pairs approaches 6/π².
from math import pi


def seen_within(n):
    span = range(-n, n + 1)
    return sum(gcd(x, y) == 1 for x in span for y in span)


assert viz.check(seen_within, examples)
print(f"{seen_within(150) / 301**2:.3f} measured, {6 / pi**2:.3f} predicted")
