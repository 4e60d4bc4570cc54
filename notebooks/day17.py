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
# # Day 17: Set and Forget
#
# A vacuum robot stands on a scaffold outside the ship, and the input is the program that runs its
# camera and its wheels. [The puzzle](https://adventofcode.com/2019/day/17) first asks where the
# scaffold crosses itself. Then the robot must tour all of it, on directions that are far too long
# for its memory.
#
# So part 2 is about compression, and many people did it by eye. To do it by program we use
# **backtracking**: make a choice, follow it until it fails, and go back to make another. The art is
# to arrange matters so that there is hardly anything to choose.
#
# You need the finished Intcode machine of [day 9](day09.ipynb).

# %%
from textwrap import fill

from aoclib import viz
from aoclib.days import day17
from aoclib.intcode import Machine
from aoclib.viz.scenes import day17 as scenes

text = viz.load(17)
vacuum = day17.parse(text)

# %% [markdown]
# ## A program that prints
#
# Today's outputs are text. Each number is the ASCII code of a character, which
# [`chr`](https://docs.python.org/3/library/functions.html#chr) turns back into that character, and
# 10 ends a line. Here are the first rows of the camera's picture.

# %%
outputs = Machine(vacuum.program).run()
rows = "".join(map(chr, outputs)).split()
print(outputs[:12], "...")
print(*rows[:6], sep="\n")

# %% [markdown]
# `#` is scaffold and `.` is open space. The robot is `^`, `>`, `v` or `<`, as it faces, and there is
# scaffold under it. A **crossing** is a cell of scaffold with scaffold on all four sides. Part 1
# multiplies each crossing's x by its y, counting from 0 at the top left, and adds up the products.
# In this small picture that is 2 × 2 = 4.

# %%
picture = """\
..#####
..#...#
^######
..#....
..####.
"""
small = day17.read_view(picture.split())
scenes.camera(small, numbered=True)

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# Print the picture before you do anything else. Then think about what "the cell above" means in the
# top row.
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Put the (x, y) of every cell of scaffold in a set, the robot's included. A crossing is a member
# whose four neighbours are all members.
#
# </details>
#
# The direct way is to index the rows. A crossing cannot lie on the border, so we loop over the
# inside only, and no index goes out of range.

# %%
alignment = sum(
    x * y
    for y in range(1, len(rows) - 1)
    for x in range(1, len(rows[0]) - 1)
    if "." not in rows[y][x - 1 : x + 2] + rows[y - 1][x] + rows[y + 1][x]
)

# %% [markdown]
# That is right, but it sets a trap. It is tempting to look for the robot in the same loop, and in
# some inputs the robot stands on the border. The scaffold runs along the border too, where
# `rows[y + 1]` may fail and `rows[-1]` quietly reads the far side. A set of cells has no border: a
# place outside the picture is just one more place that is not in it. So `read_view` turns the
# picture into a `View`, and `vacuum.view` is the one for our input. `issuperset` asks whether a set
# holds all of some things, here a cell's four neighbours.

# %%
viz.source(day17.View, day17.crossings, day17.part1)

# %%
view = vacuum.view
assert day17.part1(vacuum) == alignment
print("Part 1:", day17.part1(vacuum))
scenes.camera(view)

# %% [markdown]
# ## Part 2: a tour in four short lines
#
# With a 2 in address 0, the robot wakes and asks for directions. It must pass over every cell of
# scaffold, and never step off. We give it three **routines**, A, B and C, which are lists of turns
# and distances such as `R,8,L,12`. We also give it a **main routine**, such as `A,B,A,C`, which can
# do nothing but call those three. Each of the four lines may have 20 characters, commas included.
# At the end the robot reports how much dust it has collected, and that is the answer.
#
# <details><summary>Hint 1: a nudge</summary>
#
# This is two problems. Forget the 20 characters at first, and write out the whole tour. Follow the
# scaffold with your finger: do you ever have to turn at a crossing?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# The main routine cannot move the robot by itself, so the tour begins with one of the routines. Call
# that one A. How many things could it be?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Write a recursive function of the rest of the tour and the routines so far. Either the rest begins
# with a routine that you have, or it begins with a new one, if you have fewer than three. Try each
# possibility, and give up on any whose main routine grows too long.
#
# </details>
#
# ## Turn only when you must
#
# The scaffold looks like a maze, but it is one long ribbon that passes over itself. It has two ends,
# and the robot is at one of them. So go straight on whenever you can, and otherwise turn the only
# way that there is. `ways_on` lists the choices in that order of preference, and `trace` always
# takes the first, until no cell is unvisited. (The turns are those of [day 11](day11.ipynb).)

# %%
viz.source(day17.ways_on, day17.trace)

# %% [markdown]
# We keep the **path** as single steps, with `F` for one cell forward. That way there is no counter
# to reset at a corner, and no last run to forget. Nor is the start a special case: a robot that
# already faces along the scaffold needs no turn, and one that faces away needs two.
#
# `spell` writes steps as the robot wants them. `moves` cuts a path into **moves**, each a turn with
# the run that follows it. Both use regular expressions ([day 12](day12.ipynb)).

