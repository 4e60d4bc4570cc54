"""Day 8: a word scattered through a hundred layers, with noise behind each pixel."""

from random import Random

from aoclib.days.day08 import BLACK, CLEAR, HEIGHT, WHITE, WIDTH
from aoclib.ocr import write_letters
from aoclib.samples import Sample

LAYERS = 100
WORDS = (
    "SPACE",
    "LASER",
    "PROBE",
    "RELAY",
    "GLOBE",
    "BLAZE",
    "FLARE",
    "PULSE",
    "SPARK",
    "JOLLY",
    "CHOIR",
)


def shaft(rng: Random, colour: str) -> str:
    """One position's pixels from front to back: clear, then the one that shows, then anything."""
    depth = LAYERS * rng.randrange(1000) ** 2 // 1000**2  # more often near the front
    return CLEAR * depth + colour + "".join(rng.choices("012", k=LAYERS - depth - 1))


def generate(rng: Random) -> Sample:
    letters = rng.choice(WORDS)
    lit = write_letters(letters)
    colours = [WHITE if (x, y) in lit else BLACK for y in range(HEIGHT) for x in range(WIDTH)]
    while True:
        shafts = [shaft(rng, colour) for colour in colours]
        layers = ["".join(pixels) for pixels in zip(*shafts, strict=True)]
        best, runner_up, *_ = sorted(layers, key=lambda layer: layer.count(BLACK))
        checksum = best.count(WHITE) * best.count(CLEAR)
        # The front layer is the likeliest to win, and a wrong solution might pick it by luck.
        if best.count(BLACK) < runner_up.count(BLACK) and best != layers[0]:
            return Sample("".join(layers) + "\n", checksum, letters)
