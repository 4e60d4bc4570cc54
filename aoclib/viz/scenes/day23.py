"""Day 23's scenes: the packets of a network, in order and round by round."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, groupby

from aoclib import viz
from aoclib.days.day23 import CARDS, NAT, NOTHING, Packet, until_repeat
from aoclib.intcode import Machine, Program
from aoclib.intcode.compiler import compile_source
from aoclib.viz import FLOOR, INK, MUTED, ORANGE, PAPER, SKY, WALL, YELLOW, Box, Dot, Line, Text
from aoclib.viz.marks import Place

LONGEST_FILM = 60  # rounds
DAWDLERS = """
from aoclib.intcode.runtime import read, write

def send(address: int, y: int) -> None:
    write(address)
    write(0)
    write(y)

me = read()
delay = read()
if me == 1:
    send(255, 40)
while True:
    if read() != -1:
        y = read()
        for _ in range(delay):
            read()
        if me == 0:
            send(1, y)
        else:
            send(255, y // 4 + 15)
"""


def network(packets: Sequence[Packet]) -> viz.Picture:
    """The computers in a ring, and the packets up to the first that is sent to 255."""
    scene = viz.Animation(
        alt="Fifty computers in a ring, with arrows for the packets between them. One arrow "
        "leads to address 255, in the middle.",
        legend={"computer": Dot((0, 0), ORANGE), "packet": Line([], SKY)},
        cover=True,
    )
    last = next(n for n, packet in enumerate(packets) if packet.destination == NAT)
    wires = dict.fromkeys((packet.source, packet.destination) for packet in packets[:last])
    scene.draw(*(Line(_wire(*wire), SKY, 1, arrow=True) for wire in wires))
    scene.draw(Line(_wire(packets[last].source, NAT), YELLOW, 4, arrow=True))
    scene.draw(*(Dot(_place(card), ORANGE, 8) for card in range(CARDS)))
    scene.draw(*(Text(_place(n, 11.1), str(n), MUTED, 18) for n in range(0, CARDS, 5)))
    scene.draw(Box((-1.3, -0.7), (1.3, 0.7), YELLOW), Text((0, 0), str(NAT), PAPER, 20))
    return scene.still()


def example() -> viz.Picture:
    """Three computers, and a packet that is passed on until it reaches 255."""
    return timeline([Packet(0, 0, 2, 0, 7), Packet(0, 2, 1, 0, 14), Packet(0, 1, NAT, 0, 15)])


def timeline(packets: Sequence[Packet]) -> viz.Picture:
    """A lane for each address, and an arrow for each packet, with time running downwards."""
    addresses = sorted({end for p in packets for end in (p.source, p.destination)})
    lane = {address: 12 * n / (len(addresses) - 1) for n, address in enumerate(addresses)}
    legend: dict[str, viz.Colour | viz.Mark] = {}
    scene = viz.Animation(
        alt="A lane for each address, and an arrow between two lanes for each packet, in order.",
        legend=legend,
        bounds=(-4.5 if packets[-1].round else -2, -1.4, 14, 0.8 * len(packets) + 0.2),
    )
    for address, x in lane.items():
        scene.draw(Line([(x, -0.3), (x, 0.8 * len(packets))], WALL, 2))
        scene.draw(Text((x, -0.8), str(address), INK, 19))
    answered = False  # whether the NAT has been sent a packet since it last spoke
    for row, packet in enumerate(packets):
        start, end, y = lane[packet.source], lane[packet.destination], 0.8 * row + 0.4
        meaning, colour = "a packet, with its y", SKY
        if packet.source == NAT:
            meaning, colour = ("from the NAT", YELLOW) if answered else ("too soon", viz.RED)
        answered = packet.source != NAT and (answered or packet.destination == NAT)
        legend[meaning] = Line([], colour)
        scene.draw(Line([(start, y), (end, y)], colour, 2, arrow=True))
        label = start + math.copysign(2, end - start), y
        scene.draw(Dot(label, PAPER, 14), Text(label, str(packet.y), colour, 18))
        if packet.round:
            scene.draw(Text((-0.6, y), f"round {packet.round}", MUTED, 16, "right"))
    return scene.still()


def impatient_nat() -> viz.Controls:
    """Two computers that are slow to answer, and a NAT that guesses when they have finished."""
    program = compile_source(DAWDLERS)

    def view(delay: int, patience: int) -> list[str | viz.Picture]:
        packets = list(until_repeat(_guessing(program, delay, patience)))
        return [f"The first y that the NAT sends twice: {packets[-1].y}", timeline(packets)]

    return viz.Controls(
        view,
        "Make the computers dawdle before they answer. How long must the NAT wait?",
        delay=viz.Slider(0, 0, 6, label="Reads before an answer"),
        patience=viz.Slider(1, 1, 6, label="Quiet rounds to wait"),
    )


def _guessing(program: Program, delay: int, patience: int) -> Iterator[Packet]:
    """The traffic under a NAT that speaks after `patience` rounds with nothing read or sent."""
    machines = [Machine(program), Machine(program)]
    queues = {0: [0, delay], 1: [1, delay], NAT: []}
    quiet = 0
    for number in count(1):
        quiet += 1
        for address, machine in enumerate(machines):
            inputs, queues[address] = queues[address], []
            if outputs := machine.run(*inputs or [NOTHING]):
                queues[outputs[0]] += outputs[1:]
                yield Packet(number, address, *outputs)
            if inputs or outputs:
                quiet = 0
        if quiet == patience:
            queues[0] += queues[NAT][-2:]
            yield Packet(number, NAT, 0, *queues[0])


def ring(packets: Sequence[Packet]) -> viz.Animation:
    """The cards in a ring round the NAT, and the packets of one round in each frame."""
    rounds = [list(sent) for _, sent in groupby(packets, key=lambda packet: packet.round)]
    rounds = rounds[:LONGEST_FILM]
    film = viz.Animation(
        alt="Fifty computers in a ring, with the NAT at the centre. At first packets cross "
        "in every direction. Later the same few computers answer each packet from the NAT.",
        legend={
            "sends in this round": Dot((0, 0), ORANGE),
            "packet": Line([], SKY),
            "the NAT wakes computer 0": Line([], YELLOW),
            "used before": Line([], WALL),
        },
        fps=2,
        poster=0,
    )
    used: set[tuple[int, int]] = set()
    held = "nothing"
    for sent in rounds:
        wires = dict.fromkeys((packet.source, packet.destination) for packet in sent)
        senders = {source for source, _ in wires}
        held = next((f"y = {p.y}" for p in reversed(sent) if p.destination == NAT), held)
        marks: list[viz.Mark] = [
            Line(_wire(*wire), YELLOW if wire[0] == NAT else SKY, 2, arrow=True) for wire in wires
        ]
        marks += [Box((-1.3, -0.7), (1.3, 0.7), YELLOW if NAT in senders else FLOOR)]
        marks += [Text((0, 0), "NAT", PAPER if NAT in senders else INK, 20)]
        marks += [Dot(_place(card), ORANGE, 10) for card in sorted(senders - {NAT})]
        if not used:
            film.draw(*(Dot(_place(card), WALL, 8) for card in range(CARDS)))
            film.draw(*(Text(_place(n, 11.1), str(n), MUTED, 18) for n in range(0, CARDS, 5)))
        number = f"{len(sent)} packet{'s' * (len(sent) > 1)}"
        event = "idle, so the NAT sends" if NAT in senders else f"{number}; the NAT holds"
        film.frame(f"Round {sent[0].round}: {event} {held}", *marks)
        film.draw(*(Line(_wire(*wire), WALL, 1) for wire in wires if wire not in used))
        used.update(wires)
    return film


def convergence(packets: Sequence[Packet]) -> viz.Picture:
    """Each y that the NAT receives and sends, and how far it is from where it will end."""
    received: list[tuple[int, int]] = []
    sent: list[int] = []
    for packet in packets:
        if packet.destination == NAT:
            received.append((len(sent) + 1, packet.y))
        elif packet.source == NAT:
            sent.append(packet.y)
    numbers = range(1, len(sent) + 1)
    figure, (values, gaps) = viz.subplots(2, height=4.8, sharex=True)
    values.plot(*zip(*received, strict=True), ".", color=SKY)
    values.plot(numbers, sent, "o-", color=YELLOW, markersize=5)
    values.set(ylabel="y")
    gaps.plot(numbers, [abs(y - sent[-1]) for y in sent], "o-", color=YELLOW, markersize=5)
    gaps.set_yscale("symlog", linthresh=1, linscale=0.4)
    gaps.set(xlabel="Times that the network has gone idle", ylabel="Distance from the last y")
    gaps.locator_params(axis="x", integer=True)
    gaps.grid(axis="y")
    return viz.chart(
        figure,
        alt=f"Above, the y that the NAT sends levels off over {len(sent)} packets. Below, on a "
        "logarithmic scale, its distance from the final value falls to nothing.",
        legend={
            "received, then overwritten": Dot((0, 0), SKY),
            "sent to computer 0": Line([], YELLOW),
        },
    )


def _place(address: int, radius: float = 10) -> Place:
    if address == NAT:
        return 0, 0
    angle = math.tau * address / CARDS
    return radius * math.sin(angle), -0.8 * radius * math.cos(angle)


def _wire(source: int, destination: int) -> list[Place]:
    """A curve that bends towards the middle, so that a packet to a neighbour shows too."""
    (x0, y0), (x1, y1) = _place(source, 9.6), _place(destination, 9.6)
    if NAT in (source, destination):
        share = 0.16  # of the way out from the centre, to clear the NAT's box
        return [(x0 or x1 * share, y0 or y1 * share), (x1 or x0 * share, y1 or y0 * share)]
    bend_x, bend_y = (x0 + x1) * 0.33, (y0 + y1) * 0.33
    return [
        (
            (1 - t) ** 2 * x0 + 2 * t * (1 - t) * bend_x + t**2 * x1,
            (1 - t) ** 2 * y0 + 2 * t * (1 - t) * bend_y + t**2 * y1,
        )
        for t in (n / 12 for n in range(13))
    ]
