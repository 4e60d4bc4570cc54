"""Day 10: what a station sees, and its laser going round."""

from itertools import zip_longest

from aoclib import viz
from aoclib.days.day10 import Belt, lines_of_sight, vaporise
from aoclib.grid import Point, bounds
from aoclib.viz import Dot, Line, Text

STATION, SEEN, HIDDEN = viz.YELLOW, viz.SKY, viz.RED
NOWHERE = (0, 0)  # for the marks in a legend


def frame_of(belt: Belt) -> tuple[tuple[float, float, float, float], float]:
    """The edges of a picture of the belt, and the radius at which to draw an asteroid."""
    xs, ys = bounds(belt.asteroids)
    edges = xs.start - 1, ys.start - 1, xs.stop, ys.stop
    return edges, min(14, 160 / (max(len(xs), len(ys)) + 1))


def empty_space(belt: Belt) -> list[viz.Mark]:
    """On a small map, a speck for each place and a number for each row and column."""
    xs, ys = bounds(belt.asteroids)
    if len(xs) * len(ys) >= 100:
        return []
    return [
        *(Dot((x, y), viz.WALL, 2) for x in xs for y in ys),
        *(Text((x, ys[0] - 0.65), str(x), viz.MUTED, 19) for x in xs),
        *(Text((xs[0] - 0.65, y), str(y), viz.MUTED, 19) for y in ys),
    ]


def view_from(belt: Belt, station: Point) -> viz.Picture:
    """A line to each asteroid that `station` sees, and a ring for each that is hidden."""
    edges, radius = frame_of(belt)
    lines = lines_of_sight(belt.asteroids, station)
    scene = viz.Animation(
        alt="Lines of sight fan out from a station. Each stops at the first asteroid in its way.",
        legend={
            "station": Dot(NOWHERE, STATION),
            "in sight": Dot(NOWHERE, SEEN),
            "hidden": Dot(NOWHERE, HIDDEN, width=2),
        },
        bounds=edges,
    )
    ray = viz.blend(viz.PAPER, SEEN, 0.35)
    scene.draw(*empty_space(belt), *(Line([station, line[0]], ray, radius / 6) for line in lines))
    for front, *behind in lines:
        scene.draw(Dot(front, SEEN, radius), *(Dot(p, HIDDEN, radius, 2) for p in behind))
    scene.draw(Dot(station, STATION, radius + 3))
    hidden = len(belt.asteroids) - 1 - len(lines)
    scene.frame(f"From {station}: {len(lines)} in sight, {hidden} hidden.")
    return scene.still()


def first_look(belt: Belt) -> viz.Picture:
    """The view from near the middle, with no count: it might be the answer."""
    xs, ys = bounds(belt.asteroids)
    picture = view_from(belt, nearest(belt, xs[len(xs) // 2], ys[len(ys) // 2]))
    picture.caption, picture.cover = "", True
    return picture


def nearest(belt: Belt, x: int, y: int) -> Point:
    return min(belt.asteroids, key=lambda p: abs(p[0] - x) + abs(p[1] - y))


def station_picker(belt: Belt) -> viz.Controls:
    def view(x: int, y: int) -> viz.Picture:
        return view_from(belt, nearest(belt, x, y))

    xs, ys = bounds(belt.asteroids)
    return viz.Controls(
        view,
        "Move the station. It lands on the nearest asteroid.",
        x=viz.Slider(belt.station[0], xs[0], xs[-1], label="x"),
        y=viz.Slider(belt.station[1], ys[0], ys[-1], label="y"),
    )


def firing_order(belt: Belt, station: Point) -> viz.Picture:
    """A small belt, with each asteroid numbered by when it is hit."""
    turns = list(zip_longest(*lines_of_sight(belt.asteroids, station)))
    colours = {p: viz.ORANGE if n else SEEN for n, turn in enumerate(turns) for p in turn if p}
    scene = viz.Animation(
        alt="Asteroids numbered clockwise from straight up. Hidden ones wait for a later turn.",
        legend={
            "station": Dot(NOWHERE, STATION),
            "first turn": Dot(NOWHERE, SEEN),
            "later turns": Dot(NOWHERE, viz.ORANGE),
        },
        bounds=frame_of(belt)[0],
    )
    scene.draw(
        *empty_space(belt), *(Line([station, asteroid], viz.WALL, 1.5) for asteroid in colours)
    )
    for number, asteroid in enumerate(vaporise(belt.asteroids, station), 1):
        scene.draw(Dot(asteroid, colours[asteroid], 17), Text(asteroid, str(number), viz.PAPER, 19))
    scene.draw(Dot(station, STATION, 17))
    return scene.still()


def laser(belt: Belt, nth: int = 200) -> viz.Animation:
    """Every shot, from the best station."""
    edges, radius = frame_of(belt)
    station = belt.station
    turns = zip_longest(*lines_of_sight(belt.asteroids, station))
    turn_of = {asteroid: n for n, turn in enumerate(turns, 1) for asteroid in turn}
    scene = viz.Animation(
        alt="A laser turns clockwise through a field of asteroids, leaving the hidden ones behind.",
        legend={
            "station": Dot(NOWHERE, STATION),
            "first turn": Dot(NOWHERE, SEEN),
            "later turns": Dot(NOWHERE, viz.ORANGE),
            "gone": Dot(NOWHERE, viz.FLOOR),
            f"hit {nth}": Dot(NOWHERE, viz.INK, width=2),
        },
        fps=24,
        poster=nth - 1,
        bounds=edges,
    )
    hits = list(vaporise(belt.asteroids, station))
    for hit in hits:
        scene.draw(Dot(hit, SEEN if turn_of[hit] == 1 else viz.ORANGE, radius), name=hit)
    for number, hit in enumerate(hits, 1):
        scene.draw(Dot(hit, viz.FLOOR, radius), name=hit)
        if number == nth:
            scene.draw(Dot(hit, viz.INK, radius + 6, 2))
        scene.frame(
            f"Turn {turn_of[hit]}, hit {number}: {hit}.",
            Line([station, hit], STATION, 2.5),
            Dot(hit, viz.INK, radius + 1),
            Dot(station, STATION, radius + 3),
        )
    return scene
