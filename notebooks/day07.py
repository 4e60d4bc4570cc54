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
# # Day 7: Amplification Circuit
#
# Five amplifiers, A to E, stand in a row. Each runs its own copy of your Intcode program, and
# passes a signal to the next. [The puzzle](https://adventofcode.com/2019/day/7) asks for the
# strongest signal that they can make. There are no new instructions, so the computer of [day
# 5](day05.ipynb) is the place to start.
#
# `viz` and `scenes` are here to draw amplifiers, and for nothing else. With `viz.start`, the cells
# run as though you had typed `python day07.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day07 as scenes

text = viz.start(7)

# %% [markdown]
# An amplifier reads two inputs: its **phase**, which picks what it does, and then a **signal**. It
# outputs a new signal. This tiny one outputs `signal * phase + 1`. See how three of them give
# different signals in different orders.

# %%
small = [3, 15, 3, 16, 2, 15, 16, 16, 1001, 16, 1, 16, 4, 16, 99, 0, 0]
scenes.in_series(small, [(2, 3, 4), (4, 3, 2), (3, 2, 4)])

# %% [markdown]
# ## Part 1
#
# A gets the signal 0, and each of the phases 0 to 4 goes to exactly one amplifier. What is the
# largest signal that can leave E?
#
# <details><summary>Hint 1</summary>
#
# In how many orders can five phases stand?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Only 120, so try them all. `itertools.permutations` will list them. For each order, run the
# program five times, each time on a fresh copy, with a phase and the previous amplifier's output
# as its two inputs.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### The computer so far
#
# This cell reads the program and repeats the computer, both as [day 5](day05.ipynb) explains
# them. If you have your own, use that. Memory is a list, and `ip` is the address of the next
# instruction. `address` finds the cell that parameter `n` stands for. `step` carries out one
# instruction and returns the next `ip`, and `run` takes steps until the program halts.

# %% tags=["solution"]
import sys
from operator import add, eq, lt, mul

with open(sys.argv[1], encoding="utf-8-sig") as file:
    program = [int(number) for number in file.read().split(",")]

OPERATIONS = {1: add, 2: mul, 7: lt, 8: eq}


def address(memory, ip, n):
    mode = memory[ip] // 10 ** (n + 1) % 10
    if mode == 1:
        return ip + n
    return memory[ip + n]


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


def run(program, inputs):
    memory, ip, outputs = list(program), 0, []
    while memory[ip] != 99:
        ip = step(memory, ip, inputs, outputs)
    return outputs


# %% [markdown]
# ### The order matters
#
# An ordering of some things is a **permutation**. There are 5 choices for the first phase, 4 for
# the second and so on, which makes 5 × 4 × 3 × 2 × 1 = 120.
# [`permutations`](https://docs.python.org/3/library/itertools.html#itertools.permutations) gives
# each one in turn. (Five nested loops would also try orders that repeat a phase.) `series`
# passes the signal down the row, where `[-1]` is an amplifier's last output, and `max` keeps the
# best result.

# %% tags=["solution"]
from itertools import permutations


def series(phases):
    signal = 0
    for phase in phases:
        signal = run(program, [phase, signal])[-1]
    return signal


part1 = max(series(phases) for phases in permutations(range(5)))
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# The phases are now 5 to 9, and E's output goes back into A. With these phases the program does
# not halt after one signal. It reads another, and another, answering each. A's first signal is
# still 0. Over all orders of the phases, what is the largest *last* signal that E sends before
# it halts?
#
# <details><summary>Hint 1</summary>
#
# A's second signal depends on A's first output. What should A do in the meantime?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Let the computer return when it wants an input and has none. What must it remember, to go on
# later as if nothing had happened?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Its memory, its `ip` and any unread inputs. Keep those for each of the five, and give each its
# phase once. Then go round the ring, handing each one's outputs to the next, until E halts.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### A computer that waits
#
# Try the function that we have, with phase 5 and signal 0. (`except` catches the crash, and
# prints it.)

# %%
try:
    run(program, [5, 0])
except IndexError as error:
    print("IndexError:", error)

# %% [markdown]
# A has sent its first signal and wants its second. That has to come from E, which cannot start
# until A has handed over, so no list of inputs made in advance will do. Nor can we call `run`
# again when the signal arrives, since it would start from the top.
#
# What `run` forgets is `memory`, `ip` and `inputs`. Together they are the computer's whole
# **state**. Keep them in an object, and they outlive the call. A
# [class](https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes) describes such
# objects. `Amplifier(5)` makes one and runs `__init__` to set it up, and in each of its functions,
# `self` is the one in hand.
#
# The loop then needs one new rule: at an input instruction with nothing to read, stop *without
# moving `ip`*. The next call starts on that same instruction, and this time finds its input.
# (`extend` appends a whole list, and `not self.inputs` is true when there are none.)


