"""Controls that show a program without running it: each function as Python, beside its map."""

from functools import lru_cache
from html import escape

from aoclib import viz
from aoclib.errors import InputError
from aoclib.intcode.decompiler import Decompilation
from aoclib.intcode.mapping import Function, Map
from aoclib.viz.columns import Columns
from aoclib.viz.output import NO_MATHS, Html, preformatted
from aoclib.viz.scenes.inside_intcode.diagrams import WIDTH, call_graph, flow
from aoclib.viz.scenes.inside_intcode.shelf import Programs, Shelf

CALL_GRAPH = "the call graph"
MAP_WIDTH = WIDTH + 16  # with its card. No wider, so that all its pictures have one scale.
CODE = "margin:6px 0;padding:6px 10px;line-height:1.35;white-space:pre-wrap;overflow-wrap:anywhere"


@lru_cache(maxsize=1)  # for all the views of a map, and for the next cell's too
def _decompiled(chart: Map) -> dict[int, str] | InputError:
    try:
        return Decompilation(chart).functions
    except InputError as refusal:
        return refusal


class Reader:
    """The views of one program, by the names in `views`."""

    def __init__(self, chart: Map) -> None:
        self.chart = chart
        self.functions = {function.name: function for function in chart.functions.values()}
        self.views = [CALL_GRAPH, *self.functions]

    def view(self, show: str) -> Columns:
        if not (function := self.functions.get(show)):
            return Columns(call_graph(self.chart), widest=MAP_WIDTH)
        return Columns([self._python(function)], flow(self.chart, function), widest=MAP_WIDTH)

    def _python(self, function: Function) -> Html:
        if isinstance(texts := _decompiled(self.chart), InputError):
            return preformatted(texts.cause)
        if not (text := texts.get(function.entry)):
            return preformatted(f"No call leads to {function.name}, so it is not decompiled.")
        lines = "".join(map(_hanging, text.splitlines()))
        return Html(f'<pre class="{NO_MATHS}" style="{CODE}">{lines}</pre>', text)


def _hanging(line: str) -> str:
    """A line of Python that, if it has to wrap, goes on further in than it began."""
    indent = len(line) - len(line.lstrip()) + 2
    style = f"display:block;padding-left:{indent}ch;text-indent:-{indent}ch"
    return f'<span style="{style}">{escape(line)}\n</span>'


def atlas(chart: Map, entry: int | None = None) -> viz.Controls:
    """The call graph, or the function at `entry`, with a menu of the rest."""
    reader = Reader(chart)
    menu = viz.Choice(CALL_GRAPH if entry is None else chart.functions[entry].name, reader.views)
    return viz.Controls(reader.view, "Choose a function to see its Python and its map.", show=menu)


def explorer(day: int, held: Programs | None = None) -> viz.Controls:
    """An atlas of any day's program, or of one that is pasted."""
    shelf, menu = Shelf(day, held), viz.Choice(CALL_GRAPH, [CALL_GRAPH])
    opened: dict[tuple[str, str], tuple[str, Reader]] = {}  # only the latest

    def view(**_: str) -> list[str | Html]:
        if (choice := shelf.choice()) not in opened:
            opened.clear()
            menu.value, menu.options = CALL_GRAPH, [CALL_GRAPH]
            chosen = shelf.take()
            if not (reader := Reader(Map(chosen.program))).functions:
                raise InputError("The program starts with no instruction, so it has no map.")
            opened[choice], menu.options = (chosen.whose, reader), reader.views
        whose, reader = opened[choice]
        return [whose, reader.view(menu.value)]

    invitation = "Choose a program, and then one of its functions."
    return viz.Controls(view, invitation, program=shelf.menu, pasted=shelf.box, show=menu)
