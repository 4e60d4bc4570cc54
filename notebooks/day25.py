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
# # Day 25: Cryostasis
#
# The last Intcode program ([day 9](day09.ipynb)) is a text adventure. In
# [the puzzle](https://adventofcode.com/2019/day/25) we steer a droid round a ship, picking things
# up, until it has exactly the weight that a pressure-sensitive floor expects. If the weight is wrong,
# a voice says which way, and the droid is thrown back. If it is right, the droid is told a
# password, and that is the answer. There is no second part.
#
# You can win with a pencil, and it is fun to. To win on *any* ship, a program needs two ideas.
# **A copy of the machine is a saved game**, so we can find out what is dangerous by trying it. And
# **one wrong weight rules out many**, so we need try only a few.

# %%
from aoclib import viz
from aoclib.days import day25
from aoclib.days.day25 import replies as day25_replies
from aoclib.days.day25 import ship as day25_ship
from aoclib.days.day25.loads import RIGHT, TOO_HEAVY, TOO_LIGHT, Scales, gray_code, weighings
from aoclib.days.day25.replies import read_room
from aoclib.days.day25.ship import SAFE, Droid, explore, route, try_item, walk_to_floor
from aoclib.intcode import Machine
from aoclib.viz.scenes import day25 as scenes

text = viz.load(25)
program = day25.parse(text)

# %% [markdown]
# ## Play it first
#
# The game speaks ASCII, like the robot of [day 17](day17.ipynb). It prints until it needs a
# command, and a command is a line: `north`, `south`, `east` or `west`; `take` or `drop` and the
# name of an item; or `inv` to list what we carry. Every input has its own map, items and password.

# %%
scenes.play(program)

# %% [markdown]
# To play in a terminal, run `aoclib intcode run FILE --ascii` on your input.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Draw a map by the names of the rooms, and pick up everything. When something goes badly, note
# what you had just taken, and start again.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Bring every harmless item to the checkpoint, the room before the floor. A wrong weight only throws
# you back there, so you can drop and take items and try again as often as you like.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Eight items make only 256 subsets, and a loop can try them all. By hand, use the voice: an item
# that is too heavy alone is never needed, and if you are too light with everything but one item,
# that item is needed.
#
# </details>
#
# ## Reading a room
#
# Our program has only the text to go on. A room comes as a heading between `==` signs, a line of
# description, a list of doors, and perhaps a list of items. `HEADING` is a regular expression
# ([day 12](day12.ipynb)) that matches the heading and captures the name, so splitting on it leaves
# the last name and the last description at the end. We want the last, because a droid that is
# thrown off the floor is shown two rooms in one reply. `listed` then cuts out the lines between a
# title and the next blank line.

# %%
viz.source(day25_replies, "HEADING", "Room", "read_room", "listed")

# %%
game = Machine(program)
first_room = read_room(game.talk())
print(first_room)
print(read_room(game.talk(first_room.doors[0])))

# %% [markdown]
# ## Rooms have names, not coordinates
#
# It is tempting to map the ship as we did the maze of [day 15](day15.ipynb), with an x and a y. But
# the passages have no fixed length. On this little ship, going east, south, west and north does not
# bring you back to the Hall. A program that counted steps would think that it had seen the Attic
# already, and would never collect what lies there.

# %%
scenes.small_ship(
    {
        "Hall": {"east": "Galley"},
        "Galley": {"south": "Hold", "west": "Hall"},
        "Hold": {"west": "Brig", "north": "Galley"},
        "Brig": {"north": "Attic", "east": "Hold"},
        "Attic": {"south": "Brig"},
    }
)

# %% [markdown]
# So the **ship** is a graph: for each room's name, a dictionary from each door to the room behind
# it, or to `None` if we have not tried that door. Exploring needs one rule. If this room has an
# untried door, go through it. If not, walk to the nearest room that has one, which `route` finds by
# breadth-first search.
#
# A `Droid` holds the game, the map and the room that it is in. `droid.go` takes it through a door,
# and `droid.consider` picks up an item if that is safe. We will see inside both in a moment.

# %%
viz.source(explore, route)

# %% [markdown]
# Every trip ends with one more door tried, so the walk ends, and it cannot end while an untried
# door is within reach. It does not even assume that south undoes north: the way back is one more
# door to try. We merely try it last, so that the droid finishes a branch before leaving it.
#
# The floor needs no name either. It is behind whichever door answers with a verdict on our weight,
# or, by luck, with the password. `go` sends a copy of the machine through first, and keeps the copy
# if it arrives in a room. So even the floor, which throws us back, is just a door that leads to the
# room we were in.

