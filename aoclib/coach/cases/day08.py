"""Day 8: a few layers of the real size, which spell five letters."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from textwrap import wrap
from typing import Any

from aoclib.coach.cases import Case, with_fewer
from aoclib.coach.day import Ceiling, Day, Size
from aoclib.days.day08 import HEIGHT, WIDTH, flatten, layers, parse
from aoclib.ocr import FONT, picture, write_letters

CLEAR = "2" * WIDTH * HEIGHT


def image(letters: str) -> str:
    lit = write_letters(letters)
    return "".join("01"[(x, y) in lit] for y in range(HEIGHT) for x in range(WIDTH))


def behind(stack: Sequence[str], layer: str) -> str:
    """`layer` with a 2 at a place that the `stack` hides, as every real layer has some."""
    place = next((at for at, digit in enumerate(flatten([*stack])) if digit != "2"), 0)
    return layer[:place] + "2" + layer[place + 1 :]


def cases() -> Iterator[Case]:
    front, back = image("FLASK"), image("GLOBE")
    yield Case(
        front[:-1] + "2" + ("112" * 50)[:-1] + front[-1],
        "The front layer hides nearly all of the other, which has fewer zeros.",
    )
    window = back[:40] + CLEAR[40:]
    yield Case(
        window + behind([window], back), "The back layer shows through most of the front one."
    )
    stack = front[:75] + CLEAR[75:], "0" + "1" * 19 + CLEAR[20:]
    yield Case(
        "".join([*stack, behind(stack, "1" * 75 + front[75:])]),
        "The middle layer has the fewest zeros, and is hidden or clear.",
    )
    yield Case(back[:-1] + "2" + ("12" * 75)[:-1] + "0" + ("112" * 50)[:-1] + "0", parts=(1,))
    yield Case(front + "112" * 50)


def random_case(rng: Random, size: int) -> str:
    count, shafts = 2 + size // 2, []
    for colour in image("".join(rng.choices(list(FONT), k=5))):
        depth = rng.randrange(count)
        shafts.append("2" * depth + colour + "".join(rng.choices("01122", k=count - depth - 1)))
    return "".join(map("".join, zip(*shafts, strict=True)))


def smaller(text: str) -> Iterator[str]:
    stack = layers(parse(text))
    for kept in range(1, len(stack) - 1):  # These leave the picture as it was.
        yield "".join([*stack[:kept], behind(stack[:kept], flatten(stack))])
    for fewer in with_fewer(stack):
        yield "".join(fewer)
        if fewer and len(fewer) + 1 < len(stack):
            yield "".join([*fewer, behind(fewer, flatten(stack))])


def oddity(text: str, part: int) -> str:
    stack = layers(parse(text))
    zeros = [layer.count("0") for layer in stack]
    if len(stack) == 1 or "2" in flatten(stack):
        return "there is only one layer, or a pixel that is clear in every layer"
    if any(len(set(layer)) < 3 for layer in stack):
        return "a layer lacks one of the three digits"
    return "two layers have the fewest zeros" if zeros.count(min(zeros)) > 1 else ""


def working(text: str, part: int) -> Iterator[str]:
    stack = layers(parse(text))
    if part == 1:
        for number, layer in enumerate(stack, 1):
            yield "Layer {} has {} zeros, {} ones and {} twos".format(
                number, *map(layer.count, "012")
            )
    else:
        yield "The first digit that is not 2, at each place, with # for 1:"
        yield picture({(i % WIDTH, i // WIDTH) for i, d in enumerate(flatten(stack)) if d == "1"})


def drawing(text: str) -> str:
    shown = ["\n".join(wrap(layer, WIDTH)) for layer in layers(parse(text))]
    return "\n\n".join(["(one line in the file, shown here layer by layer)", *shown])


def ceiling(part: int, text: str, constants: Mapping[str, Any]) -> Ceiling | None:
    if part == 2:
        return None
    pixels = constants["width"] * constants["height"]
    return Ceiling(pixels**2 // 4, "a layer has too few digits for such a product")


def example_constants(part: int, puzzle: str) -> list[str]:
    """None for a real image: cut into tiny layers, it would fit by chance."""
    return ["width=3 height=2", "width=2 height=2"] if len(puzzle) < WIDTH * HEIGHT else []


DAY = Day(
    cases,
    served=parse,
    random_case=random_case,
    smaller=smaller,
    oddity=oddity,
    working=working,
    drawing=drawing,
    random_cases=20,
    picture_part=2,
    real_size=Size(15000, 15000, "digit"),
    ceiling=ceiling,
    example_constants=example_constants,
)
