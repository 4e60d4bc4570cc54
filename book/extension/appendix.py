"""The box in which "Inside an Intcode program" takes one of the reader's own programs."""

from docutils import nodes
from jinja2 import Template
from sphinx.application import Sphinx

from aoclib import days, limits

from .chapters import BOX_ID, BOX_TEMPLATE, end_opening, raw_html

PAGE = "notebooks/inside_intcode"
TEMPLATE = BOX_TEMPLATE.with_name("program_box.html")
DAYS_OPENED = 13, 19, 25  # by the page's cells, so its menu offers these first


def add_box(app: Sphinx, doctree: nodes.document) -> None:
    """Put the box after the debugger, below all that it changes, and point to it from the top."""
    if app.env.docname != PAGE:
        return
    app.env.note_dependency(str(TEMPLATE))
    form = Template(TEMPLATE.read_text(encoding="utf-8")).render(
        days=dict.fromkeys([*DAYS_OPENED, *sorted(days.INTCODE_DAYS)]),
        file_bytes=limits.current().file_bytes,
    )
    (debugger,) = (it for it in doctree.findall(nodes.section) if "the-debugger" in it["ids"])
    box = nodes.section("", nodes.title("", "Open your own input"), raw_html(form), ids=[BOX_ID])
    debugger.parent.insert(debugger.parent.index(debugger) + 1, box)
    end_opening(
        doctree,
        f'<p class="to-the-box"><a href="#{BOX_ID}">Bring your own input</a> to see these steps '
        "run on it.</p>",
    )