# %%
viz.source(day25_ship, "Droid.go")

# %% [markdown]
# ## Let a copy take the risk
#
# Some items are traps. We could list their names, but we would have had to play to learn them, and
# the list would be no use on a ship with others. Instead we copy the machine, which is only a list
# of numbers and a few registers, and let the copy take the item. There are three ways for that to
# go wrong.
#
# | The item is | What the copy does | How we can tell |
# | --- | --- | --- |
# | **fatal** | prints its last words | it has halted |
# | **sticky** | asks for a command, but will not move | no door leads to a room |
# | **endless** | runs for ever | it has not stopped after many instructions |
#
# The sticky kind is easy to miss, because taking it seems to work. The endless kind will hang any
# program that runs the machine "until it wants input", so we run it for a limited number of
# `steps`. (`listen` gives a command, and stops the machine as soon as the reply shows what we are
# looking for, since printing the rest would cost instructions.)

# %%
viz.source(try_item)

# %% [markdown]
# If the item is safe, the copy that holds it becomes our game. If not, we throw the copy away, and
# nothing has happened. Here is the whole expedition. Watch the short stubs, which are doors not yet
# tried: the droid turns back only from a room that has none left.

# %%
scenes.expedition(program)

# %%
droid = Droid(Machine(program))
commands = [*explore(droid), *walk_to_floor(droid)]
items = droid.found(SAFE)
print(f"{len(commands)} commands, {len(droid.ship)} rooms and {len(items)} safe items.")
viz.table(["Trap", "Kind"], [pair for pair in droid.items.items() if pair[1] != SAFE])

# %% [markdown]
# "Endless" is a guess. No test can tell in general whether a program will stop, and an item might
# just be slow. We will come back to that.
#
# ## Every load, one change at a time
#
# The droid now stands at the checkpoint, with $n$ safe items. A **load** is any subset of them. We
# write it as a number whose bit $i$ is 1 when item $i$ is held ([day 24](day24.ipynb) has more on
# sets as integers), so the loads are the numbers from 0 to $2^n - 1$.
#
# To **weigh** a load, we take or drop whatever differs from the last one, which `^` picks out, and
# send a copy on to the floor. Mind the wording of the verdict. It says that the *other* droids are
# heavier or lighter, so "heavier" means that we need more.

# %%
viz.source(Scales)

# %% [markdown]
# The obvious way is to count through all the loads. We carry on past the right one, to see the full
# cost and to check that there is only one. (`pairwise`, of [day 4](day04.ipynb), gives each load
# with the next, and `bit_count` counts the ones in a number.)

# %%
from itertools import pairwise


def changes(loads):
    """How many takes and drops it needs to go through these loads in order."""
    return sum((a ^ b).bit_count() for a, b in pairwise(loads))


scales = Scales(droid)
counting = range(2 ** len(items))
verdicts = [scales.weigh(load) for load in counting]
print(f"{len(verdicts)} weighings and {changes(counting)} changes of item.")
print(f"Loads that pass: {verdicts.count(RIGHT)}. The password is {scales.password}.")

# %% [markdown]
# That earns the star. But counting is a clumsy order: from 0111 to 1000 the droid drops three items
# and takes one. A **Gray code** lists the same numbers so that each differs from the one before in
# a single bit. The usual one has a short formula, where $\oplus$ is exclusive or:
#
# $$g(k) = k \oplus \lfloor k / 2 \rfloor.$$

# %%
viz.source(gray_code)

# %%
print("counting:", *(f"{load:03b}" for load in range(8)))
print("Gray:    ", *(f"{load:03b}" for load in gray_code(3)))
print(f"All {len(counting)} loads in Gray order: {changes(gray_code(len(items)))} changes of item.")

# %% [markdown]
# Why does it work? Adding 1 to $k$ flips a run of bits at its low end, so $d = k \oplus (k + 1)$
# is a row of ones, such as 0111. Halving is a shift to the right, and it makes no difference
# whether we shift before an exclusive or, or after it. So the bits that change in the code are
#
# $$g(k) \oplus g(k + 1) = d \oplus \lfloor d / 2 \rfloor.$$
#
# A row of ones and the same row shifted by one place cancel everywhere but at the top: 0111 and
# 0011 leave 0100. That is one bit. And no load comes twice, because $k$ can be recovered from
# $g(k)$: their top bits agree, and each bit of $k$ then gives away the next one down.
#
# ## One verdict rules out many loads
#
# The Gray code halves the changes, but we still weigh every load, and we ignore what the voice
# tells us. No item has a negative weight. So if $w(S)$ is the weight of the load $S$,
#
# $$S \subseteq T \implies w(S) \le w(T).$$
#
# If a load is too heavy, so is every load that contains it. If it is too light, so is every part of
# it. A heavy load of $k$ items rules out $2^{n-k}$ loads, and a light one rules out $2^k$.
#
# To see this, draw the loads in rows by size, and join those that differ by one item. This is the
# **lattice** of subsets. With four items, a to d, suppose that ab is too heavy and acd too light.
# One colour spreads upwards and the other downwards, and two weighings leave four loads of sixteen.

