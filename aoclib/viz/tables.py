"""Small tables, with every value escaped."""

import re
from collections.abc import Iterable
from html import escape

from aoclib.viz.output import NO_MATHS, Html


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    """A table. Numbers are set flush right, and anything else flush left."""
    head, body = list(headings), [list(row) for row in rows]
    numeric = [
        all(re.fullmatch(r"[-−+]?[\d,.]*[%×]?", str(row[column])) for row in body)
        for column in range(len(head))
    ]

    def line(tag: str, values: list[object]) -> str:
        cells = (
            f'<{tag} style="padding:3px 10px;text-align:{"right" if is_number else "left"}">'
            f"{escape(str(value))}</{tag}>"
            for value, is_number in zip(values, numeric, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    markup = (
        f'<div class="aoc-table {NO_MATHS}" style="overflow-x:auto"><table>'
        f"<thead>{line('th', head)}</thead>"
        f"<tbody>{''.join(line('td', row) for row in body)}</tbody></table></div>"
    )
    return Html(markup, "\n".join(" | ".join(map(str, row)) for row in [head, *body]))
