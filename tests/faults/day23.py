FAULTS = {
    "x is reported in place of y": (1, "x, part1 = arrivals[0]", "part1, y = arrivals[0]"),
    "only the first packet of a turn is delivered": (
        1,
        "range(0, len(outputs), 3)",
        "range(0, len(outputs), 3)[:1]",
    ),
    "a packet replaces those that are waiting": (1, "queues[to] += [x, y]", "queues[to] = [x, y]"),
    "the NAT keeps its first packet": (2, "x, y = arrivals[-1]", "x, y = arrivals[0]"),
    "the NAT speaks whenever queue 0 is empty": (
        2,
        "if all_empty and not packets:",
        "if not queues[0]:",
    ),
}
