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
# open three of them. We will find out how the arcade game of [day 13](day13.ipynb) decides what a
# block is worth, what shape the beam of [day 19](day19.ipynb) really is, and where the adventure of
# [day 25](day25.ipynb) keeps its text and its weights. That spoils all three puzzles.
#
# We have three tools. A **map** shows a program's functions without running it, a **decompiler**
# turns them into Python, and a **debugger** runs them one instruction at a time, forwards or
# backwards. You should know the finished computer of [day 9](day09.ipynb).
#
# The book's programs are our own, and plainer than the real ones. But no address is written into
# these cells, so the same steps work on your input, and we say where yours will look different.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.intcode import Machine, parse_program
from aoclib.intcode.debugger import Console, Debugger
from aoclib.intcode.mapping import Map
from aoclib.viz.scenes import inside_intcode as scenes

ARCADE = parse_program(viz.load(13))
print(f"Day 13's program is {len(ARCADE):,} numbers long.")

# %% [markdown]
# ## The map
#
# Intcode has no instruction for a call, but programs have a habit. The caller puts its arguments in
# `[rb+1]`, `[rb+2]` and so on (`rb` is the relative base), puts the address to come back to in
# `[rb+0]`, and jumps. A **function** ends by jumping to `[rb+0]`. So the map starts at address 0,
# follows every jump, and notes which of them are calls. It names each function after its address,
# and the code at 0 is `main`.
#
# In this **call graph**, an arrow leads from a function to one that it calls. Choose a function
# from the menu to read it as Python. The decompiler cannot know what anything was called, so
# arguments and local variables are `a`, `b`, `c` and so on, and `cell12` or `memory[12]` is the cell
# at address 12. `read()` takes an input, and `write(a)` gives an output.

# %%
chart = Map(ARCADE)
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


score, opening = play(ARCADE)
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
debugger = Debugger([2, *ARCADE[1:]], opening)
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
# cell. That cell is the score. Here is the function that we have landed in, as Python and as a map.
# Each box of the map is a **block**, a run of instructions that is entered only at the top and left
# only at the bottom (no relation to the game's blocks). In it, `code12` also stands for address 12.

# %%
print("The score is in cell", total.parameter)
print("Look for address", debugger.machine.ip)
scorer = chart.function_at(debugger.machine.ip)
scenes.atlas(chart, scorer.entry)

# %% [markdown]
# The map shows the points as `[?]`, where the debugger showed an address. That is because the
# instruction just before *writes* that parameter. Intcode has no other way to look up an item in a
# list: a program works out the item's address, and edits its own code. The decompiler knows
# the trick, and writes it as `memory[…]`. To see which list this is, we trace once more, and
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
tiles = Machine(ARCADE).run()[2::3]
rigged = list(ARCADE)
rigged[table : table + len(tiles)] = [1] * len(tiles)
rigged_score, _ = play(rigged)
assert rigged_score == tiles.count(2)
print("One point for each block, as predicted.")

# %% [markdown]
# The method suits any program: stop at an output that you care about, and `rewind` to where it came
# from.
#
# ## The shape of the beam
#
# Day 19's program reads `x` and `y`, and outputs 1 if that point is in the beam. It is short enough
# to read whole, so here is every function that the decompiler finds.

# %%
from aoclib.intcode.decompiler import Decompilation

DRONE = parse_program(viz.load(19))
print(*Decompilation(Map(DRONE)).functions.values(), sep="\n\n")

# %% [markdown]
# In the book's program you can read the answer straight off: two comparisons, one for each edge of
# the beam. A real one takes trouble to hide it. It passes functions to other functions, which shows
# as `call(…)`, and it multiplies three numbers by first sorting them, recursively. You could work
# through that with a pencil, but the debugger can do the algebra for us.
#
# The idea is to run the program as usual, and to note for each cell *how* its number was made. Say
# that a cell receives the first input. We note `x` for it. If the program multiplies that cell by 3,
# we note `3*x` for the result, and if it multiplies that by the first cell again, `3*x*x`. Intcode
# can only add and multiply, so every such **formula** is a sum of terms. We keep it as a dictionary
# from the names in a term to the number in front: `3*x*x + 5` is `{("x", "x"): 3, (): 5}`.


# %%
def plus(a, b):
    sums = {names: a.get(names, 0) + b.get(names, 0) for names in a | b}
    return {names: n for names, n in sums.items() if n}


def times(a, b):
    product = {}
    for left, m in a.items():
        for right, n in b.items():
            product = plus(product, {tuple(sorted(left + right)): m * n})
    return product


def spell(formula):
    terms = []
    for names, n in sorted(formula.items(), reverse=True):
        terms.append("*".join(names if names and n == 1 else [str(n), *names]))
    return " + ".join(terms).replace("+ -", "- ") or "0"


print(spell(times({("x",): 3, (): 5}, {("x",): 1, (): -1})))

# %% [markdown]
# That was `3*x + 5` times `x - 1`. Now `follow` steps through a program and keeps those notes. Before
# each instruction it yields the opcode and the formulas of the operands, so that we can watch for
# whatever interests us. A cell with no note is simply the number that it holds, unless we have
# listed it in `named`, which day 25 will need.


