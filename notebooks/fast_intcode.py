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
# # Making Intcode fast
#
# Twelve of the 25 days run on the Intcode machine that [day 9](day09.ipynb) finishes, and together
# they take some millions of instructions. A plain interpreter spends most of that time asking
# questions that it has asked before. Which opcode is this? Which modes? Where do the parameters
# point?
#
# This appendix builds the machine that the solvers really use. It **asks once, and writes the
# answers down as Python**. That takes a dozen lines. The rest is about staying exactly right while
# a program rewrites itself. The [speed page](../book/speed.md) has the timings; here we count.
#
# ## The same few instructions, over and over
#
# Take the arcade game of [day 13](day13.ipynb), play it to the end on the plain `Interpreter`, and
# note the address of every instruction that it runs. `Watched` is that interpreter with hooks, and
# we add a tally to each step. The rules of the game do not matter here: `play` just keeps the
# paddle under the ball.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from collections import Counter

from aoclib import viz
from aoclib.days import day13
from aoclib.intcode import Interpreter, Machine
from aoclib.intcode.watched import Watched
from aoclib.viz.scenes import fast_intcode as scenes

arcade = day13.parse(viz.load(13))
visits = Counter()


class Tallied(Watched):
    def step(self):
        visits[self.ip] += 1
        super().step()


def play(cabinet):
    cabinet[0] = 2
    screen = day13.Screen()
    screen.draw(cabinet.run())
    while not cabinet.halted:
        screen.draw(cabinet.run(day13.follow_ball(screen)))
    return screen.score


plain = Tallied(arcade)
score = play(plain)
print(f"{plain.executed:,} instructions run, but only {len(visits)} different ones.")
print(f"On average, each is decoded {plain.executed // len(visits):,} times.")

# %%
scenes.hot_spots(visits)

# %% [markdown]
# The upper scale is logarithmic: the tall bars are run thousands of times more often than the short
# ones. Such code is called **hot**, and the lower chart shows that fewer than half of the
# instructions make up most of the run. Work that we do once on a hot instruction is repaid on every
# later visit, and the cold ones are not worth the trouble.
#
# ## Write the loop as Python
#
# Here is a program small enough to follow. It reads $n$, and adds up $n + (n - 1) + \dots + 1$. In
# this listing `[cell16]` is the cell at address 16, `jnz` jumps if its first value is not zero, and
# each comment gives an address. ([Compiling to Intcode](compiling.ipynb) has all the names.)

# %%
from aoclib.intcode.disassembler import disassemble

triangle = (3, 16, 1, 17, 16, 17, 1001, 16, -1, 16, 1005, 16, 2, 4, 17, 99, 0, 0)
viz.listing(disassemble(triangle))

# %% [markdown]
# Its loop runs the instructions at 2, 6 and 10, and then is back at 2. Each has an obvious meaning
# in Python, with `m` for the memory. So let us write those meanings out, as text.

# %%
from aoclib.intcode.instructions import ADD, IMMEDIATE, JUMP_IF_TRUE, decode


def translate_loop(program, addresses):
    lines = ["def loop(m):", "    while True:"]
    for ip in addresses:
        opcode, modes = decode(program[ip])
        parameters = zip(program[ip + 1 :], modes, strict=False)
        values = [f"{cell}" if mode == IMMEDIATE else f"m[{cell}]" for cell, mode in parameters]
        if opcode == ADD:
            lines.append(f"        {values[2]} = {values[0]} + {values[1]}")
        elif opcode == JUMP_IF_TRUE:
            lines.append(f"        if not {values[0]}: return {ip + 3}")
    return "\n".join(lines)


source = translate_loop(triangle, [2, 6, 10])
viz.listing(source, "python")

# %% [markdown]
# No opcode or mode is left in it. The jump has turned into a **guard**: a test that the program is
# still on the path we expected, with a way out that says where to carry on.
#
# [`exec`](https://docs.python.org/3/library/functions.html#exec) turns the text into a function.
# Never give it text that somebody else wrote. It is safe here because only integers from the program
# get into the text, and an integer cannot be a command.

# %%
namespace = {}
exec(source, namespace)

