"""Draw one frame of a film with Pillow, as player.js draws it on a canvas."""

from functools import cache
from itertools import accumulate
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from aoclib.viz.colours import PAPER, channels
from aoclib.viz.film import Film, Shape
from aoclib.viz.output import DENSITY

OVERSAMPLING = 2  # Pillow's lines have jagged edges, so marks are drawn large and then shrunk.
FONT = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"
ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}


def poster(film: Film, index: int) -> Image.Image:
    cells = [0] * (film["columns"] * film["rows"])
    drawn: dict[int, list[Shape]] = {}
    labels: dict[int, list[Shape]] = {}
    for frame in film["frames"][: index + 1]:
        for cell, colour in zip(accumulate(frame.cells[::2]), frame.cells[1::2], strict=True):
            cells[cell] = colour
        drawn.update(frame.drawn)
        labels.update(frame.labels)
    groups = [*drawn.values(), *labels.values(), film["frames"][index].passing]
    shapes = [shape for group in groups for shape in group]

    oversampling = OVERSAMPLING if any(shape[0] in ("line", "dot") for shape in shapes) else 1
    zoom = DENSITY * oversampling
    width, height = film["size"]
    image = Image.new("RGB", (width * zoom, height * zoom), PAPER)
    if cells:
        _paint_cells(image, film, cells, zoom)
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        _draw_shape(pen, shape, zoom)
    return image.reduce(oversampling)


def _paint_cells(image: Image.Image, film: Film, cells: list[int], zoom: int) -> None:
    columns, rows = film["columns"], film["rows"]
    left, top, width, height = (round(value * zoom) for value in film["area"])
    palette = [bytes(channels(colour)) for colour in film["palette"]]
    small = Image.frombytes("RGB", (columns, rows), b"".join(palette[cell] for cell in cells))
    large = small.resize((max(width, 1), max(height, 1)), Image.Resampling.NEAREST)
    if gap := round(film["gap"] * zoom):
        for column in range(columns + 1):
            x = column * width // columns - gap // 2
            large.paste(PAPER, (x, 0, x + gap, height))
        for row in range(rows + 1):
            y = row * height // rows - gap // 2
            large.paste(PAPER, (0, y, width, y + gap))
    image.paste(large, (left, top))


def _draw_shape(pen: ImageDraw.ImageDraw, shape: Shape, zoom: int) -> None:
    kind, colour, weight, *rest = shape
    weight = round(weight * zoom)
    if kind == "text":
        x, y, text, align, halo = rest
        pen.text(
            (x * zoom, y * zoom),
            " ".join(text.splitlines()),
            colour,
            _font(weight),
            ANCHORS[align],
            stroke_width=round(1.5 * zoom) if halo else 0,
            stroke_fill=PAPER,
        )
        return
    numbers = [value * zoom for value in rest]
    # A canvas centres a stroke on the outline, and Pillow puts it inside.
    half = weight / 2
    fill = None if weight else colour
    if kind == "line":
        pen.line(numbers, colour, weight, joint="curve")
        for end in numbers[:2], numbers[-2:]:
            pen.circle(end, max(half - 0.5, 0), colour)
    elif kind == "dot":
        pen.circle(numbers[:2], numbers[2] + half, fill, colour, weight)
    else:
        left, top, right, bottom = numbers
        pen.rectangle((left - half, top - half, right + half, bottom + half), fill, colour, weight)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, max(size, 1), layout_engine=ImageFont.Layout.BASIC)
