"""Fields and buttons that run the real code again whenever the reader changes something."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from html import escape
from typing import Any, Self

from aoclib.errors import InputError
from aoclib.grid import Point
from aoclib.viz.animation import Animation
from aoclib.viz.colours import RED
from aoclib.viz.fields import Clock, Command, Field
from aoclib.viz.output import Bundle, Html, Picture, preformatted

Piece = Picture | Animation | Html | str
Shown = Piece | Sequence[Piece]
Buttons = Mapping[str, Callable[[], object]]


class Controls:
    """Shows `view(**values)` for the values of the fields in `inputs`, and keeps it current.

    `view` returns a picture, an animation, a table, plain text, or a list of those. If it raises
    `InputError`, the cause is shown instead. `invitation` is a sentence on what to try. Each of
    `buttons` calls its function and then runs `view` again; for buttons that come and go, give a
    function that returns them. On the site, `keys` such as "ArrowLeft" press the buttons named.

    An input may also be an ipywidget, and `extras` are ipywidgets that the caller wires up, with
    `refresh`. Those show only in Jupyter.

    A test drives it with `set`, `press`, `tap` and `tick`, and reads `shown`, `text` and `error`.
    """

    def __init__(
        self,
        view: Callable[..., Shown],
        invitation: str,
        /,
        *,
        buttons: Buttons | Callable[[], Buttons] | None = None,
        keys: Mapping[str, str] | None = None,
        clock: Clock | None = None,
        extras: Sequence[Any] = (),
        **inputs: Any,
    ) -> None:
        self.view, self.invitation, self.inputs, self.extras = view, invitation, inputs, extras
        self._buttons, self.keys, self.clock = buttons or {}, dict(keys or {}), clock
        self.shown: Any = None
        self.error: str | None = None
        self.on_change: list[Callable[[], None]] = []
        for name, given in inputs.items():
            label = name.replace("_", " ").capitalize()
            if isinstance(given, Field):
                given.label = given.label or label
            else:
                given.description = given.description or label
                given.observe(lambda _: self.refresh(), "value")
        self.refresh()

    @property
    def buttons(self) -> Buttons:
        return self._buttons() if callable(self._buttons) else self._buttons

    @property
    def values(self) -> dict[str, Any]:
        held = self.inputs.items()
        return {name: given.value for name, given in held if not isinstance(given, Command)}

    def refresh(self, action: Callable[[], object] | None = None) -> Self:
        """Do `action`, if there is one, and show the view as it now is."""
        try:
            if action:
                action()
            self.shown, self.error = self.view(**self.values), None
        except InputError as error:
            self.shown, self.error = None, error.cause
            if self.clock:
                self.clock.running = False
        for listener in self.on_change:
            listener()
        return self

    def set(self, **values: object) -> Self:
        """Change some fields, as a reader would."""

        def change() -> None:
            for name, value in values.items():
                if isinstance(given := self.inputs[name], Field):
                    given.take(value)
                else:
                    given.value = value

        return self.refresh(change)

    def press(self, name: str) -> Self:
        """Click a button."""
        return self.refresh(self.buttons[name])

    def tap(self, name: str, point: Point) -> Self:
        """Click a tile."""
        tiles = self.inputs[name]
        return self.refresh(lambda: tiles.take(tiles.tap(tiles.value, point)))

    def tick(self) -> Self:
        """Let the clock tick once."""

        def advance() -> None:
            if self.clock and self.clock.tick() is False:
                self.clock.running = False

        return self.refresh(advance)

    def handle(self, event: Mapping[str, Any]) -> Self:
        """Act on what the reader did. A click or a tick that comes too late does nothing."""
        match event:
            case {"set": name, "value": value}:
                return self.set(**{name: value})
            case {"tap": name, "at": [x, y]}:
                return self.tap(name, (x, y))
            case {"press": name} if name in self.buttons:
                return self.press(name)
            case {"tick": True} if self.clock and self.clock.running:
                return self.tick()
            case {"clock": running} if self.clock:
                self.clock.running = running
                return self.refresh()
        return self

    def describe(self) -> dict[str, Any]:
        """The fields and buttons as they now stand, fit for JSON."""
        fields = (item for item in self.inputs.items() if isinstance(item[1], Field))
        return {
            "invitation": self.invitation,
            "fields": [{"name": name, **given.describe()} for name, given in fields],
            "buttons": list(self.buttons),
            "keys": self.keys,
            "clock": self.clock and {"seconds": self.clock.seconds, "running": self.clock.running},
        }

    @property
    def pieces(self) -> Sequence[Picture | Animation | Html]:
        """What is on show."""
        if self.error is not None:
            return [preformatted(self.error, f"border-left:4px solid {RED}")]
        shown = self.shown if isinstance(self.shown, list | tuple) else [self.shown]
        return [preformatted(piece) if isinstance(piece, str) else piece for piece in shown]

    @property
    def text(self) -> str:
        """What is on show, in words: text, alt text and captions, or the error."""
        return "\n".join(map(str, self.pieces))

    def __repr__(self) -> str:
        return f"Controls: {self.invitation}\n{self.text}"

    def html(self, view: str | None = None) -> str:
        """The view, with the description from which the site draws the fields."""
        view = "".join(piece.html() for piece in self.pieces) if view is None else view
        described = escape(json.dumps(self.describe(), separators=(",", ":")), quote=False)
        return (
            f"""<div class="aoc-controls" data-controls='{described.replace("'", "&#39;")}'>"""
            f'<p class="aoc-note"><em>✎ {escape(self.invitation)}</em> '
            '<span class="aoc-unrun">Run this cell to get its controls.</span></p>'
            f'<div class="aoc-view">{view}</div></div>'
        )

    @cached_property
    def widget(self) -> Any:
        """The same as ipywidgets."""
        from aoclib.viz.live import ControlsWidget

        return ControlsWidget(self)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return {"text/html": self.html(), "text/plain": repr(self)}, {}

    def _ipython_display_(self) -> None:
        from aoclib.viz.live import display_both

        display_both(self._repr_mimebundle_(), self.widget)
