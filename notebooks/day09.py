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
# # Day 9: Sensor Boost
#
# Today the Intcode computer is finished. It gains a third parameter mode, one more opcode, and
# memory without an end. [The puzzle](https://adventofcode.com/2019/day/9) gives you a program called
# BOOST, which first tests all that and then puts it to work.
#
# The additions look arbitrary, but they have one purpose: **a base that moves gives Intcode a call
# stack**, and with it functions and recursion. We shall watch that happen.

# %%
from aoclib import viz
from aoclib.days import day09
from aoclib.viz.scenes import day09 as scenes

text = viz.load(9)
program = [int(number) for number in text.split(",")]
print(f"{len(program)} numbers")

# %% [markdown]
# ## Counting from somewhere else
#
# Here is the computer of days [2](day02.ipynb), [5](day05.ipynb) and [7](day07.ipynb) in brief.
# Memory is a row of integers, and `ip` is the address of the next instruction. The last two digits
# of an instruction are its opcode. The digits before those, from right to left, are the **modes** of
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
# **relative mode**, is position mode with the counting started from the base. The two arrows below
# are the same length.

# %%
scenes.three_modes([10, 20, 30, 40, 50, 60], parameter=2, base=3)

# %% [markdown]
# Two more things change. Numbers may be very large, which costs us nothing, since Python's integers
# have no limit. And a program may use any address past its own end, where every cell starts as 0.
#
# For part 1, give BOOST the input 1. If your computer is right, the only output is the answer. If it
# is not, BOOST outputs the instructions that misbehaved.
#
# <details><summary>Hint 1: if you get 203</summary>
#
# Read it as an instruction: opcode 3, with its parameter in mode 2. Where should that input go?
#
# </details>
#
# <details><summary>Hint 2: if you get an IndexError</summary>
#
# Memory need not be a list. What else can be indexed by a number, and can supply a 0 for a key that
# it has never seen?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Turn every parameter into an address, in one function that knows all three modes, and use it for
# reading and writing alike. Keep memory in a `defaultdict(int)`.
#
# </details>
#
# ## Memory without an end
#
# The quick way to get more memory is to add some zeros to the list. But how many? Any number is a
# guess about programs that you have not seen yet. This one is perfectly legal: it stores 42 at
# address one million, and outputs it.

# %%
far = [1102, 6, 7, 1_000_000, 4, 1_000_000, 99]

padded = far + [0] * 10_000
try:
    padded[far[3]] = far[1] * far[2]
except IndexError as error:
    print("IndexError:", error)

# %% [markdown]
# A dictionary from addresses to values needs no guess, and holds only the cells in use. A
# `defaultdict(int)` (see [day 6](day06.ipynb)) also answers 0 for any address that is new to it.

# %%
from collections import defaultdict

memory = defaultdict(int, enumerate(far))
print(memory[3], memory[1_000_000], len(memory))

# %% [markdown]
# ## The whole computer
#
# On day 5 we chose to turn each parameter into an *address*, and to leave the reading or writing to
# the instruction. That pays off now. The new mode is one more line in `address`, and it works for
# writes as well as reads with no more thought.
#
# As on day 7, `run` returns when the program halts, or wants an input that it has not been given.
# It can then be called again. We also split off `step`, so that we can watch one instruction at a
# time. And now that a stray jump can land in endless zeros, an unknown opcode gets a proper message
# again.

# %%
PARAMETERS = {1: 3, 2: 3, 3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 3, 9: 1}
FUNCTIONS = {
    1: lambda a, b: a + b,
    2: lambda a, b: a * b,
    7: lambda a, b: int(a < b),
    8: lambda a, b: int(a == b),
}