memory = list(triangle)
memory[16] = 1000
print("Carry on at address", namespace["loop"](memory), "with the total", memory[17])
assert [memory[17]] == Interpreter(triangle).run(1000)

# %% [markdown]
# ## Find the path by walking it
#
# We picked the addresses 2, 6 and 10 by eye. A machine cannot do that by reading the program, where
# code and data are both just numbers. But it can watch itself run. It counts how often it lands on
# each address, and when one gets hot, it records where it goes next, until the path meets itself or
# one recorded before. The translation of that path is a **trace**, and `traces.table` holds each one
# at the address where it starts. Below is a method of `Machine`, the fast engine. Its `_step`
# interprets one instruction, and `steps` is how many may run before the machine must pause.

# %%
viz.source(Machine._record)

# %% [markdown]
# A recorded path follows jumps, so a trace can run straight into a function and out again. A caller
# in an inner loop goes in even if the function has a trace already, and so gets its own copy, in
# which the way back is known. A `spot` is what the machine has noted about an address. If the
# relative base was the same at every visit, the trace is `pinned`: its stack addresses are built in,
# too. If one of a trace's guards fails often, the address where it leaves gets hot, and grows a
# trace of its own.
#
# Here is the real trace for our loop.

# %%
machine = Machine(triangle)
machine.run(1000)
viz.listing(machine.traces.sources[2], "python")

# %% [markdown]
# `size` is the length of memory. A trace returns the next `ip` (the −3 is explained below), the
# relative base and the steps that are left. Otherwise it is our loop, with three changes. A value
# that the trace has just stored is kept in a variable such as `v1`, which is quicker to read than
# memory. `steps` counts the instructions down, so that a pause falls on exactly the same
# instruction as in the interpreter. And a sum is looked at before it is stored, because a number
# that doubles for ever has to be stopped. Adding a constant cannot run away like that, so the next
# line needs no test.
#
# See what the trace does about a very wide number: nothing. It returns, with the machine
# *before* that instruction. The whole design follows this rule. **A trace handles the usual case,
# and hands anything else to the interpreter**, be it a negative address, memory that must grow, or
# the last few steps before a pause. The two engines cannot disagree about an error, since only one of
# them ever raises one.
#
# To hand over the instruction at `ip`, a trace returns `~ip`, which is `-ip - 1`. That is the `-3`
# above, for address 2. (Plain `-ip` would not do for address 0.)
#
# Here is the machine's main loop. The inner `while` hops from trace to trace for as long as it can.
# A negative index falls in the table's second half, which is left empty, so a handover ends the
# hopping. A second `~` gets `ip` back. Then the machine records a new trace if this address is hot,
# and otherwise interprets as far as the next jump. A *misfit* is a trace that will not even start,
# say because the stack has moved. If that keeps happening, it is recorded afresh.

# %%
viz.source(Machine._advance)

# %% [markdown]
# ## Programs that rewrite themselves
#
# Intcode has no way to say "the cell whose address is in this cell". To walk along an array, a
# program changes a parameter of one of its own instructions. This one prints 20 cells, by adding 1
# to the parameter of its `out`, at address 1.

# %%
walker = (4, 15, 1001, 1, 1, 1, 1001, 14, -1, 14, 1005, 14, 0, 99, 20, *range(500, 700, 10))
viz.listing(disassemble(walker))

# %% [markdown]
# A trace with `m[15]` built into it would print 500 for ever. Translating afresh after each write
# would be right, but far slower than not translating at all. So we keep the set of cells that have
# ever been **written**. A parameter in that set is read from memory each time. Any other is built
# in, and its cell is then **frozen**.

# %%
from aoclib.intcode.translator import Translator

# %%
viz.source(Translator.parameter)

# %%
machine = Machine(walker)
assert machine.run() == list(range(500, 700, 10))
viz.listing(machine.traces.sources[0], "python")

# %% [markdown]
# The address now comes from `m[1]`, and is checked, since Python would take a negative one as
# counting from the end.
#
# A frozen cell may still be written later. When the interpreter does that, it throws away the
# traces that rely on the cell. If they get hot again they are rebuilt, and now read it from memory.
# (The lock keeps other threads out, for a reason that we come to below.)

# %%
from aoclib.intcode.traces import Traces

