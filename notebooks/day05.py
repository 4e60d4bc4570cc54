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
# Our Intcode computer learns to take input and give output, and an instruction gains extra digits
# that say how to read the numbers after it. [The puzzle](https://adventofcode.com/2019/day/5) gives
# you a program that tests your computer, and outputs a code if all is well.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.viz.scenes import day05 as scenes

text = viz.start(5)

# %% tags=["machinery"]
# Draw one instruction, taken apart.
scenes.dissection([1002, 6, 3, 5, 99, 0, 14], cover=True)

# %% [markdown]
# As on [day 2](day02.ipynb), memory is a list of integers, each in a **cell**, and a cell's index
# is its **address**. The variable `ip` holds the address of the next instruction. In `1, a, b, c`,
# the **opcode** 1 says to add the numbers at addresses `a` and `b`, and store the sum at address
# `c`. Those three are its **parameters**. Opcode 2 multiplies, and 99 halts.
#
# Today each parameter has a **mode**. In **position mode** (0) it is an address, as before. In
# **immediate mode** (1) it is the value itself. The last two digits of an instruction's first
# number are its opcode, and the digits before them are the modes, *from right to left*, which is
# why the picture's arrows cross. Missing digits count as zeros, so `102`, below, is `00102`: opcode
# 2 with the modes 1, 0 and 0.

# %% tags=["machinery"]
# Draw an instruction that you can change.
scenes.dissector([102, 6, 3, 5, 99, 0, 14])

# %% [markdown]
# ## Part 1
#
# Add the modes, and two opcodes that each have one parameter. Opcode 3 takes an **input** and
# stores it at the address that its parameter gives. Opcode 4 **outputs** its parameter's value.
# Then run your program with the input 1. It outputs a 0 for each test that your computer passes,
# and finally the **diagnostic code**, which is the answer.
#
# <details><summary>Hint 1</summary>
#
# Start from your day 2 loop, and add opcodes 3 and 4 first. The program `3, 0, 4, 0, 99` should
# output whatever you give it. How far must `ip` move after each of these instructions?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Now separate the opcode from the modes. `1002 % 100` keeps the last two digits. How would you get
# the hundreds digit on its own?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# `// 100` drops the last two digits, and `% 10` keeps the last one that remains. So the three modes
# are `memory[ip] // 100 % 10`, `memory[ip] // 1000 % 10` and `memory[ip] // 10000 % 10`.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Wherever you *read* a parameter, check its mode. In mode 1, use the parameter as it is. In mode 0,
# look it up in memory. Remember that opcode 4 reads one too.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# A parameter that says where to *write* works just as it did on day 2. Run
# `1002, 6, 3, 5, 99, 0, 14`, and cell 5 should hold 14 × 3 = 42. If the 42 lands in cell 0, you
# used the contents of cell 5 as the address, instead of the 5 itself.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-ask-where-not-what"]
# ### Turning every parameter into an address
#
# We read the program into a list of numbers.

# %% tags=["solution"]
# Your program
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    program = [int(number) for number in file.read().split(",")]


# %% [markdown]
# Here is the memory for the first picture.
#
# | Address | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
# | --- | --- | --- | --- | --- | --- | --- | --- |
# | Holds | 1002 | 6 | 3 | 5 | 99 | 0 | 14 |
#
# The 6 is in position mode, so it means "look in cell 6", where we find 14. The 3 is in immediate
# mode, so it just means three. The 5 says where the product goes, so we store 14 × 3 = 42 in cell
# 5.
#
# It is tempting to fetch the *value* of all three parameters. But that would turn the 5 into the
# contents of cell 5, which is 0, and the 42 would land in cell 0. To write, we need an address.
#
# We can read from an address too, so let us find one for every parameter. The 6 and the 5 are
# addresses already. The 3 is not, but it is stored somewhere too: in cell 2. So we read cells 6 and
# 2, and write to cell 5. In general, parameter `n` (1, 2 or 3) is stored in cell `ip + n`. In
# immediate mode that is the address we want, and in position mode the address is the number in that
# cell.
#
# That leaves the modes. Dividing with `//` drops digits from the right, and `% 10` keeps the last
# one that remains. The first mode is `1002 // 100 % 10`, which is 0, and the second is
# `1002 // 1000 % 10`, which is 1. For parameter `n` we divide by 10 to the power `n + 1`, written
# `10 ** (n + 1)`.


# %% tags=["solution"]
# Your program
def address(memory, ip, n):
    mode = memory[ip] // 10 ** (n + 1) % 10
    if mode == 1:
        return ip + n
    return memory[ip + n]


# %%
memory = [1002, 6, 3, 5, 99, 0, 14]
for n in 1, 2, 3:
    print("Parameter", n, "uses cell", address(memory, 0, n))

# %% [markdown] tags=["was-one-instruction-at-a-time"]
# ### Carrying out one instruction
#
# Instructions now differ in length, so we write a function, `step`, that carries out one and
# returns the address of the next. It finds the opcode with `% 100`, which keeps the last two
# digits. Inputs and outputs are lists, and `pop(0)` takes the first item off a list.
#
# The [`operator`](https://docs.python.org/3/library/operator.html) module provides `+` and `*` as
# functions, which we can keep in a dictionary. So `OPERATIONS[2](14, 3)` is `mul(14, 3)`, or 42.
# Part 2 will extend this `step`.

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
# To run a whole program, we copy it, and take steps until we come to a 99.


