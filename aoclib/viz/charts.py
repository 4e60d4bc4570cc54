"""Matplotlib figures in the book's style. Matplotlib loads when the first is drawn."""

from typing import TYPE_CHECKING, Any

from aoclib.viz.colours import FLOOR, INK, MUTED, PAPER, RAMP_STOPS, SERIES, WALL
from aoclib.viz.output import DENSITY, Legend, Picture

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WIDTH = 6.25  # inches, which is 600 CSS pixels; 12-point text is still legible on a phone
STYLE: dict[Any, Any] = {
    "figure.dpi": 96 * DENSITY,
    "figure.facecolor": PAPER,
    "figure.constrained_layout.use": True,
    "font.family": "DejaVu Sans",
    "font.size": 12,
    "text.color": INK,
    "axes.facecolor": PAPER,
    "axes.edgecolor": WALL,
    "axes.labelcolor": INK,
    "axes.titlesize": 13,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.prop_cycle": f"cycler(color={list(SERIES)})",
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.labelsize": 11,
    "ytick.labelsize": 11,
    "grid.color": FLOOR,
    "lines.linewidth": 2,
    "patch.edgecolor": INK,
    "legend.fontsize": 11,
    "legend.edgecolor": "none",
    "legend.framealpha": 0.85,
    "image.cmap": "aoclib",
    "image.interpolation": "nearest",
}


def subplots(
    rows: int = 1, columns: int = 1, *, height: float = 3.4, **options: Any
) -> tuple["Figure", Any]:
    """Like `pyplot.subplots`, with `height` in inches. It makes the style matplotlib's default."""
    import matplotlib
    from matplotlib.colors import LinearSegmentedColormap
    from matplotlib.figure import Figure

    if "aoclib" not in matplotlib.colormaps:
        matplotlib.colormaps.register(LinearSegmentedColormap.from_list("aoclib", RAMP_STOPS))
    matplotlib.rcParams.update(STYLE)
    figure = Figure(figsize=(WIDTH, height))
    return figure, figure.subplots(rows, columns, **options)


def chart(
    figure: "Figure",
    *,
    alt: str,
    caption: str = "",
    legend: Legend | None = None,
    cover: bool = False,
) -> Picture:
    """A finished figure, ready to show. A `legend` goes below it, as text that wraps."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    canvas = FigureCanvasAgg(figure)
    # The layout solver's last digits vary from run to run, which can move a pixel.
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for axes in figure.axes:
        left, bottom, width, height = (round(x, 6) for x in axes.get_position(original=True).bounds)
        axes.set_position((left, bottom, width, height))
    pixels, size = canvas.print_to_buffer()  # type: ignore[no-untyped-call]
    image = Image.frombytes("RGBA", size, pixels)
    return Picture(image, alt, caption=caption, legend=legend, cover=cover)


def plain(text: object) -> str:
    """`text`, escaped so that matplotlib does not set it as maths."""
    return str(text).replace("$", r"\$")
