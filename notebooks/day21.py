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
# # Day 21: Springdroid Adventure
#
# A droid must cross a hull that is full of holes, and on each tile it either steps or jumps. We
# cannot steer it. Instead, [the puzzle](https://adventofcode.com/2019/day/21) has us write its rule
# for jumping in advance, in a tiny language. You will need your Intcode computer from
# [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day21
from aoclib.viz.scenes import day21 as scenes

text = viz.start(21)

# %% tags=["machinery"]
# Play a droid that jumps whenever the next tile is a hole.
lanes = {
    "An easy hull": (["NOT A J"], "###.####.###"),
    "A harder hull": (["NOT A J"], "####.##.####"),
}
scenes.crossings(lanes, "WALK", cover=True)

# %% [markdown]
# A step moves the droid one tile, and a jump moves it exactly four. Its four **sensors**, A to D,
# look one to four tiles ahead, and read true for ground and false for a hole.
#
# We write `#` for ground and `.` for a hole, and number the tiles from 0. Here the droid is on tile
# 1 of `###..#.###`, so A and D are true, and B and C are false.

# %% tags=["machinery"]
# Draw the sensors and the two moves.
scenes.choices("###..#.###", tile=1)

# %% [markdown]
# Our rule is a **script** of at most fifteen instructions, which the droid runs on every tile that
# it stands on. The script has two variables, T and J, and both start out false each time. If J is
# true at the end, the droid jumps. T is for rough work.
#
# | Instruction | The same in Python |
# | --- | --- |
# | `AND X Y` | `Y = X and Y` |
# | `OR X Y` | `Y = X or Y` |
# | `NOT X Y` | `Y = not X` |
#
# X can be any sensor or variable, but Y must be T or J. For example, the droid in the first picture
# runs the script `NOT A J`, which means "jump if the next tile is a hole".

# %% [markdown]
# ## Part 1
#
# Your input is an Intcode program that tries a script on some hulls that you have not seen. Send it
# your script as text, one instruction to a line, and then the line `WALK`. If the droid gets
# across, the program outputs a large number, the hull damage. What is it?
#
# <details><summary>Hint 1</summary>
#
# Start with any script, such as `NOT A J`. Send each character as its `ord`, with a newline after
# every line, and turn the outputs back into text with `chr`. When the droid falls, the program
# draws you a picture. When it succeeds, the last output is too large for `chr`, so print that as a
# number.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Forget the instructions for a moment, and ask two questions. When would a jump be fatal? When is
# there a reason to jump?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# A jump lands on D, so D must be ground. There is a reason to jump if any of A, B and C is a hole.
# Write that as one Python expression.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# To turn an expression into instructions, build it up in J, one sensor at a time. J starts out
# false, so what does `OR A J` leave in it?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# "One of A, B and C is a hole" is the opposite of "all three are ground". `OR A J` copies A into J,
# and `AND B J` then makes it `A and B`. Carry on until J says "all three are ground". Then
# `NOT J J` gives the opposite, and only D is left to add.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-let-it-fall"]
# ### Sending a script, and reading the reply
#
# In [day 9](day09.ipynb)'s `computer.py`, `load` reads the program from a file. The method `talk`
# sends it a string, as character codes, and returns the reply as a string. An output too large to
# be a character appears in digits, so the damage will be the reply's last word.

# %% tags=["solution"]
# Your program
import sys

from computer import Computer, load

program = load(sys.argv[1])


def report(script, mode):
    lines = [*script, mode]  # the script, and then one more line
    return Computer(program).talk("\n".join(lines) + "\n")


# %% [markdown]
# Let us try `NOT A J`. When the droid falls, the reply is a series of pictures, with `@` for the
# droid. Here are the last six, from its take-off to its fall.

# %%
frames = report(["NOT A J"], "WALK").strip().split("\n\n")
print("\n\n".join(frames[-6:]))

