"""Day 23: the checkpoints hold whatever order the cards run in."""

from collections.abc import Iterator
from itertools import pairwise

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day23
from aoclib.days.day23 import CARDS, NAT, NOTHING, TURN, Packet
from aoclib.intcode import Machine, Program


def checkpoints(program: Program) -> Checkpoints:
    blank = Machine(program)
    alone = [blank.copy().run(address, NOTHING, steps=TURN) for address in range(CARDS)]
    talkers = [address for address, sent in enumerate(alone) if sent]
    yield "Computers that send something when given only their address and one -1", len(talkers)
    if talkers:
        lowest = talkers[0]
        yield f"The first three outputs of the lowest of them, computer {lowest}", alone[lowest][:3]
    yield "The x of the first packet to 255", next(arrivals(program)).x
    wake_ups = [packet.y for packet in until_repeat(program) if packet.source == NAT]
    if len(wake_ups) > 5:
        yield "The y of the NAT's second and third packets to computer 0", wake_ups[1:3]
    yield "Packets that the NAT sends, up to and including the repeat", len(wake_ups)


def arrivals(program: Program) -> Iterator[Packet]:
    return (packet for packet in day23.replay(program) if packet.destination == NAT)


def until_repeat(program: Program) -> Iterator[Packet]:
    return day23.until_repeat(day23.replay(program))


@mistake(
    1,
    "x in place of y",
    "A packet is three outputs: the address, x, and then y. The puzzle asks for the last.",
)
def x_for_y(program: Program) -> int:
    return next(arrivals(program)).x


@mistake(
    2,
    "The NAT's x in place of its y",
    "The NAT sends x and then y to computer 0. Compare, and report, the second of them.",
)
def nat_x_for_y(program: Program) -> int:
    *_, repeat = until_repeat(program)
    return repeat.x


@mistake(
    2,
    "The NAT's first y is reported",
    "Either the NAT never replaces its first packet, or it speaks again before the network has "
    "answered. Idle means that every queue is empty and that every computer has read -1 and sent "
    "nothing, since the NAT last spoke.",
)
def idle_too_early(program: Program) -> int:
    return next(packet.y for packet in day23.replay(program) if packet.source == NAT)


@mistake(
    2,
    "Watching what the NAT receives",
    "Several packets reach 255 between one idle moment and the next, and all but the last are "
    "overwritten. Look for the repeat among the packets that the NAT sends to computer 0.",
)
def repeat_among_arrivals(program: Program) -> int | None:
    received = (packet.y for packet in until_repeat(program) if packet.destination == NAT)
    return next((y for previous, y in pairwise(received) if y == previous), None)
