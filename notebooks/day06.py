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
# Your input is a map of what goes round what in space. Every body orbits exactly one other, except
# for COM, which is at the centre of it all. [The puzzle](https://adventofcode.com/2019/day/6) asks
# how many orbits there are.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day06
from aoclib.viz.scenes import day06 as scenes

text = viz.start(6)

# %% tags=["machinery"]
# Draw a small system of orbits.
tiny = day06.parse("COM)A\nCOM)B\nB)C\nB)D\nD)E")
scenes.orrery(tiny)

# %% [markdown]
# A line such as `B)C` says that C orbits B. The lines can come in any order, so the map for this
# picture might be:
#
# ```text
# D)E
# COM)A
# B)C
# COM)B
# B)D
# ```
#
# E orbits D **directly**. As D is carried round B, and B round COM, E also orbits both of those
# **indirectly**.
#
# ## Part 1
#
# Count all the orbits, direct and indirect. In the small map, A and B have one each, C and D have
# two each, and E has three, which makes 9.
#
# <details><summary>Hint 1</summary>
#
# Start with a single body. Using only the five lines above, how would you find everything that E
# orbits?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# You keep asking one question: "what does this body orbit directly?" It always has just one answer,
# so a dictionary can hold the answers. Which name in `D)E` should be the key?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Call the body that E orbits directly its *parent*, and store `parents["E"] = "D"`. Do this for
# every line before you count anything, since a line that you need may come later.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# From one body, look up its parent, then that body's parent, and so on until you reach COM. The
# number of look-ups is its number of orbits.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Do that for every key of the dictionary, and add up the counts.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-every-body-has-one-parent"]
# ### Storing the map as a dictionary of parents
#
# Let's draw a line from each body to the one that it orbits. The lines branch out from COM and
# never join up again, and a shape like that is called a **tree**.

# %% tags=["machinery"]
# Draw the same small map as a tree.
scenes.small_tree(tiny)

# %% [markdown]
# E orbits D directly, so D is called E's **parent**. E's parent, its parent's parent and so on are
# its **ancestors**, and the number of those is its **depth**. So a body has one orbit for each
# ancestor.
#
# The line `B)C` tempts us to make B a dictionary key, since it comes first, but `B)D` would then
# overwrite `B)C`. The other way round is safe, because no body has two parents. For the small map
# we want this dictionary:
#
# ```python
# {"E": "D", "A": "COM", "C": "B", "B": "COM", "D": "B"}
# ```
#
# To build it, we split the file into lines with `split()`, then split each line at the bracket and
# use the *second* name as the key.

# %% tags=["solution"]
# Your program
import sys

parents = {}
with open(sys.argv[1], encoding="utf-8-sig") as file:
    for line in file.read().split():
        parent, body = line.split(")")
        parents[body] = parent

# %%
print(len(parents), "bodies besides COM")


# %% [markdown]
# ### Following the parents to the centre
#
# To find everything that E orbits, we look up its parent, then look up that answer, and so on.
#
# | We look up | Its parent | Ancestors so far |
# | --- | --- | --- |
# | E | D | D |
# | D | B | D, B |
# | B | COM | D, B, COM |
# | COM | it has none, so we stop | D, B, COM |
#
# COM is the only body that is not a key, so the loop goes on while the body that it has reached is
# `in parents`.


# %% tags=["solution"]
# Your program
def ancestors(parents, body):
    found = []
    while body in parents:
        body = parents[body]
        found.append(body)
    return found


# %%
tiny_parents = {"E": "D", "A": "COM", "C": "B", "B": "COM", "D": "B"}
for body in "ABCDE":
    print(body, "orbits", ancestors(tiny_parents, body))

# %% [markdown]
# Those lists hold 9 names in all, one for each orbit. We do the same for the real map, and add up
# the lengths. A loop over a dictionary goes through its keys, so this visits every body but COM,
# which orbits nothing.

# %% tags=["solution"]
# Your program
part1 = 0
for body in parents:
    part1 += len(ancestors(parents, body))
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Two of the bodies are called YOU and SAN. A **transfer** moves you from the body that you are
# orbiting to a neighbouring one, either inwards or outwards. How many transfers does it take until
# you directly orbit the same body as SAN?
#
# Here is a new map, in which each body orbits the one joined to it on its left. YOU orbits F and
# SAN orbits E, so the trip is from F to D to B to E, which is three transfers.

# %% tags=["machinery"]
# Draw a map that has YOU and SAN in it.
small = day06.parse("COM)A\nA)B\nA)C\nB)D\nB)E\nC)G\nD)F\nE)SAN\nF)YOU")
scenes.small_tree(small, depths=False)

