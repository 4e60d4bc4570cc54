FAULTS = {
    "all but empty tiles are counted": (
        1,
        "list(screen.values()).count(BLOCK)",
        "sum(tile > 0 for tile in screen.values())",
    ),
    "the last frame is not read": (
        2,
        "            if x == -1:\n",
        "            if cabinet.halted:\n                break\n            if x == -1:\n",
    ),
    "the joystick is reversed": (2, "towards(ball, paddle)]", "towards(paddle, ball)]"),
}
