"""Day 14's scenes: the reaction graph with its leftovers, and the cost of more fuel."""

from collections import defaultdict
from math import hypot

from aoclib import viz
from aoclib.days.day14 import Reaction, demand, ore_for, runs_for
from aoclib.viz.marks import Place

USED, SPARE = viz.SKY, viz.ORANGE


def layers(reactions: list[Reaction]) -> list[list[str]]:
    """FUEL alone, then each chemical in the first layer that is below all its users."""
    depth = {"FUEL": 0}
    for product, _, ingredients in reactions:
        for chemical in ingredients:
            depth[chemical] = max(depth.get(chemical, 0), depth[product] + 1)
    found: list[list[str]] = [[] for _ in range(depth["ORE"] + 1)]
    for chemical, level in depth.items():
        found[level].append(chemical)
    return found


def layout(reactions: list[Reaction], width: float, height: float) -> dict[str, Place]:
    """A place for each chemical, near those of its users so that fewer lines cross."""
    users = defaultdict(list)
    for product, _, ingredients in reactions:
        for chemical in ingredients:
            users[chemical].append(product)
    places: dict[str, Place] = {}

    def under_its_users(chemical: str) -> float:
        return sum(round(places[user][0]) for user in users[chemical]) / (len(users[chemical]) or 1)

    rows = layers(reactions)
    for level, row in enumerate(rows):
        for index, chemical in enumerate(sorted(row, key=under_its_users)):
            # Rows are staggered, or a line that skips one would run through its chemicals.
            stagger = 0.2 * (level % 3 - 1) if 0 < level < len(rows) - 1 else 0
            across = (index + 0.5 + stagger) / len(row)
            places[chemical] = (width * across, height * level / (len(rows) - 1))
    return places


def bar(at: Place, width: float, height: float, used: int, batch: int) -> list[viz.Mark]:
    """A batch, divided into the part that is used and the part that is left."""
    left, top = at[0] - width / 2, at[1] - height / 2
    return [
        viz.Box((left, top), (left + width, top + height), SPARE if used < batch else USED),
        viz.Box((left, top), (left + width * (used / batch), top + height), USED),
    ]


def name_tag(at: Place, name: str) -> list[viz.Mark]:
    """A name above a bar, on a plate that hides the lines and bars behind it."""
    x, y, reach = at[0], at[1] - 25, 8 * len(name) + 4
    plate = viz.Box((x - reach, y - 13), (x + reach, y + 13), viz.INK)
    return [plate, viz.Text((x, y), name, viz.PAPER, 20, halo=False)]


def arrow(start: Place, end: Place, clearance: float) -> viz.Line:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = clearance / hypot(dx, dy)
    points = [(start[0] + dx * part, start[1] + dy * part) for part in (share, 1 - share)]
    return viz.Line(points, viz.MUTED, arrow=True)


def recipe_graph(reactions: list[Reaction], places: dict[str, Place]) -> viz.Picture:
    """A small factory, with every name and amount. `places` are in pixels."""
    scene = viz.Animation(
        alt="Arrows lead from each ingredient to what it goes into, from ORE to FUEL.",
        legend={"goes into, with the amount for one run": viz.Line([], viz.MUTED)},
        cover=True,
    )
    scene.draw(viz.Text(places["ORE"], "ORE", viz.INK, 20))
    for product, batch, ingredients in reactions:
        x, y = places[product]
        scene.draw(viz.Text((x, y - 10), product, viz.INK, 20))
        scene.draw(viz.Text((x, y + 12), f"makes {batch}", USED, 17))
        for chemical, amount in ingredients.items():
            from_x, from_y = places[chemical]
            middle = ((x + from_x) / 2, (y + from_y) / 2)
            scene.draw(arrow((from_x, from_y), (x, y), 44), viz.Dot(middle, viz.PAPER, 14))
            scene.draw(viz.Text(middle, str(amount), viz.YELLOW, 20))
    return scene.still()


