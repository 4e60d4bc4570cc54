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
# # Day 11: Space Police
#
# The ship needs its registration painted on the hull, and the input is the brain of a painting
# robot. [The puzzle](https://adventofcode.com/2019/day/11) has us build the body: show the program
# the panel below, then paint, turn and move as it says. Part 1 counts the panels that get painted,
# and part 2 reads what they spell.
#
# Nobody tells us how large the hull is, or where on it we start. The idea of the day is that we
# need not know: **a grid can be a dictionary** that holds only the places where something happened.
#
# You need the finished Intcode machine of [day 9](day09.ipynb), able to pause for input as on
# [day 7](day07.ipynb).

# %%
from aoclib import viz
from aoclib.days import day11
from aoclib.intcode import Machine
from aoclib.viz.scenes import day11 as scenes

text = viz.load(11)
program = day11.parse(text)

# %% [markdown]
# ## One stroke
#
# Every panel starts black, and the robot starts facing up. Call one round of its work a **stroke**:
#
# 1. We give the program the colour below: 0 for black, 1 for white.
# 2. It gives back a colour, and we paint the panel with it.
# 3. It gives back a turn, 0 for left or 1 for right. We make a quarter turn, and step forward.
#
# This goes on until the program halts. Here are six strokes, each as (colour, turn). Four right
# turns bring the robot home, so stroke 5 paints over stroke 1.

# %%
scenes.obeying([(1, 1), (1, 1), (0, 1), (1, 1), (0, 0), (1, 1)])

# %% [markdown]
# Part 1 asks how many panels get painted at least once, which here is five. Black paint counts.
# The panel on which the robot comes to rest does not.
#
# <details><summary>Hint 1: a nudge</summary>
#
# You cannot work out the inputs beforehand, since each depends on the outputs before it. Can your
# machine stop when it needs an input, and carry on later from the same place?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Call the first panel (0, 0), and let coordinates go negative. What can you index with such a pair?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Keep a dictionary from (x, y) to colour, and treat a missing key as black. If painting is the only
# thing that adds a key, the answer is the dictionary's length.
#
# </details>
#
# ## Turning without a table
#
# A **heading** is the step that the robot is about to take, `(dx, dy)`. We let y grow downwards, as
# printed lines do, so up is `(0, -1)`. To move, add the heading to the position.
#
# You could list what each turn does to each heading, but there is a formula. A heading means "`dx`
# east and `dy` south". A right turn makes east into south, and south into west, so it gives "`dx`
# south and `dy` west", which is `(-dy, dx)`. A left turn undoes that, and gives `(dy, -dx)`. Four
# right turns should bring us round to where we began:

# %%
from aoclib.grid import UP, move, turn_left, turn_right

heading = UP
for name in "right", "down", "left", "up":
    heading = turn_right(heading)
    print(f"{name:5} {heading}")

# %% [markdown]
# ## A hull with no edges
#
# The usual grid is a list of rows, but that needs a size, and a guess that is too small may not
# even fail: `row[-1]` quietly reads the far side. A dictionary has no edges to fall off.
# [`defaultdict(int)`](https://docs.python.org/3/library/collections.html#collections.defaultdict)
# looks made for the job, since a key that it has never seen reads as `int()`, which is 0, or black.
#
# `Machine.run` takes some inputs, runs until the program halts or wants more, and returns the
# outputs. So one call is one stroke, and no outputs means that the job is done. The `:=` in the loop
# ([day 1](day01.ipynb)) names those outputs and tests them in one go.

# %%
from collections import defaultdict

brain, hull = Machine(program), defaultdict(int)
panel, heading, route = (0, 0), UP, []
while order := brain.run(hull[panel]):
    hull[panel], clockwise = order
    route.append(panel)
    heading = turn_right(heading) if clockwise else turn_left(heading)
    panel = move(panel, heading)

print(f"{len(route):,} strokes, on {len(set(route)):,} different panels.")
print(f"The dictionary has {len(hull):,} keys.")

