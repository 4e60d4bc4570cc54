FAULTS = {
    "the landing is not checked": (1, '"AND D J",', '"AND J J",'),
    "only H is a way onward": (2, '"OR E T",', '"OR H T",'),
    "part 2 walks": (2, 'report(run, "RUN")', 'report(walk, "WALK")'),
}
