"""Index the built pages with Pagefind, a section at a time. `search.js` shows the results.

Everything can be found, but a result quotes only prose that gives no puzzle away.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from bs4.filter import SoupStrainer
from sphinx.application import Sphinx

from .chapters import day_of

NOT_TEXT = (
    "script, style, form, button, summary, .headerlink, .to-the-box, .gallery, .signposts, "
    ".aoc-note, .aoc-unplayed, .math, .machinery, .set-up, #check-your-own-input"
)
NOT_PROSE = "pre, .cell, details"
SPOILS_NOTHING = {
    "book/index",
    "book/how-to-read",
    "book/own-input",
    "book/testing",
    "book/credits",
}
TECHNIQUES = "book/techniques"


class Record(NamedTuple):
    link: str
    text: str
    page: str  # its title
    section: str  # Under a cover, this is the heading above the cover.
    show: str  # what the result says: "excerpt", "covered", "spoilers" or "nothing"
    day: int | None
    teaches: int = 0  # 1 for the first place that the index of techniques gives, and so on

    def html(self) -> str:
        """A page for Pagefind to read."""
        meta = "".join(
            f'<meta data-pagefind-meta="{key}[content]" content="{escape(str(value))}">'
            for key in ("link", "page", "section", "show", "teaches")
            if (value := getattr(self, key))
        )
        day = f'<meta data-pagefind-filter="day[content]" content="{self.day}">'
        text = escape(self.text.replace("A*", "astar"))  # A star is not part of a word.
        return f'<html lang="en"><head>{meta}{day}</head><body>{text}</body></html>'


def publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        site = Path(app.outdir)
        found = [record for page in sorted(app.env.found_docs) for record in records(site, page)]
        found += techniques(site, {record.link: record for record in found})
        write_index(found, site / "pagefind")


def write_index(found: list[Record], folder: Path) -> None:
    # Pagefind's Python interface sleeps for 0.1 s at each record, so use its command.
    shutil.rmtree(folder, ignore_errors=True)
    with TemporaryDirectory() as pages:
        for number, record in enumerate(found):
            Path(pages, f"{number}.html").write_text(record.html(), encoding="utf-8")
        options = ["--silent", "--site", pages, "--output-path", str(folder)]
        subprocess.run([sys.executable, "-m", "pagefind", *options], check=True)


def article_of(site: Path, page: str) -> Tag:
    html = (site / f"{page}.html").read_text(encoding="utf-8")
    # Highlighting makes most of a page's elements, and so most of the work.
    html = re.sub(r'<span class="\w{1,3}">([^<]*)</span>', r"\1", html)
    return BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article"))


def records(site: Path, page: str) -> Iterator[Record]:
    article = article_of(site, page)
    for element in article.select(NOT_TEXT):
        element.decompose()
    day, title = day_of(page), text_of(article.select("h1")[0])
    # Innermost first, so that each piece of text is taken out by the section nearest to it.
    for piece in reversed(article.select("section[id], details.cover")):
        cover = piece if piece.name == "details" else piece.find_parent(class_="cover")
        section = cover.parent if cover else piece
        assert section
        heading = text_of(section.select("h1, h2, h3, h4")[0])
        if own_heading := piece.find(["h1", "h2", "h3", "h4"]):
            piece.extend([" ", own_heading])  # so that an excerpt does not start by repeating it
        show = "covered" if cover else "nothing" if day else "spoilers"
        url, is_opening = f"{page}.html#{piece['id']}", heading == title
        text = text_of(piece.extract()) or heading  # Pagefind would drop an empty cover.
        record = Record(url, text, title, "" if is_opening else heading, show, day)
        if page in SPOILS_NOTHING or (day and is_opening):
            if rest := " ".join(text_of(it.extract()) for it in piece.select(NOT_PROSE)):
                yield record._replace(text=rest, show="nothing")
            record = record._replace(text=text_of(piece), show="excerpt")
        yield record


def techniques(site: Path, sections: dict[str, Record]) -> Iterator[Record]:
    """Each technique's name, leading to where it is taught and not to where it is said most."""
    for row in article_of(site, TECHNIQUES).select("tbody tr"):
        name = text_of(row.select("td")[0])
        for number, link in enumerate(row.select("a"), 1):
            if section := sections.get(str(link["href"]).removeprefix("../")):
                yield section._replace(text=name, teaches=number)


def text_of(element: Tag) -> str:
    return " ".join(element.get_text().split())
