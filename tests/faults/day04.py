FAULTS = {
    "leaves out the upper bound": (1, "range(low, high + 1)", "range(low, high)"),
    "ignores the last digit": (
        1,
        "list(digits) == sorted(digits)",
        "list(digits[:5]) == sorted(digits[:5])",
    ),
    "rejects any long run": (2, "2 in lengths", "max(lengths) == 2"),
    "takes four in a row for two pairs": (2, "2 in lengths", "any(n % 2 == 0 for n in lengths)"),
    "misses a pair at the end": (2, "for digit in digits]", "for digit in digits[:4]]"),
}
