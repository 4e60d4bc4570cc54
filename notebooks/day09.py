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
# # Day 9: Sensor Boost
#
# Today we finish the Intcode computer. Its memory no longer stops where the program does, and it
# gains a movable marker, the relative base, from which a program can count its addresses. [The
# puzzle](https://adventofcode.com/2019/day/9) gives you a program called BOOST that tests all this.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.viz.scenes import day09 as scenes

text = viz.start(9)

# %% tags=["machinery"]
# Draw a program that writes past its own end.
doubling = [109, 11, 21202, 0, 2, 1, 109, 1, 1105, 1, 2, 1]
scenes.running(doubling, cells=20, cover=True)

# %% [markdown]
# Here is a reminder of the computer from days [2](day02.ipynb), [5](day05.ipynb) and
# [7](day07.ipynb). Memory is a row of cells that hold integers, and it starts as a copy of the
# program. A cell's position is its **address**, and `ip` is the address of the next instruction. An
# instruction is one number that says what to do, followed by its **parameters**. The last two
# digits of that number are the **opcode**. Opcode 9 is new.
#
# | Opcode | Parameters | What it does |
# | --- | --- | --- |
# | 1 | `a, b, c` | stores `a + b` in `c` |
# | 2 | `a, b, c` | stores `a * b` in `c` |
# | 3 | `a` | stores an input in `a` |
# | 4 | `a` | outputs `a` |
# | 5 | `a, b` | jumps to `b` if `a` is not 0 |
# | 6 | `a, b` | jumps to `b` if `a` is 0 |
# | 7 | `a, b, c` | stores 1 in `c` if `a < b`, or else 0 |
# | 8 | `a, b, c` | stores 1 in `c` if `a == b`, or else 0 |
# | **9** | `a` | **adds `a` to the relative base** |
# | 99 | | halts |
#
# The digits before the opcode, read from right to left, give each parameter's **mode**, and a
# missing digit counts as 0. So 109 is opcode 9 with its parameter in mode 1. In mode 0, position
# mode, the parameter 2 means "cell 2". In mode 1, immediate mode, it means 2 itself. The new mode
# 2, **relative mode**, counts from the **relative base**, which starts at 0. If the base is 3, the
# parameter 2 means "cell 5".

# %% tags=["machinery"]
# Draw one parameter in all three modes.
scenes.move_the_base([10, 20, 30, 40, 50, 60])

# %% [markdown]
# ## Part 1
#
# Add opcode 9 and relative mode. Let a program use any address past its own end, where every cell
# starts as 0. Python already handles very large numbers. Then run BOOST with the input 1. If your
# computer is right, the only output is the answer. If not, BOOST outputs the instructions that
# misbehaved.
#
# <details><summary>Hint 1</summary>
#
# Start from your computer of day 5 or day 7, and make one change at a time. What is the one new
# variable that it needs?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Keep a variable `base`, starting at 0. Opcode 9 reads its parameter just as opcode 4 does, but
# adds the value to `base`. Check that `109, 10, 109, -3, 99` leaves the base at 7.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Find where your code handles position mode. Relative mode is the same, with `base` added to the
# address. The program `109, 3, 204, 1, 99` should output 99, which is what cell 4 holds.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# A parameter that says where to *write* can be relative too. If BOOST outputs 203, read that as an
# instruction: opcode 3, in mode 2. Where did your computer store the input?
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# Memory need not be a list. A dictionary from addresses to values can hold any address, and
# `memory.get(address, 0)` gives 0 for one that was never written.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-the-famous-203"]
# ### Following a relative write by hand
#
# Writing in relative mode is easy to get wrong, so let us try it by hand. We give the input 77 to
# the program `109, 10, 203, 2, 204, 2, 99`.
#
# 1. `109, 10` is opcode 9 in immediate mode. It adds 10 to the base, which becomes 10.
# 2. `203, 2` is opcode 3 in relative mode. The address is 10 + 2, so the input goes into cell 12.
# 3. `204, 2` is opcode 4 in relative mode. The address is 10 + 2 again, so it outputs the 77 from
#    cell 12.

# %% tags=["machinery"]
# Step through that program.
scenes.running([109, 10, 203, 2, 204, 2, 99], inputs=[77])

# %% [markdown]
# Until today, every write was in position mode, so your computer may ignore a write's mode. It
# would then store the 77 in cell 2, and output 0. BOOST reports that fault as `203`.
#
# The write and the read found their address in the same way. So we will have one function that
# turns any parameter into an *address*, and let each instruction read or write there. Even an
# immediate parameter has an address, because it is stored in the program.
#
# | Parameter | Mode | Its address |
# | --- | --- | --- |
# | the 10 of `109, 10` | immediate | 1, where it is stored |
# | the 2 of `3, 2` | position | 2 |
# | the 2 of `203, 2` | relative | base + 2 |