# %% [markdown]
# ### Deciding when to jump
#
# The droid jumped only at the edge of the hole, and landed in another. Had it jumped one tile
# earlier, it would have landed on ground.
#
# So let us jump as soon as there is a hole to clear, at A, B or C, and ground to land on, at D:
#
# ```python
# J = (not A or not B or not C) and D
# ```
#
# ### From a formula to a script
#
# The droid's language has no brackets, so we need to write the formula as a chain, in which each
# instruction makes one change to the result so far.
#
# "At least one of the three is a hole" means the same as "they are not all ground". That is **De
# Morgan's law**, and it gives us our chain:
#
# ```python
# J = not (A and B and C) and D
# ```
#
# We build this in J: first the bracket, then the `not`, and last `and D`. No instruction copies A
# into J, but J starts out false, and `A or False` is just A, so `OR A J` does the job.
#
# Here is the script at work on tile 1 of `###..#.###`, where A and D are ground and B and C are
# holes.
#
# | Instruction | J now means | On tile 1 |
# | --- | --- | --- |
# | `OR A J` | `A` | true |
# | `AND B J` | `A and B` | false |
# | `AND C J` | `A and B and C` | false |
# | `NOT J J` | `not (A and B and C)` | true |
# | `AND D J` | `not (A and B and C) and D` | true |
#
# J ends up true, so the droid jumps, and lands safely on tile 5.

# %% tags=["solution"]
# Your program
walk = [
    "OR A J",  # A
    "AND B J",  # A and B
    "AND C J",  # A and B and C
    "NOT J J",  # not (A and B and C)
    "AND D J",  # not (A and B and C) and D
]
part1 = report(walk, "WALK").split()[-1]
print("Part 1:", part1)

# %% [markdown]
# You can change the script or the hull below, and see where the droid jumps.

# %% tags=["machinery"]
# Let the reader edit a script and a hull.
scenes.workbench(program, walk, "###..#.###", mode="WALK")

# %% [markdown]
# ## Part 2
#
# If the script ends with `RUN` in place of `WALK`, the droid gets five more sensors, E to I, for
# the tiles five to nine ahead. It also has to cross harder hulls. A jump is still four tiles long.
# What is the hull damage now?
#
# <details><summary>Hint 1</summary>
#
# Run your old script with `RUN`, and look at the fall. The droid probably landed safely, and fell
# afterwards. Which decision was the real mistake?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Once it has landed on D, it must either step or jump again. Before it takes off, which two sensors
# show where those moves would lead?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# A step from D leads to E, and a jump leads to H. So jump as before, but only if at least one of
# those is ground.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# J already holds your old rule, so work out `E or H` in T. One more instruction then combines the
# two.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-look-where-you-land"]
# ### Looking one move further ahead
#
# Our old script now falls on hulls such as `####.#.##...####`. On tile 1 it sees a hole at C and
# ground at D, so it jumps to tile 5. That tile is safe, but the droid is stuck there. A step would
# take it to tile 6 and a jump to tile 9, and both are holes.
#
# It could have seen that coming. From tile 1, tile 6 is five ahead, which is sensor E, and tile 9
# is eight ahead, which is sensor H. So we add a condition: jump only if there is a way onward from
# where we land.
#
# ```python
# J = not (A and B and C) and D and (E or H)
# ```
#
# With this rule the droid walks on from tile 1. On tile 3 it has ground at D, which is tile 7, and
# at E, which is tile 8, so it jumps from there.
#
# J already holds the old rule, so we build `E or H` in T, which is still false, and then combine
# the two.

# %% tags=["solution"]
# Your program
run = [
    *walk,  # the five instructions of part 1
    "OR E T",  # T = E
    "OR H T",  # T = E or H
    "AND T J",
]
part2 = report(run, "RUN").split()[-1]
print("Part 2:", part2)

# %% [markdown]
# Here are both scripts on that hull. On tile 1, the old one jumps while the new one walks on.

