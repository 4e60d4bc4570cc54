FAULTS = {
    "divides with /": (1, "mass // 3 - 2", "mass / 3 - 2"),
    "rounds to the nearest": (1, "mass // 3 - 2", "round(mass / 3) - 2"),
    "adds negative fuel": (
        2,
        "        extra = fuel(extra)\n    return total",
        "        extra = fuel(extra)\n    return total + extra",
    ),
    "drops a last round of 1": (2, "while extra > 0", "while extra > 1"),
    "fuel for the total": (
        2,
        "sum(total_fuel(mass) for mass in masses)",
        "part1 + total_fuel(part1)",
    ),
}
