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
# # Day 12: The N-Body Problem
#
# Four moons start at rest and pull on each other under a toy law of gravity.
# [The puzzle](https://adventofcode.com/2019/day/12) asks where a thousand steps leave them, and then
# how long it takes before everything repeats, which is far longer than anyone could simulate. The
# day is about reading a rule closely enough to see what it cannot do.
#
# Each step has two halves. First comes **gravity**: on each axis, a moon's velocity goes up by 1 for
# every moon with a higher coordinate, and down by 1 for every moon with a lower one. Distance does
# not matter, and equal coordinates do not pull. Only then does every moon **move** by its velocity.
#
# Here are the x coordinates of four moons that start at 0, 1, 3 and 6. Moon 1 has three moons above
# it, so it sets off at +3. Moon 2 has two above and one below, so it sets off at +1. Nothing stops
# them where they meet, so they overshoot and are pulled back.

# %%
from aoclib import viz
from aoclib.days import day12
from aoclib.viz import day12 as scenes

scenes.paths([0, 1, 3, 6], steps=6)

# %%
text = viz.load(12)
print(text)

# %% [markdown]
# ## Part 1: a thousand steps
#
# A moon's **energy** is $(|x| + |y| + |z|)$ times the same sum for its velocity. Part 1 wants the
# total energy of the moons after 1,000 steps.
#
# <details><summary>Hint 1: a nudge</summary>
#
# There is no trick in this part. Keep a position and a velocity for each moon, and take care of the
# minus signs when you read the input.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Use two separate loops in each step. If one moon moves before the next has felt its pull, the next
# is pulled towards the wrong place.
#
# </details>
#
# A line such as `<x=3, y=-8, z=11>` is mostly punctuation, so it is easier to describe what we want
# than what to strip away. That is the job of a
# [regular expression](https://docs.python.org/3/library/re.html). In `-?\d+`, the `-?` is a minus
# sign that may be absent, and `\d+` is one digit or more.
# [`re.findall`](https://docs.python.org/3/library/re.html#re.findall) returns every piece of a line
# that fits.
#
# Gravity acts between pairs, and
# [`combinations`](https://docs.python.org/3/library/itertools.html#itertools.combinations) hands us
# each pair once. Since `True` is 1 and `False` is 0, `(b > a) - (b < a)` is +1, −1 or 0: the pull of
# `b` on `a`. The pull of `a` on `b` is the opposite.

# %%
import re
from itertools import combinations, pairwise


def read_moons(text):
    """Each moon is a pair: its position and its velocity."""
    lines = [re.findall(r"-?\d+", line) for line in text.splitlines() if line]
    return [([int(number) for number in line], [0, 0, 0]) for line in lines]


def step(moons):
    for (here, velocity), (there, other_velocity) in combinations(moons, 2):
        for axis in range(3):
            pull = (there[axis] > here[axis]) - (there[axis] < here[axis])
            velocity[axis] += pull
            other_velocity[axis] -= pull
    for position, velocity in moons:
        for axis in range(3):
            position[axis] += velocity[axis]


def total_energy(moons):
    return sum(sum(map(abs, place)) * sum(map(abs, speed)) for place, speed in moons)


moons = read_moons(text)
for _ in range(1000):
    step(moons)
total_energy(moons)

# %% [markdown]
# That is the answer to part 1, and the obvious way was quick enough.
#
# ## Part 2: waiting for history to repeat
#
# How many steps pass before every position and every velocity is exactly as it was at some earlier
# time?
#
# <details><summary>Hint 1: a nudge</summary>
#
# Look at the `step` function. Which numbers can have any effect on the first moon's x coordinate?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# The x axis is a little universe of its own, and so are y and z. Each repeats much sooner than all
# three do together.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Count the steps until each axis has its starting positions *and* zero velocities again. The answer
# is the least common multiple of the three counts.
#
# </details>
#
# The obvious way is to remember every state until one comes up twice. It works on a tiny system,
# whose x coordinates are those of the first picture.


