"""Day 20: checkpoints and usual mistakes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise, permutations

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day20
from aoclib.days.day20 import Maze, State
from aoclib.days.day20.map import Label
from aoclib.search import cheapest_first, cheapest_route

LEVEL = 5
FREE_JUMP = "Going from a portal's tile to its twin's takes one step. Give that edge a length of 1."
ON_LETTERS = "The letters are not tiles. A jump goes from open tile to open tile, in one step."
BACKWARDS = (
    "A label reads left to right or top to bottom, whichever side of its tile it is on. Read "
    "outwards from the tile, some names come out backwards, and their portals never pair up."
)
SORTED = "`XY` and `YX` are different portals. Keep the two letters in reading order."


def checkpoints(maze: Maze) -> Checkpoints:
    names = {end.tile: name for name, ends in maze.labels.items() for end in ends}
    yield "Portals, counting each pair of labels once, without AA and ZZ", len(maze.portals)
    walks = cheapest_first(maze.start, lambda place: maze.graph[place].items())
    on_foot = [f"{names[place]} {steps}" for place, steps, _ in walks if steps and place in names]
    yield "Steps from AA to each labelled tile that needs no portal", ", ".join(on_foot) or "none"
    stops = [place for place, _ in day20.flat_route(maze).stops]
    jumps = [names[here] for here, there in pairwise(stops) if there not in maze.graph[here]]
    yield "Portals taken on a shortest route of part 1", " ".join(jumps) or "none"
    right = max(x for x, _ in names)
    edge = [end for ends in maze.labels.values() for end in ends if end.tile[0] == right]
    side = "outer" if edge[0].outer else "inner"
    top_down = " ".join(end.name for end in sorted(edge, key=lambda end: end.tile))
    yield f"Part 2: the {side} labels farthest to the right, from the top", top_down
    search = cheapest_first((maze.start, 0), day20.recursive_moves(maze, LEVEL))
    for (_, level), steps, _ in search:
        if level == LEVEL:
            yield f"Part 2: fewest steps to stand on level {LEVEL}, where AA is on level 0", steps
            return


def as_read(maze: Maze, label: Label) -> str:
    return label.name


def from_its_tile(maze: Maze, label: Label) -> str:
    x, y = label.tile
    is_before = maze.rows[y][x - 1].isalpha() or maze.rows[y - 1][x].isalpha()
    return label.name[::-1] if is_before else label.name


def in_alphabetical_order(maze: Maze, label: Label) -> str:
    return "".join(sorted(label.name))


def search_with(
    maze: Maze,
    *,
    jump: int = 1,
    nested: bool = True,
    top: int = 0,
    any_level: bool = False,
    name: Callable[[Maze, Label], str] = as_read,
) -> int | None:
    """The search of part 2, with a rule or two changed."""
    levels = range(top, day20.deepest_useful_level(maze) + 2)
    named = defaultdict(list)
    for ends in maze.labels.values():
        for end in ends:
            named[name(maze, end)].append(end)
    links = {at: [(to, steps, 0) for to, steps in ways.items()] for at, ways in maze.graph.items()}
    for ends in named.values():
        for one, other in permutations(ends, 2):
            links[one.tile].append((other.tile, jump, -1 if one.outer else +1))

    def moves(state: State) -> Iterator[tuple[State, int]]:
        place, level = state
        for there, steps, change in links[place]:
            if level + nested * change in levels:
                yield (there, level + nested * change), steps

    route = cheapest_route(
        (maze.start, 0), moves, lambda state: state[0] == maze.end and (any_level or not state[1])
    )
    return route.cost if route else None


@mistake(1, "Portals take no step", FREE_JUMP)
def free_jumps(maze: Maze) -> int | None:
    return search_with(maze, jump=0, nested=False)


@mistake(2, "Portals take no step", FREE_JUMP)
def free_nested_jumps(maze: Maze) -> int | None:
    return search_with(maze, jump=0)


@mistake(1, "A step on to a letter is counted", ON_LETTERS)
def via_a_letter(maze: Maze) -> int | None:
    return search_with(maze, jump=2, nested=False)


@mistake(2, "A step on to a letter is counted", ON_LETTERS)
def nested_via_a_letter(maze: Maze) -> int | None:
    return search_with(maze, jump=2)


@mistake(1, "Some labels read backwards", BACKWARDS)
def reversed_labels(maze: Maze) -> int | None:
    return search_with(maze, nested=False, name=from_its_tile)


@mistake(2, "Some labels read backwards", BACKWARDS)
def nested_reversed_labels(maze: Maze) -> int | None:
    return search_with(maze, name=from_its_tile)


@mistake(1, "A label and its reverse taken for one portal", SORTED)
def sorted_labels(maze: Maze) -> int | None:
    return search_with(maze, nested=False, name=in_alphabetical_order)


@mistake(2, "A label and its reverse taken for one portal", SORTED)
def nested_sorted_labels(maze: Maze) -> int | None:
    return search_with(maze, name=in_alphabetical_order)


@mistake(
    2,
    "Outer portals used on level 0",
    "There is nothing outside the outermost maze, so its outer portals are walls. "
    "Refuse any move to a level below 0.",
)
def negative_levels(maze: Maze) -> int | None:
    return search_with(maze, top=-day20.deepest_useful_level(maze))


@mistake(
    2,
    "ZZ accepted on any level",
    "Only the outermost maze has a way out. Stop at ZZ only when the level is 0.",
)
def any_exit(maze: Maze) -> int | None:
    return search_with(maze, any_level=True)
