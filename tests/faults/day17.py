FAULTS = {
    "rows are counted from 1": (1, "part1 += x * y", "part1 += x * (y + 1)"),
    "junctions of three count": (
        1,
        "if all(cell in scaffold for cell in neighbours):",
        "if sum(cell in scaffold for cell in neighbours) > 1:",
    ),
    "the main routine may be too long": (2, "len(calls) > 10", "len(calls) > 40"),
    "the video question is not answered": (2, '"\\nn\\n"', '"\\n"'),
}
