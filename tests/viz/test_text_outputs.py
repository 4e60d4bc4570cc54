import inspect
from functools import cached_property, lru_cache

import pytest

import aoclib
from aoclib import coach, viz
from aoclib.days import day24


class Shelf:
    @cached_property
    def books(self):
        return 3


@lru_cache
def remembered():
    return 4


def test_source_is_the_librarys_own():
    data, _ = viz.source(day24.step)._repr_mimebundle_()
    assert data["text/markdown"] == f"```python\n{inspect.getsource(day24.step)}```"


def test_source_sees_through_decorators():
    shown = viz.source(Shelf.books, remembered, day24.parse).text
    assert shown.startswith("@cached_property\ndef books(self):\n    return 3\n\n\n@lru_cache\n")
    assert "\n\n\ndef parse(" in shown


def test_source_by_name_reaches_constants_with_their_comments_and_methods():
    assert viz.source(day24, "SIZE", "AREA").text == "SIZE = 5\nAREA = SIZE * SIZE"
    assert viz.source(day24, "ENTRY").text.startswith("# Stepping")
    assert viz.source(coach, "Verdict.__str__").text.startswith("def __str__")
    with pytest.raises(AttributeError, match="no attribute 'gone'"):
        viz.source(day24, "gone")


def test_a_listing_cannot_close_its_own_fence():
    data, _ = viz.listing("```\n<b>")._repr_mimebundle_()
    assert data["text/markdown"] == "````text\n```\n<b>\n````"


def test_a_table_escapes_its_values_and_aligns_numbers():
    html = viz.table(["name", "count"], [["<b>", "1,000"]]).html()
    assert 'left">&lt;b&gt;</td>' in html
    assert 'right">1,000</td>' in html


def test_load_says_whose_input_it_is(capsys, monkeypatch, tmp_path):
    assert viz.load(24) == aoclib.load(24)
    assert "the book's input" in capsys.readouterr().out
    (tmp_path / "24.txt").write_text("#....\n" * 5)
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path))
    assert viz.load(24) == "#....\n" * 5
    assert "your input" in capsys.readouterr().out


def test_stuck_folds_each_mistake_and_the_checkpoints():
    text = aoclib.load(24)
    html = viz.stuck(24, text).html()
    assert html.index("Spoilers") < html.index("<details")
    for part, fold in enumerate(html.split("<details")[1:3], 1):
        mistakes = [mistake for mistake in coach.known_mistakes(24) if mistake.part == part]
        assert fold.count("<b>") == len({mistake.advice for mistake in mistakes})
    assert "One minute too few. One minute too many.</b>" in html
    assert "<code>grid[-1]</code>" in html
    assert all(f">{value}</code>" in html for _, value in coach.checkpoints(24, text))


def test_a_checkpoint_made_of_a_readers_text_stays_text(monkeypatch):
    monkeypatch.setattr(coach, "checkpoints", lambda *_: [("<u>label", "<u>value")])
    assert "<u>" not in viz.stuck(24, "").html()
