"""Day 16's scenes: the coefficients of one phase, and the weights of many."""

from aoclib import viz
from aoclib.days.day16 import nonzero_weights, parse, phase, row_total, tail_sums

COLOURS = {-1: viz.ORANGE, 0: viz.FLOOR, 1: viz.SKY}
LEGEND = {"add": COLOURS[1], "subtract": COLOURS[-1], "ignore": COLOURS[0]}


def coefficient(k: int, j: int) -> int:
    """What the j-th digit is multiplied by in row k, both counted from 1."""
    return (0, 1, 0, -1)[j // k % 4]


def first_look(signal: list[int], phases: int = 7, width: int = 14) -> viz.Picture:
    """The start of a signal in its first few phases, which shows no pattern."""
    scene = viz.Animation(
        alt="Rows of coloured digits: the start of a signal, scrambled afresh by each phase.",
        legend={"0": viz.ramp(0), "9": viz.ramp(1)},
        cover=True,
    )
    for y in range(phases + 1):
        scene.draw(viz.Text((-0.8, y), f"phase {y}" if y else "input", viz.MUTED, 19, "right"))
        scene.paint({(x, y): viz.ramp(digit / 9) for x, digit in enumerate(signal[:width])})
        scene.label({(x, y): str(digit) for x, digit in enumerate(signal[:width])})
        signal = phase(signal)
    return scene.still()


def worked_phase(digits: list[int]) -> viz.Picture:
    """One phase of a short signal, row by row."""
    size, tails = len(digits), tail_sums(digits)
    scene = viz.Animation(
        alt="The signal is written once for each row, with the digits to add and subtract marked.",
        legend=LEGEND,
    )
    for x, heading in [(-0.2, "row"), (size + 1.3, "total"), (size + 2.9, "digit")]:
        scene.draw(viz.Text((x, 0), heading, viz.MUTED, 17))
    for k, digit in enumerate(phase(digits), 1):
        scene.paint({(j, k): COLOURS[coefficient(k, j)] for j in range(1, size + 1)})
        scene.label({(j, k): str(digits[j - 1]) for j in range(1, size + 1)})
        scene.draw(
            viz.Text((-0.2, k), str(k), viz.MUTED, 19),
            viz.Text((size + 1.7, k), str(row_total(tails, k)), viz.INK, 21, "right"),
            viz.Text((size + 2.9, k), str(digit), viz.YELLOW, 21),
        )
    return scene.still()


def signal_editor(digits: list[int]) -> viz.Controls:
    def view(signal: str) -> viz.Picture:
        return worked_phase(parse(signal)[:12])

    return viz.Controls(
        view,
        "Change the first digit, then the last. Which totals change? Up to 12 digits are drawn.",
        signal=viz.TextBox("".join(map(str, digits))),
    )


def heat_map(size: int) -> viz.Picture:
    """All the coefficients for a signal of `size` digits."""
    from matplotlib.colors import ListedColormap

    places = range(1, size + 1)
    figure, plot = viz.subplots(height=5.6)
    plot.imshow(
        [[coefficient(k, j) for j in places] for k in places],
        cmap=ListedColormap(list(COLOURS.values())),
        vmin=-1,
        vmax=1,
        extent=(0.5, size + 0.5, size + 0.5, 0.5),
    )
    plot.axhline(size // 2 + 0.5, color=viz.INK, linestyle="--", linewidth=1)
    plot.text(0.03 * size, 0.56 * size, "second half", fontsize=13)
    plot.set(xlabel="place in the signal", ylabel="row")
    return viz.chart(
        figure,
        alt="Wedges of plus and minus fan out from a corner. The lower half is one plus triangle.",
        legend=LEGEND,
    )


def weight_rows(prime: int, phases: int, reach: int) -> list[list[int]]:
    """For 1 phase, 2 phases and so on, the weight of each distance modulo `prime`."""
    found = (nonzero_weights(count, prime, reach) for count in range(1, phases + 1))
    return [[weights.get(d % period, 0) for d in range(reach)] for weights, period in found]


def carpets(phases: int = 100, reach: int = 290) -> viz.Picture:
    """Where the weights are not zero, modulo 2 and modulo 5."""
    from matplotlib.colors import ListedColormap

    figure, plots = viz.subplots(2, height=5.6, sharex=True)
    for plot, prime in zip(plots, (2, 5), strict=True):
        rows = weight_rows(prime, phases, reach)
        plot.imshow(
            [[weight > 0 for weight in row] for row in rows],
            cmap=ListedColormap([viz.FLOOR, viz.SKY]),
            extent=(-0.5, reach - 0.5, phases + 0.5, 0.5),
            aspect="auto",
        )
        survivors = [d for d, weight in enumerate(rows[-1]) if weight]
        plot.plot(survivors, [phases + 4] * len(survivors), "^", color=viz.YELLOW, markersize=5)
        plot.set(title=f"Modulo {prime}", ylabel="phases", xlim=(-4, reach), ylim=(phases + 9, 0))
    plots[-1].set(xlabel="distance, d")
    return viz.chart(
        figure,
        alt="Two fractal patterns of triangles. Their last rows are almost all zero, and repeat.",
        legend={
            "weight is 0": viz.FLOOR,
            "weight is not 0": viz.SKY,
            f"not 0 after {phases} phases": viz.Text((0, 0), "▲", viz.YELLOW),
        },
    )
