"""Day 17's scenes: the scaffold, and a colour for each of the three routines."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise

from aoclib import viz
from aoclib.days import day17
from aoclib.days.day17.plans import NAMES, Plan, View, spell
from aoclib.errors import InputError
from aoclib.grid import UP, Point, move, turn_left, turn_right
from aoclib.viz import FLOOR, INK, MUTED, ORANGE, PAPER, PINK, SKY, WALL, Box, Dot, Line, Text

COLOURS = dict(zip(NAMES, (ORANGE, SKY, PINK), strict=True))
ROBOT = {"robot": Dot((0, 0), INK)}
MOVES_PER_ROW = 10


def camera(view: View, numbered: bool = False, cover: bool = False) -> viz.Picture:
    found = day17.crossings(view.scaffold)
    scene = viz.Animation(
        alt="One long scaffold that winds about and crosses itself, with the robot at one end.",
        legend={"scaffold": WALL, "crossing": viz.YELLOW} | ROBOT,
        cover=cover,
    )
    scene.paint(dict.fromkeys(view.scaffold, WALL) | dict.fromkeys(found, viz.YELLOW))
    if numbered:
        scene.draw(*(Text((x, -1), str(x), MUTED) for x in sorted({x for x, _ in view.scaffold})))
        scene.draw(*(Text((-1, y), str(y), MUTED) for y in sorted({y for _, y in view.scaffold})))
    caption = f"Cells of scaffold: {len(view.scaffold)}. Crossings: {len(found)}"
    scene.frame(caption, *_robot(view.robot, view.heading, 0.45 if numbered else 1.8))
    return scene.still()


def backtracking(pieces: Sequence[str], fps: float = 5) -> viz.Animation:
    """Each attempt of the search, up to the first that covers the path."""
    film = viz.Animation(
        alt="The path as rows of moves. Three colours spread along it from the start, and draw "
        "back at each dead end, until they cover it all.",
        legend=COLOURS | {"not covered": FLOOR},
        fps=fps,
    )
    places = [(n % MOVES_PER_ROW, 1.15 * (n // MOVES_PER_ROW)) for n in range(len(pieces))]
    starts = [0, *accumulate(map(len, pieces))]
    for number, (plan, left) in enumerate(islice(day17.attempts(pieces, Plan()), 600), 1):
        lengths = (len(plan.routines[NAMES.index(name)]) for name in plan.main)
        calls = dict(zip(accumulate(lengths, initial=0), plan.main, strict=False))
        marks: list[viz.Mark] = []
        colour = FLOOR
        for n, (x, y) in enumerate(places):
            if name := calls.get(starts[n]):
                colour = COLOURS[name]
                marks.append(Text((x - 0.3, y - 0.5), name, colour, 17))
            elif n >= len(pieces) - left:
                colour = FLOOR
            marks.append(Box((x - (0.42 if name else 0.52), y - 0.3), (x + 0.5, y + 0.3), colour))
            ink = MUTED if colour == FLOOR else PAPER
            marks.append(Text((x, y), spell(pieces[n]), ink, 17, halo=False))
        main = ",".join(plan.main) or "empty"
        film.frame(f"Attempt {number}: main is {main}. Moves left: {left}", *marks)
        if not left:
            break
    return film


def tour(view: View, plan: Plan, cover: bool = False) -> viz.Animation:
    """The robot, cleaning. Each call leaves a line in its routine's colour."""
    routines = zip(NAMES, plan.routines, strict=False)
    film = viz.Animation(
        alt="The robot tours the scaffold and colours it by routine. Each colour makes the same "
        "shape every time, turned one way or another.",
        legend={f"{name} = {spell(steps)}": COLOURS[name] for name, steps in routines} | ROBOT,
        fps=25,
        cover=cover,
        gaps=False,
    )
    film.paint(dict.fromkeys(view.scaffold, WALL) | {view.robot: COLOURS[plan.main[0]]})
    film.frame(f"Main: {','.join(plan.main)}", *_robot(view.robot, view.heading))
    latest = None
    for call, cell, heading in _drive(view, plan):
        name = plan.main[call]
        if call != latest:
            film.draw(Dot(cell, COLOURS[name], 12), Text(cell, name, PAPER, 17, halo=False))
        latest = call
        film.paint({cell: COLOURS[name]})
        main = ",".join(f"[{n}]" if i == call else n for i, n in enumerate(plan.main))
        film.frame(f"Main: {main}", *_robot(cell, heading))
    return film


