"""Day 11's scenes: the hull, step by step."""

from collections.abc import Sequence
from itertools import islice

from aoclib import viz
from aoclib.days import day11
from aoclib.days.day11 import BLACK, WHITE
from aoclib.grid import Point, bounds, move
from aoclib.intcode import Program
from aoclib.viz import INK, ORANGE, PAPER, Box, Dot, Line, Text

PAINTS = {BLACK: viz.blend(viz.FLOOR, viz.WALL, 0.3), WHITE: INK}
LEGEND: dict[str, viz.Colour | viz.Mark] = {
    "painted white": PAINTS[WHITE],
    "painted black": PAINTS[BLACK],
    "never painted": PAPER,
    "robot": Dot((0, 0), ORANGE),
}
FIRST_PANEL = Dot((0, 0), PAPER, 13, width=9), Dot((0, 0), viz.YELLOW, 13, width=4)
RINGED_LEGEND = LEGEND | {"first panel": Dot((0, 0), viz.YELLOW, width=2)}
SLOW_STROKES, FAST_FRAMES = 60, 240


def obeying(orders: Sequence[tuple[int, int]]) -> viz.Picture:
    """The hull after a program that gives these orders, whatever it is shown."""
    program = (*(n for colour, turn in orders for n in (3, 0, 104, colour, 104, turn)), 99)
    scene = viz.Animation(
        alt="A few panels, numbered in the order in which they are painted. One is painted twice, "
        "and the robot ends on a panel that it has not painted.",
        legend=LEGEND,
    )
    strokes = list(day11.strokes(program, BLACK))
    hull = day11.paint(program, BLACK)
    for (x, y), colour in hull.items():
        numbers = ", ".join(str(n) for n, stroke in enumerate(strokes, 1) if stroke[0] == (x, y))
        scene.draw(Box((x - 0.48, y - 0.48), (x + 0.48, y + 0.48), PAINTS[colour]))
        scene.draw(Text((x, y), numbers, PAPER if colour == WHITE else INK, 24, halo=False))
    for (x, y), _, (dx, dy) in strokes:
        arrow = [(x + share * dx, y + share * dy) for share in (0.3, 0.7)]
        scene.draw(Line(arrow, ORANGE, 4, arrow=True))
    end = move(strokes[-1][0], strokes[-1][2])
    xs, ys = bounds([*hull, end])
    scene.bounds = xs[0] - 2, ys[0] - 0.4, xs[-1] + 2, ys[-1] + 0.6
    scene.frame(f"{len(orders)} steps, {len(hull)} panels painted", Dot(end, ORANGE, 16))
    return scene.still()


def wandering(program: Program) -> viz.Animation:
    """Part 1: the first strokes one by one, and then the rest in a hurry."""
    film = viz.Animation(
        alt="The robot wanders from its first panel, and leaves a ragged patch of black and white.",
        legend=RINGED_LEGEND,
        fps=15,
        gaps=False,
    )
    film.draw(*FIRST_PANEL)
    strokes = list(day11.strokes(program, BLACK))
    stride = len(strokes) // FAST_FRAMES + 1
    painted = set()
    for number, (panel, colour, heading) in enumerate(strokes, 1):
        painted.add(panel)
        film.paint({panel: PAINTS[colour]})
        if number <= SLOW_STROKES or number % stride == 0 or number == len(strokes):
            caption = f"Step {number:,}. Panels painted: {len(painted):,}"
            film.frame(caption, *_robot(move(panel, heading)))
    return film


def setting_off(program: Program, steps: int = 200) -> viz.Animation:
    """The start of part 1, which is too little to give the answer away."""
    film = viz.Animation(
        alt="A robot turns and steps about a dark hull, painting each panel black or white.",
        legend=LEGEND,
        fps=10,
        cover=True,
    )
    first = islice(day11.strokes(program, BLACK), steps)
    for number, (panel, colour, heading) in enumerate(first, 1):
        film.paint({panel: PAINTS[colour]})
        film.frame(f"Step {number}", *_robot(move(panel, heading)))
    return film


def writing(program: Program) -> viz.Animation:
    """Part 2: every stroke, with the robot's last few steps as a trail."""
    film = viz.Animation(
        alt="The robot zigzags along the hull two rows at a time, and leaves eight white letters.",
        legend=LEGEND | {"its last steps": Line([], ORANGE)},
        fps=20,
    )
    trail = [(0, 0)]
    for number, (panel, colour, heading) in enumerate(day11.strokes(program, WHITE), 1):
        film.paint({panel: PAINTS[colour]})
        trail = [*trail[-9:], move(panel, heading)]
        film.frame(f"Step {number}", Line(trail, ORANGE), *_robot(trail[-1]))
    return film


def first_strokes(program: Program) -> viz.Controls:
    def view(first_panel: str, strokes: int) -> viz.Picture:
        scene = viz.Animation(alt="The hull after the robot's first steps.", legend=RINGED_LEGEND)
        done = list(islice(day11.strokes(program, int(first_panel == "white")), strokes))
        hull = {panel: PAINTS[colour] for panel, colour, _ in done}
        scene.paint(hull)
        scene.draw(*FIRST_PANEL)
        end = move(done[-1][0], done[-1][2])
        scene.frame(f"{len(done)} steps, {len(hull)} panels painted", *_robot(end))
        return scene.still()

    return viz.Controls(
        view,
        "Let the robot go on, and then change the colour of that one first panel.",
        first_panel=viz.Choice("black", ["black", "white"]),
        strokes=viz.Slider(60, 1, 250, label="Steps"),
    )


def _robot(panel: Point) -> tuple[Dot, Dot]:
    return Dot(panel, PAPER, 8), Dot(panel, ORANGE, 6)
