"""Things side by side where there is room, and one above another on a phone."""

from collections.abc import Callable, Sequence
from operator import methodcaller

from aoclib.viz.output import Html, Picture

ROW = "display:flex;flex-wrap:wrap;gap:0 12px;justify-content:center;align-items:flex-start"


class Columns(Html):
    """Each column is a list of pieces. The last may be no more than `widest` pixels wide."""

    def __init__(self, *columns: Sequence[Html | Picture], widest: int) -> None:
        super().__init__("", "\n".join(str(piece) for column in columns for piece in column))
        self.columns, self.widest = columns, widest

    def html(self, render: Callable[[Html | Picture], str] = methodcaller("html")) -> str:
        limits = ["none"] * (len(self.columns) - 1) + [f"{self.widest}px"]
        columns = (
            f'<div style="flex:1 1 320px;min-width:0;max-width:{limit}">'
            f"{''.join(map(render, column))}</div>"
            for column, limit in zip(self.columns, limits, strict=True)
        )
        return f'<div style="{ROW}">{"".join(columns)}</div>'
