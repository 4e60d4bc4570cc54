"""Day 3: two wires growing, and the ruler that finds where they cross."""

from bisect import bisect_right

from aoclib import viz
from aoclib.days import day03
from aoclib.days.day03 import (
    HEADINGS,
    ORIGIN,
    Crossing,
    Move,
    Panel,
    Segment,
    crossing_pairs,
    manhattan,
    segments,
)
from aoclib.grid import Point, bounds
from aoclib.viz import Dot, Line, Mark, Text

COLOURS = viz.ORANGE, viz.SKY
START = Dot(ORIGIN, viz.GREEN, 7)
LEGEND: dict[str, Mark] = {
    "first wire": Line([], viz.ORANGE),
    "second wire": Line([], viz.SKY),
    "origin": START,
    "crossing": Dot(ORIGIN, viz.INK),
}
RINGS: dict[str, Mark] = {
    "nearest (part 1)": Dot(ORIGIN, viz.YELLOW, width=2),
    "fewest steps (part 2)": Dot(ORIGIN, viz.PINK, width=2),
}


def on_page(point: Point) -> Point:
    """Up is positive for a wire, and negative on the page."""
    return point[0], -point[1]


def stroke(segment: Segment, colour: viz.Colour, width: float) -> Line:
    return Line([(segment.left, -segment.bottom), (segment.right, -segment.top)], colour, width)


class Wire:
    """A wire that can be drawn a stretch at a time."""

    def __init__(self, moves: list[Move]) -> None:
        self.moves, self.segments = moves, list(segments(moves))
        self.corners = [segment.steps for segment in self.segments]
        self.length = sum(length for _, length in moves)

    def at(self, steps: int) -> Point:
        steps = min(steps, self.length)
        index = bisect_right(self.corners, steps) - 1
        (x, y), (dx, dy) = self.segments[index].start, HEADINGS[self.moves[index][0]]
        along = steps - self.corners[index]
        return on_page((x + dx * along, y + dy * along))

    def stretch(self, start: int, stop: int) -> list[Point]:
        corners = (steps for steps in self.corners if start < steps < stop)
        return [self.at(steps) for steps in (start, *corners, stop)]


def squared_paper(panel: Panel, alt: str, legend: dict[str, Mark]) -> viz.Animation:
    """An empty grid that fits two short wires."""
    scene = viz.Animation(alt=alt, legend=legend, fps=1)
    xs, ys = bounds(p for wire in map(Wire, panel.wires) for p in wire.stretch(0, wire.length))
    columns, rows = range(xs.start - 1, xs.stop + 1), range(ys.start - 1, ys.stop + 1)
    scene.paint({(x, y): viz.FLOOR for x in columns for y in rows})
    return scene


def winners(panel: Panel) -> list[tuple[Crossing, Dot]]:
    """The crossing that wins each part, with a ring for it."""
    nearest = min(panel.crossings, key=lambda c: manhattan(c.point))
    quickest = min(panel.crossings, key=lambda c: c.first_steps + c.second_steps)
    return [
        (nearest, Dot(on_page(nearest.point), viz.YELLOW, 11, 3)),
        (quickest, Dot(on_page(quickest.point), viz.PINK, 16, 3)),
    ]


def both_answers(panel: Panel) -> str:
    return f"The nearest is {day03.part1(panel)} away. The fewest steps are {day03.part2(panel)}."


def small_wires(panel: Panel, *, judged: bool = False) -> viz.Picture:
    """Two short wires, with each crossing's coordinates, and perhaps the winner of each part."""
    legend = LEGEND | RINGS if judged else LEGEND
    scene = squared_paper(panel, "Two short wires on a grid, with their crossings marked.", legend)
    wires = [Wire(moves) for moves in panel.wires]
    for wire, colour in zip(wires, COLOURS, strict=True):
        scene.draw(Line(wire.stretch(0, wire.length), colour, 4, arrow=True))
    first, second = (set(map(wire.at, range(wire.length + 1))) for wire in wires)
    points = sorted(first & second - {ORIGIN})
    scene.draw(*(Dot(point, viz.INK, 6) for point in points))
    for x, y in [ring.at for _, ring in winners(panel)] if judged and points else points:
        scene.draw(Text((x + 0.35, y - 0.65), f"({x}, {-y})", size=17, align="left"))
    scene.draw(START)
    if not points:
        scene.frame("The wires do not cross.")
    elif judged:
        scene.frame(both_answers(panel), *(ring for _, ring in winners(panel)))
    return scene.still()


