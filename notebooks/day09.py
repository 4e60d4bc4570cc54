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
# # Day 9: Sensor Boost
#
# Today the Intcode computer is finished. It gains a third parameter mode, one more opcode, and
# memory without an end. [The puzzle](https://adventofcode.com/2019/day/9) gives you a program
# called BOOST, which first tests all that and then puts it to work.
#
# This cell gets the page ready: `viz` and `scenes` do the drawing, and `viz.start` has the cells
# run as `python day09.py input.txt` would.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day09 as scenes

text = viz.start(9)

# %% [markdown]
# Here is the computer of days [2](day02.ipynb), [5](day05.ipynb) and [7](day07.ipynb) in brief.
# Memory is a row of integers, and `ip` is the address of the next instruction. An instruction's
# last two digits are its opcode. The digits before those, from right to left, are the **modes** of
# its parameters: 0 for an address (position mode) and 1 for a plain value (immediate mode).
#
# | Opcode | Parameters | What it does |
# | --- | --- | --- |
# | 1, 2 | `a, b, c` | stores `a + b`, or `a * b`, in `c` |
# | 3, 4 | `a` | reads an input into `a`, or outputs `a` |
# | 5, 6 | `a, b` | jumps to `b` if `a` is not 0, or if it is 0 |
# | 7, 8 | `a, b, c` | stores 1 in `c` if `a < b`, or if `a == b`, and otherwise 0 |
# | **9** | `a` | **adds `a` to the relative base** |
# | 99 | | halts |
#
# The **relative base** is one more number for the computer to remember, and starts at 0. Mode 2,
# **relative mode**, is like position mode, but the address is the base plus the parameter.

# %%
scenes.move_the_base([10, 20, 30, 40, 50, 60])

# %% [markdown]
# ## Part 1
#
# Add opcode 9 and mode 2. Allow very large numbers, as Python does already. And let a program use
# any address past its own end, where every cell starts as 0. Then give BOOST the input 1. If your
# computer is right, the only output is the answer. If not, BOOST outputs the instructions that
# misbehaved.
#
# <details><summary>Hint 1</summary>
#
# If you get 203, read it as an instruction: opcode 3, with its parameter in mode 2. Where should
# that input go?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Memory need not be a list. What else can be indexed by a number, and can supply a 0 for a key
# that it has never seen?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Turn every parameter into an address, in one function that knows all three modes, and use it for
# reading and writing alike. Keep memory in a `defaultdict(int)`.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### A file of its own
#
# Eight more days use this computer, so we write it once, as `computer.py`, and import it from
# now on. That file is two cells: the next one, and the class `Computer` further down.
#
# Adding zeros to the end of a list would be a guess at how much memory is enough. A dictionary
# from addresses to values needs no guess, and a
# [`defaultdict(int)`](https://docs.python.org/3/library/collections.html#collections.defaultdict)
# answers 0 for any address that is new to it. `OPERATIONS` holds `+`, `*`, `<` and `==` as
# functions. `MODE_PLACES` says which digit is each parameter's mode: the hundreds, thousands or
# ten thousands.

# %% tags=["computer"]
from collections import defaultdict
from operator import add, eq, lt, mul

OPERATIONS = {1: add, 2: mul, 7: lt, 8: eq}
MODE_PLACES = {1: 100, 2: 1000, 3: 10000}


def load(path):
    with open(path, encoding="utf-8-sig") as file:
        return [int(number) for number in file.read().split(",")]


# %% [markdown]
# `load` reads a program, as [day 1](day01.ipynb) reads its numbers. `sys.argv[1]` names your
# input file.

# %%
import sys

print(len(load(sys.argv[1])), "numbers")

# %% [markdown]
# ### The whole computer
#
# As on day 5, we turn each parameter into an *address*, and leave the reading or writing to the
# instruction. So relative mode is two more lines in `address`, and works for writes too.
#
# A **class**, as on [day 7](day07.ipynb), keeps variables between calls. `Computer(program)`
# makes a computer and runs `__init__`, and `self` is that computer. Its `run` returns its
# outputs when the program halts, or wants an input that it has not been given. It can then be
# called again. (`enumerate` pairs each number of the program with its address.)


