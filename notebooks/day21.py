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
# # Day 21: Springdroid Adventure
#
# A droid crosses a hull that is full of holes, and at each tile it must either step or jump. We
# cannot steer it. [The puzzle](https://adventofcode.com/2019/day/21) has us write its reflexes in
# advance, in a language with three instructions and room for fifteen of them. Our input is an
# Intcode program ([day 9](day09.ipynb)) that reads such a script and tries it on hulls that we
# have not seen. If the droid crosses them all, it reports a number, the hull damage.
#
# There are two ideas today. **A script is a Boolean formula**, so we can reason one out. And **a
# failure is information**: each fall shows us a hull, and a search can learn from those until it
# has written the script for us.

# %%
from aoclib import viz
from aoclib.days import day21
from aoclib.intcode import Machine
from aoclib.viz.scenes import day21 as scenes

text = viz.load(21)
program = day21.parse(text)

# %% [markdown]
# ## Four sensors and one decision
#
# We write a hull with `#` for ground and `.` for a hole, and number its tiles from 0. A step
# moves the droid one tile, and a jump moves it exactly four. Its **sensors**, A to D, are true
# when there is ground one to four tiles ahead. Here it stands on tile 1 of `###..#.###`, and
# reads true, false, false, true.

# %%
scenes.choices("###..#.###", tile=1)

# %% [markdown]
# A **script** also has two registers that it can write: T, for rough work, and J. Both start out
# false at every tile, so the droid remembers nothing. If J ends up true, it jumps.
#
# | Instruction | In Python |
# | --- | --- |
# | `AND X Y` | `Y = X and Y` |
# | `OR X Y` | `Y = X or Y` |
# | `NOT X Y` | `Y = not X` |
#
# X is any sensor or register, and Y is T or J. That is little enough to model in Python, which
# will let us try a script on any hull that we like. The droid's **footsteps** are the tiles on
# which it comes down.

# %%
viz.source(day21.jumps, day21.footsteps, day21.crosses)

# %%
print(day21.footsteps(["NOT A J"], "###.#####"))
print(day21.footsteps(["NOT A J"], "###..#.###"))

# %% [markdown]
# `NOT A J` jumps at the last moment. It clears the lone hole, but on the hull in the picture it
# leaps from tile 2 into the hole at tile 6.
#
# <details><summary>Hint 1: a nudge</summary>
#
# Print what the program outputs as text. When the droid falls, it draws you a picture.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Ask two questions separately. When is a jump certain death? When is there a reason to jump?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Jump as soon as there is a hole at A, B or C, provided that D is ground.
#
# </details>
#
# ## Let it fall
#
# We type a script into the program as ASCII codes, as on [day 17](day17.ipynb): an instruction to
# a line, and then `WALK` on a line of its own. `talk` does the conversion in both directions. Here
# is the end of what the program has to say about `NOT A J`, with `@` for the droid.

# %%
report = Machine(program).talk("NOT A J", "WALK")
print(*report.strip().split("\n\n")[-3:], sep="\n\n")

# %% [markdown]
# `attempt` wraps that up. The damage is the one output too large to be a character. Failing that,
# `drawn_hull` reads the hull out of the picture.

# %%
viz.source(day21.Attempt, day21.attempt)

# %% [markdown]
# ## From a formula to a script
#
# The last moment is the wrong time to jump, because by then there is no choice of where to land.
# So take the first good chance. There is a reason to jump if any of A, B and C is a hole, and the
# landing is good if D is ground. With $\lnot$ for *not*, $\land$ for *and*, and $\lor$ for *or*:
#
# $$J = (\lnot A \lor \lnot B \lor \lnot C) \land D.$$
#
# Each $\lnot$ there would cost an instruction. But "one of them is a hole" is the same as "they
# are not all ground". That is **De Morgan's law**, and it leaves a single $\lnot$:
#
# $$J = \lnot (A \land B \land C) \land D.$$
#
# Now work from the inside outwards, keeping the value so far in J. There is no instruction to copy
# a sensor, but J starts out false, so an `OR` does that.
#
# | Instruction | J afterwards |
# | --- | --- |
# | `OR A J` | $A$ |
# | `AND B J` | $A \land B$ |
# | `AND C J` | $A \land B \land C$ |
# | `NOT J J` | $\lnot (A \land B \land C)$ |
# | `AND D J` | $\lnot (A \land B \land C) \land D$ |

# %%
print("Part 1:", day21.attempt(Machine(program), day21.WALK_SCRIPT, "WALK").damage)

# %% [markdown]
# ## Part 2: look where you land
#
# End the script with `RUN` in place of `WALK`, and the droid gets five more sensors, E to I, for
# the tiles five to nine ahead. It also gets harder hulls. The jump is still four tiles long.

