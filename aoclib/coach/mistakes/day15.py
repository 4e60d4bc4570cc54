"""Day 15: checkpoints and usual mistakes."""

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day15
from aoclib.days.day15 import START, WALL, Ship


def checkpoints(ship: Ship) -> Checkpoints:
    replies = [day15.send(day15.new_droid(ship.program), command) for command in (1, 2, 3, 4)]
    yield "Replies to commands 1, 2, 3 and 4, each sent from the start", str(replies)[1:-1]
    x, y = day15.oxygen_system(ship.chart)
    east, south = "east" if x >= 0 else "west", "south" if y >= 0 else "north"
    yield "Where the oxygen system is, from the start", f"{abs(x)} {east}, {abs(y)} {south}"
    yield "Squares that are not walls, the start and the system included", len(ship.from_oxygen)
    filled = sum(minute <= 50 for minute in ship.from_oxygen.values())
    yield "Squares with oxygen after 50 minutes, the system's own included", filled


@mistake(
    1,
    "Squares counted in place of steps",
    "A path that lists both of its ends has one more square than it has steps. "
    "Give the start a distance of 0.",
)
def squares_for_steps(ship: Ship) -> int:
    return day15.part1(ship) + 1


@mistake(
    2,
    "Oxygen spread from the droid's start",
    "The distances of part 1 are from the wrong place. Search again, from the oxygen system.",
)
def spread_from_start(ship: Ship) -> int:
    return max(day15.flood(ship.chart, START).values())


@mistake(
    2,
    "Exploring stopped at the oxygen system",
    "Part 1 can stop there, but the oxygen goes on into squares that the droid has not seen yet. "
    "Explore until no unknown square touches an open one.",
)
def half_a_map(ship: Ship) -> int:
    steps, reach = day15.flood(ship.chart, START), day15.part1(ship)
    seen = {square: ship.chart[square] if steps[square] <= reach else WALL for square in steps}
    return max(day15.flood(seen, day15.oxygen_system(seen)).values())


@mistake(
    2,
    "One minute too many",
    "The system's own square has oxygen at minute 0, and the last round of a loop that spreads "
    "it finds nothing new. Count neither: the answer is the greatest distance.",
)
def an_extra_minute(ship: Ship) -> int:
    return day15.part2(ship) + 1
