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
# # Day 20: Donut Maze
#
# A maze is shaped like a square doughnut, and portals join its inner edge to its outer edge.
# [The puzzle](https://adventofcode.com/2019/day/20) asks for the shortest way through. Then it
# turns out that the portals lead into smaller copies of the maze, one inside another without end.
#
# The breadth-first search of [day 15](day15.ipynb) earns both stars, with one more number in each
# state for the second. The new idea is **how to search something infinite**: when can we be sure
# that the search will stop, how deep can it need to go, and how can we know that there is no way
# through at all?

# %%
from aoclib import search, viz
from aoclib.days import day20
from aoclib.days.day20 import map as day20_map
from aoclib.viz.scenes import day20 as scenes

text = viz.load(20)
maze = day20.parse(text)

# %% [markdown]
# ## Tiles, labels and portals
#
# We walk on the open tiles, written `.`, from the one labelled `AA` to the one labelled `ZZ`. Every
# other **label** appears twice, and its two tiles are the ends of a **portal**. Going from one end
# to the other takes one step. This small maze has three portals, and the shortest route uses two.

# %%
small_text = """
        A     K
        A     X
  ######.#####.####
  #####..#####...##
  #####.########.##
  #####.########.##
  #### K       #.##
  #### X     XK..##
  ####         ####
XK..##   R     ####
  #.##   O     ####
  #.#####.#########
  #................ZZ
  ###########.#####
  ###########.#####
             R
             O
"""
small = day20.parse(small_text)
scenes.small_maze(
    small,
    alt="A small doughnut with three portals. The shortest route walks from AA to KX, jumps, "
    "walks to XK, jumps again, and walks to ZZ.",
)

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# The search is one that you have written before. The work is in reading the map, so do that first,
# and print what you find.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Look for two letters in line with an open tile. Read them left to right or top to bottom, whichever
# side of the tile they are on. File the tile under that name.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Run a breadth-first search on the open tiles. A portal's tile has one extra neighbour, the other
# tile with the same name. Never step on the letters.
#
# </details>
#
# ## Reading the map is half the puzzle
#
# In this input a character's column is its meaning, so the habit of calling `strip()` does harm. On
# the whole text, it slides the first row of letters away from the second. On each line, it wrecks
# the map. Editors also trim trailing spaces, which leaves rows of different lengths. We pad every
# row to one width, with a blank margin all round, and then no look at a neighbour can fall off.
#
# A label always reads rightwards or downwards, not away from its tile. It is tempting to dodge that
# by sorting the two letters, but `KX` and `XK` are different portals. A label is **outer** if it
# lies outside the rectangle of the maze, whose columns and rows are `xs` and `ys`, and otherwise
# **inner**. Part 2 will want to know.
#
# We call `labels_from` on every letter. It looks in each direction for three things in a line: an
# open tile, this letter, and another letter.

# %%
viz.source(day20_map.Label, day20_map.labels_from)

# %%
viz.table(
    ["Label", "Its tiles"],
    [
        (name, " and ".join("outer" if end.outer else "inner" for end in ends))
        for name, ends in small.labels.items()
    ],
)

# %% [markdown]
# ## One more neighbour
#
# Every step costs one, so the breadth-first search of [day 15](day15.ipynb) will do. It wants a
# function that takes a tile and gives its neighbours. That function needs the floor and the portals
# too, and there is no argument to pass them in.
#
# So we define it inside another function. It can use the outer function's variables, and it keeps
# them after the outer function has returned. Such a function is a
# [closure](https://docs.python.org/3/reference/executionmodel.html#resolution-of-names): each call
# of `flat_steps` makes a new one, which remembers its own maze. (`maze.portals` lists each portal
# as its name, its inner tile and its outer tile, and `find` lists the places of a character.)

# %%
from aoclib.grid import find, neighbours


