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
from aoclib.viz.scenes import day12 as scenes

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
from itertools import combinations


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
# [generator](day01.ipynb) that never ends. In it, `map(add, first, second)` adds two lists item by
# item. `state_at` skips to the step that it wants with
# [`islice`](https://docs.python.org/3/library/itertools.html#itertools.islice), which slices a
# generator as `[time:]` slices a list.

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
# $\operatorname{lcm}(a, b) = ab / \gcd(a, b)$, where $\gcd$ is their greatest common divisor: the
# product, with the shared factors counted once. Periods of 4 and 6 meet at step 12, not 24. The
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
print(f"Simulating that many, at a million a second: {answer / 1e6 / 86_400:,.0f} days")

# %% [markdown]
# ## The mirror in the middle
#
# The puzzle is solved, and the rest of this chapter is for the curious: half of even that work is not
# needed. Here is one whole period of the tiny x axis. Half-way through, all four velocities are zero
# at once: the moons are at **rest**. Watch the positions on either side of the dashed line.

# %%
scenes.mirror(tiny_axes[0], rest=tiny_periods[0] // 2, reach=tiny_periods[0] // 2)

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

# %%
viz.source(day12.period_of_any)

# %% [markdown]
# Do we need that look at the positions, or could we always double? Let us try every small start, ties
# included, and keep those that are already home at their first rest. Only the distances between moons
# matter, so the lowest can start at 0.

# %%
from itertools import combinations_with_replacement, islice


def home_at_first_rest(start, patience=300):
    for positions, velocities in islice(day12.motion(start), 1, patience):
        if not any(velocities):
            return positions == start
    return False


for count in 3, 4, 5:
    starts = [[0, *rest] for rest in combinations_with_replacement(range(6), count - 1)]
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
# Here is the x axis of the full input at its first rest. The moons are not home, and yet from here we
# know the whole of their way back.

# %%
scenes.mirror(axes[0], rest=periods[0] // 2, reach=60)

# %% [markdown]
# ## Three bouncing balls
#
# The velocities in that picture are straight lines, with a kink only where two moons meet or cross.
# That suggests one more saving. While four moons stay apart and in order, their pulls from lowest to
# highest are always $+3, +1, -1, -3$, and there is nothing to compare or count.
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
#   open or shut, so `SQUEEZE` works them all out beforehand, from `pulls`.
# - **Rest.** Each pull has an opposite, so the four velocities always add up to 0. If no gap is
#   growing or shrinking, the velocities are equal, and so they are all 0.
#
# Swapping names loses track of which moon is which, so we could not tell whether they are home. Thanks
# to the proof above, we do not have to: we wait for the first rest, and double. In the code, the first
# branch is an ordinary step, and the long `else` deals with passing and ties.

# %%
viz.source(day12, "gaps", "SQUEEZE", "period_of_four")

# %%
from itertools import pairwise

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
# would follow if the moons stayed in a box, since a box holds only so many states. But no rule keeps
# them in one, and their swings can grow far wider than they began. Move one moon of the tiny axis by a
# single unit, and see what becomes of it. The scale is logarithmic.

# %%
scenes.spreads([[0, 1, 3, 6], [0, 1, 3, 5]], steps=20_000)

# %% [markdown]
# That picture does not prove that they are gone for good. Moons can swing very wide and still come to
# rest, and then the mirror brings them all the way back. We have no way to tell "never" from "not
# yet", so `aoclib` gives up on an axis after ten million steps, and says so. Here it is with a shorter
# limit.

# %%
from textwrap import fill

from aoclib import InputError, limits

try:
    with limits.allow(steps=1_000_000):
        day12.part2(day12.parse(tiny.replace("x=6", "x=5")))
except InputError as refusal:
    print(fill(str(refusal)))

# %% [markdown]
# The puzzle's inputs are ones that do return. If your own loop runs for millions of steps, look for a
# lost minus sign before you wait any longer.
#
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


print("Energy after 10**18 steps:", far_energy(axes, 10**18))
assert all(far_energy(tiny_axes, t) == day12.part1(tiny_axes, t) for t in range(150))
