"""What a chapter has on the site and not in its notebook: the box, and a link to it."""

import re
from pathlib import Path

from docutils import nodes
from jinja2 import Template
from sphinx.application import Sphinx

from aoclib import days, limits

BOX_TEMPLATE = Path(__file__).parent.parent / "templates" / "box.html"
BOX_ID = "check-your-own-input"


def page_of(day: int) -> str:
    return f"notebooks/day{day:02}"


def day_of(page: str) -> int | None:
    match = re.fullmatch(r"notebooks/day(\d\d)", page)
    return int(match[1]) if match else None


def raw_html(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def add_box(app: Sphinx, doctree: nodes.document) -> None:
    """End the chapter's "Stuck?" section with the box, and point to it from the opening."""
    if not (day := day_of(app.env.docname)):
        return
    app.env.note_dependency(str(BOX_TEMPLATE))
    defaults = {constant.name: constant.default for constant in days.constants(day)}
    form = Template(BOX_TEMPLATE.read_text(encoding="utf-8")).render(
        day=day,
        parts=days.parts(day),
        constants=" ".join(f"{name}={default}" for name, default in defaults.items()),
        is_intcode=day in days.INTCODE_DAYS,
        file_bytes=limits.current().file_bytes,
    )
    chapter, *sections = doctree.findall(nodes.section)
    stuck = next((found for found in sections if found[0].astext().startswith("Stuck")), chapter)
    stuck += nodes.section(
        "", nodes.title("", "Check your own input"), raw_html(form), ids=[BOX_ID]
    )
    end_opening(
        doctree,
        '<p class="to-the-box"><span class="live-whose">This page shows the book’s input.</span> '
        f'<a href="#{BOX_ID}">Bring your own</a> to rerun it, or to have an answer or a program '
        'checked. New here? See <a href="../book/how-to-read.html">how to read a chapter</a>.</p>',
    )


def end_opening(doctree: nodes.document, html: str) -> None:
    """Put `html` just above part 1, where it cannot push the first picture out of view."""
    chapter, first_part, *_ = doctree.findall(nodes.section)
    chapter.insert(chapter.index(first_part), raw_html(html))
