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
# passes a signal to the next. What it does to the signal depends on a setting called its **phase**.
# [The puzzle](https://adventofcode.com/2019/day/7) asks which phases make the strongest signal.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.viz.scenes import day07 as scenes

text = viz.start(7)

# %% tags=["machinery"]
# Draw five small amplifiers, with three choices of phases.
small = [3, 15, 3, 16, 2, 15, 16, 16, 1001, 16, 1, 16, 4, 16, 99, 0, 0]
orders = [(2, 0, 4, 1, 3), (4, 3, 2, 1, 0), (1, 3, 0, 2, 4)]
scenes.in_series(small, orders, cover=True)

# %% [markdown]
# An amplifier reads two inputs, first its phase and then a signal, and it outputs a new signal.
# Those in the picture run a tiny program of our own, which outputs `signal * phase + 1`. In the top
# row, E has the phase 3 and receives 6, so it sends out 6 × 3 + 1 = 19.
#
# There are no new instructions today, so the computer from [day 5](day05.ipynb) is the place to
# start.
#
# ## Part 1
#
# A is given the signal 0, and each of the phases 0 to 4 goes to exactly one amplifier. What is the
# largest signal that can leave E?
#
# <details><summary>Hint 1</summary>
#
# Can you call your computer as a function, which takes a list of inputs and returns a list of
# outputs? If it uses `input` and `print`, change that first.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Try just one order of the phases. Run the program five times, each time on a fresh copy. What are
# the two inputs for each run?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# In how many different orders can five phases stand? Are there too many to try?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# There are only 120, and `itertools.permutations(range(5))` lists them. Work out the final signal
# for each, and keep the largest.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-the-computer-so-far"]
# ### Reusing the computer from day 5
#
# This cell reads the program, and repeats the computer that [day 5](day05.ipynb) explains. You
# need only know what the last two functions do.
#
# - `step` carries out one instruction, the one at the address `ip` in `memory`, and returns the
#   address of the next. It takes any input from the front of the list `inputs`, and adds any output
#   to `outputs`.
# - `run` makes a fresh copy of the program, takes steps until it comes to the halt instruction, 99,
#   and returns the outputs.

# %% tags=["solution"]
# Your program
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


# %% [markdown] tags=["was-the-order-matters"]
# ### Trying every order of the phases
#
# For one order of the phases, we run the program five times, and each run's output becomes the
# signal for the next. In the picture's top row, A is given the inputs `[2, 0]` and outputs 1, so B
# is given `[0, 1]`, and so on. `run` returns a list, so `[-1]` picks out its last item.
#
# There are few enough orders to try them all: 5 choices for A's phase, then 4 for B's, and so on,
# making 5 × 4 × 3 × 2 × 1 = 120. Each order is called a **permutation**, and Python's
# [`permutations`](https://docs.python.org/3/library/itertools.html#itertools.permutations) gives
# them one after another: `(0, 1, 2, 3, 4)`, then `(0, 1, 2, 4, 3)`, and so on. The `for` inside
# `max` tries each one, and `max` keeps the largest result.

# %% tags=["solution"]
# Your program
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
# The phases are now 5 to 9, and E's output is fed back into A. With these phases, the program does
# not halt after one signal. It keeps reading signals and answering them, so the signal goes round
# several times before the amplifiers halt. Each reads its phase only once, at the start, and A's
# first signal is still 0. Over all orders of the phases, what is the largest *last* signal that E
# can send?
#
# <details><summary>Hint 1</summary>
#
# A's second signal comes from E, which cannot work it out until A has sent its first. What should A
# do in the meantime?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# It should pause. Let your computer return its outputs so far when it comes to an input instruction
# and has nothing to read.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# What must a paused computer remember, so that it can carry on later as if nothing had happened?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# It needs its memory, its instruction pointer (the address it has reached) and any unread inputs.
# Keep those for each of the five, in a dictionary or an object. Leave the pointer on the input
# instruction, so that it is tried again.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Put each phase in its amplifier's inputs once, at the start. Then give the amplifiers turns,
# handing each one's outputs to the next, until E has halted.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown] tags=["was-a-computer-that-waits"]
# ### Pausing an amplifier and carrying on later
#
# Our `run` needs all its inputs in advance, and crashes if they run out. But A's second signal
# depends on what A does with its first. Nor can we call `run` again when that signal is ready,
# because it would start from the beginning.
#
# Let us try just two amplifiers, with B feeding back into A. Their program adds its phase to the
# first signal, multiplies the second by its phase, and halts. Each comment begins with an address.

# %%
tiny = [3, 19]  # 0: read the phase
tiny += [3, 20, 1, 20, 19, 20, 4, 20]  # 2: read, add the phase, output
tiny += [3, 20, 2, 20, 19, 20, 4, 20]  # 10: read, multiply, output
tiny += [99, 0, 0]  # 18: halt. Cells 19 and 20 hold the two numbers.

# %% [markdown]
# We give A the phase 5 and B the phase 6, and let each run until it wants an input that it does not
# have.
#
# | Turn | Starts at `ip` | Reads | Sends | Then |
# | --- | --- | --- | --- | --- |
# | A | 0 | 5 and 0 | 0 + 5 = 5 | waits at 10 |
# | B | 0 | 6 and 5 | 5 + 6 = 11 | waits at 10 |
# | A | 10 | 11 | 11 × 5 = 55 | halts |
# | B | 10 | 55 | 55 × 6 = 330 | halts |

# %% tags=["machinery"]
# Step through those four turns.
scenes.round_the_loop(tiny, [5, 6], fps=0.5)


