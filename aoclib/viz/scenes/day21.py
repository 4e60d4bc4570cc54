"""Day 21's scenes. A hull is a row of cells, and the droid's route is drawn above it."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from aoclib import viz
from aoclib.days import day21
from aoclib.days.day21 import SENSORS, Attempt
from aoclib.days.day21.rules import LEAP, Script
from aoclib.days.day21.search import LONGEST_SCRIPT, Course, Draft, rules
from aoclib.errors import InputError, excerpt
from aoclib.grid import Point
from aoclib.intcode import Machine, Program
from aoclib.viz import GREEN, INK, MUTED, ORANGE, PAPER, PINK, SKY, WALL, YELLOW, Dot, Line, Text
from aoclib.viz.marks import Place

ABOVE = 0.8  # from the middle of a tile to the middle of a droid that stands on it
LONGEST_HULL = 40


def choices(hull: str, tile: int) -> viz.Picture:
    """What the droid sees from `tile`, and its two moves."""
    scene = viz.Animation(
        alt="The droid stands on a row of tiles with holes in it. The next four are lettered A to "
        "D. A step leads to A and a jump to D.",
        legend={"ground": WALL, "step": Line([], SKY), "jump": Line([], ORANGE)},
    )
    scene.paint(_ground(hull))
    scene.draw(
        Line(_move(tile, tile + LEAP), ORANGE, 3, arrow=True),
        Line(_move(tile, tile + 1), SKY, 3, arrow=True),
        Dot((tile, -ABOVE), INK, 11),
        *_sensors(hull, tile, SENSORS["WALK"]),
        *(
            Text((x, 0), str(x), MUTED if kind == "." else INK, 18, halo=False)
            for x, kind in enumerate(hull)
        ),
    )
    return scene.still()


def crossings(
    lanes: Mapping[str, tuple[Script, str]], mode: str, cover: bool = False
) -> viz.Animation:
    """For each title, a droid that runs a script over a hull; all move a tile to a frame."""
    film = viz.Animation(
        alt="Droids cross hulls side by side. "
        + " ".join(f"{title}: {_outcome(*lane)}." for title, lane in lanes.items()),
        legend={
            "ground": WALL,
            "sensor reads true": YELLOW,
            "route": Line([], SKY),
            "fall": Dot((0, 0), PINK),
        },
        fps=2.5,
        cover=cover,
    )
    routes = [day21.footsteps(*lane) for lane in lanes.values()]
    # The last droid's last jump shows its sensors, and the others' routes up to there.
    film.poster = max((tile for tile, to in pairwise(routes[-1]) if to - tile == LEAP), default=-1)
    for lane, (title, (_, hull)) in enumerate(lanes.items()):
        film.paint(_ground(hull, (0, 5 * lane)))
        film.draw(Text((-0.5, 5 * lane - 2.9), title, size=18, align="left"))
    for moment in range(max(len(hull) for _, hull in lanes.values())):
        marks: list[viz.Mark] = []
        cells: dict[Point, viz.Colour] = {}
        said = []
        for lane, (tiles, (script, hull)) in enumerate(zip(routes, lanes.values(), strict=True)):
            y, tile = 5 * lane, min(moment, tiles[-1], len(hull) - 1)
            trail = [(x, y + up) for x, up in _route(tiles) if x <= tile]
            marks.append(Line([trail[0], *trail], SKY, 4))
            if tile == tiles[-1]:
                marks += [Line([trail[-1], (tile, y)], PINK, 4), Dot((tile, y), PINK, 12)]
                said.append("has fallen")
                continue
            marks.append(Dot(trail[-1], INK, 12))
            if tile in tiles:
                marks += _sensors(hull, tile, SENSORS[mode], y)
                in_view = range(tile + 1, min(tile + 1 + len(SENSORS[mode]), len(hull)))
                cells |= {(x, y): YELLOW for x in in_view if hull[x] == "#"}
                said.append("jumps" if day21.jumps(script, hull[tile + 1 :]) else "steps")
            else:
                said.append("is in the air")
        story = ", and the one below ".join(said)
        film.frame(f"Tile {moment}: the top droid {story}", *marks, cells=cells)
    return film


def backwards(script: Script, hull: str) -> viz.Picture:
    """The tiles that each line settles, from the last line to the first. All must write to J."""
    scene = viz.Animation(
        alt="One hull, repeated for each line of the script from last to first. At each line more "
        "tiles are marked as step or jump, until none is open.",
        legend={"open": WALL, "S: step": SKY, "J: jump": ORANGE},
    )
    course = Course([hull], SENSORS["WALK"])
    rule_of = {rule.lines: rule for rule in rules(course, depth=1)}
    draft = Draft(course.tiles, course.tiles, inverted=False)
    for row, line in enumerate([*reversed(script), "J is false"]):
        if line == "NOT J J":
            draft = draft._replace(inverted=not draft.inverted)
        else:
            _, tiles, value = rule_of.get((line,), ((), course.tiles, False))
            draft = Draft(*draft.settle(tiles & draft.open_tiles(), value), draft.inverted)
        scene.draw(Text((-0.9, row), line, size=18, align="right"))
        for x in range(course.width):
            moves = draft.may_step >> x & 1, draft.may_jump >> x & 1
            colour, letter = {(1, 1): (WALL, None), (1, 0): (SKY, "S"), (0, 1): (ORANGE, "J")}.get(
                moves, (PAPER, None)
            )
            scene.paint({(x, row): colour})
            scene.label({(x, row): letter})
    scene.draw(Text((-0.9, -1), "Tile", MUTED, 18, "right"))
    scene.draw(*(Text((x, -1), str(x), MUTED, 18) for x in range(course.width)))
    return scene.still()


def learning(attempts: Sequence[Attempt]) -> viz.Animation:
    """Each script's route over all the hulls seen so far, and its fall on a new one."""
    hulls = [tried.hull for tried in attempts if tried.hull]
    rows, pitch = (len(hulls) + 1) // 2, max(map(len, hulls)) + 2
    corners = [(pitch * (n // rows), 3 * (n % rows)) for n in range(len(hulls))]
    film = viz.Animation(
        alt=f"A collection of hulls grows to {len(hulls)}. Each new script crosses all the earlier "
        "ones and falls on the newest, until the last script crosses every one.",
        legend={"ground": WALL, "crossed": Line([], GREEN), "fell": Line([], PINK)},
        fps=1,
    )
    for number, (script, damage, newest) in enumerate(attempts):
        if newest:
            film.paint(_ground(newest, corners[number]))
        marks: list[viz.Mark] = []
        for hull, (left, top) in zip(hulls[: number + 1], corners, strict=False):
            tiles = day21.footsteps(script, hull)
            points = [(left + x, top + y) for x, y in _route(tiles) if x < len(hull)]
            if day21.crosses(script, hull):
                marks.append(Line(points, GREEN))
            else:
                hole = (left + tiles[-1], top)
                marks += [Line([*points, hole], PINK, 3), Dot(hole, PINK, 6)]
        fate = "gets across" if damage else "falls"
        film.frame(f"Script {number + 1} {fate}: {', '.join(script) or 'no instructions'}", *marks)
    return film


def workbench(program: Program, script: Script, hull: str, mode: str = "RUN") -> viz.Controls:
    """The reader's script, on a hull of their own and in the Intcode program."""

    def view(script: str, mode: str, hull: str) -> list[viz.Picture | str]:
        lines = _read_script(script, mode)
        if not re.fullmatch(f"#[#.]{{0,{LONGEST_HULL - 1}}}", hull := hull.strip()):
            raise InputError(
                f"Write the hull as up to {LONGEST_HULL} tiles, # for ground and . for a hole, "
                "starting on ground."
            )
        tried = day21.attempt(Machine(program), lines, mode)
        fate = f"falls on {tried.hull}" if tried.hull else "gets across every hull"
        return [_one_route(lines, hull), f"In the Intcode program, the droid {fate}"]

    return viz.Controls(
        view,
        "Edit the script or the hull, and see where the droid goes.",
        script=viz.TextBox("\n".join(script), lines=6),
        mode=viz.Choice(mode, list(SENSORS)),
        hull=viz.TextBox(hull),
    )


def _read_script(text: str, mode: str) -> Script:
    lines = tuple(" ".join(line.upper().split()) for line in text.splitlines() if line.strip())
    for line in lines:
        if not re.fullmatch(f"(AND|OR|NOT) [{SENSORS[mode]}TJ] [TJ]", line):
            raise InputError(
                f"{excerpt(line)} is not an instruction. With {mode}, write AND, OR or NOT, then "
                f"one of {SENSORS[mode]}TJ, then T or J."
            )
    if len(lines) > LONGEST_SCRIPT:
        raise InputError(f"The droid holds {LONGEST_SCRIPT} instructions, not {len(lines)}.")
    return lines


def _one_route(script: Script, hull: str) -> viz.Picture:
    scene = viz.Animation(
        alt="The droid's route over the hull.",
        legend={"ground": WALL, "route": Line([], SKY), "fall": Dot((0, 0), PINK)},
    )
    tiles = day21.footsteps(script, hull)
    scene.paint(_ground(hull.ljust(17, "#")))
    scene.draw(Line(_route(tiles), SKY, 3))
    if not day21.crosses(script, hull):
        scene.draw(Dot((tiles[-1], 0), PINK, 9))
    scene.frame(f"On this hull the droid {_outcome(script, hull)}")
    return scene.still()


def _outcome(script: Script, hull: str) -> str:
    last = day21.footsteps(script, hull)[-1]
    return "gets across" if last >= len(hull) else f"falls at tile {last}"


def _ground(hull: str, corner: Point = (0, 0)) -> dict[Point, viz.Colour]:
    left, y = corner
    return {(left + x, y): WALL if tile == "#" else PAPER for x, tile in enumerate(hull)}


def _sensors(hull: str, tile: int, names: str, y: int = 0) -> list[viz.Mark]:
    ahead = zip(range(tile + 1, len(hull)), names, strict=False)
    return [Text((x, y + 0.95), name, INK if hull[x] == "#" else MUTED, 18) for x, name in ahead]


def _move(start: int, end: int) -> list[Place]:
    if end - start < LEAP:
        return [(start, -ABOVE), (end, -ABOVE)]
    return [(start + LEAP * n / 16, -ABOVE - 1.3 * n * (16 - n) / 64) for n in range(17)]


def _route(tiles: Sequence[int]) -> list[Place]:
    return [point for start, end in pairwise(tiles) for point in _move(start, end)]
