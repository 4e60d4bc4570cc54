FAULTS = {
    "directions are not reduced": (1, "steps = gcd(dx, dy)", "steps = 1"),
    "signs are lost": (
        1,
        "return dx // steps, dy // steps",
        "return abs(dx) // steps, dy // steps",
    ),
    "y points up": (2, "atan2(dx, -dy)", "atan2(dx, dy)"),
    "a whole line goes in one shot": (2, "if lines[step]:", "while lines[step]:"),
    "the farthest goes first": (2, "key=distance)", "key=distance, reverse=True)"),
}
