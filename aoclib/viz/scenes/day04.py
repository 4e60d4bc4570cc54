"""Day 4: the runs in a password, and how few numbers are worth testing."""

import re
from itertools import groupby, pairwise

from aoclib import viz
from aoclib.days.day04 import candidates, has_pair, has_repeat, part1, part2
from aoclib.errors import InputError
from aoclib.viz import Box, Mark, Place, Text
from aoclib.viz.colours import ink_on

SINGLE, PAIR, LONGER = viz.WALL, viz.ORANGE, viz.SKY
LEGEND = {"alone": SINGLE, "run of two": PAIR, "longer run": LONGER}


def verdict(digits: str) -> str:
    if list(digits) != sorted(digits):
        return "A digit goes down, so it fails both parts."
    if has_pair(digits):
        return "It has a run of exactly two, so it passes both parts."
    if has_repeat(digits):
        return "A digit repeats, but no run is exactly two long, so it passes part 1 only."
    return "No digit repeats, so it fails both parts."


def staircase(digits: str, corner: Place) -> list[Mark]:
    """A bar for each digit, 1 wide and up to 3.6 high, coloured by the length of its run."""
    x, y = corner
    lengths = [len(list(run)) for _, run in groupby(digits)]
    colours = [{1: SINGLE, 2: PAIR}.get(n, LONGER) for n in lengths for _ in range(n)]
    return [
        Box((x + place + 0.05, y), (x + place + 0.95, y - 0.4 * int(digit) - 0.03), colour)
        for place, (digit, colour) in enumerate(zip(digits, colours, strict=True))
    ]


def runs(password: str, *, judged: bool = True) -> viz.Picture:
    """The staircase of one password, and perhaps which parts it passes."""
    digits = password.strip()
    if not re.fullmatch("[1-9][0-9]{5}", digits):
        raise InputError("Type a number of six digits.")
    drops = [place for place, (a, b) in enumerate(pairwise(digits), 1) if b < a]
    scene = viz.Animation(
        alt=f"The digits of {digits} as bars, with equal neighbours in one colour.",
        legend={**LEGEND, "goes down": Text((0, 0), "▼", viz.RED)} if drops else LEGEND,
        bounds=(-2.5, -3.9, 8.5, 0.9),
    )
    scene.draw(*staircase(digits, (0, 0)))
    for place, digit in enumerate(digits):
        scene.draw(Text((place + 0.5, 0.45), digit, size=30))
        if place in drops:
            scene.draw(Text((place + 0.5, -0.4 * int(digit) - 0.35), "▼", viz.RED, 24))
    scene.frame(verdict(digits) if judged else "")
    return scene.still()


def dials(passwords: list[str]) -> viz.Picture:
    """Each password on the dials of a lock, with the verdict of part 1 alone."""
    scene = viz.Animation(
        alt="Passwords on the six dials of a lock, each with the reason why it fits or fails.",
        legend={"equal neighbours": viz.SKY, "goes down": viz.RED},
        bounds=(-0.9, -0.8, 9.6, 1.5 * len(passwords) - 0.7),
        cover=True,
    )
    for row, digits in enumerate(passwords):
        y, pairs = 1.5 * row, list(enumerate(pairwise(digits)))
        equal = {x: viz.SKY for left, (a, b) in pairs if a == b for x in (left, left + 1)}
        drops = {left + 1: viz.RED for left, (a, b) in pairs if b < a}
        scene.draw(Box((-0.6, y - 0.62), (5.6, y + 0.62), viz.WALL))
        for x, digit in enumerate(digits):
            colour = (equal | drops).get(x, viz.FLOOR)
            scene.draw(
                Box((x - 0.43, y - 0.5), (x + 0.43, y + 0.5), colour),
                Text((x, y), digit, ink_on(colour), 36, halo=False),
            )
        words = "goes down" if drops else "could be it" if equal else "no two equal"
        scene.draw(Text((6, y), words, viz.GREEN if equal and not drops else viz.MUTED, 26, "left"))
    return scene.still()


def password_tester(password: str) -> viz.Controls:
    return viz.Controls(runs, "Type six digits and press Enter.", password=viz.TextBox(password))


def gallery(span: range, columns: int = 4, rows: int = 3) -> viz.Picture:
    """Passwords of part 1 from all through the range."""
    passwords = list(filter(has_repeat, candidates(span, 6)))
    shown = passwords[:: max(len(passwords) // (columns * rows), 1)][: columns * rows]
    scene = viz.Animation(
        alt="Rows of passwords, each drawn as six bars. Runs of exactly two are orange.",
        legend=LEGEND,
    )
    for index, digits in enumerate(shown):
        x, y = 7.2 * (index % columns), 6 * (index // columns)
        scene.draw(*staircase(digits, (x, y)), Text((x + 3, y + 0.9), digits, size=21))
    scene.frame(f"Of these {len(shown)}, {sum(map(has_pair, shown))} pass part 2.")
    return scene.still()


def haystack(span: range) -> viz.Picture:
    """Every six-digit number has a place in the square; those that never decrease get a dot."""
    figure, axes = viz.subplots(height=4.6)
    low, high = max(span.start, 100_000), min(span.stop, 1_000_000)
    axes.axvspan(low / 1000, high / 1000, color=viz.FLOOR)
    numbers = [int(digits) for digits in candidates(range(10**6), 6)]
    for inside, colour in (False, viz.WALL), (True, viz.ORANGE):
        places = [divmod(number, 1000) for number in numbers if (number in span) == inside]
        axes.scatter([x for x, _ in places], [y for _, y in places], 7, colour, linewidths=0)
    axes.set(xlim=(90, 1010), ylim=(0, 1015))
    axes.set(xlabel="first three digits", ylabel="last three digits")
    return viz.chart(
        figure,
        alt="All six-digit numbers as a square. The few whose digits never go down form clusters.",
        legend={
            "the range": Box((0, 0), (1, 1), viz.FLOOR),
            "digits never decrease": viz.Dot((0, 0), viz.ORANGE),
            "the same, outside the range": viz.Dot((0, 0), viz.WALL),
        },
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
