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
# Four moons start at rest and pull on each other under a toy law of gravity.
# [The puzzle](https://adventofcode.com/2019/day/12) asks where a thousand steps leave them, and then
# how long it takes before everything repeats.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day12.py input.txt`, so that `sys.argv[1]`
# names the input.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day12 as scenes

text = viz.start(12)

# %% [markdown]
# Each step has two halves. First comes **gravity**: on each axis, a moon's velocity goes up by 1 for
# every moon with a higher coordinate, and down by 1 for every moon with a lower one. Distance does
# not matter, and equal coordinates do not pull. Only then does every moon **move** by its velocity.
#
# Here are the x coordinates of four moons that start at 0, 1, 3 and 6. Moon 1, at 0, has three
# moons above it, so it sets off at +3. Moon 2 has two above and one below, so it sets off at +1.
# Nothing stops them where they meet, so they overshoot and are pulled back.

# %%
scenes.paths([0, 1, 3, 6], steps=6)

# %% [markdown]
# ## Part 1
#
# A moon's **energy** is $|x| + |y| + |z|$, times the same sum for its velocity. Find the total energy
# of the moons after 1,000 steps.
#
# <details><summary>Hint 1</summary>
#
# There is no trick in this part. Keep a position and a velocity for each moon, and take care of the
# minus signs when you read the input.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Use two separate loops in each step. If one moon moves before the next has felt its pull, the next
# is pulled towards the wrong place.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### A thousand steps
#
# A line such as `<x=3, y=-8, z=11>` is mostly punctuation, so it is easier to describe what we want
# than what to strip away. That is the job of a
# [regular expression](https://docs.python.org/3/library/re.html). In `-?\d+`, the `-?` is a minus
# sign that may be absent, and `\d+` is one digit or more. The `r` before the quotes keeps the
# backslash as it is. [`re.findall`](https://docs.python.org/3/library/re.html#re.findall) returns
# every piece of the text that fits, here twelve numbers.
#
# The slice `numbers[0::3]` takes every third of them from the first, so it holds the x of all four
# moons. We call such a list an **axis**. `utf-8-sig` skips a hidden mark that some editors put in a
# file.

# %% tags=["solution"]
import re
import sys
from itertools import combinations
from math import lcm

with open(sys.argv[1], encoding="utf-8-sig") as file:
    numbers = [int(number) for number in re.findall(r"-?\d+", file.read())]
axes = [numbers[0::3], numbers[1::3], numbers[2::3]]

# %%
print(text, *axes, sep="\n")

# %% [markdown]
# The rule is the same for x, y and z, so we write it once. Gravity acts between pairs of moons, and
# [`combinations`](https://docs.python.org/3/library/itertools.html#itertools.combinations) lists each
# pair once: (0, 1), (0, 2), and so on to (2, 3). `step` changes the two lists that it is given.

# %% tags=["solution"]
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
# We step a copy of each axis, since part 2 will want the start again. Each axis adds its share to a
# moon's two sums, `potential` for position and `kinetic` for velocity. Only at the end are they
# multiplied.

# %% tags=["solution"]
potential, kinetic = [0, 0, 0, 0], [0, 0, 0, 0]
for start in axes:
    positions, velocities = start.copy(), [0, 0, 0, 0]
    for _ in range(1000):
        step(positions, velocities)
    for moon in range(4):
        potential[moon] += abs(positions[moon])
        kinetic[moon] += abs(velocities[moon])

part1 = sum(potential[moon] * kinetic[moon] for moon in range(4))
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# How many steps pass before every position and every velocity is exactly as it was at some earlier
# time? The answer has about fifteen digits, so waiting for it would take years.
#
# <details><summary>Hint 1</summary>
#
# Look at the rule for a step. Which numbers can have any effect on the first moon's x coordinate?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The x axis is a little universe of its own, and so are y and z. Each repeats much sooner than all
# three do together.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Count the steps until each axis has its starting positions *and* zero velocities again. The answer
# is the least common multiple of the three counts.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Three independent axes
#
# In part 1 we ran all thousand steps of x before y had moved at all, and it made no difference. No x
# ever depends on a y. We do not have one system in three dimensions, but three systems in one
# dimension each, which happen to be drawn together. Watch the three lines at the bottom: the dots on
# each react only to each other, and the tangle above is those three lines combined.

# %%
scenes.orbits(axes)

# %% [markdown]
# One axis repeats when 8 numbers match, not all 24, and that happens far sooner.

# %%
scenes.moon_mover([0, 1, 3, 6])


