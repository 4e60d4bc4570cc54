"""Day 15's scenes: the fog lifting, and the oxygen spreading."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from aoclib import viz
from aoclib.days import day15
from aoclib.days.day15 import OXYGEN, START, Chart, Ship
from aoclib.grid import Point, find
from aoclib.viz import FLOOR, GREEN, INK, ORANGE, PAPER, PINK, SKY, WALL, Colour, Dot

MOST_FRAMES = 400
COLOURS = {day15.WALL: WALL, day15.FLOOR: FLOOR, OXYGEN: SKY}
WAY_HOME = ORANGE
DIM_WALL = viz.blend(FLOOR, WALL, 0.3)
RING = viz.RED


def small_ship(ship: Ship) -> viz.Picture:
    scene = viz.Animation(
        alt="A small ship: a corridor with a loop, and an open room. The droid is at the left, "
        "with its four commands marked round it, and the oxygen system is in the room.",
        legend={"wall": WALL, "floor": FLOOR, "droid": ORANGE, "oxygen system": SKY},
    )
    scene.paint(_cells(ship.chart) | {START: ORANGE})
    scene.label({(0, -1): "1", (0, 1): "2", (-1, 0): "3", (1, 0): "4"})
    return scene.still()


def missed(ship: Ship, visited: Collection[Point]) -> viz.Picture:
    scene = viz.Animation(
        alt="The small ship. The droid has walked all along the outer wall, and missed the middle "
        "of the room, where the oxygen system is.",
        legend={"visited": GREEN, "never visited": PINK, "oxygen system": Dot((0, 0), INK)},
    )
    scene.paint(_cells(ship.chart))
    scene.paint({square: GREEN if square in visited else PINK for square in ship.from_oxygen})
    scene.draw(Dot(day15.oxygen_system(ship.chart), INK, 9))
    return scene.still()


def exploring(ship: Ship) -> viz.Animation:
    reports = list(day15.explore(ship.program))
    every = -(-len(reports) // MOST_FRAMES)
    film = viz.Animation(
        alt="A dark map fills in as the droid explores. Its way home stretches out behind it, and "
        "shrinks again as it backs out of each dead end.",
        legend={
            "droid": Dot((0, 0), INK),
            "way home": WAY_HOME,
            "finished": FLOOR,
            "wall": WALL,
            "oxygen system": SKY,
        },
        fps=20,
        poster=len(reports) // every // 2,
        gaps=False,
    )
    trail, known = [START], {START}
    film.paint({START: WAY_HOME})
    for number, (square, reply) in enumerate(reports, 1):
        if square in known:  # a step back
            left = trail.pop()
            film.paint({left: COLOURS[ship.chart[left]]})
        else:
            known.add(square)
            film.paint({square: WAY_HOME if reply == day15.FLOOR else COLOURS[reply]})
            if reply != day15.WALL:
                trail.append(square)
        if number % every == 0 or number == len(reports):
            caption = f"Command {number:,}: {len(trail) - 1} steps on the way home"
            film.frame(caption, Dot(trail[-1], INK, 6))
    return film


def rings(ship: Ship) -> viz.Picture:
    steps = day15.flood(ship.chart, START)
    scene = viz.Animation(
        alt="The small ship, with each square's distance from the droid's start written on it.",
        legend={"near": viz.ramp(0), "far": viz.ramp(1), "oxygen system": Dot((0, 0), RING, 5, 2)},
    )
    scene.paint(_cells(ship.chart))
    scene.paint({square: viz.ramp(n / max(steps.values())) for square, n in steps.items()})
    scene.label({square: str(n) for square, n in steps.items()})
    scene.draw(Dot(day15.oxygen_system(ship.chart), RING, 18, 4))
    return scene.still()


def wall_builder(rows: Sequence[str]) -> viz.Controls:
    """A map with a droid `D` and an oxygen system `O`, and the steps to each square."""

    def view(ship: Sequence[str]) -> viz.Picture:
        (droid,), (oxygen,) = find(ship, "D"), find(ship, "O")
        chart = dict.fromkeys(find(ship, ".DO"), day15.FLOOR)
        steps = day15.flood(chart, droid)
        scene = viz.Animation(
            alt="The ship, with each square's distance from the droid written on it.",
            legend={"wall": WALL, "oxygen system": Dot((0, 0), RING, 5, 2)},
        )
        scene.paint(dict.fromkeys(find(ship, "#"), WALL) | dict.fromkeys(chart, FLOOR))
        scene.paint({at: viz.ramp(n / (max(steps.values()) or 1)) for at, n in steps.items()})
        scene.label({at: str(n) for at, n in steps.items()})
        away = f"{steps[oxygen]} steps away" if oxygen in steps else "walled off"
        scene.frame(f"The oxygen system is {away}.", Dot(oxygen, RING, 20, 4))
        return scene.still()

    colours = {"#": WALL, "D": ORANGE, "O": SKY}
    names = {"#": "wall", ".": "floor", "D": "droid", "O": "oxygen system"}
    return viz.Controls(
        view,
        "Tap a square to build a wall or knock one down, and watch the numbers flow round it.",
        ship=viz.Tiles(rows, viz.cycle("#."), colours, names=names),
    )


def flooding(ship: Ship) -> viz.Animation:
    by_minute = defaultdict(list)
    for square, minute in ship.from_oxygen.items():
        by_minute[minute].append(square)
    last, filled = max(by_minute), 0
    film = viz.Animation(
        alt="Oxygen spreads from its source through the maze, dividing at each fork, until the "
        "farthest dead end is full.",
        legend={
            "filled early": viz.ramp(0.3),
            "filled late": viz.ramp(1),
            "the front": ORANGE,
            "oxygen system": Dot((0, 0), RING, 5, 2),
            "droid's start": Dot((0, 0), INK),
        },
        fps=25,
        cover=True,
        gaps=False,
    )
    film.paint(
        {at: DIM_WALL if colour == WALL else PAPER for at, colour in _cells(ship.chart).items()}
    )
    film.draw(Dot(by_minute[0][0], RING, 11, 3), Dot(START, INK, 5))
    for minute, front in by_minute.items():
        filled += len(front)
        film.paint(dict.fromkeys(front, viz.ramp(0.3 + 0.7 * minute / max(last, 1))))
        caption = f"Minute {minute}: {filled} of {len(ship.from_oxygen)} squares are full"
        film.frame(caption, cells=dict.fromkeys(front, ORANGE))
    return film


def _cells(chart: Chart) -> dict[Point, Colour]:
    return {square: COLOURS[reply] for square, reply in chart.items()}
