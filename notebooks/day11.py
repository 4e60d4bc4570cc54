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
# # Day 11: Space Police
#
# The ship needs its registration painted on the hull, and the input is the brain of a painting
# robot. [The puzzle](https://adventofcode.com/2019/day/11) has us build the body. You need the
# Intcode computer of [day 9](day09.ipynb).
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day11.py input.txt`, so that `sys.argv[1]`
# names the input.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day11 as scenes

text = viz.start(11)

# %% [markdown]
# Every panel starts black, and the robot starts facing up. Call one round of its work a **stroke**:
#
# 1. We give the program the colour under the robot: 0 for black, 1 for white.
# 2. It gives back a colour, and we paint the panel with it.
# 3. It gives back a turn, 0 for left or 1 for right. We make a quarter turn, and step forward.
#
# This goes on until the program halts. Here are six strokes, each as (colour, turn). Four right
# turns bring the robot home, so stroke 5 paints over stroke 1.

# %%
scenes.obeying([(1, 1), (1, 1), (0, 1), (1, 1), (0, 0), (1, 1)])

# %% [markdown]
# ## Part 1
#
# How many panels get painted at least once? In the picture, five do. Black paint counts. The panel
# on which the robot comes to rest does not.
#
# <details><summary>Hint 1</summary>
#
# You cannot work out the inputs beforehand, since each depends on the outputs before it. Can your
# computer stop when it needs an input, and carry on later from the same place?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Call the first panel (0, 0), and let coordinates go negative. What can you index with such a pair?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Keep a dictionary from (x, y) to colour, and treat a missing key as black. If painting is the only
# thing that adds a key, the answer is the dictionary's length.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Turning without a table
#
# A **heading** is the step that the robot is about to take, `(dx, dy)`. We let y grow downwards, as
# printed lines do, so up is `(0, -1)`. To move, add the heading to the position.
#
# You could list what each turn does to each heading, but there is a formula. A heading means "`dx`
# east and `dy` south". A right turn makes east into south, and south into west, so it gives "`dx`
# south and `dy` west", which is `(-dy, dx)`. A left turn undoes that, and gives `(dy, -dx)`. Four
# right turns should bring us round to where we began:

# %%
dx, dy = 0, -1
for name in "right", "down", "left", "up":
    dx, dy = -dy, dx
    print(name, (dx, dy))

# %% [markdown]
# ### A hull with no edges
#
# The usual grid is a list of rows, but that needs a size, and nobody tells us how large the hull is.
# A guess that is too small may not even fail: `row[-1]` quietly reads the far side. A dictionary from
# `(x, y)` to colour has no edges to fall off. A grid that keeps only its interesting cells like this
# is called **sparse**.
#
# `computer.py` is the file that [day 9](day09.ipynb) builds. `load` reads a program, and
# `run(inputs)` goes on until the program halts or wants another input, and returns the outputs on
# the way. So one call is one stroke, and a call after the halt returns an empty list.

# %% tags=["solution"]
import sys

from computer import Computer, load


def paint(program, hull):
    brain = Computer(program)
    x, y = 0, 0
    dx, dy = 0, -1
    while True:
        outputs = brain.run([hull.get((x, y), 0)])
        if not outputs:  # the program has halted
            return hull
        colour, turn = outputs
        hull[x, y] = colour
        if turn == 1:
            dx, dy = -dy, dx
        else:
            dx, dy = dy, -dx
        x, y = x + dx, y + dy


program = load(sys.argv[1])
part1 = len(paint(program, {}))
print("Part 1:", part1)

# %% [markdown]
# `hull[x, y]` is short for `hull[(x, y)]`. `hull.get((x, y), 0)` gives 0, or black, for a panel
# that is not there, and stores nothing. A
# [`defaultdict`](https://docs.python.org/3/library/collections.html#collections.defaultdict) looks
# made for the job, but it *stores* each default that it gives. One look at the robot's last panel
# then makes the count one too high, unless that panel was painted before. The same code can be
# right for your friend's input and wrong for yours.
#
# The first sixty strokes play one at a time, and the rest in a hurry. Watch the two numbers in the
# caption draw apart: the robot spends most of its time repainting, and only finds new panels at the
# rim of its patch.

# %%
scenes.wandering(program)

# %% [markdown]
# ## Part 2
#
# That was no registration. The robot was meant to start on a single white panel, and from there it
# paints eight capital letters. What are they?
#
# <details><summary>Hint 1</summary>
#
# Only the first input changes. Use a fresh computer and a fresh hull.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Find the smallest and largest x and y among the white panels. Print one line for each y in that
# range, with one character for each x.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Start on white
#
# The colour of the first panel, ringed here, changes everything that the program does.

# %%
scenes.first_strokes(program)

# %% [markdown]
# To see a sparse grid we have to fill it in, and by now we know how large it is. Take the box round
# the white panels, and ask about every cell in it. `[... for ...]` is a loop that builds a list; in
# braces, it builds a set.

# %% tags=["solution"]
hull = paint(program, {(0, 0): 1})
white = {panel for panel in hull if hull[panel] == 1}
xs = [x for x, y in white]
ys = [y for x, y in white]

part2 = ""
for y in range(min(ys), max(ys) + 1):
    for x in range(min(xs), max(xs) + 1):
        part2 += "#" if (x, y) in white else " "
    part2 += "\n"
print("Part 2:")
print(part2)

# %% [markdown]
# Part 1 cannot tell you whether you have your directions right, since a mirror image has just as
# many panels. Part 2 can:
#
# | What you see | Why |
# | --- | --- |
# | letters that are upside down | y grows upwards in your moves, but downwards when you print |
# | mirror writing | left and right turns are swapped |
# | a tall, thin picture | x and y are swapped, or the robot started facing sideways |
# | a shapeless patch | the first input was still 0 |
#
# How do you paint a row if you may never go straight on? Watch the orange trail: the robot moves in
# a square wave, and paints two rows at once.

# %%
scenes.writing(program)

# %% [markdown]
# ## Both stars
#
# Type in the letters that you see. `aoclib`, the book's library, paints its own hull and compares.

# %%
viz.check_answers(11, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(11, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### One loop for the answer and the film
#
# The animations need every stroke, and `paint` gives only the finished hull. So the library's loop
# is a [generator](day01.ipynb#one-loop-for-the-sum-and-the-picture), which hands over each stroke as
# it is made, and the hull is gathered from those. When a key comes twice in a dictionary
# comprehension, the later value wins, just as the later coat of paint does.

# %%
from aoclib.days import day11

strokes = list(day11.strokes(program, start=0))
print("Panel, colour, heading:", strokes[0])
assert {at: colour for at, colour, _ in strokes} == paint(program, {})

# %% [markdown]
# The letters are in the font of [day 8](day08.ipynb), so that day's reader turns them into text.

# %%
viz.source(day11.white_panels, day11.part2)


# %% [markdown]
# To see how the program itself works, use the map and the debugger in
# [Inside an Intcode program](inside_intcode.ipynb).
#
# ### Exercise
#
# Pick any panel, and note every direction in which the robot ever leaves it. You will find left and
# right, or up and down, but never a mixture. Work out which from the panel's coordinates alone.


# %% tags=["exercise"]
def leaves_sideways(x, y): ...


examples = [(panel, dx != 0) for panel, _, (dx, _) in strokes]
viz.check(leaves_sideways, examples)


# %% tags=["hide-cell"]
# Answer
# Each step changes x + y by one, so it is even and odd by turns, like a
# chessboard. Each step also follows a quarter turn, so the steps are
# sideways and vertical by turns. The two rhythms can never slip.
def leaves_sideways(x, y):
    return (x + y) % 2 == 0


assert viz.check(leaves_sideways, examples)
