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
# **what a state is**: the least that we must know about the past in order to plan the future. We
# shall shrink the search twice, by walking whole corridors and by merging histories, and some sixty
# lines of plain Python will earn both stars. If you are stuck, that half of the chapter is all you
# need. The second half is for the curious. It finds an estimate of the steps still to go that is so
# close that almost nothing is left to search.

# %%
from aoclib import viz
from aoclib.days import day18
from aoclib.viz.scenes import day18 as scenes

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
# The only decision is which key to fetch next. Measure the corridors between the letters once,
# and let one move go all the way to a new key.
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
# change, and so can be hashed. `held | {mark}` makes a new one with one more key in it.
#
# `vault.rows` is the map as a list of strings, `vault.robots[0]` is the `(x, y)` of the `@`, and
# `neighbours` gives the four cells beside a cell. Each `ring` holds the states that are one step
# farther out than the ring before.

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
# it. Only the blue cells are ever worth walking on, and all that matters about them is how many
# lie between one letter and the next.

# %%
scenes.skeleton(vault)

# %% [markdown]
# So we measure the corridors once, and put the map away. From each letter, a breadth-first search
# spreads out, and stops wherever it meets another letter. The result is a **graph**: its **places**
# are the keys, the doors and the start, and an **edge** joins two places that have no other letter
# between them.

# %%
from collections import deque


