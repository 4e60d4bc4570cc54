"""Day 9's scenes: the three modes side by side, and the relative base as a call stack."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from matplotlib.ticker import EngFormatter, MaxNLocator

from aoclib import viz
from aoclib.viz import FLOOR, MUTED, PINK, SKY, YELLOW, Line, Text
from aoclib.viz.scenes.memory import memory_cell

CLOSE_UP = 400  # instructions
NARROWEST_BAR = 200  # so many would fill the chart's width


class Call(NamedTuple):
    start: int
    end: int
    bottom: int
    top: int


def three_modes(memory: Sequence[int], parameter: int, base: int) -> viz.Picture:
    """What one parameter reads in each mode."""
    scene = viz.Animation(
        alt="A row of memory cells. In position mode the parameter counts from address 0, and in "
        "relative mode it counts from the relative base.",
    )
    colours = {parameter: SKY, base + parameter: PINK}
    for address, value in enumerate(memory):
        scene.draw(*memory_cell((2 * address, 0), address, value, colours.get(address, FLOOR)))
    for start, y, name in ((0, 0.9, "position"), (base, 0.9, "relative")):
        end, colour = start + parameter, colours[start + parameter]
        scene.draw(
            Line(
                [(2 * start, 0.5), (2 * start, y), (2 * end, y), (2 * end, 0.5)], colour, arrow=True
            ),
            Text((start + end, y + 0.45), f"{name}: {start} + {parameter}", colour, 19),
        )
    scene.draw(Text((2 * base, -1), "base", YELLOW, 19), Text((0, 1.7), " ", MUTED))
    scene.frame(
        f"With the base at {base}, the parameter {parameter} means {memory[parameter]} in position "
        f"mode, {parameter} in immediate mode and {memory[base + parameter]} in relative mode."
    )
    return scene.still()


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
    figure, (close, whole) = viz.subplots(2, height=5.4)
    for axes, span in ((close, min(CLOSE_UP, len(bases))), (whole, len(bases))):
        shown = [c for c in every_call if c.start < span < (c.end - c.start) * NARROWEST_BAR]
        axes.bar(
            [call.start for call in shown],
            [call.top - call.bottom for call in shown],
            [call.end - call.start for call in shown],
            [call.bottom for call in shown],
            align="edge",
            color=[viz.ramp(0.25 + call.bottom / highest) for call in shown],
            edgecolor=viz.PAPER,
            linewidth=0.6,
        )
        axes.set(xlim=(0, span), ylabel="Cells of stack")
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    close.set_title(f"The first {CLOSE_UP} instructions")
    whole.set(title="The whole run, without the shortest calls", xlabel="Instructions run")
    whole.xaxis.set_major_formatter(EngFormatter(sep=""))
    return viz.chart(
        figure,
        alt="The call stack over time, as piles of bars. It climbs a staircase as calls nest. Over "
        "the whole run, each bar carries two shorter ones.",
        caption=f"{len(every_call):,} calls. The stack starts at address {floor:,}, and grows to "
        f"{highest:,} cells.",
        legend={"an outer call": viz.ramp(0.25), "a deeply nested call": viz.ramp(1)},
        cover=True,
    )
