"""Day 10: a square field of asteroids with one best station, which sees over 200 others."""

from random import Random

from aoclib.days.day10 import survey
from aoclib.samples import Sample


def generate(rng: Random) -> Sample:
    size = rng.randint(26, 36)
    places = [(x, y) for y in range(size) for x in range(size)]
    while True:
        asteroids = rng.sample(places, rng.randint(320, 390))
        in_sight = survey(asteroids)
        *_, runner_up, best = sorted(in_sight.values())
        x, y = max(in_sight, key=in_sight.__getitem__)
        has_room = min(x, y, size - 1 - x, size - 1 - y) >= 5  # for a laser to be seen going round
        if best > max(runner_up, 200) and has_room:
            rows = ("".join(".#"[(x, y) in in_sight] for x in range(size)) for y in range(size))
            return Sample("\n".join(rows) + "\n")
