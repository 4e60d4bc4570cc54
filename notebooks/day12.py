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
# # Day 12: The N-Body Problem
#
# Four moons start at rest and pull on each other under a toy law of gravity. The input gives their
# starting positions. [The puzzle](https://adventofcode.com/2019/day/12) asks us to follow them for
# a thousand steps.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day12
from aoclib.viz.scenes import day12 as scenes

text = viz.start(12)

# %% tags=["machinery"]
# Animate the four moons.
scenes.orbits(day12.parse(text), cover=True)

# %% [markdown]
# Each moon has a position and a velocity, and each of those has an x, a y and a z. A step has two
# halves.
#
# 1. **Gravity.** A moon's x velocity goes up by 1 for every moon with a higher x, and down by 1 for
#    every moon with a lower x. A moon with the same x has no effect. The same goes for y and z.
# 2. **Movement.** Once all the velocities have changed, each moon adds its velocity to its
#    position.
#
# For example, suppose that the moons' x coordinates are 0, 1, 3 and 6. The moon at 1 has two moons
# above it and one below, so its x velocity becomes +1, and it moves to 2.
#
# | After step | x positions | x velocities |
# | --- | --- | --- |
# | 0 | 0, 1, 3, 6 | 0, 0, 0, 0 |
# | 1 | 3, 2, 2, 3 | 3, 1, −1, −3 |
# | 2 | 4, 5, 3, −2 | 1, 3, 1, −5 |

# %% [markdown]
# ## Part 1
#
# To find a moon's **energy**, add up its three coordinates, ignoring their signs. Do the same for
# its velocity, and multiply the two sums. What is the total energy of the moons after 1,000 steps?
#
# <details><summary>Hint 1</summary>
#
# There is no trick in this part: you can simply follow the rules. Begin by reading the twelve
# numbers, and print them to check that you have kept the minus signs.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Write one step as two separate loops, one for gravity and one for movement. If a moon moves before
# the others have felt its pull, they will be pulled towards the wrong place.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Try your step on the table above. After step 1, two moons are level at 3 and two are level at 2,
# so step 2 tests whether you leave equal coordinates alone.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-a-thousand-steps"]
# ### Reading the numbers
#
# We want only the numbers from a line such as `<x=3, y=-8, z=11>`. A
# [regular expression](https://docs.python.org/3/library/re.html) is a pattern to search for. In
# ours, `-?` means "perhaps a minus sign" and `\d+` means "one or more digits". The `r` before the
# quotes tells Python to leave the backslash alone. `re.findall` returns every piece of text that
# fits, and the [loop in square
# brackets](https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions) makes a list
# of them as integers.
#
# That gives us twelve numbers, in the order x, y, z, x, y, z and so on. The slice `numbers[0::3]`
# starts at index 0 and takes every third, so it holds the x of all four moons. We make one such
# list for each **axis**.

# %% tags=["solution"]
# Your program
import re
import sys
from itertools import combinations

with open(sys.argv[1], encoding="utf-8-sig") as file:
    numbers = [int(number) for number in re.findall(r"-?\d+", file.read())]
axes = [numbers[0::3], numbers[1::3], numbers[2::3]]

# %%
print("x:", axes[0])
print("y:", axes[1])
print("z:", axes[2])

# %% [markdown]
# ### Simulating the moons
#
# The rule is the same for x, y and z, so we write it once, as a function that is given the four
# positions and four velocities on one axis. It changes those two lists in place.
#
# Gravity works on pairs of moons: the lower of the two is pulled up, and the higher is pulled down.
# [`combinations`](https://docs.python.org/3/library/itertools.html#itertools.combinations) lists
# each pair of indices once, from (0, 1) and (0, 2) to (2, 3).

# %% tags=["solution"]
# Your program
PAIRS = list(combinations(range(4), 2))


def step(positions, velocities):
    for a, b in PAIRS:
        if positions[a] < positions[b]:
            velocities[a] += 1
            velocities[b] -= 1
        elif positions[a] > positions[b]:
            velocities[a] -= 1
            velocities[b] += 1
    for moon in range(4):
        positions[moon] += velocities[moon]


# %% [markdown]
# Now we take a thousand steps, working on copies so that `axes` still holds the input. Then we add
# up each moon's energy. The puzzle calls the two sums potential and kinetic energy, and `abs` is
# what drops the signs.

