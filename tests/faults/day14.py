FAULTS = {
    "an exact fit takes one run more": (
        1,
        "(amount + batch - 1) // batch",
        "amount // batch + 1 if batch > 1 and amount else amount",
    ),
    "leftovers are never used up": (
        1,
        "stock[chemical] += runs * batch - amount",
        "stock[chemical] += runs * batch - short",
    ),
    "new leftovers replace the old": (
        1,
        "stock[chemical] += runs * batch - amount",
        "stock[chemical] = runs * batch - short",
    ),
    "the dear end is returned": (2, "part2 = low", "part2 = high"),
}
