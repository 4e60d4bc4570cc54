FAULTS = {
    "rows are counted from 1": (1, ".talk().split()):", ".talk().split(), 1):"),
    "junctions of three count": (
        1,
        "if all((x + dx, y + dy) in scaffold for dx, dy in HEADINGS.values()):",
        "if sum((x + dx, y + dy) in scaffold for dx, dy in HEADINGS.values()) > 1:",
    ),
    "the main routine may be too long": (2, "len(calls) > 10", "len(calls) > 40"),
    "the video question is not answered": (2, '"\\nn\\n"', '"\\n"'),
}
