from importlib.metadata import entry_points

import pytest

import aoclib

(PLUGIN,) = entry_points(group="adventofcode.user", name="aoclib")


def test_the_entry_point_gives_both_answers():
    text = aoclib.load(13)
    expected = aoclib.solve(13, 1, text), aoclib.solve(13, 2, text)
    assert PLUGIN.load()(year=2019, day=13, data=text.rstrip()) == expected


def test_day25_has_no_second_answer():
    text = aoclib.load(25)
    assert PLUGIN.load()(year=2019, day=25, data=text) == (aoclib.solve(25, 1, text), None)


def test_another_year_gets_no_answer_to_submit():
    with pytest.raises(ValueError, match="only 2019"):
        PLUGIN.load()(year=2020, day=1, data="1721\n979")


def test_aocds_own_runner_can_call_it(tmp_path, monkeypatch):
    monkeypatch.setenv("AOCD_DIR", str(tmp_path))
    from aocd.runner import run_with_timeout

    first, second, _, error = run_with_timeout(
        PLUGIN, timeout=120, progress=None, year=2019, day=1, data="30\n300"
    )
    assert (first, second, error) == ("106", "144", "")
