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
# # Day 18: Many-Worlds Interpretation
#
# A vault holds 26 keys, and locked doors that the keys open.
# [The puzzle](https://adventofcode.com/2019/day/18) asks for the fewest steps that collect every
# key: first with one robot, and then with four.
#
# This is the day on which a correct program can run for ever. The way out is to think about
# **what a state is**, the least that we must know about the past in order to plan the future. We
# shall shrink the search three times: by walking whole corridors, by merging histories, and by an
# estimate of the steps still to go. The first two earn the stars. The third leaves almost nothing
# to search.

# %%
from aoclib import search, viz
from aoclib.days import day18, day18_bounds, day18_vault
from aoclib.viz import day18 as scenes

text = viz.load(18)
vault = day18.parse(text)

# %% [markdown]
# ## The nearest key is a trap
#
# The robot starts at `@`. It picks up a key, a small letter, by stepping on it. A door, the same
# letter as a capital, is a wall until then, and floor from then on. Call a walk that collects every
# key a **tour**. It may end anywhere.

# %%
small_text = """
###############
#d.C..#####..c#
#####.#####.###
#b.....@.aB...#
###############
"""
small = day18.parse(small_text)
scenes.small_vault(
    small, alt="Key a is just right of the robot. Door B guards key c, and door C key d."
)

# %% [markdown]
# Key `a` is two steps away, and taking it first gives the tour a, b, c, d, of 2 + 8 + 14 + 16 = 40
# steps. But we shall have to pass `a` anyway, on the way to `c`. The tour b, a, c, d takes
# 6 + 8 + 6 + 16 = 36. No rule that looks one key ahead can know that, so we have to search.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Coming back to a cell is not a waste if you hold more keys than last time. So what should your
# search mark as seen?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# The only decisions are which key to fetch next. Work out the distances between keys beforehand,
# with the doors that are in the way, and let one move go all the way to a new key.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# After a, b, c and after b, a, c you stand in the same place with the same keys, and the best way
# on is the same. Solve each pair of place and set of keys only once, with a cache or with
# Dijkstra's algorithm.
#
# </details>
#
# ## A state is a place and a set of keys
#
# The breadth-first search of [day 15](day15.ipynb) never visits a cell twice, and here we must. But
# BFS does not care what it is searching. Give it **states**, each a cell together with the keys
# held there, and it never visits a *state* twice, which is what we want.
#
# A state goes into a set, so it must be hashable, and an ordinary `set` of keys is not. A
# [`frozenset`](https://docs.python.org/3/library/stdtypes.html#frozenset) is a set that cannot
# change, and so can be hashed. `held | {mark}` makes a new one.

# %%
from aoclib.grid import neighbours


def cell_by_cell(vault, patience=200_000):
    """Search a step at a time. Return the steps, most keys held and states seen."""
    ring = [(vault.robots[0], frozenset())]
    seen, steps, most = set(ring), 0, 0
    while ring and most < len(vault.keys) and len(seen) < patience:
        before, ring, steps = ring, [], steps + 1
        for cell, held in before:
            for x, y in neighbours(cell):
                mark = vault.rows[y][x]
                if mark == "#" or (mark.isupper() and mark.lower() not in held):
                    continue
                state = (x, y), (held | {mark} if mark.islower() else held)
                if state not in seen:
                    seen.add(state)
                    ring.append(state)
                    most = max(most, len(state[1]))
    return steps, most, len(seen)


for name, puzzle in ("Small vault", small), ("Our input", vault):
    steps, most, states = cell_by_cell(puzzle)
    print(f"{name}: {most} of {len(puzzle.keys)} keys, {steps} steps, {states:,} states")

# %% [markdown]
# This is correct, and it makes a good judge of cleverer code. On a full vault it runs out of
# patience long before the end. For every set of keys that it comes to hold, it explores the whole
# maze afresh, dead ends and all.
#
# ## Most of the maze is scenery
#
# Nothing is decided in the middle of a corridor, and no good tour enters a dead end with nothing in
# it. So we fill in the empty dead ends, and replace each corridor by its length. What is left is a
# **graph**, whose **places** are the keys, the doors, the start and the junctions between them.
# Only the blue cells are ever worth walking on.

# %%
floor = sum(len(row) - row.count("#") for row in vault.rows)
print(f"{floor:,} open cells become {len(vault.graph)} places.")
scenes.skeleton(vault)

