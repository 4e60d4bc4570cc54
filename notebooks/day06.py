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
# # Day 6: Universal Orbit Map
#
# Each line of the input, such as `A)B`, says that B orbits A. Every body orbits exactly one other,
# except for COM, the centre of it all. [The puzzle](https://adventofcode.com/2019/day/6) has us
# count the orbits, and then travel across them.
#
# What this cell imports is for drawing maps, and the solution uses none of it. `viz.start` makes
# the other cells run as they would under `python day06.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.days import day06
from aoclib.viz.scenes import day06 as scenes

text = viz.start(6)

# %% [markdown]
# If B orbits A, call A the **parent** of B, and B a **satellite** of A. Indirectly, B also orbits
# its parent's parent, and so on all the way to COM. All these are its **ancestors**, and their
# number is its **depth**. A map like this, which branches and never joins up again, is a **tree**.

# %%
small = day06.parse("COM)A\nA)B\nA)C\nB)D\nB)E\nC)G\nD)F\nE)SAN\nF)YOU")
scenes.small_tree(small)

# %% [markdown]
# ## Part 1
#
# Count every orbit, direct or not. In the picture, F has four: round D, B, A and COM. The whole
# map has 27.
#
# <details><summary>Hint 1</summary>
#
# The lines come in no useful order, so read them all first. How many orbits does a body have,
# compared with its parent?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The answer is the sum of the depths. With a dictionary from each body to its parent, you can
# climb to COM and count. With one from each body to its satellites, you can work outwards from
# COM.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Every body has one parent
#
# A line can name a body long before another line says where that body is, so we read the whole
# file ([day 1](day01.ipynb) explains how) before counting anything. We note each orbit both
# ways: `parents` leads inwards, and `satellites` leads outwards.
#
# A body can have several satellites, so those go in lists. A
# [`defaultdict(list)`](https://docs.python.org/3/library/collections.html#collections.defaultdict)
# answers a missing key by making an empty list for it. So we can append without asking whether a
# body has a list yet, and a body with no satellites needs no special case.

# %% tags=["solution"]
import sys
from collections import defaultdict

parents = {}
satellites = defaultdict(list)
with open(sys.argv[1], encoding="utf-8-sig") as file:
    for line in file.read().split():
        parent, body = line.split(")")
        parents[body] = parent
        satellites[parent].append(body)

# %%
print(len(parents), "bodies besides COM")
print("Round COM:", satellites["COM"])

# %% [markdown]
# ### Outwards, a level at a time
#
# A body has one orbit for each ancestor, so the answer is the sum of the depths. Climbing from
# every body to COM works, but goes over the same links again and again. A function that calls
# itself is tempting, but Python gives up at about 1,000 calls deep, and a map can be deeper.
#
# Call each column of the first picture a **level**. Its bodies all have the same depth, so each
# level adds its depth times its size: 1 × 1 + 2 × 2 + 3 × 3 + 4 × 2 + 5 × 1. And each level is
# made of the satellites of the level before. So start from COM, and go on until a level is
# empty. (`extend` appends all the items of a list, and an empty list counts as false.)

# %% tags=["solution"]
part1 = 0
depth, level = 0, ["COM"]
while level:
    part1 += depth * len(level)
    next_level = []
    for body in level:
        next_level.extend(satellites[body])
    depth, level = depth + 1, next_level
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Two of the bodies are YOU and SAN. A **transfer** moves you along one link, in either direction.
# How many does it take until you orbit the same body as SAN? Mind the ends: the trip is from YOU's
# *parent* to SAN's *parent*. In the picture that is F to D to B to E, three transfers.
#
# <details><summary>Hint 1</summary>
#
# Write down the ancestors of YOU, and those of SAN. What do the two lists have in common?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Go inwards as far as the first ancestor that you share, then outwards. That takes one transfer
# for each body that is in just one of the lists.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### In to the fork, and out again
#
# In a tree there is only one way to get anywhere without turning back, so there is nothing to
# search for. We go inwards until we reach a body that SAN orbits too, and then outwards. Below,
# a body is orange if only YOU orbits it, blue if only SAN does, and green if both do.

