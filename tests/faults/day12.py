FAULTS = {
    "minus signs are lost": (1, 'r"-?\\d+"', 'r"\\d+"'),
    "equal coordinates pull": (1, "elif positions[a] > positions[b]:", "else:"),
    "only velocities are compared": (2, "positions == start and ", ""),
    "the periods are multiplied": (
        2,
        "lcm(periods[0], periods[1], periods[2])",
        "periods[0] * periods[1] * periods[2]",
    ),
}
