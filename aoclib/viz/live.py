"""The ipywidgets that stand in for stored HTML while a kernel is running."""

from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class PlayerWidget(widgets.VBox):  # type: ignore[misc]
    """The player, and a `frame` widget that moves it and follows it to wherever it stops.

    The browser draws the frames itself, so an animation keeps its pace while the kernel is busy.
    """

    def __init__(self, html: str, frames: int, start: int) -> None:
        self.frame = widgets.BoundedIntText(
            start,
            min=0,
            max=max(frames - 1, 0),
            description="Go to frame",
            layout={"width": "180px", "align_self": "center"},
        )
        super().__init__([scripted(html), self.frame])
        self.add_class("aoc-live")


def scripted(html: str) -> widgets.Output:
    """A widget that shows `html` and runs its scripts, which `widgets.HTML` does not."""
    output = {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
    return widgets.Output(outputs=(output,))


def with_widget(data: dict[str, Any], widget: widgets.Widget) -> dict[str, Any]:
    """A cell's output, with a view of `widget` that Jupyter will prefer to the rest."""
    return data | {WIDGET_VIEW: widget._repr_mimebundle_()[WIDGET_VIEW]}
