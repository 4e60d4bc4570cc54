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
# # Day 7: Amplification Circuit
#
# Five amplifiers stand in a row, each running its own copy of your Intcode program and passing a
# signal to the next. [The puzzle](https://adventofcode.com/2019/day/7) asks for the settings that
# make the strongest signal. Then it wires the last amplifier back to the first.
#
# There are no new instructions today. The new thing is that five programs must be half finished at
# the same time, so we need **a computer that can stop, and carry on later**.

# %%
from aoclib import viz
from aoclib.days import day07
from aoclib.viz.scenes import day07 as scenes

text = viz.load(7)
program = [int(number) for number in text.split(",")]

# %% [markdown]
# ## The order matters
#
# An amplifier reads two inputs: its **phase**, which picks what it does, and then a **signal**. It
# outputs a new signal. The first amplifier gets the signal 0, and each of the phases 0 to 4 is used
# exactly once. What is the largest signal that can leave the last?
#
# Here is a tiny amplifier, whose output is `signal * phase + 1`. See how three of them give
# different signals in different orders.

# %%
small = [3, 15, 3, 16, 2, 15, 16, 16, 1001, 16, 1, 16, 4, 16, 99, 0, 0]
scenes.in_series(small, [(2, 3, 4), (4, 3, 2), (3, 2, 4)])

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# In how many orders can five phases stand?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Only 120, so try them all. `itertools` will list them. For each order, run the program five times,
# each time on a fresh copy, with the phase and the last signal as its two inputs.
#
# </details>
#
# We start from the computer of [day 5](day05.ipynb), a little shortened. Memory is a list, and `ip`
# is the address of the next instruction. That instruction's last two digits are the opcode, and the
# digits before them say, for each parameter, whether it is an address (0) or a value (1). `cells`
# turns both kinds into addresses: a value's address is the place where it stands in the program.
# The two jumps share a branch, since opcode 5 jumps when its test value is not 0, and opcode 6 in
# exactly the other case.

# %%
PARAMETERS = {1: 3, 2: 3, 3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 3}
FUNCTIONS = {
    1: lambda a, b: a + b,
    2: lambda a, b: a * b,
    7: lambda a, b: int(a < b),
    8: lambda a, b: int(a == b),
}


def cells(memory, ip):
    """The address that each parameter of the instruction at `ip` stands for."""
    return [
        ip + n if memory[ip] // 10 ** (n + 1) % 10 == 1 else memory[ip + n]
        for n in range(1, PARAMETERS[memory[ip] % 100] + 1)
    ]


def run(program, inputs):
    memory, inputs, outputs = list(program), list(inputs), []
    ip = 0
    while (opcode := memory[ip] % 100) != 99:
        at = cells(memory, ip)
        ip += 1 + len(at)
        if opcode == 3:  # input
            memory[at[0]] = inputs.pop(0)
        elif opcode == 4:  # output
            outputs.append(memory[at[0]])
        elif opcode in (5, 6):  # jump if true, jump if false
            if (memory[at[0]] != 0) == (opcode == 5):
                ip = memory[at[1]]
        else:  # add, multiply, less than, equals
            memory[at[2]] = FUNCTIONS[opcode](memory[at[0]], memory[at[1]])
    return outputs


# %% [markdown]
# An ordering of some things is a **permutation**. There are 5 choices for the first phase, 4 for the
# second and so on, which makes $5 \cdot 4 \cdot 3 \cdot 2 \cdot 1 = 120$.
# [`itertools.permutations`](https://docs.python.org/3/library/itertools.html#itertools.permutations)
# yields each one as a tuple.

# %%
from itertools import permutations

list(permutations([2, 3, 4]))

# %% [markdown]
# That is all that part 1 needs. `[signal] = ...` takes the only item of a list, and fails if there
# is not exactly one. With `key=`, `max` compares the orders by their signals, and returns the
# winning order.


# %%
def series(phases):
    signal = 0
    for phase in phases:
        [signal] = run(program, [phase, signal])
    return signal


best = max(permutations(range(5)), key=series)
print(f"The best order is {best}. Part 1: {series(best)}")

# %% [markdown]
# ## Part 2: the input that does not exist yet
#
# The phases are now 5 to 9, and the output of the last amplifier, E, goes back into the first, A.
# With these phases the program does not halt after one signal. It reads another, and another. The
# answer is the last signal that E sends before it halts, for the best order.
#
# <details><summary>Hint 1: a nudge</summary>
#
# A's second signal depends on A's first output. What should A do in the meantime?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Let the computer return when it wants an input and has none. What must it remember, to go on later
# as if nothing had happened?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Its memory, its `ip` and any unread inputs. Keep those in an object, make five of them, and give
# each its phase once. Then go round the ring, handing each one's outputs to the next, until E halts.
#
# </details>
#
# Try the function that we have.

# %%
try:
    run(program, [5, 0])
except IndexError as error:
    print("IndexError:", error)

# %% [markdown]
# A has sent its first signal and wants its second. That has to come from E, which cannot start until
# A has handed over, so no list of inputs made in advance will do. Nor can we call `run` again when
# the signal arrives, since it would start from the top, having forgotten how far it got.
#
# ## A computer that waits
#
# What `run` forgets is its local variables: `memory`, `ip` and `inputs`. Together they are the
# computer's whole **state**. Make them attributes of an object, and they outlive the call. A
# [class](https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes) describes such
# objects: `Computer(program)` makes one and runs `__init__` to set it up, and in each method `self`
# is the one in hand. Five computers then have five separate states.
#
# Then the loop needs just one new rule. At an input instruction with nothing to read, return
# *without moving `ip`*. The next call starts on that same instruction, and this time finds its
# input. (`*inputs` collects however many arguments `run` is given.)


