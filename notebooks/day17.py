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
# A vacuum robot stands on a scaffold outside the ship, and the input is the program that runs it
# and a camera. [The puzzle](https://adventofcode.com/2019/day/17) asks us to look through the
# camera and find where the scaffold crosses itself. You will need the Intcode computer from
# [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day17
from aoclib.viz.scenes import day17 as scenes

text = viz.start(17)

# %% tags=["machinery"]
# Draw what the camera sees.
view = day17.parse(text).view
scenes.camera(view, cover=True)

# %% [markdown]
# The program's outputs are character codes: 35 stands for `#`, which is scaffold, 46 for `.`, which
# is open space, and 10 for the end of a line. The robot stands on the scaffold, and is drawn as
# `^`, `>`, `v` or `<` to show which way it faces. Here is a small picture of our own.
#
# ```text
# ..#####
# ..#...#
# ^######
# ..#....
# ..####.
# ```

# %% [markdown]
# ## Part 1
#
# A **crossing** is a cell of scaffold with scaffold on all four sides. Multiply each crossing's x
# by its y, counting from 0 at the top left, and add up the results. The small picture has one
# crossing, at (2, 2), so its answer is 4.
#
# <details><summary>Hint 1</summary>
#
# Python's `chr` turns a code into its character. Join the characters together and print the picture
# before you do anything else.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# You will be looking at each cell's four neighbours. What will your program do when it looks above
# the top row, or beyond the last column?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# You can avoid the edges by putting the (x, y) of every cell of scaffold in a set, including the
# robot's. A crossing is a cell whose four neighbours are all in the set.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-a-program-that-prints"]
# ### Finding the crossings
#
# We use the computer that [day 9](day09.ipynb) saves as `computer.py`. `load` reads the input file
# named on the command line, `sys.argv[1]`. The computer's `talk` method runs the program and
# returns the outputs as text, which we split into rows.
#
# Looking up neighbours in those rows would be awkward at the edges, where an index is either too
# large or, at −1, quietly reads the far side. So we put the (x, y) of every cell of scaffold in a
# [set](https://docs.python.org/3/tutorial/datastructures.html#sets). A place outside the picture is
# simply not in it. [`enumerate`](https://docs.python.org/3/library/functions.html#enumerate)
# numbers the rows and the characters for us, and `all` checks that every one of a cell's four
# neighbours is in the set.

# %% tags=["solution"]
# Your program
import sys

from computer import Computer, load

program = load(sys.argv[1])
rows = Computer(program).talk().split()
scaffold = set()
for y, row in enumerate(rows):
    for x, mark in enumerate(row):
        if mark != ".":
            scaffold.add((x, y))

part1 = 0
for x, y in scaffold:
    neighbours = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
    if all(cell in scaffold for cell in neighbours):
        part1 += x * y
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# With a 2 in address 0, the robot wakes and asks for directions. It must visit every cell of
# scaffold without stepping off. We give it three **routines**, A, B and C, each a list of turns and
# distances such as `R,8,L,12`. We also give it a **main routine**, such as `A,B,A,C`, which can
# only call those three. Each of the four lines may have at most 20 characters, including commas. At
# the end the robot outputs how much dust it has collected, and that is the answer.
#
# <details><summary>Hint 1</summary>
#
# This is two problems. Forget the routines at first, and work out the whole route. Follow the
# scaffold with your finger: do you ever have to turn at a crossing?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Go straight on whenever you can, and turn only at a corner. Print the route as a list of moves,
# each a turn and a distance, such as `R,8`. Do you see any repeats?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The route has to begin with one of the routines, so call that one A. Guess how long it is, and
# cross it out wherever it appears. Where must B begin? Many people finish from here in a text
# editor.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# A program can do the same guessing. At any point along the route, what comes next is either a
# routine that you already have or, if you have fewer than three, a new one.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Write a function that takes the rest of the route and the routines so far. For each possible
# choice, it calls itself on what would be left. It succeeds when nothing is left, and fails when no
# choice works.
#
# </details>
#
# <details><summary>Hint 6</summary>
#
# Remember that the main routine is limited to 20 characters too, which leaves room for ten
# calls and their commas.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-turn-only-when-you-must"]
# ### Working out the route
#
# The scaffold is one long path that passes over itself, with the robot at one end. So we go
# straight on whenever we can, turn when we must, and stop at the dead end.
#
# We store the way that the robot faces as the step `(dx, dy)` that it would take, so up is (0, −1).
# A left turn changes that into `(dy, -dx)`, and a right turn into `(-dy, dx)`, as
# [day 11](day11.ipynb) explains. We record each turn as `L` or `R`, and each step forward as `F`.