# %% [markdown] tags=["was-a-file-of-its-own"]
# ### Memory that never runs out
#
# Our little program has seven cells, so a list would raise an `IndexError` at cell 12. Instead we
# use a dictionary from addresses to values. A
# [`defaultdict(int)`](https://docs.python.org/3/library/collections.html#collections.defaultdict)
# is a dictionary that gives 0 for any key it has not seen, and `enumerate` fills it by pairing each
# number with its position.

# %%
from collections import defaultdict

memory = defaultdict(int, enumerate([109, 10, 203, 2, 204, 2, 99]))
print("Cell 2 holds", memory[2], "and cell 12 holds", memory[12])

# %% [markdown] tags=["was-the-whole-computer"]
# ### Putting the computer in its own file
#
# Eight more days need this computer, so we save the next two pieces of code as `computer.py`.
# `load` reads a program from a file. `OPERATIONS` gives four opcodes their functions, `+`, `*`, `<`
# and `==`, so `OPERATIONS[2](6, 7)` is 42. `MODE_PLACES` says that the modes of parameters 1, 2 and
# 3 are the hundreds, thousands and ten thousands digits. For parameter 1 of 203, `203 // 100` drops
# the opcode, and `% 10` keeps the last remaining digit, 2.

# %% tags=["computer"]
# Your computer.py
from collections import defaultdict
from operator import add, eq, lt, mul

OPERATIONS = {1: add, 2: mul, 7: lt, 8: eq}
MODE_PLACES = {1: 100, 2: 1000, 3: 10000}


def load(path):
    with open(path, encoding="utf-8-sig") as file:
        return [int(number) for number in file.read().split(",")]


# %% [markdown]
# The computer is a **class**, which [day 7](day07.ipynb) introduces. `Computer(program)` makes one
# and calls `__init__` to set it up, and the variables that begin with `self.` last from one call to
# the next. `address` handles the three modes, using the fact that parameter `n` is stored in cell
# `ip + n`. `run` adds a list of inputs to those waiting in `self.inputs`, and carries out
# instructions until the program halts or needs more input. It returns a list of outputs.


# %% tags=["computer"]
# Your computer.py
class Computer:
    def __init__(self, program):
        self.memory = defaultdict(int, enumerate(program))
        self.ip = 0
        self.base = 0
        self.inputs = []
        self.halted = False

    def address(self, instruction, n):
        """The cell to read or write for parameter n (1, 2 or 3)."""
        mode = instruction // MODE_PLACES[n] % 10
        if mode == 1:  # immediate
            return self.ip + n
        if mode == 2:  # relative
            return self.base + self.memory[self.ip + n]
        return self.memory[self.ip + n]

    def run(self, inputs=(), steps=10**9):
        """Run until it halts or has to wait. Return the new outputs."""
        self.inputs.extend(inputs)
        memory, outputs = self.memory, []
        for _ in range(steps):
            instruction = memory[self.ip]
            opcode = instruction % 100
            first = self.address(instruction, 1)
            if opcode == 3:
                if not self.inputs:
                    break  # wait here until the next call
                memory[first] = self.inputs.pop(0)
                self.ip += 2
            elif opcode == 4:
                outputs.append(memory[first])
                self.ip += 2
            elif opcode == 5:
                target = memory[self.address(instruction, 2)]
                self.ip = target if memory[first] != 0 else self.ip + 3
            elif opcode == 6:
                target = memory[self.address(instruction, 2)]
                self.ip = target if memory[first] == 0 else self.ip + 3
            elif opcode == 9:
                self.base += memory[first]
                self.ip += 2
            elif opcode == 99:
                self.halted = True
                break
            else:  # 1, 2, 7 or 8. int turns True into 1, False into 0.
                a, b = memory[first], memory[self.address(instruction, 2)]
                result = int(OPERATIONS[opcode](a, b))
                memory[self.address(instruction, 3)] = result
                self.ip += 4
        return outputs

    # The last two functions are for later days. You can skip them now.

    def talk(self, text="", steps=10**9):
        """The same as run, with text in and text out."""
        outputs = self.run([ord(letter) for letter in text], steps)
        return "".join(chr(n) if n < 128 else str(n) for n in outputs)

    def copy(self):
        """A second computer in the same state."""
        twin = Computer([])
        twin.memory, twin.inputs = self.memory.copy(), self.inputs.copy()
        twin.ip, twin.base, twin.halted = self.ip, self.base, self.halted
        return twin


# %% [markdown]
# The argument `steps` limits how many instructions `run` carries out. With `steps=1` we can compare
# the computer with what we did by hand.

# %%
tiny = Computer([109, 10, 203, 2, 204, 2, 99])
tiny.inputs.append(77)
for _ in range(3):
    sent = tiny.run(steps=1)
    print(f"base {tiny.base}, cell 12: {tiny.memory[12]}, output: {sent}")

# %% [markdown]
# ### Running BOOST
#
# Today's program goes in a second file, beside `computer.py`. Keep both in a folder of your own,
# and not in the book's `notebooks` folder, where `day09.py` is this chapter.

# %% tags=["solution"]
# Your program
import sys