# %% [markdown]
# The edges now have different lengths, so a queue no longer serves the nearest place first.
# **Dijkstra's algorithm** mends that by always taking the place with the least distance so far.
# That distance must be final: any other way there leaves through something still waiting, which is
# at least as far already.
#
# The [`heapq`](https://docs.python.org/3/library/heapq.html) module keeps a list arranged so that
# `heappop` gives its smallest item, and both that and `heappush` take logarithmic time. Tuples
# compare by their first item, so the cost goes first. Ignore `estimate` for now.

# %%
viz.source(search.cheapest_first)

# %% [markdown]
# Running that from one place gives a **walk** to each key: its length, and the doors and keys that
# it passes. From here on, a set of keys is an integer with one bit for each letter, as on
# [day 24](day24.ipynb). It is as hashable as a `frozenset`, and `walk.doors & missing` tells in one
# operation whether any door on a walk is still locked.

# %%
viz.source(day18_vault.Walk, day18_vault.walks_from)

# %%
from aoclib.days.day18_vault import Guide, letters

walks = day18_vault.walks_from(small, small.robots[0], shut=0)
viz.table(
    ["From @ to", "Steps", "Doors passed", "Keys passed"],
    [
        (letters(small.keys[at]), steps, letters(doors).upper(), letters(keys))
        for at, (steps, doors, keys) in walks.items()
    ],
)

# %% [markdown]
# Many solutions stop at one such walk for each pair of keys. That assumes that there is only one
# way from here to there. With a loop, the shortest way can be locked while a longer one is open:

# %%
looped = day18.parse("""
#########
#@.A.b.a#
#.###.###
#.....###
#########
""")
scenes.small_vault(
    looped, alt="Door A blocks the straight way to both keys, but a loop leads round it."
)

# %% [markdown]
# So when a walk turns out to have locked doors on it, we make those doors walls and ask again. Each
# round shuts at least one more door, so this ends. And only locked doors are ever shut, so the walk
# that it ends with is the shortest open one. `self.walks` remembers its results, and in a maze of
# plain corridors the first is the only one needed.

# %%
viz.source(Guide.walk)

# %%
assert day18.part1(looped) == cell_by_cell(looped)[0]
print(day18.part1(looped), "steps")

# %% [markdown]
# ## Which key needs which
#
# Say that one key **needs** another if no tour can collect it first. There is a direct way to find
# out: forbid a key, let the robot gather everything else that it can, and see what is left over.
# That catches a key behind a door, a key farther along the same corridor, and any chain of those.

# %%
viz.source(day18_vault.Vault.needs)

# %% [markdown]
# Follow the longest chain of arrows down the picture. Keys on one chain give us no choice. All the
# difficulty is in how the chains are interleaved.

# %%
scenes.precedence(vault)

# %% [markdown]
# Now a state is where the robot stands and which keys are missing, and a **move** fetches one more
# key. (The robot comes in a tuple, ready for part 2. `spend` counts work, so that a hopeless vault
# gets an error in place of a long silence.)

# %%
viz.source(day18.moves)

# %% [markdown]
# ## Many histories, one future
#
# The fewest steps from a state to the end obey a short rule. With no key missing they are 0, and
# otherwise we try each move:
#
# $$\mathrm{rest}(s) = \min_{s \to t}\ \bigl(\mathrm{steps}(s, t) + \mathrm{rest}(t)\bigr).$$
#
# As it stands, that recursion tries every order of the keys. With no doors there would be
# $26! \approx 4 \times 10^{26}$, and the doors leave far too many. But $\mathrm{rest}$ depends on
# the state alone, and a great many orders lead to each state. Keeping each result for the next time
# is called **memoisation**, and
# [`lru_cache`](https://docs.python.org/3/library/functools.html#functools.lru_cache) does it in one
# line. The same trick lets us count the orders that we are not trying.

# %%
from functools import lru_cache

from aoclib import limits

with limits.allow(steps=10**9):  # We are about to visit every state, on purpose.
    guide = Guide(vault)
start = vault.robots, vault.all_keys
ROOM = 10**6  # results kept; past that, the least recently used one is dropped


@lru_cache(maxsize=ROOM)
def moves(state):
    return list(day18.moves(guide, state))


@lru_cache(maxsize=ROOM)
def rest(state):
    return min((steps + rest(after) for after, steps in moves(state)), default=0)


@lru_cache(maxsize=ROOM)
def orders(state):
    return sum(orders(after) for after, _ in moves(state)) or 1


print("Part 1:", rest(start))
print(f"{orders(start):,} orders pass through {rest.cache_info().currsize:,} states.")

