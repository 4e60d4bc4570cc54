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
# # Day 2: 1202 Program Alarm
#
# Today's input is a program, made entirely of numbers, for a computer that does not exist until you
# write it. [The puzzle](https://adventofcode.com/2019/day/2) asks what the program works out. The
# computer is called **Intcode**, and twelve of this year's puzzles use it.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.viz.scenes import day02 as scenes

text = viz.start(2)

# %% tags=["machinery"]
# Draw a small program as it runs.
scenes.running([1, 9, 10, 11, 2, 11, 11, 0, 99, 2, 4, 0])

# %% [markdown]
# The program is a list of numbers, and that same list is the computer's **memory**. Each place in
# it is a **cell**, and a cell's position, counted from 0, is its **address**. In the picture, the
# addresses are the small numbers above the cells. The orange instruction reads the blue cells and
# writes to the outlined one.
#
# The computer keeps its place with the **instruction pointer**, `ip`, which starts at address 0.
# The number there is an **opcode**, which says what to do. With the numbers after it, its
# **parameters**, it makes one instruction.
#
# | Instruction | What it does |
# | --- | --- |
# | `1, a, b, c` | adds the numbers at addresses `a` and `b`, and stores the sum at address `c` |
# | `2, a, b, c` | does the same, but multiplies |
# | `99` | halts, which ends the program |
#
# After adding or multiplying, `ip` moves on by 4 to the next instruction. A program may write
# anywhere, even over its own instructions. In the example below, address 4 holds 0, which is no
# opcode at all. Take one step, and see what is there when `ip` arrives.

# %% tags=["machinery"]
# Draw a program that you can step through and edit.
scenes.stepper([1, 9, 10, 4, 0, 11, 11, 0, 99, 5, -3, 7])

# %% [markdown]
# ## Part 1
#
# Before you run your program, put 12 at address 1 and 2 at address 2. Then run it until it halts.
# The answer is the number left at address 0.
#
# <details><summary>Hint 1</summary>
#
# Split the input at its commas, and keep the numbers in a list. An address is then simply an index
# into that list.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The example just above begins `1, 9, 10, 4`, but the sum that it stores is not 19. Which two
# numbers does it add?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# You need to index the list twice. `memory[ip + 1]` is the parameter, and `memory[memory[ip + 1]]`
# is the number at that address.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Write a `while` loop that goes on until `memory[ip]` is 99. Each time round, carry out one
# instruction and add 4 to `ip`.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# If the examples work but your input does not, check that you put in the 12 and the 2. They replace
# the second and third numbers.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Running a program by hand
#
# Intcode is confusing at first, because addresses and values are both just numbers. So let us be
# the computer for the program `1, 9, 10, 4, 0, 11, 11, 0, 99, 5, -3, 7`, our second example.
#
# 1. `ip` is 0, and the four numbers there are `1, 9, 10, 4`. Opcode 1 means add. The 9 and the 10
#    tell us *where to look*: address 9 holds 5, and address 10 holds −3. Their sum is 2, and the 4
#    tells us to store it at address 4.
# 2. `ip` is 4, and thanks to that write, the numbers there are now `2, 11, 11, 0`. Opcode 2 means
#    multiply. Address 11 holds 7, so we store 7 × 7 = 49 at address 0.
# 3. `ip` is 8, and the number there is 99, so we halt.
#
# In Python, the first instruction comes to `memory[4] = memory[9] + memory[10]`. All three
# parameters are addresses, so they go *inside* the square brackets.
#
# The first instruction changed the second, so we must read each instruction only when `ip`
# reaches it.

# %% [markdown] tags=["was-fetch-decode-execute"]
# ### Writing the interpreter
#
# First we need the program as a list. The file is one line, so we split it at the commas and take
# the `int` of each piece. The square brackets hold a short loop that builds a list, called a list
# comprehension, which [day 1](day01.ipynb) explains.

# %% tags=["solution"]
# Your program
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    program = [int(number) for number in file.read().split(",")]