# %%
viz.source(Traces.note_write)

# %% [markdown]
# That leaves writes made by a trace. We must be sure that none of them hits a frozen cell, and would
# rather not check each one. There are three kinds.
#
# | The write goes to | Why it cannot hit a frozen cell |
# | --- | --- |
# | A fixed address in the program | The same write happened during the recording. So that cell counts as written, and is never frozen again |
# | The stack, beyond the end of the program | Only the program's own cells are frozen. One test of the relative base, as the trace starts, covers all these writes |
# | Anywhere else | It is checked, and handed to the interpreter if the cell has ever been frozen |
#
# A program may even write over an *opcode*. The trace then gets one more guard, which checks that the
# instruction is still the one that was recorded.
#
# ## One translation for fifty machines
#
# Days 7, 19, 23 and 25 start many machines from one program, and many of those stop before their
# code gets hot. Left alone, each would warm up from cold, so they should share their traces.
#
# They can, provided that they also share the set of written cells. A frozen cell is then one that
# *no* machine has ever written, so it holds the program's original number in all of them, and a
# trace built from it is right for all of them. Here a copy changes the loop's step from −1 to −2,
# and neither machine disturbs the other. Sharing is also the reason for the lock: another thread
# must not write to a cell between our looking at it and freezing it.

# %%
original = Machine(triangle)
twin = original.copy()
twin[8] = -2
assert twin.traces is original.traces
print("Even numbers to 1,000:", twin.run(1000), " All numbers to 1,000:", original.run(1000))

# %% [markdown]
# ## How much is left to interpret
#
# Back to the arcade. This time the fast machine plays. It keeps count of the instructions that
# still go through the interpreter.

# %%
from aoclib.intcode.traces import traces_of

traces_of.cache_clear()  # Start cold, even if this cell has run before.
fast = Machine(arcade)
assert (play(fast), fast.executed, fast.memory) == (score, plain.executed, plain.memory)

print(f"{fast.interpreted:,} of {fast.executed:,} instructions were interpreted.")
print(f"The rest ran in {len(fast.traces.at)} traces of {fast.traces.translated} instructions.")

# %% [markdown]
# To see when those are interpreted, start cold once more, and look at the count as the screen is
# drawn.

# %%
traces_of.cache_clear()
warming = Machine(arcade)
run, interpreted = [], []
while not warming.halted:
    warming.run(steps=1 + warming.executed // 3)
    run.append(warming.executed)
    interpreted.append(warming.interpreted)

# %%
scenes.warming_up(run, interpreted)

# %% [markdown]
# The machine starts as a plain interpreter, on the diagonal. The curve flattens when the first loop
# has been translated.
#
# The assertion above compares the score, the count of instructions and every cell of memory. The
# book's tests make the same comparison, errors included, on 3,000 random programs that write into
# their own loops. That is the other reason to keep the plain interpreter: clever code needs plain
# code to be checked against.
#
# ## Exercise: when translating does not pay
#
# Write a loop that keeps falling back on the interpreter, however long it goes on. `fickle(n)` should
# return a program, as a list of numbers, of which at least `n` instructions are interpreted and
# which is at most 50 cells long. The [assembler](compiling.ipynb) saves you counting addresses.
#
# <details><summary>A hint</summary>
#
# A trace can read a changing parameter from memory. What can it do about a changing opcode?
#
# </details>

# %% tags=["exercise"]
from aoclib.intcode.assembler import assemble


def fickle(n): ...


def defeats_the_engine(n):
    if program := fickle(n):
        machine = Machine(program)
        machine.run()
        return len(program) <= 50 and machine.interpreted >= n


examples = [((100,), True), ((1000,), True)]
viz.check(defeats_the_engine, examples)


# %% tags=["hide-cell"]
# Answer
# The first two instructions turn the third from a sum (1) to a product (2), or back again.
def fickle(n):
    return assemble(f"""
    loop:   mul [flip], -1, [flip]
            add [flip], 3, [flip]
    flip:   add [total], [total], [total]
            add [count], -1, [count]
            jnz [count], loop
            halt
    total:  data 0
    count:  data {2 * n}
    """)


assert viz.check(defeats_the_engine, examples)