def flat_steps(maze):
    floor = set(find(maze.rows, "."))
    twin = {inner: outer for _, inner, outer in maze.portals}
    twin |= {outer: inner for inner, outer in twin.items()}

    def steps(tile):
        yield from (there for there in neighbours(tile) if there in floor)
        if tile in twin:
            yield twin[tile]

    return steps


for name, puzzle in ("small maze", small), ("our input", maze):
    distance = search.distances(puzzle.start, flat_steps(puzzle))
    assert distance[puzzle.end] == day20.part1(puzzle)
    print(f"Part 1, {name}: {distance[puzzle.end]}, after {len(distance):,} tiles")

# %% [markdown]
# The doughnut looks like one maze, but its walls cut it into many separate sectors. Follow the
# numbers: the route crosses one sector, jumps, and crosses another.

# %%
scenes.flat(maze)

# %% [markdown]
# ## Part 2: a maze inside the maze
#
# The hole of the doughnut holds a smaller copy of the whole maze, and so does the hole of that copy.
# We start on **level** 0. The inner end of a portal now leads one level down, to the outer end in
# the next copy. The outer end leads one level up. Level 0 has nothing above it, so its outer ends do
# not work, and `AA` and `ZZ` count only there.
#
# <details><summary>Hint 1: a nudge</summary>
#
# You cannot build all the levels. Does a search need them to be built?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Let a state be a tile and a level. Only the function that lists neighbours has to change.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Add one to the level at an inner end, and subtract one at an outer end, unless it is 0. Stop at
# `ZZ` on level 0. Search nearest first, never depth first, or you will go down for ever. For speed,
# work out the walks between portals once, since every level has the same ones.
#
# </details>
#
# In the small maze, the route of part 1 now arrives at `ZZ` on level 2, where there is no way out.
# Luckily both ends of `RO` are in that last sector. Leave by its outer end, and you are back in the
# same sector, one level up.

# %%
print(day20.part2(small), "steps")
scenes.levels(small)

# %% [markdown]
# The graph is infinite now, but a search never sees a whole graph. It only asks for the neighbours
# of the state in hand. Breadth-first search finishes each distance before it starts the next, and
# there are finitely many states at each distance. So **if there is a route, it will be found**.
# Here `ring` holds all the states at one distance, and each round works out the next ring.


# %%
def tile_by_tile(maze, patience=10**7):
    """Return the steps to ZZ (None if patience ran out), and the states seen."""
    floor = set(find(maze.rows, "."))
    jump = {inner: (outer, +1) for _, inner, outer in maze.portals}
    jump |= {outer: (inner, -1) for _, inner, outer in maze.portals}
    ring, steps = {(maze.start, 0)}, 0
    seen = set(ring)
    while (maze.end, 0) not in ring:
        if not ring or len(seen) > patience:
            return None, seen
        after = {(at, level) for tile, level in ring for at in neighbours(tile) if at in floor}
        for tile, level in ring:
            if tile in jump and level + jump[tile][1] >= 0:
                after.add((jump[tile][0], level + jump[tile][1]))
        ring, steps = after - seen, steps + 1
        seen |= ring
    return steps, seen


answer, seen = tile_by_tile(maze)
print(f"{answer} steps, after {len(seen):,} states")
print("Deepest level searched:", max(level for _, level in seen))

# %% [markdown]
# ## Walk each corridor once
#
# That earns the star, but it has explored the same dead ends on level after level. As on day 18, we
# fill in the dead ends and replace each corridor by its length, which leaves only the portals' tiles
# and a few junctions. A **link** is then a corridor or a portal, with its steps and its change of
# level.

# %%
viz.source(day20.Maze.links, day20.recursive_moves)

# %% [markdown]
# Links have different lengths, so this is a job for Dijkstra's algorithm, which
# [day 18](day18.ipynb#most-of-the-maze-is-scenery) explains. `search.cheapest_route` runs it from a
# start to a goal. `recursive_moves` is another closure, and through it the search that collects keys
# on day 18 goes down levels without knowing it. For the moment we set no limit on the depth.

