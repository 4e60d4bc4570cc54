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
# # Day 17: Set and Forget
#
# A vacuum robot stands on a scaffold outside the ship, and the input is the program that runs its
# camera and its wheels. [The puzzle](https://adventofcode.com/2019/day/17) first asks where the
# scaffold crosses itself, and then has the robot tour it. You need the Intcode computer of
# [day 9](day09.ipynb).
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day17.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day17 as scenes

text = viz.start(17)

# %% [markdown]
# The program's outputs are character codes, which spell out a picture. `#` is scaffold and `.` is
# open space. The robot is `^`, `>`, `v` or `<`, as it faces, and there is scaffold under it.
# Here is a small one of our own. `day17`, from the book's library, only helps to draw.

# %%
from aoclib.days import day17

small = """
..#####
..#...#
^######
..#....
..####.
"""
scenes.camera(day17.read_view(small.split()), numbered=True)

# %% [markdown]
# ## Part 1
#
# A **crossing** is a cell of scaffold with scaffold on all four sides. Multiply each crossing's x by
# its y, counting from 0 at the top left, and add up the products. Above, that is 2 × 2 = 4.
#
# <details><summary>Hint 1</summary>
#
# `chr` turns a code into its character. Print the picture before you do anything else. Then think
# about what "the cell above" means in the top row.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Put the (x, y) of every cell of scaffold in a set, the robot's included. A crossing is a member
# whose four neighbours are all members.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### A program that prints
#
# `computer.py` is the file that [day 9](day09.ipynb) builds. Its `talk` runs the program, and turns
# each output into a character with [`chr`](https://docs.python.org/3/library/functions.html#chr).
#
# The scaffold, and even the robot, can be on the picture's border. In a list of rows, looking past
# it either fails or, at index −1, quietly reads the far side. A **set** of cells has no border: a
# place outside the picture is simply not in it. A **heading** is the step ahead, `(dx, dy)`, with y
# growing downwards. `all` asks whether its test is true for all four.

# %% tags=["solution"]
import re
import sys

from computer import Computer, load

HEADINGS = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}

program = load(sys.argv[1])
scaffold = set()
for y, row in enumerate(Computer(program).talk().split()):
    for x, mark in enumerate(row):
        if mark != ".":
            scaffold.add((x, y))
        if mark in HEADINGS:
            start, heading = (x, y), HEADINGS[mark]

part1 = 0
for x, y in scaffold:
    if all((x + dx, y + dy) in scaffold for dx, dy in HEADINGS.values()):
        part1 += x * y
print("Part 1:", part1)

# %%
view = day17.View(scaffold, start, heading)
scenes.camera(view)


# %% [markdown]
# ## Part 2
#
# With a 2 in address 0, the robot wakes and asks for directions. It must pass over every cell of
# scaffold, and never step off. We give it three **routines**, A, B and C, which are lists of turns
# and distances such as `R,8,L,12`. We also give it a **main routine**, such as `A,B,A,C`, which can
# do nothing but call those three. Each of the four lines may have 20 characters, commas included.
# At the end the robot reports how much dust it has collected, and that is the answer.
#
# <details><summary>Hint 1</summary>
#
# This is two problems. Forget the 20 characters at first, and write out the whole tour. Follow the
# scaffold with your finger: do you ever have to turn at a crossing?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The tour begins with one of the routines. Call that one A. How long can it be, and where does it
# turn up again? A text editor that highlights repeats is enough to finish from here.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Write a function that takes the rest of the tour and the routines so far, and calls itself. Either
# the rest begins with a routine that you have, or it begins with a new one, if you have fewer than
# three. Try each possibility, and give up on any with more than ten calls.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Turn only when you must
#
# The scaffold is one long ribbon that passes over itself, with the robot at one end. So go straight
# on whenever you can, and otherwise turn the only way that there is. A left turn makes `(dx, dy)`
# into `(dy, -dx)`, and a right turn into `(-dy, dx)`.
#
# We write `F` for each step forward, so there is no count to reset at a corner. `spell` then counts
# them for the robot. Its [regular expression](https://docs.python.org/3/library/re.html), `F+|L|R`,
# finds each run of Fs and each turn. `[LR]?F+` finds a **move**: a turn, if any, and the run after
# it.


# %% tags=["solution"]
def trace(x, y, dx, dy):
    path = ""
    while True:
        if (x + dx, y + dy) in scaffold:
            path += "F"
            x, y = x + dx, y + dy
        elif (x + dy, y - dx) in scaffold:
            path += "L"
            dx, dy = dy, -dx
        elif (x - dy, y + dx) in scaffold:
            path += "R"
            dx, dy = -dy, dx
        else:
            return path


def spell(pieces):
    runs = re.findall("F+|L|R", "".join(pieces))
    return ",".join(str(len(run)) if "F" in run else run for run in runs)


path = trace(start[0], start[1], heading[0], heading[1])
moves = re.findall("[LR]?F+", path)  # each a turn and the run after it

# %%
print(" ".join(spell(move) for move in moves))

# %% [markdown]
# ### By hand
#
# Many people finish from here by eye. A must be a beginning of that list, so lengthen it for as long
# as it still turns up again later. B starts at the first move that A leaves uncovered, and C at the
# first that both leave. If something is left over, shorten one and try again.

# %%
scenes.by_hand(view)


