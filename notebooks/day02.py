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
# # Day 2: 1202 Program Alarm
#
# Today's input is a program, for a computer that does not exist until you write it.
# [The puzzle](https://adventofcode.com/2019/day/2) has you run that program once, and then find
# the two starting values that make it produce a given number.
#
# The computer is called **Intcode**, and twelve of this year's puzzles run on it. We build it in
# four steps: today, and on days [5](day05.ipynb), [7](day07.ipynb) and [9](day09.ipynb). Today's
# idea lasts through all of them: **the program and its data are the same list of numbers**.

# %%
from aoclib import viz
from aoclib.days import day02
from aoclib.viz.scenes import day02 as scenes

text = viz.load(2)
program = [int(number) for number in text.split(",")]
print(f"{len(program)} numbers, starting {program[:8]}")

# %% [markdown]
# ## Numbers that point at numbers
#
# The list is the computer's **memory**, and a position in it is an **address**, counted from 0.
# The **instruction pointer**, `ip`, is the address of the next thing to do, and starts at 0. The
# number there is an **opcode**, and the numbers after it are its **parameters**.
#
# | Instruction | What it does |
# | --- | --- |
# | `1, a, b, c` | adds the numbers at addresses `a` and `b`, and stores the sum at address `c` |
# | `2, a, b, c` | the same, but multiplies |
# | `99` | halts |
#
# After an add or a multiply, `ip` moves on by 4. Here is a small program about to take its first
# step. The parameters are 9 and 10, but the sum is not 19: they say *where to look*.

# %%
small = [1, 9, 10, 4, 0, 11, 11, 0, 99, 5, -3, 7]
scenes.before_step(small, 0)

# %% [markdown]
# Look at where that sum goes. Address 4 is where the next opcode should be, and for now it holds
# 0, which is no opcode at all. By the time `ip` gets there it holds 2, so the second instruction
# is a multiplication that the program wrote for itself.

# %%
scenes.stepper(small, steps=1)

# %% [markdown]
# Part 1 asks you to put 12 at address 1 and 2 at address 2, run your program until it halts, and
# report what is left at address 0.
#
# <details><summary>Hint 1: a nudge</summary>
#
# How many times must you index the list to get from `ip` to the first number to be added?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Twice: once for the parameter, and once for the number at that address. Use a `while` loop that
# reads each instruction only when `ip` reaches it. If you cut the list into fours beforehand, you
# will miss the changes that the program makes to itself.
#
# </details>
#
# ## Fetch, decode, execute
#
# An **interpreter** is a program that carries out another program. This one is a single loop: fetch
# the opcode, decide what it means, do it, and move on.


# %%
def run(program):
    memory = list(program)  # a copy, because running changes it
    ip = 0
    while (opcode := memory[ip]) != 99:
        a, b, c = memory[ip + 1 : ip + 4]
        if opcode == 1:
            memory[c] = memory[a] + memory[b]
        elif opcode == 2:
            memory[c] = memory[a] * memory[b]
        else:
            raise ValueError(f"unknown opcode {opcode} at address {ip}")
        ip += 4
    return memory


run(small)

# %% [markdown]
# There is the 2 at address 4, and 7 × 7 at address 0. (The `:=` names a value in the middle of an
# expression: see [day 1](day01.ipynb).) Three details are worth copying.
#
# - The test for 99 comes before the parameters are read, since a halt may be the last number in
#   the list.
# - An unknown opcode is an error. If `else` simply meant "multiply", a slip elsewhere would give
#   you a wrong answer in place of an address to look at.
# - `list(program)` makes a copy. `memory = program` would give the same list a second name.
#
# The puzzle calls the value at address 1 the **noun**, and the one at address 2 the **verb**. They
# are the second and third numbers: the first is an opcode, and stays. A `*` inside a list spreads
# another list's items into it.


# %%
def result(noun, verb):
    return run([program[0], noun, verb, *program[3:]])[0]


print("Part 1:", result(12, 2))

# %% [markdown]
# ## Part 2: run it backwards
#
# Which noun and verb, each from 0 to 99, leave 19690720 at address 0? The answer is
# `100 * noun + verb`.
#
# <details><summary>Hint 1: a nudge</summary>
#
# How many pairs are there, and how long does one run take?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Try them all. If the second run crashes, or no pair works, check that every run starts from the
# program as it is in your file.
#
# </details>
#
# <details><summary>Hint 3: a shorter way</summary>
#
# Print the results for nouns 0, 1, 2 and 3 with the same verb, and look at their differences. Then
# do the same for the verb.
#
# </details>
#
# There are only 10,000 pairs.
# [`itertools.product`](https://docs.python.org/3/library/itertools.html#itertools.product) yields
# every way to take one item from each of its arguments: (0, 0), (0, 1) and so on to (99, 99). It
# turns two nested loops into one, which a single `break` or `return` can leave. Here we keep every
# result, because we want to look at them. `result(*pair)` passes the pair as two arguments, and
# `[(noun, verb)] = ...` unpacks a list that must hold exactly one pair.

# %%
from itertools import product

