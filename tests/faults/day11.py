FAULTS = {
    "a look counts as paint": (1, "hull.get((x, y), 0)", "hull.setdefault((x, y), 0)"),
    "only white paint counts": (1, "len(paint(program, {}))", "sum(paint(program, {}).values())"),
    "left and right are swapped": (2, "if turn == 1:", "if turn == 0:"),
    "part 2 starts on black": (2, "{(0, 0): 1}", "{}"),
}
