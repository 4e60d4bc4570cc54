"""Day 6: the tree of orbits, and the way from YOU to SAN."""

import cmath
from collections import Counter

from aoclib import viz
from aoclib.days.day06 import OrbitMap, ancestors, locate, orbit_map, part2, spelling
from aoclib.viz import Dot, Line, Text

LEGEND = {
    "only YOU orbits": Line([], viz.ORANGE),
    "only SAN orbits": Line([], viz.SKY),
    "both orbit": Line([], viz.GREEN),
}


def orrery(orbits: OrbitMap, frames: int = 72) -> viz.Animation:
    """A map up to three orbits deep, with each body circling the one that it orbits."""
    film = viz.Animation(
        alt="Bodies circle COM, smaller bodies circle those, and so on.",
        fps=12,
        poster=0,
        cover=True,
    )
    centre = orbits.levels[0][0]

    def flattened(point: complex) -> viz.Place:
        return round(point.real, 3), round(0.75 * point.imag, 3)

    for frame in range(frames):
        places, paths = {centre: 0j}, []
        bodies: list[viz.Mark] = [Dot((0, 0), viz.YELLOW, 27)]
        for depth, level in enumerate(orbits.levels[1:], 1):
            for n, body in enumerate(level):
                middle, radius = places[orbits.parents[body]], 0.48**depth
                turns = depth * frame / frames + n / len(level) + 0.09 * depth - 0.05
                places[body] = middle + cmath.rect(radius, cmath.tau * turns)
                circle = (middle + cmath.rect(radius, cmath.tau * k / 36) for k in range(37))
                paths.append(Line(list(map(flattened, circle)), viz.WALL))
                bodies.append(Dot(flattened(places[body]), viz.SERIES[depth - 1], 18 - 2 * depth))
        names = (
            Text(flattened(at), body, viz.PAPER, 19, halo=False) for body, at in places.items()
        )
        film.frame("", *paths, *bodies, *names)
    return film


def layout(orbits: OrbitMap) -> dict[str, tuple[int, float]]:
    """Each body's depth, and the middle of a band that has one row for each leaf beyond it."""
    rows: Counter[str] = Counter()
    for level in reversed(orbits.levels[1:]):
        for body in level:
            rows[body] = rows[body] or 1
            rows[orbits.parents[body]] += rows[body]
    centre = orbits.levels[0][0]
    next_row, places = {centre: 0}, {centre: (0, rows[centre] / 2)}
    for depth, level in enumerate(orbits.levels[1:], 1):
        for body in level:
            next_row[body] = next_row[orbits.parents[body]]
            next_row[orbits.parents[body]] += rows[body]
            places[body] = depth, next_row[body] + rows[body] / 2
    return places


def small_tree(orbits: OrbitMap, *, route: bool = False, depths: bool = True) -> viz.Picture:
    """A few named bodies. With `route`, they are coloured by which traveller orbits them."""
    places = {body: (depth, 0.8 * row) for body, (depth, row) in layout(orbits).items()}
    colours: dict[str, viz.Colour] = {}
    scene = viz.Animation(alt="A small map of orbits that branches out from COM.")
    if route:
        ours, theirs = (set(ancestors(orbits.parents, name)) for name in ("YOU", "SAN"))
        for bodies, colour in (ours, viz.ORANGE), (theirs, viz.SKY), (ours & theirs, viz.GREEN):
            colours |= dict.fromkeys(bodies, colour)
        scene.alt = "Each transfer is the link inwards from a body that only one traveller orbits."
        keys = {name: Dot((0, 0), line.colour) for name, line in LEGEND.items()}
        scene.legend = {**keys, "transfer": Line([], viz.INK)}
    for body, parent in orbits.parents.items():
        style = (viz.INK, 6) if colours.get(body) in (viz.ORANGE, viz.SKY) else (viz.WALL, 2)
        scene.draw(Line([places[body], places[parent]], *style))
    for body, place in places.items():
        scene.draw(Dot(place, colours.get(body, viz.MUTED), 27))
        scene.draw(Text(place, body, viz.PAPER, 19, halo=False))
    if depths:
        below = max(y for _, y in places.values()) + 0.55
        scene.draw(
            *(Text((x, below), f"depth {x}", viz.MUTED, 17) for x, _ in enumerate(orbits.levels))
        )
    scene.frame(f"Transfers: {part2(orbits)}." if route else "")
    return scene.still()


def move_the_travellers(orbits: OrbitMap) -> viz.Controls:
    fixed = [
        (parent, body) for body, parent in orbits.parents.items() if body not in ("YOU", "SAN")
    ]
    bodies = ["COM", *(body for _, body in fixed)]

    def view(you: str, san: str) -> viz.Picture:
        moved = orbit_map([*fixed, (you, "YOU"), (san, "SAN")])
        return small_tree(moved, route=True, depths=False)

    return viz.Controls(
        view,
        "Move YOU and SAN, and compare the transfers with the orange and blue bodies.",
        you=viz.Choice(orbits.parents["YOU"], bodies, "YOU orbits"),
        san=viz.Choice(orbits.parents["SAN"], bodies, "SAN orbits"),
    )


def whole_tree(orbits: OrbitMap) -> viz.Picture:
    """Every orbit as a line, with the chains that lead in from YOU and SAN."""
    spread, parents = layout(orbits), orbits.parents
    width, height = len(orbits.levels), 2 * spread[orbits.levels[0][0]][1]
    places = {body: (1.5 * x / width, y / height) for body, (x, y) in spread.items()}
    scene = viz.Animation(
        alt="A tree of long branches. The chains from YOU and SAN join, then run on to COM.",
        legend={**LEGEND, "other orbits": Line([], viz.MUTED)},
    )
    undrawn = dict(parents)
    for body in (body for level in reversed(orbits.levels) for body in level):
        branch = [body]  # One line for a whole branch keeps the picture small.
        while branch[-1] in undrawn:
            branch.append(undrawn.pop(branch[-1]))
        if len(branch) > 1:
            scene.draw(Line([places[link] for link in branch], viz.MUTED, 1.6))
    if not all(spelling(name, parents) for name in ("YOU", "SAN")):
        scene.frame(f"{len(places):,} bodies. Without YOU and SAN, this map has only part 1.")
        return scene.still()
    you, san = (locate(parents, name) for name in ("YOU", "SAN"))
    ours, theirs = (list(ancestors(parents, end)) for end in (you, san))
    common = set(theirs)
    shared = [body for body in ours if body in common]
    for chain, colour in (ours, viz.ORANGE), (theirs, viz.SKY), (shared, viz.GREEN):
        scene.draw(Line([places[body] for body in chain], colour, 8))
    for name, body in {"YOU": you, "SAN": san, "COM": shared[-1]}.items():
        x, y = places[body]
        scene.draw(Dot((x, y), viz.INK, 8), Text((x, y - 0.065), name, size=22))
    x, y = places[shared[0]]
    aside = 0.065 if places[shared[-1]][1] <= y else -0.065  # away from the trunk
    scene.draw(Dot((x, y), viz.INK, 8), Text((x - 0.03, y + aside), "turn", size=22, align="right"))
    scene.frame(f"{len(places):,} bodies. The route turns at depth {len(shared) - 1}.")
    return scene.still()
