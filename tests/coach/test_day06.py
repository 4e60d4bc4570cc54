from aoclib import coach
from aoclib.coach.mistakes import day06

LINES = ["COM)A", "A)B", "B)C", "C)D", "D)YOU", "C)E", "E)F", "F)SAN", "F)G", "G)H"]
PARENTS = dict(line.split(")")[::-1] for line in LINES)


def path(body):
    return [body, *path(PARENTS[body])] if body in PARENTS else [body]


def blamed(part, answer):
    return coach.check(6, part, answer, "\n".join(LINES)).mistakes


def test_depths_from_one():
    assert blamed(1, sum(len(path(body)) for body in ["COM", *PARENTS])) == (day06.depths_from_one,)


def test_ends_counted():
    assert blamed(2, path("YOU").index("C") + path("SAN").index("C")) == (day06.ends_counted,)


def test_bodies_counted():
    assert blamed(2, len(["D", "C", "E", "F"])) == (day06.bodies_counted,)


def test_through_the_centre():
    assert blamed(2, path("D").index("COM") + path("F").index("COM")) == (day06.through_the_centre,)


def test_checkpoints():
    assert [value for _, value in coach.checkpoints(6, "\n".join(LINES))] == ["11", "7", "5", "C"]


def test_only_one_kind_of_orbit():
    assert day06.only_direct in blamed(1, len(LINES))
    assert day06.only_indirect in blamed(1, sum(len(path(body)[2:]) for body in PARENTS))


def test_too_few_transfers():
    assert day06.stops_counted in blamed(2, len(["C", "E"]))
    assert day06.ends_taken_off_twice in blamed(2, path("D").index("C") + path("F").index("C") - 2)