def edges_from(rows, start):
    """The steps from the cell `start` to each letter that no other letter hides."""
    edges, steps, queue = {}, {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for x, y in neighbours(cell):
            if rows[y][x] != "#" and (x, y) not in steps:
                steps[x, y] = steps[cell] + 1
                if rows[y][x].isalpha():
                    edges[rows[y][x]] = steps[x, y]
                else:
                    queue.append((x, y))
    return edges


def graph_of(rows):
    cells = [(mark, (x, y)) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    return {mark: edges_from(rows, cell) for mark, cell in cells if mark not in "#."}


for place, edges in graph_of(small.rows).items():
    print(place, edges)

# %% [markdown]
# Now we can ask the one question that a tour keeps asking: standing here, with these keys, which new
# keys can I reach, and in how many steps? Call fetching one of them a **move**.
#
# The edges have different lengths, so a queue no longer serves the nearest place first.
# **Dijkstra's algorithm** mends that: of all the places that are waiting, always take the one with
# the least distance. That distance must be final, because any other way there passes through
# something still waiting, which is at least as far already. So we deal with each place the first
# time that it comes up, and ignore it after that.
#
# The [`heapq`](https://docs.python.org/3/library/heapq.html) module keeps a list arranged so that
# `heappop` gives its smallest item, and both that and `heappush` stay quick however long the list
# grows. Tuples compare by their first item, so the distance goes first.

# %%
from heapq import heappop, heappush


def in_reach(graph, start, held):
    """The steps to each new key that can be reached from `start` with the keys `held`."""
    found, done, waiting = {}, set(), [(0, start)]
    while waiting:
        steps, place = heappop(waiting)
        if place in done:
            continue
        done.add(place)
        if place == start or place.lower() in held:  # an old key, or a door that we can open
            for there, length in graph[place].items():
                heappush(waiting, (steps + length, there))
        elif place.islower():
            found[place] = steps
    return found


print("At the start:", in_reach(graph_of(small.rows), "@", frozenset()))
print("At b, holding b:", in_reach(graph_of(small.rows), "b", frozenset("b")))
print("At a, holding a and b:", in_reach(graph_of(small.rows), "a", frozenset("ab")))

# %% [markdown]
# The search goes no farther at a locked door, and no farther at a new key either. Walking on past a
# key picks it up, so that is really two moves, and the second will be found when its turn comes.
#
# Many solutions work out one route for each pair of keys beforehand, and note the doors on it. That
# assumes that there is only one way from here to there. With a loop, the shortest way can be locked
# while a longer one is open. `in_reach` looks afresh for each set of keys, so it finds the way round.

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

# %%
print("At the start:", in_reach(graph_of(looped.rows), "@", frozenset()))

# %% [markdown]
# ## Many histories, one future
#
# Write $\mathrm{rest}(s)$ for the fewest steps from a state $s$ to the end of a tour. With every key
# held it is 0. Otherwise we try each move, to a state $t$, and keep the best:
#
# $$\mathrm{rest}(s) = \min_{t}\ \bigl(\mathrm{steps}(s, t) + \mathrm{rest}(t)\bigr).$$
#
# As it stands, that recursion tries every order of the keys. With no doors there would be
# $26! \approx 4 \times 10^{26}$, and the doors leave far too many. But the orders a, b, c and b, a, c
# both end at `c` with the same three keys. They differ in the steps already taken, and not at all in
# the steps still to come. That is why `rest` is not told the steps so far: it depends on the state
# alone, so it need only be worked out once for each.
#
# Keeping each result for the next time is called **memoisation**. Write
# [`@lru_cache`](https://docs.python.org/3/library/functools.html#functools.lru_cache) above a
# function, and Python files every result in a dictionary, under the arguments that gave it. They
# must be hashable, so here again we need the `frozenset`. Give the cache room, as it keeps only 128
# results unless told otherwise. The same trick lets us count the orders that we are not trying.

# %%
from functools import lru_cache

graph = graph_of(vault.rows)
ROOM = 10**6  # results kept; past that, the least recently used one is dropped


@lru_cache(maxsize=ROOM)
def moves(state):
    """Each state that is one key farther on, and the steps to it."""
    place, held = state
    return [((key, held | {key}), steps) for key, steps in in_reach(graph, place, held).items()]


@lru_cache(maxsize=ROOM)
def rest(state):
    return min((steps + rest(after) for after, steps in moves(state)), default=0)


@lru_cache(maxsize=ROOM)
def orders(state):
    return sum(orders(after) for after, _ in moves(state)) if moves(state) else 1


start = "@", frozenset()
assert rest(start) == day18.part1(vault)
print("Part 1:", rest(start))
print(f"{orders(start):,} orders pass through {rest.cache_info().currsize:,} states.")

# %% [markdown]
# That is the first star. `default=0` ends the recursion when no move is left. A key never shuts a
# door, so in a vault that can be solved, that happens only when we hold them all.
#
# Take care that a cache's key holds everything that the result depends on. It is tempting to keep
# one table of distances for each set of keys, and share it between different starting places. That
# gives the right answer on most inputs, and a wrong one on a few.
#
# Here is the best tour. The colours count how often each cell has been walked. Watch for the robot
# turning back with keys still to fetch on that side, and for the white corridors where it has to
# return.

# %%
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
#
# We name the robots `1` to `4`, so that each is a place in the graph. Where they all stand is then a
# string of four characters, which a cache can hash, and `replace` moves one of them. `in_reach` needs
# no change. The caches are made inside the function, because their results belong to one graph, and
# those of part 1 would be wrong here.


# %%
def four_robots(vault):
    """Return the fewest steps, and the number of states."""
    (x, y), rows = vault.robots[0], list(vault.rows)
    for row, middle in (y - 1, "1#2"), (y, "###"), (y + 1, "3#4"):
        rows[row] = rows[row][: x - 1] + middle + rows[row][x + 2 :]
    graph = graph_of(rows)

    @lru_cache(maxsize=ROOM)
    def reach(place, held):
        return in_reach(graph, place, held)

    @lru_cache(maxsize=ROOM)
    def rest(places, held):
        tours = [
            steps + rest(places.replace(place, key), held | {key})
            for place in places
            for key, steps in reach(place, held).items()
        ]
        return min(tours, default=0)

    return rest("1234", frozenset()), rest.cache_info().currsize


steps, states = four_robots(vault)
assert steps == day18.part2(vault)
print(f"Part 2: {steps}, after {states:,} states")

# %% [markdown]
# That is the second star. Compare the colours with part 1. A robot that meets a locked door can now
# stay where it is while another fetches the key, so less is walked over and over.

# %%
four = day18.split(vault)
scenes.touring(four)

# %% [markdown]
# There is a well-known short cut that deserves a look. Waiting costs nothing, so why not solve each
# quadrant alone, with the doors open whose keys are elsewhere, and add up the four answers? This
# vault shows why not. (`alone` cuts out one robot's quadrant in just that way.)

# %%
from aoclib.coach.mistakes.day18 import alone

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
# `d` and finish at `c`. But `b` is behind door `C`, and `d` is behind door `A`: each is waiting for
# the key that the other is saving for last. One of them has to make the long trip first, and walk
# back. Most real inputs have no such deadlock, which is why the short cut is so often believed. Some
# do.
#
# The short cut can only be too low, never too high. As an answer that is no use, but it turns out
# to be just what a faster search needs.
#
# ## A\*: search by where a state is heading
#
# Back to one robot. `rest` visits every state, however silly. Dijkstra's algorithm can search the
# same states, forwards from the start, and stop at the first that has every key. But it saves
# little, because nearly every state is cheaper to reach than the end. It has no idea which of them
# are going nowhere.
#
# Suppose that `estimate(state)` guesses the steps still to go, and is **never too high**. Call the
# steps so far plus the estimate a state's **outlook**. Take the state with the least outlook first,
# and Dijkstra's algorithm becomes **A\***, said "A star".
#
# It is still exact. Until a best tour has been found, some state of that tour is waiting, reached by
# its best route, and its outlook is no more than that tour's length. A longer finished tour has a
# greater outlook, so it cannot come out first. Nor can any other state whose outlook is above the
# best length, and that is the saving: the closer the estimate is to the truth, the more states are
# never looked at.
#
# This is the library's search, for states of any kind. It is the loop of `in_reach`, with the least
# cost of each state kept in `best`. The last four lines give up on a search that has grown too large.

# %%
from aoclib import search

# %%
viz.source(search.cheapest_first)

# %% [markdown]
# So we want a **lower bound** on `rest` that is quick to compute. The distance to the farthest key
# is one, but it knows nothing of doors, and it is the doors that send the robot to and fro.
#
# ## Which key needs which
#
# Say that a key **needs** another if every tour collects the other one before it. There is a direct
# way to find out: forbid one key, let the robot gather everything else that it can, and see what is
# left over. Whatever is left needs the forbidden key. That catches a key behind its door, a key
# farther along the same corridor, and anything that needs those in turn.


# %%
def needing(graph):
    """For each key, the keys that need it."""
    keys = frozenset(place for place in graph if place.islower())
    later = {}
    for forbidden in keys:
        held = frozenset()
        while new := in_reach(graph, "@", held).keys() - {forbidden}:
            held |= new
        later[forbidden] = keys - held - {forbidden}
    return later


for key, others in sorted(needing(graph_of(small.rows)).items()):
    print(f"{key} comes before", ", ".join(sorted(others)) or "nothing")

# %% [markdown]
# A **chain** is a list of keys in which each needs the one before, such as b, c, d. Here are the
# chains of our input: follow the arrows down the picture. Keys on one chain give us no choice. All
# the difficulty is in how the chains are interleaved.

# %%
scenes.precedence(vault)

# %% [markdown]
# ## Count the crossings
#
# Instead of asking how long each move is, ask **how often each bit of corridor must be walked**. In
# the small vault, think of the step just left of `@`. The robot must take it to fetch `b`, take it
# back to fetch `c`, and take it again to fetch `d`. So that one step costs at least 3, whatever else
# the tour does. If we can say as much about every step in the vault, the total is a lower bound.
#
# With loops there may be a way round any one step, so we count something that has no way round. A
# cell's **depth** is its distance from `@` with all the doors open. Choose a depth, and keep the
# cells that are at least that deep. They fall into connected pieces, and we call each piece a
# **zone**. Here are the three zones of depth 3.

# %%
scenes.zones_at(small, 3)

# %% [markdown]
# Every depth from 1 up has its own zones, and they nest like the contours on a map. The blue zone
# holds a smaller one of depth 4, which holds one of depth 5, and so on to depth 8, which is `d` alone.
#
# Every step changes the depth by exactly one. It cannot change it by more, since the two cells are
# only a step apart. Nor can the depth stay the same: colour the map like a chessboard, and the even
# depths are all on one colour and the odd on the other, while every step changes colour.
#
# Now take a step between depths 2 and 3. It enters or leaves one zone of depth 3. It crosses the
# border of no shallower zone, because both its cells are inside, and of no deeper one, because both
# are outside. So **every step crosses exactly one border**, even among loops and open rooms, and
#
# $$\text{steps} = \sum_{\text{zones}} \text{crossings}.$$
#
# What we gain is that each zone can be thought about alone, and it has only an inside and an
# outside. Two things force the robot across its border.
#
# **Chains.** The robot must visit the keys of a chain in order. Whenever one is inside the zone and
# the next is outside, or the other way round, it must cross. The left-hand zone of depth 1 holds `b`
# and `d`, so @, b, c, d goes outside, inside, outside, inside: the three crossings that we began with.
#
# Each zone may use whichever chain forces the most, and a small recursion finds it. A chain from
# `here` goes to some first key, and carries on among the keys that need that one. In the code, a
# zone is just the set of keys inside it, and `True` counts as 1.


# %%
def apart(zone, one, other):
    """Whether the zone's border lies between two places."""
    return (one in zone) != (other in zone)


def chain_counter(later):
    @lru_cache(maxsize=ROOM)
    def forced(zone, here, keys):
        """The most crossings that any chain of `keys` forces on a robot at `here`."""
        counts = [apart(zone, here, key) + forced(zone, key, later[key]) for key in keys]
        return max(counts, default=0)

    return forced


# %% [markdown]
# Zones that hold the same keys get the same count, so we only note how many there are of each kind.
# The six nested zones round `d` are the first row of this table. You could find the zones with a
# flood fill at each depth. `day18_bounds.zones` gets the same result in one pass, by adding places
# from the deepest to the shallowest and noting when two pieces join up.

# %%
from aoclib.days.day18.bounds import ZoneBound
from aoclib.days.day18.vault import letters


def zones_of(vault):
    """For each set of keys, the number of zones that hold exactly those."""
    zones = ZoneBound(vault, vault.robots[0]).zones
    return {frozenset(letters(keys)): number for keys, number in zones.items()}


forced = chain_counter(needing(graph_of(small.rows)))
table = []
for zone, number in zones_of(small).items():
    crossings = forced(zone, "@", frozenset("abcd"))
    table.append((" ".join(sorted(zone)), number, crossings, number * crossings))
print("In all:", sum(row[-1] for row in table))
viz.table(["Keys inside", "Zones", "Crossings of each", "Steps"], table)

# %% [markdown]
# That is the 36 steps of the best tour, found without trying any tour.
#
# **Where the tour ends.** Chains are not always enough. In the corridor `a.@..b`, no key needs
# another, so each of the five zones is forced just once, inwards. Yet the robot cannot stay in both
# ends. If it finishes at `b`, it must come back out of the two zones round `a`, which makes 7. If it
# finishes at `a`, it must come out of the three round `b`, which makes 8.
#
# In general, the crossings of a border are odd in number if the tour ends on the other side of it,
# and even if not. Where the count from the chains is the wrong one of those, there must be at least
# one crossing more. We do not know which key is last, so we try each that no other key needs, and
# take the least total. That completes the bound.


# %%
def zone_bound(vault):
    zones, later = zones_of(vault), needing(graph_of(vault.rows))
    forced, keys = chain_counter(later), frozenset(later)

    def estimate(state):
        here, held = state
        missing = keys - held
        counts = {zone: forced(zone, here, missing) for zone in zones}
        totals = [
            sum(
                zones[zone] * (count if count % 2 == apart(zone, here, last) else count + 1)
                for zone, count in counts.items()
            )
            for last in missing
            if not later[last]
        ]
        return min(totals, default=0)

    return estimate


corridor = day18.parse("########\n#a.@..b#\n########")
estimate = zone_bound(vault)
print("The corridor:", zone_bound(corridor)(start))
print(f"Our input: {estimate(start)}, where the truth is {rest(start)}")

# %% [markdown]
# `rest` knows the truth for every state, so we can test "never too high" on a few hundred of them.
# Then we let Dijkstra's algorithm and A\* race.


# %%
def taken(estimate=None):
    """The states that a search takes from its queue, up to the first that has every key."""
    states = []
    for state, steps, _ in search.cheapest_first(start, moves, estimate):
        states.append(state)
        if len(state[1]) == len(vault.keys):
            assert steps == rest(start)
            return states


plain, guided = taken(), taken(estimate)
assert all(estimate(state) <= rest(state) for state in plain[:: len(plain) // 300 + 1])
scenes.searches([len(held) for _, held in plain], [len(held) for _, held in guided])

# %% [markdown]
# The scale is logarithmic, and an orange bar of height 1 means that A\* went straight through. Where
# it hesitates, the estimate has fallen short. Each border is judged alone, and there may be no tour
# that does the least for all of them at once.
#
# ## The same search, made quick
#
# The library runs this search with this bound, and saves time in three small ways.
#
# - A set of keys is an integer with one bit for each letter, as on [day 24](day24.ipynb). It is as
#   hashable as a `frozenset`, and `a & b` finds what two sets share in one operation.
# - It builds its graph in one pass, by filling in the empty dead ends and then following each
#   corridor from junction to junction. Those are the white dots in the picture of the blue cells.
# - In place of `in_reach`, it remembers a shortest **walk** from each key to each other, with the
#   doors on it.
#
# The last is the assumption that the looped vault broke, so it needs a repair. When a walk has locked
# doors on it, we make those doors walls and ask again. Each round shuts at least one more door, so
# this ends. And only locked doors are ever shut, so the walk that it ends with is the shortest open
# one.

# %%
from aoclib.days.day18.vault import Guide

# %%
viz.source(Guide.walk)

# %% [markdown]
# For four robots, the estimate is the sum of one zone bound for each. That is the short cut of the
# quadrants, put to honest use. An estimate that is too low costs only time, where an answer that is
# too low costs the star.

# %%
assert day18.part1(looped) == cell_by_cell(looped)[0]
for name, puzzle in ("One robot", vault), ("Four robots", four):
    tour = day18.shortest_tour(puzzle)
    print(f"{name}: {tour.searched} states searched, of which the tour uses {len(tour.stops)}")

# %% [markdown]
# ## When zones say little
#
# Real vaults have no loops but those round the entrance. Knock some walls out, and the zones merge
# into a few large ones that hold many keys. The bound is still true, but it is far too low, and the
# library turns to two others. Each comes from the same recipe: **drop a rule, and solve the easier
# puzzle exactly**. Dropping a rule can only shorten the best tour, so the result is a lower bound.
#
# - Let the route branch. The rest of a tour links all the missing keys to the robot, so it is no
#   shorter than the cheapest network that links them, their **minimum spanning tree**. To build it,
#   keep adding the key that is nearest to anything already linked. This does well on open ground,
#   but knows nothing of doors.
# - Forget all but a dozen or so of the most troublesome keys, and open the others' doors. That vault
#   has few enough states for `rest` to solve, doors and all.
#
# `day18_network` and `day18_loops` have the details. Even so, an open room full of keys is the
# **travelling salesman problem**, for which nobody knows a method that is always quick. We must
# expect some vaults to defeat any bound, and then the library says so and stops.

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
    if not moves(state):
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
