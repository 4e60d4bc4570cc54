FAULTS = {
    "row 50 is scanned": (1, "for y in range(50)", "for y in range(51)"),
    "the corners are 100 apart": (2, "lit(x + 99,", "lit(x + 100,"),
    "the bottom corner is reported": (2, "10_000 * x + top", "10_000 * x + bottom"),
    "x and y are swapped": (2, "run([x, y])", "run([y, x])"),
}
