FAULTS = {
    "doors never stop the robot": (
        1,
        'mark == "@" or mark.lower() in held',
        "not mark.islower() or mark in held",
    ),
    "only the nearest key is tried": (
        1,
        "keys_in_reach(maze, corridors, here, held).items():",
        "list(keys_in_reach(maze, corridors, here, held).items())[:1]:",
    ),
    "places are not taken nearest first": (1, "heappop(waiting)", "waiting.pop()"),
    "the corridors are measured depth first": (1, "queue.popleft()", "queue.pop()"),
    "a key that is held blocks the way": (
        1,
        "mark.lower() in held:",
        "place == start or mark.swapcase() in held:",
    ),
    "only the first robot ever moves": (2, "for robot in robots:", "for robot in [min(robots)]:"),
}
