"""Ways through the book that follow one idea. Each is listed whole, and signposted on its pages."""

from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from .chapters import day_of, page_of, raw_html


class Thread(NamedTuple):
    name: str
    about: str
    stops: dict[int | str, str]  # a day or an appendix, and what it adds to the thread

    def pages(self) -> list[str]:
        return [page_of(s) if isinstance(s, int) else f"notebooks/{s}" for s in self.stops]


APPENDICES = {
    "notebooks/inside_intcode": "Inside a program",
    "notebooks/fast_intcode": "Fast Intcode",
    "notebooks/compiling": "Compiling",
}
THREADS = (
    Thread(
        "Build a computer",
        "Grow an Intcode machine from three instructions, then make it fast and compile for it.",
        {
            2: "fetch, decode, execute",
            5: "parameter modes and jumps",
            7: "machines that pause for input",
            9: "a relative base, and memory that grows",
            "inside_intcode": "a map of a program, a decompiler and a debugger",
            "fast_intcode": "the same machine, many times quicker",
            "compiling": "from Python to Intcode",
        },
    ),
    Thread(
        "Talk to a machine",
        "The input is a program. Paint with it, play it, and question it.",
        {
            11: "a robot that paints",
            13: "an arcade game",
            15: "a droid in an unseen maze",
            17: "a robot that takes routines",
            19: "a beam, probed point by point",
            21: "a droid that runs your logic",
            23: "fifty machines in a network",
            25: "a text adventure",
        },
    ),
    Thread(
        "Find a way",
        "Get from here to there, on maps that grow stranger each time.",
        {
            6: "paths in a tree",
            14: "an order that respects every dependency",
            15: "breadth-first search",
            18: "Dijkstra’s algorithm, with keys in the state",
            20: "a maze with no bottom",
            25: "mapping a ship, and searching subsets",
        },
    ),
    Thread(
        "Let the maths do it",
        "Days on which a little thought with pencil and paper goes a long way.",
        {
            1: "a series that shrinks",
            4: "counting only what can qualify",
            10: "exact directions, by the gcd",
            12: "cycles, and their least common multiple",
            16: "prefix sums and binomials",
            22: "modular arithmetic and repeated squaring",
        },
    ),
    Thread(
        "Work on a grid",
        "Ways to hold a plane in memory, and to move about in it.",
        {
            3: "sets of points, then segments",
            8: "layers of pixels",
            10: "lines of sight",
            11: "a grid with no edges",
            19: "following a boundary",
            24: "a grid in one integer",
        },
    ),
)


class Threads(SphinxDirective):
    """Every thread, as a section with its stops. What each adds is folded, as it is a method."""

    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(__file__)
        sections: list[nodes.Node] = []
        for thread in THREADS:
            stops = nodes.bullet_list()
            for page, adds in zip(thread.pages(), thread.stops.values(), strict=True):
                line = nodes.paragraph("", "", link(page), nodes.Text(f" — {adds}"))
                stops += nodes.list_item("", line)
            heading, about = nodes.title("", thread.name), nodes.paragraph("", thread.about)
            section = nodes.section("", heading, about, names=[nodes.make_id(thread.name)])
            fold = "<details><summary>Spoilers: the method of each day</summary>"
            section += [signpost(thread), raw_html(fold), stops, raw_html("</details>")]
            self.state.document.note_explicit_target(section)  # so that any page can link to it
            sections.append(section)
        return sections


def add_signposts(app: Sphinx, doctree: nodes.document) -> None:
    """End a page with a row of links for each thread that passes through it."""
    here = app.env.docname
    if rows := [signpost(thread, here) for thread in THREADS if here in thread.pages()]:
        app.env.note_dependency(__file__)
        heading = nodes.rubric("", "Follow a thread")
        doctree += nodes.container("", heading, *rows, classes=["signposts"])


def signpost(thread: Thread, here: str | None = None) -> nodes.paragraph:
    """A row of links to the stops. On one of them, it begins with the thread's name."""
    row = nodes.paragraph(classes=["signpost"])
    if here:
        row += nodes.inline("", thread.name, classes=["thread-name"])
    for page in thread.pages():
        name = APPENDICES.get(page) or f"Day {day_of(page)}"
        row += [nodes.Text(" "), nodes.strong("", name) if page == here else link(page, name)]
    return row


def link(page: str, text: str = "") -> addnodes.pending_xref:
    """A link that Sphinx checks. Without `text`, it shows the page's title."""
    return addnodes.pending_xref(
        "",
        nodes.inline("", text or page),
        refdomain="std",
        reftype="doc",
        reftarget=f"/{page}",
        refexplicit=bool(text),
        refwarn=True,
    )
