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
# robot. [The puzzle](https://adventofcode.com/2019/day/11) has us supply the body, which looks,
# paints and moves as it is told. You will need the Intcode computer from [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day11
from aoclib.viz.scenes import day11 as scenes

text = viz.start(11)

# %% tags=["machinery"]
# Animate the robot's first steps.
scenes.setting_off(day11.parse(text))

# %% [markdown]
# The hull is a grid of panels that all start black, and the robot starts facing up. Until the
# program halts, the robot repeats the same step:
#
# 1. We give the program the colour of the panel under the robot: 0 for black, or 1 for white.
# 2. The program outputs a colour, and we paint that panel with it.
# 3. It outputs a turn, 0 for left or 1 for right. The robot makes a quarter turn, and moves forward
#    one panel.
#
# Suppose that a program outputs these (colour, turn) pairs: (1, 1), (1, 1), (0, 1), (1, 1), (0, 0)
# and (1, 1). The picture numbers each panel with the step that paints it. Four right turns bring
# the robot back to where it began, so step 5 paints over step 1.

# %% tags=["machinery"]
# Draw the six steps of the example.
scenes.obeying([(1, 1), (1, 1), (0, 1), (1, 1), (0, 0), (1, 1)])

# %% [markdown]
# ## Part 1
#
# How many panels get painted at least once? In the example, five do. Painting a panel black
# counts, but merely arriving on one does not.
#
# <details><summary>Hint 1</summary>
#
# You cannot prepare the inputs in advance, because each depends on what has been painted so far.
# Can your computer pause when it needs an input, and carry on later from the same place?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Nobody tells you how big the hull is. Call the first panel (0, 0), and let the coordinates go
# negative. Where could you store a colour under a pair of numbers like that?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Use a dictionary from (x, y) to colour, and treat a missing panel as black.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Store the way that the robot faces as `(dx, dy)`, the amounts that a move adds to x and y. If y
# grows downwards, up is (0, −1). Write out right, down and left in the same way. What does each
# right turn do to the two numbers?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# A right turn changes `(dx, dy)` into `(-dy, dx)`, and a left turn changes it into `(dy, -dx)`.
#
# </details>
#
# <details><summary>Hint 6</summary>
#
# Loop until the program halts: send the colour, paint, turn and move. If only painting adds a panel
# to your dictionary, the answer is its length.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-turning-without-a-table"]
# ### Turning left and right
#
# The robot's position is two numbers, `x` and `y`, starting from (0, 0). We let y grow downwards,
# like lines on a page.
#
# For the way it faces, we store the move that it is about to make, as two more numbers, `dx` and
# `dy`. Facing up is (0, −1), because moving up leaves x alone and takes 1 from y. To move forward,
# we add `dx` to `x` and `dy` to `y`.
#
# Turning is less obvious, so let us write out all four right turns and look for a pattern.
#
# | Before | `dx` | `dy` | After | New `dx` | New `dy` |
# | --- | --- | --- | --- | --- | --- |
# | up | 0 | −1 | right | 1 | 0 |
# | right | 1 | 0 | down | 0 | 1 |
# | down | 0 | 1 | left | −1 | 0 |
# | left | −1 | 0 | up | 0 | −1 |
#
# In every row, the new `dx` is the old `dy` with its sign changed, and the new `dy` is the old
# `dx`. A right turn therefore changes `(dx, dy)` into `(-dy, dx)`.
#
# A left turn undoes a right turn, so read the table from "After" back to "Before". The numbers swap
# places again, but this time it is `dx` that changes sign, which gives `(dy, -dx)`.
#
# In Python, make the change in a single line, as below. If you set `dx` on one line and `dy` on the
# next, the second line would use the *new* `dx`.

# %%
dx, dy = 0, -1  # up
for _ in range(4):
    dx, dy = -dy, dx
    print("After a right turn:", (dx, dy))

# %% [markdown] tags=["was-a-hull-with-no-edges"]
# ### Storing the hull in a dictionary
#
# A grid is usually a list of rows, but to make one we would have to know its size, and we cannot
# tell how far the robot will wander. A dictionary from `(x, y)` to a colour needs no size, and
# negative coordinates are no trouble. Ours, `hull`, starts empty, and gains a panel whenever we
# paint a new one. Here is the example again.
#
# | Step | Robot is at | Paints | Then faces | Panels stored |
# | --- | --- | --- | --- | --- |
# | 1 | (0, 0) | white | right | 1 |
# | 2 | (1, 0) | white | down | 2 |
# | 3 | (1, 1) | black | left | 3 |
# | 4 | (0, 1) | white | up | 4 |
# | 5 | (0, 0) | black | left | 4 |
# | 6 | (−1, 0) | white | up | 5 |
#
# Step 5 only replaces a colour that was already there. So the dictionary's length is the number of
# panels painted at least once.
#
# To look at a panel we use `hull.get((x, y), 0)`, which gives 0, or black, if the panel is not in
# the dictionary. Looking stores nothing, so it cannot spoil the count.

