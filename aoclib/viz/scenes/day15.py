"""Day 15's scenes: the fog lifting, and the oxygen spreading."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from string import ascii_uppercase

from aoclib import viz
from aoclib.days import day15
from aoclib.days.day15 import OXYGEN, START, Chart, Ship
from aoclib.grid import Point, bounds, find
from aoclib.viz import FLOOR, GREEN, INK, ORANGE, PAPER, PINK, SKY, WALL, Colour, Dot, Text

MOST_FRAMES = 400
COLOURS = {day15.WALL: WALL, day15.FLOOR: FLOOR, OXYGEN: SKY}
WAY_HOME = ORANGE
DIM_WALL = viz.blend(FLOOR, WALL, 0.3)
RING = viz.RED


def first_look(ship: Ship) -> viz.Picture:
    scene = viz.Animation(
        alt="A maze, with the droid in one place and the oxygen system in another.",
        legend={"wall": WALL, "droid": Dot((0, 0), ORANGE), "oxygen system": Dot((0, 0), SKY)},
        cover=True,
        gaps=False,
    )
    scene.paint({at: WALL if reply == day15.WALL else PAPER for at, reply in ship.chart.items()})
    scene.draw(Dot(START, ORANGE, 10), Dot(day15.oxygen_system(ship.chart), SKY, 10))
    return scene.still()


def small_ship(ship: Ship) -> viz.Picture:
    scene = viz.Animation(
        alt="A small ship with a loop in it. The droid has its four commands marked round it, "
        "and the oxygen system is a few steps away.",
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
        alt="A dark map fills in as the droid explores. Its way back stretches out behind it, and "
        "shrinks again as it backs out of each dead end.",
        legend={
            "droid": Dot((0, 0), INK),
            "way back": WAY_HOME,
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
            caption = f"Command {number:,}: {len(trail) - 1} steps on the way back"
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


def queueing(ship: Ship) -> viz.Animation:
    """A search of a ship of up to 26 squares, lettered as they are found, above its queue."""
    film = viz.Animation(
        alt="A small ship fills with lettered squares and their distances. Below it, squares join "
        "a queue at the back and leave it from the front.",
        legend={
            "just taken": viz.YELLOW,
            "in the queue": ORANGE,
            "finished": GREEN,
            "oxygen system": SKY,
        },
        fps=0.7,
        poster=3,
    )
    xs, ys = bounds(ship.chart)
    row, oxygen = ys.stop + 0.4, day15.oxygen_system(ship.chart)
    film.draw(*(_tile(at, colour) for at, colour in _cells(ship.chart).items()))
    film.draw(Text((xs[0] + 0.2, row), "Queue:", INK, 26))
    names, steps, queue = {START: "A"}, {START: 0}, [START]

    def show(caption: str, taken: Point | None = None) -> None:
        places: list[tuple[Point, viz.Place]] = [(square, square) for square in steps]
        places += [(square, (xs[0] + 1.6 + n, row)) for n, square in enumerate(queue)]
        marks: list[viz.Mark] = []
        for square, at in places:
            colour = viz.YELLOW if square == taken else ORANGE if square in queue else GREEN
            label = f"{names[square]} {steps[square]}"
            marks += _tile(at, colour), Text(at, label, PAPER, 26, halo=False)
        film.frame(caption, *marks, Dot(oxygen, SKY, 34, 5))

    show("The queue starts with A, at 0 steps.")
    while queue:
        x, y = here = queue.pop(0)
        beside = (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)  # in the order of the commands
        new = [at for at in beside if ship.chart[at] != day15.WALL and at not in steps]
        for square in new:
            names[square], steps[square] = ascii_uppercase[len(names)], steps[here] + 1
        queue += new
        added = " and ".join(names[square] for square in new) or "nothing"
        show(f"Take {names[here]} from the front, and add {added}.", here)
    return film


def _tile(at: viz.Place, colour: Colour) -> viz.Box:
    return viz.Box((at[0] - 0.48, at[1] - 0.48), (at[0] + 0.48, at[1] + 0.48), colour)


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
        "Tap a square to build a wall or knock one down, and the distances change to match.",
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
            "just filled": ORANGE,
            "oxygen system": Dot((0, 0), RING, 5, 2),
            "droid's start": Dot((0, 0), INK),
        },
        fps=25,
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
