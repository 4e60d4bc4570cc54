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
# # Inside an Intcode program
#
# On twelve days you are handed a program, and told only what goes in and what comes out. Here we
# open one. The arcade game of [day 13](day13.ipynb) gives a different number of points for each
# block that you break, and the puzzle never says how it decides. We will find out.
#
# There are two tools. A **map** shows a program's functions without running it, and a **debugger**
# runs it one instruction at a time, forwards or backwards. You need the finished computer of
# [day 9](day09.ipynb). This page gives away how to play day 13's second part.
#
# No address is written into these cells, so they work just as well on your own input.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.intcode import Machine, parse_program
from aoclib.intcode.debugger import Console, Debugger
from aoclib.intcode.mapping import Map
from aoclib.viz.scenes import inside_intcode as scenes

program = parse_program(viz.load(13))
print(f"The program is {len(program):,} numbers long.")

# %% [markdown]
# ## The map
#
# Intcode has no instruction for a call, but programs have a habit. The caller puts its arguments in
# `[rb+1]`, `[rb+2]` and so on (`rb` is the relative base), puts the address to come back to in
# `[rb+0]`, and jumps. A **function** ends by jumping to `[rb+0]`. So the map starts at address 0,
# follows every jump, and notes which of them are calls. It names each function after its address,
# and the code at 0 is `main`.
#
# In this **call graph**, an arrow leads from a function to one that it calls.

# %%
chart = Map(program)
scenes.atlas(chart)

# %% [markdown]
# One function takes input, and that must be the game's main loop, reading the joystick. But which
# one keeps the score? We could read them all. It is quicker to catch it in the act.
#
# ## Run to the first points
#
# First we need some moves that score. This is day 13's player, which keeps the paddle under the
# ball. It also notes its moves up to the first points.


# %%
def play(memory):
    """The final score, and the moves that earn the first points."""
    machine = Machine([2, *memory[1:]])
    outputs = machine.run()
    score, columns, opening = 0, {}, []
    while True:
        for i in range(0, len(outputs), 3):
            x, _, value = outputs[i : i + 3]
            if x == -1:
                score = value
            else:
                columns[value] = x
        if machine.halted:
            return score, opening
        ball, paddle = columns[4], columns[3]
        move = (ball > paddle) - (ball < paddle)
        if score == 0:
            opening.append(move)
        outputs = machine.run(move)


score, opening = play(program)
print("The first points come with move", len(opening))

# %% [markdown]
# Now we give those moves to the debugger. `Debugger` takes Python calls, and a `Console` drives it
# by typed commands. A score is output as three numbers: −1, 0 and the score. The game opens by
# showing a score of 0, so we run to the second −1. Then `until 0` runs on past the next output of
# 0.
#
# `=>` marks the instruction that is about to run, after its address. Its parameters are called
# **operands**: `[12]=7` is cell 12, which now holds 7, and a bare number is an immediate value. The
# last operand of an `add` or a `mul` is where the result goes.
# ([Compiling to Intcode](compiling.ipynb) has a table of these names.)

# %%
debugger = Debugger([2, *program[1:]], opening)
console = Console(debugger)


def do(command):
    print("(debug)", command)
    print(console.do(command))


debugger.run_to_output(-1)
debugger.run_to_output(-1)
do("until 0")
do("stack")

# %% [markdown]
# That `out` is about to output the score, and `stack` lists the calls that led here, innermost
# first. Most debuggers could take us this far. But the interesting part, where the number was made,
# is already over.
#
# ## Go back to where it was made
#
# So we run backwards. `rewind` undoes instructions as far as the last write to a cell. If that
# write was only a copy, we ask the same about the cell that it was copied from, until we come to
# some real arithmetic. Copies go in disguise, as `add x, 0` or `mul 1, x`. The method `plain` sees
# through that, and `address_of` says which cell an operand such as `[rb+3]` means just now.


# %%
def trace(cell):
    """Go back to the arithmetic that made the value in `cell`."""
    while True:
        do(f"rewind {cell}")
        verb, operands = debugger.instruction.plain()
        if verb != "copy":
            return operands
        cell = debugger.address_of(operands[0])


(shown,) = debugger.instruction.operands
a, b, total = trace(debugger.address_of(shown))

# %% [markdown]
# There it is: a cell that holds 0 is added to some points, and the sum goes back into the same
# cell. That cell is the score. Here is the function that we have landed in. Each box is a
# **block**, a run of instructions that is entered only at the top and left only at the bottom (no
# relation to the game's blocks). `cell12` and `code12` both stand for address 12.

# %%
print("The score is in cell", total.parameter)
print("Look for address", debugger.machine.ip)
scorer = chart.function_at(debugger.machine.ip)
scenes.atlas(chart, scorer.entry)

