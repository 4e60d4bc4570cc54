"""The ipywidgets that stand in for stored HTML while a kernel is running."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]
from IPython.display import publish_display_data

from aoclib.viz.colours import INK, PAPER
from aoclib.viz.output import Bundle

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# A widget dies with its kernel, and a saved notebook then has only an error to show for it. So the
# HTML is an output of its own, and these rules show whichever of the two works. Each front end
# wraps outputs in its own way, so the first rule looks only for neighbours that hold one twin each.
DEAD = ".jupyter-widgets-disconnected"
ONE_OF_THE_TWO = (
    "<style>"
    f":has(+ * .aoc-twin:not({DEAD})):not(:has(+ * .aoc-stored)) .aoc-stored,"
    f".aoc-twin{DEAD},"
    ".jp-OutputArea-child:has(.aoc-stored) + :has(.jupyter-widgets):not(:has(.aoc-live))"
    "{display:none!important}</style>"
)
# A button of ipywidgets 7 has no `text_color`.
TILE_INKS = f"<style>.aoc-live .aoc-tile{{color:{PAPER}}}.aoc-live .aoc-dark{{color:{INK}}}</style>"


def display_both(stored: Bundle, widget: widgets.Widget) -> None:
    """Show `widget`, and what stays in the notebook when the kernel has gone."""
    data, metadata = stored
    html = f'{ONE_OF_THE_TWO}<div class="aoc-stored">{data["text/html"]}</div>'
    publish_display_data(data | {"text/html": html}, metadata)  # type: ignore[no-untyped-call]
    widget.add_class("aoc-twin")
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    publish_display_data({WIDGET_VIEW: view})  # type: ignore[no-untyped-call]


def scripted(html: str) -> widgets.Output:
    """A widget that shows `html` and runs its scripts, which `widgets.HTML` does not."""
    output = {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
    return widgets.Output(outputs=(output,))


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
        self.add_class("aoc-live").add_class("aoc-framed")


class CommandBox(widgets.Text):  # type: ignore[misc]
    """Sends a line when Enter is pressed.

    A value that follows each key is held back while the kernel is busy, and Enter overtakes it.
    So the value comes once: after the message for Enter, or without one if the box is left.
    """

    def __init__(self, send_line: Callable[[str], object], example: str, **look: Any) -> None:
        super().__init__(placeholder=example, continuous_update=False, **look)
        self.send_line, self.example, self.is_entered = send_line, example, False
        self.on_msg(self._enter)
        self.observe(self._take, "value")

    def _enter(self, _: object, message: dict[str, Any], __: object) -> None:
        self.is_entered |= message.get("event") == "submit"

    def _take(self, change: Any) -> None:
        if line := change.new:
            is_entered, self.is_entered, self.value = self.is_entered, False, ""
            self.placeholder = self.example if is_entered else f"Not sent without Enter: {line}"
            if is_entered:
                self.send_line(line)


class ControlsWidget(widgets.VBox):  # type: ignore[misc]
    """Draws what a `Controls` describes, and tells it what the reader does."""

    def __init__(self, controls: Any) -> None:
        self.controls, self.updating = controls, False
        described = controls.describe()
        made = {field["name"]: self._field(field) for field in described["fields"]}
        self.fields = {name: made.get(name, given) for name, given in controls.inputs.items()}
        self.clock = self._clock(described["clock"]) if described["clock"] else None
        self.row = widgets.HBox(layout={"flex_flow": "row wrap"})
        self.page, self.screen = widgets.HTML(), widgets.VBox()
        heading = widgets.HTML(f"{TILE_INKS}✎ {escape(controls.invitation)}")
        extras = list(controls.extras)
        if self.clock:  # Its buttons are bare icons.
            extras.append(widgets.HBox([widgets.Label("Start or stop the clock:"), self.clock]))
        super().__init__([heading, *self.fields.values(), *extras, self.row, self.screen])
        self.add_class("aoc-live").add_class("aoc-controls")
        controls.on_change.append(self.update)
        self.update()

    def update(self) -> None:
        described = self.controls.describe()
        self.updating = True
        for field in described["fields"]:
            widget = self.fields[field["name"]]
            if field["kind"] == "tiles":
                self._paint(widget, field)
            elif field["kind"] != "command":
                if field["kind"] == "choice" and list(widget.options) != field["options"]:
                    widget.options = field["options"]
                widget.value = field["value"]
        if self.clock:
            setattr(self.clock, self.playing, described["clock"]["running"])
        self.updating = False
        if described["buttons"] != [button.description for button in self.row.children]:
            self._fill(self.row, [self._button(name) for name in described["buttons"]])
        html = "".join(piece.html() for piece in self.controls.pieces)
        if "<script>" in html:
            self._fill(self.screen, [scripted(html)])
        else:  # Changing one widget's value does not flicker, which matters in a game.
            self.page.value = html
            self._fill(self.screen, [self.page])

    def _fill(self, box: widgets.Box, children: list[widgets.Widget]) -> None:
        replaced, box.children = box.children, children
        for child in replaced:  # ipywidgets keeps every widget until it is closed
            if child is not self.page:
                child.close()

    def _on(self, widget: widgets.Widget, trait: str, event: Callable[[Any], object]) -> None:
        widget.observe(lambda it: self.updating or self.controls.handle(event(it.new)), trait)

    def _button(self, name: str) -> widgets.Button:
        button = widgets.Button(description=name, layout={"width": "auto", "min_width": "64px"})
        button.on_click(lambda _: self.controls.handle({"press": name}))
        return button

    def _clock(self, clock: dict[str, Any]) -> widgets.Play:
        interval = round(1000 * clock["seconds"])
        play = widgets.Play(max=10**9, interval=interval, show_repeat=False)
        self.playing = "playing" if play.has_trait("playing") else "_playing"  # in ipywidgets 7
        self._on(play, self.playing, lambda running: {"clock": running})
        self._on(play, "value", lambda _: {"tick": True})
        return play

    def _field(self, field: dict[str, Any]) -> widgets.Widget:
        kind, name = field["kind"], field["name"]
        look = {"description": field["label"], "style": {"description_width": "initial"}}
        look["layout"] = {"width": "95%", "max_width": "600px"}
        if kind == "tiles":
            return widgets.GridBox(layout={"grid_gap": "2px", "margin": "6px 0"})
        if kind == "command":
            return CommandBox(
                lambda line: self.controls.handle({"set": name, "value": line}),
                field["example"],
                **look,
            )
        if kind == "choice":
            widget = widgets.Dropdown(options=field["options"], **look)
        elif kind == "slider":  # Without the last option, a drag would queue a run for each step.
            ends = {"min": field["low"], "max": field["high"]}
            widget = widgets.IntSlider(**ends, **look, continuous_update=False)
        elif field["lines"] > 1:
            widget = widgets.Textarea(rows=field["lines"], **look)
        else:
            widget = widgets.Text(**look, continuous_update=False)
        self._on(widget, "value", lambda value: {"set": name, "value": value})
        return widget

    def _paint(self, board: widgets.GridBox, field: dict[str, Any]) -> None:
        rows = field["tiles"]
        tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        columns = f"repeat({len(rows[0])}, minmax(0, 34px))"
        if (len(board.children), board.layout.grid_template_columns) != (len(tiles), columns):
            board.layout.grid_template_columns = columns
            self._fill(board, [self._tile({"tap": field["name"], "at": at}) for at in tiles])
        for button, tile in zip(board.children, tiles.values(), strict=True):
            button.description, button.tooltip = tile["text"], tile["name"]
            button.style.button_color = tile["colour"]
            (button.add_class if tile["ink"] == INK else button.remove_class)("aoc-dark")

    def _tile(self, event: dict[str, Any]) -> widgets.Button:
        button = widgets.Button(layout={"width": "100%", "margin": "0", "padding": "0"})
        button.on_click(lambda _: self.controls.handle(event))
        return button.add_class("aoc-tile")