# %%
viz.source(day17.spell, day17.moves)

# %%
print("The small picture:", day17.trace(small), "=", day17.spell(day17.trace(small)))

path = day17.trace(view)
moves = day17.moves(path)
print(f"The input: {len(moves)} moves, {len(day17.spell(path))} characters.")
print(fill("  ".join(map(day17.spell, moves)), 70))

# %% [markdown]
# ## Try every three stretches
#
# Three routines hold 60 characters between them, so they must be used again and again. Each is some
# stretch of the path. The obvious attempt is to list every stretch that fits on a line, and try them
# three at a time.
#
# To try three, we must find a main routine for them. It is tempting to use `str.replace` for that,
# but it knows nothing about where a move ends, or where a call should begin:

# %%
print("R,8,L,1,R,8,L,12".replace("R,8,L,1", "A"))
print("R,4,L,6,R,4,L,6,R,2".replace("R,4,L,6", "A").replace("R,4,L,6,R,2", "B"))

# %% [markdown]
# The first has eaten half of a 12. The second should be `A,B`, but A has taken the start of B, and
# left a move that nothing covers. So `cover` works on whole moves, from the front, and if one
# routine leads nowhere it tries the next. It returns the calls as a string, such as `"ABAC"`.
# [`combinations`](https://docs.python.org/3/library/itertools.html#itertools.combinations) does two
# jobs below: it picks the two ends of a stretch, and then it picks three stretches.

# %%
from itertools import combinations


def cover(rest, routines):
    """The shortest main routine that makes up `rest`, or None."""
    if not rest:
        return ""
    found = [
        name + tail
        for name, routine in zip("ABC", routines, strict=True)
        if rest[: len(routine)] == routine
        and (tail := cover(rest[len(routine) :], routines)) is not None
    ]
    return min(found, key=len, default=None)


whole = tuple(moves)
stretches = {whole[i:j] for i, j in combinations(range(len(whole) + 1), 2)}
stretches = sorted(stretch for stretch in stretches if len(day17.spell("".join(stretch))) <= 20)

mains = {three: cover(whole, three) for three in combinations(stretches, 3)}
covers = {three: main for three, main in mains.items() if main}
fitting = [three for three, main in covers.items() if len(",".join(main)) <= 20]
print(f"{len(stretches)} stretches make {len(mains):,} sets of three.")
print(f"Sets that cover the path: {len(covers)}. With a main routine that fits: {len(fitting)}.")

# %% [markdown]
# It works. Note the last test, which is easy to forget: the main routine has 20 characters too. With
# $n$ calls it needs $n - 1$ commas, so $2n - 1 \le 20$, and there can be ten calls at most. A set of
# short routines can cover the path perfectly well, and still be refused.
#
# But nearly all of that work was wasted. Only a handful of the stretches are beginnings of the
# path, and a set with none of those cannot even make the first move.
#
# ## A new routine starts where the others stop
#
# Names do not matter, so suppose that the routines are named in the order in which they are first
# called. Then A is a beginning of the path, and the only thing to choose is its length. Carry on
# from its end. The next call is either A again or the first call of B, and in that case B starts
# *right here*. Once more we choose only a length. The same goes for C.
#
# In general, say that a **plan** has covered the path up to some point. Then its next call is
#
# 1. a routine that it has, if the rest of the path begins with that routine; or
# 2. a new routine, which is a beginning of the rest, if it has fewer than three.
#
# There is no other possibility, so a search that tries all of these cannot miss a solution. And
# there are very few. A move takes at least three characters, and a comma to join it on, so $m$ moves
# need
#
# $$4m - 1 \le 20, \qquad \text{that is,} \qquad m \le 5.$$
#
# Five lengths for each of three routines make only $5^3 = 125$ choices of length, however long the
# path is. Now and then there is one more thing to choose, when a known routine fits but a new one
# could start there too, or when two known ones fit. A wrong choice is soon found out, since once all
# three routines are fixed, the rest of the path has to match them.

# %%
viz.source(day17.attempts, day17.compress)

# %% [markdown]
# `attempts` first reports the plan that it was given, and how many `pieces` (for now, moves) are
# left. Then it takes a longer and longer beginning of those, as `steps`. If that is a known
# routine, or may become a new one, it makes the call and goes on from there by recursion. If it is
# only the start of a known routine, it takes another piece. Otherwise no longer beginning can help,
# and it gives up. [`yield from`](https://docs.python.org/3/reference/expressions.html#yieldexpr)
# passes on everything that the deeper search yields.
#
# Where is the going back? A `Plan` is a pair of the main routine and the routines, and is never
# changed: each call makes a longer one. So when the deeper search runs dry, our own `plan` is just
# as it was, and the loop moves on to the next length. `compress` stops at the first attempt that has
# nothing left to cover.

