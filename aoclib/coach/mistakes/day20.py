"""Day 20: checkpoints and usual mistakes."""

from collections.abc import Iterator
from itertools import pairwise

from aoclib.coach.mistakes import Checkpoints, mistake
from aoclib.days import day20
from aoclib.days.day20 import Maze, State
from aoclib.search import cheapest_first, cheapest_route

LEVEL = 5
FREE_JUMP = "Going from a portal's tile to its twin's takes one step. Give that edge a length of 1."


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


def search_with(
    maze: Maze, *, jump: int = 1, nested: bool = True, top: int = 0, any_level: bool = False
) -> int | None:
    """The search of part 2, with a rule or two changed."""
    levels = range(top, day20.deepest_useful_level(maze) + 2)

    def moves(state: State) -> Iterator[tuple[State, int]]:
        place, level = state
        for there, steps, change in maze.links[place]:
            if level + nested * change in levels:
                yield (there, level + nested * change), jump if change else steps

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