# %% [markdown]
# The map shows the points as `[?]`, where the debugger showed an address. That is because the
# instruction just before *writes* that parameter. Intcode has no other way to look up an item in a
# list: a program works out the item's address, and edits its own code. So we trace once more, and
# this time follow the parameter itself: `points.cell` is where it stands in the code. `fixed()`
# gives an operand's value if it is a bare number.

# %%
points = b if a.parameter == total.parameter else a
a, b, _ = trace(points.cell)
table = a.fixed() or b.fixed()
print("The table starts at", table)

# %% [markdown]
# The address is a fixed number plus an index. So the points are not calculated at all: they wait in
# a table. In the book's input the index is `y * width + x`. A real one shuffles its table, and if
# you go on tracing the index you will meet a function that multiplies, adds and takes a remainder.
#
# ## Test the theory
#
# If the table has an entry for each square of the screen, and nothing else counts, then filling it
# with ones must make the final score equal to the number of blocks.

# %%
tiles = Machine(program).run()[2::3]
rigged = list(program)
rigged[table : table + len(tiles)] = [1] * len(tiles)
rigged_score, _ = play(rigged)
assert rigged_score == tiles.count(2)
print("One point for each block, as predicted.")

# %% [markdown]
# The method suits any program: stop at an output that you care about, and `rewind` to where it came
# from. When the question is *why* it went that way, go `back` to the last jump, and rewind the cell
# that the jump tested. Try it on the floor that weighs you in [day 25](day25.ipynb).
#
# ## The debugger
#
# Here it is to drive yourself, on any day's program or one that you paste. To repeat our search,
# type `set 0 2`, then `input` and the moves printed below, then `until -1` twice (the first outputs
# the whole screen) and `until 0`. Then `rewind` the cell that `out` shows, written as a number or
# like `rb+3`. If your own Intcode computer goes wrong, step through the same program here, and see
# where the two first differ.

# %%
print("input", *opening)
scenes.debugger(13)

# %% [markdown]
# With `aoclib` installed, both tools are also commands. `debug` takes the same words, typed or
# piped in, and `graph` prints the whole map for [Graphviz](https://graphviz.org/)'s `dot` to draw,
# or with `--json` for a script. `disassemble` lists the program as text.
#
# ```text
# aoclib intcode debug day13.txt
# aoclib intcode disassemble day13.txt
# aoclib intcode graph day13.txt > map.dot
# dot -Tsvg map.dot > map.svg
# ```
#
# ## How they work
#
# **Going back** needs no copies of memory. Apart from the instruction pointer, an instruction changes
# only one thing. So the debugger notes where each instruction stood, which cell it wrote, and what
# was there before. To undo it is to put that back. An input that was used returns to the queue, and
# an output is taken off the list.
#
# **The map** has the harder job, since nothing says which numbers are code, and some functions are
# reached only through an address that is kept in a table or passed as an argument. It takes the
# surest evidence first: what can be reached from address 0; then cells that spell words; then any
# number in the program that is the address of a run of well-formed instructions. For a call through
# such a **pointer** it lists every function whose address the program holds, which may be more than
# are ever called. And it cannot see code that a program makes as it runs, as [day 5](day05.ipynb)'s
# does with one opcode.
#
# ## Exercise
#
# Where does a program spend its time? Write `busiest`, which runs a program to its end, and returns
# the address of the function in which most instructions ran. `debugger.step()` runs one instruction,
# and `debugger.machine.halted` says when to stop. `debugger.stack()` yields the calls in progress,
# innermost first, and each has an `entry`. Outside any call, count for address 0.

# %% tags=["exercise"]
from aoclib.intcode.assembler import assemble

# The input says how often to call `twice`, which calls `once` twice.
example = assemble("""
        arb  100
        in   [n]
loop:   jz   [n], done
        copy next, [rb]
        jump twice
next:   add  [n], -1, [n]
        jump loop
done:   halt
twice:  arb  1
        copy again, [rb]
        jump once
again:  copy end, [rb]
        jump once
end:    arb  -1
        jump [rb]
once:   out  1
        out  2
        out  3
        jump [rb]
n:      data 0
""")


def busiest(program, inputs): ...


examples = [((example, [0]), 0), ((example, [9]), 43)]
viz.check(busiest, examples)

# %% tags=["hide-cell"]
# Answer
from collections import Counter


def busiest(program, inputs):
    debugger, counts = Debugger(program, inputs), Counter()
    while not debugger.machine.halted:
        call = next(debugger.stack(), None)
        counts[call.entry if call else 0] += 1
        debugger.step()
    return counts.most_common(1)[0][0]


assert viz.check(busiest, examples)
