import re

import pytest

import aoclib
from aoclib import coach
from aoclib.coach.cases import day17 as cases
from aoclib.coach.mistakes import day17
from aoclib.days.day17 import find_plan, parse
from aoclib.intcode import Machine, parse_program


def crossings(text, border):
    rows = Machine(parse_program(text)).talk().split()
    rows = ["." * 200] * border + ["." * border + row for row in rows]
    return [
        (x, y)
        for y in range(1, len(rows) - 1)
        for x in range(1, len(rows[-1]) - 1)
        if rows[y][x - 1 : x + 2] + rows[y - 1][x] + rows[y + 1][x] == "#####"
    ]


def last_output(text, change_main):
    main, *routines = find_plan(parse(text).view).lines()
    typed = "\n".join([change_main(main), *routines, "n\n"])
    return Machine((2, *parse_program(text)[1:])).run(*typed.encode())[-1]


@pytest.mark.parametrize(
    ("mistake", "wrong_solution"),
    [
        (day17.counted_from_one, lambda text: sum(x * y for x, y in crossings(text, border=1))),
        (day17.coordinates_added, lambda text: sum(map(sum, crossings(text, border=0)))),
        (day17.newline_reported, lambda text: last_output(text, lambda main: main + ",A")),
        (day17.last_call_missing, lambda text: last_output(text, lambda main: main[:-2])),
    ],
)
def test_each_mistake_is_named(mistake, wrong_solution):
    text = aoclib.load(17)
    assert coach.check(17, mistake.part, wrong_solution(text), text).mistakes == (mistake,)


@pytest.mark.parametrize("plan", cases.PLANS.values())
def test_the_usual_regular_expression_finds_a_short_main_routine_as_on_real_inputs(plan):
    way = "".join(f"{turn},{distance}," for turn, distance in cases.moves_of(plan))
    routines = re.fullmatch(r"(.{1,21})\1*(.{1,21})(?:\1|\2)*(.{1,21})(?:\1|\2|\3)*", way).groups()
    for name, routine in zip("ABC", routines, strict=True):
        way = way.replace(routine, name)
    assert way.isalpha() and len(way) <= 10
