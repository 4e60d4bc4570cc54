import textwrap

import pytest

from aoclib import InputError
from aoclib.intcode import ascii_text, parse_program

PROGRAM = (1101, -250, 12345, 0, 4, 0, 99, 2**200, 7, 1234, -56, 7890)
TEXT = ",".join(map(str, PROGRAM))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT + ",",
        str(list(PROGRAM)),
        f"[\n  {TEXT},\n]",
        f" {{{TEXT}}}",
        TEXT.replace(",", ", "),
        TEXT.replace(",", ",\n"),
        TEXT.replace(",", "\n  ,"),
        textwrap.fill(TEXT.replace(",", ", "), 70),
    ],
)
def test_layout_means_nothing(text):
    assert parse_program(text) == PROGRAM


@pytest.mark.parametrize("width", [*range(3, 30), 60, 72, 80])
def test_a_program_wrapped_in_the_middle_of_numbers(width):
    lines = [TEXT[start : start + width] for start in range(0, len(TEXT), width)]
    assert parse_program("\n".join(lines)) == PROGRAM


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,0,x,0", "Line 1, column 5: unexpected 'x'"),
        ("1,0,,0", "Line 1, column 5: .* found nothing"),
        ("[1,0,,0]", "Line 1, column 6: .* found nothing"),
        ("[1,0,0", "Line 1, column 1"),
        ("1,0,\n0,0 99", "Line 2, column 3: .* found '0 99'"),
        ("1,0,0,-", "Line 1, column 7: .*cut short"),
        ("1,0,0\n0,1,1,1\n99", "Line 1, column 5"),
        ("104,1\n99", "Line 1, column 5: .*comma is missing"),
        ("12\n14\n19", "Line 1, column 1"),
        ("104," + "9" * 5000, "number_bits"),
    ],
)
def test_a_fault_is_pointed_at(text, message):
    with pytest.raises(InputError, match=message):
        parse_program(text)


def test_a_large_output_after_text_gets_its_own_line():
    assert ascii_text([111, 107, 10, 19_000_000]) == "ok\n19000000\n"
    assert ascii_text([111, 107, 500, -1]) == "ok\n500\n-1\n"
