FAULTS = {
    "labels are read outwards from their tile": (1, "sorted([near, far])", "near, far"),
    "the letters of a label are sorted": (
        1,
        "labels[letters[first] + letters[second]]",
        'labels["".join(sorted(letters[first] + letters[second]))]',
    ),
    "outer portals work on level 0": (2, "and level > 0:", "and level > -DEEPEST:"),
    "the right and bottom edges count as inner": (
        2,
        "left < x < right and top < y < bottom",
        "left < x and top < y",
    ),
    "the search goes only ten levels down": (2, "DEEPEST = 1000", "DEEPEST = 10"),
}