# %% [markdown]
# A program that carries out another program is called an **interpreter**. Ours is a loop that does
# what we did by hand: read the instruction at `ip`, carry it out, and move on.
#
# The slice `memory[ip : ip + 4]` is the four numbers that start at `ip`, and the assignment gives
# each of them a name. At the first step of our example, `opcode` is 1, `a` is 9, `b` is 10 and `c`
# is 4.


# %% tags=["solution"]
# Your program
def run(memory):
    ip = 0
    while memory[ip] != 99:
        opcode, a, b, c = memory[ip : ip + 4]
        if opcode == 1:
            memory[c] = memory[a] + memory[b]
        elif opcode == 2:
            memory[c] = memory[a] * memory[b]
        ip += 4


# %% [markdown]
# `run` returns nothing, because it changes the very list that it is given. Let us try it on our
# example. We expect a 2 at address 4, and 49 at address 0.

# %%
small = [1, 9, 10, 4, 0, 11, 11, 0, 99, 5, -3, 7]
run(small)
print(small)


# %% [markdown]
# For the real program we must change two cells first. We call the value for address 1 the
# **noun**, and the value for address 2 the **verb**. We work on a copy, `list(program)`, so that
# the original stays as we read it.


# %% tags=["solution"]
# Your program
def result(noun, verb):
    memory = list(program)  # a copy, because running changes it
    memory[1] = noun
    memory[2] = verb
    run(memory)
    return memory[0]


part1 = result(12, 2)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# The values that you put at addresses 1 and 2 are called the **noun** and the **verb**, and each
# can be anything from 0 to 99. Which pair leaves 19690720 at address 0? The answer is
# `100 * noun + verb`, so a noun of 34 and a verb of 5 would give 3405.
#
# <details><summary>Hint 1</summary>
#
# You do not have to understand what the program calculates. How many pairs are there, and how long
# does one run take?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Turn part 1 into a function that takes a noun and a verb. Call it from two loops, one inside the
# other.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Call your function twice with 12 and 2. If the second call crashes or gives a different result,
# what did the first one leave behind?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Every run must start from the program as it is in your file. `memory = program` does not make a
# copy, but `memory = list(program)` does.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Starting each run from a fresh copy
#
# There are only 100 × 100 = 10,000 pairs, and a run takes a few dozen instructions, so we can try
# them all.
#
# The one danger is that running a program changes it. Take `1, 0, 0, 0, 99`, which doubles the
# number at address 0, and so should always leave 2 there. Here is a mistaken attempt to run it
# twice from the beginning.

# %%
original = [1, 0, 0, 0, 99]
for attempt in 1, 2:
    memory = original
    run(memory)
    print("Run", attempt, "leaves", memory)


# %% [markdown]
# The second run left 4. The line `memory = original` copies nothing: it only gives the same list a
# second name. So the first run changed `original` itself, and the second run found opcode 2 at the
# start and multiplied. With `memory = list(original)`, each run gets a new list, and both leave 2.
# Our `result` already makes such a copy, so it is safe to call again and again.

# %% [markdown] tags=["was-try-every-pair"]
# ### Trying every pair
#
# One loop goes through the nouns, and for each noun a second loop goes through the verbs.
# We put the loops in a function so that `return` can leave both at once, where `break` would leave
# only the inner one.


# %% tags=["solution"]
# Your program
def find_pair(target):
    for noun in range(100):
        for verb in range(100):
            if result(noun, verb) == target:
                return noun, verb


noun, verb = find_pair(19690720)
part2 = 100 * noun + verb
print("Part 2:", part2)

# %% [markdown]
# ## Both stars
#
# You have written a working computer, and it will grow on days [5](day05.ipynb), [7](day07.ipynb)
# and [9](day09.ipynb). The book's library, `aoclib`, has one too, and here we check our
# answers against it.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(2, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(2, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-the-results-lie-on-a-plane"]
# ### Finding a formula for the result
#
# If we look at all the results together, we can learn to find the pair in just a few runs.
# [`product`](https://docs.python.org/3/library/itertools.html#itertools.product) lists every pair,
# as our two loops did.