class Computer:
    def __init__(self, program):
        self.memory = defaultdict(int, enumerate(program))  # new
        self.ip = 0
        self.base = 0  # new
        self.inputs, self.outputs = [], []
        self.halted = False

    def address(self, n):
        """The cell that parameter `n` of the current instruction stands for."""
        mode = self.memory[self.ip] // 10 ** (n + 1) % 10
        if mode == 1:
            return self.ip + n
        if mode == 2:  # new
            return self.base + self.memory[self.ip + n]
        return self.memory[self.ip + n]

    def step(self):
        """Carry out one instruction, and say whether that was possible."""
        memory = self.memory
        opcode = memory[self.ip] % 100
        self.halted = opcode == 99
        if self.halted or (opcode == 3 and not self.inputs):
            return False
        if opcode not in PARAMETERS:
            raise ValueError(f"unknown opcode {opcode} at address {self.ip}")
        at = [self.address(n + 1) for n in range(PARAMETERS[opcode])]
        self.ip += 1 + len(at)
        if opcode == 3:
            memory[at[0]] = self.inputs.pop(0)
        elif opcode == 4:
            self.outputs.append(memory[at[0]])
        elif opcode in (5, 6):
            if (memory[at[0]] != 0) == (opcode == 5):
                self.ip = memory[at[1]]
        elif opcode == 9:  # new
            self.base += memory[at[0]]
        else:
            memory[at[2]] = FUNCTIONS[opcode](memory[at[0]], memory[at[1]])
        return True

    def run(self, *inputs):
        """Run until the program halts or has to wait, and return its new outputs."""
        self.inputs += inputs
        while self.step():
            pass
        outputs, self.outputs = self.outputs, []
        return outputs


assert Computer(far).run() == [42]
Computer(program).run(1)

# %% [markdown]
# One output, so every test has passed. **This class is all the Intcode that the rest of the year
# needs.** Save it as `intcode.py`, with the two tables and the import of `defaultdict`, and each
# later day can begin with `from intcode import Computer`. To start a program afresh, make a new
# `Computer`.
#
# ## The famous 203
#
# Until today, the parameter that says where to write was always a plain address, so many computers
# never look at its mode. Let us make that mistake on purpose. `Careless` inherits everything from
# `Computer` but `address`, and `super()` reaches the original.


# %%
class Careless(Computer):
    def address(self, n):
        is_write = n == 3 or self.memory[self.ip] % 100 == 3
        return self.memory[self.ip + n] if is_write else super().address(n)


Careless(program).run(1)

# %% [markdown]
# BOOST is telling us exactly what is wrong: `203` is opcode 3 with its parameter in mode 2. It
# asked for the input to be stored near the base, and then did not find it there. A wrong base has
# the same effect, so if your writes are right, check that opcode 9 obeys its mode, and that it adds
# to the base and does not replace it. Other reports read in the same way: `21101` would be an
# addition whose third parameter is relative.
#
# When a report is not enough, watch the computer work. `step` makes that a short loop. Here `109`
# moves the base to 10, so `203, 2` should put its input at address 12, and `4, 12` outputs what is
# there. Each line shows the state after one instruction, and the first line that surprises you
# names the faulty instruction.

# %%
for kind in (Computer, Careless):
    print(kind.__name__)
    computer = kind([109, 10, 203, 2, 4, 12, 99])
    computer.inputs.append(77)
    while (instruction := computer.memory[computer.ip]) != 99:
        computer.step()
        print(f"  after {instruction:3}: base {computer.base}, cell 12 is {computer.memory[12]}")

# %% [markdown]
# ## Part 2: what the base is for
#
# Part 2 is the same program with the input 2, and there is nothing new to write.
#
# <details><summary>Hint: if it seems to hang</summary>
#
# This run takes hundreds of thousands of instructions, where the others took hundreds. Take out any
# `print` in the loop, and make sure that no step copies the whole of memory.
#
# </details>
#
# So we have time to wonder what it is doing. We note the base after every instruction.

# %%
computer, bases = Computer(program), []
computer.inputs.append(2)
while computer.step():
    bases.append(computer.base)

print(f"Part 2: {computer.outputs[0]}, after {len(bases):,} instructions")

# %%
scenes.call_stack(bases)

# %% [markdown]
# Look at the upper chart first. Its outline is the base, which climbs in equal steps and later comes
# down by the same steps. Each step up is a function being called, and each step down is a return. So
# each bar is one call, and it rests on the call that made it.
#
# A function that calls itself cannot keep its variables at fixed addresses, because the inner call
# would overwrite those of the outer. So each call claims a few fresh cells, its **frame**, by moving
# the base past them. It reaches its variables in relative mode, and on the way out it moves the base
# back. The pile of frames is the **call stack**. It starts near the end of the program and grows as
# far as it must, which is why memory had to lose its end.
#
# The lower chart is the whole run. A long bar carries two shorter ones, and each of those carries
# two more: this is a function that calls itself twice. That function is near the end of the
# program, and `aoclib`'s disassembler can show it. It writes one instruction on each line, with a
# name such as `code283` for an address. `[rb-2]` is the cell two below the base, `arb` is opcode 9,
# and `jz` and `jnz` jump if a value is zero, or is not. `copy` is an addition of 0, and the last
# operand is where a result goes.