# %%
print("The same script falls on", day21.attempt(Machine(program), day21.WALK_SCRIPT, "RUN").hull)

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# The droid lands safely and falls afterwards. Which decision was the real mistake?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Once it has landed on D, it must step or jump again. Which two sensors show those tiles now?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Jump as before, but only if E or H is ground as well.
#
# </details>
#
# Here is a hull of that kind, with the old script above and a better one below. Pause at tile 1.
# C is a hole and D is ground, so the old script jumps. But D is an island: a step from there leads
# to E and a jump to H, and both are holes. The lower droid waits two tiles.

# %%
island = "####.#.##...####"
lanes = {
    "The script of part 1": (day21.WALK_SCRIPT, island),
    "A script that also looks at H": (day21.RUN_SCRIPT, island),
}
scenes.crossings(lanes, "RUN")

# %% [markdown]
# The direct cure is to ask for a way onward as well as a landing:
#
# $$J = \lnot (A \land B \land C) \land D \land (E \lor H).$$
#
# The new bracket cannot be worked out in J without wiping what is there, and this is what T is for.
# Add `OR E T`, `OR H T` and `AND T J` to the first script, and you have eight lines that earn the
# star.
#
# We can do it in six. The jump that went wrong was the earliest possible one, made for a hole as
# far off as C, when there were still two chances to come. So let us be fussy about that jump
# alone, and make it only if a second jump would land well, on H. For a hole at A or B we jump as
# before. Then De Morgan's law, used twice, gives a formula whose brackets nest:
#
# $$
# \begin{aligned}
# J &= (\lnot A \lor \lnot B \lor (\lnot C \land H)) \land D \\
#   &= \lnot (A \land B \land (C \lor \lnot H)) \land D.
# \end{aligned}
# $$
#
# Nested brackets need only J. Start at $\lnot H$ and work outwards.

# %%
viz.source(day21, "RUN_SCRIPT")

# %% [markdown]
# Those were reasons to try the two scripts, and not proofs. So we test them. A hull is
# **survivable** if a droid that could see all of it would get across, which we find out by marking
# each tile that can be reached. `hulls(span=9)` lists every survivable hull whose holes lie within
# nine tiles, after a run-up of five.

# %%
from aoclib.samples.day21 import hulls, survivable

# %%
viz.source(survivable)

# %%
scripts = {
    "Part 1's": day21.WALK_SCRIPT,
    "E or H": (*day21.WALK_SCRIPT, "OR E T", "OR H T", "AND T J"),
    "H for C alone": day21.RUN_SCRIPT,
}
short, long = hulls(span=9), hulls(span=12)


def falls(script, some_hulls):
    return [hull for hull in some_hulls if not day21.crosses(script, hull)]


viz.table(
    ["Script", "Lines", f"Falls in {len(short)} of span 9", f"Falls in {len(long)} of span 12"],
    [(name, len(s), len(falls(s, short)), len(falls(s, long))) for name, s in scripts.items()],
)

# %%
print("Part 2:", day21.attempt(Machine(program), day21.RUN_SCRIPT, "RUN").damage)

# %% [markdown]
# The shorter script is also the quicker one to run, since the Intcode program interprets every
# line at every tile. In Jupyter, you can try a script and a hull of your own here.

# %%
scenes.workbench(program, scripts["E or H"], island)

# %% [markdown]
# ## No script crosses every hull
#
# The last column of the table is a warning: both new scripts fall on hulls that could have been
# survived. No cleverer script could bring that column down to zero. Take these two hulls:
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
# So there is no right script, only one that is right for the hulls in our input. If ours falls,
# we need a way to find another. That is the rest of this chapter, and you need none of it for the
# stars.
#
# ## Learning from each fall
#
# Trying every script is hopeless. With `RUN` there are $3 \times 11 \times 2 = 66$ different
# instructions, and so $66^6$, over 80 thousand million, scripts of six lines. Each would cost a
# run of the Intcode program.
#
# Instead we keep a list of the hulls on which we have fallen, and look for a script that crosses
# those, using our own model. Then we try it for real. Either it succeeds, or it falls on a hull
# that cannot be in the list, and the list grows. The program has only so many hulls, so this ends.
# The method is known as **counterexample-guided synthesis**. In the code, `learner.learn` adds a
# hull to the list, and returns the next script to try.

# %%
viz.source(day21.attempts)

# %% [markdown]
# ## Write the last line first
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
scenes.backwards(day21.WALK_SCRIPT, "#####.#..##.###")

# %% [markdown]
# Call the last few lines of a script a **draft**. We can judge a draft before it is finished: let
# the droid do as it likes on the open tiles, and see whether every hull still has a route. If one
# has none, no earlier lines can help, and we drop the draft along with every script that ends in
# it.
#
# That test runs many thousands of times, so we lay all the hulls end to end in one integer, a bit
# to a tile, and call that a **course**. Any set of tiles is then an integer too, in which `&` keeps
# what two sets share, `|` joins them and `& ~` takes one from the other ([day 24](day24.ipynb)
# explains this at leisure). Shifting left by 1 or by 4 makes all the droids step or jump at once.
#
# A draft comes down to two such sets: the tiles where the droid **may step**, and those where it
# **may jump**. An open tile is in both, and to settle it is to take it out of one.

