"""A chapter's cells, run as the page runs them."""

import sys
from types import SimpleNamespace

from book.live import cells


def test_on_day_9_the_program_uses_the_computer_as_the_reader_has_edited_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr(cells, "use_input", lambda *_: None)
    told = []
    page = SimpleNamespace(tell=lambda **news: told.append(news.get("printed", "")))
    sources = [
        "",
        "class Computer:\n    mine = 7",
        "from computer import Computer\nprint(Computer.mine)",
    ]
    cells.run(page, 1, sources, day=9, input=None, target=2)
    assert "".join(told) == "7\n"
