"""Day 19's scenes: the beam, the cells that are probed, and the square."""

from collections.abc import Iterator
from itertools import islice, product

from aoclib import viz
from aoclib.days import day19
from aoclib.days.day19 import Beam, Cut
from aoclib.grid import Point
from aoclib.viz import BLUE, FLOOR, INK, MUTED, ORANGE, PINK, YELLOW, Box, Dot, Line, Text

LIT = BLUE
SQUARE = Box((0, 0), (1, 1), INK, 2)


def corner(beam: Beam, size: int, cover: bool = False) -> viz.Picture:
    """The cells nearest to the emitter."""
    scene = viz.Animation(
        alt="A beam leaves the top left corner. It is broken at first, and widens steadily.",
        legend={"lit": LIT, "dark": FLOOR},
        cover=cover,
    )
    _paint(scene, beam, size, size)
    scene.frame(f"Lit cells in {size} × {size}: {day19.part1(beam, size)}")
    return scene.still()


def row_by_row(beam: Beam, size: int, first_row: int) -> viz.Animation:
    """The plain search: a square with its bottom left corner on each row's first lit cell."""
    left, top = day19.nearest_square(beam, size)
    film = viz.Animation(
        alt="A square moves down the beam's left edge, a row at a time, until its top right "
        "corner is in the beam too.",
        legend={"lit": LIT, "a lit corner": YELLOW, "a dark corner": PINK, "the square": SQUARE},
        fps=1,
    )
    _paint(film, beam, left + size + 5, top + size + 2)
    for bottom in range(first_row, top + size):
        if lit := [x for x in range(left + 1) if beam.lit(x, bottom)]:
            x, y = lit[0], bottom - size + 1
            far = x + size - 1, y
            fits = y >= 0 and beam.lit(*far)
            verdict = "lit too, so the square fits" if fits else "dark"
            film.frame(
                f"Row {bottom} is first lit at x = {x}. The corner {far} is {verdict}.",
                _square((x, y), size, INK),
                cells={(x, bottom): YELLOW, far: YELLOW if fits else PINK},
            )
    return film


def square_on_its_diagonal(beam: Beam, size: int) -> viz.Picture:
    x, y = day19.nearest_square(beam, size)
    d = x + y + size - 1
    scene = viz.Animation(
        alt="A square inside the beam. Its bottom left and top right corners touch the two edges, "
        "and the cells between them are all the lit cells of one diagonal.",
        legend={"lit": LIT, "the cut": YELLOW, "the square": SQUARE},
    )
    width, height = x + size + 4, y + size + 3
    _paint(scene, beam, width, height)
    scene.paint({(x + n, d - x - n): YELLOW for n in range(size)})
    ends = (d - height + 0.5, height - 0.5), (width - 0.5, d - width + 0.5)
    scene.draw(Line(ends, MUTED, 1), _square((x, y), size, INK))
    scene.frame(f"The diagonal x + y = {d} is the first with {size} lit cells")
    return scene.still()


def sliding(beam: Beam, size: int) -> viz.Animation:
    """The walk from the emitter, with a square that keeps one corner on the left edge."""
    far = day19.survey(beam, size)
    x, y = day19.nearest_square(beam, size)
    fits = x + y + size - 1
    film = viz.Animation(
        alt="A square slides down the beam's left edge. Its top right corner sticks out less and "
        "less, until the whole square is inside.",
        legend={"lit": LIT, "lit diagonal": YELLOW, "sticks out": PINK, "the square": SQUARE},
        fps=12,
    )
    width, height = x + size + 5, y + size + 5
    film.paint(dict.fromkeys(product(range(width), range(height)), FLOOR))
    cuts = list(islice(day19.walk(beam, far, 0), width + height))
    film.paint({(i, j): LIT for cut in cuts for i, j in _cells(cut) if i < width and j < height})
    for cut in cuts[: fits + 1]:
        top_left = left, top = cut.first, cut.d - cut.first - size + 1
        if top >= 0:
            inside = product(range(left, left + size), range(top, top + size))
            cells = {
                (i, j): PINK for i, j in inside if not cuts[i + j].first <= i <= cuts[i + j].last
            }
            cells |= dict.fromkeys(_cells(cut), YELLOW)
            caption = f"Square at {top_left}: {cut.width} lit on its diagonal, of {size} needed"
            film.frame(caption, _square(top_left, size, INK), cells=cells)
    return film