# %% tags=["computer"]
class Computer:
    def __init__(self, program):
        self.memory = defaultdict(int, enumerate(program))
        self.ip = 0
        self.base = 0
        self.inputs = []
        self.halted = False

    def address(self, instruction, n):
        """The cell that parameter n stands for."""
        mode = instruction // MODE_PLACES[n] % 10
        if mode == 1:
            return self.ip + n
        if mode == 2:
            return self.base + self.memory[self.ip + n]
        return self.memory[self.ip + n]

    def run(self, inputs=(), steps=10**9):
        """Run until it halts or has to wait. Return the new outputs."""
        self.inputs.extend(inputs)
        memory, outputs = self.memory, []
        for _ in range(steps):
            instruction = memory[self.ip]
            opcode = instruction % 100
            first = self.address(instruction, 1)
            if opcode == 3:
                if not self.inputs:
                    break  # wait here until the next call
                memory[first] = self.inputs.pop(0)
                self.ip += 2
            elif opcode == 4:
                outputs.append(memory[first])
                self.ip += 2
            elif opcode in (5, 6):
                # 5 jumps on anything but 0, and 6 on 0.
                if (memory[first] != 0) == (opcode == 5):
                    self.ip = memory[self.address(instruction, 2)]
                else:
                    self.ip += 3
            elif opcode == 9:
                self.base += memory[first]
                self.ip += 2
            elif opcode == 99:
                self.halted = True
                break
            else:
                a, b = memory[first], memory[self.address(instruction, 2)]
                result = int(OPERATIONS[opcode](a, b))
                memory[self.address(instruction, 3)] = result
                self.ip += 4
        return outputs

    def talk(self, text="", steps=10**9):
        """The same as run, with text in and text out."""
        outputs = self.run([ord(letter) for letter in text], steps)
        return "".join(chr(n) if n < 128 else str(n) for n in outputs)

    def copy(self):
        """A second computer in the same state."""
        twin = Computer([])
        twin.memory, twin.inputs = self.memory.copy(), self.inputs.copy()
        twin.ip, twin.base, twin.halted = self.ip, self.base, self.halted
        return twin


# %% [markdown]
# Today's stars need none of these three, which are for later days.
#
# - `talk` is for programs that speak in character codes, from [day 17](day17.ipynb) on. `ord`
#   turns a letter into its code, and `chr` turns it back. A number too large for a code stays a
#   number.
# - `copy` lets you try a move, and still have the computer from before it.
# - `steps` stops a run after so many instructions, in case it never ends.
#
# This program stores 6 × 7 at address one million, and outputs it.

# %%
Computer([1102, 6, 7, 1_000_000, 4, 1_000_000, 99]).run()

# %% [markdown]
# Today's program goes in a second file, `day09.py`, in the same folder. It prints the last
# output, so look at the whole list too: any number before that one is a complaint.

# %% tags=["solution"]
import sys

from computer import Computer, load

program = load(sys.argv[1])
outputs = Computer(program).run([1])
part1 = outputs[-1]
print("Part 1:", part1)

# %%
print(outputs)

# %% [markdown]
# ### The famous 203
#
# Until today, the parameter that says where to write was always a plain address, so many computers
# never look at its mode. BOOST then outputs `203`, which is opcode 3 in mode 2: it asked for its
# input to be stored near the base, and did not find it there. A wrong base has the same effect, so
# check too that opcode 9 obeys its mode, and *adds* to the base.
#
# To find such a fault, watch a tiny program one step at a time. Here `109, 10` moves the base to
# 10, so `203, 2` should put its input at address 12.

# %%
tiny = Computer([109, 10, 203, 2, 99])
tiny.inputs.append(77)
for _ in range(2):
    tiny.run(steps=1)
    print(f"base {tiny.base}, cell 12 holds {tiny.memory[12]}")

# %% [markdown]
# ## Part 2
#
# Run the same program with the input 2. Its one output is the answer.
#
# <details><summary>Hint 1</summary>
#
# There is nothing new to write, but start from a fresh computer.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If it seems to hang: this run takes hundreds of thousands of instructions, where the first took
# hundreds. Take out any `print` in the loop, and make sure that no step copies the whole of
# memory.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### What the base is for

