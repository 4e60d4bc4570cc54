import pytest

from aoclib import InputError, coach

MASS = str(3 * (1_234_567 + 2))


@pytest.mark.parametrize(
    "typed",
    [1234567, " 1234567\n", "1,234,567", "1 234 567", "1.234.567", "1_234_567", "1'234'567",
     "12,34,567", "1\u202f234\u202f567", "+1234567", "1234567.0", "`1234567`"],
)  # fmt: skip
def test_a_number_as_people_type_it(typed):
    assert coach.check(1, 1, typed, MASS).outcome == "right"


@pytest.mark.parametrize("typed", ["123456.7", "123456,7", "1234567x", "<b>", "9" * 5000])
def test_what_is_not_a_whole_number_is_just_wrong(typed):
    assert coach.check(1, 1, typed, MASS).outcome == "wrong"


def test_an_empty_answer_is_refused():
    with pytest.raises(InputError, match="empty"):
        coach.check(1, 1, " ", MASS)


def test_there_are_at_least_25_mistakes():
    assert sum(len(coach.known_mistakes(day)) for day in range(1, 26)) >= 25
