FAULTS = {
    "a negative total is taken modulo 10": (1, "abs(total) % 10", "total % 10"),
    "the pattern is not shifted": (1, "range(k - 1, len", "range(k, len"),
    "a leading zero is dropped": (
        1,
        "part1 = joined(digits[:8])",
        "part1 = int(joined(digits[:8]))",
    ),
    "the offset is counted from one": (2, "[offset:]", "[offset - 1 :]"),
}