# %% [markdown]
# With the book's input, the dictionary has one key too many. A `defaultdict` does not only return
# its default: it *stores* it. We looked at the robot's last panel in order to offer its colour to
# the program, and looking was enough to add it.
#
# This mistake is hard to catch, because it does no harm when the robot happens to stop on a panel
# that it painted earlier. The same code can be right for your friend's input and wrong for yours.
# `hull.get(panel, 0)` on a plain dictionary gives the default and stores nothing.
#
# A grid that keeps only its interesting cells is called **sparse**. Compare it with a list of rows
# that is sure to be large enough: the robot has to turn at every stroke, so in $n$ strokes it can
# get about $n/2$ panels away in any of the four directions. (`bounds` gives the columns and rows of
# the smallest box that holds some points.)

# %%
from aoclib.grid import bounds

xs, ys = bounds(route)
viz.table(
    ["The hull as", "Cells"],
    [
        ("rows enough for any route of this length", f"{(len(route) + 1) ** 2:,}"),
        ("rows that just fit, if we knew the route", f"{len(xs) * len(ys):,}"),
        ("a dictionary", f"{len(set(route)):,}"),
    ],
)

# %% [markdown]
# ## The robot's body
#
# The library's version is a generator ([day 1](day01.ipynb)) that yields each stroke, so that the
# answer and the animation can both use it. It is the loop above, with `get` in place of the
# `defaultdict` and the two turns written out. The rest is caution: it refuses a program whose reply
# is not one of the four `ORDERS`, or that never stops.

# %%
viz.source(day11, "BLACK", "ORDERS", "strokes")

# %% [markdown]
# `paint` gathers the strokes into a hull. When a key comes twice in a dictionary comprehension, the
# later value wins, just as the later coat of paint does.

# %%
viz.source(day11.paint, day11.part1)

# %%
assert day11.part1(program) == len(set(route))
print("Part 1:", day11.part1(program))

# %% [markdown]
# The first sixty strokes play one at a time, and the rest in a hurry. Watch the two numbers in the
# caption draw apart: the robot spends most of its time repainting, and only finds new panels at the
# rim of its patch.

# %%
scenes.wandering(program)

# %% [markdown]
# ## Part 2: start on white
#
# That was no registration. The robot was meant to start on a single white panel, and from there it
# paints eight capital letters. What are they?
#
# <details><summary>Hint 1: a nudge</summary>
#
# Only the first input changes. Use a fresh machine and a fresh hull.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Find the smallest and largest x and y among the white panels. Print one line for each y in that
# range, with one character for each x.
#
# </details>
#
# To see a sparse grid we have to make it dense again, and by now we know how large it is. Take the
# box round the white panels, and ask about every cell in it.

# %%
white = day11.white_panels(day11.paint(program, start=day11.WHITE))
xs, ys = bounds(white)
for y in ys:
    print("".join("#" if (x, y) in white else " " for x in xs))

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
# The letters are in the font of [day 8](day08.ipynb), so that day's `read_letters` turns them into
# text.

# %%
viz.source(day11.white_panels, day11.part2)

# %%
print("Part 2:", day11.part2(program))

# %% [markdown]
# How do you paint a row if you may never go straight on? Watch the orange trail: the robot moves in
# a square wave, and paints two rows at once.

# %%
scenes.writing(program)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(11, text)

# %% [markdown]
# ## Going further: a hidden chessboard
#
# Pick any panel, and note every direction in which the robot ever leaves it. You will find left and
# right, or up and down, but never a mixture. Why? Work out which pair it is from the panel's
# coordinates alone, and test your rule on every stroke.
#
# <details><summary>Why the answer works</summary>
#
# Each step changes $x + y$ by one, so it is even and odd by turns, like the colours of a
# chessboard. Each step also follows a quarter turn, so the steps are sideways and vertical by turns.
# The two rhythms can never slip. The first step is sideways and leaves (0, 0), so the robot leaves
# every even panel sideways, and every odd one up or down.
#
# </details>

# %% tags=["hide-cell"]
# Answer
for start in day11.BLACK, day11.WHITE:
    for (x, y), _, (dx, _) in day11.strokes(program, start):
        assert (dx != 0) == ((x + y) % 2 == 0)
