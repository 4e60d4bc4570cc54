"""Put the plain solutions on the site, and offer each under its chapter's "Both stars"."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from book import solutions

from .chapters import day_of, raw_html


def offer(app: Sphinx, doctree: nodes.document) -> None:
    for section in doctree.findall(nodes.section):
        if (day := day_of(app.env.docname)) and "both-stars" in section["ids"]:
            name = f"day{day:02}.py"
            beside = f", save {link('computer.py')} beside it,"
            needs_computer = any(
                "tag_solution" in cell["classes"] and "from computer import" in cell.astext()
                for cell in doctree.findall(nodes.container)
            )
            section += raw_html(
                f'<p class="download">Download the whole program, {link(name)}'
                f"{beside if needs_computer else ','} and run "
                f'<code class="literal">python {name} input.txt</code>.</p>'
            )


def link(name: str) -> str:
    return f'<a href="../solutions/{name}" download>{name}</a>'


def publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        solutions.publish(Path(app.outdir, "solutions"))
