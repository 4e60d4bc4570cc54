FAULTS = {
    "the voice is misread": (1, '"are lighter"', '"are heavier"'),
    "an item is safe if the game goes on": (
        1,
        'return "==" in send(twin, door)',
        "return not twin.halted",
    ),
    "only loads of three are tried": (1, "range(len(items) + 1)", "[3]"),
}
