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
# Today's input is a program, for a computer that does not exist until you write it. [The
# puzzle](https://adventofcode.com/2019/day/2) has you run that program, and then steer it to a
# given result. The computer is called **Intcode**, and twelve of this year's puzzles use it. It
# grows on days [5](day05.ipynb), [7](day07.ipynb) and [9](day09.ipynb).
#
# In this first cell, `viz` and `scenes` are only for drawing the computer. `viz.start` lets the
# cells below run as `python day02.py input.txt` would.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day02 as scenes

text = viz.start(2)

# %% [markdown]
# The program is a list of numbers, and that same list is the computer's **memory**. A position
# in it is an **address**, counted from 0. The **instruction pointer**, `ip`, is the address of
# the next thing to do, and starts at 0. The number there is an **opcode**, which says what to
# do, and the numbers after it are its **parameters**.
#
# | Instruction | What it does |
# | --- | --- |
# | `1, a, b, c` | adds the numbers at addresses `a` and `b`, and stores the sum at address `c` |
# | `2, a, b, c` | the same, but multiplies |
# | `99` | halts |
#
# After an add or a multiply, `ip` moves on by 4. This small program is about to take its first
# step. The parameters are 9 and 10, but the sum is not 19: they say *where to look*. Watch address
# 4 as you step on. It holds 0, which is no opcode at all, until the program writes one there.

# %%
small = [1, 9, 10, 4, 0, 11, 11, 0, 99, 5, -3, 7]
scenes.stepper(small)

# %% [markdown]
# ## Part 1
#
# Put 12 at address 1 and 2 at address 2. Run your program until it halts, and report what is left
# at address 0.
#
# <details><summary>Hint 1</summary>
#
# How many times must you index the list to get from `ip` to the first number to be added?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Twice: once for the parameter, and once for the number at that address. Use a `while` loop that
# reads each instruction only when `ip` reaches it. If you cut the list into fours beforehand, you
# will miss the changes that the program makes to itself.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Fetch, decode, execute
#
# The file is one line of numbers, and `sys.argv[1]` is its name, as typed after
# `python day02.py`. Split it at the commas, and the square brackets make a list with the `int`
# of each piece. (`utf-8-sig` skips an invisible mark that some editors put first.)

# %% tags=["solution"]
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    program = [int(number) for number in file.read().split(",")]

# %% [markdown]
# A program that carries out another program is an **interpreter**. Ours is a single loop: fetch an
# instruction, decide what it means, do it, and move on. The slice `memory[ip : ip + 4]` is the
# four numbers from `ip`, and the assignment gives each a name. We test for 99 before taking that
# slice, since a halt may be the last number in the list.


# %% tags=["solution"]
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
# `run` returns nothing. It changes the list that it is given, so we give it a copy: `list(small)`
# is a new list, where `memory = small` would only be a second name for the old one.

# %%
memory = list(small)
run(memory)
print(memory)

# %% [markdown]
# There is the 2 at address 4, and 7 × 7 at address 0.
#
# The puzzle calls the value at address 1 the **noun**, and the one at address 2 the **verb**. They
# are the second and third numbers. The first is an opcode, and stays as it is.


# %% tags=["solution"]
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
# The values that you put at addresses 1 and 2 are the **noun** and the **verb**, and each can be
# from 0 to 99. Which pair leaves 19690720 at address 0? The answer is `100 * noun + verb`.
#
# <details><summary>Hint 1</summary>
#
# How many pairs are there, and how long does one run take?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Try them all. If the second run crashes, or no pair works, check that every run starts from the
# program as it is in your file.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Try every pair
#
# There are 10,000 pairs, and a run is a few dozen instructions, so trying them all takes a
# fraction of a second. The copy in `result` matters now. With one list for all the runs, each
# would start from the wreckage of the last.
#
# A `break` would leave only the inner of two loops. Inside a function, `return` leaves both.


# %% tags=["solution"]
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
# You have a working computer. Here it is checked against the one in `aoclib`, the book's library.

# %%
viz.check_answers(2, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(2, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### The results lie on a plane
#
# A look at all the results shows how to find the pair in three runs, and check it with a fourth.
# [`product`](https://docs.python.org/3/library/itertools.html#itertools.product) lists every
# pair, as our two loops did.

# %%
from itertools import product

pairs = product(range(100), range(100))
results = {(x, y): result(x, y) for x, y in pairs}

# %% [markdown]
# The colour changes from left to right and not visibly from bottom to top, so the noun matters far
# more than the verb. The two small charts follow the lines drawn across it. Both are straight.

# %%
scenes.plane(results, (noun, verb))

# %% [markdown]
# Straight lines both ways suggest a formula:
#
# $$\text{result} = \text{start} + a \cdot \text{noun} + b \cdot \text{verb}.$$
#
# A function of this form is called **affine**. Add two affine values, or multiply one by a
# constant, and you have another, and that is all that the program does on its way to the result.
# Three unknowns take three runs. The pair (0, 0) gives `start`. One more in the noun adds $a$, and
# one more in the verb adds $b$.

# %%
start = result(0, 0)
a, b = result(1, 0) - start, result(0, 1) - start
print(f"{start} + {a} * noun + {b} * verb")

fits = sum(results[x, y] == start + a * x + b * y for x, y in results)
print(f"It fits {fits:,} of the pairs.")

# %% [markdown]
# ### Guess, then check
#
# Nothing in the puzzle promises an affine program. One that squared the noun would look like
# `noun + verb` at 0 and at 1, and three runs would not notice. So `aoclib` treats the formula as
# a source of guesses. For each noun in `WORDS`, 0 to 99, it solves for the verb. It believes a
# pair only when a real run confirms it, and if none does, it goes on to try every pair.
# (`divmod` gives a quotient and a remainder, `b or 1` avoids dividing by 0, and `yield` hands
# over one guess at a time.)

# %%
from aoclib.days import day02

# %%
viz.source(day02.guesses)

# %% [markdown]
# That is as quick as the trick, and as safe as the search. Here is a program built to fool it,
# whose result is `noun * noun + verb`.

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
# directly or not, into what is left at address 0.


# %% tags=["exercise"]
def sources(program): ...


examples = [
    (([1, 5, 6, 0, 99, 20, 22],), {5, 6}),
    (([2, 9, 10, 9, 1, 9, 11, 0, 99, 3, 4, 5],), {9, 10, 11}),
    (([1, 9, 10, 0, 2, 11, 11, 0, 99, 3, 4, 5],), {11}),
    ((small,), {11}),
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
