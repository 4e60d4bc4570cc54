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
# # Day 5: Sunny with a Chance of Asteroids
#
# The Intcode computer learns to read, to write and to choose. [The
# puzzle](https://adventofcode.com/2019/day/5) gives you a program that tests your computer, and
# prints a code if it is satisfied.
#
# The cell below fetches `viz` and `scenes`, which only draw, and has `viz.start` run the rest as
# `python day05.py input.txt` would.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day05 as scenes

text = viz.start(5)

# %% [markdown]
# Intcode so far, from [day 2](day02.ipynb): memory is a list of integers, and `ip` is the address
# of the next instruction. `1, a, b, c` adds the numbers at addresses `a` and `b` and stores the
# sum at address `c`. Opcode 2 multiplies, and 99 halts.
#
# Today each parameter gets a **mode**. In **position mode**, 0, it is an address, as before. In
# **immediate mode**, 1, it is the value itself. An instruction's last two digits are its opcode,
# and the digits before them are the modes, *from right to left*. Missing digits are zeros. Follow
# the arrows for `1002`, and see how they cross.

# %%
scenes.dissection([1002, 6, 3, 5, 99, 0, 14], cover=True)

# %% [markdown]
# ## Part 1
#
# Add the modes, and two opcodes that each have one parameter. Opcode 3 takes an **input** and
# stores it at that address, and opcode 4 **outputs** the parameter's value. Run the program in
# your file, and give it 1 when it asks for an input. It outputs a 0 for each test that your
# computer passes, and then the **diagnostic code**, which is the answer.
#
# <details><summary>Hint 1</summary>
#
# `% 100` keeps the last two digits of a number, and `// 100` drops them. Remember that the new
# instructions are only two cells long.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# A parameter that says where to write is in position mode, but you must not look it up as you do
# the others. You want the address, not what is there now.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Write one function that gives the *address* of parameter `n`. An immediate parameter has an
# address too: the place where it stands in the program.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Ask where, not what
#
# First we read the file into a list of numbers. [Day 1](day01.ipynb) explains each part of these
# lines.

# %% tags=["solution"]
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    program = [int(number) for number in file.read().split(",")]

# %% [markdown]
# The mode of parameter 1 is the hundreds digit, `1002 // 100 % 10`. For parameter 2 we divide by
# 1000, and so for parameter `n` by `10 ** (n + 1)`, where `**` raises to a power. A missing
# digit comes out as 0 by itself.
#
# It is natural to write a function for a parameter's *value*, and use it on all three. But that
# would turn the picture's last parameter, 5, into whatever address 5 holds, and the product
# would land in the wrong place. So work out the **address** that a parameter stands for, and
# leave it to the instruction to read or write there. For an immediate parameter, that is the
# cell in which it stands.


# %% tags=["solution"]
def address(memory, ip, n):
    mode = memory[ip] // 10 ** (n + 1) % 10
    if mode == 1:
        return ip + n
    return memory[ip + n]


# %%
scenes.dissector([1002, 6, 3, 5, 99, 0, 14])

# %% [markdown]
# ### One instruction at a time
#
# Instructions now differ in length, so `step` carries out one, and returns the address of the
# next. Inputs and outputs are lists, and `pop(0)` takes the first item off one.
#
# Adding and multiplying differ only in the operator. The
# [`operator`](https://docs.python.org/3/library/operator.html) module has those as functions, so
# that `add(2, 3)` is `2 + 3`, and a dictionary can pick one. An unknown opcode then stops us with
# a `KeyError`, which is better than carrying on.

# %%
from operator import add, mul

OPERATIONS = {1: add, 2: mul}


def step(memory, ip, inputs, outputs):
    opcode = memory[ip] % 100
    if opcode == 3:
        memory[address(memory, ip, 1)] = inputs.pop(0)
        return ip + 2
    a = memory[address(memory, ip, 1)]
    if opcode == 4:
        outputs.append(a)
        return ip + 2
    b = memory[address(memory, ip, 2)]
    memory[address(memory, ip, 3)] = OPERATIONS[opcode](a, b)
    return ip + 4


memory = [1002, 6, 3, 5, 99, 0, 14]
print("Next:", step(memory, 0, [], []), memory)

# %% [markdown]
# `run` takes steps on a fresh copy, `list(program)`, until it comes to a 99.


# %% tags=["solution"]
def run(program, inputs):
    memory, ip, outputs = list(program), 0, []
    while memory[ip] != 99:
        ip = step(memory, ip, inputs, outputs)
    return outputs


# %%
print(run(program, [1]))

# %% [markdown]
# Zeros, and then the answer. Do check your zeros. If your own list starts with a 3, the program
# said `104, 0`, "output the number 0", and your opcode 4 output the contents of address 0.
#
# ## Part 2
#
# Add four more opcodes, and give the program the input 5. This time the only output is the code.
# Here `a` and `b` are values, each read by its mode.
#
# | Instruction | What it does |
# | --- | --- |
# | `5, a, b` | **jump if true**: if `a` is not 0, sets `ip` to `b` |
# | `6, a, b` | **jump if false**: if `a` is 0, sets `ip` to `b` |
# | `7, a, b, c` | **less than**: stores 1 at `c` if `a < b`, and otherwise 0 |
# | `8, a, b, c` | **equals**: stores 1 at `c` if `a == b`, and otherwise 0 |
#
# <details><summary>Hint 1</summary>
#
# Where is `ip` after a jump that is taken? And after one that is not?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# A jump that is taken sets `ip`, and nothing is added afterwards. One that is not moves on by 3.
# The destination is a value like any other, so in position mode it is looked up.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Jumps and comparisons
#
# Since `step` returns the next address, a jump just returns a different one. (`x if test else y`
# is `x` when the test holds, and otherwise `y`.) The comparisons are two more operators, `lt` for
# `<` and `eq` for `==`, and `int` turns their `True` or `False` into 1 or 0. This `step` takes the
# place of the first.

