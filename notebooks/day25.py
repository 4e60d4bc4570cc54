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
# # Day 25: Cryostasis
#
# The last Intcode program ([day 9](day09.ipynb)) is a text adventure. In
# [the puzzle](https://adventofcode.com/2019/day/25) we steer a droid round a ship, picking things
# up, until it has exactly the weight that a pressure-sensitive floor expects. If the weight is wrong,
# a voice says which way, and the droid is thrown back. If it is right, the droid is told a
# password, and that is the answer. There is no second part.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day25.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day25 as scenes

text = viz.start(25)

# %% [markdown]
# The game prints text until it needs a command, and a command is a line: `north`, `south`, `east` or
# `west`; `take` or `drop` and the name of an item; or `inv` to list what we carry. Every input has
# its own map, items and password. You can win with a pencil, and it is fun to.

# %%
from aoclib.days import day25

scenes.play(day25.parse(text))

# %% [markdown]
# ## Part 1
#
# What is the password?
#
# <details><summary>Hint 1</summary>
#
# Draw a map by the names of the rooms, and pick up everything. When something goes badly, note what
# you had just taken, and start again.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Bring every harmless item to the checkpoint, the room before the floor. A wrong weight only throws
# you back there, so you can drop and take items and try again as often as you like.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# There are only 256 ways to choose from eight items, and a loop can try them all. To find the traps
# by program, let a copy of the computer take each item, and see whether it can still leave the
# room.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### By hand
#
# `computer.py` is the file that [day 9](day09.ipynb) builds. Its `talk` types some text, and returns
# what the game prints. So this is all that you need to play in a terminal:
#
# ```python
# import sys
# from computer import Computer, load
#
# droid = Computer(load(sys.argv[1]))
# print(droid.talk())
# while not droid.halted:
#     print(droid.talk(input() + "\n"))
# ```
#
# Draw the rooms by name, since passages have no fixed length and the map will not fit a grid. At the
# floor, use the voice. It speaks of the *other* droids, so "lighter" means that you are too heavy. An
# item that is too heavy alone is never needed. If you are too light with everything but one item,
# that item is needed.
#
# ### Reading a room
#
# A program that plays by itself has only the text to go on. A room's name stands between `==`
# signs. Its doors and items are lists, which run from a title to the next blank line. `partition`
# cuts a string in three: before a mark, the mark, and after it. `line[2:]` drops an entry's dash
# and space.

# %% tags=["solution"]
import sys
from itertools import combinations

from computer import Computer, load

BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}


def send(droid, command):
    # One item loops for ever, so no reply gets more steps than this.
    return droid.talk(command + "\n", steps=200_000)


def listed(title, reply):
    block = reply.partition(title + "\n")[2].partition("\n\n")[0]
    return [line[2:] for line in block.splitlines()]


droid = Computer(load(sys.argv[1]))
first_room = droid.talk()

# %%
print(first_room.split("==")[1], listed("Doors here lead:", first_room))


# %% [markdown]
# ### Let a copy take the risk
#
# Some items are traps. Most end the game, one glues the droid to the spot, and one sends the program
# round a loop for ever. But **a copy of the computer is a saved game**. Let a copy take the item
# and try a door. After any kind of trap, no room is described.


# %% tags=["solution"]
def is_safe(item, door):
    twin = droid.copy()
    send(twin, "take " + item)
    return "==" in send(twin, door)


# %% [markdown]
# `explore` picks up what is safe. Then it goes through each door, calls itself there, and comes
# back. `way` lists the doors from the start, and `[*way, door]` is that list with one more.
#
# A copy looks through each door first. If it finds a room that we have seen, we stay put. If a voice
# compares it with the "Droids on this ship", or tells it about "typing" the password, it has found
# the floor, and we note the way.

# %% tags=["solution"]
seen, items, way_to_floor = set(), [], []


def explore(room, way):
    seen.add(room.split("==")[1])
    doors = listed("Doors here lead:", room)
    for item in listed("Items here:", room):
        if is_safe(item, doors[0]):
            send(droid, "take " + item)
            items.append(item)
    for door in doors:
        beyond = send(droid.copy(), door)
        if "Droids on this ship" in beyond or "typing" in beyond:
            way_to_floor.extend([*way, door])
        elif beyond.split("==")[1] not in seen:
            explore(send(droid, door), [*way, door])
            send(droid, BACK[door])


explore(first_room, [])

# %%
print(len(seen), "rooms. We carry:", ", ".join(items))

# %% [markdown]
# Here is such an expedition. Watch the short stubs, which are doors not yet tried: the droid turns
# back only from a room that has none left.

# %%
program = day25.parse(text)
scenes.expedition(program)