# %% tags=["solution"]
# Your program
xs, ys, zs = axes[0].copy(), axes[1].copy(), axes[2].copy()
vxs, vys, vzs = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]
for _ in range(1000):
    step(xs, vxs)
    step(ys, vys)
    step(zs, vzs)

part1 = 0
for moon in range(4):
    potential = abs(xs[moon]) + abs(ys[moon]) + abs(zs[moon])
    kinetic = abs(vxs[moon]) + abs(vys[moon]) + abs(vzs[moon])
    part1 += potential * kinetic
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# How many steps pass before every position and every velocity is exactly as it was at some earlier
# time? The answer has about fifteen digits, so running the simulation until it happens would take
# years.
#
# <details><summary>Hint 1</summary>
#
# Look at the rule for a step. Which numbers can ever affect the first moon's x coordinate?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Only the x positions and x velocities can. So you can simulate the x axis by itself, and the same
# goes for y and z. Might one axis repeat long before all three do together?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# You need not remember all the earlier steps. When an axis repeats, it comes back to its *start*.
# Count the steps until it has its starting positions and four zero velocities again.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Suppose that x is back at its start every 4 steps, and y every 6. When are they first back at the
# same time?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# That is 12, the least common multiple of 4 and 6. Give your three counts to `math.lcm`.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-three-independent-axes"]
# ### Each axis repeats on its own
#
# A faster loop will not be nearly enough, so look again at how we call `step`. When it moves the x
# coordinates, it is not even shown the y or the z. The axes never affect each other, so we really
# have three separate simulations. In this animation, each line at the bottom is one axis, and its
# dots react only to the others on that line.

# %% tags=["machinery"]
# Animate the moons above their three axes.
scenes.orbits(axes)

# %% [markdown]
# That helps because one axis repeats much sooner than all three do together. The number of steps
# that an axis takes to return to its starting positions, with all four velocities zero, is called
# its **period**. Here is a small example:
#
# | Axis | Starts at | Period | Is back at the start after steps |
# | --- | --- | --- | --- |
# | x | 0, 1, 2, 3 | 4 | 4, 8, 12, 16, 20, **24** |
# | y | 0, 1, 4, 5 | 6 | 6, 12, 18, **24** |
# | z | 0, 1, 2, 7 | 8 | 8, 16, **24** |
#
# The whole system repeats when all three axes are back at once, which first happens at step 24.
# That is the smallest number that 4, 6 and 8 all divide, their **least common multiple**. So we
# will find the three periods by simulation, and then take their least common multiple.
#
# The chart below shows one axis. Time runs to the right, and a white line marks each return to the
# start. Move a slider to change where a moon begins.

# %% tags=["machinery"]
# Draw one axis against time, with a slider for each moon.
scenes.moon_mover([0, 1, 3, 6])

# %% [markdown] tags=["was-the-first-state-to-repeat-is-the-start"]
# ### Why we only compare with the start
#
# The puzzle asks for a repeat of *any* earlier time. Could the moons fall into a loop that leaves
# out the start? They cannot, because a step can always be undone.
#
# In the chapter's first table, step 1 ended with positions 3, 2, 2, 3 and velocities 3, 1, −1, −3.
# Subtract the velocities, and you have the old positions, 0, 1, 3, 6. Those tell you what gravity
# added, so you can subtract that to get the old velocities. There is only ever one way back.
#
# Now suppose that step 100 is the same as step 30. Undo both, and step 99 must be the same as
# step 29. Keep going, and step 70 is the same as step 0. So the very first repeat is always a
# return to the start. Our function `period` counts the steps until then.


# %% tags=["solution"]
# Your program
def period(start):
    positions, velocities = start.copy(), [0, 0, 0, 0]
    steps = 0
    while True:
        step(positions, velocities)
        steps += 1
        if positions == start and velocities == [0, 0, 0, 0]:
            return steps


# %%
print(period([0, 1, 2, 3]), period([0, 1, 4, 5]), period([0, 1, 2, 7]))

# %% [markdown]
# Those are the periods in the table. For the real moons we begin again from the input, in `axes`.
# Python has the least common multiple built in, as
# [`math.lcm`](https://docs.python.org/3/library/math.html#math.lcm).

# %% tags=["solution"]
# Your program
from math import lcm

periods = [period(start) for start in axes]
part2 = lcm(periods[0], periods[1], periods[2])
print("Part 2:", part2)

# %%
print(f"The periods are {periods}, so we took only {sum(periods):,} steps.")

