"""Day 18's scenes: the vault, its graph, its zones, the tours, and the states searched."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from string import ascii_letters

from aoclib import viz
from aoclib.coach.mistakes.day18 import greedily
from aoclib.days import day18
from aoclib.days.day18.vault import Keys, Vault, letters
from aoclib.grid import Point, find, neighbours
from aoclib.search import distances
from aoclib.viz import FLOOR, INK, MUTED, ORANGE, PAPER, PINK, SKY, YELLOW, Box, Dot, Line, Text
from aoclib.viz.scenes.mazes import FAINT_WALL, cells_between, ground, or_why_not

State = tuple[str, str]  # the letter that the robot is on, and the keys that it holds

FRAMES = 300
WORN = {"walked once": viz.BLUE, "twice": SKY, "three times or more": INK}
LEGEND: dict[str, viz.Colour | viz.Mark] = {
    "key": Dot((0, 0), YELLOW),
    "door": PINK,
    "robot": Dot((0, 0), ORANGE),
}


def whole_vault(vault: Vault) -> viz.Picture:
    scene = viz.Animation(
        alt="A large maze, with lettered keys and doors scattered through its corridors.",
        legend=LEGEND,
        cover=True,
    )
    scene.paint(ground(vault.rows))
    _draw_letters(scene, vault)
    scene.draw(*(Dot(robot, ORANGE, 8) for robot in vault.robots))
    return scene.still()


def small_vault(vault: Vault, alt: str, caption: str = "") -> viz.Picture:
    legend = {"key": YELLOW, "door": PINK, "robot": ORANGE, "floor": FLOOR, "wall": FAINT_WALL}
    scene = viz.Animation(alt=alt, legend=legend)
    scene.paint(ground(vault.rows))
    for places, colour in (vault.keys, YELLOW), (vault.doors, PINK), (vault.robots, ORANGE):
        scene.paint(dict.fromkeys(places, colour))
        scene.label({(x, y): vault.rows[y][x] for x, y in places})
    scene.frame(caption)
    return scene.still()


def mover(text: str) -> viz.Controls:
    """A small vault whose keys, doors and robot can be moved, and its best tour."""
    pieces = sorted(set(text) - set("#.\n"), key=str.swapcase)
    piece = viz.Choice(min(filter(str.islower, pieces)), pieces, label="Piece to move")

    def tap(rows: tuple[str, ...], point: Point) -> list[str]:
        x, y = point
        if rows[y][x] != ".":
            piece.take(piece.value if rows[y][x] == "#" else rows[y][x])
            return list(rows)
        moved = [row.replace(piece.value, ".") for row in rows]
        moved[y] = moved[y][:x] + piece.value + moved[y][x + 1 :]
        return moved

    colours = {mark: YELLOW if mark.islower() else PINK for mark in pieces}
    colours |= {"@": ORANGE, "#": FAINT_WALL}
    board = viz.Tiles(text.split(), tap, colours)

    def view(vault: Sequence[str], piece: str) -> viz.Picture:
        board.colours = colours | {piece: SKY}
        board.names = {"#": "wall", ".": "floor", piece: f"{piece}, chosen"}
        return best_tour(Vault(list(vault)))

    return viz.Controls(
        view,
        "Tap a key, a door or the robot, which turns blue. Then tap the floor tile to move it to.",
        vault=board,
        piece=piece,
    )


def best_tour(vault: Vault) -> viz.Picture:
    """How often the best tour of a small vault walks on each cell."""
    cells = [cell for cell, _ in _tour_steps(vault)]
    scene = viz.Animation(
        alt="The small vault, coloured by how often the best tour walks on each cell.",
        legend=LEGEND | WORN,
    )
    scene.paint(ground(vault.rows) | {cell: _worn(n) for cell, n in Counter(cells).items()})
    _draw_tokens(scene, vault)
    order = ", ".join(letters(vault.keys[at]) for at in dict.fromkeys(cells) if at in vault.keys)
    greedy = greedily(vault)
    scene.frame(f"Best: {order}, in {len(cells)} steps. Always the nearest key: {greedy} steps.")
    return scene.still()


def skeleton(vault: Vault) -> viz.Picture:
    scene = viz.Animation(
        alt="The vault, with only the corridors that lead to a key or a door picked out.",
        legend=LEGEND | {"leads to a letter": viz.BLUE, "dead end": FLOOR},
    )
    scene.paint(ground(vault.rows))
    floor = _floor(vault)
    for place, ways in vault.graph.items():
        for there in ways:
            if place < there:
                scene.paint(dict.fromkeys([place, *cells_between(floor, place, there)], viz.BLUE))
    _draw_letters(scene, vault)
    scene.draw(*(Dot(robot, ORANGE, 8) for robot in vault.robots))
    return scene.still()


def choices(in_reach: Callable[[str, str], Mapping[str, int]]) -> viz.Animation:
    """Work out the steps still to go from each state of a small vault, in recursion's order.

    `in_reach(here, held)` gives the steps to each key that could be next.
    """
    moves: dict[State, dict[State, int]] = {}
    states = [("@", "")]
    for here, held in states:
        ways = in_reach(here, held).items()
        moves[here, held] = {(key, "".join(sorted(held + key))): steps for key, steps in ways}
        states += [state for state in moves[here, held] if state not in states]
    spots: dict[State, viz.Place] = {}
    for state in states:
        row = [other for other in states if len(other[1]) == len(state[1])]
        spots[state] = 30 * (row.index(state) - (len(row) - 1) / 2), 11 * len(state[1])
    film = viz.Animation(
        alt="A box for each situation that the robot can be in, with an arrow for each walk to a "
        "key. The steps still to go are filled in from the last box back to the first.",
        legend={"walk, with its steps": Line([], MUTED), "steps still to go": YELLOW},
        fps=0.4,
    )

    def box(state: State, colour: viz.Colour, width: float = 0) -> Box:
        x, y = spots[state]
        return Box((x - 13, y - 3.2), (x + 13, y + 3.2), colour, width)

    for state, (x, y) in spots.items():
        name = f"at {state[0]}, holding {', '.join(state[1]) or 'nothing'}"
        film.draw(box(state, FLOOR), Text((x, y - 1.4), name, INK, 19))
        for after, steps in moves[state].items():
            u, v = spots[after]
            film.draw(Line([(x, y + 3.2), (u, v - 3.4)], MUTED, arrow=True))
            film.draw(Text(((x + u) / 2 + (3.5 if u > x else -3.5), y + 5), str(steps), INK, 19))
    known: dict[State, int] = {}

    def rest(state: State) -> int:
        (x, y), caption = spots[state], "We have been here before, so we reuse the answer."
        if state not in known:
            film.frame("How many steps are left from here?", box(state, ORANGE, 3))
            sums = [(steps, rest(after)) for after, steps in moves[state].items()]
            known[state] = min(map(sum, sums), default=0)
            film.draw(Text((x, y + 1.5), f"{known[state]} to go", YELLOW, 19))
            working = " or ".join(f"{a} + {b} = {a + b}" for a, b in sums)
            caption = working + ", and we keep the least" * (len(sums) > 1) or "No keys are left."
        film.frame(caption, box(state, ORANGE, 3))
        return known[state]

    rest(states[0])
    return film


def precedence(vault: Vault) -> viz.Picture:
    """Each key at the end of its longest chain. The chains form trees, so no two lines cross."""
    needs = {key: vault.needs[place] for place, key in vault.keys.items()}
    rank: dict[Keys, int] = {0: -1}  # 0 stands for the start
    after: dict[Keys, list[Keys]] = defaultdict(list)
    for key in sorted(needs, key=lambda key: (needs[key].bit_count(), key)):
        last = max((other for other in rank if other & needs[key]), key=rank.__getitem__, default=0)
        rank[key] = rank[last] + 1
        after[last].append(key)
    scene = viz.Animation(
        alt="The keys in branching chains, each to the right of one that must come before it. "
        f"The longest chain has length {max(rank.values()) + 1}.",
        legend={"key": Dot((0, 0), YELLOW), "needs the key to its left": Line([], MUTED)},
        bounds=(-2, -1, max(*rank.values(), 12) + 1, len(rank) - len(after) + (not needs)),
    )

    def draw(key: Keys, row: int) -> int:
        """Draw a key and all that hang from it. Return the first row that is left free."""
        x, free = rank[key], row
        for later in after[key]:
            scene.draw(Line([(x, row), (x, free), (x + 1, free)], MUTED))
            free = draw(later, free)
        scene.draw(Dot((x, row), YELLOW if key else ORANGE, 12))
        scene.draw(Text((x, row), letters(key) or "@", PAPER, 17))
        return max(free, row + 1)

    draw(0, 0)
    return scene.still()


def zones_at(vault: Vault, least: int) -> viz.Picture:
    """The zones of one depth, with the depth written on each empty cell."""
    floor = _floor(vault) - _locked(vault, vault.keyless)
    depth = distances(vault.robots[0], lambda cell: [n for n in neighbours(cell) if n in floor])
    deep = {cell for cell in depth if depth[cell] >= least}
    pieces = {
        frozenset(distances(cell, lambda at: [n for n in neighbours(at) if n in deep]))
        for cell in deep
    }
    colours = dict(zip(sorted(pieces, key=min), (SKY, viz.GREEN, viz.RED), strict=False))
    scene = viz.Animation(
        alt=f"The small vault with each cell's depth. The cells of depth {least} or more fall "
        f"into {len(pieces)} separate zones.",
        legend={
            f"zone with {', '.join(letters(sum(vault.keys.get(at, 0) for at in piece)))}": colour
            for piece, colour in colours.items()
        },
    )
    scene.paint(ground(vault.rows))
    for piece, colour in colours.items():
        scene.paint(dict.fromkeys(piece, colour))
    scene.label({(x, y): str(steps) for (x, y), steps in depth.items() if vault.rows[y][x] == "."})
    _draw_tokens(scene, vault)
    return scene.still()


def searches(plain: Sequence[int], guided: Sequence[int]) -> viz.Picture:
    """Compare two searches, given the number of keys held in each state that they took."""
    figure, axes = viz.subplots(height=3.4)
    for states, colour, name in (plain, SKY, "Dijkstra"), (guided, ORANGE, "A*"):
        held = Counter(states)
        axes.bar(list(held), list(held.values()), color=colour, label=f"{name}: {len(states):,}")
    axes.set(xlabel="Keys held", ylabel="States searched (log scale)", yscale="log")
    axes.set_ylim(0.6, 4 * axes.get_ylim()[1])
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.legend(ncols=2, loc="upper center")
    return viz.chart(
        figure,
        alt=f"Bars of states searched by number of keys held. Dijkstra's algorithm searches "
        f"{len(plain):,} states in all, and A* searches {len(guided):,}.",
    )


@or_why_not
def tour_of_part(vault: Vault, part: int) -> viz.Animation:
    return touring(day18.unsplit(vault) if part == 1 else day18.split(vault))


def touring(vault: Vault, cover: bool = False) -> viz.Animation:
    """The shortest tour, with each cell coloured by how often it has been walked."""
    steps = list(_tour_steps(vault))
    every = len(steps) // FRAMES + 1
    who = "The robot walks" if len(vault.robots) == 1 else "Four robots take turns to walk"
    film = viz.Animation(
        alt=f"{who} the shortest tour. Keys and their doors vanish as the keys are collected, and "
        "corridors grow brighter each time that they are walked.",
        legend=LEGEND | WORN,
        fps=12,
        poster=len(steps) // every * 3 // 5 if cover else -1,
        cover=cover,
    )
    film.paint(ground(vault.rows))
    _draw_letters(film, vault)
    film.frame("Step 0. Keys: none", *(Dot(robot, ORANGE, 8) for robot in vault.robots))
    passes: dict[Point, int] = defaultdict(int)
    held = ""
    for number, (cell, robots) in enumerate(steps, 1):
        passes[cell] += 1
        film.paint({cell: _worn(passes[cell])})
        if is_new := cell in vault.keys and passes[cell] == 1:
            held += letters(vault.keys[cell])
            film.draw(name=vault.keys[cell])
        if is_new or number % every == 0:
            caption = f"Step {number:,}. Keys: {held or 'none'}"
            film.frame(caption, *(Dot(robot, ORANGE, 8) for robot in robots))
    return film


def _tour_steps(vault: Vault) -> Iterator[tuple[Point, list[Point]]]:
    """Each cell stepped on, and where all the robots then stand."""
    floor = _floor(vault)
    for ((before, missing), _), ((after, _), _) in pairwise(day18.shortest_tour(vault).stops):
        [(start, end)] = (pair for pair in zip(before, after, strict=True) if pair[0] != pair[1])
        others = {place for place, key in vault.keys.items() if key & missing and place != end}
        for cell in cells_between(
            floor - others - _locked(vault, missing | vault.keyless), start, end
        ):
            yield cell, [cell if robot == end else robot for robot in after]


def _floor(vault: Vault) -> set[Point]:
    return set(find(vault.rows, ".@" + ascii_letters))


def _locked(vault: Vault, missing: Keys) -> set[Point]:
    return {place for place, door in vault.doors.items() if door & missing}


def _worn(times: int) -> viz.Colour:
    return list(WORN.values())[min(times, len(WORN)) - 1]


def _draw_tokens(scene: viz.Animation, vault: Vault) -> None:
    """The letters of a small vault, each on its own cell, whose colour still shows round it."""
    for places, colour in (vault.keys, YELLOW), (vault.doors, PINK), (vault.robots, ORANGE):
        for x, y in places:
            scene.draw(Dot((x, y), PAPER, 16), Dot((x, y), colour, 14))
            scene.draw(Text((x, y), vault.rows[y][x], PAPER, 20))


def _draw_letters(scene: viz.Animation, vault: Vault) -> None:
    """Each key with its doors, under the key's bit for a name."""
    marks: dict[Keys, list[viz.Mark]] = defaultdict(list)
    half = len(vault.rows) / 70
    for (x, y), key in (vault.doors | vault.keys).items():
        door = Box((x - half, y - half), (x + half, y + half), PINK)
        marks[key] += [door if (x, y) in vault.doors else Dot((x, y), YELLOW, 8)]
        marks[key] += [Text((x, y), vault.rows[y][x], PAPER, 14)]
    for key, group in marks.items():
        scene.draw(*group, name=key)