# %%
class Computer:
    def __init__(self, program):
        self.memory = list(program)
        self.ip = 0
        self.inputs = []
        self.halted = False

    def run(self, *inputs):
        """Run until the program halts or has to wait, and return its new outputs."""
        self.inputs += inputs
        memory, outputs = self.memory, []
        while (opcode := memory[self.ip] % 100) != 99:
            if opcode == 3 and not self.inputs:
                return outputs  # the new rule
            at = cells(memory, self.ip)
            self.ip += 1 + len(at)
            if opcode == 3:
                memory[at[0]] = self.inputs.pop(0)
            elif opcode == 4:
                outputs.append(memory[at[0]])
            elif opcode in (5, 6):
                if (memory[at[0]] != 0) == (opcode == 5):
                    self.ip = memory[at[1]]
            else:
                memory[at[2]] = FUNCTIONS[opcode](memory[at[0]], memory[at[1]])
        self.halted = True
        return outputs


amplifier = Computer(program)
for number in (5, 100, 100, 100):
    outputs = amplifier.run(number)
    print(f"Given {number}, it sends {outputs} and waits at address {amplifier.ip}")

# %% [markdown]
# The first number is taken as the phase, and brings no output. Every number after it is taken as a
# signal, which is why **the phase is sent only once**. The amplifier also remembers how far it has
# got, so the same signal need not bring the same reply.
#
# We could have paused after each output. Pausing for input is the better habit: the caller need not
# know how many outputs to expect, and later puzzles answer one input with two numbers, or three, or
# a page of text.
#
# ## Round and round
#
# The five computers need no threads. Only the one that holds the signal has anything to do, so they
# simply take turns. `computer.run(*signals)` hands each one whatever the one before it has just
# sent.


# %%
def loop(phases):
    ring = [Computer(program) for _ in phases]
    for computer, phase in zip(ring, phases, strict=True):
        computer.run(phase)
    signals = [0]
    while not ring[-1].halted:
        for computer in ring:
            signals = computer.run(*signals)
    return signals[-1]


best_loop = max(permutations(range(5, 10)), key=loop)
print(f"The best order is {best_loop}. Part 2: {loop(best_loop)}")

# %% [markdown]
# Note `[Computer(program) for _ in phases]`. Writing `[Computer(program)] * 5` would put the same
# computer in the ring five times.
#
# Here is the winning order. Watch the last lap: A halts first, while the signal still has four
# amplifiers to pass through. That is why the loop asks whether *E* has halted.

# %%
scenes.round_the_loop(program, best_loop)

# %% [markdown]
# ## The same, in aoclib
#
# `aoclib`'s `Machine` has the same `run` as our `Computer`, and can also be copied. One **lap** gives
# every amplifier a turn. Part 1 is a single lap. (The checks turn away other days' programs.)

# %%
viz.source(day07.amplifiers, day07.lap, day07.series, day07.part1)

# %% [markdown]
# Part 2 repeats the lap. Our `loop` trusts the program to end, but with a damaged one all five
# amplifiers might wait for each other for ever, which is called **deadlock**. It is easy to detect:
# a lap ends with no signal to hand on, and E has not halted. A signal that circles for ever is
# stopped by a limit on the laps.

# %%
viz.source(day07.feedback, day07.loop, day07.part2)

# %%
from aoclib.intcode import Machine

for order in permutations(range(5, 10)):
    assert loop(order) == day07.loop(day07.amplifiers(Machine(program), order))
assert day07.part1(program) == series(best)

print("Part 1:", day07.part1(program))
print("Part 2:", day07.part2(program))

# %% [markdown]
# Keep your `Computer` in a file of its own, and import it from now on. It gains its last instruction
# on [day 9](day09.ipynb), and every odd-numbered day after that uses it unchanged.
#
# ## Stuck?

# %%
viz.stuck(7, text)

# %% [markdown]
# ## Going further: sort, don't search
#
# With twenty amplifiers, there would be too many orders to try. But in part 1 each phase turns out
# to compute `gain * signal + bias`, with a gain of at least 1 and a bias of at least 0. Find each
# phase's two numbers from two runs. Can you then get the best order by sorting?
#
# <details><summary>A hint</summary>
#
# Take two neighbours in the row, and work out what comes out of the pair in each of its two orders.
# The signal that goes in drops out of the comparison.
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# Amplifier 1 and then amplifier 2 turn $s$ into $g_1 g_2 s + g_2 b_1 + b_2$. The other order gives
# $g_1 g_2 s + g_1 b_2 + b_1$. So 1 should go first when $b_1 (g_2 - 1) \ge b_2 (g_1 - 1)$, that is,
# when
#
# $$\frac{g_1 - 1}{b_1} \le \frac{g_2 - 1}{b_2}.$$
#
# A bias of 0 counts as an infinite ratio: an amplifier that only multiplies belongs at the end.
#
# Every later amplifier turns a larger signal into a larger one. So swapping two neighbours that are
# out of this order never does harm, and such swaps lead from any order to the sorted one. This is
# called an exchange argument.
#
# </details>

# %% tags=["hide-cell"]
# Answer
from fractions import Fraction
from math import inf


def rank(phase):
    [bias], [one] = run(program, [phase, 0]), run(program, [phase, 1])
    gain = one - bias
    return Fraction(gain - 1, bias) if bias else inf


assert series(sorted(range(5), key=rank)) == series(best)
