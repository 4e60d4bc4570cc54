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
# # Day 6: Universal Orbit Map
#
# Each line of the input, such as `A)B`, says that B orbits A. Every body orbits exactly one other,
# except for COM, the centre of it all. [The puzzle](https://adventofcode.com/2019/day/6) has us count
# the orbits and then travel across them. The map is a **tree**, and in a tree there is only one way
# to get anywhere, so finding the shortest takes no search.

# %%
from aoclib import viz
from aoclib.days import day06
from aoclib.viz.scenes import day06 as scenes

text = viz.load(6)
print(len(text.split()), "orbits, starting with", *text.split()[:3])

# %% [markdown]
# ## Every body has one parent
#
# If B orbits A, call A the **parent** of B, and B a **satellite** of A. Indirectly, B also orbits
# its parent's parent, and so on all the way to COM. All these are its **ancestors**, and their
# number is its **depth**.

# %%
small = day06.parse("COM)A\nA)B\nA)C\nB)D\nB)E\nC)G\nD)F\nE)SAN\nF)YOU")
scenes.small_tree(small)

# %% [markdown]
# Part 1 counts every orbit, direct or not, so it is the sum of the depths. Column by column, that
# is 1 + 2 × 2 + 3 × 3 + 2 × 4 + 5 = 27.
#
# <details><summary>Hint 1: a nudge</summary>
#
# The lines come in no useful order, so read them all first. A body can have many satellites, but
# how many parents?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Make a dictionary from each body to its parent. From each body in turn, follow it in to COM and
# count the steps.
#
# </details>
#
# One parent each means that a dictionary holds the whole tree. To build it, split each line at the
# `)` and set `parents[right] = left`. COM is then the only body that is not a key, which tells a
# climb when to stop. `ancestors` is a generator, as on [day 1](day01.ipynb): it hands over each
# body as it gets there.

# %%
viz.source(day06.ancestors)

# %%
print("F orbits", *day06.ancestors(small.parents, "F"))

orbits = day06.parse(text)
parents = orbits.parents  # {body: parent}
climbed = sum(1 for body in parents for _ in day06.ancestors(parents, body))
print(f"Part 1: {climbed}, in as many steps, over only {len(parents)} links")

# %% [markdown]
# ## Outwards, a level at a time
#
# That is right, but it counts to the answer in ones, climbing the same links over and over. A single
# chain of 100,000 bodies would take five billion steps.
#
# A body's depth is its parent's plus one, so work from the centre outwards. It is tempting to say
# that with a function that calls itself, but Python gives up at about 1,000 calls deep, and a map may
# be deeper. A loop has no such limit: start with COM, and make each **level** from the satellites of
# the level before.

# %%
viz.source(day06.levels, day06.part1)

# %% [markdown]
# A
# [`defaultdict(list)`](https://docs.python.org/3/library/collections.html#collections.defaultdict)
# answers a missing key by making an empty list for it. So we can append to a body's satellites
# without asking whether it has any yet, and a body that has none needs no special case.
#
# `parse` stores these levels as `orbits.levels`. A level's place in that list is the depth of every
# body in it, so part 1 is a short sum, and no link is followed twice.

# %%
print(small.levels)
assert day06.part1(orbits) == climbed

chain = "COM)1\n" + "\n".join(f"{n}){n + 1}" for n in range(1, 100_000))
print(f"A chain of 100,000 has {day06.part1(day06.parse(chain)):,} orbits.")

# %% [markdown]
# ## In to the fork, and out again
#
# Two of the bodies are YOU and SAN. A **transfer** moves you along one link, in either direction, and
# part 2 asks how many it takes until you orbit the same body as SAN. Mind the ends: the trip is from
# YOU's *parent* to SAN's *parent*. Above, that is F to D to B to E, three transfers.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Write down the ancestors of YOU, and those of SAN. What do the two lists have in common?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Go inwards as far as the first ancestor that you share, then outwards. That takes one transfer for
# each body that is in just one of the lists.
#
# </details>

# %%
scenes.small_tree(small, route=True)

# %% [markdown]
# The route has three links, and three bodies are orange or blue. That is no accident. Cut the link
# between any body and its parent, and the tree falls into two pieces: that body with all that
# orbits it, and the rest. If only one of the travellers orbits that body, the two ends of the trip
# are in different pieces, and we must use the link. If both do, or neither, using it would only
# mean coming back the same way.
#
# So there is one transfer for each body that is an ancestor of one traveller but not of the other.
# For sets, "in one but not both" is `^`.

# %%
viz.source(day06.part2)

# %%
print("The small map:", day06.part2(small))
print("Part 2:", day06.part2(orbits))

# %% [markdown]
# Neither traveller is its own ancestor, so the two links that must not count never come in.
# (`locate` only checks that the name is on the map.)
#
# Here is the whole input. Follow orange in to the turn, which is known as the **lowest common
# ancestor**, and blue out again. The green trunk is what `^` throws away.

# %%
scenes.whole_tree(orbits)

# %% [markdown]
# ## If it were not a tree
#
# With loops in the map there could be several routes, and we would have to search. We would forget
# which way each orbit points, list each body's neighbours, and spread out from the start: all that
# is one move away, then two, skipping whatever we have seen. That is **breadth-first search**, and
# `levels` is the same search with nothing to skip.
#
# If moves had different costs as well, we would always go on from the cheapest place reached so far.
# That is **Dijkstra's algorithm**. When every move costs 1, cheapest means fewest moves, and it
# becomes breadth-first search again. We build the first on [day 15](day15.ipynb) and the second on
# [day 18](day18.ipynb). Today they can check our answer.

# %%
from collections import defaultdict

from aoclib.search import cheapest_route, distances

neighbours = defaultdict(list)
for body, parent in parents.items():
    neighbours[body].append(parent)
    neighbours[parent].append(body)

start, goal = (parents[day06.locate(parents, name)] for name in ("YOU", "SAN"))
breadth_first = distances(start, neighbours.get)[goal]
moves = {body: [(other, 1) for other in neighbours[body]] for body in neighbours}  # all cost 1
dijkstra = cheapest_route(start, moves.get, lambda body: body == goal)
assert breadth_first == dijkstra.cost == day06.part2(orbits)
print(f"Dijkstra's algorithm visits {dijkstra.searched} bodies to find {dijkstra.cost} transfers.")

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(6, text)

# %% [markdown]
# ## Going further
#
# How many links lie between the two bodies that are farthest apart? Do it in one pass over the
# levels, without trying pairs.


# %% tags=["hide-cell"]
# Answer
# Every route turns at some body, and the longest to turn there joins its two longest branches.
# Coming in from the outermost level, offer each body's longest branch to its parent.
def longest_route(orbits):
    reach, longest = defaultdict(int), 0
    for level in reversed(orbits.levels[1:]):
        for body in level:
            parent, branch = orbits.parents[body], reach[body] + 1
            longest = max(longest, reach[parent] + branch)
            reach[parent] = max(reach[parent], branch)
    return longest


print(longest_route(orbits))
assert longest_route(small) == 6  # from G to YOU
# A second way: in a tree, a deepest body is always one end of a longest route.
assert longest_route(orbits) == max(distances(orbits.levels[-1][0], neighbours.get).values())
