"""Day 4: the runs in a password, and how few numbers are worth testing."""

import re
from itertools import groupby, pairwise

import ipywidgets as widgets  # type: ignore[import-untyped]

from aoclib import viz
from aoclib.days.day04 import candidates, has_pair, has_repeat, part1, part2
from aoclib.errors import InputError
from aoclib.viz import Box, Text

SINGLE, PAIR, LONGER = viz.WALL, viz.ORANGE, viz.SKY


def verdict(digits: str) -> str:
    if list(digits) != sorted(digits):
        return "A digit goes down, so it fails both parts."
    if has_pair(digits):
        return "It has a run of exactly two, so it passes both parts."
    if has_repeat(digits):
        return "A digit repeats, but no run is exactly two long, so it passes part 1 only."
    return "No digit repeats, so it fails both parts."


def runs(password: str) -> viz.Picture:
    """A staircase of the digits, coloured by the length of each run."""
    digits = password.strip()
    if not re.fullmatch("[1-9][0-9]{5}", digits):
        raise InputError("Type a number of six digits.")
    figure, axes = viz.subplots(height=2.4)
    lengths = [len(list(run)) for _, run in groupby(digits)]
    colours = [
        {1: SINGLE, 2: PAIR}.get(length, LONGER) for length in lengths for _ in range(length)
    ]
    bars = axes.bar(range(6), [int(digit) for digit in digits], width=0.92, color=colours)
    axes.bar_label(bars, fontsize=20, padding=2)
    for place, (before, digit) in enumerate(pairwise(digits), 1):
        if digit < before:
            axes.plot(place, int(digit) + 3.2, "v", color=viz.RED, markersize=13)
    axes.set(ylim=(0, 12), xticks=[], yticks=[])
    axes.spines["left"].set_visible(False)
    return viz.chart(
        figure,
        alt=f"The digits of {digits} as bars, in runs of {', '.join(map(str, lengths))}.",
        caption=verdict(digits),
        legend={
            "alone": SINGLE,
            "run of two": PAIR,
            "longer run": LONGER,
            "goes down": Text((0, 0), "▼", viz.RED),
        },
    )


def password_tester(password: str) -> viz.Controls:
    return viz.Controls(runs, "Type six digits and press Enter.", password=widgets.Text(password))


def haystack(span: range) -> viz.Picture:
    """Every six-digit number has a place in the square; those that never decrease get a dot."""
    figure, axes = viz.subplots(height=4.6)
    low, high = max(span.start, 100_000), min(span.stop, 1_000_000)
    axes.axvspan(low / 1000, high / 1000, color=viz.FLOOR)
    numbers = [int(digits) for digits in candidates(range(10**6), 6)]
    for inside, colour in (False, viz.WALL), (True, viz.ORANGE):
        places = [divmod(number, 1000) for number in numbers if (number in span) == inside]
        axes.scatter([x for x, _ in places], [y for _, y in places], 3, colour, linewidths=0)
    axes.set(xlim=(90, 1010), ylim=(0, 1015))
    axes.set(xlabel="first three digits", ylabel="last three digits")
    return viz.chart(
        figure,
        alt="All six-digit numbers as a square. The staircases form small, sparse clusters.",
        legend={
            "the range": Box((0, 0), (1, 1), viz.FLOOR),
            "digits never decrease": viz.Dot((0, 0), viz.ORANGE),
            "the same, outside the range": viz.Dot((0, 0), viz.WALL),
        },
        cover=True,
    )


def funnel(span: range) -> viz.Picture:
    """How many numbers are left after each rule."""
    counts = {
        "in the range": span.stop - span.start,
        "never decrease": len(candidates(span, 6)),
        "repeat a digit": part1(span),
        "have a run of two": part2(span),
    }
    figure, axes = viz.subplots(height=2.4)
    bars = axes.barh(list(counts), counts.values(), color=[viz.WALL, viz.GREEN, LONGER, PAIR])
    axes.bar_label(bars, [f"{count:,}" for count in counts.values()], padding=4)
    axes.invert_yaxis()
    axes.set(xscale="log", xlim=(1, 20 * counts["in the range"]), xlabel="numbers left (log scale)")
    steps = ", ".join(f"{count:,} {rule}" for rule, count in counts.items())
    return viz.chart(figure, alt=f"A funnel of bars: {steps}.")
