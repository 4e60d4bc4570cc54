FAULTS = {
    "the start counts as a step": (1, "{(0, 0): 0}", "{(0, 0): 1}"),
    "the copy is not made": (1, "droid.copy()", "droid"),
    "the oxygen spreads from the start": (2, "max(minutes.values())", "max(steps.values())"),
}