# %%
def first_repeat(text, patience):
    moons, seen = read_moons(text), {}
    for time in range(patience):
        state = str(moons)
        if state in seen:
            return f"step {time:,} repeats step {seen[state]:,}"
        seen[state] = time
        step(moons)
    return f"no repeat in {patience:,} steps"


tiny = "<x=0, y=0, z=0>\n<x=1, y=2, z=1>\n<x=3, y=5, z=6>\n<x=6, y=7, z=8>"
print("Tiny system:", first_repeat(tiny, 30_000))
print("Full input: ", first_repeat(text, 30_000))

# %% [markdown]
# Four moons that start within a few units of each other already need tens of thousands of steps, and
# the full input shows no sign of repeating. But notice *which* step the tiny system repeated.
#
# ### The first state to repeat is the start
#
# A step can be undone. Subtract the velocities to get the old positions; those give the pulls;
# subtract the pulls to get the old velocities. So every state has exactly one past.
#
# Now suppose that step $t$ is the first to repeat an earlier step $s$. If $s$ were not 0, we could
# undo one step of each and find that step $t-1$ repeats step $s-1$, so $t$ was not the first after
# all. The moons cannot wander for a while and then fall into a loop. If they repeat at all, they come
# **home**, to the very start, and we call the time that takes the **period**. There is no need for
# `seen`. (Compare [day 24](day24.ipynb), where a step cannot be undone and we do need it.)
#
# ### Three independent axes
#
# Every line of `step` that reads `[axis]` writes to the same `[axis]`. No x ever depends on a y. We
# do not have one system in three dimensions, but three systems in one dimension each, which happen to
# be drawn together. In the animation, watch the three lines at the bottom: the dots on each react
# only to each other, and the tangle above is nothing more than those three lines combined.

# %%
axes = day12.parse(text)
scenes.orbits(axes)

# %% [markdown]
# So `aoclib` stores an **axis** at a time: `axes[0]` holds the x coordinates of all the moons. The
# **pull** on a moon is the number above it minus the number below, which two binary searches of the
# sorted list count (`bisect` has its turn on [day 14](day14.ipynb)). The **motion** of an axis is a
# generator that never ends.

# %%
viz.source(day12.pulls, day12.motion, day12.state_at)

# %%
print("Pulls:", day12.pulls([0, 1, 3, 6]), "and with a tie:", day12.pulls([0, 3, 3, 6]))

# Three axes moved apart have the energy of the moons that we moved together.
states = [day12.state_at(start, 1000) for start in axes]
assert day12.energy(states) == total_energy(moons)
print("Part 1:", day12.part1(axes))

# %% [markdown]
# An axis with period $P$ is home at steps $P, 2P, 3P, \dots$ and at no others. The whole system is
# home when all three axes are, and the first such step is the **least common multiple** of their
# periods, [`math.lcm`](https://docs.python.org/3/library/math.html#math.lcm). For two numbers,
# $\operatorname{lcm}(a, b) = ab / \gcd(a, b)$: the product, with the shared factors counted once. The
# product itself is a time when all are home, but usually not the first.

# %%
from math import lcm, prod


def plain_period(start):
    home = (start, [0] * len(start))
    for time, state in enumerate(day12.motion(start)):
        if time > 0 and state == home:
            return time


tiny_axes = day12.parse(tiny)
tiny_periods = [plain_period(start) for start in tiny_axes]
print("Periods of the tiny system:", tiny_periods)
print(f"lcm {lcm(*tiny_periods):,}, product {prod(tiny_periods):,}")

# %% [markdown]
# The least common multiple is the step that `first_repeat` found, for under two hundred steps of
# work. Count each axis from step 0, as here. If you carry on from where part 1 stopped, an axis
# with a period under 1,000 has been home already, and you get a multiple of its period.
#
# The same few lines solve the puzzle.

