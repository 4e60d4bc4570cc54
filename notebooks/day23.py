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
# # Day 23: Category Six
#
# Fifty Intcode computers run the same program, and send each other messages.
# [The puzzle](https://adventofcode.com/2019/day/23) asks us to be the network between them.
#
# In the first cell, `viz` and `scenes` only draw. `viz.start` makes the cells run as if you had
# typed `python day23.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.days import day23
from aoclib.viz.scenes import day23 as scenes

text = viz.start(23)

# %% [markdown]
# The first number that a computer reads is its address, from 0 to 49. It sends a **packet** by
# writing three numbers: an address, x and y. It receives one by reading x and then y. Packets queue
# up until they are read, and a computer that reads when its queue is empty gets −1.
#
# Here computer 0 writes `2, 0, 7`. Computer 2 reads the 0 and the 7, and sends a packet of its own.
# Time runs down the picture.

# %%
scenes.example()

# %% [markdown]
# ## Part 1
#
# Sooner or later a packet is sent to address 255, where there is no computer. What is its y?
#
# <details><summary>Hint 1</summary>
#
# The computers need not really run at the same time. It is enough that each can pause and carry on
# later, like the amplifiers of [day 7](day07.ipynb).
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Keep a queue for each computer, and let them take turns. They never halt, so where can a turn end?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Give a computer its whole queue, or −1 if that is empty, and run it until it asks for more. Cut its
# output into threes, add each x and y to the right queue, and go on to the next computer.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# `computer.py` is the file that [day 9](day09.ipynb) builds. `load` reads a program, and each
# `Computer` makes its own copy of it. `run(inputs)` goes on until the program wants an input that
# it has not been given, and returns the outputs on the way. The next `run` carries on from there.
#
# Each computer gets a list for its queue, with its address already waiting in it. The packets to
# 255 go in a list of their own.

# %% tags=["solution"]
import sys

from computer import Computer, load

program = load(sys.argv[1])
computers = [Computer(program) for address in range(50)]
queues = [[address] for address in range(50)]
arrivals = []  # each (x, y) that is sent to 255

# %% [markdown]
# Some computers speak before they are spoken to. Here we give each of the first five its address
# and one −1.

# %%
for address in range(5):
    outputs = Computer(program).run([address, -1])
    print(address, "first writes", outputs[:3] or "nothing")

# %% [markdown]
# The moment when a computer asks for more input is a natural end for its **turn**. A **round** is
# one turn for each computer, in order.
#
# An empty list counts as false, so `inputs or [-1]` is the queue if it holds anything, and otherwise
# a lone −1. We put a fresh list in the queue's place *before* delivering, in case a computer writes
# to itself. The round also reports whether any packet was read or sent, which part 2 will want.


# %% tags=["solution"]
def play_round():
    busy = False
    for address, computer in enumerate(computers):
        inputs = queues[address]
        queues[address] = []
        outputs = computer.run(inputs or [-1])
        for i in range(0, len(outputs), 3):
            to, x, y = outputs[i : i + 3]
            if to == 255:
                arrivals.append((x, y))
            else:
                queues[to] += [x, y]
        if inputs or outputs:
            busy = True
    return busy


while not arrivals:
    play_round()
x, part1 = arrivals[0]
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Address 255 belongs to the **NAT**, which remembers the last packet that it received. The network
# is **idle** when every queue is empty, and every computer just goes on reading and sending nothing.
# Then the NAT sends its packet to computer 0, and things start up again. What is the first y that it
# sends twice in a row?
#
# <details><summary>Hint 1</summary>
#
# The NAT receives more packets than it sends. Which of the two does the question ask about?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# One silent computer does not make an idle network. If the NAT repeats itself straight away, it is
# speaking too soon.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Call the network idle when all fifty computers, one after another, have read −1 and sent nothing.
# Then put the NAT's packet in queue 0, and let the NAT keep it too.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# A round that is not `busy` is one in which every computer read −1 and sent nothing. We take that
# for idle, and carry on with the network as part 1 left it.
#
# The NAT's packet is the last of the `arrivals`, and we never remove it. If it provokes no new one,
# the NAT sends the same packet again, and that is a perfectly good repeat.

