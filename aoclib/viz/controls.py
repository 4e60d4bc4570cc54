"""Widgets that run the real code again whenever the reader changes something."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any, Self

import ipywidgets as widgets  # type: ignore[import-untyped]

from aoclib.errors import InputError
from aoclib.viz.animation import Animation
from aoclib.viz.colours import RED
from aoclib.viz.live import scripted, with_widget
from aoclib.viz.output import NO_MATHS, Bundle, Html, Picture

Piece = Picture | Animation | Html | str
Shown = Piece | Sequence[Piece]


class Controls:
    """Shows `view(**values)` for the values of the widgets in `inputs`, and keeps it current.

    `view` returns a picture, an animation, a table, plain text, or a list of those. If it raises
    `InputError`, the message is shown instead. `invitation` is a sentence on what to try. Each of
    `buttons` calls its function and then runs `view` again. `extras` are widgets that the caller
    wires up, with `refresh`. On the site there is no kernel, so the first view is shown alone.

    A test drives it with `set` and `press`, and reads `shown`, `text` and `error`.
    """

    def __init__(
        self,
        view: Callable[..., Shown],
        invitation: str,
        /,
        *,
        buttons: Mapping[str, Callable[[], object]] | None = None,
        extras: Sequence[widgets.Widget] = (),
        **inputs: widgets.ValueWidget,
    ) -> None:
        self.view, self.invitation, self.inputs, self.extras = view, invitation, inputs, extras
        self.shown: Any = None
        self.error: str | None = None
        self.buttons = {name: self._button(name, act) for name, act in (buttons or {}).items()}
        for name, widget in inputs.items():
            widget.description = widget.description or name.replace("_", " ").capitalize()
            widget.style.description_width = "initial"
            widget.layout.max_width = "95%"
            if widget.has_trait("continuous_update") and not isinstance(widget, widgets.Textarea):
                widget.continuous_update = False  # or a drag would queue up a run for every step
            widget.observe(lambda _: self.refresh(), "value")
        self._page = widgets.HTML()
        self._screen = widgets.VBox()
        row = widgets.HBox(list(self.buttons.values()), layout={"flex_flow": "row wrap"})
        heading = widgets.HTML(f"✎ {escape(invitation)}")
        self.widget = widgets.VBox([heading, *inputs.values(), *extras, row, self._screen])
        self.widget.add_class("aoc-controls")
        self.refresh()

    def refresh(self, action: Callable[[], object] | None = None) -> None:
        """Do `action`, if there is one, and show the view as it now is."""
        try:
            if action:
                action()
            values = {name: widget.value for name, widget in self.inputs.items()}
            self.shown, self.error = self.view(**values), None
        except InputError as error:
            self.shown, self.error = None, str(error)
        self._html = "".join(map(_html, self._pieces()))
        replaced = [child for child in self._screen.children if child is not self._page]
        if any(isinstance(piece, Animation) for piece in self._pieces()):
            self._screen.children = [scripted(self._html)]
        else:  # Changing one widget's value does not flicker, which matters in a game.
            self._page.value = self._html
            self._screen.children = [self._page]
        for child in replaced:  # ipywidgets keeps every widget until it is closed
            child.close()

    def set(self, **values: object) -> Self:
        """Change some widgets, as a reader would."""
        for name, value in values.items():
            self.inputs[name].value = value
        return self

    def press(self, name: str) -> Self:
        """Click a button, as a reader would."""
        self.buttons[name].click()
        return self

    @property
    def text(self) -> str:
        """What is on show, in words: text, alt text and captions, or the error."""
        return "\n".join(map(str, self._pieces()))

    def __repr__(self) -> str:
        return f"Controls: {self.invitation}\n{self.text}"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        note = (
            '<p class="aoc-note"><em>✎ Run this cell in Jupyter (<code>make lab</code>) to get '
            f"its controls. {escape(self.invitation)}</em></p>"
        )
        html = f'<div class="aoc-controls">{self._html}{note}</div>'
        return with_widget({"text/html": html, "text/plain": repr(self)}, self.widget), {}

    def _button(self, name: str, action: Callable[[], object]) -> widgets.Button:
        button = widgets.Button(description=name, layout={"width": "auto", "min_width": "64px"})
        button.on_click(lambda _: self.refresh(action))
        return button

    def _pieces(self) -> Sequence[Piece]:
        if self.error is not None:
            return [Html(_preformatted(self.error, f"border-left:4px solid {RED}"), self.error)]
        return self.shown if isinstance(self.shown, list | tuple) else [self.shown]


def _html(piece: Piece) -> str:
    return _preformatted(piece) if isinstance(piece, str) else piece.html()


def _preformatted(text: str, style: str = "") -> str:
    return (
        f'<pre class="{NO_MATHS}" style="margin:6px 0;padding:6px 10px;line-height:1.35;'
        f'white-space:pre-wrap;overflow-wrap:anywhere;{style}">{escape(text)}</pre>'
    )
