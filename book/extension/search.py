"""Index the built pages with Pagefind, a section at a time. `search.js` shows the results.

What lies under a cover or in a fold can be found, but a result never quotes it.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from pagefind.index import IndexConfig, PagefindIndex
from sphinx.application import Sphinx

from .chapters import day_of

NOT_TEXT = (
    "script, style, form, button, summary, .headerlink, .to-the-box, .gallery, .signposts, "
    ".aoc-note, .aoc-unplayed, .math, .machinery, .set-up, #check-your-own-input"
)
NAMES_METHODS = {"book/techniques", "book/threads", "book/speed", "book/reference"}


def publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        site = Path(app.outdir)
        found = [record for page in sorted(app.env.found_docs) for record in records(site, page)]
        with ThreadPoolExecutor() as pool:  # This thread may have an event loop already.
            pool.submit(asyncio.run, write_index(found, site / "pagefind")).result()


async def write_index(found: list[dict[str, Any]], folder: Path) -> None:
    async with PagefindIndex(IndexConfig(output_path=str(folder))) as index:
        await asyncio.gather(*(index.add_custom_record(**record) for record in found))


def records(site: Path, page: str) -> Iterator[dict[str, Any]]:
    article = BeautifulSoup((site / f"{page}.html").read_bytes(), "html.parser").article
    assert article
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
        content = text_of(piece.extract())
        quotable = not (cover or piece.find("details") or page in NAMES_METHODS)
        yield {
            "url": f"{page}.html#{piece['id']}",
            "content": findable(content),
            "language": "en",
            "meta": {
                "page": title,
                "section": "" if heading == title else heading,
                "show": "excerpt" if quotable else "covered" if cover else "nothing",
            },
            "filters": {
                "day": [str(day)],
                "place": [f"{day} {heading if heading != title else ''}"],
            },
        }


def findable(text: str) -> str:
    """A star is not part of a word, and readers spell as their own teachers did."""
    return text.replace("A*", "A-star").replace("emoisation", "emoisation (memoization)")


def text_of(element: Tag) -> str:
    return " ".join(element.get_text().split())
