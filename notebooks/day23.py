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
# # Day 23: Category Six
#
# Fifty Intcode computers ([day 9](day09.ipynb)) run the same program, and send each other packets.
# [The puzzle](https://adventofcode.com/2019/day/23) asks us to be the network between them: first
# to deliver the packets, and then to notice when everything has gone quiet.
#
# Delivering is easy. The idea of the day is in the noticing: **a silent computer may not have
# finished**, and it takes an argument to know that it has.

# %%
from aoclib import viz
from aoclib.days import day23
from aoclib.intcode import Machine
from aoclib.viz.scenes import day23 as scenes

text = viz.load(23)
program = day23.parse(text)

# %% [markdown]
# ## Cards and packets
#
# We call each computer a **card**. The first number that a card reads is its address, from 0 to
# 49. It sends a **packet** by writing three numbers: an address, x and y. It receives one by
# reading x and then y. Packets queue up until they are read, and a card that reads when its queue
# is empty does not wait: it gets −1.
#
# Here are the first few cards that have something to say, when given their address and one −1.

# %%
alone = {address: Machine(program).run(address, -1) for address in range(50)}
for address in [address for address in alone if alone[address]][:3]:
    print(f"Card {address} writes {alone[address][:9]}")

# %% [markdown]
# Sooner or later a packet is sent to address 255, where there is no card. Part 1 wants its y.
#
# <details><summary>Hint 1: a nudge</summary>
#
# You do not need threads. The amplifiers of [day 7](day07.ipynb) did without them.
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Keep a queue for each card, and let the cards take turns. A card may never halt, so where can its
# turn end?
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Give a card its whole queue, or −1 if that is empty, and run it until it asks for more. Cut its
# output into threes, add each x and y to the right queue, and go on to the next card.
#
# </details>
#
# ## Taking turns
#
# Our machine stops by itself when it wants an input that it has not been given, and that is a
# natural end for a **turn**. A **round** is one turn for each card in order, an arrangement called
# round robin. We hand over a card's whole queue at once, so a list will do. To hand over one value
# at a time you would want a `deque` ([day 15](day15.ipynb)).
#
# Each queue starts with the card's address and one −1, to get it talking. An empty list counts as
# false, so `queue or [-1]` is the queue if it holds anything, and otherwise a lone −1. `rounds` is
# a generator ([day 1](day01.ipynb)): it pauses after each round, and lets us look.


# %%
def rounds(program, size=50):
    """After each round: the queues, and the packets to 255 so far."""
    cards = [Machine(program) for _ in range(size)]
    queues = {address: [address, -1] for address in range(size)}
    arrivals = []
    while True:
        for address, card in enumerate(cards):
            values, queues[address] = queues[address] or [-1], []
            output = card.run(*values)
            for at in range(0, len(output), 3):
                to, x, y = output[at : at + 3]
                if to == 255:
                    arrivals.append((x, y))
                else:
                    queues[to] += [x, y]
        yield queues, arrivals


first_y = next(arrivals[0][1] for _, arrivals in rounds(program) if arrivals)
print("Part 1:", first_y)

# %% [markdown]
# Each card needs a memory of its own, which `Machine` sees to by copying the program. If your
# machine calls a function for its input and does not pause, each card needs its own function too,
# tied to its own queue. That is a job for a closure ([day 20](day20.ipynb)).
#
# ## Part 2: when is it idle?
#
# Address 255 belongs to the **NAT**, which remembers the last packet that it received. The network
# is **idle** when every queue is empty and every card just goes on reading, and sending nothing.
# Then the NAT sends its packet to card 0, and things start up again. What is the first y that it
# sends twice in a row?
#
# <details><summary>Hint 1: a nudge</summary>
#
# The NAT receives more packets than it sends. Which of the two lists does the question ask about?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Test for idleness between rounds, and not in the middle of one. If your answer is the same as in
# part 1, the NAT is speaking too soon.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# For each card, count the times in a row that it has read −1 and sent nothing. Reset the count
# when it is sent a packet, by the NAT too. Wake card 0 only when all the counts have reached two
# or more, and let the NAT keep its packet afterwards.
#
# </details>
#
# The obvious test is that a round ends with all the queues empty.
# [`any`](https://docs.python.org/3/library/functions.html#any) is true if at least one of its
# values is, and its partner [`all`](https://docs.python.org/3/library/functions.html#all) if every
# one is.


# %%
def hasty_part2(program, size=50):
    previous = None
    for queues, arrivals in rounds(program, size):
        if arrivals and not any(queues.values()):
            x, y = arrivals[-1]
            if y == previous:
                return y
            queues[0] += [x, y]
            previous = y


hasty_y = hasty_part2(program)
print("The first repeat:", hasty_y)

# %% [markdown]
# That earns the star, but only because these cards answer a packet at once. Nothing in the rules
# says that they must. Here is a network of two, written in Python and
# [compiled to Intcode](compiling.ipynb). Card 1 starts things off with a y of 100. After that, card
# 0 passes y on, and card 1 halves it and adds 10, so the NAT should send 100, 60, 40, 30 and so on,
# down to 20. But each card looks at its queue three more times before it answers.

# %%
from aoclib.intcode.compiler import compile_source

dawdlers = compile_source("""
from aoclib.intcode.runtime import read, write

def send(address: int, y: int) -> None:
    write(address)
    write(0)
    write(y)

me = read()
if me == 1:
    send(255, 100)
while True:
    if read() != -1:
        y = read()
        for _ in range(3):
            read()
        if me == 0:
            send(1, y)
        else:
            send(255, y // 2 + 10)
""")
print("The hasty answer:", hasty_part2(dawdlers, size=2))

