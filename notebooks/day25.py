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
# The last Intcode program is a text adventure. In
# [the puzzle](https://adventofcode.com/2019/day/25) we steer a droid round a spaceship, picking
# things up, until it has exactly the weight that a pressure-sensitive floor expects. Then it is
# told a password. Here is a small ship of our own.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day25
from aoclib.viz.scenes import day25 as scenes

text = viz.start(25)

# %% tags=["machinery"]
# Draw the small ship.
scenes.example_ship(cover=True).still()

# %% [markdown]
# You move with `north`, `south`, `east` and `west`, and `take` or `drop` an item by name. `inv`
# lists what you are carrying. If you step on the floor with the wrong weight, a voice says so, and
# you are thrown back to the room before it, the checkpoint.
#
# Every input has its own map, items and password. The game below runs the full input, and you can
# win it with pencil and paper.

# %% tags=["machinery"]
# Let the reader play the game.
scenes.play(day25.parse(text))

# %% [markdown]
# ## Part 1
#
# What is the password? There is no second part today. To run the game yourself, you will need your
# Intcode computer from [day 9](day09.ipynb).
#
# <details><summary>Hint 1</summary>
#
# Draw a map as you go, with the names of the rooms, and pick up everything. Some items are traps,
# so when something goes badly, note what you had just taken, and leave it alone next time.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Bring every harmless item to the checkpoint. A wrong weight only throws you back there, so you can
# drop and take items and try again as often as you like.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Read what the voice says with care: it describes the *other* droids. If one item makes you too
# heavy on its own, will you ever need it?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# You should end up with eight harmless items. Each is either carried or not, which makes only 256
# combinations. A program can type the commands to try them all, even if you explore by hand.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# If you want a program to explore as well, it needs to survive the traps. How would you make a
# saved game?
#
# </details>
#
# <details><summary>Hint 6</summary>
#
# Copy the whole computer, and let the copy take the item. If the copy can still walk out of the
# room, the item is safe.
#
# </details>
#
# <details><summary>Hint 7</summary>
#
# To visit every room, write a function that goes through each door to a room that it has not seen,
# calls itself there, and then walks back.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-by-hand"]
# ### Playing by hand
#
# We use `computer.py` from [day 9](day09.ipynb). Its `load` reads the input file, `talk` types some
# text and returns what the game prints, and `halted` becomes true when the game ends. This lets you
# play in a terminal:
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
# Draw your map as named rooms joined by lines, since it may not fit a grid. At the floor, "Droids
# on this ship are lighter" means that you are too heavy. If an item is too heavy on its own, you
# never need it. If you are too light with everything except one item, you need that one.
#
# That is enough to earn the star. Next we build a program that plays by itself.
#
# ### Reading a room
#
# We start the game and look at what it prints. We also write `send`, which types one command. One
# item sends the game round a loop for ever, so `steps` stops the computer after 200,000
# instructions.

# %% tags=["solution"]
# Your program
import sys
from itertools import combinations

from computer import Computer, load


def send(droid, command):
    return droid.talk(command + "\n", steps=200_000)


droid = Computer(load(sys.argv[1]))
first_room = droid.talk()

# %%
print(first_room.strip())


# %% [markdown]
# If `room` holds this text, its name is `room.split("==")[1]`. The doors are in a list that runs
# from a title to the next blank line, and any items are in another, under `Items here:`.
#
# `partition` splits a string into the part before a marker, the marker, and the part after it. We
# take what comes after the title, and then what comes before the blank line. If the title is
# missing, we get an empty list.


# %% tags=["solution"]
# Your program
def listed(title, reply):
    after_title = reply.partition(title + "\n")[2]
    block = after_title.partition("\n\n")[0]
    return [line[2:] for line in block.splitlines()]  # drop each "- "


# %%
listed("Doors here lead:", first_room)


# %% [markdown] tags=["was-let-a-copy-take-the-risk"]
# ### Finding the traps with a copy of the computer
#
# Some items are traps, which end the game, stick the droid to the spot, or start that endless loop.
#
# A person would save the game before touching anything suspicious, and so can we: `droid.copy()`
# makes a second computer in the same state. We let the copy take the item and then try a door. If
# the reply has a room's name between `==` signs, the copy can still walk, so the item is safe.


# %% tags=["solution"]
# Your program
def is_safe(item, door):
    twin = droid.copy()
    send(twin, "take " + item)
    return "==" in send(twin, door)


# %% [markdown]
# ### Exploring every room
#
# One rule keeps the droid from getting lost: *exploring a room always ends with the droid back in
# that room*. To explore a room, we pick up what is safe. Then, for each door to a new room, we go
# through, explore that room by the same rule, and take one step back. So our function `explore`
# will call itself.
#
# In our small ship, we start in the Hall and go north to the Store. We take the anvil, find no new
# doors, and step back south. Then we go east to the Galley. Exploring the Galley means a visit to
# the Checkpoint and another to the Cabin, but by our rule it ends in the Galley. So one step west
# is sure to bring us back to the Hall. This method is called **depth-first search**.

# %% tags=["machinery"]
# Play the exploration of the small ship.
scenes.example_ship()

