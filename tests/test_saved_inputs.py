"""Every day takes its input however it was saved, and survives any damage to it."""

import random
import textwrap
from contextlib import suppress

import pytest

import aoclib
from aoclib import coach, days, limits
from tests.support import every_day


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


# In the order in which they could happen to one file.
EDITS = [
    each_line(str.rstrip),
    each_line(lambda line: line + "  "),
    lambda text: text.rstrip("\n"),
    lambda text: textwrap.indent(text, "    "),
    lambda text: textwrap.indent(text, "\t"),
    lambda text: f"```text\n{text}\n```",
    lambda text: f"\n \n{text}\n\n",
    lambda text: text.replace(" ", "\u00a0"),
]
LINE_ENDS = ["\n", "\r\n", "\r"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def answers(day, text):
    puzzle = days.module(day).parse(text)
    return [days.solver(day, part)(puzzle) for part in days.parts(day)]


def saved_somehow(text, rng):
    for edit in EDITS:
        if rng.random() < 0.5:
            text = edit(text)
    return text.replace("\n", rng.choice(LINE_ENDS)).encode(rng.choice(ENCODINGS))


def damaged(text, rng):
    at = rng.randrange(len(text))
    lines = text.split("\n")
    line = rng.randrange(len(lines))
    return rng.choice(
        [
            text[:at],
            text[at:],
            text[:at] + text[at + 1 :],
            text[:at] + rng.choice(text) + text[at + 1 :],
            text[:at] + rng.choice([*"-0 ,\n#@<é٣", "9" * 12]) + text[at:],
            "\n".join(lines[:line] + lines[line + 1 :]),
            "\n".join(lines[: line + 1] + lines[line:]),
        ]
    )


@every_day
def test_every_saved_form_gives_the_clean_answers(day):
    rng, clean = random.Random(day), aoclib.load(day)
    expected = answers(day, clean)
    for _ in range(6):
        assert answers(day, saved_somehow(clean, rng)) == expected


@every_day
def test_damage_gives_an_answer_or_a_refusal(day):
    rng, clean = random.Random(day), aoclib.load(day)
    with limits.allow(instructions=2_000_000, states=100_000, steps=500_000):
        for _ in range(12):
            text = damaged(clean, rng)
            for part in days.parts(day):
                with suppress(aoclib.InputError):
                    assert isinstance(aoclib.solve(day, part, text), int | str)
        with suppress(aoclib.InputError):
            assert isinstance(coach.checkpoints(day, text), list)


@every_day
def test_every_other_days_input_is_refused(day):
    for other in days.DAYS:
        # A five by five map of bugs is also a legal map of asteroids.
        if (
            other != day
            and (day, other) != (10, 24)
            and aoclib.reading.inputs.sample_path(other).exists()
        ):
            with pytest.raises(aoclib.InputError, match=rf"day.* {day}\b|Intcode"):
                answers(day, aoclib.load(other))