# %% [markdown]
# <details><summary>Hint 1</summary>
#
# Trace the trip in the picture. It goes towards COM for a while, and then away. What is special
# about the body where it turns?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Write down everything that YOU orbits, and everything that SAN orbits. Where is the turning point
# in those two lists?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Cross out the bodies that are in both lists. How many are left, and how many transfers did the
# trip take?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# The answer is the number of bodies that are in just one of the two lists. If yours is 2 too high,
# you have probably counted YOU and SAN themselves.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-in-to-the-fork-and-out-again"]
# ### Finding where the two paths meet
#
# In a tree there is only one way to get anywhere without doubling back. We go inwards until we
# reach a body that SAN orbits too, and from there we go outwards. Our `ancestors` function gives us
# both halves of that trip.
#
# | Traveller | Ancestors, nearest first |
# | --- | --- |
# | YOU | F, D, **B, A, COM** |
# | SAN | E, **B, A, COM** |
#
# The first body that the lists share, B, is where we turn. It is known as the **lowest common
# ancestor**.
#
# Going in takes two transfers, one to leave F and one to leave D. Going out takes one, to arrive at
# E. So there is one transfer for each of F, D and E, and those are exactly the bodies that are in
# just one list. We only need to count such bodies.
#
# In the picture below, those bodies are orange and blue, and the shared ones are green. Move the
# travellers about, and check that the rule still holds.

# %% tags=["machinery"]
# Draw the trip, with travellers that you can move.
scenes.move_the_travellers(small)

# %% [markdown]
# A [set](https://docs.python.org/3/tutorial/datastructures.html#sets) is a collection with no order
# and no repeats. We turn the two lists into sets called `yours` and `santas`. Subtracting one set
# from another removes whatever they share, so in our example `yours - santas` holds F and D, and
# `santas - yours` holds E.

# %% tags=["solution"]
# Your program
yours = set(ancestors(parents, "YOU"))
santas = set(ancestors(parents, "SAN"))
part2 = len(yours - santas) + len(santas - yours)
print("Part 2:", part2)

# %% [markdown]
# Here is the whole input. The trip follows the orange line in to the turn, and the blue line out
# again. The green line is the shared part, which the subtractions remove.

# %% tags=["machinery"]
# Draw the whole map.
scenes.whole_tree(day06.parse(text))

# %% [markdown]
# ## Both stars
#
# To be sure of both answers, we compare them with those from `aoclib`, the book's library.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(6, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(6, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-outwards-a-level-at-a-time"]
# ### Working outwards, one level at a time
#
# We can count the orbits while visiting each body only once. Our part 1 makes one look-up for every
# orbit, and goes over the links near COM again and again. That is fine for this input, but a single
# chain of 100,000 bodies would take five billion look-ups.
#
# Instead, start at COM and work outwards. All the bodies at one depth form a **level**. In the
# first small map, the levels after COM are A and B, then C and D, then E. That is two bodies at
# depth 1, two at depth 2 and one at depth 3, so there are 2 × 1 + 2 × 2 + 1 × 3 = 9 orbits.
#
# Each level is made of the **children** of the level before, so we need a dictionary that leads
# outwards, from a body to a list of its children. A
# [`defaultdict(list)`](https://docs.python.org/3/library/collections.html#collections.defaultdict)
# is handy here, because it supplies an empty list for any key that is missing.

# %%
from collections import defaultdict

children = defaultdict(list)
for body, parent in parents.items():
    children[parent].append(body)

orbits, depth, level = 0, 0, ["COM"]
while level:  # until a level is empty
    orbits += depth * len(level)
    next_level = []
    for body in level:
        next_level += children[body]
    depth, level = depth + 1, next_level
print("Part 1 again:", orbits)

# %% [markdown]
# `aoclib` has the same loop, and calls the children `satellites`. Its `yield` hands over each level
# in turn, as [day 1](day01.ipynb) explains, so that the pictures can use the levels too.

# %%
viz.source(day06.levels)


# %% [markdown] tags=["was-if-it-were-not-a-tree"]
# ### Breadth-first search, for maps with loops
#
# The same idea finds the shortest route on any map, even one with loops, where there are several
# routes to choose from. Treat a body's parent and its children alike, as its neighbours. Then
# spread out from the start: first to everything one move away, then to everything two moves away,
# skipping any body that we have seen already. This is **breadth-first search**.
#
# From F in part 2's small map, one move reaches D and YOU, two reach B, and three reach A and E. So
# E is three transfers away, as we found before.


# %%
def distances(start):
    found, level = {start: 0}, [start]
    while level:
        next_level = []
        for body in level:
            neighbours = list(children[body])
            if body in parents:
                neighbours.append(parents[body])
            for other in neighbours:
                if other not in found:
                    found[other] = found[body] + 1
                    next_level.append(other)
        level = next_level
    return found


if "YOU" in parents and "SAN" in parents:
    print("Part 2 again:", distances(parents["YOU"])[parents["SAN"]])


# %% [markdown]
# If some moves cost more than others, we would always go on from the cheapest place reached so far,
# which is **Dijkstra's algorithm**. When every move costs 1, the two methods come to the same
# thing. The mazes of days [15](day15.ipynb) and [18](day18.ipynb) put these searches to work.
#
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
# For sets, a ^ b holds the items that are in one but not in both.
def longest_route(parents):
    bodies = ["COM", *parents]
    chains = [{body, *ancestors(parents, body)} for body in bodies]
    deepest = max(chains, key=len)
    return max(len(deepest ^ other) for other in chains)


assert viz.check(longest_route, examples)