# %% tags=["solution"]
from operator import add, eq, lt, mul

OPERATIONS = {1: add, 2: mul, 7: lt, 8: eq}


def step(memory, ip, inputs, outputs):
    opcode = memory[ip] % 100
    if opcode == 3:
        memory[address(memory, ip, 1)] = inputs.pop(0)
        return ip + 2
    a = memory[address(memory, ip, 1)]
    if opcode == 4:
        outputs.append(a)
        return ip + 2
    if opcode == 5:
        return memory[address(memory, ip, 2)] if a != 0 else ip + 3
    if opcode == 6:
        return memory[address(memory, ip, 2)] if a == 0 else ip + 3
    b = memory[address(memory, ip, 2)]
    memory[address(memory, ip, 3)] = int(OPERATIONS[opcode](a, b))
    return ip + 4


# %% [markdown]
# With a jump backwards, Intcode can loop. This program reads a number, and counts down from it.

# %%
countdown = [3, 12]  # 0: read into address 12
countdown += [4, 12]  # 2: output it
countdown += [1001, 12, -1, 12]  # 4: add -1 to it
countdown += [1005, 12, 2]  # 8: unless it is 0, jump to 2
countdown += [99, 0]  # 11: halt, and 12: the number
run(countdown, [4])

# %% [markdown]
# The finished computer serves both parts. `[-1]` is the last output.

# %% tags=["solution"]
part1 = run(program, [1])[-1]
print("Part 1:", part1)

part2 = run(program, [5])[-1]
print("Part 2:", part2)

# %% [markdown]
# Part 2 has no zeros to check, so a faulty comparison just gives a wrong code. The tester under
# "Stuck?" tries each instruction on its own, and can tell you which.
#
# ## Both stars
#
# Keep this computer, for [day 7](day07.ipynb) needs five of it. First, a second opinion from the
# one in `aoclib`, the book's library.

# %%
viz.check_answers(5, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(5, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### How did it choose, with no jumps?
#
# Following `ip` uncovers a trick, which also explains a common crash. One program serves both
# parts, and does quite different things for them. Watch the third instruction, where the two runs
# part company.

# %%
scenes.paths(program)

# %% [markdown]
# That is odd. To tell 1 from 5 a program needs a jump, yet part 1 ran on a computer that had none.
# Take two steps, and look at the instruction at address 6, which is next.

# %%
for system in (1, 5):
    memory, ip = list(program), 0
    for _ in range(2):
        ip = step(memory, ip, [system], [])
    print(f"Input {system}: address {ip} holds {memory[ip]}")

# %% [markdown]
# The program adds your input to 1100, stores the sum at address 6, and then *runs it*. With 1 that
# makes 1101, a harmless addition. With 5 it makes 1105, a jump. So if your computer stops at
# address 6 with an unknown opcode (ours would say `KeyError: 0`), the fault is in the input or the
# addition before it, and not in your list of opcodes. [Inside an Intcode
# program](inside_intcode.ipynb) has tools for catching a program at such tricks.
#
# `aoclib` checks the zeros too, so that a damaged program gets a complaint in place of a wrong
# code. `*tests, code` splits the last output from the others.

# %%
from aoclib.days import day05

# %%
viz.source(day05.diagnostic_code)

# %% [markdown]
# ### Exercise
#
# Intcode cannot subtract or divide. Write a program, by hand, that reads two positive numbers and
# outputs their greatest common divisor. Have `divisor` run it, and return its outputs.
#
# <details><summary>A hint</summary>
#
# Taking the smaller number from the larger does not change their common divisors, so do that until
# they are equal. To subtract, multiply by −1 and add. Write the address of each instruction beside
# it, and fill in the jumps last.
#
# </details>


# %% tags=["exercise"]
def divisor(a, b): ...


examples = [((7, 7), [7]), ((12, 18), [6]), ((35, 14), [7]), ((9, 1), [1])]
viz.check(divisor, examples)


# %% tags=["hide-cell"]
# Answer
def divisor(a, b):
    A, B, T = 43, 44, 45  # the addresses of the numbers, and a spare
    euclid = [3, A, 3, B]  # 0
    euclid += [8, A, B, T, 1005, T, 40]  # 4: if equal, finish
    euclid += [7, A, B, T, 1005, T, 29]  # 11: which is smaller?
    euclid += [1002, B, -1, T, 1, A, T, A, 1105, 1, 4]  # 18: A -= B
    euclid += [1002, A, -1, T, 1, B, T, B, 1105, 1, 4]  # 29: B -= A
    euclid += [4, A, 99, 0, 0, 0]  # 40
    return run(euclid, [a, b])


assert viz.check(divisor, examples)