# %% [markdown]
# Look at A's second turn. It starts at address 10, where it left off, and its phase is still in its
# memory. So between turns, each amplifier has to keep its own `memory` and `ip`, along with any
# `inputs` that it has not read yet.
#
# A [class](https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes) is Python's way
# to keep variables together with the functions that use them. `Amplifier(tiny, 5)` makes a new
# amplifier, and calls `__init__` to set it up. Inside the class, `self` means the particular
# amplifier that we are working on, so `self.ip` is its own `ip`, and it lasts from one call to the
# next.
#
# The class has its own `run`, with one new rule. If the next instruction is an input (opcode 3) and
# there is nothing to read, it returns its outputs *without moving `ip`*. The next call begins on
# that same instruction, and this time finds its input.


# %% tags=["solution"]
# Your program
class Amplifier:
    def __init__(self, program, phase):
        self.memory = list(program)
        self.ip = 0
        self.inputs = [phase]

    def halted(self):
        return self.memory[self.ip] == 99

    def run(self, signals):
        self.inputs.extend(signals)  # add them after any unread inputs
        outputs = []
        while not self.halted():
            opcode = self.memory[self.ip] % 100
            if opcode == 3 and len(self.inputs) == 0:
                break  # wait here until the next call
            self.ip = step(self.memory, self.ip, self.inputs, outputs)
        return outputs


# %% [markdown]
# Here are A's two turns from the table. In `a.run([0])`, `self` is `a` and `signals` is `[0]`.

# %%
a = Amplifier(tiny, 5)
print("Sends", a.run([0]), "and waits at", a.ip)
print("Sends", a.run([11]), "and has halted:", a.halted())

# %% [markdown]
# Below, you can feed the real program by hand. Only the first number is its phase, so a phase sent
# again would be mistaken for a signal.

# %% tags=["machinery"]
# Show one amplifier that you can send numbers to.
scenes.one_amplifier(program)


# %% [markdown] tags=["was-round-and-round"]
# ### Passing the signal round the loop
#
# For each order of the phases we make five new amplifiers. They take turns, and whatever one sends
# is handed to the next. We stop when the last of them, `amplifiers[-1]`, has halted. A halts
# sooner, but its final signal still has to pass through the others.


# %% tags=["solution"]
# Your program
def feedback(phases):
    amplifiers = [Amplifier(program, phase) for phase in phases]
    signals = [0]
    while not amplifiers[-1].halted():
        for amplifier in amplifiers:
            signals = amplifier.run(signals)
    return signals[-1]


part2 = max(feedback(phases) for phases in permutations(range(5, 10)))
print("Part 2:", part2)

# %% [markdown]
# Here is the winning order at work. The last signal that E sends is the answer.

# %% tags=["machinery"]
# Draw the signal on its way round the best loop.
best = max(permutations(range(5, 10)), key=feedback)
scenes.round_the_loop(program, best)

# %% [markdown]
# ## Both stars
#
# A computer that can pause is worth keeping, and [day 9](day09.ipynb) builds on this one. The
# book's library, `aoclib`, now checks both answers.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(7, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(7, text)


# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-let-python-do-the-pausing"]
# ### Pausing with a generator
#
# Python has a way to pause a function that needs no class at all. A function that contains `yield`
# is a **generator**. It stops at the `yield`, hands over a value, and keeps all its variables until
# [`next`](https://docs.python.org/3/library/functions.html#next) asks it to go on. Here is
# amplifier A of our tiny example again. It reads from a list that we keep adding to, and pauses
# after every output.


# %%
def amplify(program, inputs):
    memory, ip, outputs = list(program), 0, []
    while memory[ip] != 99:
        ip = step(memory, ip, inputs, outputs)
        if outputs:
            yield outputs.pop()


waiting = [5]
paused = amplify(tiny, waiting)
for signal in 0, 11:
    waiting.append(signal)
    print("Given", signal, "it sends", next(paused))

# %% [markdown]
# This is neat, but the book keeps to the class, for two reasons. Later programs answer one input
# with two numbers, or three, or a page of text, and if we pause for *input* we need not know how
# many outputs to expect. Also, an object can be copied, which lets us try a move and take it back,
# and a generator cannot.
#
# `aoclib` uses both ideas. Its amplifiers are objects, and its `feedback` is a generator that hands
# over each signal as it leaves E (`yield from` yields every item of a list). It also notices a lap
# that brings no signal, where our loop could go round for ever.

# %%
from aoclib.days import day07

# %%
viz.source(day07.lap, day07.feedback)


# %% [markdown]
# ### Exercise
#
# With twenty amplifiers, there would be too many orders to try. But in part 1, each phase turns out
# to compute `gain * signal + bias`, with a gain of at least 1 and a bias of at least 0. Given a
# list of `(gain, bias)` pairs, find the strongest signal by sorting them.
#
# <details><summary>A hint</summary>
#
# Take two neighbours in the row, such as `(2, 1)` and `(3, 10)`. One order turns the signal $s$
# into $6s + 13$, and the other into $6s + 21$, so the second is better whatever $s$ is. Can you
# find a rule that picks the better order for any two?
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# Write $g$ for a gain and $b$ for a bias. Amplifier 1 and then amplifier 2 turn $s$ into
# $g_1 g_2 s + g_2 b_1 + b_2$. The other order gives $g_1 g_2 s + g_1 b_2 + b_1$. So 1 should go
# first when $b_1 (g_2 - 1) \ge b_2 (g_1 - 1)$, that is, when
#
# $$\frac{g_1 - 1}{b_1} \le \frac{g_2 - 1}{b_2}.$$
#
# A bias of 0 counts as an infinite ratio: an amplifier that only multiplies belongs at the end.
# Every later amplifier turns a larger signal into a larger one. So swapping two neighbours that are
# out of this order never does harm, and such swaps lead from any order to the sorted one.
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