# %% [markdown]
# To find the floor again, we tell `explore` the `way` to its room, as a list of doors from the
# start. That is `[]` for the Hall and `["east", "north"]` for the Checkpoint. The floor is east of
# that, so `way_to_floor` becomes `["east", "north", "east"]`.
#
# Before using a door, we send a copy through to look. On the floor it hears "Droids on this ship"
# if its weight is wrong, or "get in by typing" and the password if it is right. Anywhere else, we
# follow only if the room is not in `seen`, the **set** of names we have met. A set is a collection
# without order or repeats.

# %% tags=["solution"]
# Your program
BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}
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
            way_to_floor.extend([*way, door])  # way, and one more door
        elif beyond.split("==")[1] not in seen:
            explore(send(droid, door), [*way, door])
            send(droid, BACK[door])


explore(first_room, [])

# %%
print(len(seen), "rooms. We carry:", ", ".join(items))

# %% [markdown]
# Here is the same method on the full ship. The short stubs are doors not yet tried.

# %% tags=["machinery"]
# Play the exploration of the full ship.
program = day25.parse(text)
scenes.expedition(program)


# %% [markdown] tags=["was-try-every-load"]
# ### Trying every combination of items
#
# Now we walk to the checkpoint, and put everything down. For each combination of items, a copy of
# the droid picks them up and steps on the floor.
#
# Suppose that the anvil weighs 9, the mug 2 and the kazoo 1, and that the floor wants 3. We try the
# smallest combinations first.
#
# | We carry | We find that we are |
# | --- | --- |
# | nothing | too light |
# | anvil | too heavy |
# | mug | too light |
# | kazoo | too light |
# | anvil and mug | (no need to try) |
# | anvil and kazoo | (no need to try) |
# | mug and kazoo | **just right** |
#
# Anything that includes the anvil must be too heavy as well. So we list the combinations that were
# too heavy, and skip a new one if it contains `any` of them. For two sets, `a <= b` asks whether
# everything in `a` is also in `b`.
#
# Python's [`combinations`](https://docs.python.org/3/library/itertools.html#itertools.combinations)
# lists every way to choose `size` of the items. The password is the word after "typing".


# %% tags=["solution"]
# Your program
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
# You are given the second star once you have the other 49. We finish by checking our password
# against `aoclib`, the book's library.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(25, text, part1)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(25, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on the solution.

# %% [markdown] tags=["was-every-load-one-change-at-a-time"]
# ### Changing one item at a time
#
# If you cannot copy your droid, you will want to pick up and put down as little as possible between
# tries. Write a combination as a binary number, with a 1 for each item that is held. Counting
# upwards goes through them all, but clumsily: to get from 011 to 100, the droid must drop two items
# and take a third.
#
# A **Gray code** lists the same numbers in an order in which each differs from the one before in
# just one digit. Then every try costs a single `take` or `drop`. For one item, the order is 0, 1.
# To add another item, write out the list, and then write it again backwards with the new item held:
# 00, 01, 11, 10. Each half changes one item at a time, and where they meet only the new item
# changes.
#
# There is also a formula for entry number `k` of that list, `k ^ (k // 2)`. The operator `^` gives
# a 1 wherever the binary digits of two numbers differ.

# %%
print("Count:", *(f"{k:03b}" for k in range(8)))
print("Gray: ", *(f"{k ^ (k // 2):03b}" for k in range(8)))

# %% [markdown] tags=["was-one-verdict-rules-out-many-loads", "was-endless-or-only-slow"]
# ### Learning more from each weighing
#
# We can find the password in fewer tries, because we have used only half of what the voice tells
# us. Let us call a combination a **load**, for short. If a load is too heavy, so is every load that
# contains it. But also, if a load is too light, so is every part of it.
#
# The picture has all sixteen loads of four items, a to d, with lines between those that differ by
# one item. Suppose that ab is too heavy, and acd is too light. The first result spreads upwards and
# the second downwards, and after only two weighings there are four loads left.

# %% tags=["machinery"]
# Draw the loads of four items, after two weighings.
from aoclib.days.day25 import loads, ship
from aoclib.intcode import Machine

verdicts = {"ab": loads.TOO_HEAVY, "acd": loads.TOO_LIGHT}
scenes.small_lattice("abcd", verdicts)

# %% [markdown]
# So the library keeps a list of the loads that are still possible, and crosses some off after each
# weighing. This is called **pruning**. Of those that are left, it next tries the one that needs the
# fewest changes.
#
# Each load is a binary number, as above. `load & ~other` holds the items that `load` has and
# `other` lacks, so it is 0 exactly when `other` contains `load`.

# %%
viz.source(loads.weighings)

# %% [markdown]
# Here are all the loads of the full ship, with a bar for each and the lines left out. The white
# circle marks the one that is being weighed. Each weighing also colours other bars, which we shall
# never have to try.

# %% tags=["machinery"]
# Play the library's weighings.
explorer = ship.Droid(Machine(program))
commands = [*ship.explore(explorer), *ship.walk_to_floor(explorer)]
scales = loads.Scales(explorer)
history = list(loads.weighings(len(scales.items), scales.weigh))
scenes.lattice(scales.items, history)


# %% [markdown]
# There is one more way to win, which is to read the game's own code.
# [Inside an Intcode program](inside_intcode.ipynb) has the tools for that.

# %% [markdown]
# ### Exercise
#
# Pruning works well when the weights are very different from each other. Can you make it work
# badly? Return a list of eight whole weights, and a target that no load matches, for which the
# library's `loads.weighings` needs over a hundred tries to find that out. A weighing says nothing
# about any other load of the same size, so think about the widest rows of the picture.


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