# %%
from math import inf


def route_within(maze, deepest, estimate=None):
    moves, goal = day20.recursive_moves(maze, deepest), (maze.end, 0)
    return search.cheapest_route((maze.start, 0), moves, lambda state: state == goal, estimate)


route = route_within(maze, inf)
depth = max(level for (_, level), _ in route.stops)
assert route.cost == answer
print(f"Part 2: {route.cost}, after {route.searched:,} states of {len(maze.graph)} places")
print(f"With {len(maze.portals)} portals, the route goes down to level {depth}.")

# %% [markdown]
# Watch the walker cross the same few sectors again and again, while the chart under the maze sinks.
# Then it changes to other sectors, and climbs.

# %%
scenes.descending(maze)

# %% [markdown]
# Why go so deep? A **circuit** of portals that leads back to its first sector shifts the level by a
# fixed amount, as `RO` shifted it by one. Suppose that the direct route ends five levels too deep,
# and that it passes just two circuits: first one that shifts by 7, and later one that shifts by 10.
# To end on level 0 we must go $x$ times down the first and $y$ times up the second, with
#
# $$5 + 7x - 10y = 0.$$
#
# The least solution is $x = 5$ and $y = 4$. To mend an error of five levels, we sink another 35.
#
# ## When there is no way through
#
# Move the three outer labels of the small maze, and part 1 still has an answer. But in part 2, `KX`
# brings us to the last sector on level 1, and the only circuit, through `RO` and `XK`, shifts the
# level by two. So we are always on an odd level there, and 0 is even. Our search does not know that.
# It always has one more level to try.

# %%
hopeless = day20.parse("""
        A     R
        A     O
  ######.#####.####
  #####..#####...##
  #####.########.##
  #####.########.##
  #### K       #.##
  #### X     XK..##
  ####         ####
KX..##   R     ####
  #.##   O     ####
  #.#####.#########
  #................ZZ
  ###########.#####
  ###########.#####
             X
             K
""")
scenes.small_maze(
    hopeless,
    alt="The small doughnut with its outer labels moved. KX now leads straight to the sector of "
    "ZZ, and RO and XK make a circuit from that sector and back to it.",
)

# %%
print("Part 1:", day20.part1(hopeless))
for patience in (1_000, 10_000, 100_000):
    _, seen = tile_by_tile(hopeless, patience)
    print(f"{patience:>7,} states: at level {max(n for _, n in seen):,}, and still going")

# %% [markdown]
# The usual remedy is to pick a deepest level, often the number of portals. That is a guess, and a
# wrong guess gives a longer route or none. See what it does to our input.

# %%
limits_tried = sorted({10, len(maze.portals), depth - 1, depth})
routes = [route_within(maze, deepest) for deepest in limits_tried]
viz.table(
    ["Deepest level allowed", "Steps"],
    zip(limits_tried, [found.cost if found else "no route" for found in routes], strict=True),
)

# %% [markdown]
# ## How deep can a shortest route go?
#
# We can do better than guess. Take a shortest route, and a moment when it is at its deepest level,
# $D$. For each level $k$ from 1 to $D$, look back to when it last came down to level $k$, and ahead
# to when it next goes up from level $k$. Call that stretch, with the two jumps, a **trip**. The $D$
# trips lie one inside another, and each has a pair of portals: the one that it went down by, and the
# one that it came up by. In the small maze, the outer trip goes down by `KX` and up by `RO`, and the
# inner one down by `XK` and up by `RO`.
#
# A trip starts on the inner end of one of its portals, and finishes on the inner end of the other,
# on the same level. In between it is always deeper, and the deeper levels all look alike. So the same
# steps can be taken from *any* level, and they can be taken backwards. Two things follow.
#
# - A trip's two portals differ. Otherwise it would finish just where it started, and the route would
#   be shorter without it.
# - No two of the trips have the same pair, in either order. Otherwise they would join the same two
#   tiles, and we could make the inner trip in place of the outer one, backwards if need be. The inner
#   is only a part of the outer, so again the route would be shorter.