# %%
scenes.small_lattice("abcd", {"ab": TOO_HEAVY, "acd": TOO_LIGHT})

# %% [markdown]
# So we keep a list of the loads that are still possible, in Gray code order, and prune it after
# each verdict. `load & ~other` holds the items that `load` has and `other` lacks. If there are none,
# `other` contains `load`. The droid arrives with its arms full, so we read the code as the items to
# *drop*, and the list starts from the full load.
#
# Pruning tears holes in the Gray code, and the next load on the list may be many changes away. So
# we keep to the code's purpose, and take whichever load is nearest, with the earliest winning a
# tie. If nothing were ever pruned, that would be the Gray code exactly.

# %%
viz.source(weighings)

# %% [markdown]
# The right load is never pruned, since it neither contains a load that is too heavy nor lies
# within one that is too light. Each weighing removes at least the load weighed, so we must come to
# it.
#
# Below is the lattice for our ship, with a bar for each load and the lines left out. Watch the ring.
# It sinks while the loads are too heavy and rises when they are too light, and each verdict colours
# bars that we shall never have to weigh.

# %%
scales = Scales(droid)
history = list(weighings(len(items), scales.weigh))
scenes.lattice(items, history)

# %% [markdown]
# When a search stops is partly luck. For a fair comparison we give the items the weights 1, 2, 4
# and so on, let each load in turn be the right one, and take the average.


# %%
def balance(weights, wanted):
    def weigh(load):
        weight = sum(w for bit, w in enumerate(weights) if load >> bit & 1)
        if weight == wanted:
            return RIGHT
        return TOO_HEAVY if weight > wanted else TOO_LIGHT

    return weigh


from random import Random

rng, gray = Random(25), gray_code(8)
tried = {"Counting": [], "Gray code": [], "Gray code, pruned": []}
for right in range(256):
    weights = rng.sample([2**bit for bit in range(8)], 8)
    weigh = balance(weights, sum(w for bit, w in enumerate(weights) if right >> bit & 1))
    tried["Counting"].append(range(right + 1))
    tried["Gray code"].append(gray[: gray.index(right) + 1])
    tried["Gray code, pruned"].append([load for load, _, _ in weighings(8, weigh)])

viz.table(
    ["Order", "Weighings", "Changes of item"],
    [
        (order, round(sum(map(len, runs)) / 256), round(sum(map(changes, runs)) / 256))
        for order, runs in tried.items()
    ],
)

# %% [markdown]
# ## The whole game
#
# One guess is still outstanding: an item that we called endless may only have been slow, and may be
# part of the right load. We would find that out, because then no load would pass. In that case the
# solver plays again with eight times the patience, until it wins or its allowance of instructions
# runs short. So a wrong guess costs time, and never gives a wrong password.

# %%
viz.source(day25.play, day25.part1)

# %%
right_load, _, _ = history[-1]
assert right_load == verdicts.index(RIGHT)
assert day25.part1(program) == scales.password
print("Carry:", ", ".join(item for bit, item in enumerate(items) if right_load >> bit & 1))
print("Part 1:", day25.part1(program))

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(25, text)

# %% [markdown]
# ## Going further: weights that defeat pruning
#
# Pruning did well on weights that differ a lot. Choose eight weights and a target so that *any*
# method, knowing only that no weight is negative, needs over a hundred weighings to be sure that no
# load passes.
#
# <details><summary>A hint</summary>
#
# A verdict says nothing about another load of the same size. Which rows of the lattice are widest?
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# Let every item weigh 2, and ask for 9, so that four items are too light and five too heavy. Suppose
# that a method leaves out some load of four. Had those four weighed 2.25 each, they would have
# passed, and every other load would have got the same verdict as it does now. So the method cannot
# be sure. The same goes for a load of five, at 1.8 each. All of both rows must be weighed, which is
# $\binom{8}{4} + \binom{8}{5} = 70 + 56 = 126$ loads.
#
# </details>

# %% tags=["hide-cell"]
# Answer
weighed = [load for load, _, _ in weighings(8, balance([2] * 8, wanted=9))]
print(len(weighed), "weighings")
assert sum(load.bit_count() in (4, 5) for load in weighed) == 126
