"""Day 12's scenes: the moons in space, and one axis against time."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from aoclib import viz
from aoclib.days.day12 import Axis, State, energy, gaps, motion
from aoclib.viz.marks import Place
from aoclib.viz.output import Legend

TRAIL = 20  # steps
# Where a unit of x, y and z goes on the page: right, up, and towards the viewer.
DIRECTIONS = ((1.0, 0.12), (0.0, -0.8), (-0.6, 0.4))
TRACKS = (1.15, 1.35, 1.55)  # the heights of the three number lines


def colour(moon: int) -> viz.Colour:
    return viz.SERIES[moon % len(viz.SERIES)]


def moon_legend(moons: int) -> Legend:
    shown = range(min(moons, len(viz.SERIES)))
    return {f"moon {moon + 1}": viz.Dot((0, 0), colour(moon)) for moon in shown}


def history(start: Axis, first: int, last: int) -> list[State]:
    return list(islice(motion(start), first, last + 1))


def orbits(axes: list[Axis], steps: int = 150, cover: bool = False) -> viz.Animation:
    """The moons in three dimensions, above three number lines. A cover keeps those back."""
    times = list(zip(*(history(start, 0, steps) for start in axes), strict=True))
    centres = [sum(start) / len(start) for start in axes]  # Pulls cancel, so these never move.
    places = [
        [[x - centre for x in axis] for (axis, _), centre in zip(states, centres, strict=True)]
        for states in times
    ]
    reach = max(abs(x) for place in places for axis in place for x in axis) or 1
    paths = [
        [project([axis[moon] / reach for axis in place]) for place in places]
        for moon in range(len(axes[0]))
    ]
    tracks = () if cover else TRACKS
    below = "" if cover else " Below, each slides on an x, a y and a z line."
    film = viz.Animation(
        alt=f"Moons swing round their common centre.{below}",
        legend=moon_legend(len(paths)),
        fps=6,
        poster=steps * 2 // 3,
        cover=cover,
    )
    for name, (x, y) in zip("xyz", DIRECTIONS, strict=True):
        film.draw(
            viz.Line([(-x, -y), (x, y)], viz.WALL, 2, arrow=True),
            viz.Text((1.1 * x, 1.1 * y), name, viz.MUTED, 18),
        )
    for name, height in zip("xyz", tracks, strict=False):
        film.draw(
            viz.Line([(-1.3, height), (1.3, height)], viz.WALL, 2),
            viz.Text((-1.45, height), name, viz.MUTED, 18),
        )
    for time, place in enumerate(places):
        trail = slice(max(time - TRAIL, 0), time + 1)
        marks: list[viz.Mark] = [
            viz.Line(path[trail], colour(moon), 5) for moon, path in enumerate(paths)
        ]
        for moon, path in enumerate(paths):
            marks += viz.Dot(path[time], viz.PAPER, 19), viz.Dot(path[time], colour(moon), 15)
            for axis, height in zip(place, tracks, strict=False):
                marks.append(viz.Dot((1.3 * axis[moon] / reach, height), colour(moon), 9))
        film.frame(f"Step {time}: total energy {energy(times[time]):,}", *marks)
    return film


def project(point: Sequence[float]) -> Place:
    (x, y, z), (along_x, along_y, along_z) = point, DIRECTIONS
    return (
        x * along_x[0] + y * along_y[0] + z * along_z[0],
        x * along_x[1] + y * along_y[1] + z * along_z[1],
    )


def paths(start: Axis, steps: int) -> viz.Picture:
    """The first few steps of one axis."""
    figure, plot = viz.subplots(height=2.8)
    plot.plot([positions for positions, _ in history(start, 0, steps)], marker="o")
    plot.set(xlabel="step", ylabel="position", xticks=range(steps + 1))
    alt = f"Moons that start at {start} fall towards each other, overshoot and turn back."
    return viz.chart(figure, alt=alt, legend=moon_legend(len(start)))


def swings(start: Axis, steps: int) -> viz.Picture:
    """One axis against time, with a line wherever it is exactly as it began."""
    states = history(start, 0, steps)
    reach = max(abs(x) for positions, _ in states for x in positions) or 1
    scene = viz.Animation(
        alt="The positions of four moons on one axis, weaving as time runs to the right.",
        legend={**moon_legend(len(start)), "as at the start": viz.Line([])},
        bounds=(-1, -steps / 4, steps + 1, steps / 4),
    )
    for moon in range(len(start)):
        heights = (-positions[moon] / reach * steps / 4.2 for positions, _ in states)
        scene.draw(viz.Line(list(enumerate(heights)), colour(moon), 3))
    homes = [time for time, state in enumerate(states) if state == states[0]]
    scene.draw(*(viz.Line([(time, -steps / 4), (time, steps / 4)]) for time in homes))
    ending = f"It repeats at step {homes[1]}." if homes[1:] else f"No repeat in {steps} steps."
    scene.frame(f"From {start}. {ending}")
    return scene.still()


def moon_mover(start: Axis, steps: int = 90) -> viz.Controls:
    def view(**moons: int) -> viz.Picture:
        return swings(list(moons.values()), steps)

    sliders: dict[str, Any] = {f"moon_{n}": viz.Slider(x, 0, 9) for n, x in enumerate(start, 1)}
    return viz.Controls(
        view, "Move a moon by one unit, and see what becomes of the period.", **sliders
    )


def mirror(start: Axis, rest: int, reach: int) -> viz.Picture:
    """Positions and velocities for `reach` steps on either side of the step `rest`."""
    first = max(rest - reach, 0)
    times, states = range(first, rest + reach + 1), history(start, first, rest + reach)
    figure, (above, below) = viz.subplots(2, height=4.4, sharex=True)
    above.plot(times, [positions for positions, _ in states], linewidth=1.6)
    below.plot(times, [velocities for _, velocities in states], linewidth=1.6)
    above.axvline(rest - 0.5, color=viz.INK, linestyle="--", linewidth=1)
    below.plot(rest, 0, "o", color=viz.INK, markersize=11, markerfacecolor="none")
    above.set(ylabel="position")
    below.set(ylabel="velocity", xlabel="step")
    below.locator_params(axis="x", nbins=5, integer=True)
    below.xaxis.set_major_formatter("{x:,.0f}")
    return viz.chart(
        figure,
        alt="The positions after the first rest are the mirror image of those before it.",
        caption=f"Every velocity is zero at step {rest:,}.",
        legend={
            **moon_legend(len(start)),
            "mirror": viz.Line([]),
            "at rest": viz.Dot((0, 0), width=2),
        },
    )


def bounces(start: Axis, first: int, last: int) -> viz.Picture:
    """The paths of four moons, above the three gaps between neighbours."""
    times = range(first, last + 1)
    positions = [positions for positions, _ in history(start, first, last)]
    figure, (above, *below) = viz.subplots(4, height=5, sharex=True, height_ratios=(2.4, 1, 1, 1))
    above.plot(times, positions, linewidth=1.6)
    above.set(ylabel="position")
    for index, (plot, name) in enumerate(zip(below, "pqr", strict=True)):
        plot.plot(times, [gaps(sorted(each))[index] for each in positions], ".-", color=viz.INK)
        plot.set(ylabel=f"gap {name}", ylim=0)
    below[-1].set(xlabel="step")
    below[-1].xaxis.set_major_formatter("{x:,.0f}")
    return viz.chart(
        figure,
        alt="Each gap between neighbouring moons follows arcs, and bounces where two moons cross.",
        legend={**moon_legend(4), "gap between neighbours": viz.Line([])},
    )


def spreads(starts: list[Axis], steps: int, window: int = 200) -> viz.Picture:
    """How far apart the outermost moons get, as time goes on."""
    figure, plot = viz.subplots(height=3)
    for start in starts:
        widths = [max(positions) - min(positions) for positions, _ in history(start, 1, steps)]
        times = range(0, steps, window)
        plot.plot(times, [max(widths[time : time + window]) for time in times])
    plot.set(xlabel="step", ylabel="widest spread", yscale="log")
    plot.locator_params(axis="x", nbins=5)
    plot.xaxis.set_major_formatter("{x:,.0f}")
    plot.yaxis.set_major_formatter("{x:,.0f}")
    return viz.chart(
        figure,
        alt="From one start the moons stay close together; from another they spread out.",
        caption=f"The greatest distance between two moons in each {window} steps.",
        legend={f"from {start}": viz.Line([], colour(i)) for i, start in enumerate(starts)},
    )
