FAULTS = {
    "adds the parameters themselves": (1, "memory[a] + memory[b]", "a + b"),
    "patches the wrong addresses": (1, "memory[1] = noun", "memory[3] = noun"),
    "does not reset memory": (2, "memory = list(program)", "memory = program"),
    "never tries the verb 99": (2, "for verb in range(100)", "for verb in range(99)"),
    "exchanges noun and verb": (2, "100 * noun + verb", "100 * verb + noun"),
}
