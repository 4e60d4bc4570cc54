import gzip

import pytest

import aoclib
from aoclib import InputError, limits
from aoclib.reading.text import tidy


@pytest.mark.parametrize(
    "raw",
    [
        "1 - 2\n3",
        "\ufeff1 - 2\r\n3\r\n",
        "1 - 2\r\r\n3\r\r\n",
        "1\u00a0–\u00a02 \t\r3\n\n",
        "1 - 2\n3".encode("utf-8-sig"),
        "1 - 2\r\n3\r\n".encode("utf-16"),
        "1 - 2\n3".encode("utf-16-be"),
        "1 - 2\n3".encode("utf-32"),
        "1\u00a0– 2\n3".encode("cp1252"),
        "1 - 2\n3\n```\n",
        "```1 - 2\n3```",
        "`1 - 2\n3`",
    ],
)
def test_ways_of_saving(raw):
    assert tidy(raw) == "1 - 2\n3"


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (" \r\n\n", "empty"),
        ("```\n```", "empty"),
        (gzip.compress(b"12\n14\n", mtime=0), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        ("12\n14\n".encode("utf-16")[:-1], "cut short"),
        ("Puzzle inputs differ by user.  Please log in to get your puzzle input.\n", "log in"),
        ("404 Not Found", "address"),
        ('<!DOCTYPE html>\n<html lang="en-us">', "HTML"),
        (r"{\rtf1\ansi 12\par}", "RTF"),
    ],
)
def test_what_gets_saved_in_place_of_an_input(raw, cause):
    with pytest.raises(InputError, match=cause):
        tidy(raw)


def test_an_error_counts_lines_and_columns_as_the_readers_editor_does():
    with pytest.raises(InputError, match="Line 4, column 6"):
        aoclib.solve(1, 1, "\r\n```\r\n    12\r\n    1x4\r\n```")


@pytest.mark.parametrize(
    "text", ["```text\n30\n300```", "```30\n300\n```", "~~~ txt\n30\n300\n~~~"]
)
def test_a_fence_never_takes_a_number_with_it(text):
    assert aoclib.solve(1, 1, text) == 106


@pytest.mark.parametrize("day", [1, 2, 3, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24])
def test_a_stray_character_is_pointed_at(day):
    *lines, last = aoclib.load(day).splitlines()
    with pytest.raises(InputError, match=f"Line {len(lines) + 1}, column 3: unexpected '%'"):
        aoclib.solve(day, 1, "\n".join([*lines, f"{last[:2]}%{last[2:]}"]))


@pytest.mark.parametrize("day", [1, 2, 3, 6, 10, 12, 14, 18, 20, 22, 24])
def test_double_spacing(day):
    text = aoclib.load(day)
    assert aoclib.solve(day, 1, text.replace("\n", "\n\n")) == aoclib.solve(day, 1, text)


def test_bugs_given_as_asteroids_are_named():
    with pytest.raises(InputError, match="day 24"):
        aoclib.solve(10, 2, aoclib.load(24))


def test_the_size_limit_can_be_moved():
    with limits.allow(file_bytes=5), pytest.raises(InputError, match="file_bytes=5"):
        tidy("12\n14\n")
    assert tidy("12\n14\n") == "12\n14"


@pytest.mark.parametrize("other", [3, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24])
@pytest.mark.parametrize("day", [1, 2])
def test_a_mix_up_names_the_other_day(day, other):
    with pytest.raises(InputError, match=f"looks like the input of day {other}\\."):
        aoclib.solve(day, 1, aoclib.load(other))


@pytest.mark.parametrize(("day", "part"), [(0, 1), (26, 1), (1, 3), (25, 2)])
def test_a_part_that_does_not_exist(day, part):
    with pytest.raises(ValueError, match=r"no (day|part)"):
        aoclib.solve(day, part, "12")


@pytest.mark.parametrize("day", [1, 6, 12, 14, 22])
def test_lines_that_a_paste_has_joined(day):
    text = aoclib.load(day)
    assert aoclib.solve(day, 1, text.replace("\n", " ")) == aoclib.solve(day, 1, text)


def test_a_gap_in_one_mass_of_many_is_not_guessed_at():
    with pytest.raises(InputError, match=r"Line 2.*run together"):
        aoclib.solve(1, 1, "12\n80 417")