# %% tags=["solution"]
class Amplifier:
    def __init__(self, phase):
        self.memory = list(program)
        self.ip = 0
        self.inputs = [phase]

    def halted(self):
        return self.memory[self.ip] == 99

    def run(self, signals):
        self.inputs.extend(signals)
        outputs = []
        while not self.halted():
            if self.memory[self.ip] % 100 == 3 and not self.inputs:
                break  # wait here until the next call
            self.ip = step(self.memory, self.ip, self.inputs, outputs)
        return outputs


# %% [markdown]
# Feed one by hand. The first number is taken as the phase, and brings no output. Every later one
# is taken as a signal, which is why **the phase is sent only once**. The amplifier remembers the
# address at which it waits, so the same signal need not bring the same reply.

# %%
scenes.one_amplifier(program)

# %% [markdown]
# ### Round and round
#
# Only the amplifier that holds the signal has anything to do, so the five take turns. Each order
# of the phases gets five new amplifiers, and `ring[-1]` is the last of them, E.


# %% tags=["solution"]
def loop(phases):
    ring = [Amplifier(phase) for phase in phases]
    signals = [0]
    while not ring[-1].halted():
        for amplifier in ring:
            signals = amplifier.run(signals)
    return signals[-1]


best = max(permutations(range(5, 10)), key=loop)
part2 = loop(best)
print("Part 2:", part2)

# %% [markdown]
# With `key=loop`, `max` compares the orders by their signals, and returns the winning order. Here
# it is at work. Watch the last lap: A halts first, while the signal still has four amplifiers to
# pass through. That is why the loop asks whether *E* has halted.

# %%
scenes.round_the_loop(program, best)

# %% [markdown]
# ## Both stars
#
# The book's library, `aoclib`, runs its own amplifiers and compares the signals.

# %%
viz.check_answers(7, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(7, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Let Python do the pausing
#
# A generator can pause an amplifier with no class at all. A function that holds `yield` stops
# there, hands over a value, and keeps all its variables until
# [`next`](https://docs.python.org/3/library/functions.html#next) wakes it. Here each amplifier
# reads from a list of its own, which the caller fills, and pauses after every output.


# %%
def amplify(inputs):
    memory, ip, outputs = list(program), 0, []
    while memory[ip] != 99:
        ip = step(memory, ip, inputs, outputs)
        if outputs:
            yield outputs.pop()


wire = [5]
paused = amplify(wire)
for _ in range(3):
    wire.append(100)
    print("Given 100, it sends", next(paused))

# %% [markdown]
# It is neat, but the book keeps to the class, for two reasons. Pausing for *input* spares the
# caller from knowing how many outputs to expect, and later puzzles answer one input with two
# numbers, or three, or a page of text. And an object can be copied, to try a move and take it
# back, where a generator cannot. [Day 9](day09.ipynb) finishes that class, and [Inside an Intcode
# program](inside_intcode.ipynb) looks into the programs that it runs.
#
# `aoclib` uses both. Its machines are objects, and a generator hands over each signal that
# leaves E. It also notices a lap that brings no signal, on which our `loop` could go round for
# ever.

# %%
from aoclib.days import day07

# %%
viz.source(day07.lap, day07.feedback)

# %% [markdown]
# ### Exercise
#
# With twenty amplifiers, there would be too many orders to try. But in part 1 each phase turns out
# to compute `gain * signal + bias`, with a gain of at least 1 and a bias of at least 0. Given a
# list of `(gain, bias)` pairs, find the strongest signal by sorting them.
#
# <details><summary>A hint</summary>
#
# Take two neighbours in the row, and work out what comes out of the pair in each of its two
# orders. The signal that goes in drops out of the comparison.
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# Amplifier 1 and then amplifier 2 turn $s$ into $g_1 g_2 s + g_2 b_1 + b_2$. The other order gives
# $g_1 g_2 s + g_1 b_2 + b_1$. So 1 should go first when $b_1 (g_2 - 1) \ge b_2 (g_1 - 1)$, that
# is, when
#
# $$\frac{g_1 - 1}{b_1} \le \frac{g_2 - 1}{b_2}.$$
#
# A bias of 0 counts as an infinite ratio: an amplifier that only multiplies belongs at the end.
# Every later amplifier turns a larger signal into a larger one. So swapping two neighbours that
# are out of this order never does harm, and such swaps lead from any order to the sorted one.
#
# </details>


# %% tags=["exercise"]
def strongest(stages): ...


examples = [
    (([(2, 1), (3, 1), (4, 1)],), 17),
    (([(5, 0), (1, 3)],), 15),
    (([(2, 1), (3, 10)],), 21),
    (([(2, 0), (1, 1)] * 10,), 10_240),
]
viz.check(strongest, examples)

# %% tags=["hide-cell"]
# Answer
from fractions import Fraction
from math import inf


def strongest(stages):
    def ratio(stage):
        gain, bias = stage
        return Fraction(gain - 1, bias) if bias else inf

    signal = 0
    for gain, bias in sorted(stages, key=ratio):
        signal = gain * signal + bias
    return signal


assert viz.check(strongest, examples)
