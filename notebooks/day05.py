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
# # Day 5: Sunny with a Chance of Asteroids
#
# The Intcode computer learns to read, to write and to choose.
# [The puzzle](https://adventofcode.com/2019/day/5) gives you a program that tests your computer,
# and prints a code if it is satisfied.
#
# Intcode so far, from [day 2](day02.ipynb): memory is a list of integers, and `ip` is the address
# of the next instruction. `1, a, b, c` adds the numbers at addresses `a` and `b` and stores the sum
# at address `c`; opcode 2 multiplies; 99 halts.
#
# Today brings six more opcodes and a second way to read a parameter. That could mean a lot of
# cases. It takes very few, once you see that **every parameter names a cell of memory**.

# %%
from aoclib import viz
from aoclib.days import day05
from aoclib.viz.scenes import day05 as scenes

text = viz.load(5)
program = [int(number) for number in text.split(",")]
print(f"{len(program)} numbers, starting {program[:6]}")

# %% [markdown]
# ## An instruction is several numbers in one
#
# Part 1 adds two opcodes, each with one parameter. Opcode 3 takes an **input** and stores it at
# that address, and opcode 4 **outputs** the parameter's value. They are two cells long, so `ip` can
# no longer always move on by 4.
#
# Each parameter also gets a **mode**. In **position mode**, 0, it is an address, as before. In
# **immediate mode**, 1, it is the value itself. The modes are packed into the instruction: its last
# two digits are the opcode, and the digits before them are the modes, *from right to left*. Missing
# digits are zeros. Follow the arrows for `1002`, and see how they cross.

# %%
scenes.dissector([1002, 6, 3, 5, 99, 0, 14])

# %% [markdown]
# Give your program the input 1. It outputs a 0 for each test that your computer passes, and then
# the **diagnostic code**, which is the answer.
#
# <details><summary>Hint 1: a nudge</summary>
#
# `% 100` keeps the last two digits of a number, and `// 100` drops them.
#
# </details>
#
# <details><summary>Hint 2: the usual trap</summary>
#
# A parameter that says where to write is in position mode, but you must not look it up as you do
# the others. You want the address, not what is there now.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Write one function that gives the *address* of parameter `n`. An immediate parameter has an
# address too: the place where it stands in the program.
#
# </details>
#
# Taking the digits apart needs no strings. The mode of parameter 1 is the hundreds digit, that of
# parameter 2 the thousands, and so on. A missing digit comes out as 0 by itself.


# %%
def mode(instruction, n):
    return instruction // 10 ** (n + 1) % 10


print("opcode", 1002 % 100, "with modes", [mode(1002, n) for n in (1, 2, 3)])

# %% [markdown]
# ## Ask where, not what
#
# The natural next step is a function for the *value* of a parameter, used on all three. Try it on
# the instruction in the picture, which should put 14 × 3 at address 5.


# %%
def value(memory, ip, n):
    parameter = memory[ip + n]
    return parameter if mode(memory[ip], n) == 1 else memory[parameter]


memory = [1002, 6, 3, 5, 99, 0, 14]
a, b, c = (value(memory, 0, n) for n in (1, 2, 3))
memory[c] = a * b
memory

# %% [markdown]
# The 42 has landed at address 0. The third parameter is 5, in position mode, so `value` fetched
# what address 5 holds, and we wrote *there*. It is tempting to conclude that a parameter for
# writing is really immediate. That patch works today, and breaks on [day 9](day09.ipynb), when a
# write can have another mode.
#
# The truth is that position mode names a cell, and an instruction may either read that cell or
# write it. Immediate mode names a cell as well: the one in which the parameter stands. So work out
# the **address**, and leave the reading or writing to the instruction.


# %%
def address(memory, ip, n):
    return ip + n if mode(memory[ip], n) == 1 else memory[ip + n]


[address([1002, 6, 3, 5, 99, 0, 14], 0, n) for n in (1, 2, 3)]

