"""Day 6: the tree of orbits, and the way from YOU to SAN."""

from collections import Counter
from itertools import pairwise

from matplotlib.collections import LineCollection

from aoclib import viz
from aoclib.days.day06 import OrbitMap, ancestors, locate

LEGEND = {
    "only YOU orbits": viz.Line([], viz.ORANGE),
    "only SAN orbits": viz.Line([], viz.SKY),
    "both orbit": viz.Line([], viz.GREEN),
}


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


def small_tree(orbits: OrbitMap, *, route: bool = False) -> viz.Picture:
    """A few named bodies. With `route`, they are coloured by which traveller orbits them."""
    places = layout(orbits)
    colours: dict[str, viz.Colour] = {}
    if route:
        ours, theirs = (set(ancestors(orbits.parents, name)) for name in ("YOU", "SAN"))
        for bodies, colour in (ours, viz.ORANGE), (theirs, viz.SKY), (ours & theirs, viz.GREEN):
            colours |= dict.fromkeys(bodies, colour)
    figure, axes = viz.subplots(height=2.6)
    for body, parent in orbits.parents.items():
        is_transfer = colours.get(body) in (viz.ORANGE, viz.SKY)
        style = {"color": viz.INK, "linewidth": 4} if is_transfer else {"color": viz.WALL}
        axes.plot(*zip(places[body], places[parent], strict=True), zorder=1, **style)
    for body, place in places.items():
        axes.scatter(*place, 1000, colours.get(body, viz.MUTED), linewidths=0)
        axes.text(*place, viz.plain(body), color=viz.PAPER, ha="center", va="center", size=11)
    axes.margins(0.08, 0.2)
    axes.set(xlabel="depth", xticks=range(len(orbits.levels)), yticks=[])
    axes.spines["left"].set_visible(False)
    if not route:
        return viz.chart(figure, alt="A small tree that branches out from COM, depth by depth.")
    legend = {name: viz.Dot((0, 0), line.colour) for name, line in LEGEND.items()}
    return viz.chart(
        figure,
        alt="The same tree. Each transfer is the link inwards from a body that only one orbits.",
        legend={**legend, "transfer": viz.Line([], viz.INK)},
    )


def whole_tree(orbits: OrbitMap) -> viz.Picture:
    """Every orbit as a line, with the chains that lead in from YOU and SAN."""
    places, parents = layout(orbits), orbits.parents
    you, san = (locate(parents, name) for name in ("YOU", "SAN"))
    ours, theirs = (list(ancestors(parents, end)) for end in (you, san))
    common = set(ours) & set(theirs)
    shared = [body for body in ours if body in common]
    figure, axes = viz.subplots(height=4.6)
    links = [(places[body], places[parent]) for body, parent in parents.items()]
    axes.add_collection(LineCollection(links, colors=viz.WALL, linewidths=0.9))
    for chain, colour in (ours, viz.ORANGE), (theirs, viz.SKY), (shared, viz.GREEN):
        route = list(pairwise(places[body] for body in chain))
        axes.add_collection(LineCollection(route, colors=colour, linewidths=2.5, capstyle="round"))
    stops = {"YOU": you, "SAN": san, "COM": shared[-1], "turn": shared[0]}
    for name, body in stops.items():
        axes.scatter(*places[body], 40, viz.INK, zorder=3)
        axes.annotate(
            name,
            places[body],
            (0, 9),
            textcoords="offset points",
            ha="center",
            bbox={"color": viz.PAPER, "alpha": 0.8, "pad": 1},
        )
    axes.margins(0.07)
    axes.set(xlabel="depth", yticks=[])
    axes.spines["left"].set_visible(False)
    return viz.chart(
        figure,
        alt="A tree of long branches. The chains from YOU and SAN join, then run on to COM.",
        caption=f"{len(places):,} bodies. The route turns at depth {len(shared) - 1}.",
        legend={**LEGEND, "other orbits": viz.Line([], viz.WALL)},
        cover=True,
    )