# %% [markdown]
# ### The first state to repeat is the start
#
# Must we remember every state that we pass? No, because a step can be undone. Subtract the velocities
# to get the old positions; those give the pulls; subtract the pulls to get the old velocities. So
# every state has exactly one past.
#
# Suppose that step 100 repeats step 30. Undo both, and step 99 repeats step 29, and so on back until
# step 70 repeats step 0. If the moons repeat at all, they first come **home**, to the very start. We
# call the time that takes the **period**.


# %% tags=["solution"]
def period(start):
    positions, velocities = start.copy(), [0, 0, 0, 0]
    steps = 0
    while True:
        step(positions, velocities)
        steps += 1
        if positions == start and velocities == [0, 0, 0, 0]:
            return steps


# %% [markdown]
# Count from step 0, as here. If you carry on from where part 1 stopped, an axis with a period under
# 1,000 has been home already, and you get a multiple of its period.
#
# An axis with period 4 is home at steps 4, 8, 12 and so on, and one with period 6 at steps 6, 12, 18.
# They are first home together at step 12, not 24. That is the **least common multiple** of the
# periods, which Python has as [`math.lcm`](https://docs.python.org/3/library/math.html#math.lcm).

# %% tags=["solution"]
periods = [period(start) for start in axes]
part2 = lcm(periods[0], periods[1], periods[2])
print("Part 2:", part2)

# %%
print(f"The periods are {periods}, so we took {sum(periods):,} steps.")

# %% [markdown]
# ## Both stars
#
# History has repeated itself. `aoclib`, the book's library, moves the same moons and compares.

