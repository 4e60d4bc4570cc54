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
