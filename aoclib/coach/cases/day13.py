"""Day 13: small games, which a paddle that follows the ball wins."""

from collections.abc import Iterator
from random import Random

from aoclib.coach.cases import LOSES_ZERO, Case, Twins, with_fewer
from aoclib.coach.cases.worlds import World, drawing, noted, smaller, working
from aoclib.coach.day import Day, Size
from aoclib.grid import Point
from aoclib.intcode.compiler import compile_source
from aoclib.samples.building import program_source
from aoclib.samples.day13 import layout, reached

# The sample's last outputs move the ball. A real game's are the score, and programs rely on that.
PLAY, PLAY_AND_SCORE = "play()\n", "play()\n        draw(-1, 0, 0 if blocks else score)\n"


def game(width: int, height: int, blocks: dict[Point, int]) -> str:
    """A game with those of `blocks` that the ball soon reaches."""
    blocks = reached(width, height, blocks, frames=4 * width * height)
    constants = layout(width, height, blocks)
    tiles = [" #="[tile] for tile in constants["TILES"]]
    tiles[constants["ball_y"] * width + constants["ball_x"]] = "o"
    tiles[(height - 2) * width + constants["paddle"]] = "_"
    rows = ["".join(tiles[start : start + width]) for start in range(0, len(tiles), width)]
    points = " + ".join(map(str, blocks.values())) if len(blocks) <= 20 else ""
    world = World(
        "The first screen (# wall, = block, o ball, _ paddle):\n" + "\n".join(rows),
        [
            "Outputs come in threes: x, y and a tile. A block is the tile 2.",
            *(f"Row {y} has {row.count('=')}." for y, row in enumerate(rows) if "=" in row),
        ],
        [
            "With 2 at address 0, a paddle that moves towards the ball breaks every block.",
            f"They are worth {points or 'their points'}, and the last score is the total.",
            "It comes just before the halt, after the last input. A lost game scores 0.",
        ],
        lambda: (game(width, height, dict(fewer)) for fewer in with_fewer([*blocks.items()])),
    )
    source = program_source("day13").replace(PLAY, PLAY_AND_SCORE)
    return noted(",".join(map(str, compile_source(source, **constants))), world)


def wall(rng: Random, width: int, height: int, density: float) -> str:
    places = [(x, y) for y in range(2, height - 6) for x in range(2, width - 2)]
    chosen = sorted(rng.sample(places, round(density * len(places))))
    # A score under 5 could pass for a tile, which few real games would show up.
    return game(width, height, {place: rng.randint(11, 98) for place in chosen})


def cases() -> Iterator[Case]:
    yield Case(
        wall(Random(0), 11, 9, 1),
        "This case tries one row of blocks. Only every third output is a tile, and the score "
        "comes with x = -1.",
    )
    yield Case(
        wall(Random(0), 14, 11, 0.6),
        "This case tries a longer game: the joystick must follow the ball as it is now.",
    )


def twins() -> Iterator[Twins]:
    def two_blocks(*first: int) -> Case:
        outputs = [*first, 1, 1, 2, 2, 1, 2, 1, 2, 4, 1, 3, 3]
        text = f"1,0,0,3,{''.join(f'104,{number},' for number in outputs)}99"
        working = [f"Its outputs are {', '.join(map(str, outputs))}. Two tiles are blocks."]
        return Case(noted(text, World(text, working)), parts=(1,))

    yield Twins(two_blocks(3, 3, 1), [two_blocks(0, 3, 1), two_blocks(3, 3, 0)], LOSES_ZERO)


def random_case(rng: Random, size: int) -> str:
    return wall(rng, 11 + size, 10 + size // 3, 0.6)


def full_size(rng: Random) -> str:
    return wall(rng, rng.randint(35, 42), rng.randint(20, 23), 0.6)


DAY = Day(
    cases,
    random_case=random_case,
    full_size=full_size,
    smaller=smaller,
    has_robot=True,
    twins=twins,
    working=working,
    drawing=drawing,
    random_cases=6,
    full_size_cases=1,
    real_size=Size(2200, 3000),
)
