"""Make the README's picture from four chapters' covers: `python -m book.banner`."""

import json
from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from aoclib.viz.colours import PAPER
from book.extension.gallery import find_cover

BOOK = Path(__file__).parent
DAYS = 15, 18, 20, 23
SIDE, GAP = 440, 12


def cover(day: int) -> Image.Image:
    notebook = BOOK.parent / "notebooks" / f"day{day:02}.ipynb"
    output = find_cover(json.loads(notebook.read_bytes())["cells"])
    assert output, f"day {day} has no cover"
    return Image.open(BytesIO(b64decode("".join(output["data"]["image/png"])))).convert("RGB")


if __name__ == "__main__":
    banner = Image.new("RGB", (len(DAYS) * (SIDE + GAP) + GAP, SIDE + 2 * GAP), PAPER)
    for place, day in enumerate(DAYS):
        tile = ImageOps.pad(cover(day), (SIDE, SIDE), Image.Resampling.LANCZOS, PAPER)
        banner.paste(tile, (GAP + place * (SIDE + GAP), GAP))
    banner.quantize(256, Image.Quantize.FASTOCTREE).save(BOOK / "banner.png", optimize=True)