# %%
def follow(debugger, input_names="", named=()):
    machine, input_names = debugger.machine, iter(input_names)
    notes = {cell: {(f"[{cell}]",): 1} for cell in named}
    while not (machine.halted or machine.waiting):
        opcode = debugger.instruction.opcode
        cells = [debugger.address_of(operand) for operand in debugger.instruction.operands]
        formulas = [notes.get(cell, {(): machine[cell]}) for cell in cells]
        yield opcode, formulas
        if opcode == 1:
            notes[cells[2]] = plus(formulas[0], formulas[1])
        elif opcode == 2:
            notes[cells[2]] = times(formulas[0], formulas[1])
        elif opcode == 3:
            notes[cells[0]] = {(next(input_names, "input"),): 1}
        elif opcode in (7, 8):  # The result is just 0 or 1.
            notes.pop(cells[2], None)
        debugger.step()


# %% [markdown]
# Send the drone to a point that is far outside the beam. The last time that the program asks
# whether something made of `x` and `y` is less than something else (opcode 7) must be the test that
# turned the point down. We do that once on each side of the beam.


# %%
def last_test(x, y):
    for opcode, formulas in follow(Debugger(DRONE, [x, y]), "xy"):
        if opcode == 7 and any(names for names in formulas[0] | formulas[1]):
            test = formulas[:2]
    return test


edges = [last_test(1, 1000), last_test(1000, 1)]
for less, more in edges:
    print("Outside if", spell(less), "<", spell(more))

# %% [markdown]
# The book's two tests are the ones that we read above. A real program's have squares in them: with
# three numbers $A$, $B$ and $C$ of its own, a point is outside if $Cxy < By^2 - Ax^2$, or if
# $Cxy < Ax^2 - By^2$.
#
# Either way, try doubling both `x` and `y`. The two sides of a test grow by the same factor, so the
# verdict stays the same. That is why the beam's edges are straight lines from the emitter, which the
# puzzle shows but never promises. But we have followed just two runs, so let us check the formulas
# against the drone itself.


# %%
def value(formula, x, y):
    return sum(n * x ** names.count("x") * y ** names.count("y") for names, n in formula.items())


def in_beam(x, y):
    return not any(value(less, x, y) < value(more, x, y) for less, more in edges)


grid = [(x, y) for x in range(50) for y in range(50)]
assert all(Machine(DRONE).run(x, y) == [in_beam(x, y)] for x, y in grid)
print(f"The formulas agree with the drone at all {len(grid):,} points.")

# %% [markdown]
# ## Where the adventure keeps its text
#
# Day 25 prints pages of text. Yet if you turn the numbers of a real input into characters, you will
# find none of its sentences. So where do the letters come from?
#
# We can ask `follow`. This time we give a name to every cell that is not part of an instruction:
# `[12]` will stand for whatever cell 12 held when we started. Here are the formulas of the first five
# letters that the game outputs (opcode 4).

# %%
ADVENTURE = parse_program(viz.load(25))
SHIP_MAP = Map(ADVENTURE)
CODE = {
    cell
    for function in SHIP_MAP.functions.values()
    for block in function.blocks
    for cell in range(block.start, block.end)
}
DATA = set(range(len(ADVENTURE))) - CODE

# %%
speaker, letters = Debugger(ADVENTURE), []
for opcode, formulas in follow(speaker, named=DATA):
    if opcode == 4:
        letter = chr(speaker.machine[speaker.address_of(speaker.instruction.operands[0])])
        if letter.isalpha():
            letters.append((letter, formulas[0]))
            print(letter, "=", spell(formulas[0]))
        if len(letters) == 5:
            break
scenes.atlas(SHIP_MAP, SHIP_MAP.function_at(speaker.machine.ip).entry)

# %% [markdown]
# In the book's game, each letter is simply a cell, and the cells stand in order. The function
# that we have stopped in shows how it knows when to finish: the cell before the text holds its
# length.
#
# A real game also puts the length first, but its formulas have up to three terms. One cell moves on
# with each letter, one cell stays the same, and a number counts up. The cell that stays the same is
# the length, and the number is the letter's position, counted from 0. So a real game would store
# `Hi`, whose codes are 72 and 105, as `2, 70, 102`, and print 70 + 2 + 0 and then 102 + 2 + 1. That
# small disguise is enough to stop you from reading the ship's secrets out of your input.
#
# ## How the floor weighs you
#
# To watch the floor at work, we have to get there. We borrow the droid from
# [day 25](day25.ipynb), which explores the ship, picks up all that is safe, and walks to the last
# door. `Debugger.from_machine` then carries on from where a machine has got to.

# %%
from aoclib.days.day25.ship import SAFE, Droid, explore, walk_to_floor

droid = Droid(Machine(ADVENTURE))
walked = [*explore(droid), *walk_to_floor(droid)]
items, (_, door) = droid.found(SAFE), droid.floor
print(f"After {len(walked)} commands we hold {len(items)} items. The floor is to the {door}.")