# %%
viz.check_answers(12, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(12, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### The mirror in the middle
#
# Half of even that work is not needed. Here is one whole period of a small axis. Half-way through,
# all four velocities are zero at once: the moons are at **rest**. Watch the positions on either side
# of the dashed line.

# %%
small = [0, 1, 3, 6]
half = period(small) // 2

# %%
scenes.mirror(small, rest=half, reach=half)

# %% [markdown]
# The second half is the first half played backwards. To see why, write $x_t$ for the list of positions
# at step $t$, and $g(x_t)$ for their pulls. A velocity is just the last move, $v_t = x_t - x_{t-1}$,
# so the rule $v_{t+1} = v_t + g(x_t)$ says that $x_{t+1} - x_t = x_t - x_{t-1} + g(x_t)$. Rearranged,
# it has a symmetry that the velocities were hiding:
#
# $$x_{t+1} + x_{t-1} = 2x_t + g(x_t).$$
#
# The future $x_{t+1}$ and the past $x_{t-1}$ play exactly the same part. Any two positions in a row
# decide the next one *in either direction*, by the same formula.
#
# Let $T$ be the first step after 0 at which the moons rest, so that $x_T = x_{T-1}$. Going forwards
# we start from the pair $(x_{T-1}, x_T)$, and going backwards from $(x_T, x_{T-1})$. These are the
# same pair, so the formula gives the same sequence both ways:
#
# $$x_{T+k} = x_{T-1-k} \quad \text{for every } k.$$
#
# The moons also began at rest, so one step before the start they were in the same places:
# $x_{-1} = x_0$. Putting $k = T-1$ and $k = T$
# gives
#
# $$x_{2T-1} = x_0, \quad x_{2T} = x_{-1} = x_0.$$
#
# So at step $2T$ the moons are at their starting positions and have just moved by nothing: they are
# home. The period therefore divides $2T$. It is also at least $T$, because being home is one way of
# being at rest. That leaves two possibilities, **$T$ or $2T$**, and one look at the positions at step
# $T$ tells which. The argument holds for any number of moons.
#
# It explains two common wrong answers too. A program that compares only velocities stops at $T$. And
# since $x_{2T-1} = x_0$, one that compares only positions stops a step early, if not sooner.
#
# ### Four moons never stop half-way
#
# Do we need that look at the positions, or could we always double? Let us try every small start, ties
# included, and keep those that are already home at their first rest.

# %%
from itertools import combinations_with_replacement, islice

from aoclib.days import day12


def home_at_first_rest(start):
    # day12.motion gives the positions and velocities at each step.
    for positions, velocities in islice(day12.motion(start), 1, 100):
        if not any(velocities):
            return positions == start
    return False


for count in 3, 4, 5:
    others = combinations_with_replacement(range(6), count - 1)
    starts = [[0, *rest] for rest in others]
    print(f"{count} moons:", *filter(home_at_first_rest, starts))

# %% [markdown]
# With three moons or five, we do need to look. With four, the only such start is the one where all
# share a coordinate, and so never move. That is no accident of small numbers.
#
# <details><summary>The proof that any other four moons take 2T</summary>
#
# Suppose that four moons are home at their first rest, step $T$. We will show that they started
# together.
#
# **There is a second mirror.** From home, history repeats, so $x_{T+k} = x_k$. The first mirror says
# that $x_{T+k} = x_{T-1-k}$. Together they give $x_k = x_{T-1-k}$ for every $k$.
#
# **$T$ is odd.** If $T$ were $2m$, then $k = m$ would give $x_m = x_{m-1}$: a rest before the first
# one. So $T = 2m + 1$, and $k = m + 1$ gives $x_{m+1} = x_{m-1}$.
#
# **At step $m$, every pull is even.** Each moon is about to go back to where it has just been, so
# $v_{m+1} = -v_m$. The pull is the change in velocity, which makes $g(x_m) = -2v_m$.
#
# **So the moons stand in two pairs, or all together.** A moon by itself is pulled by three others,
# each by $\pm 1$, and three odd numbers have an odd sum. So no moon is by itself.
#
# **Moons that stand together here always do.** They feel the same pull, and $v_m = -g(x_m)/2$, so they
# have the same velocity too. The rules cannot tell such twins apart, forwards or backwards. If all
# four stand together, then, they started together.
#
# **Two pairs are impossible.** Each pair would only ever feel a pull of $\pm 2$ or 0, so every
# velocity, having started at 0, would stay even. But at step $m$ the pairs are apart and the pulls
# are $\pm 2$, so the velocities are $\mp 1$, which is odd.
#
# </details>
#
# ### Three bouncing balls
#
# This is how `aoclib` makes each step cheap. While four moons stay apart and in order, their pulls
# from lowest to highest are always $+3, +1, -1, -3$, and there is nothing to compare or count.
#
# Better still, forget the positions, and keep only the three **gaps** $p$, $q$ and $r$ between
# neighbours. Neighbouring pulls differ by 2, so each gap's rate of growth falls by exactly 2 at every
# step. That is just how a ball moves when it is thrown in the air. Watch each gap follow an arc
# until it, or the gap next to it, hits the floor.

# %%
scenes.bounces(axes[0], first=5000, last=5080)

# %% [markdown]
# Three details make this exact.
#
# - **Passing.** Call the three lowest moons $a$, $b$, $c$, so $p = b - a$ and $q = c - b$. If $p$
#   goes negative, $b$ has passed $a$, and we swap their names. The new gaps are $a - b = -p$ and
#   $c - a = q + p$. The rates change in the same way.
# - **Ties.** A gap of exactly 0 changes the pulls. There are only eight ways for three gaps to be
#   open or shut, so `SQUEEZE` works them all out beforehand. (`pulls` is $g$.)
# - **Rest.** Each pull has an opposite, so the four velocities always add up to 0. If no gap is
#   growing or shrinking, the velocities are equal, and so they are all 0.
#
# Swapping names loses track of which moon is which, so we could not tell whether they are home. Thanks
# to the proof above, we do not have to: we wait for the first rest, and double. In the code, the first
# branch is an ordinary step, and the long `else` deals with passing and ties. `times` counts the
# steps from 1.

# %%
viz.source(day12, "gaps", "SQUEEZE", "period_of_four")

# %%
assert list(day12.periods(axes)) == periods

# %% [markdown]
# ### Moons that do not come back
#
# We have shown that *if* a state repeats, it is the start. We have not shown that one must. That
# would follow if the moons stayed in a box, since a box holds only so many states. But no rule keeps
# them in one, and their swings can grow far wider than they began. Here is the small axis, and a
# copy in which one moon starts a single unit away. The scale is logarithmic.

# %%
scenes.spreads([[0, 1, 3, 6], [0, 1, 3, 5]], steps=20_000)


# %% [markdown]
# That picture does not prove that they are gone for good. Moons can swing very wide and still come to
# rest, and then the mirror brings them all the way back. We have no way to tell "never" from "not
# yet", so `aoclib` gives up on an axis after ten million steps, and says so. The puzzle's inputs do
# return: if your own loop runs for millions of steps, look for a lost minus sign.
#
# ### Exercise
#
# Where are the moons of an axis after $10^{18}$ steps? Return their positions.


# %% tags=["exercise"]
def positions_at(start, time): ...


examples = [((small, 1), [3, 2, 2, 3]), ((small, 2 * half), small)]
examples += [((small, 2 * half * 10**18 + 1), [3, 2, 2, 3])]
viz.check(positions_at, examples)


# %% tags=["hide-cell"]
# Answer
# Whole periods change nothing, so only the remainder is simulated.
def positions_at(start, time):
    positions, velocities = start.copy(), [0, 0, 0, 0]
    for _ in range(time % period(start)):
        step(positions, velocities)
    return positions


assert viz.check(positions_at, examples)
