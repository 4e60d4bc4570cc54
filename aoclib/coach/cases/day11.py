"""Day 11: a robot with a short script for part 1, which writes eight letters for part 2."""

from collections.abc import Iterator
from random import Random

from aoclib.coach.cases import LOSES_ZERO, Case, Twins, with_fewer
from aoclib.coach.cases.worlds import World, drawing, noted, smaller, working
from aoclib.coach.day import Day, Size
from aoclib.days import day11
from aoclib.grid import DOWN, LEFT, RIGHT, UP, Point, bounds, move, turn_left, turn_right
from aoclib.intcode.assembler import assemble
from aoclib.ocr import write_letters
from aoclib.samples.building import build
from aoclib.samples.day11 import ALPHABET

# The turn on a black panel. A capital also changes the colour, as a real robot always does.
STROKES = {"l": 0, "r": 1, "L": 2, "R": 3}
COLOURS = "black", "white"
REAL_STROKES = 249  # for the letters
MOST_SHOWN = 20


def lettering(name: str) -> list[int]:
    """The strokes that write `name`, two rows at a time, along the path that real robots take."""
    headings = []
    for way in RIGHT, LEFT, RIGHT:
        headings += [way, DOWN, way, UP] * 20 + [way, DOWN, way, DOWN]
    lit = {(x + 1, y) for x, y in write_letters(name)}
    strokes, panel, facing = [], (0, 0), UP
    for heading in headings[:REAL_STROKES]:
        strokes.append(2 * (panel in lit) + (heading == turn_right(facing)))
        panel, facing = move(panel, heading), heading
    return strokes


def scribble(script: str) -> tuple[dict[Point, int], list[str]]:
    """The hull after part 1, and a line for each stroke."""
    hull: dict[Point, int] = {}
    panel, heading, lines = (0, 0), UP, []
    for stroke in script:
        colour, turn = divmod(STROKES[stroke], 2)
        seen = f"{COLOURS[hull[panel]]} from before" if panel in hull else "black and new"
        colour, turn = colour ^ hull.get(panel, 0), turn ^ hull.get(panel, 0)
        lines.append(
            f"{panel} is {seen}: paint it {COLOURS[colour]}, turn {('left', 'right')[turn]}"
        )
        hull[panel] = colour
        heading = turn_right(heading) if turn else turn_left(heading)
        panel = move(panel, heading)
    return hull, lines


def robot(script: str, name: str, rounds: int = 1, factor: int = 1) -> str:
    hull, lines = scribble(script * rounds)
    xs, ys = bounds(hull)
    rows = ["".join("o# "[hull.get((x, y), 2)] for x in xs).rstrip() for y in ys]
    lit = write_letters(name)
    world = World(
        "Started on black, the robot leaves this hull (# painted white, o painted black):\n"
        + "\n".join(rows),
        [
            "The robot starts at (0, 0), facing up. Here y grows downwards.",
            *(lines if len(lines) <= MOST_SHOWN else [*lines[:MOST_SHOWN], "and so on."]),
            f"It halts, having painted {len(hull)} different panels.",
        ],
        [
            "Started on a white panel, it paints:",
            *("".join(".#"[(x, y) in lit] for x in range(39)) for y in range(6)),
        ],
        lambda: (robot("".join(fewer), name, 1, factor) for fewer in with_fewer(script)),
    )
    strokes = [STROKES[stroke] for stroke in script]
    text = build(
        "painter",
        SCRIBBLE=strokes,
        ROUNDS=rounds,
        NAME=lettering(name),
        FACTOR=[factor],
        BELOW_SQUARE=factor**2 - 1,
    )
    return noted(text, world)


def cases() -> Iterator[Case]:
    yield Case(
        robot("RLRRRR", "FLAKEBUZ"),
        "This case tries a robot that stops on a new panel, which it does not "
        "paint. For part 2 it starts on white, and 0 turns it left.",
    )
    yield Case(
        robot("RRRRRRLRLRRRR", "GRAPHZEB"),
        "This case tries panels that are painted twice. Each counts once, even if it ends "
        "up black.",
    )
    yield Case(
        robot("RRRRLLLLRRLLRRRR", "CLEFJARK"),
        "This case tries the camera: the robot's turns depend on the colour of its panel now.",
    )
    yield Case(
        robot("LRLRLRRRR", "HULKPAGE", factor=2**20),
        "This case tries numbers of 40 bits, as real inputs have. The test of day 9 tries the "
        "computer alone.",
    )
    yield Case(
        robot("RlrLrlRlrRRL", "JUGCHEPR"),
        "This case tries black panels that are painted black. They count as painted.",
        unusual="part 1's robot paints a black panel black",
    )


def twins() -> Iterator[Twins]:
    def circling(*outputs: tuple[int, int]) -> Case:
        code = "".join(f"in [seen] \n out {colour} \n out {turn} \n" for colour, turn in outputs)
        text = ",".join(map(str, assemble(f"{code} halt \n seen: data 0")))
        working = [f"Its outputs are {', '.join(map(str, outputs))}.", "It circles over 4 panels."]
        return Case(noted(text, World(text, working)), parts=(1,))

    # All end with four white panels. A robot that is wrong about colours or turns passes one.
    variants = circling((0, 1), *[(1, 1)] * 4), circling(*[(1, 0)] * 5)
    yield Twins(circling(*[(1, 1)] * 5), variants, LOSES_ZERO)


def oddity(text: str, part: int) -> str:
    if part == 2:
        return ""
    *earlier, last = (panel for panel, _, _ in day11.strokes(day11.parse(text), day11.BLACK))
    return "the last panel to be painted is a new one" if last not in earlier else ""


def random_script(rng: Random, length: int) -> tuple[str, str]:
    return "".join(rng.choices("LR", k=length)), "".join(rng.sample(ALPHABET, 8))


def random_case(rng: Random, size: int) -> str:
    return robot(*random_script(rng, 10 + 6 * size))


def full_size(rng: Random) -> str:
    """Thousands of strokes, no farther afield than a real robot goes."""
    while True:
        script, name = random_script(rng, 100)
        hull, _ = scribble(script * 30)
        if max(abs(place) for panel in hull for place in panel) <= 35:
            return robot(script, name, rounds=30)


DAY = Day(
    cases,
    random_case=random_case,
    full_size=full_size,
    smaller=smaller,
    oddity=oddity,
    has_robot=True,
    twins=twins,
    working=working,
    drawing=drawing,
    picture_part=2,
    real_size=Size(600, 700),
)