def sawtooth(beam: Beam, size: int) -> viz.Picture:
    """The width of each cut, near the first that is wide enough."""
    fits = sum(day19.nearest_square(beam, size)) + size - 1
    cuts = list(islice(day19.walk(beam, day19.survey(beam, size), max(fits - 15, 0)), 60))
    figure, axes = viz.subplots(height=2.8)
    axes.step([cut.d for cut in cuts], [cut.width for cut in cuts], where="mid", color=viz.WALL)
    for colour, wide in (ORANGE, True), (viz.SKY, False):
        chosen = [cut for cut in cuts if (cut.width >= size) == wide]
        axes.plot([c.d for c in chosen], [c.width for c in chosen], "o", color=colour, markersize=5)
    axes.annotate(
        "the answer",
        (fits, size + 0.06),
        (fits, size + 0.7),
        ha="center",
        arrowprops={"arrowstyle": "->"},
    )
    axes.set(xlabel="diagonal d", ylabel="lit cells", ylim=(size - 2.4, size + 2.4))
    axes.set_yticks(range(size - 2, size + 3))
    return viz.chart(
        figure,
        alt="The number of lit cells on each diagonal near the answer. It rises on the whole, but "
        "keeps dropping back by one.",
        legend={"the square fits": Dot((0, 0), ORANGE), "it does not": Dot((0, 0), viz.SKY)},
    )


def close_up(beam: Beam, size: int) -> viz.Picture:
    """The nearest square, and every cell near it that an unused `beam` has to probe."""
    x, y = day19.nearest_square(beam, size)
    far, margin = day19.survey(beam, size), size // 3 + 6
    xs, ys = (range(max(start - margin, 0), start + size + margin) for start in (x, y))
    scene = viz.Animation(
        alt="A close view of the square between the beam's edges. The probes make two short "
        "trails, which end at its bottom left and top right corners.",
        legend={"lit": LIT, "probe": Dot((0, 0), ORANGE), "the square": SQUARE},
    )
    scene.draw(Box((xs[0] - 0.5, ys[0] - 0.5), (xs[-1] + 0.5, ys[-1] + 0.5), FLOOR))
    for row in ys:  # The survey is exact enough for a picture.
        if lit := [i for i in xs if far.first * (i + row) <= i * far.d <= far.last * (i + row)]:
            scene.draw(Box((lit[0] - 0.5, row - 0.6), (lit[-1] + 0.5, row + 0.5), LIT))
    scene.draw(_square((x, y), size, INK))
    scene.draw(*(Dot((i, j), ORANGE, 3) for i, j in beam.seen if i in xs and j in ys))
    scene.frame(f"A square of {size} first fits at ({x}, {y}). Probes in all: {len(beam.seen)}")
    return scene.still()


def size_picker(text: str, size: int = 100) -> viz.Controls:
    return viz.Controls(
        lambda size: close_up(day19.parse(text), size),
        "Change the size of the square, and watch how little the number of probes changes.",
        size=viz.Slider(size, 1, max(size, 300)),
    )


def _paint(scene: viz.Animation, beam: Beam, width: int, height: int) -> None:
    """The cells from the emitter on, with numbered axes."""
    scene.paint(
        {at: LIT if beam.lit(*at) else FLOOR for at in product(range(width), range(height))}
    )
    every, offset = (5, -1.2) if width < 30 else (10, -2)
    scene.draw(*(Text((x, offset), str(x or "x = 0"), MUTED) for x in range(0, width, every)))
    scene.draw(*(Text((offset, y), str(y), MUTED) for y in range(0, height, every)))


def _cells(cut: Cut) -> Iterator[Point]:
    return ((x, cut.d - x) for x in range(cut.first, cut.last + 1))


def _square(top_left: Point, size: int, colour: str) -> Box:
    x, y = top_left
    return Box((x - 0.5, y - 0.5), (x + size - 0.5, y + size - 0.5), colour, 2)
