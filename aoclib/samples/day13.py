"""Day 13: a wall of random blocks, every one of which the ball reaches in the end."""

from collections import deque
from itertools import islice
from random import Random
from typing import Any

from aoclib.days import day13
from aoclib.days.day13 import BLOCK, EMPTY, WALL
from aoclib.grid import Point
from aoclib.samples import Sample
from aoclib.samples.building import build

MOST_FRAMES = 4_000


def layout(width: int, height: int, blocks: dict[Point, int]) -> dict[str, Any]:
    """The program's constants for a game with these blocks, each worth its points."""
    cells = [(x, y) for y in range(height) for x in range(width)]
    tiles = [
        WALL if y == 0 or x in (0, width - 1) else BLOCK if (x, y) in blocks else EMPTY
        for x, y in cells
    ]
    return {
        "WIDTH": width,
        "HEIGHT": height,
        "TILES": tiles,
        "POINTS": [blocks.get(cell, 0) for cell in cells],
        "ball_x": width // 2 - 2,
        "ball_y": height - 5,
        "paddle": width // 2,
    }


def cabinet(width: int, height: int, blocks: dict[Point, int]) -> str:
    """The program for that game."""
    return build("day13", **layout(width, height, blocks))


def reached(
    width: int, height: int, blocks: dict[Point, int], frames: int = MOST_FRAMES
) -> dict[Point, int]:
    """The blocks that the ball breaks in time. Without the others, its course is the same."""
    game = day13.play(day13.parse(cabinet(width, height, blocks)))
    screen = deque(islice(game, frames), maxlen=1).pop()
    return {place: points for place, points in blocks.items() if screen.tiles[place] != BLOCK}


def generate(rng: Random) -> Sample:
    while True:
        width, height = rng.randint(36, 45), rng.randint(21, 26)
        places = [(x, y) for y in range(2, height - 6) for x in range(2, width - 2)]
        blocks = {place: rng.randint(1, 98) for place in places if rng.random() < 0.6}
        broken = reached(width, height, blocks)
        if len(broken) > 0.9 * len(blocks):
            return Sample(cabinet(width, height, broken), len(broken), sum(broken.values()))
