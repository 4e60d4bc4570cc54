"""Day 1: a spacecraft, and bars of fuel, and of fuel for the fuel."""

from itertools import islice

from aoclib import viz
from aoclib.days.day01 import fuel, fuel_series
from aoclib.viz import Box, Dot, Line, Text
from aoclib.viz.scenes.memory import short

ROUNDS = {
    "fuel for the module": viz.ORANGE,
    "fuel for that": viz.SKY,
    "and for that": viz.GREEN,
    "later rounds": viz.YELLOW,
}
COLOURS = list(ROUNDS.values())
MOST_ROUNDS = 12  # Any later one is thinner than a pixel.


def spacecraft(masses: list[int]) -> viz.Picture:
    """A rocket with a module for each mass, and under each module the fuel that lifts it."""
    scene = viz.Animation(
        alt="A rocket made of modules. Each shows its mass, with the fuel that it needs below.",
        legend={"a module, with its mass": viz.SKY, "its fuel": viz.ORANGE},
        cover=True,
    )
    nose = 2 * len(masses)
    for y, length in (-0.4, 0.9), (-0.2, 1.3), (0, 1.6), (0.2, 1.3), (0.4, 0.9):
        scene.draw(Line([(-0.3, y), (-length, y)], viz.RED if y else viz.YELLOW, 9))
    for side in -0.7, 0.7:
        fin = [(1.2, side), (0.2, 1.9 * side), (-0.5, 1.9 * side), (0, side)]
        cone = [(nose, side), (nose + 0.7, 0.7 * side), (nose + 1.4, 0)]
        scene.draw(Line([*fin, *cone], viz.MUTED, 4))
    scene.draw(Box((-0.3, -0.55), (0, 0.55), viz.WALL), Dot((nose + 0.5, 0), viz.INK, 12, 3))
    for n, mass in enumerate(masses):
        x = 2 * n + 1
        scene.draw(
            Box((x - 0.94, -0.6), (x + 0.94, 0.6), viz.SKY),
            Text((x, 0), str(mass), viz.PAPER, 32, halo=False),
            Line([(x, 0.9), (x, 1.6)], viz.WALL, 3, arrow=True),
            Box((x - 0.65, 1.7), (x + 0.65, 2.4), viz.ORANGE),
            Text((x, 2.05), str(fuel(mass)), viz.PAPER, 26, halo=False),
        )
    return scene.still()


def shrinking(mass: int, rounds: int = MOST_ROUNDS) -> viz.Picture:
    """One module, and the first `rounds` of its fuel."""
    amounts = list(islice(fuel_series(mass), rounds))
    bars = [("mass", mass, viz.WALL)]
    for n, amount in enumerate(amounts):
        bars.append(("fuel" if rounds == 1 else f"round {n + 1}", amount, COLOURS[min(n, 3)]))
    scene = viz.Animation(
        alt=f"Bars for a mass of {mass} and its fuel, each about a third of the one before.",
        bounds=(-2.6, -0.5, 12, 0.7 * len(bars) - 0.2),
    )
    for row, (name, amount, colour) in enumerate(bars):
        y, width = 0.7 * row, max(10 * amount / max(mass, 1), 0.03)
        scene.draw(
            Text((-0.2, y), name, viz.MUTED, 19, "right"),
            Box((0, y - 0.27), (width, y + 0.27), colour),
            Text((width + 0.2, y), str(amount), size=19, align="left"),
        )
    scene.frame(f"A mass of {mass} needs {sum(amounts)} fuel{' in all' * (rounds > 1)}.")
    return scene.still()


def mass_slider(mass: int) -> viz.Controls:
    return viz.Controls(
        shrinking,
        "Change the mass. How much heavier must it get to need one more round?",
        mass=viz.Slider(mass, 1, 3000),
    )


def stacked_bars(masses: list[int], count: int = 8) -> viz.Picture:
    """The first few modules' rounds of fuel end to end, beside a mark at half of each mass."""
    shown = masses[:count]
    heaviest = max(*shown, 1)
    scene = viz.Animation(
        alt="A stacked bar of fuel for each module. Every bar stops at a mark at half the mass.",
        legend={**ROUNDS, "half the mass": Text((0, 0), "|")},
    )
    for row, mass in enumerate(shown):
        y, left, half = 0.9 * row, 0.0, 10 * mass / heaviest
        scene.draw(Text((-0.2, y), short(mass), viz.MUTED, 19, "right"))
        for n, amount in enumerate(islice(fuel_series(mass), MOST_ROUNDS)):
            right = left + 20 * amount / heaviest
            scene.draw(Box((left, y - 0.3), (right, y + 0.3), COLOURS[min(n, 3)]))
            left = right
        scene.draw(Line([(half, y - 0.4), (half, y + 0.4)]))
    return scene.still()
