"""Day 23: fifty machines take turns, and the network is idle once every one of them is asleep.

One silent turn does not show that a card is asleep. But if a read of -1 brings it back to the very
state it was in, with nothing sent, then so will every later one, until a packet comes.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser

CARDS = 50
NAT = 255
NOTHING = -1
TURN = 10_000  # instructions at most, so that a card that never reads cannot hold up the rest
PATIENCE = 200  # empty reads that pass for sleep in a card whose state never settles
STEPS_PER_TURN = 40  # what a turn counts for against the limit


class Packet(NamedTuple):
    round: int
    source: int
    destination: int
    x: int
    y: int


class Card:
    """One computer on the network, with the values on their way in and out."""

    def __init__(self, machine: Machine, address: int) -> None:
        self.machine = machine
        self.address = address
        self.inbox = [address]
        self.outbox: list[int] = []
        self.empty_reads = 0  # in a row, with nothing sent
        self.asleep = False

    def receive(self, x: int, y: int) -> None:
        self.inbox += x, y
        self.asleep, self.empty_reads = self.machine.halted, 0

    def take_turn(self) -> None:
        """Run until the card has read all that there is for it, and asks for more."""
        machine = self.machine
        starved = machine.waiting and not self.inbox
        # A copy costs more than a turn, so look for sleep only after 1, 2, 4, 8... empty reads.
        before = machine.copy() if starved and self.empty_reads.bit_count() == 1 else None
        sent = machine.run(*([NOTHING] if starved else self.inbox), steps=TURN)
        self.inbox.clear()
        self.outbox += sent
        self.empty_reads = 0 if sent else self.empty_reads + starved
        self.asleep = machine.halted or (not sent and same_state(before, machine))


def same_state(before: Machine | None, now: Machine) -> bool:
    if before is None or not now.waiting:
        return False
    return (before.ip, before.base, before.memory) == (now.ip, now.base, now.memory)


@parser(23)
def parse(text: str) -> Program:
    return parse_program(text)


def one_round(cards: list[Card], number: int) -> Iterator[Packet]:
    """Give a turn to each card that is awake, and deliver the packets that it completes."""
    for card in cards:
        if card.asleep:
            continue
        card.take_turn()
        whole = len(card.outbox) - len(card.outbox) % 3
        for at in range(0, whole, 3):
            destination, x, y = card.outbox[at : at + 3]
            if 0 <= destination < len(cards):
                cards[destination].receive(x, y)
            elif destination != NAT:
                raise protocol_error(23, f"card {card.address} sends to address {destination}")
            yield Packet(number, card.address, destination, x, y)
        del card.outbox[:whole]


def traffic(program: Program, size: int = CARDS, patience: int = PATIENCE) -> Iterator[Packet]:
    """Every packet that is sent, in order, the NAT's among them."""
    blank = Machine(program)
    cards = [Card(blank.copy(), address) for address in range(size)]
    held: Packet | None = None  # the NAT keeps this until another replaces it
    number, work_left = 0, limits.current().steps // STEPS_PER_TURN
    while work_left > 0:
        number += 1
        awake = [card for card in cards if not card.asleep]
        if held:  # Until the NAT has something to send, a guess would gain nothing.
            for card in awake:
                card.asleep = card.machine.waiting and card.empty_reads >= patience
        work_left -= 1 + len(awake)
        if not all(card.asleep for card in awake):
            for packet in one_round(cards, number):
                work_left -= 1
                if packet.destination == NAT:
                    held = packet
                yield packet
        elif held:
            cards[0].receive(held.x, held.y)
            yield Packet(number, NAT, 0, held.x, held.y)
        else:
            raise silence(size)
    raise no_end(number, held)


def silence(size: int) -> InputError:
    return InputError(
        f"All {size} cards fall silent for good, and none has sent a packet to address "
        f"{NAT}. Check that this is your input for day 23, and that it is whole."
    )


def no_end(rounds: int, held: Packet | None) -> InputError:
    missing = "the NAT has not sent one y twice in a row" if held else f"nothing has reached {NAT}"
    return limits.exceeded(
        "steps", f"After {rounds:,} rounds {missing}. Check that this is your input for day 23."
    )


@lru_cache(maxsize=1)
def recording(
    program: Program, size: int, patience: int, allowed: limits.Limits
) -> tuple[list[Packet], Iterator[Packet]]:
    """The packets so far, and the paused network. Other limits get a run of their own."""
    return [], traffic(program, size, patience)


def replay(program: Program, size: int = CARDS, patience: int = PATIENCE) -> Iterator[Packet]:
    """`traffic`, but what one part has seen is read back for the other, and not run again."""
    seen, network = recording(tuple(program), size, patience, limits.current())
    for at in count():
        if at == len(seen):
            try:
                seen.append(next(network))
            except BaseException:  # A generator cannot go on after an error or an interrupt.
                recording.cache_clear()
                raise
        yield seen[at]


def part1(program: Program, size: int = CARDS) -> int:
    return next(packet.y for packet in replay(program, size) if packet.destination == NAT)


def until_repeat(packets: Iterator[Packet]) -> Iterator[Packet]:
    """The packets, up to the one with which the NAT sends the same y twice in a row."""
    previous = None
    for packet in packets:
        yield packet
        if packet.source == NAT:
            if packet.y == previous:
                return
            previous = packet.y


def part2(program: Program, size: int = CARDS, patience: int = PATIENCE) -> int:
    *_, repeat = until_repeat(replay(program, size, patience))
    return repeat.y
