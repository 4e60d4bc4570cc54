"""Day 8: slice the digits into layers, and look down through them to the first solid pixel."""

from aoclib.errors import InputError
from aoclib.grid import Point
from aoclib.ocr import read_letters
from aoclib.reading.parsing import check_characters, parser

WIDTH, HEIGHT = 25, 6
BLACK, WHITE, CLEAR = "0", "1", "2"
SET = "To run an example, set its width and height."


@parser(8)
def parse(text: str) -> str:
    """The digits as one string, however they were wrapped."""
    if len(text) < WIDTH * HEIGHT:  # The puzzle's first example counts up to 9.
        check_characters(text, "0-9", "digits")
    else:
        check_characters(text, "012", "the digits 0, 1 and 2")
    return "".join(text.split())


def layers(digits: str, size: int = WIDTH * HEIGHT) -> list[str]:
    """The image's layers, from front to back."""
    if len(digits) < size:
        raise InputError(f"The image is smaller than a layer of {size}, as the examples are.", SET)
    if spare := len(digits) % size:
        raise InputError(f"The last layer has {spare} of its {size} digits.")
    return [digits[start : start + size] for start in range(0, len(digits), size)]


def fewest_zeros(stack: list[str]) -> str:
    """The layer with the fewest zeros; of several, the one nearest the front."""
    return min(stack, key=lambda layer: layer.count("0"))


def flatten(stack: list[str]) -> str:
    """What shows from the front: at each position, the first pixel that is not clear."""
    digits, size = "".join(stack), len(stack[0])
    return "".join(digits[position::size].lstrip(CLEAR)[:1] or CLEAR for position in range(size))


def white_pixels(image: str, width: int = WIDTH) -> set[Point]:
    return {(i % width, i // width) for i, pixel in enumerate(image) if pixel == WHITE}


def part1(digits: str, width: int = WIDTH, height: int = HEIGHT) -> int:
    layer = fewest_zeros(layers(digits, width * height))
    return layer.count("1") * layer.count("2")


def part2(digits: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    image = flatten(layers(digits, width * height))
    if CLEAR in image:
        row, column = divmod(image.index(CLEAR), width)
        raise InputError(f"Row {row + 1}, column {column + 1} is clear in every layer.")
    if height != HEIGHT:  # There are no letters of that height, so give the rows.
        return " ".join(layers(image, width))
    return read_letters(white_pixels(image, width))