# %% tags=["solution"]
# Your program
def run(program, inputs):
    memory, ip, outputs = list(program), 0, []
    while memory[ip] != 99:
        ip = step(memory, ip, inputs, outputs)
    return outputs


# %%
print(run(program, [1]))

# %% [markdown]
# The last number is the answer to part 1. Check that all the others are zeros. If your list starts
# with a 3, your opcode 4 is probably ignoring its mode: the program said `104, 0`, or "output the
# number 0", and you output the 3 in cell 0.

# %% [markdown]
# ## Part 2
#
# Add four more opcodes, and run the program with the input 5. This time its only output is the
# answer. In the table, `a` and `b` are values, each read according to its mode.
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
# Begin with opcodes 7 and 8. Which instruction that you already have reads two values and writes
# one?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# A jump has two outcomes. If `1105, 1, 9` is at address 0, where is `ip` afterwards? What about
# `1105, 0, 9`?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# The first sets `ip` to 9, and nothing is added to it afterwards. The second does not jump, so `ip`
# moves past its three cells, to 3.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# The destination has a mode like any other value. `105, 1, 9` does not jump to 9, but to the
# address that cell 9 holds.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Jumps and comparisons
#
# Suppose that `1005, 12, 2` is at address 8. Its first parameter is in position mode, so we look in
# cell 12. If that holds anything but 0, we jump to address 2, since the 2 is in immediate mode.
# Otherwise we move past the jump's three cells, to address 11.
#
# Our `step` already returns the address of the next instruction, so a jump only has to choose which
# address to return. We write that as `x if test else y`, which gives `x` when the test is true, and
# otherwise `y`.
#
# The comparisons read two values and write one, just as addition does, so they join our dictionary.
# `lt` is `<` and `eq` is `==`, and `int` turns their `True` or `False` into 1 or 0.

# %% tags=["solution"]
# Your program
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
# By jumping backwards, an Intcode program can loop. This one uses the jump that we just worked
# through to count down from its input.

# %%
countdown = [3, 12]  # 0: read into address 12
countdown += [4, 12]  # 2: output it
countdown += [1001, 12, -1, 12]  # 4: add -1 to it
countdown += [1005, 12, 2]  # 8: unless it is 0, jump to 2
countdown += [99, 0]  # 11: halt, and 12: the number
run(countdown, [4])

# %% [markdown]
# In both parts, the answer is the last output, `[-1]`.

# %% tags=["solution"]
# Your program
part1 = run(program, [1])[-1]
print("Part 1:", part1)

part2 = run(program, [5])[-1]
print("Part 2:", part2)

# %% [markdown]
# ## Both stars
#
# Keep this computer, because [day 7](day07.ipynb) needs five copies of it. Here we check both
# answers against `aoclib`, the book's library.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(5, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(5, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-how-did-it-choose-with-no-jumps"]
# ### How the program chooses between the two parts
#
# Following `ip` uncovers a trick, which also explains a common crash. One program serves both
# parts, and does quite different things for them. This chart shows the address of each instruction
# in turn. The two runs start together, and separate after the third instruction.

# %% tags=["machinery"]
# Draw the path of each run through memory.
scenes.paths(program)

# %% [markdown]
# That is odd. To treat 1 and 5 differently, a program seems to need a jump, yet part 1 ran on a
# computer that had none. Let us take two steps with each input, and look at the instruction that
# comes next.

# %%
for system in (1, 5):
    memory, ip = list(program), 0
    for _ in range(2):
        ip = step(memory, ip, [system], [])
    print(f"Input {system}: address {ip} holds {memory[ip]}")

# %% [markdown]
# The program adds your input to 1100, stores the sum at address 6, and then *runs it as an
# instruction*. With the input 1 that makes 1101, a harmless addition. With 5 it makes 1105, a jump.
#
# So if your computer stops at address 6 with an unknown opcode, look for the fault in the input or
# the addition just before it, and not in your list of opcodes. [Inside an Intcode
# program](inside_intcode.ipynb) has tools for catching a program at such tricks.
#
# ### Letting the code check the zeros
#
# It is easy to overlook a failed test, so `aoclib` refuses to give a code unless all is well. Most
# of this function looks for signs that the input is not day 5's. The lines worth borrowing are near
# the end: `*tests, code = outputs` splits the last output from the others, and `any(tests)` is true
# if one of those is not 0.

# %%
from aoclib.days import day05

# %%
viz.source(day05.diagnostic_code)


# %% [markdown]
# ### Exercise
#
# Intcode cannot subtract or divide. Write a program, by hand, that reads two positive numbers and
# outputs their greatest common divisor, the largest number that divides both. Have `divisor` run
# it, and return its outputs.
#
# <details><summary>A hint</summary>
#
# Taking the smaller number from the larger does not change their common divisors, so do that until
# they are equal: 12 and 18 become 12 and 6, and then 6 and 6. To subtract, multiply by −1 and add.
# Write the address of each instruction beside it, and fill in the jumps last.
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