# %% tags=["solution"]
# Your program
FACING = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}


def trace(x, y):
    dx, dy = FACING[rows[y][x]]
    path = ""
    while True:
        if (x + dx, y + dy) in scaffold:  # ahead
            path += "F"
            x, y = x + dx, y + dy
        elif (x + dy, y - dx) in scaffold:  # to the left
            path += "L"
            dx, dy = dy, -dx
        elif (x - dy, y + dx) in scaffold:  # to the right
            path += "R"
            dx, dy = -dy, dx
        else:
            return path


for x, y in scaffold:
    if rows[y][x] in FACING:  # the robot
        path = trace(x, y)

# %% [markdown]
# For the small picture, the path would begin `RFFFFFFLFF`. We cut it into **moves**, each a turn
# and the steps after it, by putting a space before every turn and splitting there. That gives
# `RFFFFFF` and `LFF`.
#
# The robot wants those written as `R,6,L,2`, which is the job of `spell`. It separates the turns
# from the runs of `F` in the same way, and replaces each run by its length.

# %% tags=["solution"]
# Your program
moves = path.replace("L", " L").replace("R", " R").split()


def spell(moves):
    spaced = "".join(moves).replace("L", " L ").replace("R", " R ")
    words = []
    for word in spaced.split():
        words.append(str(len(word)) if "F" in word else word)
    return ",".join(words)


# %%
print(" ".join(spell([move]) for move in moves))

# %% [markdown] tags=["was-by-hand"]
# ### Finding the routines by hand
#
# That is the whole route, and many people finish from here by eye. Routine A has to match its
# beginning, so look for an opening run of moves that turns up again later. B starts at the first
# move that A does not cover, and C at the first that neither covers. If anything is left over,
# change the length of one routine and try again.

# %% tags=["machinery"]
# Try four lines that the reader types.
scenes.by_hand(view)

# %% [markdown] tags=["was-a-new-routine-starts-where-the-others-stop"]
# ### Finding the routines by backtracking
#
# Getting a program to do that is the hardest step today, so let us try it on a short route:
# `R,4 L,2 R,6 L,8 R,4 L,2`.
#
# We work from the left, and at each point we have two kinds of choice. We can call a routine that
# we already have, if it matches the next moves. Or, if we have fewer than three, we can start a new
# routine here, trying one move first, then two, and so on.
#
# | Attempt | Choice | Main routine | Moves left |
# | --- | --- | --- | --- |
# | 1 | None yet | | `R,4 L,2 R,6 L,8 R,4 L,2` |
# | 2 | Let A be `R,4` | A | `L,2 R,6 L,8 R,4 L,2` |
# | 3 | Let B be `L,2` | A,B | `R,6 L,8 R,4 L,2` |
# | 4 | Let C be `R,6` | A,B,C | `L,8 R,4 L,2` |
# | 5 | Let C be `R,6,L,8` instead | A,B,C | `R,4 L,2` |
# | 6 | Call A | A,B,C,A | `L,2` |
# | 7 | Call B | A,B,C,A,B | None |
#
# After attempt 4 we are stuck, because no routine matches `L,8` and we may not have a fourth. So we
# take back our latest choice and try the next possibility, a longer C. If every length of C had
# failed, we would have gone further back and tried a longer B. This is called **backtracking**.

# %% tags=["machinery"]
# Animate the search on the short route.
short = day17.moves("RFFFFLFFRFFFFFFLFFFFFFFFRFFFFLFF")
scenes.backtracking(short, fps=0.7)

# %% [markdown]
# Every row of the table leaves us with the same question: can we finish these moves, given these
# routines? Our function `compress` answers it by making a choice and then calling itself to ask
# about what is left. If that call returns `None`, meaning "no", it tries its next choice.
# When no moves are left, it returns the finished calls and routines.
#
# Its arguments are the moves that are left, the calls so far, such as `"AB"`, and a dictionary of
# the routines. To add a routine, `routines | {name: new}` makes a *new* dictionary, so when a
# choice fails there is nothing to undo.


# %% tags=["solution"]
# Your program
def compress(rest, calls, routines):
    """The calls and the routines that finish the route, or None."""
    if len(calls) > 10:  # too long: ten calls take 19 characters
        return None
    if not rest:
        return calls, routines
    # Try each routine that we have, if the rest begins with it.
    for name, routine in routines.items():
        if rest[: len(routine)] == routine:
            plan = compress(rest[len(routine) :], calls + name, routines)
            if plan:
                return plan
    # Try a new routine, of each length that fits in 20 characters.
    if len(routines) < 3:
        name = "ABC"[len(routines)]
        for size in range(1, len(rest) + 1):
            new = rest[:size]
            if len(spell(new)) > 20:
                break
            plan = compress(rest[size:], calls + name, routines | {name: new})
            if plan:
                return plan
    return None