# %% [markdown]
# That is the first star. Take care that a cache's key holds everything that the result depends on.
# Distances that are cached under the set of keys alone, and shared between different positions, give
# the right answer on most inputs and a wrong one on a few.
#
# Dijkstra's algorithm can search the same states, forwards from the start, and stop at the first
# that has every key. It saves little, because nearly every state is cheaper to reach than the end.
# It has no idea which of them are going nowhere.
#
# ## A\*: search by where a state is heading
#
# Suppose that `estimate(state)` guesses the steps still to go, and is **never too high**. Order the
# queue by steps so far plus the estimate, and Dijkstra's algorithm becomes **A\***.
#
# It is still exact. Until a best tour has been found, some state of that tour is in the queue, with
# a sum no greater than the tour's length. A longer finished tour has a greater sum, so it cannot
# come out first. And a state whose sum is above the best length is never taken out at all. The
# closer the estimate is to the truth, the more states that rules out.
#
# So we want a lower bound on $\mathrm{rest}$ that is quick to compute. The distance to the farthest
# key is one, but it knows nothing of doors, and it is the doors that send the robot to and fro.
#
# ## Count the crossings
#
# Instead of asking how long each move is, ask **how often each bit of corridor must be walked**.
#
# A cell's **depth** is its distance from `@` with all the doors open. Choose a depth, and keep the
# cells that are at least that deep. They fall into connected pieces, and we call each piece a
# **zone**. Here are the three zones of depth 3.

# %%
scenes.zones_at(small, 3)

# %% [markdown]
# Every step changes the depth by exactly one. (It cannot change by more, and it cannot stay the
# same, because a step always changes colour on a chessboard.) A step between depths 2 and 3 enters
# or leaves one zone of depth 3, and crosses the border of no other zone of any depth. So
#
# $$\text{length of a walk} = \sum_{\text{zones } Z} \text{crossings of } Z\text{'s border}.$$
#
# That holds with loops and open rooms too. What we gain is that each zone can be thought about
# alone, and it has only an inside and an outside.
#
# Take a **chain** of missing keys, each of which needs the one before. The robot must visit them in
# that order. Whenever one is inside the zone and the next is outside, or the other way round, it
# must cross the border. For the zone of depth 1 on the left, which holds `b` and `d`, the chain
# @, b, c, d goes outside, inside, outside, inside: three crossings at least. Each zone may use
# whichever chain forces the most.
#
# Zones that hold the same keys get the same count, so we only note how many there are of each kind.
# (`day18_bounds.zones` finds them by adding places from the deepest to the shallowest, and noting
# when two pieces join up.)

# %%
bound = day18_bounds.ZoneBound(small, small.robots[0])
forced = bound.crossings(small.robots[0], small.all_keys)
rows = [
    (" ".join(letters(keys)), zones, crossings, zones * crossings)
    for (keys, zones), crossings in zip(bound.zones.items(), forced, strict=True)
]
print("In all:", sum(row[-1] for row in rows))
viz.table(["Keys inside", "Zones", "Crossings of each", "Steps"], rows)

# %% [markdown]
# That is the 36 steps of the best tour, found without trying any tour.
#
# There are too many chains to list, but we do not have to. A chain from `here` goes to some first
# key, and carries on among the keys that need that one. Those are all still missing, so the best way
# on from a key is the same in every state, and is worked out once. `map(max, *chains)` then takes the
# greatest count for each zone. Every list here has one entry for each kind of zone, and a name
# without its underscore is the cached form of that method.

# %%
viz.source(
    day18_bounds.ZoneBound._between,
    day18_bounds.ZoneBound._onward,
    day18_bounds.ZoneBound._via,
    day18_bounds.ZoneBound.crossings,
)

# %% [markdown]
# One thing is left. A lone key in a dead end forces one crossing, inwards, yet the robot has to come
# out again unless the tour ends there. In general, an odd count leaves the robot on the other side
# of a border, and an even count on the same side. Once we know which key is last, each zone whose
# count ends on the wrong side costs one crossing more. We do not know which is last, so we try each
# key that no other needs, and take the least.

# %%
viz.source(day18_bounds, "ZoneBound.steps")

# %% [markdown]
# `rest` knows the truth for every state, so we can test the claim. Then we let the two searches run.

# %%
from aoclib.days.day18_bounds import best_estimate

estimate = best_estimate(guide)


def taken(estimate=None):
    """The states that a search takes from its queue, up to the first goal."""
    states = []
    for state, steps, _ in search.cheapest_first(start, moves, estimate):
        states.append((state, steps))
        if day18.has_every_key(state):
            return states


plain, guided = taken(), taken(estimate)
assert all(estimate(state) <= rest(state) for state, _ in plain[::5])
assert plain[-1][1] == guided[-1][1] == rest(start)