# %%
periods = [plain_period(start) for start in axes]
answer = lcm(*periods)
print(f"Periods {periods}: {sum(periods):,} steps simulated")
print(f"Part 2: {answer}")
print(f"At a million steps a second, that is {answer / 1e6 / 86_400:,.0f} days.")

# %% [markdown]
# ## The mirror in the middle
#
# Half of even that work is not needed. Here is one whole period of the tiny x axis. Half-way through,
# all four velocities are zero at once: the moons are at **rest**. Watch the positions on either side
# of the dashed line.

# %%
scenes.mirror(tiny_axes[0], rest=tiny_periods[0] // 2, reach=tiny_periods[0] // 2)

# %% [markdown]
# The second half is the first half played backwards. To see why, write $x_t$ for the list of positions
# at step $t$, and $g(x_t)$ for their pulls. A velocity is just the last move, $v_t = x_t - x_{t-1}$,
# so we can state the rule $v_{t+1} = v_t + g(x_t)$ with no velocities at all:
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
# The moons also began at rest, which we can write as $x_{-1} = x_0$. Putting $k = T-1$ and $k = T$
# gives
#
# $$x_{2T-1} = x_0, \quad x_{2T} = x_{-1} = x_0.$$
#
# So at step $2T$ the moons are at their starting positions and have just moved by nothing: they are
# home. The period therefore divides $2T$. It is also at least $T$, because being home is one way of
# being at rest. That leaves two possibilities, **$T$ or $2T$**, and one look at the positions at step
# $T$ tells which. The argument holds for any number of moons.
#
# (It explains a common wrong answer too. Since $x_{2T-1} = x_0$, a program that compares only
# positions stops one step early.)

# %%
viz.source(day12.period_of_any)

# %% [markdown]
# Do we need that look at the positions? With three moons we do: from 0, 1 and 4 they are already home
# at their first rest. With four moons we can prove that it never happens, unless all four start at
# one coordinate and so never move.
#
# <details><summary>The proof that four moons always take 2T</summary>
#
# Suppose that they are home at step $T$, so $x_{T+k} = x_k$. With the mirror, that gives
# $x_k = x_{T-1-k}$: there is a second mirror, half-way to $T$.
#
# If $T = 2m$ is even, then $x_m = x_{m-1}$. That is a rest before the first one, which cannot be.
#
# If $T = 2m+1$ is odd, then $x_{m+1} = x_{m-1}$. Every velocity is exactly reversed in one step, so
# the pulls at step $m$ are $g(x_m) = -2v_m$, and all are even. A moon that is level with no other
# feels three pulls of $\pm 1$, which is odd, and a moon in a group of three feels one. So the moons
# stand in two pairs, or all together.
#
# Moons that are level feel the same pull, so here they have the same velocity too. They are twins,
# which are never parted in the future or the past. If all four are twins, they started together.
# Two pairs of twins only ever feel pulls of $\pm 2$ or 0, so their velocities are always even. But
# at step $m$ the pulls are $\pm 2$, so $v_m = \mp 1$, which is odd. That is a contradiction.
#
# </details>

# %%
for start in [0, 1, 4], tiny_axes[0]:
    rest = next(t for t, (_, v) in enumerate(day12.motion(start)) if t and not any(v))
    print(f"{start}: first rest at step {rest}, period {plain_period(start)}")

scenes.mirror(axes[0], rest=periods[0] // 2, reach=60)

# %% [markdown]
# That is the x axis of the full input at its first rest. The moons are nowhere near home, and yet
# from here we know the whole of their way back.
#
# ## Three bouncing balls
#
# The velocities in that picture are straight lines, with a kink only where two moons cross. That
# suggests one more saving. While four moons keep their order, their pulls from lowest to highest are
# always $+3, +1, -1, -3$, and there is nothing to compare or count.
#
# Better still, forget the positions, and keep only the three **gaps** $p$, $q$ and $r$ between
# neighbours. Neighbouring pulls differ by 2, so each gap's rate of growth falls by exactly 2 at every
# step. Each gap is a ball thrown in the air. Watch how it follows an arc until it, or the gap next to
# it, hits the floor.

# %%
scenes.bounces(axes[0], first=5000, last=5080)

# %% [markdown]
# Three details make this exact.
#
# - **Passing.** Call the three lowest moons $a$, $b$, $c$, so $p = b - a$ and $q = c - b$. If $p$
#   goes negative, $b$ has passed $a$, and we swap their names. The new gaps are $a - b = -p$ and
#   $c - a = q + p$. The rates change in the same way.
# - **Ties.** A gap of exactly 0 changes the pulls. There are only eight ways for three gaps to be
#   open or shut, so `SQUEEZE` works them all out beforehand, from `pulls`.
# - **Rest.** Each pull has an opposite, so the four velocities always add up to 0. If no gap is
#   growing or shrinking, the velocities are equal, and so they are all 0.
#
# Swapping names loses track of which moon is which, so we could not tell whether they are home. Thanks
# to the proof above, we do not have to.

# %%
viz.source(day12, "gaps", "SQUEEZE", "period_of_four")

# %%
assert list(day12.periods(axes)) == periods
print("Part 2:", day12.part2(axes))

history = scenes.history(axes[0], 0, periods[0] // 2)
orders = [day12.pulls(positions) for positions, _ in history]
unchanged = sum(before == after for before, after in pairwise(orders))
print(f"On the x axis, {unchanged / len(orders):.0%} of the steps leave the order alone.")

# %% [markdown]
# So most steps cost a few comparisons and six additions. `day12.periods` uses this method for four
# moons, and `period_of_any` for any other number.
#
# ## Moons that do not come back
#
# We have shown that *if* a state repeats, it is the start. We have not shown that one must. That
# would follow if the moons stayed in a box, since a box holds only so many states, but nothing keeps
# them in one: this gravity does not conserve energy. Move one moon of the tiny axis by a single unit,
# and see what becomes of it. The scale is logarithmic.

# %%
scenes.spreads([[0, 1, 3, 6], [0, 1, 3, 5]], steps=20_000)

# %% [markdown]
# The puzzle's inputs are ones that do return. If your loop runs for millions of steps, suspect a lost
# minus sign before you suspect your patience. `aoclib` cannot tell "never" from "not yet", so it gives
# up on an axis after ten million steps, and says so. Here it is with a shorter limit.

# %%
from textwrap import fill

from aoclib import InputError, limits

try:
    with limits.allow(steps=1_000_000):
        day12.part2(day12.parse(tiny.replace("x=6", "x=5")))
except InputError as refusal:
    print(fill(str(refusal)))

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(12, text)

# %% [markdown]
# ## Going further
#
# What is the total energy after $10^{18}$ steps? Find it without simulating any axis beyond its first
# rest.


# %% tags=["hide-cell"]
# Answer
# Whole periods change nothing. Past the mirror, x[t] = x[P - 1 - t]. A velocity is the
# last move, so v[t] = x[t] - x[t - 1] = x[P - 1 - t] - x[P - t] = -v[P - t].
def far_state(start, period, time):
    time %= period
    if 2 * time <= period:
        return day12.state_at(start, time)
    positions, velocities = day12.state_at(start, period - time)
    earlier = [x - v for x, v in zip(positions, velocities, strict=True)]
    return earlier, [-v for v in velocities]


def far_energy(axes, time):
    pairs = zip(axes, day12.periods(axes), strict=True)
    return day12.energy([far_state(start, period, time) for start, period in pairs])


print(far_energy(axes, 10**18))
assert all(far_energy(tiny_axes, t) == day12.part1(tiny_axes, t) for t in range(150))