def step_onto_floor(dropped=()):
    """A debugger that is about to read the last command, after dropping some items."""
    machine = droid.machine.copy()
    machine.talk(*[f"drop {item}" for item in dropped])
    debugger = Debugger.from_machine(machine)
    debugger.give(door + "\n")
    return debugger


# %% [markdown]
# Somewhere the game must add up what we carry, and compare the total with something. That total
# will have a term for each item. So we stop at the first comparison (opcode 7 or 8) of a formula
# that is as long as that.

# %%
scales = step_onto_floor()
for opcode, formulas in follow(scales, named=DATA):
    if opcode in (7, 8) and len(load := max(formulas[:2], key=len)) >= len(items):
        break
place = scales.machine.ip
load_cell = scales.address_of(scales.instruction.operands[formulas.index(load)])
print("load =", spell(load))
print("It is compared at address", place)
scenes.atlas(SHIP_MAP, SHIP_MAP.function_at(place).entry)

# %% [markdown]
# Each cell in that formula is one item's entry in a table. The book's game compares their sum with a
# number that you can read in the Python.
#
# A real game hides both halves. Its formula ends by taking a number away, because each weight is
# stored with a little added. And you will have stopped in a function that only passes the load on,
# to be taken apart into binary digits. Each digit is then checked against a second table, in which
# an entry above a certain threshold means 1, and any other means 0.
#
# We need not undo either disguise, since we now know where the true load turns up. A **breakpoint**
# stops the debugger whenever it reaches an address. So we drop one item, run to that comparison, and
# see how much lighter we have become.


# %%
def weigh(dropped=()):
    debugger = step_onto_floor(dropped)
    debugger.breakpoints.add(place)
    debugger.resume()
    return debugger.machine[load_cell]


everything = weigh()
weights = {item: everything - weigh([item]) for item in items}
for item in sorted(items, key=weights.get):
    print(f"{weights[item]:>13,}  {item}")

# %% [markdown]
# In a real game these are all different powers of two, so no two loads weigh the same.
#
# Now that we know the weights, we can put every possible load in order, from the lightest to the
# heaviest. The floor says whether a load is too light, so
# [`bisect_left`](https://docs.python.org/3/library/bisect.html#bisect.bisect_left) can halve the
# list until it has the first that is not. That takes about one try for each item. If our weights
# are right, the floor will accept that load.

# %%
from bisect import bisect_left
from itertools import combinations


def reply(carried):
    drops = [f"drop {item}" for item in items if item not in carried]
    return droid.machine.copy().talk(*drops, door)


loads = [carried for size in range(len(items) + 1) for carried in combinations(items, size)]
loads.sort(key=lambda carried: sum(map(weights.get, carried)))
# The voice speaks of the other droids: if they are heavier, ours is too light.
right = loads[bisect_left(loads, True, key=lambda carried: "are heavier" not in reply(carried))]
assert "Analysis complete" in reply(right)
print(f"The floor wants {sum(map(weights.get, right)):,}:", ", ".join(right))

# %% [markdown]
# ## Read any program
#
# Here are the map and the decompiler for any day's program, or for one that you paste. Some programs
# cannot be turned into Python. Day 5's changes one of its own opcodes as it runs, so for that you get
# the map, and a sentence that says why there is no more.

# %%
scenes.explorer(19, {13: ARCADE, 19: DRONE, 25: ADVENTURE})

# %% [markdown]
# ## The debugger
#
# And here is the debugger, to drive yourself. Its first line says which program it holds. To repeat
# our search for day 13's points, type these commands one at a time. The first puts the quarters in,
# and the second queues our moves.

# %%
recipe = ["set 0 2", "input " + " ".join(map(str, opening)), "until -1", "until -1", "until 0"]
print(*recipe, sep="\n")

# %% [markdown]
# Then `rewind` the cell that `out` shows, written as a number or like `rb+3`. If your own Intcode
# computer goes wrong, step through the same program here, and see where the two first differ.

# %%
scenes.debugger(13, {13: ARCADE, 19: DRONE, 25: ADVENTURE})

# %% [markdown]
# With `aoclib` installed, the tools are also commands. `debug` takes the same words, typed or piped
# in. `decompile` prints a whole Python file, which takes the program's inputs as its arguments.
# `disassemble` lists the instructions, and with `--plain` leaves out their disguises. `graph` prints
# the whole map for [Graphviz](https://graphviz.org/)'s `dot` to draw, or with `--json` for a script.
#
# ```text
# aoclib intcode debug day13.txt
# aoclib intcode decompile day19.txt > drone.py
# python drone.py 7 9
# aoclib intcode disassemble --plain day13.txt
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
# **The decompiler** starts from the map, and writes one Python statement for each instruction. A cell
# of the stack that a function reads before it has written it must be a parameter. A value that is
# used only once moves to the place where it is used, which is how three instructions become
# `a * b + c < d`. Last, a jump back becomes a `while`, and a jump forwards an `if`.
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