# %% [markdown]
# Read addresses 6 and 2, and write address 5. Modes are now dealt with, once, for every opcode.
#
# The rest of the computer needs to know how many parameters each opcode has, so that goes in a
# table. What each opcode *does* can go in a table too, when all it does is store a function of two
# values. The [`operator`](https://docs.python.org/3/library/operator.html) module has the operators
# as functions: `add(2, 3)` is `2 + 3`. The inputs come as a list, and after `iter`, each `next`
# takes one more of them.

# %%
from operator import add, mul

PARAMETERS = {1: 3, 2: 3, 3: 1, 4: 1}
FUNCTIONS = {1: add, 2: mul}


def run(program, inputs):
    memory, inputs, outputs = list(program), iter(inputs), []
    ip = 0
    while (opcode := memory[ip] % 100) != 99:
        cells = [address(memory, ip, n + 1) for n in range(PARAMETERS[opcode])]
        ip += 1 + len(cells)
        if opcode == 3:
            memory[cells[0]] = next(inputs)
        elif opcode == 4:
            outputs.append(memory[cells[0]])
        else:
            a, b, c = cells
            memory[c] = FUNCTIONS[opcode](memory[a], memory[b])
    return outputs


run(program, [1])

# %% [markdown]
# Zeros, and then the code. Do check the zeros. If one of them is something else, the instructions
# just before that output show which mode you have wrong. A lone 3 at the start is common: the
# program said `104, 0`, "output the number 0", and your opcode 4 output the contents of address 0.
#
# ## Part 2: jumps and comparisons
#
# Four more opcodes, and the input is now 5. This time the only output is the code.
#
# | Instruction | What it does |
# | --- | --- |
# | `5, a, b` | **jump if true**: if `a` is not 0, sets `ip` to `b` |
# | `6, a, b` | **jump if false**: if `a` is 0, sets `ip` to `b` |
# | `7, a, b, c` | **less than**: stores 1 in `c` if `a < b`, and otherwise 0 |
# | `8, a, b, c` | **equals**: stores 1 in `c` if `a == b`, and otherwise 0 |
#
# <details><summary>Hint 1: a nudge</summary>
#
# Where is `ip` after a jump that is taken? And after one that is not?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Move `ip` past the instruction first, and let a jump overwrite it. The destination is a value like
# any other: it has a mode, and in position mode it is looked up.
#
# </details>
#
# `run` moves `ip` on *before* it carries out the instruction. A jump that is taken then overwrites
# `ip`, and nothing gets added afterwards by mistake. The comparisons only need a place in the
# tables, and `|=` adds entries to a dictionary. `1 if a < b else 0` is a
# [conditional expression](https://docs.python.org/3/reference/expressions.html#conditional-expressions),
# and `lambda` makes a small function without a name.

# %%
PARAMETERS |= {5: 2, 6: 2, 7: 3, 8: 3}
FUNCTIONS |= {7: lambda a, b: 1 if a < b else 0, 8: lambda a, b: 1 if a == b else 0}


def run(program, inputs):
    memory, inputs, outputs = list(program), iter(inputs), []
    ip = 0
    while (opcode := memory[ip] % 100) != 99:
        cells = [address(memory, ip, n + 1) for n in range(PARAMETERS[opcode])]
        ip += 1 + len(cells)
        if opcode == 3:
            memory[cells[0]] = next(inputs)
        elif opcode == 4:
            outputs.append(memory[cells[0]])
        elif opcode == 5:  # new
            if memory[cells[0]] != 0:
                ip = memory[cells[1]]
        elif opcode == 6:  # new
            if memory[cells[0]] == 0:
                ip = memory[cells[1]]
        else:
            a, b, c = cells
            memory[c] = FUNCTIONS[opcode](memory[a], memory[b])
    return outputs


# %% [markdown]
# With a jump backwards, Intcode can loop. This program reads a number, and counts down from it. (It
# is one flat list. Each `*(...)` only keeps an instruction's numbers together for us to read.)