# %% tags=["machinery"]
# Play both scripts on one hull.
island = "####.#.##...####"
lanes = {"The old script": (walk, island), "The new script": (run, island)}
scenes.crossings(lanes, "RUN")

# %% [markdown]
# ## Both stars
#
# Many different scripts get the droid across, so yours need not look like ours to earn the stars.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(21, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(21, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### No script crosses every hull
#
# We had good reasons for our scripts, but are they always right? We can find out with a model of
# the droid in Python. In `aoclib`, the book's library, `jumps` runs a script on the tiles ahead,
# and `footsteps` lists the tiles on which the droid comes down.

# %%
viz.source(day21.jumps, day21.footsteps)

# %% [markdown]
# Now we can try our scripts on many hulls. `hulls(span=9)` lists all those whose holes lie within a
# stretch of nine tiles, and that a droid could cross if it knew the whole hull. The table counts
# how many of them each script falls on.

# %%
from aoclib.samples.day21 import hulls


def falls(script, some_hulls):
    return sum(not day21.crosses(script, hull) for hull in some_hulls)


rows = []
for span in 4, 9, 12:
    some = hulls(span=span)
    rows.append((span, len(some), falls(walk, some), falls(run, some)))
viz.table(["Span", "Hulls", "Part 1's falls", "Part 2's falls"], rows)

# %% [markdown]
# Could a cleverer script cross them all? Look at these two hulls.
#
# ```text
# tile  0 2 4 6 8 10  14
#       #####.#.#.#...#####
#       #####.#.#.#.#...###
# ```
#
# Among the single tiles the droid can only jump. So it lands either on 2, 6, 10 and 14, or on 4, 8,
# 12 and 16. Only the first series crosses the upper hull, and only the second crosses the lower.
# The droid must choose by tile 2, and from there it sees no further than tile 11. But the hulls
# first differ at tile 12. Any script therefore makes the same choice on both, and falls on one of
# them.
#
# So no script is right for every hull. The most that we can ask is that it crosses the ones in our
# input.

# %% [markdown] tags=["was-write-the-last-line-first"]
# ### Learning from each fall
#
# A program can write the script for us, and the library does so if its usual one falls. It cannot
# try them all in turn, since there are over 80 billion scripts of just six lines.
#
# Instead it does what you probably did. It keeps a list of the hulls on which it has fallen, and
# uses its model of the droid to look for a script that crosses those. Then it tries that script for
# real. Either the droid gets across, or it falls on a new hull, which joins the list. In the code,
# `learner.learn` adds a hull to the list and returns the next script to try.

# %%
viz.source(day21.attempts)

# %% [markdown]
# To find each script, the learner builds it up a little at a time, from the last line backwards,
# and keeps only the most promising few at each stage. That is called a **beam search**. It might
# miss a script that exists, but it cannot give a wrong answer, because the number always comes from
# the Intcode program.
#
# Here it starts from an empty script, with no help at all. In each frame the newest script crosses
# all the old hulls, and then falls on a new one, until there are no more to fall on.

# %%
history = list(day21.attempts(program, (), "RUN"))
assert str(history[-1].damage) == part2
scenes.learning(history)


# %% [markdown]
# If you would like to find the hulls in the program itself,
# [Inside an Intcode program](inside_intcode.ipynb) has the tools.

# %% [markdown]
# ### Exercise
#
# Our script for part 1 has five lines. Write one of four lines that crosses all seven hulls of
# `hulls(span=4)`. You can do without one of the sensors.


# %% tags=["exercise"]
def four_lines(): ...


def lines_and_falls():
    if script := four_lines():
        return len(script), falls(script, hulls(span=4))


examples = [((), (4, 0))]
viz.check(lines_and_falls, examples)


# %% tags=["hide-cell"]
# Answer
# A hole at B was at C one step ago, and will be at A one step on. On
# these hulls, one of those two moments always has ground at D.
def four_lines():
    return ["OR A J", "AND C J", "NOT J J", "AND D J"]


assert viz.check(lines_and_falls, examples)
