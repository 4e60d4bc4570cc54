import pytest

import aoclib
from aoclib import InputError
from aoclib.reading import inputs


def save(folder, name, content=b"12\n"):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(
    "name",
    [
        *["day07.txt", "7.txt", "07", "Day07.in", "DAY7.TXT", "day_07.txt", "day7.txt.txt"],
        *["input7.txt", "day7_input.txt", "2019_07_input.txt"],
        *["day7/input.txt", "07/input", "Day 7/Input.txt", "day07/day07.in"],
    ],
)
def test_names_that_people_use(tmp_path, name):
    path = save(tmp_path, name)
    assert inputs.scan(tmp_path) == {7: [path]}


@pytest.mark.parametrize(
    "name",
    [
        *["2019_07a_answer.txt", "2019_07a_bad_answers.txt", "2019_07_prose.0.html"],
        *["2020_07_input.txt", "day07.py", "day07_example.txt", "day26.txt", "0.txt", "2019.txt"],
        *["day7/example.txt", "day7/day8.txt", "notes/input.txt", "._day07.txt"],
    ],
)
def test_names_that_are_not_inputs(tmp_path, name):
    save(tmp_path, name)
    assert inputs.scan(tmp_path) == {}


def test_load_prefers_the_readers_file_and_leaves_it_as_it_is(tmp_path, monkeypatch):
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path))
    saved = "\r\n  12\r\n  14".encode("utf-16")
    path = save(tmp_path, "1.txt", saved)
    assert aoclib.load(1) == "12\n14\n"
    assert path.read_bytes() == saved
    assert aoclib.load(4) == inputs.sample_path(4).read_text()


def test_two_candidates_are_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path))
    save(tmp_path, "1.txt")
    save(tmp_path, "day01.txt")
    with pytest.raises(InputError, match=r"1\.txt and .*day01\.txt"):
        aoclib.load(1)


def test_a_bad_file_is_named_and_not_replaced_by_the_sample(tmp_path, monkeypatch):
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path))
    save(tmp_path, "day01.txt", b"")
    with pytest.raises(InputError, match=r"day01\.txt: The input is empty"):
        aoclib.load(1)
