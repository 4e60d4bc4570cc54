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
# Fifty Intcode computers all run the same program, and send each other messages.
# [The puzzle](https://adventofcode.com/2019/day/23) asks us to be the network between them, and
# deliver every message to the right place. You will need your Intcode computer from
# [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day23
from aoclib.viz.scenes import day23 as scenes

text = viz.start(23)

# %% tags=["machinery"]
# Draw the first messages on the network.
traffic = list(day23.until_repeat(day23.traffic(day23.parse(text))))
scenes.network(traffic)

# %% [markdown]
# The first number that a computer reads is its own address, from 0 to 49. A message is called a
# **packet**. To send one, a computer outputs three numbers: the address that it is for, then x,
# then y. The receiver reads just the x and the y. Packets wait in a **queue** until they are read,
# oldest first, and a computer that reads when its queue is empty gets −1.
#
# Here is a small network of our own, with three computers, and time running down the picture.
# Computer 0 outputs `2, 0, 7`. Computer 2 reads the 0 and the 7, and sends a packet to computer 1,
# which then sends one to address 255.

# %% tags=["machinery"]
# Draw the small network.
scenes.example()

# %% [markdown]
# ## Part 1
#
# Sooner or later a packet is sent to address 255, where there is no computer. What is the y of the
# first such packet? In the small network it is 15.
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
# Let them take turns. They never halt, so a turn has to end in some other way. When does a computer
# need something from you?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# End a turn when the computer asks for an input that you have not given it. Keep a list of waiting
# inputs for each one, and start it off with that computer's address.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# On its turn, give a computer everything in its list, or a single −1 if the list is empty.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# One turn can send several packets. Cut the outputs into threes, and add each x and y to the right
# list. Keep going round all fifty until a packet is for 255.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Letting the computers take turns
#
# A computer only learns about the others when it reads, so it cannot tell if we pause it while they
# catch up. That means they can take turns.
#
# We use `computer.py` from [day 9](day09.ipynb). `load` reads the program from a file, and
# `Computer(program)` makes a computer with its own copy. Its `run(inputs)` takes a list, keeps
# going until the program needs more input, and returns a list of the new outputs. The next `run`
# carries on from there.
#
# Each computer's queue is a list. We start it off with the computer's address, which must be read
# first.

# %% tags=["solution"]
# Your program
import sys

from computer import Computer, load

program = load(sys.argv[1])
computers = [Computer(program) for address in range(50)]
queues = [[address] for address in range(50)]


# %% [markdown]
# ### One round of the network
#
# In its **turn**, a computer is given everything in its queue, or −1 if that is empty. It runs
# until it wants more, and we deliver whatever it has sent. A **round** is one turn for each
# computer, in order. Here are the first two rounds of our small network, whose queues start as
# `[0]`, `[1]` and `[2]`.
#
# | Round | Computer | Is given | Outputs | So we |
# | --- | --- | --- | --- | --- |
# | 1 | 0 | 0 | 2, 0, 7 | add 0, 7 to queue 2 |
# | 1 | 1 | 1 | nothing | |
# | 1 | 2 | 2, 0, 7 | 1, 0, 14 | add 0, 14 to queue 1 |
# | 2 | 0 | −1 | nothing | |
# | 2 | 1 | 0, 14 | 255, 0, 15 | have the answer |
# | 2 | 2 | −1 | nothing | |
#
# In round 1, computer 2 is given its own address, 2, followed by the packet `0, 7`. Computer 1 has
# already had its turn when its packet is sent, so that packet waits until round 2.
#
# One turn may send several packets, so the code takes the outputs three at a time. An empty list
# counts as false, so `queues[address] or [-1]` gives `[-1]` when the queue is empty.


# %% tags=["solution"]
# Your program
def play_round():
    """Give each computer a turn. Return the packets that were sent."""
    packets = []
    for address, computer in enumerate(computers):
        inputs = queues[address] or [-1]  # -1 if the queue is empty
        queues[address] = []
        outputs = computer.run(inputs)
        for i in range(0, len(outputs), 3):
            to, x, y = outputs[i : i + 3]
            packets.append((to, x, y))
            if to != 255:
                queues[to] += [x, y]
    return packets


# %% [markdown]
# Now we play rounds until a packet reaches 255, keeping such packets in `arrivals`.


# %% tags=["solution"]
# Your program
def sent_to_255(packets):
    return [(x, y) for to, x, y in packets if to == 255]


arrivals = []
while not arrivals:
    arrivals += sent_to_255(play_round())