# %% [markdown]
# ## Both stars
#
# We have found when the moons repeat without ever waiting for it to happen. The book's library,
# `aoclib`, works out the same two numbers as a check.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(12, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(12, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-the-mirror-in-the-middle", "was-four-moons-never-stop-half-way"]
# ### Stopping half-way through the period
#
# We can skip half of even that work. Here is one whole period of our first example. Half-way
# through, all four velocities are zero at once, and after that the moons retrace their paths, so
# the right of the upper chart is a mirror image of the left.

# %%
small = [0, 1, 3, 6]
half = period(small) // 2

# %%
scenes.mirror(small, rest=half, reach=half)

# %% [markdown]
# The reason is that the rule works the same way backwards as forwards. A moon's velocity is just
# its last move, so we can state the rule with positions alone:
#
# $$\text{next} + \text{previous} = 2 \times \text{current} + \text{pull}.$$
#
# For example, the first moon goes from 0 to 3 to 4, and at 3 it is pulled by −2. Sure enough, 4 + 0
# = 2 × 3 − 2. In this formula, "next" and "previous" can swap places. When all the moons stop, they
# are in the same places for two steps in a row, and from there the formula gives the same positions
# whether we work forwards or backwards.
#
# So if the moons first stop at step $T$, they take another $T$ steps to retrace their way to the
# start. The period is $2T$, unless they were already at the start when they stopped, in which case
# it is $T$.


# %%
def quick_period(start):
    positions, velocities = start.copy(), [0, 0, 0, 0]
    steps = 0
    while True:
        step(positions, velocities)
        steps += 1
        if velocities == [0, 0, 0, 0]:
            return steps if positions == start else 2 * steps


assert [quick_period(start) for start in axes] == periods

# %% [markdown]
# This also explains a common wrong answer. A program that compares only the velocities stops at
# $T$, and so finds half of each period.

# %% [markdown] tags=["was-three-bouncing-balls"]
# ### Following the gaps between the moons
#
# The library makes each step cheaper, too. A moon's pull is the number of moons above it minus the
# number below, and once the positions are sorted we can count those without comparing every pair.
# [`bisect_left`](https://docs.python.org/3/library/bisect.html) counts the items of a sorted list
# that are less than `x`, and `bisect_right` also includes those that equal it.

# %%
viz.source(day12.pulls)

# %% [markdown]
# With four moons we can do better still. As long as no two are level, their pulls from lowest to
# highest are always +3, +1, −1 and −3.
#
# Each moon's pull is 2 less than that of the moon below it. So the gap between two neighbours grows
# by 2 less at every step, and then starts to shrink, like the height of a ball thrown into the air.
# In the lower three charts, each gap follows such an arc until two moons pass each other.

# %%
scenes.bounces(axes[0], first=5000, last=5080)

# %% [markdown]
# `day12.period_of_four` keeps only those three gaps and how fast each is changing. Most of its
# steps are a handful of additions, and it has more to do only when a gap closes.

# %%
assert list(day12.periods(axes)) == periods

# %% [markdown]
# ### Moons that do not come back
#
# We have shown that *if* the moons repeat, they return to the start, but not that they must repeat.
# Nothing in the rules stops them from swinging wider and wider. Here is our first example again,
# beside a copy in which one moon starts a single unit away. Each label on the vertical scale is ten
# times the one below.

# %%
scenes.spreads([[0, 1, 3, 6], [0, 1, 3, 5]], steps=20_000)

# %% [markdown]
# Even these moons might stop one day and retrace their paths. We have no way to tell "never" from
# "not yet", so `aoclib` gives up on an axis after ten million steps, and says so. The puzzle's own
# inputs do return. If your loop runs for millions of steps on one axis, look for a lost minus sign.

# %% [markdown]
# ### Exercise
#
# Where are the moons of one axis after $10^{18}$ steps? Write a function that returns their
# positions at any time, however large.


# %% tags=["exercise"]
def positions_at(start, time): ...


examples = [((small, 1), [3, 2, 2, 3]), ((small, 2 * half), small)]
examples += [((small, 2 * half * 10**18 + 1), [3, 2, 2, 3])]
viz.check(positions_at, examples)


# %% tags=["hide-cell"]
# Answer
# Whole periods change nothing, so we simulate only the remainder.
def positions_at(start, time):
    positions, velocities = start.copy(), [0, 0, 0, 0]
    for _ in range(time % period(start)):
        step(positions, velocities)
    return positions


assert viz.check(positions_at, examples)