# %%
scenes.short_cut()

# %% [markdown]
# So there are no more trips than pairs of portals. With $n$ portals,
#
# $$D \le \frac{n(n-1)}{2}.$$
#
# A search that stops at that level misses nothing, and when it runs dry we *know* that there is no
# route. A limit of the order of $n^2$ is not just caution. With two circuits, the depth was one's
# length times a number of turns that can be nearly the other's length, and each circuit can use
# about half of the portals.

# %%
viz.source(day20.deepest_useful_level)

# %%
assert route_within(hopeless, day20.deepest_useful_level(hopeless)) is None
print(f"Our input needs no level deeper than {day20.deepest_useful_level(maze)}.")

# %% [markdown]
# ## Deciding without searching
#
# Trips also tell us whether there is a route, without any mention of levels. Put two places in one
# **group** if some walk joins them that ends on the level where it began, and never goes above it.
# The question is just whether `AA` and `ZZ` are in one group. Two rules build the groups.
#
# 1. The two ends of a corridor are in one group.
# 2. If the outer ends of two portals are in one group, then so are their inner ends: go down by the
#    first, cross over, and come up by the second.
#
# Every such walk is a string of corridors and trips, and the inside of a trip is a shorter walk of
# the same kind, so these rules find them all. We apply them until nothing changes. That must happen,
# since each change leaves one group fewer.
#
# `Groups` is a **union-find** structure. Each group has a leader, every other member points towards
# it, and joining two groups makes one leader point at the other. Two places are in one group when
# they have the same leader, and `join` returns whether it changed anything.
#
# For rule 2 we need not try every pair of portals. `way_up` notes, for each group, the inner end of
# the first portal that leads down into it, and the inner ends of the later ones are joined to that.

# %%
viz.source(day20.same_level_groups)

# %%
for name, puzzle in ("small maze", small), ("labels moved", hopeless), ("our input", maze):
    groups = day20.same_level_groups(puzzle)
    has_route = groups.leader(puzzle.start) == groups.leader(puzzle.end)
    assert has_route == bool(route_within(puzzle, day20.deepest_useful_level(puzzle)))
    print(f"{name}: {'a route' if has_route else 'no route'}")

# %% [markdown]
# The library asks this first, and searches only when there is something to find.

# %%
viz.source(day20.recursive_route)

# %%
assert day20.part2(maze) == answer

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(20, text)

# %% [markdown]
# ## Going further: what goes down must come up
#
# The search goes far deeper than the route does, since it does not know that every level must be
# climbed again. Turn it into the A\* of day 18. Find an estimate that depends only on the level and
# is never too high, and check that it searches fewer states.
#
# <details><summary>A hint</summary>
#
# When you come up to a level, which kind of tile are you on? Which kind must you reach, to go up
# again?
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# Coming up, we always land on an inner end. To go up again we must walk to an outer end and take a
# step through it. A trip down in between does not help, because it ends on an inner end too. So if
# $w$ is the shortest walk from any inner end to any outer end, every level but the one that we are
# on costs at least $w + 1$ steps to climb. From level $k$ that makes $(k - 1)(w + 1)$.
#
# </details>

# %% tags=["hide-cell"]
# Answer
outer_ends = {portal.outer for portal in maze.portals}
crossing = min(
    steps
    for portal in maze.portals
    for place, steps, _ in search.cheapest_first(portal.inner, lambda at: maze.graph[at].items())
    if place in outer_ends
)


def climb(state):
    return max(state[1] - 1, 0) * (crossing + 1)


guided = route_within(maze, inf, climb)
assert guided.cost == route.cost and guided.searched < route.searched
