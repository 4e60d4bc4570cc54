"""Day 23: fifty machines take turns, and the network is idle once every one of them is asleep.

One silent turn does not show that a card is asleep. But if a read of -1 brings it back to the very
state it was in, with nothing sent, then so will every later one, until a packet comes.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from aoclib import limits
from aoclib.errors import InputError, LimitError
from aoclib.intcode import Machine, Program, parse_program, protocol_error
from aoclib.reading.parsing import parser

CARDS = 50
NAT = 255
NOTHING = -1
TURN = 10_000  # instructions at most, so that a card that never reads cannot hold up the rest
PATIENCE = 200  # empty reads that pass for sleep in a card whose state never settles


class Packet(NamedTuple):
    round: int
    source: int
    destination: int
    x: int
    y: int


class Network(Program):
    """The cards' program. It also keeps the run that one part has paused, for the other."""

    def __init__(self, _: Program) -> None:
        self.paused: dict[object, tuple[list[Packet], Iterator[Packet]]] = {}

    def __reduce__(self) -> tuple[type, tuple[Program]]:
        return Network, (tuple(self),)  # A paused run cannot be copied or pickled.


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
def parse(text: str) -> Network:
    return Network(parse_program(text))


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


@limits.capped("states", "The cards send too many packets.")
def traffic(program: Program, size: int = CARDS, patience: int = PATIENCE) -> Iterator[Packet]:
    """Every packet that is sent, in order, the NAT's among them."""
    blank = Machine(program)
    cards = [Card(blank.copy(), address) for address in range(size)]
    held: Packet | None = None  # the NAT keeps this until another replaces it
    for number in count(1):
        awake = [card for card in cards if not card.asleep]
        if held:  # Until the NAT has something to send, a guess would gain nothing.
            for card in awake:
                card.asleep = card.machine.waiting and card.empty_reads >= patience
        if not all(card.asleep for card in awake):
            for packet in one_round(cards, number):
                if packet.destination == NAT:
                    held = packet
                yield packet
        elif held:
            cards[0].receive(held.x, held.y)
            yield Packet(number, NAT, 0, held.x, held.y)
        else:
            raise InputError(f"All {size} cards fall silent, and none has sent a packet to {NAT}.")


def replay(program: Program, size: int = CARDS, patience: int = PATIENCE) -> Iterator[Packet]:
    """`traffic`, but going on from where an earlier caller left it.

    A run is taken out while it is in use, so no two threads share one, and a failed one is dropped.
    """
    paused = program.paused if isinstance(program, Network) else {}
    settings = size, patience, limits.current()
    seen, run = paused.pop(settings, ([], traffic(tuple(program), size, patience)))
    try:
        yield from seen
        for packet in run:
            seen.append(packet)
            yield packet
    except GeneratorExit:
        paused[settings] = seen, run
    except LimitError as error:
        reached = any(packet.destination == NAT for packet in seen)
        wanted = "The NAT has sent no y twice in a row" if reached else f"Nothing has reached {NAT}"
        raise LimitError(f"{wanted}. {error.cause}", error.cure) from None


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