# %% [markdown]
# Whole moves nearly always work. Just occasionally a routine has to end in the middle of a move, so
# if the search fails, we run it again with every letter of the path as a separate piece.

# %% tags=["solution"]
# Your program
plan = compress(moves, "", {})
if plan is None:
    plan = compress(list(path), "", {})
calls, routines = plan

# %% [markdown]
# ### Giving the robot its orders
#
# The robot expects five lines: the main routine, then A, B and C, and then `n` to say that we do
# not want a video feed. It wants all three routines even if we needed fewer, so a missing one is
# filled in with A. `ord` turns each character into its code. The computer's `run` method takes
# those codes as inputs and returns a list of outputs, and the last of them is the dust.

# %% tags=["solution"]
# Your program
lines = [",".join(calls)]
for name in "ABC":
    lines.append(spell(routines.get(name, routines["A"])))
typed = "\n".join(lines) + "\nn\n"

robot = Computer(program)
robot.memory[0] = 2
part2 = robot.run([ord(character) for character in typed])[-1]
print("Part 2:", part2)

# %% [markdown]
# If your own last output is 10, the robot finished with a line of text instead of the dust, since
# 10 is the code for a line's end. Print the outputs as characters to see what went wrong.
#
# Here is the robot following our orders. Each colour is one routine, and it draws the same shape
# every time, though not always facing the same way.

# %% tags=["machinery"]
# Animate the robot's tour.
steps = tuple("".join(routine) for routine in routines.values())
scenes.tour(view, day17.Plan(calls, steps))

# %% [markdown]
# ## Both stars
#
# Any routines that cover the scaffold will do, so yours may differ from ours. The book's library,
# `aoclib`, plans its own tour and compares the dust.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(17, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(17, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-how-little-there-is-to-choose"]
# ### Why the search is so quick
#
# Backtracking can be very slow, so it is worth seeing why it is not here. A move takes at least
# three characters, and a comma to join it to the next, so a routine holds five moves at most. Once
# we know where a routine starts, its length is all there is to choose. Five lengths for each of
# three routines make only 125 combinations, and most of them get stuck within a few moves.
#
# Here is the library's search on the full route. C grows by one move at a time, and when it can
# grow no more, B grows by one and C starts again, like the digits of a counter. Once all three are
# right, the rest of the route falls into place.

# %%
scenes.backtracking(moves)

# %% [markdown]
# ### When the straight path will not do
#
# Our solution assumes that the robot should go straight over every crossing. That has worked on
# every real input that we have seen, but the puzzle does not promise it.
#
# So the library tries our method first, and if that fails it falls back on a wider `search`, which
# chooses the route and the routines together.

# %%
viz.source(day17.find_plan)

# %% [markdown]
# On the scaffold below, the straight route cannot be made from three routines of whole moves. The
# wider search finds a tour that fits by turning at the circled crossing.

# %%
abc = "R,6,R,8,L,10", "L,8,L,8,R,10,R,4", "R,4,L,4,L,12"
tangle = scenes.laid_by("B,B,A,B,C,B,B,C,A,B", *abc)
assert compress(day17.moves(day17.trace(tangle)), "", {}) is None
scenes.turns_at_crossings(tangle, day17.find_plan(tangle))

# %% [markdown]
# ### Exercise
#
# This one is for readers who know regular expressions. Python's `re` module is itself a
# backtracking search, and in a pattern, the
# [backreference](https://docs.python.org/3/howto/regex.html#grouping) `\1` matches the same text
# that the first group matched. With one pattern, tell whether a route such as `"R,4,L,2,R,4"` can
# be made of three routines of at most 20 characters. Which of the robot's rules does that leave
# unchecked?

# %% tags=["exercise"]
import re


def three_will_do(spelled): ...


no_repeats = ",".join(f"L,{n}" for n in range(10, 30))
examples = [((spell(moves),), True), ((no_repeats,), False)]
viz.check(three_will_do, examples)


# %% tags=["hide-cell"]
# Answer
# With a comma after every item, a routine cannot split a 12. The pattern
# follows our search: a new routine, any calls of it, a second, any calls
# of those two, a third, and any calls. It does not count the calls.
def three_will_do(spelled):
    new = "(.{1,20},)"
    pattern = rf"{new}\1*{new}(?:\1|\2)*{new}(?:\1|\2|\3)*"
    return bool(re.fullmatch(pattern, spelled + ","))


assert viz.check(three_will_do, examples)