# %% [markdown]
# ### A new routine starts where the others stop
#
# A program can do the same. The next call is a routine that we have, or a new one that starts right
# here. `compress` tries each choice by calling itself on the `rest` of the moves. If that returns
# `None`, it tries the next. This is **backtracking**.
#
# `calls` is a string such as `"ABA"`, and the main routine has room for ten. A choice is a
# routine's number and the routines then known, where `[*routines, new]` is a copy with one more. We
# compare lists, not text: `str.replace` would happily find `L,1` inside `L,12`.


# %% tags=["solution"]
def compress(rest, calls, routines):
    """The calls and the routines that finish the tour, or None."""
    if len(calls) > 10:
        return None
    if not rest:
        return calls, routines
    choices = [(n, routines) for n in range(len(routines))]
    for size in range(1, len(rest) + 1):
        if len(routines) == 3 or len(spell(rest[:size])) > 20:
            break
        choices.append((len(routines), [*routines, rest[:size]]))
    for n, known in choices:
        if rest[: len(known[n])] == known[n]:
            plan = compress(rest[len(known[n]) :], calls + "ABC"[n], known)
            if plan:
                return plan
    return None


# %% [markdown]
# Whole moves nearly always work. If not, a routine must end in the middle of a move, so after the
# `or` we try single steps.
#
# The robot wants four lines, so we repeat a routine if we needed fewer than three. Then it asks
# whether we want a video feed, and we say `n`. `ord` turns each character into its code, and the last
# output is the dust. If that is 10, a newline, print the outputs as text: the robot is telling you
# what is wrong.

# %% tags=["solution"]
calls, routines = compress(moves, "", []) or compress(list(path), "", [])
a, b, c = [spell(routine) for routine in (routines * 3)[:3]]
typed = "\n".join([",".join(calls), a, b, c]) + "\nn\n"

robot = Computer(program)
robot.memory[0] = 2
part2 = robot.run([ord(character) for character in typed])[-1]
print("Part 2:", part2)

# %% [markdown]
# Follow one colour: it draws the same shape every time, but turned.

# %%
plan = day17.Plan(calls, tuple("".join(routine) for routine in routines))
scenes.tour(view, plan, cover=True)

# %% [markdown]
# ## Both stars
#
# The dust is in. `aoclib`, the book's library, plans its own tour and compares.

# %%
viz.check_answers(17, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(17, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### How little there is to choose
#
# This is why the search is over at once. A move takes at least three characters, and a comma to join
# it on, so a routine holds five moves at most. Five lengths for each of three routines make only 125
# choices, however long the path is. Once all three are fixed, the rest of the path has to match them.
#
# The library's search is a [generator](day01.ipynb#one-loop-for-the-sum-and-the-picture) that reports
# every attempt, so that we can watch it. A `Plan` holds the calls and the routines so far, and
# `MEMORY` is 20. `yield from` passes on all that the deeper search yields.

# %%
viz.source(day17.attempts)

# %% [markdown]
# Step through the search. Most attempts die near the start. Watch C grow by one move at a time,
# then B grow by one while C starts afresh, like the digits of a counter. When all three are right,
# the rest of the path falls into place without another choice.

# %%
scenes.backtracking(moves)

# %% [markdown]
# ### When the straight path will not do
#
# Real scaffolds are built to be toured straight over every crossing, but the puzzle does not promise
# it. The library's last resort fixes no path beforehand. A new routine is any short walk from where
# the robot stands, a known routine may be called whenever it would not make the robot fall, and the
# goal is to leave no cell dirty. Walks that stray least from `trace` come first.
#
# On the scaffold below, the straight path does not compress by moves. The search finds a tour that
# does, by turning at the ringed crossing.

# %%
abc = "R,6,R,8,L,10", "L,8,L,8,R,10,R,4", "R,4,L,4,L,12"
tangle = scenes.laid_by("B,B,A,B,C,B,B,C,A,B", *abc)
assert compress(day17.moves(day17.trace(tangle)), "", []) is None
scenes.turns_at_crossings(tangle, day17.find_plan(tangle))


# %% [markdown]
# To see how the program itself works, take the map and the debugger of
# [Inside an Intcode program](inside_intcode.ipynb) to it.
#
# ### Exercise
#
# Python's `re` module is itself a backtracking search. In a pattern, `\1` is a
# [backreference](https://docs.python.org/3/howto/regex.html#grouping): it matches the same text that
# the first group matched. With one pattern, tell whether a spelled path can be made of three routines
# of at most 20 characters. Which of the robot's rules does that leave unchecked?


# %% tags=["exercise"]
def three_will_do(spelled): ...


no_repeats = ",".join(f"L,{n}" for n in range(10, 30))
examples = [((spell(path),), True), ((no_repeats,), False)]
viz.check(three_will_do, examples)


# %% tags=["hide-cell"]
# Answer
# With a comma after every item, a routine cannot split a 12. The pattern
# is our argument word for word: a new routine, any calls of it, a second,
# any calls of those, a third, any calls. It does not count the calls.
def three_will_do(spelled):
    new = "(.{1,20},)"
    pattern = rf"{new}\1*{new}(?:\1|\2)*{new}(?:\1|\2|\3)*"
    return bool(re.fullmatch(pattern, spelled + ","))


assert viz.check(three_will_do, examples)