# %% [markdown]
# ### Try every load
#
# We walk to the room before the floor, and put everything down. A **load** is any choice of items,
# and [`combinations`](https://docs.python.org/3/library/itertools.html#itertools.combinations)
# lists all those of a given size. For each, a copy picks them up and steps on the floor.
#
# Going from small loads to large lets us skip many. If a load is too heavy, so is any that contains
# it. For sets, `a <= b` asks whether `b` contains `a`, and `any` asks that of each heavy load.


# %% tags=["solution"]
def find_password():
    too_heavy = []
    for size in range(len(items) + 1):
        for chosen in combinations(items, size):
            if any(heavy <= set(chosen) for heavy in too_heavy):
                continue
            twin = droid.copy()
            for item in chosen:
                send(twin, "take " + item)
            reply = send(twin, way_to_floor[-1])
            if "typing" in reply:
                return reply.partition("typing")[2].split()[0]
            if "are lighter" in reply:
                too_heavy.append(set(chosen))


for door in way_to_floor[:-1]:
    send(droid, door)
for item in items:
    send(droid, "drop " + item)
part1 = find_password()
print("Part 1:", part1)

# %% [markdown]
# ## Both stars
#
# The last star is given for having the other 49. `aoclib`, the book's library, plays the same ship
# and compares.

# %%
viz.check_answers(25, text, part1)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(25, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on the solution.

# %% [markdown]
# ### Every load, one change at a time
#
# A droid that could not be copied would want to pick up and put down as little as it can. Write a
# load as a number whose bit $i$ is 1 when item $i$ is held. Counting is a clumsy order: from 0111 to
# 1000 the droid drops three items and takes one. A **Gray code** lists the same numbers so that each
# differs from the one before in a single bit. The usual one has a short formula, where $\oplus$ is
# exclusive or, Python's `^`:
#
# $$g(k) = k \oplus \lfloor k / 2 \rfloor.$$

# %%
print("Count:", *(f"{k:03b}" for k in range(8)))
print("Gray: ", *(f"{k ^ k // 2:03b}" for k in range(8)))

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
# ### One verdict rules out many loads
#
# We have used only half of what the voice tells us. If a load is too heavy, so is every load that
# contains it. But also, if it is too light, so is every part of it.
#
# To see this, draw the loads in rows by size, and join those that differ by one item. This is the
# **lattice** of subsets. With four items, a to d, suppose that ab is too heavy and acd too light.
# One colour spreads upwards and the other downwards, and two weighings leave four loads of sixteen.

# %%
from aoclib.days.day25 import loads, ship
from aoclib.intcode import Machine

verdicts = {"ab": loads.TOO_HEAVY, "acd": loads.TOO_LIGHT}
scenes.small_lattice("abcd", verdicts)

# %% [markdown]
# So the library keeps a list of the loads that are still possible, in Gray code order, and prunes it
# after each verdict. `load & ~other` holds the items that `load` has and `other` lacks. If there are
# none, `other` contains `load`. Pruning tears holes in the code, so it takes whichever load is fewest
# changes away.

# %%
viz.source(loads.weighings)

# %% [markdown]
# Below is the lattice for our ship, with a bar for each load and the lines left out. Watch the ring.
# It sinks while the loads are too heavy and rises when they are too light, and each verdict colours
# bars that we shall never have to weigh.

# %%
explorer = ship.Droid(Machine(program))
commands = [*ship.explore(explorer), *ship.walk_to_floor(explorer)]
scales = loads.Scales(explorer)
history = list(loads.weighings(len(scales.items), scales.weigh))
scenes.lattice(scales.items, history)


# %% [markdown]
# ### Endless, or only slow?
#
# One guess is hidden in `send`: an item that seems to loop for ever might only be slow, and no test
# can tell in general. If such an item were part of the right load, no load would pass. In that case
# the library plays again with eight times the patience. So a wrong guess costs it time, and never
# gives a wrong password.
#
# To see how the program itself works, take the map and the debugger of
# [Inside an Intcode program](inside_intcode.ipynb) to it.
#
# ### Exercise
#
# Pruning does well on weights that differ a lot. Return eight whole weights and a target for which no
# load passes, and `weighings` needs over a hundred tries to find that out. A verdict says nothing
# about another load of the same size, so which rows of the lattice are widest?


# %% tags=["exercise"]
def awkward(): ...


def needs_over_100():
    if not awkward():
        return None
    weights, target = awkward()

    def weigh(load):
        total = sum(w for i, w in enumerate(weights) if load >> i & 1)
        if total == target:
            return loads.RIGHT
        return loads.TOO_HEAVY if total > target else loads.TOO_LIGHT

    return len(list(loads.weighings(8, weigh))) > 100


viz.check(needs_over_100, [((), True)])


# %% tags=["hide-cell"]
# Answer
# Four items are too light and five too heavy, and no other verdict rules
# out a load in either row. They hold 70 + 56 = 126 loads.
def awkward():
    return [2] * 8, 9


assert viz.check(needs_over_100, [((), True)])