# %%
from aoclib.intcode.disassembler import disassemble

lines = [line.split(";")[0].rstrip() for line in disassemble(program).splitlines()]
first = max(i for i, line in enumerate(lines) if line.endswith("arb  3"))
viz.listing("\n".join(line for line in lines[first:] if "data" not in line))

# %% [markdown]
# `arb 3` claims a frame, and `arb -3` gives it back. To make a call, the function puts its
# arguments from `[rb+1]` upwards and the address to come back to in `[rb+0]`, and jumps to its own
# first line. Its `arb 3` then moves the base past those cells, so the inner call finds its first
# argument at `[rb-2]`. The jump to `[rb+0]` at the bottom is the return.
# [Compiling to Intcode](compiling.ipynb) takes this further.
#
# ## From our computer to aoclib's
#
# `aoclib.intcode.Interpreter` is the same design, made safe for programs that are broken. Its
# `_step` is our `step`. It sorts the instructions by their number of parameters, and moves `ip`
# last, so that an error can name the instruction at fault. `_grow` lengthens memory, and `_pay_for`
# stops a number from growing for ever.

# %%
from aoclib.intcode import Interpreter, Machine

# %%
viz.source(Interpreter._step)

# %% [markdown]
# Our `address` has become two methods, one for reading and one for writing.

# %%
viz.source(Interpreter._read, Interpreter._write, Interpreter._store)

# %% [markdown]
# The other differences are few.
#
# | Our `Computer` | `Interpreter` | Why |
# | --- | --- | --- |
# | a dictionary for memory | a list that grows on demand | quicker to index and to copy |
# | accepts a negative address | reports it | it is always a fault |
# | may run for ever | has limits on instructions, memory and the size of numbers | a damaged file should get a message |
# | | `copy()` | to try a move and take it back, as on [day 15](day15.ipynb) |
# | | `talk()` | for programs that speak in text, from [day 17](day17.ipynb) on |
#
# The chapters use `Machine`, which behaves exactly like `Interpreter` but turns busy stretches of a
# program into Python functions. [An appendix](fast_intcode.ipynb) explains how. With it, the day's
# own code is short.

# %%
viz.source(day09.boost)

# %% [markdown]
# Last, we check our computer against it on the book's programs for three days: the outputs must
# match, and so must every cell of memory. Try yours in the same way.

# %%
import aoclib

for day, inputs in [(5, [1]), (5, [5]), (7, [3, 100]), (7, [8, 1, 2]), (9, [1])]:
    numbers = [int(number) for number in aoclib.load(day).split(",")]
    ours, theirs = Computer(numbers), Machine(numbers)
    assert ours.run(*inputs) == theirs.run(*inputs)
    assert all(theirs[address] == value for address, value in ours.memory.items())
assert computer.outputs == [day09.part2(program)]

print("Part 1:", day09.part1(program))
print("Part 2:", day09.part2(program))

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(9, text)

# %% [markdown]
# ## Going further: a stack of your own
#
# Write an Intcode program that reads numbers until it gets a 0, and then outputs the others in
# reverse order. It must cope with any amount of input. Twenty numbers of program are enough.
#
# <details><summary>A hint</summary>
#
# Move the base past the end of the program. To push, move it up by one and read into `[rb+0]`. To
# pop, move it down. An untouched cell at the bottom holds 0, and tells you when to stop.
#
# </details>

# %% tags=["hide-cell"]
# Answer
reverse = [
    *(109, 20),  # 0: the base goes to the first cell past the program
    *(109, 1, 203, 0),  # 2: push an input
    *(1205, 0, 2),  # 6: unless it was 0, go back for another
    *(109, -1),  # 9: pop
    *(1206, 0, 19),  # 11: at the bottom, finish
    *(204, 0, 1105, 1, 9),  # 14: output, and go back to pop again
    99,  # 19
]
for numbers in ([], [7], [3, -1, 4], list(range(1, 5000))):
    assert Computer(reverse).run(*numbers, 0) == numbers[::-1]