print(f"Estimate at the start: {estimate(start)}. The truth: {rest(start)}.")
scenes.searches(plain, guided, len(vault.keys))

# %% [markdown]
# The scale is logarithmic, and an orange bar of height 1 means that A\* went straight through.
#
# The estimate can fall short, because each border is judged alone, and there may be no tour that
# does the least for all of them at once. In an open room, where all the keys share a few large
# zones, it says little. There `best_estimate` also uses a second bound. The rest of a tour links all
# the missing keys to the robot, so it is no shorter than the cheapest network that links them, their
# **minimum spanning tree** (`day18_network` has the details). The problem contains the travelling salesman's, so we must expect some
# vaults to defeat any quick bound.

# %%
viz.source(day18.shortest_tour)

# %% [markdown]
# Here is the tour. The colours count how often each cell has been walked, which is just what the
# bound was guessing. Watch for the robot turning back with keys still to fetch on that side, and
# for the white corridors where it has to return.

# %%
assert day18.part1(vault) == rest(start)
scenes.touring(vault, cover=True)

# %% [markdown]
# ## Part 2: four robots, one key ring
#
# The start and the four cells beside it turn to wall, and a robot stands on each of the four
# diagonal cells. That cuts the vault into **quadrants**. One robot moves at a time, and a key opens
# its door wherever that is. We want the fewest steps in all.
#
# <details><summary>Hint 1: a nudge</summary>
#
# What must you know now, halfway through, to plan the rest?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# A state is four places and one set of keys. A move takes any one robot to a new key. The search
# itself does not change.
#
# </details>

# %%
viz.source(day18, "ENTRANCE", "split", "part2")

# %% [markdown]
# `moves` already tries each robot, so that is all. But there is a well-known short cut that deserves
# a look. Waiting costs nothing, so why not solve each quadrant alone, with the doors open whose keys
# are elsewhere, and add up the four answers? This vault shows why not.

# %%
from aoclib.coach.day18 import alone

waiting = day18.split(
    day18.parse("""
###############
#a....###....c#
#####.###.#####
###bC..#..Ad###
######...######
######.@.######
######...######
###############
""")
)
apart = [day18.part1(alone(waiting, robot)) for robot in range(4)]
print(f"Apart: {apart}, which make {sum(apart)}. Together: {day18.part2(waiting)}.")
scenes.small_vault(
    waiting,
    alt="Two robots each have a near key behind a door, and a far key that opens the "
    "other's door. The other two robots have nothing to fetch.",
)

# %% [markdown]
# Alone, the left robot would take `b` and then finish at the distant `a`. The right one would take
# `d` and finish at `c`. But `b` needs `c`, and `d` needs `a`: each is waiting for the key that the
# other is saving for last. One of them has to make the long trip first, and walk back. Most real
# inputs have no such deadlock, which is why the short cut is so often believed. Some do.
#
# What the sum of the quadrants does give is a lower bound, and our estimate works in the same way:
# it adds up one zone bound for each robot. It also sees some waiting, since a chain may pass through
# other robots' keys. An estimate that is too low costs only time, where a short cut that is too low
# costs the star.

# %%
four = day18.split(vault)
tour = day18.shortest_tour(four)
print("Part 2:", tour.cost)
print(f"A* searched {tour.searched} states. A tour itself has {len(tour.stops)}.")

# %% [markdown]
# Compare the colours with part 1. A robot that meets a locked door can now stay where it is while
# another fetches the key, so far less is walked three times.

# %%
scenes.touring(four)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(18, text)

# %% [markdown]
# ## Going further: how many best tours?
#
# In how many different orders can one robot collect the keys, in the fewest steps possible? Use
# `rest`, and do not list the orders.
#
# <details><summary>A hint</summary>
#
# How can you tell from `rest` alone whether a move is part of some best tour?
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# A move loses nothing exactly when its steps and the `rest` after it add up to the `rest` before it.
# The best tours are those made only of such moves, so we count as `orders` did, and leave the other
# moves out. As a check, we list them after all, by extending every beginning that can still finish
# in time.
#
# </details>


# %% tags=["hide-cell"]
# Answer
@lru_cache(maxsize=ROOM)
def best_orders(state):
    if day18.has_every_key(state):
        return 1
    good = [after for after, steps in moves(state) if steps + rest(after) == rest(state)]
    return sum(map(best_orders, good))


beginnings = [(start, 0)]
for _ in vault.keys:
    beginnings = [
        (after, so_far + steps)
        for state, so_far in beginnings
        for after, steps in moves(state)
        if so_far + steps + rest(after) <= rest(start)
    ]
assert best_orders(start) == len(beginnings)
