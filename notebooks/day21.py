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
# A droid crosses a hull that is full of holes, and at each tile it must either step or jump. We
# cannot steer it. [The puzzle](https://adventofcode.com/2019/day/21) has us write its reflexes in
# advance, in a language with three instructions and room for fifteen of them. Our input is an
# Intcode program ([day 9](day09.ipynb)) that reads such a script and tries it on hulls that we
# have not seen. If the droid crosses them all, it reports a number, the hull damage.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day21.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day21 as scenes

text = viz.start(21)

# %% [markdown]
# We write a hull with `#` for ground and `.` for a hole, and number its tiles from 0. A step
# moves the droid one tile, and a jump moves it exactly four. Its **sensors**, A to D, are true
# when there is ground one to four tiles ahead. Here it stands on tile 1 of `###..#.###`, and
# reads true, false, false, true.

# %%
scenes.choices("###..#.###", tile=1)

# %% [markdown]
# A **script** also has two **registers**, or variables, that it can set: T, for rough work, and J.
# Both start out false at every tile, so the droid remembers nothing. If J ends up true, it jumps.
#
# | Instruction | In Python |
# | --- | --- |
# | `AND X Y` | `Y = X and Y` |
# | `OR X Y` | `Y = X or Y` |
# | `NOT X Y` | `Y = not X` |
#
# X is any sensor or register, and Y is T or J.

# %% [markdown]
# ## Part 1
#
# Type in a script, an instruction to a line, and then `WALK`. What is the hull damage?
#
# <details><summary>Hint 1</summary>
#
# Turn the outputs into text with `chr`, and print it. When the droid falls, it draws you a picture.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Ask two questions separately. When is a jump certain death? When is there a reason to jump?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Jump as soon as there is a hole at A, B or C, provided that D is ground.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Let it fall
#
# The program reads and writes character codes: `ord` turns a character into its code, and
# [`chr`](https://docs.python.org/3/library/functions.html#chr) turns it back. `computer.py` is the
# file that [day 9](day09.ipynb) builds, and its `talk` does both. An output too large for a character
# stays a number, so the damage will be the last word of the report. `[*script, mode]` is a list of
# the script's lines and then one more, `WALK`.

# %% tags=["solution"]
import sys

from computer import Computer, load

program = load(sys.argv[1])


def report(script, mode):
    lines = [*script, mode]
    return Computer(program).talk("\n".join(lines) + "\n")


# %% [markdown]
# The simplest script jumps at the last moment, when A is a hole. Here is the end of its report, with
# `@` for the droid.

# %%
frames = report(["NOT A J"], "WALK").strip().split("\n\n")
print("\n\n".join(frames[-3:]))

# %% [markdown]
# ### From a formula to a script
#
# The last moment is the wrong time to jump, because by then there is no choice of where to land. So
# take the first good chance. There is a reason to jump if any of A, B and C is a hole, and the landing
# is good if D is ground:
#
# `J = (not A or not B or not C) and D`
#
# Each `not` would cost an instruction. But "one of them is a hole" is the same as "they are not all
# ground". That is **De Morgan's law**, and it leaves a single `not`:
#
# `J = not (A and B and C) and D`
#
# Now work from the inside outwards, keeping the value so far in J. There is no instruction to copy a
# sensor, but J starts out false, so an `OR` does that.

# %% tags=["solution"]
walk = [
    "OR A J",  # A
    "AND B J",  # A and B
    "AND C J",  # A and B and C
    "NOT J J",  # not (A and B and C)
    "AND D J",  # not (A and B and C) and D
]
part1 = report(walk, "WALK").split()[-1]
print("Part 1:", part1)

# %%
scenes.workbench(program, walk, "###..#.###", mode="WALK")

# %% [markdown]
# ## Part 2
#
# End the script with `RUN` in place of `WALK`, and the droid gets five more sensors, E to I, for the
# tiles five to nine ahead. It also gets harder hulls. The jump is still four tiles long. What is the
# damage now?
#
# <details><summary>Hint 1</summary>
#
# Run your old script, and look at the fall. The droid lands safely and falls afterwards. Which
# decision was the real mistake?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Once it has landed on D, it must step or jump again. Which two sensors show those tiles now?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Jump as before, but only if E or H is ground as well.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Look where you land
#
# The old script now falls on hulls such as `####.#.##...####`. At tile 1, C is a hole and D is
# ground, so it jumps. But D is an island: a step from there leads to E and a jump to H, and both
# are holes. So ask for a way onward as well as a landing.
#
# `J = not (A and B and C) and D and (E or H)`
#
# The new bracket cannot be worked out in J without wiping what is there, and this is what T is for.
# `*walk` stands for the five lines of part 1.

