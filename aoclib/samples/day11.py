"""Day 11: a robot with random habits, which scribbles on a black hull and has a random name."""

from random import Random

from aoclib.grid import UP, Point, bounds, move, turn_left, turn_right
from aoclib.ocr import PITCH, write_letters
from aoclib.samples import Sample
from aoclib.samples.building import build

ALPHABET = "ABCEFGHJKLPRUZ"  # the letters that real robots are known to write
LETTER_HEIGHT = 6


def wander(habits: list[int], rounds: int) -> tuple[dict[Point, int], Point]:
    """The hull after the program's `wander`, and the panel on which the robot stops."""
    hull: dict[Point, int] = {}
    panel, heading, expected = (0, 0), UP, habits.copy()
    for _ in range(rounds):
        for i, habit in enumerate(expected):
            expected[i] = colour = hull.get(panel, 0)
            hull[panel] = 1 - colour
            heading = turn_right(heading) if colour == habit else turn_left(heading)
            panel = move(panel, heading)
    return hull, panel


def pixels(letter: str) -> list[int]:
    lit = write_letters(letter)
    return [int((x, y) in lit) for x in range(PITCH) for y in range(LETTER_HEIGHT)]


def generate(rng: Random) -> Sample:
    while True:
        habits, rounds = rng.choices((0, 1), k=11), rng.randint(700, 800)
        hull, last = wander(habits, rounds)
        # Stopping on a fresh panel lays the day's trap: it is visited, but never painted.
        if last not in hull and len(hull) > 1500 and max(map(len, bounds(hull))) <= 90:
            break
    name = rng.choices(range(len(ALPHABET)), k=8)
    font = [pixel for letter in ALPHABET for pixel in pixels(letter)]
    text = build("day11", ROUNDS=rounds, HABITS=habits, NAME=name, FONT=font)
    return Sample(text, len(hull), "".join(ALPHABET[place] for place in name))
