"""How a chapter on the site differs from its notebook: it has the box, and less plumbing."""

import ast
import re
from pathlib import Path

from docutils import nodes
from jinja2 import Template
from sphinx.application import Sphinx

from aoclib import days, limits

BOX_TEMPLATE = Path(__file__).parent.parent / "templates" / "box.html"
BOX_ID = "check-your-own-input"
PHONE_COLUMNS = 44


def page_of(day: int) -> str:
    return f"notebooks/day{day:02}"


def day_of(page: str) -> int | None:
    match = re.fullmatch(r"notebooks/day(\d\d)", page)
    return int(match[1]) if match else None


def raw_html(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def add_box(app: Sphinx, doctree: nodes.document) -> None:
    """End the chapter's "Stuck?" section with the box, and point to it from under the title."""
    if not (day := day_of(app.env.docname)):
        return
    app.env.note_dependency(str(BOX_TEMPLATE))
    form = Template(BOX_TEMPLATE.read_text(encoding="utf-8")).render(
        day=day, parts=days.parts(day), file_bytes=limits.current().file_bytes
    )
    chapter, *sections = doctree.findall(nodes.section)
    stuck = next((found for found in sections if found[0].astext().startswith("Stuck")), chapter)
    stuck += nodes.section(
        "", nodes.title("", "Check your own input"), raw_html(form), ids=[BOX_ID]
    )
    chapter.insert(
        1,
        raw_html(
            f'<p class="to-the-box">Answer rejected? <a href="#{BOX_ID}">Check it against your '
            "own input</a>, without seeing the right one.</p>"
        ),
    )


def hide_plumbing(app: Sphinx, doctree: nodes.document) -> None:
    """Where a cell only fetches text to show, such as the library's source, show the text alone."""
    for cell in list(doctree.findall(nodes.container)):
        if "cell_input" not in cell["classes"] or not (call := lone_call(cell.astext())):
            continue
        function = ast.unparse(call.func)
        if function == "viz.source":
            owners = (ast.unparse(argument).partition(".")[0] for argument in call.args)
            modules = dict.fromkeys(name for name in owners if re.fullmatch(r"day\d\d", name))
            files = ", ".join(f"aoclib/days/{name}.py" for name in modules)
            cell.parent["classes"].append("library-source")
            cell.parent.replace(cell, nodes.paragraph("", f"From {files or 'aoclib'}"))
        elif function == "viz.stuck":
            cell.parent.remove(cell)


def wrap_sentences(app: Sphinx, doctree: nodes.document) -> None:
    """Let printed sentences wrap on a phone. Grids and columns must keep their lines."""
    for block in doctree.findall(nodes.literal_block):
        long_lines = [line for line in block.astext().splitlines() if len(line) > PHONE_COLUMNS]
        is_prose = all(re.search(r"[A-Za-z]{2}[:,]? ", x) and "   " not in x for x in long_lines)
        if "output" in block["classes"] and is_prose:
            block["classes"].append("sentences")


def lone_call(code: str) -> ast.Call | None:
    """The call that is all of `code`, if it is one."""
    try:
        expression = ast.parse(code, mode="eval").body
    except SyntaxError:
        return None
    return expression if isinstance(expression, ast.Call) else None