def turns_at_crossings(view: View, plan: Plan) -> viz.Picture:
    """The finished tour, with a ring round each crossing at which the robot turns."""
    film, crossings = tour(view, plan), day17.crossings(view.scaffold)
    ring = Dot((0, 0), viz.YELLOW, 15, width=2)
    turns = {
        cell
        for (_, cell, before), (_, _, after) in pairwise(_drive(view, plan))
        if before != after and cell in crossings
    }
    film.alt = "A scaffold coloured by routine. A ring marks where the robot turns at a crossing."
    film.legend = {**(film.legend or {}), "a turn at a crossing": ring}
    film.frame(f"Main: {','.join(plan.main)}", *(ring._replace(at=cell) for cell in sorted(turns)))
    return film.still()


def by_hand(view: View) -> viz.Controls:
    """The reader's own four lines, tried on the scaffold."""

    def show(main: str, **routines: str) -> viz.Picture:
        lines = ["".join(line.upper().split()).strip(",") for line in [main, *routines.values()]]
        if not re.fullmatch(r"([ABC](,|$))*", lines[0]):
            raise InputError("The main routine is a list of calls, such as A,B,A.")
        if not all(re.fullmatch(r"(([LR]|[0-9]{1,2})(,|$))*", line) for line in lines[1:]):
            raise InputError("A routine is a list of turns and distances, such as R,8,L,12.")
        if (longest := max(map(len, lines))) > day17.MEMORY:
            raise InputError(f"A line may have {day17.MEMORY} characters, not {longest}.")
        plan = Plan(lines[0].replace(",", ""), tuple(map(_steps, lines[1:])))
        scene = viz.Animation(alt="The scaffold, coloured by routine.", legend=COLOURS | ROBOT)
        scene.paint(dict.fromkeys(view.scaffold, WALL))
        if plan.main:
            scene.paint({view.robot: COLOURS[plan.main[0]]})
        dirty, cell, heading = view.scaffold - {view.robot}, view.robot, view.heading
        for call, cell, heading in _drive(view, plan):  # noqa: B007
            if cell not in view.scaffold:
                break
            scene.paint({cell: COLOURS[plan.main[call]]})
            dirty.discard(cell)
        fate = f"Cells to go: {len(dirty)}" if dirty else "The robot has been everywhere."
        if cell not in view.scaffold:
            fate = "The robot falls off."
        scene.frame(fate, *_robot(cell, heading, 1.8))
        return scene.still()

    opening = spell("".join(day17.moves(day17.trace(view) or "")[:2]))
    return viz.Controls(
        show,
        "Write the four lines by hand. The first two moves are there to start you off.",
        main=viz.TextBox("A"),
        a=viz.TextBox(opening),
        b=viz.TextBox(""),
        c=viz.TextBox(""),
    )


def laid_by(main: str, *routines: str) -> View:
    """The scaffold that these lines, as the robot reads them, would just cover."""
    steps = map(_steps, routines)
    start = View({(0, 0)}, (0, 0), UP)
    cells = {cell for _, cell, _ in _drive(start, Plan(main.replace(",", ""), tuple(steps)))}
    return start._replace(scaffold=start.scaffold | cells)


def _steps(routine: str) -> str:
    return "".join("F" * int(order) if order.isdigit() else order for order in routine.split(","))


def _drive(view: View, plan: Plan) -> Iterator[tuple[int, Point, Point]]:
    """After each step forward: which call it is part of, the cell and the heading."""
    _, cell, heading = view
    for call, name in enumerate(plan.main):
        for step in plan.routines[NAMES.index(name)]:
            if step == "F":
                cell = move(cell, heading)
                yield call, cell, heading
            else:
                heading = turn_left(heading) if step == "L" else turn_right(heading)


def _robot(cell: Point, heading: Point, reach: float = 0) -> list[viz.Mark]:
    """A dot, with an arrow `reach` cells long."""
    marks: list[viz.Mark] = [Dot(cell, PAPER, 9), Dot(cell, INK, 7)]
    tip = cell[0] + reach * heading[0], cell[1] + reach * heading[1]
    return [*marks, Line([cell, tip], INK, arrow=True)] if reach else marks
