"""The pictures of the appendix on making Intcode fast."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from aoclib import viz


def hot_spots(visits: Counter[int]) -> viz.Picture:
    """Where a run spends its instructions, by address and then busiest first."""
    figure, (by_address, by_rank) = viz.subplots(2, height=5)
    by_address.vlines(list(visits), 0.7, list(visits.values()), color=viz.ORANGE, linewidth=1.2)
    by_address.set(yscale="log", xlabel="address of the instruction", ylabel="times run")
    counts = sorted(visits.values(), reverse=True)
    shares = [100 * so_far / visits.total() for so_far in accumulate(counts, initial=0)]
    by_rank.plot(shares, color=viz.SKY)
    by_rank.set(xlabel="instructions, busiest first", ylabel="share of the run (%)", ylim=(0, 104))
    by_rank.grid()
    return viz.chart(
        figure,
        alt="Above, a bar for each instruction of the program, on a logarithmic scale: some run "
        "once, others many thousands of times. Below, the share of the run that the busiest "
        "instructions account for, a curve that climbs steeply and then flattens near 100%.",
        cover=True,
    )


def warming_up(executed: Sequence[int], interpreted: Sequence[int]) -> viz.Picture:
    """How many of the instructions run so far were left to the interpreter."""
    figure, axes = viz.subplots()
    axes.loglog(executed, executed, color=viz.MUTED, linestyle="--", label="Interpreter")
    axes.loglog(executed, interpreted, color=viz.ORANGE, label="Machine")
    axes.set(xlabel="instructions run", ylabel="instructions interpreted")
    axes.legend()
    return viz.chart(
        figure,
        alt="Instructions interpreted against instructions run, on logarithmic scales. The plain "
        "interpreter is the diagonal. The fast machine starts on it, then levels off far below.",
    )