# %% tags=["solution"]
part2 = Computer(program).run([2])[-1]
print("Part 2:", part2)

# %% [markdown]
# That took hundreds of thousands of instructions. What for? The outline of this picture is the
# relative base, instruction by instruction. In the upper half it climbs in equal steps, and
# later comes down by the same steps. Each step up is a function being called, and each step down
# is a return. So each bar is one call, resting on the call that made it. In the lower half a
# long bar carries two shorter ones: this function calls itself twice.

# %%
scenes.call_stack(scenes.bases_during_part2(program))

# %% [markdown]
# ## Both stars
#
# Keep `computer.py`, which every odd-numbered day from here on imports unchanged. With so much
# resting on it, it deserves a check against `aoclib`, the book's library.

# %%
viz.check_answers(9, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(9, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### A frame for each call
#
# Today's additions look arbitrary, but they are just what functions need. A function that calls
# itself cannot keep its variables at fixed addresses, because the inner call would overwrite those
# of the outer. So each call claims a few fresh cells, its **frame**, by moving the base past them.
# It reaches its variables in relative mode, and on the way out it moves the base back. The pile of
# frames is the **call stack**. It starts near the end of the program and grows as far as it must,
# which is why memory had to lose its end.
#
# `aoclib`'s disassembler can show BOOST's function, one instruction to a line. `[rb-2]` is the
# cell two below the base, `arb` is opcode 9, and `jz` and `jnz` jump if a value is zero, or is
# not. So `jnz 1` always jumps. `copy` is an addition of 0, `lt` is opcode 7, and a result goes
# in the last place on its line.

# %%
from aoclib.intcode.disassembler import disassemble

listing = disassemble(program).splitlines()
lines = [line.split(";")[0].rstrip() for line in listing]
starts = [i for i, line in enumerate(lines) if line.endswith("arb  3")]
function = lines[max(starts, default=0) :]
viz.listing("\n".join(line for line in function if "data" not in line))

# %% [markdown]
# `arb 3` claims a frame, and `arb -3` gives it back. To make a call, the function puts its
# arguments from `[rb+1]` upwards and the address to come back to in `[rb+0]`, and jumps to its own
# first line. Its `arb 3` then moves the base past those cells, so the inner call finds its first
# argument at `[rb-2]`. The jump to `[rb+0]` at the bottom is the return.
#
# The library's computer finds the place for a write in the same way as ours.

# %%
from aoclib.intcode import Interpreter

# %%
viz.source(Interpreter._write)

# %% [markdown]
# Three appendices go on from here. [Inside an Intcode program](inside_intcode.ipynb) maps a
# program's functions and steps through them. [Compiling to Intcode](compiling.ipynb) makes such
# programs from Python. And [another](fast_intcode.ipynb) shows how `aoclib` runs them many times
# faster than our `Computer`.
#
# ### Exercise
#
# Write an Intcode program that reads numbers until it gets a 0, and then outputs the others in
# reverse order. It must cope with any amount of input, and twenty numbers of program are enough.
# Have `backwards` run it on a `Computer`, and return the outputs.
#
# <details><summary>A hint</summary>
#
# Move the base past the end of the program. To keep a number, move the base up by one and read
# into the cell there. To take one back, move it down. An untouched cell at the bottom holds 0, and
# tells you when to stop.
#
# </details>


# %% tags=["exercise"]
def backwards(inputs): ...


examples = [
    (([7, 0],), [7]),
    (([3, -1, 4, 0],), [4, -1, 3]),
    (([0],), []),
    (([*range(500, -1, -1)],), [*range(1, 501)]),
]
viz.check(backwards, examples)


# %% tags=["hide-cell"]
# Answer
def backwards(inputs):
    reverse = [109, 20]  # 0: the base goes just past the program
    reverse += [109, 1, 203, 0]  # 2: keep an input
    reverse += [1205, 0, 2]  # 6: unless it was 0, get another
    reverse += [109, -1]  # 9: take one back
    reverse += [1206, 0, 19]  # 11: at the bottom, finish
    reverse += [204, 0, 1105, 1, 9]  # 14: output it, and repeat
    reverse += [99]  # 19
    return Computer(reverse).run(inputs)


assert viz.check(backwards, examples)