# %% tags=["solution"]
sent = []  # each y that the NAT sends
while len(sent) < 2 or sent[-1] != sent[-2]:
    if not play_round():
        x, y = arrivals[-1]
        queues[0] += [x, y]
        sent.append(y)
part2 = sent[-1]
print("Part 2:", part2)

# %% [markdown]
# Here is the start of the traffic. Watch the opening burst die away. After that, each yellow packet
# from the NAT sets off the same few computers, and the rest have nothing to do.

# %%
packets = list(day23.until_repeat(day23.traffic(program)))
scenes.ring(packets)

# %% [markdown]
# One quiet round is enough because the puzzle's computers answer a packet at once. Nothing in the
# rules says that they must. In this network of two, the y should settle at 20. Set "Reads before an
# answer" to 2, and the NAT speaks while an answer is still owed.

# %%
scenes.impatient_nat()

# %% [markdown]
# ## Both stars
#
# The library runs a network of its own, and compares the answers.

# %%
viz.check_answers(23, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(23, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both walkthroughs.

# %% [markdown]
# ### A computer that is provably asleep
#
# This replaces the guess about idleness with a proof. We could wait for two quiet rounds, or ten,
# but a computer could always dawdle for eleven. We can do better, because we can see inside it.
#
# All that an Intcode computer will ever do is fixed by its inputs and its **state**: the memory, the
# instruction pointer and the relative base. Suppose that we give it −1, it sends nothing, and it
# asks for input again in exactly the state that it was in before. Then the next −1 must do the same,
# and so must every one after that. It is **asleep**, and only a packet can wake it.
#
# The library copies a computer before an empty read, and compares the two afterwards. The network
# is idle when all fifty are asleep. A sleeper needs no turns, so the proof saves work as well.

# %%
viz.source(day23.same_state)

# %% [markdown]
# The proof does not cover every program. A computer that counts its empty reads is never in the
# same state twice, and no test can tell in general whether it will speak again. For those the
# library does guess, after 200 empty reads.
#
# ### What the network is working out
#
# This explains why a y ever repeats. The network behaves like a spreadsheet. Each computer is a
# cell, which sends its new value to the cells that depend on it. The opening burst works out the
# constants, and the busy few work out some function $f$ of the y that computer 0 is given. The NAT
# feeds the result back in, so the same y twice in a row is a **fixed point**, where $f(y) = y$.
#
# The lower chart has a logarithmic scale. A straight line there means that each step removes the
# same share of the distance that is left.

# %%
scenes.convergence(packets)

# %% [markdown]
# The blue dots are results from part-way through, when only some of the cells had been brought up
# to date. A NAT that speaks too soon sends one of those. Each cell's *last* value depends only on
# the last values of the cells that it reads, which is why the order of turns does not matter.
#
# To see how a program like this is put together, read
# [Inside an Intcode program](inside_intcode.ipynb).
#
# ### Exercise
#
# A computer that flips between two states is asleep too, though the test above would miss it. Write
# `stays_silent(program)`: if it is given −1 for ever, will it never send anything? You may suppose
# that it has only a few states. A `Computer` keeps its state in `memory` (a dictionary), `ip` and
# `base`.


# %% tags=["exercise"]
def stays_silent(program): ...


flips = [3, 20, 1002, 9, -1, 9, 1105, 1, 0, 1]
counts_down = [3, 20, 1001, 12, -1, 12, 1005, 12, 0, 104, 7, 99, 300]
examples = [
    (([3, 20, 1105, 1, 0],), True),
    (([3, 20, 104, 7, 1105, 1, 0],), False),
    ((flips,), True),
    ((counts_down,), False),
]
viz.check(stays_silent, examples)


# %% tags=["hide-cell"]
# Answer
# Once any state comes back, all that followed it comes back too.
def stays_silent(program):
    computer, seen = Computer(program), set()
    while not computer.run([-1]):
        memory = frozenset(computer.memory.items())
        state = memory, computer.ip, computer.base
        if state in seen:
            return True
        seen.add(state)
    return False


assert viz.check(stays_silent, examples)
