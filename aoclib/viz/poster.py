"""Draw a film's frames with Pillow, as player.js draws it on a canvas."""

import math
from functools import cache
from io import BytesIO
from itertools import accumulate, pairwise
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from aoclib.viz.colours import PAPER, channels
from aoclib.viz.film import Film, Shape, stills
from aoclib.viz.output import DENSITY

OVERSAMPLING = 2  # Pillow's lines have jagged edges, so marks are drawn large and then shrunk.
FONT = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"
FASTEST_GIF, LONGEST_GIF = 25, 500  # frames a second, and frames
ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}


def poster(film: Film) -> Image.Image:
    """The picture of a film that has one frame."""
    (frame,) = film["frames"]
    cells = [0] * (film["columns"] * film["rows"])
    for cell, colour in zip(accumulate(frame.cells[::2]), frame.cells[1::2], strict=True):
        cells[cell] = colour
    shapes = [shape for _, group in frame.drawn + frame.labels for shape in group] + frame.passing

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


def gif(film: Film, fps: float) -> bytes:
    """The film, looping, at its own pace. Frames are left out where there are too many."""
    count = len(film["frames"])
    stride = math.ceil(max(fps / FASTEST_GIF, count / LONGEST_GIF))
    chosen = [*range(0, count - 1, stride), count - 1]
    first, *rest = (poster(still).reduce(DENSITY).quantize() for still in stills(film, chosen))
    # A GIF counts hundredths of a second. Rounding the moments, and not the gaps, keeps the pace.
    moments = [10 * round(100 * number * stride / fps) for number in range(len(chosen) + 1)]
    durations = [end - start for start, end in pairwise(moments)]
    file = BytesIO()
    first.save(file, "gif", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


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
