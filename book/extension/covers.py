"""Cover a chapter's walkthroughs: all from a line that starts "Spoilers" to the section's end."""

from docutils import nodes
from sphinx.application import Sphinx

from .chapters import BOX_ID, day_of, end_opening, raw_html

SHOW_EVERYTHING = (
    '<p class="show-everything" hidden><button type="button">Show everything</button></p>'
)
WAYS_OUT = (
    f'<p class="to-the-box"><a href="#stuck">Stuck?</a> See the usual mistakes, or '
    f'<a href="#{BOX_ID}">have your program or your answer checked</a>.</p>'
)


def cover_walkthroughs(app: Sphinx, doctree: nodes.document) -> None:
    if not day_of(app.env.docname):
        return
    app.env.metadata[app.env.docname]["tocdepth"] = 2  # Deeper headings name the methods.
    end_opening(doctree, SHOW_EVERYTHING)
    for warning in list(doctree.findall(nodes.block_quote)):
        if warning.astext().startswith("Spoilers"):
            section = warning.parent
            title = section[0].astext()
            is_part = title.startswith("Part")
            what = f"the walkthrough of {title.lower()}" if is_part else "more, with spoilers"
            it = what if is_part else "this section"
            opening = f'<details class="cover" id="{section["ids"][0]}-uncovered">'
            summary = f"<summary><span>Show {what}</span><span>Hide {it}</span></summary>"
            section.replace(warning, raw_html(WAYS_OUT * is_part + opening + summary))
            section.append(raw_html("</details>"))
