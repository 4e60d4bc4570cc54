import re

from aoclib import coach
from aoclib.coach.mistakes import day04

LOW, HIGH = 220000, 249999
CLIMBING = [s for s in map(str, range(LOW, HIGH + 1)) if list(s) == sorted(s)]


def runs(digits):
    return [len(run[0]) for run in re.finditer(r"(.)\1*", digits)]


def blamed(part, rule):
    return coach.check(4, part, sum(map(rule, CLIMBING)), f"{LOW}-{HIGH}").mistakes


def test_upper_bound():
    assert blamed(1, lambda s: int(s) < HIGH and len(runs(s)) < 6) == (day04.upper_bound_left_out,)


def test_long_runs():
    assert blamed(2, lambda s: 2 in runs(s) and not re.search(r"(.)\1\1", s)) == (
        day04.long_runs_rejected,
    )


def test_last_run():
    assert blamed(2, lambda s: 2 in runs(s)[:-1]) == (day04.last_run_missed,)


def test_even_runs():
    assert blamed(2, lambda s: not {2, 4, 6}.isdisjoint(runs(s))) == (day04.even_runs_accepted,)


def test_checkpoints():
    values = [value for _, value in coach.checkpoints(4, f"{LOW}-{HIGH}")]
    assert values[:3] == [str(len(CLIMBING)), "222222, 222223, 222224", "249999"]
    assert values[3:] == ["222233, 222244, 222255", "248899"]


def test_no_repeat_required():
    assert day04.repeat_not_required in blamed(1, lambda s: True)


def test_last_pair_skipped():
    starts = [str(number)[:5] for number in range(LOW, HIGH + 1)]
    wrong = sum(list(s) == sorted(s) and len(runs(s)) < 5 for s in starts)
    assert day04.last_pair_skipped in coach.check(4, 1, wrong, f"{LOW}-{HIGH}").mistakes


def test_one_run_decides_or_is_missed():
    def repeats(digits):
        return [length for length in runs(digits) if length > 1]

    assert day04.first_run_missed in blamed(2, lambda s: 2 in runs(s)[1:])
    assert day04.first_repeat_decides in blamed(2, lambda s: repeats(s)[:1] == [2])
    assert day04.last_repeat_decides in blamed(2, lambda s: repeats(s)[-1:] == [2])
