"""A cell's result as HTML for a page that has `player.js`: no script of its own, and no Pillow."""

from aoclib.viz.animation import Animation, Still
from aoclib.viz.columns import Columns
from aoclib.viz.controls import Controls
from aoclib.viz.listings import Listing
from aoclib.viz.output import Html, Picture, preformatted


def html(result: object) -> str:
    if isinstance(result, Animation | Still):
        return result.unpainted()
    if isinstance(result, Controls):
        return result.html(view(result))
    if isinstance(result, Columns):
        return result.html(html)
    if isinstance(result, Html | Picture):
        return result.html()
    return preformatted(result.text if isinstance(result, Listing) else repr(result)).html()


def view(controls: Controls) -> str:
    """What a control now shows below its fields."""
    return "".join(map(html, controls.pieces))