def sweep(reactions: list[Reaction]) -> viz.Animation:
    """One pass for one FUEL: each chemical is settled, and passes its orders down."""
    places, needed = layout(reactions, 560, 520), demand(reactions, 1)
    width = min(44, 480 / max(map(len, layers(reactions))))
    height = min(13, 300 / len(layers(reactions)))
    film = viz.Animation(
        alt="The reaction graph is settled from FUEL at the top down to ORE, leaving leftovers.",
        legend={
            "not settled yet": viz.WALL,
            "last batch: used": USED,
            "last batch: left over": SPARE,
            "orders coming in": viz.Line([], viz.PINK),
            "orders going out": viz.Line([], viz.YELLOW),
        },
        fps=2,
        poster=len(reactions) * 2 // 3,
    )
    links = [(product, name) for product, _, ingredients in reactions for name in ingredients]
    faint = viz.blend(viz.PAPER, viz.WALL, 0.6)
    film.draw(*(viz.Line([places[user], places[name]], faint, 1) for user, name in links))
    for x, y in places.values():
        film.draw(
            viz.Box((x - width / 2, y - height / 2), (x + width / 2, y + height / 2), viz.WALL)
        )
    for name, shift in [("FUEL", -20), ("ORE", 20)]:
        film.draw(viz.Text((places[name][0], places[name][1] + shift), name, viz.INK, 17))
    for product, batch, ingredients in reactions:
        here, runs = places[product], runs_for(needed[product], batch)
        spare = runs * batch - needed[product]
        film.draw(*bar(here, width, height, batch - spare, batch))
        film.frame(
            f"{product}: {needed[product]:,} needed, {runs:,} × {batch:,} made, {spare:,} left",
            *(viz.Line([places[user], here], viz.PINK) for user, name in links if name == product),
            *(viz.Line([here, places[name]], viz.YELLOW) for name in ingredients),
            *bar(here, 1.3 * width, 1.5 * height, batch - spare, batch),
            *([] if product == "FUEL" else name_tag(here, product)),
        )
    film.draw(*bar(places["ORE"], width, height, 1, 1))
    film.frame(f"Every reaction is settled: {needed['ORE']:,} ORE")
    return film


def order_form(reactions: list[Reaction]) -> viz.Controls:
    def view(fuel: int) -> list[viz.Html | str]:
        needed, rows = demand(reactions, fuel), []
        for product, batch, _ in reactions:
            runs = runs_for(needed[product], batch)
            rows.append((product, needed[product], runs, runs * batch - needed[product]))
        cost = f"{needed['ORE']} ORE, or {needed['ORE'] / fuel:.1f} for each FUEL."
        return [viz.table(["Chemical", "Needed", "Runs", "Left"], rows), cost]

    return viz.Controls(
        view, "Order more fuel, and see what each unit costs.", fuel=viz.Slider(1, 1, 30)
    )


def staircase(reactions: list[Reaction], most: int, budget: int) -> viz.Picture:
    """The ore for each amount of fuel, against the guess that each unit costs the same."""
    fuel = range(most + 1)
    figure, plot = viz.subplots(height=3.2)
    plot.plot(fuel, [n * ore_for(reactions, 1) for n in fuel], color=SPARE)
    plot.plot(fuel, [ore_for(reactions, n) for n in fuel], "o-", color=USED)
    plot.axhline(budget, color=viz.INK, linestyle="--", linewidth=1)
    plot.set(xlabel="FUEL", ylabel="ORE", xticks=fuel, ylim=(0, 1.7 * budget))
    return viz.chart(
        figure,
        alt="The true cost rises unevenly, below the straight line, and meets the budget later.",
        legend={
            "each unit made apart": viz.Line([], SPARE),
            "made together": viz.Line([], USED),
            f"a budget of {budget:,}": viz.Line([]),
        },
    )
