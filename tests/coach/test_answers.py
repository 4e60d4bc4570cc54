import pytest

from aoclib import InputError, coach, ocr

MASS = str(3 * (1_234_567 + 2))


@pytest.mark.parametrize(
    "typed",
    [1234567, " 1234567\n", "1,234,567", "1 234 567", "1.234.567", "1_234_567", "1'234'567",
     "12,34,567", "1\u202f234\u202f567", "+1234567", "1234567.0", "1234567.", "`1234567`",
     "Part 1: 1234567", "[1234567]", "part one = (1234567,)", "The answer is 1,234,567.",
     "Day 1, Part 1 - 1234567", "Part 2: 99\nPart 1: 1234567", "p1 1234567", "Fuel -> 1234567"],
)  # fmt: skip
def test_a_number_as_people_type_it(typed):
    assert coach.check(1, 1, typed, MASS).outcome == "right"


@pytest.mark.parametrize("typed", ["123456.7", "123456,7", "1234567x", "<b>", "9" * 5000])
def test_what_is_not_a_whole_number_is_just_wrong(typed):
    assert coach.check(1, 1, typed, MASS).outcome == "wrong"


def test_an_empty_answer_is_refused():
    with pytest.raises(InputError, match="empty"):
        coach.check(1, 1, " ", MASS)


def test_a_picture_that_cannot_be_read_is_not_shown():
    lit = ocr.write_letters("HELLO") ^ {(0, 0)}
    image = "".join(str(int((x, y) in lit)) for y in range(6) for x in range(25))
    with pytest.raises(InputError, match="cannot be read") as refusal:
        coach.check(8, 2, "HELLO", image)
    assert "#" not in str(refusal.value)


def test_there_are_at_least_25_mistakes():
    assert sum(len(coach.known_mistakes(day)) for day in range(1, 26)) >= 25