# %% [markdown]
# ### Connecting the program to the robot
#
# We import the computer that [day 9](day09.ipynb) saves as `computer.py`. Its `load` reads the
# program from a file, and `Computer(program)` makes a new computer, which we call `brain`.
# `brain.run` takes a list of inputs, carries on from where it last stopped until the program halts
# or needs another input, and returns a list of the new outputs. So each call is one step of the
# robot: a colour goes in, and a colour and a turn come out. Once the program has halted we get an
# empty list, and we stop.

# %% tags=["solution"]
# Your program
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
        hull[x, y] = colour  # the same as hull[(x, y)]
        if turn == 1:
            dx, dy = -dy, dx
        else:
            dx, dy = dy, -dx
        x, y = x + dx, y + dy


program = load(sys.argv[1])
part1 = len(paint(program, {}))
print("Part 1:", part1)

# %% [markdown]
# Here is the whole run, slowly at first and then speeded up. The count of panels falls far behind
# the count of steps, because the robot spends most of its time repainting.

# %% tags=["machinery"]
# Animate the whole of part 1.
scenes.wandering(program)

# %% [markdown]
# ## Part 2
#
# That did not look much like a registration. The robot should have started on a single white panel,
# with the rest of the hull black. From there it paints eight capital letters. What are they?
#
# <details><summary>Hint 1</summary>
#
# Your loop does not need to change. Run it again with a new computer, and a hull on which (0, 0) is
# already white.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# To read the letters, you must print the hull. How can you tell which part of it to print?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Find the smallest and largest x and y among the white panels. Print a line for each y in that
# range, with `#` or a space for each x.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-start-on-white"]
# ### Printing the hull
#
# We can use `paint` as it is, and hand it a hull with one white panel in place of an empty one.
#
# A dictionary has no rows, so to see the result we must lay it out ourselves. We collect the x and
# y of every white panel, and the smallest and largest of those give us a rectangle that holds all
# the writing. Then we go through that rectangle row by row, adding `#` for a white panel and a
# space for anything else.

# %% tags=["solution"]
# Your program
hull = paint(program, {(0, 0): 1})
xs, ys = [], []
for x, y in hull:
    if hull[x, y] == 1:
        xs.append(x)
        ys.append(y)

part2 = ""
for y in range(min(ys), max(ys) + 1):
    for x in range(min(xs), max(xs) + 1):
        part2 += "#" if hull.get((x, y)) == 1 else " "
    part2 += "\n"
print("Part 2:")
print(part2)

# %% [markdown]
# If your picture looks wrong, the bug may have been there all along. A mirror image has just as
# many panels, so part 1 could not reveal it.
#
# | What you see | The likely cause |
# | --- | --- |
# | Letters that are upside down | y grows upwards when you move, but downwards when you print. |
# | Mirror writing | Left and right turns are swapped. |
# | A tall, thin picture | x and y are swapped, or the robot started facing sideways. |
# | A shapeless patch | The first panel was still black. |
#
# How can a robot that turns at every step paint a straight row? Follow the orange trail below: it
# zigzags, and paints two rows at once.

# %% tags=["machinery"]
# Animate the robot writing its letters.
scenes.writing(program)

# %% [markdown]
# Here you can compare starting on a black panel with starting on a white one.

# %% tags=["machinery"]
# Draw the hull for a chosen first panel and number of steps.
scenes.first_strokes(program)

# %% [markdown]
# ## Both stars
#
# The answer to type in is the eight letters. The book's library, `aoclib`, can read them from our
# picture, so it checks both parts.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(11, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(11, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-one-loop-for-the-answer-and-the-film"]
# ### Recording every step with a generator
#
# The animations need every step, but `paint` returns only the finished hull. To avoid writing the
# loop twice, the library makes it a
# [generator](https://docs.python.org/3/tutorial/classes.html#generators), a function that hands
# back its results one at a time with `yield`. It is called `strokes`, and for each step it gives
# the panel, its new colour, and the direction in which the robot leaves.
#
# An animation draws those one by one. To get the hull, we store them in a dictionary, where a later
# colour replaces an earlier one.

# %%
steps = list(day11.strokes(program, start=0))
print("The first step:", steps[0])
assert {panel: colour for panel, colour, _ in steps} == paint(program, {})

# %% [markdown]
# The letters are in the same font as those of [day 8](day08.ipynb), so the library uses that day's
# `read_letters` to turn them into text.

# %%
viz.source(day11.white_panels, day11.part2)

# %% [markdown]
# If you are curious about how the brain decides what to paint, [Inside an Intcode
# program](inside_intcode.ipynb) has tools for taking it apart.

# %% [markdown]
# ### Exercise
#
# Pick any panel, and note every direction in which the robot ever leaves it. You will find left and
# right, or up and down, but never a mixture. Can you tell which from the panel's coordinates alone?
# Return `True` if the robot leaves it to the left or right.


# %% tags=["exercise"]
def leaves_sideways(x, y): ...


examples = [(panel, dx != 0) for panel, _, (dx, _) in steps]
viz.check(leaves_sideways, examples)


# %% tags=["hide-cell"]
# Answer
# Each move changes x + y by one, so it is even, odd, even, and so on.
# Each move also follows a quarter turn, so the moves go sideways,
# vertically, sideways, and so on. The first is sideways, from (0, 0).
def leaves_sideways(x, y):
    return (x + y) % 2 == 0


assert viz.check(leaves_sideways, examples)