# %%
from itertools import product

pairs = product(range(100), range(100))
results = {(x, y): result(x, y) for x, y in pairs}

# %% [markdown]
# In the large chart, each pair is coloured by its result. The colour changes from left to right,
# but not visibly from bottom to top, so the noun matters far more than the verb. The two small
# charts show the result as we change only the noun, and then only the verb.

# %% tags=["machinery"]
# Draw the result for every pair.
scenes.plane(results, (noun, verb))

# %% [markdown]
# Both lines are straight. Adding 1 to the noun always adds the same amount to the result, which we
# will call $a$, and adding 1 to the verb always adds some amount $b$. That suggests a formula:
#
# $$\text{result} = \text{start} + a \cdot \text{noun} + b \cdot \text{verb}.$$
#
# A function of this form is called **affine**, and three runs are enough to find its three numbers.
# The pair (0, 0) gives `start`. The pair (1, 0) gives $a$ more than that, and the pair (0, 1) gives
# $b$ more.

# %%
start = result(0, 0)
a, b = result(1, 0) - start, result(0, 1) - start
print(f"{start} + {a} * noun + {b} * verb")

fits = sum(results[x, y] == start + a * x + b * y for x, y in results)
print(f"It fits {fits:,} of the pairs.")

# %% [markdown] tags=["was-guess-then-check"]
# ### Checking a shortcut before trusting it
#
# The formula gives us a quick way to search. For each noun, we work out how far we still are from
# the target, and divide by $b$ to get the verb.
#
# But nothing in the puzzle promises that a program is affine. One that calculated
# `noun * noun + verb` would look just like `noun + verb` in our three runs. So we treat each pair
# as a guess, and believe it only when a real run confirms it. If no guess works, we fall back on
# trying every pair.
#
# This is how `aoclib` makes its guesses. `WORDS` is the numbers 0 to 99, `divmod` gives a quotient
# and a remainder, and `b or 1` avoids dividing by 0. Each `yield` hands over one pair to be
# checked.

# %%
from aoclib.days import day02

# %%
viz.source(day02.guesses)

# %% [markdown]
# Here is that squaring program, with a target of 150. The formula misleads us, but the answer is
# still right.

# %%
squaring = [1, 0, 0, 3, 2, 1, 1, 3, 1, 3, 2, 0, 99] + [0] * 100
x, y = divmod(day02.part2(squaring, target=150), 100)
print(f"{x} * {x} + {y} = {x * x + y}")


# %% [markdown]
# To see how larger Intcode programs are put together, read [Inside an Intcode
# program](inside_intcode.ipynb).
#
# ### Exercise
#
# Which of a program's original numbers end up in its result? Write `sources`, which runs a program
# as it stands, and returns the set of addresses whose starting values were added or multiplied,
# directly or not, into what is left at address 0. For example, `1, 5, 6, 0, 99, 20, 22` gets its
# result from addresses 5 and 6.


# %% tags=["exercise"]
def sources(program): ...


examples = [
    (([1, 5, 6, 0, 99, 20, 22],), {5, 6}),
    (([2, 9, 10, 9, 1, 9, 11, 0, 99, 3, 4, 5],), {9, 10, 11}),
    (([1, 9, 10, 0, 2, 11, 11, 0, 99, 3, 4, 5],), {11}),
    (([1, 9, 10, 4, 0, 11, 11, 0, 99, 5, -3, 7],), {11}),
    (([99],), {0}),
]
viz.check(sources, examples)


# %% tags=["hide-cell"]
# Answer
# Beside each cell, keep the set of addresses that its value came from.
def sources(program):
    memory, ip = list(program), 0
    origins = [{address} for address in range(len(memory))]
    while memory[ip] != 99:
        opcode, a, b, c = memory[ip : ip + 4]
        x, y = memory[a], memory[b]
        memory[c] = x + y if opcode == 1 else x * y
        origins[c] = origins[a] | origins[b]
        ip += 4
    return origins[0]


assert viz.check(sources, examples)
