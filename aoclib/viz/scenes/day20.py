"""Day 20's scenes: the doughnut, and routes through it with their levels."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import pairwise, permutations
from math import dist

from aoclib import viz
from aoclib.days import day20
from aoclib.days.day20 import Maze, State
from aoclib.grid import Point, bounds, find, neighbours
from aoclib.search import cheapest_route
from aoclib.viz import GREEN, INK, MUTED, ORANGE, PINK, SKY, YELLOW, Dot, Line, Text
from aoclib.viz.scenes.mazes import cells_between, ground, or_why_not

FRAMES = 320
GAUGE = 26  # the height of the chart under the maze, in cells
LEGEND = {"inner end": PINK, "outer end": SKY, "AA and ZZ": GREEN}
SMALL = """\
        A     {top[0]}
        A     {top[1]}
  ######.#####.####
  #####..#####...##
  #####.########.##
  #####.########.##
  #### K       #.##
  #### X     XK..##
  ####         ####
{left}..##   R     ####
  #.##   O     ####
  #.#####.#########
  #................ZZ
  ###########.#####
  ###########.#####
             {bottom[0]}
             {bottom[1]}
"""


def example(outer: str = "KX, XK, RO") -> Maze:
    """Our small maze, with these labels at its top, left and bottom."""
    top, left, bottom = outer.split(", ")
    return day20.parse(SMALL.format(top=top, left=left, bottom=bottom))


def relabeller() -> viz.Controls:
    def view(outer: str) -> list[viz.Picture | viz.Html]:
        maze = example(outer)
        return [small_maze(maze, f"The small maze, with the outer labels {outer}."), levels(maze)]

    orders = [", ".join(order) for order in permutations(["KX", "XK", "RO"])]
    return viz.Controls(
        view,
        "Swap the outer labels about. Which mazes still have a way out in part 2?",
        outer=viz.Choice(orders[0], orders, label="Top, left, bottom"),
    )


def depth_limiter(maze: Maze) -> viz.Controls:
    def view(deepest: int) -> viz.Picture | str:
        moves, goal = day20.recursive_moves(maze, deepest), (maze.end, 0)
        route = cheapest_route((maze.start, 0), moves, lambda state: state == goal)
        return _profile(route.stops, {}) if route else f"No route stays within level {deepest}."

    return viz.Controls(
        view,
        "Lower the limit until the route has to change, and then until there is none.",
        deepest=viz.Slider(80, 0, 80, label="Deepest level"),
    )


def small_maze(maze: Maze, alt: str, cover: bool = False) -> viz.Picture:
    scene = viz.Animation(alt=alt, legend={**LEGEND, "route": Line([], YELLOW)}, cover=cover)
    scene.paint(_ground(maze) | dict.fromkeys(_letters(maze), viz.PAPER))
    scene.label({(x, y): maze.rows[y][x] for x, y in _letters(maze)})
    for walk in _walks(_flat_steps(maze)):
        scene.draw(Line(walk, YELLOW, 3, arrow=True))
    scene.frame(f"Part 1 takes {day20.part1(maze)} steps here.")
    return scene.still()


@or_why_not
def flat(maze: Maze) -> viz.Picture:
    steps = _flat_steps(maze)
    walks = _walks(steps)
    scene = viz.Animation(
        alt=f"The whole doughnut. The shortest route is {len(walks)} short walks across the ring, "
        "numbered in order, with jumps between them.",
        legend={"walks, numbered near their starts": YELLOW, "jump": Line([], MUTED)},
    )
    scene.paint(_ground(maze) | {cell: YELLOW for cell, _ in steps})
    scene.draw(*(Line([one[-1], other[0]], MUTED, 1) for one, other in pairwise(walks)))
    cells = list(_ground(maze))
    width = max(x for x, _ in cells)
    taken = [maze.end]
    for number, walk in enumerate(walks, 1):
        # Portals can be close together, so a number moves along its walk, or off it, to find room.
        spots = [*walk, *sorted(cells, key=partial(dist, walk[0]))]
        clear = (at for at in spots if all(dist(at, other) > width / 22 for other in taken))
        taken.append(spot := next(clear, walk[0]))
        scene.draw(Dot(spot, ORANGE, 10), Text(spot, str(number), viz.PAPER, 15))
    scene.draw(Dot(maze.end, GREEN, 12), Text(maze.end, "ZZ", viz.PAPER, 14))
    return scene.still()


@or_why_not
def levels(maze: Maze) -> viz.Picture:
    """The level at each step of part 2's route through a small maze, with the portals named."""
    return _profile(day20.recursive_route(maze).stops, _names(maze))


def _profile(stops: Sequence[tuple[State, int]], names: dict[Point, str]) -> viz.Picture:
    length, deepest = stops[-1][1], max(level for (_, level), _ in stops)
    scene = viz.Animation(
        alt="A line that shows the level of the route, step by step.",
        legend={"level, from AA on the left to ZZ on the right": Line([], YELLOW)},
        bounds=(-19, -4, 104, 34),
    )

    def spot(steps: float, level: float) -> viz.Place:
        return 100 * steps / max(length, 1), 30 * level / max(deepest, 1)

    for level in sorted({0, deepest}):
        scene.draw(Line([spot(0, level), spot(length, level)], viz.WALL, 1))
        scene.draw(Text((-2, spot(0, level)[1]), f"level {level}", MUTED, 17, "right"))
    scene.draw(Line([spot(steps, level) for (_, level), steps in stops], YELLOW))
    for ((place, level), steps), ((_, after), _) in pairwise(stops):
        if level != after and place in names:
            x, y = spot(steps + 1, (level + after) / 2)
            scene.draw(Text((x + 1, y), names[place], INK, 17, "left"))
    scene.frame(f"Part 2 takes {length:,} steps, and goes down to level {deepest}.")
    return scene.still()


