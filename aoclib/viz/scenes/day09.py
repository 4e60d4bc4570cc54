"""Day 9's scenes: a small program at work, the three modes, and the call stack."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from aoclib import viz
from aoclib.days.day09 import BOOST_MODE
from aoclib.intcode import Interpreter, Program
from aoclib.intcode.instructions import decode
from aoclib.intcode.watched import Watched
from aoclib.viz import FLOOR, MUTED, PINK, SKY, YELLOW, Box, Line, Text
from aoclib.viz.scenes.memory import INSTRUCTION, memory_cell, ring

MOST_FRAMES = 40
CLOSE_UP = 400  # instructions
NARROWEST_BAR = 200  # so many would fill the chart's width


class Call(NamedTuple):
    start: int
    end: int
    bottom: int
    top: int


def running(
    program: Program, inputs: Sequence[int] = (), *, cells: int = 16, cover: bool = False
) -> viz.Animation:
    """Memory and the base after each instruction, until the base leaves the first `cells`."""
    beyond = viz.blend(viz.PAPER, viz.GREEN, 0.3)
    film = viz.Animation(
        alt="The cells of a small program, and more cells past its end. An outline marks the "
        "relative base, and the program moves it and writes to cells near it.",
        legend={
            "has just run": INSTRUCTION,
            "just written": PINK,
            "relative base": Box((0, 0), (1, 1), YELLOW, 2),
            "past the program's end": beyond,
        },
        fps=1,
        poster=-3,
        cover=cover,
    )
    machine = Interpreter(program)
    machine.inputs.extend(inputs)
    places = [(2 * (address % 4), 1.15 * (address // 4)) for address in range(cells)]
    caption, fills = "The base starts at 0.", dict[int, viz.Colour]()
    while 0 <= machine.base < cells and len(film) < MOST_FRAMES:
        marks: list[viz.Mark] = []
        for address, at in enumerate(places):
            colour = fills.get(address, FLOOR if address < len(program) else beyond)
            marks += memory_cell(at, address, machine[address], colour)
        film.frame(caption, *marks, ring(places[machine.base], YELLOW))
        if machine.halted:
            break
        caption, fills = _take_step(machine, cells)
    return film


def _take_step(machine: Interpreter, cells: int) -> tuple[str, dict[int, viz.Colour]]:
    """Run one instruction. Say what it did, and give the colours of the cells involved."""
    before, ip = machine.copy(), machine.ip
    instruction = range(ip, ip + 1 + len(decode(machine[ip])[1]))
    effects = [f"outputs {value}" for value in machine.run(steps=1)]
    written = [address for address in range(cells) if machine[address] != before[address]]
    effects += [f"stores {machine[address]} in cell {address}" for address in written]
    if machine.base != before.base:
        effects.append(f"moves the base to {machine.base}")
    if machine.halted:
        effects.append("halts")
    elif machine.ip != instruction.stop:
        effects.append(f"jumps to {machine.ip}")
    numbers = ", ".join(str(before[address]) for address in instruction)
    fills = dict.fromkeys(instruction, INSTRUCTION) | dict.fromkeys(written, PINK)
    return f"{numbers} {' and '.join(effects) or 'changes nothing'}.", fills


def three_modes(memory: Sequence[int], parameter: int, base: int) -> viz.Picture:
    """What one parameter reads in each mode."""
    scene = viz.Animation(
        alt="A row of memory cells. In position mode the parameter counts from address 0, and in "
        "relative mode it counts from the relative base.",
        bounds=(-1.1, -1.4, 2 * len(memory) - 0.9, 2.6),
    )
    colours = {parameter: SKY, base + parameter: PINK}
    for address, value in enumerate(memory):
        scene.draw(*memory_cell((2 * address, 0), address, value, colours.get(address, FLOOR)))
    arrows = (base, 1.8, "relative", PINK, 0.2), (0, 0.9, "position", SKY, -0.2)
    for start, y, name, colour, shift in arrows:
        left, right = 2 * start + shift - 0.1, 2 * (start + parameter) + shift + 0.1
        scene.draw(
            Line([(left, 0.5), (left, y), (right, y), (right, 0.5)], colour, arrow=True),
            Text((left - 0.5, y + 0.42), f"{name}: {start} + {parameter}", colour, 19, "left"),
        )
    scene.draw(Text((2 * base, -1), "base", YELLOW, 19))
    scene.frame(
        f"With the base at {base}, the parameter {parameter} means {memory[parameter]} in position "
        f"mode, {parameter} in immediate mode and {memory[base + parameter]} in relative mode."
    )
    return scene.still()


def move_the_base(memory: Sequence[int]) -> viz.Controls:
    return viz.Controls(
        lambda parameter, base: three_modes(memory, parameter, base),
        "Move the base, and see which of the three meanings changes.",
        base=viz.Slider(3, 0, len(memory) - 3, "Relative base"),
        parameter=viz.Slider(2, 0, 2),
    )


def bases_during_part2(program: Program) -> list[int]:
    """The relative base after each instruction."""
    bases = []

    class Recorder(Watched):
        def step(self) -> None:
            super().step()
            bases.append(self.base)

    Recorder(program).run(BOOST_MODE)
    return bases


def calls(heights: Sequence[int]) -> Iterator[Call]:
    """Each rise in the stack's height, with the time at which it is undone."""
    rises: list[tuple[int, int, int]] = []
    for time, (before, after) in enumerate(pairwise([0, *heights, 0])):
        if after > before:
            rises.append((time, before, after))
        while rises and rises[-1][2] > after:
            start, bottom, top = rises.pop()
            yield Call(start, time, bottom, top)


def call_stack(bases: Sequence[int]) -> viz.Picture:
    """A bar for each call: the start of the run in close-up, and then the whole of it."""
    floor = bases[-1]
    heights = [max(base - floor, 0) for base in bases]
    every_call, highest = list(calls(heights)), max(*heights, 1)
    scene = viz.Animation(
        alt="The call stack over time, as piles of bars. It climbs a staircase as calls nest. Over "
        "the whole run, each bar carries two shorter ones.",
        legend={"an outer call": viz.ramp(0.25), "a deeply nested call": viz.ramp(1)},
    )
    for ground, span, which in (
        (0, min(CLOSE_UP, len(bases)), "The first"),
        (0.42, len(bases), "All"),
    ):
        shown = [c for c in every_call if c.start < span < (c.end - c.start) * NARROWEST_BAR]
        scale = 0.32 / max((call.top for call in shown), default=1)
        for start, end, bottom, top in shown:
            corner = start / span, ground - bottom * scale
            opposite = min(end / span, 1) - 0.002, ground - top * scale + 0.002
            scene.draw(Box(corner, opposite, viz.ramp(0.25 + bottom / highest)))
        scene.draw(Text((0.5, ground + 0.035), f"{which} {span:,} instructions →", MUTED, 19))
    scene.frame(
        f"{len(every_call):,} calls, of which the shortest are left out. The stack starts at "
        f"address {floor:,}, and grows to {highest:,} cells."
    )
    return scene.still()
