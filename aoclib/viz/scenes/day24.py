"""Day 24's scenes. Most are several small grids, set side by side on one sheet."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from aoclib import viz
from aoclib.days import day24
from aoclib.days.day24 import AREA, CENTRE, POINTS, RING, SIZE, Tile
from aoclib.grid import Point, find, move
from aoclib.viz import FLOOR, INK, MUTED, ORANGE, PAPER, PINK, SKY, YELLOW, Box, Line, Text

PITCH = SIZE + 1  # from one grid of a sheet to the next
FLAT = day24.wire(POINTS, day24.flat_neighbours)
GALLERY: viz.Legend = {
    "bug": ORANGE,
    "bug in the loop": SKY,
    "the repeat": Box((0, 0), (1, 1), INK, 2),
}
MINUTES = 200


def living(layout: int, minutes: int) -> viz.Animation:
    film = viz.Animation(
        alt="Bugs hatch and die on a grid of five tiles by five, minute by minute.",
        legend={"bug": ORANGE, "empty": FLOOR},
        fps=1.5,
        poster=1,
        cover=True,
        bounds=(-2.5, -0.8, SIZE + 1.5, SIZE - 0.2),
    )
    for minute, bugs in enumerate(islice(day24.flat_life(layout), minutes + 1)):
        film.paint(_cells(bugs))
        film.frame(f"Minute {minute}: {bugs.bit_count()} bugs")
    return film


def one_minute(layout: int) -> viz.Picture:
    scene = viz.Animation(
        alt="A small grid with the number of neighbouring bugs written on each tile, and beside "
        "it the same grid one minute later.",
        legend={"bug": ORANGE, "newly hatched": YELLOW, "empty": FLOOR},
    )
    after, counts = day24.step(layout, FLAT), _neighbour_counts(layout)
    scene.paint(_cells(layout) | _cells(after, (7, 0)))
    scene.paint({(x + 7, y): YELLOW for x, y, _ in day24.unpack(after & ~layout)})
    scene.label({(x, y): str(counts[x, y, 0]) for x, y in POINTS})
    scene.draw(
        Text((2, -0.9), "Bugs beside each tile", size=17),
        Text((9, -0.9), "One minute later", size=17),
        Line([(4.9, 2), (6.1, 2)], MUTED, arrow=True),
    )
    return scene.still()


def until_repeat(layout: int) -> viz.Animation:
    """Part 1: the grid, large, above every layout that it has been through."""
    history = list(day24.until_repeat(day24.flat_life(layout)))
    corners, width = _gallery(history)
    tile = width / 17
    left, top = (width - SIZE * tile) / 2, -SIZE * tile - 2
    film = viz.Animation(
        alt="The grid changes minute by minute, and each layout joins a gallery of those seen "
        "so far, until one of them is a repeat.",
        legend=GALLERY,
        fps=2.5,
        gaps=False,
    )
    film.paint({(width, 0): PAPER})  # so that a short history has the same width
    for minute, bugs in enumerate(history):
        film.paint(_cells(bugs, corners[minute]))
        caption, colour = f"Minute {minute}: a new layout", ORANGE
        if minute == len(history) - 1:
            caption, colour = _mark_loop(film, history), SKY
        counts = _neighbour_counts(bugs)
        large: list[viz.Mark] = []
        for (x, y), ground in _cells(bugs, colour=colour).items():
            large.append(_square(left + x * tile, top + y * tile, tile, ground))
            middle = (left + (x + 0.5) * tile, top + (y + 0.5) * tile)
            ink = MUTED if ground == FLOOR else PAPER
            large.append(Text(middle, str(counts[x, y, 0]), ink, 17, halo=False))
        film.frame(caption, *large)
    return film


def all_layouts(layout: int) -> viz.Picture:
    history = list(day24.until_repeat(day24.flat_life(layout)))
    corners, width = _gallery(history)
    scene = viz.Animation(alt="Every layout up to the first repeat.", legend=GALLERY, gaps=False)
    scene.paint({(width, 0): PAPER})
    for bugs, corner in zip(history, corners, strict=True):
        scene.paint(_cells(bugs, corner))
    scene.frame(_mark_loop(scene, history))
    return scene.still()


def _gallery(history: list[int]) -> tuple[list[Point], int]:
    """Where each layout goes, and the last column of the sheet."""
    columns = max(10, math.ceil(math.sqrt(2 * len(history))))
    corners = [(PITCH * (n % columns), PITCH * (n // columns)) for n in range(len(history))]
    return corners, columns * PITCH - 2


def _mark_loop(scene: viz.Animation, history: list[int]) -> str:
    """Pick out the loop in a gallery, and return its caption."""
    corners, _ = _gallery(history)
    first, last = history.index(history[-1]), len(history) - 1
    for minute in range(first, last + 1):
        scene.paint(_cells(history[minute], corners[minute], SKY))
    scene.draw(_outline(corners[first]), _outline(corners[last]))
    return f"Minute {last} repeats minute {first}. Its rating is {history[-1]}."


def bit_numbers(layout: int) -> viz.Picture:
    powers = " + ".join(f"{1 << n:,}" for n in range(AREA) if layout >> n & 1)
    scene = viz.Animation(
        alt="The tiles numbered 0 to 24 in reading order, with the bugs picked out.",
        legend={"bug": ORANGE, "empty": FLOOR},
    )
    scene.paint(_cells(layout))
    scene.label({(x, y): str(day24.bit(x, y)) for x, y in POINTS})
    scene.frame(f"{powers} = {layout:,}")
    return scene.still()


def shifts(layout: int) -> viz.Picture:
    """Each of the four shifts, with what its mask keeps and what it throws away."""
    scene = viz.Animation(
        alt="Four copies of the small grid, each shifted by one tile. In the sideways shifts, a "
        "bit that crosses the edge lands on another row and is masked off.",
        legend={
            "bug": viz.Dot((0, 0), ORANGE),
            "has a bug on that side": SKY,
            "wrapped round, so masked off": PINK,
        },
    )
    sides = {-1: "on the left", 1: "on the right", -SIZE: "above", SIZE: "below"}
    for panel, (distance, side) in enumerate(sides.items()):
        corner = (PITCH * panel, 0)
        moved = (layout >> distance if distance > 0 else layout << -distance) & day24.pack(POINTS)
        scene.paint(_cells(moved, corner, PINK))
        for x, y, _ in sorted(day24.unpack(moved & FLAT[distance])):
            scene.paint({move(corner, (x, y)): SKY})
        for x, y, _ in sorted(day24.unpack(layout)):
            at = move(corner, (x, y))
            scene.draw(viz.Dot(at, PAPER, 9), viz.Dot(at, ORANGE, 7))
        code = f"bugs {'>>' if distance > 0 else '<<'} {abs(distance)}"
        scene.draw(Text(move(corner, (2, -1)), code, size=17))
        scene.draw(Text((corner[0] + 2, SIZE + 0.2), side, MUTED, 17))
    return scene.still()


def editor(layout: int) -> viz.Controls:
    """A button for each tile, and part 1 run on whatever grid they spell."""
    span = range(SIZE)
    rows = ["".join(".#"[layout >> day24.bit(x, y) & 1] for x in span) for y in span]
    return viz.Controls(
        lambda grid: all_layouts(day24.pack(find(grid, "#"))),
        "Tap a tile to add or remove a bug.",
        grid=viz.Tiles(rows, viz.cycle("#."), {"#": ORANGE}, names={"#": "bug", ".": "empty"}),
    )


def neighbours_across_levels(x: int, y: int) -> viz.Picture:
    """Three levels, one inside another, with a tile of the middle one and its neighbours."""
    if (x, y) == CENTRE:
        near, caption = [], "The centre is not a tile: it is the whole of level 1."
    else:
        near = list(day24.nested_neighbours((x, y, 0)))
        levels = sorted(Counter(level for _, _, level in near).items())
        caption = f"Tile ({x}, {y}) of level 0 has {len(near)} neighbours: " + ", ".join(
            f"{count} on level {level}" for level, count in levels
        )
    scene = viz.Animation(
        alt="Level 0 drawn inside the centre of level -1, with level 1 inside its own centre. "
        "One tile and its neighbours are coloured.",
        legend={"the tile": ORANGE, "its neighbours": SKY},
        bounds=(-1.2, -1.2, SIZE + 1.2, SIZE + 1.2),
    )
    colours = dict.fromkeys(near, SKY) | {(x, y, 0): ORANGE}
    for level in (-1, 0, 1):
        side = float(SIZE) ** -level
        start = (SIZE - SIZE * side) / 2
        for u, v in RING:
            ground = colours.get((u, v, level), viz.blend(FLOOR, viz.WALL, (level + 1) / 3))
            gap = {-1: 0.012, 0: 0.04, 1: 0.1}[level]
            scene.draw(_square(start + u * side, start + v * side, side, ground, gap))
    for u, v, level in [(2, 1, -1), *((u, v, 0) for u, v in RING)]:
        ink = PAPER if (u, v, level) in colours else MUTED
        at, name = ((u + 0.5, v + 0.5), f"{u}, {v}") if level == 0 else ((2.5, -0.6), "level −1")
        scene.draw(Text(at, name, ink, 19, halo=False))
    scene.frame(caption)
    return scene.still()


def neighbour_picker(x: int, y: int) -> viz.Controls:
    return viz.Controls(
        neighbours_across_levels,
        "Move the tile about with the sliders.",
        x=viz.Slider(x, 0, SIZE - 1, label="x"),
        y=viz.Slider(y, 0, SIZE - 1, label="y"),
    )


def spreading(layout: int, columns: int = 7, rows: int = 5) -> viz.Animation:
    """Part 2: every level on one sheet, for as many minutes as they fit, and then the last."""
    depth = (columns * rows - 1) // 2
    corners = {
        n - depth: (PITCH * (n % columns), (PITCH + 1) * (n // columns))
        for n in range(2 * depth + 1)
    }
    film = viz.Animation(
        alt=f"Levels {-depth} to {depth} laid out like words on a page. The bugs start on "
        "level 0, in the middle, and spread outwards and inwards.",
        legend={"bug on an outer level": SKY, "on level 0": YELLOW, "on an inner level": ORANGE},
        fps=2.5,
        poster=-10,
    )
    for level, (x, y) in corners.items():
        film.draw(Text((x + 2, y - 1.2), f"{level}".replace("-", "−"), MUTED, 15))
    history, middle = list(day24.nested_life(layout, MINUTES)), day24.reach(MINUTES)
    for minute in *range(2 * depth + 1), MINUTES:
        bugs = history[minute]
        for level, corner in corners.items():
            colour = SKY if level < 0 else ORANGE if level else YELLOW
            film.paint(_cells(bugs >> day24.bit(0, 0, level + middle), corner, colour, RING))
        levels = {level for _, _, level in day24.unpack(bugs, middle)} or {0}
        span = f"levels {min(levels)} to {max(levels)}" if len(levels) > 1 else "one level"
        cut = "" if levels <= corners.keys() else f" (the middle {len(corners)} are shown)"
        film.frame(f"Minute {minute}: {bugs.bit_count()} bugs, on {span}{cut}")
    return film


def cone(layout: int, minutes: int = MINUTES) -> viz.Picture:
    """The bugs on each level at each minute, and the furthest that they could have got."""
    depth, one_level = day24.reach(minutes), day24.pack(POINTS)
    counts = [
        [(bugs >> AREA * n & one_level).bit_count() or math.nan for n in range(2 * depth + 1)]
        for bugs in day24.nested_life(layout, minutes)
    ]
    figure, axes = viz.subplots(height=3.8)
    edges = (-depth - 0.5, depth + 0.5, minutes + 0.5, -0.5)
    image = axes.imshow(counts, extent=edges, aspect="auto", vmin=1, vmax=20)
    axes.plot([-depth - 1, 0, depth + 1], [minutes, -2, minutes], "--", color=PINK)
    axes.set(xlabel="← outer        level        inner →", ylabel="minute")
    figure.colorbar(image, label="bugs on the level", ticks=[1, 5, 10, 15, 20])
    return viz.chart(
        figure,
        alt="Bugs by level and minute. They fill a triangle that widens by one level on each "
        "side every two minutes.",
        legend={"one level every two minutes": Line([], PINK)},
    )


def _cells(
    layout: int, corner: Point = (0, 0), colour: str = ORANGE, points: Iterable[Point] = POINTS
) -> dict[Point, str]:
    return {move(corner, at): colour if layout >> day24.bit(*at) & 1 else FLOOR for at in points}


def _neighbour_counts(layout: int) -> Counter[Tile]:
    return Counter(near for bug in day24.unpack(layout) for near in day24.flat_neighbours(bug))


def _square(left: float, top: float, side: float, colour: str, gap: float = 0.06) -> Box:
    edge = side * gap / 2
    return Box((left + edge, top + edge), (left + side - edge, top + side - edge), colour)


def _outline(corner: Point) -> Box:
    x, y = corner
    return Box((x - 0.9, y - 0.9), (x + SIZE - 0.1, y + SIZE - 0.1), INK, 2)
