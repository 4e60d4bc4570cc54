import re

import aoclib
from aoclib import coach, days
from tests.support import every_day


@every_day
def test_checkpoints_are_a_few_and_hold_no_answer(day):
    text = aoclib.load(day)
    found = coach.checkpoints(day, text)
    assert len(found) >= 3
    words = set(re.findall(r"-?\w+", " ".join(value for _, value in found)))
    assert words.isdisjoint(str(aoclib.solve(day, part, text)) for part in days.parts(day))


@every_day
def test_a_mistake_is_named_exactly_when_it_gives_a_wrong_answer(day):
    text = aoclib.load(day)
    puzzle = days.module(day).parse(text)
    assert coach.known_mistakes(day)
    for mistake in coach.known_mistakes(day):
        wrong = mistake.solve(puzzle)
        if wrong is not None:
            verdict = coach.check(day, mistake.part, wrong, text)
            is_right = str(wrong) == str(aoclib.solve(day, mistake.part, text))
            assert (verdict.outcome == "right") == is_right
            assert (mistake in verdict.mistakes) != is_right
