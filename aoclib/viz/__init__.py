"""The book's pictures, animations and controls. `aoclib.viz.dayNN` holds each day's scenes.

Everything here shows itself as the last line of a cell, in Jupyter and on the site.

Text
    text = viz.load(24)                    the input, and a line that says whose it is
    viz.source(day24.step, day24.part1)    library code, from its own source
    viz.source(day24, "SIZE", "Grid.step")     the same by name, which reaches constants too
    viz.listing(text, "python")            any other code
    viz.table(headings, rows)              a small table, every value escaped
    viz.stuck(24, text)                    the day's usual mistakes and checkpoints, folded

Colours
    Every picture is drawn on the same dark PAPER, so it looks alike in both themes. INK and MUTED
    are for text, FLOOR and WALL for ground. ORANGE, SKY, GREEN, YELLOW, PINK, BLUE and RED (the
    SERIES, best first) stay apart for colour-blind readers. `blend(a, b, share)` mixes two, and
    `ramp(share)` runs from low to high, as does matplotlib's default colour map.

Charts
    figure, axes = viz.subplots(height=3)      matplotlib's, in the house style, 6 inches wide
    axes.set_title(viz.plain(name))            a reader's text must not be read as maths
    viz.chart(figure, alt="...")               a `Picture`

Grids and animations
    viz.grid(rows, {"#": WALL, ".": FLOOR}, alt="...", legend={"wall": WALL})    a `Picture`

    film = viz.Animation(alt="...", legend={"wall": WALL, "path": Line([], SKY)}, fps=20)
    film.paint({(x, y): WALL})             cells that stay; pass only those that change
    film.label({(x, y): "a"})              text on cells; None takes it off
    film.draw(Line(points, SKY))           marks that stay; `name=` replaces or removes them later
    film.frame("Step 1", Dot(here, ORANGE), cells={goal: YELLOW})    these last for this frame
    film.still(40)                         one frame as a `Picture`; needs no `frame` call
    film.save("look.png", 40)              to look at; a `Picture` has `save` too

    Cell (x, y) is centred on the point (x, y), and y grows downwards. The view fits everything
    drawn. The marks are `Line`, `Dot`, `Box` and `Text`. Their widths and sizes are in pixels of
    a picture up to 600 wide, which a phone shrinks to 340: keep text at 14 or more.

    One picture or animation in each chapter takes `cover=True`, for the front page's gallery.

Controls
    panel = viz.Controls(view, "Drag the slider to change the size.", size=IntSlider(5, 1, 9))
    panel.set(size=7).shown                what `view(size=7)` returned; see `Controls` for buttons
"""

from aoclib.viz.animation import Animation, grid
from aoclib.viz.charts import chart, plain, subplots
from aoclib.viz.colours import (
    BLUE,
    FLOOR,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SERIES,
    SKY,
    WALL,
    YELLOW,
    Colour,
    blend,
    ramp,
)
from aoclib.viz.controls import Controls
from aoclib.viz.marks import Box, Dot, Line, Mark, Place, Text
from aoclib.viz.output import Html, Legend, Picture
from aoclib.viz.prose import listing, load, source, stuck, table

__all__ = [
    "BLUE",
    "FLOOR",
    "GREEN",
    "INK",
    "MUTED",
    "ORANGE",
    "PAPER",
    "PINK",
    "RED",
    "SERIES",
    "SKY",
    "WALL",
    "YELLOW",
    "Animation",
    "Box",
    "Colour",
    "Controls",
    "Dot",
    "Html",
    "Legend",
    "Line",
    "Mark",
    "Picture",
    "Place",
    "Text",
    "blend",
    "chart",
    "grid",
    "listing",
    "load",
    "plain",
    "ramp",
    "source",
    "stuck",
    "subplots",
    "table",
]
