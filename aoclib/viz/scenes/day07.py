"""Day 7's scenes: a signal on its way along the amplifiers, and round them."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from string import ascii_uppercase

from aoclib import viz
from aoclib.days import day07
from aoclib.errors import InputError
from aoclib.intcode import Machine, Program
from aoclib.viz import INK, MUTED, ORANGE, PAPER, SKY, WALL, YELLOW, Box, Dot, Line, Mark, Text
from aoclib.viz.marks import Place

MOST_TURNS = 150


def in_series(
    program: Program, orders: Sequence[Sequence[int]], *, cover: bool = False
) -> viz.Picture:
    """A row of amplifiers for each order of the phases, with the signal on every wire."""
    scene = viz.Animation(
        alt="Rows of amplifiers with their phases in different orders. Each wire carries its "
        "signal, and the rows end in different signals.",
        legend={"amplifier, with its phase": SKY, "signal": Text((0, 0), "0", YELLOW)},
        cover=cover,
    )
    for place in range(max(map(len, orders), default=0)):
        scene.draw(Text((2 * place, -0.8), ascii_uppercase[place], MUTED, 22))
    for row, order in enumerate(orders):
        signals, y = [0], 1.1 * row
        chain = day07.amplifiers(Machine(program), order)
        for place in range(len(chain) + 1):
            x = 2 * place
            scene.draw(
                Line([(x - 1.5, y), (x - 0.5, y)], MUTED, arrow=True),
                Text((x - 1, y - 0.25), _listed(signals), YELLOW, 20),
            )
            if place < len(chain):
                scene.draw(
                    Box((x - 0.45, y - 0.35), (x + 0.45, y + 0.35), SKY),
                    Text((x, y), str(order[place]), PAPER, 22, halo=False),
                )
                signals = day07.lap(chain[place : place + 1], signals)
    return scene.still()


def one_amplifier(program: Program) -> viz.Controls:
    """A machine that the reader feeds by hand, with what it has done so far."""
    amplifier = Machine(program)
    turns: list[tuple[int, str, str]] = []

    def send(line: str) -> None:
        if not re.fullmatch(r"-?[0-9]{1,12}", line.strip()):
            raise InputError("Send a whole number of up to 12 digits.")
        if not turns and int(line) not in range(10):
            raise InputError("The first input is the phase, which is from 0 to 9.")
        sent = amplifier.run(int(line))
        fate = "halted" if amplifier.halted else f"waits at {amplifier.ip}"
        turns.append((int(line), _listed(sent), fate))

    def start_again() -> None:
        nonlocal amplifier
        amplifier = Machine(program)
        turns.clear()

    def view() -> viz.Html | str:
        return viz.table(["Given", "Sends", "Then"], turns[-12:]) if turns else "Send a phase."

    for line in "5", "100", "100":
        with suppress(InputError):
            send(line)
    return viz.Controls(
        view,
        "Send more signals until it halts. Or start again, and send the phase twice.",
        buttons={"Start again": start_again},
        number=viz.Command(send, "Send", "100"),
    )


def round_the_loop(program: Program, phases: Sequence[int], *, fps: float = 3) -> viz.Animation:
    """One frame for each turn that an amplifier takes."""
    film = viz.Animation(
        alt="Amplifiers in a loop. One runs at a time, and passes a growing signal to the "
        "next, while the others wait. On the last lap they halt one by one.",
        legend={
            "has just run": Dot((0, 0), ORANGE),
            "waiting for input": Dot((0, 0), SKY),
            "halted": Dot((0, 0), WALL),
        },
        fps=fps,
        poster=-3,
        bounds=(-2, -1.35, 2, 1.3),
    )
    chain, signals = day07.amplifiers(Machine(program), phases), [0]
    for turn in range(MOST_TURNS):
        lap, index = divmod(turn, len(chain))
        received, signals = signals, day07.lap(chain[index : index + 1], signals)
        marks: list[Mark] = [
            Text((0, -0.25), f"Lap {lap + 1}", MUTED, 20),
            Text((0, 0.05), _listed(signals), YELLOW, 28),
        ]
        for other, amplifier in enumerate(chain):
            active = other == index
            colour = ORANGE if active else WALL if amplifier.halted else SKY
            at = _on_ring(other / len(chain))
            arc = [_on_ring((other + share / 20) / len(chain)) for share in range(5, 16)]
            side = -1 if at[0] < -0.1 else 1
            beside = (at[0] + 0.3 * side, at[1] - (0.2 if other == 0 else 0))
            marks += [
                Line(arc, YELLOW if active else WALL, 4 if active else 2, arrow=True),
                Dot(at, colour, 32),
                Text(at, ascii_uppercase[other], INK if colour == WALL else PAPER, 26, halo=False),
                Text(beside, f"phase {phases[other]}", MUTED, 18, "left" if side > 0 else "right"),
            ]
        fate = "halts" if chain[index].halted else "waits"
        action = f"reads {_listed(received)}, sends {_listed(signals)} and {fate}"
        film.frame(f"{ascii_uppercase[index]} {action}.", *marks)
        if chain[-1].halted:
            break
    return film


def _on_ring(share: float) -> Place:
    """The place that is `share` of the way round, clockwise from the top."""
    return round(math.sin(math.tau * share), 3), round(-math.cos(math.tau * share), 3)


def _listed(signals: list[int]) -> str:
    return " and ".join(f"{signal:,}" for signal in signals) or "nothing"