# %%
plan = day17.compress(moves)
found = {"".join(routine) for three in fitting for routine in three}
assert plan.path() == path and found.issuperset(plan.routines)

everything = list(day17.attempts(moves, day17.Plan()))
print(f"The whole search is {len(everything)} attempts, against {len(mains):,} sets of three.")
print(*plan.lines(), sep="\n")

# %% [markdown]
# Step through the search. Most attempts die near the start. Watch C grow by one move at a time,
# then B grow by one while C starts afresh, like the digits of a counter. When all three are right,
# the rest of the path falls into place without another choice.

# %%
scenes.backtracking(moves)

# %% [markdown]
# ## Tell the robot
#
# The robot reads text as it writes it, one code at a time, with a 10 after each line. After the four
# lines it asks whether we want a video feed. We say `n`, since `y` prints the whole picture after
# every step. Its last output is too large to be a character, and that is the dust.
#
# Below, `vacuum.woken[0]` is a machine that has had its 2 and waits for the main routine, and
# [`encode`](https://docs.python.org/3/library/stdtypes.html#str.encode) turns text into its codes.

# %%
viz.source(day17.collect_dust)

# %%
assert day17.part2(vacuum) == day17.collect_dust(vacuum, plan)
print("Part 2:", day17.part2(vacuum))

# %% [markdown]
# If your last output is 10, print all the outputs as text. The robot says what it did not like, or
# shows an `X` where it fell.
#
# Here is the tour, with a letter where each call begins. Follow one colour: it draws the same shape
# every time, but turned, because L and R depend on the way that the robot is facing. That is why the
# repeats are so much easier to see in the list of moves than in the picture.

# %%
scenes.tour(view, plan, cover=True)

# %% [markdown]
# ## When whole moves are not enough
#
# We have assumed two things that the puzzle does not promise: that the tour goes straight over every
# crossing, and that routines meet at corners. Real inputs seem to be built that way. But a routine
# that ends in `5` and one that begins with `3` make a run of 8 between them, and then the path's
# moves need not repeat at all. Here is a path of that kind.

# %%
awkward = day17.Plan("ABACBCAACB", ("FRFFLFRFLFF", "FFFLFRFFRF", "FFRFLFLFFFRFFFF")).path()
print(fill("  ".join(map(day17.spell, day17.moves(awkward))), 70))
print("Cut between moves:", day17.compress(day17.moves(awkward)))
print("Cut between steps:", *day17.compress(awkward).lines(), sep="  ")

# %% [markdown]
# The search needed no change, since it cuts between whatever pieces it is given, and a string is a
# sequence of single steps. The price is that a routine now has dozens of possible lengths, not five,
# and that number is cubed. So the solver tries whole moves first.

# %%
viz.source(day17.find_plan)

# %% [markdown]
# The last resort, `search`, drops both assumptions. It is the same backtracking, but with no path
# fixed beforehand. A new routine is any short walk from where the robot stands, a known routine may
# be called whenever it would not make the robot fall, and the goal is to leave no cell dirty. Walks
# that stray least from `trace` come first. If it runs out of walks or reaches its limit, it says so.
#
# On the scaffold below, the straight path does not compress by moves. The search finds a tour
# that does, by turning at the ringed crossing.

# %%
tangle = scenes.laid_by("B,B,A,B,C,B,B,C,A,B", "R,6,R,8,L,10", "L,8,L,8,R,10,R,4", "R,4,L,4,L,12")
assert day17.compress(day17.moves(day17.trace(tangle))) is None
scenes.turns_at_crossings(tangle, day17.find_plan(tangle))

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(17, text)

# %% [markdown]
# ## Going further: let a regular expression backtrack
#
# Python's `re` module is itself a backtracking search. In a pattern, `\1` is a
# [backreference](https://docs.python.org/3/howto/regex.html#grouping): it matches the same text that
# the first group matched. Write one pattern that finds three routines in the spelled-out path. Which
# of the robot's rules does it leave unchecked?
#
# <details><summary>Why the answer works</summary>
#
# Add a comma at the end, so that every turn and distance is followed by one. A routine is then up to
# 20 characters and a comma, which cannot split a 12. The pattern is our argument, word for word: a
# new routine, any calls of it, a second new routine, any calls of those two, a third, and any calls
# of all three.
#
# It does not count the calls. So on an unlucky input it finds routines whose main routine is too
# long, and has no way to try again.
#
# </details>

# %% tags=["hide-cell"]
# Answer
import re

new = r"(.{1,20},)"
spelled = day17.spell(path) + ","
routines = re.fullmatch(rf"{new}\1*{new}(?:\1|\2)*{new}(?:\1|\2|\3)*", spelled).groups()

main = cover(spelled, routines)
assert "".join(routines["ABC".index(name)] for name in main) == spelled
print(",".join(main), *(routine.removesuffix(",") for routine in routines), sep="\n")
