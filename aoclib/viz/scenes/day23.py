"""Day 23's scenes, all drawn from the packets that `day23.traffic` yields."""

import math
from collections.abc import Sequence
from itertools import groupby

from aoclib import viz
from aoclib.days.day23 import CARDS, NAT, Packet
from aoclib.viz import FLOOR, INK, MUTED, ORANGE, PAPER, SKY, WALL, YELLOW, Box, Dot, Line, Text
from aoclib.viz.marks import Place

LONGEST_FILM = 60  # rounds


def timeline(packets: Sequence[Packet]) -> viz.Picture:
    """A lane for each card and for the NAT, with an arrow for each packet."""
    addresses = sorted({end for p in packets for end in (p.source, p.destination)})
    figure, axes = viz.subplots(height=2.6)
    for packet in packets:
        start, end = addresses.index(packet.source), addresses.index(packet.destination)
        colour = YELLOW if packet.source == NAT else SKY
        arrow = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", (packet.round + 0.6, end), (packet.round, start), arrowprops=arrow)
        beside = (
            packet.round + (0.3 if end > start else 0.7),
            start + (0.3 if end > start else -0.5),
        )
        axes.text(beside[0] + 0.1, beside[1], packet.y, color=colour, va="center")
    axes.set_yticks(range(len(addresses)), ["NAT" if a == NAT else f"card {a}" for a in addresses])
    axes.set(xlim=(0, packets[-1].round + 3), ylim=(-0.2, len(addresses) - 0.8), xlabel="Round")
    axes.locator_params(axis="x", integer=True)
    axes.grid(axis="y")
    return viz.chart(
        figure,
        alt="Arrows between the lanes of two cards and the NAT. There are long gaps in which no "
        "packet is on its way, but a card has yet to answer.",
        legend={"from a card, with its y": Line([], SKY), "from the NAT": Line([], YELLOW)},
    )


def ring(packets: Sequence[Packet]) -> viz.Animation:
    """The cards in a ring round the NAT, and the packets of one round in each frame."""
    rounds = [list(sent) for _, sent in groupby(packets, key=lambda packet: packet.round)]
    rounds = rounds[:LONGEST_FILM]
    film = viz.Animation(
        alt="Fifty cards in a ring, with the NAT at the centre. At first packets cross in every "
        "direction. Later the same few cards answer each packet from the NAT.",
        legend={
            "sends in this round": Dot((0, 0), ORANGE),
            "packet": Line([], SKY),
            "the NAT wakes card 0": Line([], YELLOW),
            "used before": Line([], WALL),
        },
        fps=2,
        poster=0,
        cover=True,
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
        count = f"{len(sent)} packet{'s' * (len(sent) > 1)}"
        event = "idle, so the NAT sends" if NAT in senders else f"{count}; the NAT holds"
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
        "logarithmic scale, its distance from the final value falls along a nearly straight line.",
        legend={"received, then overwritten": Dot((0, 0), SKY), "sent to card 0": Line([], YELLOW)},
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