# %%
from aoclib.days.day21 import search as day21_search

# %%
viz.source(day21_search.Draft)

# %% [markdown]
# `routes` is the test. A tile is safe if it is past the last hole, or if a move that is allowed
# there leads to a safe tile, so the first loop spreads safety backwards until it stops growing. If
# some hull's start is not safe, the draft has failed. Otherwise the second loop goes forwards from
# the starts, to find the safe tiles that a droid can reach. No other tile matters any more.

# %%
viz.source(day21_search, "Course.routes")

# %% [markdown]
# Here are the tiles that it keeps on the hull with the island, for two possible last lines.
# `AND D J` leaves a way across, and the island, tile 5, is already known to be no part of it.
# `AND A J` forbids a jump from the edge of a hole. The wide hole needs one, so nothing is left.

# %%
course = day21_search.Course([island], "ABCD")
for sensor in "DA":
    alive = course.routes(may_step=course.tiles, may_jump=course.sensors[sensor])
    print(f"AND {sensor} J:", [tile for tile in range(len(island)) if alive >> tile & 1])

# %% [markdown]
# A draft grows by one **rule** at a time. A rule is an `AND` or an `OR` into J, of either a sensor
# or a value worked out in T just before, such as `NOT B T`, `OR T J`. We store it as its lines, the
# tiles on which it forces J, and the value that it forces. `extensions` puts each rule in front of
# a draft, skips those that settle nothing new, and keeps those that pass the test.

# %%
viz.source(day21_search.extensions)

# %% [markdown]
# Too many drafts survive to extend them all. So we file them by their number of lines, and for each
# length extend only the few that leave the fewest tiles open, as those are nearest to being
# finished. This is a **beam search**, and the number kept is its **width**. (`nsmallest` is from
# `heapq`, of [day 18](day18.ipynb).)

# %%
viz.source(day21_search.beam)

# %% [markdown]
# A draft is a finished script if it still has its routes when J is false on all its open tiles. A
# narrow beam is quick, but may throw away the only draft that leads to one. So the `Learner` starts
# with a width of one, and triples it until it has a script or its allowance of work is spent.
# It can fail to find a script that exists, and then says so. It cannot give a wrong answer,
# because the number always comes from the Intcode program.
#
# Let us give it no help at all, and start from the empty script. In each frame, the newest script
# crosses all the old hulls, and falls on the one that it adds.

# %%
history = list(day21.attempts(program, (), "RUN"))
scenes.learning(history)

# %%
assert history[-1].damage == day21.part2(program)
print(f"After {len(history) - 1} falls:", *history[-1].script, sep="\n")

# %% [markdown]
# It is not the script that we wrote, nor the shortest, but it earns the same star. The solver
# starts from our reasoned script, and calls on the search only if that falls. To see it do so, we
# build a program with a hull from the table's last column.

# %%
from random import Random

from aoclib.samples.day21 import droid

awkward = droid(walk=hulls(span=4), run=falls(day21.RUN_SCRIPT, long)[:1], rng=Random(21))
for tried in day21.attempts(day21.parse(awkward.text), day21.RUN_SCRIPT, "RUN"):
    print(", ".join(tried.script))
    print(f"    falls on {tried.hull}" if tried.hull else "    gets across")
assert tried.damage == awkward.part2

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(21, text)

# %% [markdown]
# ## Going further: the shortest walk
#
# Our script for part 1 has five lines. What is the fewest that will cross the seven hulls of
# `hulls(span=4)`? A beam search cannot tell you, since it does not try everything.
#
# <details><summary>A hint</summary>
#
# Two scripts that leave the same values in T and J on every tile are as good as each other. Search
# breadth first ([day 15](day15.ipynb)) over those pairs of values, and not over scripts.
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# A register is the set of tiles on which it is true, so an instruction is one operation on two
# integers. Breadth-first search meets each pair of sets first by a shortest script, and so the
# first pair whose J crosses every hull gives the minimum. It is four: on these hulls there is no
# need to look at B.
#
# </details>


# %% tags=["hide-cell"]
# Answer
def shortest_script(some_hulls):
    course = day21_search.Course(some_hulls, "ABCD")
    queue, seen = [(0, 0, ())], {(0, 0)}
    for t, j, script in queue:
        if course.routes(may_step=course.tiles & ~j, may_jump=j):
            return script
        for name, x in (course.sensors | {"T": t, "J": j}).items():
            for target, y in ("T", t), ("J", j):
                for operation, value in ("AND", x & y), ("OR", x | y), ("NOT", course.tiles & ~x):
                    pair = (value, j) if target == "T" else (t, value)
                    if pair not in seen:
                        seen.add(pair)
                        queue.append((*pair, (*script, f"{operation} {name} {target}")))


best = shortest_script(hulls(span=4))
print(*best, sep="\n")
assert len(best) == 4 and not falls(best, hulls(span=4))