def bend_a_wire() -> viz.Controls:
    def view(right: int, up: int) -> viz.Picture:
        panel = day03.parse(f"U2,R10,U3,L4,D4\nD1,R{right},U{up},L4,U1,L2,D4")
        return small_wires(panel, judged=True)

    return viz.Controls(
        view,
        "Bend the blue wire. Can you make one crossing win both parts, or the wires overlap?",
        right=viz.Slider(8, 5, 11, "Steps right"),
        up=viz.Slider(5, 3, 7, "Then steps up"),
    )


def ruler(panel: Panel) -> viz.Animation:
    """One sweep: the first wire's horizontal segments against the second's vertical ones."""
    first, second = (list(segments(moves)) for moves in panel.wires)
    legend = LEGEND | {"ruler": Line([], viz.MUTED)}
    scene = squared_paper(panel, "A ruler sweeps across two wires from left to right.", legend)
    scene.poster = 4
    for wire, colour in zip((first, second), COLOURS, strict=True):
        scene.draw(*(stroke(s, viz.blend(viz.FLOOR, colour, 0.5), 2) for s in wire), START)
    horizontal = [s for s in first if s.left < s.right]
    vertical = [s for s in second if s.bottom < s.top]
    found = [(b.left, a.top) for a, b in crossing_pairs(first, second) if (b.left, a.top) != ORIGIN]
    top, bottom = max(s.top for s in first + second), min(s.bottom for s in first + second)
    for x in sorted({x for s in horizontal + vertical for x in (s.left, s.right)}):
        under = sorted((s for s in horizontal if s.left <= x <= s.right), key=lambda s: s.top)
        looking = [s for s in vertical if s.left == x]
        questions = "".join(f" Any from {s.bottom} to {s.top}?" for s in looking)
        scene.frame(
            f"x = {x}. Heights under the ruler: {[s.top for s in under]}.{questions}",
            Line([(x, -top - 1.4), (x, -bottom + 1.4)], viz.MUTED, 2),
            *(stroke(s, viz.ORANGE, 6) for s in under),
            *(stroke(s, viz.SKY, 6) for s in looking),
            *(Dot(on_page(point), viz.INK, 7) for point in found if point[0] <= x),
        )
    return scene


def race(panel: Panel, frames: int = 160, *, judged: bool = True) -> viz.Animation:
    """Both wires laid at the same pace. A crossing appears when the later of them gets there.

    Unless it is `judged`, it shows no winner and no answer, and so can open the chapter.
    """
    rings = winners(panel) if judged else []
    scene = viz.Animation(
        alt="Two long wires wander out from the origin, and dots appear where they cross.",
        legend=LEGEND | RINGS if judged else LEGEND,
        fps=12,
        cover=not judged,
    )
    wires = [Wire(moves) for moves in panel.wires]
    longest = max(wire.length for wire in wires)
    pace = -(-longest // frames)
    for start in range(0, longest, pace):
        stop = min(start + pace, longest)
        for wire, colour in zip(wires, COLOURS, strict=True):
            scene.draw(Line(wire.stretch(start, stop), colour, 1.3))
        met = [c for c in panel.crossings if max(c.first_steps, c.second_steps) <= stop]
        points = sorted({on_page(crossing.point) for crossing in met})
        caption = f"Crossings so far: {len(points)}."
        if judged and stop == longest:
            caption = f"Crossings: {len(points)}. {both_answers(panel)}"
        elif judged:
            caption = f"Step {stop:,}. {caption}"
        scene.frame(
            caption,
            *(Dot(point, viz.INK, 2.5) for point in points),
            START._replace(radius=5),
            *(ring for crossing, ring in rings if crossing in met),
            *(Dot(wire.at(stop), colour, 4) for wire, colour in zip(wires, COLOURS, strict=True)),
        )
    return scene