x, part1 = arrivals[0]
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Address 255 belongs to a device called the **NAT**, which remembers the last packet that it
# received. The network is **idle** when every queue is empty, and every computer just goes on
# reading and sends nothing. Whenever that happens, the NAT sends its packet to computer 0, and
# things start up again. What is the first y that the NAT sends twice in a row?
#
# <details><summary>Hint 1</summary>
#
# The NAT may receive many packets for each one that it sends. Does the question ask about those
# that it receives, or those that it sends?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# One silent computer does not make an idle network, and nor does one empty queue. If your NAT sends
# the same y twice straight away, it is probably sending while a computer is still at work.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Judge a whole round at a time. What must every computer have read, and what must it have sent?
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# The network is idle after a round in which all fifty read −1 and none sent anything. Then add the
# NAT's packet to queue 0, and compare its y with the one that the NAT sent last time.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Telling when the network is idle
#
# In round 2 of the small network, computers 0 and 2 read −1 and sent nothing, but computer 1 was
# still at work. So we must judge by a whole round.
#
# In round 3 all the queues start out empty, so all three computers read −1, and none sends
# anything. That is our test for being idle. The NAT now puts the packet that it remembers, `0, 15`,
# in queue 0, and in round 4 computer 0 reads it.
#
# For the real network, we pick up where part 1 stopped. `any(queues)` is true if any queue has
# something in it. The NAT's packet is the last of the `arrivals`, and it stays there after being
# sent: if no new one comes, the NAT sends the same one again. We list each y that it sends, and
# stop when the last two are equal.

# %% tags=["solution"]
# Your program
sent = []  # each y that the NAT sends
while len(sent) < 2 or sent[-1] != sent[-2]:
    all_empty = not any(queues)
    packets = play_round()
    arrivals += sent_to_255(packets)
    if all_empty and not packets:
        x, y = arrivals[-1]
        queues[0] += [x, y]
        sent.append(y)
part2 = sent[-1]
print("Part 2:", part2)

# %% [markdown]
# Here are the first rounds of the full network. After an opening burst of packets, each yellow
# packet from the NAT sets off the same few computers.

# %% tags=["machinery"]
# Play the network, a round at a time.
scenes.ring(traffic)

# %% [markdown]
# One round without packets is enough because the puzzle's computers answer straight away. Below are
# two computers of our own that can be told to dawdle. The y that their NAT sends should fall from
# 40 and settle at 20.
#
# Set "Reads before an answer" to 2. The NAT now mistakes a pause for the end of the work, and sends
# 40 twice.

# %% tags=["machinery"]
# Let the reader slow down a network of two computers.
scenes.impatient_nat()

# %% [markdown]
# ## Both stars
#
# The book's library, `aoclib`, has a stricter test for an idle network, so it is a good check on
# ours.

# %% tags=["machinery"]
# Compare the answers with those of the book's library.
viz.check_answers(23, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(23, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown] tags=["was-a-computer-that-is-provably-asleep"]
# ### Proving that a computer is asleep
#
# We can replace our guess about idleness with a proof. Waiting for ten quiet rounds would be safer
# than one, but a computer could always dawdle for eleven. The way out is to look inside it.
#
# Everything that an Intcode computer will ever do is decided by its inputs and its **state**, which
# is its memory, its instruction pointer and its relative base. Suppose that we give it −1, it sends
# nothing, and it comes back for more input in exactly the state that it was in before. Then the
# next −1 must have the same result, and so must every one after that. The computer is asleep, and
# only a packet can wake it.
#
# So the library copies a computer before giving it −1, and compares the two afterwards. The network
# is idle when all fifty are asleep. A sleeping computer needs no turns, so this saves work as well.

# %%
viz.source(day23.same_state)

# %% [markdown]
# This does not cover every program. A computer that counts its empty reads is never in the same
# state twice. For a program like that, the library does have to guess, and calls it asleep after
# 200 empty reads.
#
# ### What the network is working out
#
# Why should a y ever repeat? The network behaves like a spreadsheet. Each computer is a cell, which
# sends its new value to the cells that depend on it. The opening burst works out the constants.
# After that, the few busy computers work out some formula $f(y)$, from the y that computer 0 is
# given.
#
# The NAT feeds each result back in. You can do the same on a calculator: start with 40, and keep
# dividing by 4, rounding down, and adding 15. You get 25, 21, 20 and then 20 again, just as our two
# computers did. A value that the formula leaves unchanged is called a **fixed point**, and part 2
# asks for the network's.

# %% tags=["machinery"]
# Chart each y that the NAT receives and sends.
scenes.convergence(traffic)


# %% [markdown]
# The lower chart has a logarithmic scale, on which a straight line means that each step removes the
# same share of the distance that is left. The blue dots in the upper one are results from part of
# the way through, when only some of the cells had been brought up to date. A NAT that speaks too
# soon sends one of those.
#
# To see how a program like this is put together, read
# [Inside an Intcode program](inside_intcode.ipynb).

# %% [markdown]
# ### Exercise
#
# A computer that flips between two states is asleep too, although the test above would miss it.
# Write `stays_silent(program)`, which says whether a program that is given −1 for ever will never
# send anything. You may assume that it has only a limited number of states. A `Computer` keeps its
# state in `memory`, which is a dictionary, `ip` and `base`.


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
