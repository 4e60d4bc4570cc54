"""Day 18's scenes: the vault, its graph, its zones, the tours, and the states searched."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean

from aoclib import viz
from aoclib.days import day18
from aoclib.days.day18.vault import Keys, Vault, letters
from aoclib.grid import Point, neighbours
from aoclib.search import distances
from aoclib.viz import FLOOR, INK, MUTED, ORANGE, PAPER, PINK, SKY, YELLOW, Box, Dot, Line, Text
from aoclib.viz.scenes.mazes import FAINT_WALL, cells_between, ground

FRAMES = 300
WORN = {"walked once": viz.BLUE, "twice": SKY, "three times or more": INK}
LEGEND: dict[str, viz.Colour | viz.Mark] = {
    "key": Dot((0, 0), YELLOW),
    "door": PINK,
    "robot": Dot((0, 0), ORANGE),
}


def small_vault(vault: Vault, alt: str, caption: str = "") -> viz.Picture:
    legend = {"key": YELLOW, "door": PINK, "robot": ORANGE, "floor": FLOOR, "wall": FAINT_WALL}
    scene = viz.Animation(alt=alt, legend=legend)
    scene.paint(ground(vault.rows))
    for places, colour in (vault.keys, YELLOW), (vault.doors, PINK), (vault.robots, ORANGE):
        scene.paint(dict.fromkeys(places, colour))
        scene.label({(x, y): vault.rows[y][x] for x, y in places})
    scene.frame(caption)
    return scene.still()


def skeleton(vault: Vault) -> viz.Picture:
    scene = viz.Animation(
        alt="The vault, with only the corridors that lead to a key or a door picked out, and a "
        "dot on each junction between them.",
        legend=LEGEND | {"junction": Dot((0, 0), INK, 3), "kept": viz.BLUE, "dead end": FLOOR},
    )
    scene.paint(ground(vault.rows))
    floor = _floor(vault, missing=0)
    for place, ways in vault.graph.items():
        for there in ways:
            scene.paint(dict.fromkeys(cells_between(floor, place, there), viz.BLUE))
    scene.draw(*(Dot(place, INK, 3.5) for place in vault.graph))
    _draw_letters(scene, vault)
    scene.draw(*(Dot(robot, ORANGE, 8) for robot in vault.robots))
    return scene.still()


def precedence(vault: Vault) -> viz.Picture:
    """Which key needs which, leaving out each arrow that follows from two others."""
    needs = {key: vault.needs[place] for place, key in sorted(vault.keys.items())}
    direct = {
        key: [
            k for k in needs if k & before and not any(j & before and needs[j] & k for j in needs)
        ]
        for key, before in needs.items()
    }
    rank: dict[Keys, int] = {}
    for key in sorted(needs, key=lambda key: needs[key].bit_count()):
        rank[key] = max((rank[other] + 1 for other in direct[key]), default=0)
    for key in reversed(rank):  # A key sinks to just above the first that needs it.
        rank[key] = min((rank[k] - 1 for k in needs if key in direct[k]), default=rank[key])
    across: dict[Keys, float] = {}
    for row in range(max(rank.values()) + 1):
        keys = [key for key in rank if rank[key] == row]
        spare = max(across.values(), default=-1) + 1
        wish = {key: mean([across[k] for k in direct[key]] or [spare]) for key in keys}
        keys.sort(key=wish.__getitem__)
        for key, last in zip(keys, [None, *keys], strict=False):
            across[key] = wish[key] if last is None else max(wish[key], across[last] + 1)

    figure, axes = viz.subplots(height=min(6.5, 0.9 + 0.42 * max(rank.values())))
    for key in needs:
        for other in direct[key]:
            bend = f"arc3,rad={0.2 * (rank[key] - rank[other] > 1)}"
            arrow = {"arrowstyle": "->", "color": MUTED, "shrinkA": 8, "shrinkB": 8}
            ends = (across[key], rank[key]), (across[other], rank[other])
            axes.annotate("", *ends, arrowprops=arrow | {"connectionstyle": bend})
        axes.scatter(across[key], rank[key], s=230, color=YELLOW, zorder=4)
        spot = across[key], rank[key], letters(key)
        axes.text(*spot, color=PAPER, ha="center", va="center", zorder=5)
    axes.invert_yaxis()
    axes.axis("off")
    return viz.chart(
        figure,
        alt=f"The keys in rows, with arrows from each key down to those that need it. The longest "
        f"chain has {max(rank.values()) + 1} keys.",
        legend={"key": Dot((0, 0), YELLOW), "must come before": Line([], MUTED)},
    )


def zones_at(vault: Vault, least: int) -> viz.Picture:
    """The zones of one depth, with each cell's depth written on it."""
    floor = _floor(vault, vault.keyless)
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
    scene.label({cell: str(steps) for cell, steps in depth.items()})
    for places, colour in (vault.keys, YELLOW), (vault.doors, PINK), (vault.robots, ORANGE):
        for x, y in places:
            dx, dy = (0, -0.85) if vault.rows[y - 1][x] == "#" else (0.85, 0)
            if dx and vault.rows[y + 1][x] == "#":
                dx, dy = 0, 0.85
            spot = x + dx, y + dy
            scene.draw(Dot(spot, colour, 14), Text(spot, vault.rows[y][x], PAPER, 20))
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


def touring(vault: Vault, cover: bool = False) -> viz.Animation:
    """The shortest tour, with each cell coloured by how often it has been walked."""
    steps = list(_tour_steps(vault))
    every = -(-len(steps) // FRAMES)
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
        film.paint({cell: list(WORN.values())[min(passes[cell], len(WORN)) - 1]})
        if is_new := cell in vault.keys and passes[cell] == 1:
            held += letters(vault.keys[cell])
            film.draw(name=vault.keys[cell])
        if is_new or number % every == 0:
            caption = f"Step {number:,}. Keys: {held or 'none'}"
            film.frame(caption, *(Dot(robot, ORANGE, 8) for robot in robots))
    return film


def _tour_steps(vault: Vault) -> Iterator[tuple[Point, list[Point]]]:
    """Each cell stepped on, and where all the robots then stand."""
    for ((before, missing), _), ((after, _), _) in pairwise(day18.shortest_tour(vault).stops):
        [(start, end)] = (pair for pair in zip(before, after, strict=True) if pair[0] != pair[1])
        others = {place for place, key in vault.keys.items() if key & missing and place != end}
        for cell in cells_between(_floor(vault, missing | vault.keyless) - others, start, end):
            yield cell, [cell if robot == end else robot for robot in after]


def _floor(vault: Vault, missing: Keys) -> set[Point]:
    locked = {place for place, door in vault.doors.items() if door & missing}
    cells = ground(vault.rows).items()
    return {cell for cell, colour in cells if colour != FAINT_WALL and cell not in locked}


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
