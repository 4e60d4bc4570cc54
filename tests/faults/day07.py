FAULTS = {
    "lets phases repeat": (
        1,
        "in permutations(range(5)))",
        "in [[n // 5**k % 5 for k in range(5)] for n in range(5**5)])",
    ),
    "starts with the signal 1": (1, "signal = 0", "signal = 1"),
    "sends the phase on every lap": (
        2,
        "for amplifier in amplifiers:\n            signals = amplifier.run(signals)",
        "for amplifier, phase in zip(amplifiers, phases):\n"
        "            signals = amplifier.run([phase] * (amplifier.ip > 0) + signals)[-1:]",
    ),
    "restarts an amplifier on every turn": (
        2,
        "self.inputs.extend(signals)",
        "self.inputs.extend(signals)\n        self.ip = 0",
    ),
    "shares one memory": (2, "self.memory = list(program)", "self.memory = program"),
}