# %%
countdown = [
    *(3, 12),  # 0: read into address 12
    *(4, 12),  # 2: output it
    *(1001, 12, -1, 12),  # 4: add -1 to it
    *(1005, 12, 2),  # 8: if it is not 0, jump to address 2
    *(99, 0),  # 11: halt, and 12: the number
]
run(countdown, [4])

# %%
run(program, [5])

# %% [markdown]
# ## How did it choose, with no jumps?
#
# One program serves both parts, and does quite different things for them. Here is where `ip` goes.
# Watch the third instruction, where the two runs part company.

# %%
scenes.paths(program)

# %% [markdown]
# That is odd. To tell 1 from 5 a program needs a jump, yet part 1 ran on a computer that had none.
# Look at the instruction at address 6, just before it runs. (`Machine` is `aoclib`'s computer, which
# can stop after a given number of steps.)

# %%
from aoclib.intcode import Machine

for system in (1, 5):
    machine = Machine(program)
    machine.run(system, steps=2)
    print(f"Input {system}: address 6 held {program[6]}, and now holds {machine[6]}")

# %% [markdown]
# The program adds your input to 1100, stores the sum at address 6, and then *runs it*. With 1 that
# makes 1101, a harmless addition. With 5 it makes 1105, a jump. So if your computer stops at
# address 6 with an unknown opcode (ours would say `KeyError: 0`), the fault is in the input or the
# addition before it, and not in your list of opcodes.
#
# ## The same, in aoclib
#
# `aoclib` decodes an instruction as we did, and also turns away what cannot be one. Programs use the
# same few instructions again and again, so it remembers the answers. (`RELATIVE` is a third mode,
# from day 9.)

# %%
from aoclib.intcode.instructions import decode

# %%
viz.source(decode)

# %% [markdown]
# The day's own code only has to run the program and insist on the zeros. Its other checks catch a
# file that is cut short, or another day's program saved under today's name.

# %%
viz.source(day05.diagnostic_code)

# %%
for system in (1, 5):
    assert run(program, [system]) == Machine(program).run(system)

print("Part 1:", day05.part1(program))
print("Part 2:", day05.part2(program))

# %% [markdown]
# > **A second opinion on your computer.** A real input gives a wrong code in part 2 without a word
# > of complaint. The book's own program is more forthcoming: when one of its tests fails, it outputs
# > the instruction that it was trying. Get it with `aoclib sample 5`, and run it with input 5. An
# > extra output of `1107` would mean "less than, with two immediate parameters".
#
# Our `run` takes all its input at the start, and gives all its output at the end. On
# [day 7](day07.ipynb) that stops being enough.
#
# ## Stuck?

# %%
viz.stuck(5, text)

# %% [markdown]
# ## Going further: Euclid in Intcode
#
# Intcode cannot subtract or divide. Write a program, by hand, that reads two positive numbers and
# outputs their greatest common divisor.
#
# <details><summary>A hint</summary>
#
# Taking the smaller number from the larger does not change their common divisors, so do that until
# they are equal. To subtract, multiply by −1 and add. Write the address of each instruction beside
# it, and fill in the jumps last.
#
# </details>

# %% tags=["hide-cell"]
# Answer
from math import gcd

A, B, T = 43, 44, 45  # the addresses of two numbers and a spare cell
euclid = [
    *(3, A, 3, B),  # 0
    *(8, A, B, T, 1005, T, 40),  # 4: if they are equal, finish
    *(7, A, B, T, 1005, T, 29),  # 11: which is smaller?
    *(1002, B, -1, T, 1, A, T, A, 1105, 1, 4),  # 18: A -= B, and go round again
    *(1002, A, -1, T, 1, B, T, B, 1105, 1, 4),  # 29: B -= A, and go round again
    *(4, A, 99),  # 40
    *(0, 0, 0),  # 43
]
assert all(run(euclid, [a, b]) == [gcd(a, b)] for a in range(1, 25) for b in range(1, 25))