# %% [markdown]
# The picture shows how it should have gone. Look at the gap after the first yellow arrow: every
# queue is empty and nobody is sending, yet card 0 owes an answer. The hasty NAT spoke again in that
# gap, and so sent 100 twice.

# %%
from itertools import islice

scenes.timeline(list(islice(day23.traffic(dawdlers, size=2), 8)))

# %% [markdown]
# ## A card that is provably asleep
#
# We could wait for two empty reads, or for ten, but a card could always dawdle for eleven. We can
# do better than guess, because we can see inside the card.
#
# All that an Intcode machine will ever do is fixed by its inputs and its **state**: the memory,
# the instruction pointer and the relative base. Suppose that we give a card −1, it sends nothing,
# and it asks for input again in exactly the state that it was in before. Then the next −1 must do
# the same, and so must every one after that. The card is **asleep**, and only a packet can wake
# it. The network is idle when all the cards are asleep.
#
# So `take_turn` keeps a copy of the machine from before an empty read, and compares the two
# afterwards. Copying is slow, so it looks only when the count of empty reads is 1, 2, 4, 8 and so
# on, which are the numbers with a single 1 in binary. A sleeper stays asleep, so a later look will
# still catch it.

# %%
viz.source(day23.Card, day23.same_state)

# %% [markdown]
# A card that is asleep needs no turns, so the proof saves work as well. Two more details make this
# safe for any program. A turn is cut off after `TURN` instructions, in case a card computes for a
# long time without reading. And so that a turn may end in the middle of a packet, output waits in
# the `outbox` until there are three numbers.

# %%
viz.source(day23.one_round)

# %% [markdown]
# `traffic` adds the NAT. While any card is awake it plays a round, and `held` follows the packets
# to 255. When all are asleep, the NAT speaks. (`work_left` is there only to stop a network that
# never settles.)

# %%
viz.source(day23.traffic)

# %% [markdown]
# Notice that `held` is never cleared. If the NAT's packet provokes no new one, it sends the same
# packet again, and that is a perfectly good repeat.
#
# One kind of card escapes the proof: one that counts its empty reads is never in the same state
# twice. No test can tell in general whether such a card will speak again, so there we do fall back
# on a guess, and take `patience` empty reads in a row (200 of them) for sleep.
#
# Both parts just watch the traffic. `replay` is `traffic` with a memory: it keeps the packets seen
# so far and the paused generator, so that part 2 carries on from where part 1 stopped.

# %%
viz.source(day23.part1, day23.until_repeat, day23.part2)

# %%
assert day23.part2(dawdlers, size=2) == 20
assert (day23.part1(program), day23.part2(program)) == (first_y, hasty_y)
print("Part 2:", day23.part2(program))

# %% [markdown]
# ## What the network is doing
#
# Here are the first rounds. Watch the opening burst die away. After that, each yellow packet from
# the NAT sets off the same few cards, and the rest sleep on.

# %%
packets = list(day23.until_repeat(day23.traffic(program)))
scenes.ring(packets)

# %%
woken_at = next(packet.round for packet in packets if packet.source == day23.NAT)
busy = {packet.source for packet in packets if packet.round > woken_at} - {day23.NAT}
print(f"{len(packets)} packets in all. Once the NAT has spoken, only {len(busy)} cards send any.")

# %% [markdown]
# The network behaves like a spreadsheet. Each card is a cell, which sends its new value to the
# cells that depend on it. The burst works out the constants, and the busy cards work out some
# function $f$ of the y that card 0 is given. The NAT feeds the result back in:
#
# $$y_{n+1} = f(y_n).$$
#
# So the same y twice in a row is a **fixed point**, where $f(y) = y$. In the book's input, $f$ is
# a step towards a cube root. The lower chart has a logarithmic scale, so a straight line there
# means that each step removes the same share of the distance that is left.

# %%
scenes.convergence(packets)

# %% [markdown]
# The blue dots are results from part-way through, when only some of the cells had been brought up
# to date. A NAT that speaks too soon sends one of those.
#
# ## Stuck?

# %%
viz.stuck(23, text)

# %% [markdown]
# ## Going further: does the order matter?
#
# Real computers would not take turns so politely. Run the network again, but each time choose at
# random among the cards that are awake. Do the answers change? Does anything?
#
# <details><summary>Why the answer works</summary>
#
# In a spreadsheet without circular references, each cell's last value depends only on the last
# values of the cells that it reads. Packets from one card to another stay in order, so whoever runs
# when, the last packet to reach the NAT before the network goes idle is the same. The passing
# results on the way there do change. The first packet of all is safe for another reason: a cell
# says nothing until it has all its operands, and at the start each operand comes just once.
#
# </details>

# %% tags=["hide-cell"]
# Answer
from random import Random


def in_random_order(program, rng):
    cards = [day23.Card(Machine(program), address) for address in range(50)]
    received, sent = [], []
    while len(sent) < 2 or sent[-1] != sent[-2]:
        while awake := [card for card in cards if not card.asleep]:
            card = rng.choice(awake)
            card.take_turn()
            while len(card.outbox) >= 3:
                to, x, y, *card.outbox = card.outbox
                if to == day23.NAT:
                    received.append((x, y))
                else:
                    cards[to].receive(x, y)
        cards[0].receive(*received[-1])
        sent.append(received[-1][1])
    return received, sent


runs = [in_random_order(program, Random(seed)) for seed in range(5)]
different = {tuple(received) for received, _ in runs}
print(f"{len(runs)} runs give {len(different)} different lists of packets to the NAT.")
assert all((received[0][1], sent[-1]) == (first_y, hasty_y) for received, sent in runs)