# %%
scenes.move_the_travellers(small)

# %% [markdown]
# Wherever you put the travellers, there are as many transfers as orange and blue bodies. On the
# way in, each transfer *leaves* an orange body. On the way out, each one *arrives* at a blue
# body. The green ones add nothing.
#
# So we need each traveller's ancestors. COM is the only body that is not a key of `parents`, which
# tells the climb when to stop. For two
# [sets](https://docs.python.org/3/tutorial/datastructures.html#sets), `^` gives the items that are
# in one but not in both.


# %% tags=["solution"]
def ancestors(body):
    found = set()
    while body in parents:
        body = parents[body]
        found.add(body)
    return found


part2 = len(ancestors("YOU") ^ ancestors("SAN"))
print("Part 2:", part2)

# %% [markdown]
# If your own answer is 2 too high, you have counted the links from YOU and SAN to their parents.
# Ours leaves them out, since neither is its own ancestor.
#
# Here is the whole input. Follow orange in to the turn, which is known as the **lowest common
# ancestor**, and blue out again. The green trunk is what `^` throws away.

# %%
scenes.whole_tree(day06.parse(text))

# %% [markdown]
# ## Both stars
#
# `aoclib`, the book's library, reads the map for itself and checks both numbers.

# %%
viz.check_answers(6, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(6, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### If it were not a tree
#
# A search finds the shortest route on any map, even one with loops, where there are several.
# Forget which way each orbit points, so that a body's neighbours are its parent and its
# satellites. Then spread out from the start: all that is one move away, then two, skipping
# whatever we have seen. That is **breadth-first search**, and our levels in part 1 were the same
# search with nothing to skip. (COM has no parent, so `get` gives COM itself, which is skipped.
# The `*` spreads the satellites into the list.)


# %%
def distances(start):
    found, level = {start: 0}, [start]
    while level:
        next_level = []
        for body in level:
            for other in [parents.get(body, body), *satellites[body]]:
                if other not in found:
                    found[other] = found[body] + 1
                    next_level.append(other)
        level = next_level
    return found


print("Part 1 again:", sum(distances("COM").values()))
if "YOU" in parents and "SAN" in parents:
    print("Part 2 again:", distances(parents["YOU"])[parents["SAN"]])

# %% [markdown]
# If moves had different costs as well, we would always go on from the cheapest place reached so
# far. That is **Dijkstra's algorithm**. When every move costs 1, cheapest means fewest moves, and
# it becomes breadth-first search again. The mazes of days [15](day15.ipynb) and [18](day18.ipynb)
# put them to work.
#
# `aoclib` needs no search today. It keeps part 1's loop, but `yield` hands over each level in
# turn, so one loop serves both the sum and the pictures.

# %%
viz.source(day06.levels)

# %% [markdown]
# ### Exercise
#
# How many links lie between the two bodies that are farthest apart? `longest_route` is given a
# dictionary like `parents`. Try to do it without measuring every pair.


# %% tags=["exercise"]
def longest_route(parents): ...


examples = [
    (({"A": "COM"},), 1),
    (({"A": "COM", "B": "COM", "C": "B"},), 3),
    (({"A": "COM", "B": "A", "C": "A", "D": "B", "E": "C"},), 4),
    ((small.parents,), 6),
]
viz.check(longest_route, examples)


# %% tags=["hide-cell"]
# Answer
# In a tree, a deepest body is always one end of a longest route.
def longest_route(parents):
    def chain(body):
        found = {body}
        while body in parents:
            body = parents[body]
            found.add(body)
        return found

    chains = [chain(body) for body in ["COM", *parents]]
    deepest = max(chains, key=len)
    return max(len(deepest ^ other) for other in chains)


assert viz.check(longest_route, examples)
