FAULTS = {
    "the rating is read down the columns": (1, "2 ** (5 * y + x)", "2 ** (5 * x + y)"),
    "a bug with two neighbours lives": (1, "(count == 2 and tile not in bugs)", "count == 2"),
    "a step inwards meets the far edge": (
        2,
        "0 if dx == 1 or dy == 1 else 4",
        "4 if dx == 1 or dy == 1 else 0",
    ),
    "a step outwards goes to the level inside": (
        2,
        "(2 + dx, 2 + dy, level - 1)",
        "(2 + dx, 2 + dy, level + 1)",
    ),
    "the example's ten minutes are left in": (2, "range(200)", "range(10)"),
}
