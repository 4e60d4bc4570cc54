"""Day 8: layers of pixels, and the picture that shows through them."""

from aoclib import viz
from aoclib.days.day08 import BLACK, CLEAR, HEIGHT, WHITE, WIDTH, flatten
from aoclib.grid import Point

COLOURS = {BLACK: "#000000", WHITE: viz.INK, CLEAR: viz.BLUE}
LEGEND = {"0, black": COLOURS[BLACK], "1, white": COLOURS[WHITE], "2, clear": COLOURS[CLEAR]}


def pixels(layer: str, width: int, left: int = 0, top: int = 0) -> dict[Point, str]:
    return {(left + i % width, top + i // width): digit for i, digit in enumerate(layer)}


def coloured(digits: dict[Point, str]) -> dict[Point, viz.Colour]:
    return {point: COLOURS.get(digit, viz.RED) for point, digit in digits.items()}


def arriving(digits: str, width: int, height: int) -> viz.Animation:
    """A short line of digits, copied one by one into layers."""
    film = viz.Animation(
        alt="A line of digits fills small layers, one row after another.", fps=2, cover=True
    )
    size = width * height
    right = len(digits) // size * (width + 1) - 2
    for index, digit in enumerate(digits):
        layer, within = divmod(index, size)
        row, column = divmod(within, width)
        left, colour = layer * (width + 1), viz.SERIES[layer % len(viz.SERIES)]
        cell, x = (left + column, row), right * index / (len(digits) - 1)
        film.draw(viz.Text((x, -2.2), digit, colour, 28))
        film.paint({cell: colour})
        film.label({cell: digit})
        if within == 0:
            film.draw(viz.Text((left + (width - 1) / 2, height), f"layer {layer + 1}", size=22))
        film.frame(
            f"Digit {index + 1} goes in layer {layer + 1}, row {row + 1}.",
            viz.Line([(x, -1.8), (cell[0], row - 0.4)], viz.INK, 2, arrow=True),
        )
    return film


def small_stack(stack: list[str], width: int, image: bool = True) -> viz.Picture:
    """A few small layers side by side, and perhaps what shows through them."""
    scene = viz.Animation(alt="Small layers of digits, side by side.", legend=LEGEND)
    panels = {f"layer {n}": layer for n, layer in enumerate(stack, 1)}
    for n, (title, layer) in enumerate(
        (panels | {"image": flatten(stack)} if image else panels).items()
    ):
        left = n * (width + 1)
        scene.paint(coloured(digits := pixels(layer, width, left)))
        scene.label(digits)
        scene.draw(viz.Text((left + (width - 1) / 2, -1), title, size=18))
    return scene.still()


def layer_painter(stack: list[str], width: int) -> viz.Controls:
    def view(layers: tuple[str, ...]) -> viz.Picture:
        columns = zip(*(row.split() for row in layers), strict=True)
        return small_stack(["".join(rows) for rows in columns], width)

    starts = range(0, len(stack[0]), width)
    rows = [" ".join(layer[start : start + width] for layer in stack) for start in starts]
    names = {BLACK: "black", WHITE: "white", CLEAR: "clear", " ": "gap"}
    return viz.Controls(
        view,
        "Tap a pixel to change it. Which pixels of layer 3 can change the image?",
        layers=viz.Tiles(rows, viz.cycle("012"), COLOURS | {" ": viz.PAPER}, names=names),
    )


def peeling(stack: list[str]) -> viz.Animation:
    """Each layer in turn, above what shows through all the layers so far."""
    scene = viz.Animation(
        alt="Layer after layer fills the clear pixels of an image, until five letters stand out.",
        legend={**LEGEND, "just decided": viz.Dot((0, 0), viz.ORANGE)},
        fps=6,
    )
    top, image = HEIGHT + 2, CLEAR * len(stack[0])
    scene.draw(
        viz.Text((-0.5, -1.2), "This layer, dimmed where it is hidden", size=18, align="left")
    )
    scene.draw(viz.Text((-0.5, top - 1.2), "What shows so far", size=18, align="left"))
    for number, layer in enumerate(stack, 1):
        before, image = image, flatten([image, layer])
        scene.paint(coloured(pixels(image, WIDTH, top=top)))
        for (x, y), colour in coloured(pixels(layer, WIDTH)).items():
            # At full strength the hidden noise would flash.
            is_hidden = before[y * WIDTH + x] != CLEAR
            scene.paint({(x, y): viz.blend(viz.FLOOR, colour, 0.2) if is_hidden else colour})
        decided = [divmod(i, WIDTH) for i, digit in enumerate(image) if digit != before[i]]
        scene.frame(
            f"Layer {number} of {len(stack)}. Pixels still clear: {image.count(CLEAR)}.",
            *(viz.Dot((x, y + down), viz.ORANGE) for y, x in decided for down in (0, top)),
        )
        if CLEAR not in image:
            scene.frame(f"Every pixel is decided by layer {number}.")
            break
    return scene
