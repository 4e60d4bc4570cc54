FAULTS = {
    "counts the origin": (1, "crossings.remove((0, 0))", "pass"),
    "abs of the sum": (1, "abs(x) + abs(y)", "abs(x + y)"),
    "drops crossings on an axis": (1, "for x, y in crossings", "for x, y in crossings if x and y"),
    "reads only two digits of a move": (1, "move[1:]", "move[1:3]"),
    "keeps the last visit": (2, " and point not in visits", ""),
    "counts the origin as a step": (2, "enumerate(points)", "enumerate(points, 1)"),
}