from computer import Computer, load

program = load(sys.argv[1])
outputs = Computer(program).run([1])
part1 = outputs[-1]
print("Part 1:", part1)

# %% [markdown]
# The whole list of outputs should hold just one large number. A small one, such as 203, names an
# instruction to check.

# %%
print(outputs)

# %% [markdown]
# ## Part 2
#
# Run the same program with the input 2. Its one output is the answer.
#
# <details><summary>Hint 1</summary>
#
# There is nothing new to write. But a program changes its memory as it runs, so start from a fresh
# computer.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# If it seems to hang, it may only be slow, because this run takes hundreds of thousands of
# instructions. Take out any `print` in the loop, and make sure that no step copies the whole of
# memory.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Running it again on a fresh computer
#
# The first run changed its computer's memory, `ip` and base, so we make a new computer. Our list
# `program` is untouched, because `__init__` copies it. Expect a short wait.

# %% tags=["solution"]
# Your program
part2 = Computer(program).run([2])[-1]
print("Part 2:", part2)

# %% [markdown]
# ## Both stars
#
# Keep `computer.py`, because every odd-numbered day from here on imports it. In Jupyter, later
# chapters use the book's computer. To use yours, save it in `inputs/` or beside the notebooks, with
# the same `load` and `Computer`, including `talk` and `copy`. Here are today's answers, checked
# against `aoclib`, the book's library.

# %% tags=["machinery"]
# Compare both answers with the library's.
viz.check_answers(9, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(9, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-what-the-base-is-for", "was-a-frame-for-each-call"]
# ### How the relative base lets a function call itself
#
# Today's additions may look arbitrary, but they are just what a program needs in order to have
# functions. Suppose that a function keeps its variable `n` in cell 50, and calls itself with
# `n - 1`. The inner call would also use cell 50, and the outer call's `n` would be lost.
#
# So the function keeps `n` at "base − 1" instead. It begins by adding 3 to the base, which claims
# three fresh cells, and it ends by subtracting 3 again. If the base starts at 100, this is what
# happens.
#
# | Moment | Base | `n` is in cell |
# | --- | --- | --- |
# | The outer call begins | 103 | 102 |
# | The inner call begins | 106 | 105 |
# | The inner call has returned | 103 | 102, unharmed |
#
# The cells that one call claims are its **frame**, and the pile of frames is the **call stack**. It
# starts near the end of the program and grows as far as it must, which is why memory had to grow
# too.
#
# We can see BOOST doing this in part 2. In the picture, time runs to the right and the height is
# the base. Each bar is one call, resting on the call that made it. The upper half shows the start
# of the run, where the calls go deeper and deeper. In the lower half, a long bar carries two
# shorter ones, because the function calls itself twice.

# %% tags=["machinery"]
# Draw the base through the whole of part 2.
scenes.call_stack(scenes.bases_during_part2(program))

# %% [markdown]
# ### Using the library's computer
#
# If you want a computer to compare yours with, `aoclib` has one called `Machine`. It is used much
# like ours, except that `run` takes its inputs one by one instead of in a list. Here the library
# runs BOOST on it, and makes sure that the program halted with exactly one output.

# %%
from aoclib.days import day09

# %%
viz.source(day09.boost)


# %% [markdown]
# Three appendices go on from here. [Inside an Intcode program](inside_intcode.ipynb) finds a
# program's functions and steps through them. [Compiling to Intcode](compiling.ipynb) makes such
# programs from Python, and [the third](fast_intcode.ipynb) shows how `aoclib` runs them many times
# faster than our `Computer`.
#
# ### Exercise
#
# Write an Intcode program that reads numbers until it gets a 0, and then outputs the others in
# reverse order. It must cope with any amount of input, and twenty numbers of program are enough.
# Have `backwards` run it on a `Computer`, and return the outputs.
#
# <details><summary>A hint</summary>
#
# Move the base past the end of the program. To keep a number, move the base up by one and read into
# the cell there. To take one back, move it down. An untouched cell at the bottom holds 0, and tells
# you when to stop.
#
# </details>


# %% tags=["exercise"]
def backwards(inputs): ...


examples = [
    (([7, 0],), [7]),
    (([3, -1, 4, 0],), [4, -1, 3]),
    (([0],), []),
    (([*range(500, -1, -1)],), [*range(1, 501)]),
]
viz.check(backwards, examples)


# %% tags=["hide-cell"]
# Answer
def backwards(inputs):
    reverse = [109, 20]  # 0: the base goes just past the program
    reverse += [109, 1, 203, 0]  # 2: keep an input
    reverse += [1205, 0, 2]  # 6: unless it was 0, get another
    reverse += [109, -1]  # 9: take one back
    reverse += [1206, 0, 19]  # 11: at the bottom, finish
    reverse += [204, 0, 1105, 1, 9]  # 14: output it, and repeat
    reverse += [99]  # 19
    return Computer(reverse).run(inputs)


assert viz.check(backwards, examples)
