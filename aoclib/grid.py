"""Points and directions on a grid where x grows to the right and y grows downwards."""

from collections.abc import Iterable, Sequence

Point = tuple[int, int]

UP, RIGHT, DOWN, LEFT = DIRECTIONS = (0, -1), (1, 0), (0, 1), (-1, 0)


def move(point: Point, direction: Point) -> Point:
    return point[0] + direction[0], point[1] + direction[1]


def turn_left(direction: Point) -> Point:
    dx, dy = direction
    return dy, -dx


def turn_right(direction: Point) -> Point:
    dx, dy = direction
    return -dy, dx


def neighbours(point: Point) -> tuple[Point, Point, Point, Point]:
    """The four points that share a side with `point`, in the order of `DIRECTIONS`."""
    x, y = point
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def find(rows: Sequence[str], characters: str) -> list[Point]:
    """Where any of `characters` stand on a map, in reading order."""
    return [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in characters]


def bounds(points: Iterable[Point]) -> tuple[range, range]:
    """The columns and rows of the smallest box that holds all the points."""
    xs, ys = zip(*points, strict=True)
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
