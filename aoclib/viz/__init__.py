"""The book's pictures, animations and controls. `aoclib.viz.scenes` holds each day's scenes.

Everything here shows itself as the last line of a cell, in Jupyter and on the site.

Text
    text = viz.start(24)                   the input, also as a file named by sys.argv[1]
    viz.check_answers(24, text, a, b)      whether the plain answers are aoclib's
    viz.check(function, examples)          what is still wrong with an exercise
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
    film.save("look.png", 40)              one frame; a .gif or an .html file holds them all

    Cell (x, y) is centred on the point (x, y), and y grows downwards. The view fits everything
    drawn. The marks are `Line`, `Dot`, `Box` and `Text`. Their widths and sizes are in pixels of
    a picture up to 600 wide, which a phone shrinks to 340: keep text at 14 or more.

    One picture or animation in each chapter takes `cover=True`, for the front page's gallery.

Controls
    panel = viz.Controls(view, "Drag the slider to change the size.", size=Slider(5, 1, 9))
    panel.set(size=7).shown                what `view(size=7)` returned; see `Controls` for buttons

    The fields are `Slider`, `Choice`, `TextBox`, `Command` and `Tiles`. No control draws a chart,
    since the site has no matplotlib.
"""

from aoclib.viz import page
from aoclib.viz.animation import Animation, grid
from aoclib.viz.chapter import check_answers, load, start, stuck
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
from aoclib.viz.exercises import check
from aoclib.viz.fields import Choice, Clock, Command, Slider, TextBox, Tiles, cycle
from aoclib.viz.listings import listing, source
from aoclib.viz.marks import Box, Dot, Line, Mark, Place, Text
from aoclib.viz.output import Html, Legend, Picture
from aoclib.viz.tables import table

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
    "Choice",
    "Clock",
    "Colour",
    "Command",
    "Controls",
    "Dot",
    "Html",
    "Legend",
    "Line",
    "Mark",
    "Picture",
    "Place",
    "Slider",
    "Text",
    "TextBox",
    "Tiles",
    "blend",
    "chart",
    "check",
    "check_answers",
    "cycle",
    "grid",
    "listing",
    "load",
    "page",
    "plain",
    "ramp",
    "source",
    "start",
    "stuck",
    "subplots",
    "table",
]