@or_why_not
def descending(maze: Maze) -> viz.Animation:
    steps = list(_steps(maze, day20.recursive_route(maze).stops))
    deepest = max(max(level for _, level in steps), 1)
    xs, ys = bounds(_ground(maze))
    left, top = xs.start + len(xs) / 10, ys.stop + 5

    def on_gauge(number: int, level: int) -> tuple[float, float]:
        return left + (xs.stop - 2 - left) * number / len(steps), top + GAUGE * level / deepest

    every = -(-len(steps) // FRAMES)
    film = viz.Animation(
        alt=f"A walker crosses the doughnut again and again. A chart below it shows the level, "
        f"which reaches {deepest} at its deepest and ends at 0.",
        legend={
            "walker": Dot((0, 0), ORANGE),
            "walked going down": PINK,
            "walked coming up": SKY,
            "level, step by step": Line([], YELLOW),
        },
        fps=10,
    )
    film.paint(_ground(maze))
    for level in (0, deepest):
        film.draw(Line([on_gauge(0, level), on_gauge(len(steps), level)], viz.WALL, 1))
        film.draw(Text((left - 2, on_gauge(0, level)[1]), str(level), MUTED, 16, "right"))
    for name, tile in ("AA", maze.start), ("ZZ", maze.end):
        film.draw(Dot(tile, GREEN, 12), Text(tile, name, viz.PAPER, 14))
    middle = (xs.start + xs.stop) / 2, (ys.start + ys.stop) / 2
    colour, drawn = PINK, on_gauge(0, 0)
    jump: list[viz.Mark] = []
    for number, ((before, was), (cell, level)) in enumerate(pairwise(steps), 1):
        if level != was:
            colour, jump = PINK if level > was else SKY, [Line([before, cell], MUTED, 1.5, True)]
            film.draw(Line([drawn, on_gauge(number, was), on_gauge(number, level)], YELLOW))
            drawn = on_gauge(number, level)
        film.paint({cell: colour})
        is_last = number == len(steps) - 1
        if number % every == 0 or is_last:
            film.frame(
                f"Step {number:,}, on level {level}",
                *([] if is_last else jump),
                Text(middle, f"Level {level}", INK, 28),
                Line([drawn, on_gauge(number, level)], YELLOW),
                Dot(on_gauge(number, level), ORANGE, 4),
                Dot(cell, ORANGE, 14, 3) if is_last else Dot(cell, ORANGE, 7),
            )
    return film


def short_cut() -> viz.Picture:
    """The argument for the depth bound, as a diagram."""
    figure, (before, after) = viz.subplots(1, 2, height=2.9, sharey=True, width_ratios=(11, 7))
    for axes, title, profile, kept in (
        (before, "P and Q used twice", [0, 1, 2, 3, 4, 4, 4, 3, 2, 1, 0], 2),
        (after, "A shorter route", [0, 1, 2, 2, 2, 1, 0], 0),
    ):
        last = len(profile) - 1
        axes.plot(profile, color=ORANGE, linewidth=3)
        axes.plot(range(kept, last + 1 - kept), profile[kept : last + 1 - kept], color=SKY, lw=3)
        for start in {0, kept}:
            axes.text(start + 0.2, start + 0.6, "P", ha="right", va="top")
            axes.text(last - start - 0.2, start + 0.6, "Q", ha="left", va="top")
        axes.set(title=title, xticks=[], xlabel="Steps", xlim=(-1, last + 1))
    before.set(ylabel="Levels further in", yticks=range(5), ylim=(4.4, -0.4))
    return viz.chart(
        figure,
        alt="A trip down by portal P and up by Q holds a deeper trip by the same two portals. "
        "Moving the deeper trip up in its place gives a shorter route.",
        legend={"the inner trip": Line([], SKY), "steps that can go": Line([], ORANGE)},
    )


def _ground(maze: Maze) -> dict[Point, viz.Colour]:
    cells = {(x, y): c for (x, y), c in ground(maze.rows).items() if maze.rows[y][x] in "#."}
    for _, inner, outer in maze.portals:
        cells |= {inner: PINK, outer: SKY}
    return cells | {maze.start: GREEN, maze.end: GREEN}


def _letters(maze: Maze) -> list[Point]:
    return find(maze.rows, "".join(maze.labels))


def _names(maze: Maze) -> dict[Point, str]:
    return {end.tile: name for name, ends in maze.labels.items() for end in ends}


def _flat_steps(maze: Maze) -> list[State]:
    return list(_steps(maze, [((place, 0), n) for place, n in day20.flat_route(maze).stops]))


def _steps(maze: Maze, stops: Sequence[tuple[State, int]]) -> Iterator[State]:
    """A route, tile by tile."""
    floor = set(find(maze.rows, "."))
    corridor = cache(lambda start, end: cells_between(floor, start, end))
    yield stops[0][0]
    for ((start, _), before), ((end, level), after) in pairwise(stops):
        for cell in [end] if after - before == 1 else corridor(start, end):
            yield cell, level


def _walks(steps: Sequence[State]) -> list[list[Point]]:
    """The stretches of a route between its jumps."""
    walks: list[list[Point]] = []
    for cell, _ in steps:
        if not walks or cell not in neighbours(walks[-1][-1]):
            walks.append([])
        walks[-1].append(cell)
    return walks
