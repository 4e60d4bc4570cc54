"""Day 1: bars of fuel, and of fuel for the fuel."""

from aoclib import viz
from aoclib.days.day01 import fuel_series

ROUNDS = {
    "fuel for the module": viz.ORANGE,
    "fuel for that": viz.SKY,
    "and for that": viz.GREEN,
    "later rounds": viz.YELLOW,
}
COLOURS = list(ROUNDS.values())


def shrinking(mass: int) -> viz.Picture:
    """One module, and each round of its fuel."""
    amounts = [mass, *fuel_series(mass)]
    names = ["module", *(f"round {n}" for n in range(1, len(amounts)))]
    colours = [viz.WALL, *(COLOURS[min(n, 3)] for n in range(len(amounts) - 1))]
    figure, axes = viz.subplots(height=2.6)
    axes.bar_label(axes.barh(names, amounts, color=colours), padding=4)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.set_xlabel("mass")
    return viz.chart(
        figure, alt=f"Bars for a mass of {mass} and its rounds of fuel, each a third of the last."
    )


def stacked_bars(masses: list[int], count: int = 8) -> viz.Picture:
    """The first few modules' rounds of fuel end to end, beside a mark at half of each mass."""
    shown = masses[:count]
    figure, axes = viz.subplots(height=3.4)
    for row, mass in enumerate(shown):
        total = 0
        for n, amount in enumerate(fuel_series(mass)):
            colour = COLOURS[min(n, 3)]
            axes.barh(row, amount, height=0.6, left=total, color=colour)
            total += amount
        axes.vlines(mass / 2, row - 0.45, row + 0.45, color=viz.INK, linewidth=1.5)
    axes.set_yticks(range(len(shown)), [f"{mass:,}" for mass in shown])
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.locator_params(axis="x", nbins=5)
    axes.set(xlabel="fuel", ylabel="mass of the module")
    return viz.chart(
        figure,
        alt="A stacked bar of fuel for each module. Every bar stops at a mark at half the mass.",
        legend={**ROUNDS, "half the mass": viz.Text((0, 0), "|")},
        cover=True,
    )