TARGET = 19690720
results = {pair: result(*pair) for pair in product(range(100), range(100))}
[(noun, verb)] = [pair for pair, value in results.items() if value == TARGET]
print(f"Of {len(results):,} runs, one hits the target. Part 2: {100 * noun + verb}")

# %% [markdown]
# That earns the star, provided that every run gets a fresh copy of the program. Reuse one list,
# and each run starts from the wreckage of the last.
#
# ## The results lie on a plane
#
# Here are all those results. The colour changes from left to right and not visibly from bottom to
# top, so the noun matters far more than the verb. The two small charts follow the lines drawn
# across it, one changing only the noun and the other only the verb. Both are perfectly straight.

# %%
scenes.plane(results, (noun, verb))

# %% [markdown]
# Straight lines both ways suggest a formula:
#
# $$\text{result} = \text{start} + a \cdot \text{noun} + b \cdot \text{verb}.$$
#
# A function of this form is called **affine**. There is a reason to expect one. Add two affine
# values, or multiply one by a constant, and you have another. So if the program never multiplies
# two numbers that both depend on our pair, and no such number decides which instruction runs or
# which cells the result comes from, every step keeps the form.
#
# Three unknowns take three runs. The pair (0, 0) gives `start`. One more in the noun adds $a$, and
# one more in the verb adds $b$.

# %%
start = result(0, 0)
a, b = result(1, 0) - start, result(0, 1) - start
print(f"result = {start} + {a} * noun + {b} * verb")

assert all(value == start + a * x + b * y for (x, y), value in results.items())

# %% [markdown]
# It fits all 10,000. The noun is a coarse dial and the verb a fine one: $b$ is 1, so the verb adds
# at most 99, which is less than a single step of the noun. That makes them the quotient and the
# remainder of one division by $a$, and `divmod` gives both.

# %%
divmod(TARGET - start, a)

# %% [markdown]
# ## Guess, then check
#
# Nothing in the puzzle promises an affine program. One that squared the noun would look like
# `noun + verb` at 0 and at 1, and three runs would not notice. So `aoclib` treats the formula as a
# source of guesses, and believes a pair only when a real run confirms it. If none does, it goes on
# to try every pair.
#
# `Machine` is the finished computer of [day 9](day09.ipynb). Here it is enough to know that
# `machine[address]` is a cell of its memory. This `result` is ours again, with two checks that turn
# away another day's program.

# %%
viz.source(day02, "WORDS", "patched", "result")

# %% [markdown]
# `guesses` makes the three runs. It does not count on $b$ being 1: for each noun it solves the
# formula for the verb, and offers the pair if that is a whole number from 0 to 99. `part2` then
# tries each pair for real.

# %%
viz.source(day02.guesses, day02.part2)

# %% [markdown]
# [`chain`](https://docs.python.org/3/library/itertools.html#itertools.chain) goes through the
# guesses first and the full search second. Neither makes a pair until it is asked for one, so when
# the first guess is right, the whole of part 2 takes four runs. Let us check it against our own
# computer, and then on a program built to fool it, whose result is `noun * noun + verb`.

# %%
assert day02.part1(program) == result(12, 2)
assert day02.part2(program) == 100 * noun + verb

squaring = [1, 0, 0, 3, 2, 1, 1, 3, 1, 3, 2, 0, 99] + [0] * 100
x, y = divmod(day02.part2(squaring, target=150), 100)
print(f"{x} * {x} + {y} = {x * x + y}")

# %% [markdown]
# A cheap guess with a sure check behind it is often the best of both: as quick as the trick, and as
# safe as the search.
#
# ## Stuck?

# %%
viz.stuck(2, text)

# %% [markdown]
# ## Going further: one run, with algebra in it
#
# Our `run` never asks what kind of thing it is adding. Write a class `Affine` for values of the form
# `start + a * noun + b * verb`, with `+` and `*`, and get the formula from a single run. Done
# carefully, that *proves* the formula for your program, where three runs only suggested it.
#
# <details><summary>A hint</summary>
#
# Python calls `__add__` for `x + y`, and `__radd__` when `x` is a plain number. One thing is in the
# way: the first instruction uses the noun and the verb as addresses. Its sum is unknown, but it is
# overwritten before it is used. Put `None` there, so that any use of it would be an error.
#
# </details>


# %% tags=["hide-cell"]
# Answer
class Affine:
    def __init__(self, *terms):  # start, a, b
        self.terms = terms

    def __add__(self, other):
        theirs = other.terms if isinstance(other, Affine) else (other, 0, 0)
        return Affine(*(x + y for x, y in zip(self.terms, theirs, strict=True)))

    def __mul__(self, number):
        if not isinstance(number, int):
            raise TypeError("the result might not be affine")
        return Affine(*(x * number for x in self.terms))

    __radd__, __rmul__ = __add__, __mul__


memory = [program[0], Affine(0, 1, 0), Affine(0, 0, 1), *program[3:]]
memory[program[3]] = None  # what the first instruction does, as far as we can know
ip = 4
while memory[ip] != 99:
    opcode, x, y, z = memory[ip : ip + 4]
    assert opcode in (1, 2)
    memory[z] = memory[x] + memory[y] if opcode == 1 else memory[x] * memory[y]
    ip += 4

assert memory[0].terms == (start, a, b)
