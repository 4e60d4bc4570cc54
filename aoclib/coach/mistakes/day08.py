"""Day 8: checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days.day08 import WHITE, WIDTH, fewest_zeros, flatten, layers, part1, part2
from aoclib.errors import InputError


def checkpoints(digits: str) -> Checkpoints:
    stack = layers(digits)
    yield "Layers", len(stack)
    yield "The layer with the fewest zeros, counting from 1", stack.index(fewest_zeros(stack)) + 1
    yield "Zeros in that layer", fewest_zeros(stack).count("0")
    yield "The top row of the finished image", flatten(stack)[:WIDTH]
    yield "White pixels in the finished image", flatten(stack).count(WHITE)


@mistake(
    1,
    "The most zeros, not the fewest",
    "The layer to check has the fewest zeros. Use `min`, or turn your comparison round.",
)
def most_zeros(digits: str) -> int:
    return part1(max(layers(digits), key=lambda layer: layer.count("0")))


@mistake(
    1,
    "Rows taken for layers",
    "A layer is 6 rows of 25 pixels. Cut the digits into pieces of 150.",
)
def rows_as_layers(digits: str) -> int:
    return part1(digits, height=1)


@mistake(
    1,
    "The newline as a layer",
    "The newline at the end of the file makes one more layer, with no zeros in it. "
    "Strip it before you slice.",
)
def newline_as_layer(digits: str) -> int:
    layer = fewest_zeros([*layers(digits), "\n"])
    return layer.count("1") * layer.count("2")


@mistake(
    2,
    "The back layer wins",
    "The first layer is in front, so a pixel that is black or white stays so. Painting later "
    "layers over it usually gives noise: fill only the pixels that are still clear.",
)
def back_to_front(digits: str) -> str | None:
    try:
        return part2("".join(reversed(layers(digits))))
    except InputError:
        return None


@mistake(1, "The counts added", "The numbers of 1s and of 2s are multiplied.")
def counts_added(digits: str) -> int:
    layer = fewest_zeros(layers(digits))
    return layer.count("1") + layer.count("2")