# %% tags=["solution"]
run = [
    *walk,
    "OR E T",  # T = E
    "OR H T",  # T = E or H
    "AND T J",
]
part2 = report(run, "RUN").split()[-1]
print("Part 2:", part2)

# %% [markdown]
# Here are both scripts on that hull. Pause at tile 1: the old one jumps, and the new one waits two
# tiles more.

# %%
island = "####.#.##...####"
lanes = {"The old script": (walk, island), "The new script": (run, island)}
scenes.crossings(lanes, "RUN")

# %% [markdown]
# ## Both stars
#
# The droid is across. `aoclib`, the book's library, sends its own and compares.

# %%
viz.check_answers(21, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(21, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### No script crosses every hull
#
# We had reasons for our scripts, but no proof, and a model of the droid shows that there can be none.
# Its **footsteps** are the tiles on which it comes down.

# %%
from aoclib.days import day21
from aoclib.samples.day21 import hulls

# %%
viz.source(day21.jumps, day21.footsteps)


# %% [markdown]
# `hulls(span=9)` lists every hull that a droid could cross if it saw all of it, with its holes within
# nine tiles. The table counts each script's falls.


# %%
def falls(script, some_hulls):
    return sum(not day21.crosses(script, hull) for hull in some_hulls)


rows = []
for span in 4, 9, 12:
    some = hulls(span=span)
    rows.append((span, len(some), falls(walk, some), falls(run, some)))
viz.table(["Span", "Hulls", "Part 1's", "Part 2's"], rows)

# %% [markdown]
# No cleverer script could bring the last row down to zero. Take these two hulls:
#
# ```text
# tile  0 2 4 6 8 10  14
#       #####.#.#.#...#####
#       #####.#.#.#.#...###
# ```
#
# Among the islands a droid can only jump, so it is on one of two tracks: 2, 6, 10, 14, or else 4,
# 8, 12, 16. Only the first track crosses the upper hull, and only the second crosses the lower. The
# droid has to choose by tile 2. But the hulls first differ at tile 12, and from tile 2 even sensor
# I sees only as far as tile 11. So any script makes the same choice on both, and falls on one. More
# sensors would not help, since we could always add more islands.
#
# So there is no right script, only one that is right for the hulls in our input.
#
# ### Learning from each fall
#
# If its own script falls, `aoclib` writes another by itself. Trying every script is hopeless: there
# are over 80 thousand million of six lines.
#
# Instead we keep a list of the hulls on which we have fallen, and look for a script that crosses
# those, using our own model. Then we try it for real. Either it succeeds, or it falls on a hull
# that cannot be in the list, and the list grows. The program has only so many hulls, so this ends.
# The method is known as **counterexample-guided synthesis**. In the code, `learner.learn` adds a
# hull to the list, and returns the next script to try.

# %%
viz.source(day21.attempts)

# %% [markdown]
# ### Write the last line first
#
# It remains to find a script for the listed hulls. The first lines of a script tell us little,
# because later ones can overrule them. But nothing overrules the last line. If that is `AND D J`,
# the droid steps wherever D is a hole, whatever came before. On the other tiles the choice is
# still **open**, and is up to the earlier lines.
#
# | Line | What it settles |
# | --- | --- |
# | `AND X J` | step, on the open tiles where X is false |
# | `OR X J` | jump, on the open tiles where X is true |
# | `NOT J J` | nothing, but it swaps step and jump for all earlier lines |
#
# Here is our first script, read upwards in that way on `#####.#..##.###`. Watch the grey tiles
# run out. Whatever is still open at the start is settled by J being false.

# %%
scenes.backwards(walk, "#####.#..##.###")

# %% [markdown]
# Call the last few lines of a script a **draft**. We can judge a draft before it is finished: let
# the droid do as it likes on the open tiles, and see whether every hull still has a route. If one
# has none, no earlier lines can help, and we drop the draft along with every script that ends in
# it.
#
# Too many drafts survive to extend them all. So for each length we extend only the few that leave the
# fewest tiles open, as those are nearest to being finished. This is a **beam search**. It can miss a
# script that exists, but it cannot give a wrong answer, because the number always comes from the
# Intcode program.
#
# Let us give it no help at all, and start from the empty script. In each frame, the newest script
# crosses all the old hulls, and falls on the one that it adds.

# %%
history = list(day21.attempts(program, (), "RUN"))
assert str(history[-1].damage) == part2
scenes.learning(history)


# %% [markdown]
# To see how the program itself works, take the map and the debugger of
# [Inside an Intcode program](inside_intcode.ipynb) to it.
#
# ### Exercise
#
# Our script for part 1 has five lines. Write one of four that crosses the seven hulls of
# `hulls(span=4)`. One of the sensors is not needed.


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
